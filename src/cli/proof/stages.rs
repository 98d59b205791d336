//! Whether each stage asks a question of its own, and is kind to a player who ignores it.

use std::io;

use itertools::Itertools;

use super::{Lab, Target, geometric_mean, mean};
use crate::bot::Skill;
use crate::bot::balance::{FIRST_FULL_STAGE, play_campaign};
use crate::bot::proof::{Trial, all_decks, all_neighbours};
use crate::cli::in_parallel;
use crate::rules::battle::Terms;
use crate::rules::content::Deck;

/// Choices are searched on seeds that follow those reported from, so that luck cannot flatter one.
const SEEDS_TO_SCREEN: u64 = 2;
const SEEDS_FOR_FINALISTS: u64 = 7;
const FINALISTS: usize = 6;

#[derive(Debug, Clone, Copy)]
struct Loadout {
    deck: Deck,
    neighbours: [u32; 4],
}

impl Loadout {
    fn on(self, stage: u32) -> Trial {
        Trial {
            deck: Some(self.deck),
            neighbours: Some(self.neighbours),
            ..Trial::new(stage, Skill::Skilled)
        }
    }
}

impl Lab<'_> {
    /// For each choice, its rough breaking load on each stage.
    fn screen(&self, choices: &[Loadout], stages: &[u32], seeds: u64) -> Vec<Vec<f64>> {
        let first = self.seeds.last().map_or(0, |last| last + 1);
        in_parallel(choices, |choice| {
            let load = |stage: &u32| {
                geometric_mean(
                    (first..first + seeds)
                        .map(|it| choice.on(*stage).limit(it, None, self.content)),
                )
            };
            stages.iter().map(load).collect()
        })
    }

    /// Tries those with the highest `scores` again, on more seeds.
    fn best_of(
        &self,
        choices: &[Loadout],
        scores: impl Iterator<Item = f64>,
        stages: &[u32],
    ) -> Loadout {
        let ranked = choices.iter().zip(scores).sorted_by(|a, b| b.1.total_cmp(&a.1));
        let finalists: Vec<Loadout> = ranked.take(FINALISTS).map(|(choice, _)| *choice).collect();
        let scores =
            self.screen(&finalists, stages, SEEDS_FOR_FINALISTS).into_iter().map(geometric_mean);
        finalists[scores.position_max_by(f64::total_cmp).unwrap_or(0)]
    }

    /// The neighbours first and then the deck, for each stage and for all of them alike.
    fn search(&self, stages: &[u32]) -> (Vec<Loadout>, Loadout) {
        let (deck, decks) = (self.content.cards.starting_deck, all_decks(self.content));
        let grids: Vec<_> = all_neighbours(self.content)
            .into_iter()
            .map(|neighbours| Loadout { deck, neighbours })
            .collect();
        let loads = self.screen(&grids, stages, SEEDS_TO_SCREEN);
        let with_best_deck = |grid: Loadout, stages: &[u32], seeds| {
            let choices: Vec<_> = decks.iter().map(|&deck| Loadout { deck, ..grid }).collect();
            self.best_of(
                &choices,
                self.screen(&choices, stages, seeds).into_iter().map(geometric_mean),
                stages,
            )
        };
        let each = stages.iter().enumerate().map(|(index, stage)| {
            let grid = self.best_of(&grids, loads.iter().map(|row| row[index]), &[*stage]);
            with_best_deck(grid, &[*stage], SEEDS_TO_SCREEN)
        });
        let grid = self.best_of(
            &grids,
            loads.iter().map(|row| geometric_mean(row.iter().copied())),
            stages,
        );
        (each.collect(), with_best_deck(grid, stages, 1))
    }

    pub(super) fn loadouts(&mut self) -> io::Result<()> {
        let (stages, content) = (self.written_stages(FIRST_FULL_STAGE), self.content);
        let (each, for_all) = self.search(&stages);
        let described = |it: Loadout| {
            let guns = it.neighbours.iter().map(|level| content.guns.type_at(*level).0).join(", ");
            format!(
                "{guns} | {}",
                content.cards.cards.ids().filter(|card| !it.deck.contains(card)).join(", ")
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
            let [own, general] = [best, for_all].map(|it| self.breaking_load(it.on(stage)));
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

    pub(super) fn bosses(&mut self) -> io::Result<()> {
        self.table(&["Boss", "`planner`", "Ignoring its mechanic"])?;
        for stage in self.written_stages(1) {
            let Some(boss) = self.content.campaign.stage(stage).def.boss else { continue };
            let [minding, ignoring] = [true, false].map(|minds_bosses| {
                self.breaking_load(Trial { minds_bosses, ..Trial::new(stage, Skill::Planner) })
            });
            writeln!(self.out, "| `{boss}` | {minding:.2} | {ignoring:.2} |")?;
            self.find(
                format!("Ignoring the mechanic of `{boss}`, against minding it"),
                ignoring / minding,
                Target::AtMost(0.8),
            );
        }
        Ok(())
    }

    pub(super) fn hard(&mut self) -> io::Result<()> {
        self.table(&["Stage on Hard", "`planner` wins", "`skilled` wins"])?;
        let mut rates = Vec::new();
        for stage in self.written_stages(1) {
            let [planner, skilled] = [Skill::Planner, Skill::Skilled].map(|skill| {
                let (trial, terms) =
                    (Trial::new(stage, skill), Terms { hard: true, ..Terms::default() });
                mean(in_parallel(&self.seeds, |seed| {
                    f64::from(trial.play(*seed, terms, self.content).won)
                }))
            });
            writeln!(self.out, "| {stage} | {:.0}% | {:.0}% |", 100.0 * planner, 100.0 * skilled)?;
            rates.extend((stage >= FIRST_FULL_STAGE).then_some((planner, skilled)));
        }
        let (least, most) = rates
            .into_iter()
            .fold((1.0_f64, 0.0_f64), |sum, it| (sum.0.min(it.0), sum.1.max(it.1)));
        self.find(
            "Share of first tries on Hard that `planner` wins, on its worst stage",
            least,
            Target::AtLeast(0.6),
        );
        self.find(
            "Share of first tries on Hard that `skilled` wins, on its best stage",
            most,
            Target::AtMost(0.3),
        );
        Ok(())
    }

    pub(super) fn kindness(&mut self) -> io::Result<()> {
        let campaigns = in_parallel(&self.seeds, |seed| {
            play_campaign(Skill::Casual, *seed, self.content, || ())
        });
        let last = self.content.campaign.last_stage() as usize;
        let finished =
            mean(campaigns.iter().map(|runs| f64::from(runs.len() == last && runs[last - 1].won)));
        let hours =
            campaigns.iter().map(|runs| runs.iter().map(|run| run.seconds).sum::<f64>() / 3600.0);
        let losses = campaigns.iter().flatten().map(|run| run.losses).max().unwrap_or(0);
        self.find("Share of campaigns that `casual` finishes", finished, Target::AtLeast(1.0));
        self.find("Hours of its longest", hours.fold(0.0, f64::max), Target::AtMost(5.0));
        self.find("Its most losses on one stage", losses.into(), Target::AtMost(6.0));
        Ok(())
    }
}
