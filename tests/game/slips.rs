//! A second or third tap spends and destroys no more than its owner meant.

use std::collections::BTreeSet;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Phone;
use super::screens::every_way_to_a_screen;
use crate::action::Screen;
use crate::rules::battle::Plan;
use crate::rules::content::Deed;
use crate::rules::game::Game;
use crate::rules_tests::content;

fn centre(phone: &Phone, name: &str) -> Vec2 {
    phone.place_of(name).center()
}

/// By its place, as a finger does, and not by a control's name.
fn tap_at(phone: &mut Phone, at: Vec2) {
    phone.play(&format!("tap {},{}", at.x, at.y));
}

/// All that a tap can spend or destroy. Time passing changes none of it.
fn belongings(phone: &Phone) -> String {
    let (game, state) = (&phone.session().game, phone.state());
    let (profile, armoury) = (&game.profile, game.armoury());
    let deeds = [Deed::BuyGun, Deed::PlayCard, Deed::PickElement, Deed::CastSpell, Deed::UseSuper];
    let battles: Vec<_> = game
        .fights()
        .map(|it| (it.setup.seed, it.battle.outcome, it.battle.awaits_pick()))
        .collect();
    let boosts: Vec<_> = armoury.boosts.running().map(|timed| timed.boost).collect();
    let owned =
        (profile.diamonds, profile.reached(), profile.boxes, &profile.collection, profile.reveal);
    // In level 1 guns, since Auto Merge fuses them as time passes.
    let guns: u64 = armoury.grid.guns().map(|(_, gun)| 1 << gun.level).sum();
    let stock = (guns, armoury.upgrades, armoury.items, boosts);
    format!(
        "{owned:?} {stock:?} {:?} {battles:?} {}",
        deeds.map(|deed| profile.done(deed)),
        state.shared.len()
    )
}

#[test]
fn on_every_screen_more_taps_on_a_control_change_nothing_that_the_first_did_not() {
    // Each tap on these is meant: players tap them quickly on purpose, and see each one's price.
    let is_meant = |name: &str| {
        let runs = ["upgrade:", "claim:", "near_deck:", "far_deck:"];
        name == "buy" || runs.iter().any(|it| name.starts_with(it))
    };
    let (mut seen, mut tried) = (BTreeSet::new(), 0);
    every_way_to_a_screen(|screen, bring_up| {
        let first = bring_up();
        for size in [vec2(390.0, 844.0), vec2(360.0, 640.0)] {
            for name in first.controls().into_iter().filter(|name| !is_meant(name)) {
                if !seen.insert((
                    <&str>::from(first.top()),
                    first.controls().len(),
                    name.clone(),
                    size.y as u32,
                )) {
                    continue;
                }
                let mut phone = bring_up();
                phone.resize(size);
                if !phone.play("skip 0.5").controls().contains(&name) {
                    continue;
                }
                let at = phone.bring_into_sight(&name).center();
                tap_at(&mut phone, at);
                let after_one = belongings(&phone);
                for (seconds, drift) in [(0.0, 0.0), (0.2, 6.0), (0.4, -6.0)] {
                    tap_at(phone.play(&format!("skip {seconds}")), at + drift);
                    assert_eq!(
                        belongings(&phone),
                        after_one,
                        "`{name}` after `{screen}` at {size}"
                    );
                }
                tried += 1;
            }
        }
    });
    assert!(tried > 800, "{tried}");
}

#[test]
fn tapping_a_gun_and_the_bin_twice_over_sells_both() {
    let mut phone = Phone::opening("faults/five-guns.fhs");
    for name in ["slot:5", "bin", "slot:4", "bin"] {
        let at = centre(&phone, name);
        tap_at(&mut phone, at);
    }
    assert_eq!(phone.grid()[..5], [16, 15, 14, 0, 0]);
    let bin = centre(&phone, "bin");
    tap_at(phone.play("wait 0.2"), bin);
    assert_eq!(phone.grid()[3], 0, "a double tap does not undo its own sale");
    tap_at(phone.play("wait 0.6"), bin);
    assert_eq!(phone.grid()[3], 13);
}

