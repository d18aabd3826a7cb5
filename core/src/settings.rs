//! The player's choices.

use crate::generate::Recipe;
use crate::input::Calibration;
use crate::puzzle::GridSize;
use crate::solve::Grade;
use crate::theme::Theme;

/// How a pointer picks a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// `Pad` on a touch screen when the puzzle's cells are under 3 mm, and otherwise `Direct`.
    #[default]
    Auto,
    /// Touch the cell.
    Direct,
    /// Slide anywhere to move the cursor, and press the fill or cross button.
    Pad,
}

impl Control {
    /// Every way to point.
    pub const ALL: &[Self] = &[Self::Auto, Self::Direct, Self::Pad];

    /// The variant's name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Direct => "direct",
            Self::Pad => "pad",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub control: Control,
    pub has_sound: bool,
    pub strikes_numbers: bool,
    pub shows_broken_lines: bool,
    pub crosses_finished_lines: bool,
    /// Until the first game, the home screen suggests the tutorial.
    pub has_played: bool,
    /// What the random screen offers.
    pub recipe: Recipe,
    /// With none, touch samples are panel pixels.
    pub calibration: Option<Calibration>,
}

impl Settings {
    pub const DEFAULT: Self = Self {
        theme: Theme::Classic,
        control: Control::Auto,
        has_sound: true,
        strikes_numbers: true,
        shows_broken_lines: true,
        crosses_finished_lines: false,
        has_played: false,
        recipe: Recipe::new(GridSize::square(10)).with_grade(Grade::Easy),
        calibration: None,
    };

    /// Takes on what changed between `before` and `after`, and keeps the rest, which another
    /// window may have changed.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        macro_rules! merge {
            ($($field:ident),*) => {
                let Self { $($field),* } = *after;
                $(if before.$field != $field { self.$field = $field })*
            };
        }
        merge!(
            theme,
            control,
            has_sound,
            strikes_numbers,
            shows_broken_lines,
            crosses_finished_lines,
            has_played,
            recipe,
            calibration
        );
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::DEFAULT
    }
}
