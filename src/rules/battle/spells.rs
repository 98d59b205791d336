//! The mage at work: where he stands, his bolts and his three spells.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::targeting::Target;
use super::{Battle, Event, FIELD, FORT_EDGE, MAGE_X, Origin, Plan, Rank, Source, Spawn, Strike, Unit};
use crate::rules::content::{Content, Elements, Id, Spell, Spells};
use crate::rules::refusal::Refusal;
use crate::rules::time::{TICK, count_down, ticks};

/// He keeps this far from the field's top and bottom.
const MARGIN: f64 = 0.6;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Caster {
    pub at: DVec2,
    pub facing: DVec2,
    /// Ticks until each spell is ready.
    pub cooldowns: Spells<u32>,
    bolt_timer: u32,
    /// The height that a finger last asked for, and the ticks for which he still keeps to it.
    called_to: f64,
    lingering: u32,
    grimoire_bonus: f64,
}

impl Caster {
    pub fn new(grimoire_bonus: f64) -> Self {
        let at = DVec2::new(MAGE_X, FIELD.y / 2.0);
        Self {
            at,
            facing: DVec2::X,
            cooldowns: Spells::default(),
            bolt_timer: 0,
            called_to: at.y,
            lingering: 0,
            grimoire_bonus,
        }
    }

    pub(super) fn cool_down(&mut self) {
        for spell in Spell::iter() {
            count_down(&mut self.cooldowns[spell]);
        }
    }
}

impl Battle {
    pub(super) fn step_siege_mage(&mut self, content: &Content) {
        self.caster.cool_down();
        let threat = self.leading_enemy().map(|unit| (unit.id, unit.at));
        let caster = &mut self.caster;
        if let Some(finger) = self.battery.finger {
            (caster.called_to, caster.lingering) = (finger.y, ticks(content.mage.lingers) + 1);
        }
        let height =
            if count_down(&mut caster.lingering) { Some(caster.called_to) } else { threat.map(|(_, at)| at.y) };
        let stride = content.mage.walk_speed * TICK;
        caster.at.y += height.map_or(0.0, |y| (y.clamp(MARGIN, FIELD.y - MARGIN) - caster.at.y).clamp(-stride, stride));

        count_down(&mut caster.bolt_timer);
        let chosen = self.battery.chosen.and_then(|choice| self.unit(choice.unit)).map(|unit| (unit.id, unit.at));
        // Left to himself he lets a newcomer step into view first.
        let mark = chosen.or(threat.filter(|(_, at)| at.x < FIELD.x - 2.0));
        if let Some((unit, at)) = mark.filter(|_| self.caster.bolt_timer == 0) {
            self.caster.bolt_timer = self.mage.bolt_frames(&content.mage);
            let strike = Strike::new(&content.mage.bolt, self.magic(Elements::default(), content), self.caster.at, at);
            self.launch(strike.aimed_at(Target::Unit(unit)));
        }
    }

    /// The origin of his magic as it is now.
    fn magic(&self, elements: Elements, content: &Content) -> Origin {
        let multiplier = match self.plan {
            Plan::Range | Plan::Stage(1) => 1.0,
            Plan::Arena => self.room(content).map_or(1.0, |room| room.magic),
            Plan::Stage(number) => {
                let progress = self.progress(content);
                content.mage_multiplier(
                    progress,
                    progress - f64::from(number - content.campaign.stage(number).place.min(number)),
                )
            }
            Plan::Endless | Plan::Daily(_) => content.mage_multiplier(self.progress(content), self.progress(content)),
        };
        Origin {
            elements,
            ..Origin::new(Source::Mage, self.mage.base_damage(&content.mage) * multiplier * self.caster.grimoire_bonus)
        }
    }

    pub(super) fn cast(&mut self, spell: Spell, content: &Content) -> Result<(), Refusal> {
        Refusal::Locked.unless(self.has(spell.feature(), content))?;
        Refusal::NotReady.unless(self.caster.cooldowns[spell] == 0)?;
        self.caster.cooldowns[spell] = ticks(content.mage.cooldowns[spell].0);
        self.conjure(spell, content);
        Ok(())
    }

    /// Casts with no thought of locks or cooldowns, as the practice range does.
    pub fn conjure(&mut self, spell: Spell, content: &Content) {
        let (def, elements) = (&content.mage, self.mage.spells[spell]);
        let (mut origin, count) = (self.magic(elements, content), elements.count() as f64);
        let Caster { at, facing, .. } = self.caster;
        self.events.push(Event::Cast { spell, elements });
        match spell {
            Spell::Ray => {
                // In a siege it starts at the wall, to catch those who have slipped past him.
                let from = if self.has_fort() { at.with_x(FORT_EDGE) } else { at };
                let strike = Strike::new(&def.ray.attack, origin, from, from + facing);
                self.launch(Strike { widened: def.ray.width_per_element * count, ..strike });
            }
            Spell::Barrier => {
                if let Some(barrier) = self.summon(def.barrier.unit, at + facing * def.barrier.ahead, origin, content) {
                    barrier.set_health(barrier.hp + def.barrier.hp_per_element * count);
                    barrier.span = facing.perp() * barrier.span.length();
                }
            }
            Spell::Turret => {
                origin.might = 1.0 + def.turret.damage_per_element * count;
                let roomier = if facing.perp().dot(self.ground_size() / 2.0 - at) >= 0.0 { 1.0 } else { -1.0 };
                self.summon(def.turret.unit, at + facing.perp() * roomier * def.turret.beside, origin, content);
            }
        }
    }

    /// Only one of each exists: a new one replaces the old.
    fn summon(&mut self, kind: Id, at: DVec2, origin: Origin, content: &Content) -> Option<&mut Unit> {
        let replaced = self.units.extract_if(.., |unit| unit.kind == kind && unit.origin.source == Source::Mage);
        replaced.for_each(|mut unit| self.scratch.recycle(&mut unit));
        let at = self.standing_room(at, content.units.get(kind)?.radius, content);
        self.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content)
    }
}
