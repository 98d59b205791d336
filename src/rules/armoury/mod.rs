//! The grid, the wallet and the gun upgrades, used in battle and at home.

mod boosts;
mod grid;
mod trade;

use serde::{Deserialize, Serialize};

pub use boosts::Boosts;
pub use grid::{COLUMNS, Grid, Gun, ROWS, SMALL_BELOW_BEST, Slot};
pub use trade::{ArmouryCommand, ArmouryEvent};

use super::content::{Boost, Content, Item, Items, LARGEST_AMOUNT, Upgrade, Upgrades};
use super::refusal::Refusal;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Armoury {
    pub grid: Grid,
    pub coins: f64,
    pub upgrades: Upgrades<u32>,
    pub items: Items<u32>,
    pub boosts: Boosts,
    /// The level of the best gun ever owned.
    pub best_level: u32,
    /// The highest level that the whole grid could ever have fused into. Prices follow it, so
    /// selling lowers none.
    pub best_total: f64,
    /// The stage that prices are set for.
    pub stage: u32,
    pub last_sale: Option<Sale>,
    /// For measuring one grid: nothing is bought, fused, moved or raised.
    #[serde(default)]
    pub is_fixed: bool,
}

/// A sold gun, while the sale can still be undone.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Sale {
    pub gun: Gun,
    pub slot: Slot,
    pub refund: f64,
    pub ticks_left: u32,
}

/// Something handed to the armoury from outside.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Supply {
    Coins(f64),
    Item(Item, u32),
    Boost { boost: Boost, ticks: u32 },
}

impl Armoury {
    pub fn new(content: &Content) -> Self {
        let mut armoury = Self {
            grid: Grid::default(),
            coins: content.economy.starting_coins,
            upgrades: Upgrades::default(),
            items: Items::default(),
            boosts: Boosts::default(),
            best_level: 1,
            best_total: 1.0,
            stage: 1,
            last_sale: None,
            is_fixed: false,
        };
        // They start mid-grid, where the first lesson's hand has room.
        for slot in Slot::all().skip(COLUMNS + 1).take(content.guns.starting_guns as usize) {
            armoury.grid[slot] = Some(Gun::new(1, 0.0));
        }
        armoury.take_stock(content);
        armoury
    }

    /// What a player is expected to own on reaching a stage.
    pub fn expected_at(stage: u32, content: &Content) -> Self {
        let mut armoury = Self::new(content);
        if stage > 1 {
            // Boosts, boxes and victories' pay put a player this many levels ahead of par by the
            // second chapter.
            let lead = (f64::from(stage) / 20.0).min(0.6);
            let top = (content.par_level(f64::from(stage - 1)) + lead)
                .min(f64::from(content.guns.top_level()));
            let mut left = libm::exp2(top);
            armoury.grid = Grid::default();
            let lowest = (top as u32).saturating_sub(content.guns.shop_trails_by).max(1);
            let levels = (lowest..top as u32).rev().flat_map(|level| [level; 3]);
            let fitting = levels.filter(|level| {
                let size = libm::exp2(f64::from(*level));
                // Only the lowest levels come in twins, so there is a fusion to make but not a pile
                // of them.
                let fits = left >= size * if *level > lowest + 1 { 1.6 } else { 1.0 };
                left -= if fits { size } else { 0.0 };
                fits
            });
            for (slot, level) in Slot::all().take(10).zip(fitting) {
                armoury.grid[slot] = Some(Gun::new(level, 0.0));
            }
            armoury.upgrades = Upgrades { power: stage - 1, speed: stage - 1, income: stage - 1 };
        }
        armoury.stage = stage;
        armoury.take_stock(content);
        armoury
    }

    /// Without what lasts only for a battle.
    pub fn after_battle(&self) -> Self {
        let mut armoury = Self { last_sale: None, ..self.clone() };
        armoury.grid.forget_relics();
        armoury
    }

    pub fn upgrade_factor(&self, upgrade: Upgrade, content: &Content) -> f64 {
        1.0 + content.guns.upgrades[upgrade].gain * f64::from(self.upgrades[upgrade])
    }

    /// Multiplies the coins of a kill or a victory, which are set for a player who is at par.
    pub fn pay_factor(&self, progress: f64, content: &Content) -> f64 {
        let economy = &content.economy;
        let upgraded =
            self.upgrade_factor(Upgrade::Income, content) / economy.income_upgrades.at(progress);
        self.boosts.gold_factor() * if economy.income_raises_pay { upgraded } else { 1.0 }
    }

    /// Coins a second, before boosts.
    pub fn income(&self, content: &Content) -> f64 {
        self.grid.worth(content) * self.upgrade_factor(Upgrade::Income, content)
    }

    /// Coins a second in battle.
    pub fn boosted_income(&self, content: &Content) -> f64 {
        let doubled = if self.boosts.is_running(Boost::DoubleProfit) {
            content.items.double_profit
        } else {
            1.0
        };
        self.income(content) * doubled * self.boosts.gold_factor()
    }

    /// Damage a second, reloads counted.
    pub fn sustained_damage(&self, content: &Content) -> f64 {
        self.grid.worth(content)
            * self.upgrade_factor(Upgrade::Power, content)
            * self.upgrade_factor(Upgrade::Speed, content)
    }

    pub fn earn(&mut self, coins: f64) {
        self.coins = (self.coins + coins.max(0.0)).min(LARGEST_AMOUNT);
    }

    pub fn spend(&mut self, price: f64) -> Result<(), Refusal> {
        Refusal::NoCoins.unless((0.0..=self.coins).contains(&price))?;
        self.coins -= price;
        Ok(())
    }

    pub fn receive(&mut self, supply: Supply) {
        match supply {
            Supply::Coins(coins) => self.earn(coins),
            Supply::Item(item, count) => self.items[item] = self.items[item].saturating_add(count),
            Supply::Boost { boost, ticks } => self.boosts.add(boost, ticks),
        }
    }

    /// Lets one tick pass for a sale that can be undone.
    pub fn age_sale(&mut self) {
        self.last_sale = self
            .last_sale
            .filter(|sale| sale.ticks_left > 1)
            .map(|sale| Sale { ticks_left: sale.ticks_left - 1, ..sale });
    }

    /// Records new bests, and raises guns that the shop has passed, so that the grid cannot lock.
    pub fn take_stock(&mut self, content: &Content) {
        self.best_level =
            self.grid.guns().map(|(_, gun)| gun.level).fold(self.best_level, u32::max);
        let floor = if self.is_fixed { 1 } else { self.shop_level(content) };
        let top = content.guns.top_level();
        for slot in Slot::all() {
            if let Some(gun) = &mut self.grid[slot] {
                gun.level = gun.level.max(floor).min(top);
            }
        }
        let total: f64 = self.grid.guns().map(|(_, gun)| libm::exp2(f64::from(gun.level))).sum();
        self.best_total = self.best_total.max(libm::log2(total.max(2.0)));
    }
}
