//! What play pays: stage rewards, boxes, the shop and tasks.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::bounds::{count, few, filled, list, positive};
use super::{Boost, Feature, Item, Table, per_variant};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RewardsDef {
    #[serde(deserialize_with = "list")]
    pub first_win: Vec<Reward>,
    #[serde(deserialize_with = "list")]
    pub first_boss_win: Vec<Reward>,
    #[serde(default, deserialize_with = "list")]
    pub first_hard_win: Vec<Reward>,
    /// Each chapter has these chests, from the fewest stars up.
    #[serde(default, deserialize_with = "list")]
    pub star_chests: Vec<StarChest>,
    /// Given with the feature, to try it out.
    #[serde(deserialize_with = "list")]
    pub gifts: Vec<Gift>,
    /// Paid for each room cleared in a run, and for clearing them all.
    #[serde(deserialize_with = "list")]
    pub arena_room: Vec<Reward>,
    #[serde(deserialize_with = "list")]
    pub arena_win: Vec<Reward>,
    #[serde(default)]
    pub daily: DailyRewards,
    pub boxes: Boxes<Odds>,
    pub shop: Table<Offer>,
    #[serde(deserialize_with = "few")]
    pub tasks_a_day: u32,
    pub daily_tasks: Table<Task>,
    #[serde(deserialize_with = "list")]
    pub daily_task_pays: Vec<Reward>,
    pub lasting_tasks: Table<Task>,
    #[serde(deserialize_with = "list")]
    pub lasting_task_pays: Vec<Reward>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Reward {
    /// Coins: this many seconds of income.
    Income(#[serde(deserialize_with = "positive")] f64),
    /// Coins: what this many hours away would pay.
    HoursAway(#[serde(deserialize_with = "positive")] f64),
    Diamonds(#[serde(deserialize_with = "count")] u32),
    Item(Item, #[serde(deserialize_with = "few")] u32),
    /// A boost, for this many minutes of battle.
    Boost(Boost, #[serde(deserialize_with = "few")] u32),
    /// Copies of one card, picked at random.
    Copies(#[serde(deserialize_with = "few")] u32),
    Box(BoxKind, #[serde(deserialize_with = "few")] u32),
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyRewards {
    /// A run counts for its day from this score on, and the first that does is paid.
    #[serde(deserialize_with = "count")]
    pub least_kills: u32,
    #[serde(deserialize_with = "list")]
    pub pays: Vec<Reward>,
    /// Paid too, each time that the streak has grown by so many days.
    #[serde(deserialize_with = "few")]
    pub streak_days: u32,
    #[serde(deserialize_with = "list")]
    pub streak_pays: Vec<Reward>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StarChest {
    #[serde(deserialize_with = "count")]
    pub stars: u32,
    pub reward: Reward,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub with: Feature,
    #[serde(deserialize_with = "list")]
    pub rewards: Vec<Reward>,
}

/// Whatever is opened for a random reward. A draw is a turn of the lucky wheel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum BoxKind {
    Item,
    Task,
    Lucky,
    Draw,
}

per_variant!(Boxes by BoxKind { item: Item, task: Task, lucky: Lucky, draw: Draw });

#[derive(Debug, Clone, Deserialize)]
#[serde(transparent)]
pub struct Odds(#[serde(deserialize_with = "filled")] pub Vec<Chance>);

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chance {
    #[serde(deserialize_with = "few")]
    pub percent: u32,
    pub reward: Reward,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub needs: Feature,
    pub price: Price,
    pub reward: Reward,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Price {
    /// Coins: this many seconds of the income expected at the player's stage.
    Income(#[serde(deserialize_with = "positive")] f64),
    Diamonds(#[serde(deserialize_with = "count")] u32),
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub deed: Deed,
    #[serde(deserialize_with = "count")]
    pub goal: u32,
    #[serde(default)]
    pub needs: Option<Feature>,
}

/// Something that the game counts.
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
pub enum Deed {
    Kill,
    KillBoss,
    KillElite,
    Fuse,
    BuyGun,
    Upgrade,
    WinStage,
    WinThreeStars,
    CastSpell,
    PickElement,
    PlayCard,
    UseItem,
    UseSuper,
    OpenBox,
    ClearWave,
    EndlessKill,
    FindMix,
    /// These two are records, not sums.
    ClearStage,
    OwnGunLevel,
}
