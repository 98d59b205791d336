//! A chapter's stars, and the chests that they open.

use super::Profile;
use crate::rules::content::{Content, Feature, Id, StarChest};

impl Profile {
    pub fn stars_won(&self) -> u32 {
        self.cleared.iter().map(|it| u32::from(it.stars)).sum()
    }

    pub fn medals_won(&self) -> usize {
        self.cleared.iter().filter(|it| it.medal).count()
    }

    pub fn stars_in(&self, chapter: Id, content: &Content) -> u32 {
        let stages = content.campaign.stages().filter(|stage| stage.chapter_id == chapter);
        stages.filter_map(|stage| self.record_of(stage.number)).map(|it| u32::from(it.stars)).sum()
    }

    pub fn chests_opened(&self, chapter: Id) -> usize {
        self.chests.get(&chapter).copied().unwrap_or(0)
    }

    /// The chapter's next, if there are stars enough for it.
    pub fn chest_earned<'a>(&self, chapter: Id, content: &'a Content) -> Option<&'a StarChest> {
        let next = content.rewards.star_chests.get(self.chests_opened(chapter));
        next.filter(|chest| {
            self.has(Feature::Tasks, content) && chest.stars <= self.stars_in(chapter, content)
        })
    }
}
