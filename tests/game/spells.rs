//! Spells, cards, items and the element screen, by touch and by key.

use super::Phone;
use crate::action::Screen;
use crate::assets::{Art, Folder, Fx};
use crate::rules::battle::{Loadout, Pile, Plan, Setup};
use crate::rules::content::{Element, Id, StatusKind};
use crate::rules::game::{Fight, Game};
use crate::rules::scenario::Practice;
use crate::rules_tests::{content, elements};
use crate::session::Watched;

/// In stage 22, with a hand of nothing but this card.
fn holding(card: &str) -> Phone {
    let mut game = Game::at_home_before(22, 1, content());
    let loadout = Loadout {
        deck: Pile::of([Id::of(card); 6]),
        armoury: game.profile.armoury.clone(),
        ..Loadout::fresh(22, content())
    };
    game.fight = Some(Fight::new(Setup::new(Plan::Stage(22), 1, loadout), content()));
    Phone::with(game)
}

fn count(phone: &Phone, kind: &str) -> usize {
    phone.battle().units.iter().filter(|unit| unit.kind.as_str() == kind).count()
}

#[test]
fn a_spell_and_a_card_are_cast_while_another_finger_aims() {
    let mut phone = holding("frost_ranger");
    phone
        .play("skip 4; down 1 @14,7; wait 0.1; tap ray; tap barrier; tap turret; drag card:2 @5,4");
    assert!(phone.battle().guns().chosen.is_some() && phone.battle().caster().cooldowns.ray > 0);
    assert_eq!(["barrier", "turret", "frost_ranger"].map(|kind| count(&phone, kind)), [1; 3]);
}

#[test]
fn keys_cast_and_pick_cards() {
    let mut phone = holding("frost_ranger");
    phone.edit_battle().edit_guns().super_kills = 1000;
    phone.play("key q; key w; key e; key space; key 3; tap @6,6");
    assert!(phone.battle().caster().cooldowns.ray > 0 && phone.battle().guns().super_kills < 1000);
    assert_eq!(["barrier", "turret", "frost_ranger"].map(|kind| count(&phone, kind)), [1; 3]);
}

#[test]
fn a_refused_or_cancelled_card_costs_nothing() {
    let scripts = [
        "drag card:1 @12,7",
        "tap card:1; tap @12,7",
        "down 1 card:1; move 1 @5,7; wait 0.1; cancel 1",
        "drag card:1 slot:6",
        "tap card:1; tap card:1; tap @5,7",
        "tap card:1; back; tap @5,7",
    ];
    for script in scripts {
        let mut phone = holding("bear_berserker");
        phone.play(script).play("wait 0.1");
        assert_eq!(
            (
                phone.battle().hand().mana,
                count(&phone, "bear_berserker"),
                phone.session().pace.deliberating
            ),
            (5, 0, false),
            "{script}"
        );
    }
    let mut phone = holding("bear_berserker");
    phone.edit_battle().edit_hand().mana = 1;
    phone.play("drag card:1 @5,7; tap card:2; tap @5,7");
    assert!(
        phone.battle().hand().mana == 1
            && count(&phone, "bear_berserker") == 0
            && phone.says("Not enough mana")
    );
}

#[test]
fn time_slows_to_a_quarter_while_a_card_is_selected_and_its_area_is_previewed() {
    let mut phone = holding("curse_doll");
    let before = phone.play("tap card:1").battle().tick;
    assert!((29..=32).contains(&(phone.play("wait 2").battle().tick - before)));
    let diameter = phone.play("down 1 @10,7; wait 0.1").drawn(Fx::Area)[0].size.x
        / phone.get::<crate::theme::Layout>().siege.field.unit;
    assert!((diameter - 6.0).abs() < 0.05);
}

#[test]
fn a_tap_opens_a_crate_and_does_not_aim() {
    let mut phone = holding("curse_doll");
    let at = phone.play("tap air_support; skip 1.5").battle().guns().crates[0];
    phone.play(&format!("down 1 @{},{}; wait 0.1", at.x, at.y));
    assert!(phone.battle().guns().finger.is_none());
    assert!(phone.play("up 1; wait 0.1").battle().guns().crates.is_empty());
}

#[test]
fn the_element_screen_lets_a_drag_finish_and_cannot_be_answered_by_a_stray_tap() {
    let mut phone = holding("curse_doll");
    phone.play("down 1 slot:1; move 1 slot:12; wait 0.1");
    (phone.edit_battle().edit_mage().picks, phone.edit_battle().edit_mage().spells.ray) =
        (1, elements(&[Element::Fire]));
    let (tick, level) = (phone.battle().tick, phone.grid()[0]);
    assert_eq!(phone.play("wait 0.5").top(), Screen::Battle);
    assert_eq!((phone.play("up 1; wait 0.05").top(), phone.grid()[11]), (Screen::Pick, level));

    phone.play("tap choose:ray:ice; down 2 choose:ray:ice; wait 0.5; up 2; wait 0.1");
    assert!(!phone.has("confirm"), "touches that began in the first 0.4 s do nothing");
    phone.play("tap choose:ray:ice; tap choose:ray:ice");
    assert!(phone.says("Steam") && phone.battle().mage().picks == 1 && phone.battle().tick == tick);
    phone.play("tap confirm");
    assert_eq!(
        (phone.battle().mage().spells.ray, phone.top()),
        (elements(&[Element::Fire, Element::Ice]), Screen::Discovery(Id::of("steam")))
    );
    assert!(phone.says("New mix!") && phone.state().heard.contains(&Id::of("mix_found").into()));
}

#[test]
fn m8_a_burning_enemy_blinks_and_every_status_has_its_own_mark() {
    let scenario = r#"{"ticks": 600, "mage": {"q": ["fire", "ice"]}, "units": [{"kind": "cinder", "x": 10, "y": 7, "hp": 1000, "speed": 0},
        {"kind": "virus", "x": 12, "y": 7, "hp": 1000, "speed": 0}],
        "commands": [{"tick": 1, "cast": "q"}, {"tick": 1, "card": "curse_doll", "x": 12, "y": 9}, {"tick": 1, "card": "poison_cloud", "x": 14, "y": 7},
        {"tick": 1, "card": "thunder_cloud", "x": 14, "y": 7}]}"#;
    let mut phone = Phone::new();
    phone.edit().watched =
        Some(Watched::Scenario(Practice::parse(scenario, content()).unwrap().into()));
    phone.play("wait 0.35");
    use StatusKind::{Burn, Cursed, Poison, Rage, Slow, Stun};
    assert!(
        [Burn, Slow, Stun, Cursed, Poison, Rage]
            .into_iter()
            .all(|kind| !phone.drawn(kind).is_empty())
    );
    let tints: Vec<f32> = (0..12)
        .map(|_| phone.play("wait 0.05").drawn(Art::new(Folder::Unit, Id::of("virus")))[0].tint.red)
        .collect();
    assert!(tints.windows(2).filter(|pair| (pair[0] - pair[1]).abs() > 1.0).count() >= 4);
}
