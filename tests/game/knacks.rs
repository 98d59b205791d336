//! Links, splitting, pinning and waves, by touch.

use super::Phone;
use crate::assets::{Art, Folder, Icon};
use crate::rules::battle::Plan;
use crate::rules::content::Id;
use crate::rules::game::{Game, Jump};
use crate::rules_tests::{content, slot};

/// Stage 14, which asks for Puncture, with a shotgun as the best gun and a sniper far from it.
fn before_the_leeches() -> Phone {
    let jump = Jump {
        guns: Some([0, 0, 0, 10, 0, 11, 0, 0, 0, 0, 0, 7]),
        ..Jump::new(Plan::Stage(14), 1)
    };
    let mut game: Game = jump.begin(jump.at_home(content()), content());
    game.fight.as_mut().unwrap().battle.edit_armoury().is_fixed = false;
    game.profile.knacks.clear();
    let mut phone = Phone::with(game);
    phone.play("skip 2.5; wait 0.1");
    phone
}

fn chips_on(phone: &Phone, control: &str, knack: &str) -> usize {
    let (tile, art) = (phone.place_of(control), Art::new(Folder::Knack, Id::of(knack)));
    phone.drawn(art).iter().filter(|quad| tile.inflate(-4.0).contains(quad.centre)).count()
}

#[test]
fn the_hint_leads_a_knack_to_the_best_gun_which_shows_it_before_and_after_the_drop() {
    let mut phone = before_the_leeches();
    assert!(
        phone.says("Against Armoured: put it beside your best")
            && chips_on(&phone, "slot:6", "puncture") == 0
    );
    phone.play("down 1 slot:4; move 1 slot:8; move 1 slot:10; wait 0.1");
    assert!(chips_on(&phone, "slot:6", "puncture") == 1 && !phone.drawn(Icon::ArrowUp).is_empty());
    phone.play("move 1 slot:9; wait 0.1");
    assert_eq!(chips_on(&phone, "slot:6", "puncture"), 0);
    phone.play("move 1 slot:10; up 1; wait 0.5");
    assert!(
        chips_on(&phone, "slot:6", "puncture") == 1
            && !phone.says("Against Armoured: put it beside your best")
    );
    phone.play("down 1 slot:10; move 1 slot:12; wait 0.1");
    assert!(
        phone.drawn(Icon::Close).iter().any(|quad| phone.place_of("slot:6").contains(quad.centre))
    );
}

#[test]
fn a_gun_dropped_on_buy_is_split_and_nothing_is_bought() {
    let mut phone = before_the_leeches();
    phone.play("down 1 slot:6; move 1 buy; wait 0.1");
    assert!(phone.says("SPLIT"));
    phone.play("up 1; wait 0.1");
    assert_eq!(phone.grid(), [0, 10, 0, 10, 0, 10, 0, 0, 0, 0, 0, 7]);
    assert_eq!(phone.drawn(Icon::Pin).len(), 2);
}

#[test]
fn a_long_press_pins_and_unpins_a_gun_unless_it_becomes_a_drag() {
    let mut phone = before_the_leeches();
    for pinned in [true, false] {
        phone.play("down 1 slot:4; wait 0.7; up 1; wait 0.1");
        assert_eq!(phone.battle().armoury().grid[slot(3)].unwrap().pinned, pinned);
    }
    phone.play("down 1 slot:4; wait 0.7; move 1 slot:1; up 1; wait 0.1");
    assert!(!phone.battle().armoury().grid[slot(0)].unwrap().pinned);
}

#[test]
fn the_next_wave_is_shown_with_its_badge_and_the_horn_calls_it() {
    let mut phone = Phone::in_battle(Plan::Stage(12));
    phone.play("until call_wave; skip 2; wait 0.1");
    assert!(!phone.drawn(Art::new(Folder::Unit, Id::of("virusling"))).is_empty());
    assert!(!phone.drawn(Art::new(Folder::Trait, Id::of("swarm"))).is_empty());
    assert!(phone.battle().enemies().all(|unit| unit.kind != Id::of("virusling")));
    phone.play("tap call_wave; wait 0.2");
    assert!(phone.battle().enemies().any(|unit| unit.kind == Id::of("virusling")));
}
