//! The screens before a duel.

mod face_to_face;
mod ladder;
mod rival;

use bevy::prelude::*;

pub use rival::speech;

use super::AddScreen;
use crate::action::Screen;
use crate::rules::content::Id;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Duel, ladder::paint)
        .add_screen(Screen::Rival(Id::of("")), rival::paint)
        .add_screen(Screen::FaceToFace, face_to_face::paint);
}
