//! Real files of release 1, which every later version must open. `expected.json` is what release 1
//! itself wrote in them.

use std::path::Path;

use serde_json::{Value, json};

use super::replays::played;
use super::{content, fixture};
use crate::assets::Catalog;
use crate::bot::{Bot, Skill};
use crate::rules::armoury::Slot;
use crate::rules::battle::{Outcome, Plan};
use crate::rules::game::{Game, GameCommand};
use crate::rules::save::Snapshot;
use crate::rules::scenario::Practice;

fn text(name: &str) -> String {
    String::from_utf8(fixture(&format!("release-1/{name}"))).unwrap()
}

fn expected(kind: &str) -> serde_json::Map<String, Value> {
    serde_json::from_str::<Value>(&text("expected.json")).unwrap()[kind]
        .as_object()
        .unwrap()
        .clone()
}

#[test]
fn each_save_opens_whole_and_each_of_its_battles_can_be_played_to_the_end() {
    for (name, expected) in expected("saves") {
        let loaded = Snapshot::from_text(&text(&name), content()).unwrap();
        assert_eq!((loaded.format, loaded.dropped), (1, vec![]), "{name}");
        let mut game = loaded.snapshot.game;
        let (profile, grid) = (&game.profile, &game.campaign_armoury().grid);
        let found = json!({
            "stages_cleared": profile.cleared.len(),
            "stars": profile.cleared.iter().map(|it| u32::from(it.stars)).sum::<u32>(),
            "diamonds": profile.diamonds,
            "guns": Slot::all().map(|slot| grid[slot].map_or(0, |gun| gun.level)).collect::<Vec<_>>(),
            "waiting": game.parked.len(),
            "battle": game.battle().map(|it| json!({"mode": expected["battle"]["mode"], "tick": it.tick})),
        });
        assert_eq!(found, expected, "{name}");

        let waiting: Vec<Plan> = game.parked.iter().map(|fight| fight.setup.plan).collect();
        Bot::new(Skill::Casual, 1).finish(&mut game, content());
        for plan in waiting {
            game.apply(GameCommand::Start(plan), content()).unwrap();
            Bot::new(Skill::Casual, 1).finish(&mut game, content());
        }
        assert!(
            game.parked.is_empty() && game.fights().all(|fight| fight.results.is_some()),
            "{name}"
        );
    }
}

/// The report holds both the save and a replay that leads to the same moment.
#[test]
fn a_migrated_battle_is_the_one_that_playing_its_commands_again_gives() {
    let report: Value = serde_json::from_str(&text("report.txt")).unwrap();
    let file = base64::Engine::decode(
        &base64::prelude::BASE64_STANDARD,
        report["replay"].as_str().unwrap(),
    )
    .unwrap();
    let saved = Snapshot::from_text(&text("report.txt"), content()).unwrap().snapshot.game;
    let [migrated, replayed] =
        [saved.battle().unwrap(), &played(&file).unwrap().battle].map(|battle| {
            let mut state = serde_json::to_value(battle).unwrap();
            // Release 1 kept one tally for both teams.
            state["teams"]["enemy"]["tally"] = Value::Null;
            state["teams"]["player"]["tally"]["damage"]["plague"] = Value::Null;
            // Nor did it count guns, or note the last troop and who hurt a unit last.
            state["teams"]["player"]["last_troop"] = Value::Null;
            state["teams"]["player"]["guns"]["gun_ticks"] = Value::Null;
            for unit in state["units"].as_array_mut().unwrap() {
                unit["last_hurt_by"] = Value::Null;
            }
            // Nor did it mark hits for relics to answer.
            state.to_string().replace(r#""mark":"Ray","#, "").replace(r#""mark":"LastRound","#, "")
        });
    assert_eq!(migrated, replayed);
}

#[test]
fn each_replay_is_played_again_to_the_same_outcome_on_the_same_tick() {
    for (name, expected) in expected("replays") {
        let playback = played(&fixture(&format!("release-1/{name}"))).unwrap();
        let battle = &playback.battle;
        let found =
            json!({"outcome": battle.outcome, "ticks": battle.tick, "kills": battle.tally().kills});
        assert!(found == expected && playback.agrees(), "{name}: {found}");
    }
}

#[test]
fn its_content_still_loads_and_plays_and_its_scenario_gives_the_same_last_line() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release-1/content");
    let content = Catalog::load(Some(&folder)).unwrap().content;
    assert_eq!((content.cards.cards.len(), content.campaign.last_stage()), (9, 60));
    let mut game = Game::jumped_to(Plan::Stage(15), 1, &content);
    Bot::new(Skill::Skilled, 1).finish(&mut game, &content);
    assert_eq!(game.battle().unwrap().outcome, Some(Outcome::Won));

    let mut practice = Practice::parse(&text("scenario.json"), &content).unwrap();
    while !practice.is_finished() {
        practice.step(&content);
    }
    assert_eq!(
        serde_json::to_string(&practice.line()).unwrap(),
        text("scenario.last-line.json").trim()
    );
}
