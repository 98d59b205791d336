//! The mage at work: where he stands, his bolts and his three spells.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::occasions::Occasion;
use super::strike::Mark;
use super::targeting::Target;
use super::{Battle, Event, Loadout, Mage, Origin, Rank, Spawn, Strike, Unit};
use crate::rules::content::{
    Content, Elements, Field, Id, Source, Spell, Spells, Stance, Stat, TeamId, When,
};
use crate::rules::refusal::Refusal;
use crate::rules::time::{TICK, count_down, ticks};

/// He keeps this far from the field's sides.
const MARGIN: f64 = 0.6;
/// Left to himself he lets a newcomer come this far into view first.
const IN_VIEW: f64 = 2.0;

/// A mage on the field.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Caster {
    pub mage: Mage,
    pub at: DVec2,
    pub facing: DVec2,
    /// Ticks until each spell is ready.
    pub cooldowns: Spells<u32>,
    bolt_timer: u32,
    /// The lane that a finger last asked for, and the ticks for which he still keeps to it.
    called_to: f64,
    lingering: u32,
    grimoire_bonus: f64,
}

impl Caster {
    pub(super) fn new(team: TeamId, loadout: &Loadout, field: &Field, content: &Content) -> Self {
        let lane = field.width() / 2.0;
        Self {
            mage: loadout.mage,
            at: field.point(team, field.homes[team].mage, lane),
            facing: field.forward(team),
            cooldowns: Spells::default(),
            bolt_timer: 0,
            called_to: lane,
            lingering: 0,
            grimoire_bonus: 1.0 + content.mage.bonus_per_mix * f64::from(loadout.mixes_found),
        }
    }

    fn cool_down(&mut self) {
        for spell in Spell::iter() {
            count_down(&mut self.cooldowns[spell]);
        }
    }
}

impl Battle {
    pub(super) fn step_mage(&mut self, team: TeamId, content: &Content) {
        let Some(caster) = &mut self.teams[team].caster else { return };
        match self.ruleset.teams[team].mage {
            Some(Stance::Patrols) => {
                caster.cool_down();
                self.patrol(team, content);
            }
            Some(Stance::Steered) => {
                caster.cool_down();
                self.step_hero(team, content);
            }
            Some(Stance::Stands) | None => {}
        }
    }

    fn patrol(&mut self, team: TeamId, content: &Content) {
        let Some(mut caster) = self.teams[team].caster else { return };
        let (field, guns) = (&self.field, self.teams[team].guns.as_ref());
        let threat = self.plainest_threat(team);
        if let Some(finger) = guns.and_then(|guns| guns.finger) {
            (caster.called_to, caster.lingering) =
                (field.lane(finger), ticks(content.mage.lingers) + 1);
        }
        let is_called = count_down(&mut caster.lingering);
        if let Some(lane) =
            if is_called { Some(caster.called_to) } else { threat.map(|it| field.lane(it.at)) }
        {
            let stride = content.mage.walk_speed * TICK;
            let way = lane.clamp(MARGIN, field.width() - MARGIN) - field.lane(caster.at);
            caster.at += field.sideways() * way.clamp(-stride, stride);
        }

        count_down(&mut caster.bolt_timer);
        let chosen = guns.and_then(|guns| self.unit(guns.chosen?.unit));
        let reach = content.mage.bolt_reach.unwrap_or(field.length() - IN_VIEW);
        let mark = chosen.or(threat.filter(|it| field.depth(team, it.at) < reach));
        if let Some(&Unit { id, at, .. }) = mark.filter(|_| caster.bolt_timer == 0)
            && self.use_stat(Stat::Bolts, 1.0, team, Occasion::default(), content) > 0.0
        {
            caster.bolt_timer = caster.mage.bolt_frames(&content.mage);
            let origin = self.magic(team, &caster, Elements::default(), content);
            self.launch(
                Strike::new(&content.mage.bolt, origin, caster.at, at).aimed_at(Target::Unit(id)),
            );
        }
        self.teams[team].caster = Some(caster);
    }

