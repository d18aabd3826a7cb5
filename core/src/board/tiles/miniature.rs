//! A picture at any size, with no grid.

use crate::gfx::{Canvas, Paint, Rect, Role};
use crate::puzzle::{Cell, GridSize};

/// Which cells of a picture are filled.
#[derive(Clone, Copy)]
pub(crate) struct Miniature<'a> {
    pub size: GridSize,
    pub is_filled: &'a dyn Fn(Cell) -> bool,
}

impl Miniature<'_> {
    /// Stretches the picture over `area`, by the nearest cell.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, role: Role) {
        let visible = area.intersection(canvas.block());
        let (columns, rows) = (self.size.width() as i32, self.size.height() as i32);
        // The cell at a pixel, and the first pixel of the next cell.
        let step = |pixel: i32, start: i32, length: i32, cells: i32| {
            let cell = (pixel - start) * cells / length;
            (cell as u8, start + ((cell + 1) * length + cells - 1) / cells)
        };
        let mut y = if visible.is_empty() { visible.bottom() } else { visible.y };
        while y < visible.bottom() {
            let (row, bottom) = step(y, area.y, area.h, rows);
            let mut x = visible.x;
            while x < visible.right() {
                let (column, right) = step(x, area.x, area.w, columns);
                if (self.is_filled)(Cell::new(column, row)) {
                    canvas.fill(Rect::new(x, y, right - x, bottom - y), role);
                }
                x = right;
            }
            y = bottom;
        }
    }
}

/// One row of a solved picture.
pub(crate) struct PictureRow<'a> {
    pub picture: Miniature<'a>,
    /// Where the whole picture is.
    pub area: Rect,
    pub is_revealed: bool,
}

impl Paint for PictureRow<'_> {
    fn paint(&self, canvas: &mut Canvas, tile: Rect) {
        if self.is_revealed {
            canvas.fill(tile, Role::Band);
            self.picture.paint(canvas, self.area, Role::Picture);
        } else if !canvas.is_mono() {
            self.picture.paint(canvas, self.area, Role::Filled);
        }
    }
}
