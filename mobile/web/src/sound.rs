//! Sound, through `site/sound.js`.

use fusehold::browser::Mixer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playEffect)]
    fn play_effect(effect: &str, rate: f32, decibels: f32);
    #[wasm_bindgen(js_name = playMusic)]
    fn play_music(tune: Option<&str>, decibels: f32);
}

pub struct WebAudio;

impl Mixer for WebAudio {
    fn play(&self, effect: &str, rate: f32, decibels: f32) {
        play_effect(effect, rate, decibels);
    }

    fn music(&self, tune: Option<&str>, decibels: f32) {
        play_music(tune, decibels);
    }
}
