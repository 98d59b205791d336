//! Whom a gun fires at when no finger says.

use super::damage::Harm;
use super::modifiers::Subject;
use super::targeting::Target;
use super::{Battle, Origin, Unit};
use crate::rules::content::{Content, Knacks, LARGEST_FIELD, TeamId};

/// In u: how much nearer an enemy seems for each rank of a knack that answers it.
const APPEAL_OF_A_RANK: f64 = 1.0;

impl Battle {
    pub fn is_aimed_at(&self, unit: &Unit) -> bool {
        let guns = self.teams[unit.team().foe()].guns.as_ref();
        guns.and_then(|guns| guns.chosen).is_some_and(|choice| choice.unit == unit.id)
    }

    /// The leading foe, passing over those that are hidden while any is not.
    pub(super) fn plainest_threat(&self, team: TeamId) -> Option<&Unit> {
        let forward = self.field.forward(team);
        let ranked = self.foes_of(team).map(|unit| (unit.hidden, unit.at.dot(forward), unit));
        ranked.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., unit)| unit)
    }

    /// The nearest in reach, leaving the hidden until later and the doomed until last.
    pub(super) fn choose_victim(
        &mut self,
        team: TeamId,
        reach: f64,
        knacks: Knacks,
        content: &Content,
    ) -> Option<usize> {
        self.count_incoming(team);
        self.work.spend(2 * self.units.len());
        let (mut best, mut nearest) = (None, f64::INFINITY);
        for (index, unit) in self.units.iter().enumerate() {
            let depth = self.field.depth(team, unit.at);
            let may_win = depth <= reach && depth - 2.0 * APPEAL_OF_A_RANK < nearest;
            if !may_win || !unit.is_foe_of(team) || !unit.can_be_touched() {
                continue;
            }
            let rank = content.answer(knacks, unit.traits).map_or(0, |(_, rank)| rank);
            let lateness = match () {
                () if self.scratch.incoming[index] >= unit.hp => 2.0,
                () if unit.hidden && rank == 0 => 1.0,
                () => 0.0,
            };
            let seems = depth - APPEAL_OF_A_RANK * f64::from(rank) + lateness * LARGEST_FIELD;
            if seems < nearest {
                (best, nearest) = (Some(index), seems);
            }
        }
        best
    }

    fn count_incoming(&mut self, team: TeamId) {
        if !self.scratch.incoming.is_empty() {
            return;
        }
        self.work.spend(self.units.len() + 8 * self.projectiles.len());
        self.scratch.incoming.resize(self.units.len(), 0.0);
        for strike in
            self.projectiles.iter().map(|shot| &shot.strike).filter(|it| it.origin.team == team)
        {
            if let Some(index) =
                strike.target.and_then(Target::unit).and_then(|id| self.index_of(id))
            {
                self.scratch.incoming[index] += strike.expected;
            }
        }
    }

    /// What a shot will deal, which the guns that fire after it then count on.
    pub(super) fn expect_hit(&mut self, index: usize, origin: Origin, content: &Content) -> f64 {
        let unit = &self.units[index];
        let Some(def) = unit.def(content).filter(|_| unit.bubble == 0) else { return 0.0 };
        let expected = self.damage_through(
            Subject::new(index, def).hit_from(origin),
            origin.power,
            Harm::Hit,
            content,
        );
        if let Some(incoming) = self.scratch.incoming.get_mut(index) {
            *incoming += expected;
        }
        expected
    }
}
