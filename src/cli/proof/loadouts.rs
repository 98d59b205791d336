//! Whether each stage asks a question of its own: its best loadout against the best for all.

use std::io;

use itertools::{Itertools, iproduct};

use super::{Lab, Target, geometric_mean, mean};
use crate::bot::Skill;
use crate::bot::balance::FIRST_FULL_STAGE;
use crate::bot::proof::{Trial, all_decks, all_neighbours};
use crate::cli::in_parallel;
use crate::rules::battle::Terms;
use crate::rules::content::{Deck, Id};

/// The fewest battles in a round of a race, so that the last few are told apart on many seeds.
const BATTLES_A_ROUND: usize = 48;
const SEEDS_FOR_FIRST_LOAD: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
struct Loadout {
    deck: Deck,
    neighbours: [u32; 4],
}

impl Loadout {
    fn on(self, stage: u32, relics: Option<&'static [Id]>) -> Trial<'static> {
        Trial {
            deck: Some(self.deck),
            neighbours: Some(self.neighbours),
            relics,
            ..Trial::new(stage, Skill::Skilled)
        }
    }
}

/// A stage, at a load that about half of the runners left can beat.
#[derive(Debug, Clone, Copy)]
struct Course {
    stage: u32,
    load: f64,
}

impl Lab<'_> {
    /// In each round all play every course, and the best third goes on.
    fn race(&self, choices: impl IntoIterator<Item = Loadout>, courses: &mut [Course]) -> Loadout {
        let mut runners: Vec<(Loadout, f64)> = choices.into_iter().map(|it| (it, 0.0)).collect();
        let (mut fresh, relics) = (self.search_seeds(), self.relics);
        while runners.len() > 1 {
            let each = BATTLES_A_ROUND.div_ceil(runners.len()).div_ceil(courses.len());
            let seeds = Vec::from_iter(fresh.by_ref().take(each));
            for course in courses.iter_mut() {
                let terms = Terms { load: course.load, ..Terms::default() };
                let heats = Vec::from_iter(iproduct!(0..runners.len(), &seeds));
                let tries = in_parallel(&heats, |(runner, seed)| {
                    runners[*runner].0.on(course.stage, relics).play(**seed, terms, self.content)
                });
                for ((runner, _), it) in heats.iter().zip(&tries) {
                    runners[*runner].1 += it.margin;
                }
                course.load = Self::load_after(course.load, &tries);
            }
            runners.sort_by(|a, b| b.1.total_cmp(&a.1));
            runners.truncate(runners.len().div_ceil(3));
        }
        runners[0].0
    }

    /// The neighbours first, and then the deck.
    fn best_for(&self, courses: &[Course]) -> Loadout {
        let (deck, courses) = (self.content.cards.starting_deck, &mut courses.to_vec());
        let grids =
            all_neighbours(self.content).into_iter().map(|neighbours| Loadout { deck, neighbours });
        let grid = self.race(grids, courses);
        self.race(all_decks(self.content).into_iter().map(|deck| Loadout { deck, ..grid }), courses)
    }

    /// The best for each stage, and the best for all of them alike.
    fn search(&self, stages: &[u32]) -> (Vec<Loadout>, Loadout) {
        let plain = Loadout { deck: self.content.cards.starting_deck, neighbours: [1, 2, 3, 4] };
        let seeds = Vec::from_iter(self.search_seeds().take(SEEDS_FOR_FIRST_LOAD));
        let relics = self.relics;
        let courses = in_parallel(stages, |&stage| Course {
            stage,
            load: geometric_mean(
                seeds.iter().map(|seed| plain.on(stage, relics).limit(*seed, None, self.content)),
            ),
        });
        let each = Vec::from_iter(courses.iter().map(|course| self.best_for(&[*course])));
        (each, self.best_for(&courses))
    }

    pub(super) fn loadouts(&mut self) -> io::Result<()> {
        let (stages, content) = (self.written_stages(FIRST_FULL_STAGE), self.content);
        let (each, for_all) = self.search(&stages);
        let described = |it: Loadout| {
            let guns = it.neighbours.iter().map(|level| content.guns.type_at(*level).0).join(", ");
            format!(
                "{guns} | {}",
                content.campaign_cards().filter(|card| !it.deck.contains(card)).join(", ")
            )
        };
        self.table(&[
            "Stage",
            "Best neighbours",
            "Cards left out",
            "Their load",
            "That of the best for all",
            "Ratio",
        ])?;
        writeln!(self.out, "| All | {} | | | |", described(for_all))?;
        let mut ahead = Vec::new();
        for (stage, best) in stages.into_iter().zip(each) {
            let [own, general] =
                [best, for_all].map(|it| self.breaking_load(it.on(stage, self.relics)));
            writeln!(
                self.out,
                "| {stage} | {} | {own:.2} | {general:.2} | {:.2} |",
                described(best),
                own / general
            )?;
            ahead.push(f64::from(own / general >= 1.2));
        }
        self.find(
            "Share of stages whose own loadout breaks at 1.2 times the best for all",
            mean(ahead),
            Target::AtLeast(0.6),
        );
        Ok(())
    }
}
