//! How enemies, magic, cards and pay keep pace with each other as the waves go on.

use super::Waves;
use crate::rules::battle::Battle;
use crate::rules::content::{Content, TeamId};
use crate::rules::time::seconds;

impl Battle {
    /// The stages completed, with the fraction of this one.
    pub fn progress(&self, content: &Content) -> f64 {
        match &self.waves {
            Waves::Stage(packs) => f64::from(self.pace_stage(content) - 1) + packs.share_sent(),
            Waves::Written(waves) => f64::from(self.pace_stage(content) - 1) + waves.share_sent(),
            Waves::Endless(_) => seconds(self.tick) / content.campaign.endless.seconds_per_stage,
            Waves::Rooms(_) | Waves::Nothing => 0.0,
        }
    }

    /// The stage whose size and pay apply: in an Endless run, the one that the guns should be up
    /// to.
    pub(super) fn pace_stage(&self, content: &Content) -> u32 {
        if let Some(leg) = self.ruleset.leg {
            return leg.pace;
        }
        match self.waves {
            // Or the guns of later stages would make Hard easy.
            Waves::Stage(_) | Waves::Written(_) if self.terms.hard => {
                self.ruleset.stage.number.max(self.reached)
            }
            Waves::Stage(_) | Waves::Written(_) => self.ruleset.stage.number,
            _ => (self.progress(content) as u32).saturating_add(1),
        }
    }

    /// The place of `pace_stage` in the mage's run, which is a chapter or the whole battle.
    fn place_in_run(&self, content: &Content) -> u32 {
        match self.waves {
            Waves::Stage(_) | Waves::Written(_) => {
                self.ruleset.leg.map_or(self.ruleset.stage.place, |leg| leg.place)
            }
            _ => self.pace_stage(content),
        }
    }

    /// In the first stage, and without packs, attacks deal just what the content says.
    pub(in crate::rules::battle) fn is_scaled(&self) -> bool {
        match self.waves {
            Waves::Stage(_) | Waves::Written(_) => self.ruleset.stage.number > 1 || self.terms.hard,
            Waves::Endless(_) => true,
            Waves::Rooms(_) | Waves::Nothing => false,
        }
    }

    pub(in crate::rules::battle) fn magic_power(&self, content: &Content) -> f64 {
        if !self.is_scaled() {
            return self.arena().map_or(1.0, |arena| content.arena.depth(arena.room).magic);
        }
        let (progress, before_run) =
            (self.progress(content), self.pace_stage(content) - self.place_in_run(content));
        content.mage_multiplier(progress, progress - f64::from(before_run))
    }

    pub(in crate::rules::battle) fn card_power(&self, content: &Content) -> f64 {
        if self.is_scaled() {
            content.economy.card_power * content.par_damage(self.progress(content))
        } else {
            1.0
        }
    }

    pub(super) fn pay_coins_and_xp(&mut self, content: &Content) -> f64 {
        let (economy, stage) = (&content.economy, self.pace_stage(content));
        let (progress, usual) = (self.progress(content), economy.stage_seconds.at(stage));
        let (income, written) = (content.par_income(progress), self.written());
        let enemies =
            written.map_or(economy.stage_enemies.at(stage), |it| f64::from(it.quota.max(1)));
        // The kills of a short stage pay what its guns have no time to earn. Only once, or the
        // shortest would be a farm.
        let first_time = written
            .filter(|_| self.ruleset.stage.number >= self.reached || self.ruleset.leg.is_some());
        let shortfall = first_time.map_or(0.0, |it| (usual - it.seconds()).max(0.0));
        let pay = (economy.kill_pay * income * usual + income * shortfall) / enemies;
        let mut coins = self.take_part_owed();
        if let Some(guns) = &mut self.teams.player.guns {
            coins += pay * guns.armoury.pay_factor(progress, content);
            guns.armoury.earn(coins);
        }
        self.gain_xp(
            TeamId::Player,
            economy.stage_xp.at(self.place_in_run(content)) / enemies,
            content,
        );
        coins
    }
}
