//! Enemies that come in packs, one after another, as a stage's and an Endless run's do.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Waves;
use crate::rules::battle::limits::cost;
use crate::rules::battle::{Announcement, Battle, Event, Rank, pick_weighted};
use crate::rules::content::{Content, Effect, Id, MOST_WAVES, Stat, Table, TeamId, UnitDef};
use crate::rules::time::{count_down, ticks};

const OPENING_SECONDS: f64 = 1.5;
/// A pack comes in file, within this of its lane.
const PACK_SPREAD: f64 = 1.1;
const PACK_GAP_SECONDS: f64 = 0.45;
const SWARM_GAP_SECONDS: f64 = 0.1;
/// An empty field waits no longer than this for the next pack.
const LULL_SECONDS: f64 = 2.5;
/// Enemies keep coming while a boss lives, so it earns only this share of the pause that its health
/// would.
const BOSS_PAUSE: f64 = 0.8;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Packs {
    /// The enemies to defeat. Nothing in an Endless run.
    pub quota: Option<u32>,
    pub(super) sent: u32,
    pub(super) events_sent: u32,
    pub(super) bosses_sent: u32,
    pub(super) debuts_sent: u32,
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

/// One enemy at the gate.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Arrival {
    pub kind: Id,
    pub rank: Rank,
    pub lane: f64,
    /// Against the usual health of its kind.
    pub health: f64,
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
    pub fn has(self, kind: Id, content: &Content) -> bool {
        content.campaign.roster.get(kind).is_some_and(|entry| entry.debut <= self.stage)
            && content.units.get(kind).is_some_and(|def| self.pays_boxes || !drops_boxes(def))
    }
}

impl Packs {
    pub(super) fn new(quota: Option<u32>) -> Self {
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

    pub(super) fn unsent(&self) -> u32 {
        self.quota.map_or(u32::MAX, |quota| quota.saturating_sub(self.sent))
    }
}

impl Battle {
    /// Lets the pack at the gate come in, and says whether the next is due.
    pub(super) fn is_ready_for_pack(&mut self, muster: Muster, content: &Content) -> bool {
        let field_is_empty = self.enemies().next().is_none();
        let Some(waves) = self.packs_mut() else { return false };
        count_down(&mut waves.wait);
        let Some(pack) = &mut waves.pack else {
            if field_is_empty {
                waves.wait = waves.wait.min(ticks(LULL_SECONDS));
            }
            let is_due = waves.wait == 0 && waves.unsent() > 0;
            return is_due && self.work.afford(cost::EFFECT * content.campaign.roster.len());
        };
        if !count_down(&mut pack.wait) {
            (pack.left, pack.wait) = (pack.left.saturating_sub(1), pack.gap);
            let pack = *pack;
            waves.pack.take_if(|pack| pack.left == 0);
            waves.sent = waves.sent.saturating_add(1);
            let (Pack { kind, rank, health, .. }, lanes) = (pack, self.field.lanes());
            let lane = pack.lane + pack.spread * self.dice.waves.random_range(-1.0..1.0);
            let lane = lane.clamp(lanes.from, lanes.to);
            self.admit(Arrival { kind, rank, lane, health }, None, muster.load, content);
        }
        false
    }

    pub(super) fn seconds_between_enemies(&self, content: &Content) -> f64 {
        let stage = self.pace_stage(content);
        content.economy.stage_seconds.at(stage) / content.economy.stage_enemies.at(stage)
    }

    fn draw_kind(
        &mut self,
        muster: Muster,
        suits: impl Fn(&UnitDef) -> bool,
        content: &Content,
    ) -> Option<Id> {
        let may_come =
            |id: Id| muster.has(id, content) && content.units.get(id).is_some_and(&suits);
        let choices = muster
            .mix
            .iter()
            .filter(|(id, _)| may_come(*id))
            .map(|(id, weight)| (id, u32::from(*weight)));
        pick_weighted(&mut self.dice.waves, choices)
    }

