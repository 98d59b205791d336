//! Lists scroll as a phone's do, the map swipes, and sliders slide.

use bevy::prelude::*;

use super::Phone;
use crate::action::Screen;
use crate::rules::battle::Plan;
use crate::rules::game::Game;
use crate::rules::save::{Channel, Toggle};
use crate::rules_tests::content;
use crate::theme::Canvas;

fn on(way: &str) -> Phone {
    let mut phone = Phone::with(Game::with_everything(1, content()));
    phone.play("resize 360x640").play(way).play("wait 0.6");
    phone
}

/// Where the first line of the bestiary is.
fn top_of_list(phone: &Phone) -> f32 {
    phone.place_of("about:virus").min.y
}

fn bestiary() -> (Phone, f32) {
    let phone = on("tap grimoire; tap tab:2");
    let top = top_of_list(&phone);
    (phone, top)
}

#[test]
fn a_list_follows_the_finger_and_stays_if_the_finger_rested() {
    let (mut phone, top) = bestiary();
    phone.play("down 1 180,500; move 1 180,480; wait 0");
    let taken = top_of_list(&phone);
    assert_eq!(top_of_list(phone.play("move 1 185,380; wait 0.3")), taken - 100.0);
    assert_eq!(top_of_list(phone.play("up 1; wait 1")), taken - 100.0);
    assert!(taken <= top && phone.top() == Screen::Grimoire);
}

#[test]
fn a_flick_coasts_and_a_finger_that_catches_it_taps_nothing() {
    let (mut phone, _) = bestiary();
    let released = top_of_list(phone.play("drag 180,500 180,420"));
    let coasted = top_of_list(phone.play("wait 0.1"));
    assert!(coasted < released - 20.0);
    let caught = top_of_list(phone.play("tap 130,300"));
    assert_eq!((top_of_list(phone.play("wait 1")), phone.top()), (caught, Screen::Grimoire));
    assert!(matches!(phone.play("tap 130,300").top(), Screen::Enemy(_)));
}

#[test]
fn a_list_pulled_past_its_end_gives_way_less_and_less_and_comes_back() {
    let (mut phone, top) = bestiary();
    let pulled = [300, 400, 500].map(|y| {
        let finger = if y == 300 { "down 1 180,200;" } else { "" };
        top_of_list(phone.play(&format!("{finger} move 1 180,{y}; wait 0.1"))) - top
    });
    assert!(pulled[0] > 20.0 && pulled[0] < 100.0, "{pulled:?}");
    assert!(pulled[2] > pulled[1] && pulled[2] - pulled[1] < pulled[1] - pulled[0]);
    assert_eq!(top_of_list(phone.play("up 1; wait 1")), top);
}

#[test]
fn a_scroll_that_starts_and_ends_on_a_price_buys_nothing_and_a_wobbly_tap_buys() {
    let mut phone = on("tap shop");
    let (at, diamonds) =
        (phone.place_of("buy:auto_merge").center(), phone.session().game.profile.diamonds);
    let stroke = |distance: f32| {
        format!(
            "down 1 {0},{1}; move 1 {0},{2}; wait 0.1; move 1 {0},{1}; up 1; wait 1",
            at.x,
            at.y,
            at.y + distance
        )
    };
    assert_eq!(phone.play(&stroke(15.0)).session().game.profile.diamonds, diamonds);
    assert!(phone.play(&stroke(6.0)).session().game.profile.diamonds < diamonds);
}

#[test]
fn the_wheel_scrolls_to_each_end_and_no_further() {
    let (mut phone, top) = bestiary();
    assert_eq!(top_of_list(phone.play("wheel 2; wait 1")), top - 144.0);
    phone.play("wheel 100; wait 1");
    let last = phone.get::<Canvas>().targets.last().unwrap().rect;
    assert!((last.max.y - 636.0).abs() < 1.0, "{last:?}");
    assert_eq!(top_of_list(phone.play("wheel -100; wait 1")), top);
}

#[test]
fn what_is_scrolled_away_is_neither_drawn_nor_touched() {
    let (mut phone, _) = bestiary();
    let canvas = phone.play("wheel 2; wait 1").get::<Canvas>();
    let viewport = canvas.scroll_area.unwrap().viewport;
    let clipped = canvas.quads.iter().filter(|quad| quad.clip.min.y == viewport.min.y);
    assert!(
        clipped.clone().count() > 100 && clipped.clone().all(|it| it.clip.max.y == viewport.max.y)
    );
    let hidden = phone.place_of("about:virus").center();
    assert!(hidden.y > 0.0 && hidden.y < viewport.min.y);
    assert!(phone.play(&format!("tap {},{}", hidden.x, hidden.y)).top().is_page());
}

