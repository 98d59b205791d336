//! A1 to A11.

use glam::DVec2;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::{Bench, assert_near, content};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Arena, Command, Direction, Event, Outcome, Plan, UnitId};
use crate::rules::content::TeamId;
use crate::rules::content::TeamId::Player;
use crate::rules::content::{Element, Id, RoomLayout, Spell};
use crate::rules::game::{Game, GameEvent};
use crate::rules::time::ticks;

impl Bench {
    /// The mage alone in this layout, where no wave comes.
    pub fn in_layout(layout: usize) -> (Self, UnitId) {
        let mut bench = Self::new(Plan::Arena, 1);
        let hero = bench.battle.hero_unit(Player).unwrap().id;
        let (id, layout) = content().arena.layouts.cycled(layout);
        (bench.arena().route, bench.arena().spawn_wait) = (vec![id], u32::MAX);
        bench.battle.fit_to(&bench.content).unwrap();
        bench.edit(hero).at = layout.start;
        (bench, hero)
    }

    /// In the middle of a bare rectangle, from (0.5, 0.5) to (15.5, 19.5), facing east.
    pub fn empty_room() -> (Self, UnitId) {
        Self::furnished(|_| ())
    }

    pub fn furnished(furnish: impl FnOnce(&mut RoomLayout)) -> (Self, UnitId) {
        let (mut bench, hero) = Self::in_layout(0);
        let layout = bench.content.arena.layouts.edit("guardroom");
        for list in [&mut layout.obstacles, &mut layout.spikes, &mut layout.pits, &mut layout.kegs]
        {
            list.clear();
        }
        furnish(layout);
        bench.battle.fit_to(&bench.content).unwrap();
        (bench, hero)
    }

    pub fn arena(&mut self) -> &mut Arena {
        let crate::rules::battle::Waves::Rooms(arena) = &mut self.battle.waves else {
            unreachable!()
        };
        arena
    }

    /// It never attacks, and stands 1.8 u from the middle of the first room, at this angle.
    pub fn target_at(&mut self, degrees: f64) -> UnitId {
        self.content.units.edit("orc").abilities.clear();
        let (sin, cos) = libm::sincos(degrees.to_radians());
        self.dummy("orc", 8.0 + 1.8 * cos, 10.0 + 1.8 * sin)
    }

    /// The ticks that it took, within five seconds.
    pub fn run_until(&mut self, holds: impl Fn(&Self) -> bool) -> u32 {
        let has_come = |_: &u32| {
            self.step();
            holds(self)
        };
        (1..=ticks(5.0)).find(has_come).unwrap()
    }

    pub fn swing(&mut self) {
        self.apply(Command::Swing(true)).unwrap();
        self.apply(Command::Swing(false)).unwrap();
    }
}

#[test]
fn a1_he_moves_in_8_directions_and_diagonals_are_no_faster() {
    assert_eq!(Direction::iter().count(), 8);
    for (eighth, direction) in Direction::iter().enumerate() {
        let (mut bench, hero) = Bench::empty_room();
        let from = bench.unit(hero).at;
        bench.apply(Command::Steer(Some(direction))).unwrap();
        bench.run(0.5);
        let (sin, cos) = libm::sincos((45.0 * eighth as f64).to_radians());
        assert!(
            (bench.unit(hero).at - from)
                .abs_diff_eq(DVec2::new(cos, sin) * bench.unit(hero).speed * 0.5, 1e-9)
        );
        assert_eq!(
            (bench.unit(hero).hp, Direction::nearest(DVec2::new(cos + 0.1, sin))),
            (10.0, Some(direction))
        );
    }
}

#[test]
fn a2_the_swing_covers_180_degrees_of_where_he_faces() {
    for (degrees, hit) in
        [(0.0, true), (88.0, true), (-88.0, true), (92.0, false), (-92.0, false), (180.0, false)]
    {
        let (mut bench, _) = Bench::empty_room();
        let orc = bench.target_at(degrees);
        bench.swing();
        bench.step();
        assert_eq!(bench.lost(orc) > 0.0, hit, "{degrees}");
    }
}

