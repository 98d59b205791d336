//! What guns lend to each other, and the commands that shape the grid.

use super::{Bench, assert_near, content, slot};
use crate::rules::armoury::{Armoury, ArmouryCommand, Grid, Gun, Slot, Supply};
use crate::rules::battle::{Command, Event};
use crate::rules::content::{Boost, Deed, Id, StatusKind};
use crate::rules::game::{Game, GameCommand};
use crate::rules::progress::KnackHint;
use crate::rules::refusal::Refusal;

pub const PISTOL: u32 = 1;
pub const RIFLE: u32 = 2;
pub const MACHINE_GUN: u32 = 3;
pub const SNIPER: u32 = 4;
pub const SHOTGUN: u32 = 5;
pub const SMG: u32 = 6;

fn grid(levels: &[u32]) -> Grid {
    let mut grid = Grid::default();
    for (slot, level) in Slot::all().zip(levels).filter(|(_, level)| **level > 0) {
        grid[slot] = Some(Gun::new(*level, 8.0));
    }
    grid
}

fn armoury(levels: &[u32]) -> Armoury {
    let mut armoury = Armoury { grid: grid(levels), coins: 1e9, ..Armoury::new(content()) };
    armoury.take_stock(content());
    armoury
}

fn fired_with(levels: &[u32], index: usize) -> Vec<(&'static str, u8)> {
    let knacks = grid(levels).knacks(slot(index), content());
    let names = ["spot", "flak", "suppress", "puncture", "scatter", "shred"];
    let ranks = content().all_knacks().zip(names).map(|((knack, id, _), name)| {
        assert_eq!(id.as_str(), name);
        (name, knacks.rank(knack))
    });
    ranks.filter(|(_, rank)| *rank > 0).collect()
}

/// A large gun beside `rank` small ones of a type, and a target that stands still.
fn range_with(
    engine: u32,
    lender: u32,
    rank: usize,
    kind: &str,
) -> (Bench, crate::rules::battle::UnitId) {
    let mut levels = [0; 12];
    levels[5] = engine;
    [4, 6].into_iter().take(rank).for_each(|index| levels[index] = lender);
    let mut bench = Bench::quiet_siege(&levels);
    // The small guns lend, and never get to fire.
    for index in [4, 6] {
        if let Some(gun) = &mut bench.battle.edit_armoury().grid[slot(index)] {
            gun.wait = 1e6;
        }
    }
    let target = bench.dummy(kind, 7.0, 7.0);
    bench.edit(target).set_health(1e9);
    (bench, target)
}

fn last_hit(engine: u32, lender: u32, rank: usize, kind: &str) -> f64 {
    let (mut bench, target) = range_with(engine, lender, rank, kind);
    bench.run(1.5);
    *bench.hits_on(target).last().unwrap()
}

#[test]
fn each_type_has_its_own_knack_in_every_material() {
    let types = [
        (PISTOL, "spot"),
        (RIFLE, "flak"),
        (MACHINE_GUN, "suppress"),
        (SNIPER, "puncture"),
        (SHOTGUN, "scatter"),
        (SMG, "shred"),
    ];
    for (level, name) in types {
        assert_eq!([fired_with(&[level], 0), fired_with(&[level + 30], 0)], [[(name, 1)]; 2]);
    }
}

#[test]
fn a_gun_borrows_from_those_that_touch_it_and_the_same_knack_twice_is_rank_two() {
    #[rustfmt::skip]
    let levels = [
        SMG,    RIFLE,  SMG,     MACHINE_GUN,
        SNIPER, PISTOL, RIFLE,   SHOTGUN,
        SMG,    RIFLE,  SHOTGUN, 0,
    ];
    assert_eq!(fired_with(&levels, 5), [("spot", 1), ("flak", 2), ("puncture", 1)]);
    // The end of one row does not touch the start of the next, and nothing is lent on.
    assert_eq!(fired_with(&levels, 3), [("suppress", 1), ("scatter", 1), ("shred", 1)]);
    assert_eq!(fired_with(&[RIFLE, RIFLE + 6], 0), [("flak", 2)]);
}

