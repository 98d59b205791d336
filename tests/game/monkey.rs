//! A seeded monkey with five fingers.

use std::collections::BTreeSet;

use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};
use rand::{RngExt, SeedableRng};

use super::Phone;
use crate::action::Screen;
use crate::bot::{Bot, Skill};
use crate::rules::armoury::ArmouryEvent;
use crate::rules::battle::{CratePrize, Event, Opponent, Plan, Stream};
use crate::rules::content::{Element, Id};
use crate::rules::game::{Game, GameCommand, GameEvent};
use crate::rules_tests::{content, elements, outbreak_begun, win};
use crate::session::{Happened, Session};
use crate::theme::{Canvas, Layout};

const EVENTS_A_LIFE: u32 = 2500;
const KEYS: [KeyCode; 9] = [
    KeyCode::KeyQ,
    KeyCode::KeyW,
    KeyCode::KeyE,
    KeyCode::KeyA,
    KeyCode::KeyR,
    KeyCode::Digit1,
    KeyCode::Digit4,
    KeyCode::Space,
    KeyCode::Escape,
];

fn random_event(phone: &mut Phone, luck: &mut Stream) {
    let (canvas, layout) = (phone.get::<Canvas>(), phone.get::<Layout>());
    let in_sight = canvas.targets.iter().map(|target| canvas.reachable(target));
    let targets: Vec<Rect> = in_sight.filter(|rect| !rect.is_empty()).collect();
    let scrolls = canvas.scroll_area.is_some();
    // Mostly on a control, or it would seldom get anywhere.
    let aimed = targets
        .get(luck.random_range(0..targets.len() + 1))
        .map_or(layout.window.inflate(30.0), |rect| *rect);
    let (at, finger) = (
        (aimed.min + aimed.size() * Vec2::new(luck.random(), luck.random())) * layout.zoom,
        luck.random_range(0..5),
    );
    let window = phone.window;
    let key = |key_code, logical_key, state| {
        WindowEvent::KeyboardInput(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        })
    };
    match luck.random_range(0..200) {
        0..12 if scrolls => phone.send(WindowEvent::MouseWheel(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: luck.random_range(-9.0..6.0),
            window,
            phase: TouchPhase::Moved,
        })),
        0..40 => [TouchPhase::Started, TouchPhase::Ended]
            .into_iter()
            .for_each(|phase| phone.touch(finger, phase, at)),
        40..85 => phone.touch(finger, TouchPhase::Started, at),
        85..130 => phone.touch(finger, TouchPhase::Moved, at),
        130..170 => phone.touch(finger, TouchPhase::Ended, at),
        170..180 => phone.touch(finger, TouchPhase::Canceled, at),
        180..190 => phone.send(key(
            KEYS[luck.random_range(0..KEYS.len())],
            Key::Space,
            if luck.random() { ButtonState::Pressed } else { ButtonState::Released },
        )),
        190..194 => phone.send(key(KeyCode::F1, Key::BrowserBack, ButtonState::Pressed)),
        194 => phone.send(WindowEvent::AppLifecycle(AppLifecycle::Suspended)),
        195..198 => phone.send(WindowEvent::AppLifecycle(AppLifecycle::Running)),
        198 => {
            phone.resize(Vec2::new(luck.random_range(1.0..1400.0), luck.random_range(1.0..1400.0)))
        }
        _ => phone.state().now += luck.random_range(0..150),
    }
}

#[derive(Clone, Copy)]
struct Holdings {
    guns: i32,
    coins: f64,
    is_fighting: bool,
}

fn holdings(session: &Session) -> Holdings {
    let armoury = session.game.armoury();
    Holdings {
        guns: armoury.grid.guns().count() as i32,
        coins: armoury.coins,
        is_fighting: session.game.fight.is_some(),
    }
}

/// Every change in guns and coins must have its event.
fn audit(before: Holdings, after: Holdings, happened: &[Happened]) {
    let (mut guns, mut may_gain, mut may_lose) = (0, after.is_fighting, false);
    for happened in happened {
        match happened {
            // Another armoury may be on screen now.
            Happened::Game(GameEvent::Started | GameEvent::Ended) => return,
            Happened::Game(GameEvent::Granted(_)) => (may_gain, may_lose) = (true, true),
            Happened::Game(GameEvent::Battle(Event::CrateOpened {
                prize: CratePrize::Gun(_),
                ..
            })) => guns += 1,
            Happened::Game(GameEvent::Battle(Event::Armoury(event))) => match event {
                ArmouryEvent::Bought(_) | ArmouryEvent::Restored(_) => {
                    (guns, may_lose) = (guns + 1, true)
                }
                ArmouryEvent::Sold => (guns, may_gain) = (guns - 1, true),
                ArmouryEvent::Fused { .. } => guns -= 1,
                ArmouryEvent::Upgraded => may_lose = true,
                ArmouryEvent::Split { .. } => guns += 1,
                ArmouryEvent::Moved { .. } | ArmouryEvent::Pinned => {}
            },
            _ => {}
        }
    }
    if before.is_fighting == after.is_fighting {
        assert_eq!(after.guns, before.guns + guns);
        assert!(
            after.coins >= 0.0
                && (may_gain || after.coins <= before.coins)
                && (may_lose || after.coins >= before.coins)
        );
    }
}

