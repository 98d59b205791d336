//! A few words that float over a screen, in a box of their own size.

use bevy::prelude::*;

use crate::assets::{Hue, Ui};
use crate::theme::{Cut, Painter, Style, space};

const STYLE: Style = Style::BODY.coloured(Hue::Ink);
const PADDING: Vec2 = Vec2::new(15.0, 10.0);

impl Painter<'_> {
    /// Of a box for this text, which wraps at the width of a phone.
    pub fn callout_size(&mut self, text: &str, style: Style) -> Vec2 {
        let widest = self.layout.column.width() - 2.0 * (space::TIGHT + PADDING.x);
        let width = (self.text_width(text, style) + 1.0).min(widest);
        Vec2::new(width, self.text_height(text, style, width)) + 2.0 * PADDING
    }

    pub fn callout(&mut self, face: Ui, rect: Rect, text: &str, style: Style) {
        self.panel(face, rect);
        self.text(text, rect.shrunk(PADDING.x - 0.5, space::HAIR).moved(0.0, -1.0), style);
    }

    /// With its foot on `point`, or as near as `room` allows.
    pub fn tooltip_place(&mut self, text: &str, point: Vec2, room: Rect) -> Rect {
        let (half, room) = (self.callout_size(text, STYLE) / 2.0, room.inflate(-space::TIGHT));
        Rect::from_center_half_size(
            (point - Vec2::Y * half.y).max(room.min + half).min(room.max - half),
            half,
        )
    }

    pub fn tooltip(&mut self, text: &str, point: Vec2, room: Rect) {
        let place = self.tooltip_place(text, point, room);
        self.callout(Ui::Bubble, place, text, STYLE);
    }
}
