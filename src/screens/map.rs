//! The stage map: one chapter a pane, as a road from landmark to landmark.

use bevy::prelude::*;

use super::transitions::sliding_in;
use super::{AddScreen, star_chests};
use crate::action::{Action, Screen};
use crate::assets::{Art, Folder, Hue, Icon, Key, Topic, Ui};
use crate::rules::content::{Id, Stage};
use crate::rules::refusal::Refusal;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, DIMMED, Painter, Style, WantedPages, size, space, throb};
use crate::view::portrait;

/// The most that a landmark takes.
const SITE: Vec2 = Vec2::new(112.0, 124.0);
const NODE: f32 = 38.0;
const STARS: Vec2 = Vec2::new(54.0, 18.0);
const ROAD_WIDTH: f32 = 13.0;
/// A stretch of road bows out by this share of its length, in so many pieces.
const ROAD_BOW: f32 = 0.16;
const ROAD_PIECES: u8 = 6;
const PAGER_WIDTH: f32 = 230.0;
const CHESTS_WIDTH: f32 = 380.0;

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
    let mut pager = body.cut_bottom(size::TOUCH);
    let chests = match painter.layout.is_wide {
        true => pager.cut_right(CHESTS_WIDTH.min(pager.width() / 2.0)),
        false => body.cut_bottom(size::BUTTON).middle(body.width().min(CHESTS_WIDTH), size::BUTTON),
    };
    // A swipe past either end pulls the map away from this.
    painter.panel(Ui::Deck, window);
    let shown = painter.panes(window, chapters.len(), last, |painter, index, pane| {
        painter.cover(ground(chapters[index], painter), pane, LinearRgba::WHITE);
        let stages: Vec<Stage> =
            campaign.stages().filter(|it| it.chapter_id == chapters[index]).collect();
        let room = body.moved(pane.min.x, 0.0);
        painter.through(sliding_in(&navigation), |painter| road(painter, room, &stages, &session));
    });
    painter.heading(Topic::Place.id(chapters[shown]), &session);
    star_chests::paint(&mut painter, chests, chapters[shown], &session);
    painter.button(pager.cut_left(size::BUTTON), Button::plain(Screen::Story).icon(Icon::Story));
    if chapters.len() > 1 {
        arrows(&mut painter, pager.middle(PAGER_WIDTH, size::TOUCH), shown, chapters.len());
    }
    for neighbour in &chapters[shown.saturating_sub(1)..=last.min(shown + 1)] {
        let stages = campaign.stages().filter(|stage| stage.chapter_id == *neighbour);
        let art = stages.filter_map(|stage| landmark(&stage)).chain([ground(*neighbour, &painter)]);
        wanted.soon.extend(art.flat_map(|art| painter.atlas.pages_with(art)));
    }
}

/// A chapter of a custom campaign may have only a scenery.
fn ground(chapter: Id, painter: &Painter) -> Art {
    if painter.atlas.get(Art::map(chapter)).is_some() {
        Art::map(chapter)
    } else {
        Art::scenery(chapter)
    }
}

fn landmark(stage: &Stage) -> Option<Art> {
    let boss = stage.def.boss.map(|boss| Art::new(Folder::Unit, boss));
    boss.or(stage.def.name.map(|name| Art::new(Folder::Landmark, name)))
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
    let site = |index: usize| {
        let (line, along) = (index / across, index % across);
        let column = match (along, line % 2) {
            (0, _) if index + 1 == stages.len() => across / 2,
            (_, 0) => along,
            _ => across - 1 - along,
        };
        let cell = room.cell(across, lines, (lines - 1 - line) * across + column);
        let size = (cell.size() - space::TIGHT).min(SITE);
        // Each line climbs, as far as its cell allows.
        let climb = (cell.height() - size.y) * (0.5 - along as f32 / (across - 1) as f32);
        Rect::from_center_size(cell.center() + Vec2::Y * climb, size)
    };
    let foot = |index: usize| site(index).at(0.5, 1.0) - Vec2::Y * NODE * 0.6;
    for is_edge in [true, false] {
        for (index, stage) in stages.iter().enumerate().skip(1) {
            let (width, hue) = match (is_edge, stage.number <= session.game.profile.reached()) {
                (true, _) => (ROAD_WIDTH + space::TIGHT, Hue::Ink),
                (_, true) => (ROAD_WIDTH, Hue::Sand),
                _ => (ROAD_WIDTH, Hue::Iron),
            };
            stretch(painter, [foot(index - 1), foot(index)], index % 2 == 0, width, hue);
        }
    }
    for (index, stage) in stages.iter().enumerate() {
        paint_site(painter, site(index), stage, session);
    }
}

