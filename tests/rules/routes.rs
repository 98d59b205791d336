//! Walkers and the blocks in their way.

use super::Bench;
use super::content::{edit, faults};
use crate::assets::Catalog;
use crate::assets::built_in_files;
use crate::bot::crowd::Crowd;
use crate::rules::battle::Battle;
use crate::rules::content::Content;

const LANES: &str = "lanes: (1.2, 11.8),";
/// A hedge with a gap at the top, one with a gap at the bottom, and a pocket that opens toward
/// the walkers, where going straight for the fort leads nowhere.
const MAZE: &str = "blocks: [
    (min: (12, 0), max: (12.5, 9)), (min: (12, 3), max: (14, 3.5)), (min: (12, 8.5), max: (14, 9)),
    (min: (7, 4), max: (7.5, 14)),
],";

fn maze() -> Content {
    let mut files = built_in_files();
    edit(&mut files, "modes.ron", LANES, &format!("{LANES} {MAZE}"));
    // Its hedges would close the maze.
    files.remove("chapters/1_meadow.ron");
    (*Catalog::from_files(files).unwrap().content).clone()
}

fn siege_in_the_maze() -> Bench {
    let mut bench = Bench::quiet(maze(), 11, &[]);
    (bench.battle.teams.player.guns, bench.battle.teams.player.caster) = (None, None);
    (bench.battle.edit_fort().hp, bench.battle.edit_fort().max_hp) = (1e9, 1e9);
    bench
}

#[test]
fn a_crowd_of_every_size_finds_its_way_through_and_never_enters_a_block() {
    let mut bench = siege_in_the_maze();
    for (n, kind) in (0..).zip(
        ["virus", "speeder", "shell", "virusling"].repeat(10).into_iter().chain(["slime_tyrant"]),
    ) {
        bench.enemy(kind, if n % 2 == 0 { 15.5 } else { 13.5 }, 4.5 + f64::from(n % 7) * 0.5);
    }
    for _ in 0..90 * 60 {
        bench.step();
        let Battle { field, units, .. } = &mut bench.battle;
        assert!(units.iter().all(|unit| field.blocks.iter().all(|block| !block.contains(unit.at))));
        // Those that are through would otherwise queue back into the gap.
        units.retain(|unit| unit.at.x > 5.0);
    }
    let stuck: Vec<_> = bench.battle.units.iter().map(|it| (it.kind, it.at)).collect();
    assert!(stuck.is_empty(), "{stuck:?}");
}

#[test]
fn a_walker_takes_the_short_way_and_a_flyer_goes_straight() {
    let mut bench = siege_in_the_maze();
    let (walker, flyer) = (bench.enemy("virus", 9.0, 6.0), bench.enemy("drifter", 15.0, 6.0));
    // At 1 u a second: 2.7 u to the hedge's corner, and 5.4 u from there to within reach of the
    // wall.
    let walking = bench.ticks_while(12.0, |bench| bench.unit(walker).at.x > 2.7);
    assert!((8 * 60..9 * 60).contains(&walking), "{walking}");
    assert!(bench.unit(flyer).at.y == 6.0 && bench.unit(flyer).at.x < 3.0);
}

#[test]
fn a_hunter_goes_round_to_its_prey_and_a_troop_is_never_put_down_in_a_block() {
    let mut bench = siege_in_the_maze();
    bench.content.campaign.front = None;
    let (prey, bear) = (bench.dummy("spitter", 13.3, 6.0), bench.play("bear_berserker", 7.2, 12.0));
    bench.edit(bear).set_health(1e6);
    assert!(!(7.0..=7.5).contains(&bench.unit(bear).at.x));
    bench.run(30.0);
    assert!(bench.battle.unit(prey).is_none_or(|prey| prey.health_share() < 1.0));
}

#[test]
fn ten_times_the_crowd_is_at_most_twelve_times_the_work() {
    let content = maze();
    let [small, large] = [100, 1000].map(|size| {
        let mut crowd = Crowd::new(size, &content);
        for _ in 0..300 {
            crowd.step(&content);
            crowd.battle.events.clear();
        }
        crowd.battle.work.steps()
    });
    assert!(large <= 12 * small, "{small} and {large}");
}

#[test]
fn a_field_that_cannot_be_played_is_refused() {
    let cases = [
        (LANES, "blocks: [(min: (8, 0), max: (9, 14))],", "no way from one wall to the other"),
        (LANES, "blocks: [(min: (8, 0), max: (9, 15))],", "each region must lie on the field"),
        (LANES, "lanes: (6, 7),", "the lanes must"),
        ("enemy: (edge: Right)", "enemy: (edge: Top)", "opposite edges"),
        ("size: (16, 14)", "size: (160, 14)", "from 6 to 24"),
        ("field: \"room\"", "field: \"rom\"", "there is no field `rom`; did you mean `room`?"),
    ];
    for (from, to, cause) in cases {
        let mut files = built_in_files();
        edit(&mut files, "modes.ron", from, to);
        let message = faults(files);
        assert!(message.starts_with("modes.ron:") && message.contains(cause), "{message}");
    }
}
