//! G1 to G7, and the rules of trade.

use glam::DVec2;
use proptest::prelude::*;

use super::{Bench, assert_near, content, slot};
use crate::rules::armoury::{
    Armoury, ArmouryCommand, ArmouryEvent, COLUMNS, Grid, Gun, ROWS, Slot,
};
use crate::rules::battle::{Command, Event};
use crate::rules::content::TeamId::Player;
use crate::rules::content::Upgrade;
use crate::rules::refusal::Refusal;

fn armoury(levels: &[u32]) -> Armoury {
    let mut armoury = Armoury { grid: Grid::default(), ..Armoury::new(content()) };
    Slot::all()
        .zip(levels)
        .for_each(|(slot, level)| armoury.grid[slot] = Some(Gun::new(*level, 100.0)));
    armoury.take_stock(content());
    armoury
}

fn levels(armoury: &Armoury) -> Vec<(usize, u32)> {
    armoury.grid.guns().map(|(slot, gun)| (slot.index(), gun.level)).collect()
}

fn drop_on(from: usize, to: usize) -> ArmouryCommand {
    ArmouryCommand::Drop { from: slot(from), to: slot(to) }
}

#[test]
fn g1_the_grid_has_3_rows_of_4_and_each_level_gives_more_damage_and_coins() {
    assert_eq!((ROWS, COLUMNS, Slot::all().count()), (3, 4, 12));
    assert_eq!(
        (armoury(&[1]).income(content()), armoury(&[1]).sustained_damage(content())),
        (1.0, 1.0)
    );
    for level in 1..36 {
        let (lower, higher) = (armoury(&[level]), armoury(&[level + 1]));
        assert_near(higher.income(content()) / lower.income(content()), 2.2, 1e-9);
        assert_near(
            higher.sustained_damage(content()) / lower.sustained_damage(content()),
            2.2,
            1e-9,
        );
    }
}

#[test]
fn g2_twins_fuse_into_the_next_level_and_other_drops_move_or_swap() {
    let mut armoury = armoury(&[3, 3, 2]);
    assert_eq!(
        armoury.apply(drop_on(0, 1), content()),
        Ok(ArmouryEvent::Fused { slot: slot(1), level: 4, first_ever: true })
    );
    assert_eq!(levels(&armoury), [(1, 4), (2, 2)]);
    armoury.apply(drop_on(1, 2), content()).unwrap();
    assert_eq!(levels(&armoury), [(1, 2), (2, 4)]);
    armoury.apply(drop_on(2, 11), content()).unwrap();
    assert_eq!(levels(&armoury), [(1, 2), (11, 4)]);
}

#[test]
fn level_36_does_not_fuse() {
    let mut armoury = armoury(&[36, 36]);
    assert_eq!(armoury.grid.fusion(content(), |_| true), None);
    armoury.apply(drop_on(0, 1), content()).unwrap();
    assert_eq!(levels(&armoury), [(0, 36), (1, 36)]);
}

#[test]
fn g3_the_guide_finds_a_fusion_exactly_when_there_is_one() {
    assert_eq!(armoury(&[1, 2, 3]).grid.fusion(content(), |_| true), None);
    assert_eq!(armoury(&[2, 1, 3, 2]).grid.fusion(content(), |_| true), Some([slot(3), slot(0)]));
}

#[test]
fn g4_guns_fire_by_themselves_at_the_leading_enemy_in_range() {
    let mut bench = Bench::quiet_siege(&[1]);
    let far = bench.dummy("virus", 15.8, 7.0);
    bench.run(3.0);
    assert_eq!(bench.lost(far), 0.0);
    let (second, first) = (bench.dummy("virus", 9.0, 11.0), bench.dummy("virus", 8.0, 3.0));
    bench.run(3.0);
    assert!(bench.lost(first) > 0.0);
    assert_eq!(bench.lost(second), 0.0);
}

#[test]
fn g5_holding_aims_every_gun_at_one_enemy_anywhere_until_release() {
    let mut bench = Bench::quiet_siege(&[1, 2, 3, 6]);
    let (near, far) = (bench.dummy("virus", 6.0, 10.0), bench.dummy("virus", 16.0, 10.0));
    bench.apply(Command::Aim(Some(DVec2::new(14.0, 9.0)))).unwrap();
    bench.run(3.0);
    assert!(bench.lost(far) > 0.0);
    assert_eq!(bench.lost(near), 0.0);
    bench.apply(Command::Aim(None)).unwrap();
    bench.run(1.0);
    let far_lost = bench.lost(far);
    bench.run(3.0);
    assert!(bench.lost(near) > 0.0);
    assert_eq!(bench.lost(far), far_lost);
}

