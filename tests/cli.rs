//! The `fusehold` command as a script sees it: its output and its exit codes.

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

struct Ran {
    code: i32,
    last_line: Value,
    errors: String,
}

/// From a folder with nothing of the project in it, as an installed game is run.
fn fusehold(arguments: &str) -> Ran {
    let output = Command::new(env!("CARGO_BIN_EXE_fusehold"))
        .args(arguments.split(' '))
        .current_dir(scratch())
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    let last_line = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .last()
        .and_then(|line| serde_json::from_str(line).ok());
    Ran {
        code: output.status.code().unwrap(),
        last_line: last_line.unwrap_or_default(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

fn scratch() -> PathBuf {
    env!("CARGO_TARGET_TMPDIR").into()
}

fn write(name: &str, text: &str) {
    std::fs::create_dir_all(scratch().join(name).parent().unwrap()).unwrap();
    std::fs::write(scratch().join(name), text).unwrap();
}

#[test]
fn check_counts_faults_and_exits_2_on_any() {
    let clean = fusehold("check");
    assert_eq!((clean.code, clean.last_line), (0, json!({"faults": 0})));
    write(
        "faulty/guns.ron",
        &include_str!("../assets/content/guns.ron").replace("refund: 0.5", "refund: 7"),
    );
    let faulty = fusehold("check faulty");
    assert_eq!((faulty.code, faulty.last_line), (2, json!({"faults": 1})));
    assert!(faulty.errors.contains("guns.ron:") && faulty.errors.contains("7 is impossible"));
}

#[test]
fn a_recorded_sim_replays_to_the_same_line_in_every_mode() {
    for (name, mode) in [
        ("siege", "siege --stage 5"),
        ("arena", "arena"),
        ("endless", "endless"),
        ("duel", "duel --rival hob"),
    ] {
        let sim = fusehold(&format!("sim --mode {mode} --seed 2 --bot casual --record {name}.fhr"));
        assert!(
            ["won", "lost"].contains(&sim.last_line["outcome"].as_str().unwrap())
                && sim.last_line["ticks"].as_u64().unwrap() > 600
        );
        let replay = fusehold(&format!("replay {name}.fhr"));
        assert_eq!((sim.code, replay.code, replay.last_line), (0, 0, sim.last_line));
    }
}

#[test]
fn a_replay_that_diverges_exits_1() {
    use std::io::{Read, Write};
    fusehold("sim --stage 2 --seed 7 --record honest.fhr");
    let mut text = String::new();
    flate2::read::GzDecoder::new(std::fs::File::open(scratch().join("honest.fhr")).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    let mut forged = flate2::write::GzEncoder::new(
        std::fs::File::create(scratch().join("forged.fhr")).unwrap(),
        Default::default(),
    );
    forged.write_all(text.replace("\"seed\":7", "\"seed\":8").as_bytes()).unwrap();
    forged.finish().unwrap();
    let replay = fusehold("replay forged.fhr");
    assert!(
        replay.code == 1
            && replay.errors.contains("diverges")
            && replay.last_line["comparable"] == false
    );
}

#[test]
fn other_content_changes_the_battle_and_its_replay_needs_none() {
    write(
        "frail/campaign.ron",
        &include_str!("../assets/content/campaign.ron").replace("fort_hp: ", "fort_hp: 0.01, //"),
    );
    let frail = fusehold("--content frail sim --stage 1 --bot idle --record frail.fhr");
    assert!(
        frail.last_line["ticks"].as_u64()
            < fusehold("sim --stage 1 --bot idle").last_line["ticks"].as_u64()
    );
    let mut expected = frail.last_line;
    expected["comparable"] = false.into();
    assert_eq!(fusehold("replay frail.fhr").last_line, expected);
}

#[test]
fn balance_and_scenario_end_with_their_json() {
    let idle = fusehold("balance --bot idle --seeds 2").last_line;
    assert!(idle["stages_cleared_min"].as_u64().unwrap() < 5 && idle["worst_retries"] == 1);
    assert!(
        idle["hours_median"].is_f64()
            && ["guns", "mage", "cards"].iter().all(|source| idle["share"][source].is_f64())
    );
    write(
        "burn.json",
        &format!("\u{feff}{}", include_str!("scenarios/burn.json").replace('\n', "\r\n")),
    );
    assert_eq!(fusehold("scenario burn.json").last_line["tick"], 400);
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    write("broken.json", "{\"ticks\": }");
    write("broken.txt", "wait 1\njump 3\n");
    let mut cases = vec![
        ("sim --stage 61", "the stages run from 1 to 60"),
        ("sim --mode arena --stage 2", "--mode siege"),
        ("sim --bot genius", "skilled, casual, idle"),
        ("scenario missing.json", "missing.json"),
        ("scenario broken.json", "line 1 column 11"),
        ("replay broken.json", "it is not a replay"),
        ("check missing", "missing"),
        ("--size 390", "such as 390x844"),
        ("--lang sv", "give one of de, en, es"),
    ];
    if cfg!(feature = "app") {
        cases.extend([
            ("--script broken.txt", "broken.txt: line 2"),
            ("--report broken.json", "it is not a report"),
        ]);
    }
    for (arguments, cause) in cases {
        let ran = fusehold(arguments);
        assert!(ran.code == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
    }
}

#[test]
fn an_option_that_a_subcommand_would_ignore_is_refused() {
    let early = fusehold("--stage 20 sim");
    assert!(early.code == 2 && early.errors.contains("--stage"), "{}", early.errors);
}

#[test]
fn a_replay_under_edited_content_verifies_and_says_that_its_score_is_not_comparable() {
    let campaign = include_str!("../assets/content/campaign.ron");
    // A run that unlocks only after the last stage must still be one to jump into.
    let edited = campaign
        .replace("fort_hp: 200", "fort_hp: 300")
        .replace("Endless: 12", "Endless: 4000000000");
    write("sturdy/campaign.ron", &edited);
    for (content, comparable) in [("", true), ("--content sturdy ", false)] {
        assert_eq!(
            fusehold(&format!("{content}sim --mode endless --bot idle --record terms.fhr")).code,
            0
        );
        let replay = fusehold("replay terms.fhr");
        assert_eq!((replay.code, replay.errors.contains("not comparable")), (0, !comparable));
        assert_eq!(replay.last_line.get("comparable"), (!comparable).then_some(&json!(false)));
    }
}

#[test]
fn check_names_the_line_of_a_field_and_not_of_a_variant_of_the_same_name() {
    let campaign = include_str!("../assets/content/campaign.ron");
    let (before, endless) = campaign.split_once("    endless: (").unwrap();
    write(
        "late/campaign.ron",
        &format!("{before}    endless: ({}", endless.replace("\"virus\": 24", "\"virus\": 0")),
    );
    let faulty = fusehold("check late");
    assert!(
        faulty.errors.contains(&format!("campaign.ron:{}:", before.lines().count() + 1)),
        "{}",
        faulty.errors
    );
}

#[test]
fn check_refuses_a_windup_that_its_trigger_would_ignore() {
    let units = include_str!("../assets/content/units/1_plague.ron");
    write(
        "slow/units/1_plague.ron",
        &units.replacen("trigger: Death,", "trigger: Death, windup: 1,", 1),
    );
    let faulty = fusehold("check slow");
    assert!(
        faulty.code == 2
            && faulty.errors.contains("`splitter`")
            && faulty.errors.contains("windup")
    );
}

fn kept(path: &str) -> String {
    let copy = path.replace('/', "-");
    std::fs::copy(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR")), scratch().join(&copy))
        .unwrap();
    copy
}

#[test]
fn save_says_what_a_save_a_mail_or_a_report_holds_and_leaves_the_file_alone() {
    let file = kept("faults/five-guns.fhs");
    let before = std::fs::read(scratch().join(&file)).unwrap();
    let expected = json!({"format": 1, "stages_cleared": 22, "stars": 44, "coins": 0.0, "diamonds": 110,
        "guns": [16, 15, 14, 13, 12, 0, 0, 0, 0, 0, 0, 0], "cards": 9, "mixes": 0, "battle": null, "dropped": []});
    assert_eq!(fusehold(&format!("save {file} --finish skilled")).last_line, expected);
    assert_eq!(std::fs::read(scratch().join(&file)).unwrap(), before);
    assert_eq!(
        fusehold(&format!("save {}", kept("faults/export-in-a-mail.txt"))).last_line["diamonds"],
        777
    );

    let report = kept("release-1/report.txt");
    let mut saved = fusehold(&format!("save {report}")).last_line;
    assert_eq!(saved["battle"], json!({"mode": "siege", "tick": 4199}));
    let finished = fusehold(&format!("save {report} --finish skilled")).last_line;
    saved["battle"]["outcome"] = finished["battle"]["outcome"].clone();
    assert!(finished == saved && finished["battle"]["outcome"].is_string());

    write("cut.txt", &include_str!("faults/export-in-a-mail.txt")[..900]);
    let cut = fusehold("save cut.txt");
    assert!(cut.code == 2 && cut.errors.contains("incomplete"), "{}", cut.errors);
}

#[test]
fn a_replay_of_release_1_is_played_again_and_a_hostile_one_is_refused() {
    let old = fusehold(&format!("replay {}", kept("release-1/siege-50.fhr")));
    assert_eq!(
        (old.code, &old.last_line["outcome"], &old.last_line["ticks"]),
        (0, &json!("won"), &json!(11_645))
    );
    assert_eq!(old.last_line.get("verified"), None);
    let hostile = fusehold(&format!("replay {}", kept("faults/endless-work.fhr")));
    assert!(hostile.code == 2 && hostile.errors.contains("limit of 4000 units"));
    write("long-list/mage.ron", include_str!("faults/long-list/mage.ron"));
    assert!(
        fusehold("--content long-list sim").errors.contains("1001 entries, and the limit is 1000")
    );
}

#[test]
fn list_gives_the_content_in_use() {
    let list = fusehold("list").last_line;
    assert_eq!(
        list["enemies"]["shell"],
        json!({"debut": 8, "boss": false, "traits": ["armoured"]})
    );
    assert_eq!(list["enemies"]["link_boss"]["debut"], 15);
    assert!(list["enemies"].get("orc").is_none() && list["enemies"].get("link_node").is_none());
    assert_eq!(
        list["stages"][0],
        json!({"stage": 1, "enemies": ["virus", "virusling"], "boss": null, "terrain": null, "twist": null})
    );
    assert_eq!([&list["stages"][17]["terrain"], &list["stages"][17]["twist"]], ["pools", "night"]);
    assert_eq!(
        (&list["stages"][59]["boss"], &list["languages"]),
        (
            &json!("plague_queen"),
            &json!(Vec::from_iter("de en es fr id it ja ko pl pt-BR ru tr zh-Hans".split(' ')))
        )
    );
    assert_eq!([&list["cards"][0], &list["relics"][0]], ["bear_berserker", "crossbrace"]);
    let (rivals, cards) = (list["rivals"].as_array().unwrap(), list["cards"].as_array().unwrap());
    assert_eq!((rivals.len(), cards.len()), (30, 30));
    assert_eq!([&rivals[0]["league"], &rivals[29]["league"]], [1, 6]);
    assert_eq!([&rivals[0]["id"], &rivals[0]["style"]], ["pip", "counter"]);
    assert!(rivals.iter().all(|rival| rival["deck"].as_array().unwrap().len() == 8));

    write("more/cards/9_more.ron", r#"{"zap": (mana: 1, play: Cast(effects: [Damage(1)]))}"#);
    assert_eq!(fusehold("--content more list").last_line["cards"][30], "zap");
}

#[test]
fn sim_holds_a_load_a_deck_a_grid_and_a_tier() {
    let sim = |options: &str| fusehold(format!("sim --stage 12 {options}").trim_end()).last_line;
    let fixed = sim("--bot planner --guns 0,0,0,0,2,11,2,0,0,0,0,0 --load 0.5");
    assert_eq!(
        [&fixed["best_gun"], &fixed["guns_mean"], &fixed["outcome"]],
        [&json!(11), &json!(3.0), &json!("won")]
    );
    for lost in [sim("--load 50"), sim("--bot casual --tier 1")] {
        assert_eq!(
            [&lost["outcome"], &lost["fort_damage"].as_f64().unwrap().round().into()],
            [&json!("lost"), &json!(200.0)]
        );
    }
    let deck = "--deck hailstorm,winged_demon,catapult,fire_catapult,curse_doll,bear_berserker";
    assert_eq!(
        sim(&format!("{deck} --record deck.fhr"))["hash"],
        fusehold("replay deck.fhr").last_line["hash"]
    );
    assert_ne!(sim(deck)["hash"], sim("")["hash"]);
    assert_eq!(sim("--load 1 --tier 0"), sim(""));
}

#[test]
fn sim_duels_a_deck_with_the_same_bot_unless_another_is_named() {
    let deck = "rat_pack,pike_squad,bat_flock,bomber,shade,boar_rider,meteor,flare";
    let sim = |options: &str| {
        fusehold(&format!("sim --mode duel --deck {deck} --rival-deck {deck} {options}")).last_line
    };
    assert_eq!(sim("--bot idle")["outcome"], "draw");
    assert_eq!(sim("--bot idle --load 2")["outcome"], "lost");
    assert_eq!(sim("--bot idle --rival-bot random")["outcome"], "lost");
    assert_eq!(sim("--bot planner --rival-bot random")["outcome"], "won");
    assert_eq!(sim("--bot casual"), sim("--bot casual --rival-bot casual"));
}

#[test]
fn a_bad_load_deck_grid_or_tier_exits_2_with_its_cause() {
    let cases = [
        ("--load 0", "from 0.001 to 1000"),
        ("--load NaN", "from 0.001 to 1000"),
        ("--deck catapult", "6 cards, not 1"),
        ("--deck catapult,catapult", "`catapult` is in it twice"),
        ("--deck katapult", "did you mean `catapult`?"),
        ("--guns 1,2,3", "12 levels, one for each slot, not 3"),
        ("--guns 37,0,0,0,0,0,0,0,0,0,0,0", "no level 37"),
        ("--tier 2", "tier 1, Hard"),
        ("--mode endless --tier 1", "only tier 0"),
        ("--mode arena --guns 1", "no cards or guns"),
        ("--mode duel --guns 1", "a duel has no guns"),
        ("--mode duel --deck catapult", "8 cards, not 1"),
        ("--mode duel --rival-deck gale,gale", "--rival-deck: `gale` is in it twice"),
        ("--mode duel --rival tansey", "did you mean `tansy`?"),
        ("--mode duel --rival pip --rival-bot idle", "cannot be used with"),
        ("--rival pip", "--mode duel only"),
        ("--relics anvl", "did you mean `anvil`?"),
        ("--relics anvil,anvil", "`anvil` is in it twice"),
        ("--relics none,anvil", "`none` must stand alone"),
        ("--mode duel --relics anvil", "this mode has no relics"),
        ("--mode outbreak --tier 11", "from 0 to 10"),
        ("--mode arena --tier 6", "from 0 to 5"),
        ("--mode arena --relics anvil", "not in the Arena"),
        ("--relics quake", "only in the Arena"),
    ];
    for (options, cause) in cases {
        let ran = fusehold(&format!("sim {options}"));
        assert!(ran.code == 2 && ran.errors.contains(cause), "{options}: {}", ran.errors);
    }
}

#[test]
fn proof_prints_each_figure_beside_its_target() {
    let line = fusehold("proof --only kindness --seeds 1").last_line;
    assert_eq!(
        (&line["holds"], &line["findings"][1]["target"]),
        (&json!(true), &json!({"at_most": 5.0}))
    );
}

#[test]
fn release_1s_content_has_no_fault_under_todays_drawings_and_texts() {
    assert_eq!(
        fusehold(&format!("check {}/tests/release-1/content", env!("CARGO_MANIFEST_DIR")))
            .last_line,
        json!({"faults": 0})
    );
}

#[test]
fn sim_holds_exactly_the_relics_given_and_plays_a_whole_outbreak() {
    let run =
        |options: &str| fusehold(&format!("sim --mode outbreak --load 0.2 {options}")).last_line;
    let (own, given) = (run("--tier 3 --bot skilled"), run("--relics Anvil,banner"));
    assert_eq!((&own["outcome"], &own["stages_won"]), (&json!("won"), &json!(8)));
    assert!(!own["relics"].as_array().unwrap().is_empty());
    assert_eq!(given["relics"], json!(["anvil", "banner"]));
    let hash =
        |relics| fusehold(&format!("sim --stage 25 --relics {relics}")).last_line["hash"].clone();
    assert_ne!(hash("none"), hash("glass_keep"));
}

#[test]
fn proof_measures_each_relic_in_a_build() {
    let proof = fusehold("proof --only relics --stages 25 --seeds 1");
    assert!(proof.last_line["findings"][0]["measured"].as_f64().unwrap() > 0.0, "{}", proof.errors);
}

#[test]
fn sim_plays_the_arena_at_a_tier_and_with_its_relics() {
    let run = |options| fusehold(&format!("sim --mode arena {options}")).last_line;
    assert_eq!(run("--bot planner --tier 0")["outcome"], "won");
    assert_eq!(run("--bot skilled --tier 5")["outcome"], "lost");
    assert_ne!(run("--relics quake")["hash"], run("--relics none")["hash"]);
}
