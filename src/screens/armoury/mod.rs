//! The grid of guns with Buy and the bin, in battle and at home.

mod hindrances;
mod links;
mod side;

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::badges::knack_art;
use super::facts::gun_name;
use crate::assets::text::Translator;
use crate::assets::{Art, Fx, Hue, Icon, Phrase, Topic, Ui};
use crate::frame::{Frame, Paint};
use crate::input::{Fingers, Grip};
use crate::rules::armoury::{ArmouryCommand, ArmouryEvent, COLUMNS, Grid, Gun, ROWS, Slot};
use crate::rules::battle::{CratePrize, Event};
use crate::rules::content::{Content, TraitSet};
use crate::rules::game::GameEvent;
use crate::session::{Happened, Session};
use crate::theme::{
    Canvas, Control, Cut, DIMMED, PaintTransform, Painter, Pose, size, space, spring, throb,
};

const POP_SECONDS: f32 = 0.3;
const FUSION_SECONDS: f32 = 0.55;
/// The length of a usual gun, in drawing units.
const GUN_LENGTH: f32 = 114.0;
const GUN_HEIGHT: f32 = 74.0;
/// In radians, in a slot and in the hand.
const GUN_TILT: f32 = -0.24;
const CARRIED_TILT: f32 = -0.35;
/// Of the column that holds Buy and the bin.
const SIDE_SHARE: f32 = 0.21;
const WIDEST_SIDE: f32 = 92.0;
const TALLEST_BIN: f32 = 66.0;
/// From a tile's corner to the middle of a mark on it.
const CORNER: Vec2 = Vec2::new(11.0, 10.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Changes>()
        .add_systems(Update, note_changes.in_set(Frame::React))
        .add_systems(Update, paint_over_grid.in_set(Paint::Flying));
}

/// Seconds since each slot got its gun, and since it saw a fusion.
#[derive(Resource)]
pub struct Changes {
    filled: [f32; Slot::COUNT],
    fused: [f32; Slot::COUNT],
}

impl Default for Changes {
    fn default() -> Self {
        Self { filled: [POP_SECONDS; Slot::COUNT], fused: [FUSION_SECONDS; Slot::COUNT] }
    }
}

fn note_changes(
    mut happened: MessageReader<Happened>,
    mut changes: ResMut<Changes>,
    time: Res<Time>,
) {
    let Changes { filled, fused } = &mut *changes;
    filled.iter_mut().chain(fused.iter_mut()).for_each(|age| *age += time.delta_secs());
    for happened in happened.read() {
        let Happened::Game(GameEvent::Battle(event)) = *happened else { continue };
        match event {
            Event::Armoury(ArmouryEvent::Fused { slot, .. }) => {
                (filled[slot.index()], fused[slot.index()]) = (0.0, 0.0)
            }
            Event::Armoury(ArmouryEvent::Split { slot, twin }) => {
                (filled[slot.index()], filled[twin.index()]) = (0.0, 0.0)
            }
            Event::Armoury(ArmouryEvent::Moved { from, to }) => {
                (filled[from.index()], filled[to.index()]) = (0.1, 0.1)
            }
            Event::Armoury(ArmouryEvent::Bought(slot) | ArmouryEvent::Restored(slot))
            | Event::CrateOpened { prize: CratePrize::Gun(slot), .. } => {
                filled[slot.index()] = 0.0;
            }
            _ => {}
        }
    }
}