#[test]
fn he_keeps_his_facing_while_attack_is_held() {
    let (mut bench, _) = Bench::empty_room();
    for command in [
        Command::Steer(Some(Direction::North)),
        Command::Swing(true),
        Command::Steer(Some(Direction::South)),
    ] {
        bench.apply(command).unwrap();
    }
    assert_eq!(bench.battle.caster().facing, DVec2::Y);
    bench.apply(Command::Swing(false)).unwrap();
    assert_eq!(bench.battle.caster().facing, DVec2::NEG_Y);
}

/// How far each tick carried an enemy that was hit at this angle.
fn flight(degrees: f64) -> Vec<f64> {
    let (mut bench, _) = Bench::empty_room();
    let orc = bench.target_at(degrees);
    bench.swing();
    let strides = (0..60).map(|_| {
        let from = bench.unit(orc).at;
        bench.step();
        bench.unit(orc).at.distance(from)
    });
    strides.filter(|stride| *stride > 0.0).collect()
}

#[test]
fn a3_a_push_eases_out_and_a_very_high_force_throws_far_at_constant_speed() {
    let (push, throw) = (flight(80.0), flight(0.0));
    assert!(push[0] > push[2] && throw.iter().sum::<f64>() > 3.0 * push.iter().sum::<f64>());
    throw[..throw.len() - 1].iter().for_each(|stride| assert_near(*stride, throw[0], 1e-9));
}

#[test]
fn a4_force_is_low_at_the_tips_and_high_in_the_middle() {
    let distances = [88.0, 60.0, 30.0, 0.0].map(|degrees| flight(degrees).iter().sum::<f64>());
    assert!(distances.is_sorted_by(|a, b| a < b), "{distances:?}");
    assert_near(flight(-60.0).iter().sum(), distances[1], 1e-9);
}

#[test]
fn a3_and_a5_an_enemys_hit_pushes_him_and_leaves_him_invincible_for_a_while() {
    let (mut bench, hero) = Bench::empty_room();
    for x in [9.4, 9.45] {
        bench.dummy("orc", x, 10.0);
    }
    while bench.lost(hero) == 0.0 {
        bench.step();
    }
    bench.run(0.5);
    assert!(bench.unit(hero).invincible > 0 && bench.unit(hero).at.x < 7.7);
    assert_eq!(bench.lost(hero), 1.0, "the second orc struck in the same moment");
    bench.battle.units.truncate(1);
    bench.run(3.0);
    assert_eq!(bench.unit(hero).invincible, 0);
}

#[test]
fn a5_the_sword_gives_invincibility_and_spells_neither_give_it_nor_stop_at_it() {
    let (mut bench, _) = Bench::empty_room();
    let orc = bench.target_at(0.0);
    bench.cast(Spell::Ray, &[Element::Fire]);
    bench.step();
    assert_eq!(bench.unit(orc).invincible, 0);
    bench.swing();
    bench.step();
    assert!(bench.unit(orc).invincible > 0);
    bench.cast(Spell::Ray, &[]);
    bench.step();
    assert_eq!(bench.hits_on(orc).len(), 3);
    bench.run(1.0);
    (bench.edit(orc).at, bench.edit(orc).invincible) = (DVec2::new(9.5, 10.0), 30);
    bench.swing();
    bench.run(0.1);
    assert_eq!(bench.hits_on(orc).len(), 3);
}

struct Arrival {
    tick: u32,
    room: usize,
    is_next_in_list: bool,
    is_on_a_spawn_point: bool,
    at: DVec2,
}