#[test]
fn a_held_finger_picks_again_when_it_slides_or_its_enemy_dies() {
    let mut bench = Bench::quiet_siege(&[1]);
    let (upper, lower) = (bench.dummy("virus", 10.0, 11.0), bench.dummy("virus", 10.0, 3.0));
    for (y, expected) in [(10.0, upper), (4.0, lower)] {
        bench.apply(Command::Aim(Some(DVec2::new(10.0, y)))).unwrap();
        bench.step();
        assert_eq!(bench.battle.guns().chosen.unwrap().unit, expected);
    }
    bench.edit(lower).hp = 0.0;
    bench.run(0.1);
    assert_eq!(bench.battle.guns().chosen.unwrap().unit, upper);
}

#[test]
fn g6_six_types_run_through_36_levels_each_with_its_own_numbers() {
    let guns = &content().guns;
    assert_eq!(guns.top_level(), 36);
    for level in 1..=36 {
        let expected = ["pistol", "rifle", "machine_gun", "sniper", "shotgun", "smg"]
            [(level as usize - 1) % 6];
        assert_eq!(guns.type_at(level).0.as_str(), expected);
    }
    let numbers: Vec<[f64; 4]> = guns
        .types
        .values()
        .map(|it| [it.shots_per_second, it.pellet_damage(), it.magazine.into(), it.reload])
        .collect();
    for (i, a) in numbers.iter().enumerate() {
        assert!(
            numbers[..i].iter().all(|b| a.iter().zip(b).all(|(a, b)| a != b)),
            "type {i} shares a number with another"
        );
    }
}

#[test]
fn every_type_really_sustains_the_damage_of_its_level_with_reloads_counted() {
    for (level, expected) in (1..=6).zip([1.0, 2.2, 4.84, 10.648, 23.4256, 51.53632]) {
        let mut bench = Bench::quiet_siege(&[level]);
        let target = bench.dummy("virus", 5.0, bench.battle.mount(Player, Some(slot(0))).y);
        bench.edit(target).set_health(1e6);
        bench.run(230.0);
        assert_near(bench.lost(target) / 230.0, expected, expected * 0.03);
    }
}

#[test]
fn the_shotgun_spreads_and_the_sniper_hits_only_its_mark() {
    for (level, beside, also_hit) in [(4, 0.0, false), (5, 0.95, true), (2, 0.0, false)] {
        let mut bench = Bench::quiet_siege(&[level]);
        let height = bench.battle.mount(Player, Some(slot(0))).y;
        let (first, second) =
            (bench.dummy("virus", 12.0, height), bench.dummy("virus", 10.0, height + beside));
        bench.apply(Command::Aim(Some(DVec2::new(12.0, height)))).unwrap();
        bench.run(2.0);
        assert_eq!(
            (bench.lost(first) > 0.0, bench.lost(second) > 0.0),
            (true, also_hit),
            "level {level}"
        );
    }
}

#[test]
fn g7_an_empty_gun_reloads_and_moving_it_does_not_skip_that() {
    let mut bench = Bench::quiet_siege(&[1]);
    bench.dummy("virus", 8.0, 7.0);
    while !bench.events.contains(&Event::Reloading) {
        bench.step();
    }
    let shots = |bench: &Bench| {
        bench.events.iter().filter(|event| matches!(event, Event::Shot { .. })).count() as u32
    };
    let pistol = content().guns.type_at(1).1;
    assert_eq!(shots(&bench), pistol.magazine);
    bench.apply(Command::Armoury(drop_on(0, 5))).unwrap();
    bench.run(pistol.reload - 0.1);
    assert!(bench.battle.armoury().grid[slot(5)].unwrap().reloading);
    assert_eq!(shots(&bench), pistol.magazine);
    bench.run(0.2);
    assert_eq!(shots(&bench), pistol.magazine + 1);
}

#[test]
fn guns_earn_their_coins_each_second() {
    let mut bench = Bench::quiet_siege(&[1, 2]);
    bench.battle.edit_armoury().coins = 0.0;
    bench.run(10.0);
    assert_near(bench.battle.armoury().coins, 32.0, 1e-6);
}

