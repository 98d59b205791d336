//! Whether the grid is a puzzle.

use std::io;

use strum::IntoEnumIterator;

use super::{Lab, Target, geometric_mean, mean};
use crate::bot::Skill;
use crate::bot::balance::FIRST_FULL_STAGE;
use crate::bot::proof::{Trial, campaign_through};
use crate::cli::{in_parallel, median};
use crate::rules::battle::Terms;
use crate::rules::content::Upgrade;

/// On one stage alone, the type that the best gun happens to be would count for more than its level.
const STAGES_FOR_UPGRADES: usize = 6;

impl Lab<'_> {
    pub(super) fn planner_against_skilled(&mut self) -> io::Result<()> {
        self.table(&["Stage", "`skilled`", "`planner`", "Ratio", "Guns held"])?;
        let (mut ratios, mut held) = (Vec::new(), Vec::new());
        for stage in self.written_stages(1) {
            let (deck, relics) = (Some(self.content.cards.starting_deck), self.relics);
            let trial = |skill| Trial { deck, relics, ..Trial::new(stage, skill) };
            let [skilled, planner] =
                [Skill::Skilled, Skill::Planner].map(|it| self.breaking_load(trial(it)));
            let play = |seed: &u64| {
                trial(Skill::Planner).play(*seed, Terms::default(), self.content).guns_mean
            };
            let (guns, ratio) = (mean(in_parallel(&self.seeds, play)), planner / skilled);
            writeln!(
                self.out,
                "| {stage} | {skilled:.2} | {planner:.2} | {ratio:.2} | {guns:.1} |"
            )?;
            ratios.push(ratio);
            held.push(guns);
        }
        self.find(
            "With one deck, `planner`'s breaking load against `skilled`'s",
            geometric_mean(ratios),
            Target::AtLeast(1.2),
        );
        self.find("Guns that `planner` holds", mean(held), Target::AtLeast(7.0));
        Ok(())
    }

    pub(super) fn pairs(&mut self) -> io::Result<()> {
        let types: Vec<String> =
            self.content.guns.types.ids().map(|id| format!("`{id}`")).collect();
        self.table(&Vec::from_iter(["Stage"].into_iter().chain(types.iter().map(String::as_str))))?;
        let mut widest = vec![0.0_f64; types.len()];
        // Before then a gun of the first material is no small neighbour.
        for stage in self.written_stages(FIRST_FULL_STAGE) {
            let with_pair = |level| Trial {
                neighbours: Some([level, level, 0, 0]),
                ..self.trial(stage, Skill::Skilled)
            };
            let loads: Vec<f64> =
                (1..=types.len() as u32).map(|it| self.breaking_load(with_pair(it))).collect();
            let (best, worst) = (
                loads.iter().copied().fold(0.0, f64::max),
                loads.iter().copied().fold(f64::MAX, f64::min),
            );
            if let [alone] = Vec::from_iter((0..types.len()).filter(|it| loads[*it] == best))[..] {
                widest[alone] = widest[alone].max(best / worst);
            }
            let cell = |load: &f64| {
                if *load == best { format!(" **{load:.2}** |") } else { format!(" {load:.2} |") }
            };
            writeln!(self.out, "| {stage} |{}", loads.iter().map(cell).collect::<String>())?;
        }
        for (name, lead) in types.iter().zip(widest) {
            self.find(
                format!("Where {name} is the best pair, against the worst"),
                lead,
                Target::AtLeast(1.25),
            );
        }
        Ok(())
    }

    pub(super) fn upgrades(&mut self) -> io::Result<()> {
        let written = self.written_stages(1);
        let stages = &written[written.len().saturating_sub(STAGES_FOR_UPGRADES)..];
        let relics = self.relics;
        let breaking_load = |shuns| {
            median(in_parallel(&self.seeds, |seed| {
                let homes = campaign_through(stages, shuns, *seed, self.content);
                geometric_mean(stages.iter().zip(homes).map(|(stage, mut home)| {
                    // Or it would make up for a whole campaign in one stage.
                    home.profile.armoury.is_fixed = true;
                    let trial = Trial { relics, ..Trial::new(*stage, Skill::Skilled) };
                    trial.limit(*seed, Some(home), self.content)
                }))
            }))
        };
        let with_all = breaking_load(None);
        let without: Vec<_> =
            Upgrade::iter().map(|upgrade| (upgrade, breaking_load(Some(upgrade)))).collect();
        self.table(&["Never bought", &format!("Breaking load of stages {stages:?}")])?;
        writeln!(self.out, "| | {with_all:.2} |")?;
        for (upgrade, load) in without {
            writeln!(self.out, "| {upgrade:?} | {load:.2} |")?;
            self.find(
                format!("A campaign with {upgrade:?} against one without"),
                with_all / load,
                Target::AtLeast(1.1),
            );
        }
        Ok(())
    }
}
