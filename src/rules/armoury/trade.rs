//! Buying, fusing, splitting, moving, selling and upgrading.

use serde::{Deserialize, Serialize};

use super::{Armoury, Gun, Sale, Slot};
use crate::rules::content::{Content, Feature, LARGEST_AMOUNT, Upgrade};
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ArmouryCommand {
    Buy,
    /// Fuses with a twin, swaps with another gun, or moves to an empty slot.
    Drop {
        from: Slot,
        to: Slot,
    },
    /// Undoes a fusion: one gun becomes two of the level below.
    Split(Slot),
    /// Pins a gun, or unpins it.
    Pin(Slot),
    Sell(Slot),
    UndoSale,
    Upgrade(Upgrade),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ArmouryEvent {
    Bought(Slot),
    Fused { slot: Slot, level: u32, first_ever: bool },
    Moved { from: Slot, to: Slot },
    Split { slot: Slot, twin: Slot },
    Pinned,
    Sold,
    Restored(Slot),
    Upgraded,
}

impl ArmouryCommand {
    /// What must be unlocked for it.
    pub fn feature(self) -> Option<Feature> {
        matches!(self, Self::Upgrade(_)).then_some(Feature::Upgrades)
    }
}

impl Armoury {
    pub fn apply(
        &mut self,
        command: ArmouryCommand,
        content: &Content,
    ) -> Result<ArmouryEvent, Refusal> {
        Refusal::Locked.unless(!self.is_fixed)?;
        let event = match command {
            ArmouryCommand::Buy => self.buy(content),
            ArmouryCommand::Drop { from, to } => self.drop_on(from, to, content),
            ArmouryCommand::Split(slot) => self.split(slot, content),
            ArmouryCommand::Pin(slot) => self.pin(slot),
            ArmouryCommand::Sell(slot) => self.sell(slot, content),
            ArmouryCommand::UndoSale => self.undo_sale(),
            ArmouryCommand::Upgrade(upgrade) => self.upgrade(upgrade, content),
        }?;
        self.take_stock(content);
        Ok(event)
    }

    pub fn shop_level(&self, content: &Content) -> u32 {
        self.best_level.saturating_sub(content.guns.shop_trails_by).max(1)
    }

    pub fn gun_price(&self, content: &Content) -> f64 {
        let economy = &content.economy;
        let ahead = (self.best_total - content.par_level(f64::from(self.stage))).max(0.0);
        let price = economy.gun_price.at(self.stage)
            * content.guns.worth(self.best_total)
            * libm::pow(economy.price_when_ahead, ahead);
        price.ceil().min(LARGEST_AMOUNT)
    }

    /// Nothing at the top level.
    pub fn upgrade_price(&self, upgrade: Upgrade, content: &Content) -> Option<f64> {
        let level = self.upgrades[upgrade];
        let price = content.economy.upgrade_price * content.par_income(f64::from(level) + 1.0);
        (level < content.guns.upgrades[upgrade].top_level).then(|| price.ceil())
    }

    pub fn refund(gun: Gun, content: &Content) -> f64 {
        (gun.paid * content.guns.refund).floor()
    }

    fn buy(&mut self, content: &Content) -> Result<ArmouryEvent, Refusal> {
        let slot = self.grid.landing_slot(content).ok_or(Refusal::GridFull)?;
        let price = self.gun_price(content);
        self.spend(price)?;
        self.grid[slot] = Some(Gun::new(self.shop_level(content), price));
        Ok(ArmouryEvent::Bought(slot))
    }

    fn drop_on(
        &mut self,
        from: Slot,
        to: Slot,
        content: &Content,
    ) -> Result<ArmouryEvent, Refusal> {
        let gun = self.grid[from].filter(|_| from != to).ok_or(Refusal::NotNow)?;
        match self.grid[to] {
            Some(twin) if self.grid.can_fuse(from, to, content) => {
                let level = gun.level + 1;
                self.grid[from] = None;
                self.grid[to] = Some(Gun::new(level, (gun.paid + twin.paid).min(LARGEST_AMOUNT)));
                Ok(ArmouryEvent::Fused { slot: to, level, first_ever: level > self.best_level })
            }
            _ => {
                self.grid.swap(from, to);
                Ok(ArmouryEvent::Moved { from, to })
            }
        }
    }

    /// The slot that the second half would take.
    pub fn may_split(&self, slot: Slot, content: &Content) -> Result<Slot, Refusal> {
        let gun = self.grid[slot].filter(|_| content.guns.have_knacks()).ok_or(Refusal::NotNow)?;
        // The shop would raise the halves at once, and so double the gun.
        Refusal::TooSmall.unless(gun.level > self.shop_level(content))?;
        self.grid.free_slot_nearest(slot).ok_or(Refusal::GridFull)
    }

    fn split(&mut self, slot: Slot, content: &Content) -> Result<ArmouryEvent, Refusal> {
        let twin = self.may_split(slot, content)?;
        // They were parted on purpose, so they are pinned.
        let half = self.grid[slot].map(|gun| Gun {
            level: gun.level - 1,
            paid: gun.paid / 2.0,
            pinned: true,
            heirloom: 0,
            ..gun
        });
        (self.grid[slot], self.grid[twin]) = (half, half);
        Ok(ArmouryEvent::Split { slot, twin })
    }

    fn pin(&mut self, slot: Slot) -> Result<ArmouryEvent, Refusal> {
        self.grid[slot].as_mut().ok_or(Refusal::NotNow)?.pinned ^= true;
        Ok(ArmouryEvent::Pinned)
    }

    fn sell(&mut self, slot: Slot, content: &Content) -> Result<ArmouryEvent, Refusal> {
        let gun = self.grid[slot].ok_or(Refusal::NotNow)?;
        // With no gun there would be no income to buy another.
        Refusal::LastGun.unless(self.grid.guns().count() > 1)?;
        let refund = Self::refund(gun, content);
        self.grid[slot] = None;
        self.earn(refund);
        self.last_sale =
            Some(Sale { gun, slot, refund, ticks_left: ticks(content.guns.undo_seconds) });
        Ok(ArmouryEvent::Sold)
    }

    fn undo_sale(&mut self) -> Result<ArmouryEvent, Refusal> {
        let sale = self.last_sale.ok_or(Refusal::NotNow)?;
        let slot = Some(sale.slot)
            .filter(|slot| self.grid[*slot].is_none())
            .or(self.grid.free_slot())
            .ok_or(Refusal::GridFull)?;
        self.spend(sale.refund)?;
        self.grid[slot] = Some(sale.gun);
        self.last_sale = None;
        Ok(ArmouryEvent::Restored(slot))
    }

    fn upgrade(&mut self, upgrade: Upgrade, content: &Content) -> Result<ArmouryEvent, Refusal> {
        self.spend(self.upgrade_price(upgrade, content).ok_or(Refusal::AtTop)?)?;
        self.upgrades[upgrade] += 1;
        Ok(ArmouryEvent::Upgraded)
    }
}
