//! Keeps one save safe in a store: the newest snapshot, the one before it, the one that a reset
//! replaced, and whatever could not be read.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::Notice;
use crate::assets::Phrase;
use crate::platform::{LateFailure, SaveStore};
use crate::rules::content::Content;
use crate::rules::save::{BadSave, Loaded, Snapshot};

const NEWEST: &str = ".fhs";
const PREVIOUS: &str = "-previous.fhs";
const REPLACED: &str = "-replaced.fhs";

/// The tester menu plays on a save of its own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum SaveOwner {
    Player,
    Tester,
}

#[derive(Clone)]
pub struct SaveFiles {
    pub store: Arc<dyn SaveStore>,
    pub owner: SaveOwner,
    /// Why nothing is written: it could destroy a save that this copy cannot read, or that another
    /// copy is using.
    pub read_only: Option<Notice>,
    /// The file as it was last read or written whole.
    last_good: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Opened {
    pub snapshot: Option<Snapshot>,
    pub notices: Vec<Notice>,
}

enum Unopened {
    /// It has been copied aside, and may be overwritten.
    Damaged(Notice),
    Untouchable(Notice),
}

impl SaveOwner {
    pub fn file(self, ending: &str) -> String {
        format!("{}{ending}", if self == Self::Player { "save" } else { "tester" })
    }
}

impl SaveFiles {
    pub fn open(store: Arc<dyn SaveStore>, owner: SaveOwner, content: &Content) -> (Self, Opened) {
        let read_only = (!store.claim()).then(|| Notice::new(Phrase::NoticeInUse, ""));
        let mut files = Self { store, owner, read_only, last_good: None };
        let (mut loaded, mut damage) = (None, None);
        for ending in [NEWEST, PREVIOUS] {
            match files.load(ending, content) {
                Ok(None) => {}
                Ok(found) => {
                    loaded = found;
                    break;
                }
                Err(Unopened::Damaged(notice)) => damage = damage.or(Some(notice)),
                Err(Unopened::Untouchable(notice)) => {
                    files.read_only = files.read_only.or(Some(notice))
                }
            }
        }
        let phrase = if loaded.is_some() { Phrase::NoticeRestored } else { Phrase::NoticeLost };
        let trouble = files.read_only.clone().or(damage.map(|notice| Notice { phrase, ..notice }));
        let notices = trouble.into_iter().chain(loaded.as_ref().and_then(dropped_parts)).collect();
        (files, Opened { snapshot: loaded.map(|loaded| loaded.snapshot), notices })
    }

    fn load(&mut self, ending: &str, content: &Content) -> Result<Option<Loaded>, Unopened> {
        let name = self.owner.file(ending);
        let about =
            |phrase, cause: &dyn std::fmt::Display| Notice::new(phrase, format!("{name}: {cause}"));
        let unreadable =
            |error: io::Error| Unopened::Untouchable(about(Phrase::NoticeUnreadable, &error));
        let file = match self.store.read(&name) {
            // No save can be in there, and the newest can do without it.
            Err(error) if ending == PREVIOUS && error.kind() == ErrorKind::IsADirectory => None,
            Err(error) if error.kind() == ErrorKind::Unsupported => {
                return Err(Unopened::Untouchable(Notice::new(Phrase::NoticeNoStorage, error)));
            }
            read => read.map_err(unreadable)?,
        };
        let Some(file) = file else { return Ok(None) };
        match Snapshot::decode(&file, content) {
            Ok(loaded) => {
                if !loaded.dropped.is_empty() {
                    self.copy_aside(&file).map_err(unreadable)?;
                }
                self.last_good = Some(file);
                Ok(Some(loaded))
            }
            Err(error @ BadSave::Newer(_)) => {
                Err(Unopened::Untouchable(about(Phrase::NoticeNewer, &error)))
            }
            // Whole but not understood, or too large to copy: only the version that wrote it should
            // touch it.
            Err(error @ (BadSave::Malformed(_) | BadSave::Unreadable(_))) => {
                Err(Unopened::Untouchable(about(Phrase::NoticeUnreadable, &error)))
            }
            Err(error) => {
                self.copy_aside(&file).map_err(unreadable)?;
                Err(Unopened::Damaged(about(Phrase::NoticeLost, &error)))
            }
        }
    }

    fn copy_aside(&self, file: &[u8]) -> io::Result<()> {
        self.write(&format!("-damaged-{:08x}.fhs", xxh3_64(file) as u32), file)
    }

    fn write(&self, ending: &str, file: &[u8]) -> io::Result<()> {
        if self.read_only.is_some() {
            Ok(())
        } else {
            self.store.write(&self.owner.file(ending), file)
        }
    }

    /// At every moment one of the two files is whole, even on a store that tears its writes when
    /// it is full.
    pub fn save(&mut self, file: Vec<u8>) -> Result<(), Notice> {
        if self.read_only.is_some() || self.last_good.as_ref() == Some(&file) {
            return Ok(());
        }
        let spare = self.keep_previous();
        // The newest would not fit either.
        if let Some(error) = spare.as_ref().err().filter(|error| is_full(error)) {
            return Err(self.failure(Phrase::NoticeNotSaved, NEWEST, error));
        }
        self.write(NEWEST, &file)
            .map_err(|error| self.failure(Phrase::NoticeNotSaved, NEWEST, &error))?;
        self.last_good = Some(file);
        spare.map_err(|error| self.failure(Phrase::NoticeNoSpare, PREVIOUS, &error))
    }

    fn keep_previous(&self) -> io::Result<()> {
        let Some(good) = &self.last_good else { return Ok(()) };
        // After a failed write the newest file may be torn, and the previous one is then the only
        // good one.
        if self.store.read(&self.owner.file(NEWEST))?.as_ref() == Some(good) {
            self.store.write_spare(&self.owner.file(PREVIOUS), good)?;
        }
        Ok(())
    }

    fn failure(&self, phrase: Phrase, ending: &str, error: &io::Error) -> Notice {
        let is_about_room = phrase == Phrase::NoticeNotSaved && is_full(error);
        let phrase = if is_about_room { Phrase::NoticeDiskFull } else { phrase };
        Notice::new(phrase, format!("{}: {error}", self.owner.file(ending)))
    }

    pub fn notice_of(&self, failure: &LateFailure) -> Option<Notice> {
        (failure.name == self.owner.file(NEWEST))
            .then(|| self.failure(Phrase::NoticeNotSaved, NEWEST, &failure.error))
    }

    /// The game that the last reset or import replaced.
    pub fn replaced(&self, content: &Content) -> Option<Loaded> {
        Snapshot::decode(&self.store.read(&self.owner.file(REPLACED)).ok()??, content).ok()
    }

    pub fn keep_replaced(&self, snapshot: &Snapshot) -> Result<(), Notice> {
        self.write(REPLACED, &snapshot.encode())
            .map_err(|it| self.failure(Phrase::NoticeNotReplaced, REPLACED, &it))
    }
}

fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

pub fn dropped_parts(loaded: &Loaded) -> Option<Notice> {
    let parts: Vec<String> = loaded.dropped.iter().map(ToString::to_string).collect();
    (!parts.is_empty()).then(|| Notice::new(Phrase::NoticeDropped, parts.join("; ")))
}
