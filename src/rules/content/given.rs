//! What a modifier can ask of the moment, beside what its filter asks of a unit.

use serde::Deserialize;

use super::{CardSort, Elements, Spell};

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub enum Given {
    /// It is being cast. Of the Ray, also that it has hit.
    Spell(Spell),
    /// The spell's elements are all alike.
    Pure,
    /// One of the player's spells has just these.
    Mix(Elements),
    /// The card that is being played.
    Card(CardSort),
    /// The gun touches no other.
    Lone,
    /// The gun touches one that is reloading.
    BesideReload,
    /// The gun has fired half of its magazine.
    HalfSpent,
    /// The grid holds this many types of gun.
    GunTypes(u8),
    /// The hit is from a magazine's last shot, from a card's troop, or from one that shoots.
    LastRound,
    ByTroop,
    ByShooter,
    /// The hero has just dashed.
    AfterDash,
}
