//! The Grimoire's tiles, each of something that has been found or is still to be.

use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::assets::Ui;
use crate::rules::refusal::Refusal;
use crate::theme::{Cut, Painter, Style, Wording, space};

pub const SILHOUETTE: LinearRgba = LinearRgba::new(0.0, 0.0, 0.02, 0.6);

pub fn name_height(painter: &Painter) -> f32 {
    2.0 * painter.line_height(Style::CAPTION) - space::TIGHT
}

/// A tile with its name at the foot. `picture` is given the rest, and the tint for it.
pub fn tile(
    painter: &mut Painter,
    cell: Rect,
    entry: Option<(Screen, Wording)>,
    picture: impl FnOnce(&mut Painter, Rect, LinearRgba),
) {
    let (action, name, face, tint) = match entry {
        Some((page, name)) => (page.into(), name, Ui::Row, LinearRgba::WHITE),
        None => (Action::Refuse(Refusal::NotFound), "?".into(), Ui::SlotEmpty, SILHOUETTE),
    };
    painter.pressable(cell, action, |painter| {
        let mut face = painter.tile(face, cell).shrunk(-space::TIGHT, 0.0).moved(0.0, 1.0);
        painter.say(name, face.cut_bottom(name_height(painter)), Style::CAPTION);
        picture(painter, face, tint);
    });
}
