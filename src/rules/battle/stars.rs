//! What a stage's stars are given for.

use super::Battle;
use crate::rules::content::Content;

impl Battle {
    /// What a win now would earn. A twist's goal stands in for the third star's.
    pub fn stars(&self, content: &Content) -> u8 {
        let Some(fort) = self.player().fort else { return 3 };
        // In whole points, as the fort's bar and the goals show them.
        let within = |share: f64| fort.damage_taken.floor() <= (fort.max_hp * share).round();
        let third = match self.ruleset.stage.def.twist_def(content) {
            Some(twist) => twist.goal.is_met_by(self.player().tally.score),
            None => within(content.campaign.three_stars),
        };
        1 + u8::from(within(content.campaign.two_stars)) + u8::from(third)
    }
}
