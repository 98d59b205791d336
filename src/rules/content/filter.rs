//! Which units a modifier or an ability holds for.

use serde::Deserialize;

use super::bounds::List;
use super::{Id, Region, Source, StatusKind, TeamId};

/// A unit matches if it agrees with everything that is given.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    pub team: Option<TeamId>,
    pub kind: Option<Id>,
    /// One of its traits.
    pub with: Option<Id>,
    pub boss: Option<bool>,
    pub elite: Option<bool>,
    pub flying: Option<bool>,
    pub unstoppable: Option<bool>,
    /// One of its escorts lives.
    pub escorted: Option<bool>,
    /// Its centre is here.
    pub inside: Option<Region>,
    /// It is on a patch of the stage's terrain that has not been quelled.
    pub on_terrain: Option<bool>,
    /// A finger holds it.
    pub aimed: Option<bool>,
    pub winding_up: Option<bool>,
    /// A push is carrying it.
    pub pushed: Option<bool>,
    /// It is slowed to half its speed, or less.
    pub crawling: Option<bool>,
    /// A push is carrying it into an obstacle, or into another of its team.
    pub slammed: Option<bool>,
    /// A throw is carrying it, and a wall would hurt it.
    pub thrown: Option<bool>,
    /// The hit is from the centre of a sword's arc.
    pub centred: Option<bool>,
    /// It is slowed, by however little.
    pub slowed: Option<bool>,
    pub structure: Option<bool>,
    /// What brought it.
    pub from: Option<Source>,
    /// It is below half health.
    pub wounded: Option<bool>,
    /// It has no status of these kinds.
    pub free_of: StatusKinds,
    /// It has a status of this kind.
    pub having: Option<StatusKind>,
    /// The hit is from whatever has hurt it most.
    pub used_to_it: Option<bool>,
}

/// Written as a list.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(from = "List<StatusKind>")]
pub struct StatusKinds(u32);

impl From<List<StatusKind>> for StatusKinds {
    fn from(List(kinds): List<StatusKind>) -> Self {
        Self(kinds.into_iter().fold(0, |set, kind| set | 1 << kind as u32))
    }
}

impl StatusKinds {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, kind: StatusKind) -> bool {
        self.0 >> kind as u32 & 1 == 1
    }
}
