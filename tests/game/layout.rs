//! Every screen, in every language and text size, with the largest numbers, at every size.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::Phone;
use super::screens::every_screen;
use super::translations::WITH_PSEUDO;
use crate::action::Screen;
use crate::platform::Insets;
use crate::rules::armoury::ArmouryEvent;
use crate::rules::battle::{Event, Plan};
use crate::rules::game::GameEvent;
use crate::rules::save::{Language, TextSize, Toggle};
use crate::rules_tests::{content, slot};
use crate::session::Happened;
use crate::theme::{Canvas, Control, Label, Layout};

const SIZES: [[f32; 2]; 8] = [
    [360.0, 640.0],
    [390.0, 844.0],
    [820.0, 980.0],
    [880.0, 600.0],
    [412.0, 915.0],
    [673.0, 841.0],
    [820.0, 1180.0],
    [1280.0, 720.0],
];
const NOTCH: Insets = Insets { top: 47.0, right: 0.0, bottom: 33.0, left: 0.0 };
const ALL_ROUND: Insets = Insets { top: 24.0, right: 12.0, bottom: 24.0, left: 12.0 };

fn faults(phone: &Phone, size: Vec2, insets: Insets) -> Vec<String> {
    let (canvas, zoom) = (phone.get::<Canvas>(), phone.get::<Layout>().zoom);
    let in_dp = |rect: Rect| Rect { min: rect.min * zoom, max: rect.max * zoom };
    let safe = Rect::new(insets.left, insets.top, size.x - insets.right, size.y - insets.bottom)
        .inflate(0.1);
    // What scrolls may be out of sight, but must be in the safe area once it is scrolled to.
    let is_safe = |rect: Rect, scrolls: bool| {
        let viewport = canvas.scroll_area.filter(|_| scrolls).map(|area| area.viewport);
        let rect = in_dp(viewport.map_or(rect, |viewport| scrolled_into(viewport, rect, phone)));
        safe.union(rect) == safe
    };
    let overlap = |a: Rect, b: Rect| {
        !a.is_empty() && !b.is_empty() && a.intersect(b).size().min_element() > 0.1
    };
    let mut faults = Vec::new();
    for (index, target) in canvas.targets.iter().enumerate() {
        let (size, name) = (in_dp(target.rect).size(), || target.control.name());
        let overlapped =
            canvas.targets[..index].iter().find(|other| match other.scrolls == target.scrolls {
                true => overlap(other.rect, target.rect),
                false => overlap(canvas.reachable(other), canvas.reachable(target)),
            });
        faults.extend(
            (!is_safe(target.rect, target.scrolls))
                .then(|| format!("{} leaves the safe area", name())),
        );
        faults
            .extend((size.min_element() < 47.9).then(|| format!("{} is {}", name(), size.round())));
        // These lie on a corner of the field, and so does Pause in a duel.
        let is_duel =
            || phone.session().game.battle().is_some_and(|it| it.plan.opponent().is_some());
        let is_in_corner =
            || matches!(&*name(), "call_wave" | "relic_offer") || (name() == "pause" && is_duel());
        let overlapped =
            overlapped.filter(|other| other.control.name() != "field" || !is_in_corner());
        faults.extend(
            overlapped.map(|other| format!("{} overlaps {}", name(), other.control.name())),
        );
    }
    for label in &canvas.labels {
        let text = &label.text;
        faults.extend(
            (!label.fits || label.size * zoom < 11.99).then(|| format!("`{text}` does not fit")),
        );
        // Under a dialog, the page's scroll area is not known.
        let is_known = !label.scrolls || phone.top().is_page();
        faults.extend(
            (is_known && !is_safe(label.rect, label.scrolls))
                .then(|| format!("`{text}` leaves the safe area")),
        );
    }
    faults
}

fn scrolled_into(viewport: Rect, rect: Rect, phone: &Phone) -> Rect {
    if matches!(phone.top(), Screen::Map | Screen::Duel | Screen::Scene(_)) {
        let across = rect.min.x.rem_euclid(viewport.width());
        return Rect::new(across, rect.min.y, across + rect.width(), rect.max.y);
    }
    Rect::new(rect.min.x, viewport.min.y, rect.max.x, viewport.max.y)
}

/// The smallest screen gets every language, and the others those that strain it most.
fn is_tried(language: Language, size: [f32; 2]) -> bool {
    size == SIZES[0] || ["en", "pt-BR", "en-XA", "de", "ru", "ja"].contains(&language.tag())
}

