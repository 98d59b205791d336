//! The one vocabulary of guns, spells, cards, troops and enemies.
//!
//! An ability is a trigger and an attack; an attack is a targeting, a delivery and effects. Lengths
//! are in u and times in seconds. Attacks and statuses are shared by `Arc`, so a shot in flight
//! keeps its own definition, in a save too.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoStaticStr};

use super::bounds::{amount, few, growth, is_default, list, one, positive, share, signed};
use super::{Element, Filter, Id, UnitDef};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub trigger: Trigger,
    /// How long the unit stands and shows the attack before it comes.
    #[serde(default, deserialize_with = "amount")]
    pub windup: f64,
    #[serde(default)]
    pub phase: Phase,
    /// It is used only while the unit itself agrees with this.
    #[serde(default)]
    pub only: Option<Filter>,
    #[serde(default)]
    pub prey: Prey,
    pub attack: Arc<Attack>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Trigger {
    /// A target within `reach`, edge to edge.
    Melee {
        #[serde(deserialize_with = "positive")]
        every: f64,
        #[serde(deserialize_with = "positive")]
        reach: f64,
    },
    /// A target from `min` to `max` away, centre to centre.
    InRange {
        #[serde(deserialize_with = "positive")]
        every: f64,
        #[serde(default, deserialize_with = "amount")]
        min: f64,
        #[serde(deserialize_with = "positive")]
        max: f64,
    },
    Interval {
        #[serde(deserialize_with = "positive")]
        every: f64,
    },
    /// Each foe that touches the unit, on that foe's own timer.
    Contact {
        #[serde(deserialize_with = "positive")]
        every: f64,
    },
    /// Once, when health first falls below this share.
    HealthBelow(#[serde(deserialize_with = "share")] f64),
    Arrival,
    Death,
    /// It touches a younger unit of its own kind, which is the target.
    Meets,
}

/// The targets that an ability is used on, or that an area reaches.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Prey {
    #[default]
    Any,
    /// Never the fort.
    Units,
    /// Neither the fort nor a structure.
    Troops,
    /// Only structures.
    Buildings,
    /// Structures, bosses and the fort. A unit with such a main ability goes for nothing else.
    Strongholds,
    Fort,
}

impl Prey {
    /// `victim` is nothing for the fort.
    pub fn includes(self, victim: Option<&UnitDef>) -> bool {
        match self {
            Self::Any => true,
            Self::Fort => victim.is_none(),
            Self::Units => victim.is_some(),
            Self::Troops => victim.is_some_and(|def| !def.is_structure()),
            Self::Strongholds => victim.is_none_or(|def| def.is_structure() || def.boss),
            Self::Buildings => victim.is_some_and(UnitDef::is_structure),
        }
    }

    fn is_any(&self) -> bool {
        *self == Self::Any
    }
}

/// Whom an area reaches, as its attacker sees them. It never reaches the attacker.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Sides {
    #[default]
    Foes,
    Friends,
    Both,
}

/// Which half of its health a unit uses an ability in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Phase {
    #[default]
    Always,
    Healthy,
    Wounded,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    #[serde(default)]
    pub hits: Layers,
    #[serde(default)]
    pub sides: Sides,
    /// An area reaches only units of this kind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<Id>,
    #[serde(default, skip_serializing_if = "Prey::is_any")]
    pub prey: Prey,
    #[serde(default)]
    pub place: Place,
    /// Degrees to the left of its aim.
    #[serde(default, deserialize_with = "signed", skip_serializing_if = "is_default")]
    pub turn: f64,
    /// The flight of a lobbed or falling thing: the attack lands this much later, where it was
    /// aimed.
    #[serde(default, deserialize_with = "amount")]
    pub delay: f64,
    #[serde(default)]
    pub delivery: Delivery,
    #[serde(default, deserialize_with = "list")]
    pub effects: Vec<Effect>,
    /// An entry of `looks.ron`. The rules only pass it on.
    #[serde(default)]
    pub look: Option<Id>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Layers {
    Ground,
    Air,
    #[default]
    Both,
}

