//! A team's coins in battle: income, trades and boosts.

use super::occasions::Occasion;
use super::{Battle, Event};
use crate::rules::armoury::{ArmouryCommand, ArmouryEvent};
use crate::rules::content::{Boost, Content, Stat, TeamId, When};
use crate::rules::refusal::Refusal;
use crate::rules::time::{TICK, ticks};

impl Battle {
    /// Coins a second.
    pub fn income(&self, team: TeamId, content: &Content) -> f64 {
        let Some(guns) = &self.teams[team].guns else { return 0.0 };
        self.team_stat(Stat::Income, guns.armoury.boosted_income(content), team)
    }

    pub(super) fn run_economy(&mut self, team: TeamId, content: &Content) {
        let income = self.income(team, content);
        let Some(guns) = &mut self.teams[team].guns else { return };
        let armoury = &mut guns.armoury;
        armoury.earn(income * TICK);
        let merges = self.tick.is_multiple_of(ticks(content.items.auto_merge_every).max(1))
            && armoury.boosts.is_running(Boost::AutoMerge);
        let pair =
            merges.then(|| armoury.grid.fusion(content, |slot| !guns.held[slot.index()])).flatten();
        let fused = pair
            .and_then(|[from, to]| armoury.apply(ArmouryCommand::Drop { from, to }, content).ok());
        armoury.boosts.tick();
        armoury.age_sale();
        if let Some(event) = fused {
            self.follow_trade(team, event, content);
        }
    }

    pub(super) fn trade(
        &mut self,
        team: TeamId,
        command: ArmouryCommand,
        content: &Content,
    ) -> Result<(), Refusal> {
        let is_open = command.feature().is_none_or(|feature| self.has(feature, content));
        let guns = self.guns_mut(team)?;
        Refusal::Locked.unless(is_open)?;
        let event = guns.armoury.apply(command, content)?;
        self.follow_trade(team, event, content);
        Ok(())
    }

    fn follow_trade(&mut self, team: TeamId, event: ArmouryEvent, content: &Content) {
        self.tell(team, Event::Armoury(event));
        let occasion = Occasion::default();
        match event {
            ArmouryEvent::Fused { slot, .. } => {
                let kept = ticks(self.use_stat(Stat::Heirloom, 0.0, team, occasion, content));
                if let Ok(Some(gun)) = self.guns_mut(team).map(|it| &mut it.armoury.grid[slot]) {
                    gun.heirloom = kept;
                }
                self.happen(When::Fusion, team, occasion, content);
            }
            // A gun that has been thrown cannot be bought back.
            ArmouryEvent::Sold if self.happen(When::Sale, team, occasion, content) => {
                self.teams[team].guns.iter_mut().for_each(|guns| guns.armoury.last_sale = None)
            }
            ArmouryEvent::Moved { .. } => self.show_lending_relics(),
            _ => {}
        }
    }
}
