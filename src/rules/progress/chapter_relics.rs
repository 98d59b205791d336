//! The relics of each chapter's run. A stage is always played with those taken before it.

use super::Profile;
use crate::rules::battle::{Offers, Relics};
use crate::rules::content::{Content, Id};
use crate::rules::refusal::Refusal;

impl Profile {
    pub fn relics_for(&self, stage: u32, content: &Content) -> Relics {
        let stage = content.campaign.stage(stage);
        let earned = content.relics_earned_by(&stage);
        if earned == 0 {
            return Relics::default();
        }
        // The luck's own seed, which no roll changes.
        let own = self.luck.get_seed().first_chunk().copied().map_or(0, u64::from_le_bytes);
        let seed = own ^ u64::from(stage.number - stage.place);
        let mut relics = Relics::offered(Offers { seed, earned, ..Offers::default() });
        let taken = self.relics.get(&stage.chapter_id).into_iter().flatten();
        for relic in taken.filter(|id| content.relics.relics.contains(**id)) {
            if relics.owed(content) > 0 {
                relics.held.push(*relic);
            }
        }
        relics
    }

    pub fn take_relic(&mut self, stage: u32, relic: Id, content: &Content) -> Result<(), Refusal> {
        Refusal::Locked.unless(stage <= self.reached())?;
        self.relics_for(stage, content).take(relic, content)?;
        self.relics.entry(content.campaign.stage(stage).chapter_id).or_default().push(relic);
        self.lend_as_in(stage, content);
        Ok(())
    }

    /// Makes the grid at home show the links that it will have in this stage.
    pub fn lend_as_in(&mut self, stage: u32, content: &Content) {
        self.armoury.grid.lending = content.relics.lending(&self.relics_for(stage, content).held);
    }
}