impl Layers {
    pub fn reach(self, flying: bool) -> bool {
        self == Self::Both || flying == (self == Self::Air)
    }
}

/// Where an attack is centred.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Place {
    #[default]
    Aim,
    Attacker,
    /// This far beyond the aim.
    Beyond(#[serde(deserialize_with = "positive")] f64),
    /// This far behind the attacker.
    Behind(#[serde(deserialize_with = "positive")] f64),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Delivery {
    /// The target itself.
    #[default]
    Direct,
    /// The attacker itself.
    Own,
    /// Nobody: the effects happen at the place.
    Spot,
    Projectile(Flight),
    Line {
        #[serde(deserialize_with = "positive")]
        width: f64,
        #[serde(deserialize_with = "positive")]
        length: f64,
    },
    Arc {
        #[serde(deserialize_with = "positive")]
        radius: f64,
        #[serde(deserialize_with = "positive")]
        degrees: f64,
    },
    /// Everyone whose centre is inside.
    Circle {
        #[serde(deserialize_with = "positive")]
        radius: f64,
    },
    /// The nearest few within the radius.
    Nearest {
        #[serde(deserialize_with = "positive")]
        radius: f64,
        #[serde(deserialize_with = "few")]
        count: u32,
    },
    /// The foe's troop whose card cost the most.
    Dearest,
    Zone(Area),
    /// Another attack, `count` times over `seconds`, at random places within the radius.
    Scatter {
        #[serde(deserialize_with = "positive")]
        radius: f64,
        #[serde(deserialize_with = "few")]
        count: u32,
        #[serde(deserialize_with = "amount")]
        seconds: f64,
        each: Arc<Attack>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    #[serde(deserialize_with = "positive")]
    pub speed: f64,
    #[serde(default = "across_the_field", deserialize_with = "positive")]
    pub range: f64,
    /// Follows its target, past anything in between. Otherwise it flies straight, and can be
    /// dodged.
    #[serde(default)]
    pub homing: bool,
    /// How many it can hit.
    #[serde(default = "one", deserialize_with = "few")]
    pub pierce: u32,
    #[serde(default = "one", deserialize_with = "few")]
    pub pellets: u32,
    /// Degrees between the outermost pellets.
    #[serde(default, deserialize_with = "amount")]
    pub spread: f64,
    /// Its radius, for one that sweeps a path.
    #[serde(default, deserialize_with = "amount", skip_serializing_if = "is_default")]
    pub girth: f64,
}

impl Flight {
    /// That of each pellet, from right to left.
    pub fn headings(self, middle: DVec2) -> impl Iterator<Item = DVec2> {
        (0..self.pellets).map(move |pellet| {
            let side = f64::from(pellet) - f64::from(self.pellets - 1) / 2.0;
            let angle = side * self.spread.to_radians() / f64::from((self.pellets - 1).max(1));
            let (sin, cos) = libm::sincos(angle);
            DVec2::new(cos, sin).rotate(middle)
        })
    }
}

fn across_the_field() -> f64 {
    22.0
}

/// A circle that lasts, and hits whoever is inside at intervals.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    #[serde(deserialize_with = "positive")]
    pub radius: f64,
    #[serde(deserialize_with = "positive")]
    pub seconds: f64,
    /// Zero is every tick.
    #[serde(default, deserialize_with = "amount")]
    pub every: f64,
    /// Speed away from the attacker.
    #[serde(default, deserialize_with = "amount")]
    pub drift: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    /// Times the attacker's power.
    Damage(#[serde(deserialize_with = "positive")] f64),
    /// The same, and twice as much to one that charges.
    Impale(#[serde(deserialize_with = "positive")] f64),
    /// A share of the greatest health.
    Heal(#[serde(deserialize_with = "share")] f64),
    /// These two are in the unit's own measure, as its `hp` is, so that they mean the same on either
    /// team. Hard does not raise them.
    Mend(#[serde(deserialize_with = "positive")] f64),
    Crush(#[serde(deserialize_with = "positive")] f64),
    /// Gives it a bubble that absorbs this many hits.
    Bubble(#[serde(deserialize_with = "few")] u32),
    /// Multiplies its health, its power and its bulk.
    Grow(#[serde(deserialize_with = "growth")] f64),
    /// It is gone, though nobody has slain it.
    Perish,
    /// It is out of the battle until the attacker dies.
    Swallow,
    Status(Arc<Status>),
    /// Ends every status that a foe has given it.
    Cleanse,
    /// In a zone: once a burning foe is inside, the zone ends with this attack.
    Ignite(Arc<Attack>),
    Push(#[serde(deserialize_with = "positive")] f64),
    /// Toward the centre of the attack.
    Pull(#[serde(deserialize_with = "positive")] f64),
    /// An arena blow: `sweet_spot` more force in the middle of an arc, none more at its tips.
    Knock {
        #[serde(deserialize_with = "positive")]
        force: f64,
        #[serde(default, deserialize_with = "amount")]
        sweet_spot: f64,
    },
    /// Rushes along the aim.
    Dash {
        #[serde(deserialize_with = "positive")]
        distance: f64,
        #[serde(deserialize_with = "positive")]
        speed: f64,
    },
    /// Appears this far behind the foe's hero.
    Blink(#[serde(deserialize_with = "positive")] f64),
    /// Steps this far across the field, toward the side with more room.
    Sidestep(#[serde(deserialize_with = "positive")] f64),
    /// While its push or dash lasts, the unit delivers this to the attacker's foes that it touches.
    Ram(Arc<Attack>),
    Spawn {
        kind: Id,
        #[serde(default = "one", deserialize_with = "few")]
        count: u32,
        /// Where each appears: how far back, and how far aside. Otherwise they make a ring.
        #[serde(default, deserialize_with = "list")]
        offsets: Vec<DVec2>,
        /// Each is born with this.
        #[serde(default)]
        with: Option<Arc<Status>>,
    },
    /// Spawns the troop that the attacker's foe played last.
    CopyTroop,
    /// The attacker plays a card of its foe's deck, at random.
    CopyCard,
    /// It changes sides.
    Turn,
    /// It changes places with the attacker.
    Swap,
    /// Gives mana to the attacker's foe, or takes it.
    FoesMana(i8),
    /// Gives mana to the attacker.
    Mana(u8),
    /// Takes these seconds off the wait for each of the attacker's spells.
    Recharge(#[serde(deserialize_with = "positive")] f64),
    /// The slot of the foe's best gun fires nothing until the attacker dies. Each freezes one.
    FreezeSlot,
    /// Marks the line of the grid that the foe's best gun is in, which then fires nothing for a time.
    FreezeLine {
        line: GridLine,
        #[serde(deserialize_with = "positive")]
        warning: f64,
        #[serde(deserialize_with = "positive")]
        seconds: f64,
    },
    DropItemBox,
    DropCrate,
    /// The spell's tiers, and its mix's signature unless this attack is a signature already.
    Elements,
    /// One element of the spell, at its tier.
    Element(Element),
    /// Another attack, from where this one hit.
    Deliver(Arc<Attack>),
    /// Another attack, from each patch of the stage's terrain.
    AtPatches(Arc<Attack>),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum GridLine {
    Row,
    Column,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumCount, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum StatusKind {
    Burn,
    Slow,
    Stun,
    Cursed,
    Poison,
    Rage,
    Spotted,
    Shredded,
    Wading,
    /// It runs for its own end of the field.
    Fleeing,
    /// A flyer is on the ground.
    Grounded,
    /// For one that `grants` a trait.
    Trait,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub kind: StatusKind,
    /// Zero lasts until death.
    #[serde(default, deserialize_with = "amount")]
    pub seconds: f64,
    #[serde(default = "one", deserialize_with = "amount")]
    pub move_speed: f64,
    #[serde(default = "one", deserialize_with = "amount")]
    pub attack_speed: f64,
    #[serde(default = "one", deserialize_with = "amount")]
    pub damage_taken: f64,
    /// Times the attacker's power.
    #[serde(default, deserialize_with = "amount")]
    pub damage_per_second: f64,
    /// The share of that damage which a structure takes.
    #[serde(default = "one", deserialize_with = "share")]
    pub on_structures: f64,
    #[serde(default)]
    pub stops_healing: bool,
    /// Multiplies what it is healed by.
    #[serde(default = "one", deserialize_with = "amount")]
    pub healing: f64,
    /// An entry of `traits.ron`, which it has for as long.
    #[serde(default)]
    pub grants: Option<Id>,
    #[serde(default)]
    pub strips_armour: bool,
    /// Shrugs off slows and pushes.
    #[serde(default)]
    pub unstoppable: bool,
    #[serde(default)]
    pub on_death: Option<Arc<Attack>>,
    #[serde(default)]
    pub on_end: Option<Arc<Attack>>,
}

impl StatusKind {
    /// Whether it has a mark of its own. The others are shown by the ground, a badge or the
    /// way that it moves.
    pub fn is_marked(&self) -> bool {
        !matches!(self, Self::Wading | Self::Fleeing | Self::Grounded | Self::Trait)
    }
}

impl Attack {
    /// These effects, on the target itself and at once.
    pub fn of(effects: Vec<Effect>) -> Self {
        Self { effects, ..Self::default() }
    }

    /// Visits this attack and every attack inside it.
    pub fn walk(&self, visit: &mut dyn FnMut(&Attack)) {
        visit(self);
        if let Delivery::Scatter { each, .. } = &self.delivery {
            each.walk(visit);
        }
        self.effects.iter().for_each(|effect| effect.walk(visit));
    }

    /// Of one hit, before power.
    pub fn damage(&self) -> f64 {
        let amount = |effect: &Effect| match effect {
            Effect::Damage(amount) | Effect::Impale(amount) => *amount,
            _ => 0.0,
        };
        self.effects.iter().map(amount).sum()
    }

    /// What its burn or poison comes to, if it is renewed for this long.
    pub fn lingering(&self, renewed_for: f64) -> f64 {
        let total = |effect: &Effect| match effect {
            Effect::Status(status) => status.damage_per_second * (status.seconds + renewed_for),
            _ => 0.0,
        };
        self.effects.iter().map(total).sum()
    }

    /// The radius of the ground that it covers, if it is round.
    pub fn radius(&self) -> Option<f64> {
        match self.delivery {
            Delivery::Circle { radius }
            | Delivery::Scatter { radius, .. }
            | Delivery::Zone(Area { radius, .. }) => Some(radius),
            _ => None,
        }
    }
}

impl Trigger {
    /// Whether it waits on a cooldown.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Melee { .. } | Self::InRange { .. } | Self::Interval { .. })
    }
}

impl Status {
    pub fn changes_traits(&self) -> bool {
        self.grants.is_some() || self.kind == StatusKind::Grounded
    }

    /// Visits every attack inside this status.
    pub fn walk(&self, visit: &mut dyn FnMut(&Attack)) {
        for attack in self.on_death.iter().chain(&self.on_end) {
            attack.walk(visit);
        }
    }
}

impl Effect {
    /// Visits every attack inside this effect.
    pub fn walk(&self, visit: &mut dyn FnMut(&Attack)) {
        match self {
            Self::Ram(attack)
            | Self::Deliver(attack)
            | Self::AtPatches(attack)
            | Self::Ignite(attack) => attack.walk(visit),
            Self::Status(status) | Self::Spawn { with: Some(status), .. } => status.walk(visit),
            _ => {}
        }
    }
}
