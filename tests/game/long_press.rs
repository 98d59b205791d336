//! A long press on an icon says what it is.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::Phone;
use super::screens::every_screen;
use crate::action::Screen;
use crate::assets::Icon;
use crate::rules::battle::Plan;
use crate::rules::game::Game;
use crate::rules_tests::content;
use crate::theme::Canvas;

fn tooltip(phone: &Phone) -> Option<&str> {
    let canvas = phone.get::<Canvas>();
    canvas.answer.as_ref().and(canvas.labels.last()).map(|label| label.text.as_str())
}

/// By its place, as a finger does.
fn press<'a>(phone: &'a mut Phone, name: &str, seconds: f32) -> &'a mut Phone {
    let at = phone.place_of(name).center();
    phone.play(&format!("down 1 {},{}; wait {seconds}", at.x, at.y))
}

#[test]
fn it_names_the_icon_while_it_lasts_and_is_not_a_tap() {
    let mut phone = Phone::with(Game::with_everything(1, content()));
    assert_eq!(tooltip(press(&mut phone, "map", 0.4)), None);
    assert_eq!(tooltip(phone.play("wait 0.2")), Some("Map of the stages"));
    phone.play("up 1; wait 0");
    assert_eq!((tooltip(&phone), phone.top()), (None, Screen::Home));
    assert_eq!(press(&mut phone, "map", 0.3).play("up 1; wait 0").top(), Screen::Map);
    let as_in_release_1 = "back; down 1 map; wait 1; up 1; wait 0";
    assert_eq!(phone.play(as_in_release_1).top(), Screen::Map);
}

#[test]
fn asking_about_an_item_does_not_use_it_and_a_thumb_waiting_on_a_spell_still_casts() {
    let mut phone = Phone::in_battle(Plan::Stage(22));
    let items = phone.session().armoury().items.free_fire;
    assert_eq!(tooltip(press(&mut phone, "free_fire", 0.6)), Some("Free Fire"));
    assert_eq!(phone.play("up 1; wait 0").session().armoury().items.free_fire, items);
    assert_eq!(tooltip(press(&mut phone, "ray", 0.6)), Some("Ray"));
    assert!(phone.play("up 1; wait 0").battle().caster().cooldowns.ray > 0);
}

#[test]
fn it_names_a_gun_and_keeps_an_unmet_enemy_secret() {
    assert_eq!(
        tooltip(Phone::in_battle(Plan::Stage(1)).play("down 1 slot:6; wait 0.6")),
        Some("Scrap Pistol\nSpot: unveils the Veiled.\nLet go to pin it")
    );
    let mut phone = Phone::with(Game::at_home_before(1, 1, content()));
    assert_eq!(tooltip(phone.play("tap grimoire; tap tab:2; down 1 refuse; wait 0.6")), None);
}

#[test]
fn every_icon_on_every_screen_has_a_name() {
    let mut unnamed = std::collections::BTreeSet::new();
    every_screen(|_, phone| {
        // A pick may come up in mid-press, and would let go of the finger.
        phone.edit().pace.speed = 0;
        phone.play("wait 0.4");
        let covered = if phone.top().is_page() { 0 } else { dimming(phone) };
        let on_top = &phone.get::<Canvas>().quads[covered..];
        let is_seen =
            |at: &Vec2| on_top.iter().any(|quad| quad.centre == *at && quad.clip.contains(*at));
        // The teaching hand moves, and points at what it means.
        let icons = Icon::iter().filter(|icon| *icon != Icon::Hand);
        let firsts = icons.filter_map(|icon| {
            Some((icon, phone.drawn(icon).iter().map(|it| it.centre).find(is_seen)?))
        });
        for (icon, at) in firsts.collect::<Vec<_>>() {
            phone.play(&format!("until {}", phone.controls().last().unwrap()));
            if phone
                .play(&format!("down 1 {},{}; skip 1.25", at.x, at.y))
                .get::<Canvas>()
                .answer
                .is_none()
                && phone.drawn(icon).iter().any(|it| it.centre == at)
            {
                unnamed.insert(format!("{icon:?} on {:?}", phone.top()));
            }
            phone.play("cancel 1");
        }
    });
    assert!(unnamed.is_empty(), "{unnamed:?}");
}

/// The index of the quad that darkens the page under a dialog.
fn dimming(phone: &Phone) -> usize {
    let quads = &phone.get::<Canvas>().quads;
    quads
        .iter()
        .rposition(|quad| (quad.tint.alpha - 0.72).abs() < 1e-3 && quad.size.y > 800.0)
        .unwrap_or(0)
}
