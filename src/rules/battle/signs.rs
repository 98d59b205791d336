//! How often a relic shows that it has acted.

use super::{Battle, Event};
use crate::rules::content::{Change, Owner, Stat};
use crate::rules::time::ticks;

/// A relic that acts all the time shows itself this often.
const SIGN_EVERY_SECONDS: f64 = 3.0;

impl Battle {
    /// For a stat that is read elsewhere, at the moment that it matters.
    pub(super) fn show_relics_of(&mut self, stat: Stat) {
        if !self.ruleset.changing(stat).is_empty() {
            for modifier in self.ruleset.clone().changing(stat) {
                self.show_now_and_then(modifier.owner);
            }
        }
    }

    /// As a gun is moved, and as a wave begins.
    pub(super) fn show_lending_relics(&mut self) {
        for modifier in self.ruleset.clone().triggered() {
            if let Change::Lend(_) = modifier.does {
                self.show_now_and_then(modifier.owner);
            }
        }
    }

    pub(super) fn has_shown(&self, owner: Owner) -> bool {
        self.scratch.relics_shown >> owner.number & 1 == 1
    }

    #[inline]
    pub(super) fn show_now_and_then(&mut self, owner: Option<Owner>) {
        if let Some(owner) = owner.filter(|it| !self.has_shown(*it)) {
            self.scratch.relics_shown |= 1 << owner.number;
            self.events.push(Event::RelicActed { relic: owner.id, at: None });
        }
    }

    pub(super) fn let_relics_show_again(&mut self) {
        if self.tick.is_multiple_of(ticks(SIGN_EVERY_SECONDS)) {
            self.scratch.relics_shown = 0;
        }
    }
}
