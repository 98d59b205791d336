//! Whether every relic has a build that wants it, and none is the best pick of most.

use std::io;

use itertools::Itertools;
use serde::Deserialize;

use super::{Lab, Target};
use crate::bot::Skill;
use crate::bot::proof::Trial;
use crate::cli::{in_parallel, median};
use crate::rules::battle::{Offers, Relics};
use crate::rules::content::{Deck, Elements, Id, Spells};

/// A stage, and a way to play it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Build {
    name: String,
    stage: u32,
    skill: Skill,
    /// With none, it plays no cards.
    deck: Option<Deck>,
    elements: Spells<Elements>,
    #[serde(default)]
    holds: Vec<Id>,
    /// The relics that are measured in it.
    suits: Vec<Id>,
}

impl Lab<'_> {
    /// Those of the stages asked for, whose cards and relics this content has.
    fn builds(&self) -> Vec<Build> {
        let mut builds: Vec<Build> =
            ron::from_str(include_str!("builds.ron")).expect("a test reads it");
        let (stages, content) = (self.written_stages(1), self.content);
        builds.retain(|it| {
            stages.contains(&it.stage)
                && it.deck.iter().flatten().all(|card| content.cards.cards.contains(*card))
                && it.holds.iter().chain(&it.suits).all(|id| content.relics.relics.contains(*id))
        });
        builds
    }

    /// A relic that lets its holder take others is measured with the first of each offer.
    fn load_of(&self, build: &Build, added: Option<Id>) -> f64 {
        let held = Vec::from_iter(build.holds.iter().copied().chain(added));
        let limits = in_parallel(&self.seeds, |seed| {
            let earned = held.len() as u32;
            let offers = Some(Offers { seed: *seed, earned, ..Offers::default() });
            let mut relics = Relics { held: held.clone(), offers };
            while let Some(first) = relics.offer(self.content).first() {
                relics.held.push(*first);
            }
            let trial = Trial {
                deck: build.deck,
                plays_cards: build.deck.is_some(),
                elements: Some(build.elements),
                relics: Some(&relics.held),
                ..Trial::new(build.stage, build.skill)
            };
            trial.limit(*seed, None, self.content)
        });
        median(limits)
    }

    pub(super) fn relics(&mut self) -> io::Result<()> {
        self.table(&["Relic", "Build", "Its load against the build's without it"])?;
        let mut gains = Vec::new();
        for build in self.builds() {
            let plain = self.load_of(&build, None);
            for relic in &build.suits {
                let gain = self.load_of(&build, Some(*relic)) / plain;
                writeln!(self.out, "| {relic} | {} | {gain:.2} |", build.name)?;
                gains.push((*relic, gain));
            }
        }
        // With only some stages, the relics of the others are not missed.
        let all =
            self.content.relics.of_sieges().map(|(id, _)| id).filter(|_| self.stages.is_empty());
        let best =
            |relic: Id| gains.iter().filter(|it| it.0 == relic).map(|it| it.1).fold(0.0, f64::max);
        let least = all.chain(gains.iter().map(|it| it.0)).map(best).min_by(f64::total_cmp);
        let claim = "What the least of the relics multiplies its build's breaking load by";
        self.find(claim, least.unwrap_or(0.0), Target::AtLeast(1.05));
        Ok(())
    }

    pub(super) fn picks(&mut self) -> io::Result<()> {
        self.table(&["Build", "Best picks, and what each multiplies its breaking load by"])?;
        let mut bests = Vec::new();
        for build in self.builds() {
            let plain = self.load_of(&build, None);
            let offered = self
                .content
                .relics
                .of_sieges()
                .map(|(id, _)| id)
                .filter(|id| !build.holds.contains(id));
            let gains = offered.map(|id| (id, self.load_of(&build, Some(id)) / plain));
            let ranked = Vec::from_iter(gains.sorted_by(|a, b| b.1.total_cmp(&a.1)));
            let listed = ranked.iter().map(|(id, gain)| format!("{id} {gain:.2}")).join(", ");
            writeln!(self.out, "| {} | {listed} |", build.name)?;
            bests.extend(ranked.first().map(|(id, _)| *id));
        }
        let most = bests.iter().counts().into_values().max().unwrap_or(0);
        let claim = "Share of builds whose best pick is the relic that is best most often";
        self.find(claim, most as f64 / bests.len().max(1) as f64, Target::AtMost(0.5));
        Ok(())
    }
}
