//! The relics of a run, and the offer of the next.

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Battle, Event, Stream};
use crate::rules::content::{Content, Id, MOST_RELICS, RelicFamily};
use crate::rules::refusal::Refusal;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Relics {
    /// In the order of taking.
    pub held: Vec<Id>,
    /// Nothing in a run that is offered none.
    pub offers: Option<Offers>,
}

/// An offer follows from these and from what is held, so nothing can roll it again.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Offers {
    pub seed: u64,
    /// The relics that may be held by now.
    pub earned: u32,
    /// Each offer is this many short.
    pub fewer: u32,
    pub opens_with_bargains: bool,
}

impl Relics {
    pub fn offered(offers: Offers) -> Self {
        Self { held: Vec::new(), offers: Some(offers) }
    }

    pub fn exactly(held: &[Id]) -> Self {
        Self { held: held.into(), offers: None }
    }

    pub fn earn(&mut self) {
        if let Some(offers) = &mut self.offers {
            offers.earned = offers.earned.saturating_add(1);
        }
    }

    /// The picks that are waiting.
    pub fn owed(&self, content: &Content) -> usize {
        let Some(offers) = self.offers else { return 0 };
        let earned = offers.earned as usize + content.relics.extra_picks(&self.held);
        if earned <= self.held.len() {
            return 0;
        }
        earned.min(content.relics.of_sieges().count()).saturating_sub(self.held.len())
    }

    /// Each of another family while there are enough, with any bargain last.
    pub fn offer(&self, content: &Content) -> Vec<Id> {
        let Some(offers) = self.offers.filter(|_| self.owed(content) > 0) else {
            return Vec::new();
        };
        let mut luck = Stream::seed_from_u64(offers.seed);
        luck.set_stream(self.held.len() as u64);
        let mut all = Vec::from_iter(content.relics.of_sieges());
        all.shuffle(&mut luck);
        all.retain(|(id, _)| !self.held.contains(id));
        let is_bargain = |(_, family): &(Id, RelicFamily)| *family == RelicFamily::Bargain;
        if offers.opens_with_bargains && self.held.is_empty() && all.iter().any(is_bargain) {
            all.retain(is_bargain);
        }
        let varied = all.iter().unique_by(|(_, family)| *family).chain(&all).unique();
        let count = content.relics.choices.saturating_sub(offers.fewer).max(1);
        varied.take(count as usize).sorted_by_key(|it| is_bargain(it)).map(|(id, _)| *id).collect()
    }

    pub fn take(&mut self, relic: Id, content: &Content) -> Result<(), Refusal> {
        Refusal::NotNow.unless(self.offer(content).contains(&relic))?;
        self.held.push(relic);
        Ok(())
    }

    /// One that has been retired is offered again as another.
    pub fn drop_retired(&mut self, content: &Content) {
        let known = self.held.iter().filter(|id| content.relics.relics.contains(**id));
        self.held = known.copied().unique().take(MOST_RELICS).collect();
    }

    /// Whether each was in the offer that it was taken from.
    pub fn were_offered(&self, content: &Content) -> bool {
        let mut again = Self { held: Vec::new(), offers: self.offers };
        self.held.iter().all(|relic| again.take(*relic, content).is_ok())
    }
}

impl Battle {
    pub(super) fn take_relic(&mut self, relic: Id, content: &Content) -> Result<(), Refusal> {
        Refusal::NotNow.unless(self.relics.offer(content).contains(&relic))?;
        self.gain_relic(relic, content);
        Ok(())
    }

    pub(super) fn gain_relic(&mut self, relic: Id, content: &Content) {
        self.relics.held.push(relic);
        self.resolve_rules(content).ok();
        self.events.push(Event::RelicTaken(relic));
    }

    /// Those whose relic is held, and whose mix is on a spell.
    pub fn evolutions<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id> {
        content.relics.evolutions.iter().filter_map(|(id, def)| {
            let mix = content.mixes.get(def.mix)?.elements;
            (self.relics.held.contains(&def.relic) && self.has_mix(mix)).then_some(id)
        })
    }
}
