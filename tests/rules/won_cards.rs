//! What is particular to each of the rivals' prizes, on the practice range.

use super::{Bench, assert_near, content};
use crate::rules::content::TeamId::Player;
use crate::rules::content::{Id, StatusKind};

#[test]
fn each_costs_what_it_should_and_a_squad_has_its_number() {
    let cards = [
        ("rat_pack", 2, 6),
        ("pike_squad", 3, 3),
        ("bat_flock", 3, 4),
        ("bomber", 3, 1),
        ("shield_maiden", 3, 1),
        ("shade", 3, 1),
        ("boar_rider", 4, 1),
        ("harpooner", 4, 1),
        ("plague_doctor", 4, 1),
        ("storm_mage", 5, 1),
        ("bomb_balloon", 5, 1),
        ("stone_golem", 7, 1),
        ("flak_nest", 3, 1),
        ("ballista", 4, 1),
        ("barracks", 5, 1),
        ("mana_well", 5, 1),
        ("flare", 1, 0),
        ("rolling_log", 2, 0),
        ("gale", 2, 0),
        ("tar_pit", 2, 0),
        ("meteor", 5, 0),
    ];
    for (card, mana, units) in cards {
        let mut bench = Bench::range();
        bench.play(card, 5.0, 7.0);
        let cost = content().cards.cards.get(Id::of(card)).unwrap().mana;
        assert_eq!((cost, bench.troops(Player).len()), (mana, units), "{card}");
    }
}

#[test]
fn a_raider_attacks_only_structures_and_bosses() {
    for raider in ["boar_rider", "bomb_balloon", "stone_golem"] {
        for (kind, is_prey) in [("virus", false), ("spore_tower", true), ("link_boss", true)] {
            let mut bench = Bench::range();
            let foe = bench.dummy(kind, 8.0, 7.0);
            let own = bench.play(raider, 5.5, 7.0);
            bench.edit(own).set_health(1000.0);
            bench.run(10.0);
            assert_eq!(bench.lost(foe) > 0.0, is_prey, "{raider} and {kind}");
        }
    }
}

#[test]
fn pikes_deal_double_to_one_that_charges() {
    let first_hit = |card| {
        let mut bench = Bench::quiet_duel();
        let foe = bench.put(Player.foe(), card, 3.0, 9.0);
        bench.put(Player, "pike_squad", 3.0, 7.0);
        bench.run(2.0);
        bench.hits_on(foe)[0]
    };
    assert_eq!(first_hit("boar_rider"), 2.0 * first_hit("bear_berserker"));
}

#[test]
fn the_maiden_draws_foes_off_a_nearer_friend_and_her_bubble_takes_8_hits() {
    let mut bench = Bench::range();
    let virus = bench.enemy("virus", 8.0, 7.0);
    bench.edit(virus).set_health(1000.0);
    let [friend, maiden] = [("mana_well", 6.7, 7.0), ("shield_maiden", 7.0, 9.5)]
        .map(|(card, x, y)| bench.play(card, x, y));
    bench.edit(maiden).speed = 0.0;
    bench.step();
    assert_eq!(bench.unit(maiden).bubble, 8);
    bench.run(6.0);
    assert!(
        bench.hits_on(friend).is_empty()
            && bench.unit(maiden).bubble < 8
            && bench.lost(maiden) == 0.0
    );
}

#[test]
fn the_shade_and_the_duel_s_demon_pass_a_nearer_tank_for_a_shooter() {
    for card in ["shade", "winged_demon"] {
        let mut bench = Bench::quiet_duel();
        let [tank, shooter] = [("stone_golem", 8.5), ("bomber", 11.0)]
            .map(|(it, x)| bench.put(Player.foe(), it, x, 7.0));
        bench.battle.units.iter_mut().for_each(|unit| unit.speed = 0.0);
        bench.put(Player, card, 6.0, 7.0);
        while bench.hits_on(tank).is_empty() && bench.hits_on(shooter).is_empty() {
            bench.step();
        }
        assert!(bench.hits_on(tank).is_empty(), "{card}");
    }
}

#[test]
fn a_harpoon_grounds_a_flyer_for_4_seconds_and_does_not_slow_a_walker() {
    for (kind, ticks) in [("drifter", 240.0), ("virus", 0.0)] {
        let mut bench = Bench::range();
        let foe = bench.dummy(kind, 8.0, 7.0);
        bench.play("harpooner", 5.0, 7.0);
        while bench.lost(foe) == 0.0 {
            bench.step();
        }
        bench.battle.units.truncate(1);
        let held =
            |bench: &Bench| !bench.unit(foe).flying && bench.unit(foe).condition.move_speed < 1.0;
        assert_near(bench.ticks_while(6.0, held).into(), ticks, 1.0);
    }
}

#[test]
fn lightning_chains_to_three() {
    let mut bench = Bench::range();
    let foes = [7.0, 7.5, 8.0, 8.5, 9.0].map(|y| bench.dummy("virus", 8.0, y));
    bench.play("storm_mage", 5.0, 7.0);
    bench.run(1.0);
    assert_eq!(foes.map(|foe| bench.hits_on(foe).len()), [1, 1, 1, 0, 0]);
}

