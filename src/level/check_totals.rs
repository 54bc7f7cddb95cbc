//! The limits on a level's rock and parts as a whole, which bound the work of building and flying it.

use super::assembly::{Assembly, Part};
use super::{Draft, Links, ObjectKind, check_parts, limits};
use crate::geometry::{Aabb, Vec2, polygon};
use crate::i18n::Message;
use crate::terrain::corner_of;

/// Tiles. Bodies whose bounds overlap by less than twice this are only stacked.
const TOUCH: f64 = 0.05;

/// An object at which the level's rock passes `times` a limit.
pub(super) fn excess_rock(draft: &Draft, times: usize) -> Option<(usize, Message)> {
    let (mut sides, mut outline) = (Vec::new(), 0.0);
    for (index, object) in draft.objects.iter().enumerate() {
        let ObjectKind::Rock(rock) = &object.kind else { continue };
        let placed = |side: [Vec2; 2]| side.map(|end| end + corner_of(object.at));
        sides.extend(
            polygon::sides(&rock.points).map(placed).map(|it| (Aabb::holding(&it), (index, it))),
        );
        outline += polygon::perimeter(&rock.points);
        if sides.len() > times * limits::ALL_ROCK_POINTS
            || outline > times as f64 * f64::from(limits::ROCK_OUTLINE)
        {
            let message = Message::new("too-much-rock").with("points", limits::ALL_ROCK_POINTS);
            return Some((index, message.with("tiles", limits::ROCK_OUTLINE)));
        }
    }
    let mut crossings =
        overlapping(&mut sides).filter(|[a, b]| a.0 != b.0 && polygon::meet(a.1, b.1));
    let [a, b] = crossings.nth(times * limits::ROCK_CROSSINGS)?;
    Some((a.0.max(b.0), Message::new("too-many-crossings").with("limit", limits::ROCK_CROSSINGS)))
}

/// The first object that takes the level past its limit of parts.
pub(super) fn excess_parts(draft: &Draft) -> Option<(usize, Message)> {
    let (mut parts, links) = (0, Links::of(&[]));
    let index = draft.objects.iter().position(|object| {
        parts += match &object.kind {
            ObjectKind::Body(_) => 1,
            ObjectKind::Cargo(_) => object.size()[0].min(limits::MACHINE_SIDE) as usize,
            ObjectKind::Contraption(it) if check_parts::contraption(it).is_none() => {
                Assembly::of([object], &links, draft.gravity).parts.len()
            }
            _ => 0,
        };
        parts > limits::PARTS
    })?;
    Some((index, Message::new("too-many-parts").with("limit", limits::PARTS)))
}

/// A place where parts lie in each other, if too many do. Each convex piece counts, since each pair may be a contact.
pub(super) fn excess_overlap(draft: &Draft) -> Option<(Vec2, Message)> {
    let bounded = |part: &Part| {
        let body = part.body();
        let mut pieces: Vec<_> = body.parts().map(|it| Aabb::holding(it.corners())).collect();
        pieces.extend(part.shape.disc_radius().map(|radius| Aabb::around(part.position, radius)));
        let whole = body.bounds().grown(-TOUCH);
        (whole, (whole, pieces))
    };
    let (mut parts, mut pairs): (Vec<_>, _) =
        (Assembly::new(draft).parts.iter().map(bounded).collect(), 0);
    let [(place, _), _] = overlapping(&mut parts).find(|[a, b]| {
        let within = |pieces: &[Aabb], area| pieces.iter().filter(|it| it.overlaps(area)).count();
        pairs += (within(&a.1, &b.0) * within(&b.1, &a.0)).max(1);
        pairs > limits::OVERLAPS
    })?;
    Some((place.centre(), Message::new("too-many-overlaps").with("limit", limits::OVERLAPS)))
}

/// Each pair whose bounds overlap, by a sweep from the left.
fn overlapping<T>(all: &mut [(Aabb, T)]) -> impl Iterator<Item = [&T; 2]> {
    all.sort_by(|a, b| a.0.min.x.total_cmp(&b.0.min.x));
    let all = &*all;
    all.iter().enumerate().flat_map(move |(index, (bounds, item))| {
        let later = all[index + 1..].iter().take_while(move |it| it.0.min.x <= bounds.max.x);
        later.filter(move |it| it.0.overlaps(bounds)).map(move |it| [item, &it.1])
    })
}
