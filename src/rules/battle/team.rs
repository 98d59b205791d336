//! One side of a battle. It has only the parts that its mode gives it.

use serde::{Deserialize, Serialize};

use super::{Battle, Caster, Event, Guns, Hand, Hero};
use crate::rules::content::{BySource, Content, Id, TeamId};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Team {
    pub fort: Option<Fort>,
    pub hand: Option<Hand>,
    pub guns: Option<Guns>,
    pub caster: Option<Caster>,
    /// The caster's body, where he is steered.
    pub hero: Option<Hero>,
    pub tally: Tally,
    /// The kind that its cards deployed last, buildings aside.
    #[serde(default)]
    pub last_troop: Option<Id>,
    /// In a duel, the tick of its last card, which a rival takes time to react to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_at: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Fort {
    pub hp: f64,
    pub max_hp: f64,
    pub damage_taken: f64,
}

/// What the results screen and the rewards are made from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Health taken, so overkill does not count.
    pub damage: BySource<f64>,
    pub kills: u32,
    pub item_boxes: u32,
    /// Toward a twist's goal.
    #[serde(default)]
    pub score: u32,
}

impl Fort {
    pub fn recovered(hp: f64, content: &Content) -> Self {
        let max_hp = content.campaign.fort_hp;
        Self {
            hp: (hp + max_hp * content.campaign.fort_recovery).min(max_hp),
            max_hp,
            damage_taken: 0.0,
        }
    }

    pub(super) fn take(&mut self, damage: f64) {
        let taken = damage.min(self.hp);
        self.hp -= taken;
        self.damage_taken += taken;
    }
}

impl Battle {
    /// For news of a team's own guns, mage and items, which only the player is shown.
    pub(super) fn tell(&mut self, team: TeamId, event: Event) {
        if team == TeamId::Player {
            self.events.push(event);
        }
    }
}
