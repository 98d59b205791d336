//! A unit on the field, of either team, and how one is made.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::limits::cost;
use super::modifiers::Subject;
use super::shove::Shove;
use super::status::{Active, Condition};
use super::targeting::Target;
use super::{Battle, Event, Limit, Origin, Windup};
use crate::rules::content::bounds::is_default;
use crate::rules::content::{
    BySource, Content, Id, LARGEST_AMOUNT, MOST_ABILITIES, Source, Stat, TeamId, TraitSet, Trigger,
    UnitDef, When,
};
use crate::rules::time::ticks;

const USUAL_STATUSES: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    Ordinary,
    Elite,
    /// Gives no progress, coins, XP or Super.
    Offspring {
        of: UnitId,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub kind: Id,
    /// Where its kind is in the content. It is only a guess, and wrong after a load.
    #[serde(skip)]
    row: usize,
    pub rank: Rank,
    pub origin: Origin,
    pub at: DVec2,
    pub radius: f64,
    /// From the centre of a wall to one end. Zero for anything round.
    pub span: DVec2,
    pub flying: bool,
    pub facing: DVec2,
    pub hp: f64,
    pub max_hp: f64,
    pub speed: f64,
    pub statuses: Vec<Active>,
    /// Folded from the statuses whenever they change.
    pub condition: Condition,
    pub windup: Option<Windup>,
    pub shove: Option<Shove>,
    pub charging: bool,
    pub invincible: u32,
    /// The velocity with which it would make room in a crowd.
    pub(super) sidestep: DVec2,
    /// The corner of a block that it is making for.
    #[serde(default)]
    pub(super) waypoint: Option<DVec2>,
    pub(super) target: Option<Target>,
    /// Ticks until each ability is ready. A once-only ability is spent when this is not zero.
    pub(super) cooldowns: [f64; MOST_ABILITIES],
    pub(super) contact_cooldown: u32,
    /// Ticks in which a boss cannot be stunned or frozen.
    pub(super) resisting: u32,
    /// Whether the blow that killed it charges the Super.
    pub(super) charges_super: bool,
    /// Nothing once it has perished.
    #[serde(default)]
    pub(super) last_hurt_by: Option<Source>,
    /// Its kind's, and those that its statuses grant.
    #[serde(skip)]
    pub traits: TraitSet,
    /// The hits that its bubble can still absorb.
    #[serde(default)]
    pub bubble: u32,
    /// Automatic aim takes it last.
    #[serde(default)]
    pub hidden: bool,
    /// Ticks left of its entrance, and ticks in which nothing can touch it.
    #[serde(default)]
    pub entering: u32,
    #[serde(default)]
    pub untouchable: u32,
    #[serde(default)]
    pub swallowed_by: Option<UnitId>,
    /// Its place among its parent's escorts.
    #[serde(default)]
    pub(super) post: u32,
    /// The health that each source has taken, if a modifier of its kind asks.
    #[serde(default, skip_serializing_if = "is_unhurt")]
    pub(super) hurt_by: BySource<f64>,
    /// Its attacks in a row on one target, if its damage climbs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub streak: u32,
    /// A boss that has its second phase from the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) roused: bool,
    /// These two are its kind's, and are asked for too often to look up.
    #[serde(skip)]
    pub(super) jumps: bool,
    #[serde(skip)]
    pub(super) taunts: f64,
}

fn is_unhurt(hurt_by: &BySource<f64>) -> bool {
    *hurt_by == BySource::default()
}

/// An order for a new unit.
#[derive(Debug, Clone, Copy)]
pub struct Spawn {
    pub kind: Id,
    pub at: DVec2,
    pub rank: Rank,
    pub origin: Origin,
}

impl Unit {
    pub fn def<'a>(&self, content: &'a Content) -> Option<&'a UnitDef> {
        content.units.get_at(self.kind, self.row)
    }

    pub fn team(&self) -> TeamId {
        self.origin.team
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0.0
    }

    /// The dead are nobody's foes.
    pub fn is_foe_of(&self, team: TeamId) -> bool {
        self.is_alive() && self.team() != team
    }

    pub fn is_wounded(&self) -> bool {
        self.is_below(0.5)
    }

    pub(super) fn is_below(&self, share: f64) -> bool {
        self.hp < self.max_hp * share || (self.roused && share >= 0.5 && self.entering == 0)
    }

    pub(super) fn crosses_blocks(&self) -> bool {
        self.flying || self.jumps
    }

    pub fn can_be_touched(&self) -> bool {
        self.untouchable == 0 && self.swallowed_by.is_none()
    }

    /// Whether this source has hurt it more than any other.
    pub(super) fn is_used_to(&self, source: Source) -> bool {
        Source::iter().all(|other| other == source || self.hurt_by[other] < self.hurt_by[source])
    }

    pub fn health_share(&self) -> f64 {
        self.hp / self.max_hp
    }

    pub fn parent(&self) -> Option<UnitId> {
        if let Rank::Offspring { of } = self.rank { Some(of) } else { None }
    }

    /// Its centre, or for a wall the point of its middle line that is nearest to `point`.
    pub fn core_nearest(&self, point: DVec2) -> DVec2 {
        if self.span == DVec2::ZERO {
            return self.at;
        }
        self.at
            + self.span
                * ((point - self.at).dot(self.span) / self.span.length_squared()).clamp(-1.0, 1.0)
    }

    pub fn overlaps(&self, point: DVec2, radius: f64) -> bool {
        let reach = self.radius + radius;
        self.core_nearest(point).distance_squared(point) <= reach * reach
    }

    pub fn set_health(&mut self, hp: f64) {
        self.max_hp = hp.min(LARGEST_AMOUNT);
        self.hp = self.max_hp;
    }
}

