//! How a siege's enemy comes onto the field, in a pack or a written wave.

use glam::DVec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Arrival;
use crate::rules::battle::modifiers::Subject;
use crate::rules::battle::{Battle, Origin, Rank, Spawn};
use crate::rules::content::{Content, Hardship, Source, Stat, TeamId, TraitSet, UnitDef};
use crate::rules::time::ticks;

/// Where a structure takes root, from the player's edge.
const ROOTING_DEPTH: std::ops::Range<f64> = 9.3..11.3;

impl Battle {
    /// As strong as the enemies that come now.
    pub(in crate::rules::battle) fn plague(&self, load: f64, content: &Content) -> Origin {
        let (economy, stage) = (&content.economy, self.pace_stage(content));
        let ordinary_hp = load
            * content.par_damage(self.progress(content))
            * self.seconds_between_enemies(content);
        Origin {
            toughness: ordinary_hp / economy.ordinary_hp,
            ..Origin::new(TeamId::Enemy, Source::Plague, economy.enemy_damage.at(stage))
        }
    }

    /// It comes out of `nest`, or else in at the far edge.
    pub(super) fn admit(
        &mut self,
        arrival: Arrival,
        nest: Option<DVec2>,
        load: f64,
        content: &Content,
    ) {
        let origin = self.plague(load, content);
        let (Arrival { kind, rank, lane, health }, def) =
            (arrival, content.units.get(arrival.kind));
        let depth = if def.is_some_and(UnitDef::is_structure) {
            // Where every gun reaches it.
            let ranges =
                content.guns.types.values().map(|gun| self.field.homes.player.wall + gun.range);
            ranges.fold(self.dice.waves.random_range(ROOTING_DEPTH), f64::min)
        } else {
            nest.map_or(self.field.length(), |at| self.field.depth(TeamId::Player, at))
        };
        let at = self.field.clear_of_blocks(self.field.point(
            TeamId::Player,
            depth.min(self.field.length()),
            lane,
        ));
        let (Some(unit), Some(def)) = (self.spawn(Spawn { kind, at, rank, origin }, content), def)
        else {
            // One that cannot come must not keep the stage from ending.
            let tally = &mut self.teams.player.tally;
            tally.kills = tally.kills.saturating_add(1);
            return;
        };
        unit.set_health(unit.hp * health);
        (unit.entering, unit.untouchable) = (ticks(def.entrance), ticks(def.entrance));
        let newest = Subject::new(self.units.len() - 1, def);
        self.units[newest.index].roused = def.boss && self.ruleset.has(Hardship::RousedBosses);
        if rank == Rank::Elite {
            self.show_relics_of(Stat::MiniBosses);
            for _ in 0..=u8::from(self.ruleset.has(Hardship::TwoTraits)) {
                self.give_elite_a_trait(newest, origin, content);
            }
        }
    }

    fn give_elite_a_trait(&mut self, elite: Subject, origin: Origin, content: &Content) {
        // No trait is first met on an elite.
        let met = content.campaign.roster.iter().filter(|(_, entry)| entry.debut < self.reached);
        let met = met.fold(TraitSet::default(), |set, (kind, _)| {
            set.with(content.units.get(kind).map(|def| def.trait_set).unwrap_or_default())
        });
        let lacking = met.without(self.units[elite.index].traits);
        let gains = content.campaign.events.elite_gains.iter();
        let new = gains.filter(|status| lacking.meets(content.trait_set(&status.grants)));
        if let Some(status) = new.choose_stable(&mut self.dice.waves) {
            self.afflict(elite, status, origin, content);
        }
    }
}
