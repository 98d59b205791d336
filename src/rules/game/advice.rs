//! The one piece of advice after a defeat, from what happened and what the player owns.

use super::{Fight, Game};
use crate::rules::armoury::{Armoury, ArmouryCommand};
use crate::rules::battle::Outcome;
use crate::rules::content::{Content, Feature, Id, Move, Upgrade};
use crate::rules::progress::DeckKind;
use crate::rules::time::seconds;

/// A player who casts or plays less often than this, in seconds, is leaving them idle.
const SELDOM: f64 = 20.0;
/// Fewer new guns than this, or a smaller gain by upgrades, are not worth a word.
const FEWEST_GUNS: usize = 3;
const LEAST_GAIN: f64 = 1.1;
const MOST_UPGRADES_TRIED: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Advice {
    TakeRelic,
    BuyGuns,
    BuyUpgrades,
    PlayCards,
    CastSpells,
    /// In a duel, it beats that card of the rival's, which nothing in the deck does.
    Counter {
        card: Id,
        against: Id,
    },
    Dash,
    /// The stage's boss, or what came of it, did the most harm.
    MindBoss(Id),
    /// With nothing to change, read how to meet it.
    Study(Id),
}

impl Game {
    /// For the battle on screen, if it has been lost.
    pub fn advice(&self, content: &Content) -> Option<Advice> {
        let fight = self.fight.as_ref().filter(|it| it.battle.outcome == Some(Outcome::Lost))?;
        if let Some(opponent) = fight.battle.plan.opponent() {
            return self.counter_to(opponent.rival()?, content);
        }
        let culprits = fight.notes.culprits();
        let mut culprits = culprits.iter().map(|it| it.0).filter(|it| content.units.contains(*it));
        let worst = culprits.next()?;
        let (player, time) = (fight.battle.player(), seconds(fight.battle.tick));
        let is_idle = |made: Move, feature: Feature| {
            fight.battle.has(feature, content) && f64::from(fight.notes.made(made)) < time / SELDOM
        };
        let habits = [
            (
                player.hero.is_some()
                    && content.arena.dash.is_some()
                    && is_idle(Move::Dash, Feature::Arena),
                Advice::Dash,
            ),
            (player.hand.is_some() && is_idle(Move::Card, Feature::Cards), Advice::PlayCards),
            (player.caster.is_some() && is_idle(Move::Cast, Feature::Ray), Advice::CastSpells),
        ];
        let habit = habits.into_iter().find_map(|(holds, advice)| holds.then_some(advice));
        let [before, after] = self.changes_to_make(fight, worst, content);
        Some(before.or(habit).or(after).unwrap_or(Advice::Study(worst)))
    }

    fn counter_to(&self, rival: Id, content: &Content) -> Option<Advice> {
        let (deck, owned) =
            (self.profile.deck(DeckKind::Duel, content), self.profile.owned_cards(content));
        let theirs = content.rivals().find(|it| it.id == rival)?.def.deck;
        let is_met = |card: &Id| content.cards.beaters_of(*card).any(|it| deck.contains(&it));
        theirs.into_iter().filter(|card| !is_met(card)).find_map(|against| {
            let card = content.cards.beaters_of(against).find(|it| owned.contains(it))?;
            Some(Advice::Counter { card, against })
        })
    }

    /// What is worth more than a change of habit, and what is worth less. Only the campaign has any.
    fn changes_to_make(
        &self,
        fight: &Fight,
        against: Id,
        content: &Content,
    ) -> [Option<Advice>; 2] {
        let Some(stage) = fight.battle.plan.stage() else { return [None; 2] };
        let (profile, armoury) = (&self.profile, &self.profile.armoury);
        let is_owed =
            !fight.battle.terms.hard && profile.relics_for(stage, content).owed(content) > 0;
        let can_upgrade = profile.has(Feature::Upgrades, content)
            && gain_by_upgrades(armoury, content) >= LEAST_GAIN;
        let is_by_boss = content.is_boss(against);
        let lesser = [
            is_owed.then_some(Advice::TakeRelic),
            fight.battle.ruleset.stage.def.boss.filter(|_| is_by_boss).map(Advice::MindBoss),
            can_upgrade.then_some(Advice::BuyUpgrades),
        ];
        [
            can_buy_guns(armoury, content).then_some(Advice::BuyGuns),
            lesser.into_iter().flatten().next(),
        ]
    }
}

fn can_buy_guns(armoury: &Armoury, content: &Content) -> bool {
    let mut armoury = armoury.clone();
    (0..FEWEST_GUNS).all(|_| armoury.apply(ArmouryCommand::Buy, content).is_ok())
}

/// What the coins in hand could multiply the guns' damage by.
fn gain_by_upgrades(armoury: &Armoury, content: &Content) -> f64 {
    let mut richer = armoury.clone();
    for upgrade in [Upgrade::Power, Upgrade::Speed].repeat(MOST_UPGRADES_TRIED) {
        richer.apply(ArmouryCommand::Upgrade(upgrade), content).ok();
    }
    richer.sustained_damage(content) / armoury.sustained_damage(content)
}
