//! A friend's replay: pasted, watched, wound to and fro, and challenged.

use super::Phone;
use crate::action::Screen;
use crate::rules::battle::Plan;
use crate::rules::game::Game;
use crate::rules_tests::content;

/// With the code of a lost stage 6 on its clipboard, and that battle's seed.
fn friends_phone() -> (Phone, u64) {
    let mut sender = Phone::with(Game::at_home_before(6, 5, content()));
    sender.state().now = 86_400 * 365;
    sender.play("until back; tap back; tap start:6");
    while sender.battle().tick < 1200 && sender.play_a_moment() {}
    let seed = sender.session().game.fight.as_ref().unwrap().setup.seed;
    sender.play("back; tap ask:retreat; until home; tap home; tap replays; tap copy:1");
    let phone = Phone::with(Game::at_home_before(9, 1, content()));
    phone.state().clipboard = format!("Look!\n{}\n", sender.state().clipboard);
    (phone, seed)
}

fn seek(phone: &mut Phone, share: f32) -> u32 {
    let bar = phone.place_of("seek");
    phone
        .play(&format!("tap {},{}; wait 0.5", bar.min.x + bar.width() * share, bar.center().y))
        .battle()
        .tick
}

#[test]
fn it_says_what_it_is_pauses_and_seeks_both_ways_and_still_checks_out() {
    let (mut phone, _) = friends_phone();
    assert!(phone.play("tap replays; tap paste_replay; wait 1").says("Replay · 1 Jan 1971"));
    let held = phone.play("tap still").battle().tick;
    assert_eq!(phone.play("wait 1").battle().tick, held);
    let late = seek(&mut phone, 0.8);
    let state = serde_json::to_string(phone.battle()).unwrap();
    assert!((900..1200).contains(&late) && (200..500).contains(&seek(&mut phone, 0.3)), "{late}");
    assert_eq!(seek(&mut phone, 0.8), late);
    assert!(serde_json::to_string(phone.battle()).unwrap() == state);
    assert!(phone.play("tap still; tap speed; until back").says("checks out"));
    assert!(phone.play("tap rewind; wait 0.1").battle().tick < 30 && phone.top() == Screen::Battle);
}

#[test]
fn it_can_be_challenged_on_its_seed_and_the_results_compare_the_two() {
    let (mut phone, seed) = friends_phone();
    phone.play("tap replays; tap paste_replay; tap pause; tap challenge");
    let setup = &phone.session().game.fight.as_ref().unwrap().setup;
    assert_eq!(
        (setup.plan, setup.seed, phone.session().is_watching()),
        (Plan::Stage(6), seed, false)
    );
    while phone.play_a_moment() {}
    assert!(phone.play("until home").says("You beat the replay!"));
}

#[test]
fn a_clipboard_with_no_replay_says_so() {
    let mut phone = Phone::with(Game::at_home_before(9, 1, content()));
    phone.state().clipboard = "milk, eggs".into();
    assert!(phone.play("tap replays; tap paste_replay").says("What you pasted holds no replay"));
}
