//! C0 to C9, the hand and mana.

use glam::DVec2;

use super::{Bench, assert_near, content};
use crate::rules::battle::{Card, Command, Event, UnitId};
use crate::rules::content::TeamId::Player;
use crate::rules::content::{Element, Play, Spell, StatusKind};
use crate::rules::refusal::Refusal;

fn attacks_by(bench: &Bench, id: UnitId) -> usize {
    bench.events.iter().filter(|event| **event == Event::Attacked { unit: id }).count()
}

fn speeds(bench: &Bench, id: UnitId) -> (f64, f64) {
    (bench.unit(id).condition.move_speed, bench.unit(id).condition.attack_speed)
}

/// Whether a card ever hurts a lone enemy of this kind, so far from where it is played.
fn hurts(card: &str, kind: &str, distance: f64) -> bool {
    let mut bench = Bench::range();
    let enemy = bench.dummy(kind, 3.0 + distance, 7.0);
    bench.play(card, 3.0, 7.0);
    bench.run(8.0);
    bench.lost(enemy) > 0.0
}

#[test]
fn c0_troops_and_buildings_deploy_in_the_allied_zone_and_spells_anywhere() {
    assert_eq!(content().cards.cards.len(), 30);
    for (id, card) in content().cards.cards.iter() {
        let is_spell = [
            "thunder_cloud",
            "curse_doll",
            "poison_cloud",
            "hailstorm",
            "flare",
            "rolling_log",
            "gale",
            "tar_pit",
            "meteor",
        ]
        .contains(&id.as_str());
        assert_eq!(matches!(card.play, Play::Cast(_)), is_spell);
        assert_eq!(
            Bench::range().battle.may_play_at(Player, card, DVec2::new(9.0, 7.0), content()),
            Ok(())
        );
        assert_eq!(
            Bench::range().battle.may_play_at(Player, card, DVec2::new(9.1, 7.0), content()),
            if is_spell { Ok(()) } else { Err(Refusal::OutsideZone) }
        );
        assert!(
            Bench::range()
                .battle
                .may_play_at(Player, card, DVec2::new(5.0, 14.1), content())
                .is_err()
        );
    }
}

#[test]
fn mana_starts_at_5_gains_1_every_2_seconds_and_stops_at_10() {
    let mut bench = Bench::quiet_siege(&[]);
    for (seconds, mana) in [(0.0, 5), (1.9, 5), (0.1, 6), (6.0, 9), (30.0, 10)] {
        bench.run(seconds);
        assert_eq!(bench.battle.hand().mana, mana);
    }
}

#[test]
fn a_played_card_goes_to_the_back_and_a_refused_one_costs_nothing() {
    let mut bench = Bench::quiet_siege(&[]);
    let play = Command::PlayCard { place_in_hand: 1, at: DVec2::new(5.0, 7.0) };
    let (played, next): (Card, Card) =
        (bench.battle.hand().held()[1], bench.battle.hand().next().unwrap());
    assert_eq!(bench.battle.hand().held().len(), 4);
    bench.battle.edit_hand().mana = 1;
    let before = bench.battle.hash();
    assert_eq!((bench.apply(play), bench.battle.hash()), (Err(Refusal::NoMana), before));
    for expected in [Some(next), None, Some(played)] {
        let cost = content().cards.cards.get(bench.battle.hand().held()[1].id).unwrap().mana;
        bench.battle.edit_hand().mana = 10;
        bench.apply(play).unwrap();
        assert_eq!(bench.battle.hand().mana, 10 - cost);
        assert!(expected.is_none_or(|card| bench.battle.hand().held()[1] == card));
    }
}

#[test]
fn ground_and_air_matter() {
    for (card, hits_air) in [
        ("bear_berserker", false),
        ("frost_ranger", true),
        ("winged_demon", true),
        ("catapult", false),
        ("fire_catapult", false),
    ] {
        assert!(hurts(card, "virus", 4.0), "{card}");
        assert_eq!(hurts(card, "drifter", 4.0), hits_air, "{card}");
    }
    for card in ["thunder_cloud", "poison_cloud", "hailstorm"] {
        assert!(hurts(card, "virus", 0.5) && hurts(card, "drifter", 0.5), "{card}");
    }
}

