//! Keeps each battle's commands in a file that is only added to, so that a save stays one size
//! however long the battle lasts.
//!
//! A file has one command a line, and the save holds the checksum of the lines that it had taken.
//! A file that is lost or torn costs only that battle's replay.

use std::collections::HashMap;
use std::io;

use bevy::log::warn;
use xxhash_rust::xxh3::Xxh3;

use super::save_files::SaveFiles;
use crate::rules::battle::Plan;
use crate::rules::game::{Entry, Game, MOST_ENTRIES};

const ENDING: &str = ".fhl";

/// What this launch has written, by file name.
#[derive(Default)]
pub struct CommandLogs {
    written: Option<HashMap<String, Written>>,
}

#[derive(Default)]
struct Written {
    entries: Vec<Entry>,
    checksum: Xxh3,
}

fn file_name(files: &SaveFiles, plan: Plan) -> String {
    let mode = match plan {
        Plan::Stage(_) => "stage".into(),
        Plan::Arena => "arena".into(),
        Plan::Endless => "endless".into(),
        Plan::Daily(day) => format!("daily-{}", day.0),
        Plan::Duel(_) => "duel".into(),
        Plan::Outbreak(_) => "outbreak".into(),
        Plan::Range => "practice".into(),
        Plan::Custom(id) => format!("custom-{id}"),
    };
    files.owner.file(&format!("-{mode}{ENDING}"))
}

/// Gives each fight of a save that has just been read its log back.
pub fn attach(game: &mut Game, files: &SaveFiles) {
    for fight in game.fights_mut() {
        if let Some(checksum) = fight.log_checksum.take() {
            let file = files.store.read(&file_name(files, fight.setup.plan)).ok().flatten();
            fight.log = entries_up_to(checksum, &file.unwrap_or_default());
        }
    }
}

/// The file may go on past the save, if the game was killed between the two writes.
fn entries_up_to(checksum: u64, file: &[u8]) -> Option<Vec<Entry>> {
    let (mut entries, mut so_far) = (Vec::new(), Xxh3::new());
    let mut lines = file.split_inclusive(|byte| *byte == b'\n').take(MOST_ENTRIES);
    while so_far.digest() != checksum {
        let line = lines.next()?;
        so_far.update(line);
        entries.push(serde_json::from_slice(line).ok()?);
    }
    Some(entries)
}

impl CommandLogs {
    /// Writes what is new of each fight's log, and leaves its checksum in its place.
    pub fn detach(&mut self, game: &mut Game, files: &SaveFiles) {
        let is_first = self.written.is_none();
        let (mut before, mut now) = (self.written.take().unwrap_or_default(), HashMap::new());
        for fight in game.fights_mut() {
            let (Some(log), name) = (fight.log.take(), file_name(files, fight.setup.plan)) else {
                continue;
            };
            match write(&name, log, before.remove(&name), files) {
                Ok(written) => {
                    fight.log_checksum = Some(written.checksum.digest());
                    now.insert(name, written);
                }
                Err(error) => warn!("cannot write {name}: {error}"),
            }
        }
        // An earlier launch may have left some too.
        if is_first || !before.is_empty() {
            let is_ours =
                |name: &String| name.starts_with(&files.owner.file("-")) && name.ends_with(ENDING);
            for name in files.store.list().unwrap_or_default() {
                if is_ours(&name) && !now.contains_key(&name) {
                    files.store.remove(&name).ok();
                }
            }
        }
        self.written = Some(now);
    }
}

fn write(
    name: &str,
    log: Vec<Entry>,
    earlier: Option<Written>,
    files: &SaveFiles,
) -> io::Result<Written> {
    let earlier = earlier.filter(|earlier| log.starts_with(&earlier.entries));
    let goes_on = earlier.is_some();
    let Written { entries, mut checksum } = earlier.unwrap_or_default();
    let mut lines = Vec::new();
    for entry in &log[entries.len()..] {
        serde_json::to_writer(&mut lines, entry)?;
        lines.push(b'\n');
    }
    if !goes_on {
        files.store.write(name, &lines)?;
    } else if !lines.is_empty() {
        files.store.append(name, &lines)?;
    }
    checksum.update(&lines);
    Ok(Written { entries: log, checksum })
}
