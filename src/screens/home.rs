//! Home: Continue, the live grid, and the way to everything that has been unlocked.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::AddScreen;
use super::armoury::{self, Changes};
use super::page::purse_lines;
use crate::action::Screen;
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Ui};
use crate::input::Fingers;
use crate::rules::battle::{Opponent, Plan};
use crate::rules::content::{BoxKind, Feature, Id, TraitSet, Upgrade};
use crate::rules::progress::Lesson;
use crate::session::{Navigation, Session};
use crate::theme::{
    Button, Cut, Layout, PaintTransform, Painter, Style, size, space, spring, throb,
};
use crate::view::portrait;

/// The scenery's size, and the height of the castle's gate in it, in its own units.
const SCENERY: Vec2 = Vec2::new(800.0, 880.0);
const GATE: f32 = 568.0;
const SIDE_PANE: f32 = 400.0;
const MENU_HEIGHT: f32 = 64.0;
const GRID_HEIGHT: std::ops::Range<f32> = 148.0..200.0;
const WIDEST_MODE: f32 = 170.0;
const MODES_A_LINE: usize = 3;
const WIDEST_DOOR: f32 = 90.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Home, paint);
}

struct Door {
    screen: Screen,
    icon: Icon,
    name: Phrase,
    needs: Option<Feature>,
    /// Something behind it waits for the player.
    calls: bool,
}

fn paint(
    mut painter: Painter,
    session: Res<Session>,
    navigation: Res<Navigation>,
    fingers: Res<Fingers>,
    changes: Res<Changes>,
) {
    let painter = &mut painter;
    let places = Places::new(&painter.layout, &session);
    castle(painter, places.sky, places.lawn, &session, navigation.page_age);
    painter.panel(Ui::Deck, places.deck);
    painter.fill(places.rim, Hue::Gold);
    top_bar(painter, places.top_bar, &session);
    modes(painter, places.modes, &session);
    play(painter, places.play, &session);
    armoury::paint(painter, places.grid, &session, &fingers, &changes, TraitSet::default());
    menu(painter, places.menu, &session);
}

struct Places {
    top_bar: Rect,
    /// What the scenery must cover, and the part of it that the logo and the figures have.
    sky: Rect,
    lawn: Rect,
    modes: Rect,
    play: Rect,
    deck: Rect,
    rim: Rect,
    grid: Rect,
    menu: Rect,
}

impl Places {
    /// The deck is below the castle, or beside it in a wide window.
    fn new(layout: &Layout, session: &Session) -> Self {
        let (mut sky, mut lawn) =
            (layout.window, if layout.is_wide { layout.safe } else { layout.column });
        let mut controls = if layout.is_wide {
            lawn.cut_right(SIDE_PANE).shrunk(space::USUAL, space::USUAL)
        } else {
            lawn
        };
        let top_bar = lawn.cut_top(size::TOP_BAR);
        let grid_height = (controls.height() * 0.25).clamp(GRID_HEIGHT.start, GRID_HEIGHT.end);
        let grid_height = if layout.is_wide { GRID_HEIGHT.end + size::ICON } else { grid_height };
        let open_modes = mode_doors(session).iter().filter(|door| is_open(door, session)).count();
        let modes_height = open_modes.div_ceil(MODES_A_LINE) as f32 * size::TOP_BAR;
        if layout.is_wide {
            let height = modes_height + size::ROW + space::USUAL + grid_height + MENU_HEIGHT;
            controls = controls.middle(controls.width(), height);
        }
        let (menu, grid) = (controls.cut_bottom(MENU_HEIGHT), controls.cut_bottom(grid_height));
        controls.cut_bottom(space::USUAL);
        let (deck, rim);
        if layout.is_wide {
            deck = sky.cut_right(sky.max.x - lawn.max.x);
            rim = { deck }.cut_left(size::RIM);
            lawn.cut_bottom(size::EMBLEM);
        } else {
            deck = sky.cut_bottom(sky.max.y - controls.max.y);
            rim = { deck }.cut_top(size::RIM);
        }
        let mut buttons = controls.shrunk(space::SNUG, 0.0);
        let (play, modes) = (buttons.cut_bottom(size::ROW), buttons.cut_bottom(modes_height));
        if !layout.is_wide {
            lawn.max.y = modes.min.y;
        }
        Self { top_bar, sky, lawn, modes, play: play.shrunk(0.0, 3.0), deck, rim, grid, menu }
    }
}

