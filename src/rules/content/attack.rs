//! An attack: whom it may reach, and how it gets there. It is shared by `Arc`, so a shot in flight
//! keeps its own definition, in a save too.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::bounds::{amount, few, is_default, list, one, positive, signed};
use super::{Effect, Id, Prey};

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

/// Whom an area reaches, as its attacker sees them. It never reaches the attacker.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Sides {
    #[default]
    Foes,
    Friends,
    Both,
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
