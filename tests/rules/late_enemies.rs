//! What the enemies of the Desert, the Glacier, the Volcano and the Hive do.

use super::knacks::MACHINE_GUN;
use super::{Bench, assert_near, content, slot};
use crate::bot::{Bot, Skill};
use crate::rules::armoury::ArmouryCommand;
use crate::rules::battle::{Command, Event, Plan, UnitId};
use crate::rules::content::{Element, Id, Spell, TeamId};
use crate::rules::game::Jump;

fn has_trait(bench: &Bench, unit: UnitId, name: &str) -> bool {
    bench.unit(unit).traits.meets(content().trait_set([&Id::of(name)]))
}

/// In u a second, along the field.
fn pace(bench: &mut Bench, unit: UnitId) -> f64 {
    let from = bench.unit(unit).at.x;
    bench.run(0.2);
    (from - bench.unit(unit).at.x) / 0.2
}

fn sturdy(bench: &mut Bench, kind: &str, x: f64, y: f64) -> UnitId {
    let unit = bench.enemy(kind, x, y);
    bench.edit(unit).set_health(1000.0);
    unit
}

fn shots(bench: &mut Bench, seconds: f64) -> usize {
    bench.events.clear();
    bench.run(seconds);
    bench.events.iter().filter(|it| matches!(it, Event::Shot { .. })).count()
}

#[test]
fn a_bulwark_covers_those_behind_it_only() {
    let mut bench = Bench::range();
    bench.dummy("bulwark", 8.0, 7.0);
    let others = [(10.0, 7.0), (6.5, 7.0), (8.0, 10.0)].map(|(x, y)| bench.dummy("virus", x, y));
    bench.run(1.0);
    assert_eq!(others.map(|it| has_trait(&bench, it, "armoured")), [true, false, false]);
}

#[test]
fn a_mortar_shells_the_fort_from_where_only_aimed_fire_reaches_it() {
    let mut bench = Bench::quiet_siege(&[4]);
    let mortar = sturdy(&mut bench, "mortar", 16.0, 7.0);
    bench.run(10.0);
    assert!(bench.battle.fort().damage_taken > 0.0 && bench.lost(mortar) == 0.0);
    bench.apply(Command::Aim(Some(bench.unit(mortar).at))).unwrap();
    bench.run(1.0);
    assert!(bench.lost(mortar) > 0.0);
}

#[test]
fn a_burrower_is_veiled_and_fast_until_x_6() {
    let mut bench = Bench::range();
    let [far, near] = [12.0, 5.5].map(|x| bench.enemy("burrower", x, 7.0));
    bench.run(0.5);
    for name in ["veiled", "fast"] {
        assert_eq!([far, near].map(|it| has_trait(&bench, it, name)), [true, false]);
    }
    assert!(pace(&mut bench, far) > 2.0 * pace(&mut bench, near));
}

#[test]
fn a_roller_speeds_up_until_it_is_pushed_or_stunned() {
    let interruptions: [&dyn Fn(&mut Bench, f64); 2] =
        [&|bench, _| bench.cast(Spell::Ray, &[Element::Wind]), &|bench, x| {
            _ = bench.play("thunder_cloud", x, 7.0)
        }];
    for interrupt in interruptions {
        let mut bench = Bench::range();
        let roller = sturdy(&mut bench, "roller", 16.0, 7.0);
        let at_first = pace(&mut bench, roller);
        bench.run(4.0);
        assert!(pace(&mut bench, roller) > 3.0 * at_first);
        let x = bench.unit(roller).at.x;
        interrupt(&mut bench, x);
        bench.run(0.55);
        assert!(pace(&mut bench, roller) < 1.5 * at_first);
    }
}

#[test]
fn a_thief_flees_with_3_mana_which_only_its_death_brings_back() {
    for is_caught in [true, false] {
        let mut bench = Bench::quiet_siege(&[]);
        bench.content.cards.seconds_per_mana = 1000.0;
        bench.battle.edit_hand().mana = 5;
        let thief = bench.enemy("thief", 6.0, 7.0);
        bench.run(2.0);
        assert!(bench.battle.hand().mana == 2 && pace(&mut bench, thief) < 0.0);
        if is_caught {
            bench.edit(thief).hp = 0.0;
        }
        bench.run(6.0);
        assert!(bench.battle.unit(thief).is_none() && bench.battle.player().tally.kills == 1);
        assert_eq!(bench.battle.hand().mana, if is_caught { 5 } else { 2 });
    }
}

