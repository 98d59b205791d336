//! A short way for auras. Each reaches more friends the denser a crowd is, so in a large one they
//! make most of the hits. It must give just what `hit_unit` would.

use std::sync::Arc;

use super::limits::cost;
use super::{Battle, Strike};
use crate::rules::content::{Attack, Effect, Sides, Status, StatusKind};

#[derive(Clone, Copy)]
pub(super) enum Aura<'a> {
    Mend(f64),
    /// One that nobody resists, and that sets nothing off.
    Status {
        status: &'a Arc<Status>,
        ticks: u32,
    },
}

impl<'a> Aura<'a> {
    pub fn of(attack: &'a Attack) -> Option<Self> {
        let is_plain = |status: &Status| {
            matches!(status.kind, StatusKind::Trait | StatusKind::Rage)
                && status.move_speed != 0.0
                && status.on_death.is_none()
                && status.on_end.is_none()
        };
        match (attack.sides, &attack.effects[..]) {
            (Sides::Friends, [Effect::Mend(hp)]) => Some(Self::Mend(*hp)),
            (Sides::Friends, [Effect::Status(status)]) if is_plain(status) => {
                Some(Self::Status { status, ticks: status.ticks() })
            }
            _ => None,
        }
    }
}

impl Battle {
    /// Says whether it has dealt with the unit. It leaves one that does not have the status yet.
    #[inline]
    pub(super) fn keep_up(&mut self, aura: Aura, strike: &Strike, index: usize) -> bool {
        let unit = &mut self.units[index];
        match aura {
            Aura::Mend(hp) => unit.mend(hp),
            Aura::Status { status, ticks } if unit.renew(status, strike.origin, ticks) => {}
            Aura::Status { .. } => return false,
        }
        let at = unit.core_nearest(strike.from);
        self.work.spend(cost::EFFECT + 2 * unit.statuses.len());
        self.announce_touch(strike, at);
        true
    }
}
