//! A battle with its recording.

use serde::{Deserialize, Serialize};

use super::Results;
use super::notes::Notes;
use crate::rules::armoury::Armoury;
use crate::rules::battle::{Battle, Command, Outcome, Setup, Unfit};
use crate::rules::content::{Content, TeamId};
use crate::rules::refusal::Refusal;
use crate::rules::time::UnixTime;

/// Hours of frantic play. Past it the battle goes on, unrecorded, so that its replay stays small.
pub const MOST_ENTRIES: usize = 200_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fight {
    pub setup: Setup,
    pub battle: Battle,
    /// Every command taken. Nothing once the log could no longer reproduce the battle.
    pub log: Option<Vec<Entry>>,
    /// Stands for the log in a save that keeps it in a file of its own.
    #[serde(default)]
    pub log_checksum: Option<u64>,
    content_fingerprint: u64,
    #[serde(rename = "report")]
    pub results: Option<Results>,
    #[serde(default)]
    pub notes: Notes,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<UnixTime>,
    /// The replay whose seed it is played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Score>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub won: bool,
    pub kills: u32,
    pub ticks: u32,
}

impl Score {
    pub fn of(battle: &Battle) -> Self {
        let won = battle.outcome == Some(Outcome::Won);
        Self { won, kills: battle.player().tally.kills, ticks: battle.tick }
    }

    /// Of two wins the quicker is better, and of two losses the one with more kills.
    pub fn beats(self, other: Self) -> bool {
        match (self.won, other.won) {
            (true, true) => self.ticks < other.ticks,
            (false, false) => self.kills > other.kills,
            (won, _) => won,
        }
    }
}

/// The number of ticks that had run when a command was taken, the command, and who gave it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Entry(
    pub u32,
    pub Command,
    #[serde(default, skip_serializing_if = "is_player")] pub TeamId,
);

fn is_player(team: &TeamId) -> bool {
    *team == TeamId::Player
}

impl Fight {
    pub fn new(setup: Setup, content: &Content) -> Self {
        Self {
            battle: Battle::new(&setup, content),
            setup,
            log: Some(Vec::new()),
            log_checksum: None,
            content_fingerprint: content.sources.fingerprint(),
            results: None,
            notes: Notes::default(),
            ended_at: None,
            rival: None,
        }
    }

    pub fn apply(
        &mut self,
        team: TeamId,
        command: Command,
        content: &Content,
    ) -> Result<(), Refusal> {
        self.battle.apply(team, command, content)?;
        self.log.take_if(|log| log.len() >= MOST_ENTRIES);
        if let Some(log) = &mut self.log {
            log.push(Entry(self.battle.tick, command, team));
        }
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.battle.outcome.is_none()
    }

    /// The player's, while the battle runs.
    pub fn live_armoury(&self) -> Option<&Armoury> {
        self.battle.player().guns.as_ref().filter(|_| self.is_running()).map(|guns| &guns.armoury)
    }

    /// Makes a loaded fight ready to go on under this content.
    pub fn fit_to(&mut self, content: &Content) -> Result<(), Unfit> {
        if self.content_fingerprint != content.sources.fingerprint() {
            (self.log, self.log_checksum) = (None, None);
        }
        if let Some(results) = &mut self.results {
            results.prizes.retain(|prize| prize.exists_in(content));
        }
        self.battle.fit_to(content)
    }
}
