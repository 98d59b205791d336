//! The waves of an Endless run, which go through every enemy, event, boss and terrain and never stop
//! growing.

use rand::RngExt;

use super::packs::Muster;
use crate::rules::battle::Battle;
use crate::rules::content::{Content, Id, LARGEST_AMOUNT};
use crate::rules::time::{seconds, ticks};

/// From one land's place in its chapter to the next one's.
const PLACES_ON: u32 = 2;

impl Battle {
    pub(super) fn send_endless_waves(&mut self, content: &Content) {
        let (def, time) = (&content.campaign.endless, seconds(self.tick));
        let load =
            (def.load * libm::pow(def.load_growth_per_minute, time / 60.0)).min(LARGEST_AMOUNT);
        let muster = Muster {
            mix: &def.mix,
            stage: ((time / def.seconds_per_debut) as u32).saturating_add(1),
            load,
            pays_boxes: true,
        };
        self.move_to_next_land(content);
        let stage = self.pace_stage(content);
        if let Some(guns) = &mut self.teams.player.guns {
            guns.armoury.stage = stage;
        }
        if !self.is_ready_for_pack(muster, content) {
            return;
        }
        let Some(waves) = self.packs_mut() else { return };
        if f64::from(waves.bosses_sent) + 1.0 <= time / def.boss_every {
            let boss = def.bosses[waves.bosses_sent as usize % def.bosses.len()];
            waves.bosses_sent += 1;
            self.send_boss(boss, self.health_of_visiting(boss, content), content);
        } else if f64::from(waves.events_sent) + 1.0 <= time / def.event_every {
            waves.events_sent += 1;
            if waves.events_sent.is_multiple_of(2) {
                self.send_mini_boss(muster, content)
            } else {
                self.send_swarm(content)
            }
        } else {
            return self.send_pack(muster, content);
        }
        self.greet_wave(content);
    }

    /// Against its own. A late boss has a stage to itself, and here must be no tougher than a random one.
    fn health_of_visiting(&self, boss: Id, content: &Content) -> f64 {
        let events = &content.campaign.events;
        let pair = content.units.get(events.random_boss).zip(content.units.get(boss));
        // Content with no lands is release 1's, whose bosses come as they are.
        let usual = pair
            .filter(|_| content.campaign.endless.seconds_per_land > 0.0)
            .map(|(usual, own)| usual.hp / own.hp);
        events.random_boss_hp * usual.map_or(1.0, |share| share.min(1.0))
    }

    /// Takes on the terrain of a stage of each chapter in turn.
    fn move_to_next_land(&mut self, content: &Content) {
        let (campaign, elapsed) = (&content.campaign, self.tick - 1);
        let every = ticks(campaign.endless.seconds_per_land);
        if every == 0 || self.rules_version == 1 || !elapsed.is_multiple_of(every) {
            return;
        }
        // Rolled only once, so that the lands of a Daily are the same however it is played.
        let place = match self.ground.land {
            Some(last) => campaign.stage(last).place + PLACES_ON,
            None => self.dice.waves.random_range(0..campaign.last_stage()),
        };
        let chapter = campaign.chapters.cycled((elapsed / every) as usize).0;
        let mut stages = campaign.stages().filter(|stage| stage.chapter_id == chapter);
        self.ground.land =
            stages.find(|it| it.place == place % it.chapter_length + 1).map(|it| it.number);
        if self.resolve_rules(content).is_ok() {
            self.lay_out_terrain();
            for unit in self.units.iter_mut().filter(|unit| !unit.flying) {
                (unit.at, unit.waypoint) = (self.field.clear_of_blocks(unit.at), None);
            }
        }
    }
}
