//! Whether decks answer decks in a duel, both ends are equal, and thinking pays.

use std::io;

use itertools::{Itertools, iproduct};

use super::{Lab, Target, mean};
use crate::bot::Skill;
use crate::bot::duel_trials::{Duellist, duel};
use crate::cli::in_parallel;
use crate::rules::battle::Outcome;
use crate::rules::content::Teams;

/// A duel is quick, and a share of wins needs many of them.
const DUELS_A_SEED: u64 = 8;

impl<'a> Lab<'a> {
    fn house(&self, skill: Skill) -> Vec<(&'static str, Duellist<'a>)> {
        let decks = self.content.duel.iter().flat_map(|duel| &duel.house_decks);
        decks.map(|(style, deck)| ((*style).into(), Duellist::Bot(skill, *deck))).collect()
    }

    /// The share of its duels that the first of each pair wins. The pairs take the seeds in turn.
    fn wins(&self, pairs: &[(Duellist, Duellist)], seeds: &[u64]) -> f64 {
        let duels = Vec::from_iter(pairs.iter().cycle().flat_map(|pair| [pair; 2]).zip(seeds));
        mean(in_parallel(&duels, |((one, other), seed)| {
            f64::from(one.beats(*other, **seed, self.content))
        }))
    }

    pub(super) fn decks(&mut self) -> io::Result<()> {
        let (house, seeds, content) =
            (self.house(Skill::Planner), self.seeds_times(DUELS_A_SEED), self.content);
        let mut shares = vec![vec![None; house.len()]; house.len()];
        for (one, other) in (0..house.len()).tuple_combinations() {
            let winners = in_parallel(&seeds, |seed| {
                let [player, enemy] = if seed % 2 == 0 { [one, other] } else { [other, one] };
                match duel(Teams { player: house[player].1, enemy: house[enemy].1 }, *seed, content)
                    .outcome
                {
                    Some(Outcome::Won) => Some(player),
                    Some(Outcome::Lost) => Some(enemy),
                    _ => None,
                }
            });
            for (row, column) in [(one, other), (other, one)] {
                shares[row][column] =
                    Some(mean(winners.iter().map(|it| f64::from(*it == Some(row)))));
            }
        }
        self.table(&Vec::from_iter(["Deck"].into_iter().chain(house.iter().map(|it| it.0))))?;
        for ((name, _), row) in house.iter().zip(shares) {
            let cell = |share: &Option<f64>| share.map(|it| format!("{it:.2}")).unwrap_or_default();
            writeln!(self.out, "| {name} | {} |", row.iter().map(cell).join(" | "))?;
            let (worst, best) =
                row.into_iter().flatten().minmax().into_option().unwrap_or_default();
            self.find(
                format!("Share of duels that `{name}` wins against the deck that suits it best"),
                best,
                Target::AtLeast(0.6),
            );
            self.find(
                format!("Share of duels that `{name}` wins against its worst"),
                worst,
                Target::AtMost(0.4),
            );
        }
        Ok(())
    }

    pub(super) fn mirrors(&mut self) -> io::Result<()> {
        let (seeds, content) = (self.seeds_times(DUELS_A_SEED), self.content);
        self.table(&["Mirror match", "Near end wins", "Far end wins"])?;
        let mut all = Vec::new();
        for (name, side) in self.house(Skill::Planner) {
            let ends = in_parallel(&seeds, |seed| {
                duel(Teams { player: side, enemy: side }, *seed, content).outcome
            });
            let [near, far] = shares_by_end(&ends);
            writeln!(self.out, "| {name} | {near:.2} | {far:.2} |")?;
            all.extend(ends);
        }
        let [near, far] = shares_by_end(&all);
        self.find(
            "Share of mirror matches won from the better end",
            near.max(far),
            Target::AtMost(0.6),
        );
        self.find("Share of them won from the worse end", near.min(far), Target::AtLeast(0.4));
        Ok(())
    }

    pub(super) fn random_cards(&mut self) -> io::Result<()> {
        let [random, planner] = [Skill::Random, Skill::Planner].map(|skill| self.house(skill));
        let pairs = Vec::from_iter(iproduct!(&random, &planner).map(|(a, b)| (a.1, b.1)));
        let share = self.wins(&pairs, &self.seeds_times(DUELS_A_SEED));
        self.find(
            "Share of duels that `random` wins against `planner`",
            share,
            Target::AtMost(0.14),
        );
        Ok(())
    }

    pub(super) fn leagues(&mut self) -> io::Result<()> {
        let (content, seeds) = (self.content, self.seeds_times(DUELS_A_SEED));
        let league = |number| {
            Vec::from_iter(content.rivals().filter(|it| it.league == number).map(Duellist::Rival))
        };
        for upper in 1..content.duel.as_ref().map_or(0, |duel| duel.leagues.len()) {
            let share =
                self.wins(&Vec::from_iter(iproduct!(league(upper), league(upper - 1))), &seeds);
            self.find(
                format!("Share of duels that league {} wins against league {upper}", upper + 1),
                share,
                Target::AtLeast(0.6),
            );
        }
        Ok(())
    }
}

fn shares_by_end(outcomes: &[Option<Outcome>]) -> [f64; 2] {
    [Outcome::Won, Outcome::Lost]
        .map(|end| mean(outcomes.iter().map(|it| f64::from(*it == Some(end)))))
}
