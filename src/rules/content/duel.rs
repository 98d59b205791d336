//! The Duel's clock and towers, and its ladder of rivals.

use std::collections::BTreeMap;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::bounds::{amount, filled, list, positive, share};
use super::{Id, Reward, Table};

pub const DUEL_DECK_SIZE: usize = 8;

pub type DuelDeck = [Id; DUEL_DECK_SIZE];

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelDef {
    #[serde(deserialize_with = "positive")]
    pub seconds: f64,
    /// The last of those. It lasts through sudden death too.
    #[serde(deserialize_with = "amount")]
    pub double_mana_seconds: f64,
    #[serde(deserialize_with = "amount")]
    pub sudden_death_seconds: f64,
    pub keep: Post,
    #[serde(deserialize_with = "filled")]
    pub towers: Vec<Post>,
    /// How much of its lane, beyond the river.
    #[serde(deserialize_with = "amount")]
    pub fallen_tower_opens: f64,
    /// A troop leaves its march for a foe this near.
    #[serde(deserialize_with = "positive")]
    pub sight: f64,
    /// The kind that a card deploys in place of its own.
    pub stand_ins: Table<Id>,
    pub starting_deck: DuelDeck,
    #[serde(deserialize_with = "list")]
    pub first_win: Vec<Reward>,
    #[serde(deserialize_with = "list")]
    pub first_win_without_card: Vec<Reward>,
    #[serde(deserialize_with = "list")]
    pub league_won: Vec<Reward>,
    pub house_decks: BTreeMap<PlayStyle, DuelDeck>,
    /// From the lowest.
    pub leagues: Table<League>,
}

/// A tower or the keep, of either team.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub unit: Id,
    /// Its lane, and its depth from its own team's edge.
    pub at: DVec2,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct League {
    pub wits: Wits,
    pub rivals: Table<RivalDef>,
}

/// All that sets one league above another.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wits {
    /// Seconds from a card being played to the earliest answer.
    #[serde(deserialize_with = "positive")]
    pub reaction: f64,
    /// The seconds of a fight that it pictures before it plays.
    #[serde(deserialize_with = "positive")]
    pub foresight: f64,
    /// The share of its plays that are careless.
    #[serde(deserialize_with = "share")]
    pub slips: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RivalDef {
    pub style: PlayStyle,
    pub deck: DuelDeck,
    /// The card that a first win gives.
    #[serde(default)]
    pub prize: Option<Id>,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum PlayStyle {
    /// Saves for one big push.
    Push,
    /// Sends cheap raiders, again and again.
    Cycle,
    /// Guards siege engines.
    Siege,
    Air,
    /// Sends more swarms than there are spells for.
    Bait,
    /// Defends, and attacks with whatever is left.
    Counter,
}

/// A rival, with its place on the ladder.
#[derive(Debug, Clone, Copy)]
pub struct Rival<'a> {
    pub id: Id,
    /// From 0.
    pub league: usize,
    pub wits: Wits,
    pub def: &'a RivalDef,
}

impl DuelDef {
    pub fn rivals(&self) -> impl Iterator<Item = Rival<'_>> {
        self.leagues.values().enumerate().flat_map(|(league, League { wits, rivals })| {
            rivals.iter().map(move |(id, def)| Rival { id, league, wits: *wits, def })
        })
    }

    pub fn rival(&self, id: Id) -> Option<Rival<'_>> {
        self.rivals().find(|rival| rival.id == id)
    }

    pub fn posts(&self) -> impl Iterator<Item = &Post> + Clone {
        self.towers.iter().chain([&self.keep])
    }

    /// Whether this kind is a tower or the keep.
    pub fn is_post(&self, kind: Id) -> bool {
        self.posts().any(|post| post.unit == kind)
    }

    /// The kind that is deployed when a card names this one.
    pub fn stand_in(&self, kind: Id) -> Id {
        self.stand_ins.get(kind).copied().unwrap_or(kind)
    }
}
