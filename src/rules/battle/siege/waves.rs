//! Sends a stage's enemies in packs, with its events and its boss.

use glam::DVec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::FIELD;
use crate::rules::battle::{Announcement, Battle, Event, Origin, Plan, Rank, Scene, Source, Spawn, pick_weighted};
use crate::rules::content::{Content, Effect, EventChance, Id, RosterEntry, Stage, Table, UnitDef};
use crate::rules::time::{count_down, ticks};

const OPENING_SECONDS: f64 = 1.5;
/// The top of the field lies under the fort's health bar.
pub(super) const LANES: std::ops::Range<f64> = 1.2..11.8;
const MIDDLE_LANE: f64 = 6.5;
const ROOTING_GROUND: std::ops::Range<f64> = 9.3..11.3;
/// A pack comes in file, within this of its lane.
const PACK_SPREAD: f64 = 1.1;
const PACK_GAP_SECONDS: f64 = 0.45;
const SWARM_GAP_SECONDS: f64 = 0.1;
/// An empty field waits no longer than this for the next pack.
const LULL_SECONDS: f64 = 2.5;
/// A new kind comes alone this far into its stage, so that it can be seen.
const DEBUT_AT: f64 = 0.12;
/// Enemies keep coming while a boss lives, so it earns only this share of the pause that its health would.
const BOSS_PAUSE: f64 = 0.8;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Waves {
    /// The enemies to defeat. Nothing in an Endless run.
    pub quota: Option<u32>,
    pub(super) sent: u32,
    pub(super) events_sent: u32,
    pub(super) bosses_sent: u32,
    debuts_sent: u32,
    /// Ticks until the next pack.
    wait: u32,
    pack: Option<Pack>,
}

/// Enemies of one kind that are entering, one after another.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Pack {
    kind: Id,
    left: u32,
    rank: Rank,
    /// Against the usual health of its kind.
    health: f64,
    lane: f64,
    spread: f64,
    gap: u32,
    wait: u32,
}

/// What the waves are drawn from, now.
#[derive(Clone, Copy)]
pub(super) struct Muster<'a> {
    pub mix: &'a Table<u16>,
    /// Kinds and events that come later than this stage are left out.
    pub stage: u32,
    pub load: f64,
    /// A cleared stage has paid its boxes, so no chest comes to promise another.
    pub pays_boxes: bool,
}

impl Muster<'_> {
    fn has(self, kind: Id, content: &Content) -> bool {
        content.campaign.roster.get(kind).is_some_and(|entry| entry.debut <= self.stage)
            && content.units.get(kind).is_some_and(|def| self.pays_boxes || !drops_boxes(def))
    }
}

impl Waves {
    pub fn new(plan: Plan, content: &Content) -> Self {
        let quota = if let Plan::Stage(number) = plan {
            Some(content.economy.stage_enemies.at(number).ceil() as u32)
        } else {
            None
        };
        Self {
            quota,
            sent: 0,
            events_sent: 0,
            bosses_sent: 0,
            debuts_sent: 0,
            wait: ticks(OPENING_SECONDS),
            pack: None,
        }
    }

    pub(super) fn share_sent(&self) -> f64 {
        self.quota.map_or(0.0, |quota| f64::from(self.sent) / f64::from(quota.max(1)))
    }

    /// Sends nobody, while this many remain to be defeated.
    #[cfg(test)]
    pub fn hold_back(&mut self, quota: u32) {
        (self.quota, self.sent) = (Some(quota), quota);
    }

    fn unsent(&self) -> u32 {
        self.quota.map_or(u32::MAX, |quota| quota.saturating_sub(self.sent))
    }
}

impl Pack {
    fn of(kind: Id, left: u32) -> Self {
        let gap = ticks(PACK_GAP_SECONDS);
        Self { kind, left, rank: Rank::Ordinary, health: 1.0, lane: MIDDLE_LANE, spread: PACK_SPREAD, gap, wait: 0 }
    }
}

impl Battle {
    pub(super) fn waves_mut(&mut self) -> Option<&mut Waves> {
        if let Scene::Siege(waves) = &mut self.scene { Some(waves) } else { None }
    }

