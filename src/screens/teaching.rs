//! The pointing hand: the lesson of the moment, and the guide to a fusion that has been waiting.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::badges::{wanted_by_stage, wanted_in};
use super::battle::mana_place;
use super::headlines::Headlines;
use crate::action::Screen;
use crate::assets::{Fx, Hue, Icon, Phrase, Topic, Ui};
use crate::frame::{Frame, Paint};
use crate::input::{Fingers, Grip};
use crate::rules::armoury::{ArmouryCommand, ArmouryEvent, Slot};
use crate::rules::battle::{Command, Event};
use crate::rules::content::{BoxKind, Item, Spell, TeamId, TraitSet};
use crate::rules::game::{GameCommand, GameEvent};
use crate::rules::progress::{CROWD_AT_A_TRAP, KnackHint, Lesson};
use crate::session::{Happened, Navigation, Session};
use crate::theme::{Control, Painter, Pose, size, throb};
use crate::view::ground_of;

const GUIDE_AFTER_SECONDS: f32 = 3.0;
/// The guide takes turns with a hint that a player may ignore for good.
const TURN_SECONDS: f32 = 6.0;
const DRAG_SECONDS: f32 = 1.5;
const NEAR_THE_BOTTOM: f32 = 50.0;
const BOB: f32 = 3.0;
const BELOW_THE_HAND: f32 = 110.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .add_systems(Update, time_fusion.in_set(Frame::React))
        .add_systems(Update, paint.in_set(Paint::Hand));
}

/// Seconds for which a fusion has been possible and none has been made.
#[derive(Resource, Default)]
struct Waiting(f32);

enum Gesture {
    Tap(Vec2),
    Drag(Vec2, Vec2),
}

fn time_fusion(
    mut happened: MessageReader<Happened>,
    mut waiting: ResMut<Waiting>,
    session: Res<Session>,
    time: Res<Time>,
) {
    let is_fusion = |happened: &Happened| {
        matches!(
            happened,
            Happened::Game(GameEvent::Battle(Event::Armoury(ArmouryEvent::Fused { .. })))
        )
    };
    let fused = happened.read().filter(|happened| is_fusion(happened)).count() > 0;
    waiting.0 = if fused || pair(&session).is_none() { 0.0 } else { waiting.0 + time.delta_secs() };
}

fn pair(session: &Session) -> Option<[Slot; 2]> {
    session.armoury().grid.fusion(session.content(), |_| true)
}

/// The guide spares the guns that lend the best one a knack which is called for. Before a stage it
/// then waits, and in one it falls back on them (G3).
fn pair_to_guide(session: &Session, page: Screen) -> Option<[Slot; 2]> {
    let (grid, content, wanted) =
        (&session.armoury().grid, session.content(), wanted_on(page, session));
    let is_needed = |slot: Slot| {
        let knack = grid[slot]
            .filter(|_| grid.lends_to_best(slot))
            .and_then(|gun| content.knack_at(gun.level));
        content.answerable(wanted).any(|(_, answer)| Some(answer) == knack)
    };
    let spare = grid.fusion(content, |slot| !is_needed(slot));
    spare
        .or_else(|| pair(session).filter(|_| !matches!(page, Screen::Briefing(_) | Screen::Muster)))
}

fn wanted_on(page: Screen, session: &Session) -> TraitSet {
    match (page, session.battle().filter(|it| it.outcome.is_none())) {
        (Screen::Battle, Some(battle)) => wanted_in(battle, session.content()),
        (Screen::Briefing(stage), _) => {
            wanted_by_stage(&session.content().campaign.stage(stage), session.content())
        }
        (Screen::Muster, Some(battle)) => wanted_by_stage(&battle.ruleset.stage, session.content()),
        _ => TraitSet::default(),
    }
}

fn drag_between([from, to]: [Slot; 2], painter: &Painter) -> Option<Gesture> {
    let [from, to] = [from, to].map(|slot| painter.canvas.rect_of(Control::Slot(slot)));
    Some(Gesture::Drag(from?.center(), to?.center()))
}

