//! The mage's growth over a run: XP, levels and elements.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Battle, Event, MageUpgrade};
use crate::rules::content::{Content, Element, Elements, Feature, MageDef, Spell, Spells};
use crate::rules::refusal::Refusal;

/// Bounds the work of one kill, whatever the content says that it is worth.
const MOST_LEVELS_AT_ONCE: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Mage {
    pub level: u32,
    /// Toward the next level.
    pub xp: f64,
    pub damage_upgrades: u32,
    pub speed_upgrades: u32,
    pub spells: Spells<Elements>,
    /// Elements that he has earned and not chosen yet.
    pub picks: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub spell: Spell,
    pub element: Element,
    /// Only once every unlocked spell is full.
    pub replacing: Option<Element>,
}

impl Default for Mage {
    fn default() -> Self {
        Self { level: 1, xp: 0.0, damage_upgrades: 0, speed_upgrades: 0, spells: Spells::default(), picks: 0 }
    }
}

impl Mage {
    /// He opens every run after the first with a free pick.
    pub fn starting_afresh() -> Self {
        Self { picks: 1, ..Self::default() }
    }

    pub fn xp_needed(&self, def: &MageDef) -> f64 {
        def.xp_base + def.xp_per_level * f64::from(self.level)
    }

    pub fn base_damage(&self, def: &MageDef) -> f64 {
        1.0 + def.damage_by_upgrade * f64::from(self.damage_upgrades)
    }

    pub fn bolt_frames(&self, def: &MageDef) -> u32 {
        def.bolt_frames
            .saturating_sub(def.frames_saved_by_upgrade.saturating_mul(self.speed_upgrades))
            .max(def.fewest_bolt_frames)
    }
}

impl Battle {
    pub fn awaits_pick(&self) -> bool {
        self.mage.picks > 0 && self.outcome.is_none()
    }

    pub fn open_spells(&self, content: &Content) -> impl Iterator<Item = Spell> + Clone {
        Spell::iter().filter(|spell| self.has(spell.feature(), content))
    }

    pub fn spells_are_full(&self, content: &Content) -> bool {
        self.open_spells(content).all(|spell| self.mage.spells[spell].is_full())
    }

    /// What a pick would leave on its spell, if it is allowed.
    pub fn preview_pick(&self, pick: Pick, content: &Content) -> Option<Elements> {
        let held = Some(self.mage.spells[pick.spell]).filter(|_| self.has(pick.spell.feature(), content))?;
        match pick.replacing {
            None => held.with(pick.element),
            Some(old) if self.spells_are_full(content) && old != pick.element => held.without(old)?.with(pick.element),
            Some(_) => None,
        }
    }

    pub(super) fn pick(&mut self, pick: Option<Pick>, content: &Content) -> Result<(), Refusal> {
        Refusal::NotNow.unless(self.awaits_pick())?;
        match pick {
            Some(pick) => {
                let elements = self.preview_pick(pick, content).ok_or(Refusal::NotNow)?;
                self.mage.spells[pick.spell] = elements;
                self.events.push(Event::Picked { elements });
            }
            None => Refusal::NotNow.unless(self.spells_are_full(content))?,
        }
        self.mage.picks -= 1;
        Ok(())
    }

    pub fn gain_xp(&mut self, xp: f64, content: &Content) {
        if !self.has(Feature::Ray, content) {
            return;
        }
        self.mage.xp += xp;
        for _ in 0..MOST_LEVELS_AT_ONCE {
            let needed = self.mage.xp_needed(&content.mage);
            if self.mage.xp < needed {
                break;
            }
            self.mage.xp -= needed;
            self.level_up(&content.mage);
        }
    }

    fn level_up(&mut self, def: &MageDef) {
        let mage = &mut self.mage;
        mage.level = mage.level.saturating_add(1);
        let (count, upgrade) = if mage.level.is_multiple_of(def.element_every) {
            (&mut mage.picks, None)
        } else if mage.bolt_frames(def) > def.fewest_bolt_frames && self.dice.loot.random_bool(0.5) {
            (&mut mage.speed_upgrades, Some(MageUpgrade::FasterAttacks))
        } else {
            (&mut mage.damage_upgrades, Some(MageUpgrade::MoreDamage))
        };
        *count = count.saturating_add(1);
        self.events.push(Event::LevelUp(upgrade));
    }
}
