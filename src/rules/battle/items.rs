//! Items, supply crates and the Super.

use glam::DVec2;
use rand::RngExt;

use super::{Battle, CratePrize, Event, Guns, Limit, Origin, Strike, Unit};
use crate::rules::armoury::Gun;
use crate::rules::content::{Content, Feature, Item, Source, TeamId};
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;

/// Wide enough for a 48 dp touch target on the smallest field.
const CRATE_REACH: f64 = 1.3;

impl Guns {
    pub fn item_ticks_left(&self, item: Item) -> u32 {
        match item {
            Item::AirSupport => 0,
            Item::FreeFire => self.free_fire,
            Item::SplitSecond => self.split_second,
        }
    }

    pub fn crate_at(&self, point: DVec2) -> Option<usize> {
        self.crates.iter().position(|at| at.distance(point) <= CRATE_REACH)
    }

    /// From 0 to 1.
    pub fn super_charge(&self, content: &Content) -> f64 {
        (f64::from(self.super_kills) / f64::from(content.items.super_kills)).min(1.0)
    }
}

impl Battle {
    pub(super) fn use_item(
        &mut self,
        team: TeamId,
        item: Item,
        content: &Content,
    ) -> Result<(), Refusal> {
        let is_open = self.has(Feature::Items, content);
        let guns = self.guns_mut(team)?;
        Refusal::Locked.unless(is_open)?;
        let left = guns.armoury.items[item].checked_sub(1).ok_or(Refusal::NoneLeft)?;
        Refusal::NotReady.unless(guns.item_ticks_left(item) == 0)?;
        guns.armoury.items[item] = left;
        match item {
            Item::AirSupport => self.call_air_support(team, content),
            Item::FreeFire => guns.free_fire = ticks(content.items.free_fire.seconds),
            Item::SplitSecond => guns.split_second = ticks(content.items.split_second.seconds),
        }
        self.tell(team, Event::ItemUsed(item));
        Ok(())
    }

    fn call_air_support(&mut self, team: TeamId, content: &Content) {
        let attack = &content.items.air_support;
        let lead = |unit: &Unit| unit.at + unit.facing * unit.speed * attack.delay;
        let aim = self.leading_foe(team).map_or(self.field.size / 2.0, lead);
        let at = self.field.standing_room(aim, CRATE_REACH);
        self.launch(Strike::on_the_spot(attack, self.at_par(team, Source::Items, content), at));
    }

    /// It goes to the team that dropped it, or else to the other, if that has guns.
    pub(super) fn drop_crate(&mut self, team: TeamId, at: DVec2) {
        let owner = if self.teams[team].guns.is_some() { team } else { team.foe() };
        if let Some(guns) = &mut self.teams[owner].guns
            && self.work.has_room(Limit::Pickups, guns.crates.len())
        {
            guns.crates.push(at);
        }
    }

    pub(super) fn open_crate(
        &mut self,
        id: TeamId,
        point: DVec2,
        content: &Content,
    ) -> Result<(), Refusal> {
        let team = &mut self.teams[id];
        let guns = team.guns.as_mut().ok_or(Refusal::NotNow)?;
        let at = guns.crates.remove(guns.crate_at(point).ok_or(Refusal::NotNow)?);
        let armoury = &mut guns.armoury;
        let repairs = team.fort.map_or(0.0, |fort| {
            (fort.max_hp * content.items.crate_repair).min(fort.max_hp - fort.hp)
        });
        // A prize that would be no use becomes coins.
        let prize = match (
            self.dice.loot.random_range(0..3_u32),
            armoury.grid.landing_slot(content).filter(|_| !armoury.is_fixed),
            &mut team.fort,
        ) {
            (0, Some(slot), _) => {
                armoury.grid[slot] =
                    Some(Gun::new(armoury.shop_level(content).saturating_add(1), 0.0));
                armoury.take_stock(content);
                CratePrize::Gun(slot)
            }
            (1, _, Some(fort)) if repairs >= 1.0 => {
                fort.hp += repairs;
                CratePrize::Repairs(repairs)
            }
            _ => {
                let coins = armoury.income(content) * content.items.crate_income_seconds;
                armoury.earn(coins);
                CratePrize::Coins(coins)
            }
        };
        self.tell(id, Event::CrateOpened { at, prize });
        Ok(())
    }

    pub(super) fn charge_super(&mut self, team: TeamId, kills: u32, content: &Content) {
        let is_open = self.has(Feature::Super, content);
        let Some(guns) = &mut self.teams[team].guns else { return };
        if is_open && guns.super_charge(content) < 1.0 {
            guns.super_kills =
                guns.super_kills.saturating_add(kills).min(content.items.super_kills);
            if guns.super_charge(content) >= 1.0 {
                self.tell(team, Event::SuperReady);
            }
        }
    }

    /// `share` of a boss's health has been taken.
    pub(super) fn charge_super_by_boss(&mut self, team: TeamId, share: f64, content: &Content) {
        let Some(guns) = &mut self.teams[team].guns else { return };
        let kills = guns.super_part + share * content.items.super_kills_a_boss;
        guns.super_part = kills.fract();
        self.charge_super(team, kills as u32, content);
    }

    pub(super) fn release_super(&mut self, team: TeamId, content: &Content) -> Result<(), Refusal> {
        let is_open = self.has(Feature::Super, content);
        let guns = self.guns_mut(team)?;
        Refusal::Locked.unless(is_open)?;
        Refusal::NotReady.unless(guns.super_charge(content) >= 1.0)?;
        guns.super_kills = 0;
        let at = self.teams[team].caster.map_or(self.mount(team, None), |caster| caster.at);
        self.launch(Strike::on_the_spot(
            &content.items.super_wave,
            self.at_par(team, Source::Super, content),
            at,
        ));
        self.tell(team, Event::SuperReleased);
        Ok(())
    }

    pub(super) fn at_par(&self, team: TeamId, source: Source, content: &Content) -> Origin {
        Origin::new(team, source, content.par_damage(self.progress(content)))
    }
}
