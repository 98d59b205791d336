//! What each gun fires with, as a row of chips, and the arrows that lend them across the seams.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::assets::{Fx, Hue, Icon, Ui};
use crate::rules::armoury::{COLUMNS, Grid, ROWS, SMALL_BELOW_BEST, Slot};
use crate::rules::content::{Content, Knack, TOP_RANK, TraitSet};
use crate::screens::badges::knack_art;
use crate::session::Session;
use crate::theme::{Cut, Painter, space, throb};

const CHIP: f32 = 15.0;
/// For a borrowed knack that no enemy calls for.
const SMALL_CHIP: f32 = 10.0;
/// From a chip to the second one behind it, which shows the second rank.
const TWIN_CHIP: Vec2 = Vec2::new(2.0, 7.0);
const ARROW: f32 = 7.0;
const ARROW_TO_BEST: f32 = 11.0;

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
    // Twelve guns lend too much to draw. The best shows all, and other large ones what is called for.
    let is_shown = |slot: Slot, knack: Knack| {
        let is_large = shown[slot].is_some_and(|gun| gun.level + SMALL_BELOW_BEST > engine.level);
        slot == best || (is_large && is_wanted(knack, wanted, content))
    };
    for (slot, _) in shown.guns() {
        for from in slot.lenders(shown.lending) {
            let knack = shown[from].and_then(|lender| content.knack_at(lender.level));
            if let Some(knack) = knack.filter(|knack| is_shown(slot, *knack)) {
                link(painter, [cell(from), cell(slot)], knack, slot == best, session);
            }
        }
    }
    for (slot, gun) in shown.guns() {
        // A gun that has moved is compared with nothing, since all that it has is new.
        let before =
            grid[slot].filter(|it| it.level == gun.level).map(|_| grid.knacks(slot, content));
        let (after, own) = (shown.knacks(slot, content), content.knack_at(gun.level));
        let chip_of = |knack| {
            let (rank, was) = match is_shown(slot, knack) {
                true => (after.rank(knack), before.map_or(0, |it| it.rank(knack))),
                false => (1, 1),
            };
            Chip {
                knack,
                rank,
                was,
                is_wanted: is_wanted(knack, wanted, content),
                is_own: Some(knack) == own,
            }
        };
        let borrowed = content
            .all_knacks()
            .map(|(knack, ..)| knack)
            .filter(|knack| is_shown(slot, *knack) && Some(*knack) != own);
        let chips =
            own.into_iter().chain(borrowed).map(chip_of).filter(|chip| chip.rank + chip.was > 0);
        let needed: f32 = chips.clone().map(Chip::width).sum();
        let squeeze = ((cell(slot).width() - 2.0 * space::SNUG) / needed).min(1.0);
        let mut left = cell(slot).min + Vec2::new(space::SNUG - 1.0, CHIP / 2.0 + 3.0);
        for chip in chips {
            let width = Vec2::X * chip.width() * squeeze;
            chip.paint(painter, left + width / 2.0, content);
            left += width;
        }
    }
}

fn is_wanted(knack: Knack, wanted: TraitSet, content: &Content) -> bool {
    content.knacks.cycled(knack.index()).1.answered.meets(wanted)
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
    // Both keep clear of the chips, which lie along the top of a tile.
    let aside = if way.x != 0.0 && way.y != 0.0 {
        way.perp() * 5.0
    } else if way.x == 0.0 {
        Vec2::X * (from.width() * 0.24 + way.y * 7.0)
    } else {
        Vec2::Y * (way.x * 6.0 + 4.0)
    };
    let beat = if is_to_best { 3.0 * throb(painter.seconds(), 1.2) - 1.5 } else { 0.0 };
    // One from further along the row stands at its own tile's edge.
    let gap = to.center() - from.center();
    let at = from.center() + gap.clamp(-from.size(), from.size()) / 2.0 + aside + way * beat;
    let size = if is_to_best { ARROW_TO_BEST } else { ARROW };
    let hue = session.catalog.looks.hue_of(knack, content);
    for (size, hue) in [(size + 7.0, Hue::Ink), (size + 3.5, Hue::White), (size, hue)] {
        painter.draw(Fx::Chevron, painter.sized(Fx::Chevron, at, size).toward(way).tinted(hue));
    }
}

#[derive(Clone, Copy)]
struct Chip {
    knack: Knack,
    rank: u8,
    /// Before the drag that is being previewed.
    was: u8,
    is_wanted: bool,
    is_own: bool,
}

impl Chip {
    fn size(self) -> f32 {
        if self.is_wanted || self.is_own || self.rank != self.was { CHIP } else { SMALL_CHIP }
    }

    fn width(self) -> f32 {
        self.size() + 2.0
    }

    fn paint(self, painter: &mut Painter, at: Vec2, content: &Content) {
        let (ring, size) = match self.rank.cmp(&self.was) {
            Ordering::Greater => {
                (Some(Hue::Lime), CHIP + 2.0 + 2.0 * throb(painter.seconds(), 2.0))
            }
            Ordering::Less => (Some(Hue::Red), CHIP),
            Ordering::Equal => (self.is_wanted.then_some(Hue::White), self.size()),
        };
        let twin = (self.rank == TOP_RANK).then_some(at + TWIN_CHIP);
        for at in twin.into_iter().chain([at]) {
            if let Some(hue) = ring {
                painter.tinted_icon(Ui::Disc, at, size + 3.0, hue);
            }
            painter.icon(knack_art(self.knack, content), at, size);
        }
        if self.rank == 0 {
            painter.tinted_icon(Icon::Close, at, size, Hue::Red);
        }
    }
}
