//! The drawings that the code asks for by name. `check` holds these against the baked files.

use std::fmt;

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::{AssetName, Key, Topic};
use crate::rules::content::{Content, Element, HazardKind, Id, Spell, StatusKind};

/// A drawing: `assets/art/<folder>/<id>.svg`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Art(pub Folder, pub AssetName);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Folder {
    /// A relic or an evolution, small. The baker makes these.
    Badge,
    Card,
    Evolution,
    Fx,
    Gun,
    Icon,
    Knack,
    Landmark,
    Prop,
    Relic,
    Rival,
    Scenery,
    Spell,
    Sword,
    Terrain,
    Trait,
    Twist,
    Ui,
    Unit,
}

impl Art {
    pub const HOME_SCENERY: &str = "home";
    pub const DUEL_SCENERY: &str = "duel";

    pub fn new(folder: Folder, name: impl Into<AssetName>) -> Self {
        Self(folder, name.into())
    }

    pub fn gun(level: u32, content: &Content) -> Self {
        Self::new(
            Folder::Gun,
            AssetName::joined(content.guns.type_at(level).0, content.guns.material_at(level)),
        )
    }

    pub fn tile(gun_type: Id) -> Self {
        Self::new(Folder::Ui, AssetName::joined(Id::of("tile"), gun_type))
    }

    pub fn shot(knack: Id) -> Self {
        Self::new(Folder::Fx, AssetName::joined(Id::of("shot"), knack))
    }

    pub fn quelled(terrain: Id) -> Self {
        Self::new(Folder::Terrain, AssetName::joined(terrain, Id::of("quelled")))
    }

    pub fn scenery(place: Id) -> Self {
        Self::new(Folder::Scenery, place)
    }

    /// The scenery of a chapter's map.
    pub fn map(chapter: Id) -> Self {
        Self::new(Folder::Scenery, AssetName::joined(Id::of("map"), chapter))
    }

    pub fn story(picture: Id) -> Self {
        Self::new(Folder::Scenery, AssetName::joined(Id::of("story"), picture))
    }

    /// The message that names it, for the kinds of drawing that have one.
    pub fn name(self) -> Option<Key> {
        let topic = match self.0 {
            _ if self == Self::mage() => return Some(Topic::Icon.of(Icon::Mage)),
            _ if self == Self::attack_button() => return Some(Topic::Lesson.id(Id::of("swing"))),
            _ if self == Self::dash_button() => return Some(Topic::Lesson.id(Id::of("dash"))),
            Folder::Card => Topic::Card,
            Folder::Icon => Topic::Icon,
            Folder::Knack => Topic::Knack,
            Folder::Relic | Folder::Evolution | Folder::Badge => Topic::Relic,
            Folder::Rival => Topic::Rival,
            Folder::Trait => Topic::Trait,
            Folder::Twist => Topic::Twist,
            Folder::Spell => Topic::Spell,
            Folder::Sword => Topic::Sword,
            Folder::Unit => Topic::Unit,
            Folder::Fx
            | Folder::Gun
            | Folder::Landmark
            | Folder::Prop
            | Folder::Scenery
            | Folder::Terrain
            | Folder::Ui => return None,
        };
        Some(topic.id(self.1.as_str().parse().ok()?))
    }

    pub fn mage() -> Self {
        Self::new(Folder::Unit, Id::of("mage"))
    }

    pub fn super_weapon() -> Self {
        Self::new(Folder::Gun, Id::of("super_weapon"))
    }

    pub fn attack_button() -> Self {
        Self::new(Folder::Spell, Id::of("attack"))
    }

    pub fn dash_button() -> Self {
        Self::new(Folder::Spell, Id::of("dash"))
    }

    pub fn door() -> Self {
        Self::new(Folder::Prop, Id::of("door"))
    }

    pub fn grate() -> Self {
        Self::new(Folder::Prop, Id::of("grate"))
    }

    pub fn rubble() -> Self {
        Self::new(Folder::Prop, Id::of("rubble"))
    }

    pub fn outbreak() -> Self {
        Self::new(Folder::Landmark, Id::of("outbreak"))
    }

    /// The drawings above that stand for no content.
    pub fn singles() -> [Self; 9] {
        [
            Self::mage(),
            Self::super_weapon(),
            Self::attack_button(),
            Self::dash_button(),
            Self::door(),
            Self::grate(),
            Self::scenery(Id::of(Self::DUEL_SCENERY)),
            Self::rubble(),
            Self::outbreak(),
        ]
    }
}

