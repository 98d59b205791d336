//! The Duel's field, towers and clock.

use glam::DVec2;

use super::{Bench, assert_near, content};
use crate::rules::battle::{Announcement, Command, Event, Outcome, UnitId};
use crate::rules::content::TeamId::{Enemy, Player};
use crate::rules::content::{Id, TeamId};
use crate::rules::refusal::Refusal;

/// The left tower, the right one and the keep.
fn towers(bench: &Bench, team: TeamId) -> [UnitId; 3] {
    let posts = content().duel.as_ref().unwrap().posts();
    Vec::from_iter(posts.map(|post| bench.battle.standing(team, post).unwrap().id))
        .try_into()
        .unwrap()
}

fn may_play(bench: &Bench, team: TeamId, card: &str, x: f64, y: f64) -> bool {
    let card = content().cards.cards.get(Id::of(card)).unwrap();
    bench.battle.may_play_at(team, card, DVec2::new(x, y), content()).is_ok()
}

fn seconds_to_the_end(bench: &mut Bench) -> (u32, Option<Outcome>) {
    bench.run(300.0);
    (bench.battle.tick / 60, bench.battle.outcome)
}

#[test]
fn it_has_no_guns_or_mage_and_two_equal_sides_with_eight_cards_of_level_1() {
    let bench = Bench::duel();
    assert_eq!(bench.battle.field.size, DVec2::new(14.0, 22.0));
    for team in TeamId::BOTH {
        let (side, hand) = (&bench.battle.teams[team], bench.battle.teams[team].hand.unwrap());
        assert!(
            side.guns.is_none()
                && side.caster.is_none()
                && hand.deck().iter().all(|it| it.level == 1)
        );
        assert_eq!((hand.deck().len(), hand.held().len(), hand.mana), (8, 4, 5));
    }
    for (near, far) in towers(&bench, Player).into_iter().zip(towers(&bench, Enemy)) {
        let (near, far) = (bench.unit(near), bench.unit(far));
        assert_eq!((near.hp, near.at.x, near.at.y), (far.hp, far.at.x, 22.0 - far.at.y));
    }
}

#[test]
fn a_tower_deals_1_5_every_0_8_seconds_within_6_5_u() {
    for (y, hits) in [(4.5 + 6.4, 10), (4.5 + 6.6, 0)] {
        let mut bench = Bench::duel();
        let golem = bench.put(Enemy, "stone_golem", 3.0, y);
        bench.edit(golem).speed = 0.0;
        bench.run(8.0);
        assert_eq!(bench.hits_on(golem), vec![1.5; hits]);
    }
}

#[test]
fn the_keep_sleeps_until_it_is_hurt_or_a_tower_falls() {
    let shoots = |rouse: fn(&mut Bench)| {
        let mut bench = Bench::duel();
        let (keep, golem) = (towers(&bench, Player)[2], bench.put(Enemy, "stone_golem", 7.0, 7.0));
        bench.edit(golem).speed = 0.0;
        rouse(&mut bench);
        bench.run(2.0);
        bench.events.contains(&Event::Attacked { unit: keep })
    };
    assert!(!shoots(|_| ()));
    assert!(shoots(|bench| _ = bench.put(Enemy, "thunder_cloud", 7.0, 2.0)));
    assert!(shoots(|bench| bench.edit(towers(bench, Player)[1]).hp = 0.0));
}

#[test]
fn spells_deal_towers_30_percent() {
    for spell in ["thunder_cloud", "meteor", "poison_cloud", "rolling_log"] {
        let mut bench = Bench::quiet_duel();
        let (tower, golem) = (towers(&bench, Enemy)[0], bench.put(Enemy, "stone_golem", 3.0, 16.5));
        bench.edit(golem).speed = 0.0;
        bench.put(Player, spell, 3.0, 16.0);
        bench.run(7.0);
        assert_near(bench.lost(tower) / bench.lost(golem), 0.3, 1e-9);
    }
}

#[test]
fn troops_deploy_on_their_own_half_and_a_fallen_tower_opens_4_u_of_its_lane() {
    for team in TeamId::BOTH {
        let mut bench = Bench::duel();
        let open = |bench: &Bench| {
            [(3.0, 9.9), (3.0, 12.5), (3.0, 15.9), (3.0, 16.1), (11.0, 12.5)].map(|(x, depth)| {
                may_play(
                    bench,
                    team,
                    "bear_berserker",
                    x,
                    if team == Player { depth } else { 22.0 - depth },
                )
            })
        };
        assert_eq!(open(&bench), [true, false, false, false, false]);
        assert!(
            may_play(&bench, team, "meteor", 7.0, 1.0)
                && may_play(&bench, team, "meteor", 7.0, 21.0)
        );
        bench.edit(towers(&bench, team.foe())[0]).hp = 0.0;
        bench.step();
        assert_eq!(open(&bench), [true, true, true, false, false]);
    }
}

