//! Orders contacts for the solver, and groups those that can be solved in parallel.
//!
//! No two contacts of a colour share a free body. The contact solved last holds best, so each body
//! meets free bodies first, driven ones next and static ones last: in a squeeze, rock wins.

use super::batch::LANES;
use super::solver::STILL;

/// A body's contacts beyond this many colours are solved one at a time.
const COLOURS: usize = 63;

/// A contact, and the solver indices of its two bodies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Constraint {
    pub contact: u32,
    pub ends: [u32; 2],
}

/// The working memory and the result of the colouring.
#[derive(Debug, Default)]
pub(super) struct Colouring {
    /// For each body, a bit mask of the colours that its contacts use.
    taken: Vec<u64>,
    colours: Vec<Vec<Constraint>>,
    /// The contacts with driven bodies, then those with static ones.
    late: [Vec<Constraint>; 2],
    groups: Vec<[Constraint; LANES]>,
}

impl Colouring {
    /// Groups the contacts that have these `ends`. `bodies` is the number of solver bodies.
    pub fn arrange(
        &mut self,
        bodies: usize,
        ends: impl Iterator<Item = [u32; 2]>,
        is_free: impl Fn(u32) -> bool,
    ) {
        self.taken.clear();
        self.taken.resize(bodies, 0);
        self.colours.resize_with(COLOURS + 1, Vec::new);
        for (contact, ends) in (0..).zip(ends) {
            if is_free(ends[1]) {
                let [a, b] = [ends[0] as usize, ends[1] as usize];
                let colour = COLOURS.min((self.taken[a] | self.taken[b]).trailing_ones() as usize);
                self.taken[a] |= 1 << colour;
                self.taken[b] |= 1 << colour;
                self.colours[colour].push(Constraint { contact, ends });
            } else {
                self.late[usize::from(ends[1] == STILL)].push(Constraint { contact, ends });
            }
        }
        for link in self.late.iter_mut().flat_map(|links| links.drain(..)) {
            let taken = &mut self.taken[link.ends[0] as usize];
            let colour = COLOURS.min((u64::BITS - taken.leading_zeros()) as usize);
            *taken |= 1 << colour;
            self.colours[colour].push(link);
        }

        self.groups.clear();
        let used = self.colours.iter_mut().take_while(|links| !links.is_empty());
        for (colour, links) in used.enumerate() {
            let groups = links.chunks(if colour < COLOURS { LANES } else { 1 });
            let padded =
                |group: &[Constraint]| std::array::from_fn(|i| *group.get(i).unwrap_or(&group[0]));
            self.groups.extend(groups.map(padded));
            links.clear();
        }
    }

    /// The groups, in order. A spare lane repeats the first contact of its group.
    pub fn groups(&self) -> &[[Constraint; LANES]] {
        &self.groups
    }

    pub fn has_contacts(&self, body: usize) -> bool {
        self.taken[body] != 0
    }
}
