//! How a rival plays.

use std::collections::BTreeSet;

use glam::DVec2;

use super::{Bench, content};
use crate::bot::Skill;
use crate::bot::duel::Mind;
use crate::bot::duel_trials::Duellist;
use crate::rules::battle::{Battle, Command, Loadout, Opponent, Pile, Setup};
use crate::rules::content::TeamId::{Enemy, Player};
use crate::rules::content::{Id, PlayStyle, Teams, Wits};
use crate::rules::time::ticks;

fn mind(league: usize, style: PlayStyle) -> Mind {
    let wits = content().duel.as_ref().unwrap().leagues.cycled(league).1.wits;
    Mind::Thinks(Wits { slips: 0.0, ..wits }, style)
}

/// The far hand holds these four.
fn holding(cards: [&str; 4], mana: u32) -> Bench {
    let mut bench = Bench::duel();
    let mut setup = Setup::new(bench.battle.plan, 1, Loadout::fresh(99, content()));
    setup.enemy_loadout =
        Some(Loadout { deck: Pile::of(cards.map(Id::of)), ..setup.loadout.clone() });
    bench.battle = Battle::new(&setup, content());
    bench.battle.teams.enemy.hand.as_mut().unwrap().mana = mana;
    bench
}

/// The card that it plays next within these seconds, and where.
fn next_play(bench: &mut Bench, mind: Mind, seconds: f64) -> Option<(String, DVec2)> {
    (0..ticks(seconds)).find_map(|_| {
        let play = mind.choose(&bench.battle, Enemy, 1, content());
        let card = play.map(|it| {
            (bench.battle.teams.enemy.hand.unwrap().held()[it.place_in_hand].id.to_string(), it.at)
        });
        if card.is_none() {
            bench.step();
        }
        card
    })
}

#[test]
fn the_ladder_has_six_leagues_of_five_with_six_ways_of_playing_and_21_prizes() {
    let leagues = &content().duel.as_ref().unwrap().leagues;
    assert!(leagues.len() == 6 && leagues.values().all(|league| league.rivals.len() == 5));
    let wits = Vec::from_iter(leagues.values().map(|league| league.wits));
    assert_eq!((wits[0].reaction, wits[5].reaction), (1.5, 0.4));
    assert!(wits.is_sorted_by(|a, b| a.reaction > b.reaction && a.foresight < b.foresight));
    assert_eq!(BTreeSet::from_iter(content().rivals().map(|it| it.def.style)).len(), 6);
    assert_eq!(content().rivals().filter_map(|it| it.def.prize).count(), 21);
}

#[test]
fn it_answers_a_flyer_with_the_card_that_can_hit_it_in_the_same_lane() {
    let mut bench = holding(["bear_berserker", "bomber", "bat_flock", "rat_pack"], 5);
    bench.put(Player, "bomb_balloon", 11.0, 9.0);
    let (card, at) = next_play(&mut bench, mind(5, PlayStyle::Counter), 4.0).unwrap();
    assert!(card == "bat_flock" && at.x > 7.0, "{card} at {at}");
}

#[test]
fn it_answers_no_sooner_than_its_league_reacts() {
    for (league, reaction) in [(0, 1.5), (5, 0.4)] {
        let mut bench = holding(["pike_squad"; 4], 8);
        bench.put(Player, "boar_rider", 3.0, 10.0);
        bench.battle.teams.player.played_at = Some(0);
        next_play(&mut bench, mind(league, PlayStyle::Counter), 4.0).unwrap();
        assert_eq!(bench.battle.tick, ticks(reaction));
    }
}

#[test]
fn a_high_league_leads_a_meteor_onto_troops_that_are_walking() {
    let mut bench = holding(["meteor"; 4], 6);
    for _ in 0..2 {
        bench.put(Player, "storm_mage", 3.0, 6.5);
    }
    let (card, at) = next_play(&mut bench, mind(5, PlayStyle::Counter), 1.0).unwrap();
    bench.put(Enemy, &card, at.x, at.y);
    bench.run(1.6);
    assert!(at.y > 8.0 && bench.troops(Player).is_empty(), "{at}");
}

#[test]
fn it_raids_sooner_when_the_player_has_spent_everything() {
    let raids = |foes_mana| {
        let mut bench = holding(["boar_rider"; 4], 5);
        bench.battle.edit_hand().mana = foes_mana;
        next_play(&mut bench, mind(5, PlayStyle::Cycle), 1.0).is_some()
    };
    assert_eq!([0, 8].map(raids), [true, false]);
}

#[test]
fn it_sends_more_behind_a_survivor() {
    let mut bench = holding(["frost_ranger"; 4], 6);
    assert_eq!(next_play(&mut bench, mind(5, PlayStyle::Counter), 1.0), None);
    let bear = bench.put(Enemy, "bear_berserker", 11.0, 13.0);
    let (_, at) = next_play(&mut bench, mind(5, PlayStyle::Counter), 1.0).unwrap();
    assert!(at.x > 7.0 && at.y > bench.unit(bear).at.y);
}

#[test]
fn the_player_s_hand_makes_no_difference_to_it() {
    let house = &content().duel.as_ref().unwrap().house_decks;
    let plays = |style: PlayStyle| {
        let decks = Teams { player: house[&style], enemy: house[&PlayStyle::Counter] };
        let mut bench = Bench::duel();
        bench.battle = Battle::new(&Setup::duel(Opponent::Friend, 1, decks, content()), content());
        let mut plays = Vec::<Command>::new();
        for tick in 0..ticks(60.0) {
            if tick % 600 == 0 {
                bench.put(Player, "bear_berserker", 3.0, 9.0);
            }
            if let Some(play) =
                mind(5, PlayStyle::Counter).choose(&bench.battle, Enemy, 1, content())
            {
                bench.battle.apply(Enemy, play.into(), content()).unwrap();
                plays.push(play.into());
            }
            bench.step();
        }
        plays
    };
    assert!(plays(PlayStyle::Air).len() > 4 && plays(PlayStyle::Air) == plays(PlayStyle::Push));
}

#[test]
fn every_rival_beats_a_player_who_does_nothing() {
    let idle = Duellist::Bot(Skill::Idle, content().duel.as_ref().unwrap().starting_deck);
    for rival in content().rivals() {
        assert!(Duellist::Rival(rival).beats(idle, 1, content()), "{}", rival.id);
    }
}