#[test]
fn flak_adds_half_and_then_250_percent_against_flyers_alone() {
    let gain = |rank, kind| last_hit(7, RIFLE, rank, kind) / last_hit(7, RIFLE, 0, kind);
    for (rank, kind, expected) in [(1, "drifter", 1.5), (2, "drifter", 3.5), (2, "virus", 1.0)] {
        assert_near(gain(rank, kind), expected, 1e-9);
    }
}

#[test]
fn puncture_takes_35_percent_and_then_all_of_a_hit_through_armour() {
    let share = |rank| last_hit(1, SNIPER, rank, "shell") / last_hit(1, SNIPER, 0, "virus");
    for (rank, expected) in [(0, 0.35), (1, 0.35 + 0.65 * 0.35), (2, 3.0)] {
        assert_near(share(rank), expected, 1e-9);
    }
}

#[test]
fn rank_two_multiplies_the_damage_to_its_trait_and_to_no_other() {
    let damage = |lender, kind| {
        let (mut bench, target) = range_with(RIFLE + 6, lender, 2, kind);
        bench.run(3.0);
        // The last may be a splash.
        bench.hits_on(target).into_iter().fold(0.0, f64::max)
    };
    for (lender, kind, times) in [
        (PISTOL, "lurker", 3.5),
        (MACHINE_GUN, "speeder", 2.0),
        (SHOTGUN, "virusling", 3.5),
        (SMG, "healer", 3.0),
        (SMG, "blister", 3.0),
        (SMG, "virusling", 1.0),
    ] {
        assert_near(damage(lender, kind) / damage(lender, "virus"), times, 1e-9);
    }
}

#[test]
fn scatter_splashes_15_and_then_45_percent_on_those_within_its_radius() {
    for (rank, share) in [(0, 0.0), (1, 0.15), (2, 0.45)] {
        let (mut bench, target) = range_with(7, SHOTGUN, rank, "virus");
        let [near, far] = [8.1, 8.5].map(|x| bench.dummy("virus", x, 7.0));
        bench.run(1.0);
        assert_near(bench.lost(near), share * bench.lost(target), 1e-3);
        assert!(bench.lost(target) > 0.0 && bench.lost(far) == 0.0);
    }
}

#[test]
fn suppress_slows_everyone_a_little_and_the_fast_a_lot() {
    for (rank, kind, speed) in
        [(0, "virus", 1.0), (1, "virus", 0.85), (2, "virus", 0.75), (2, "speeder", 0.4)]
    {
        let (mut bench, target) = range_with(6, MACHINE_GUN, rank, kind);
        bench.run(1.0);
        assert_eq!(bench.unit(target).condition.move_speed, speed, "{kind} at rank {rank}");
    }
}

#[test]
fn shred_pops_two_and_then_six_charges_a_hit_and_halves_and_then_stops_healing() {
    for (rank, hits, healing) in [(0, 24, 1.0), (1, 12, 0.5), (2, 4, 0.0)] {
        let (mut bench, _) = range_with(3, SMG, rank, "blister");
        bench.run(5.0);
        assert_eq!(
            bench.events.iter().filter(|it| matches!(it, Event::Absorbed { .. })).count(),
            hits
        );
        let (mut bench, healer) = range_with(3, SMG, rank, "healer");
        bench.run(1.0);
        assert_eq!(bench.unit(healer).condition.healing, healing);
    }
}

#[test]
fn spot_unveils_its_target_and_at_rank_two_those_round_it() {
    for (rank, expected) in [(0, [true, true]), (1, [false, true]), (2, [false, false])] {
        let (mut bench, target) = range_with(3, PISTOL, rank, "lurker");
        let other = bench.dummy("lurker", 9.0, 9.5);
        bench.run(1.0);
        assert_eq!([target, other].map(|it| bench.unit(it).hidden), expected);
        assert_eq!(bench.unit(target).has_status(StatusKind::Spotted), rank > 0);
    }
}

#[test]
fn a_hit_says_whether_it_was_blunted_or_answered() {
    for (rank, expected) in [(0, (true, false)), (2, (false, true))] {
        let (mut bench, _) = range_with(1, SNIPER, rank, "shell");
        bench.run(1.0);
        let told = bench.events.iter().find_map(|event| match event {
            Event::Hurt { blunted, answered, .. } => Some((*blunted, answered.is_some())),
            _ => None,
        });
        assert_eq!(told, Some(expected));
    }
}

