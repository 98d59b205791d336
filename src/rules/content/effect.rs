//! What an attack does to whom it reaches.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::bounds::{amount, few, growth, list, one, positive, share};
use super::{Attack, Element, Id, Status};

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
