//! A unit as a rival pictures it: the few numbers that a card's page shows.

use glam::DVec2;

use crate::rules::battle::Unit;
use crate::rules::content::{
    CardDef, Climb, Content, Delivery, DuelDef, Effect, Id, Layers, Play, TeamId, Trigger, UnitDef,
};

/// In mana: a point of a tower's health.
const TOWER_POINT: f64 = 0.2;

#[derive(Debug, Clone, Copy)]
pub struct Fighter {
    pub team: TeamId,
    pub at: DVec2,
    pub radius: f64,
    pub hp: f64,
    /// In mana, for each point of health.
    pub worth: f64,
    pub bubble: u32,
    pub damage_taken: f64,
    pub speed: f64,
    /// Multiplies its moving and its attacking.
    pub pace: f64,
    pub flying: bool,
    pub crosses_river: bool,
    pub charges: bool,
    pub is_structure: bool,
    pub is_tower: bool,
    pub spells_deal: f64,
    pub taunts: f64,
    pub weapon: Option<Weapon>,
    /// Seconds until its next blow.
    pub wait: f64,
    pub streak: u32,
    /// A place in the list of fighters.
    pub target: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
pub struct Weapon {
    pub damage: f64,
    pub every: f64,
    /// From its centre to its target's edge.
    pub reach: f64,
    pub dead_zone: f64,
    pub hits: Layers,
    pub is_raider: bool,
    pub impales: bool,
    /// How far from its target a blow reaches others, and how many.
    pub splash: f64,
    pub most_splashed: usize,
    pub climbs: Option<Climb>,
}

impl Weapon {
    fn of(def: &UnitDef) -> Option<Self> {
        let ability = def.main_ability()?;
        let (every, reach, dead_zone) = match ability.trigger {
            Trigger::Melee { every, reach } => (every, reach + def.radius, 0.0),
            Trigger::InRange { every, min, max } => (every, max - 0.5, min),
            _ => return None,
        };
        let (attack, mut splash, mut most_splashed) = (&ability.attack, 0.0, usize::MAX);
        attack.walk(&mut |part| match part.delivery {
            Delivery::Circle { radius } => splash = radius,
            Delivery::Nearest { radius, count } => {
                (splash, most_splashed) = (radius, count as usize)
            }
            _ => {}
        });
        Some(Self {
            damage: attack.damage() + attack.lingering(0.0),
            every,
            reach,
            dead_zone,
            hits: attack.hits,
            is_raider: def.is_raider(),
            impales: attack.effects.iter().any(|effect| matches!(effect, Effect::Impale(_))),
            splash,
            most_splashed,
            climbs: def.climbs,
        })
    }
}

/// The unit that a card deploys in a duel.
pub fn unit_of<'a>(card: &CardDef, duel: &DuelDef, content: &'a Content) -> Option<&'a UnitDef> {
    let Play::Deploy(kind) = card.play else { return None };
    content.units.get(duel.stand_in(kind))
}

fn mana_for(kind: Id, duel: &DuelDef, content: &Content) -> f64 {
    let deploys =
        |card: &&CardDef| matches!(card.play, Play::Deploy(it) if duel.stand_in(it) == kind);
    let card = content.cards.cards.values().find(deploys);
    card.map_or(0.0, |card| f64::from(card.mana) / f64::from(card.count))
}

impl Fighter {
    /// One that has just been played, for this much mana.
    pub fn new(team: TeamId, def: &UnitDef, at: DVec2, mana: f64) -> Self {
        let effects = def.abilities.iter().flat_map(|ability| &ability.attack.effects);
        let bubble = |effect: &Effect| if let Effect::Bubble(hits) = effect { *hits } else { 0 };
        Self {
            team,
            at,
            radius: def.radius,
            hp: def.hp,
            worth: mana / def.hp,
            bubble: effects.map(bubble).sum(),
            damage_taken: if def.traits.contains(&Id::of("veiled")) { 0.5 } else { 1.0 },
            speed: def.speed,
            pace: 1.0,
            flying: def.flying,
            crosses_river: def.flying || def.jumps,
            charges: def.charges(),
            is_structure: def.is_structure(),
            is_tower: false,
            spells_deal: def.spells_deal,
            taunts: def.taunts,
            weapon: Weapon::of(def),
            wait: 0.0,
            streak: 0,
            target: None,
        }
    }

    pub fn of(unit: &Unit, duel: &DuelDef, content: &Content) -> Option<Self> {
        let is_tower = duel.is_post(unit.kind);
        let mana =
            if is_tower { TOWER_POINT * unit.max_hp } else { mana_for(unit.kind, duel, content) };
        Some(Self {
            hp: unit.hp,
            bubble: unit.bubble,
            damage_taken: unit.condition.damage_taken * if unit.hidden { 0.5 } else { 1.0 },
            flying: unit.flying,
            streak: unit.streak,
            is_tower,
            ..Self::new(unit.team(), unit.def(content)?, unit.at, mana)
        })
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0.0
    }

    pub fn take(&mut self, damage: f64) {
        match self.bubble.checked_sub(1) {
            Some(left) => self.bubble = left,
            None => self.hp -= damage * self.damage_taken,
        }
    }
}
