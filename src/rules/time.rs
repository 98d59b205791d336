//! Ticks, and the wall-clock time that the session reports.

use chrono::{DateTime, NaiveDate};
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;
/// One tick, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
const SECONDS_PER_DAY: u64 = 86_400;

pub fn ticks(seconds: f64) -> u32 {
    // As `round` would, which is a call into libm on most processors.
    let exact = seconds * f64::from(TICKS_PER_SECOND);
    let whole = exact as u32;
    whole.saturating_add((exact - f64::from(whole) >= 0.5).into())
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) * TICK
}

/// Counts a timer down by one tick, and says whether it was still running.
pub fn count_down(timer: &mut u32) -> bool {
    let running = *timer > 0;
    *timer = timer.saturating_sub(1);
    running
}

/// Seconds since 1970 began, in UTC.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnixTime(pub u64);

/// Days since 1970 began, in UTC.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub u64);

impl Day {
    /// A day past any calendar counts as the first.
    pub fn date(self) -> NaiveDate {
        let seconds = self.0.checked_mul(SECONDS_PER_DAY).and_then(|it| it.try_into().ok());
        seconds.and_then(|it| DateTime::from_timestamp(it, 0)).unwrap_or_default().date_naive()
    }
}

impl UnixTime {
    pub fn day(self) -> Day {
        Day(self.0 / SECONDS_PER_DAY)
    }

    pub fn seconds_to_midnight(self) -> u64 {
        SECONDS_PER_DAY - self.0 % SECONDS_PER_DAY
    }
}
