//! One cell of the grid, with the lines at its left and top.

use crate::gfx::{Canvas, Font, Paint, Rect, Role, Side};
use crate::puzzle::Mark;

/// From this cell size on, a heavy line is twice as thick as well as darker.
const THICK_FROM: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellTile {
    pub mark: Mark,
    /// Which lines are heavy: a bit for each [`Side`], in order.
    pub heavy: u8,
    pub is_cursor: bool,
    /// It is part of the line that a hint is about.
    pub is_tinted: bool,
    /// Something to point out, drawn small: the mark that belongs here, or `Open` for a query.
    pub ghost: Option<Mark>,
    /// The length of the stroke that ends here, or 0.
    pub count: u8,
    pub size: i32,
    pub rule: i32,
}

impl Paint for CellTile {
    fn paint(&self, canvas: &mut Canvas, tile: Rect) {
        let inside =
            Rect::new(tile.x + self.rule, tile.y + self.rule, self.size - self.rule, self.size - self.rule);
        let is_mono = canvas.is_mono();
        if !is_mono {
            self.paint_color(canvas, inside);
        }
        self.paint_lines(canvas, tile);
        if is_mono {
            self.paint_mono(canvas, inside);
        } else if self.is_cursor {
            canvas.frame(inside, 1 + self.size / 18, Role::Cursor);
        }
        self.paint_count(canvas, inside);
    }
}

impl CellTile {
    /// The light lines, and then the heavy ones over them.
    fn paint_lines(&self, canvas: &mut Canvas, tile: Rect) {
        let is_mono = canvas.is_mono();
        let mut depths = [self.rule, self.rule, tile.w - self.size, tile.h - self.size];
        // Tiny cells would drown in dotted lines, so they have only a dot at each corner.
        if is_mono && self.size < 9 {
            canvas.fill(Rect { w: 1, h: 1, ..tile }, Role::GridLine);
        } else {
            paint_sides(canvas, tile, &depths, 0b1111, is_mono && self.size < 20, Role::GridLine);
        }
        if self.heavy == 0 {
            return;
        }
        if self.size >= if is_mono { 20 } else { THICK_FROM } {
            // The thickness is added in the cell before the line. The grid's border stays even all round.
            depths[Side::Right as usize] = self.rule;
            depths[Side::Bottom as usize] = self.rule;
        }
        paint_sides(canvas, tile, &depths, self.heavy, is_mono && self.size < 6, Role::HeavyLine);
    }

    fn paint_color(&self, canvas: &mut Canvas, inside: Rect) {
        if self.mark == Mark::Filled {
            canvas.fill(inside, Role::Filled);
        } else if self.is_tinted {
            canvas.fill(inside, Role::HintGround);
        }
        if self.mark == Mark::Crossed && self.count == 0 {
            let margin = (inside.w * 2 + 2) / 7;
            canvas.cross(inside.shrunk(margin), Role::Cross);
        }
        self.paint_ghost(canvas, inside, Role::Hint);
    }

    fn paint_mono(&self, canvas: &mut Canvas, mut inside: Rect) {
        if self.is_cursor && inside.w < 5 {
            // No room for a frame around the mark, so the frame has a pattern for each mark.
            let around = inside.shrunk(-1);
            return match self.mark {
                Mark::Open => canvas.frame(around, 1, Role::Cursor),
                Mark::Filled => canvas.checker(around, Role::Cursor),
                Mark::Crossed => canvas.cross(around, Role::Cursor),
            };
        }
        let frame = 1 + self.size / 14;
        if self.is_cursor {
            canvas.frame(inside, frame, Role::Cursor);
        }
        let margin = match (self.mark, self.is_cursor) {
            (Mark::Filled, true) => 2 * frame,
            (Mark::Filled, false) => i32::from(self.size >= 9),
            (_, true) => (inside.w / 4).max(frame),
            (_, false) => (inside.w + 1) / 4,
        };
        let whole = inside;
        inside = inside.shrunk(margin);
        match self.mark {
            Mark::Filled => canvas.fill(inside, Role::Filled),
            Mark::Crossed if whole.w < 4 => canvas.fill(whole.centered(1, 1), Role::Cross),
            Mark::Crossed if self.count == 0 => canvas.cross(inside, Role::Cross),
            _ => {}
        }
        self.paint_ghost(canvas, whole, if self.mark == Mark::Filled { Role::Ground } else { Role::Hint });
    }

    fn paint_ghost(&self, canvas: &mut Canvas, inside: Rect, role: Role) {
        let Some(ghost) = self.ghost else { return };
        let margin = inside.w / 4;
        let small = inside.shrunk(margin);
        let thickness = 1 + self.size / 24;
        match ghost {
            Mark::Filled if !canvas.is_mono() => canvas.rounded(small, small.w / 5, role),
            Mark::Filled => canvas.checker(small, role),
            Mark::Crossed if small.w < 7 => canvas.fill(small.shrunk((small.w - 1) / 2), role),
            Mark::Crossed => canvas.cross(small.shrunk(small.w / 5), role),
            Mark::Open => canvas.frame(inside.shrunk(margin / 2), thickness, role),
        }
    }

    fn paint_count(&self, canvas: &mut Canvas, inside: Rect) {
        if self.count == 0 {
            return;
        }
        let font = Font::with_height(self.size * 9 / 20);
        let label = inside.centered(font.number_width(self.count), font.height());
        if label.w + 2 <= inside.w && label.h + 2 <= inside.h {
            let pad = font.height() / 5;
            canvas.rounded(label.shrunk(-pad), if canvas.is_mono() { 0 } else { pad }, Role::Ground);
            canvas.number(self.count, font, label.x, label.y, Role::Text);
        } else if self.mark == Mark::Crossed {
            canvas.cross(inside.shrunk(inside.w / 4), Role::Cross);
        }
    }
}

fn paint_sides(canvas: &mut Canvas, tile: Rect, depths: &[i32; 4], sides: u8, is_dotted: bool, role: Role) {
    for &side in &Side::ALL {
        let depth = depths[side as usize];
        if depth > 0 && sides >> side as u8 & 1 != 0 {
            let line = tile.edge(side, depth);
            if is_dotted { canvas.checker(line, role) } else { canvas.fill(line, role) }
        }
    }
}
