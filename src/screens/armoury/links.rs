//! What each gun fires with, as a row of chips, and the arrows that lend them across the seams.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::assets::{Fx, Hue, Icon, Ui};
use crate::rules::armoury::{COLUMNS, Grid, ROWS, SMALL_BELOW_BEST, Slot};
use crate::rules::content::{Content, Knack, TOP_RANK, TraitSet};
use crate::screens::badges::{knack_art, rank_mark};
use crate::session::Session;
use crate::theme::{Cut, Painter, space, throb};

const CHIP: f32 = 15.0;
const ARROW: f32 = 9.0;

/// With a `preview`, that grid's links are shown, and what the guns would gain or lose is marked.
pub fn paint(
    painter: &mut Painter,
    rect: Rect,
    grid: &Grid,
    preview: Option<&Grid>,
    wanted: TraitSet,
    session: &Session,
) {
    let (content, shown) = (session.content(), preview.unwrap_or(grid));
    let Some((best, engine)) = shown.best().filter(|_| content.guns.have_knacks()) else { return };
    let cell = |slot: Slot| rect.cell(COLUMNS, ROWS, slot.index());
    painter.tinted_panel(Ui::GlowFrame, cell(best).inflate(space::TIGHT), Hue::Gold);
    for (slot, gun) in shown.guns() {
        let is_large = gun.level + SMALL_BELOW_BEST > engine.level;
        for from in slot.neighbours().filter(|_| is_large) {
            if let Some(knack) = shown[from].and_then(|lender| content.knack_at(lender.level)) {
                link(painter, [cell(from), cell(slot)], knack, slot == best, session);
            }
        }
    }
    for (slot, gun) in shown.guns() {
        let is_large = gun.level + SMALL_BELOW_BEST > engine.level;
        // A gun that has moved is compared with nothing, since all that it has is new.
        let before =
            grid[slot].filter(|it| it.level == gun.level).map(|_| grid.knacks(slot, content));
        let (after, own) = (shown.knacks(slot, content), content.knack_at(gun.level));
        let rank_of = |knack| Chip {
            knack,
            rank: after.rank(knack),
            was: before.map_or(0, |it| it.rank(knack)),
        };
        let borrowed = content
            .all_knacks()
            .map(|(knack, ..)| knack)
            .filter(|knack| is_large && Some(*knack) != own);
        let chips =
            own.into_iter().chain(borrowed).map(rank_of).filter(|chip| chip.rank + chip.was > 0);
        let chips =
            chips.map(|chip| if is_large { chip } else { Chip { rank: 1, was: 1, ..chip } });
        let step = ((cell(slot).width() - CHIP - space::SNUG)
            / (chips.clone().count().max(2) - 1) as f32)
            .min(CHIP + 1.0);
        for (place, chip) in (0..8_u8).map(f32::from).zip(chips) {
            let at = cell(slot).min + CHIP / 2.0 + Vec2::new(3.0 + step * place, 3.0);
            chip.paint(painter, at, wanted, content);
        }
    }
}

/// Each arrow keeps to its own side of the seam, since guns lend both ways.
fn link(
    painter: &mut Painter,
    [from, to]: [Rect; 2],
    knack: Knack,
    is_to_best: bool,
    session: &Session,
) {
    let (content, way) = (session.content(), (to.center() - from.center()).normalize_or_zero());
    let aside = if way.x == 0.0 {
        Vec2::X * (from.width() * 0.25 + way.y * 8.0)
    } else {
        Vec2::Y * (way.x * 6.0 - 1.0)
    };
    let at = from.center().midpoint(to.center()) + aside;
    let beat = if is_to_best { 2.0 * throb(painter.seconds(), 1.2) } else { 0.0 };
    let tip = at + way * if is_to_best { ARROW - 2.0 + beat } else { 0.0 };
    for (size, hue) in
        [(ARROW + 5.0, Hue::Ink), (ARROW + 1.0, session.catalog.looks.hue_of(knack, content))]
    {
        painter.draw(Fx::Chevron, painter.sized(Fx::Chevron, tip, size).toward(way).tinted(hue));
    }
    if is_to_best {
        painter.icon(knack_art(knack, content), at - way * 2.0, CHIP);
    }
}

#[derive(Clone, Copy)]
struct Chip {
    knack: Knack,
    rank: u8,
    /// Before the drag that is being previewed.
    was: u8,
}

impl Chip {
    fn paint(self, painter: &mut Painter, at: Vec2, wanted: TraitSet, content: &Content) {
        let is_wanted = content.knacks.cycled(self.knack.index()).1.answered.meets(wanted);
        let (ring, size) = match self.rank.cmp(&self.was) {
            Ordering::Greater => {
                (Some(Hue::Lime), CHIP + 2.0 + 2.0 * throb(painter.seconds(), 2.0))
            }
            Ordering::Less => (Some(Hue::Red), CHIP),
            Ordering::Equal => (is_wanted.then_some(Hue::White), CHIP),
        };
        if let Some(hue) = ring {
            painter.tinted_icon(Ui::Disc, at, size + 3.0, hue);
        }
        painter.icon(knack_art(self.knack, content), at, size);
        if self.rank == TOP_RANK {
            rank_mark(painter, at + Vec2::new(0.3, 0.5) * size);
        } else if self.rank == 0 {
            painter.tinted_icon(Icon::Close, at, size, Hue::Red);
        }
    }
}
