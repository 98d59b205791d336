//! A bot's way through the whole campaign, stage by stage.

use super::{Bot, Skill};
use crate::rules::battle::{Outcome, Plan};
use crate::rules::content::{BySource, Content, Deed};
use crate::rules::game::{Game, GameCommand};
use crate::rules::time::seconds;

/// Damage shares count from here, when every source is unlocked.
pub const FIRST_FULL_STAGE: u32 = 11;

#[derive(Debug, Clone, Default)]
pub struct StageRun {
    pub won: bool,
    pub losses: u32,
    /// Of all tries.
    pub seconds: f64,
    /// The rest describes the first try.
    pub first_try_seconds: f64,
    pub fusions: u32,
    pub boosted: bool,
    pub fort_damage: f64,
    pub levels_ahead: f64,
    pub shares: Shares,
}

/// Of the damage done by guns, mage and cards together.
#[derive(Debug, Clone, Copy, Default, serde::Serialize)]
pub struct Shares {
    pub guns: f64,
    pub mage: f64,
    pub cards: f64,
}

impl Shares {
    pub fn of(damage: BySource<f64>) -> Self {
        let total = (damage.guns + damage.mage + damage.cards).max(f64::MIN_POSITIVE);
        Self { guns: damage.guns / total, mage: damage.mage / total, cards: damage.cards / total }
    }

    /// Each stage counts alike, though later ones deal far larger numbers.
    pub fn mean<'a>(runs: impl Iterator<Item = &'a StageRun>) -> Self {
        let add = |sum: BySource<f64>, it: Self| BySource {
            guns: sum.guns + it.guns,
            mage: sum.mage + it.mage,
            cards: sum.cards + it.cards,
            ..sum
        };
        Self::of(runs.map(|run| run.shares).fold(BySource::default(), add))
    }
}

/// From a new save, with no time away. `played` is called after each stage.
pub fn play_campaign(
    skill: Skill,
    seed: u64,
    content: &Content,
    mut played: impl FnMut(),
) -> Vec<StageRun> {
    let (mut game, mut bot) = (Game::new(seed, content), Bot::new(skill, seed));
    let mut runs: Vec<StageRun> = Vec::new();
    while runs.last().is_none_or(|run| run.won)
        && runs.len() < content.campaign.last_stage() as usize
    {
        runs.push(play_stage(runs.len() as u32 + 1, &mut game, &mut bot, content));
        played();
    }
    runs
}

pub fn play_stage(stage: u32, game: &mut Game, bot: &mut Bot, content: &Content) -> StageRun {
    let most_losses = if bot.skill == Skill::Idle { 1 } else { 10 };
    let mut run = StageRun::default();
    while !run.won && run.losses < most_losses {
        bot.prepare(game, stage, content);
        // Refused on a new save, which is in stage 1 already.
        game.apply(GameCommand::Start(Plan::Stage(stage)), content).ok();
        let (fused, boosted) =
            (game.profile.done(Deed::Fuse), game.armoury().boosts.running().next().is_some());
        let levels_ahead = game.armoury().best_total - content.par_level(f64::from(stage - 1));
        bot.finish(game, content);
        let Some(battle) = game.battle() else { break };
        if run.losses == 0 {
            let (fusions, shares) =
                (game.profile.done(Deed::Fuse) - fused, Shares::of(battle.player().tally.damage));
            let (first_try_seconds, fort_damage) =
                (seconds(battle.tick), battle.player().fort.map_or(0.0, |fort| fort.damage_taken));
            run = StageRun {
                first_try_seconds,
                fusions,
                boosted,
                fort_damage,
                levels_ahead,
                shares,
                ..run
            };
        }
        run.seconds += seconds(battle.tick);
        run.won = battle.outcome == Some(Outcome::Won);
        run.losses += u32::from(!run.won);
        bot.tend_home(game, content);
    }
    run
}
