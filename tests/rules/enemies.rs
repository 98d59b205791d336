//! E1 to E7, the other kinds, and what sets bosses apart.

use super::{Bench, assert_near, content};
use crate::rules::battle::{Battle, Command, Event, Loadout, Plan, Setup};
use crate::rules::content::Element::{Fire, Ice, Wind};
use crate::rules::content::{Id, Spell, StatusKind, UnitDef};
use crate::rules::game::{Game, GameCommand};

fn def(kind: &str) -> &'static UnitDef {
    content().units.get(Id::of(kind)).unwrap()
}

#[test]
fn e1_a_splitter_splits_into_smaller_viruses_that_give_nothing() {
    let mut bench = Bench::quiet_siege(&[]);
    let splitter = bench.dummy("splitter", 10.0, 7.0);
    bench.edit(splitter).hp = 0.0;
    bench.run(0.1);
    assert!(
        bench.battle.units.len() >= 2
            && bench.battle.units.iter().all(|unit| unit.radius < def("virus").radius)
    );
    let earned = |bench: &Bench| {
        (
            bench.battle.tally().kills,
            bench.battle.armoury().coins,
            *bench.battle.mage(),
            bench.battle.guns().super_kills,
        )
    };
    let before = earned(&bench);
    bench.battle.units.iter_mut().for_each(|unit| unit.hp = 0.0);
    bench.run(0.1);
    assert_eq!((before.0, earned(&bench)), (1, before));
}

#[test]
fn e2_a_mother_keeps_spawning_with_at_most_8_alive() {
    let mut bench = Bench::range();
    let mother = bench.dummy("mother", 14.0, 7.0);
    bench.run(40.0);
    assert_eq!(bench.battle.offspring(mother).count(), 8);
    bench.battle.units.retain(|unit| unit.id == mother);
    bench.run(5.0);
    assert!(bench.battle.offspring(mother).count() > 0);
}

#[test]
fn e3_a_speeder_is_by_far_the_fastest() {
    let mut bench = Bench::range();
    let (speeder, virus) = (bench.enemy("speeder", 16.0, 4.0), bench.enemy("virus", 16.0, 9.0));
    bench.run(2.0);
    assert!(16.0 - bench.unit(speeder).at.x >= 2.5 * (16.0 - bench.unit(virus).at.x));
}

#[test]
fn e4_a_healer_regenerates_itself_and_nobody_else() {
    let mut bench = Bench::range();
    let (healer, virus) = (bench.dummy("healer", 10.0, 7.0), bench.dummy("virus", 10.5, 7.0));
    (bench.edit(healer).hp, bench.edit(virus).hp) = (500.0, 500.0);
    bench.run(2.0);
    assert!(bench.unit(healer).hp > 500.0);
    bench.run(60.0);
    assert_eq!((bench.unit(healer).hp, bench.unit(virus).hp), (1000.0, 500.0));
}

#[test]
fn e5_the_boss_virus_is_huge_tough_and_hits_hard_after_a_warning() {
    assert!(
        def("boss_virus").radius >= 3.0 * def("virus").radius
            && def("boss_virus").hp >= 10.0 * def("virus").hp
    );
    let first_blow = |kind| {
        let mut bench = Bench::range();
        bench.enemy(kind, 5.0, 7.0);
        let mut warned = 0;
        while bench.battle.fort().damage_taken == 0.0 {
            warned += bench.ticks_while(1.0 / 60.0, |bench| bench.battle.units[0].windup.is_some());
        }
        (bench.battle.fort().damage_taken, warned)
    };
    let (boss, virus) = (first_blow("boss_virus"), first_blow("virus"));
    assert!(boss.0 >= 5.0 * virus.0 && boss.1 >= 45);
}

#[test]
fn e6_the_link_bosss_nodes_absorb_most_of_its_damage_and_die_with_it() {
    let mut bench = Bench::range();
    let boss = bench.dummy("link_boss", 10.0, 7.0);
    bench.run(3.0);
    let ray = |bench: &mut Bench| {
        bench.cast(Spell::Ray, &[]);
        bench.step();
        *bench.hits_on(boss).last().unwrap()
    };
    let shielded = ray(&mut bench);
    bench.battle.units.retain(|unit| unit.id == boss);
    assert!(shielded < 0.5 * ray(&mut bench));
    bench.edit(boss).hp = 400.0;
    bench.run(0.1);
    assert!(!bench.all("link_node").is_empty(), "it calls new nodes at half health");
    bench.edit(boss).hp = 0.0;
    bench.step();
    assert!(bench.battle.units.is_empty());
}

#[test]
fn e7_a_treasure_box_drops_an_item_box_even_as_the_last_kill() {
    let mut bench = Bench::quiet_siege(&[]);
    let chest = bench.dummy("treasure_box", 10.0, 7.0);
    (bench.edit(chest).hp, bench.battle.edit_tally().kills) = (0.0, 999);
    bench.run(0.1);
    assert!(bench.battle.outcome.is_some());
    assert_eq!(bench.battle.tally().item_boxes, 1);
}

