//! A sentence or a cell: pieces of plain text, some of which stand out or are mathematics.

/// How a piece of text is set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// A best response, or a move that is chosen.
    Underlined,
    /// Dominated, or otherwise ruled out.
    Struck,
    /// A formula of our own, which holds no label of the user's.
    Math,
}

/// Pieces of plain text, each with its mark.
#[derive(Debug, Clone, Default)]
pub struct Text(Vec<(Mark, String)>);

/// Builds a [`Text`] from strings and other texts.
macro_rules! text {
    ($($part:expr),+ $(,)?) => { $crate::report::text::Text::default()$(.and($part))+ };
}
pub(crate) use text;

/// A formula as plain text writes it, such as `(1 − p)/2`.
pub fn math(formula: impl Into<String>) -> Text {
    Text::marked(Mark::Math, formula)
}

impl Mark {
    /// This mark if the condition holds, and else none.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::Plain }
    }
}

impl Text {
    pub fn marked(mark: Mark, text: impl Into<String>) -> Self {
        Self(vec![(mark, text.into())])
    }

    /// The pieces with commas between them, as for a cell's payoffs.
    pub fn list(pieces: impl IntoIterator<Item = (Mark, String)>) -> Self {
        Self::joined(pieces.into_iter().map(|piece| Self(vec![piece])), ", ")
    }

    pub fn joined(texts: impl IntoIterator<Item = Self>, joint: &str) -> Self {
        texts.into_iter().reduce(|all, next| all.and(joint).and(next)).unwrap_or_default()
    }

    #[must_use]
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The text without its marks.
    pub fn text(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// The text in some format, given how that writes each piece.
    pub fn written(&self, piece: impl Fn(Mark, &str) -> String) -> String {
        self.0.iter().map(|(mark, text)| piece(*mark, text)).collect()
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Self {
        Self::marked(Mark::Plain, text)
    }
}
