//! The terrain of the last four chapters, nests and the cracked wall, and Endless's lands.

use std::collections::BTreeSet;

use super::{Bench, assert_near, content};
use crate::rules::armoury::Slot;
use crate::rules::battle::{Battle, Event, Plan, UnitId};
use crate::rules::content::{Element, Id, Spell};

fn sturdy(bench: &mut Bench, kind: &str, x: f64, y: f64) -> UnitId {
    let id = bench.dummy(kind, x, y);
    bench.edit(id).set_health(1e30);
    id
}

fn ray(bench: &mut Bench, y: f64, elements: &[Element]) {
    bench.battle.edit_caster().at.y = y;
    bench.cast(Spell::Ray, elements);
}

#[test]
fn every_30_seconds_a_sandstorm_veils_for_10_and_wind_clears_it() {
    let mut bench = Bench::empty_stage(21);
    let [inside, outside] = [11.0, 6.0].map(|x| sturdy(&mut bench, "virus", x, 7.0));
    assert_near(f64::from(bench.ticks_while(45.0, |bench| bench.unit(inside).hidden)), 600.0, 20.0);
    bench.run(7.0);
    assert_eq!([inside, outside].map(|id| bench.unit(id).hidden), [true, false]);
    ray(&mut bench, 7.0, &[Element::Wind]);
    bench.run(0.5);
    assert_eq!(bench.ticks_while(20.0, |bench| bench.unit(inside).hidden), 0);
}

#[test]
fn ice_speeds_walkers_by_half_and_a_pushed_one_slides_into_a_crevasse() {
    let mut bench = Bench::empty_stage(31);
    let [walker, flyer, ashore] = [("virus", 10.8), ("drifter", 10.8), ("virus", 5.0)]
        .map(|(kind, x)| sturdy(&mut bench, kind, x, 7.0));
    bench.run(0.5);
    assert_eq!(
        [walker, flyer, ashore].map(|id| bench.unit(id).condition.move_speed),
        [1.5, 1.0, 1.0]
    );
    ray(&mut bench, 7.0, &[Element::Wind]);
    bench.run(1.0);
    assert_eq!(
        [walker, flyer, ashore].map(|id| bench.battle.unit(id).is_some()),
        [false, true, true]
    );
}

#[test]
fn a_walker_that_nobody_pushes_crosses_a_crevasse() {
    let mut bench = Bench::empty_stage(31);
    let walker = bench.enemy("virus", 14.0, 7.0);
    bench.run(5.0);
    assert!(bench.unit(walker).at.x < 11.0);
}

#[test]
fn any_spell_sets_off_a_vent_which_then_charges_for_12_seconds() {
    let mut bench = Bench::empty_stage(41);
    let beside = sturdy(&mut bench, "virus", 9.0, 8.6);
    let mut blasts_after = |seconds: f64, spell: &dyn Fn(&mut Bench)| {
        bench.run(seconds);
        spell(&mut bench);
        bench.run(0.5);
        bench.hits_on(beside).len()
    };
    let beam = |bench: &mut Bench| ray(bench, 6.5, &[]);
    let curse = |bench: &mut Bench| {
        bench.play("curse_doll", 9.0, 4.0);
    };
    assert_eq!(
        [blasts_after(0.0, &beam), blasts_after(11.0, &curse), blasts_after(0.1, &curse)],
        [1, 1, 2]
    );
}

#[test]
fn creep_spreads_toward_the_fort_and_armours_until_fire_burns_it_back() {
    let mut bench = Bench::empty_stage(51);
    let walker = sturdy(&mut bench, "virus", 10.0, 7.0);
    let armoured = content().trait_set([&Id::of("armoured")]);
    let mut is_armoured_after = |seconds: f64, elements: &[Element]| {
        ray(&mut bench, 7.0, elements);
        bench.run(seconds);
        bench.unit(walker).traits.meets(armoured)
    };
    assert!(!is_armoured_after(1.0, &[]) && is_armoured_after(30.0, &[]));
    assert!(is_armoured_after(1.0, &[Element::Ice]) && !is_armoured_after(1.0, &[Element::Fire]));
    assert!(is_armoured_after(20.0, &[]));
}