fn stretch(painter: &mut Painter, [from, to]: [Vec2; 2], bows_left: bool, width: f32, hue: Hue) {
    let bow = (to - from).perp() * if bows_left { ROAD_BOW } else { -ROAD_BOW };
    let point = |piece: u8| {
        let share = f32::from(piece) / f32::from(ROAD_PIECES);
        from.lerp(to, share) + bow * 2.0 * share * (1.0 - share)
    };
    for piece in 0..ROAD_PIECES {
        painter.line(Ui::Square, point(piece), point(piece + 1), width, hue);
        painter.tinted_icon(Ui::Disc, point(piece), width, hue);
    }
}

/// A stage's landmark, with its number and its stars at its foot.
fn paint_site(painter: &mut Painter, rect: Rect, stage: &Stage, session: &Session) {
    let (profile, number) = (&session.game.profile, stage.number);
    let (is_open, is_next) = (number <= profile.reached(), number == profile.reached());
    let start = Screen::Briefing(number).into();
    let (action, hue, tint) = match (is_open, is_next) {
        (_, true) => (start, Hue::Go, LinearRgba::WHITE),
        (true, _) => (start, Hue::Blue, LinearRgba::WHITE),
        _ => (Action::Refuse(Refusal::Locked), Hue::Iron, DIMMED),
    };
    painter.pressable(rect, action, |painter| {
        let mut picture = rect;
        let mut sign = picture.cut_bottom(NODE).middle(NODE + STARS.x + space::TIGHT, NODE);
        picture = picture.shrunk(space::USUAL, 0.0).moved(0.0, NODE * 0.3);
        if is_next {
            painter.rays(picture.center(), rect.height() * 1.7, Hue::Light.into());
        }
        if let Some(art) = landmark(stage) {
            portrait(painter, art, picture, tint);
        }
        painter.name(picture, Key::from(stage));

        let record = profile.record_of(number);
        painter.panel(Ui::Pill, sign.shrunk(0.0, space::SNUG));
        let node = sign.cut_left(NODE);
        let beat = if is_next { space::SNUG * throb(painter.seconds(), 1.0) } else { 0.0 };
        painter.tinted_icon(Ui::MapNode, node.center(), NODE + beat, hue);
        painter.text(&number.to_string(), node.inflate(-space::SNUG), Style::LABEL.fixed());
        match is_open {
            true => painter.stars(sign.middle(STARS.x, STARS.y), record.map_or(0, |it| it.stars)),
            false => painter.icon(Icon::Lock, sign.center(), size::GAUGE),
        }
        let badge = |across: f32| picture.at(across, 0.6);
        if let Some(twist) = stage.def.twist {
            painter.tinted_icon(Ui::Disc, badge(0.04), size::ICON + space::TIGHT, Hue::Ink);
            painter.tinted_icon(
                Art::new(Folder::Twist, twist),
                badge(0.04),
                size::ICON - space::TIGHT,
                tint,
            );
        }
        let mage = Rect::from_center_size(badge(0.92) - Vec2::Y * beat, Vec2::splat(size::TOUCH));
        match record {
            Some(record) if record.medal => painter.icon(Icon::Medal, badge(0.96), size::ICON),
            None if is_next => portrait(painter, Art::mage(), mage, LinearRgba::WHITE),
            _ => {}
        }
    });
}
