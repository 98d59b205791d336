//! The stage map: one chapter a pane, as a road over its own scenery.

use bevy::prelude::*;

use super::AddScreen;
use super::transitions::sliding_in;
use crate::action::{Action, Screen};
use crate::assets::{Art, Folder, Fx, Hue, Icon, Topic, Ui};
use crate::rules::content::{Id, Stage};
use crate::rules::refusal::Refusal;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, DIMMED, Painter, Style, WantedPages, size, throb};
use crate::view::{SIEGE_SCENERY, portrait};

const NODE: f32 = 60.0;
const STARS: Vec2 = Vec2::new(63.0, 21.0);
const ROAD_DOT_GAP: f32 = 15.0;
const PAGER_WIDTH: f32 = 230.0;
const SHADE: LinearRgba = LinearRgba::rgb(0.62, 0.62, 0.72);
/// The part of a chapter's scenery that is clear of the fort, in u.
const OPEN_GROUND: Rect =
    Rect { min: Vec2::new(4.625, 0.0), max: Vec2::new(17.875, SIEGE_SCENERY.y) };

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Map, paint);
}

fn paint(
    mut painter: Painter,
    mut wanted: ResMut<WantedPages>,
    session: Res<Session>,
    navigation: Res<Navigation>,
) {
    let campaign = &session.content().campaign;
    let current = campaign.stage(session.game.profile.reached()).chapter_id;
    let last = campaign.chapters.ids().position(|id| id == current).unwrap_or(0);
    let chapters: Vec<Id> = campaign.chapters.ids().take(last + 1).collect();
    let (window, mut body) = (painter.layout.window, painter.page_body());
    let pager = body.cut_bottom(size::TOUCH);
    // A swipe past either end pulls the map away from this.
    painter.panel(Ui::Deck, window);
    let shown = painter.panes(window, chapters.len(), last, |painter, index, pane| {
        backdrop(painter, pane, chapters[index]);
        let stages: Vec<Stage> =
            campaign.stages().filter(|it| it.chapter_id == chapters[index]).collect();
        let room = body.moved(pane.min.x, 0.0);
        painter.through(sliding_in(&navigation), |painter| road(painter, room, &stages, &session));
    });
    painter.heading(Topic::Place.id(chapters[shown]), &session);
    if chapters.len() > 1 {
        arrows(&mut painter, pager.middle(PAGER_WIDTH, size::TOUCH), shown, chapters.len());
    }
    for neighbour in &chapters[shown.saturating_sub(1)..=last.min(shown + 1)] {
        let stages = campaign.stages().filter(|stage| stage.chapter_id == *neighbour);
        let bosses =
            stages.filter_map(|stage| stage.def.boss).map(|boss| Art::new(Folder::Unit, boss));
        let art = bosses.chain([Art::scenery(*neighbour)]);
        wanted.soon.extend(art.flat_map(|art| painter.atlas.pages_with(art)));
    }
}

fn backdrop(painter: &mut Painter, pane: Rect, chapter: Id) {
    let scale = (pane.size() / OPEN_GROUND.size()).max_element();
    // A wide window shows only a band of it, which should hold the horizon.
    let corner = pane.min + (pane.size() - OPEN_GROUND.size() * scale) * Vec2::new(0.5, 0.2)
        - OPEN_GROUND.min * scale;
    painter.scenery(chapter, Rect::from_corners(corner, corner + SIEGE_SCENERY * scale), SHADE);
}

fn arrows(painter: &mut Painter, mut rect: Rect, shown: usize, count: usize) {
    let (left, right) = (rect.cut_left(size::MAIN_BUTTON), rect.cut_right(size::MAIN_BUTTON));
    if shown > 0 {
        painter.button(left, Button::plain(Action::ListPage(shown - 1)).icon(Icon::Back));
    }
    if shown + 1 < count {
        painter.button(right, Button::plain(Action::ListPage(shown + 1)).icon(Icon::Next));
    }
    painter.text(&format!("{} / {count}", shown + 1), rect, Style::HEADING);
}

/// It winds up from the bottom, and a last stage that is alone on its line is in the middle.
fn road(painter: &mut Painter, room: Rect, stages: &[Stage], session: &Session) {
    let across = if painter.layout.is_wide { 5 } else { 3 };
    let lines = stages.len().div_ceil(across);
    let place = |index: usize| {
        let (line, along) = (index / across, index % across);
        let column = match (along, line % 2) {
            (0, _) if index + 1 == stages.len() => across / 2,
            (_, 0) => along,
            _ => across - 1 - along,
        };
        room.cell(across, lines, (lines - 1 - line) * across + column).center()
            + Vec2::Y * (22.0 - 14.0 * along as f32)
    };
    for (index, stage) in stages.iter().enumerate().skip(1) {
        let hue =
            if stage.number <= session.game.profile.reached() { Hue::Gold } else { Hue::Steel };
        dots(painter, place(index - 1), place(index), hue);
    }
    for (index, stage) in stages.iter().enumerate() {
        node(painter, Rect::from_center_size(place(index), Vec2::splat(NODE)), stage, session);
    }
}

fn dots(painter: &mut Painter, from: Vec2, to: Vec2, hue: Hue) {
    let count = (from.distance(to) / ROAD_DOT_GAP) as u8;
    for (size, hue) in [(11.0, Hue::Ink), (7.0, hue)] {
        for dot in 1..count {
            painter.tinted_icon(
                Fx::Dot,
                from.lerp(to, f32::from(dot) / f32::from(count)),
                size,
                hue,
            );
        }
    }
}

fn node(painter: &mut Painter, rect: Rect, stage: &Stage, session: &Session) {
    let (profile, number) = (&session.game.profile, stage.number);
    let (is_open, is_next) = (number <= profile.reached(), number == profile.reached());
    let start = Screen::Briefing(number).into();
    let (action, hue, tint) = match (is_open, is_next) {
        (_, true) => (start, Hue::Go, LinearRgba::WHITE),
        (true, _) => (start, Hue::Blue, LinearRgba::WHITE),
        _ => (Action::Refuse(Refusal::Locked), Hue::Iron, DIMMED),
    };
    if let Some(boss) = stage.def.boss {
        portrait(painter, Art::new(Folder::Unit, boss), rect.moved(0.0, -44.0).inflate(8.0), tint);
    }
    painter.pressable(rect, action, |painter| {
        let beat = if is_next { 6.0 * throb(painter.seconds(), 1.0) } else { 0.0 };
        if is_next {
            painter.rays(rect.center(), NODE * 2.5, Hue::Light.into());
        }
        painter.tinted_icon(Ui::MapNode, rect.center(), NODE - 4.0 + beat, hue);
        painter.text(
            &number.to_string(),
            rect.inflate(-10.0).moved(0.0, -2.0),
            Style::TITLE.fixed(),
        );
        if let Some(twist) = stage.def.twist {
            painter.tinted_icon(Art::new(Folder::Twist, twist), rect.min + 6.0, size::ICON, tint);
        }
        if profile.record_of(number).is_some_and(|record| record.medal) {
            painter.icon(Icon::Medal, rect.at(1.0, 0.0) + Vec2::new(-4.0, 8.0), size::ICON);
        }
        match profile.record_of(number) {
            Some(record) => {
                painter.stars(rect.middle(STARS.x, STARS.y).moved(0.0, 27.0), record.stars)
            }
            None if !is_open => painter.icon(Icon::Lock, rect.max - 10.0, size::MARK),
            None => {}
        }
    });
}
