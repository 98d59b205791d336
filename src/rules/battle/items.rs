//! Items, supply crates, Auto Merge and the Super.

use glam::DVec2;
use rand::RngExt;

use super::{Battle, CratePrize, Event, FIELD, Origin, Source, Strike, Unit};
use crate::rules::armoury::{ArmouryCommand, Gun};
use crate::rules::content::{Boost, Content, Feature, Item};
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;

/// Wide enough for a 48 dp touch target on the smallest field.
const CRATE_REACH: f64 = 1.3;

impl Battle {
    pub(super) fn use_item(&mut self, item: Item, content: &Content) -> Result<(), Refusal> {
        Refusal::Locked.unless(self.has(Feature::Items, content))?;
        let left = self.armoury.items[item].checked_sub(1).ok_or(Refusal::NoneLeft)?;
        Refusal::NotReady.unless(self.item_ticks_left(item) == 0)?;
        self.armoury.items[item] = left;
        match item {
            Item::AirSupport => {
                let attack = &content.items.air_support;
                let lead = |unit: &Unit| unit.at + unit.facing * unit.speed * attack.delay;
                let at = self.standing_room(self.leading_enemy().map_or(FIELD / 2.0, lead), CRATE_REACH, content);
                self.launch(Strike::on_the_spot(attack, self.at_par(Source::Items, content), at));
            }
            Item::FreeFire => self.battery.free_fire = ticks(content.items.free_fire.seconds),
            Item::SplitSecond => self.battery.split_second = ticks(content.items.split_second.seconds),
        }
        self.events.push(Event::ItemUsed(item));
        Ok(())
    }

    pub fn item_ticks_left(&self, item: Item) -> u32 {
        match item {
            Item::AirSupport => 0,
            Item::FreeFire => self.battery.free_fire,
            Item::SplitSecond => self.battery.split_second,
        }
    }

    pub fn crate_at(&self, point: DVec2) -> Option<usize> {
        self.battery.crates.iter().position(|at| at.distance(point) <= CRATE_REACH)
    }

    pub(super) fn open_crate(&mut self, point: DVec2, content: &Content) -> Result<(), Refusal> {
        let found = self.crate_at(point).ok_or(Refusal::NotNow)?;
        let at = self.battery.crates.remove(found);
        let repairs = (self.fort.max_hp * content.items.crate_repair).min(self.fort.max_hp - self.fort.hp);
        // A prize that would be no use becomes coins.
        let prize = match (self.dice.loot.random_range(0..3_u32), self.armoury.grid.free_slot()) {
            (0, Some(slot)) => {
                self.armoury.grid[slot] = Some(Gun::new(self.armoury.shop_level(content) + 1, 0.0));
                self.armoury.take_stock(content);
                CratePrize::Gun(slot)
            }
            (1, _) if repairs >= 1.0 => {
                self.fort.hp += repairs;
                CratePrize::Repairs(repairs)
            }
            _ => {
                let coins = self.armoury.income(content) * content.items.crate_income_seconds;
                self.armoury.earn(coins);
                CratePrize::Coins(coins)
            }
        };
        self.events.push(Event::CrateOpened { at, prize });
        Ok(())
    }

    pub(super) fn auto_merge(&mut self, content: &Content) {
        let due = self.tick.is_multiple_of(ticks(content.items.auto_merge_every).max(1));
        if due && self.armoury.boosts.is_running(Boost::AutoMerge) {
            let pair = self.armoury.grid.fusion(content, |slot| !self.battery.held[slot.index()]);
            let fused = pair.and_then(|[from, to]| self.armoury.apply(ArmouryCommand::Drop { from, to }, content).ok());
            self.events.extend(fused.map(Event::Armoury));
        }
    }

    /// From 0 to 1.
    pub fn super_charge(&self, content: &Content) -> f64 {
        (f64::from(self.battery.super_kills) / f64::from(content.items.super_kills)).min(1.0)
    }

    pub(super) fn charge_super(&mut self, content: &Content) {
        if self.has(Feature::Super, content) && self.super_charge(content) < 1.0 {
            self.battery.super_kills += 1;
            self.events.extend((self.super_charge(content) >= 1.0).then_some(Event::SuperReady));
        }
    }

    pub(super) fn release_super(&mut self, content: &Content) -> Result<(), Refusal> {
        Refusal::Locked.unless(self.has(Feature::Super, content))?;
        Refusal::NotReady.unless(self.super_charge(content) >= 1.0)?;
        self.battery.super_kills = 0;
        self.launch(Strike::on_the_spot(
            &content.items.super_wave,
            self.at_par(Source::Super, content),
            self.caster.at,
        ));
        self.events.push(Event::SuperReleased);
        Ok(())
    }

    fn at_par(&self, source: Source, content: &Content) -> Origin {
        Origin::new(source, content.par_damage(self.progress(content)))
    }
}
