//! Which trophies a finished battle earns.

use strum::IntoEnumIterator;

use super::{Fight, Game};
use crate::rules::battle::{Opponent, Outcome, Plan};
use crate::rules::content::{Content, Contest, Id, Measure, Source, Spell, TeamId};
use crate::rules::time::seconds;

impl Game {
    /// Gives back those that are new. The battle must have been settled.
    pub(super) fn award_trophies(&mut self, fight: &Fight, content: &Content) -> Vec<Id> {
        let earned = content.trophies.iter().filter(|(_, def)| {
            self.counts_as(def.won_in, fight)
                && def.needs.iter().all(|need| need.is_met(|it| measure(it, fight, content)))
        });
        let mut earned = Vec::from_iter(earned.map(|(id, _)| id));
        earned.retain(|id| self.profile.trophies.insert(*id));
        earned
    }

    fn counts_as(&self, contest: Contest, fight: &Fight) -> bool {
        let battle = &fight.battle;
        let is_won = battle.outcome == Some(Outcome::Won);
        match (contest, battle.plan) {
            (Contest::Stage, Plan::Stage(stage)) => {
                is_won && (battle.terms.hard || stage >= battle.reached)
            }
            (Contest::Hard, Plan::Stage(_)) => is_won && battle.terms.hard,
            (Contest::Arena, Plan::Arena) | (Contest::Duel, Plan::Duel(Opponent::Rival(_))) => {
                is_won
            }
            (Contest::Outbreak, Plan::Outbreak(_)) => {
                self.profile.outbreak.as_ref().is_some_and(|run| run.outcome == Some(Outcome::Won))
            }
            (Contest::Endless, plan) => plan.is_endless(),
            _ => false,
        }
    }
}

fn measure(measure: Measure, fight: &Fight, content: &Content) -> f64 {
    let (battle, player) = (&fight.battle, fight.battle.player());
    let (grid, duel) = (player.guns.as_ref().map(|guns| &guns.armoury.grid), battle.duel(content));
    let count = match measure {
        Measure::Seconds => return seconds(battle.tick),
        // As the fort's bar rounds them.
        Measure::FortDamage => return player.fort.map_or(0.0, |fort| fort.damage_taken.floor()),
        Measure::FortLeft => return player.fort.map_or(0.0, |fort| fort.hp.ceil()),
        Measure::LivesLeft => {
            return battle.hero_unit(TeamId::Player).map_or(0.0, |it| it.hp.ceil());
        }
        Measure::Share(source) => {
            let total: f64 = Source::iter().map(|it| player.tally.damage[it]).sum();
            return if total > 0.0 { 100.0 * player.tally.damage[source] / total } else { 0.0 };
        }
        Measure::Stage => battle.plan.stage().unwrap_or(0) as usize,
        Measure::Boss => battle.ruleset.stage.def.boss.is_some().into(),
        Measure::Tier => battle.plan.site().map_or(battle.terms.tier, |site| site.tier).into(),
        Measure::League => {
            let rival = battle.plan.opponent().and_then(Opponent::rival);
            duel.zip(rival).and_then(|(duel, id)| duel.rival(id)).map_or(0, |it| it.league + 1)
        }
        Measure::Kills => player.tally.kills as usize,
        Measure::LivesLost => player.hero.map_or(0, |hero| hero.lives_lost as usize),
        Measure::TowersLost => duel.map_or(0, |duel| battle.towers_taken(TeamId::Enemy, duel)),
        Measure::Guns => grid.map_or(0, |grid| grid.guns().count()),
        Measure::GunTypes => grid.map_or(0, |grid| grid.types(content)),
        Measure::Relics => battle.relics.held.len(),
        Measure::Evolutions => battle.evolutions(content).count(),
        Measure::Mixes => player.caster.map_or(0, |caster| {
            Spell::iter().filter(|it| content.mix(caster.mage.spells[*it]).is_some()).count()
        }),
        Measure::Made(it) => fight.notes.made(it) as usize,
    };
    count as f64
}
