//! Each card against those that it beats, on the duel's field.

use std::collections::BTreeSet;

use super::{Bench, content};
use crate::rules::battle::UnitId;
use crate::rules::content::TeamId::{Enemy, Player};
use crate::rules::content::{Id, Play, Source, StatusKind, TeamId};

/// Of the left bridge and towers.
const LANE: f64 = 3.0;

#[derive(Debug, Clone, Copy)]
enum How {
    /// With no help from towers, it destroys the other and some of it is left.
    Outlasts,
    /// It halves the harm that the other does to a tower.
    Stops,
    /// It destroys a building that stands under its foe's towers, and lives to see that.
    Breaks,
    /// The other takes less than half off the harm that it does to a tower.
    WalksThrough,
    /// It is shown by a test of its own.
    Otherwise,
}
use How::*;

const COUNTERS: &[(&str, &str, How)] = &[
    ("rat_pack", "bear_berserker", Outlasts),
    ("rat_pack", "boar_rider", Stops),
    ("rat_pack", "shield_maiden", Outlasts),
    ("rat_pack", "shade", Outlasts),
    ("rat_pack", "ballista", Outlasts),
    ("pike_squad", "boar_rider", Stops),
    ("pike_squad", "stone_golem", Stops),
    ("bat_flock", "bear_berserker", Outlasts),
    ("bat_flock", "bomb_balloon", Stops),
    ("bat_flock", "harpooner", Outlasts),
    ("bomber", "rat_pack", Outlasts),
    ("bomber", "pike_squad", Outlasts),
    ("shield_maiden", "ballista", Outlasts),
    ("shield_maiden", "shade", Outlasts),
    ("shade", "frost_ranger", Outlasts),
    ("shade", "plague_doctor", Outlasts),
    ("boar_rider", "catapult", Breaks),
    ("boar_rider", "mana_well", Breaks),
    ("harpooner", "winged_demon", Outlasts),
    ("harpooner", "bomb_balloon", Stops),
    ("plague_doctor", "poison_cloud", Otherwise),
    ("plague_doctor", "curse_doll", Otherwise),
    ("storm_mage", "bat_flock", Outlasts),
    ("storm_mage", "pike_squad", Outlasts),
    ("bomb_balloon", "barracks", Breaks),
    ("bomb_balloon", "catapult", Breaks),
    ("stone_golem", "bomber", WalksThrough),
    ("stone_golem", "catapult", Breaks),
    ("flak_nest", "bat_flock", Outlasts),
    ("flak_nest", "bomb_balloon", Stops),
    ("ballista", "stone_golem", Stops),
    ("ballista", "bear_berserker", Outlasts),
    ("barracks", "boar_rider", Stops),
    ("barracks", "bear_berserker", Stops),
    ("flare", "shade", Stops),
    ("rolling_log", "rat_pack", Stops),
    ("rolling_log", "pike_squad", Stops),
    ("gale", "bat_flock", Stops),
    ("tar_pit", "boar_rider", Stops),
    ("tar_pit", "rat_pack", Stops),
    ("meteor", "storm_mage", Stops),
    ("meteor", "mana_well", Otherwise),
    ("bear_berserker", "flak_nest", Outlasts),
    ("frost_ranger", "bomb_balloon", Stops),
    ("winged_demon", "bomber", Outlasts),
    ("fire_catapult", "barracks", Outlasts),
    ("thunder_cloud", "bat_flock", Stops),
    ("thunder_cloud", "ballista", Otherwise),
    ("poison_cloud", "pike_squad", Stops),
    ("hailstorm", "bat_flock", Stops),
];

fn is_building(card: &str) -> bool {
    let play = &content().cards.cards.get(Id::of(card)).unwrap().play;
    matches!(play, Play::Deploy(kind) if content().units.get(*kind).unwrap().is_structure())
}

/// To a team's towers, with those that have fallen.
fn harm(bench: &Bench, team: TeamId) -> f64 {
    let towers = |bench: &Bench| -> f64 {
        let units = bench.battle.foes_of(team.foe());
        units.filter(|unit| unit.origin.source != Source::Cards).map(|unit| unit.hp).sum()
    };
    towers(&Bench::duel()) - towers(bench)
}

