//! Every boss's entrance, and the mechanics and phases of the first four.

use glam::DVec2;

use super::knacks::{SMG, SNIPER};
use super::{Bench, content, slot};
use crate::rules::armoury::Gun;
use crate::rules::battle::{Command, Event, Plan, Unit, UnitId};
use crate::rules::content::{Element, Spell};

pub fn kill_all(bench: &mut Bench, kind: &str) {
    bench.all(kind).into_iter().for_each(|id| bench.edit(id).hp = 0.0);
}

pub fn wounded(bench: &mut Bench, kind: &str) -> UnitId {
    let boss = bench.dummy(kind, 9.0, 7.0);
    bench.step();
    bench.edit(boss).hp = 490.0;
    boss
}

#[test]
fn a_boss_strides_to_the_middle_unhurt_and_then_no_blow_takes_it_past_a_phase() {
    for stage in (5..=60).step_by(5) {
        let kind = &content().campaign.stage(stage).def.boss.unwrap().to_string();
        let mut bench = Bench::new(Plan::Stage(stage), 1);
        bench.battle.edit_armoury().grid[slot(0)] = Some(Gun::new(36, 0.0));
        while bench.all(kind).is_empty() {
            bench.battle.edit_mage().picks = 0;
            bench.battle.units.iter_mut().for_each(|unit| unit.hp = 0.0);
            bench.step();
        }
        (bench.battle.teams.player.caster, bench.battle.teams.player.hand) = (None, None);
        let boss = bench.all(kind)[0];
        let health = bench.unit(boss).max_hp;
        bench.edit(boss).set_health(health / 1000.0);
        for _ in 0..5 {
            bench.apply(Command::Aim(Some(bench.unit(boss).at))).unwrap();
            bench.play("poison_cloud", 13.0, 7.0);
            bench.run(0.58);
        }
        assert!(bench.lost(boss) == 0.0 && bench.unit(boss).at.x < 12.0, "{kind}");
        // It may heal a little in the tick in which its phase begins.
        let has_turned = |boss: &Unit| boss.untouchable > 0 && boss.health_share() < 0.55;
        let is_there = |bench: &Bench| bench.all(kind).contains(&boss);
        while is_there(&bench) && !has_turned(bench.unit(boss)) && bench.battle.outcome.is_none() {
            bench.step();
        }
        if !is_there(&bench) {
            // The Slime King's second phase is its two halves.
            assert_eq!(bench.all("slime_half").len(), 2, "{kind}");
            continue;
        }
        let health = bench.unit(boss).health_share();
        assert!((0.49..0.55).contains(&health), "{kind}: {health}");
    }
}

#[test]
fn aimed_fire_interrupts_the_giants_slam_and_other_fire_does_not() {
    for aims in [true, false] {
        let mut bench = Bench::quiet_siege(&[3]);
        bench.dummy("boss_virus", 8.0, 7.0);
        bench.apply(Command::Aim(aims.then_some(DVec2::new(8.0, 7.0)))).unwrap();
        bench.run(4.0);
        let is_interrupted = bench.events.iter().any(|it| matches!(it, Event::Interrupted { .. }));
        assert_eq!((is_interrupted, bench.battle.fort().damage_taken == 0.0), (aims, aims));
    }
}

#[test]
fn below_half_the_giant_eats_its_minions_to_heal() {
    let mut bench = Bench::range();
    let giant = wounded(&mut bench, "boss_virus");
    bench.edit(giant).hp = 300.0;
    let meal = bench.dummy("virus", 9.0, 9.0);
    bench.step();
    kill_all(&mut bench, "virusling");
    bench.run(3.1);
    assert!(bench.battle.unit(meal).is_none() && bench.unit(giant).hp > 300.0);
}

#[test]
fn the_slime_kings_halves_reunite_unless_one_is_killed_or_they_are_held_back() {
    let after = |seconds: f64, meddle: &dyn Fn(&mut Bench)| {
        let mut bench = Bench::quiet_siege(&[]);
        wounded(&mut bench, "slime_king");
        bench.battle.edit_tally().kills = 1000;
        bench.run(0.1);
        assert_eq!((bench.all("slime_king").len(), bench.all("slime_half").len()), (0, 2));
        meddle(&mut bench);
        bench.run(seconds);
        assert_eq!(bench.battle.outcome, None);
        (bench.all("slime_half").len(), bench.all("slime_tyrant").len())
    };
    assert_eq!(after(10.5, &|_| ()), (0, 1));
    assert_eq!(after(15.0, &|bench| bench.edit(bench.all("slime_half")[0]).hp = 0.0), (1, 0));
    let hail = |bench: &mut Bench| {
        for half in bench.all("slime_half") {
            let at = bench.unit(half).at;
            bench.edit(half).set_health(1000.0);
            bench.play("hailstorm", at.x, at.y);
        }
    };
    assert_eq!(after(10.5, &hail), (2, 0));
}

#[test]
fn below_half_each_of_the_link_brains_nodes_has_another_trait() {
    for killed in 0..=3 {
        let mut bench = Bench::range();
        wounded(&mut bench, "link_boss");
        bench.all("link_node").into_iter().take(killed).for_each(|id| bench.edit(id).hp = 0.0);
        bench.run(0.2);
        let nodes = bench.all("link_node").into_iter();
        let gained = nodes.flat_map(|node| content().traits_in(bench.unit(node).traits));
        let mut gained: Vec<String> =
            gained.map(|id| id.to_string()).filter(|id| id != "flying").collect();
        gained.sort();
        assert_eq!(gained, ["armoured", "bubble", "veiled"], "with {killed} killed");
    }
}

#[test]
fn a_hydras_head_grows_back_unless_it_dies_burning_or_shredded() {
    let regrows = |gun: u32, elements: &[Element]| {
        let mut bench = Bench::quiet_siege(&[gun]);
        bench.dummy("bog_hydra", 9.0, 7.0);
        bench.step();
        bench.all("hydra_head").into_iter().for_each(|head| bench.edit(head).set_health(1e6));
        bench.run(1.0);
        let middle = bench.all("hydra_head")[1];
        bench.apply(Command::Aim(Some(bench.unit(middle).at))).unwrap();
        bench.cast(Spell::Ray, elements);
        bench.run(0.8);
        bench.edit(middle).hp = 0.0;
        bench.battle.edit_armoury().grid = Default::default();
        bench.run(4.0);
        bench.all("hydra_head").len() == 3
    };
    assert_eq!(
        [regrows(SNIPER, &[]), regrows(SNIPER, &[Element::Fire]), regrows(SMG, &[])],
        [true, false, false]
    );
}

#[test]
fn a_wounded_hydra_is_veiled_in_a_pool_until_ice_seals_it() {
    let mut bench = Bench::empty_stage(20);
    let hydra = wounded(&mut bench, "bog_hydra");
    bench.edit(hydra).set_health(1e30);
    bench.edit(hydra).hp = 4e29;
    bench.run(2.0);
    assert!(bench.unit(hydra).hidden);
    bench.cast(Spell::Ray, &[Element::Ice]);
    bench.run(1.0);
    assert!(!bench.unit(hydra).hidden);
}
