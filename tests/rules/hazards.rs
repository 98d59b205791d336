//! Spikes, pits and kegs hurt both sides.

use glam::DVec2;

use super::{Bench, content};
use crate::rules::battle::{Command, Direction};
use crate::rules::content::HazardKind;

/// Due east of the hero, within a throw.
const EAST: DVec2 = DVec2::new(12.5, 10.0);

#[test]
fn there_are_twelve_layouts_or_more_and_each_has_a_hazard() {
    let layouts = &content().arena.layouts;
    assert!(layouts.len() >= 12);
    assert!(layouts.values().all(|it| it.spikes.len() + it.pits.len() + it.kegs.len() > 0));
}

#[test]
fn spikes_hurt_an_enemy_that_is_thrown_on_them_and_the_mage_who_walks_on_them() {
    let (mut bench, hero) = Bench::furnished(|layout| layout.spikes.push(EAST));
    let orc = bench.enemy("orc", 9.8, 10.0);
    bench.swing();
    bench.run(0.4);
    assert!(bench.lost(orc) > bench.hits_on(orc)[0]);
    bench.battle.units.truncate(1);
    bench.apply(Command::Steer(Some(Direction::East))).unwrap();
    bench.run(0.9);
    assert_eq!(bench.lost(hero), 1.0);
}

#[test]
fn a_pit_swallows_a_thrown_enemy_but_no_boss() {
    for (kind, x, falls) in [("orc", 9.8, true), ("big_demon", 10.9, false)] {
        let (mut bench, _) = Bench::furnished(|layout| layout.pits.push(EAST));
        let enemy = bench.enemy(kind, x, 10.0);
        (bench.edit(enemy).entering, bench.edit(enemy).untouchable) = (0, 0);
        bench.swing();
        bench.run(0.4);
        assert_eq!(bench.battle.unit(enemy).is_none(), falls, "{kind}");
        assert_eq!(bench.battle.player().tally.kills, u32::from(falls));
    }
}

#[test]
fn the_mage_cannot_walk_into_a_pit_but_loses_a_life_if_he_is_knocked_in() {
    let (mut bench, hero) = Bench::furnished(|layout| layout.pits.push(EAST));
    bench.apply(Command::Steer(Some(Direction::East))).unwrap();
    bench.run(2.0);
    bench.apply(Command::Steer(None)).unwrap();
    assert!(bench.lost(hero) == 0.0 && bench.unit(hero).at.x < EAST.x - 1.2);
    bench.dummy("orc_brute", 9.0, 10.0);
    bench.run(2.0);
    assert_eq!(bench.lost(hero), 2.0, "one for the blow, and one for the fall");
    assert!(bench.unit(hero).at.distance(EAST) > 1.2, "he climbs out");
}

#[test]
fn a_dash_clears_spikes_and_a_pit() {
    for is_pit in [false, true] {
        let place = DVec2::new(9.6, 10.0);
        let (mut bench, hero) = Bench::furnished(|layout| {
            if is_pit { &mut layout.pits } else { &mut layout.spikes }.push(place)
        });
        bench.apply(Command::Dash).unwrap();
        bench.run(1.0);
        assert!(bench.lost(hero) == 0.0 && bench.unit(hero).at.x > place.x + 1.0);
    }
}

#[test]
fn a_struck_keg_blows_up_after_its_fuse_on_both_sides_and_lights_the_next() {
    let kegs = [DVec2::new(10.0, 10.0), DVec2::new(12.5, 10.0)];
    let (mut bench, hero) = Bench::furnished(|layout| layout.kegs.extend(kegs));
    bench.content.units.edit("orc").abilities.clear();
    let [near, far] = [(10.0, 12.5), (14.8, 10.0)].map(|(x, y)| bench.dummy("orc", x, y));
    bench.swing();
    bench.run(1.0);
    assert_eq!([hero, near, far].map(|it| bench.lost(it)), [0.0; 3]);
    bench.run(0.3);
    assert_eq!([hero, near, far].map(|it| bench.lost(it) > 0.0), [true, true, false]);
    bench.run(1.1);
    assert!(bench.lost(far) > 0.0 && bench.battle.field.hazards.is_empty());
}

#[test]
fn a_thrown_enemy_lights_a_keg_and_the_next_wave_brings_it_back() {
    let (mut bench, _) = Bench::furnished(|layout| layout.kegs.push(EAST));
    let kegs = |bench: &Bench| {
        bench.battle.field.hazards.iter().filter(|it| it.kind == HazardKind::Keg).count()
    };
    bench.enemy("orc", 9.8, 10.0);
    bench.swing();
    bench.run(0.3);
    assert_eq!(kegs(&bench), 0);
    bench.battle.units.truncate(1);
    bench.arena().spawned = 99;
    bench.step();
    assert_eq!(kegs(&bench), 1);
}