pub fn paint(
    painter: &mut Painter,
    mut rect: Rect,
    session: &Session,
    fingers: &Fingers,
    changes: &Changes,
    wanted: TraitSet,
) {
    let (armoury, content) = (session.armoury(), session.content());
    let width = (rect.width() * SIDE_SHARE).min(WIDEST_SIDE);
    let mut side =
        if painter.layout.left_handed { rect.cut_left(width) } else { rect.cut_right(width) };
    painter.panel(Ui::Well, rect.shrunk(space::HAIR, 0.0));
    let lifted = fingers
        .down
        .iter()
        .find_map(|finger| if let Grip::Gun(slot) = finger.grip { Some(slot) } else { None })
        .or(fingers.selected_gun);
    let grid = rect.shrunk(
        space::TIGHT + 1.0,
        ((rect.height() - 3.0 * size::TOUCH) / 2.0).clamp(0.0, space::TIGHT),
    );
    for slot in Slot::all() {
        let cell = grid.cell(COLUMNS, ROWS, slot.index());
        painter.target(cell, Control::Slot(slot));
        let tile = cell.inflate(-space::HAIR);
        match armoury.grid[slot] {
            None => {
                painter.panel(Ui::SlotEmpty, tile);
                painter.tinted_icon(Fx::Spark, tile.center(), size::CAPTION, Hue::Slate.alpha(0.5));
            }
            Some(gun) if fingers.holding(slot).is_some_and(|finger| finger.dragged) => {
                painter.panel(Ui::SlotGhost, tile);
                draw_gun(painter, Art::gun(gun.level, content), tile, Hue::White.alpha(0.25));
            }
            Some(gun) => {
                let twin = lifted.is_some_and(|from| armoury.grid.can_fuse(from, slot, content));
                let scale = 0.6
                    + 0.4 * spring(changes.filled[slot.index()] / POP_SECONDS)
                    + if lifted == Some(slot) { 0.06 } else { 0.0 };
                painter.through(PaintTransform::scaled(tile.center(), scale), |painter| {
                    paint_gun(painter, tile, gun, session)
                });
                if twin || lifted == Some(slot) {
                    painter.tinted_panel(
                        Ui::GlowFrame,
                        tile.inflate(space::SNUG),
                        if twin { Hue::Light } else { Hue::Sky },
                    );
                }
                if twin {
                    painter.icon(
                        Icon::ArrowUp,
                        tile.at(1.0, 0.0) + CORNER * Vec2::new(-1.0, 1.0)
                            - Vec2::Y * space::TIGHT * throb(painter.seconds(), 2.0),
                        size::MARK - space::HAIR,
                    );
                }
            }
        }
    }
    let guns =
        session.battle().filter(|it| it.outcome.is_none()).and_then(|it| it.player().guns.as_ref());
    if let Some(guns) = guns {
        hindrances::paint(painter, grid, guns);
    }
    let bin = side.cut_bottom((grid.height() / 3.0 + space::HAIR).min(TALLEST_BIN));
    match carried(fingers).filter(|_| content.guns.have_knacks()) {
        Some((slot, _)) => side::paint_split(painter, side, armoury, slot, content),
        None => side::paint_buy(painter, side, armoury, content),
    }
    side::paint_bin(painter, bin, armoury, lifted.and_then(|slot| armoury.grid[slot]), content);
    let preview = previewed(&painter.canvas, session, fingers);
    links::paint(painter, grid, &armoury.grid, preview.as_ref(), wanted, session);
}

/// The gun that a finger is dragging, and where the finger is.
fn carried(fingers: &Fingers) -> Option<(Slot, Vec2)> {
    fingers.down.iter().find_map(|finger| match finger.grip {
        Grip::Gun(slot) if finger.dragged => Some((slot, finger.at)),
        _ => None,
    })
}

/// The grid as it would be if the carried gun were let go now. Over nothing it is the grid without
/// that gun, which shows what it lends. The slots must have been painted.
pub fn previewed(canvas: &Canvas, session: &Session, fingers: &Fingers) -> Option<Grid> {
    let ((from, at), mut armoury) = (carried(fingers)?, session.armoury().clone());
    let over = Slot::all()
        .find(|slot| canvas.rect_of(Control::Slot(*slot)).is_some_and(|it| it.contains(at)));
    let command = match over {
        Some(to) if to == from => return None,
        Some(to) => Some(ArmouryCommand::Drop { from, to }),
        None => canvas
            .rect_of(Control::BUY)
            .filter(|it| it.contains(at))
            .map(|_| ArmouryCommand::Split(from)),
    };
    if command.is_none_or(|command| armoury.apply(command, session.content()).is_err()) {
        armoury.grid[from] = None;
    }
    Some(armoury.grid)
}

/// A short gun is enlarged a little, to fill its tile as a long one does.
fn draw_gun(painter: &mut Painter, art: Art, tile: Rect, tint: LinearRgba) {
    let length =
        painter.atlas.bounds(art).width().clamp(0.8 * GUN_LENGTH, GUN_LENGTH) + space::SNUG;
    let scale = (tile.width() / length).min(tile.height() / GUN_HEIGHT);
    painter
        .draw(art, Pose::new(tile.center() - Vec2::Y * 2.0, scale).turned(GUN_TILT).tinted(tint));
}

