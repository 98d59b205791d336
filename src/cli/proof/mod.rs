//! `proof`: whether choices matter, with each figure beside its target.

mod arena;
mod cards;
mod duels;
mod grid;
mod loadouts;
mod outbreak;
mod relics;
mod stages;

use std::io::Write;
use std::ops::RangeInclusive;

use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;

use super::{Failure, in_parallel, json_line, median};
use crate::bot::Skill;
use crate::bot::balance::FIRST_FULL_STAGE;
use crate::bot::proof::{Trial, Try};
use crate::rules::content::{Content, Id};

/// In log2: how far a stage's load moves after a round that everyone won, or lost.
const LOAD_STEP: f64 = 0.3;

#[derive(Debug, Args)]
pub struct ProofOptions {
    /// Measure only these
    #[arg(long, value_name = "A,B", value_delimiter = ',', ignore_case = true)]
    only: Vec<Part>,
    /// How many seeds to play each trial on
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = value_parser!(u32).range(1..=10_000))]
    seeds: u32,
    /// The first of them. Tune on other seeds than you report from
    #[arg(long, value_name = "N", default_value_t = 1001)]
    first_seed: u32,
    /// Measure only these stages
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    stages: Vec<u32>,
    /// Play single stages without the relics that their chapter offers
    #[arg(long)]
    no_relics: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Planner,
    Pairs,
    Upgrades,
    Loadouts,
    Bosses,
    Hard,
    Kindness,
    Cards,
    Decks,
    Mirrors,
    Random,
    Leagues,
    Relics,
    Picks,
    Outbreak,
    Arena,
    Prizes,
}

/// What every part is given.
struct Lab<'a> {
    content: &'a Content,
    seeds: Vec<u64>,
    /// With none, all.
    stages: &'a [u32],
    /// With none, those that the chapter offers.
    relics: Option<&'static [Id]>,
    out: &'a mut dyn Write,
    findings: Vec<Finding>,
}

#[derive(Debug, Serialize)]
struct Finding {
    claim: String,
    measured: f64,
    target: Target,
    holds: bool,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn run(options: &ProofOptions, content: &Content, out: &mut impl Write) -> Result<(), Failure> {
    let seeds = (u64::from(options.first_seed)..).take(options.seeds as usize).collect();
    let relics = options.no_relics.then_some(&[][..]);
    let mut lab =
        Lab { content, seeds, stages: &options.stages, relics, out, findings: Vec::new() };
    let written = lab.written_stages(1);
    if let Some(stage) = options.stages.iter().find(|stage| !written.contains(stage)) {
        return Err(Failure::BadInput(format!("stage {stage} has no written waves")));
    }
    if lab.written_stages(FIRST_FULL_STAGE).is_empty() {
        return Err(Failure::BadInput(format!(
            "there is no written stage to measure from {FIRST_FULL_STAGE} on"
        )));
    }
    for part in Part::value_variants()
        .iter()
        .filter(|it| options.only.is_empty() || options.only.contains(it))
    {
        match part {
            Part::Planner => lab.planner_against_skilled(),
            Part::Pairs => lab.pairs(),
            Part::Upgrades => lab.upgrades(),
            Part::Loadouts => lab.loadouts(),
            Part::Bosses => lab.bosses(),
            Part::Hard => lab.hard(),
            Part::Kindness => lab.kindness(),
            Part::Cards => lab.cards(),
            Part::Relics | Part::Picks if content.relics.relics.is_empty() => continue,
            Part::Relics => lab.relics(),
            Part::Picks => lab.picks(),
            Part::Outbreak if !content.has_outbreak() => continue,
            Part::Outbreak => lab.outbreak(),
            Part::Arena | Part::Prizes if content.arena.doors.is_none() => continue,
            Part::Arena => lab.arena(),
            Part::Prizes => lab.arena_prizes(),
            _ if content.duel.is_none() => continue,
            Part::Decks => lab.decks(),
            Part::Mirrors => lab.mirrors(),
            Part::Random => lab.random_cards(),
            Part::Leagues => lab.leagues(),
        }?;
        writeln!(lab.out)?;
        lab.out.flush()?;
    }
    let findings = lab.findings;
    writeln!(out, "| Claim | Measured | Target | Holds |\n|---|---:|---:|---|")?;
    for Finding { claim, measured, target, holds } in &findings {
        let target = match target {
            Target::AtLeast(least) => format!("{least} or more"),
            Target::AtMost(most) => format!("{most} or less"),
        };
        writeln!(
            out,
            "| {claim} | {measured} | {target} | {} |",
            if *holds { "Yes" } else { "No" }
        )?;
    }
    json_line(
        out,
        &serde_json::json!({"holds": findings.iter().all(|it| it.holds), "findings": findings}),
    )
}

impl Lab<'_> {
    /// A block of this many for each seed.
    fn seeds_times(&self, each: u64) -> Vec<u64> {
        self.seeds.iter().flat_map(|seed| seed * each..(seed + 1) * each).collect()
    }

    fn written_stages(&self, from: u32) -> Vec<u32> {
        let written =
            self.content.campaign.stages().filter(|it| it.def.is_written() && it.number >= from);
        let is_chosen = |stage: &u32| self.stages.is_empty() || self.stages.contains(stage);
        written.map(|stage| stage.number).filter(is_chosen).collect()
    }

    /// They follow those reported from, so that luck cannot flatter a choice.
    fn search_seeds(&self) -> impl Iterator<Item = u64> + use<> {
        self.seeds.last().map_or(0, |last| last + 1)..
    }

    /// Toward the load that half of a search's next round can beat.
    fn load_after(load: f64, tries: &[Try]) -> f64 {
        let won = mean(tries.iter().map(|it| f64::from(it.won)));
        load * libm::exp2(LOAD_STEP * (2.0 * won - 1.0))
    }

    fn trial(&self, stage: u32, skill: Skill) -> Trial<'static> {
        Trial { relics: self.relics, ..Trial::new(stage, skill) }
    }

    fn breaking_load(&self, trial: Trial) -> f64 {
        median(in_parallel(&self.seeds, |seed| trial.limit(*seed, None, self.content)))
    }

    fn find(&mut self, claim: impl Into<String>, measured: f64, target: Target) {
        let bounds: RangeInclusive<f64> = match target {
            Target::AtLeast(least) => least..=f64::MAX,
            Target::AtMost(most) => f64::MIN..=most,
        };
        let (holds, measured) = (bounds.contains(&measured), (measured * 100.0).round() / 100.0);
        self.findings.push(Finding { claim: claim.into(), measured, target, holds });
    }

    /// The head of a table whose first column is a name, and the rest figures.
    fn table(&mut self, columns: &[&str]) -> std::io::Result<()> {
        writeln!(
            self.out,
            "| {} |\n|---|{}",
            columns.join(" | "),
            "---:|".repeat(columns.len() - 1)
        )
    }
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The mean for ratios, in which no stage counts for more because its loads are larger.
fn geometric_mean(values: impl IntoIterator<Item = f64>) -> f64 {
    libm::exp(mean(values.into_iter().map(libm::log)))
}
