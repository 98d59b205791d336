//! Whether the Outbreak is open to a thinker at its foot, and closed to quick hands at its top.

use std::io;

use super::{Lab, Target, mean};
use crate::bot::Skill;
use crate::bot::proof::outbreak_run;
use crate::cli::in_parallel;
use crate::rules::battle::Outcome;
use crate::rules::time::seconds;

/// A share of wins needs many runs.
const RUNS_A_SEED: u64 = 4;

impl Lab<'_> {
    pub(super) fn outbreak(&mut self) -> io::Result<()> {
        let top = self.content.outbreak.as_ref().map_or(0, |def| def.top_tier());
        self.table(&["Bot", "Tier", "Runs won", "Stages won", "Minutes of a win"])?;
        let first = self.share_won(Skill::Planner, 0)?;
        self.share_won(Skill::Planner, top / 2)?;
        let last = self.share_won(Skill::Planner, top)?;
        self.share_won(Skill::Skilled, 0)?;
        let skilled = self.share_won(Skill::Skilled, top)?;
        let claim = |bot, tier| format!("Share of Outbreaks that `{bot}` wins at tier {tier}");
        self.find(claim("planner", 0), first, Target::AtLeast(0.8));
        self.find(claim("planner", top), last, Target::AtLeast(0.1));
        self.find(claim("planner", top), last, Target::AtMost(0.4));
        self.find(claim("skilled", top), skilled, Target::AtMost(0.049));
        Ok(())
    }

    fn share_won(&mut self, skill: Skill, tier: u8) -> io::Result<f64> {
        let runs = in_parallel(&self.seeds_times(RUNS_A_SEED), |seed| {
            outbreak_run(skill, tier, *seed, self.content)
        });
        let runs = Vec::from_iter(runs.into_iter().flatten());
        let wins = runs.iter().filter(|run| run.outcome == Some(Outcome::Won));
        let share = wins.clone().count() as f64 / runs.len() as f64;
        let minutes = mean(wins.map(|run| seconds(run.ticks) / 60.0));
        writeln!(
            self.out,
            "| {} | {tier} | {share:.2} | {:.1} | {} |",
            format!("{skill:?}").to_lowercase(),
            mean(runs.iter().map(|run| run.won as f64)),
            if share > 0.0 { format!("{minutes:.1}") } else { String::new() },
        )?;
        Ok(share)
    }
}
