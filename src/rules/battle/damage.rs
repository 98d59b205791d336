//! The one path that damage takes, and what follows a death.

use super::limits::cost;
use super::modifiers::Subject;
use super::strike::Dealer;
use super::{Battle, Event, Origin, Rank, Strike, Unit, UnitId};
use crate::rules::content::{Content, Source, Stat, StatusKind, Trigger, UnitDef, When};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Harm {
    Hit,
    /// A status's, which armour does not stop.
    OverTime,
}

/// A hit that deals less than this share of its damage is shown as blunted.
const BLUNTED_BELOW: f64 = 0.55;

impl Battle {
    /// What armour and modifiers leave of `raw`.
    pub(super) fn damage_through(
        &mut self,
        subject: Subject,
        raw: f64,
        harm: Harm,
        content: &Content,
    ) -> f64 {
        let unit = &self.units[subject.index];
        let (toughness, mut through) = (unit.origin.toughness, raw);
        if harm == Harm::Hit && !unit.condition.strips_armour {
            let armour = self.stat(Stat::Armour, subject.def.armour, subject, content) * toughness;
            if armour > 0.0 {
                through = (raw - armour).max(raw * content.campaign.toughness.least_through_armour);
                through +=
                    (raw - through) * self.stat(Stat::Pierce, 0.0, subject, content).min(1.0);
            }
        }
        self.stat(Stat::DamageTaken, through, subject, content)
    }

    /// Says whether a bubble took the hit.
    fn pop_bubble(&mut self, subject: Subject, content: &Content) -> bool {
        if self.units[subject.index].bubble == 0 {
            return false;
        }
        let pops = self.stat(Stat::Pops, 1.0, subject, content) as u32;
        let unit = &mut self.units[subject.index];
        unit.bubble = unit.bubble.saturating_sub(pops);
        self.events.push(Event::Absorbed { unit: unit.id, popped: unit.bubble == 0 });
        true
    }

    pub(super) fn wound(
        &mut self,
        subject: Subject,
        raw: f64,
        dealer: Dealer,
        harm: Harm,
        content: &Content,
    ) {
        let (subject, unit) = (subject.hit_by(dealer.source), &self.units[subject.index]);
        if !unit.is_alive() {
            return;
        }
        // The Super hurts every enemy.
        let can_be_absorbed = harm == Harm::Hit && dealer.source != Source::Super;
        if !unit.can_be_touched() || (can_be_absorbed && self.pop_bubble(subject, content)) {
            return;
        }
        let over_time = harm == Harm::OverTime;
        let amount = self.damage_through(subject, raw, harm, content);
        let blunted = amount < raw * BLUNTED_BELOW;
        let unit = &mut self.units[subject.index];
        let amount = amount * unit.condition.damage_taken;
        let taken = amount.min(unit.hp - end_of_phase(unit, subject.def));

        // What a curse adds is credited to whoever laid it.
        let mut added = 0.0;
        if let Some(curse) =
            unit.statuses.iter().find(|active| active.status.kind == StatusKind::Cursed)
        {
            added = taken - taken / unit.condition.damage_taken.max(1.0);
            self.teams[curse.origin.team].tally.damage[curse.origin.source] += added;
        }
        self.teams[dealer.team].tally.damage[dealer.source] += taken - added;

        unit.hp -= taken;
        if subject.def.modifiers.iter().any(|it| it.to.used_to_it.is_some()) {
            unit.hurt_by[dealer.source] += taken;
        }
        if let Some(hero) =
            self.teams[unit.team()].hero.as_mut().filter(|hero| hero.unit == Some(unit.id))
        {
            hero.lives_lost = hero.lives_lost.saturating_add(taken.round() as u32);
        }
        unit.charges_super = dealer.source != Source::Super;
        unit.last_hurt_by = Some(dealer.source);
        let answered = content.answer(subject.knacks, unit.traits).map(|(knack, _)| knack);
        self.events.push(Event::Hurt { unit: unit.id, amount, over_time, blunted, answered });
        if subject.def.boss && unit.charges_super && self.rules_version > 1 {
            let (team, share) = (unit.team().foe(), taken / unit.max_hp);
            self.charge_super_by_boss(team, share, content);
        }
    }

