//! The bounds on content and on a battle, and the old bounds that were too tight.

use super::content::faults;
use super::{Bench, content, edited_content};
use crate::assets::built_in_files;
use crate::rules::battle::{Limit, Plan};
use crate::rules::content::Element::Wind;
use crate::rules::content::Spell;

const RAY: &str =
    "attack: (delivery: Line(width: 1, length: 26), effects: [Damage(6), Elements], look: \"ray\")";

fn with_ray(attack: &str) -> Bench {
    Bench::under(edited_content(&[["mage.ron", RAY, &format!("attack: {attack}")]]), Plan::Range, 1)
}

fn list(entry: &str, count: usize) -> String {
    vec![entry; count].join(",")
}

/// Tries the first list of each name in each file, so that a list which content gains is covered.
#[test]
fn every_list_in_the_content_is_refused_past_1000_entries() {
    let mut tried = std::collections::BTreeSet::new();
    for (file, text) in built_in_files().into_iter().filter(|(file, _)| file.ends_with(".ron")) {
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let text = Vec::from_iter(lines).join("\n");
        for (open, _) in text.match_indices('[') {
            let name = text[..open].trim_end().rsplit([' ', '(', '\n']).next().unwrap().to_owned();
            let (mut depth, rest) = (0, &text[open + 1..]);
            let end = rest.find(|letter| {
                depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
                depth < 0 || (depth == 0 && letter == ',')
            });
            let first = rest[..end.unwrap()].replace('\n', " ");
            // A thousand written stages would pass the limit on a file's size first.
            let first = if name == "stages:" { "(load: 1)".into() } else { first };
            if !["elements:", "ranks:"].contains(&name.as_str())
                && !first.trim().is_empty()
                && tried.insert((file.clone(), name.clone()))
            {
                let mut files = built_in_files();
                files.insert(
                    file.clone(),
                    format!("{}{},{rest}", &text[..=open], list(&first, 1000)),
                );
                let message = faults(files);
                assert!(message.contains("and the limit is 1000"), "{file} {name}: {message}");
            }
        }
    }
    assert!(tried.len() > 25);
    with_ray(&format!("(effects: [{}])", list("Damage(1)", 1000)));
}

#[test]
fn no_more_than_50_faults_are_looked_up() {
    let spawns: Vec<String> = (0..999).map(|n| format!("Spawn(kind: \"ghost_{n}\")")).collect();
    let mut files = built_in_files();
    super::content::edit(&mut files, "mage.ron", "Damage(6)", &spawns.join(",\n"));
    assert_eq!(faults(files).lines().count(), 50);
}

#[test]
fn every_list_of_a_battle_and_the_work_of_a_tick_stop_at_their_bound() {
    let scatter = |each: &str| {
        format!("(delivery: Scatter(radius: 3, count: 100, seconds: 0, each: {each}))")
    };
    let everyone = "delivery: Circle(radius: 99)";
    let statuses: Vec<String> =
        (1..100).map(|n| format!("Status(kind: Slow, seconds: {n})")).collect();
    let cases = [
        (scatter("(delivery: Spot, effects: [Spawn(kind: \"virus\", count: 100)])"), Limit::Units),
        (scatter(&scatter("(delay: 9)")), Limit::Strikes),
        (scatter("(delivery: Projectile(speed: 0.01, pellets: 100))"), Limit::Projectiles),
        (
            scatter(&format!(
                "(delivery: Spot, effects: [{}])",
                list("Deliver(delivery: Zone(radius: 1, seconds: 9))", 3)
            )),
            Limit::Zones,
        ),
        (format!("({everyone}, effects: [{}])", statuses.join(",")), Limit::Statuses),
        (
            scatter(&format!("({everyone}, effects: [{}])", list("Damage(0.001)", 10))),
            Limit::Events,
        ),
        (scatter(&format!("({everyone}, effects: [{}])", list("Heal(0)", 1000))), Limit::Work),
    ];
    for (attack, limit) in cases {
        let mut bench = with_ray(&attack);
        (0..100).for_each(|_| _ = bench.dummy("virus", 10.0, 7.0));
        bench.cast(Spell::Ray, &[]);
        bench.step();
        let battle = &bench.battle;
        assert_eq!(battle.work.cut_by, Some(limit));
        assert!(
            battle.units.len() <= 4000
                && battle.strikes.len() <= 4096
                && battle.projectiles.len() <= 2048
        );
        assert!(battle.zones.len() <= 256 && battle.units[0].statuses.len() <= 64);
        assert!(bench.events.len() <= 32_768 && battle.work.steps() < 20_100_000);
    }
}

#[test]
fn a_shot_pierces_as_many_as_it_says_and_only_eight_under_the_first_rules() {
    for (version, hit) in [(2, 20), (1, 8)] {
        let mut bench =
            with_ray("(delivery: Projectile(speed: 5, pierce: 20), effects: [Damage(1)])");
        bench.battle.rules_version = version;
        let row: Vec<_> =
            (0..25).map(|n| bench.dummy("virus", 4.0 + 0.4 * f64::from(n), 7.0)).collect();
        bench.cast(Spell::Ray, &[]);
        bench.run(3.0);
        let lost: Vec<f64> = row.iter().map(|id| bench.lost(*id)).collect();
        assert_eq!(lost, [vec![1.0; hit], vec![0.0; 25 - hit]].concat());
    }
}

#[test]
fn a_pushed_enemy_hurts_each_of_a_dozen_that_it_hits_once() {
    let mut bench = Bench::under(content().clone(), Plan::Range, 1);
    bench.dummy("boss_virus", 8.0, 7.0);
    // Above the Ray's own reach, and within the boss's.
    let crowd: Vec<_> = (0..12).map(|_| bench.dummy("virus", 8.5, 8.8)).collect();
    bench.cast(Spell::Ray, &[Wind, Wind]);
    bench.run(1.0);
    assert!(crowd.iter().all(|id| bench.hits_on(*id).len() == 1));
}