/// A whole run by a mage who cannot die, with the most enemies that were ever alive.
fn whole_run(seed: u64) -> (Vec<Arrival>, usize, Game) {
    let (mut game, mut bot) =
        (Game::jumped_to(Plan::Arena, seed, content()), Bot::new(Skill::Casual, seed));
    let (mut arrivals, mut most_alive, mut left_in_list) = (Vec::new(), 0, 0);
    while let Some(battle) =
        game.fight.as_mut().map(|fight| &mut fight.battle).filter(|battle| battle.outcome.is_none())
    {
        assert!(battle.tick < ticks(3600.0), "a wave cannot be finished");
        battle.units[0].hp = 10.0;
        // For a while in each minute nothing can be killed, so that enemies pile up against the
        // cap.
        if battle.tick % 3600 < 2400 {
            battle
                .units
                .iter_mut()
                .filter(|unit| unit.radius < 1.0)
                .for_each(|unit| unit.hp = unit.max_hp);
        }
        bot.play(&mut game, content());
        game.step(content());
        let battle = &game.fight.as_ref().unwrap().battle;
        let room = &battle.field;
        assert!(
            battle.units.iter().all(|unit| room.clearance(unit.at) >= unit.radius - 1e-3),
            "somebody is in a wall"
        );
        most_alive = most_alive.max(battle.enemies().count());
        let arena = battle.arena().unwrap();
        if game.events.contains(&GameEvent::Battle(Event::WaveCleared)) {
            assert_eq!((battle.enemies().count(), left_in_list), (0, 0), "A6: a wave's end");
        }
        left_in_list = arena.wave(content()).len() - arena.spawned;
        for event in game.events.drain(..) {
            if let GameEvent::Battle(Event::Arrived { team: TeamId::Enemy, kind, at, .. }) = event {
                let arena = battle.arena().unwrap();
                assert_eq!(arena.room, arena.waves_won / 3, "A9: three waves a room");
                arrivals.push(Arrival {
                    tick: battle.tick,
                    room: arena.room,
                    is_next_in_list: arena.wave(content())[arena.spawned - 1] == kind,
                    is_on_a_spawn_point: arena.layout(content()).spawn_points.contains(&at),
                    at,
                });
            }
        }
    }
    (arrivals, most_alive, game)
}

#[test]
fn a6_a7_a8_a9_hold_over_whole_runs() {
    let mut most = 0;
    for seed in 1..=4 {
        let (arrivals, most_alive, game) = whole_run(seed);
        assert_eq!(game.battle().unwrap().outcome, Some(Outcome::Won));
        assert!(arrivals.iter().all(|it| it.is_next_in_list), "A6: in list order");
        assert!(arrivals.iter().all(|it| it.is_on_a_spawn_point));
        assert_eq!(arrivals.last().unwrap().room, 5);
        for pair in arrivals.windows(2) {
            assert!(
                pair[0].room != pair[1].room || pair[0].at != pair[1].at,
                "A7: never the same point twice running"
            );
            assert!(pair[1].tick - pair[0].tick >= 180, "A8: at least 3 s apart");
        }
        most = most.max(most_alive);
        assert!(
            game.profile.diamonds > Game::jumped_to(Plan::Arena, seed, content()).profile.diamonds
                && game.profile.boxes.draw > 0
        );
    }
    assert_eq!(most, 7, "A8: none spawns while 7 are alive");
}

#[test]
fn a10_a_room_has_three_waves_or_two_and_a_lone_boss() {
    let is_boss = |kind: &Id| content().units.get(*kind).unwrap().boss;
    let waves = || content().arena.depths.iter().flat_map(|depth| depth.waves.iter().enumerate());
    let bosses: std::collections::BTreeSet<Id> =
        waves().flat_map(|(_, wave)| &wave.0).copied().filter(is_boss).collect();
    assert_eq!(
        (content().arena.depths.len(), bosses.len(), content().arena.swords.len()),
        (6, 3, 4)
    );
    for (place, wave) in waves() {
        assert!(if wave.0.iter().any(is_boss) {
            place == 2 && wave.0.len() == 1
        } else {
            (3..=10).contains(&wave.0.len())
        });
    }
}

