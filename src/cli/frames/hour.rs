//! Memory, entities and pages over an hour of play, as a bot goes round the modes and Home.

use std::io::{self, Write};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use serde::{Deserialize, Serialize};

use super::finish;
use super::meter::megabytes;
use crate::rules::battle::{Opponent, Plan, Skill};
use crate::rules::game::Game;
use crate::session::Session;
use crate::theme::render::Texels;

/// A frame is a quarter of a second at triple speed.
const FRAME: Duration = Duration::from_millis(250);
const FRAMES_A_MINUTE: u32 = 80;
const LONGEST_BATTLE: u32 = 3 * FRAMES_A_MINUTE;
const FRAMES_AT_HOME: u32 = 8;

#[derive(Serialize, Deserialize)]
pub struct Sample {
    minute: u32,
    megabytes: f64,
    entities: usize,
    pages: usize,
}

#[derive(Default)]
struct Tour {
    battles: u32,
    /// Since the battle, or the stay at Home, began.
    frames: u32,
}

pub fn print(samples: &[Sample], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nminute      MB  entities   pages")?;
    for Sample { minute, megabytes, entities, pages } in samples {
        writeln!(out, "{minute:>6}{megabytes:>8.1}{entities:>10}{pages:>8}")?;
    }
    Ok(())
}

pub fn sampled(mut app: App) -> App {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .add_systems(First, (go_round, sample));
    app
}

fn go_round(mut session: ResMut<Session>, mut tour: Local<Tour>) {
    tour.frames += 1;
    session.pace.speed = 3;
    if session.battle().is_none() && tour.frames > FRAMES_AT_HOME {
        *tour = Tour { battles: tour.battles + 1, frames: 0 };
        let stage = tour.battles * 7 % session.content().campaign.last_stage() + 1;
        let content = session.content();
        let duel = Plan::Duel(Opponent::Bot(Skill::Skilled));
        let plans = [Plan::Stage(stage), Plan::Arena, Plan::Endless, Plan::Daily(default()), duel];
        let plan = plans[tour.battles as usize % plans.len()];
        session.game = Game::jumped_to(plan, tour.battles.into(), content);
    } else if session.pace.seconds_since_end > 2.0 || tour.frames > LONGEST_BATTLE {
        (session.game.fight, tour.frames) = (None, 0);
    }
}

fn sample(
    entities: Query<()>,
    pages: Res<Assets<Texels>>,
    mut frame: Local<u32>,
    mut samples: Local<Vec<Sample>>,
) {
    *frame += 1;
    let minute = *frame / FRAMES_A_MINUTE;
    if frame.is_multiple_of(10 * FRAMES_A_MINUTE) {
        samples.push(Sample {
            minute,
            megabytes: megabytes(),
            entities: entities.iter().count(),
            pages: pages.len(),
        });
    }
    if minute == 60 {
        finish(&*samples);
    }
}
