//! Whether bosses and Hard ask for thought, and whether Normal is kind to a player who gives none.

use std::io;

use super::{Lab, Target, mean};
use crate::bot::Skill;
use crate::bot::balance::{FIRST_FULL_STAGE, play_campaign};
use crate::bot::proof::Trial;
use crate::cli::in_parallel;
use crate::rules::battle::Terms;

impl Lab<'_> {
    pub(super) fn bosses(&mut self) -> io::Result<()> {
        self.table(&["Boss", "`planner`", "Ignoring its mechanic"])?;
        for stage in self.written_stages(1) {
            let Some(boss) = self.content.campaign.stage(stage).def.boss else { continue };
            let [minding, ignoring] = [true, false].map(|minds_bosses| {
                self.breaking_load(Trial { minds_bosses, ..self.trial(stage, Skill::Planner) })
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
                    (self.trial(stage, skill), Terms { hard: true, ..Terms::default() });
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
