//! The search for a better grid: a few fusions and splits, and then swaps for as long as they help.

use std::collections::BTreeSet;

use itertools::{Itertools, izip};

use super::outlook::Outlook;
use crate::rules::armoury::{Armoury, ArmouryCommand, SMALL_BELOW_BEST, Slot};
use crate::rules::content::{Content, Knack, Knacks};

/// A full grid can buy nothing.
const WHEN_FULL: f64 = 0.9;
/// For a grid with all the types that a relic asks for.
const WHEN_VARIED: f64 = 1.15;

/// By slot, with 0 for an empty one.
pub type Levels = [u32; Slot::COUNT];

/// How hard to think.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// Fusions and splits in a row.
    pub depth: u32,
    /// The gain that makes one more drag worth its time.
    pub least_gain: f64,
}

#[derive(Debug, Clone)]
struct Candidate {
    levels: Levels,
    moves: Vec<ArmouryCommand>,
}

struct Search<'a> {
    outlook: &'a Outlook,
    effort: Effort,
    /// By level.
    guns: Vec<(f64, Option<Knack>)>,
    /// By slot: itself and those that lend to it.
    lenders: [Vec<usize>; Slot::COUNT],
    shop_level: u32,
    top_level: u32,
}

pub fn levels_of(armoury: &Armoury) -> Levels {
    let mut levels = Levels::default();
    for (slot, gun) in armoury.grid.guns() {
        levels[slot.index()] = gun.level;
    }
    levels
}

/// The drags that lead to the best grid found, in order.
pub fn improve(
    armoury: &Armoury,
    outlook: &Outlook,
    effort: Effort,
    content: &Content,
) -> Vec<ArmouryCommand> {
    let top_level = content.guns.top_level();
    let mut lenders: [Vec<usize>; Slot::COUNT] = Default::default();
    for slot in Slot::all() {
        lenders[slot.index()].extend(slot.knack_sources(armoury.grid.lending).map(Slot::index));
    }
    let gun = |level| {
        (content.guns.worth(f64::from(level)), content.knack_at(level).filter(|_| level > 0))
    };
    let guns = (0..=top_level).map(gun).collect();
    let search = Search {
        outlook,
        effort,
        guns,
        lenders,
        shop_level: armoury.shop_level(content),
        top_level,
    };
    let mut best = (0.0, Vec::new());
    for candidate in search.regroupings(levels_of(armoury)) {
        let (worth, moves) = search.arranged(candidate);
        if worth > best.0 {
            best = (worth, moves);
        }
    }
    best.1
}

impl Search<'_> {
    /// One way to each set of levels that is within reach.
    fn regroupings(&self, levels: Levels) -> Vec<Candidate> {
        let sorted = |mut levels: Levels| {
            levels.sort_unstable();
            levels
        };
        let (mut found, mut seen) =
            (vec![Candidate { levels, moves: Vec::new() }], BTreeSet::from([sorted(levels)]));
        let mut next = 0;
        while let Some(from) =
            found.get(next).filter(|it| it.moves.len() < self.effort.depth as usize).cloned()
        {
            next += 1;
            // From the far corner, where guns land, so that those in use keep their places.
            for slot in Slot::all().rev() {
                let steps = [self.fused(from.levels, slot), self.split(from.levels, slot)];
                for (levels, command) in steps.into_iter().flatten() {
                    if seen.insert(sorted(levels)) {
                        found.push(Candidate {
                            levels,
                            moves: [&from.moves[..], &[command]].concat(),
                        });
                    }
                }
            }
        }
        found
    }

    fn fused(&self, mut levels: Levels, from: Slot) -> Option<(Levels, ArmouryCommand)> {
        let level =
            Some(levels[from.index()]).filter(|level| (1..self.top_level).contains(level))?;
        let to = Slot::all().find(|to| *to != from && levels[to.index()] == level)?;
        (levels[from.index()], levels[to.index()]) = (0, level + 1);
        Some((levels, ArmouryCommand::Drop { from, to }))
    }

    fn split(&self, mut levels: Levels, slot: Slot) -> Option<(Levels, ArmouryCommand)> {
        let level = Some(levels[slot.index()]).filter(|level| *level > self.shop_level)?;
        let twin =
            Slot::all().filter(|it| levels[it.index()] == 0).min_by_key(|it| it.distance(slot))?;
        (levels[slot.index()], levels[twin.index()]) = (level - 1, level - 1);
        Some((levels, ArmouryCommand::Split(slot)))
    }

    /// Makes the best swap until none is worth a drag. Gives back the worth, less the drags' cost.
    fn arranged(
        &self,
        Candidate { mut levels, mut moves }: Candidate,
    ) -> (f64, Vec<ArmouryCommand>) {
        let mut worth = self.worth(&levels);
        loop {
            let pairs = Slot::all().flat_map(|from| Slot::all().map(move |to| (from, to)));
            let swaps = pairs.filter(|(from, to)| levels[from.index()] > levels[to.index()]).map(
                |(from, to)| {
                    let mut swapped = levels;
                    swapped.swap(from.index(), to.index());
                    (self.worth(&swapped), swapped, ArmouryCommand::Drop { from, to })
                },
            );
            match swaps.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((better, swapped, command))
                    if better > worth * (1.0 + self.effort.least_gain) =>
                {
                    (worth, levels) = (better, swapped);
                    moves.push(command);
                }
                _ => return (worth / (1.0 + self.effort.least_gain * moves.len() as f64), moves),
            }
        }
    }

    fn worth(&self, levels: &Levels) -> f64 {
        let (best, is_full) = (levels.iter().copied().max().unwrap_or(0), !levels.contains(&0));
        // The first stands for all the small guns.
        let (mut guns, mut count) = ([(0.0, Knacks::default()); Slot::COUNT + 1], 1);
        for (slot, &level, lenders, lost) in
            izip!(Slot::all(), levels, &self.lenders, self.outlook.hindered)
                .filter(|(_, level, _, lost)| **level > 0 && *lost < 1.0)
        {
            let is_lone = self.outlook.lone_damage > 1.0
                && slot.neighbours().all(|other| levels[other.index()] == 0);
            let (worth, own) = self.guns[level as usize];
            let damage =
                worth * (1.0 - lost) * if is_lone { self.outlook.lone_damage } else { 1.0 };
            if level + SMALL_BELOW_BEST <= best {
                guns[0].0 += damage;
            } else {
                let lent = lenders.iter().filter_map(|slot| self.guns[levels[*slot] as usize].1);
                let lent = lent.chain(own.filter(|_| is_lone));
                guns[count] = (damage, lent.fold(Knacks::default(), Knacks::with));
                count += 1;
            }
        }
        let is_varied = self.outlook.types_wanted.is_some_and(|wanted| {
            let knacks = levels.iter().filter_map(|level| self.guns[*level as usize].1);
            knacks.map(Knack::index).unique().count() >= usize::from(wanted)
        });
        self.outlook.worth(&guns[..count])
            * if is_full { WHEN_FULL } else { 1.0 }
            * if is_varied { WHEN_VARIED } else { 1.0 }
    }
}
