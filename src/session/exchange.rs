//! Saves, replays and reports going in and out of the game.

use super::report::{Report, Sight};
use super::saver::Saver;
use super::vault::Vault;
use super::{Happened, Session, Shelf, archive};
use crate::assets::Phrase;
use crate::platform::{Platform, journal};
use crate::rules::game::{Game, GameEvent};
use crate::rules::replay::{BadReplay, Playback, Replay};
use crate::rules::save::Snapshot;

impl Session {
    pub(super) fn export(&mut self, platform: &Platform) {
        match platform.host.copy(&self.snapshot().to_text()) {
            Ok(()) => self.happened.push(Happened::Told(Phrase::Exported)),
            Err(error) => self.notify(Phrase::NoticeFailed, error),
        }
    }

    /// Says whether the clipboard held a save. If not, nothing changes.
    pub(super) fn import(&mut self, platform: &Platform) -> bool {
        let pasted = platform.host.paste().map_err(|error| error.to_string());
        let read = pasted.and_then(|text| Snapshot::from_text(&text).map_err(|error| error.to_string()));
        let Ok(Snapshot { game, settings }) = read.map_err(|cause| self.notify(Phrase::NoticeNotImported, cause))
        else {
            return false;
        };
        self.replace_game(game);
        self.settings = settings;
        self.happened.push(Happened::Told(Phrase::Imported));
        true
    }

    /// The game that is replaced is kept in a file of its own.
    pub(super) fn replace_game(&mut self, game: Game) {
        self.saver.set_aside(self.snapshot());
        self.take_up(game);
        self.saver.is_urgent = true;
        self.notices.extend(self.why_sealed.clone());
    }

    fn take_up(&mut self, game: Game) {
        (self.game, self.show, self.bot, self.pace.seconds_since_end) = (game, None, None, 0.0);
        self.game.fit_to(&self.catalog.content);
        self.happened.push(Happened::Game(GameEvent::Started));
    }

    pub(super) fn change_shelf(&mut self, shelf: Shelf, platform: &Platform) {
        if shelf == self.shelf {
            return;
        }
        self.save_now();
        let (vault, opened) = Vault::open(platform.store.clone(), shelf);
        let new = || Game::at_home_before(1, platform.clock.unix_seconds(), &self.catalog.content);
        self.take_up(opened.snapshot.map_or_else(new, |snapshot| snapshot.game));
        self.why_sealed = opened.notice.clone().filter(|_| vault.sealed);
        (self.saver, self.shelf, self.frame_times) = (Saver::new(vault, self.saver.writing), shelf, None);
        self.notices.extend(opened.notice);
    }

    fn read_recording(&mut self, index: usize, platform: &Platform) -> Option<Vec<u8>> {
        let file = platform.store.read(&self.recordings.get(index)?.name);
        file.and_then(|file| file.ok_or(std::io::ErrorKind::NotFound.into()))
            .map_err(|error| self.notify(Phrase::NoticeFailed, error))
            .ok()
    }

    pub(super) fn load_recording(&mut self, index: usize, platform: &Platform) -> Option<Playback> {
        let playback = Replay::decode(&self.read_recording(index, platform)?).and_then(Playback::new);
        let tell = |error| match error {
            BadReplay::OtherRules(_) => self.notify(Phrase::NoticeOtherRules, ""),
            error => self.notify(Phrase::NoticeFailed, error),
        };
        playback.map_err(tell).ok()
    }

    pub(super) fn share_recording(&mut self, index: usize, platform: &Platform) {
        if let Some(file) = self.read_recording(index, platform) {
            self.share(&format!("fusehold-{}", self.recordings[index].name), &file, platform);
        }
    }

    pub(super) fn report(&mut self, platform: &Platform, sight: Sight) {
        self.save_now();
        let running = self
            .game
            .fight
            .as_ref()
            .and_then(|fight| Replay::of(fight, &self.catalog.content))
            .map(|replay| replay.encode());
        let latest = || platform.store.read(&archive::list(&*platform.store).first()?.name).ok()?;
        let mut snapshot = self.snapshot();
        snapshot.settings.language = Some(self.language());
        let report = Report::new(sight, &snapshot, running.or_else(latest), journal::text());
        self.share(
            &format!("fusehold-report-{}.txt", platform.clock.unix_seconds()),
            report.to_text().as_bytes(),
            platform,
        );
    }

    fn share(&mut self, name: &str, file: &[u8], platform: &Platform) {
        match platform.host.share(name, file) {
            Ok(place) => place.into_iter().for_each(|place| self.notify(Phrase::NoticeWritten, place)),
            Err(error) => self.notify(Phrase::NoticeFailed, error),
        }
    }
}
