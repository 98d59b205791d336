//! Putting another game in place of the one being played: a reset, an import, the undoing of
//! either, and the tester menu's own save.

use super::save_files::dropped_parts;
use super::saver::{Saver, Urgency};
use super::{Notice, SaveOwner, Session};
use crate::assets::Phrase;
use crate::platform::Platform;
use crate::rules::game::Game;
use crate::rules::input_limits::lenient_text;
use crate::rules::progress::Profile;
use crate::rules::save::{Loaded, Snapshot};

/// Enough of the game that can be brought back for the player to know it by.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ReplacedGame {
    pub stages_cleared: usize,
    pub diamonds: u32,
}

impl ReplacedGame {
    fn of(profile: &Profile) -> Self {
        Self { stages_cleared: profile.cleared.len(), diamonds: profile.diamonds }
    }
}

impl Session {
    /// Says whether it did. If the old game cannot be kept, nothing changes.
    pub(super) fn replace_game(&mut self, game: Game) -> bool {
        // A second reset in a row must not push out the game that the first one replaced.
        let is_worth_keeping = !self.game.profile.cleared.is_empty() || self.replaced.is_none();
        if is_worth_keeping && let Err(notice) = self.saver.files.keep_replaced(&self.snapshot()) {
            self.news.notify(notice);
            return false;
        }
        self.take_up(game);
        self.saver.note_change(Urgency::BeforeShown);
        if let Some(notice) = self.saver.files.read_only.clone() {
            self.news.notify(notice);
        }
        true
    }

    /// Says whether it was given a save. If not, nothing changes.
    pub(super) fn import(&mut self, given: &[u8]) -> bool {
        let pasted = lenient_text(given).map_err(|error| error.to_string());
        self.find_replaced();
        let read = |text: String| {
            Snapshot::from_text(&text, &self.catalog.content).map_err(|error| error.to_string())
        };
        match pasted.and_then(read) {
            Ok(loaded) => self.replace_with(loaded, Phrase::Imported),
            Err(cause) => {
                self.news.notify(Notice::new(Phrase::NoticeNotImported, cause));
                false
            }
        }
    }

    /// The two games change places, so this can be undone too.
    pub(super) fn restore(&mut self) -> bool {
        let loaded = self.saver.files.replaced(&self.catalog.content);
        if loaded.is_none() {
            self.news.notify(Notice::new(Phrase::NoticeFailed, ""));
        }
        self.replaced = None;
        loaded.is_some_and(|loaded| self.replace_with(loaded, Phrase::Restored))
    }

    fn replace_with(&mut self, loaded: Loaded, done: Phrase) -> bool {
        let dropped = dropped_parts(&loaded);
        let is_replaced = self.replace_game(loaded.snapshot.game);
        if is_replaced {
            self.settings = loaded.snapshot.settings;
            self.news.tell(done);
            if let Some(notice) = dropped {
                self.news.notify(notice);
            }
        }
        is_replaced
    }

    pub(super) fn find_replaced(&mut self) {
        let loaded = self.saver.files.replaced(&self.catalog.content);
        self.replaced = loaded.map(|loaded| ReplacedGame::of(&loaded.snapshot.game.profile));
    }

    pub(super) fn change_owner(&mut self, owner: SaveOwner, platform: &Platform) {
        if owner == self.saver.owner() {
            return;
        }
        self.save_now();
        let content = &self.catalog.content;
        let (saver, opened) =
            Saver::open(platform.store.clone(), owner, self.saver.writing, content);
        let new = || Game::at_home_before(1, platform.clock.unix_seconds(), content);
        self.take_up(opened.snapshot.map_or_else(new, |snapshot| snapshot.game));
        self.saver = saver;
        for notice in opened.notices {
            self.news.notify(notice);
        }
    }

    fn take_up(&mut self, game: Game) {
        (self.game, self.watched, self.bot, self.pace.seconds_since_end) = (game, None, None, 0.0);
        self.news.start_afresh();
    }
}
