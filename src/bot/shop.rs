//! How a bot fuses and spends, in a siege and at home.

use strum::IntoEnumIterator;

use super::Bot;
use crate::rules::armoury::{Armoury, ArmouryCommand};
use crate::rules::content::{Content, Upgrade};

impl Bot {
    /// Fuses what it can, and then spends.
    pub(super) fn tend_guns(
        &self,
        armoury: &Armoury,
        upgrades: bool,
        content: &Content,
    ) -> Option<ArmouryCommand> {
        let fusion = armoury.grid.fusion(content, |_| true).filter(|_| !armoury.is_fixed);
        fusion
            .map(|[from, to]| ArmouryCommand::Drop { from, to })
            .or_else(|| self.spend(armoury, upgrades, content))
    }

    /// Buys an upgrade when that is cheaper than a gun.
    pub(super) fn spend(
        &self,
        armoury: &Armoury,
        upgrades: bool,
        content: &Content,
    ) -> Option<ArmouryCommand> {
        let gun_price =
            armoury.grid.free_slot().map_or(f64::INFINITY, |_| armoury.gun_price(content));
        let priced = Upgrade::iter()
            .filter(|upgrade| upgrades && self.shuns != Some(*upgrade))
            .filter_map(|upgrade| Some((upgrade, armoury.upgrade_price(upgrade, content)?)));
        let cheapest =
            priced.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, price)| *price < gun_price);
        let (command, price) = cheapest
            .map_or((ArmouryCommand::Buy, gun_price), |(upgrade, price)| {
                (ArmouryCommand::Upgrade(upgrade), price)
            });
        (armoury.coins >= price && !armoury.is_fixed).then_some(command)
    }
}
