//! When things are stored: soon after a change, never mid-stroke, and not for the clock alone.

use super::context::Context;
use crate::Capacity;
use crate::puzzle::GridSize;
use crate::save::{Saves, Store, Trouble};
use crate::settings::Settings;
use crate::ui::words;

/// As late as the promise of 2 seconds allows, since each save wears a board's flash.
const DELAY_MS: u32 = 1800;

pub(super) struct Autosave {
    /// `None` until the settings have been loaded.
    stored_settings: Option<Settings>,
    /// They could not be stored, so the next save takes all of them.
    have_settings_failed: bool,
    /// How long the oldest change that is not stored has waited.
    waited_ms: u32,
    is_hurried: bool,
    /// The player has been told that saving fails.
    has_complained: bool,
}

impl Autosave {
    pub const NEW: Self = Self {
        stored_settings: None,
        have_settings_failed: false,
        waited_ms: 0,
        is_hurried: false,
        has_complained: false,
    };

    /// The player is leaving, so everything is due at the next turn, the clock included.
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    pub fn pass_time<C: Capacity>(&mut self, context: &Context<C>, ms: u32) {
        self.waited_ms = if self.has_changes(context) { self.waited_ms.saturating_add(ms) } else { 0 };
    }

    pub fn next_turn_ms<C: Capacity>(&self, context: &Context<C>) -> Option<u32> {
        if self.is_hurried {
            return Some(0);
        }
        let is_mid_stroke = context.session().board().gestures().is_mid_stroke();
        (self.has_changes(context) && !is_mid_stroke).then(|| DELAY_MS.saturating_sub(self.waited_ms))
    }

    /// Returns whether everything is stored, with nothing to tell the player.
    pub fn save<C: Capacity>(&mut self, context: &mut Context<C>, store: &mut dyn Store) -> bool {
        let saves = &mut Saves::new(store);
        self.load(context, saves);
        let is_saved = self.flush(context, saves);
        !self.report(context, saves) && is_saved
    }

    /// Reads the settings, the first time that a store is at hand.
    pub fn load<C: Capacity>(&mut self, context: &mut Context<C>, saves: &mut Saves<'_>) {
        if self.stored_settings.is_none() {
            let mut settings = saves.settings();
            let size = settings.recipe.size;
            settings.recipe.size = GridSize::clamped::<C>(size.width(), size.height());
            context.preferences_mut().choose(settings);
            self.stored_settings = Some(settings);
        }
    }

    /// Stores whatever differs from the store, the clock included. Returns whether all went well.
    pub fn flush<C: Capacity>(&mut self, context: &mut Context<C>, saves: &mut Saves<'_>) -> bool {
        (self.waited_ms, self.is_hurried) = (0, false);
        let now = *context.settings();
        if let Some(before) = self.stored_settings.replace(now)
            && (before != now || self.have_settings_failed)
        {
            let mut settings = now;
            if !self.have_settings_failed {
                // Another window may have changed other settings.
                settings = saves.settings();
                settings.merge(&before, &now);
            }
            self.have_settings_failed = !saves.save_settings(&settings);
        }
        let is_game_saved = context.session_mut().save(saves);
        self.has_complained &= is_game_saved != Some(true);
        !self.have_settings_failed && is_game_saved != Some(false)
    }

    /// Tells the player what went wrong with the store, if anything did; that saving fails, only once in a row.
    pub fn report<C: Capacity>(&mut self, context: &mut Context<C>, saves: &Saves<'_>) -> bool {
        let Some(trouble) = saves.trouble else { return false };
        let cannot_save = matches!(trouble, Trouble::CannotSave(_));
        if !(cannot_save && self.has_complained) {
            context.notice_mut().show(&words::trouble(trouble));
        }
        self.has_complained |= cannot_save;
        true
    }

    fn has_changes<C: Capacity>(&self, context: &Context<C>) -> bool {
        self.stored_settings.is_some_and(|stored| stored != *context.settings())
            || context.session().is_unsaved()
    }
}
