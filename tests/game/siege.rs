//! Guns and the siege, by touch and by mouse.

use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Phone;
use crate::action::Screen;
use crate::assets::{Art, Fx, Icon};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Outcome, Plan};
use crate::rules::game::Game;
use crate::rules_tests::{content, slot};
use crate::theme::{Canvas, Control};

const FIRST_GRID: [u32; 12] = [0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0];

fn centre_of(phone: &Phone, index: usize) -> Vec2 {
    phone.get::<Canvas>().rect_of(Control::Slot(slot(index))).unwrap().center()
}

#[test]
fn touches_buy_fuse_aim_with_a_second_finger_and_win_stage_1() {
    let mut phone = Phone::new();
    phone.play("tap buy; skip 5; down 1 slot:6; move 1 slot:3; down 2 @14,7; wait 0.2");
    assert!(phone.battle().guns().chosen.is_some() && phone.drawn(Fx::Reticle).len() == 1);
    phone.play("move 1 slot:7; up 1; wait 0.1");
    assert_eq!(phone.grid(), [0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 0, 0]);
    assert!(phone.battle().guns().finger.is_some(), "the other finger still aims");
    phone.play("cancel 2; wait 0.1");
    assert!(phone.battle().guns().finger.is_none() && phone.drawn(Fx::Reticle).is_empty());

    while phone.play_a_moment() {}
    assert!(phone.battle().outcome == Some(Outcome::Won) && phone.battle().tick < 120 * 60);
    assert!(
        phone.says("Victory!") && phone.says("Guns") && phone.session().game.profile.diamonds > 0
    );
    assert!(
        ["buy", "fuse", "shot_pistol", "death_virus", "victory"].iter().all(|sound| phone
            .state()
            .heard
            .iter()
            .any(|it| it.as_str() == *sound))
    );
}

#[test]
fn a_cancelled_drag_and_a_drop_outside_the_grid_return_the_gun() {
    let mut phone = Phone::new();
    for script in [
        "down 1 slot:6; move 1 slot:7; wait 0.1; cancel 1",
        "drag slot:6 @8,8",
        "drag slot:6 -40,9000",
        "drag slot:6 buy",
    ] {
        phone.play(script).play("wait 0.1");
        assert_eq!(
            (phone.grid(), phone.fingers_down(), phone.battle().guns().held),
            (FIRST_GRID.into(), 0, [false; 12]),
            "{script}"
        );
    }
}

#[test]
fn a_tap_that_starts_and_ends_in_one_frame_counts_and_two_such_fuse() {
    let mut phone = Phone::new();
    for index in [5, 6] {
        let at = centre_of(&phone, index);
        [TouchPhase::Started, TouchPhase::Ended]
            .into_iter()
            .for_each(|phase| phone.touch(u64::MAX - 9, phase, at));
        phone.frame(0.016);
    }
    assert_eq!(phone.grid()[5..7], [0, 2]);
}

#[test]
fn a_dragged_gun_is_drawn_at_the_finger_in_the_same_frame_and_drops_where_the_touch_ends() {
    let mut phone = Phone::new();
    let (from, midway) = (centre_of(&phone, 5), Vec2::new(301.0, 250.0));
    phone.touch(7, TouchPhase::Started, from);
    phone.touch(7, TouchPhase::Moved, midway);
    phone.frame(0.016);
    assert!(phone.drawn(Art::gun(1, content())).last().unwrap().centre.distance(midway) < 10.0);
    phone.touch(7, TouchPhase::Ended, centre_of(&phone, 11));
    phone.frame(0.016);
    assert_eq!((phone.grid()[5], phone.grid()[11]), (0, 1));
}

#[test]
fn the_left_mouse_button_is_a_finger() {
    let mut phone = Phone::new();
    let window = phone.window;
    for (index, state) in [(5, ButtonState::Pressed), (6, ButtonState::Released)] {
        phone.send(WindowEvent::CursorMoved(CursorMoved {
            window,
            position: centre_of(&phone, index),
            delta: None,
        }));
        phone.send(WindowEvent::MouseButtonInput(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window,
        }));
        phone.frame(0.016);
    }
    assert_eq!(phone.grid()[5..7], [0, 2]);
}

