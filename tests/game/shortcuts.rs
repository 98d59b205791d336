//! One touch in place of many.

use strum::IntoEnumIterator;

use super::Phone;
use crate::action::Screen;
use crate::rules::battle::Plan;
use crate::rules::content::{BoxKind, Deed};
use crate::rules::game::Game;
use crate::rules_tests::content;

fn hold<'a>(phone: &'a mut Phone, name: &str, seconds: f32) -> &'a mut Phone {
    let at = phone.place_of(name).center();
    phone.play(&format!("down 1 {},{}; wait {seconds}; up 1; wait 0.1", at.x, at.y))
}

#[test]
fn holding_buy_fills_the_grid_and_holding_an_upgrade_buys_several() {
    let mut game = Game::at_home_before(5, 1, content());
    game.profile.armoury.coins = 1e12;
    let mut phone = Phone::with(game);
    let guns = |phone: &Phone| phone.session().armoury().grid.guns().count();
    let before = guns(&phone);
    assert_eq!(guns(hold(&mut phone, "buy", 0.2)), before + 1);
    assert_eq!(guns(hold(&mut phone, "buy", 3.0)), 12);
    let level = phone.play("tap upgrades; wait 0.5").session().armoury().upgrades.power;
    assert!(hold(&mut phone, "upgrade:power", 1.5).session().armoury().upgrades.power >= level + 5);
}

#[test]
fn open_all_empties_every_kind_and_its_prizes_outlast_a_kill() {
    let mut game = Game::at_home_before(12, 1, content());
    BoxKind::iter().for_each(|kind| game.profile.boxes[kind] = 3);
    let mut phone = Phone::with(game);
    let haul =
        phone.play("tap boxes; tap open_all; until back").session().game.profile.haul.clone();
    let mut phone = phone.killed();
    let profile = phone.play("until back").session().game.profile.clone();
    assert!(
        phone.top() == Screen::Haul && profile.haul == haul && profile.done(Deed::OpenBox) >= 12
    );
    assert!(BoxKind::iter().all(|kind| profile.boxes[kind] == 0));
    assert_eq!(phone.play("tap back").top(), Screen::Home);
}

#[test]
fn claim_all_leaves_nothing_to_claim() {
    let mut phone = Phone::with(Game::at_home_before(41, 1, content()));
    let diamonds = phone.session().game.profile.diamonds;
    assert!(!phone.play("tap tasks; tap tab:2; tap claim_all").has("claim"));
    assert!(phone.session().game.profile.diamonds > diamonds);
}

#[test]
fn the_next_stage_is_one_tap_from_the_results_and_so_is_its_briefing() {
    let mut phone = Phone::in_battle(Plan::Stage(1));
    phone.play("skip 1").edit_battle().edit_tally().kills = 10_000;
    assert!(phone.play("until home; wait 0.5").has("briefing:2"));
    let battle = hold(&mut phone, "start:2", 0.1).battle();
    assert_eq!((battle.plan, battle.outcome), (Plan::Stage(2), None));

    let mut before_kegs = Phone::in_battle(Plan::Stage(3));
    before_kegs.play("skip 1").edit_battle().edit_tally().kills = 10_000;
    assert!(before_kegs.play("until home").has("briefing:4") && !before_kegs.has("start:"));
}
