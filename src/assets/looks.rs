//! How attacks, figures and mixes look and sound. The rules never read this.

use serde::Deserialize;

use super::{Art, Folder, Hue};
use crate::rules::content::bounds::list;
use crate::rules::content::{
    ByElement, Content, Elements, Fault, Id, Knack, Sources, Table, TeamId,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Looks {
    /// By unit kind. A kind with no entry gets the defaults.
    pub figures: Table<Figure>,
    pub attacks: Table<Look>,
    pub plain_magic: Aura,
    pub elements: ByElement<Aura>,
    pub mixes: Table<Aura>,
    /// The colour of each knack's links and sparks.
    #[serde(skip)]
    pub knacks: Table<Hue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoreLooks {
    figures: Table<Figure>,
    attacks: Table<Look>,
    knacks: Table<Hue>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Figure {
    /// Drawing units to one u.
    pub density: f32,
    /// The colour that it bursts into.
    pub blood: Hue,
    /// Floats, though the rules count it as on the ground.
    pub hovers: bool,
    /// The drawing that stands in for its own while its escorts are parts of it, and the colour of
    /// the limbs that join them.
    pub body: Option<Id>,
    pub joined_by: Option<Hue>,
    /// The kind whose drawing it shares.
    pub looks_like: Option<Id>,
    /// Its drawing at the far end of a duel.
    pub far: Option<Id>,
}

impl Default for Figure {
    fn default() -> Self {
        Self {
            density: 54.0,
            blood: Hue::Cream,
            hovers: false,
            body: None,
            joined_by: None,
            looks_like: None,
            far: None,
        }
    }
}

/// The colours and the emblem that elements give to a spell.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aura {
    pub core: Hue,
    pub edge: Hue,
    pub emblem: Id,
    #[serde(default)]
    pub motion: EmblemMotion,
}

/// How an aura's emblems move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum EmblemMotion {
    #[default]
    Rise,
    Fall,
    Stream,
    Spin,
    Grow,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// Drawn while the attack flies.
    pub missile: Option<Missile>,
    /// Drawn along a line attack.
    pub beam: Option<Beam>,
    /// Drawn as a jagged line to each unit touched.
    pub arc_to_each: Option<Hue>,
    /// The colour of a zone, or of the ring of a blast or a swing.
    pub area: Option<Hue>,
    /// Drawn as a zone's ground, in place of that colour.
    pub puddle: Option<Id>,
    /// Where it lands, on each unit that it touches, and four times a second while a zone lasts.
    #[serde(deserialize_with = "list")]
    pub landed: Vec<Burst>,
    #[serde(deserialize_with = "list")]
    pub touched: Vec<Burst>,
    #[serde(deserialize_with = "list")]
    pub lasting: Vec<Burst>,
    pub launch_sound: Option<Id>,
    pub land_sound: Option<Id>,
    pub touch_sound: Option<Id>,
    pub shake: f32,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missile {
    pub sprite: Id,
    /// In u, as are all sizes here.
    pub size: f32,
    #[serde(default)]
    pub path: Path,
    /// Turns a second. With none it points the way it flies.
    #[serde(default)]
    pub spin: f32,
    #[serde(default)]
    pub trail: Option<Hue>,
    /// Takes the emblem of the spell's elements as its sprite.
    #[serde(default)]
    pub elemental: bool,
}

/// The way that a delayed attack comes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Path {
    #[default]
    Lob,
    Fall,
    Parachute,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Beam {
    /// In the colours of the spell's elements.
    Elemental,
    Plain(Hue),
}

/// A handful of particles.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Burst {
    pub sprite: Id,
    pub tint: Hue,
    pub alpha: f32,
    pub count: u8,
    pub size: f32,
    pub seconds: f32,
    /// Outward, in u a second.
    pub speed: f32,
    /// The share of the attack's radius that they start within.
    pub scatter: f32,
    /// How far above the place they start, and their speed upward. A landing's lie behind the
    /// figures unless they start above it.
    pub above: f32,
    pub rise: f32,
    pub gravity: f32,
    pub spin: f32,
    /// Their size at the end, against the start.
    pub grow: f32,
}

impl Default for Burst {
    fn default() -> Self {
        Self {
            sprite: Id::of("spark"),
            tint: Hue::White,
            alpha: 1.0,
            count: 1,
            size: 0.6,
            seconds: 0.35,
            speed: 0.0,
            scatter: 0.0,
            above: 0.0,
            rise: 0.0,
            gravity: 0.0,
            spin: 0.0,
            grow: 1.0,
        }
    }
}

impl Looks {
    pub const FILE: &str = "looks.ron";
    /// What release 1's `looks.ron` lacks, so that one can stand in for today's.
    pub const MORE_FILE: &str = "more_looks.ron";

    pub fn holds(file: &str) -> bool {
        [Self::FILE, Self::MORE_FILE].contains(&file)
    }

    pub fn load(files: &Sources) -> Result<Self, Fault> {
        let (mut looks, more): (Self, MoreLooks) =
            (files.parse(Self::FILE)?, files.parse(Self::MORE_FILE)?);
        looks.figures.fill_from(more.figures);
        looks.attacks.fill_from(more.attacks);
        looks.knacks = more.knacks;
        Ok(looks)
    }

    pub fn portrait(&self, kind: Id) -> Art {
        Art::new(Folder::Unit, self.figure(kind).looks_like.unwrap_or(kind))
    }

    /// The drawing that stands on the field.
    pub fn body(&self, kind: Id) -> Art {
        self.figure(kind).body.map_or(self.portrait(kind), |body| Art::new(Folder::Unit, body))
    }

    pub fn body_for(&self, kind: Id, team: TeamId) -> Art {
        let far = self.figure(kind).far.filter(|_| team == TeamId::Enemy);
        far.map_or(self.body(kind), |far| Art::new(Folder::Unit, far))
    }

    pub fn hue_of(&self, knack: Knack, content: &Content) -> Hue {
        self.knacks.get(content.knack_id(knack)).copied().unwrap_or(Hue::Steel)
    }

    pub fn figure(&self, kind: Id) -> Figure {
        self.figures.get(kind).copied().unwrap_or_default()
    }

    pub fn aura(&self, elements: Elements, content: &Content) -> Aura {
        let of_mix = content.mix(elements).and_then(|(id, _)| self.mixes.get(id).copied());
        of_mix
            .or(elements.iter().next().map(|element| self.elements[element]))
            .unwrap_or(self.plain_magic)
    }
}

impl Look {
    pub fn sprites(&self) -> impl Iterator<Item = Id> {
        let bursts = self.landed.iter().chain(&self.touched).chain(&self.lasting);
        bursts
            .map(|burst| burst.sprite)
            .chain(self.missile.map(|missile| missile.sprite))
            .chain(self.puddle)
    }

    pub fn sounds(&self) -> impl Iterator<Item = Id> {
        [self.launch_sound, self.land_sound, self.touch_sound].into_iter().flatten()
    }
}