#[test]
fn guns_pass_over_an_enemy_that_shots_in_flight_will_kill() {
    let mut bench = Bench::quiet_siege(&[13, 0, 13, 0, 0, 13]);
    for x in [6.0, 7.0, 8.0] {
        bench.enemy("virus", x, x);
    }
    bench.run(0.4);
    assert_eq!(bench.battle.enemies().count(), 0, "three guns, one shot each");
}

#[test]
fn a_split_gives_two_pinned_guns_of_the_level_below_and_undoes_a_fusion() {
    let mut armoury = armoury(&[9, 0, 0, 0, 0, 0, 0, 4]);
    armoury.apply(ArmouryCommand::Split(slot(0)), content()).unwrap();
    let halves = [0, 1].map(|index| armoury.grid[slot(index)].unwrap());
    assert!(halves.iter().all(|gun| (gun.level, gun.paid, gun.pinned) == (8, 4.0, true)));
    assert_eq!(armoury.shop_level(content()), 4);
    assert_eq!(armoury.apply(ArmouryCommand::Split(slot(7)), content()), Err(Refusal::TooSmall));
    armoury.apply(ArmouryCommand::Drop { from: slot(1), to: slot(0) }, content()).unwrap();
    assert_eq!(armoury.grid, grid(&[9, 0, 0, 0, 0, 0, 0, 4]));
    let mut full = self::armoury(&[3; 12]);
    assert_eq!(full.apply(ArmouryCommand::Split(slot(0)), content()), Err(Refusal::GridFull));
}

#[test]
fn splitting_and_fusing_again_counts_toward_no_task() {
    let mut game = Game::at_home_before(1, 1, content());
    let fuse = ArmouryCommand::Drop { from: slot(5), to: slot(6) };
    let again = ArmouryCommand::Drop { from: slot(2), to: slot(6) };
    for command in [fuse, ArmouryCommand::Split(slot(6)), again] {
        game.apply(GameCommand::Armoury(command), content()).unwrap();
    }
    assert_eq!(game.profile.done(Deed::Fuse), 1);
}

#[test]
fn auto_merge_and_the_guide_leave_a_pinned_gun_alone() {
    let mut bench = Bench::quiet_siege(&[2, 2]);
    bench.apply(Command::Armoury(ArmouryCommand::Pin(slot(0)))).unwrap();
    bench.battle.edit_armoury().receive(Supply::Boost { boost: Boost::AutoMerge, ticks: 600 });
    bench.run(2.0);
    let grid = &bench.battle.armoury().grid;
    assert_eq!((grid.guns().count(), grid.fusion(content(), |_| true)), (2, None));
    bench.apply(Command::Armoury(ArmouryCommand::Pin(slot(0)))).unwrap();
    bench.run(2.0);
    assert_eq!(bench.battle.armoury().grid.guns().count(), 1);
}

#[test]
fn a_bought_gun_lands_beside_the_best_only_when_there_is_no_other_room() {
    let mut armoury = armoury(&[0, 0, 0, 0, 0, 6]);
    for bought in 1..=8 {
        armoury.apply(ArmouryCommand::Buy, content()).unwrap();
        let beside = slot(5).neighbours().filter(|it| armoury.grid[*it].is_some()).count();
        assert_eq!(beside, usize::from(bought == 8));
    }
}

#[test]
fn a_knack_is_hinted_at_until_the_player_has_lent_it_to_the_best_gun() {
    let mut game = Game::at_home_before(1, 1, content());
    let hint = |game: &Game| game.profile.knack_hint(Id::of("fast"), game.armoury(), content());
    game.profile.armoury = armoury(&[SHOTGUN, 0, 0, 0, 0, 0, 0, SNIPER]);
    assert_eq!(hint(&game), Some(KnackHint::Split(slot(7))));
    game.apply(GameCommand::Armoury(ArmouryCommand::Split(slot(7))), content()).unwrap();
    let Some(KnackHint::Move { from, to }) = hint(&game) else { panic!() };
    for (from, to) in [(from, to), (to, slot(11))] {
        game.apply(GameCommand::Armoury(ArmouryCommand::Drop { from, to }), content()).unwrap();
        assert_eq!(hint(&game), None);
    }
}
