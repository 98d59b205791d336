//! Keeps one save safe in a store: the newest good snapshot, the one before it, and whatever could not be read.

use std::io;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::Notice;
use crate::assets::Phrase;
use crate::platform::SaveStore;
use crate::rules::save::{BadSave, Snapshot};

/// The tester menu plays on a save of its own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shelf {
    Player,
    Tester,
}

pub struct Vault {
    pub store: Arc<dyn SaveStore>,
    shelf: Shelf,
    /// The file as it was last read or written whole.
    last_good: Option<Vec<u8>>,
    /// Set when writing could destroy a save that this copy cannot read, or that another copy is using.
    pub sealed: bool,
}

#[derive(Default)]
pub struct Opened {
    pub snapshot: Option<Snapshot>,
    pub notice: Option<Notice>,
}

impl Shelf {
    pub fn file(self, suffix: &str) -> String {
        format!("{}{suffix}.fhs", if self == Self::Player { "save" } else { "tester" })
    }
}

impl Vault {
    pub const PREVIOUS: &str = "-previous";

    pub fn open(store: Arc<dyn SaveStore>, shelf: Shelf) -> (Self, Opened) {
        let mut vault = Self { sealed: !store.claim(), store, shelf, last_good: None };
        let mut opened = Opened::default();
        let tell = |phrase, detail: &dyn ToString| Some(Notice { phrase, detail: detail.to_string() });
        opened.notice = tell(Phrase::NoticeInUse, &"").filter(|_| vault.sealed);
        let mut damage = None;
        for suffix in ["", Self::PREVIOUS] {
            match vault.load(suffix) {
                Ok(None) => {}
                Ok(Some(snapshot)) => {
                    opened.snapshot = Some(snapshot);
                    break;
                }
                Err(Trouble::Damaged(cause)) => damage = damage.or(Some(cause)),
                Err(Trouble::Untouchable(phrase, cause)) => {
                    vault.sealed = true;
                    opened.notice = opened.notice.or(tell(phrase, &cause));
                }
            }
        }
        let phrase = if opened.snapshot.is_some() { Phrase::NoticeRestored } else { Phrase::NoticeLost };
        opened.notice = opened.notice.or(damage.and_then(|cause| tell(phrase, &cause)));
        (vault, opened)
    }

    fn load(&mut self, suffix: &str) -> Result<Option<Snapshot>, Trouble> {
        let unreadable = |error: io::Error| Trouble::Untouchable(Phrase::NoticeUnreadable, error.to_string());
        let Some(file) = self.store.read(&self.shelf.file(suffix)).map_err(unreadable)? else { return Ok(None) };
        match Snapshot::decode(&file) {
            Ok(snapshot) => {
                self.last_good = Some(file);
                Ok(Some(snapshot))
            }
            Err(error @ BadSave::Newer(_)) => Err(Trouble::Untouchable(Phrase::NoticeNewer, error.to_string())),
            // Whole but not understood, or too large to copy aside: only the version that wrote it should touch it.
            Err(error @ (BadSave::Malformed(_) | BadSave::Unreadable(_))) => {
                Err(Trouble::Untouchable(Phrase::NoticeUnreadable, error.to_string()))
            }
            Err(error) => {
                if !self.sealed {
                    self.write(&format!("-damaged-{:08x}", xxh3_64(&file) as u32), &file).map_err(unreadable)?;
                }
                Err(Trouble::Damaged(error))
            }
        }
    }

    pub fn write(&self, suffix: &str, file: &[u8]) -> io::Result<()> {
        self.store.write(&self.shelf.file(suffix), file)
    }

    /// At every moment one of the two files is whole, even if the store's writes are not atomic.
    pub fn save(&mut self, file: Vec<u8>) -> io::Result<()> {
        if self.sealed || self.last_good.as_ref() == Some(&file) {
            return Ok(());
        }
        if let Some(good) = &self.last_good {
            // After a failed write the newest file may be torn, and the previous one is then the only good one.
            if self.store.read(&self.shelf.file(""))?.as_ref() == Some(good) {
                self.write(Self::PREVIOUS, good)?;
            }
        }
        self.write("", &file)?;
        self.last_good = Some(file);
        Ok(())
    }
}

enum Trouble {
    Damaged(BadSave),
    Untouchable(Phrase, String),
}
