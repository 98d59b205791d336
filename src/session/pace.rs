//! Turns the frame's time into whole ticks, so that no frame rate or game speed changes a result.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::{Navigation, Session, Urgency, Watched};
use crate::action::Screen;
use crate::bot::duel::play_opponent;
use crate::platform::Platform;
use crate::rules::battle::{Battle, Event, Unit, UnitId};
use crate::rules::content::Source;
use crate::rules::game::{GameCommand, GameEvent};
use crate::rules::time::{TICK, UnixTime};

const TOP_SPEED: u8 = 3;
/// A selected card slows time for this long, and no longer.
const SLOWED_SECONDS: f32 = 6.0;
/// The taps of the battle's last moment do not cut its end short.
const HURRY_AFTER_SECONDS: f32 = 0.5;
/// In a battle's steps. A heavier battle runs slowly, so that frames keep coming and Pause works.
const MOST_WORK_A_FRAME: u64 = 10_000_000;
/// The clock is reported this often, far more often than the gap that counts as time away.
const CLOCK_EVERY_SECONDS: u64 = 20;

pub struct Pace {
    /// 1, 2 or 3.
    pub speed: u8,
    /// The Arena has a speed of its own. This is the one that is not in use.
    other_speed: u8,
    is_in_arena: bool,
    /// The game is in the background.
    pub suspended: bool,
    /// A card is selected, so time runs slowly.
    pub deliberating: bool,
    deliberated: f32,
    /// A replay is paused, with nothing over it.
    pub is_still: bool,
    /// The tick that a replay is on its way to.
    pub seeking: Option<u32>,
    /// A finger is carrying a card, so the element screen waits.
    pub dragging_card: bool,
    /// The battle's time in this frame, which animations follow.
    pub delta: f32,
    pub seconds_since_end: f32,
    /// Battle time that has passed and has not made a whole tick yet.
    owed: f64,
    hit_stop: f64,
    /// Where each unit was before the latest tick, in order of id.
    before: Vec<(UnitId, DVec2)>,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            speed: 1,
            other_speed: 1,
            is_in_arena: false,
            suspended: false,
            deliberating: false,
            deliberated: 0.0,
            is_still: false,
            seeking: None,
            dragging_card: false,
            delta: 0.0,
            seconds_since_end: 0.0,
            owed: 0.0,
            hit_stop: 0.0,
            before: Vec::new(),
        }
    }
}

impl Pace {
    pub(super) fn change_speed(&mut self) {
        self.speed = self.speed % TOP_SPEED + 1;
    }

    /// From 1 down to 0, while a card slows time.
    pub fn slow_time_left(&self) -> Option<f32> {
        Some(1.0 - self.deliberated / SLOWED_SECONDS)
            .filter(|left| self.deliberating && *left > 0.0)
    }

    pub(super) fn hurry(&mut self) {
        if self.seconds_since_end >= HURRY_AFTER_SECONDS {
            self.seconds_since_end = f32::INFINITY;
        }
    }

    fn enter_mode(&mut self, is_arena: bool) {
        if std::mem::replace(&mut self.is_in_arena, is_arena) != is_arena {
            std::mem::swap(&mut self.speed, &mut self.other_speed);
        }
    }

    /// Stops time for a moment on a heavy blow.
    pub(super) fn note_event(&mut self, event: GameEvent) {
        let stop = match event {
            GameEvent::Battle(Event::Knocked { source: Source::Sword, is_centre, .. }) => {
                if is_centre {
                    0.07
                } else {
                    0.02
                }
            }
            GameEvent::Battle(Event::Slammed { .. }) => 0.06,
            GameEvent::Battle(
                Event::Died { boss: true, slain: true, .. } | Event::SuperReleased,
            ) => 0.1,
            GameEvent::Started => return self.before.clear(),
            _ => return,
        };
        self.hit_stop = self.hit_stop.max(stop);
    }

    pub(super) fn note_places(&mut self, units: &[Unit]) {
        self.before.clear();
        self.before.extend(units.iter().map(|unit| (unit.id, unit.at)));
    }

    /// For a battle beside the session's: says whether a tick is due, which must then be run.
    pub fn takes_tick(&mut self, battle: &Battle) -> bool {
        let is_due = self.owed >= TICK;
        if is_due {
            self.owed -= TICK;
            self.note_places(&battle.units);
        }
        is_due
    }

    /// The time that such a battle is to run for in this frame.
    pub fn pass(&mut self, seconds: f32) {
        (self.delta, self.owed) = (seconds, self.owed + f64::from(seconds));
    }

