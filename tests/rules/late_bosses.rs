//! The mechanics and phases of the bosses from stage 25 on.

use glam::DVec2;

use super::bosses::{kill_all, wounded};
use super::knacks::{MACHINE_GUN, PISTOL, RIFLE, SNIPER};
use super::{Bench, assert_near, content};
use crate::rules::armoury::Slot;
use crate::rules::battle::{Command, Event, UnitId};
use crate::rules::content::{Element, Spell, TeamId};
use crate::rules::time::ticks;

fn traits_of(bench: &Bench, id: UnitId) -> Vec<String> {
    content().traits_in(bench.unit(id).traits).map(|id| id.to_string()).collect()
}

#[test]
fn the_sphinxs_two_decoys_draw_the_fire_until_spot_dispels_them() {
    let left_with = |gun: u32| {
        let mut bench = Bench::quiet_siege(&[gun + 6, gun]);
        let sphinx = bench.dummy("mirage_sphinx", 9.0, 7.0);
        bench.edit(sphinx).set_health(1e9);
        bench.step();
        let decoys = bench.all("sphinx_decoy");
        assert_eq!(decoys.len(), 2);
        let health = content().guns.worth(f64::from(gun + 6));
        decoys.iter().for_each(|id| bench.edit(*id).set_health(health));
        bench.run(5.0);
        (bench.all("sphinx_decoy").len(), bench.lost(sphinx) / health)
    };
    let (without, with) = (left_with(SNIPER), left_with(PISTOL));
    assert!((without.0, with.0) == (2, 0) && with.1 > 2.0 * without.1, "{without:?} {with:?}");
}

#[test]
fn below_half_the_sphinx_swaps_places_with_a_decoy() {
    for (health, swaps) in [(900.0, false), (400.0, true)] {
        let mut bench = Bench::range();
        let sphinx = wounded(&mut bench, "mirage_sphinx");
        bench.edit(sphinx).hp = health;
        bench.run(3.5);
        assert_eq!((bench.unit(sphinx).at.y - 7.0).abs() > 2.0, swaps);
    }
}

#[test]
fn a_blocker_flips_the_charging_scarab_armourless_for_6_seconds() {
    for blocks in [true, false] {
        let mut bench = Bench::quiet_siege(&[]);
        let scarab = bench.dummy("dune_scarab", 9.8, 7.0);
        assert!(bench.ticks_while(1.2, |bench| bench.unit(scarab).windup.is_some()) > 0);
        if blocks {
            let bear = bench.play("bear_berserker", 5.0, 7.0);
            bench.edit(bear).speed = 0.0;
        }
        let bare = bench.ticks_while(8.5, |bench| bench.unit(scarab).condition.strips_armour);
        assert_near(f64::from(bare), if blocks { 360.0 } else { 0.0 }, 2.0);
        assert_eq!(bench.battle.fort().damage_taken == 0.0, blocks);
    }
}

#[test]
fn below_half_the_scarab_charges_veiled() {
    for (health, is_veiled) in [(900.0, false), (400.0, true)] {
        let mut bench = Bench::quiet_siege(&[]);
        let scarab = bench.dummy("dune_scarab", 9.8, 7.0);
        bench.edit(scarab).hp = health;
        assert_eq!(bench.ticks_while(4.0, |bench| bench.unit(scarab).hidden) > 0, is_veiled);
    }
}

#[test]
fn flak_or_a_push_grounds_the_roc_and_other_fire_does_not() {
    let lands = |gun: u32, elements: &[Element]| {
        let mut bench = Bench::quiet_siege(&[gun]);
        let roc = bench.dummy("storm_roc", 8.0, 7.0);
        bench.battle.edit_caster().at.y = 7.0;
        bench.cast(Spell::Ray, elements);
        let grounded = bench.ticks_while(4.0, |bench| !bench.unit(roc).flying);
        assert!(bench.unit(roc).flying);
        grounded > 0
    };
    assert_eq!(
        [lands(SNIPER, &[]), lands(RIFLE, &[]), lands(SNIPER, &[Element::Wind])],
        [false, true, true]
    );
}

