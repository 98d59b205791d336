//! The Daily's past scores, and the streak of days played.

use serde::{Deserialize, Serialize};

use crate::rules::time::Day;

/// Three weeks, which is what the calendar shows.
pub const DAYS_KEPT: usize = 21;
/// One missed day is forgiven.
const LONGEST_GAP: u64 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    latest: Day,
    /// The best of that day, and of each before it. Zero for one that was missed.
    scores: Vec<u32>,
    /// The days played in a row, up to the latest.
    streak: u32,
    pub longest_streak: u32,
}

impl Dailies {
    pub fn score_on(&self, day: Day) -> Option<u32> {
        let back = self.latest.0.checked_sub(day.0)?;
        self.scores.get(usize::try_from(back).ok()?).copied().filter(|score| *score > 0)
    }

    pub fn streak(&self, today: Day) -> u32 {
        if today.0.saturating_sub(self.latest.0) <= LONGEST_GAP { self.streak } else { 0 }
    }

    /// Says whether this was the first run to count for its day. A clock that was set far back
    /// starts the calendar again, so that it can block nothing.
    pub fn record(&mut self, day: Day, score: u32) -> bool {
        if day.0.abs_diff(self.latest.0) >= DAYS_KEPT as u64 {
            *self = Self { latest: day, longest_streak: self.longest_streak, ..Self::default() };
        }
        let is_first = self.score_on(day).is_none();
        if is_first && day.0 >= self.latest.0 {
            self.streak = self.streak(day).saturating_add(1);
            self.longest_streak = self.longest_streak.max(self.streak);
            self.scores.splice(..0, (self.latest.0..day.0).map(|_| 0));
            self.latest = day;
        }
        self.scores.resize(DAYS_KEPT, 0);
        let best = &mut self.scores[(self.latest.0 - day.0) as usize];
        *best = score.max(*best);
        is_first
    }
}