/// Lets the waves come, and removes each enemy as it arrives.
fn sweep(bench: &mut Bench) {
    let nests = bench.battle.ground.nests.clone();
    bench.battle.edit_mage().picks = 0;
    bench.battle.units.iter_mut().filter(|it| !nests.contains(&it.id)).for_each(|it| it.hp = 0.0);
    bench.step();
}

#[test]
fn three_nests_send_the_waves_and_one_that_falls_sends_no_more() {
    let mut bench = Bench::new(Plan::Stage(23), 3);
    let nests = bench.all("nest");
    let places = Vec::from_iter(nests.iter().map(|nest| bench.unit(*nest).at));
    bench.edit(nests[0]).hp = 0.0;
    while bench.battle.outcome.is_none() {
        sweep(&mut bench);
    }
    let sent_by = |nest: usize| {
        let is_from = |event: &&Event| matches!(event, Event::Arrived { at, kind, .. } if at.distance(places[nest]) < 1.5 && *kind != Id::of("nest"));
        bench.events.iter().filter(is_from).count()
    };
    assert_eq!([0, 1, 2].map(|nest| sent_by(nest) > 0), [false, true, true]);
    assert_eq!((bench.battle.enemies_left(), bench.battle.player().tally.score), (Some(0), 1));
}

#[test]
fn a_fallen_nest_pays_only_as_the_rest_are_defeated() {
    let mut bench = Bench::new(Plan::Stage(23), 3);
    bench.edit(bench.all("nest")[0]).hp = 0.0;
    bench.run(0.1);
    let (coins, owed) = (bench.battle.edit_armoury().coins, bench.battle.written().unwrap().owed);
    assert!(owed > 100.0 * coins, "{coins} paid, {owed} owed");
}

#[test]
fn in_a_cracked_wall_three_slots_fire_at_half_rate_and_change_with_each_wave() {
    let (mut bench, mut seen) = (Bench::new(Plan::Stage(28), 1), BTreeSet::new());
    while bench.battle.outcome.is_none() {
        sweep(&mut bench);
        let guns = bench.battle.player().guns.as_ref().unwrap();
        seen.insert(Vec::from_iter(
            Slot::all().filter(|it| guns.pace_at(*it) == 0.5).map(Slot::index),
        ));
    }
    seen.remove(&Vec::new());
    assert!(seen.len() >= 6 && seen.iter().all(|slots| slots.len() == 3), "{seen:?}");

    // Every second wave cracks the best gun's slot, so of seven it scores four without moving.
    assert_eq!(bench.battle.player().tally.score, 4);

    let shots = [false, true].map(|is_cracked| {
        let mut bench = Bench::quiet_siege(&[3]);
        bench.battle.teams.player.guns.as_mut().unwrap().cracked[0] = is_cracked;
        let target = sturdy(&mut bench, "virus", 7.0, 7.0);
        bench.run(120.0);
        bench.hits_on(target).len() as f64
    });
    assert_near(shots[1] / shots[0], 0.5, 0.05);
}

#[test]
fn endless_and_the_daily_pass_through_every_terrain_and_meet_every_boss() {
    for plan in [Plan::Endless, Plan::Daily(Default::default())] {
        let (mut bench, mut lands, mut bosses) =
            (Bench::new(plan, 1), BTreeSet::new(), BTreeSet::new());
        while bench.battle.tick < 12 * 60 * 60 {
            sweep(&mut bench);
            let battle: &Battle = &bench.battle;
            lands.extend(battle.ruleset.stage.def.terrain);
            bosses.extend(battle.bosses(content()).map(|boss| boss.kind));
            bench.events.clear();
        }
        assert_eq!(lands, content().terrain.ids().collect());
        assert_eq!(bosses, content().campaign.stages().filter_map(|it| it.def.boss).collect());
    }
    let mix = &content().campaign.endless.mix;
    assert!(content().campaign.roster.ids().all(|kind| mix.contains(kind)));
}
