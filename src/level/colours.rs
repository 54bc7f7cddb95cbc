//! A level's own colours, in place of its theme's.

/// Each is sRGB, or `None` for the theme's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colours {
    pub air: Option<[u8; 3]>,
    pub light: Option<[u8; 3]>,
    /// It multiplies the rock and the scenery.
    pub tint: Option<[u8; 3]>,
}

impl Colours {
    /// Each with its key.
    pub fn keyed(&mut self) -> [(&'static str, &mut Option<[u8; 3]>); 3] {
        [("air", &mut self.air), ("light", &mut self.light), ("tint", &mut self.tint)]
    }

    /// Reads `#RRGGBB` or `#RGB`, with or without the `#`.
    pub fn parse(text: &str) -> Option<[u8; 3]> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text).chars().take(7);
        let digits: Vec<_> =
            digits.map(|it| it.to_digit(16).map(|it| it as u8)).collect::<Option<_>>()?;
        match digits.len() {
            3 => Some([0, 1, 2].map(|i| digits[i] * 17)),
            6 => Some([0, 2, 4].map(|i| digits[i] * 16 + digits[i + 1])),
            _ => None,
        }
    }

    pub fn spell([r, g, b]: [u8; 3]) -> String {
        format!("#{r:02X}{g:02X}{b:02X}")
    }
}