    pub(super) fn send_stage_waves(&mut self, stage: Stage, content: &Content) {
        let muster = Muster {
            mix: &stage.chapter.mix,
            stage: stage.number,
            load: stage.def.load,
            pays_boxes: stage.number >= self.reached,
        };
        if !self.is_ready_for_pack(muster, content) {
            return;
        }
        let Some(waves) = self.waves_mut() else { return };
        let (events, share) = (&content.campaign.events, waves.share_sent());
        let is_new = |(kind, entry): &(Id, &RosterEntry)| entry.debut == stage.number && muster.has(*kind, content);
        let mut debuts = content.campaign.roster.iter().filter(is_new).filter(|_| stage.number > 1);
        let boss_due = waves.bosses_sent == 0 && (share >= events.certain_boss_at || waves.unsent() == 1);
        if let Some(boss) = stage.def.boss.filter(|_| boss_due) {
            waves.bosses_sent += 1;
            self.send_boss(boss, 1.0, content);
        } else if let Some((kind, _)) = debuts.nth(waves.debuts_sent as usize).filter(|_| share >= DEBUT_AT) {
            waves.debuts_sent += 1;
            let pack = self.in_any_lane(Pack::of(kind, 1));
            self.queue_pack(pack, 2.0, content);
        } else if events.rolls_at.get(waves.events_sent as usize).is_some_and(|at| share >= *at) {
            waves.events_sent += 1;
            self.roll_event(muster, stage.def.boss.is_none(), content);
        } else {
            self.send_pack(muster, content);
        }
    }

    /// Lets the pack at the gate come in, and says whether the next is due.
    pub(super) fn is_ready_for_pack(&mut self, muster: Muster, content: &Content) -> bool {
        let field_is_empty = self.enemies().next().is_none();
        let Some(waves) = self.waves_mut() else { return false };
        count_down(&mut waves.wait);
        let Some(pack) = &mut waves.pack else {
            if field_is_empty {
                waves.wait = waves.wait.min(ticks(LULL_SECONDS));
            }
            return waves.wait == 0 && waves.unsent() > 0;
        };
        if !count_down(&mut pack.wait) {
            (pack.left, pack.wait) = (pack.left.saturating_sub(1), pack.gap);
            let pack = *pack;
            waves.pack.take_if(|pack| pack.left == 0);
            waves.sent = waves.sent.saturating_add(1);
            self.admit(pack, muster.load, content);
        }
        false
    }

    fn admit(&mut self, pack: Pack, load: f64, content: &Content) {
        let (economy, events, stage) = (&content.economy, &content.campaign.events, self.pace_stage(content));
        let ordinary_hp = load * content.par_damage(self.progress(content)) * self.seconds_between_enemies(content);
        let elite = pack.rank == Rank::Elite;
        let power = economy.enemy_damage.at(stage) * if elite { events.elite_damage } else { 1.0 };
        let origin = Origin { toughness: ordinary_hp / economy.ordinary_hp, ..Origin::new(Source::Plague, power) };
        let stream = &mut self.dice.waves;
        let y = (pack.lane + pack.spread * stream.random_range(-1.0..1.0)).clamp(LANES.start, LANES.end);
        let roots = content.units.get(pack.kind).is_some_and(UnitDef::is_structure);
        let at = DVec2::new(if roots { stream.random_range(ROOTING_GROUND) } else { FIELD.x }, y);
        match self.spawn(Spawn { kind: pack.kind, at, rank: pack.rank, origin }, content) {
            Some(unit) => {
                unit.set_health(unit.hp * pack.health);
                unit.radius *= if elite { events.elite_size } else { 1.0 };
            }
            // One that cannot come must not keep the stage from ending.
            None => self.tally.kills = self.tally.kills.saturating_add(1),
        }
    }

    fn seconds_between_enemies(&self, content: &Content) -> f64 {
        let stage = self.pace_stage(content);
        content.economy.stage_seconds.at(stage) / content.economy.stage_enemies.at(stage)
    }

