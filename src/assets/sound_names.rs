//! The sounds and tunes that the code asks for by name. `check` holds these against the baked files.

use strum::{EnumIter, IntoStaticStr};

use super::AssetName;
use crate::rules::content::Id;

/// The families of sounds that are named after content, such as `shot_pistol`.
#[derive(Debug, Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SoundOf {
    Shot,
    Cast,
    Card,
    Death,
    Entry,
}

impl SoundOf {
    pub fn named(self, subject: Id) -> AssetName {
        AssetName::joined(Id::of(self.into()), subject)
    }
}

impl From<Sound> for AssetName {
    fn from(sound: Sound) -> Self {
        Id::of(sound.into()).into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tune {
    Home,
    Siege,
    Boss,
    BossRage,
    Arena,
    Story,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    AllyDeath,
    Back,
    Banner,
    Boost,
    BossEntry,
    BossFall,
    BossWindup,
    BoxOpen,
    BoxShake,
    BubbleHit,
    BubblePop,
    Buy,
    CardSelect,
    Coin,
    CrateOpen,
    Defeat,
    DoorEnter,
    DoorsOpen,
    ElementPick,
    Evolution,
    FirstSight,
    FortCrack,
    FortCrumble,
    FortHit,
    Fuse,
    Gem,
    HitAnswered,
    HitBlunted,
    Hurt,
    KeepWakes,
    KegFuse,
    LastKill,
    LevelUp,
    Life,
    Link,
    Medal,
    MixFound,
    NewGun,
    NewMaterial,
    PageTurn,
    Parry,
    Pause,
    PickUp,
    Pin,
    PutDown,
    Refuse,
    Relic,
    Reload,
    Sell,
    ShotSuper,
    Sidestep,
    Spawn,
    Split,
    Stagger,
    Star,
    Super,
    SuperReady,
    SwordCrit,
    SwordHit,
    Tap,
    TaskDone,
    ThreeStars,
    Toggle,
    Trophy,
    Undo,
    Upgrade,
    Victory,
    WallCrack,
    WallSlam,
    WaveClear,
    WaveHorn,
    WheelTick,
}