    /// How far the picture lags behind the latest tick, as a share of a tick.
    pub fn lag(&self) -> f64 {
        (1.0 - self.owed / TICK).clamp(0.0, 1.0)
    }

    /// How far the latest tick moved a unit.
    pub fn stride(&self, unit: &Unit) -> DVec2 {
        let before = self
            .before
            .binary_search_by_key(&unit.id, |(id, _)| *id)
            .map(|index| self.before[index].1);
        // A longer jump is a new room, not a movement.
        before
            .map(|before| unit.at - before)
            .ok()
            .filter(|stride| stride.length_squared() < 4.0)
            .unwrap_or_default()
    }
}

pub fn advance(
    mut session: ResMut<Session>,
    navigation: Res<Navigation>,
    time: Res<Time>,
    real: Res<Time<Real>>,
    platform: Res<Platform>,
) {
    let session = &mut *session;
    session.pace.delta = 0.0;
    if session.pace.suspended {
        return;
    }
    session.read_clock(&platform);
    let is_arena = session.battle().is_some_and(|battle| battle.arena().is_some());
    session.pace.enter_mode(is_arena);
    let (profile, content) = (&mut session.game.profile, &session.catalog.content);
    let briefed = if let Screen::Briefing(stage) = navigation.page { Some(stage) } else { None };
    profile.lend_as_in(briefed.unwrap_or(profile.next_stage(content)), content);
    let finished = match &session.watched {
        Some(watched) => watched.is_finished(),
        None => session.battle().is_some_and(|battle| battle.outcome.is_some()),
    };
    session.pace.seconds_since_end =
        if finished { session.pace.seconds_since_end + time.delta_secs() } else { 0.0 };
    if !matches!(navigation.top(), Screen::Battle | Screen::Home | Screen::Briefing(_))
        || session.saver.is_holding()
    {
        return;
    }
    if let Some(watched) = &mut session.watched {
        watched.note_frame(real.delta_secs());
        if matches!(watched, Watched::Replay(_))
            && (session.go_on_seeking() || session.pace.is_still)
        {
            return;
        }
    }
    let pace = &mut session.pace;
    pace.deliberated = if pace.deliberating { pace.deliberated + time.delta_secs() } else { 0.0 };

    let slowed =
        session.pace.slow_time_left().map_or(1.0, |_| session.content().cards.time_while_selected);
    // A duel has two sides, and runs at one pace for both.
    let is_paced = |battle: &Battle| !battle.is_duel() || session.is_watching();
    let rate = if session.battle().is_some_and(is_paced) && !finished {
        f64::from(session.pace.speed) * slowed
    } else {
        1.0
    };
    let pace = &mut session.pace;
    let stopped = pace.hit_stop.min(time.delta_secs_f64());
    let passed = (time.delta_secs_f64() - stopped) * rate;
    (pace.hit_stop, pace.owed, pace.delta) =
        (pace.hit_stop - stopped, pace.owed + passed, passed as f32);
    let work_done = |session: &Session| session.battle().map_or(0, |battle| battle.work.steps());
    let work_limit = work_done(session) + MOST_WORK_A_FRAME;
    // The allowance keeps a frame of exactly one tick from rounding down to none.
    while session.pace.owed >= TICK - 1e-6 {
        session.pace.owed -= TICK;
        session.tick();
        if work_done(session) > work_limit {
            session.pace.owed = session.pace.owed.min(0.0);
        }
    }
}

impl Session {
    fn tick(&mut self) {
        let battle = self.watched.as_ref().map(Watched::battle).or(self.game.battle());
        self.pace.note_places(battle.map_or(&[], |battle| &battle.units));
        let content = &self.catalog.content;
        match &mut self.watched {
            Some(watched) => watched.step(content),
            None if !self.game.is_fighting() => {
                self.game.rest();
                if let Some(bot) = &self.bot {
                    bot.go_on_in_outbreak(&mut self.game, content);
                }
            }
            None => {
                if let Some(bot) = &mut self.bot {
                    bot.play(&mut self.game, content);
                }
                play_opponent(&mut self.game, content);
                self.game.step(content);
                self.saver.note_change(Urgency::WithAutosave);
            }
        }
        self.collect_events(true);
    }

    fn read_clock(&mut self, platform: &Platform) {
        let now = UnixTime(platform.clock.unix_seconds());
        if self
            .game
            .profile
            .last_seen
            .is_none_or(|seen| seen.0.abs_diff(now.0) >= CLOCK_EVERY_SECONDS)
        {
            self.command(GameCommand::Clock(now), false);
        }
    }
}
