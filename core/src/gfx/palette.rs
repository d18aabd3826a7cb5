//! A display's colours for the shades that were sent lately, since mixing one is slow.

use super::{Colors, PanelColor, Role, Shade};

const ENTRIES: usize = 32;

pub(super) struct Palette<'a, Color> {
    colors: &'a Colors,
    entries: [(Shade, Color); ENTRIES],
}

impl<'a, Color: PanelColor> Palette<'a, Color> {
    pub fn new(colors: &'a Colors) -> Self {
        let ground = Shade::solid(Role::Ground);
        Self { colors, entries: [(ground, Color::from_rgb(colors.mix(ground))); ENTRIES] }
    }

    // Cold, so that the loop over pixels keeps its values in registers between calls.
    #[cold]
    pub fn color(&mut self, shade: Shade) -> Color {
        // Solid shades have an entry each, and so do the coverages of one pair of roles.
        let entry = &mut self.entries[(shade.bits() + (shade.bits() >> 10) * 2) % ENTRIES];
        if entry.0 != shade {
            *entry = (shade, Color::from_rgb(self.colors.mix(shade)));
        }
        entry.1
    }
}
