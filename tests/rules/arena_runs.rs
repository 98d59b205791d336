//! A run of the Arena: its doors, its changing rooms and waves, and its tiers.

use itertools::Itertools;

use super::{Bench, content};
use crate::bot::arena_trials::ArenaTrial;
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Door, DoorPrize, Outcome, Plan, Waves};
use crate::rules::content::{Id, RelicFamily, TeamId};
use crate::rules::game::{Game, GameCommand};
use crate::rules::refusal::Refusal;

impl Bench {
    fn win_room(&mut self) -> Vec<Door> {
        let arena = self.arena();
        (arena.waves_won, arena.spawned) = (3 * arena.room + 2, 99);
        self.battle.units.truncate(1);
        self.battle.edit_mage().picks = 0;
        self.step();
        self.arena().doors.clone()
    }

    fn go_through(&mut self, door: Door) {
        self.run(3.1);
        self.battle.units[0].at = door.at;
        self.step();
    }
}

#[test]
fn two_doors_with_different_prizes_follow_each_room_and_give_what_they_show() {
    let mut kinds = Vec::new();
    for seed in 0..20 {
        let mut bench = Bench::new(Plan::Arena, seed);
        bench.battle = Game::jumped_to(Plan::Arena, seed, content()).battle().unwrap().clone();
        for room in 0..5 {
            let [door, other] = bench.win_room()[..] else { panic!("two doors") };
            assert!(door.prize != other.prize && door.at.x < 8.0 && other.at.x > 8.0);
            let before = (bench.battle.relics.held.clone(), bench.battle.hero().sword);
            bench.go_through(door);
            let (battle, picks) = (&bench.battle, bench.battle.caster().mage.picks);
            assert!(match door.prize {
                DoorPrize::Relic(id) =>
                    !before.0.contains(&id) && battle.relics.held.last() == Some(&id),
                DoorPrize::Sword(id) => before.1 != id && battle.hero().sword == id,
                DoorPrize::Element => picks == 1,
            });
            let arena = battle.arena().unwrap();
            assert_eq!((arena.room, arena.route.last()), (room + 1, Some(&door.layout)));
            kinds.push(std::mem::discriminant(&door.prize));
        }
        let arena_relics = Vec::from_iter(content().relics.of_family(RelicFamily::Arena));
        assert!(bench.battle.relics.held.iter().all(|id| arena_relics.contains(id)));
        assert_eq!((bench.win_room(), bench.battle.outcome), (vec![], Some(Outcome::Won)));
    }
    assert_eq!(kinds.into_iter().unique().count(), 3);
}

#[test]
fn the_spikes_sink_and_the_doors_wait_and_one_that_rises_under_him_is_not_taken() {
    let (mut bench, _) = Bench::furnished(|layout| layout.spikes.push((8.0, 4.0).into()));
    bench.arena().spawn_wait = 0;
    let door = bench.win_room()[0];
    assert_eq!(bench.battle.field.hazards, []);
    bench.battle.units[0].at = door.at;
    bench.run(60.0);
    assert_eq!(bench.arena().room, 0);
    bench.battle.units[0].at.y -= 1.5;
    bench.go_through(door);
    assert_eq!(bench.arena().room, 1);
}

#[test]
fn rooms_and_waves_vary_by_seed_and_no_room_comes_twice() {
    let runs = (0..40).map(|seed| {
        let (mut bench, mut lists) = (Bench::new(Plan::Arena, seed), Vec::new());
        for _ in 0..5 {
            let door = bench.win_room()[seed as usize % 2];
            bench.go_through(door);
            lists.push(bench.arena().wave(content()).to_vec());
        }
        (bench.arena().route.clone(), lists)
    });
    let (routes, lists): (Vec<_>, Vec<_>) = runs.unzip();
    assert!(routes.iter().unique().count() >= 38 && lists.iter().all_unique());
    assert_eq!(routes.iter().flatten().unique().count(), content().arena.layouts.len());
    let layout = |id: &Id| content().arena.layouts.get(*id).unwrap();
    for route in &routes {
        assert!(route.iter().map(|id| layout(id).room).all_unique());
        assert!([1, 3, 5].iter().all(|boss_room| layout(&route[*boss_room]).pits.is_empty()));
    }
}

#[test]
fn each_win_opens_the_next_of_five_tiers_and_a_tiers_first_win_pays_more() {
    let mut game = Game::at_home_before(6, 1, content());
    let win = |game: &mut Game, tier: u8| {
        let before = game.profile.diamonds;
        game.apply(GameCommand::StartArena(tier), content()).unwrap();
        let battle = &mut game.fight.as_mut().unwrap().battle;
        battle.edit_mage().picks = 0;
        let Waves::Rooms(arena) = &mut battle.waves else { unreachable!() };
        (arena.room, arena.waves_won, arena.spawned) = (5, 17, 99);
        game.step(content());
        game.apply(GameCommand::GoHome, content()).unwrap();
        game.profile.diamonds - before
    };
    for tier in 0..=5 {
        assert_eq!(game.apply(GameCommand::StartArena(tier + 1), content()), Err(Refusal::Locked));
        let [first, second] = [(); 2].map(|()| win(&mut game, tier));
        assert_eq!(first > second, tier > 0);
    }
    assert_eq!(game.apply(GameCommand::StartArena(6), content()), Err(Refusal::Locked));
}

#[test]
fn each_tier_adds_its_hardship_to_the_last() {
    let at = |tier: u8| {
        let mut game = Game::with_everything(1, content());
        game.apply(GameCommand::StartArena(tier), content()).unwrap();
        let (mut bench, _) = Bench::empty_room();
        let length = game.battle().unwrap().arena().unwrap().wave(content()).len();
        bench.battle.terms.tier = tier;
        bench.battle.fit_to(&bench.content).unwrap();
        let orc = bench.enemy("orc", 9.5, 10.0);
        let health = bench.unit(orc).max_hp;
        let hero = bench.battle.hero_unit(TeamId::Player).unwrap().id;
        let blow_comes = bench.run_until(|bench| bench.lost(hero) > 0.0);
        let lives = bench.lost(hero);
        bench.battle.units.truncate(1);
        let arena = bench.arena();
        (arena.room, arena.waves_won, arena.spawn_wait, arena.drawn) = (1, 5, 0, Vec::new());
        bench.run(1.5);
        (health, length, blow_comes, bench.battle.boss(content()).unwrap().is_wounded(), lives)
    };
    let tiers = [0, 1, 2, 3, 4, 5].map(at);
    assert!(tiers.is_sorted_by(|a, b| a.0 < b.0 && a.1 <= b.1));
    assert!(tiers[1].1 > tiers[0].1 && tiers[2].2 < tiers[1].2 && tiers[5].2 < tiers[4].2);
    assert_eq!(tiers.map(|it| it.3), [false, false, false, true, true, true]);
    assert_eq!(tiers.map(|it| it.4), [1.0, 1.0, 1.0, 1.0, 2.0, 2.0]);
}

#[test]
fn planner_reaches_the_cap_of_seven_at_tier_5_and_never_passes_it() {
    let trial = ArenaTrial::new(5, Bot::new(Skill::Planner, 0));
    let most = (1..=20).map(|seed| trial.play(seed, content()).most_alive);
    assert_eq!(most.into_iter().find(|most| *most >= 7), Some(7));
}