#[test]
fn a_sale_can_be_undone_for_5_seconds() {
    for (wait, outcome) in [(4.9, Ok(())), (5.0, Err(Refusal::NotNow))] {
        let mut bench = Bench::quiet_siege(&[1, 3]);
        bench.apply(Command::Armoury(ArmouryCommand::Sell(slot(1)))).unwrap();
        bench.run(wait);
        assert_eq!(bench.apply(Command::Armoury(ArmouryCommand::UndoSale)), outcome);
        assert_eq!(
            bench.battle.armoury().grid[slot(1)].map(|gun| gun.level),
            outcome.ok().map(|()| 3)
        );
    }
    assert_eq!(
        armoury(&[4]).apply(ArmouryCommand::Sell(slot(0)), content()),
        Err(Refusal::LastGun)
    );
}

#[test]
fn the_shop_trails_the_best_gun_and_raises_those_below_it() {
    let mut armoury = armoury(&[6, 6, 1]);
    armoury.apply(drop_on(0, 1), content()).unwrap();
    assert_eq!(armoury.shop_level(content()), 2);
    assert_eq!(levels(&armoury), [(1, 7), (2, 2)]);
}

#[test]
fn u1_each_upgrade_grows_with_its_level() {
    let mut armoury = Armoury { coins: 1e9, ..armoury(&[1]) };
    for upgrade in [Upgrade::Power, Upgrade::Speed, Upgrade::Income] {
        let prices = [0; 3].map(|_| {
            let before = armoury.coins;
            armoury.apply(ArmouryCommand::Upgrade(upgrade), content()).unwrap();
            before - armoury.coins
        });
        assert!(prices[0] > 0.0 && prices[0] < prices[1] && prices[1] < prices[2]);
    }
    assert_near(armoury.sustained_damage(content()), 1.12 * 1.09, 1e-9);
    assert_near(armoury.income(content()), 1.21, 1e-9);
}

fn any_command() -> impl Strategy<Value = ArmouryCommand> {
    prop_oneof![
        4 => Just(ArmouryCommand::Buy),
        12 => (0..12_usize, 0..12_usize).prop_map(|(from, to)| drop_on(from, to)),
        2 => (0..12_usize).prop_map(|index| ArmouryCommand::Sell(slot(index))),
        2 => Just(ArmouryCommand::UndoSale),
        1 => Just(ArmouryCommand::Upgrade(Upgrade::Power)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_commands_make_or_lose_a_gun_overdraw_or_profit(
        start in prop::collection::vec(1..7_u32, 1..12),
        coins in 0.0..1e12_f64,
        commands in prop::collection::vec(any_command(), 0..400),
    ) {
        let mut armoury = Armoury { coins, stage: 30, ..armoury(&start) };
        let wealth = |armoury: &Armoury| armoury.coins + armoury.grid.guns().map(|(_, gun)| gun.paid).sum::<f64>();
        let (at_first, count) = (wealth(&armoury), |armoury: &Armoury| armoury.grid.guns().count() as i32);
        for command in commands {
            let before = armoury.clone();
            let gained = match armoury.apply(command, content()) {
                Err(_) => { prop_assert_eq!(&armoury, &before); 0 }
                Ok(ArmouryEvent::Bought(_) | ArmouryEvent::Restored(_)) => 1,
                Ok(ArmouryEvent::Sold) => { let sale = armoury.last_sale.unwrap(); prop_assert!(sale.refund < before.grid[sale.slot].unwrap().paid); -1 }
                Ok(ArmouryEvent::Fused { .. }) => {
                    prop_assert!(armoury.income(content()) > before.income(content()));
                    prop_assert!(armoury.sustained_damage(content()) > before.sustained_damage(content()));
                    -1
                }
                Ok(_) => 0,
            };
            prop_assert_eq!(count(&armoury), count(&before) + gained);
            prop_assert!(armoury.coins >= 0.0 && wealth(&armoury) <= at_first * (1.0 + 1e-12));
            prop_assert!(armoury.gun_price(content()) >= before.gun_price(content()));
            prop_assert!(armoury.grid.free_slot().is_some() || armoury.grid.fusion(content(), |_| true).is_some());
        }
    }
}
