//! The Daily across midnight.

use super::content;
use crate::rules::battle::{Command, Plan};
use crate::rules::game::{Game, GameCommand};
use crate::rules::time::{Day, UnixTime};

fn apply(game: &mut Game, commands: &[GameCommand]) {
    commands.iter().for_each(|command| game.apply(*command, content()).unwrap());
}

/// Starts that day's run, scores this much, and leaves it waiting.
fn park_daily(game: &mut Game, day: u64, kills: u32) {
    apply(
        game,
        &[GameCommand::Clock(UnixTime(day * 86_400)), GameCommand::Start(Plan::Daily(Day(day)))],
    );
    let battle = &mut game.fight.as_mut().unwrap().battle;
    assert_eq!((battle.plan, battle.tally().kills), (Plan::Daily(Day(day)), 0));
    (battle.edit_tally().kills, battle.edit_tally().item_boxes) = (kills, 1);
    apply(game, &[GameCommand::GoHome]);
}

#[test]
fn after_midnight_todays_run_is_new_and_yesterdays_can_be_finished_without_wiping_todays_best() {
    let mut game = Game::at_home_before(20, 1, content());
    park_daily(&mut game, 100, 50);
    park_daily(&mut game, 101, 7);
    let give_up = GameCommand::Battle(Command::GiveUp);
    apply(
        &mut game,
        &[GameCommand::Start(Plan::Daily(Day(101))), give_up, GameCommand::FinishEarlierDaily],
    );
    assert_eq!(
        (game.battle().unwrap().plan, game.battle().unwrap().tally().kills),
        (Plan::Daily(Day(100)), 50)
    );
    apply(&mut game, &[give_up]);
    assert_eq!((game.profile.daily_best(), game.earlier_daily()), (7, None));
}

#[test]
fn only_one_earlier_run_waits_and_an_older_one_pays_its_boxes() {
    let mut game = Game::at_home_before(20, 1, content());
    (100..103).for_each(|day| park_daily(&mut game, day, 5));
    assert_eq!((game.parked.len(), game.earlier_daily()), (2, Some(Plan::Daily(Day(101)))));
    assert_eq!(game.profile.boxes.item, 1);
    apply(&mut game, &[GameCommand::FinishEarlierDaily, GameCommand::Restart]);
    assert_eq!(
        (game.battle().unwrap().tally().kills, game.parked.len()),
        (5, 0),
        "today's goes on"
    );
}

#[test]
fn it_is_the_older_date_that_gives_way_whichever_run_was_left_last() {
    let mut game = Game::at_home_before(20, 1, content());
    (100..102).for_each(|day| park_daily(&mut game, day, 5));
    apply(&mut game, &[GameCommand::FinishEarlierDaily, GameCommand::GoHome]);
    park_daily(&mut game, 102, 5);
    assert_eq!(game.earlier_daily(), Some(Plan::Daily(Day(101))));
}

/// Plays that day's run to this score, and gives back the diamonds that it paid.
fn score(game: &mut Game, day: u64, kills: u32) -> u32 {
    park_daily(game, day, kills);
    let before = game.profile.diamonds;
    let (start, give_up) =
        (GameCommand::Start(Plan::Daily(Day(day))), GameCommand::Battle(Command::GiveUp));
    apply(game, &[start, give_up, GameCommand::GoHome]);
    game.profile.diamonds - before
}

#[test]
fn a_streak_forgives_one_missed_day_and_not_two() {
    let mut game = Game::at_home_before(20, 1, content());
    for (day, streak) in [(100, 1), (101, 2), (101, 2), (103, 3), (105, 4), (108, 1)] {
        score(&mut game, day, 60);
        assert_eq!(game.profile.dailies.streak(Day(day)), streak, "day {day}");
    }
    let dailies = &game.profile.dailies;
    assert_eq!([110, 111].map(|day| dailies.streak(Day(day))), [1, 0]);
    assert_eq!(dailies.longest_streak, 4);
}

#[test]
fn the_calendar_keeps_each_days_best_and_a_day_pays_once() {
    let mut game = Game::at_home_before(20, 1, content());
    let runs = [(100, 49), (100, 70), (100, 90), (100, 60), (102, 55)];
    assert_eq!(runs.map(|(day, kills)| score(&mut game, day, kills)), [0, 10, 0, 0, 10]);
    let scores = [99, 100, 101, 102, 103].map(|day| game.profile.dailies.score_on(Day(day)));
    assert_eq!(scores, [None, Some(90), None, Some(55), None]);
}

#[test]
fn the_seventh_day_pays_a_lucky_box() {
    let mut game = Game::at_home_before(20, 1, content());
    let before = game.profile.boxes.lucky;
    let gains = Vec::from_iter((100..108).map(|day| {
        score(&mut game, day, 60);
        game.profile.boxes.lucky - before
    }));
    assert_eq!(gains, [0, 0, 0, 0, 0, 0, 1, 1]);
}

#[test]
fn the_twist_is_the_same_for_every_player_and_changes_with_the_day() {
    let held = |stage, day| {
        let mut game = Game::at_home_before(stage, stage.into(), content());
        park_daily(&mut game, day, 0);
        game.parked[0].battle.relics.held.clone()
    };
    assert!(held(12, 100).len() == 1 && held(12, 100) == held(50, 100));
    assert_ne!(held(12, 100), held(12, 101));
}
