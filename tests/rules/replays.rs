//! Replays: honest ones, doctored ones, and ones made to use up the machine.

use serde_json::{Value, json};

use super::saves::{PLANS, midway};
use super::{content, fixture};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Battle, Plan};
use crate::rules::game::{Game, GameCommand};
use crate::rules::input_limits::{pack, unpack};
use crate::rules::replay::{BadReplay, Playback, Replay};
use crate::rules::time::{Day, UnixTime};

pub fn played(file: &[u8]) -> Result<Playback, String> {
    let mut playback =
        Replay::decode(file).and_then(Playback::new).map_err(|error| error.to_string())?;
    playback.run().map_err(|error| error.to_string())?;
    Ok(playback)
}

fn recorded(game: &Game) -> Value {
    serde_json::to_value(Replay::of(game.fight.as_ref().unwrap(), content()).unwrap()).unwrap()
}

fn is_comparable(replay: &Value) -> bool {
    played(&pack(replay.to_string().as_bytes()))
        .is_ok_and(|playback| playback.is_comparable(content()))
}

#[test]
fn a_replay_gives_its_recorded_result_and_a_tampered_one_does_not() {
    for plan in PLANS {
        let mut game = Game::jumped_to(plan, 3, content());
        game.apply(GameCommand::Clock(UnixTime(0)), content()).unwrap();
        game.apply(GameCommand::Clock(UnixTime(9999)), content()).unwrap();
        Bot::new(Skill::Casual, 3).finish(&mut game, content());
        let replay =
            Replay::decode(&Replay::of(game.fight.as_ref().unwrap(), content()).unwrap().encode())
                .unwrap();
        let tamperings: [fn(&mut Replay); 3] =
            [|_| (), |replay| replay.summary.kills += 1, |replay| replay.setup.seed += 1];
        let verdicts = tamperings.map(|tamper| {
            let mut replay = replay.clone();
            tamper(&mut replay);
            let mut playback = Playback::new(replay).unwrap();
            playback.run().unwrap();
            playback.agrees()
        });
        assert_eq!(verdicts, [true, false, false], "{plan:?}");
    }
}

#[test]
fn a_replay_of_other_rules_opens_with_its_recorded_result() {
    let replay = Replay::of(midway(Plan::Stage(3)).fight.as_ref().unwrap(), content()).unwrap();
    let mut json: serde_json::Value =
        serde_json::from_slice(&unpack(&replay.encode()).unwrap()).unwrap();
    (json["summary"]["rules_version"], json["log"]) =
        (0.into(), "commands of another shape".into());
    let Err(BadReplay::OtherRules(summary)) = Replay::decode(&pack(json.to_string().as_bytes()))
    else {
        panic!()
    };
    assert_eq!(summary.result, replay.summary.result);
}

/// If this fails, a battle or the shape of its state has changed: raise `RULES_VERSION`, and add
/// replays made with it.
#[test]
fn the_kept_replays_of_every_rules_version_still_verify() {
    for version in 1..=Battle::RULES_VERSION {
        for mode in ["siege", "arena", "endless"] {
            let playback =
                played(&fixture(&format!("replays/rules-{version}-{mode}.fhr"))).unwrap();
            assert!(
                playback.agrees() && playback.battle.rules_version == version,
                "{version} {mode}"
            );
        }
    }
}

#[test]
fn no_field_of_the_summary_and_no_stray_command_is_believed() {
    let honest = recorded(&midway(Plan::Stage(12)));
    assert!(is_comparable(&honest));
    let edits = [
        ("/summary/format", json!(1)),
        ("/summary/format", json!(0)),
        ("/summary/rules_version", json!(1)),
        ("/summary/plan", json!({"Stage": 60})),
        ("/summary/kills", json!(9000)),
        ("/summary/result/outcome", json!("won")),
        ("/summary/result/ticks", json!(1499)),
        ("/summary/result/hash", json!("0000000000000000")),
        ("/setup/loadout/reached", json!(13)),
    ];
    for (pointer, value) in edits {
        let mut replay = honest.clone();
        *replay.pointer_mut(pointer).unwrap() = value;
        assert!(!is_comparable(&replay), "{pointer}");
    }
    for stray in [json!([1500, "Super"]), json!([9000, "GiveUp"])] {
        let mut replay = honest.clone();
        replay["log"].as_array_mut().unwrap().push(stray);
        assert!(!is_comparable(&replay));
    }
    let mut replay = honest;
    replay["summary"]["reached"] = json!(60);
    assert!(!is_comparable(&replay));
}

