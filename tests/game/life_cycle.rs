//! Going to the background, being killed, and Back.

use std::sync::Arc;

use bevy::window::{WindowEvent, WindowFocused};

use super::Phone;
use super::screens::every_screen;
use crate::action::Screen;
use crate::assets::{Icon, Ui};
use crate::input::Fingers;
use crate::platform::memory::MemoryStore;
use crate::rules::battle::Plan;
use crate::rules::game::Game;
use crate::rules_tests::content;
use crate::session::Writing;

#[test]
fn a_suspend_in_the_middle_of_a_gesture_pauses_saves_silences_and_drops_it() {
    for gesture in [
        "down 1 slot:1; move 1 slot:12",
        "down 1 @12,7",
        "tap card:1",
        "down 1 card:1; move 1 @5,7",
        "down 1 buy",
    ] {
        let mut phone = Phone::in_battle(Plan::Stage(22));
        phone.play("skip 2").play(gesture).play("wait 0.1");
        assert!(phone.state().awake && !phone.state().silent);
        let (grid, mana, tick) = (phone.grid(), phone.battle().hand().mana, phone.battle().tick);
        phone.send(WindowEvent::AppLifecycle(bevy::window::AppLifecycle::Suspended));
        // The one frame that the system gives.
        phone.frame(0.016);
        assert!(
            phone.state().silent
                && phone.fingers_down() == 0
                && phone.get::<Fingers>().selected_card.player.is_none(),
            "{gesture}"
        );
        let reopened = Phone::launch(phone.store.clone(), Default::default(), |_| ());
        assert_eq!(
            (reopened.battle().hash(), reopened.top()),
            (phone.battle().hash(), Screen::Pause),
            "{gesture}"
        );

        phone.play("skip 3; resume; wait 0.3");
        phone.touch(1, bevy::input::touch::TouchPhase::Ended, bevy::math::Vec2::new(150.0, 300.0));
        assert!(
            phone.top() == Screen::Pause
                && !phone.state().silent
                && !phone.state().awake
                && phone.battle().tick == tick
        );
        phone.play("tap back");
        let battery = &phone.battle().guns();
        assert!(
            battery.finger.is_none()
                && battery.held == [false; 12]
                && !phone.session().pace.deliberating
        );
        assert_eq!(
            (phone.grid(), phone.battle().hand().mana, phone.top()),
            (grid, mana, Screen::Battle),
            "{gesture}"
        );
    }
}

#[test]
fn losing_the_focus_pauses_too() {
    let mut phone = Phone::new();
    for focused in [true, false, true] {
        phone.send(WindowEvent::WindowFocused(WindowFocused { window: phone.window, focused }));
        phone.frame(0.016);
    }
    assert!(phone.top() == Screen::Pause && !phone.session().pace.suspended);
}

#[test]
fn a_killed_app_reopens_paused_in_its_battle_having_lost_less_than_5_seconds() {
    for seconds in [5.1, 8.9, 14.3] {
        let mut phone = Phone::new();
        let tick =
            phone.play(&format!("drag slot:6 slot:7; down 1 @9,7; skip {seconds}")).battle().tick;
        let mut phone = phone.killed();
        assert!(
            phone.top() == Screen::Pause
                && tick - phone.battle().tick < 300
                && phone.grid()[6] == 2
        );
        assert!(
            phone.play("tap back; wait 0.1").battle().guns().finger.is_none(),
            "the finger that was down is not stuck"
        );
    }
}

#[test]
fn killing_the_app_while_a_box_opens_neither_loses_nor_rerolls_it() {
    let mut phone = Phone::with(Game::with_everything(1, content()));
    let opened = phone.play("tap boxes; tap open:lucky").session().game.profile.clone();
    let mut phone = phone.killed();
    assert_eq!((phone.top(), phone.session().game.profile.reveal), (Screen::Reveal, opened.reveal));
    let after = &phone.play("until back; tap back").session().game.profile;
    assert_eq!(
        (after.boxes.lucky, after.diamonds, &after.armoury, after.reveal),
        (19, opened.diamonds, &opened.armoury, None)
    );
}

