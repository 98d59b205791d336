//! Trophies are for feats, and are won once.

use super::content;
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Command, Plan};
use crate::rules::content::Id;
use crate::rules::game::{Game, GameCommand};

/// Wins a stage with the fort in this state, and gives back the trophies that are new.
fn win(game: &mut Game, stage: u32, damage: f64) -> Vec<Id> {
    game.apply(GameCommand::Start(Plan::Stage(stage)), content()).unwrap();
    let battle = &mut game.fight.as_mut().unwrap().battle;
    battle.edit_mage().picks = 0;
    let fort = battle.teams.player.fort.as_mut().unwrap();
    (fort.hp, fort.damage_taken) = (fort.max_hp - damage, damage);
    battle.edit_tally().kills = 10_000;
    while game.fight.as_ref().unwrap().results.is_none() {
        game.step(content());
    }
    game.fight.as_ref().unwrap().results.as_ref().unwrap().trophies.clone()
}

#[test]
fn a_feat_must_be_met_in_full_and_counts_once() {
    let wins = |stage, damage| win(&mut Game::at_home_before(stage, 1, content()), stage, damage);
    assert_eq!(wins(6, 0.0), [Id::of("untouched")]);
    assert_eq!([wins(6, 1.0), wins(4, 0.0), wins(6, 189.0)], [[]; 3]);
    assert_eq!(wins(6, 190.0), [Id::of("last_stone")]);
    let mut game = Game::at_home_before(6, 1, content());
    assert_eq!([6, 7].map(|stage| win(&mut game, stage, 0.0).len()), [1, 0]);
}

#[test]
fn an_early_stage_won_with_late_guns_is_no_feat_and_nor_is_giving_up() {
    let mut game = Game::at_home_before(30, 1, content());
    assert_eq!(win(&mut game, 6, 0.0), []);
    for plan in [Plan::Stage(30), Plan::Arena, Plan::Endless] {
        for command in [GameCommand::Start(plan), GameCommand::Battle(Command::GiveUp)] {
            game.apply(command, content()).unwrap();
        }
    }
    assert!(game.profile.trophies.is_empty());
}

#[test]
fn a_won_arena_gives_its_trophy_and_adds_to_the_time_fought() {
    let mut game = Game::jumped_to(Plan::Arena, 1, content());
    Bot::new(Skill::Planner, 1).finish(&mut game, content());
    assert!(game.profile.trophies.contains(&Id::of("gladiator")));
    assert!(!game.profile.trophies.contains(&Id::of("steadfast")));
    assert_eq!(game.profile.records.seconds_fought, game.battle().unwrap().tick / 60);
}

#[test]
fn a_star_is_judged_on_the_points_that_the_bar_shows() {
    // The bar rounds health up, so 70.6 taken of 200 reads as 130.
    let stars = |damage| {
        let mut game = Game::at_home_before(2, 1, content());
        win(&mut game, 2, damage);
        game.profile.record_of(2).unwrap().stars
    };
    assert_eq!([70.0, 70.6, 71.0].map(stars), [2, 2, 1]);
}
