//! Each knack is taught when an enemy first calls for it.

use super::Profile;
use crate::rules::armoury::{Armoury, Grid, Slot};
use crate::rules::content::{Content, Id};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KnackHint {
    /// This gun has the knack, and should go beside the best one.
    Move { from: Slot, to: Slot },
    /// No gun has the knack, and the halves of this one would.
    Split(Slot),
}

impl Profile {
    /// How to answer an enemy trait, if the player has never done so and the best gun does not.
    pub fn knack_hint(
        &self,
        against: Id,
        armoury: &Armoury,
        content: &Content,
    ) -> Option<KnackHint> {
        let (knack, grid) = (content.knack_for(content.trait_set([&against]))?, &armoury.grid);
        let (best, _) = grid.best().filter(|_| !self.knacks.contains(&content.knack_id(knack)))?;
        if grid.knacks(best, content).rank(knack) > 0 {
            return None;
        }
        if let Some((from, _)) =
            grid.guns().find(|(_, gun)| content.knack_at(gun.level) == Some(knack))
        {
            let to =
                best.lenders(grid.lending).min_by_key(|slot| grid[*slot].map(|gun| gun.level))?;
            return Some(KnackHint::Move { from, to });
        }
        let mut others = grid
            .guns()
            .filter(|(slot, _)| *slot != best && armoury.may_split(*slot, content).is_ok());
        others
            .find(|(_, gun)| content.knack_at(gun.level - 1) == Some(knack))
            .map(|(slot, _)| KnackHint::Split(slot))
    }

    /// The player has put a gun in this slot.
    pub fn learn_knack_of(&mut self, slot: Slot, grid: &Grid, content: &Content) {
        let lends = grid.lends_to_best(slot);
        let knack = grid[slot].filter(|_| lends).and_then(|gun| content.knack_at(gun.level));
        self.knacks.extend(knack.map(|knack| content.knack_id(knack)));
    }
}