/// With every finger lifted nothing is still held, and Back leads to a battle or to Home.
fn find_the_way_out(phone: &mut Phone) {
    (0..5).for_each(|finger| phone.touch(finger, TouchPhase::Canceled, Vec2::ZERO));
    phone.play("resume; release w; release a; wait 0.05");
    assert_eq!(phone.fingers_down(), 0);
    if let Some(battle) = phone
        .session()
        .game
        .battle()
        .filter(|battle| battle.outcome.is_none() && phone.session().watched.is_none())
    {
        assert!(
            battle
                .player()
                .guns
                .as_ref()
                .is_none_or(|guns| guns.finger.is_none() && guns.held == [false; 12])
        );
        assert!(
            battle.player().hero.is_none_or(|hero| hero.steering.is_none() && !hero.attack_held)
        );
    }
    let is_out = |phone: &Phone| {
        matches!(phone.top(), Screen::Home | Screen::Battle) || phone.has("choose:")
    };
    assert!(
        (0..12).any(|_| is_out(phone) || is_out(phone.play("back"))),
        "no way out of {:?}",
        phone.top()
    );
}

fn run_monkey(events: u32) -> BTreeSet<&'static str> {
    let (mut luck, mut seen) = (Stream::seed_from_u64(events.into()), BTreeSet::new());
    for life in 0..events / EVENTS_A_LIFE {
        let duel = |opponent| Game::jumped_to(Plan::Duel(opponent), life.into(), content());
        let mut phone = match life % 5 {
            3 if life % 20 == 3 => Phone::with(duel(Opponent::Friend)),
            3 if life % 20 == 13 => Phone::with(duel(Opponent::Rival(Id::of("regent")))),
            0 => Phone::new(),
            1 => Phone::with(Game::jumped_to(
                Plan::Stage(luck.random_range(2..=60)),
                life.into(),
                content(),
            )),
            2 => Phone::with(Game::jumped_to(Plan::Arena, life.into(), content())),
            _ => Phone::with(Game::with_everything(life.into(), content())),
        };
        // It pauses too often to finish a stage by itself.
        if life % 10 == 6 {
            phone.edit_battle().edit_tally().kills = 10_000;
        }
        // It seldom lives to see a second pick on one spell, which is what finds a mix.
        if life % 10 == 2 {
            let mage = phone.edit_battle().edit_mage();
            (mage.spells.ray, mage.picks) = (elements(&[Element::Fire]), 4);
        }
        // Nor does it keep to one page for a whole draft.
        if life % 10 == 8 {
            let mut game = outbreak_begun(life as u8 % 11, life.into(), 1.0);
            if life % 20 == 8 {
                Bot::new(Skill::Casual, 1).go_on_in_outbreak(&mut game, content());
                win(&mut game);
                game.apply(GameCommand::GoHome, content()).unwrap();
            }
            phone = Phone::with(game);
            phone.play("tap outbreak");
        }
        if life % 10 == 9 {
            phone.play("tap settings").play(&"tap version;".repeat(7));
        }
        let (mut cursor, mut sent) = (MessageCursor::<Happened>::default(), 0);
        cursor.clear(phone.get());
        while sent < EVENTS_A_LIFE {
            let (before, burst) =
                (holdings(phone.session()), luck.random_range(1..=6).min(EVENTS_A_LIFE - sent));
            (0..burst).for_each(|_| random_event(&mut phone, &mut luck));
            phone.frame([0.0, 0.016, 0.1, 0.25][luck.random_range(0..4)]);
            let happened: Vec<Happened> = cursor.read(phone.get()).copied().collect();
            // While a replay is on, the battle's events are the replay's, and change nothing of the
            // player's.
            let own = |it: &Happened| {
                phone.session().watched.is_none()
                    || !matches!(it, Happened::Game(GameEvent::Battle(_)))
            };
            audit(
                before,
                holdings(phone.session()),
                &happened.into_iter().filter(own).collect::<Vec<_>>(),
            );
            assert!(
                phone
                    .get::<Canvas>()
                    .quads
                    .iter()
                    .all(|quad| quad.centre.is_finite() && quad.size.is_finite()),
                "{:?}",
                phone.top()
            );
            seen.insert(phone.top().into());
            sent += burst;
        }
        find_the_way_out(&mut phone);
        assert!(
            phone.play("suspend").store.list().unwrap().iter().any(|name| name.ends_with(".fhs"))
        );
        assert!(phone.killed().session().news.notices.is_empty(), "its save loads");
    }
    seen
}

#[test]
fn a_monkey_breaks_nothing() {
    let seen = run_monkey(50_000);
    assert!(seen.len() >= 18 && seen.contains("duel") && seen.contains("outbreak"), "{seen:?}");
}

#[test]
#[ignore = "long; ./dev soak runs it"]
fn a_million_events_break_nothing_on_any_screen() {
    let seen = run_monkey(1_000_000);
    assert_eq!(seen.len(), <Screen as strum::EnumCount>::COUNT, "{seen:?}");
}