fn castle(painter: &mut Painter, sky: Rect, lawn: Rect, session: &Session, age: f32) {
    let gate = lawn.at(0.5, 1.0) - Vec2::Y * 14.0;
    let scale = (sky.width() / 720.0).max(0.56).max((gate.y - sky.min.y) / GATE * 0.7);
    let corner = gate - Vec2::new(SCENERY.x / 2.0, GATE) * scale;
    let scenery = Rect::from_corners(corner, corner + SCENERY * scale);
    painter.scenery(Id::of(Art::HOME_SCENERY), scenery, LinearRgba::WHITE);

    let figure = (lawn.height() * 0.42).min(104.0);
    let virus = Art::new(Folder::Unit, session.content().campaign.events.swarm_kind);
    for (art, across, side) in [(Art::mage(), 0.16, figure), (virus, 0.87, figure * 0.6)] {
        let centre = lawn.at(across, 1.0) - Vec2::Y * (side / 2.0 + space::HAIR);
        portrait(
            painter,
            art,
            Rect::from_center_size(centre, Vec2::splat(side)),
            LinearRgba::WHITE,
        );
    }
    let logo = { lawn }.cut_top((lawn.height() * 0.42).min(124.0)).shrunk(space::WIDE, 0.0);
    let scale = 0.6 + 0.4 * spring(age * 3.0) + 0.015 * throb(painter.seconds(), 0.4);
    painter.through(PaintTransform::scaled(logo.center(), scale), |painter| {
        painter.fit(Ui::Logo, logo)
    });
}

fn top_bar(painter: &mut Painter, bar: Rect, session: &Session) {
    let (mut bar, profile) = (bar.inflate(-space::HAIR), &session.game.profile);
    painter.button(bar.cut_left(size::TOUCH), Button::plain(Screen::Settings).icon(Icon::Gear));
    painter.button(bar.cut_left(size::TOUCH), Button::plain(Screen::Replays).icon(Icon::Replay));
    painter.button(
        bar.cut_left(size::TOUCH),
        Button::plain(Screen::Trophies).icon(Icon::Trophy).named(Phrase::Trophies),
    );
    painter.purse(bar.cut_right(size::AMOUNT_WIDTH), profile.armoury.coins, session);
    let income = painter.words.amount(profile.armoury.income(session.content()));
    let [line, below] = purse_lines(bar.cut_right(size::AMOUNT_WIDTH));
    painter.counter(line, Icon::Income, &painter.words.say_n(Phrase::PerSecond, income));
    painter.panel(Ui::Pill, below);
    painter.say(Phrase::OnlyInBattle, below, Style::FINE.fixed());
}

/// The open doors, each with its share of the middle of `strip`.
fn spread(
    doors: impl IntoIterator<Item = Door>,
    strip: Rect,
    widest: f32,
    session: &Session,
) -> Vec<(Door, Rect)> {
    let open: Vec<Door> = doors.into_iter().filter(|door| is_open(door, session)).collect();
    let (count, width) = (open.len(), strip.width().min(widest * open.len() as f32));
    let strip = strip.middle(width, strip.height());
    open.into_iter().zip((0..count).map(|place| strip.column(count, place))).collect()
}

fn modes(painter: &mut Painter, strip: Rect, session: &Session) {
    let mut upper =
        Vec::from_iter(mode_doors(session).into_iter().filter(|it| is_open(it, session)));
    let lower = upper.split_off(if upper.len() > MODES_A_LINE { upper.len() / 2 } else { 0 });
    let lines =
        [(upper, { strip }.cut_top(size::TOP_BAR)), (lower, { strip }.cut_bottom(size::TOP_BAR))];
    let placed =
        lines.into_iter().flat_map(|(doors, line)| spread(doors, line, WIDEST_MODE, session));
    for (door, cell) in placed {
        painter.button(
            cell,
            Button::new(door.screen, Ui::ButtonViolet).icon(door.icon).label(door.name),
        );
        if door.calls && !is_teaching(session) {
            painter.alert_on(cell);
        }
    }
}

fn play(painter: &mut Painter, mut strip: Rect, session: &Session) {
    let (map, content) = (strip.cut_left(size::ROW), session.content());
    painter.button(map, Button::plain(Screen::Map).icon(Icon::Map));
    if !is_teaching(session)
        && content
            .campaign
            .chapters
            .ids()
            .any(|it| session.game.profile.chest_earned(it, content).is_some())
    {
        painter.alert_on(map);
    }
    let stage = session.game.profile.next_stage(content);
    painter.pressable(strip, Screen::Briefing(stage), |painter| {
        painter.panel(Ui::ButtonGreen, strip.inflate(throb(painter.seconds(), 0.7) - space::HAIR));
        let mut face = strip.shrunk(space::LOOSE, space::USUAL).moved(0.0, -space::HAIR);
        painter.say(Phrase::Continue, face.cut_top(size::ICON).shrunk(0.0, 1.0), Style::HUGE);
        let stage = painter.words.say_n(Phrase::Stage, stage);
        painter.text(&stage, face, Style::LABEL.coloured(Hue::Light));
    });
}

