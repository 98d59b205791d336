//! Units that an attack brings onto the field.

use std::f64::consts::TAU;
use std::sync::Arc;

use glam::DVec2;
use rand::RngExt;

use super::geometry::turned;
use super::modifiers::Subject;
use super::{Battle, Origin, Rank, Spawn, UnitId};
use crate::rules::content::{Content, Id, Status, UnitDef};

/// A parent has room for this many escorts.
pub(super) const POSTS: u32 = 3;
const RING: f64 = 0.7;

#[derive(Clone, Copy)]
pub(super) struct Litter<'a> {
    pub kind: Id,
    pub count: u32,
    pub offsets: &'a [DVec2],
    pub with: Option<&'a Arc<Status>>,
}

impl Litter<'_> {
    pub fn one(kind: Id) -> Self {
        Self { kind, count: 1, offsets: &[DVec2::ZERO], with: None }
    }
}

impl Battle {
    pub(super) fn give_birth(
        &mut self,
        litter: Litter,
        origin: Origin,
        at: DVec2,
        content: &Content,
    ) {
        let (Litter { kind, count, offsets, with }, parent) = (litter, origin.unit);
        let Some(def) = content.units.get(kind) else { return };
        if def.is_escort()
            && self.rules_version > 1
            && parent.and_then(|id| self.unit(id)).is_none()
        {
            return;
        }
        // Counting is a pass over the field, and one that has died can have no second litter.
        let breeder = parent.filter(|id| self.rules_version == 1 || self.unit(*id).is_some());
        let alive = breeder.map_or(0, |parent| self.offspring(parent).count() as u32);
        let most = content.campaign.toughness.most_offspring;
        // A boss that splits must not be lost among its own minions.
        let room = if parent.is_none() || (def.boss && self.rules_version > 1) {
            count
        } else {
            most.saturating_sub(alive)
        };
        self.work.spend(
            (1 + POSTS as usize) * self.units.len()
                + count.min(room) as usize * self.field.obstacle_tests(),
        );
        let turn = self.dice.combat.random_range(0.0..TAU);
        for number in 0..count.min(room) {
            let offset = match offsets.get(number as usize) {
                Some(offset) => {
                    self.field.sideways() * offset.y - self.field.forward(origin.team) * offset.x
                }
                None => turned(DVec2::X, turn + TAU * f64::from(number) / f64::from(count)) * RING,
            };
            let at = self.field.standing_room(at + offset, def.radius);
            let rank = parent.map_or(Rank::Ordinary, |of| Rank::Offspring { of });
            let post = parent
                .filter(|_| def.is_escort() && self.rules_version > 1)
                .map(|it| self.free_post(it, content));
            if post.is_some_and(|post| post >= POSTS) {
                if let Some((parent, status)) = parent.zip(with) {
                    self.pass_to_escort(parent, status, origin, content);
                }
                return;
            }
            let Some(unit) = self.spawn(Spawn { kind, at, rank, origin }, content) else { return };
            unit.post = post.unwrap_or(0);
            if let Some(status) = with {
                self.afflict(Subject::new(self.units.len() - 1, def), status, origin, content);
            }
        }
    }

    /// With no post free, one that holds a post gets what the newcomer would have been born with.
    fn pass_to_escort(
        &mut self,
        parent: UnitId,
        status: &Arc<Status>,
        origin: Origin,
        content: &Content,
    ) {
        let lacking = self.offspring(parent).find(|unit| !unit.has_status(status.kind));
        let found = lacking.and_then(|unit| self.index_of(unit.id).zip(unit.def(content)));
        if let Some((index, def)) = found {
            self.afflict(Subject::new(index, def), status, origin, content);
        }
    }

    fn free_post(&self, parent: UnitId, content: &Content) -> u32 {
        let escorts =
            self.offspring(parent).filter(|it| it.def(content).is_some_and(UnitDef::is_escort));
        escorts.fold(0_u32, |set, unit| set | 1 << (unit.post % u32::BITS)).trailing_ones()
    }
}
