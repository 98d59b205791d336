//! The Arena's foes and bosses, and that each of their attacks is announced and can be avoided.

use glam::DVec2;
use itertools::Itertools;

use super::{Bench, content};
use crate::bot::{Bot, Skill};
use crate::rules::battle::Plan;
use crate::rules::content::{Attack, Effect, Element, Id, Phase, Spell, Spells, UnitDef};
use crate::rules::game::Game;
use crate::rules::time::ticks;

fn foes() -> impl Iterator<Item = (Id, &'static UnitDef)> {
    content().arena.foes().unique().map(|kind| (kind, content().units.get(kind).unwrap()))
}

#[test]
fn a_shield_orcs_guard_blunts_tips_until_a_throw_breaks_it() {
    let (mut bench, _) = Bench::empty_room();
    bench.content.units.edit("shield_orc").abilities.clear();
    let orc = bench.dummy("shield_orc", 0.0, 0.0);
    for place in [(8.2, 11.8), (9.8, 10.0), (8.2, 11.8)] {
        bench.edit(orc).at = place.into();
        bench.swing();
        bench.run(0.5);
    }
    let hits = bench.hits_on(orc);
    assert!(hits[0] < 0.3 * hits[2], "{hits:?}");
}

#[test]
fn a_bomb_imp_hurts_him_unless_he_bats_it_into_its_friends() {
    for bats in [false, true] {
        let (mut bench, hero) = Bench::empty_room();
        bench.content.units.edit("orc").abilities.clear();
        let (_, orc) = (bench.enemy("bomb_imp", 9.5, 10.0), bench.dummy("orc", 14.5, 11.5));
        if bats {
            bench.swing();
        }
        bench.run(2.0);
        assert_eq!((bench.lost(hero) > 0.0, bench.lost(orc) > 0.0), (!bats, bats));
        assert_eq!(bench.all("bomb_imp"), []);
    }
}

#[test]
fn a_shaman_heals_the_others() {
    let (mut bench, _) = Bench::empty_room();
    let (_, orc) = (bench.dummy("shaman", 14.0, 18.0), bench.dummy("orc", 12.0, 18.0));
    bench.edit(orc).hp = 500.0;
    bench.run(7.0);
    assert!(bench.unit(orc).hp > 500.0);
}

#[test]
fn an_archer_hits_along_the_line_that_it_showed() {
    for (steps_aside, lost) in [(0.0, 1.0), (1.0, 0.0)] {
        let (mut bench, hero) = Bench::empty_room();
        bench.dummy("archer", 8.0, 19.0);
        bench.run(0.5);
        bench.edit(hero).at += DVec2::new(steps_aside, -4.0);
        bench.run(1.0);
        assert_eq!(bench.lost(hero), lost);
    }
}

#[test]
fn only_a_centre_hit_moves_a_brute() {
    let moved = |at: DVec2, attack: &dyn Fn(&mut Bench)| {
        let (mut bench, _) = Bench::empty_room();
        let brute = bench.dummy("orc_brute", at.x, at.y);
        attack(&mut bench);
        bench.run(0.5);
        assert!(bench.lost(brute) > 0.0);
        bench.unit(brute).at != at
    };
    let (ahead, aside) = (DVec2::new(10.0, 10.0), DVec2::new(9.4, 11.4));
    assert!(moved(ahead, &Bench::swing) && !moved(aside, &Bench::swing));
    assert!(!moved(ahead, &|bench| bench.cast(Spell::Ray, &[Element::Wind])));
}

#[test]
fn a_wraith_appears_behind_him() {
    let (mut bench, _) = Bench::empty_room();
    let wraith = bench.dummy("wraith", 15.0, 18.0);
    bench.run(0.8);
    let offset = bench.unit(wraith).at - DVec2::new(8.0, 10.0);
    assert!(offset.x < -1.0 && offset.length() < 2.0, "{offset}");
}

#[test]
fn there_are_nine_foes_and_three_bosses_and_none_summons() {
    assert_eq!(foes().map(|(_, def)| def.boss).counts(), [(false, 9), (true, 3)].into());
    for ability in foes().flat_map(|(_, def)| &def.abilities) {
        ability.attack.walk(&mut |attack| {
            assert!(!attack.effects.iter().any(|it| matches!(it, Effect::Spawn { .. })))
        });
    }
}

#[test]
fn each_boss_has_two_patterns_or_more_and_a_new_one_below_half() {
    for (kind, def) in foes().filter(|(_, def)| def.boss) {
        let phases = def.abilities.iter().filter(|it| it.windup > 0.0).map(|it| it.phase);
        let late = phases.clone().filter(|it| *it == Phase::Wounded).count();
        assert!(late >= 1 && phases.count() - late >= 2, "{kind}");
    }
}

#[test]
fn every_attack_is_shown_for_0_7_seconds_or_more() {
    for (kind, def) in foes() {
        for ability in &def.abilities {
            let is_a_charge = |attack: &Attack| {
                ability.attack.effects.contains(&Effect::Ram(attack.clone().into()))
            };
            ability.attack.walk(&mut |attack| {
                // A wind-up shows only its own attack, and no part of a pattern.
                let is_own = *attack == *ability.attack || is_a_charge(attack);
                let shown = attack.delay + if is_own { ability.windup } else { 0.0 };
                assert!(attack.damage() == 0.0 || shown >= 0.7, "{kind}");
            });
        }
    }
}

#[test]
fn planner_avoids_every_attack_of_every_foe_without_striking_back() {
    for ((kind, _), health) in foes().cartesian_product([1.0, 0.4]) {
        let (mut bench, _) = Bench::empty_room();
        let mut game = Game::jumped_to(Plan::Arena, 1, &bench.content);
        let enemy = bench.enemy(kind.as_str(), 12.0, 14.0);
        bench.edit(enemy).hp *= health;
        // Its swings touch nothing, so no attack is broken off.
        bench.edit(enemy).invincible = u32::MAX;
        bench.battle.teams.player.caster.as_mut().unwrap().cooldowns =
            Spells { ray: 9999, barrier: 9999, turret: 9999 };
        game.fight.as_mut().unwrap().battle = bench.battle.clone();
        let (mut bot, mut attacks) = (Bot::new(Skill::Planner, 1), 0);
        for _ in 0..ticks(45.0) {
            bot.play(&mut game, &bench.content);
            game.step(&bench.content);
            attacks += game.battle().unwrap().enemies().filter(|it| it.windup.is_some()).count();
        }
        let battle = game.battle().unwrap();
        assert!(attacks > 0);
        assert_eq!(battle.hero().lives_lost, 0, "{kind} at {health}");
    }
}