#[test]
fn a_drummer_hastens_its_neighbours_by_40_percent() {
    let mut bench = Bench::range();
    bench.dummy("drummer", 12.0, 3.0);
    let [near, far] = [4.0, 10.0].map(|y| bench.enemy("virus", 13.0, y));
    bench.run(1.1);
    assert_near(pace(&mut bench, near) / pace(&mut bench, far), 1.4, 1e-6);
}

#[test]
fn a_rimebacks_armour_regrows_after_3_seconds_unburnt() {
    let mut bench = Bench::range();
    let rimeback = bench.dummy("rimeback", 8.0, 7.0);
    bench.cast(Spell::Ray, &[Element::Fire]);
    // The burn lasts 3 s (M5).
    bench.run(5.5);
    assert!(bench.unit(rimeback).condition.strips_armour);
    bench.run(0.8);
    assert!(!bench.unit(rimeback).condition.strips_armour);
}

#[test]
fn a_skater_changes_lanes_and_still_reaches_the_fort() {
    let mut bench = Bench::range();
    let skater = bench.enemy("skater", 16.0, 3.0);
    bench.run(2.0);
    assert!(bench.unit(skater).at.y > 6.0);
    bench.run(6.0);
    assert!(bench.battle.fort().damage_taken > 0.0);
}

#[test]
fn a_carrier_leaves_four_walkers_and_a_slag_two_armoured_halves() {
    let mut bench = Bench::range();
    for kind in ["carrier", "slag"] {
        let parent = bench.enemy(kind, 9.0, 7.0);
        bench.edit(parent).hp = 0.0;
    }
    bench.run(0.1);
    let halves = bench.all("slag_half");
    assert_eq!((bench.all("virus").len(), halves.len()), (4, 2));
    assert!(halves.iter().all(|it| has_trait(&bench, *it, "armoured")));
}

#[test]
fn a_chiller_stops_one_slot_while_it_lives_and_a_moved_gun_fires_again() {
    let mut bench = Bench::quiet_siege(&[MACHINE_GUN]);
    bench.dummy("virus", 8.0, 4.0);
    let chiller = bench.dummy("chiller", 8.0, 9.0);
    bench.run(0.1);
    assert_eq!(shots(&mut bench, 1.0), 0);
    for (from, to, fires) in [(0, 1, true), (1, 0, false)] {
        let drag = ArmouryCommand::Drop { from: slot(from), to: slot(to) };
        bench.apply(Command::Armoury(drag)).unwrap();
        assert_eq!(shots(&mut bench, 1.0) > 0, fires);
    }
    bench.edit(chiller).hp = 0.0;
    assert!(shots(&mut bench, 1.0) > 0);
}

#[test]
fn the_planner_moves_its_best_gun_out_of_a_frozen_slot() {
    let jump = Jump { relics: Some(&[]), ..Jump::new(Plan::Stage(36), 1) };
    let mut game = jump.begin(jump.at_home(content()), content());
    let battle = &mut game.fight.as_mut().unwrap().battle;
    let mut bench =
        Bench { battle: battle.clone(), content: content().clone(), events: Vec::new() };
    let chiller = bench.dummy("chiller", 8.0, 7.0);
    bench.edit(chiller).set_health(1e30);
    bench.run(0.1);
    let (frozen, _) = bench.battle.armoury().grid.best().unwrap();
    *battle = bench.battle;
    let mut bot = Bot::new(Skill::Planner, 1);
    for _ in 0..600 {
        bot.play(&mut game, content());
        game.step(content());
    }
    assert_ne!(game.armoury().grid.best().unwrap().0, frozen);
}

#[test]
fn a_snowball_gains_health_as_it_travels() {
    let mut bench = Bench::range();
    let snowball = bench.enemy("snowball", 16.0, 7.0);
    let at_first = bench.unit(snowball).hp;
    bench.run(8.0);
    assert!(bench.unit(snowball).hp > 2.0 * at_first);
}

#[test]
fn a_prism_stops_the_ray_and_gives_its_neighbours_bubbles() {
    let mut bench = Bench::range();
    bench.dummy("prism", 9.0, 7.0);
    let [ahead, behind] = [5.0, 11.0].map(|x| bench.dummy("virus", x, 7.0));
    bench.cast(Spell::Ray, &[]);
    bench.run(3.1);
    assert!(bench.lost(ahead) > 0.0 && bench.lost(behind) == 0.0);
    assert!(bench.unit(ahead).bubble == 0 && bench.unit(behind).bubble > 0);
}