#[test]
fn with_a_writer_thread_a_purchase_is_saved_before_it_is_shown() {
    let (store, device) = (Arc::new(MemoryStore::default()), super::Device::default());
    let mut phone = Phone::launch_writing(store, device, Writing::InBackground, |session| {
        session.game = Game::with_everything(1, content())
    });
    phone.edit().game.profile.diamonds = 500;
    let diamonds = phone.play("tap shop; tap buy:double_profit").session().game.profile.diamonds;
    assert!(diamonds < 500);
    while !phone.says(&diamonds.to_string()) {
        phone.frame(0.016);
    }
    assert_eq!(phone.killed().session().game.profile.diamonds, diamonds);
}

#[test]
fn time_away_is_paid_once_on_return_and_shown() {
    let mut phone = Phone::with(Game::at_home_before(9, 1, content()));
    phone.play("suspend").state().now += 2 * 3600;
    let coins = phone.play("resume").session().armoury().coins;
    assert!(phone.top() == Screen::Away && phone.says("For 2 h 0 min") && coins > 1000.0);
    phone.play("until back; tap back").play(&"suspend; resume;".repeat(10));
    assert_eq!((phone.top(), phone.session().armoury().coins), (Screen::Home, coins));
}

#[test]
fn twenty_fast_back_presses_on_any_screen_lose_nothing_and_leave_a_way_on() {
    every_screen(|name, phone| {
        let keeps = |phone: &Phone| {
            let game = &phone.session().game;
            let running = game
                .fight
                .iter()
                .chain(&game.parked)
                .filter(|fight| fight.battle.outcome.is_none())
                .count();
            (
                game.campaign_armoury().grid.guns().count(),
                game.profile.diamonds,
                game.profile.reached(),
                running,
            )
        };
        let (before, coins) = (keeps(phone), phone.session().game.campaign_armoury().coins);
        phone.play(&"back;".repeat(20));
        assert_eq!(keeps(phone), before, "{name}");
        assert!(
            phone.session().game.campaign_armoury().coins >= coins && !phone.controls().is_empty(),
            "{name}"
        );
        assert!(
            matches!(phone.top(), Screen::Home | Screen::Battle | Screen::Pause | Screen::Pick),
            "{name} ends on {:?}",
            phone.top()
        );
        assert_eq!(phone.state().times_left > 0, phone.top() == Screen::Home, "{name}");
    });
}

#[test]
fn the_last_frame_before_a_suspend_shows_the_pause_dialog_whole() {
    let mut phone = Phone::in_battle(Plan::Stage(22));
    phone.play("skip 1");
    phone.send(WindowEvent::AppLifecycle(bevy::window::AppLifecycle::Suspended));
    phone.frame(0.016);
    let icon = |phone: &Phone| phone.drawn(Icon::Gear)[0];
    let (first, settled) = (icon(&phone), icon(phone.play("resume; wait 1")));
    assert!(first.tint.alpha == 1.0 && first.centre.distance(settled.centre) < 0.01);
}

#[test]
fn a_page_slides_out_while_the_next_slides_in() {
    let mut phone = Phone::with(Game::at_home_before(31, 1, content()));
    let at_home = phone.play("wait 1").drawn(Ui::Logo)[0];
    let leaving = phone.play("tap deck; wait 0.05").drawn(Ui::Logo)[0];
    assert!(
        leaving.centre.x < at_home.centre.x - 5.0 && leaving.tint.alpha < 0.5 && !phone.has("map")
    );
    assert!(phone.play("wait 0.2").drawn(Ui::Logo).is_empty());
}

#[test]
fn closing_the_window_saves_in_that_same_frame() {
    use bevy::prelude::*;
    let mut phone = Phone::new();
    phone.play("wait 1");
    let close = |mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    };
    phone.app.add_systems(Last, close.in_set(bevy::window::ExitSystems));
    phone.frame(0.1);
    let tick = phone.battle().tick;
    assert_eq!(phone.killed().battle().tick, tick);
}