#[test]
fn c1_the_bear_rages_below_half_health_by_40_percent_until_death() {
    let mut bench = Bench::range();
    let bear = bench.play("bear_berserker", 5.0, 7.0);
    let half = bench.unit(bear).max_hp / 2.0;
    bench.edit(bear).hp = half;
    bench.run(1.0);
    assert_eq!(speeds(&bench, bear), (1.0, 1.0));
    bench.edit(bear).hp = half - 0.01;
    bench.step();
    bench.edit(bear).hp = 2.0 * half;
    bench.run(300.0);
    assert_eq!(
        (speeds(&bench, bear), bench.unit(bear).has_status(StatusKind::Rage)),
        ((1.4, 1.4), true)
    );
    assert_eq!(
        bench
            .events
            .iter()
            .filter(|event| matches!(event, Event::Touched { look, .. } if look.as_str() == "roar"))
            .count(),
        1
    );
}

#[test]
fn c1_a_raging_bear_really_strikes_40_percent_more_often() {
    let blows = |health: f64| {
        let mut bench = Bench::range();
        bench.dummy("link_node", 6.0, 7.0);
        bench.battle.units[0].flying = false;
        let bear = bench.play("bear_berserker", 5.0, 7.0);
        bench.edit(bear).hp *= health;
        bench.run(120.0);
        attacks_by(&bench, bear) as f64
    };
    assert_near(blows(0.4) / blows(1.0), 1.4, 0.03);
}

#[test]
fn c2_ice_arrows_slow_moving_and_attacking_by_35_percent_for_2_seconds() {
    let mut bench = Bench::range();
    let virus = bench.dummy("virus", 8.0, 7.0);
    bench.play("frost_ranger", 5.0, 7.0);
    while bench.lost(virus) == 0.0 {
        bench.step();
    }
    bench.battle.units.truncate(1);
    assert_eq!(speeds(&bench, virus), (0.65, 0.65));
    assert_near(
        bench.ticks_while(4.0, |bench| bench.unit(virus).has_status(StatusKind::Slow)).into(),
        120.0,
        1.0,
    );
}

#[test]
fn c3_the_demon_charges_from_afar_at_twice_the_speed_for_twice_the_first_hit() {
    let mut bench = Bench::range();
    let virus = bench.dummy("virus", 14.0, 7.0);
    let demon = bench.play("winged_demon", 3.0, 7.0);
    bench.run(0.5);
    let x = bench.unit(demon).at.x;
    bench.run(1.0);
    assert_near(bench.unit(demon).at.x - x, 2.0 * bench.unit(demon).speed, 1e-6);
    bench.run(6.0);
    let hits = bench.hits_on(virus);
    assert_eq!((hits[0], hits[2], bench.lost(demon)), (2.0 * hits[1], hits[1], 0.0));

    let mut near = Bench::range();
    let virus = near.dummy("virus", 5.0, 7.0);
    near.play("winged_demon", 3.0, 7.0);
    near.run(2.0);
    assert_eq!(near.hits_on(virus)[0], hits[1]);
}

#[test]
fn c4_the_catapult_reaches_from_2_to_11_u_and_hits_an_area() {
    assert_eq!(
        [1.9, 2.1, 10.9, 11.1].map(|distance| hurts("catapult", "link_boss", distance)),
        [false, true, true, false]
    );
    let mut bench = Bench::range();
    let group = [7.0, 8.0].map(|y| bench.dummy("virus", 10.0, y));
    bench.play("catapult", 3.0, 7.0);
    bench.run(2.5);
    assert!(group.iter().all(|id| bench.hits_on(*id).len() == 1));
}

#[test]
fn c5_magma_burns_those_it_hits_for_3_seconds_and_leaves_no_pool() {
    let mut bench = Bench::range();
    let group = [7.0, 8.0].map(|y| bench.dummy("virus", 10.0, y));
    bench.play("fire_catapult", 3.0, 7.0);
    while bench.lost(group[0]) == 0.0 {
        bench.step();
    }
    bench.battle.units.truncate(2);
    let latecomer = bench.dummy("virus", 10.0, 7.2);
    assert_eq!(
        bench.ticks_while(5.0, |bench| group
            .iter()
            .all(|id| bench.unit(*id).has_status(StatusKind::Burn))),
        180
    );
    assert_eq!(bench.lost(latecomer), 0.0);
}

