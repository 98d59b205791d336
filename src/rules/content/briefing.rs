//! What a player is told of a stage before it: whom it sends, and which traits it asks about.

use super::{Content, Effect, Id, Knack, RosterEntry, Stage, TraitSet, Trigger};

/// About this share of the enemies is on a stage's terrain when it is shot at.
pub const SHARE_ON_TERRAIN: f64 = 0.3;

/// A kind of enemy, and its part of a stage.
#[derive(Debug, Clone, Copy)]
pub struct Threat {
    pub kind: Id,
    /// The health of all of them, in the units of `units/`.
    pub health: f64,
}

impl Content {
    /// In order of arrival, each kind once. Random events are left out.
    pub fn threats_of(&self, stage: &Stage) -> Vec<Threat> {
        let mut threats: Vec<Threat> = Vec::new();
        let nest = stage.def.twist_def(self).and_then(|twist| twist.nest);
        let singles = nest.into_iter().chain(stage.def.bosses()).map(|kind| (kind, 1));
        for (kind, count) in self.kinds_of(stage).into_iter().chain(singles) {
            let health = self.units.get(kind).map_or(0.0, |def| def.hp) * f64::from(count);
            match threats.iter_mut().find(|threat| threat.kind == kind) {
                Some(threat) => threat.health += health,
                None => threats.push(Threat { kind, health }),
            }
        }
        threats
    }

    /// With their counts, or in a stage of packs their weights.
    fn kinds_of(&self, stage: &Stage) -> Vec<(Id, u32)> {
        if stage.def.is_written() {
            return stage.def.members().collect();
        }
        let mix = self.campaign.mix_of(stage);
        let weight = |(kind, entry): (Id, &RosterEntry)| {
            let mixed_in = mix.get(kind).filter(|_| entry.debut <= stage.number);
            // A newcomer is sent once on its own stage, whatever the chapter's mix.
            let is_new = entry.debut == stage.number && stage.number > 1;
            (kind, mixed_in.map_or(0, |weight| u32::from(*weight)).max(is_new.into()))
        };
        self.campaign.roster.iter().map(weight).filter(|(_, weight)| *weight > 0).collect()
    }

    /// The kinds that one of this kind brings or leaves.
    pub fn offspring_of(&self, kind: Id) -> Vec<Id> {
        let mut kinds = Vec::new();
        let abilities = self.units.get(kind).into_iter().flat_map(|def| &def.abilities);
        // What comes of a meeting can be prevented.
        for ability in abilities.filter(|ability| !matches!(ability.trigger, Trigger::Meets)) {
            for effect in &ability.attack.effects {
                if let Effect::Spawn { kind, .. } = effect
                    && !kinds.contains(kind)
                {
                    kinds.push(*kind);
                }
            }
        }
        kinds
    }

    /// The traits that it has or brings, and those of its offspring.
    pub fn traits_brought_by(&self, kind: Id) -> TraitSet {
        let kinds = self.offspring_of(kind).into_iter().chain([kind]);
        let sets = kinds
            .filter_map(|kind| self.units.get(kind))
            .map(|def| def.trait_set.with(self.trait_set(&def.brings)));
        sets.fold(TraitSet::default(), TraitSet::with)
    }

    /// The traits among these that some gun has a knack for, each with that knack.
    pub fn answerable(&self, traits: TraitSet) -> impl Iterator<Item = (Id, Knack)> + Clone {
        self.traits_in(traits).filter_map(|id| Some((id, self.knack_for(self.trait_set([&id]))?)))
    }

    pub fn traits_of_twist(&self, stage: &Stage) -> TraitSet {
        self.trait_set(stage.def.twist_def(self).into_iter().flat_map(|twist| &twist.traits))
    }

    pub fn traits_of_terrain(&self, stage: &Stage) -> TraitSet {
        self.trait_set(stage.def.terrain_def(self).into_iter().flat_map(|def| &def.traits))
    }

    /// Each trait of a stage, with the share of its enemies' health that has it, largest first.
    pub fn trait_shares(&self, stage: &Stage) -> Vec<(Id, f64)> {
        let threats = self.threats_of(stage);
        let total: f64 = threats.iter().map(|threat| threat.health).sum();
        let of_all = self.traits_of_twist(stage);
        let brought: Vec<_> = threats
            .iter()
            .map(|it| (self.traits_brought_by(it.kind).with(of_all), it.health))
            .collect();
        let share = |id: Id| {
            let having = brought.iter().filter(|(traits, _)| traits.meets(self.trait_set([&id])));
            let own: f64 = having.map(|(_, health)| health / total).sum();
            let is_on_ground = self.traits_of_terrain(stage).meets(self.trait_set([&id]));
            (id, if is_on_ground { own + (1.0 - own) * SHARE_ON_TERRAIN } else { own })
        };
        let mut shares: Vec<_> = self.traits.ids().map(share).filter(|(_, it)| *it > 0.0).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }
}