impl fmt::Display for Art {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", <&str>::from(self.0), self.1)
    }
}

macro_rules! art_from {
    ($($name:ident),+) => {$(
        impl From<$name> for Art {
            fn from(name: $name) -> Self {
                Self::new(Folder::$name, Id::of(name.into()))
            }
        }
    )+};
}

art_from!(Ui, Icon, Fx, Spell);

impl From<HazardKind> for Art {
    fn from(kind: HazardKind) -> Self {
        Self::new(Folder::Prop, Id::of(kind.into()))
    }
}

impl From<StatusKind> for Art {
    fn from(kind: StatusKind) -> Self {
        Self::new(Folder::Fx, AssetName::joined(Id::of("status"), Id::of(kind.into())))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ui {
    Arc,
    Band,
    BarFill,
    BarTrack,
    Bubble,
    ButtonBlue,
    ButtonGold,
    ButtonGreen,
    ButtonGrey,
    ButtonRed,
    ButtonViolet,
    CardFrame,
    CardFrameOff,
    Deck,
    Disc,
    GlowFrame,
    Logo,
    MapNode,
    Panel,
    Pill,
    Plate,
    RibbonBlue,
    RibbonGold,
    RibbonRed,
    Ring,
    RoundFrame,
    Rounded,
    Row,
    SlotEmpty,
    SlotGhost,
    Square,
    StickBase,
    StickKnob,
    Sunburst,
    SuperButton,
    Wedge,
    Well,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Icon {
    AirSupport,
    Ammo,
    Arena,
    ArrowUp,
    AutoMerge,
    Back,
    Battery,
    Cards,
    Check,
    Clock,
    Close,
    Coin,
    Cracked,
    Crown,
    Daily,
    Deck,
    DoubleProfit,
    Draw,
    Duel,
    Endless,
    Evolution,
    Export,
    Fire,
    Flash,
    FreeFire,
    Gear,
    Gem,
    Grimoire,
    Guns,
    Hand,
    Haptics,
    Hard,
    Heart,
    HeartEmpty,
    Home,
    Frozen,
    Horn,
    Ice,
    Import,
    Income,
    Info,
    ItemBox,
    ItemBoxOpen,
    Language,
    LeftHand,
    Lock,
    LuckyBox,
    LuckyBoxOpen,
    Mage,
    Mana,
    Map,
    Medal,
    MedalEmpty,
    MultiGold,
    Music,
    Next,
    Numbers,
    Outbreak,
    Pause,
    Pin,
    Play,
    Power,
    Relic,
    Replay,
    Report,
    Rest,
    Restart,
    Shake,
    Shield,
    Shop,
    Skull,
    Sound,
    Speed,
    Split,
    SplitSecond,
    Star,
    StarEmpty,
    Story,
    TaskBox,
    TaskBoxOpen,
    Tasks,
    Tower,
    Trash,
    Trophy,
    Turn,
    TwoPlayers,
    Undo,
    Upgrade,
    Wind,
}

/// The start of Unicode's private use area, which no font of the game's draws.
const FIRST_ICON_LETTER: u32 = 0xe000;

impl Icon {
    /// The letter that stands for it in a line of text.
    pub fn letter(self) -> char {
        char::from_u32(FIRST_ICON_LETTER + self as u32).unwrap_or_default()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::iter().nth(u32::from(letter).checked_sub(FIRST_ICON_LETTER)? as usize)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Fx {
    Area,
    Beam,
    BubbleShield,
    Burst,
    Chevron,
    Confetti,
    Crate,
    Deflect,
    Dot,
    Drop,
    Explosion,
    Facing,
    Flag,
    Glow,
    Mount,
    Muzzle,
    Parachute,
    Puff,
    Reticle,
    Ring,
    Shadow,
    Shard,
    Slash,
    Spark,
    Splat,
    StatusFrozen,
    Streak,
    TeamFar,
    TeamNear,
    Zigzag,
}

impl From<Element> for Icon {
    fn from(element: Element) -> Self {
        match element {
            Element::Fire => Icon::Fire,
            Element::Ice => Icon::Ice,
            Element::Wind => Icon::Wind,
        }
    }
}
