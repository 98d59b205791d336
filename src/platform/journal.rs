//! The log that a tester can send: recent log lines and any panic, kept across launches.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use bevy::log::{BoxedLayer, tracing_subscriber};
use bevy::prelude::App;

use super::{SaveStore, lock};

const FILE: &str = "fusehold.log";
const KEPT_BYTES: usize = 64 * 1024;

/// Global, because a panic hook and a logger both outlive the app.
static JOURNAL: Mutex<Journal> = Mutex::new(Journal { bytes: Vec::new(), unsaved: false });

struct Journal {
    bytes: Vec<u8>,
    unsaved: bool,
}

struct Pen;

impl Write for Pen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut journal = lock(&JOURNAL);
        journal.bytes.extend_from_slice(bytes);
        let excess = journal.bytes.len().saturating_sub(KEPT_BYTES);
        journal.bytes.drain(..excess);
        journal.unsaved = true;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Goes on from the last launch's log, and has a panic written down before anything else happens.
pub fn open(store: Arc<dyn SaveStore>) {
    Pen.write_all(&store.read(FILE).ok().flatten().unwrap_or_default()).ok();
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        writeln!(Pen, "PANIC {panic}\n{}", std::backtrace::Backtrace::force_capture()).ok();
        save(&*store);
        usual(panic);
    }));
}

pub fn layer(_: &mut App) -> Option<BoxedLayer> {
    let layer = tracing_subscriber::fmt::layer().with_ansi(false).with_writer(|| Pen);
    // Its clock is the standard library's, which panics in a browser.
    #[cfg(target_arch = "wasm32")]
    let layer = layer.without_time();
    Some(Box::new(layer))
}

pub fn save(store: &dyn SaveStore) {
    if std::mem::take(&mut lock(&JOURNAL).unsaved) {
        // There is nowhere left to report a log that cannot be written.
        store.write(FILE, text().as_bytes()).ok();
    }
}

pub fn text() -> String {
    String::from_utf8_lossy(&lock(&JOURNAL).bytes).into_owned()
}