#[test]
fn below_half_the_roc_carries_off_buildings_and_not_troops() {
    let mut bench = Bench::range();
    let roc = wounded(&mut bench, "storm_roc");
    let [building, troop] = ["catapult", "bear_berserker"].map(|card| bench.play(card, 5.0, 7.0));
    [building, troop].into_iter().for_each(|id| bench.edit(id).set_health(1e6));
    bench.run(11.0);
    assert_eq!([building, troop].map(|id| bench.unit(id).swallowed_by), [Some(roc), None]);
}

fn frozen(bench: &Bench) -> Vec<usize> {
    let guns = bench.battle.player().guns.as_ref().unwrap();
    Slot::all().filter(|slot| guns.is_frozen(*slot)).map(Slot::index).collect()
}

#[test]
fn the_maw_marks_the_best_guns_row_and_then_freezes_it_for_8_seconds() {
    let mut bench = Bench::quiet_siege(&[0, 0, 0, 0, 0, 1]);
    bench.dummy("frost_maw", 9.0, 7.0);
    assert_eq!(bench.ticks_while(2.9, |bench| !frozen(bench).is_empty()), 0);
    bench.run(0.2);
    assert_eq!(frozen(&bench), [4, 5, 6, 7]);
    bench.events.clear();
    assert_near(f64::from(bench.ticks_while(7.8, |bench| !frozen(bench).is_empty())), 468.0, 0.0);
    assert!(!bench.events.iter().any(|event| matches!(event, Event::Shot { .. })));
    bench.run(0.3);
    assert!(frozen(&bench).is_empty());
}

#[test]
fn below_half_the_maw_freezes_a_row_and_a_column() {
    let mut bench = Bench::quiet_siege(&[0, 0, 0, 0, 0, 1]);
    wounded(&mut bench, "frost_maw");
    bench.run(15.0);
    assert_eq!(frozen(&bench), [1, 4, 5, 6, 7, 9]);
}

#[test]
fn the_tyrants_three_anvils_armour_his_minions() {
    for has_anvils in [true, false] {
        let mut bench = Bench::range();
        bench.dummy("forge_tyrant", 9.0, 7.0);
        bench.step();
        assert_eq!(bench.all("forge_anvil").len(), 3);
        if !has_anvils {
            kill_all(&mut bench, "forge_anvil");
        }
        bench.run(8.0);
        assert_eq!(traits_of(&bench, bench.all("virus")[0]) == ["armoured"], has_anvils);
    }
}

#[test]
fn below_half_the_tyrant_wears_the_anvils_that_are_left() {
    for broken in 0..=3 {
        let mut bench = Bench::range();
        let tyrant = bench.dummy("forge_tyrant", 9.0, 7.0);
        bench.run(7.0);
        bench.all("forge_anvil").into_iter().take(broken).for_each(|id| bench.edit(id).hp = 0.0);
        bench.step();
        bench.edit(tyrant).hp = 490.0;
        bench.run(0.2);
        assert_eq!(
            (bench.all("forge_anvil").len(), bench.all("worn_anvil").len()),
            (0, 3 - broken)
        );
        assert_eq!(bench.battle.is_escorted(bench.unit(tyrant), content()), broken < 3);
    }
}

#[test]
fn a_strong_slow_prevents_the_brutes_eruption() {
    let erupts = |guns: &[u32]| {
        let mut bench = Bench::quiet_siege(guns);
        let brute = bench.dummy("magma_brute", 8.0, 7.0);
        bench.edit(brute).set_health(1e9);
        bench.run(7.0);
        bench.battle.fort().damage_taken > 0.0
    };
    assert_eq!([erupts(&[SNIPER, SNIPER]), erupts(&[MACHINE_GUN, MACHINE_GUN])], [true, false]);
}

#[test]
fn wind_cannot_hold_the_brute_beyond_the_guns() {
    let mut bench = Bench::range();
    let brute = bench.dummy("magma_brute", 8.0, 7.0);
    bench.run(4.0);
    let (before, hp) = (bench.unit(brute).at, bench.unit(brute).hp);
    bench.cast(Spell::Ray, &[Element::Wind; 3]);
    bench.run(1.0);
    assert!(bench.unit(brute).hp < hp);
    assert_eq!(bench.unit(brute).at, before);
}