#[test]
fn a11_lives_drop_by_the_formula_and_never_at_full_lives() {
    const KILLS: u32 = 4000;
    for (kind, base) in [("orc", 0.2), ("skeleton", 0.2), ("chort", 0.5), ("big_demon", 1.0)] {
        let (mut bench, hero) = Bench::empty_room();
        for lives in 1..=10 {
            bench.edit(hero).hp = lives.into();
            let mut drops = 0;
            for _ in 0..KILLS {
                let enemy = bench.enemy(kind, 13.0, 17.0);
                (
                    bench.edit(enemy).hp,
                    bench.battle.edit_mage().xp,
                    bench.battle.edit_mage().picks,
                ) = (0.0, 0.0, 0);
                bench.step();
                drops += bench.arena().lives_on_floor.drain(..).count();
            }
            let (expected, tolerance) =
                if lives == 10 { (0.0, 0.0) } else { (base * f64::from(11 - lives) * 0.1, 0.03) };
            assert_near(drops as f64 / f64::from(KILLS), expected, tolerance);
        }
    }
}

const FOES: [&str; 7] =
    ["orc", "skeleton", "shield_orc", "chort", "bomb_imp", "orc_brute", "wraith"];

fn free_spot(room: usize, x: f64, y: f64, radius: f64) -> DVec2 {
    Bench::in_layout(room).0.battle.field.standing_room(DVec2::new(x, y), radius)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, cases: 600, ..Default::default() })]

    #[test]
    fn no_throw_ends_outside_the_room_or_inside_an_obstacle(room in 0..14_usize, x in 0.0..16.0, y in 0.0..20.0, facing in 0..8_usize, force in 1.0..200.0) {
        let (mut bench, hero) = Bench::in_layout(room);
        let sword = std::sync::Arc::make_mut(&mut bench.content.arena.swords.edit("apprentice").attack);
        sword.effects = vec![crate::rules::content::Effect::Knock { force, sweet_spot: 0.0 }];
        let (way, radius) = (Direction::iter().nth(facing).unwrap(), bench.unit(hero).radius);
        bench.edit(hero).at = free_spot(room, x, y, radius);
        let at = bench.unit(hero).at + way.vector() * 1.5;
        let chort = bench.enemy("chort", 0.0, 0.0);
        bench.edit(chort).at = free_spot(room, at.x, at.y, bench.unit(chort).radius);
        bench.apply(Command::Steer(Some(way))).unwrap();
        bench.apply(Command::Swing(true)).unwrap();
        for _ in 0..200 {
            bench.step();
            let floor = &bench.battle.field;
            prop_assert!(bench.battle.units.iter().all(|unit| floor.clearance(unit.at) >= unit.radius - 1e-3));
        }
    }

    #[test]
    fn every_enemy_finds_its_way_to_the_mage(room in 0..14_usize, kind in 0..FOES.len(), from in (0.0..16.0, 0.0..20.0), to in (0.0..16.0, 0.0..20.0)) {
        let (mut bench, hero) = Bench::in_layout(room);
        bench.edit(hero).at = free_spot(room, to.0, to.1, bench.unit(hero).radius);
        let enemy = bench.enemy(FOES[kind], 0.0, 0.0);
        // Spikes may kill it on the way.
        bench.edit(enemy).set_health(10_000.0);
        bench.edit(enemy).at = free_spot(room, from.0, from.1, bench.unit(enemy).radius);
        let is_near = |bench: &Bench| bench.battle.unit(enemy).is_none_or(|it| it.windup.is_some());
        let reached = (0..ticks(30.0)).any(|_| { bench.step(); bench.lost(hero) > 0.0 || (kind > 2 && is_near(&bench)) });
        prop_assert!(reached);
    }
}