#[test]
fn the_balloon_drops_a_bomb_when_it_dies() {
    let mut bench = Bench::range();
    let foe = bench.dummy("virus", 6.0, 7.0);
    let balloon = bench.play("bomb_balloon", 5.0, 7.0);
    bench.edit(balloon).hp = 0.0;
    bench.run(2.0);
    assert_eq!(bench.hits_on(foe).len(), 1);
}

#[test]
fn flak_bursts_among_flyers_and_spares_the_ground() {
    let mut bench = Bench::range();
    let foes = [("drifter", 7.0), ("drifter", 8.0), ("virus", 7.2)]
        .map(|(kind, y)| bench.dummy(kind, 8.0, y));
    bench.play("flak_nest", 5.0, 7.0);
    bench.run(1.0);
    assert_eq!(foes.map(|foe| bench.hits_on(foe).len()), [1, 1, 0]);
}

#[test]
fn the_ballista_climbs_to_four_times_on_one_target_and_starts_again_on_the_next() {
    let mut bench = Bench::range();
    let [first, second] = [9.0, 10.0].map(|x| bench.dummy("virus", x, 7.0));
    bench.play("ballista", 5.0, 7.0);
    bench.run(10.0);
    bench.edit(first).hp = 0.0;
    bench.run(2.0);
    let hits = bench.hits_on(first);
    assert!(hits.is_sorted() && hits.last() == Some(&(4.0 * hits[0])), "{hits:?}");
    assert!(bench.hits_on(second).contains(&hits[0]));
}

#[test]
fn the_barracks_send_a_pike_every_6_seconds() {
    let mut bench = Bench::range();
    bench.play("barracks", 5.0, 7.0);
    for (seconds, pikes) in [(5.9, 1), (0.2, 2), (6.0, 3)] {
        bench.run(seconds);
        assert_eq!(bench.all("pike").len(), pikes);
    }
}

#[test]
fn a_flare_unveils_and_draws_foes_for_3_seconds() {
    let mut bench = Bench::range();
    let lurker = bench.enemy("lurker", 12.0, 7.0);
    bench.play("flare", 12.0, 10.5);
    bench.run(1.0);
    assert!(!bench.unit(lurker).hidden && bench.unit(lurker).at.y > 7.3);
    bench.run(2.1);
    assert!(bench.troops(Player).is_empty());
}

#[test]
fn the_log_pushes_each_walker_in_its_path_once_by_1_u() {
    let mut bench = Bench::range();
    let foes =
        [("virus", 7.0, 7.0), ("virus", 10.0, 8.0), ("virus", 8.0, 10.0), ("drifter", 8.0, 7.0)]
            .map(|(kind, x, y)| bench.dummy(kind, x, y));
    bench.play("rolling_log", 5.0, 7.0);
    bench.run(2.0);
    assert_eq!(foes.map(|foe| bench.hits_on(foe).len()), [1, 1, 0, 0]);
    assert_near(bench.unit(foes[0]).at.x, 8.0, 1e-9);
}

#[test]
fn a_gale_gathers_those_within_3_u_and_moves_no_building() {
    let mut bench = Bench::range();
    let foes = [("virus", 12.9), ("virus", 13.1), ("spore_tower", 8.0)]
        .map(|(kind, x)| bench.dummy(kind, x, 7.0));
    bench.play("gale", 10.0, 7.0);
    bench.run(1.0);
    for (foe, x) in foes.into_iter().zip([10.0, 13.1, 8.0]) {
        assert_near(bench.unit(foe).at.x, x, 1e-9);
    }
}

#[test]
fn tar_slows_walkers_by_40_percent_until_a_burn_sets_it_off() {
    let mut bench = Bench::range();
    let [near, far, flyer] = [("virus", 9.0), ("virus", 12.5), ("drifter", 11.0)]
        .map(|(kind, x)| bench.dummy(kind, x, 7.0));
    bench.play("tar_pit", 10.8, 7.0);
    bench.run(1.0);
    assert_eq!([far, flyer].map(|foe| bench.unit(foe).condition.move_speed), [0.6, 1.0]);
    bench.play("fire_catapult", 3.0, 7.0);
    bench.run(2.0);
    assert!(bench.battle.zones.is_empty() && bench.lost(flyer) == 0.0);
    assert!([near, far].iter().all(|foe| bench.unit(*foe).has_status(StatusKind::Burn)));
}

#[test]
fn a_meteor_deals_14_within_2_u_after_a_second_and_a_half() {
    let mut bench = Bench::range();
    let foes = [11.95, 12.05].map(|x| bench.dummy("virus", x, 7.0));
    bench.play("meteor", 10.0, 7.0);
    assert_eq!(bench.ticks_while(2.0, |bench| bench.lost(foes[0]) == 0.0), 90);
    assert_eq!(foes.map(|foe| bench.lost(foe)), [14.0, 0.0]);
}