#[test]
fn a_refused_card_costs_neither_side_anything() {
    let mut bench = Bench::duel();
    let before = bench.battle.hash();
    let play = Command::PlayCard { place_in_hand: 0, at: DVec2::new(7.0, 23.0) };
    assert_eq!(bench.battle.apply(Enemy, play, content()), Err(Refusal::NotNow));
    assert_eq!(bench.battle.hash(), before);
}

#[test]
fn every_troop_reaches_a_tower_from_anywhere_and_only_flyers_and_the_boar_cross_the_water() {
    let troops = [
        "bear_berserker",
        "frost_ranger",
        "rat_pack",
        "pike_squad",
        "stone_golem",
        "bat_flock",
        "boar_rider",
    ];
    for (card, team) in itertools::iproduct!(troops, TeamId::BOTH) {
        let mut was_over_water = false;
        for (x, depth) in itertools::iproduct!([0.0, 3.0, 6.9, 7.0, 12.5, 14.0], [0.0, 4.5, 10.0]) {
            let mut bench = Bench::quiet_duel();
            bench.put(team, card, x, if team == Player { depth } else { 22.0 - depth });
            let on_bridge = |x: f64| (x - 3.0).abs() < 1.2 || (x - 11.0).abs() < 1.2;
            let is_wet = |bench: &Bench| {
                bench
                    .troops(team)
                    .iter()
                    .any(|it| (it.at.y - 11.0).abs() < 1.0 && !on_bridge(it.at.x))
            };
            while bench.battle.teams[team].tally.damage.cards == 0.0 {
                bench.step();
                was_over_water |= is_wet(&bench);
                assert!(bench.battle.tick < 35 * 60, "{card} of {team:?} from {x}, {depth}");
            }
        }
        assert_eq!(was_over_water, ["bat_flock", "boar_rider"].contains(&card), "{card}");
    }
}

#[test]
fn a_tower_keeps_shooting_the_tank_that_came_first() {
    let mut bench = Bench::duel();
    let golem = bench.put(Enemy, "stone_golem", 3.0, 9.0);
    bench.edit(golem).speed = 0.0;
    bench.run(1.0);
    let escort = bench.put(Enemy, "bear_berserker", 3.0, 6.5);
    bench.run(5.0);
    assert!(bench.lost(golem) > 0.0 && bench.lost(escort) == 0.0);
}

#[test]
fn in_a_duel_the_fire_catapult_reaches_7_u_and_has_no_dead_zone() {
    let hurts = |distance: f64| {
        let mut bench = Bench::quiet_duel();
        let golem = bench.put(Enemy, "stone_golem", 3.0 + distance, 8.0);
        bench.edit(golem).speed = 0.0;
        bench.put(Player, "fire_catapult", 3.0, 8.0);
        bench.run(1.9);
        bench.lost(golem) > 0.0
    };
    assert_eq!([1.0, 6.9, 7.1].map(hurts), [true, true, false]);
}

#[test]
fn mana_comes_twice_as_fast_from_100_seconds_on() {
    let mut bench = Bench::duel();
    for (wait, gained) in [(80.0, 5), (10.0, 10), (50.0, 10)] {
        bench.run(wait);
        bench.battle.teams.enemy.hand.as_mut().unwrap().mana = 0;
        bench.run(10.0);
        assert_eq!(bench.battle.teams.enemy.hand.unwrap().mana, gained);
    }
    let banners = bench.events.iter().filter(|event| matches!(event, Event::Announced(_)));
    assert!(
        banners.eq(&[Announcement::DoubleMana, Announcement::SuddenDeath].map(Event::Announced))
    );
}

#[test]
fn a_fallen_keep_ends_it_then_most_towers_then_sudden_death_then_the_weakest_tower() {
    let after = |seconds: f64, health: &[(TeamId, usize, f64)]| {
        let mut bench = Bench::duel();
        bench.run(seconds);
        let ids =
            Vec::from_iter(health.iter().map(|(team, tower, _)| towers(&bench, *team)[*tower]));
        for (id, (.., hp)) in ids.into_iter().zip(health) {
            bench.edit(id).hp = *hp;
        }
        seconds_to_the_end(&mut bench)
    };
    let [won, lost, draw] = [Outcome::Won, Outcome::Lost, Outcome::Draw].map(Some);
    assert_eq!(after(20.0, &[(Enemy, 2, 0.0), (Player, 0, 0.0), (Player, 1, 0.0)]), (20, won));
    assert_eq!(after(20.0, &[(Enemy, 2, 0.0), (Player, 2, 0.0)]), (20, draw));
    assert_eq!(after(20.0, &[(Player, 0, 0.0), (Enemy, 0, 1.0)]), (150, lost));
    assert_eq!(after(170.0, &[(Enemy, 1, 0.0)]), (170, won));
    assert_eq!(
        after(20.0, &[(Player, 0, 0.0), (Enemy, 1, 0.0), (Player, 1, 30.0), (Enemy, 2, 29.0)]),
        (210, won)
    );
    assert_eq!(after(20.0, &[]), (210, draw));
}