#[test]
fn a_list_keeps_its_place_under_another_screen_and_starts_afresh_once_closed() {
    let mut phone = on("tap settings");
    let first = phone.place_of("privacy");
    let scrolled = phone.bring_into_sight("privacy");
    assert_ne!(first, scrolled);
    assert_eq!(phone.play("tap privacy; back").place_of("privacy"), scrolled);
    assert_eq!(phone.play("back; tap settings").place_of("privacy"), first);
}

#[test]
fn a_script_reaches_what_is_out_of_sight_with_or_without_release_1s_pages() {
    for way in [
        "tap about:ogre_chief",
        "tap page:2; tap about:ogre_chief",
        "until page:2; tap about:virus",
    ] {
        assert!(matches!(bestiary().0.play(way).top(), Screen::Enemy(_)), "{way}");
    }
    let (mut phone, top) = bestiary();
    assert!(top_of_list(phone.play("tap page:2")) < top - 200.0);
    assert_eq!(top_of_list(phone.play("tap page:1")), top);
    let mut tester = on(&format!("tap settings; {}", "tap version;".repeat(7)));
    assert_eq!(tester.play("tap jump:60").battle().plan, Plan::Stage(60));
    for way in ["tap page:5; tap page:4; tap page:3; tap page:2; tap page:1", ""] {
        assert_eq!(on("tap map").play(way).play("tap start:1").battle().plan, Plan::Stage(1));
    }
}

#[test]
fn the_map_swipes_one_chapter_at_a_time_and_a_short_slow_drag_turns_nothing() {
    let mut phone = on("tap map");
    let home = phone.place_of("briefing:55");
    assert!(phone.play("drag 300,300 40,300; wait 1").says("The Hive"), "it is the last");
    phone.play("down 1 100,300; move 1 190,300; wait 0.5; up 1; wait 1");
    assert_eq!(phone.place_of("briefing:55"), home);
    assert!(phone.play("drag start:55 330,330; wait 1").says("Cinder Peak"));
    assert_eq!((phone.place_of("briefing:45"), phone.top()), (home, Screen::Map));
    assert!(phone.play("wheel -1; wait 1").says("Bitter Glacier"));
    assert_eq!(phone.play("resize 880x600; resize 360x640; wait 0").place_of("briefing:35"), home);
}

#[test]
fn a_slider_sets_its_own_volume_unmutes_it_and_is_saved() {
    let mut phone = on("tap settings; tap toggle:music");
    let heard = |phone: &Phone| {
        [Channel::Music, Channel::Effects].map(|it| phone.state().volumes.percent(it))
    };
    assert_eq!(heard(phone.play("tap volume:music")), [50, 100]);
    assert!(phone.session().is_on(Toggle::Music));
    assert_eq!(heard(phone.play("drag volume:effects 0,200; wait 0")), [50, 0]);
    let place = phone.place_of("volume:music");
    let (x, y) = (place.max.x - 20.0, place.center().y);
    assert_eq!(
        heard(phone.play(&format!("drag {x},{y} {x},{}", y - 60.0))),
        [50, 0],
        "that is a scroll"
    );
    assert_eq!(heard(&phone.killed()), [50, 0]);
}

#[test]
fn a_second_finger_on_a_list_neither_buys_nor_throws_it() {
    let mut phone = on("tap shop");
    let diamonds = phone.session().game.profile.diamonds;
    phone.play("down 1 100,400; move 1 100,380; wait 0.1");
    let at = phone.place_of("buy:auto_merge").center();
    phone.play(&format!("tap {},{}; up 1; wait 1", at.x, at.y));
    assert_eq!(phone.session().game.profile.diamonds, diamonds);

    let (mut phone, _) = bestiary();
    phone.play("down 1 100,500; down 2 200,500; move 1 100,400; move 2 200,400; wait 0.3");
    let held = top_of_list(&phone);
    assert_eq!(top_of_list(phone.play("up 1; move 2 200,399; up 2; wait 1")), held);
}

#[test]
fn a_finger_that_catches_the_gliding_map_starts_no_stage() {
    let mut phone = on("tap map");
    let at = phone.play("tap page:5; wait 0.12").place_of("briefing:45").center();
    assert!(phone.play(&format!("tap {},{}; wait 1", at.x, at.y)).says("Cinder Peak"));
    assert_eq!(phone.play("tap start:").battle().plan, Plan::Stage(41), "the first in sight");
}