/// Runs until either team has nothing left.
fn fight_out(bench: &mut Bench) {
    for _ in 0..30 * 60 {
        bench.step();
        if TeamId::BOTH.into_iter().any(|team| bench.troops(team).is_empty()) {
            return;
        }
    }
}

/// The far hand sends `attacker` over the bridge, and `answer` is played once it has crossed.
fn harm_done(attacker: &str, answer: Option<&str>) -> f64 {
    let mut bench = Bench::duel();
    bench.put(Enemy, attacker, LANE, 13.0);
    let is_spell = |card: &&str| {
        matches!(content().cards.cards.get(Id::of(card)).unwrap().play, Play::Cast(_))
    };
    let line = if answer.filter(is_spell).is_some() { 9.5 } else { 11.5 };
    while bench.troops(Enemy).iter().all(|unit| unit.at.y > line) {
        bench.step();
    }
    let ahead = bench.troops(Enemy).iter().map(|unit| unit.at.y).fold(f64::MAX, f64::min);
    match answer {
        Some("rolling_log") => bench.put(Player, "rolling_log", LANE, ahead - 2.0),
        Some("tar_pit") => bench.put(Player, "tar_pit", LANE, 7.5),
        Some("flare") => bench.put(Player, "flare", LANE + 2.0, ahead - 1.0),
        Some("gale") => bench.put(Player, "gale", LANE, ahead + 1.0),
        // Far enough back for its damage to climb.
        Some("ballista") => bench.put(Player, "ballista", 7.0, 5.5),
        Some(card) if is_spell(&card) => bench.put(Player, card, LANE, ahead - 0.5),
        Some(card) if is_building(card) => bench.put(Player, card, LANE + 2.5, 6.5),
        Some(card) => bench.put(Player, card, LANE + 0.5, 7.5),
        None => UnitId(0),
    };
    bench.run(35.0);
    harm(&bench, Player)
}

fn holds(card: &str, other: &str, how: How) -> Result<(), String> {
    let (holds, facts) = match how {
        Outlasts | Breaks => {
            let mut bench = if let Breaks = how { Bench::duel() } else { Bench::quiet_duel() };
            let [near, far] = if is_building(card) && is_building(other) {
                [8.0, 14.0]
            } else if is_building(other) {
                [9.0, 15.0]
            } else {
                [6.5, 13.0]
            };
            bench.put(Player, card, LANE, near);
            bench.put(Enemy, other, LANE + if is_building(other) { 1.5 } else { 0.0 }, far);
            let building = bench.battle.units.last().unwrap().id;
            while matches!(how, Breaks)
                && bench.battle.unit(building).is_some()
                && !bench.troops(Player).is_empty()
            {
                bench.step();
            }
            if let Outlasts = how {
                fight_out(&mut bench);
            }
            let [ours, theirs] =
                TeamId::BOTH.map(|team| Vec::from_iter(bench.troops(team).iter().map(|it| it.hp)));
            let is_gone = if let Breaks = how {
                bench.battle.unit(building).is_none()
            } else {
                theirs.is_empty()
            };
            (is_gone && !ours.is_empty(), format!("{ours:?} left against {theirs:?}"))
        }
        Stops => {
            let [with, without] = [Some(card), None].map(|answer| harm_done(other, answer));
            (without > 0.0 && with <= without / 2.0, format!("{with} against {without}"))
        }
        WalksThrough => {
            let [with, without] = [Some(other), None].map(|answer| harm_done(card, answer));
            (with > without / 2.0, format!("{with} against {without}"))
        }
        Otherwise => (true, String::new()),
    };
    if holds { Ok(()) } else { Err(format!("{card} {how:?} {other}: {facts}")) }
}

