//! Replays: a battle's setup, commands and content, and playing them back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::battle::{Battle, Outcome, Plan, Setup};
use super::content::{Content, Faults, Sources};
use super::game::{Entry, Fight};
use super::input_limits::{Unreadable, pack, unpack};
use super::time::TICKS_PER_SECOND;

const FORMAT: u32 = 1;
pub const LONGEST_REPLAY_TICKS: u32 = 4 * 3600 * TICKS_PER_SECOND;

/// The part of a replay that every later version can read, whatever has become of the rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    format: u32,
    rules_version: u32,
    pub plan: Plan,
    pub kills: u32,
    pub result: Verdict,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Nothing if the battle had not ended.
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    pub hash: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Replay {
    pub summary: Summary,
    pub setup: Setup,
    pub log: Vec<Entry>,
    pub content: Sources,
}

#[derive(Debug, thiserror::Error)]
pub enum BadReplay {
    #[error("it is not a replay: {0}")]
    Unreadable(#[from] Unreadable),
    #[error("it is not a replay: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("it has format {0}, and this version reads up to {FORMAT}; update the game")]
    Newer(u32),
    #[error("it lasts {0} ticks, and the limit is {LONGEST_REPLAY_TICKS}")]
    TooLong(u32),
    #[error("it was played under other rules, so it cannot be verified")]
    OtherRules(Box<Summary>),
    #[error("the content that it carries is faulty:\n{0}")]
    Content(#[from] Faults),
}

impl Verdict {
    pub fn of(battle: &Battle) -> Self {
        Self { outcome: battle.outcome, ticks: battle.tick, hash: battle.hash() }
    }
}

impl Summary {
    pub fn decode(file: &[u8]) -> Result<Self, BadReplay> {
        Self::read(&unpack(file)?)
    }

    fn read(json: &[u8]) -> Result<Self, BadReplay> {
        #[derive(Deserialize)]
        struct Head<T> {
            summary: T,
        }
        #[derive(Deserialize)]
        struct Format {
            format: u32,
        }
        match serde_json::from_slice::<Head<Format>>(json)?.summary.format {
            format if format > FORMAT => Err(BadReplay::Newer(format)),
            _ => Ok(serde_json::from_slice::<Head<Self>>(json)?.summary),
        }
    }
}

impl Replay {
    /// The fight so far. Nothing if its log cannot reproduce it.
    pub fn of(fight: &Fight, content: &Content) -> Option<Self> {
        let battle = &fight.battle;
        let (plan, kills, result) = (battle.plan, battle.tally.kills, Verdict::of(battle));
        let summary = Summary { format: FORMAT, rules_version: Battle::RULES_VERSION, plan, kills, result };
        Some(Self { summary, setup: fight.setup.clone(), log: fight.log.clone()?, content: content.sources.clone() })
    }

    /// Whether its score can be set against those made under `content`. It may verify and still fail this.
    pub fn is_comparable(&self, content: &Content) -> bool {
        self.content == content.sources && self.setup.is_fair(content)
    }

    pub fn encode(&self) -> Vec<u8> {
        pack(&serde_json::to_vec(self).expect("a replay is plain data"))
    }

    pub fn decode(file: &[u8]) -> Result<Self, BadReplay> {
        let json = unpack(file)?;
        match Summary::read(&json)? {
            summary if summary.rules_version != Battle::RULES_VERSION => Err(BadReplay::OtherRules(summary.into())),
            summary if summary.result.ticks > LONGEST_REPLAY_TICKS => Err(BadReplay::TooLong(summary.result.ticks)),
            _ => Ok(serde_json::from_slice(&json)?),
        }
    }
}

/// A replay being played, under the content that it carries.
pub struct Playback {
    pub replay: Replay,
    pub content: Arc<Content>,
    pub battle: Battle,
    next_entry: usize,
    pub finished: bool,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, BadReplay> {
        let content = Arc::new(Content::load(replay.content.clone())?);
        Ok(Self { battle: Battle::new(&replay.setup, &content), replay, content, next_entry: 0, finished: false })
    }

    pub fn step(&mut self) {
        while let Some(Entry(_, command)) =
            self.replay.log.get(self.next_entry).filter(|entry| entry.0 <= self.battle.tick)
        {
            // A refusal means that the replay has diverged, which the final hash shows.
            self.battle.apply(*command, &self.content).ok();
            self.next_entry += 1;
        }
        let before = self.battle.tick;
        if before < self.replay.summary.result.ticks {
            self.battle.step(&self.content);
        }
        self.finished = self.battle.tick == before;
    }

    /// Plays to the end, and says what came of it.
    pub fn run(&mut self) -> Verdict {
        while !self.finished {
            self.step();
            self.battle.events.clear();
        }
        Verdict::of(&self.battle)
    }

    /// Whether the end reached is the one recorded, score included.
    pub fn agrees(&self) -> bool {
        let summary = &self.replay.summary;
        Verdict::of(&self.battle) == summary.result
            && self.battle.tally.kills == summary.kills
            && self.battle.plan == summary.plan
    }
}
