//! Fusehold in a browser. The page in `site` calls `Game`, and each other file here joins one of
//! `fusehold`'s traits to the script that does its work.
//!
//! The page asks for frames itself, without winit, which can neither run a frame in a hidden tab,
//! to save, nor draw fewer pixels than the canvas covers.

#![cfg(target_arch = "wasm32")]

mod canvas;
mod device;
mod downloads;
mod game;
mod input;
mod sound;
mod storage;
