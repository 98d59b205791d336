//! How a bot chooses relics, and what they add to its play.

use super::{Bot, Skill};
use crate::rules::armoury::{Armoury, ArmouryCommand, SMALL_BELOW_BEST};
use crate::rules::battle::Battle;
use crate::rules::content::{Content, Id, TeamId, Want, When};
use crate::rules::game::{Bearer, Game, GameCommand, Holding};

/// The cards that a relic for cards is worth its usual with.
const USUAL_CARDS: f64 = 2.5;
/// Of a relic's worth, while the element that it wants is still to be picked.
const HOPED_FOR: f64 = 0.4;
const FOR_A_PARTNER: f64 = 0.03;
const FOR_AN_EVOLUTION: f64 = 0.2;
/// The share of the fort's health that it never spends on mana.
const KEPT_STANDING: f64 = 0.3;
/// In u from the edge: three foes this near are pressing.
const PRESSED_AT: f64 = 5.5;

impl Bot {
    /// `planner` takes the one that does the most for what it holds, and the others the first.
    pub(super) fn take_relics(&self, game: &mut Game, bearer: Bearer, content: &Content) {
        loop {
            let holding = game.holding(bearer, content);
            let mut offer = holding.relics.offer(content).into_iter();
            let gain = |relic: &Id| gain_from(*relic, &holding, content);
            let choice = match self.skill {
                Skill::Planner => offer.max_by(|a, b| gain(a).total_cmp(&gain(b))),
                Skill::Idle => None,
                _ => offer.next(),
            };
            let command = choice.map(|relic| GameCommand::TakeRelic(bearer, relic));
            if command.is_none_or(|command| game.apply(command, content).is_err()) {
                return;
            }
        }
    }

    pub(super) fn would_pay_for(&self, place: usize, battle: &Battle, content: &Content) -> bool {
        battle.blood_for(TeamId::Player, place, content).is_some_and(|blood| {
            let can_spare = || {
                battle.player().fort.is_some_and(|it| it.hp - blood >= KEPT_STANDING * it.max_hp)
            };
            blood == 0.0 || (self.skill.is_quick() && is_pressed(battle) && can_spare())
        })
    }

    /// Sells its least gun for the sake of a relic that answers a sale.
    pub(super) fn throw_a_gun(&self, battle: &Battle, armoury: &Armoury) -> Option<ArmouryCommand> {
        let is_due =
            self.skill.is_quick() && battle.has_relic_ready_for(When::Sale) && is_pressed(battle);
        let (_, best) = armoury.grid.best().filter(|_| is_due && !armoury.is_fixed)?;
        let spare = armoury.grid.guns().filter(|(slot, gun)| {
            gun.level + SMALL_BELOW_BEST <= best.level && !armoury.grid.lends_to_best(*slot)
        });
        spare.min_by_key(|(_, gun)| gun.level).map(|(slot, _)| ArmouryCommand::Sell(slot))
    }
}

pub(super) fn is_pressed(battle: &Battle) -> bool {
    battle.enemies().filter(|enemy| enemy.at.x < PRESSED_AT).count() >= 3
}

/// The share that it expects a relic to add.
pub(super) fn gain_from(relic: Id, holding: &Holding, content: &Content) -> f64 {
    let Some(def) = content.relics.relics.get(relic) else { return 0.0 };
    let fit = |want: &Want| match (want, holding.meeting(*want, content).len()) {
        (Want::Cards(_), count) => (count as f64 / USUAL_CARDS).min(1.2),
        (Want::Card(_), 0) => 0.0,
        (_, 0) => HOPED_FOR,
        _ => 1.0,
    };
    (def.worth - 1.0) * def.wants.iter().map(fit).product::<f64>()
        + FOR_A_PARTNER * holding.partners_of(relic, content).count() as f64
        + FOR_AN_EVOLUTION * f64::from(holding.would_evolve(relic, content))
}
