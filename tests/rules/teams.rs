//! Two teams with hands of cards, on a field with a river, set up by data alone.

use glam::DVec2;

use super::{Bench, edited_content};
use crate::rules::battle::{Card, Command, Event, Loadout, Outcome, Pile, Plan, Setup};
use crate::rules::content::{Content, Id, Region, TeamId};
use crate::rules::game::Fight;
use crate::rules::refusal::Refusal;
use crate::rules::replay::{Playback, Replay};

/// Upright, with one bridge, on the right.
const FIELD: &str = r#"fields: {
    "river": (
        size: (14, 22),
        homes: (
            player: (edge: Bottom, wall: 1, deploy: (min: (0, 0), max: (14, 9))),
            enemy: (edge: Top, wall: 1, deploy: (min: (0, 13), max: (14, 22))),
        ),
        blocks: [(min: (0, 10), max: (9, 12)), (min: (12, 10), max: (14, 12))],
    ),"#;
const MODE: &str = r#"custom: {
    "skirmish": (
        field: "river",
        teams: (player: (fort: true, cards: true), enemy: (fort: true, cards: true)),
        ruleset: (ends: [FortFalls], crowding: Jostle, modifiers: [(after: 30, does: Scale(SecondsPerMana, 0.5))]),
    ),
    },
    practice:"#;

pub fn river_content() -> Content {
    edited_content(&[["modes.ron", "fields: {", FIELD], ["modes.ron", "practice:", MODE]])
}

pub fn skirmish(decks: [[&str; 6]; 2], content: &Content) -> Setup {
    let [player, enemy] = decks
        .map(|deck| Loadout { deck: Pile::of(deck.map(Id::of)), ..Loadout::fresh(99, content) });
    Setup { enemy_loadout: Some(enemy), ..Setup::new(Plan::Custom(Id::of("skirmish")), 1, player) }
}

fn bench(decks: [[&str; 6]; 2]) -> Bench {
    let content = river_content();
    Bench {
        battle: crate::rules::battle::Battle::new(&skirmish(decks, &content), &content),
        content,
        events: vec![],
    }
}

fn play_at(x: f64, y: f64) -> Command {
    Command::PlayCard { place_in_hand: 0, at: DVec2::new(x, y) }
}

/// Each team plays its first card whenever it can, the weak one only half as often.
fn fight_out(weak: TeamId, content: &Content) -> (Fight, Vec<Event>) {
    let deck = [
        "bear_berserker",
        "frost_ranger",
        "winged_demon",
        "bear_berserker",
        "frost_ranger",
        "bear_berserker",
    ];
    let (mut fight, mut events) = (Fight::new(skirmish([deck; 2], content), content), Vec::new());
    let water = Region { min: DVec2::new(0.0, 10.0), max: DVec2::new(9.0, 12.0) };
    while fight.is_running() {
        assert!(fight.battle.tick < 600 * 60, "nobody wins");
        for (team, y) in [(TeamId::Player, 4.0), (TeamId::Enemy, 18.0)] {
            if team != weak || fight.battle.tick % 900 == 0 {
                fight.apply(team, play_at(3.0, y), content).ok();
            }
        }
        fight.battle.step(content);
        events.extend(fight.battle.events.drain());
        assert!(
            fight.battle.units.iter().all(|unit| unit.flying || !water.contains(unit.at)),
            "someone swims"
        );
    }
    (fight, events)
}

#[test]
fn two_teams_with_cards_cross_the_bridge_and_fight_until_a_fort_falls() {
    let content = river_content();
    for (weak, outcome) in [(TeamId::Enemy, Outcome::Won), (TeamId::Player, Outcome::Lost)] {
        let (fight, events) = fight_out(weak, &content);
        let teams = &fight.battle.teams;
        assert_eq!((fight.battle.outcome, teams[weak].fort.unwrap().hp), (Some(outcome), 0.0));
        assert!(teams[weak.foe()].fort.unwrap().hp > 0.0 && teams[weak.foe()].tally.kills > 0);
        for team in TeamId::BOTH {
            assert!(teams[team].tally.damage.cards > 0.0 && teams[team].guns.is_none());
            assert!(
                events.iter().any(
                    |event| matches!(event, Event::CardPlayed { team: by, .. } if *by == team)
                )
            );
        }

        let file = Replay::of(&fight, &content).unwrap().encode();
        let mut playback = Playback::new(Replay::decode(&file).unwrap()).unwrap();
        assert_eq!(
            playback.run().unwrap().hash,
            fight.battle.hash(),
            "its replay has both teams' commands"
        );
    }
}

#[test]
fn each_team_has_its_own_mana_and_zone_and_no_part_that_its_mode_lacks() {
    let mut bench = bench([["bear_berserker"; 6]; 2]);
    let Bench { battle, content, .. } = &mut bench;
    assert_eq!(battle.apply(TeamId::Enemy, play_at(3.0, 4.0), content), Err(Refusal::OutsideZone));
    assert_eq!(
        battle.apply(TeamId::Player, play_at(3.0, 18.0), content),
        Err(Refusal::OutsideZone)
    );
    battle.apply(TeamId::Enemy, play_at(3.0, 22.0), content).unwrap();
    assert_eq!(TeamId::BOTH.map(|team| battle.teams[team].hand.unwrap().mana), [5, 1]);
    assert_eq!((battle.units[0].at.y, battle.units[0].facing), (22.0 - (1.0 + 0.65), DVec2::NEG_Y));
    for command in [Command::Super, Command::Aim(None), Command::Swing(true), Command::Pick(None)] {
        assert_eq!(battle.apply(TeamId::Player, command, content), Err(Refusal::NotNow));
    }
    battle.apply(TeamId::Enemy, Command::GiveUp, content).unwrap();
    assert_eq!(battle.outcome, Some(Outcome::Won));
}

#[test]
fn a_spell_hits_only_its_casters_foes() {
    let mut bench = bench([["bear_berserker"; 6], ["thunder_cloud"; 6]]);
    let own = Card { id: Id::of("catapult"), level: 1 };
    bench.apply(play_at(5.0, 9.0)).unwrap();
    bench.battle.play(TeamId::Enemy, own, DVec2::new(5.0, 13.0), &bench.content).unwrap();
    bench.battle.apply(TeamId::Enemy, play_at(5.0, 11.0), &bench.content).unwrap();
    bench.step();
    assert_eq!(
        [0, 1].map(|index| bench.hits_on(bench.battle.units[index].id)),
        [vec![5.5], vec![]]
    );
}

#[test]
fn the_rulesets_modifier_doubles_both_teams_mana_after_30_seconds() {
    let mut bench = bench([["bear_berserker"; 6]; 2]);
    let mana_in_8_seconds = |bench: &mut Bench| {
        TeamId::BOTH
            .into_iter()
            .for_each(|team| bench.battle.teams[team].hand.as_mut().unwrap().mana = 0);
        bench.run(8.0);
        TeamId::BOTH.map(|team| bench.battle.teams[team].hand.unwrap().mana)
    };
    assert_eq!(mana_in_8_seconds(&mut bench), [4, 4]);
    bench.run(22.0);
    assert_eq!(mana_in_8_seconds(&mut bench), [8, 8]);
}