#[test]
fn a_drifter_passes_a_barrier_and_ground_troops() {
    let mut bench = Bench::range();
    let drifter = bench.enemy("drifter", 9.0, 7.0);
    bench.cast(Spell::Barrier, &[Fire]);
    let bear = bench.play("bear_berserker", 7.0, 7.0);
    bench.run(8.0);
    assert!(bench.unit(drifter).at.x < 3.0 && bench.battle.fort().damage_taken > 0.0);
    assert_eq!((bench.lost(drifter), bench.lost(bear)), (0.0, 0.0));
}

#[test]
fn a_spitter_and_a_spore_tower_hurt_the_fort_from_afar() {
    for (kind, x) in [("spitter", 12.0), ("spore_tower", 11.0)] {
        let mut bench = Bench::range();
        let unit = bench.enemy(kind, x, 7.0);
        bench.run(20.0);
        assert!(bench.unit(unit).at.x > 6.0 && bench.battle.fort().damage_taken > 0.0, "{kind}");
    }
}

#[test]
fn a_shell_blunts_small_hits_but_not_big_ones_or_burns() {
    let taken = |spell, list: &[_]| {
        let mut bench = Bench::range();
        let shell = bench.dummy("shell", 10.0, 7.0);
        let mut plain = Bench::range();
        let virus = plain.dummy("virus", 10.0, 7.0);
        for bench in [&mut bench, &mut plain] {
            bench.cast(spell, list);
            bench.run(6.0);
        }
        (
            bench.hits_on(shell)[0] / plain.hits_on(virus)[0],
            bench.lost(shell) - bench.hits_on(shell).iter().sum::<f64>(),
        )
    };
    assert!(taken(Spell::Turret, &[]).0 < 0.5);
    let (big, burn) = taken(Spell::Ray, &[Fire]);
    assert!(big > 0.75);
    assert_near(burn, 1.5, 1e-6);
}

#[test]
fn a_boss_takes_half_a_push_and_half_a_freeze_and_then_resists_for_3_seconds() {
    let mut bench = Bench::range();
    let boss = bench.dummy("boss_virus", 8.0, 7.0);
    bench.cast(Spell::Ray, &[Wind, Wind]);
    bench.run(1.0);
    assert_near(bench.unit(boss).at.x, 8.5, 1e-9);
    let frozen_ticks = |bench: &mut Bench, seconds| {
        bench.cast(Spell::Ray, &[Ice, Ice, Ice]);
        bench.step();
        bench.ticks_while(seconds, |bench| bench.unit(boss).has_status(StatusKind::Slow))
    };
    assert_eq!(frozen_ticks(&mut bench, 3.8), 60);
    assert_eq!(frozen_ticks(&mut bench, 0.3), 0);
    assert_eq!(frozen_ticks(&mut bench, 2.0), 60);
}

#[test]
fn every_boss_telegraphs_and_changes_at_half_health() {
    for (id, def) in content().units.iter().filter(|(_, def)| def.boss) {
        assert!(def.abilities.iter().any(|ability| ability.windup >= 0.75), "{id}");
        // `bosses.rs` has those with phases of their own, and their parts.
        if def.entrance > 0.0 || id.as_str().starts_with("slime_") {
            continue;
        }
        let mut bench = Bench::range();
        let boss = bench.dummy(id.as_str(), 14.0, 7.0);
        for (hp, rages) in [(500.0, false), (499.0, true)] {
            bench.edit(boss).hp = hp;
            bench.run(0.05);
            assert_eq!(bench.unit(boss).has_status(StatusKind::Rage), rages, "{id}");
        }
    }
}

#[test]
fn nothing_is_pushed_out_of_the_field() {
    let mut bench = Bench::range();
    let virus = bench.dummy("virus", 15.0, 7.0);
    bench.cast(Spell::Ray, &[Wind, Wind, Wind]);
    bench.run(2.0);
    assert!((15.0..=16.0).contains(&bench.unit(virus).at.x));
    assert!(bench.events.iter().any(|event| matches!(event, Event::Infused { .. })));
}

#[test]
fn e7_the_boxes_dropped_in_a_run_for_a_score_are_paid_when_it_ends() {
    for plan in [Plan::Endless, Plan::Daily(Default::default())] {
        let mut game = Game::jumped_to(plan, 1, content());
        game.fight.as_mut().unwrap().battle.edit_tally().item_boxes = 2;
        game.apply(GameCommand::Battle(Command::GiveUp), content()).unwrap();
        assert_eq!(game.profile.boxes.item, 2);
    }
}

#[test]
fn a_chest_makes_its_debut_on_stage_8_and_stays_away_once_that_is_cleared() {
    for (reached, comes) in [(8, true), (9, false)] {
        let mut bench = Bench::range();
        bench.battle = Battle::new(
            &Setup::new(Plan::Stage(8), 1, Loadout::fresh(reached, content())),
            content(),
        );
        (bench.battle.edit_fort().hp, bench.battle.teams.player.caster) = (1e9, None);
        assert_eq!(
            bench.ticks_while(120.0, |bench| !bench.all("treasure_box").is_empty()) > 0,
            comes
        );
    }
}