fn paint(
    mut painter: Painter,
    session: Res<Session>,
    navigation: Res<Navigation>,
    fingers: Res<Fingers>,
    waiting: Res<Waiting>,
    news: Res<Headlines>,
) {
    let busy = fingers
        .down
        .iter()
        .any(|finger| matches!(finger.grip, Grip::Gun(_) | Grip::Card(..) | Grip::Placing(..)));
    if navigation.dialog.is_some() || session.is_watching() || busy {
        return;
    }
    let (profile, content) = (&session.game.profile, session.content());
    let lesson = match (navigation.page, session.battle()) {
        // The first fusion cannot wait for a banner. Every other lesson does, so that one thing
        // arrives at a time.
        (Screen::Battle, Some(battle)) => profile
            .battle_lesson(battle, content)
            .filter(|lesson| news.is_quiet() || *lesson <= Lesson::Buy),
        (Screen::Home | Screen::Boxes, _) => profile.home_lesson(content),
        _ => None,
    };
    let is_guides_turn = navigation.page == Screen::Battle
        && waiting.0 >= GUIDE_AFTER_SECONDS
        && ((waiting.0 - GUIDE_AFTER_SECONDS) / TURN_SECONDS) % 2.0 < 1.0;
    let lesson = lesson.filter(|it| !(is_guides_turn && matches!(it, Lesson::Call | Lesson::Pin)));
    let shown = lesson.and_then(|lesson| {
        Some((
            painter.words.say(Topic::Lesson.of(lesson)),
            gesture(lesson, &painter, &session, &fingers)?,
        ))
    });
    let shown = shown.or_else(|| {
        knack_hint(&painter, &session, navigation.page)
            .filter(|_| news.is_quiet() && !is_guides_turn)
    });
    match shown {
        Some((text, gesture)) => {
            let battle = session.battle().filter(|_| navigation.page == Screen::Battle);
            let action =
                battle.map_or(Rect::EMPTY, |battle| ground_of(battle, &painter.layout).rect);
            bubble(&mut painter, &text, &gesture, action);
            hand(&mut painter, &gesture, 1.0);
        }
        None if waiting.0 >= GUIDE_AFTER_SECONDS => {
            let pair = pair_to_guide(&session, navigation.page);
            if let Some(gesture) = pair.and_then(|pair| drag_between(pair, &painter)) {
                hand(&mut painter, &gesture, 0.75);
            }
        }
        None => {}
    }
}

fn knack_hint(painter: &Painter, session: &Session, page: Screen) -> Option<(String, Gesture)> {
    let (content, wanted) = (session.content(), wanted_on(page, session));
    let hint_for =
        |id| Some((id, session.game.profile.knack_hint(id, session.armoury(), content)?));
    let (id, hint) = content.traits_in(wanted).find_map(hint_for)?;
    let (phrase, from, to) = match hint {
        KnackHint::Move { from, to } => (Phrase::HintLink, from, Control::Slot(to)),
        KnackHint::Split(slot) => (Phrase::HintSplit, slot, Control::BUY),
    };
    let [from, to] = [Control::Slot(from), to].map(|control| painter.canvas.rect_of(control));
    let text = painter.words.say_n(phrase, painter.words.say(Topic::Trait.id(id)));
    Some((text, Gesture::Drag(from?.center(), to?.center())))
}

fn gesture(
    lesson: Lesson,
    painter: &Painter,
    session: &Session,
    fingers: &Fingers,
) -> Option<Gesture> {
    let place = |control: Control| painter.canvas.rect_of(control).map(|rect| rect.center());
    let field = painter.layout.siege.field;
    let tap = |control: Control| place(control).map(Gesture::Tap);
    match lesson {
        Lesson::Fuse => drag_between(pair(session)?, painter),
        Lesson::Buy => tap(GameCommand::Armoury(ArmouryCommand::Buy).into()),
        Lesson::Aim => place(Control::Field)
            .and(session.battle()?.leading_foe(TeamId::Player))
            .map(|enemy| Gesture::Tap(field.to_screen(enemy.at))),
        Lesson::Ray => tap(Command::Cast(Spell::Ray).into()),
        Lesson::Barrier => tap(Command::Cast(Spell::Barrier).into()),
        Lesson::Turret => tap(Command::Cast(Spell::Turret).into()),
        Lesson::Cards if fingers.selected_card.player.is_some() => {
            Some(Gesture::Tap(field.rect.center()))
        }
        Lesson::Cards => Some(Gesture::Drag(
            place(Control::Card(
                TeamId::Player,
                session.battle()?.player().hand?.affordable_card(session.content())?,
            ))?,
            field.rect.center(),
        )),
        Lesson::Mana => place(Control::Card(TeamId::Player, 0))
            .map(|_| Gesture::Tap(mana_place(&painter.layout))),
        Lesson::Items => {
            tap(Command::UseItem(Item::iter().find(|item| session.armoury().items[*item] > 0)?)
                .into())
        }
        Lesson::Super => tap(Command::Super.into()),
        Lesson::Trap => session
            .battle()?
            .crowded_trap(CROWD_AT_A_TRAP, session.content())
            .map(|at| Gesture::Tap(field.to_screen(at))),
        Lesson::Call => tap(Command::CallWave.into()),
        Lesson::Pin => {
            tap(Control::Slot(session.armoury().grid.neighbour_at_risk(session.content())?))
        }
        Lesson::Walk => place(Control::Stick).map(|_| {
            Gesture::Drag(
                painter.layout.arena.stick,
                painter.layout.arena.stick + Vec2::new(30.0, -40.0),
            )
        }),
        Lesson::Swing => tap(Control::Attack),
        Lesson::Dash => tap(Control::Dash),
        // The doors' captions fill the room, so it stays by the stick.
        Lesson::Door => place(Control::Stick).map(|_| {
            Gesture::Drag(painter.layout.arena.stick, painter.layout.arena.stick - Vec2::Y * 40.0)
        }),
        Lesson::Upgrades => tap(Screen::Upgrades.into()),
        Lesson::Arena => tap(Screen::Arena.into()),
        Lesson::Tasks => tap(Screen::Tasks.into()),
        Lesson::Boxes => tap(Screen::Boxes.into())
            .or_else(|| BoxKind::iter().find_map(|kind| tap(GameCommand::Open(kind).into()))),
        Lesson::Boosts => tap(Screen::Shop.into()),
        Lesson::Outbreak => tap(Screen::Outbreak.into()),
        Lesson::Duel => tap(Screen::Duel.into()),
        Lesson::March | Lesson::Defend | Lesson::Bombard => {
            let shown = lesson.move_in_duel(session.battle()?, session.content())?;
            let from = place(Control::Card(TeamId::Player, shown.place_in_hand))?;
            Some(Gesture::Drag(from, field.to_screen(shown.at)))
        }
        Lesson::Endless => tap(Screen::Endless.into()),
    }
}

