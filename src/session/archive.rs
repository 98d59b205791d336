//! The replays of recent battles, pruned to a fixed count and size.

use std::io;

use crate::platform::SaveStore;
use crate::rules::content::Content;
use crate::rules::game::Fight;
use crate::rules::replay::{Replay, Summary};

const MOST_REPLAYS: usize = 20;
const MOST_BYTES: usize = 4 << 20;

pub struct Recording {
    pub name: String,
    pub summary: Summary,
}

fn name_of(number: u64) -> String {
    format!("replay-{number:06}.fhr")
}

/// Newest first.
fn numbers(store: &dyn SaveStore) -> Vec<u64> {
    let number = |name: &String| name.strip_prefix("replay-")?.strip_suffix(".fhr")?.parse().ok();
    let mut numbers: Vec<u64> = store.list().unwrap_or_default().iter().filter_map(number).collect();
    numbers.sort_by(|a, b| b.cmp(a));
    numbers
}

pub fn add(store: &dyn SaveStore, fight: &Fight, content: &Content) -> io::Result<()> {
    let Some(file) = Replay::of(fight, content).map(|replay| replay.encode()) else { return Ok(()) };
    let (older, mut bytes) = (numbers(store), file.len());
    for (kept, name) in (1..).zip(older.iter().copied().map(name_of)) {
        bytes += store.read(&name)?.map_or(0, |file| file.len());
        if kept >= MOST_REPLAYS || bytes > MOST_BYTES {
            store.remove(&name)?;
        }
    }
    store.write(&name_of(older.first().map_or(1, |newest| newest.saturating_add(1))), &file)
}

/// Newest first. One that cannot be read is left out.
pub fn list(store: &dyn SaveStore) -> Vec<Recording> {
    let read = |name: String| Some(Recording { summary: Summary::decode(&store.read(&name).ok()??).ok()?, name });
    numbers(store).into_iter().map(name_of).filter_map(read).collect()
}
