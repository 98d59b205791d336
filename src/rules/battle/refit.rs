//! Making a loaded battle ready to go on, under content that may have changed since it was saved.

use std::sync::Arc;

use super::ruleset::Basis;
use super::{Arena, Battle, Limit, Ruleset};
use crate::rules::content::{Content, DuelDef, HAND_SIZE, Stat, TeamId};

#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("its mode no longer exists")]
    NoMode,
    #[error("it was set up under rules version {0}, which this version does not know")]
    OtherRules(u32),
    #[error("it has more than {most} {0}", most = .0.most())]
    PastLimit(Limit),
}

impl Battle {
    pub fn fit_to(&mut self, content: &Content) -> Result<(), Unfit> {
        if !Self::knows_version(self.rules_version) {
            return Err(Unfit::OtherRules(self.rules_version));
        }
        self.check_lengths()?;
        self.relics.drop_retired(content);
        self.resolve_rules(content)?;
        for unit in &mut self.units {
            unit.fold_traits(content);
        }
        for team in TeamId::BOTH {
            self.replace_retired(team, content);
            self.replace_retired_towers(team, content);
        }
        // They count as defeated, so that the wave can still end.
        for unit in self.units.iter_mut().filter(|unit| !content.units.contains(unit.kind)) {
            unit.hp = 0.0;
        }
        Ok(())
    }

    /// Works out the field and the ruleset, which are no part of a save.
    pub(super) fn resolve_rules(&mut self, content: &Content) -> Result<(), Unfit> {
        let (mode, land) = (self.plan.mode(content).ok_or(Unfit::NoMode)?, self.ground.land);
        let Self { plan, terms, rules_version: version, .. } = *self;
        let basis = Basis { plan, terms, version, land, relics: &self.relics.held };
        let ruleset = Ruleset::new(basis, mode, content);
        self.field = ruleset.stage.def.field(content.modes.field_of(mode), content);
        self.ground.quelled.resize(ruleset.stage.def.patches.len(), 0);
        self.ruleset = Arc::new(ruleset);
        self.furnish_room(content);
        self.fit_teams_to_rules();
        Ok(())
    }

    /// The grid and the hand each keep what the ruleset says of them, to answer by themselves.
    pub(super) fn fit_teams_to_rules(&mut self) {
        for team in TeamId::BOTH {
            let size = self.team_stat(Stat::HandSize, HAND_SIZE as f64, team);
            let discount = self.team_stat(Stat::Discount, 0.0, team);
            if let Some(hand) = &mut self.teams[team].hand {
                hand.narrowed_by = HAND_SIZE - (size as usize).clamp(1, HAND_SIZE);
                hand.discount = discount as u32;
            }
            if let Some(guns) = &mut self.teams[team].guns {
                guns.armoury.grid.lending = self.ruleset.lending;
            }
        }
    }

    fn replace_retired(&mut self, id: TeamId, content: &Content) {
        let team = &mut self.teams[id];
        if let Some(guns) = &mut team.guns {
            guns.armoury.take_stock(content);
        }
        if let Some(hand) = &mut team.hand {
            hand.replace_retired(content);
        }
        if let Some(hero) = &mut team.hero {
            hero.sword = content.arena.sword_or_first(hero.sword).0;
            for body in self.units.iter_mut().filter(|unit| Some(unit.id) == hero.unit) {
                body.kind = content.arena.hero;
            }
        }
    }

    fn replace_retired_towers(&mut self, team: TeamId, content: &Content) {
        for post in self.duel(content).into_iter().flat_map(DuelDef::posts) {
            let at = self.place_of_post(team, post);
            let towers = self.units.iter_mut().filter(|unit| unit.at == at && unit.team() == team);
            towers.filter(|it| !content.units.contains(it.kind)).for_each(|it| it.kind = post.unit);
        }
    }

    fn check_lengths(&self) -> Result<(), Unfit> {
        let statuses = self.units.iter().map(|unit| (Limit::Statuses, unit.statuses.len()));
        let guns = TeamId::BOTH.into_iter().filter_map(|team| self.teams[team].guns.as_ref());
        let mut lengths = [
            (Limit::Units, self.units.len()),
            (Limit::Strikes, self.strikes.len()),
            (Limit::Projectiles, self.projectiles.len()),
            (Limit::Zones, self.zones.len()),
            (Limit::Pickups, self.ground.traps.len().max(self.ground.nests.len())),
            (Limit::Units, self.written().map_or(0, |written| written.size())),
            (Limit::Pickups, self.arena().map_or(0, Arena::longest_list)),
        ]
        .into_iter()
        .chain(statuses)
        .chain(guns.map(|guns| (Limit::Pickups, guns.crates.len())));
        lengths
            .find(|(limit, length)| *length > limit.most())
            .map_or(Ok(()), |(limit, _)| Err(Unfit::PastLimit(limit)))
    }
}
