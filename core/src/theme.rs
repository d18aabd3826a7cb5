//! The themes by name. Their colours are in `gfx`, which a save has no use for.

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Light blue on white.
    #[default]
    Classic,
    /// Strong colours and dark lines, for poor screens and poor light.
    Contrast,
    /// Light on dark.
    Night,
    /// Two colours. A 1-bit panel always uses it.
    Mono,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[Self::Classic, Self::Contrast, Self::Night, Self::Mono];

    /// The variant's name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Contrast => "contrast",
            Self::Night => "night",
            Self::Mono => "mono",
        }
    }
}