fn check_every_screen(shapes: &[([f32; 2], Insets)]) {
    let (mut found, mut seen) = (BTreeMap::new(), BTreeSet::new());
    every_screen(|name, phone| {
        seen.insert(<&str>::from(phone.top()));
        phone.edit().catalog = WITH_PSEUDO.clone();
        for (nth, language) in WITH_PSEUDO.languages.keys().enumerate() {
            let shapes = shapes.iter().filter(|(size, _)| is_tried(*language, *size));
            for ((size, insets), text_size) in
                shapes.flat_map(|it| TextSize::iter().map(move |size| (*it, size)))
            {
                phone.resize(size.into());
                phone.state().insets = insets;
                // Every other language is tried left-handed.
                let settings = &mut phone.edit().settings;
                (settings.language, settings.text_size) = (Some(*language), text_size);
                settings.on[Toggle::LeftHanded] = nth % 2 == 1;
                phone.frame(0.0);
                for fault in faults(phone, size.into(), insets) {
                    let top = phone.top();
                    let place = || {
                        format!(
                            "{top:?} ({name}) in {language} at {size:?}, {text_size:?}, {insets:?}"
                        )
                    };
                    found.entry(fault).or_insert_with(place);
                }
            }
        }
    });
    let report = found.iter().map(|(fault, place)| format!("\n{fault}: {place}"));
    assert!(found.is_empty(), "{}", report.collect::<String>());
    let all = <Screen as strum::EnumCount>::COUNT;
    assert_eq!(seen.len(), all - 1, "all but the discovery, which is the mix's page: {seen:?}");
}

#[test]
fn controls_and_text_fit_on_every_screen() {
    check_every_screen(&SIZES.map(|size| (size, Insets::default())));
}

#[test]
fn controls_and_text_fit_on_every_screen_inside_notches() {
    // Notches would leave less of the lowest window than the smallest screen that the game supports.
    let tall_enough = SIZES.into_iter().filter(|[_, height]| *height > 600.0);
    check_every_screen(&Vec::from_iter(
        tall_enough.flat_map(|size| [(size, NOTCH), (size, ALL_ROUND)]),
    ));
}

#[test]
fn the_field_keeps_its_shape_and_a_wide_window_has_the_controls_beside_it() {
    for size in SIZES.map(Vec2::from) {
        let mut phone = Phone::in_battle(Plan::Stage(30));
        phone.resize(size);
        phone.frame(0.0);
        let rect = |control| phone.get::<Canvas>().rect_of(control).unwrap();
        let (field, bin) = (rect(Control::Field), rect(Control::Bin));
        assert!(
            (field.width() / field.height() - 16.0 / 14.0).abs() < 1e-3 && field.width() >= 340.0
        );
        assert_eq!(
            (bin.min.x > field.max.x, bin.min.y > field.max.y),
            (size.x > size.y, size.x < size.y),
            "{size}"
        );
    }
}

#[test]
fn every_first_sight_and_new_gun_fits_its_panel_and_hides_neither_enemies_nor_the_forts_health() {
    let fused =
        |level| Event::Armoury(ArmouryEvent::Fused { slot: slot(0), level, first_ever: true });
    let sights = content().enemy_kinds();
    let news = sights
        .map(GameEvent::FirstSight)
        .chain((2..=36).map(|level| GameEvent::Battle(fused(level))));
    let size = Vec2::new(360.0, 640.0);
    for (news, language) in
        news.flat_map(|news| WITH_PSEUDO.languages.keys().map(move |language| (news, *language)))
    {
        let mut phone = Phone::in_battle(Plan::Stage(30));
        phone.resize(size);
        phone.edit().catalog = WITH_PSEUDO.clone();
        phone.edit().settings.language = Some(language);
        phone.play("wait 0");
        let before = phone.get::<Canvas>().labels.len();
        phone.app.world_mut().write_message_batch([GameEvent::Ended, news].map(Happened::Game));
        phone.frame(0.0);
        assert_eq!(faults(&phone, size, Insets::default()), [""; 0], "{news:?}");
        let canvas = phone.get::<Canvas>();
        let (field, panel) =
            (canvas.rect_of(Control::Field).unwrap(), &canvas.labels[before - 2..]);
        let is_clear = |label: &Label| match news {
            GameEvent::FirstSight(_) => label.rect.max.y <= field.min.y + 5.0,
            // Nor the top bar.
            _ => label.rect.min.y >= field.max.y - 5.0,
        };
        assert!(panel.len() == 2 && panel.iter().all(is_clear), "{panel:?}");
    }
}
