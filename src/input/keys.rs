//! The desktop's keys and right button, and the phone's Back.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::math::DVec2;
use bevy::prelude::*;

use super::gestures::Gestures;
use crate::action::Action;
use crate::rules::battle::Command;
use crate::rules::content::{Feature, Spell, TeamId};

const CARD_KEYS: [KeyCode; 4] =
    [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4];

pub fn walk(key: KeyCode) -> Option<DVec2> {
    match key {
        KeyCode::KeyW => Some(DVec2::Y),
        KeyCode::KeyA => Some(DVec2::NEG_X),
        KeyCode::KeyS => Some(DVec2::NEG_Y),
        KeyCode::KeyD => Some(DVec2::X),
        _ => None,
    }
}

impl Gestures<'_> {
    pub fn key(&mut self, input: &KeyboardInput) {
        let key = input.key_code;
        self.fingers.walking_keys.retain(|held| *held != key);
        if !input.state.is_pressed() {
            return;
        }
        if key == KeyCode::Escape || input.logical_key == Key::BrowserBack {
            // A selected card is the top layer.
            return if self.fingers.selected_card.player.take().is_none() {
                (self.send)(Action::Back)
            };
        }
        let Some(battle) = self.open_battle() else { return };
        let (in_arena, card) =
            (battle.player().hero.is_some(), CARD_KEYS.iter().position(|known| *known == key));
        match (key, card) {
            _ if in_arena && walk(key).is_some() => self.fingers.walking_keys.push(key),
            (KeyCode::KeyQ, _) => self.order(Command::Cast(Spell::Ray)),
            (KeyCode::KeyW, _) => self.order(Command::Cast(Spell::Barrier)),
            (KeyCode::KeyR, _) if in_arena => self.order(Command::Cast(Spell::Barrier)),
            (KeyCode::KeyE, _) => self.order(Command::Cast(Spell::Turret)),
            (KeyCode::Space, _) if !in_arena => self.order(Command::Super),
            (KeyCode::Space, _) => self.order(Command::Dash),
            (_, Some(place)) if !in_arena && battle.has(Feature::Cards, self.session.content()) => {
                self.select_card(TeamId::Player, place)
            }
            _ => {}
        }
    }

    pub fn right_button(&mut self, down: bool) {
        self.fingers.right_button = down && self.open_battle().is_some();
        if down {
            self.press_attack();
        }
    }
}