fn menu(painter: &mut Painter, strip: Rect, session: &Session) {
    for (door, cell) in spread(menu_doors(session), strip, WIDEST_DOOR, session) {
        painter.pressable(cell, door.screen, |painter| {
            let mut face = cell.shrunk(1.0, space::TIGHT);
            painter.say(door.name, face.cut_bottom(size::CAPTION), Style::CAPTION);
            painter.fit(door.icon, face.shrunk(0.0, 1.0));
            painter.name(face, door.name);
            if door.calls && !is_teaching(session) {
                painter.alert_on(face.middle(size::PICTURE, face.height()));
            }
        });
    }
}

/// While the hand points at something new, no badge calls elsewhere.
fn is_teaching(session: &Session) -> bool {
    session.game.profile.home_lesson(session.content()).is_some()
}

fn is_open(door: &Door, session: &Session) -> bool {
    let content = session.content();
    door.needs.is_none_or(|feature| session.game.profile.has(feature, content))
        && !waits_its_turn(door, session)
        && (door.screen != Screen::Duel || Plan::Duel(Opponent::Friend).mode(content).is_some())
        && (door.screen != Screen::Outbreak || content.has_outbreak())
}

/// Of two doors that one stage unlocks, the second comes once the first has been tried, or a stage later.
fn waits_its_turn(door: &Door, session: &Session) -> bool {
    let (profile, campaign) = (&session.game.profile, &session.content().campaign);
    let first = match door.screen {
        Screen::Boxes => Lesson::Tasks,
        Screen::Daily if !door.calls => Lesson::Endless,
        _ => return false,
    };
    let is_new = door.needs.is_some_and(|it| campaign.unlock_stage(it) == profile.reached());
    is_new && !profile.lessons.contains(&first) && !session.skips_story
}

fn mode_doors(session: &Session) -> [Door; 5] {
    let door = |screen, icon, name, plan: Plan| Door {
        screen,
        icon,
        name,
        needs: plan.feature(),
        calls: session.game.parked_run(plan).is_some()
            || (screen == Screen::Daily && session.game.earlier_daily().is_some()),
    };
    [
        door(Screen::Duel, Icon::Duel, Phrase::Duel, Plan::Duel(Opponent::Friend)),
        door(Screen::Arena, Icon::Arena, Phrase::Arena, Plan::Arena),
        door(Screen::Endless, Icon::Endless, Phrase::Endless, Plan::Endless),
        door(Screen::Daily, Icon::Daily, Phrase::Daily, Plan::Daily(session.game.profile.today())),
        Door {
            screen: Screen::Outbreak,
            icon: Icon::Outbreak,
            name: Phrase::Outbreak,
            needs: Some(Feature::Outbreak),
            calls: session.game.profile.outbreak.as_ref().is_some_and(|run| run.outcome.is_none()),
        },
    ]
}

fn menu_doors(session: &Session) -> [Door; 6] {
    let (profile, content) = (&session.game.profile, session.content());
    let affordable = |upgrade| {
        profile
            .armoury
            .upgrade_price(upgrade, content)
            .is_some_and(|price| price <= profile.armoury.coins)
    };
    let door = |screen, icon, name, needs, calls| Door { screen, icon, name, needs, calls };
    [
        door(
            Screen::Upgrades,
            Icon::Upgrade,
            Phrase::Upgrades,
            Some(Feature::Upgrades),
            Upgrade::iter().any(affordable),
        ),
        door(
            Screen::Deck,
            Icon::Deck,
            Phrase::Deck,
            Some(Feature::Cards),
            content.cards.cards.ids().any(|card| profile.collection.can_level(card, content)),
        ),
        door(Screen::Shop, Icon::Shop, Phrase::Shop, Some(Feature::Items), false),
        door(
            Screen::Tasks,
            Icon::Tasks,
            Phrase::Tasks,
            Some(Feature::Tasks),
            profile.ready_tasks(content).next().is_some(),
        ),
        door(
            Screen::Boxes,
            Icon::TaskBox,
            Phrase::Boxes,
            Some(Feature::Tasks),
            BoxKind::iter().any(|kind| profile.boxes[kind] > 0),
        ),
        door(Screen::Grimoire, Icon::Grimoire, Phrase::Grimoire, None, false),
    ]
}