#[test]
fn a_sapper_explodes_on_the_fort_or_on_a_barrier_before_it() {
    for is_barred in [true, false] {
        let mut bench = Bench::range();
        if is_barred {
            bench.cast(Spell::Barrier, &[]);
        }
        let sapper = bench.enemy("sapper", 9.0, 7.0);
        bench.run(4.0);
        assert!(bench.battle.unit(sapper).is_none());
        assert_eq!(bench.battle.fort().damage_taken == 0.0, is_barred);
    }
}

#[test]
fn a_cinder_speeds_up_while_it_burns() {
    let mut bench = Bench::range();
    let cinder = sturdy(&mut bench, "cinder", 15.0, 7.0);
    let cool = pace(&mut bench, cinder);
    bench.cast(Spell::Ray, &[Element::Fire]);
    bench.run(0.5);
    assert!(pace(&mut bench, cinder) > 2.0 * cool);
}

#[test]
fn a_phoenixs_egg_revives_it_in_4_seconds_unless_it_is_broken() {
    for is_broken in [true, false] {
        let mut bench = Bench::range();
        let phoenix = bench.enemy("phoenix", 9.0, 7.0);
        bench.edit(phoenix).hp = 0.0;
        bench.run(3.9);
        assert!(bench.all("phoenix").is_empty());
        if is_broken {
            bench.edit(bench.all("phoenix_egg")[0]).hp = 0.0;
        }
        bench.run(0.3);
        assert_eq!(bench.all("phoenix").len(), usize::from(!is_broken));
        assert!(bench.all("phoenix_egg").is_empty());
    }
}

#[test]
fn a_magnet_draws_the_shots_that_pass_within_3_u() {
    for (x, draws) in [(8.5, true), (9.5, false)] {
        let mut bench = Bench::quiet_siege(&[MACHINE_GUN]);
        let [virus, magnet] =
            [("virus", 6.0), ("magnet", x)].map(|(kind, x)| bench.dummy(kind, x, 8.5));
        bench.run(1.0);
        assert_eq!([magnet, virus].map(|it| bench.lost(it) > 0.0), [draws, !draws]);
    }
}

#[test]
fn a_twin_revives_unless_its_partner_dies_within_3_seconds() {
    for (partner_dies, left) in [(true, 0), (false, 2)] {
        let mut bench = Bench::range();
        bench.dummy("virus", 9.0, 6.5);
        let [first, second] = [6.0, 8.0].map(|y| bench.dummy("twin", 9.0, y));
        bench.edit(first).hp = 0.0;
        bench.run(2.9);
        if partner_dies {
            bench.edit(second).hp = 0.0;
        }
        bench.run(4.0);
        assert_eq!(bench.all("twin").len(), left);
    }
}

#[test]
fn a_nullifier_halves_the_mages_damage_within_3_u() {
    let mut bench = Bench::range();
    bench.dummy("nullifier", 8.0, 9.0);
    let [near, far] = [9.0, 12.0].map(|x| bench.dummy("virus", x, 7.0));
    bench.run(0.5);
    bench.cast(Spell::Ray, &[]);
    bench.step();
    assert_near(bench.lost(near) / bench.lost(far), 0.5, 1e-9);
}

#[test]
fn a_mimic_copies_the_last_troop_played_and_no_building() {
    let mut bench = Bench::range();
    for card in ["frost_ranger", "bear_berserker", "catapult"] {
        let played = bench.play(card, 3.0, 2.0);
        bench.edit(played).hp = 0.0;
    }
    bench.dummy("mimic", 10.0, 7.0);
    bench.run(9.0);
    let [copy] = bench.all("bear_berserker")[..] else { panic!("one bear") };
    assert!(bench.unit(copy).team() == TeamId::Enemy && bench.battle.fort().damage_taken > 0.0);
}

#[test]
fn an_adaptor_takes_half_from_whatever_has_hurt_it_most() {
    let mut bench = Bench::range();
    let adaptor = bench.dummy("adaptor", 8.0, 7.0);
    for is_ray in [true, true, false, false, false, true] {
        match is_ray {
            true => bench.cast(Spell::Ray, &[]),
            false => _ = bench.play("thunder_cloud", 8.0, 7.0),
        }
        bench.step();
    }
    // The Ray deals 6, and the cloud 5.5.
    assert_eq!(bench.hits_on(adaptor), [6.0, 3.0, 5.5, 5.5, 2.75, 6.0]);
}
