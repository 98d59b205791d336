//! Where everything goes: one pure function of the window's size and insets.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::Cut;
use super::size::{TOP_BAR, TOUCH};
use crate::platform::Insets;
use crate::rules::content::{Spells, TeamId};
use crate::rules::save::TextSize;

/// Seven targets must fit across.
const NARROWEST: f32 = 7.0 * TOUCH;
const SHORTEST: f32 = 560.0;
const WIDEST_COLUMN: f32 = 460.0;
/// A page's width on a tablet held upright, and in a window that has room for two panes.
const WIDEST_PAGE: f32 = 560.0;
const TWO_PANES: std::ops::Range<f32> = 720.0..900.0;

/// The height of a band on the shortest screen, and on a roomy one.
struct Band(f32, f32);

const SPELLS: Band = Band(52.0, 68.0);
const GRID: Band = Band(148.0, 194.0);
/// The hand is one row, or two once this much is there for it.
const CARDS: Band = Band(53.0, 108.0);
const TALL_CARDS: f32 = 92.0;
const DUEL_LOW_CARDS: f32 = 70.0;
const DUEL_TALL_CARDS: f32 = 136.0;
const DUEL_MARGIN: f32 = 6.0;

/// Which bands the player has unlocked, which thumb leads, and the field that they go with.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Bands {
    pub spells: bool,
    pub cards: bool,
    pub left_handed: bool,
    pub duel: Option<Duellists>,
    /// Its size in u.
    pub field: DVec2,
}

/// How many people hold a hand in a duel.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Duellists {
    One,
    Two,
}

/// In dp divided by `zoom`, so that a tablet gets the same layout, larger.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct Layout {
    pub zoom: f32,
    /// Pixels to one of these units.
    pub density: f32,
    pub text_scale: f32,
    pub window: Rect,
    pub safe: Rect,
    /// The safe area, no wider than a large phone.
    pub column: Rect,
    /// Where a page goes.
    pub page: Rect,
    /// There is room for two panes side by side.
    pub is_wide: bool,
    pub left_handed: bool,
    pub siege: SiegeLayout,
    pub arena: ArenaLayout,
}

/// Of any battle with a hand or guns, a duel too.
#[derive(Debug, Clone, Copy, Default)]
pub struct SiegeLayout {
    pub status: Rect,
    pub field: Ground,
    /// The panel behind the controls, out to the window's edges.
    pub deck: Rect,
    pub spells: Rect,
    pub cards: Rect,
    /// The hand at the top, face to face.
    pub far_cards: Rect,
    pub armoury: Rect,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct ArenaLayout {
    pub status: Rect,
    pub hearts: Rect,
    pub room: Ground,
    pub attack: Rect,
    pub dash: Rect,
    pub spells: Spells<Rect>,
    /// Where the stick waits until a thumb puts it elsewhere.
    pub stick: Vec2,
}

/// The field or the room on screen.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ground {
    pub rect: Rect,
    /// The length of one u.
    pub unit: f32,
}

impl Ground {
    /// As large as fits in `room`, at these shares of the space that is left over.
    fn fitted(size: DVec2, room: Rect, place: Vec2) -> Self {
        let unit = (room.size() / size.as_vec2()).min_element().max(1.0);
        let corner = room.min + (room.size() - size.as_vec2() * unit) * place;
        Self { rect: Rect::from_corners(corner, corner + size.as_vec2() * unit), unit }
    }

    pub fn to_screen(self, point: DVec2) -> Vec2 {
        self.place(point.as_vec2())
    }

    pub fn place(self, point: Vec2) -> Vec2 {
        Vec2::new(self.rect.min.x + point.x * self.unit, self.rect.max.y - point.y * self.unit)
    }

    pub fn to_world(self, point: Vec2) -> DVec2 {
        (Vec2::new(point.x - self.rect.min.x, self.rect.max.y - point.y) / self.unit).as_dvec2()
    }
}

impl Layout {
    pub fn new(window: &Window, insets: Insets, bands: Bands, text_size: TextSize) -> Self {
        let (size, pixels_a_dp) = (window.size(), window.scale_factor());
        let corner = Vec2::new(insets.left, insets.top);
        let room = (size - corner - Vec2::new(insets.right, insets.bottom)).max(Vec2::splat(100.0));
        // It grows on a tablet, and shrinks only below the smallest screen that the game supports.
        let zoom = (room / Vec2::new(400.0, 800.0))
            .min_element()
            .clamp(1.0, 1.6)
            .min((room / Vec2::new(NARROWEST, SHORTEST)).min_element());
        let (window, safe) = (
            Rect::from_corners(Vec2::ZERO, size / zoom),
            Rect::from_corners(corner / zoom, (corner + room) / zoom),
        );
        let column = safe.middle(safe.width().min(WIDEST_COLUMN), safe.height());
        let stacked = SiegeLayout::stacked(window, safe, column, bands);
        let beside = Some(SiegeLayout::beside(window, safe, bands))
            .filter(|beside| beside.field.unit > stacked.field.unit);
        let arena = ArenaLayout::new(safe, column, bands);
        let is_wide = safe.width() >= TWO_PANES.start && safe.width() > safe.height();
        let page_width = safe.width().min(if is_wide { TWO_PANES.end } else { WIDEST_PAGE });
        Self {
            zoom,
            density: zoom * pixels_a_dp,
            text_scale: text_size.scale(),
            page: safe.middle(page_width, safe.height()),
            is_wide,
            window,
            safe,
            column,
            left_handed: bands.left_handed,
            siege: match bands.duel {
                Some(duellists) => SiegeLayout::duel(window, column, duellists, bands.field),
                None => beside.unwrap_or(stacked),
            },
            arena,
        }
    }
}