    fn draw_kind(&mut self, muster: Muster, suits: impl Fn(&UnitDef) -> bool, content: &Content) -> Option<Id> {
        let may_come = |id: Id| muster.has(id, content) && content.units.get(id).is_some_and(&suits);
        let choices = muster.mix.iter().filter(|(id, _)| may_come(*id)).map(|(id, weight)| (id, u32::from(*weight)));
        pick_weighted(&mut self.dice.waves, choices)
    }

    fn in_any_lane(&mut self, pack: Pack) -> Pack {
        Pack { lane: self.dice.waves.random_range(LANES.start + pack.spread..LANES.end - pack.spread), ..pack }
    }

    pub(super) fn send_pack(&mut self, muster: Muster, content: &Content) {
        let kind = self.draw_kind(muster, |_| true, content).unwrap_or(content.campaign.events.swarm_kind);
        let (largest, threat) =
            content.campaign.roster.get(kind).map_or((1, 1.0), |entry| (entry.largest_pack, entry.threat));
        let size = self.dice.waves.random_range(largest.div_ceil(2)..=largest);
        let pack = self.in_any_lane(Pack::of(kind, size));
        self.queue_pack(pack, threat, content);
    }

    fn roll_event(&mut self, muster: Muster, boss_may_come: bool, content: &Content) {
        let events = &content.campaign.events;
        let mut roll: f64 = self.dice.waves.random();
        let mut comes = |event: EventChance| {
            roll -= event.chance;
            (-event.chance..0.0).contains(&roll) && muster.stage >= event.from_stage
        };
        if comes(events.mini_boss) {
            self.send_mini_boss(muster, content);
        } else if comes(events.swarm) {
            self.send_swarm(content);
        } else if comes(events.boss) && boss_may_come {
            self.send_boss(events.random_boss, events.random_boss_hp, content);
        }
    }

    pub(super) fn send_mini_boss(&mut self, muster: Muster, content: &Content) {
        let ordinary =
            |def: &UnitDef| !def.is_structure() && !drops_boxes(def) && def.hp <= 1.5 * content.economy.ordinary_hp;
        let Some(kind) = self.draw_kind(muster, ordinary, content) else { return };
        let health = content.campaign.events.elite_hp;
        self.events.push(Event::Announced(Announcement::MiniBoss));
        let elite = self.in_any_lane(Pack { rank: Rank::Elite, health, ..Pack::of(kind, 1) });
        self.queue_pack(elite, health * BOSS_PAUSE, content);
    }

    pub(super) fn send_swarm(&mut self, content: &Content) {
        let events = &content.campaign.events;
        let swarm = Pack {
            health: events.swarm_hp,
            spread: 4.5,
            gap: ticks(SWARM_GAP_SECONDS),
            ..Pack::of(events.swarm_kind, events.swarm_size)
        };
        self.events.push(Event::Announced(Announcement::Swarm));
        self.queue_pack(swarm, events.swarm_hp, content);
    }

    pub(super) fn send_boss(&mut self, kind: Id, health: f64, content: &Content) {
        let worth = content.units.get(kind).map_or(1.0, |def| def.hp / content.economy.ordinary_hp);
        self.events.push(Event::Announced(Announcement::Boss));
        self.queue_pack(Pack { health, spread: 0.0, ..Pack::of(kind, 1) }, worth * health * BOSS_PAUSE, content);
    }

    /// `threat` is the pause that each of them earns, against the pause after a plain walker.
    fn queue_pack(&mut self, mut pack: Pack, threat: f64, content: &Content) {
        let pause = self.seconds_between_enemies(content) * threat;
        let boss_to_come =
            matches!(self.plan, Plan::Stage(number) if content.campaign.stage(number).def.boss.is_some());
        let Some(waves) = self.waves_mut() else { return };
        // The last place in the quota is kept for a boss that has not come yet.
        pack.left = pack.left.min(waves.unsent() - u32::from(boss_to_come && waves.bosses_sent == 0)).max(1);
        waves.wait = ticks(pause * f64::from(pack.left));
        waves.pack = Some(pack);
    }
}

fn drops_boxes(def: &UnitDef) -> bool {
    def.abilities.iter().any(|ability| ability.attack.effects.contains(&Effect::DropItemBox))
}
