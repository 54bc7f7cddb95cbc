//! A gate: two leaves that shut a passage.

use super::Declaration;
use crate::level::keyword::words;
use crate::level::links::DEFAULT_LINK;
use crate::level::schema::{Field, RANGE, SPEED, Slot, Text};
use crate::level::{Cycle, Direction, Placement, Transform};

words!(Opens { Timer = "timer", Near = "near", Key = "key", Switch = "switch", OneWay = "one-way" });

#[derive(Clone, Debug, PartialEq)]
pub struct Gate {
    pub size: [i32; 2],
    pub opens: Opens,
    pub link: Text,
    /// The way through a one-way gate.
    pub toward: Direction,
    /// Tiles within which a ship opens it.
    pub range: f64,
    /// Tiles a second, of each half.
    pub speed: f64,
    pub cycle: Cycle,
}

impl Gate {
    pub const DEFAULT: Self = Self {
        size: [1, 4],
        opens: Opens::Timer,
        link: DEFAULT_LINK,
        toward: Direction::Right,
        range: 4.0,
        speed: 3.0,
        cycle: Cycle { off: 3.0, on: 3.0, phase: 0.0 },
    };

    /// Whether it parts up and down. It parts along its length or, if square, across `toward`.
    pub fn is_upright(&self) -> bool {
        let [width, height] = self.size;
        height > width || height == width && self.toward.is_horizontal()
    }
}

impl Declaration for Gate {
    const TABLE: &str = "gate";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let (opens, is_linked) = (self.opens, self.link().is_some());
        let own = [
            Field::required("size", Slot::Size(&mut self.size)),
            Field::required("opens", Slot::Word(&mut self.opens)),
            Field { required: false, ..Field::link(&mut self.link) }.when(is_linked),
            Field::optional("toward", Slot::Word(&mut self.toward)).when(opens == Opens::OneWay),
            Field::number("range", &mut self.range, RANGE)
                .when(matches!(opens, Opens::Near | Opens::OneWay)),
            Field::number("speed", &mut self.speed, SPEED),
        ];
        own.into_iter()
            .chain(self.cycle.fields().map(|it| it.when(opens == Opens::Timer)))
            .collect()
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn link(&self) -> Option<&str> {
        matches!(self.opens, Opens::Key | Opens::Switch).then_some(&self.link)
    }

    fn transform(&mut self, transform: Transform) {
        (self.size, self.toward) = (transform.size(self.size), transform.direction(self.toward));
    }
}
