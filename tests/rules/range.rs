//! Scenario files.

use serde_json::{Value, json};

use super::content;
use crate::rules::scenario::Practice;

const EXAMPLE: &str = include_str!("../scenarios/burn.json");

fn lines(text: &str) -> Vec<Value> {
    let mut practice = Practice::parse(text, content()).unwrap();
    std::iter::from_fn(|| {
        (!practice.is_finished()).then(|| {
            practice.step(content());
            serde_json::to_value(practice.line()).unwrap()
        })
    })
    .collect()
}

#[test]
fn a_scenario_lists_every_unit_after_each_tick() {
    let lines = lines(EXAMPLE);
    assert_eq!(
        (lines.len(), &lines[0]["tick"], &lines[399]["tick"]),
        (400, &json!(1), &json!(400))
    );
    let untouched = json!([{"id": 1, "tag": "a", "kind": "virus", "x": 10.0, "y": 7.0, "hp": 1000.0, "max_hp": 1000.0, "statuses": []}]);
    assert_eq!(lines[3]["units"], untouched);
    assert_eq!(
        (&lines[4]["units"][0]["statuses"], &lines[199]["units"][0]["statuses"]),
        (&json!(["burn"]), &json!(["stun"]))
    );
}

#[test]
fn only_ticks_is_required_and_ids_may_have_any_case() {
    assert_eq!(lines(r#"{"ticks": 1}"#), [json!({"tick": 1, "units": []})]);
    assert_eq!(
        lines(
            &EXAMPLE
                .replace("virus", "Virus")
                .replace("\"fire\"", "\"FIRE\"")
                .replace("\"q\" }", "\"Q\" }")
        ),
        lines(EXAMPLE)
    );
    let summoned =
        &lines(r#"{"ticks": 1, "commands": [{"tick": 0, "cast": "w"}, {"tick": 1, "cast": "e"}]}"#)
            [0]["units"];
    assert_eq!(
        (&summoned[0]["kind"], &summoned[1]["kind"], summoned[0].get("tag")),
        (&json!("barrier"), &json!("turret"), None)
    );
}

#[test]
fn bad_scenarios_name_the_place_and_the_cause() {
    let unit = json!({"kind": "virus", "x": 1, "y": 1});
    let cases = [
        (json!({}), "missing field `ticks`"),
        (json!({"ticks": 36_001}), "ticks: 36001 is impossible"),
        (
            json!({"ticks": 1, "units": vec![unit; 2001]}),
            "units: there are 2001, and the limit is 2000",
        ),
        (
            json!({"ticks": 1, "mage": {"w": ["ice", "ice", "ice", "ice"]}}),
            "mage.w: a spell holds at most three",
        ),
        (json!({"ticks": 1, "tick": 2}), "unknown field `tick`"),
        (
            json!({"ticks": 1, "units": [{"kind": "virsu", "x": 1, "y": 1}]}),
            "units[0]: there is no enemy kind `virsu`; did you mean `virus`?",
        ),
        (
            json!({"ticks": 1, "units": [{"kind": "virus", "x": 17, "y": 1}]}),
            "units[0]: x 17, y 1 is off the field",
        ),
        (
            json!({"ticks": 1, "units": [{"kind": "virus", "x": 1, "y": 1, "hp": 0}]}),
            "units[0]: hp must be positive",
        ),
        (
            json!({"ticks": 1, "commands": [{"tick": 1, "card": "joker", "x": 1, "y": 1}]}),
            "commands[0]: there is no card `joker`",
        ),
        (json!({"ticks": 1, "commands": [{"tick": 1}]}), "commands[0]: a command has either"),
    ];
    for (scenario, expected) in cases {
        let message = Practice::parse(&scenario.to_string(), content()).err().unwrap().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