#[test]
fn each_card_beats_those_that_it_should() {
    let failures = COUNTERS.iter().filter_map(|(card, other, how)| holds(card, other, *how).err());
    let failures = Vec::from_iter(failures);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_card_s_page_claims_only_what_is_tested_here() {
    let cards = content().cards.cards.iter();
    let claimed = BTreeSet::from_iter(
        cards.flat_map(|(id, def)| def.beats.iter().map(move |other| (id, *other))),
    );
    assert_eq!(
        claimed,
        COUNTERS.iter().map(|(card, other, _)| (Id::of(card), Id::of(other))).collect()
    );
}

#[test]
fn the_doctor_brings_pikes_through_poison_that_would_kill_them() {
    let survivors = |has_doctor: bool| {
        let mut bench = Bench::quiet_duel();
        bench.put(Player, "pike_squad", LANE, 3.0);
        if has_doctor {
            bench.put(Player, "plague_doctor", LANE, 2.5);
        }
        bench.put(Enemy, "poison_cloud", LANE, 5.5);
        bench.run(6.0);
        bench.all("pike").len()
    };
    assert_eq!([true, false].map(survivors), [3, 0]);
}

#[test]
fn the_doctor_lifts_a_curse_within_a_second_and_leaves_a_friend_s_own_rage() {
    let mut bench = Bench::quiet_duel();
    let bear = bench.put(Player, "bear_berserker", LANE, 7.0);
    bench.edit(bear).hp = 5.0;
    bench.put(Player, "plague_doctor", LANE, 6.0);
    bench.put(Enemy, "curse_doll", LANE, 7.0);
    let cursed = bench.ticks_while(6.0, |bench| bench.unit(bear).has_status(StatusKind::Cursed));
    assert!(
        (1..=60).contains(&cursed) && bench.unit(bear).has_status(StatusKind::Rage),
        "{cursed}"
    );
}

#[test]
fn a_meteor_destroys_a_well_before_it_has_paid_anything() {
    let mut bench = Bench::duel();
    bench.put(Enemy, "mana_well", 7.0, 15.0);
    bench.put(Player, "meteor", 7.0, 15.0);
    bench.run(1.6);
    assert!(bench.troops(Enemy).is_empty());
}

#[test]
fn thunder_starts_a_ballista_s_climb_again() {
    let mut bench = Bench::quiet_duel();
    let golem = bench.put(Player, "stone_golem", 7.0, 9.0);
    bench.edit(golem).speed = 0.0;
    bench.edit(golem).set_health(1000.0);
    bench.put(Enemy, "ballista", 7.0, 14.0);
    bench.run(8.0);
    bench.put(Player, "thunder_cloud", 7.0, 14.0);
    bench.run(2.0);
    let hits = bench.hits_on(golem);
    let peak = hits.iter().position(|hit| *hit == 4.0 * hits[0]).unwrap();
    assert!(hits[peak..].contains(&hits[0]), "{hits:?}");
}

#[test]
fn a_well_left_alone_gives_8_mana_over_40_seconds_which_a_slow_deck_cannot_stop() {
    let mut bench = Bench::duel();
    bench.put(Player, "mana_well", 7.0, 6.0);
    let mut gained = [0, 0];
    for _ in 0..45 * 60 {
        bench.step();
        for (team, gained) in TeamId::BOTH.into_iter().zip(&mut gained) {
            *gained += std::mem::take(&mut bench.battle.teams[team].hand.as_mut().unwrap().mana);
        }
    }
    assert!(gained[0] == gained[1] + 8 && bench.troops(Player).is_empty(), "{gained:?}");
}

#[test]
fn a_gale_gathers_a_tank_s_escort_for_one_blast() {
    let escorts_left = |has_gale: bool| {
        let mut bench = Bench::quiet_duel();
        bench.put(Enemy, "stone_golem", 7.0, 7.0);
        for x in [4.4, 9.6] {
            bench.put(Enemy, "frost_ranger", x, 8.0);
        }
        bench.battle.units.iter_mut().for_each(|unit| unit.speed = 0.0);
        if has_gale {
            bench.put(Player, "gale", 7.0, 7.5);
        }
        bench.put(Player, "meteor", 7.0, 7.5);
        bench.run(2.0);
        bench.all("frost_ranger").len()
    };
    assert_eq!([true, false].map(escorts_left), [0, 2]);
}
