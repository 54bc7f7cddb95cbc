//! The system's clipboard.

/// Keep this alive while the game runs: on Linux, the program that copied a text also serves it.
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn open() -> Self {
        Self(arboard::Clipboard::new().ok())
    }

    /// Returns whether it worked.
    pub fn copy(&mut self, text: &str) -> bool {
        self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// Empty if the clipboard holds no text.
    pub fn paste(&mut self) -> String {
        let text = self.0.as_mut().and_then(|clipboard| clipboard.get_text().ok());
        text.unwrap_or_default().replace("\r\n", "\n")
    }
}
