//! Turning to an enemy, the dash, early presses, centre hits and wall slams.

use glam::DVec2;
use strum::IntoEnumIterator;

use super::{Bench, assert_near, content};
use crate::rules::battle::{Command, Direction, Event, Plan};
use crate::rules::content::{Id, Spell, Sword};
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;

#[test]
fn standing_still_he_turns_to_the_nearest_enemy_to_swing_or_cast() {
    for attack in [Command::Swing(true), Command::Cast(Spell::Ray)] {
        let (mut bench, _) = Bench::empty_room();
        let (near, far) = (bench.target_at(200.0), bench.dummy("orc", 10.5, 10.0));
        bench.apply(Command::Turning(true)).unwrap();
        bench.apply(attack).unwrap();
        bench.step();
        assert!(bench.lost(near) > 0.0 && bench.lost(far) == 0.0, "{attack:?}");
    }
}

#[test]
fn a2_he_does_not_turn_while_the_stick_is_held() {
    let (mut bench, _) = Bench::empty_room();
    let orc = bench.target_at(180.0);
    bench.apply(Command::Turning(true)).unwrap();
    bench.apply(Command::Steer(Some(Direction::East))).unwrap();
    bench.swing();
    bench.step();
    assert_eq!((bench.lost(orc), bench.battle.caster().facing), (0.0, DVec2::X));
}

#[test]
fn a_swing_that_is_pressed_slightly_early_is_kept() {
    // The first sword swings every 0.42 s.
    for (pressed_at, swings) in [(0.05, 1), (0.2, 2), (0.4, 2)] {
        let (mut bench, _) = Bench::empty_room();
        bench.swing();
        bench.run(pressed_at);
        bench.swing();
        bench.run(1.0);
        let made = bench.events.iter().filter(|it| matches!(it, Event::Attacked { .. }));
        assert_eq!(made.count(), swings, "{pressed_at}");
    }
}

#[test]
fn a_dash_goes_3_u_in_each_of_the_eight_directions() {
    for direction in Direction::iter() {
        let (mut bench, hero) = Bench::empty_room();
        for command in [Command::Steer(Some(direction)), Command::Steer(None), Command::Dash] {
            bench.apply(command).unwrap();
        }
        bench.run(0.2);
        let moved = bench.unit(hero).at - DVec2::new(8.0, 10.0);
        assert!(moved.abs_diff_eq(3.0 * direction.vector(), 1e-6), "{direction:?}");
    }
}

#[test]
fn a_dash_is_safe_for_a_fifth_of_a_second() {
    // An archer's line lands after 1 s, and he dashes along it.
    for (dashes_at, lost) in [(0.75, 1.0), (0.85, 0.0), (1.0, 0.0)] {
        let (mut bench, hero) = Bench::empty_room();
        bench.dummy("archer", 2.0, 10.0);
        bench.run(dashes_at);
        bench.apply(Command::Dash).unwrap();
        bench.run(0.6);
        assert_eq!(bench.lost(hero), lost, "{dashes_at}");
    }
}

#[test]
fn a_dash_comes_every_1_5_seconds_and_an_early_press_is_kept() {
    let (mut bench, _) = Bench::empty_room();
    bench.apply(Command::Dash).unwrap();
    bench.run(1.0);
    assert_eq!(bench.apply(Command::Dash), Err(Refusal::NotReady));
    bench.run(0.3);
    bench.apply(Command::Dash).unwrap();
    let dashes =
        |bench: &Bench| bench.events.iter().filter(|it| matches!(it, Event::Dashed { .. })).count();
    assert_eq!(ticks(1.3) + bench.run_until(|bench| dashes(bench) == 2), 1 + ticks(1.5));
    assert_eq!(Bench::new(Plan::Stage(1), 1).apply(Command::Dash), Err(Refusal::NotNow));
}

#[test]
fn with_every_sword_a_centre_hit_throws_and_deals_half_as_much_again_as_a_tip() {
    for sword in content().arena.swords.ids() {
        let [(tip, _), (centre, is_thrown)] = [85.0, 22.0].map(|degrees| {
            let (mut bench, _) = Bench::empty_room();
            bench.battle.teams.player.hero.as_mut().unwrap().sword = sword;
            let orc = bench.target_at(degrees);
            bench.swing();
            bench.step();
            (bench.hits_on(orc)[0], bench.unit(orc).shove.as_ref().unwrap().speed.is_some())
        });
        assert_near(centre, 1.5 * tip, 1e-9);
        assert!(is_thrown, "{sword}");
    }
}

#[test]
fn each_later_sword_is_the_best_at_something_else() {
    let best = |figure: fn(&Sword) -> f64| {
        content().arena.swords.iter().max_by(|a, b| figure(a.1).total_cmp(&figure(b.1))).unwrap().0
    };
    let bests = [best(|it| it.reach()), best(|it| it.force(0.0)), best(|it| -it.every)];
    assert_eq!(bests, ["knight", "cleaver", "sunblade"].map(Id::of));
}

#[test]
fn a_throw_into_a_wall_or_a_pillar_deals_double() {
    let lost = |x: f64, pillar: Option<DVec2>| {
        let (mut bench, hero) = Bench::furnished(|layout| layout.obstacles.extend(pillar));
        bench.edit(hero).at.x = x;
        let orc = bench.dummy("orc", x + 1.8, 10.0);
        bench.swing();
        bench.run(0.4);
        bench.lost(orc)
    };
    let in_the_open = lost(4.0, None);
    assert!(in_the_open > 0.0);
    assert_near(lost(11.0, None), 2.0 * in_the_open, 1e-9);
    assert_near(lost(4.0, Some(DVec2::new(9.0, 10.0))), 2.0 * in_the_open, 1e-9);
}

#[test]
fn a_mere_push_into_a_wall_is_no_slam() {
    let (mut bench, hero) = Bench::empty_room();
    bench.edit(hero).at.y = 17.0;
    let orc = bench.dummy("orc", 8.2, 18.8);
    bench.swing();
    bench.run(0.4);
    assert_eq!(bench.hits_on(orc).len(), 1);
}
