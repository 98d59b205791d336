//! Bevy's default asset source, through `site/downloads.js`, which waits out a lost connection.

use std::path::Path;

use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::prelude::*;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = neededBytes)]
    async fn needed_bytes(name: &str) -> Result<JsValue, JsValue>;
}

pub fn register(app: &mut App) {
    let source = AssetSourceBuilder::new(|| Box::new(Downloads));
    app.register_asset_source(AssetSourceId::Default, source);
}

struct Downloads;

impl AssetReader for Downloads {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let bytes = needed_bytes(&path.to_string_lossy()).await;
        let bytes = bytes.map_err(|_| AssetReaderError::NotFound(path.into()))?;
        Ok(VecReader::new(Uint8Array::new(&bytes).to_vec()))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}
