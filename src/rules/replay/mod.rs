//! Replays: a battle's setup, commands and content.

mod code;
mod fairness;
mod playback;

use serde::{Deserialize, Serialize};

pub use playback::Playback;

use super::battle::{Battle, Outcome, Plan, Setup};
use super::content::{Content, Faults, Sources};
use super::game::{Challenge, Entry, Fight, MOST_ENTRIES, Score};
use super::input_limits::{Unreadable, pack, unpack};
use super::time::{TICKS_PER_SECOND, UnixTime};

/// Format 2 added teams to commands and folders to the content, and reads format 1 as it is.
const FORMAT: u32 = 2;
pub const LONGEST_REPLAY_TICKS: u32 = 4 * 3600 * TICKS_PER_SECOND;

/// The part of a replay that every later version can read, whatever has become of the rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    format: u32,
    rules_version: u32,
    pub plan: Plan,
    pub kills: u32,
    pub result: Verdict,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// Of a battle that was played in the window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<UnixTime>,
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
    #[error("it has {0} commands, and the limit is {MOST_ENTRIES}")]
    TooManyCommands(usize),
    #[error("there is no replay's code in this text")]
    NoCode,
    #[error("there are two different replays in this text")]
    TwoCodes,
    #[error("it was played in another version of the game")]
    OtherContent,
    #[error("its content lacks the mode that it is played in")]
    NoMode,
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
    fn of(battle: &Battle) -> Self {
        Self {
            format: FORMAT,
            rules_version: battle.rules_version,
            plan: battle.plan,
            kills: battle.player().tally.kills,
            result: Verdict::of(battle),
        }
    }

    /// Only then does its hash stand for a state of today's shape.
    fn is_of_this_version(&self) -> bool {
        (self.format, self.rules_version) == (FORMAT, Battle::RULES_VERSION)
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
        Some(Self {
            summary: Summary::of(&fight.battle),
            setup: fight.setup.clone(),
            log: fight.log.clone()?,
            content: content.sources.clone(),
            played_at: fight.ended_at,
        })
    }

    pub fn challenge(&self) -> Challenge {
        let (Setup { plan, terms, seed, .. }, Summary { kills, result, .. }) =
            (&self.setup, &self.summary);
        let score =
            Score { won: result.outcome == Some(Outcome::Won), kills: *kills, ticks: result.ticks };
        Challenge { plan: *plan, terms: *terms, seed: *seed, score }
    }

    /// Whether this version, under `content`, could have begun it. Playing it shows the rest.
    pub fn has_fair_terms(&self, content: &Content) -> bool {
        self.summary.is_of_this_version()
            && self.content == content.sources
            && fairness::is_fair(&self.setup, content)
    }

    pub fn encode(&self) -> Vec<u8> {
        pack(&serde_json::to_vec(self).expect("a replay is plain data"))
    }

    pub fn decode(file: &[u8]) -> Result<Self, BadReplay> {
        let json = unpack(file)?;
        match Summary::read(&json)? {
            summary if !Battle::knows_version(summary.rules_version) => {
                Err(BadReplay::OtherRules(summary.into()))
            }
            summary if summary.result.ticks > LONGEST_REPLAY_TICKS => {
                Err(BadReplay::TooLong(summary.result.ticks))
            }
            _ => match serde_json::from_slice::<Self>(&json)? {
                replay if replay.log.len() > MOST_ENTRIES => {
                    Err(BadReplay::TooManyCommands(replay.log.len()))
                }
                replay => Ok(replay),
            },
        }
    }
}