#[test]
fn the_bin_sells_and_then_offers_undo() {
    let mut phone = Phone::new();
    phone.play("drag slot:6 bin");
    assert!(phone.grid()[5] == 0 && phone.says("Undo"));
    phone.play("tap bin");
    assert_eq!(phone.grid(), FIRST_GRID);
}

#[test]
fn g3_the_guide_points_out_a_fusion_after_3_seconds() {
    let mut game = Game::jumped_to(Plan::Stage(2), 1, content());
    *game.fight.as_mut().unwrap().battle.edit_armoury() =
        crate::rules::armoury::Armoury::new(content());
    let mut phone = Phone::with(game);
    assert!(phone.play("skip 2.7").drawn(Icon::Hand).is_empty());
    assert_eq!(phone.play("skip 0.7").drawn(Icon::Hand).len(), 1);
    assert!(phone.play("drag slot:6 slot:7; skip 5").drawn(Icon::Hand).is_empty());
}

#[test]
fn g7_a_reloading_gun_shows_its_indicator() {
    let mut phone = Phone::new();
    let mut reloads = 0;
    for _ in 0..100 {
        let reloading = phone
            .play("skip 0.2")
            .battle()
            .armoury()
            .grid
            .guns()
            .filter(|(_, gun)| gun.reloading)
            .count();
        assert_eq!(phone.drawn(Icon::Ammo).len(), reloading);
        reloads += reloading;
    }
    assert!(reloads > 0);
}

#[test]
fn a_new_kind_is_introduced_once_and_a_lost_stage_can_be_restarted() {
    let mut phone = Phone::new();
    assert!(phone.play("skip 3.5").says("New: Virus"));
    phone.play("until restart");
    assert!(phone.battle().outcome == Some(Outcome::Lost) && phone.says("Defeat"));
    phone.play("tap restart; skip 3.5");
    assert!(
        phone.top() == Screen::Battle
            && phone.battle().enemies().count() > 0
            && !phone.says("New: Virus")
    );
}

#[test]
fn the_same_seed_and_commands_give_the_same_hash_at_any_frame_rate_and_speed() {
    let mut unseen = Game::jumped_to(Plan::Stage(5), 3, content());
    Bot::new(Skill::Skilled, 3).finish(&mut unseen, content());
    for (frames_a_second, speed) in
        [30.0, 60.0, 120.0].into_iter().flat_map(|rate| [1, 2, 3].map(|speed| (rate, speed)))
    {
        let mut phone = Phone::with(Game::jumped_to(Plan::Stage(5), 3, content()));
        (phone.edit().bot, phone.edit().pace.speed) = (Some(Bot::new(Skill::Skilled, 3)), speed);
        let mut frames = 0.0;
        while phone.battle().outcome.is_none() {
            phone.frame(1.0 / frames_a_second);
            frames += 1.0;
        }
        assert_eq!(
            phone.battle().hash(),
            unseen.battle().unwrap().hash(),
            "{frames_a_second} frames a second at x{speed}"
        );
        let real_seconds = f64::from(phone.battle().tick) / 60.0 / f64::from(speed);
        assert!((frames / frames_a_second - real_seconds).abs() < 0.5);
    }
}

#[test]
fn a_tap_that_is_over_within_one_frame_still_blows_up_a_keg() {
    let mut phone = Phone::in_battle(Plan::Stage(4));
    let kegs = phone.play("wait 0.1").battle().ground.traps.clone();
    phone.play(&format!("down 1 @{},{}; up 1; wait 0.1", kegs[0].x, kegs[0].y));
    assert_eq!(phone.battle().ground.traps, kegs[1..]);
    assert_eq!(phone.battle().player().guns.as_ref().unwrap().finger, None);
}