#[test]
fn buildings_wear_out_in_40_seconds_and_enemies_fight_what_is_in_their_way() {
    let mut bench = Bench::range();
    bench.play("catapult", 5.0, 7.0);
    assert_near(
        bench.ticks_while(50.0, |bench| !bench.battle.units.is_empty()).into(),
        2400.0,
        2.0,
    );
    let bear = bench.play("bear_berserker", 6.0, 7.0);
    let virus = bench.enemy("virus", 9.0, 7.0);
    bench.edit(virus).set_health(1000.0);
    bench.run(6.0);
    assert!(
        bench.lost(bear) > 0.0
            && bench.lost(virus) > 0.0
            && bench.battle.fort().damage_taken == 0.0
    );
}

#[test]
fn c6_thunder_hurts_and_stuns_for_half_a_second_within_2_5_u_and_spares_friends() {
    let mut bench = Bench::range();
    let (inside, outside) = (bench.dummy("virus", 10.45, 7.0), bench.dummy("virus", 10.55, 7.0));
    let friend = bench.play("catapult", 8.0, 7.0);
    bench.play("thunder_cloud", 8.0, 7.0);
    bench.step();
    assert!(bench.lost(inside) > 0.0 && bench.hits_on(friend).is_empty());
    assert_eq!((speeds(&bench, inside), bench.lost(outside)), ((0.0, 0.0), 0.0));
    assert_eq!(bench.ticks_while(1.0, |bench| bench.unit(inside).has_status(StatusKind::Stun)), 30);
}

#[test]
fn c7_a_curse_adds_35_percent_to_hits_burns_and_poison_for_6_seconds_within_3_u() {
    let mut bench = Bench::range();
    let (cursed, plain) = (bench.dummy("virus", 10.95, 7.0), bench.dummy("virus", 11.05, 7.0));
    bench.play("curse_doll", 8.0, 7.0);
    bench.step();
    bench.cast(Spell::Ray, &[Element::Fire]);
    bench.play("poison_cloud", 11.0, 7.0);
    assert_eq!(
        bench.ticks_while(8.0, |bench| bench.unit(cursed).has_status(StatusKind::Cursed)),
        360
    );
    assert_near(bench.lost(cursed) / bench.lost(plain), 1.35, 1e-9);
}

#[test]
fn c8_poison_is_renewed_for_4_seconds_lingers_for_1_and_gives_structures_30_percent() {
    let mut bench = Bench::range();
    let (virus, tower, outside) = (
        bench.dummy("virus", 13.45, 7.0),
        bench.dummy("spore_tower", 10.0, 9.0),
        bench.dummy("virus", 13.55, 7.0),
    );
    let leaver = bench.dummy("virus", 10.0, 7.0);
    bench.play("poison_cloud", 10.0, 7.0);
    bench.run(1.0);
    bench.edit(leaver).at.y = 1.0;
    assert_near(
        bench.ticks_while(2.0, |bench| bench.unit(leaver).has_status(StatusKind::Poison)).into(),
        60.0,
        1.0,
    );
    assert_near(
        bench.ticks_while(4.0, |bench| bench.unit(virus).has_status(StatusKind::Poison)).into(),
        120.0,
        1.0,
    );
    assert_near(bench.lost(tower) / bench.lost(virus), 0.3, 1e-9);
    assert!(
        bench.lost(outside) == 0.0 && bench.hits_on(virus).is_empty(),
        "the status does the damage, not the area"
    );
}

#[test]
fn c9_hail_falls_at_random_for_3_seconds_and_each_stone_slows_by_half_for_1() {
    let mut bench = Bench::range();
    let virus = bench.dummy("virus", 10.0, 7.0);
    bench.play("hailstorm", 10.0, 7.0);
    let (mut last_hit, mut last_slow, mut stones) = (0, 0, Vec::new());
    for tick in 1..400 {
        bench.events.clear();
        bench.step();
        stones.extend(bench.events.iter().filter_map(|event| match event {
            Event::Landed { look, at, .. } if look.as_str() == "hailstone" => Some((tick, *at)),
            _ => None,
        }));
        last_hit = if bench.hits_on(virus).is_empty() { last_hit } else { tick };
        last_slow = if speeds(&bench, virus) == (0.5, 0.5) { tick } else { last_slow };
    }
    assert!(last_hit > 0 && last_slow - last_hit == 60);
    assert_near((stones.last().unwrap().0 - stones[0].0).into(), 180.0, 15.0);
    assert!(stones.windows(2).all(|pair| pair[0].1 != pair[1].1));
}
