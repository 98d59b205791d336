//! The rest of the browser, through `site/device.js`, `exchange.js` and `back.js`.

use std::io;

use fusehold::platform::{Haptics, Host, Insets, Pulse, Received, SafeArea};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    fn vibrate(milliseconds: u32);
    fn insets() -> Vec<f32>;
    fn locale() -> String;
    #[wasm_bindgen(js_name = browserName)]
    fn browser_name() -> String;
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(awake: bool);
}

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
    fn share(name: &str, bytes: &[u8]);
    fn copy(text: &str);
    fn receive() -> JsValue;
}

#[wasm_bindgen(raw_module = "./back.js")]
extern "C" {
    fn leave();
}

pub struct Device;

impl Haptics for Device {
    fn pulse(&self, strength: Pulse) {
        vibrate(match strength {
            Pulse::Light => 10,
            Pulse::Medium => 20,
            Pulse::Heavy => 40,
        });
    }
}

impl SafeArea for Device {
    fn insets(&self) -> Insets {
        let [top, right, bottom, left] = insets().try_into().unwrap_or_default();
        Insets { top, right, bottom, left }
    }
}

impl Host for Device {
    fn locale(&self) -> Option<String> {
        Some(locale())
    }

    fn system(&self) -> String {
        browser_name()
    }

    fn keep_awake(&self, awake: bool) {
        keep_awake(awake);
    }

    fn share(&self, name: &str, bytes: &[u8]) -> io::Result<Option<String>> {
        share(name, bytes);
        Ok(None)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        copy(text);
        Ok(())
    }

    fn paste(&self) -> io::Result<String> {
        Err(io::Error::other("a page cannot read the clipboard without asking"))
    }

    fn receive(&self) -> io::Result<Received> {
        Ok(match receive().dyn_into::<Uint8Array>() {
            Ok(bytes) => Received::Bytes(bytes.to_vec()),
            Err(answer) if answer == "waiting" => Received::Waiting,
            Err(_) => Received::Cancelled,
        })
    }

    fn leave(&self) {
        leave();
    }
}
