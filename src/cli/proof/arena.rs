//! Whether the Arena's top tier needs each thing that a player can learn, and each relic helps.

use std::io;
use std::sync::Arc;

use itertools::Itertools;

use super::{Lab, Target, geometric_mean, mean};
use crate::bot::arena_trials::{ArenaRun, ArenaTrial};
use crate::bot::{Bot, Skill};
use crate::cli::{in_parallel, median};
use crate::rules::content::{Content, Effect, Id, RelicFamily};

/// A share of wins needs many runs.
const RUNS_A_SEED: u64 = 10;

impl Lab<'_> {
    pub(super) fn arena(&mut self) -> io::Result<()> {
        let (content, top) = (self.content, self.content.arena.top_tier());
        self.table(&[
            "Bot",
            "Tier",
            "Runs won",
            "Lives lost",
            "Minutes of a win",
            "Runs that reach the cap",
            "Seconds of each boss",
        ])?;
        let at = |tier, skill| ArenaTrial::new(tier, Bot::new(skill, 0));
        let casual = self.arena_row("casual", &at(0, Skill::Casual), content)?;
        let skilled = self.arena_row("skilled", &at(0, Skill::Skilled), content)?;
        self.arena_row("skilled", &at(top, Skill::Skilled), content)?;
        let first = self.arena_row("planner", &at(0, Skill::Planner), content)?;
        let planner = at(top, Skill::Planner);
        let last = self.arena_row("planner", &planner, content)?;

        let cleared = mean(casual.iter().map(|run| f64::from(run.rooms > 0)));
        self.find("Share of first rooms that `casual` clears", cleared, Target::AtLeast(1.0));
        let shortest = boss_seconds(&first).chain(boss_seconds(&skilled)).min_by(f64::total_cmp);
        self.find(
            "Seconds of the shortest boss at tier 0",
            shortest.unwrap_or(0.0),
            Target::AtLeast(45.0),
        );
        let claim = format!("Share of runs that `planner` wins at tier {top}");
        self.find(&claim, share_won(&last), Target::AtLeast(0.4));
        self.find(&claim, share_won(&last), Target::AtMost(0.7));
        let most = last.iter().map(|run| run.most_alive).max().unwrap_or(0);
        self.find(
            "The most enemies alive there",
            most.into(),
            Target::AtLeast(content.arena.most_alive.into()),
        );

        let (mut undashing, mut unchoosing) = (planner.clone(), planner.clone());
        (undashing.bot.dashes, unchoosing.bot.chooses_doors) = (false, false);
        let blunt = without_centre(content);
        for (lack, trial, content) in [
            ("the dash", &undashing, content),
            ("the centre bonus", &planner, &blunt),
            ("the choice of doors", &unchoosing, content),
        ] {
            let runs = self.arena_row(&format!("planner without {lack}"), trial, content)?;
            let cost = share_won(&last) - share_won(&runs);
            self.find(format!("What it costs to go without {lack}"), cost, Target::AtLeast(0.15));
        }
        Ok(())
    }

    /// Each relic alone against none, and each sword against the first. No door gives another of
    /// either.
    pub(super) fn arena_prizes(&mut self) -> io::Result<()> {
        self.table(&["Prize", "What it multiplies the breaking load by"])?;
        let (content, def) = (self.content, &self.content.arena);
        let load_with = |relics: &[Id], sword: Id| {
            let plain = ArenaTrial::new(def.top_tier(), Bot::new(Skill::Planner, 0));
            let trial = ArenaTrial { relics: Some(relics), sword: Some(sword), ..plain };
            geometric_mean(in_parallel(&self.seeds, |seed| trial.limit(*seed, content)))
        };
        let first = def.swords.cycled(0).0;
        let plain = load_with(&[], first);
        let relics = content.relics.of_family(RelicFamily::Arena);
        let relics = Vec::from_iter(relics.map(|id| (id, load_with(&[id], first) / plain)));
        let swords =
            Vec::from_iter(def.swords.ids().skip(1).map(|id| (id, load_with(&[], id) / plain)));
        for (id, gain) in relics.iter().chain(&swords) {
            writeln!(self.out, "| {id} | {gain:.2} |")?;
        }
        let least = relics.iter().map(|(_, gain)| *gain).min_by(f64::total_cmp);
        let claim = "What the least of the Arena's relics multiplies the breaking load by";
        self.find(claim, least.unwrap_or(0.0), Target::AtLeast(1.05));
        Ok(())
    }

    fn arena_row(
        &mut self,
        name: &str,
        trial: &ArenaTrial,
        content: &Content,
    ) -> io::Result<Vec<ArenaRun>> {
        let runs = in_parallel(&self.seeds_times(RUNS_A_SEED), |seed| trial.play(*seed, content));
        let minutes = mean(runs.iter().filter(|run| run.won).map(|run| run.seconds / 60.0));
        writeln!(
            self.out,
            "| {name} | {} | {:.2} | {:.1} | {} | {:.2} | {} |",
            trial.terms.tier,
            share_won(&runs),
            mean(runs.iter().map(|run| run.lives_lost.into())),
            if minutes > 0.0 { format!("{minutes:.1}") } else { String::new() },
            mean(runs.iter().map(|run| f64::from(run.most_alive >= content.arena.most_alive))),
            boss_seconds(&runs).map(|it| format!("{it:.0}")).join(", "),
        )?;
        Ok(runs)
    }
}

fn share_won(runs: &[ArenaRun]) -> f64 {
    mean(runs.iter().map(|run| f64::from(run.won)))
}

/// The median fight with each.
fn boss_seconds(runs: &[ArenaRun]) -> impl Iterator<Item = f64> {
    let bosses = runs.iter().map(|run| run.boss_seconds.len()).max().unwrap_or(0);
    let fights =
        move |boss: usize| runs.iter().filter_map(move |run| run.boss_seconds.get(boss).copied());
    (0..bosses).map(move |boss| median(fights(boss)))
}

/// Every part of a sword's arc hits as its tips do.
fn without_centre(content: &Content) -> Content {
    let mut content = content.clone();
    content.arena.knock.centre = 0.0;
    for sword in content.arena.swords.values_mut() {
        for effect in &mut Arc::make_mut(&mut sword.attack).effects {
            if let Effect::Knock { sweet_spot, .. } = effect {
                *sweet_spot = 0.0;
            }
        }
    }
    content
}
