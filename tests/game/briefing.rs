//! The briefing, by touch.

use super::Phone;
use crate::action::Screen;
use crate::assets::Icon;
use crate::rules::battle::Plan;
use crate::rules::content::Id;
use crate::rules::game::Game;
use crate::rules_tests::content;

fn at_home_before(stage: u32) -> Phone {
    Phone::with(Game::at_home_before(stage, 1, content()))
}

#[test]
fn it_names_the_stage_its_traits_its_ground_its_twist_and_its_goals() {
    let mut phone = at_home_before(14);
    phone.play("tap briefing:14; wait 0.5");
    for text in [
        "Thick Skins",
        "Armoured",
        "Fast",
        "Caravan",
        "Pools",
        "The wagon survives",
        "For the first win",
    ] {
        assert!(phone.says(text), "{text}");
    }
    assert!(phone.has("about:leech") && !phone.has("hard:14"));
}

#[test]
fn the_grid_and_the_deck_that_are_set_there_go_into_the_battle() {
    let mut phone = at_home_before(14);
    let first = phone.grid()[0];
    phone.play(
        "tap briefing:14; wait 0.5; drag slot:1 slot:12; tap about:hailstorm; tap swap:2; wait 0.1",
    );
    assert_eq!(phone.top(), Screen::Briefing(14));
    phone.play("tap start:14; wait 0.1");
    let setup = &phone.session().game.fight.as_ref().unwrap().setup;
    assert_eq!(
        (phone.top(), phone.grid()[11], setup.loadout.deck[1].id),
        (Screen::Battle, first, Id::of("hailstorm"))
    );
}

#[test]
fn hard_is_chosen_there_and_its_medal_is_then_on_the_map() {
    let mut phone = at_home_before(4);
    phone.play("tap map; tap briefing:3; tap hard:3; wait 0.1");
    assert!(phone.says("Stage 3 · Hard"));
    phone.edit_battle().edit_tally().kills = 10_000;
    phone.play("until home; wait 0.1");
    assert!(phone.says("Won on Hard!"));
    phone.play("tap home; tap map; wait 0.5");
    assert_eq!(phone.drawn(Icon::Medal).len(), 1);
}

#[test]
fn a_defeat_leads_back_to_it_and_back_leads_to_the_results() {
    let mut phone = Phone::in_battle(Plan::Stage(8));
    phone.edit_battle().edit_fort().hp = 0.0;
    phone.play("until briefing:8; tap briefing:8; wait 0.1");
    assert!(phone.says("Shell Road"));
    phone.play("back; wait 0.1");
    assert_eq!(phone.top(), Screen::Results);
}

#[test]
fn a_script_of_release_1_still_starts_a_stage_with_one_tap() {
    for script in ["tap start:6", "until start:; tap start:", "tap map; tap start:6"] {
        let mut phone = at_home_before(6);
        phone.play(script).play("wait 0.1");
        assert_eq!(
            (phone.top(), phone.battle().plan),
            (Screen::Battle, Plan::Stage(6)),
            "{script}"
        );
    }
}

#[test]
fn a_bosss_trick_is_told_without_a_tap() {
    let mut phone = at_home_before(5);
    assert!(phone.play("tap briefing:5; wait 0.5").says("Hold your finger on it to stop its slam"));
}

#[test]
fn f2_it_says_when_the_fort_has_not_recovered_in_full() {
    let mut phone = at_home_before(12);
    assert!(!phone.play("tap briefing:12; wait 0.5").says("The fort starts"));
    phone.edit().game.profile.fort_hp = 16.0;
    assert!(phone.play("wait 0.1").says("The fort starts at 116/200"));
}
