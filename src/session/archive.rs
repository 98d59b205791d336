//! The replays of recent battles, pruned to a fixed count and size.

use std::io;
use std::sync::Arc;

use super::Notice;
use super::worker::Worker;
use crate::assets::Phrase;
use crate::platform::{LateFailure, SaveStore};
use crate::rules::content::Content;
use crate::rules::game::Fight;
use crate::rules::replay::{BadReplay, Replay, Summary};
use crate::rules::time::UnixTime;

const MOST_REPLAYS: usize = 20;
const MOST_BYTES: usize = 4 << 20;

pub struct Recording {
    pub name: String,
    pub summary: Summary,
    pub played_at: Option<UnixTime>,
    /// False if it was played under other content or rules, or from a start that nobody gets.
    pub has_fair_terms: bool,
}

pub struct Archive {
    store: Arc<dyn SaveStore>,
    /// A thread of its own, so that no reward's save waits while a replay is compressed.
    pub(super) worker: Worker<Box<Fight>>,
    /// Newest first, as of the latest `refresh`.
    pub recordings: Vec<Recording>,
}

impl Archive {
    pub fn new(store: Arc<dyn SaveStore>, content: Arc<Content>) -> Self {
        let own_store = store.clone();
        let worker = Worker::new("Archiver", move |fight: Box<Fight>| {
            add(&*own_store, &fight, &content)
                .map_err(|error| Notice::new(Phrase::NoticeNoReplay, error))
        });
        Self { store, worker, recordings: Vec::new() }
    }

    /// One that cannot be read is left out.
    pub fn refresh(&mut self, content: &Content) {
        let read = |name: String| {
            let (summary, played_at, has_fair_terms) =
                match Replay::decode(&self.store.read(&name).ok()??) {
                    Ok(replay) => {
                        (replay.summary.clone(), replay.played_at, replay.has_fair_terms(content))
                    }
                    Err(BadReplay::OtherRules(summary)) => (*summary, None, false),
                    Err(_) => return None,
                };
            Some(Recording { name, summary, played_at, has_fair_terms })
        };
        self.recordings = numbers(&*self.store).into_iter().map(name_of).filter_map(read).collect();
    }

    /// The file of one of `recordings`.
    pub fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        let recording = self.recordings.get(index).ok_or(io::ErrorKind::NotFound)?;
        Ok(self.store.read(&recording.name)?.ok_or(io::ErrorKind::NotFound)?)
    }
}

pub fn notice_of(failure: &LateFailure) -> Option<Notice> {
    failure.name.ends_with(".fhr").then(|| Notice::new(Phrase::NoticeNoReplay, &failure.error))
}

fn name_of(number: u64) -> String {
    format!("replay-{number:06}.fhr")
}

/// Newest first.
fn numbers(store: &dyn SaveStore) -> Vec<u64> {
    let number = |name: &String| name.strip_prefix("replay-")?.strip_suffix(".fhr")?.parse().ok();
    let mut numbers: Vec<u64> =
        store.list().unwrap_or_default().iter().filter_map(number).collect();
    numbers.sort_by(|a, b| b.cmp(a));
    numbers
}

fn add(store: &dyn SaveStore, fight: &Fight, content: &Content) -> io::Result<()> {
    let Some(file) = Replay::of(fight, content).map(|replay| replay.encode()) else {
        return Ok(());
    };
    let (older, mut bytes) = (numbers(store), file.len());
    for (kept, name) in (1..).zip(older.iter().copied().map(name_of)) {
        bytes += store.read(&name)?.map_or(0, |file| file.len());
        if kept >= MOST_REPLAYS || bytes > MOST_BYTES {
            store.remove(&name)?;
        }
    }
    store.write(&name_of(older.first().map_or(1, |newest| newest.saturating_add(1))), &file)
}