impl SiegeLayout {
    fn stacked(window: Rect, mut safe: Rect, mut column: Rect, bands: Bands) -> Self {
        let status = column.cut_top(TOP_BAR);
        let wanted = safe.width().min(WIDEST_COLUMN) * (bands.field.y / bands.field.x) as f32;
        let mut layout = Self::with_controls(&mut column, wanted, bands);
        (safe.min.y, safe.max.y) = (column.min.y, column.max.y);
        layout.field = Ground::fitted(bands.field, safe, Vec2::new(0.5, 1.0));
        Self { status, deck: Rect::new(0.0, column.max.y, window.max.x, window.max.y), ..layout }
    }

    fn beside(window: Rect, mut safe: Rect, bands: Bands) -> Self {
        let width = safe.width().min(390.0);
        let side = if bands.left_handed { safe.cut_left(width) } else { safe.cut_right(width) };
        let deck = if bands.left_handed {
            Rect::new(0.0, 0.0, side.max.x, window.max.y)
        } else {
            Rect::new(side.min.x, 0.0, window.max.x, window.max.y)
        };
        let mut column = side
            .middle(width, side.height().min(TOP_BAR + 20.0 + SPELLS.1 + CARDS.1 + GRID.1 + 50.0));
        let status = column.cut_top(TOP_BAR);
        let layout = Self::with_controls(&mut column, 20.0, bands);
        Self {
            status,
            deck,
            field: Ground::fitted(bands.field, safe, Vec2::new(0.5, 1.0)),
            ..layout
        }
    }

    /// A hand at the bottom, and at the top another or the status bar.
    fn duel(window: Rect, mut column: Rect, duellists: Duellists, field: DVec2) -> Self {
        let (hands, bar) = if duellists == Duellists::Two { (2.0, 0.0) } else { (1.0, TOP_BAR) };
        let wanted = (column.width() - 2.0 * DUEL_MARGIN) * (field.y / field.x) as f32;
        let room = (column.height() - bar - wanted) / hands;
        let hand = if room < TALL_CARDS { DUEL_LOW_CARDS } else { room.min(DUEL_TALL_CARDS) };
        let (cards, status) = (column.cut_bottom(hand), column.cut_top(bar));
        let far_cards = column.cut_top(hand * (hands - 1.0));
        Self {
            status,
            cards,
            far_cards,
            deck: Rect::new(0.0, cards.min.y, window.max.x, window.max.y),
            field: Ground::fitted(field, column.shrunk(DUEL_MARGIN, 3.0), Vec2::splat(0.5)),
            ..Self::default()
        }
    }

    pub fn hand_of(&self, team: TeamId) -> Rect {
        if team == TeamId::Player { self.cards } else { self.far_cards }
    }

    /// Cuts the bands off the bottom, as tall as they can be while `keep` is left above them.
    fn with_controls(column: &mut Rect, keep: f32, bands: Bands) -> Self {
        let shown = |band: Band, shown: bool| if shown { band } else { Band(0.0, 0.0) };
        let (spells, cards) = (shown(SPELLS, bands.spells), shown(CARDS, bands.cards));
        let room = column.height() - keep;
        let ease = ((room - spells.0 - cards.0 - GRID.0)
            / (spells.1 + cards.1 + GRID.1 - spells.0 - cards.0 - GRID.0))
            .clamp(0.0, 1.0);
        let spell_height = spells.0.lerp(spells.1, ease);
        let card_height = cards.0.lerp(cards.1, ease);
        let card_height =
            if card_height < TALL_CARDS { card_height.min(62.0) } else { card_height };
        // What is still left goes to the grid, up to square slots, and then to the sky.
        let grid_height = (room - spell_height - card_height)
            .clamp(GRID.0, if bands.cards { 214.0 } else { 240.0 });
        let armoury = column.cut_bottom(grid_height);
        Self {
            armoury,
            cards: column.cut_bottom(card_height),
            spells: column.cut_bottom(spell_height),
            ..Self::default()
        }
    }

    pub fn has_tall_cards(&self) -> bool {
        self.cards.height() >= TALL_CARDS
    }
}

impl ArenaLayout {
    fn new(safe: Rect, mut column: Rect, Bands { left_handed, field, .. }: Bands) -> Self {
        let (status, hearts) = (column.cut_top(TOP_BAR), column.cut_top(28.0));
        let mut floor = Rect { min: Vec2::new(safe.min.x, column.min.y), ..safe };
        // Thumbs rest beside the room in a wide window, and below it otherwise.
        let wide = floor.width() - floor.height() * (field.x / field.y) as f32 >= 400.0;
        floor.cut_bottom(if wide { 8.0 } else { 112.0 });
        let room = Ground::fitted(field, floor, Vec2::new(0.5, 0.45));
        let lift = if wide {
            40.0
        } else {
            ((safe.max.y - room.rect.max.y - 150.0) * 0.6).clamp(0.0, 40.0)
        };
        let from_corner = |across: f32, up: f32, trailing: bool| {
            Vec2::new(
                if trailing == left_handed { safe.max.x - across } else { safe.min.x + across },
                safe.max.y - up - lift,
            )
        };
        let button = |across, up, size| {
            Rect::from_center_size(from_corner(across, up, false), Vec2::splat(size))
        };
        let spells = Spells {
            ray: button(129.0, 96.0, 52.0),
            barrier: button(78.0, 124.0, 50.0),
            turret: button(28.0, 124.0, 50.0),
        };
        Self {
            status,
            hearts,
            room,
            attack: button(52.0, 52.0, 92.0),
            dash: button(132.0, 36.0, 66.0),
            spells,
            stick: from_corner(76.0, 68.0, true),
        }
    }
}
