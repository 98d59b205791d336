//! Lists: rows that are as tall as their text, grids of tiles, and the headings between them.

use bevy::prelude::*;

use crate::action::Screen;
use crate::assets::{Art, Hue, Icon, Ui};
use crate::theme::{Button, Cut, Painter, Style, Wording, size, space};

/// A wide page has as many lanes of rows as it can at this width.
const NARROWEST_LANE: f32 = 340.0;
const PADDING: Vec2 = Vec2::new(7.0, 7.0);

pub struct Row {
    picture: Art,
    name: Wording,
    note: Option<String>,
    progress: Option<Progress>,
    badge: Option<String>,
    buttons: Vec<Button>,
    is_done: bool,
    page: Option<Screen>,
}

pub struct Progress {
    pub share: f32,
    pub hue: Hue,
    pub label: String,
}

impl Row {
    pub fn new(picture: impl Into<Art>, name: impl Into<Wording>) -> Self {
        Self {
            picture: picture.into(),
            name: name.into(),
            note: None,
            progress: None,
            badge: None,
            buttons: Vec::new(),
            is_done: false,
            page: None,
        }
    }

    pub fn note(self, note: String) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn progress(self, progress: Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// A count, on the picture's corner.
    pub fn badge(self, badge: Option<String>) -> Self {
        Self { badge, ..self }
    }

    /// They go at the right end, in this order.
    pub fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self { buttons: buttons.into_iter().collect(), ..self }
    }

    /// What a tap on the picture opens.
    pub fn page(self, page: Option<Screen>) -> Self {
        Self { page, ..self }
    }

    pub fn ticked_if(self, is_done: bool) -> Self {
        Self { is_done, ..self }
    }

    /// Cuts the picture and the buttons off a row's inside, and leaves the room for its words.
    fn cut_ends(&self, inside: &mut Rect) -> (Rect, Rect) {
        let picture = inside.cut_left(size::PICTURE);
        let tick = if self.is_done { size::TOUCH } else { 0.0 };
        let end = inside.cut_right(self.buttons.iter().map(button_width).sum::<f32>() + tick);
        inside.cut_left(space::USUAL - space::HAIR);
        inside.cut_right(space::HAIR);
        (picture.middle(size::PICTURE, size::PICTURE).inflate(-space::HAIR), end)
    }
}

fn button_width(button: &Button) -> f32 {
    if button.has_label() { size::AMOUNT_WIDTH } else { size::TOP_BAR }
}

impl Painter<'_> {
    pub fn section(&mut self, column: &mut Rect, heading: impl Into<Wording>) {
        column.cut_top(space::TIGHT);
        self.paragraph(column, heading, Style::HEADING.coloured(Hue::Gold));
        column.cut_top(space::HAIR);
    }

    /// A line that says something of the list beneath it.
    pub fn remark(&mut self, column: &mut Rect, remark: impl Into<Wording>) {
        column.cut_top(space::TIGHT);
        self.paragraph(column, remark, Style::NOTE);
        column.cut_top(space::TIGHT);
    }

    /// A sunken panel, as tall as what `paint` puts in it.
    pub fn well(&mut self, column: &mut Rect, paint: impl Fn(&mut Self, &mut Rect)) {
        let height = self.measure(column.width() - 2.0 * space::USUAL, &paint);
        let well = column.cut_top(height + 2.0 * space::USUAL).shrunk(0.0, space::HAIR);
        self.panel(Ui::Well, well);
        paint(self, &mut well.middle(well.width() - 2.0 * space::USUAL, height));
    }

    /// Two parts of a page: one above the other, or side by side in a wide window.
    pub fn side_by_side(
        &mut self,
        column: &mut Rect,
        first: impl FnOnce(&mut Self, &mut Rect),
        second: impl FnOnce(&mut Self, &mut Rect),
    ) {
        if !self.layout.is_wide {
            first(self, column);
            return second(self, column);
        }
        let [mut left, mut right] = self.halves(*column);
        first(self, &mut left);
        second(self, &mut right);
        column.min.y = left.min.y.max(right.min.y);
    }

    /// The left and the right of a wide page, with a gap between them.
    pub fn halves(&self, mut rect: Rect) -> [Rect; 2] {
        let width = (rect.width() - space::WIDE) / 2.0;
        [rect.cut_left(width), rect.cut_right(width)]
    }

    /// Lays `count` cells out in lines of `across`.
    pub fn grid(
        &mut self,
        column: &mut Rect,
        count: usize,
        across: usize,
        height: f32,
        mut paint: impl FnMut(&mut Self, usize, Rect),
    ) {
        let across = across.max(1);
        let lines = count.div_ceil(across);
        let grid = column.cut_top(lines as f32 * height);
        for index in 0..count {
            paint(self, index, grid.cell(across, lines, index));
        }
    }

    pub fn rows(&mut self, column: &mut Rect, rows: impl IntoIterator<Item = Row>) {
        let rows: Vec<Row> = rows.into_iter().collect();
        let lanes = ((column.width() / NARROWEST_LANE) as usize).clamp(1, rows.len().max(1));
        let margin = if lanes > 1 { space::HAIR } else { 0.0 };
        let width = column.width() / lanes as f32 - 2.0 * margin;
        for line in rows.chunks(lanes) {
            let heights = Vec::from_iter(line.iter().map(|row| self.words_height(row, width)));
            let tallest = heights.iter().copied().fold(0.0, f32::max);
            let strip = column.cut_top((tallest + 2.0 * PADDING.y + space::HAIR).max(size::ROW));
            for (lane, row) in line.iter().enumerate() {
                self.row(strip.column(lanes, lane).shrunk(margin, 0.0), row, heights[lane]);
            }
        }
    }

    fn words_height(&mut self, row: &Row, width: f32) -> f32 {
        let mut inside = Rect::new(0.0, 0.0, width - 2.0 * PADDING.x, 0.0);
        row.cut_ends(&mut inside);
        self.measure(inside.width(), |painter, column| painter.row_words(column, row))
    }

    fn row(&mut self, rect: Rect, row: &Row, words_height: f32) {
        self.panel(Ui::Row, rect.shrunk(0.0, space::HAIR));
        let mut inside = rect.shrunk(PADDING.x, PADDING.y).moved(0.0, -1.0);
        let (picture, mut end) = row.cut_ends(&mut inside);
        self.fit(row.picture, picture);
        if let Some(page) = row.page {
            self.target(picture, page);
            self.icon(Icon::Info, picture.min + space::SNUG, size::GAUGE);
        }
        if let Some(badge) = &row.badge {
            self.badge(picture.max - space::TIGHT, badge, Hue::Lime);
        }
        for button in &row.buttons {
            let width = button_width(button);
            self.button(end.cut_left(width).middle(width, size::TOP_BAR), button.clone());
        }
        if row.is_done {
            self.icon(Icon::Check, end.center(), size::ICON + space::USUAL);
        }
        self.row_words(&mut inside.middle(inside.width(), words_height), row);
    }

    fn row_words(&mut self, column: &mut Rect, row: &Row) {
        self.paragraph(column, row.name.clone(), Style::LABEL.left());
        if let Some(note) = &row.note {
            self.paragraph(column, note.as_str(), Style::DETAIL.left());
        }
        if let Some(Progress { share, hue, label }) = &row.progress {
            column.cut_top(space::TIGHT);
            self.labelled_bar(column.cut_top(self.grown(size::GAUGE)), *share, *hue, label);
        }
    }
}
