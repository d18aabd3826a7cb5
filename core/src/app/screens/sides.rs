//! The buttons that set a width and a height.

use crate::Capacity;
use crate::puzzle::GridSize;
use crate::ui::Button;

/// `size` after a press on one of them, with no side over `largest`.
pub(super) fn resized<C: Capacity>(size: GridSize, button: Button, largest: usize) -> Option<GridSize> {
    let (mut width, mut height) = (size.width(), size.height());
    let next_five = |side: usize| if side >= largest { 5 } else { side / 5 * 5 + 5 };
    match button {
        Button::Width => width = next_five(width),
        Button::Height => height = next_five(height),
        Button::Narrower => width -= 1,
        Button::Wider => width += 1,
        Button::Shorter => height -= 1,
        Button::Taller => height += 1,
        _ => return None,
    }
    Some(GridSize::clamped::<C>(width.min(largest), height.min(largest)))
}
