//! Disjoint sets of bodies (union–find).

#[derive(Debug, Default)]
pub(super) struct Sets {
    parents: Vec<u32>,
}

impl Sets {
    /// Puts each of `count` bodies in a set of its own.
    pub fn reset(&mut self, count: usize) {
        self.parents.clear();
        self.parents.extend(0..count as u32);
    }

    /// The lowest id in the set that holds `body`.
    pub fn root(&mut self, mut body: u32) -> u32 {
        while self.parents[body as usize] != body {
            let grandparent = self.parents[self.parents[body as usize] as usize];
            self.parents[body as usize] = grandparent;
            body = grandparent;
        }
        body
    }

    /// Joins the sets of two bodies, and returns the kept root and the merged one.
    pub fn join(&mut self, a: u32, b: u32) -> [u32; 2] {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
        [a.min(b), a.max(b)]
    }
}
