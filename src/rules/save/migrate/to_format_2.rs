//! In format 1 a battle had one player, with every part whatever the mode. Format 2 has two teams.

use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

/// The fields of format 1's `Arena` that are now the hero's.
const HERO_FIELDS: [&str; 6] =
    ["sword", "lives_lost", "steering", "attack_held", "attack_buffer", "swing_wait"];

/// Every player of format 1 had these from the start.
const FIRST_CARDS: [&str; 9] = [
    "bear_berserker",
    "frost_ranger",
    "winged_demon",
    "catapult",
    "fire_catapult",
    "thunder_cloud",
    "curse_doll",
    "poison_cloud",
    "hailstorm",
];

pub fn migrate(save: &mut Value) {
    // It named its two languages, where format 2 has tags.
    if let Some(language) = save.pointer_mut("/settings/language") {
        match language.as_str() {
            Some("English") => *language = "en".into(),
            Some("Portuguese") => *language = "pt-BR".into(),
            _ => {}
        }
    }
    if let Some(collection) = save.pointer_mut("/game/profile/collection") {
        insert(collection, "kept", json!(FIRST_CARDS));
    }
    let Some(game) = save.get_mut("game").and_then(Value::as_object_mut) else { return };
    for (name, part) in game {
        match (name.as_str(), part) {
            ("fight", fight) => migrate_fight(fight),
            ("parked", Value::Array(runs)) => runs.iter_mut().for_each(migrate_fight),
            _ => {}
        }
    }
}

fn migrate_fight(fight: &mut Value) {
    let rules_version = fight["rules_version"].clone();
    let Some(battle) = fight.get_mut("battle") else { return };
    rewrite_attacks_and_units(battle);
    let Some(battle) = battle.as_object_mut() else { return };

    let mut scene = take(battle, "scene");
    let mut caster = take(battle, "caster");
    insert(&mut caster, "mage", take(battle, "mage"));
    let mut player = json!({"caster": caster, "tally": take(battle, "tally")});
    // The armoury must come through even if the rest of the guns' part cannot.
    let mut guns = Some(take(battle, "battery")).filter(Value::is_object).unwrap_or(json!({}));
    insert(&mut guns, "armoury", take(battle, "armoury"));
    let (fort, hand) = (take(battle, "fort"), take(battle, "hand"));

    let waves = if let Some(arena) = scene.get_mut("Arena").and_then(Value::as_object_mut) {
        let mut hero: Object =
            HERO_FIELDS.into_iter().map(|field| (field.into(), take(arena, field))).collect();
        hero.insert("unit".into(), take(arena, "hero"));
        player["hero"] = hero.into();
        json!({"Rooms": arena})
    } else {
        (player["fort"], player["hand"], player["guns"]) = (fort, hand, guns);
        let is_stage = battle.get("plan").is_some_and(|plan| plan.get("Stage").is_some());
        json!({if is_stage { "Stage" } else { "Endless" }: scene["Siege"]})
    };
    battle.insert("rules_version".into(), rules_version);
    battle.insert("teams".into(), json!({"player": player, "enemy": {}}));
    battle.insert("waves".into(), waves);
}

fn rewrite_attacks_and_units(value: &mut Value) {
    match value {
        Value::Array(entries) => entries.iter_mut().for_each(rewrite_attacks_and_units),
        Value::Object(fields) => {
            if let Some(origin) = fields.get_mut("origin") {
                let team = if origin["source"] == "Plague" { "Enemy" } else { "Player" };
                insert(origin, "team", team.into());
            }
            if let Some(Value::Array(touched)) = fields.get_mut("touched") {
                touched.retain(|id| !id.is_null());
                touched.sort_by_key(Value::as_u64);
            }
            if let Some(condition) = fields.remove("modifiers") {
                fields.insert("condition".into(), condition);
            }
            fields.values_mut().for_each(rewrite_attacks_and_units);
        }
        _ => {}
    }
}

fn take(object: &mut Object, field: &str) -> Value {
    object.remove(field).unwrap_or_default()
}

fn insert(object: &mut Value, field: &str, value: Value) {
    if let Some(object) = object.as_object_mut() {
        object.insert(field.into(), value);
    }
}
