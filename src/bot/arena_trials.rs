//! Runs of the Arena, for measuring.

use super::Bot;
use super::proof::breaking_point;
use crate::rules::battle::{Outcome, Plan, Terms};
use crate::rules::content::{Content, Id};
use crate::rules::game::Jump;
use crate::rules::time::{seconds, ticks};

/// A run that is still not won after this long counts as lost.
const LONGEST_RUN_SECONDS: f64 = 3600.0;

#[derive(Debug, Clone)]
pub struct ArenaTrial<'a> {
    pub terms: Terms,
    /// It takes each run's seed.
    pub bot: Bot,
    pub relics: Option<&'a [Id]>,
    /// With this, a door's sword is of no use.
    pub sword: Option<Id>,
}

#[derive(Debug, Clone, Default)]
pub struct ArenaRun {
    pub won: bool,
    pub rooms: usize,
    pub seconds: f64,
    pub lives_lost: u32,
    pub most_alive: u32,
    /// Of each that was beaten.
    pub boss_seconds: Vec<f64>,
}

impl ArenaTrial<'_> {
    pub fn new(tier: u8, bot: Bot) -> Self {
        Self { terms: Terms { tier, ..Terms::default() }, bot, relics: None, sword: None }
    }

    pub fn play(&self, seed: u64, content: &Content) -> ArenaRun {
        let jump = Jump { terms: self.terms, relics: self.relics, ..Jump::new(Plan::Arena, seed) };
        let mut game = jump.begin(jump.at_home(content), content);
        let (mut bot, mut run, mut boss_ticks) = (self.bot.reseeded(seed), ArenaRun::default(), 0);
        while let Some(battle) = game.fight.as_mut().map(|fight| &mut fight.battle) {
            if let Some((hero, sword)) = battle.teams.player.hero.as_mut().zip(self.sword) {
                hero.sword = sword;
            }
            run.most_alive = run.most_alive.max(battle.enemies().count() as u32);
            match battle.boss(content) {
                Some(_) => boss_ticks += 1,
                None if boss_ticks > 0 => {
                    run.boss_seconds.push(seconds(std::mem::take(&mut boss_ticks)))
                }
                None => {}
            }
            if battle.outcome.is_some() || battle.tick >= ticks(LONGEST_RUN_SECONDS) {
                run.won = battle.outcome == Some(Outcome::Won);
                run.rooms = battle.arena().map_or(0, |arena| arena.rooms_cleared());
                run.seconds = seconds(battle.tick);
                run.lives_lost = battle.player().hero.map_or(0, |hero| hero.lives_lost);
                break;
            }
            bot.play(&mut game, content);
            game.step(content);
            game.events.clear();
        }
        run
    }

    /// The load past which this seed is lost.
    pub fn limit(&self, seed: u64, content: &Content) -> f64 {
        breaking_point(|load| {
            let mut trial = self.clone();
            trial.terms.load = load;
            trial.play(seed, content).won
        })
    }
}
