//! Each enemy has two answers, each of which beats doing without.

use glam::DVec2;

use super::knacks::{MACHINE_GUN, PISTOL, RIFLE, SHOTGUN, SMG, SNIPER};
use super::{Bench, content};
use crate::rules::battle::{Command, Origin, Rank, Spawn};
use crate::rules::content::Element::{Fire, Ice, Wind};
use crate::rules::content::{Element, Id, Source, Spell, TeamId};
use crate::rules::time::{TICK, ticks};

use Answer::{Aim, Card, Pair, Ray};

/// Its mage has just begun anew.
const STAGE: u32 = 21;

#[derive(Debug, Clone, Copy)]
enum Answer {
    /// Two small guns of this type beside the best, against two of the best's own type.
    Pair(u32),
    /// On the Ray, against a Ray with none.
    Ray(&'static [Element]),
    /// Played on the enemy, or before it.
    Card(&'static str),
    Aim,
}

/// The enemy, how many of it, how many viruses go ahead of it, and its answers.
const CASES: &[(&str, u32, u32, [Answer; 2])] = &[
    ("virus", 9, 0, [Card("catapult"), Ray(&[Wind, Wind])]),
    ("speeder", 9, 0, [Pair(MACHINE_GUN), Ray(&[Ice, Ice])]),
    ("splitter", 6, 0, [Pair(SHOTGUN), Card("catapult")]),
    ("healer", 6, 0, [Pair(SMG), Card("curse_doll")]),
    ("drifter", 9, 0, [Pair(RIFLE), Card("frost_ranger")]),
    ("spitter", 2, 7, [Ray(&[Fire, Fire]), Card("poison_cloud")]),
    ("shell", 5, 0, [Pair(SNIPER), Card("poison_cloud")]),
    ("treasure_box", 5, 0, [Card("bear_berserker"), Ray(&[Ice, Ice])]),
    ("mother", 2, 0, [Pair(SHOTGUN), Card("fire_catapult")]),
    ("spore_tower", 3, 0, [Card("fire_catapult"), Card("winged_demon")]),
    ("gnat", 24, 0, [Pair(SHOTGUN), Card("thunder_cloud")]),
    ("blister", 6, 0, [Pair(SMG), Card("hailstorm")]),
    ("hopper", 7, 0, [Pair(MACHINE_GUN), Ray(&[Ice, Ice])]),
    ("lurker", 6, 0, [Pair(PISTOL), Ray(&[Fire])]),
    ("medic", 4, 2, [Pair(SMG), Ray(&[Fire, Fire])]),
    ("leech", 6, 0, [Pair(SNIPER), Card("poison_cloud")]),
    ("bloater", 1, 8, [Aim, Ray(&[Wind, Wind])]),
    ("toad", 3, 0, [Pair(SMG), Card("curse_doll")]),
    ("wisp", 8, 0, [Pair(PISTOL), Ray(&[Fire])]),
    ("bulwark", 3, 3, [Pair(SNIPER), Card("catapult")]),
    ("mortar", 2, 0, [Aim, Card("fire_catapult")]),
    ("burrower", 3, 0, [Pair(PISTOL), Ray(&[Ice, Ice])]),
    ("roller", 5, 0, [Ray(&[Wind]), Card("thunder_cloud")]),
    ("thief", 3, 0, [Pair(MACHINE_GUN), Card("hailstorm")]),
    ("drummer", 1, 8, [Aim, Card("poison_cloud")]),
    ("rimeback", 4, 0, [Pair(SNIPER), Ray(&[Fire])]),
    ("skater", 8, 0, [Pair(MACHINE_GUN), Card("hailstorm")]),
    ("carrier", 1, 0, [Pair(RIFLE), Card("frost_ranger")]),
    ("chiller", 1, 6, [Ray(&[Fire, Fire]), Card("winged_demon")]),
    ("snowball", 5, 0, [Ray(&[Fire]), Card("fire_catapult")]),
    ("prism", 2, 5, [Pair(SMG), Card("poison_cloud")]),
    ("sapper", 8, 0, [Pair(MACHINE_GUN), Card("bear_berserker")]),
    ("cinder", 8, 0, [Card("hailstorm"), Ray(&[Ice, Ice])]),
    ("phoenix", 2, 0, [Pair(RIFLE), Card("winged_demon")]),
    ("slag", 4, 0, [Pair(SNIPER), Ray(&[Ice, Ice])]),
    ("magnet", 2, 5, [Pair(SNIPER), Card("bear_berserker")]),
    ("twin", 6, 0, [Pair(SHOTGUN), Card("catapult")]),
    ("nullifier", 2, 6, [Ray(&[Wind, Wind]), Card("bear_berserker")]),
    ("mimic", 6, 0, [Card("catapult"), Ray(&[Fire, Fire])]),
    ("adaptor", 5, 0, [Card("poison_cloud"), Ray(&[Fire, Fire])]),
];

/// The ground that the enemies gained, and the damage that the fort took.
fn cost(kind: &str, count: u32, screen: u32, answer: Answer, is_used: bool) -> f64 {
    // A best gun whose own knack is no answer to this enemy.
    let def = content().units.get(Id::of(kind)).unwrap();
    let engine = if def.flying { 16 } else { 14 };
    let beside = match answer {
        Pair(level) if is_used => level,
        Pair(_) => engine - 12,
        _ => 0,
    };
    let mut bench = Bench::quiet(content().clone(), STAGE, &[0, 0, 0, 0, beside, engine, beside]);
    // Guns, mage and cards are then about as strong against each other as in play.
    let upgrades = &mut bench.battle.edit_armoury().upgrades;
    (upgrades.power, upgrades.speed) = (STAGE, STAGE);
    let toughness = content().guns.worth(f64::from(engine)) * 0.6;
    let x = if def.stands_beyond(12.0) { 12.5 } else { 9.0 };
    let origin = Origin { toughness, ..Origin::new(TeamId::Enemy, Source::Plague, 0.5) };
    let kinds = std::iter::repeat_n("virus", screen as usize)
        .chain(std::iter::repeat_n(kind, count as usize));
    for (number, kind) in (0..).zip(kinds) {
        let at = DVec2::new(x + 0.45 * f64::from(number / 3), 6.0 + f64::from(number % 3));
        bench
            .battle
            .spawn(Spawn { kind: Id::of(kind), at, rank: Rank::Ordinary, origin }, content());
    }
    let mut ground = 0.0;
    for tick in 0..ticks(40.0) {
        let marked = bench.battle.enemies().find(|it| it.kind == Id::of(kind)).map(|it| it.at);
        match (answer, marked) {
            (Ray(elements), Some(_)) if tick % ticks(6.0) == 1 => {
                bench.cast(Spell::Ray, if is_used { elements } else { &[] })
            }
            (Card(card), Some(at)) if is_used && tick % ticks(10.0) == 1 => {
                let is_spell = content().units.get(Id::of(card)).is_none();
                bench.play(card, if is_spell { at.x } else { 4.0 }, at.y);
            }
            (Aim, _) if is_used => bench.apply(Command::Aim(marked)).unwrap(),
            _ => {}
        }
        (bench.battle.edit_fort().hp, bench.battle.edit_mage().picks) = (200.0, 0);
        bench.step();
        ground += bench
            .battle
            .enemies()
            .map(|it| libm::pow(1.0 - it.at.x / 16.0, 2.0) * TICK)
            .sum::<f64>();
    }
    ground + bench.battle.fort().damage_taken
}

#[test]
fn each_answer_costs_a_tenth_less_than_doing_without() {
    let mut weak = Vec::new();
    for &(kind, count, screen, answers) in CASES {
        for answer in answers {
            let [with, without] =
                [true, false].map(|is_used| cost(kind, count, screen, answer, is_used));
            if with > 0.9 * without {
                weak.push(format!("{kind}, {answer:?}: {with:.1} against {without:.1}"));
            }
        }
    }
    assert!(weak.is_empty(), "{weak:#?}");
}

#[test]
fn every_enemy_of_the_roster_has_a_case() {
    for kind in content().campaign.roster.ids() {
        assert!(CASES.iter().any(|case| case.0 == kind.as_str()), "{kind}");
    }
}
