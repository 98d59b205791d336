//! `bench`: the cost of one tick of the rules, in a crowd and in ten times the crowd, and
//! that of a rival's thinking.

use std::io::Write;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{Failure, json_line, median};
use crate::bot::crowd::Crowd;
use crate::bot::duel_trials::{Duellist, duel_with};
use crate::rules::content::{Content, Teams};
use crate::rules::time::TICK;

const WARM_UP_TICKS: u32 = 600;
/// One round is one cycle of the spells.
const TICKS_A_ROUND: u32 = 360;
const ROUNDS: usize = 11;

pub fn run(content: &Content, out: &mut impl Write) -> Result<(), Failure> {
    let mut crowds = [200, 2000].map(|size| Crowd::new(size, content));
    let time = |crowd: &mut Crowd, ticks: u32| {
        let start = Instant::now();
        for _ in 0..ticks {
            crowd.step(content);
            crowd.battle.events.clear();
        }
        start.elapsed().as_secs_f64() * 1e6 / f64::from(ticks)
    };
    for crowd in &mut crowds {
        time(crowd, WARM_UP_TICKS);
    }
    // The two take turns, so that a busy spell on the machine slows both.
    let rounds: Vec<[f64; 2]> =
        (0..ROUNDS).map(|_| crowds.each_mut().map(|crowd| time(crowd, TICKS_A_ROUND))).collect();
    let [small, large] =
        [0, 1].map(|which| (median(rounds.iter().map(|round| round[which])) * 10.0).round() / 10.0);
    writeln!(
        out,
        "200 enemies run at {:.0}x real time; 2,000 cost {:.1}x as much",
        TICK * 1e6 / small,
        large / small
    )?;
    if let Some(thought) = longest_thought(content) {
        let micros = thought.as_secs_f64() * 1e6;
        writeln!(
            out,
            "A rival's longest thought takes {micros:.0} µs, or {:.1} of those ticks with 200",
            micros / small
        )?;
    }
    json_line(out, &serde_json::json!({"tick_us_200": small, "tick_us_2000": large}))
}

/// Over a duel between each two rivals of the highest league.
fn longest_thought(content: &Content) -> Option<Duration> {
    let top = content.rivals().last()?.league;
    let rivals =
        Vec::from_iter(content.rivals().filter(|it| it.league == top).map(Duellist::Rival));
    let mut longest = Duration::ZERO;
    for (player, enemy) in rivals.into_iter().tuple_combinations() {
        duel_with(Teams { player, enemy }, 1, content, |think| {
            let time = |_| {
                let start = Instant::now();
                std::hint::black_box(think());
                start.elapsed()
            };
            // The quickest of three, since the longest of many would only find the scheduler.
            longest = longest.max((0..3).map(time).min().unwrap_or_default());
            think()
        });
    }
    Some(longest)
}
