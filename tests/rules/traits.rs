//! What each trait does, and what the enemies of the first two chapters do.

use glam::DVec2;

use super::{Bench, assert_near, content};
use crate::rules::battle::{Command, Event};
use crate::rules::content::{Element, Spell};

#[test]
fn the_veiled_are_shot_at_last_and_take_half_until_a_finger_or_a_burn_unveils_them() {
    let mut bench = Bench::quiet_siege(&[3]);
    let [lurker, virus] =
        [("lurker", 6.0), ("virus", 9.0)].map(|(kind, x)| bench.dummy(kind, x, 7.0));
    bench.run(1.0);
    assert_eq!(bench.lost(lurker), 0.0);
    let whole = bench.hits_on(virus)[0];
    bench.edit(virus).hp = 0.0;
    bench.run(1.0);
    assert_near(*bench.hits_on(lurker).last().unwrap(), whole / 2.0, 1e-9);
    bench.apply(Command::Aim(Some(DVec2::new(6.0, 7.0)))).unwrap();
    bench.run(1.0);
    assert_near(*bench.hits_on(lurker).last().unwrap(), whole, 1e-9);
    bench.apply(Command::Aim(None)).unwrap();
    bench.run(0.1);
    assert!(bench.unit(lurker).hidden);
    bench.cast(Spell::Ray, &[Element::Fire]);
    bench.run(0.1);
    assert!(!bench.unit(lurker).hidden);
}

#[test]
fn the_fast_take_half_until_they_are_slowed() {
    let mut bench = Bench::range();
    let speeder = bench.dummy("speeder", 8.0, 7.0);
    for _ in 0..2 {
        bench.cast(Spell::Ray, &[Element::Ice]);
        bench.step();
    }
    assert_eq!(bench.hits_on(speeder), [3.0, 6.0]);
}

#[test]
fn a_bubble_absorbs_a_hit_of_any_size_and_no_poison() {
    let mut bench = Bench::range();
    let blister = bench.dummy("blister", 8.0, 7.0);
    bench.step();
    let charges = bench.unit(blister).bubble;
    bench.cast(Spell::Ray, &[]);
    bench.step();
    assert_eq!((bench.lost(blister), bench.unit(blister).bubble), (0.0, charges - 1));
    bench.play("poison_cloud", 8.0, 7.0);
    bench.run(1.0);
    assert!(bench.lost(blister) > 1.0 && bench.unit(blister).bubble == charges - 1);
}

#[test]
fn a_hopper_leaps_the_first_blocker_only_and_none_while_it_is_slowed() {
    for (elements, leaps) in [(&[][..], true), (&[Element::Ice; 2], false)] {
        let mut bench = Bench::range();
        let [first, second] = [8.5, 4.0].map(|x| bench.play("catapult", x, 7.0));
        let hopper = bench.dummy("hopper", 10.5, 7.0);
        bench.edit(hopper).speed = 2.3;
        bench.cast(Spell::Ray, elements);
        bench.run(1.8);
        assert_eq!(bench.unit(hopper).at.x < bench.unit(first).at.x, leaps);
        bench.run(3.0);
        assert!(bench.unit(hopper).at.x > bench.unit(second).at.x);
    }
}

#[test]
fn a_medic_heals_its_neighbours_and_neither_the_far_nor_the_players_troops() {
    let mut bench = Bench::range();
    bench.dummy("medic", 9.0, 7.0);
    let [near, far] = [9.0, 12.0].map(|y| bench.dummy("virus", 9.0, y));
    let troop = bench.play("frost_ranger", 9.0, 5.0);
    bench.edit(troop).origin.power = 0.0;
    [near, far, troop].into_iter().for_each(|id| bench.edit(id).hp = 2.0);
    bench.run(2.6);
    assert!(bench.unit(near).hp > 2.0 && bench.unit(far).hp == 2.0 && bench.unit(troop).hp == 2.0);
}