    /// In the middle lane.
    pub(super) fn pack_of(&self, kind: Id, left: u32) -> Pack {
        let (lanes, gap) = (self.field.lanes(), ticks(PACK_GAP_SECONDS));
        let lane = lanes.from.midpoint(lanes.to);
        Pack {
            kind,
            left,
            rank: Rank::Ordinary,
            health: 1.0,
            lane,
            spread: PACK_SPREAD,
            gap,
            wait: 0,
        }
    }

    pub(super) fn in_any_lane(&mut self, pack: Pack) -> Pack {
        let lanes = self.field.lanes();
        Pack {
            lane: self.dice.waves.random_range(lanes.from + pack.spread..lanes.to - pack.spread),
            ..pack
        }
    }

    pub(super) fn send_pack(&mut self, muster: Muster, content: &Content) {
        let kind =
            self.draw_kind(muster, |_| true, content).unwrap_or(content.campaign.events.swarm_kind);
        let (largest, threat) = content
            .campaign
            .roster
            .get(kind)
            .map_or((1, 1.0), |entry| (entry.largest_pack, entry.threat));
        let size = self.dice.waves.random_range(largest.div_ceil(2)..=largest);
        let pack = self.in_any_lane(self.pack_of(kind, size));
        self.queue_pack(pack, threat, content);
    }

    pub(super) fn draw_elite(&mut self, muster: Muster, content: &Content) -> Option<Id> {
        let ordinary = |def: &UnitDef| {
            !def.is_structure() && !drops_boxes(def) && def.hp <= 1.5 * content.economy.ordinary_hp
        };
        self.draw_kind(muster, ordinary, content)
    }

    pub(super) fn more_mini_bosses(&self) -> u32 {
        self.team_stat(Stat::MiniBosses, 0.0, TeamId::Player).min(MOST_WAVES as f64) as u32
    }

    pub(super) fn send_mini_boss(&mut self, muster: Muster, content: &Content) {
        let Some(kind) = self.draw_elite(muster, content) else { return };
        self.events.push(Event::Announced(Announcement::MiniBoss));
        let count = 1 + self.more_mini_bosses().min(1);
        let elite = self.in_any_lane(Pack { rank: Rank::Elite, ..self.pack_of(kind, count) });
        self.queue_pack(elite, content.campaign.events.elite_hp * BOSS_PAUSE, content);
    }

    pub(super) fn send_swarm(&mut self, content: &Content) {
        let events = &content.campaign.events;
        let swarm = Pack {
            health: events.swarm_hp,
            spread: 4.5,
            gap: ticks(SWARM_GAP_SECONDS),
            ..self.pack_of(events.swarm_kind, events.swarm_size)
        };
        self.events.push(Event::Announced(Announcement::Swarm));
        self.queue_pack(swarm, events.swarm_hp, content);
    }

    pub(super) fn send_boss(&mut self, kind: Id, health: f64, content: &Content) {
        let worth = content.units.get(kind).map_or(1.0, |def| def.hp / content.economy.ordinary_hp);
        self.events.push(Event::Announced(Announcement::Boss));
        self.queue_pack(
            Pack { health, spread: 0.0, ..self.pack_of(kind, 1) },
            worth * health * BOSS_PAUSE,
            content,
        );
    }

    /// `threat` is the pause that each of them earns, against the pause after a plain walker.
    pub(super) fn queue_pack(&mut self, mut pack: Pack, threat: f64, content: &Content) {
        let pause = self.seconds_between_enemies(content) * threat;
        let boss_to_come =
            matches!(self.waves, Waves::Stage(_)) && self.ruleset.stage.def.boss.is_some();
        let Some(waves) = self.packs_mut() else { return };
        // The last place in the quota is kept for a boss that has not come yet.
        pack.left = pack
            .left
            .min(waves.unsent().saturating_sub(u32::from(boss_to_come && waves.bosses_sent == 0)))
            .max(1);
        waves.wait = ticks(pause * f64::from(pack.left));
        waves.pack = Some(pack);
    }
}

pub(super) fn drops_boxes(def: &UnitDef) -> bool {
    def.abilities.iter().any(|ability| ability.attack.effects.contains(&Effect::DropItemBox))
}
