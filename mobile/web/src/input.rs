//! The page's events as those of a Bevy window.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::reflect::Typed;
use bevy::reflect::enums::DynamicEnum;
use wasm_bindgen::prelude::*;

use crate::game::Game;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum PointerEventType {
    Down = "pointerdown",
    Move = "pointermove",
    Up = "pointerup",
}

fn state(is_down: bool) -> ButtonState {
    if is_down { ButtonState::Pressed } else { ButtonState::Released }
}

#[wasm_bindgen]
impl Game {
    pub fn touch(&mut self, kind: PointerEventType, id: u32, x: f32, y: f32) {
        let phase = match kind {
            PointerEventType::Down => TouchPhase::Started,
            PointerEventType::Move => TouchPhase::Moved,
            PointerEventType::Up => TouchPhase::Ended,
            _ => TouchPhase::Canceled,
        };
        let (window, position) = (self.window, Vec2::new(x, y));
        self.send(TouchInput { phase, position, window, force: None, id: id.into() });
    }

    pub fn move_mouse(&mut self, x: f32, y: f32) {
        self.send(CursorMoved { window: self.window, position: Vec2::new(x, y), delta: None });
    }

    pub fn click(&mut self, is_right: bool, is_down: bool) {
        let button = if is_right { MouseButton::Right } else { MouseButton::Left };
        self.send(MouseButtonInput { button, state: state(is_down), window: self.window });
    }

    /// In the canvas's pixels, and as the page counts them: down and right are positive.
    pub fn wheel(&mut self, x: f32, y: f32) {
        let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: -x, y: -y, window: self.window, phase });
    }

    /// Bevy's key codes have the names that browsers give them.
    pub fn key(&mut self, code: &str, is_down: bool) {
        let is_known = KeyCode::type_info().as_enum().is_ok_and(|keys| keys.contains_variant(code));
        if is_known && let Some(code) = KeyCode::from_reflect(&DynamicEnum::new(code, ())) {
            self.send_key(code, Key::Unidentified(NativeKey::Unidentified), is_down);
        }
    }

    pub fn back(&mut self) {
        self.send_key(KeyCode::Unidentified(NativeKeyCode::Unidentified), Key::BrowserBack, true);
    }

    fn send_key(&mut self, key_code: KeyCode, logical_key: Key, is_down: bool) {
        let (state, window) = (state(is_down), self.window);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }
}
