//! Fusehold: fuse guns, hold to aim and cast spells to defend a fort from a virus plague.
//!
//! The public interface is [`run`], which is the `fusehold` command, and what a shell needs to
//! start the game: `run_on_phone`, `browser`, and the traits in `platform`.
//! `docs/architecture.md` describes the rest.

// Without the window, what only the screens read is unused; in a shell, so is what only the command
// line does.
#![cfg_attr(
    any(not(feature = "app"), target_os = "android", target_os = "ios", target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]

mod assets;
mod bot;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod cli;
mod rules;

#[cfg(feature = "app")]
mod action;
#[cfg(feature = "app")]
mod app;
#[cfg(all(feature = "app", any(test, target_arch = "wasm32")))]
pub mod browser;
#[cfg(feature = "app")]
mod frame;
#[cfg(feature = "app")]
mod input;
#[cfg(feature = "app")]
pub mod platform;
#[cfg(feature = "app")]
mod screens;
#[cfg(feature = "app")]
mod session;
#[cfg(feature = "app")]
mod theme;
#[cfg(feature = "app")]
mod view;

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub use app::run_on_phone;
#[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
pub use cli::run;

// Mounted here, not built as crates of their own, so that what they reach need not be public.
#[cfg(all(test, feature = "app"))]
#[path = "../tests/game/mod.rs"]
mod game_tests;
#[cfg(test)]
#[path = "../tests/rules/mod.rs"]
mod rules_tests;