/// Each is recorded afresh from the doctored start, so that its summary and hash agree with it.
#[test]
fn a_score_is_comparable_only_from_a_start_that_the_game_could_give() {
    let from = |plan: Plan, pointer: &str, value: Value| {
        let mut game = Game::jumped_to(plan, 20_000, content());
        let mut setup = serde_json::to_value(game.fight.unwrap().setup).unwrap();
        if let Some(field) = setup.pointer_mut(pointer) {
            *field = value;
        }
        game.fight =
            Some(crate::rules::game::Fight::new(serde_json::from_value(setup).unwrap(), content()));
        is_comparable(&recorded(&game))
    };
    let daily = Plan::Daily(Day(20_000));
    for plan in [Plan::Stage(35), Plan::Arena, Plan::Endless, daily] {
        assert!(from(plan, "/nothing", Value::Null), "{plan:?}");
        let edits = [
            ("/rules_version", json!(1)),
            ("/loadout/reached", json!(1)),
            ("/loadout/reached", json!(62)),
            ("/loadout/fort_hp", json!(1e6)),
            ("/loadout/mixes_found", json!(17)),
            ("/loadout/mage/damage_upgrades", json!(500)),
            ("/loadout/deck/0/level", json!(11)),
            ("/loadout/deck/0/id", json!("joker")),
            ("/loadout/armoury/upgrades/power", json!(100)),
        ];
        for (pointer, value) in edits {
            assert!(!from(plan, pointer, value), "{plan:?} {pointer}");
        }
        let is_stage = plan.stage().is_some();
        assert_eq!(from(plan, "/loadout/armoury/coins", json!(31.0)), is_stage, "{plan:?}");
        assert_eq!(from(plan, "/loadout/deck/0/level", json!(2)), is_stage, "{plan:?}");
        // The offers of a run for a score follow from its seed.
        assert_eq!(from(plan, "/seed", json!(1)), !plan.is_endless(), "{plan:?}");
    }
    assert!(!from(Plan::Arena, "/loadout/sword", json!("sunblade")));
    assert!(
        !from(Plan::Endless, "/loadout/deck/0/id", json!("catapult")),
        "a card is in the deck twice"
    );
}

#[test]
fn every_stage_of_a_real_campaign_leaves_a_comparable_replay() {
    let (mut game, mut bot) = (Game::new(3, content()), Bot::new(Skill::Skilled, 3));
    for stage in (1..=23).chain([4, 20]) {
        game.apply(GameCommand::Start(Plan::Stage(stage)), content()).ok();
        bot.finish(&mut game, content());
        assert!(is_comparable(&recorded(&game)), "stage {stage}");
        bot.tend_home(&mut game, content());
    }
}

#[test]
fn replays_made_to_use_up_memory_or_time_are_refused_with_their_cause() {
    let cases = [
        ("endless-crates", "limit of 256 things lying on the field"),
        ("endless-work", "limit of 4000 units"),
        ("ten-thousand-faults", "20000 entries, and the limit is 1000"),
    ];
    for (name, cause) in cases {
        let refusal = played(&fixture(&format!("faults/{name}.fhr"))).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let doctored = fixture("faults/easier-content.fhr");
    assert!(!Replay::decode(&doctored).unwrap().has_fair_terms(content()));
    assert!(played(&doctored).err().unwrap().contains("limit of 1000000000 steps of work"));
}

#[test]
fn a_replay_is_held_to_the_limits_on_files_and_commands() {
    let refusal = |edit: &dyn Fn(&mut Value)| {
        let mut replay = recorded(&midway(Plan::Stage(1)));
        edit(&mut replay);
        played(&pack(replay.to_string().as_bytes())).err().unwrap()
    };
    let padded = format!("{}{}", content().sources.0["mage.ron"], " ".repeat(1 << 20));
    let long_file = refusal(&|replay| replay["content"]["mage.ron"] = json!(padded));
    assert!(long_file.contains("mage.ron: it is larger than the limit of 1 MiB"), "{long_file}");
    let add_files = |count: usize, bytes: usize| {
        refusal(&|replay| {
            (0..count).for_each(|n| {
                replay["content"][format!("units/{n}.ron")] = json!(" ".repeat(bytes))
            })
        })
    };
    assert!(
        add_files(5, 1 << 20).contains("limit of 4 MiB")
            && add_files(200, 1).contains("the limit is 200")
    );
    let commands = refusal(&|replay| replay["log"] = json!(vec![json!([0, "Super"]); 200_001]));
    assert!(commands.contains("200001 commands, and the limit is 200000"), "{commands}");
}

#[test]
fn a_long_honest_run_uses_a_small_share_of_the_work_that_a_replay_may() {
    for plan in [Plan::Endless, Plan::Arena] {
        let mut game = Game::jumped_to(plan, 1, content());
        Bot::new(Skill::Skilled, 1).finish(&mut game, content());
        let battle = game.battle().unwrap();
        assert!(battle.tick > 20_000 && battle.work.cut_by.is_none(), "{plan:?}");
        assert!(battle.work.steps() < 100_000_000, "{plan:?}: {}", battle.work.steps());
    }
}