    /// What the content's damage of the player's spells is multiplied by now.
    pub fn spell_power(&self, content: &Content) -> Option<f64> {
        Some(self.magic(TeamId::Player, &self.player().caster?, Elements::default(), content).power)
    }

    /// The origin of his magic as it is now.
    pub(super) fn magic(
        &self,
        team: TeamId,
        caster: &Caster,
        elements: Elements,
        content: &Content,
    ) -> Origin {
        let power = caster.mage.base_damage(&content.mage)
            * self.magic_power(content)
            * caster.grimoire_bonus;
        Origin { elements, ..Origin::new(team, Source::Mage, power) }
    }

    pub(super) fn cast(
        &mut self,
        team: TeamId,
        spell: Spell,
        content: &Content,
    ) -> Result<(), Refusal> {
        Refusal::Locked.unless(self.has(spell.feature(), content))?;
        let mut caster = self.teams[team].caster.ok_or(Refusal::NotNow)?;
        Refusal::NotReady.unless(caster.cooldowns[spell] == 0)?;
        let occasion = Occasion { spell: Some(spell), ..Occasion::default() };
        let pace = self.use_stat(Stat::Recharge, 1.0, team, occasion, content);
        caster.cooldowns[spell] = ticks(content.mage.cooldowns[spell].0 / pace);
        self.teams[team].caster = Some(caster);
        self.turn_hero(team);
        self.conjure(team, spell, content);
        Ok(())
    }

    pub(super) fn recharge(&mut self, team: TeamId, seconds: f64) {
        let Some(caster) = &mut self.teams[team].caster else { return };
        for spell in Spell::iter() {
            caster.cooldowns[spell] = caster.cooldowns[spell].saturating_sub(ticks(seconds));
        }
    }

    /// Casts with no thought of locks or cooldowns, as the practice range does.
    pub fn conjure(&mut self, team: TeamId, spell: Spell, content: &Content) {
        let Some(caster @ Caster { at, facing, .. }) = self.teams[team].caster else { return };
        let (def, elements) = (&content.mage, caster.mage.spells[spell]);
        let (mut origin, count) =
            (self.magic(team, &caster, elements, content), elements.count() as f64);
        self.tell(team, Event::Cast { spell, elements });
        let mut ray = None;
        match spell {
            Spell::Ray => {
                origin.mark = Mark::Ray;
                // Before a fort it starts at the wall, to catch those who have slipped past him.
                let from =
                    if self.teams[team].fort.is_some() { self.field.on_wall(team, at) } else { at };
                let strike = Strike::new(&def.ray.attack, origin, from, from + facing);
                let widened = def.ray.width_per_element * count;
                self.launch(ray.insert(Strike { widened, ..strike }).clone());
            }
            Spell::Barrier => {
                if let Some(barrier) =
                    self.summon(def.barrier.unit, at + facing * def.barrier.ahead, origin, content)
                {
                    barrier.set_health(barrier.hp + def.barrier.hp_per_element * count);
                    barrier.span = facing.perp() * barrier.span.length();
                }
            }
            Spell::Turret => {
                origin.might = 1.0 + def.turret.damage_per_element * count;
                let roomier =
                    if facing.perp().dot(self.field.size / 2.0 - at) >= 0.0 { 1.0 } else { -1.0 };
                self.summon(
                    def.turret.unit,
                    at + facing.perp() * roomier * def.turret.beside,
                    origin,
                    content,
                );
            }
        }
        let occasion = Occasion { spell: Some(spell), strike: ray.as_ref(), ..Occasion::default() };
        self.happen(When::Cast, team, occasion, content);
    }

    /// A mage has only one of each: a new one replaces the old.
    fn summon(
        &mut self,
        kind: Id,
        at: DVec2,
        origin: Origin,
        content: &Content,
    ) -> Option<&mut Unit> {
        let is_old = |unit: &mut Unit| unit.kind == kind && unit.origin.dealer() == origin.dealer();
        for mut old in self.units.extract_if(.., is_old) {
            self.scratch.recycle(&mut old);
        }
        self.work.spend(self.field.obstacle_tests());
        let at = self.field.standing_room(at, content.units.get(kind)?.radius);
        self.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content)
    }
}
