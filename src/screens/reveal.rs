//! A box opening, or the wheel turning. The prize was rolled and saved before this is shown, so
//! all of it is theatre.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::prizes::{Described, box_icon, paint_won};
use super::{AddScreen, card_face};
use crate::action::{Action, Screen};
use crate::assets::{Fx, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::BoxKind;
use crate::rules::progress::{Prize, Reveal};
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Dialog, PaintTransform, Painter, Pose, Style, size, spring};
use crate::view::{BOX_SHAKES_SECONDS, WHEEL_TURNS_SECONDS, wheel_progress};

const WHEEL: f32 = 230.0;
const STAGE_HEIGHT: f32 = WHEEL + 24.0;
/// The wheel rests on its prize for this long before giving way to it.
const WHEEL_RESTS_SECONDS: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Reveal, paint).add_screen(Screen::Haul, paint_haul);
}

fn paint_haul(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    painter.confetti(navigation.age);
    let dialog = Dialog::new(Ui::RibbonGold, Phrase::Boxes)
        .buttons([Button::main(Action::Back).label(Phrase::Collect)]);
    painter.dialog(dialog, |painter, column| {
        paint_won(painter, column, &session.game.profile.haul, &session, navigation.age)
    });
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let Some(reveal) = session.game.profile.reveal else { return };
    let (is_draw, age) = (reveal.from == BoxKind::Draw, navigation.age);
    let shown_for =
        age - if is_draw { WHEEL_TURNS_SECONDS + WHEEL_RESTS_SECONDS } else { BOX_SHAKES_SECONDS };
    let button = match shown_for < 0.0 {
        true => Button::plain(Action::Back).label(Phrase::Skip),
        false => Button::main(Action::Back).label(Phrase::Collect),
    };
    painter.confetti(shown_for);
    let dialog = Dialog::new(Ui::RibbonGold, Topic::Box.of(reveal.from)).buttons([button]);
    painter.dialog(dialog, |painter, column| {
        let (stage, caption) = (column.cut_top(STAGE_HEIGHT), column.cut_top(size::TOUCH));
        match (shown_for < 0.0, is_draw) {
            (true, true) => wheel(painter, stage.center(), reveal, age, &session),
            (true, false) => shaking_box(painter, stage, reveal.from, age),
            (false, _) => prize(painter, stage, caption, reveal, shown_for, &session),
        }
    });
}

fn chest(stage: Rect) -> Pose {
    Pose::new(stage.at(0.5, 0.72), 1.3)
}

fn shaking_box(painter: &mut Painter, stage: Rect, kind: BoxKind, age: f32) {
    let strain = age / BOX_SHAKES_SECONDS;
    let pose = chest(stage).turned(0.16 * strain * (age * 38.0).sin());
    painter.draw(box_icon(kind, false), pose.stretched(1.0 + 0.1 * strain, 1.0 - 0.1 * strain));
}

fn prize(
    painter: &mut Painter,
    stage: Rect,
    caption: Rect,
    reveal: Reveal,
    age: f32,
    session: &Session,
) {
    let (prize, rise) = (Described::prize(reveal.prize, &painter.words), spring(age * 3.0));
    let (centre, side) = match reveal.from {
        BoxKind::Draw => (stage.center(), 130.0),
        _ => (chest(stage).at.lerp(stage.at(0.5, 0.24), rise), 100.0),
    };
    painter.rays(centre, 330.0 * rise, Hue::Gold.into());
    if reveal.from != BoxKind::Draw {
        painter.draw(box_icon(reveal.from, true), chest(stage));
        painter.name(
            Rect::from_center_size(chest(stage).at, Vec2::splat(side)),
            Topic::Box.of(reveal.from),
        );
    }
    let frame = Rect::from_center_size(centre, Vec2::splat(side * rise.max(0.1)));
    match reveal.prize {
        Prize::Copies(card, _) => card_face::paint(painter, frame, card, true, session.content()),
        _ => painter.fit(prize.art, frame),
    }
    painter.through(PaintTransform::default().faded(age * 4.0), |painter| {
        painter.text(&prize.line(), caption, Style::TITLE)
    });
}

fn wheel(painter: &mut Painter, centre: Vec2, reveal: Reveal, age: f32, session: &Session) {
    let odds = &session.content().rewards.boxes[reveal.from].0;
    let share = 1.0 / odds.len() as f32;
    let turn = (4.0 - (reveal.line as f32 + 0.5) * share) * wheel_progress(age);
    painter.tinted_icon(Ui::Disc, centre, WHEEL + 20.0, Hue::Ink);
    painter.tinted_icon(Ui::Disc, centre, WHEEL + 14.0, Hue::Gold);
    // Wedges overlap by half within a slice, so that no seam shows.
    for step in (0..47_u8).map(|half| f32::from(half) / 48.0) {
        let hue =
            [Hue::Violet, Hue::Blue, Hue::Teal, Hue::Pink][(step / share + 0.001) as usize % 4];
        painter.draw(
            Ui::Wedge,
            Pose::new(centre, WHEEL / 64.0).turned((step + turn) * TAU).tinted(hue),
        );
    }
    for (line, chance) in odds.iter().enumerate() {
        let way = Vec2::from_angle(((line as f32 + 0.5) * share + turn - 0.25) * TAU);
        Described::reward(chance.reward, session, &painter.words).paint(
            painter,
            Rect::from_center_size(centre + way * WHEEL * 0.35, Vec2::new(52.0, 50.0)),
        );
    }
    painter.icon(Icon::Star, centre, 44.0);
    for (size, hue) in [(42.0, Hue::Ink), (32.0, Hue::Red)] {
        painter.draw(
            Fx::Chevron,
            painter
                .sized(Fx::Chevron, centre - Vec2::Y * WHEEL * 0.5, size)
                .toward(Vec2::Y)
                .tinted(hue),
        );
    }
}