#[test]
fn wind_keeps_no_boss_from_the_guns() {
    let shortest = content().guns.types.values().map(|gun| gun.range).fold(f64::MAX, f64::min);
    for kind in content().campaign.stages().filter_map(|stage| stage.def.boss) {
        let mut bench = Bench::quiet_siege(&[]);
        let boss = bench.enemy(&kind.to_string(), 10.0, 7.0);
        bench.edit(boss).set_health(1e9);
        let fort = bench.battle.teams.player.fort.as_mut().unwrap();
        (fort.hp, fort.max_hp) = (1e9, 1e9);
        let reach = bench.battle.field.homes.player.wall + shortest;
        let mut exposed = 0;
        for _ in 0..8 {
            bench.cast(Spell::Ray, &[Element::Wind; 3]);
            exposed += bench.ticks_while(6.0, |bench| bench.unit(boss).at.x <= reach);
        }
        assert!(exposed >= ticks(12.0), "{kind} is in range for {exposed} ticks of 48 s");
    }
}

#[test]
fn below_half_the_brute_wakes_every_vent() {
    let mut bench = Bench::empty_stage(50);
    wounded(&mut bench, "magma_brute");
    bench.run(11.5);
    assert_eq!(bench.all("virusling").len(), bench.battle.patches().count());
}

#[test]
fn the_puppeteer_turns_the_dearest_troop_and_grows_by_it() {
    let mut bench = Bench::range();
    let puppeteer = bench.dummy("puppeteer", 15.0, 13.0);
    bench.edit(puppeteer).hp = 600.0;
    for card in ["frost_ranger", "bear_berserker", "fire_catapult"] {
        let unit = bench.play(card, 3.0, 2.0);
        bench.edit(unit).speed = 0.0;
    }
    bench.run(2.1);
    let team = |kind| bench.unit(bench.all(kind)[0]).team();
    assert_eq!(
        ["frost_ranger", "bear_berserker", "fire_catapult"].map(team),
        [TeamId::Player, TeamId::Enemy, TeamId::Player]
    );
    assert!(bench.unit(puppeteer).hp > 600.0);
}

#[test]
fn below_half_the_puppeteer_plays_the_players_deck() {
    for (health, plays) in [(900.0, false), (400.0, true)] {
        let mut bench = Bench::quiet_siege(&[]);
        let puppeteer = bench.dummy("puppeteer", 14.0, 7.0);
        bench.edit(puppeteer).hp = health;
        let has_copy = |bench: &Bench| bench.battle.enemies().any(|it| content().is_ally(it.kind));
        assert_eq!(bench.ticks_while(60.0, has_copy) > 0, plays);
    }
}

#[test]
fn the_queens_eggs_show_their_traits_and_below_half_she_gains_those_that_hatch() {
    for (health, gains) in [(900.0, &[][..]), (400.0, &["fast", "veiled"])] {
        let mut bench = Bench::range();
        let queen = bench.dummy("plague_queen", 9.0, 7.0);
        bench.edit(queen).hp = health;
        bench.run(if gains.is_empty() { 12.1 } else { 14.1 });
        let eggs = bench.all("queen_egg");
        let shown = Vec::from_iter(eggs.iter().flat_map(|egg| traits_of(&bench, *egg)));
        assert_eq!(shown, ["armoured", "fast", "veiled"]);
        bench.edit(eggs[0]).hp = 0.0;
        bench.run(7.2);
        let hatched = ["shell", "sapper", "lurker"].map(|kind| !bench.all(kind).is_empty());
        assert_eq!(hatched, [false, true, true]);
        let gained = traits_of(&bench, queen).into_iter().filter(|it| it != "regenerating");
        assert_eq!(Vec::from_iter(gained), gains);
    }
}

#[test]
fn damage_to_a_boss_charges_the_super_and_damage_to_another_does_not() {
    for (kind, charges) in [("frost_maw", true), ("mother", false)] {
        let mut bench = Bench::quiet_siege(&[SNIPER + 6]);
        let foe = bench.dummy(kind, 8.0, 7.0);
        bench.edit(foe).set_health(10.0 * content().guns.worth(f64::from(SNIPER + 6)));
        bench.apply(Command::Aim(Some(DVec2::new(8.0, 7.0)))).unwrap();
        bench.run(2.0);
        let charge = bench.battle.player().guns.as_ref().unwrap().super_charge(content());
        assert_eq!((bench.lost(foe) > 0.0, charge > 0.0), (true, charges));
    }
}
