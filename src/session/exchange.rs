//! Saves, replays and reports going out of the game, and replays coming back to be watched.

use super::report::{Report, Viewport};
use super::{Notice, Session};
use crate::assets::Phrase;
use crate::platform::{Platform, journal};
use crate::rules::replay::{BadReplay, Playback, Replay};

impl Session {
    pub(super) fn export_code(&mut self, platform: &Platform) {
        let code = self.snapshot().to_short_code();
        let done =
            if code.lacks_battles { Phrase::ExportedWithoutBattles } else { Phrase::Exported };
        self.copy(&code.text, done, platform);
    }

    /// As text, which every phone can open and copy for Import.
    pub(super) fn export_file(&mut self, platform: &Platform) {
        let name = format!("fusehold-save-{}.txt", platform.clock.unix_seconds());
        self.share(&name, self.snapshot().to_long_code().as_bytes(), platform);
    }

    fn read_recording(&mut self, index: usize) -> Option<Vec<u8>> {
        self.archive
            .read(index)
            .map_err(|error| self.news.notify(Notice::new(Phrase::NoticeFailed, error)))
            .ok()
    }

    pub(super) fn load_recording(&mut self, index: usize) -> Option<Playback> {
        let replay = Replay::decode(&self.read_recording(index)?);
        self.or_notice(replay.and_then(Playback::new))
    }

    pub(super) fn copy_recording(&mut self, index: usize, platform: &Platform) {
        let replay = self.read_recording(index).map(|file| Replay::decode(&file));
        if let Some(replay) = replay.and_then(|replay| self.or_notice(replay)) {
            self.copy(&replay.to_code(), Phrase::ReplayCopied, platform);
        }
    }

    pub(super) fn open_replay(&mut self, given: &[u8]) -> Option<Playback> {
        let replay = Replay::from_file_or_code(given, &self.catalog.content);
        self.or_notice(replay.and_then(Playback::new))
    }

    pub(super) fn copy(&mut self, text: &str, done: Phrase, platform: &Platform) {
        match platform.host.copy(text) {
            Ok(()) => self.news.tell(done),
            Err(error) => self.news.notify(Notice::new(Phrase::NoticeFailed, error)),
        }
    }

    fn or_notice<T>(&mut self, read: Result<T, BadReplay>) -> Option<T> {
        let notice = |error| match error {
            BadReplay::NoCode => Notice::new(Phrase::NoticeNoReplayCode, ""),
            BadReplay::TwoCodes => Notice::new(Phrase::NoticeTwoReplays, ""),
            BadReplay::OtherContent => Notice::new(Phrase::NoticeOtherVersion, ""),
            BadReplay::OtherRules(_) => Notice::new(Phrase::NoticeOtherRules, ""),
            error => Notice::new(Phrase::NoticeFailed, error),
        };
        read.map_err(|error| self.news.notify(notice(error))).ok()
    }

    pub(super) fn share_recording(&mut self, index: usize, platform: &Platform) {
        if let Some(file) = self.read_recording(index) {
            self.share(
                &format!("fusehold-{}", self.archive.recordings[index].name),
                &file,
                platform,
            );
        }
    }

    pub(super) fn report(&mut self, platform: &Platform, viewport: Viewport) {
        self.save_now();
        self.archive.refresh(&self.catalog.content);
        let running =
            self.game.fight.as_ref().and_then(|fight| Replay::of(fight, &self.catalog.content));
        let replay = running.map(|replay| replay.encode()).or_else(|| self.archive.read(0).ok());
        let mut snapshot = self.snapshot();
        snapshot.settings.language = Some(self.language());
        let report =
            Report::new(platform.host.system(), viewport, &snapshot, replay, journal::text());
        let name = format!("fusehold-report-{}.txt", platform.clock.unix_seconds());
        self.share(&name, report.to_text().as_bytes(), platform);
    }

    fn share(&mut self, name: &str, file: &[u8], platform: &Platform) {
        match platform.host.share(name, file) {
            Ok(None) => {}
            Ok(Some(place)) => self.news.notify(Notice::new(Phrase::NoticeWritten, place)),
            Err(error) => self.news.notify(Notice::new(Phrase::NoticeFailed, error)),
        }
    }
}
