//! The save's files, through `site/storage.js`.

use std::io::{self, ErrorKind};

use fusehold::platform::{LateFailure, SaveStore};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<Vec<u8>>, js_sys::Error>;
    fn write(name: &str, bytes: &[u8]);
    fn remove(name: &str);
    fn list() -> Vec<String>;
    #[wasm_bindgen(js_name = isWriting)]
    fn is_writing() -> bool;
    #[wasm_bindgen(js_name = takeFailures)]
    fn take_failures() -> Vec<Failure>;

    type Failure;
    #[wasm_bindgen(method, getter)]
    fn file(this: &Failure) -> String;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Failure) -> js_sys::Error;
}

pub struct Storage;

fn describe(error: &js_sys::Error) -> String {
    error.to_string().into()
}

impl SaveStore for Storage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        read(name).map_err(|error| io::Error::new(ErrorKind::Unsupported, describe(&error)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(name, bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(name);
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<String>> {
        Ok(list())
    }

    /// Opening the storage has taken it from any other tab.
    fn claim(&self) -> bool {
        true
    }

    fn is_writing(&self) -> bool {
        is_writing()
    }

    fn late_failures(&self) -> Vec<LateFailure> {
        let late = |failure: Failure| {
            let is_full = failure.error().name() == "QuotaExceededError";
            let kind = if is_full { ErrorKind::QuotaExceeded } else { ErrorKind::Other };
            let error = io::Error::new(kind, describe(&failure.error()));
            LateFailure { name: failure.file(), error }
        };
        take_failures().into_iter().map(late).collect()
    }
}