#[test]
fn a_question_never_opens_with_its_red_button_under_the_finger() {
    let pages = [
        ("tap settings", "ask:reset"),
        ("tap settings", "ask:import"),
        ("tap settings", "ask:restore"),
    ];
    for (way, ask) in
        pages.into_iter().chain([("wait 0", "ask:restart"), ("wait 0", "ask:retreat")])
    {
        for size in [vec2(360.0, 640.0), vec2(390.0, 844.0), vec2(412.0, 915.0)] {
            let mut phone = Phone::in_battle(Plan::Stage(23));
            phone
                .store
                .write("save-replaced.fhs", &crate::rules_tests::fixture("faults/five-guns.fhs"))
                .unwrap();
            phone.resize(size);
            phone.play("wait 0; tap pause").play(way).play("wait 0.6");
            let before = belongings(&phone);
            let target = phone.bring_into_sight(ask);
            for point in 0..9 {
                let at = target.min
                    + target.size() * (vec2((point % 3) as f32, (point / 3) as f32) * 0.45 + 0.05);

                for _ in 0..2 {
                    tap_at(phone.play("skip 0.75"), at);
                }
                assert_eq!(
                    (belongings(&phone), phone.session().news.notices.len()),
                    (before.clone(), 0),
                    "{ask} {at}"
                );
                if matches!(phone.top(), Screen::Confirm(_)) {
                    phone.play("back");
                }
            }
        }
    }
}

#[test]
fn a_double_tap_on_boosts_or_upgrades_buys_nothing_and_a_later_tap_does() {
    for (door, at, screen) in [
        ("shop", vec2(310.0, 407.0), Screen::Shop),
        ("upgrades", vec2(300.0, 358.0), Screen::Upgrades),
    ] {
        // The spot of the report, and one where a price is sure to open under the finger.
        let mut phone = Phone::opening("faults/paused-siege.fhs");
        let button = phone.place_of(door);
        let prices = phone
            .play(&format!("tap {door}"))
            .controls()
            .into_iter()
            .filter(|it| it.starts_with("buy:") || it.starts_with("upgrade:"));
        let mut shared = prices.map(|name| phone.place_of(&name).intersect(button));
        let on_a_price = shared.find(|rect| !rect.is_empty()).unwrap().center();
        for at in [at, on_a_price] {
            phone = Phone::opening("faults/paused-siege.fhs");
            phone.edit_battle().edit_armoury().coins = 1e12;
            let before = belongings(&phone);
            for _ in 0..3 {
                tap_at(phone.play("wait 0.25"), at);
            }
            assert_eq!((belongings(&phone), phone.top()), (before, screen));
        }
        let before = belongings(&phone);
        tap_at(phone.play("wait 0.6"), on_a_price);
        assert_ne!(belongings(&phone), before);
    }
}

#[test]
fn cancel_wins_over_restart_in_one_frame_and_while_it_is_held() {
    let scripts = [
        "down 1 back; down 2 restart; up 1; up 2",
        "down 1 back; down 2 restart; up 2; up 1",
        "down 1 restart; up 1; down 1 back; up 1",
        "down 1 back; down 2 restart; up 2; wait 0.1; up 1",
    ];
    for script in scripts {
        let mut phone = Phone::opening("faults/paused-siege.fhs");
        phone.play("tap ask:restart; until restart").play(script).play("wait 0.1");
        assert_eq!((phone.battle().tick, phone.top()), (758, Screen::Pause), "{script}");
    }
}

#[test]
fn two_fingers_on_one_offer_buy_it_once_and_quick_taps_on_buy_each_buy() {
    let mut phone = Phone::with(Game::with_everything(1, content()));
    let guns = phone.session().armoury().grid.guns().count();
    let buy = centre(&phone, "buy");
    (0..3).for_each(|_| tap_at(&mut phone, buy));
    assert_eq!(phone.session().armoury().grid.guns().count(), guns + 3);

    let offer = centre(phone.play("tap shop; wait 0.6"), "buy:air_support");
    for (finger, phase) in
        [TouchPhase::Started, TouchPhase::Ended].into_iter().flat_map(|it| [(1, it), (2, it)])
    {
        phone.touch(finger, phase, offer);
        phone.frame(0.016);
    }
    assert_eq!(phone.session().armoury().items.air_support, 21);
}

#[test]
fn a_slow_frame_between_two_taps_does_not_let_the_second_through() {
    let mut phone = Phone::opening("faults/paused-siege.fhs");
    let (before, at) = (belongings(&phone), vec2(310.0, 407.0));
    for seconds in [0.016, 0.9] {
        [TouchPhase::Started, TouchPhase::Ended]
            .into_iter()
            .for_each(|phase| phone.touch(1, phase, at));
        phone.frame(seconds);
    }
    assert_eq!(belongings(&phone), before);
}
