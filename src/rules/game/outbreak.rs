//! How the game begins, follows and pays a run of the Outbreak.

use rand::RngExt;

use super::{Game, Results};
use crate::rules::battle::{Battle, Outcome, Plan};
use crate::rules::content::{Content, Feature, Id};
use crate::rules::progress::{Due, Outbreak, RunCode};
use crate::rules::refusal::Refusal;

/// A seed of six digits can be read out to a friend.
const SEEDS: std::ops::Range<u64> = 100_000..1_000_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum OutbreakCommand {
    /// With a seed of the game's choosing.
    Begin {
        tier: u8,
    },
    BeginShared(RunCode),
    TakeCard(Id),
    Discard(Id),
    /// Into the battle at this column of the next row.
    Go(usize),
    /// Back into the battle that was left.
    Continue,
    Abandon,
    /// Its summary has been seen.
    Close,
}

impl Game {
    fn drop_parked_outbreak(&mut self) {
        self.parked.retain(|fight| fight.setup.plan.site().is_none());
    }

    pub(super) fn command_outbreak(
        &mut self,
        command: OutbreakCommand,
        content: &Content,
    ) -> Result<(), Refusal> {
        Refusal::NotNow.unless(!self.is_fighting())?;
        let run = self.profile.outbreak.as_mut().ok_or(Refusal::NotNow);
        match command {
            OutbreakCommand::Begin { tier } => {
                self.may_begin_outbreak(tier, content)?;
                let seed = self.profile.luck.random_range(SEEDS);
                self.begin_outbreak(RunCode { tier, seed }, content);
            }
            OutbreakCommand::BeginShared(code) => {
                self.may_begin_outbreak(code.tier, content)?;
                self.begin_outbreak(code, content);
            }
            OutbreakCommand::TakeCard(card) => run?.take_card(card, content)?,
            OutbreakCommand::Discard(card) => run?.discard(card, content)?,
            OutbreakCommand::Go(column) => {
                run?.go(column, content)?;
                self.continue_outbreak(content)?;
            }
            OutbreakCommand::Continue => self.continue_outbreak(content)?,
            OutbreakCommand::Abandon => {
                run?.outcome.get_or_insert(Outcome::Lost);
                self.drop_parked_outbreak();
            }
            OutbreakCommand::Close => {
                Refusal::NotNow.unless(matches!(run?.due(content), Due::Over(_)))?;
                self.profile.outbreak = None;
            }
        }
        Ok(())
    }

    fn may_begin_outbreak(&self, tier: u8, content: &Content) -> Result<(), Refusal> {
        let profile = &self.profile;
        let is_free = profile.outbreak.as_ref().is_none_or(|run| run.outcome.is_some());
        Refusal::NotNow.unless(is_free && content.has_outbreak())?;
        Refusal::Locked.unless(
            profile.has(Feature::Outbreak, content) && tier <= profile.outbreak_tier(content),
        )
    }

    pub(super) fn begin_outbreak(&mut self, code: RunCode, content: &Content) {
        self.drop_parked_outbreak();
        self.profile.outbreak =
            content.outbreak.as_ref().map(|def| Outbreak::new(code, def, content));
    }

    /// A battle that a save has lost begins again.
    fn continue_outbreak(&mut self, content: &Content) -> Result<(), Refusal> {
        let run = self.profile.outbreak.as_ref().ok_or(Refusal::NotNow)?;
        let Due::Battle(site) = run.due(content) else { return Err(Refusal::NotNow) };
        let setup = run.setup(site, content).ok_or(Refusal::NotNow)?;
        if !self.go_on_with(Plan::Outbreak(site)) {
            self.drop_parked_outbreak();
            self.begin_with(setup, content);
        }
        Ok(())
    }

    pub(super) fn settle_outbreak(&mut self, battle: &Battle, content: &Content) -> Results {
        let (Some(run), Some(def)) = (&mut self.profile.outbreak, &content.outbreak) else {
            return Results::default();
        };
        run.settle(battle, content);
        let mut pay = Vec::new();
        if battle.outcome == Some(Outcome::Won) {
            pay.extend(&def.stage_won);
        }
        let (won, tier) = (&mut self.profile.records.outbreak_tiers, run.code.tier);
        let new_best = run.outcome == Some(Outcome::Won) && tier >= *won;
        if new_best {
            *won = tier.saturating_add(1);
            pay.extend(&def.first_win_of_tier);
        }
        Results { prizes: self.grant_all(&pay, content), new_best, ..Results::default() }
    }
}
