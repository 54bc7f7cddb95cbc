//! The picture that an author paints on a body, with one mark on each line. It has no effect on play.

use super::schema::rounded;
use super::{Colours, limits};
use crate::geometry::{Convex, Vec2, vec2};
use crate::i18n::Message;

#[derive(Clone, Debug)]
pub struct Mark {
    /// sRGB, and opacity.
    pub colour: [u8; 4],
    /// About the body's origin.
    pub points: Vec<Vec2>,
    pub shape: MarkShape,
}

#[derive(Clone, Debug)]
pub enum MarkShape {
    /// A line of this width through the points, with round ends. With one point it is a disc.
    Stroke(f64),
    /// The polygon of the points, in convex pieces.
    Fill(Vec<Convex>),
}

pub fn parse(text: &str) -> Result<Vec<Mark>, Message> {
    let lines = (1_u32..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    if lines.clone().count() > limits::PAINT_MARKS {
        return Err(Message::new("paint-too-long").with("limit", limits::PAINT_MARKS));
    }
    let wrong = |number| {
        Message::new("paint-wrong").with("line", number).with("limit", limits::BODY_POINTS)
    };
    lines.map(|(number, line)| mark(line).ok_or_else(|| wrong(number))).collect()
}

/// `text` with `change` made to each of its points.
pub fn with_points(text: &str, change: impl Fn(Vec2) -> Vec2) -> String {
    let changed = |word: &str| match point(word).map(|it| rounded(change(it))) {
        Some(at) => format!("{},{}", at.x, at.y),
        None => word.to_owned(),
    };
    let line = |line| words(line).iter().map(|it| changed(it)).collect::<Vec<_>>().join(" ");
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// The words of a line, where spaces beside a comma part nothing.
fn words(line: &str) -> Vec<String> {
    let joined = line.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    joined.split_whitespace().take(limits::BODY_POINTS + 3).map(str::to_owned).collect()
}

fn mark(line: &str) -> Option<Mark> {
    let words = words(line);
    let (first, rest) = words.split_first()?;
    let width = rest.last().and_then(|it| number(it)).filter(|&it| it > 0.0);
    let points = &rest[..rest.len() - usize::from(width.is_some())];
    let points: Vec<_> = points.iter().map(|it| point(it)).collect::<Option<_>>()?;
    let shape = match width {
        _ if !(1..=limits::BODY_POINTS).contains(&points.len()) => return None,
        Some(width) => MarkShape::Stroke(width),
        None => MarkShape::Fill(Convex::split(&points)?),
    };
    Some(Mark { colour: colour(first)?, points, shape })
}

fn colour(word: &str) -> Option<[u8; 4]> {
    let digits = word.strip_prefix('#').unwrap_or(word);
    let (digits, opacity) =
        digits.split_at_checked(6).filter(|it| it.1.len() == 2).unwrap_or((digits, "FF"));
    let [r, g, b] = Colours::parse(digits)?;
    Some([r, g, b, u8::from_str_radix(opacity, 16).ok()?])
}

fn point(word: &str) -> Option<Vec2> {
    let (x, y) = word.split_once(',')?;
    Some(vec2(number(x)?, number(y)?))
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|it: &f64| it.abs() <= limits::BODY_SIDE)
}

#[cfg(test)]
mod tests {
    use crate::geometry::vec2;

    #[test]
    fn mirroring_moves_the_points_and_keeps_colours_and_widths() {
        let mirrored =
            super::with_points("#123 0,1 0.5, -2 0.25\n#456 -3,0 1\n", |at| vec2(-at.x, at.y));
        assert_eq!(mirrored, "#123 0,1 -0.5,-2 0.25\n#456 3,0 1\n");
    }
}