fn paint_gun(painter: &mut Painter, tile: Rect, gun: Gun, session: &Session) {
    let content = session.content();
    let (kind, def) = content.guns.type_at(gun.level);
    let reloading =
        gun.reloading && session.battle().is_some_and(|battle| battle.outcome.is_none());
    let tint = if reloading { DIMMED.mix(&LinearRgba::WHITE, 0.6) } else { LinearRgba::WHITE };
    painter.tinted_panel(Art::tile(kind), tile, tint);
    painter.draw(
        Fx::Shadow,
        painter
            .sized(Fx::Shadow, tile.at(0.55, 0.78), tile.width() * 0.6)
            .stretched(1.0, 0.5)
            .tinted(Hue::Ink.alpha(0.2)),
    );
    draw_gun(painter, Art::gun(gun.level, content), tile, LinearRgba::WHITE);
    if painter.canvas.asked_at.is_some() {
        painter.name(tile, explain(gun, content, &painter.words));
    }
    if gun.pinned {
        painter.icon(Icon::Pin, tile.at(0.0, 1.0) + CORNER * Vec2::new(2.6, -0.8), size::CAPTION);
    }
    if reloading {
        // In a corner, so that the gun can still be told from its neighbours and fused.
        let centre = tile.max - size::MARK / 2.0;
        painter.tinted_icon(Ui::Disc, centre, size::MARK, Hue::Ink);
        painter.dial(
            Ui::Arc,
            centre,
            size::MARK * 0.9,
            0.0..1.0 - (gun.wait / def.reload) as f32,
            Hue::Gold,
        );
        painter.icon(Icon::Ammo, centre, size::MARK / 2.0);
    }
    level_badge(
        painter,
        Vec2::new(tile.min.x + CORNER.x, tile.max.y - CORNER.y),
        gun.level,
        content,
    );
}

/// Its name, its knack, and what lifting the finger will do.
fn explain(gun: Gun, content: &Content, words: &Translator) -> String {
    let knack = content
        .knack_at(gun.level)
        .map(|knack| words.say(Topic::AboutKnack.id(content.knack_id(knack))));
    let pin = words.say(if gun.pinned { Phrase::LetGoToUnpin } else { Phrase::LetGoToPin });
    [gun_name(gun.level, content, words)]
        .into_iter()
        .chain(knack)
        .chain([pin])
        .collect::<Vec<_>>()
        .join("\n")
}

fn level_badge(painter: &mut Painter, centre: Vec2, level: u32, content: &Content) {
    painter.badge(
        centre,
        &level.to_string(),
        if level == content.guns.top_level() { Hue::Gold } else { Hue::White },
    );
}

/// Fusions sparkle over their neighbours, and a dragged gun is drawn at the finger.
fn paint_over_grid(
    mut painter: Painter,
    session: Res<Session>,
    fingers: Res<Fingers>,
    changes: Res<Changes>,
) {
    for slot in Slot::all() {
        let Some(cell) = painter.canvas.rect_of(Control::Slot(slot)) else { return };
        let progress = changes.fused[slot.index()] / FUSION_SECONDS;
        if progress < 1.0 {
            let (reach, fade) = (EaseFunction::CubicOut.sample_clamped(progress), 1.0 - progress);
            painter.rays(cell.center(), 90.0 + 90.0 * reach, Hue::Light.alpha(fade));
            painter.tinted_icon(
                Fx::Ring,
                cell.center(),
                30.0 + 100.0 * reach,
                Hue::Gold.alpha(fade),
            );
            for spark in 0..10_u8 {
                let way = Vec2::from_angle(f32::from(spark) * TAU / 10.0)
                    * if spark % 2 == 0 { 62.0 } else { 42.0 };
                painter.tinted_icon(Fx::Spark, cell.center() + way * reach, 22.0 * fade, Hue::Gold);
            }
        }
    }
    for (slot, gun) in session.armoury().grid.guns() {
        if let Some(finger) = fingers.holding(slot).filter(|finger| finger.dragged) {
            painter.tinted_icon(Fx::Glow, finger.at, 120.0, Hue::Gold.alpha(0.5));
            painter.draw(
                Art::gun(gun.level, session.content()),
                Pose::new(finger.at, 0.85).turned(CARRIED_TILT),
            );
            if let Some(knack) = session.content().knack_at(gun.level) {
                painter.icon(
                    knack_art(knack, session.content()),
                    finger.at + Vec2::new(-8.0, -36.0),
                    size::MARK,
                );
            }
            level_badge(
                &mut painter,
                finger.at + Vec2::new(-34.0, -22.0),
                gun.level,
                session.content(),
            );
        }
    }
}