fn hand(painter: &mut Painter, gesture: &Gesture, size: f32) {
    let seconds = painter.seconds();
    let (at, alpha) = match *gesture {
        Gesture::Tap(at) => {
            let ripple = seconds.fract();
            painter.tinted_icon(Ui::Ring, at, 30.0 + 50.0 * ripple, Hue::Light.alpha(1.0 - ripple));
            (at + Vec2::splat(9.0) * throb(seconds, 1.0), 1.0)
        }
        Gesture::Drag(from, to) => {
            let dots = (from.distance(to) / 13.0) as u8;
            for dot in 1..dots {
                painter.tinted_icon(
                    Fx::Dot,
                    from.lerp(to, f32::from(dot) / f32::from(dots)),
                    5.5,
                    Hue::Light,
                );
            }
            painter.tinted_icon(
                Ui::Ring,
                to,
                50.0 + 6.0 * throb(seconds, 1.4),
                Hue::Light.alpha(0.9),
            );
            let progress = (seconds / DRAG_SECONDS).fract();
            (
                from.lerp(to, EaseFunction::SmoothStep.sample_clamped(progress * 1.6 - 0.25)),
                progress.min(1.0 - progress) * 8.0,
            )
        }
    };
    // Near the bottom edge it comes from above, so that it stays on screen.
    let turn = if at.y > painter.layout.window.max.y - NEAR_THE_BOTTOM { 3.5 } else { -0.42 };
    painter.draw(Icon::Hand, Pose::new(at + Vec2::X * 6.0, size).turned(turn).faded(alpha));
}

/// It keeps off `action`, which is where the fight is, and off the spells.
fn bubble(painter: &mut Painter, text: &str, gesture: &Gesture, action: Rect) {
    let (Gesture::Tap(at) | Gesture::Drag(at, _)) = *gesture;
    let room =
        Rect { min: painter.layout.safe.min + Vec2::Y * size::TOP_BAR, ..painter.layout.safe };
    // It clears the control that it speaks of, and a hand that comes from above.
    let control = painter.canvas.target_at(at).filter(|target| {
        matches!(target.control, Control::Button(_) | Control::Attack | Control::Dash)
    });
    let highest = if let Gesture::Drag(from, to) = *gesture { from.y.min(to.y) } else { at.y };
    let foot = highest - if at.y > room.max.y - NEAR_THE_BOTTOM { 63.0 } else { 39.0 };
    let foot = control.map_or(foot, |target| foot.min(target.rect.min.y - 5.0));
    let (Gesture::Tap(end) | Gesture::Drag(_, end)) = *gesture;
    let feet = [foot, at.y.max(end.y) + BELOW_THE_HAND, action.min.y, room.max.y];
    let spells = if action == painter.layout.siege.field.rect {
        painter.layout.siege.spells
    } else {
        Rect::EMPTY
    };
    let is_clear = |foot: &f32| {
        let place = painter.tooltip_place(text, Vec2::new(at.x, *foot), room);
        [action, spells].iter().all(|it| place.intersect(*it).is_empty())
            && ![at, end].iter().any(|it| place.inflate(size::CAPTION).contains(*it))
    };
    let Some(foot) = feet.into_iter().find(is_clear) else {
        // A duel's field leaves no room but the top bar, where it keeps away from Pause.
        let safe = painter.layout.safe;
        return painter.tooltip(text, Vec2::new(action.max.x, safe.min.y), safe);
    };
    let bob = BOB * throb(painter.seconds(), 0.8);
    painter.tooltip(text, Vec2::new(at.x, foot - bob), room);
}
