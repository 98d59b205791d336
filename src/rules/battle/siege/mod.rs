//! The siege: the field, the fort, income, and how a stage is won or lost.

mod endless;
mod jostle;
mod waves;

use glam::DVec2;
use serde::{Deserialize, Serialize};

pub use waves::Waves;

use super::{Announcement, Battle, Event, Origin, Outcome, Plan, Source};
use crate::rules::content::{Content, Feature};
use crate::rules::time::{TICK, seconds, ticks};

pub const FIELD: DVec2 = DVec2::new(16.0, 14.0);
pub const FORT_EDGE: f64 = 2.0;
pub const MAGE_X: f64 = 3.0;
pub const ALLIED_ZONE: f64 = 9.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Fort {
    pub hp: f64,
    pub max_hp: f64,
    pub damage_taken: f64,
}

impl Fort {
    pub(super) fn recovered(hp: f64, content: &Content) -> Self {
        let max_hp = content.campaign.fort_hp;
        Self { hp: (hp + max_hp * content.campaign.fort_recovery).min(max_hp), max_hp, damage_taken: 0.0 }
    }

    pub(super) fn take(&mut self, damage: f64) {
        let taken = damage.min(self.hp);
        self.hp -= taken;
        self.damage_taken += taken;
    }

    pub fn stars(&self, content: &Content) -> u8 {
        let within = |share: f64| u8::from(self.damage_taken <= self.max_hp * share);
        1 + within(content.campaign.two_stars) + within(content.campaign.three_stars)
    }
}

impl Battle {
    pub(super) fn step_siege(&mut self, content: &Content) {
        match self.plan {
            Plan::Stage(number) => self.send_stage_waves(content.campaign.stage(number), content),
            _ => self.send_endless_waves(content),
        }
        if self.is_stalled(content) {
            self.enrage(content);
        } else {
            self.armoury.earn(self.armoury.boosted_income(content) * TICK);
        }
        self.auto_merge(content);
        self.armoury.boosts.tick();
        self.armoury.age_sale();
        if self.has(Feature::Cards, content) {
            self.hand.gain_mana(content);
        }
        self.jostle(content);
        self.step_guns(content);
        self.step_siege_mage(content);
    }

    /// The stages completed, with the fraction of this one. Enemy health, magic and cards all follow it.
    pub fn progress(&self, content: &Content) -> f64 {
        match (self.plan, self.waves()) {
            (Plan::Stage(number), Some(waves)) => f64::from(number.saturating_sub(1)) + waves.share_sent(),
            (_, Some(_)) => seconds(self.tick) / content.campaign.endless.seconds_per_stage,
            (_, None) => 0.0,
        }
    }

    /// The stage whose size and pay apply: in an Endless run, the one that the guns should be up to.
    fn pace_stage(&self, content: &Content) -> u32 {
        if let Plan::Stage(number) = self.plan { number } else { self.progress(content) as u32 + 1 }
    }

    pub fn is_stalled(&self, content: &Content) -> bool {
        matches!(self.plan, Plan::Stage(_)) && self.tick > ticks(content.campaign.stall_seconds)
    }

    fn enrage(&mut self, content: &Content) {
        if self.tick - 1 == ticks(content.campaign.stall_seconds) {
            self.events.push(Event::Announced(Announcement::Stalled));
        }
        for index in 0..self.units.len() {
            if self.units[index].is_living_enemy() && !self.units[index].modifiers.unstoppable {
                self.afflict(index, &content.campaign.stall_rage, Origin::new(Source::Plague, 1.0), content);
            }
        }
    }

    /// Gives back the coins that it paid.
    pub(super) fn reward_siege_kill(&mut self, charges_super: bool, content: &Content) -> f64 {
        let (economy, stage) = (&content.economy, self.pace_stage(content));
        let enemies = economy.stage_enemies.at(stage);
        let income = content.par_income(self.progress(content));
        let coins =
            economy.kill_pay * income * economy.stage_seconds.at(stage) / enemies * self.armoury.boosts.gold_factor();
        self.armoury.earn(coins);
        let place = if self.plan.is_endless() { stage } else { content.campaign.stage(stage).place };
        self.gain_xp(economy.stage_xp.at(place) / enemies, content);
        if charges_super {
            self.charge_super(content);
        }
        coins
    }

    /// The enemies still to defeat. Nothing in an Endless run.
    pub fn enemies_left(&self) -> Option<u32> {
        Some(self.waves()?.quota?.saturating_sub(self.tally.kills))
    }

    pub(super) fn judge_siege(&self, waves: &Waves, content: &Content) -> Option<Outcome> {
        if self.fort.hp <= 0.0 {
            return Some(Outcome::Lost);
        }
        // The last enemy's death may still have something to drop.
        let settled = || self.strikes.iter().all(|strike| strike.origin.source != Source::Plague || strike.wait > 0);
        let won =
            waves.quota.is_some_and(|quota| self.tally.kills >= quota) && self.boss(content).is_none() && settled();
        won.then_some(Outcome::Won)
    }
}
