//! A picture's place in the gallery.

use super::widget::WidgetTile;
use crate::board::Miniature;
use crate::gfx::{Canvas, Font, Paint, Rect, Role, Side};

/// Its widget's text is its footer, and the value its name. A solved picture is shown with its title
/// over its time in gold; any other only by its number, over its size.
pub(super) struct CardTile<'a> {
    pub widget: &'a WidgetTile<'a>,
    pub picture: Option<Miniature<'a>>,
}

impl Paint for CardTile<'_> {
    fn paint(&self, canvas: &mut Canvas, tile: Rect) {
        let (widget, font) = (self.widget, self.widget.font);
        let (face, role) = (widget.face(tile), widget.paint_face(canvas, tile));
        let (footer, name) = (widget.text, widget.value.unwrap_or_default());
        let mut room = face.shrunk(widget.gap.max(1));
        let strip = room.take(Side::Bottom, font.line_height());
        let Some(picture) = &self.picture else {
            widget.paint_line(canvas, strip, footer, role);
            let large = WidgetTile { font: Font::with_height((room.h / 3).min(room.w / 4)), ..*widget };
            return large.paint_line(canvas, room, name, role);
        };
        let is_outlined = widget.gap > 0;
        if is_outlined {
            canvas.rounded(strip, widget.gap, Role::Plaque);
        }
        widget.paint_line(canvas, strip, footer, if is_outlined { Role::Gold } else { role });
        widget.paint_line(canvas, room.take(Side::Bottom, font.line_height()), name, role);
        let area = room.fit(picture.size.width() as i32, picture.size.height() as i32);
        picture.paint(canvas, area, if role == Role::Text { Role::Picture } else { role });
    }
}
