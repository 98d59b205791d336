//! The pages and sounds that the baker wrote. A browser embeds only their indexes, and downloads
//! the rest.

use include_dir::Dir;

use super::index::{AtlasIndex, CueIndex};
use crate::rules::content::{Fault, Faults};

#[cfg(not(target_arch = "wasm32"))]
pub static SPRITES: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");
#[cfg(not(target_arch = "wasm32"))]
pub static AUDIO: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/audio");

#[cfg(target_arch = "wasm32")]
pub static SPRITES: Dir =
    Dir::new("", &[entry("atlas.json", include_bytes!("../../assets/sprites/atlas.json"))]);
#[cfg(target_arch = "wasm32")]
pub static AUDIO: Dir =
    Dir::new("", &[entry("cues.json", include_bytes!("../../assets/audio/cues.json"))]);

#[cfg(target_arch = "wasm32")]
const fn entry<'a>(name: &'a str, bytes: &'a [u8]) -> include_dir::DirEntry<'a> {
    include_dir::DirEntry::File(include_dir::File::new(name, bytes))
}

pub fn indexes() -> Result<(AtlasIndex, CueIndex), Faults> {
    Ok((index(&SPRITES, "atlas.json")?, index(&AUDIO, "cues.json")?))
}

/// They are JSON, which a launch reads several times faster than RON.
fn index<T: serde::de::DeserializeOwned>(folder: &Dir, name: &str) -> Result<T, Faults> {
    let text = folder.get_file(name).and_then(|file| file.contents_utf8()).unwrap_or_default();
    serde_json::from_str(text)
        .map_err(|error| Faults(vec![Fault::in_file(name, format!("{error}; run `./dev bake`"))]))
}
