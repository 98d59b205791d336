//! The waves of a stage that has none written: a set number of enemies, with its newcomers, its events and its boss.

use rand::RngExt;

use super::packs::Muster;
use crate::rules::battle::{Announcement, Battle, Event};
use crate::rules::content::{Content, EventChance, Id, RosterEntry, Stage};

/// A new kind comes alone this far into its stage, so that it can be seen.
const DEBUT_AT: f64 = 0.12;

impl Battle {
    pub(super) fn muster_of<'a>(&self, stage: &Stage, content: &'a Content) -> Muster<'a> {
        Muster {
            mix: content.campaign.mix_of(stage),
            stage: stage.number,
            load: stage.def.load,
            pays_boxes: stage.number >= self.reached,
        }
    }

    pub(super) fn send_stage_waves(&mut self, content: &Content) {
        let stage = self.ruleset.stage.clone();
        let muster = self.muster_of(&stage, content);
        if !self.is_ready_for_pack(muster, content) {
            return;
        }
        let Some(waves) = self.packs_mut() else { return };
        let (events, share) = (&content.campaign.events, waves.share_sent());
        let is_new = |(kind, entry): &(Id, &RosterEntry)| {
            entry.debut == stage.number && muster.has(*kind, content)
        };
        let mut debuts = content.campaign.roster.iter().filter(is_new).filter(|_| stage.number > 1);
        let boss_due =
            waves.bosses_sent == 0 && (share >= events.certain_boss_at || waves.unsent() == 1);
        if let Some(boss) = stage.def.boss.filter(|_| boss_due) {
            waves.bosses_sent += 1;
            self.send_boss(boss, 1.0, content);
        } else if let Some((kind, _)) =
            debuts.nth(waves.debuts_sent as usize).filter(|_| share >= DEBUT_AT)
        {
            waves.debuts_sent += 1;
            let pack = self.in_any_lane(self.pack_of(kind, 1));
            self.queue_pack(pack, 2.0, content);
        } else if events.rolls_at.get(waves.events_sent as usize).is_some_and(|at| share >= *at) {
            waves.events_sent += 1;
            match self.roll_event(content) {
                Some(Announcement::MiniBoss) => self.send_mini_boss(muster, content),
                Some(Announcement::Swarm) => self.send_swarm(content),
                Some(_) => self.send_boss(events.random_boss, events.random_boss_hp, content),
                None => {}
            }
        } else {
            self.send_pack(muster, content);
        }
    }

    pub(super) fn roll_event(&mut self, content: &Content) -> Option<Announcement> {
        let (events, stage) = (&content.campaign.events, &self.ruleset.stage);
        let mut roll: f64 = self.dice.waves.random();
        let mut comes = |event: EventChance| {
            roll -= event.chance;
            (-event.chance..0.0).contains(&roll) && stage.number >= event.from_stage
        };
        if comes(events.mini_boss) {
            Some(Announcement::MiniBoss)
        } else if comes(events.swarm) {
            Some(Announcement::Swarm)
        } else {
            (comes(events.boss) && stage.def.boss.is_none()).then_some(Announcement::Boss)
        }
    }

    pub(super) fn announce_stall(&mut self) {
        if self.ruleset.stall_tick == Some(self.tick - 1) {
            self.events.push(Event::Announced(Announcement::Stalled));
        }
    }
}
