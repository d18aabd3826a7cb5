//! The player's settings, and the frontend's choices over them. Those are not saved, and last until
//! the player makes another.

use crate::gfx::Colors;
use crate::settings::{Control, Settings};
use crate::theme::Theme;

/// Where the colours come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ColorSource {
    Settings,
    Forced(Theme),
    Host,
}

pub(super) struct Preferences {
    settings: Settings,
    color_source: ColorSource,
    host_colors: Option<Colors>,
    forced_control: Option<Control>,
}

impl Preferences {
    pub const DEFAULT: Self = Self {
        settings: Settings::DEFAULT,
        color_source: ColorSource::Settings,
        host_colors: None,
        forced_control: None,
    };

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn choose(&mut self, settings: Settings) {
        self.settings = settings;
    }

    /// `None` is the host's own.
    pub fn theme(&self) -> Option<Theme> {
        match self.color_source {
            ColorSource::Settings => Some(self.settings.theme),
            ColorSource::Forced(theme) => Some(theme),
            ColorSource::Host => None,
        }
    }

    pub fn colors(&self) -> Colors {
        match (self.theme(), self.host_colors) {
            (None, Some(colors)) => colors,
            (theme, _) => Colors::of(theme.unwrap_or_default()),
        }
    }

    pub fn control(&self) -> Control {
        self.forced_control.unwrap_or(self.settings.control)
    }

    pub fn force_theme(&mut self, theme: Theme) {
        self.color_source = ColorSource::Forced(theme);
    }

    pub fn force_colors(&mut self, colors: Colors) {
        (self.host_colors, self.color_source) = (Some(colors), ColorSource::Host);
    }

    pub fn force_control(&mut self, control: Control) {
        self.forced_control = Some(control);
    }

    /// The host's own comes after the last of the game's.
    pub fn next_theme(&mut self) {
        if self.host_colors.is_some() && self.theme().as_ref() == Theme::ALL.last() {
            self.color_source = ColorSource::Host;
        } else {
            self.settings.theme = self.theme().map_or(Theme::default(), |theme| next_of(Theme::ALL, theme));
            self.color_source = ColorSource::Settings;
        }
    }

    pub fn next_control(&mut self) {
        (self.settings.control, self.forced_control) = (next_of(Control::ALL, self.control()), None);
    }
}

/// The value after `current`, counting round.
pub(super) fn next_of<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    let after = all.iter().position(|&value| value == current).and_then(|index| all.get(index + 1));
    after.or(all.first()).copied().unwrap_or(current)
}
