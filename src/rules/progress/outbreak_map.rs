//! The Outbreak's branching map, which follows from a run's seed.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::rules::battle::{Stream, pick_weighted};
use crate::rules::content::{Content, OutbreakDef, Site, Spoil, Stage};

#[derive(Debug, Clone, PartialEq)]
pub struct OutbreakMap {
    /// From the first battle to the last.
    pub rows: Vec<Vec<Node>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub site: Site,
    /// Nothing in the last row.
    pub spoil: Option<Spoil>,
    /// Columns of the next row.
    pub leads_to: Vec<usize>,
}

impl OutbreakMap {
    /// Every tier has the same map for a seed.
    pub fn new(seed: u64, tier: u8, def: &OutbreakDef, content: &Content) -> Self {
        let mut luck = Stream::seed_from_u64(seed);
        let mut stages = Vec::from_iter(def.stages(content));
        stages.shuffle(&mut luck);
        let mut rows = Vec::new();
        for (row, shape) in (0..).zip(&def.rows) {
            let next = def.rows.get(usize::from(row) + 1).map(|it| usize::from(it.sites));
            let mut bosses = Vec::from_iter((0..shape.sites).map(|place| place < shape.bosses));
            bosses.shuffle(&mut luck);
            let ways = ways(bosses.len(), next.unwrap_or(0), &mut luck);
            let nodes = bosses.into_iter().zip(ways).map(|(is_boss, leads_to)| {
                let suits = |it: &Stage| {
                    it.def.boss.is_some() == is_boss
                        && (!is_boss || it.is_last_of_chapter() == next.is_none())
                };
                // To the back, so that none comes twice while another is left.
                let first = stages.iter().position(suits).unwrap_or(0);
                let stage = stages.get(first).map_or(def.sites_from_stage, |it| it.number);
                stages[first..].rotate_left(1);
                let weights = def.spoils.iter().map(|(spoil, weight)| (*spoil, u32::from(*weight)));
                let drawn = pick_weighted(&mut luck, weights);
                let spoil = next.and(if is_boss { Some(Spoil::Relic) } else { drawn });
                Node { site: Site { tier, row, stage, luck: luck.random() }, spoil, leads_to }
            });
            rows.push(nodes.collect());
        }
        Self { rows }
    }

    pub fn node(&self, row: usize, column: usize) -> Option<&Node> {
        self.rows.get(row)?.get(column)
    }
}

/// From each site of a row to those of the next. Every site is reached, and no two ways cross.
fn ways(from: usize, to: usize, luck: &mut Stream) -> Vec<Vec<usize>> {
    let overlap = |a: usize, b: usize| a * to < (b + 1) * from && b * from < (a + 1) * to;
    let mut ways =
        Vec::from_iter((0..from).map(|a| Vec::from_iter((0..to).filter(|b| overlap(a, *b)))));
    for left in (0..from - 1).filter(|_| from == to) {
        match luck.random() {
            true => ways[left].push(left + 1),
            false => ways[left + 1].insert(0, left),
        }
    }
    ways
}
