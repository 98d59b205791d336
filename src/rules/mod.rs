//! The whole game as plain Rust: no Bevy, no files, no clock.

pub mod armoury;
pub mod battle;
pub mod content;
pub mod game;
pub mod input_limits;
mod pasted_code;
pub mod progress;
pub mod refusal;
pub mod replay;
pub mod save;
pub mod scenario;
pub mod time;
