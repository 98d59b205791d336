//! Ice and cracks on the grid's slots.

use bevy::prelude::*;

use crate::assets::{Hue, Icon, Ui};
use crate::rules::armoury::{COLUMNS, ROWS, Slot};
use crate::rules::battle::Guns;
use crate::theme::{Cut, Painter, Pose, throb};

pub fn paint(painter: &mut Painter, grid: Rect, guns: &Guns) {
    for slot in Slot::all() {
        let cell = grid.cell(COLUMNS, ROWS, slot.index());
        if guns.cracked[slot.index()] {
            cover(painter, cell, Icon::Cracked, 1.0);
        }
        if guns.is_frozen(slot) {
            cover(painter, cell, Icon::Frozen, 1.0);
        } else if guns.frost[slot.index()].warning > 0 {
            let pulse = throb(painter.seconds(), 2.0);
            cover(painter, cell, Icon::Frozen, 0.15 + 0.3 * pulse);
            painter.tinted_panel(Ui::GlowFrame, cell, Hue::Ice);
            painter.alert_on(cell);
        }
    }
}

fn cover(painter: &mut Painter, cell: Rect, icon: Icon, alpha: f32) {
    let stretch = cell.size() / painter.atlas.bounds(icon.into()).size();
    painter.draw(icon, Pose::new(cell.center(), 1.0).stretched(stretch.x, stretch.y).faded(alpha));
}