impl Battle {
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.index_of(id).map(|index| &self.units[index])
    }

    pub(super) fn index_of(&self, id: UnitId) -> Option<usize> {
        self.units.binary_search_by_key(&id, |unit| unit.id).ok()
    }

    pub fn foes_of(&self, team: TeamId) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(move |unit| unit.is_foe_of(team))
    }

    /// The player's foes.
    pub fn enemies(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.foes_of(TeamId::Player)
    }

    pub fn offspring(&self, parent: UnitId) -> impl Iterator<Item = &Unit> {
        // Offspring are younger than their parent, and the list is in order of age.
        let younger = self.units.partition_point(|unit| unit.id <= parent);
        self.units[younger..]
            .iter()
            .filter(move |unit| unit.is_alive() && unit.parent() == Some(parent))
    }

    pub fn bosses<'a>(&'a self, content: &Content) -> impl Iterator<Item = &'a Unit> + Clone {
        self.enemies().filter(|unit| unit.def(content).is_some_and(|def| def.boss))
    }

    pub fn boss(&self, content: &Content) -> Option<&Unit> {
        self.bosses(content).next()
    }

    /// Puts a unit on the field exactly where it is ordered.
    pub fn spawn(&mut self, order: Spawn, content: &Content) -> Option<&mut Unit> {
        let def = content
            .units
            .get(order.kind)
            .filter(|_| self.work.has_room(Limit::Units, self.units.len()))?;
        self.work.spend(2 * cost::UNIT);
        self.units_made = self.units_made.checked_add(1)?;
        let id = UnitId(self.units_made);
        let mut cooldowns = [0.0; MOST_ABILITIES];
        for (cooldown, ability) in cooldowns.iter_mut().zip(&def.abilities) {
            if let Trigger::Interval { every } = ability.trigger {
                *cooldown = f64::from(ticks(every));
            }
        }
        let team = order.origin.team;
        let hp = (def.hp * order.origin.toughness).min(LARGEST_AMOUNT);
        self.units.push(Unit {
            id,
            kind: order.kind,
            row: content.units.row_of(order.kind)?,
            rank: order.rank,
            origin: Origin { unit: Some(id), ..order.origin },
            at: order.at,
            radius: def.radius,
            span: self.field.sideways() * (def.length / 2.0 - def.radius).max(0.0),
            flying: def.flying,
            facing: self.field.forward(team),
            hp,
            max_hp: hp,
            speed: def.speed,
            statuses: self
                .scratch
                .status_lists
                .pop()
                .unwrap_or_else(|| Vec::with_capacity(USUAL_STATUSES)),
            condition: Condition::default(),
            windup: None,
            shove: None,
            charging: false,
            invincible: 0,
            sidestep: DVec2::ZERO,
            waypoint: None,
            target: None,
            cooldowns,
            contact_cooldown: 0,
            resisting: 0,
            charges_super: true,
            last_hurt_by: None,
            traits: def.trait_set,
            bubble: 0,
            hidden: false,
            entering: 0,
            untouchable: 0,
            swallowed_by: None,
            post: 0,
            hurt_by: BySource::default(),
            streak: 0,
            roused: false,
            jumps: def.jumps,
            taunts: def.taunts,
        });
        let index = self.units.len() - 1;
        self.scratch.members[team].push(index);
        self.events.push(Event::Arrived { unit: id, kind: order.kind, team, at: order.at });
        self.modify_newcomer(Subject::new(index, def), content);
        self.units.last_mut()
    }

    fn modify_newcomer(&mut self, subject: Subject, content: &Content) {
        let Unit { hp, origin, radius, speed, .. } = self.units[subject.index];
        let bases = [
            (Stat::Health, hp),
            (Stat::Power, origin.power),
            (Stat::Size, radius),
            (Stat::Speed, speed),
        ];
        let [hp, power, radius, speed] =
            bases.map(|(stat, base)| self.stat(stat, base, subject, content));
        let unit = &mut self.units[subject.index];
        unit.set_health(hp);
        (unit.origin.power, unit.radius, unit.speed) = (power, radius, speed);
        self.take_cover(subject, content);
        self.trigger(When::Arrival, subject, Origin { power, ..origin }, content);
    }
}
