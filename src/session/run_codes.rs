//! The summary of an Outbreak or a Daily going out as text, and a friend's code coming in.

use itertools::Itertools;

use super::{Notice, Session};
use crate::assets::text::{Translator, clock};
use crate::assets::{Phrase, Topic};
use crate::platform::Platform;
use crate::rules::battle::Plan;
use crate::rules::game::{GameCommand, OutbreakCommand};
use crate::rules::input_limits::lenient_text;
use crate::rules::progress::{BadCode, RunCode};
use crate::rules::time::seconds;

impl Session {
    pub(super) fn copy_run(&mut self, platform: &Platform) {
        let words = Translator::new(self.language(), &self.catalog.files).ok();
        let Some((run, words)) = self.game.profile.outbreak.as_ref().zip(words) else { return };
        let relics = run.relics.held.iter().map(|id| words.say(Topic::Relic.id(*id))).join(", ");
        let deck = run.deck.iter().map(|card| words.say(Topic::Card.id(card.id))).join(", ");
        let facts = [
            ("tier", run.code.tier.into()),
            ("won", run.won.into()),
            ("all", run.map(self.content()).rows.len().into()),
            ("time", clock(seconds(run.ticks)).into()),
        ];
        let lines =
            [words.say_with(Phrase::RunSummary, &facts), relics, deck, run.code.to_string()];
        self.copy(
            &lines.iter().filter(|it| !it.is_empty()).join("\n"),
            Phrase::SummaryCopied,
            platform,
        );
    }

    /// Of the Daily on screen.
    pub(super) fn copy_daily(&mut self, platform: &Platform) {
        let words = Translator::new(self.language(), &self.catalog.files).ok();
        let Some((battle, words)) = self.game.battle().zip(words) else { return };
        let Plan::Daily(day) = battle.plan else { return };
        let relics = battle.relics.held.iter().map(|id| words.say(Topic::Relic.id(*id))).join(", ");
        let facts = [
            ("date", words.date(day).into()),
            ("kills", battle.player().tally.kills.into()),
            ("time", clock(seconds(battle.tick)).into()),
        ];
        let streak = words.say_n(Phrase::Streak, self.game.profile.dailies.streak(day));
        let lines = [words.say_with(Phrase::DailySummary, &facts), relics, streak];
        self.copy(
            &lines.iter().filter(|it| !it.is_empty()).join("\n"),
            Phrase::SummaryCopied,
            platform,
        );
    }

    pub(super) fn open_run(&mut self, given: &[u8]) {
        match lenient_text(given).map(|text| RunCode::find(&text)) {
            Ok(Ok(code)) if code.tier > self.game.profile.outbreak_tier(self.content()) => {
                self.news.notify(Notice::new(Phrase::NoticeTierLocked, code))
            }
            Ok(Ok(code)) => {
                self.command(GameCommand::Outbreak(OutbreakCommand::BeginShared(code)), false);
            }
            Ok(Err(BadCode::Missing)) => self.news.notify(Notice::new(Phrase::NoticeNoCode, "")),
            Ok(Err(BadCode::Several)) => self.news.notify(Notice::new(Phrase::NoticeTwoCodes, "")),
            Err(error) => self.news.notify(Notice::new(Phrase::NoticeFailed, error)),
        }
    }
}
