#![allow(dead_code, unused_imports)]
mod assets;
mod bot;
mod cli;
mod rules;
pub use cli::run;
