//! The eight relics of the Arena.

use itertools::Itertools;

use super::{Bench, assert_near, content};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Command, Event, Plan, Terms, UnitId};
use crate::rules::content::{Element, Id, RelicFamily, StatusKind};
use crate::rules::game::{GameEvent, Jump};
use crate::rules::time::ticks;

/// What is measured without the relic, and with it. Orcs never attack.
fn without_and_with<T>(relic: &str, measure: impl Fn(&mut Bench, UnitId) -> T) -> [T; 2] {
    [None, Some(Id::of(relic))].map(|held| {
        let (mut bench, hero) = Bench::empty_room();
        bench.content.units.edit("orc").abilities.clear();
        bench.battle.relics.held.extend(held);
        bench.battle.fit_to(&bench.content).unwrap();
        let measured = measure(&mut bench, hero);
        let is_shown = bench.events.iter().any(|it| matches!(it, Event::RelicActed { .. }));
        assert_eq!(is_shown, held.is_some(), "{relic} shows itself");
        measured
    })
}

#[test]
fn bowling_makes_the_thrown_hurt_others() {
    let is_hurt = without_and_with("bowling", |bench, _| {
        let (_, behind) = (bench.target_at(0.0), bench.dummy("orc", 12.5, 10.0));
        bench.swing();
        bench.run(0.5);
        bench.lost(behind) > 0.0
    });
    assert_eq!(is_hurt, [false, true]);
}

#[test]
fn riposte_sends_a_shot_back_at_whoever_fired_it() {
    let are_hurt = without_and_with("riposte", |bench, hero| {
        let skeleton = bench.dummy("skeleton", 14.0, 10.0);
        bench.run_until(|bench| bench.battle.projectiles.iter().any(|it| it.at.x < 10.0));
        bench.swing();
        bench.run(1.0);
        [hero, skeleton].map(|it| bench.lost(it) > 0.0)
    });
    assert_eq!(are_hurt, [[true, false], [false, true]]);
}

#[test]
fn cinder_step_leaves_fire_where_he_dashed() {
    let is_hurt = without_and_with("cinder_step", |bench, hero| {
        let orc = bench.dummy("orc", 9.5, 11.5);
        bench.apply(Command::Dash).unwrap();
        bench.run(1.0);
        assert_eq!(bench.lost(hero), 0.0);
        bench.lost(orc) > 0.0
    });
    assert_eq!(is_hurt, [false, true]);
}

#[test]
fn spellblade_gives_a_centre_hit_the_rays_elements() {
    let burn = without_and_with("spellblade", |bench, _| {
        bench.battle.edit_mage().spells.ray = super::elements(&[Element::Fire]);
        let orcs = [70.0, 0.0].map(|degrees| bench.target_at(degrees));
        bench.swing();
        bench.run(0.1);
        orcs.map(|it| bench.unit(it).has_status(StatusKind::Burn))
    });
    assert_eq!(burn, [[false, false], [false, true]]);
}

#[test]
fn quake_stuns_those_near_a_wall_slam() {
    let stunned = without_and_with("quake", |bench, hero| {
        bench.edit(hero).at.x = 11.0;
        bench.dummy("orc", 12.8, 10.0);
        let others = [13.5, 18.0].map(|y| bench.dummy("orc", 14.5, y));
        bench.swing();
        bench.run(0.5);
        others.map(|it| bench.unit(it).has_status(StatusKind::Stun))
    });
    assert_eq!(stunned, [[false, false], [true, false]]);
}

#[test]
fn second_wind_gives_two_dashes() {
    let dashes = without_and_with("second_wind", |bench, _| {
        let tries = [(); 3].map(|()| {
            let result = bench.apply(Command::Dash);
            bench.run(0.25);
            result
        });
        tries.iter().flatten().count()
    });
    assert_eq!(dashes, [1, 2]);
}

#[test]
fn reaper_strengthens_tips_and_not_the_centre() {
    let [plain, reaped] = without_and_with("reaper", |bench, _| {
        let orcs = [70.0, 0.0].map(|degrees| bench.target_at(degrees));
        bench.swing();
        bench.step();
        orcs.map(|it| bench.lost(it))
    });
    assert!(reaped[0] >= 1.6 * plain[0]);
    assert_near(reaped[1], plain[1], 1e-9);
}

#[test]
fn momentum_adds_4_force_just_after_a_dash() {
    let [plain, driven] = without_and_with("momentum", |bench, hero| {
        bench.apply(Command::Dash).unwrap();
        [0.3, 2.0].map(|wait| {
            bench.run(wait);
            bench.battle.units.truncate(1);
            bench.edit(hero).at.x = 3.0;
            let orc = bench.dummy("orc", 4.8, 10.0);
            bench.swing();
            bench.step();
            bench.unit(orc).shove.as_ref().unwrap().left.length()
        })
    });
    assert_near(driven[0] - plain[0], 4.0 * content().arena.knock.throw_distance_per_force, 1e-9);
    assert_near(driven[1], plain[1], 1e-9);
}

#[test]
fn every_pair_and_all_eight_play_the_top_tier_within_every_limit() {
    let all = Vec::from_iter(content().relics.of_family(RelicFamily::Arena));
    assert_eq!((all.len(), content().relics.relics.len()), (8, 40));
    for (seed, held) in (0..).zip(all.iter().copied().combinations(2).chain([all.clone()])) {
        let terms = Terms { tier: 5, ..Terms::default() };
        let jump = Jump { terms, relics: Some(&held), ..Jump::new(Plan::Arena, seed) };
        let mut game = jump.begin(jump.at_home(content()), content());
        let (mut bot, mut taken) = (Bot::new(Skill::Planner, seed), 0);
        for _ in 0..ticks(150.0) {
            bot.play(&mut game, content());
            game.step(content());
            taken += game
                .events
                .drain(..)
                .filter(|it| matches!(it, GameEvent::Battle(Event::RelicTaken(_))))
                .count();
        }
        let battle = game.battle().unwrap();
        assert_eq!((battle.work.cut_by, taken), (None, 0), "{held:?}");
        assert!(battle.player().tally.kills > 0 && battle.strikes.len() < 50, "{held:?}");
    }
}