#[test]
fn a_leech_grows_by_biting_troops_and_not_the_fort() {
    let mut bench = Bench::range();
    bench.play("catapult", 6.0, 3.0);
    let [fed, unfed] = [(7.3, 3.0), (2.6, 11.0)].map(|(x, y)| bench.dummy("leech", x, y));
    bench.run(3.0);
    assert!(bench.unit(fed).max_hp > 1200.0 && bench.unit(fed).radius > bench.unit(unfed).radius);
    assert!(bench.unit(unfed).max_hp == 1000.0 && bench.battle.fort().damage_taken > 0.0);
}

#[test]
fn a_bloater_bursts_on_both_sides_when_it_dies_and_at_the_wall() {
    let mut bench = Bench::range();
    let bloater = bench.dummy("bloater", 9.0, 7.0);
    let [near, far] = [8.5, 11.0].map(|y| bench.dummy("virus", 9.0, y));
    let troop = bench.play("catapult", 9.0, 5.2);
    bench.edit(bloater).hp = 0.0;
    bench.run(0.1);
    assert!(bench.lost(near) > 5.0 && bench.lost(far) == 0.0 && bench.battle.unit(troop).is_none());
    let bloater = bench.enemy("bloater", 4.0, 2.0);
    bench.run(4.0);
    assert!(bench.battle.unit(bloater).is_none() && bench.battle.fort().damage_taken > 10.0);
}

#[test]
fn a_toad_holds_one_troop_out_of_the_battle_until_it_is_killed() {
    let mut bench = Bench::range();
    let toad = bench.dummy("toad", 8.0, 7.0);
    let bear = bench.play("bear_berserker", 6.5, 7.0);
    bench.run(1.5);
    assert_eq!(bench.unit(bear).swallowed_by, Some(toad));
    bench.events.clear();
    bench.run(5.0);
    assert!(bench.hits_on(toad).is_empty() && bench.hits_on(bear).is_empty());
    bench.edit(toad).hp = 0.0;
    let virus = bench.dummy("virus", 10.0, 7.0);
    bench.run(3.0);
    assert!(bench.unit(bear).swallowed_by.is_none() && bench.lost(virus) > 0.0);
}

#[test]
fn a_stun_cancels_any_units_wind_up() {
    let mut bench = Bench::range();
    let spitter = bench.dummy("spitter", 8.0, 7.0);
    bench.run(0.1);
    assert!(bench.unit(spitter).windup.is_some());
    bench.play("thunder_cloud", 8.0, 7.0);
    bench.run(3.0);
    assert!(bench.events.contains(&Event::Interrupted { unit: spitter }));
    assert_eq!(bench.battle.fort().damage_taken, 0.0);
}

#[test]
fn troops_hold_the_front_and_no_enemy_stops_to_shoot_beyond_it() {
    let mut bench = Bench::quiet_siege(&[]);
    let bear = bench.play("bear_berserker", 8.0, 7.0);
    bench.dummy("virus", 14.0, 7.0);
    bench.run(3.0);
    assert_eq!(bench.unit(bear).at.x, 8.0);
    let spitter = bench.enemy("spitter", 15.0, 2.0);
    bench.ticks_while(8.0, |bench| {
        let unit = bench.unit(spitter);
        assert!(unit.windup.is_none() || unit.at.x <= 10.0);
        true
    });
    assert!(!bench.hits_on(bear).is_empty());
}

#[test]
fn s1_the_super_hurts_an_enemy_in_a_bubble() {
    let mut bench = Bench::quiet(content().clone(), 23, &[]);
    let blister = bench.dummy("blister", 8.0, 7.0);
    bench.step();
    bench.battle.teams.player.guns.as_mut().unwrap().super_kills = 1000;
    bench.apply(Command::Super).unwrap();
    bench.run(2.0);
    assert!(bench.battle.unit(blister).is_none_or(|unit| unit.health_share() < 1.0));
}

#[test]
fn a_pool_heals_none_of_the_players_buildings() {
    let mut bench = Bench::empty_stage(11);
    let catapult = bench.play("catapult", 8.0, 7.0);
    bench.run(2.0);
    assert_near(bench.unit(catapult).health_share(), 1.0 - 2.0 / 40.0, 0.01);
}
