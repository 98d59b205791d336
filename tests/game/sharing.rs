//! Saves and replays going out and coming in, and taking back a reset or an import.

use super::Phone;
use crate::action::Screen;
use crate::platform::Received;
use crate::rules::battle::Plan;
use crate::rules::game::Game;
use crate::rules::replay::{Playback, Replay};
use crate::rules_tests::{content, fixture};
use crate::session::{Navigation, Watched};

const RESET: &str = "tap ask:reset; until reset; tap reset";
const IMPORT: &str = "tap ask:import; until import; tap import";
const RESTORE: &str = "tap ask:restore; until restore; tap restore";
const TO_SETTINGS: &str = "tap pause; tap settings";

fn reached(phone: &Phone) -> u32 {
    phone.session().game.profile.reached()
}

#[test]
fn a_reset_can_be_taken_back_after_a_second_reset_and_a_restart_of_the_app() {
    let mut phone = Phone::with(Game::at_home_before(31, 1, content()));
    assert!(!phone.play("tap settings").has("ask:restore"));
    phone.play(RESET).play(TO_SETTINGS).play(RESET).play("skip 1; suspend");
    let mut phone = phone.killed();
    assert!(phone.play("tap settings; tap ask:restore").says("Stages won: 30"));
    assert_eq!(reached(phone.play("until restore; tap restore")), 31);
    assert_eq!(reached(&phone.killed()), 31);
}

#[test]
fn an_import_can_be_taken_back_and_so_can_that() {
    let mut phone = Phone::with(Game::at_home_before(31, 1, content()));
    phone.state().clipboard = String::from_utf8(fixture("faults/export-in-a-mail.txt")).unwrap();
    assert_eq!(phone.play("tap settings").play(IMPORT).session().game.profile.diamonds, 777);
    assert_eq!([0; 2].map(|_| reached(phone.play("tap settings").play(RESTORE))), [31, 23]);
}

#[test]
fn a_waiting_run_is_left_out_of_the_code_with_a_word_and_is_in_the_file() {
    let mut old = Phone::opening("faults/run-waiting.fhs");
    assert!(old.play("tap settings; tap export").says("without your unfinished battles"));
    let code = old.state().clipboard.clone();
    let file = String::from_utf8(old.play("tap export_file").state().shared[0].clone()).unwrap();
    assert!(code.len() < 2000);
    for (text, runs) in [(code, 0), (file, 1)] {
        let mut new = Phone::new();
        new.state().clipboard = text;
        new.play(TO_SETTINGS).play(IMPORT);
        assert_eq!((reached(&new), new.session().game.parked.len()), (12, runs));
    }
}

#[test]
fn a_cut_code_says_so_and_changes_nothing() {
    let mut phone = Phone::with(Game::at_home_before(31, 1, content()));
    phone.play("tap settings; tap export").state().clipboard.truncate(300);
    assert!(phone.play(IMPORT).says("incomplete: it was cut short") && reached(&phone) == 31);
}

#[test]
fn an_import_waits_for_a_host_that_asks_the_player_and_a_replay_may_come_as_a_file() {
    let mut phone = Phone::with(Game::at_home_before(31, 1, content()));
    phone.play("tap settings");
    let mail = Received::Bytes(fixture("faults/export-in-a-mail.txt"));
    for (answer, stage, screen) in
        [(Received::Cancelled, 31, Screen::Settings), (mail, 23, Screen::Home)]
    {
        phone.state().received = Some(Received::Waiting);
        assert_eq!(reached(phone.play(IMPORT).play("wait 1")), 31);
        phone.state().received = Some(answer);
        assert_eq!(
            (reached(phone.play("wait 0.1")), phone.get::<Navigation>().page),
            (stage, screen)
        );
    }
    let mut phone = Phone::with(Game::at_home_before(31, 1, content()));
    phone.state().received = Some(Received::Bytes(fixture("release-1/arena.fhr")));
    phone.play("tap replays; tap paste_replay");
    assert!(matches!(phone.session().watched, Some(Watched::Replay(_))));
}

fn watching(name: &str) -> Phone {
    let mut phone = Phone::new();
    let playback = Playback::new(Replay::decode(&fixture(name)).unwrap()).unwrap();
    phone.edit().watched = Some(Watched::Replay(playback.into()));
    phone
}

#[test]
fn a_doctored_replay_is_marked_in_the_list_and_while_it_plays_and_an_honest_one_is_not() {
    let mut phone = Phone::in_battle(Plan::Stage(12));
    phone.play("tap pause; tap ask:retreat; until home; tap home; tap replays");
    assert!(!phone.says("Not comparable") && !phone.play("tap watch:1").says("Not comparable"));
    phone.store.write("replay-000009.fhr", &fixture("faults/easier-content.fhr")).unwrap();
    assert!(phone.play("until back; tap back").says("Not comparable"));
    assert!(phone.play("tap watch:1; skip 3").says("Not comparable"));
}

#[test]
fn a_replay_that_would_use_up_the_machine_stops_and_says_why() {
    for name in ["faults/endless-crates.fhr", "faults/endless-work.fhr"] {
        let mut phone = watching(name);
        assert!(phone.play("until back 10").says("far more than any real battle"), "{name}");
        assert_eq!(phone.play("tap back").top(), Screen::Replays);
    }
}

#[test]
fn yesterdays_daily_has_its_own_button_and_its_own_title() {
    let mut phone = Phone::with(Game::at_home_before(20, 1, content()));
    phone.play("tap daily; tap start:daily; until choose:; tap choose:; tap confirm; skip 5; tap pause; tap home");
    phone.state().now += 86_400;
    assert!(phone.play("until back; tap back; tap daily").says("Play") && !phone.says("Continue"));
    assert!(
        phone.play("tap start:earlier_daily").says("Yesterday's Daily")
            && phone.battle().tick > 250
    );
}

#[test]
fn settings_show_the_whole_privacy_policy_and_the_licences() {
    let mut phone = Phone::new();
    assert!(phone.play(TO_SETTINGS).play("tap licences").says("Copyright"));
    phone.play("back; tap privacy");
    let mut shown = String::new();
    for _ in 0..20 {
        let labels = &phone.get::<crate::theme::Canvas>().labels;
        for label in labels.iter().filter(|label| label.scrolls) {
            if !shown.contains(&format!("\n{}\n", label.text)) {
                shown.push_str(&format!("\n{}\n", label.text));
            }
        }
        phone.play("wheel 2; wait 0.5");
    }
    let policy = include_str!("../../assets/legal/privacy-en.txt").replace("# ", "");
    assert!(shown.split_whitespace().eq(policy.split_whitespace()), "{shown}");
}

#[test]
fn release_1s_script_still_plays() {
    Phone::new()
        .play(&String::from_utf8(fixture("release-1/script.txt")).unwrap().replace(';', ","));
}

#[test]
fn bringing_a_game_back_keeps_even_a_new_one_in_its_place() {
    let mut phone = Phone::with(Game::at_home_before(31, 1, content()));
    assert_eq!(reached(phone.play("tap settings").play(RESET).play(TO_SETTINGS).play(RESTORE)), 31);
    assert_eq!(reached(phone.play("tap settings").play(RESTORE)), 1);
}
