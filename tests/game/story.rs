//! The story's scenes, and the map's stars and chests.

use super::Phone;
use crate::action::Screen;
use crate::rules::battle::Plan;
use crate::rules::content::{BoxKind, Id};
use crate::rules::game::Game;
use crate::rules_tests::content;

fn scene(name: &str) -> Screen {
    Screen::Scene(Id::of(name))
}

fn winning(stage: u32) -> Phone {
    let mut phone = Phone::in_battle(Plan::Stage(stage));
    phone.play("story; skip 1").edit_battle().edit_tally().kills = 10_000;
    phone
}

#[test]
fn a_first_launch_opens_with_three_pictures_and_the_battle_waits_for_them() {
    let mut phone = Phone::new();
    let tick = phone.play("story; wait 0.5").battle().tick;
    assert!(phone.top() == scene("opening") && phone.says("Wick"));
    assert!(phone.play("tap page:2; wait 1; tap page:3; wait 1").says("idea"));
    assert_eq!(phone.battle().tick, tick);
    assert!(phone.play("tap back; wait 1").battle().tick > tick && phone.top() == Screen::Battle);
}

#[test]
fn a_skipped_scene_stays_away_after_a_restart_of_the_game() {
    let mut phone = Phone::new();
    phone.play("story; until back; tap back; suspend");
    assert_eq!(phone.killed().play("story; wait 0.1").top(), Screen::Pause);
}

#[test]
fn a_chapters_scene_comes_before_its_results_and_only_once() {
    let mut phone = winning(10);
    assert_eq!(phone.play("until back").top(), scene("the_thread"));
    assert_eq!(phone.play("tap back; until home").top(), Screen::Results);
    phone.play("tap home; tap map; tap page:1; wait 1; tap briefing:10; tap start:10; skip 1");
    phone.edit_battle().edit_tally().kills = 10_000;
    assert_eq!(phone.play("skip 4").top(), Screen::Results);
}

#[test]
fn the_ending_has_the_players_figures_the_credits_and_ways_on() {
    let mut phone = winning(60);
    assert_eq!(phone.play("until page:2").top(), scene("ending"));
    // Fifty-nine stages of two stars, and this one untouched.
    assert!(
        phone.play("tap page:2; wait 1; tap page:3; wait 1; tap page:4; wait 1").says("121/180")
    );
    assert!(phone.play("tap page:5; wait 1").says("maintainers"));
    assert_eq!(phone.play("tap page:6; wait 1; tap endless; wait 0.1").top(), Screen::Endless);
    assert_eq!(phone.play("back").top(), Screen::Results);
}

#[test]
fn the_map_shows_again_the_scenes_that_have_been_reached_and_no_others() {
    let mut phone = Phone::with(Game::at_home_before(21, 1, content()));
    let controls = phone.play("tap map; tap story").controls();
    let scenes = Vec::from_iter(controls.iter().filter(|name| name.starts_with("scene:")));
    assert_eq!(scenes, ["scene:opening", "scene:the_thread", "scene:out_of_the_swamp"]);
    assert_eq!(phone.play("tap scene:opening; until back").top(), scene("opening"));
    assert_eq!(phone.play("tap back").top(), Screen::Story);
}

#[test]
fn the_ending_seen_again_leads_back_to_the_map() {
    let mut phone = Phone::with(Game::with_everything(1, content()));
    phone.play("tap map; tap story; tap scene:ending; until back; tap page:6; wait 1; tap map");
    assert_eq!(phone.top(), Screen::Map);
}

#[test]
fn a_chapters_stars_open_each_of_its_chests_once() {
    // Nine stages of two stars reach the first chest, and not the second.
    let mut phone = Phone::with(Game::at_home_before(10, 1, content()));
    assert!(phone.play("tap map; wait 0.5").says("18/30"));
    phone.play("tap chest:meadow; wait 0.1");
    assert_eq!(phone.session().game.profile.boxes[BoxKind::Draw], 2);
    assert!(!phone.has("chest:") && !phone.killed().play("tap map").has("chest:"));
}

#[test]
fn the_first_fusion_comes_within_ten_seconds_for_one_who_reads_the_whole_opening() {
    let mut phone = Phone::new();
    phone.play("story; wait 2.5; tap page:2; wait 2.5; tap page:3; wait 2.5; tap back; wait 1");
    assert!(phone.says("Drag a gun onto its twin"));
    assert!(phone.play("drag slot:6 slot:7").grid().contains(&2));
    assert!(phone.get::<bevy::time::Time>().elapsed_secs() < 10.0);
}

#[test]
fn home_gains_at_most_one_door_at_a_time() {
    let doors = |phone: &mut Phone| {
        let controls = phone.play("story; wait 0.1").controls().into_iter();
        Vec::from_iter(controls.filter(|name| !name.contains(':')))
    };
    let mut known = Vec::new();
    for stage in 2..=32 {
        let mut game = Game::at_home_before(stage, 1, content());
        game.profile.scenes.extend(content().story.ids());
        game.profile.lessons.clear();
        let mut phone = Phone::with(game);
        // Each new door is tried, which may bring another.
        loop {
            let new =
                Vec::from_iter(doors(&mut phone).into_iter().filter(|it| !known.contains(it)));
            assert!(new.len() <= 1 || known.is_empty(), "before stage {stage}: {new:?}");
            known.extend(new.clone());
            let [door] = &new[..] else { break };
            phone.play(&format!("tap {door}; back"));
        }
    }
    assert!(["boxes", "daily", "outbreak"].iter().all(|door| known.contains(&door.to_string())));
}
