//! Playing a replay again, within a bound on the work that it may ask for.

use std::sync::Arc;

use super::{BadReplay, Replay, Summary, Verdict};
use crate::rules::battle::{Battle, Limit};
use crate::rules::content::Content;
use crate::rules::game::Entry;

/// Of the whole replay, in a battle's steps of work. A long Endless run takes a thirtieth of it.
const MOST_WORK: u64 = 1_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum TooHeavy {
    #[error("on tick {tick} it reaches a battle's limit of {most} {limit}", most = .limit.most())]
    Limit { tick: u32, limit: Limit },
    #[error("on tick {tick} it passes a replay's limit of {MOST_WORK} steps of work")]
    Work { tick: u32 },
}

/// A replay being played, under the content that it carries.
pub struct Playback {
    pub replay: Replay,
    pub content: Arc<Content>,
    pub battle: Battle,
    next_entry: usize,
    /// A recording holds only commands that were taken, each on its own tick.
    has_strayed: bool,
    /// What this version makes of it, once it is over.
    end: Option<Result<Summary, TooHeavy>>,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, BadReplay> {
        if !Battle::knows_version(replay.setup.rules_version) {
            return Err(BadReplay::OtherRules(replay.summary.into()));
        }
        let content = Arc::new(Content::load(replay.content.clone())?);
        replay.setup.plan.mode(&content).ok_or(BadReplay::NoMode)?;
        let battle = Battle::new(&replay.setup, &content);
        Ok(Self { replay, content, battle, next_entry: 0, has_strayed: false, end: None })
    }

    pub fn rewind(&mut self) {
        self.battle = Battle::new(&self.replay.setup, &self.content);
        (self.next_entry, self.has_strayed, self.end) = (0, false, None);
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    pub fn too_heavy(&self) -> Option<TooHeavy> {
        self.end.as_ref()?.as_ref().err().copied()
    }

    pub fn step(&mut self) {
        while let Some(&Entry(tick, command, team)) = self.replay.log.get(self.next_entry)
            && tick <= self.battle.tick
            && self.battle.work.cut_by.is_none()
        {
            self.has_strayed |=
                self.battle.apply(team, command, &self.content).is_err() || tick < self.battle.tick;
            self.next_entry += 1;
        }
        let before = self.battle.tick;
        if before < self.replay.summary.result.ticks {
            self.battle.step(&self.content);
        }
        let (tick, work) = (self.battle.tick, self.battle.work);
        self.end = match work.cut_by {
            Some(limit) => Some(Err(TooHeavy::Limit { tick, limit })),
            None if work.steps() > MOST_WORK => Some(Err(TooHeavy::Work { tick })),
            None => (tick == before).then(|| Ok(Summary::of(&self.battle))),
        };
    }

    /// Plays to the end, and says what came of it.
    pub fn run(&mut self) -> Result<Verdict, TooHeavy> {
        loop {
            match &self.end {
                Some(end) => return end.clone().map(|summary| summary.result),
                None => self.step(),
            }
            self.battle.events.clear();
        }
    }

    /// Whether the end reached is the one recorded, score included.
    pub fn agrees(&self) -> bool {
        let (Some(Ok(made)), recorded) = (&self.end, &self.replay.summary) else { return false };
        let facts = |it: &Summary| {
            (it.rules_version, it.plan, it.kills, it.result.outcome, it.result.ticks)
        };
        facts(made) == facts(recorded)
            && (made.result.hash == recorded.result.hash || !recorded.is_of_this_version())
    }

    /// Whether this version, under `content`, would have recorded just this. It may agree and not
    /// be.
    pub fn is_comparable(&self, content: &Content) -> bool {
        let whole_log_was_taken = !self.has_strayed && self.next_entry == self.replay.log.len();
        self.agrees() && whole_log_was_taken && self.replay.has_fair_terms(content)
    }
}
