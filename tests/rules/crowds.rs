//! How walkers in a siege make room for each other.

use super::{Bench, assert_near};
use crate::rules::battle::UnitId;
use crate::rules::content::Element::Ice;
use crate::rules::content::Spell;
use crate::rules::content::TeamId::Player;
use crate::rules_tests::{FORT_EDGE, SIEGE_FIELD};

fn pile(bench: &mut Bench, kind: &str, count: usize, x: f64) -> Vec<UnitId> {
    (0..count).map(|_| bench.enemy(kind, x, 7.0)).collect()
}

/// Edge to edge, between the nearest two.
fn narrowest_gap(bench: &Bench) -> f64 {
    let units = &bench.battle.units;
    let pairs =
        units.iter().enumerate().flat_map(|(index, a)| units[..index].iter().map(move |b| (a, b)));
    pairs.map(|(a, b)| a.at.distance(b.at) - a.radius - b.radius).fold(f64::MAX, f64::min)
}

#[test]
fn a_pile_spreads_out_as_it_walks_and_stays_apart_at_the_wall() {
    let mut bench = Bench::quiet_siege(&[]);
    (bench.battle.edit_fort().hp, bench.battle.edit_fort().max_hp) = (1e6, 1e6);
    pile(&mut bench, "virus", 12, 15.0);
    for seconds in [5.0, 20.0] {
        bench.run(seconds);
        assert!(narrowest_gap(&bench) > 0.0, "{} after {seconds} s more", narrowest_gap(&bench));
    }
    let inside = |x: f64, y: f64| {
        (FORT_EDGE..SIEGE_FIELD.x).contains(&x) && (0.0..SIEGE_FIELD.y).contains(&y)
    };
    assert!(
        bench.battle.units.iter().all(|unit| inside(unit.at.x, unit.at.y))
            && bench.battle.fort().hp < 1e6
    );
}

#[test]
fn a_crowd_hurries_nobody_toward_the_fort() {
    let mut bench = Bench::quiet_siege(&[]);
    let speed =
        pile(&mut bench, "virus", 30, 15.0).first().map(|id| bench.unit(*id).speed).unwrap();
    bench.run(4.0);
    assert!(bench.battle.leading_foe(Player).unwrap().at.x >= 15.0 - 4.0 * speed - 1e-9);
}

#[test]
fn m6_the_frozen_are_immobile_in_a_crowd_too() {
    let mut bench = Bench::quiet_siege(&[]);
    let frozen = pile(&mut bench, "virus", 4, 10.0);
    frozen.iter().for_each(|id| bench.edit(*id).set_health(1000.0));
    bench.cast(Spell::Ray, &[Ice, Ice, Ice]);
    bench.step();
    let places = |bench: &Bench| frozen.iter().map(|id| bench.unit(*id).at).collect::<Vec<_>>();
    let before = places(&bench);
    pile(&mut bench, "virus", 4, 10.5);
    bench.run(1.9);
    assert_eq!(places(&bench), before);
}

#[test]
fn walkers_pass_a_line_of_spitters_and_flyers_pass_over_walkers() {
    let mut bench = Bench::quiet_siege(&[]);
    (1..=12).for_each(|y| _ = bench.dummy("spitter", 11.0, f64::from(y)));
    let (walker, flyer) = (bench.enemy("virus", 14.0, 7.0), bench.enemy("drifter", 14.0, 7.0));
    bench.run(6.0);
    for id in [walker, flyer] {
        assert_near(bench.unit(id).at.x, 14.0 - 6.0 * bench.unit(id).speed, 1e-6);
    }
    assert_eq!(bench.unit(flyer).at.y, 7.0);
}

#[test]
fn nobody_jostles_on_the_practice_range() {
    let mut bench = Bench::range();
    let pair = pile(&mut bench, "virus", 2, 15.0);
    bench.run(3.0);
    assert_eq!(bench.unit(pair[0]).at, bench.unit(pair[1]).at);
}

#[test]
fn a_swarm_cannot_hold_up_a_boss() {
    let mut bench = Bench::quiet_siege(&[]);
    (0..40).for_each(|nth| {
        _ = bench.dummy("virus", 9.0 + f64::from(nth / 8) * 0.8, 4.0 + f64::from(nth % 8) * 0.8)
    });
    let boss = bench.enemy("slime_tyrant", 14.0, 7.0);
    bench.run(7.0);
    assert_near(bench.unit(boss).at.x, 14.0 - 7.0 * bench.unit(boss).speed, 1e-6);
}

#[test]
fn a_forged_body_in_a_save_does_not_break_the_crowd() {
    for (radius, x) in [(-9.0, 8.0), (1e30, 8.0), (0.0, -1e30), (0.5, 1e30)] {
        let mut bench = Bench::quiet_siege(&[]);
        let crowd = pile(&mut bench, "virus", 3, 8.0);
        (bench.edit(crowd[0]).radius, bench.edit(crowd[0]).at.x) = (radius, x);
        bench.run(1.0);
        assert!(bench.unit(crowd[1]).at.x < 8.0);
    }
}

#[test]
fn a_crowd_at_the_wall_does_not_shiver() {
    let mut bench = Bench::quiet_siege(&[]);
    (bench.battle.edit_fort().hp, bench.battle.edit_fort().max_hp) = (1e6, 1e6);
    let crowd = pile(&mut bench, "virus", 30, 6.0);
    bench.run(15.0);
    let mut paths = vec![Vec::new(); crowd.len()];
    for _ in 0..300 {
        bench.step();
        paths.iter_mut().zip(&crowd).for_each(|(path, id)| path.push(bench.unit(*id).at));
    }
    // How far a unit strays from a steady course within a tenth of a second. 0.04 u is one dp on a
    // phone.
    let strays = paths
        .iter()
        .flat_map(|path| path.windows(7).map(|it| it[3].distance(it[0].midpoint(it[6]))));
    let mean = strays.clone().sum::<f64>() / strays.count() as f64;
    assert!(mean < 0.01, "{mean}");
}
