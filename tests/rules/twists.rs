//! Hedges and pools, and the twists with their goals.

use glam::DVec2;

use super::{Bench, assert_near, content};
use crate::rules::battle::{Command, Plan};
use crate::rules::content::{Element, Spell};
use crate::rules::refusal::Refusal;

#[test]
fn hedges_funnel_walkers_into_the_gap_and_flyers_cross() {
    let mut bench = Bench::empty_stage(6);
    let hedge = content().campaign.stage(6).def.patches[0];
    let [walker, flyer] = ["virus", "drifter"].map(|kind| bench.enemy(kind, 13.0, 9.0));
    let inside = |id| move |bench: &Bench| hedge.contains(bench.unit(id).at);
    assert!(bench.ticks_while(3.0, inside(flyer)) > 0);
    assert_eq!(bench.ticks_while(20.0, inside(walker)), 0);
    assert!(bench.unit(walker).at.x < 3.0);
}

#[test]
fn two_broad_walkers_abreast_get_through_a_narrow_gap() {
    let mut bench = Bench::empty_stage(9);
    let [low, high] = [1, 2].map(|nth| content().campaign.stage(9).def.patches[nth]);
    let pair =
        [low.max.y + 0.3, high.min.y - 0.1].map(|y| bench.enemy("shell", low.max.x + 0.55, y));
    bench.run(8.0);
    assert!(pair.iter().all(|shell| bench.unit(*shell).at.x < low.min.x));
}

#[test]
fn a_pool_slows_by_35_percent_and_heals_until_ice_seals_it_for_8_seconds() {
    let mut bench = Bench::empty_stage(11);
    let [wader, flyer, outside] = [("virus", 7.0), ("drifter", 5.0), ("virus", 11.0)]
        .map(|(kind, y)| bench.dummy(kind, 9.0, y));
    [wader, flyer, outside].into_iter().for_each(|id| bench.edit(id).hp = 500.0);
    bench.run(1.0);
    let state =
        |bench: &Bench, id| (bench.unit(id).condition.move_speed, bench.unit(id).hp > 500.0);
    assert_eq!(
        [wader, flyer, outside].map(|id| state(&bench, id)),
        [(0.65, true), (1.0, false), (1.0, false)]
    );
    bench.edit(wader).set_health(1e12);
    bench.battle.edit_caster().at.y = 7.0;
    bench.cast(Spell::Ray, &[Element::Ice]);
    let sealed =
        bench.ticks_while(12.0, |bench| bench.battle.patches().all(|(_, quelled)| quelled > 0));
    assert_eq!(sealed, 480);
    assert_eq!(bench.unit(wader).condition.move_speed, 0.65);
}

#[test]
fn a_keg_explodes_once_when_a_finger_lands_on_it_and_those_caught_count_toward_the_star() {
    let mut bench = Bench::empty_stage(4);
    let keg = bench.battle.ground.traps[0];
    let near: Vec<_> = (0..16).map(|_| bench.dummy("virus", keg.x, keg.y + 1.5)).collect();
    let far = bench.dummy("virus", keg.x, keg.y + 5.0);
    for finger in [Some(DVec2::new(3.0, 1.0)), Some(keg), None] {
        bench.apply(Command::Aim(finger)).unwrap();
    }
    assert_eq!((bench.battle.ground.traps.len(), bench.battle.stars(content())), (4, 2));
    bench.apply(Command::Aim(Some(keg))).unwrap();
    bench.step();
    assert!(near.iter().all(|id| bench.hits_on(*id).len() == 1) && bench.lost(far) == 0.0);
    assert_eq!((bench.battle.ground.traps.len(), bench.battle.stars(content())), (3, 3));
}

#[test]
fn the_wagon_crosses_the_field_and_its_death_costs_the_third_star() {
    let mut bench = Bench::empty_stage(9);
    let wagon = bench.all("wagon")[0];
    let x = bench.unit(wagon).at.x;
    bench.run(90.0);
    assert!(bench.unit(wagon).at.y > 13.0 && bench.battle.stars(content()) == 3);
    assert_near(bench.unit(wagon).at.x, x, 1e-9);
    bench.edit(wagon).hp = 0.0;
    bench.step();
    assert_eq!((bench.battle.stars(content()), bench.battle.outcome), (2, None));
}

#[test]
fn a_conveyor_deals_cards_one_by_one_and_none_costs_mana() {
    let mut bench = Bench::new(Plan::Stage(7), 1);
    let play = |place_in_hand| Command::PlayCard { place_in_hand, at: DVec2::new(5.0, 7.0) };
    assert_eq!(bench.apply(play(2)), Err(Refusal::NotNow));
    let second = bench.battle.hand().held()[1];
    bench.apply(play(0)).unwrap();
    assert_eq!(bench.battle.hand().held(), [second]);
    bench.apply(play(0)).unwrap();
    assert_eq!(bench.apply(play(0)), Err(Refusal::NotNow));
    bench.run(3.6);
    assert_eq!(bench.battle.hand().held().len(), 1);
    bench.run(18.0);
    assert_eq!(bench.battle.hand().held().len(), 4);
}

#[test]
fn at_night_an_enemy_is_veiled_until_it_reaches_the_light() {
    let mut bench = Bench::empty_stage(18);
    let virus = bench.enemy("virus", 8.0, 11.0);
    bench.run(0.5);
    assert!(bench.unit(virus).hidden);
    bench.run(2.0);
    assert!(!bench.unit(virus).hidden && bench.unit(virus).traits.is_empty());
}