    pub fn is_escorted(&self, unit: &Unit, content: &Content) -> bool {
        self.offspring(unit.id).any(|child| is_escort(child, content))
    }

    pub(super) fn bury_the_dead(&mut self, content: &Content) {
        // Escorts are younger than their parent, so one pass also finds those that it takes along.
        for index in 0..self.units.len() {
            if !self.units[index].is_alive() {
                self.die(index, content);
            }
        }
        for mut unit in self.units.extract_if(.., |unit| !unit.is_alive()) {
            self.scratch.recycle(&mut unit);
        }
    }

    fn die(&mut self, index: usize, content: &Content) {
        let Unit { id, kind, rank, origin, at, charges_super, last_hurt_by, .. } =
            self.units[index];
        self.work.spend(4 * cost::UNIT);
        // Nothing for a kind that has been retired.
        let def = content.units.get(kind);
        if let Some(def) = def {
            self.launch_last_attacks(index, def, content);
        }
        if def.is_some_and(|def| def.escorts_absorb > 0.0) {
            self.kill_escorts(id, content);
        }
        let mut coins = 0.0;
        if !matches!(rank, Rank::Offspring { .. }) {
            let killer = origin.team.foe();
            let tally = &mut self.teams[killer].tally;
            tally.kills = tally.kills.saturating_add(1);
            if origin.source == Source::Plague {
                coins = self.pay_for_kill(def, at, content);
            }
            if charges_super {
                self.charge_super(killer, 1, content);
            }
        }
        let boss = def.is_some_and(|def| def.boss);
        // Its parts earn none, so a boss that splits earns one.
        if boss && self.plan.is_endless() && self.relics.offers.is_some() && rank == Rank::Ordinary
        {
            self.relics.earn();
            self.events.push(Event::RelicEarned);
        }
        self.events.push(Event::Died {
            unit: id,
            kind,
            team: origin.team,
            rank,
            boss,
            at,
            coins,
            slain: last_hurt_by.is_some(),
        });
    }

    fn launch_last_attacks(&mut self, index: usize, def: &UnitDef, content: &Content) {
        let unit = &self.units[index];
        let (origin, at, subject) =
            (unit.origin, unit.at, Subject { by: unit.last_hurt_by, ..Subject::new(index, def) });
        // What an escort leaves belongs to its parent.
        let heir = unit.parent().filter(|_| def.is_escort()).or(origin.unit);
        for ability in
            def.abilities.iter().filter(|ability| matches!(ability.trigger, Trigger::Death))
        {
            if ability.only.is_none_or(|only| self.matches(&only, subject, content)) {
                self.launch(Strike::on_the_spot(
                    &ability.attack,
                    Origin { unit: heir, ..origin },
                    at,
                ));
            }
        }
        for number in 0..self.units[index].statuses.len() {
            let active = &self.units[index].statuses[number];
            if let Some(attack) = &active.status.on_death {
                self.launch(Strike::on_the_spot(attack, active.origin, at));
            }
        }
        self.trigger(When::Death, subject, origin, content);
    }

    fn kill_escorts(&mut self, parent: UnitId, content: &Content) {
        self.work.spend(self.units.len());
        for escort in self
            .units
            .iter_mut()
            .filter(|unit| unit.parent() == Some(parent) && is_escort(unit, content))
        {
            escort.hp = 0.0;
        }
    }
}

fn is_escort(unit: &Unit, content: &Content) -> bool {
    unit.def(content).is_some_and(UnitDef::is_escort)
}

/// The health below which no blow can take a unit until its next phase has begun.
fn end_of_phase(unit: &Unit, def: &UnitDef) -> f64 {
    const JUST_BELOW: f64 = 0.999;
    if def.entrance == 0.0 {
        return 0.0;
    }
    let to_come = def.abilities.iter().zip(unit.cooldowns).filter(|(_, spent)| *spent == 0.0);
    let shares = to_come.filter_map(|(ability, _)| match ability.trigger {
        Trigger::HealthBelow(share) => Some(share),
        _ => None,
    });
    (shares.fold(0.0, f64::max) * JUST_BELOW * unit.max_hp).min(unit.hp)
}
