//! Text: shaped and broken by parley, fitted to its box, and drawn at the screen's own density.

mod glyph_cache;
mod paragraph;
mod raster;
mod shaper;
mod style;

use bevy::prelude::*;
pub use glyph_cache::{CachedGlyph, GLYPH_TEXTURE_SIDE, GlyphCache};
pub use shaper::Shaper;
pub use style::Style;

use crate::assets::Hue;
use crate::frame::Paint;
use crate::theme::{Cut, Painter, Quad, Texture, Wording};
use paragraph::{Fit, LINE_HEIGHT, Line, Mark, SMALLEST};
use raster::{GlyphShape, STEPS};
use style::Face;

/// In ems. The outline sits a little low, which gives the shadow too.
const OUTLINE_DROP: f32 = 0.035;
const CAP_HEIGHT: f32 = 0.705;
const ICON_SIZE: f32 = 1.1;
/// In pixels an em. Larger glyphs start on whole pixels, which spares the cache.
const FINELY_PLACED_BELOW: f32 = 26.0;
/// Any larger are enlarged from this, so that one title cannot fill the cache.
const LARGEST_DRAWN: f32 = 160.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shaper>()
        .init_resource::<GlyphCache>()
        .add_systems(Update, (shaper::forget_unused, glyph_cache::make_room).in_set(Paint::Clear));
}

impl Painter<'_> {
    fn size_of(&self, style: Style) -> f32 {
        if style.grows { self.grown(style.size).round() } else { style.size }
    }

    /// A length that holds text, at the player's text size.
    pub fn grown(&self, length: f32) -> f32 {
        length * self.layout.text_scale
    }

    pub fn line_height(&self, style: Style) -> f32 {
        (self.size_of(style) * LINE_HEIGHT).ceil()
    }

    fn fit_text(&mut self, text: &str, style: Style, room: Vec2) -> Fit {
        let size = self.size_of(style);
        self.shaper.set_language(self.words.language);
        self.shaper.fit(text, style.face, size, room)
    }

    /// On one line.
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        self.fit_text(text, style, Vec2::INFINITY).extent().x
    }

    /// Wrapped at this width.
    pub fn text_height(&mut self, text: &str, style: Style, width: f32) -> f32 {
        flow_height(&self.fit_text(text, style, Vec2::new(width, f32::INFINITY)))
    }

    pub fn say(&mut self, wording: impl Into<Wording>, rect: Rect, style: Style) {
        self.text(&wording.into().text(&self.words), rect, style);
    }

    /// Fitted to `rect`, and centred in it from top to bottom.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        let fit = self.fit_text(text, style, rect.size());
        self.set(text, &fit, rect, style);
    }

    /// Takes as much off the top of `column` as the text needs.
    pub fn paragraph(&mut self, column: &mut Rect, wording: impl Into<Wording>, style: Style) {
        let wording = wording.into();
        let text = wording.text(&self.words);
        let fit = self.fit_text(&text, style, Vec2::new(column.width(), f32::INFINITY));
        self.set(&text, &fit, column.cut_top(flow_height(&fit)), style);
    }

    /// One line about a point, with no box: for numbers that float over the field.
    pub fn float_text(&mut self, text: &str, centre: Vec2, style: Style) {
        let fit = self.fit_text(text, style, Vec2::INFINITY);
        self.set_lines(&fit, Rect::from_center_size(centre, fit.extent()), style);
    }

    #[cfg_attr(not(test), expect(unused_variables, reason = "only tests keep the labels"))]
    fn set(&mut self, text: &str, fit: &Fit, rect: Rect, style: Style) {
        #[cfg(test)]
        {
            let (size, fits, scrolls) = (fit.size, fit.fits, self.canvas.is_in_scroll);
            let label = crate::theme::Label { text: text.into(), rect, size, fits, scrolls };
            self.canvas.labels.push(label);
        }
        debug_assert!(fit.fits || fit.size == SMALLEST);
        if self.is_in_sight(rect.inflate(fit.size)) {
            self.set_lines(fit, rect, style);
        }
    }

    fn set_lines(&mut self, fit: &Fit, rect: Rect, style: Style) {
        let top = rect.center().y - fit.extent().y / 2.0 + fit.size * (1.0 + CAP_HEIGHT) / 2.0;
        // All outlines lie under all letters.
        for is_outline in [true, false].into_iter().skip(usize::from(style.face == Face::Body)) {
            for (row, line) in fit.lines.lines.iter().enumerate() {
                let spare = rect.width() - line.width * fit.size * fit.squeeze;
                let drop = row as f32 * LINE_HEIGHT + if is_outline { OUTLINE_DROP } else { 0.0 };
                let start = Vec2::new(rect.min.x + spare * style.align, top + drop * fit.size);
                self.set_line(line, fit, start, (!is_outline).then_some(style.hue));
            }
        }
    }

    /// With no hue, it sets the outlines.
    fn set_line(&mut self, line: &Line, fit: &Fit, start: Vec2, hue: Option<Hue>) {
        let em = Vec2::new(fit.squeeze, 1.0) * fit.size;
        for placed in &line.marks {
            let origin = start + placed.at * em;
            match placed.mark {
                Mark::Glyph { font, id } => self.set_glyph(font, id, origin, em, hue),
                Mark::Icon(icon) if hue.is_some() => {
                    let centre = origin - Vec2::Y * fit.size * CAP_HEIGHT / 2.0;
                    self.icon(icon, centre, ICON_SIZE * em.x);
                }
                Mark::Icon(_) => {}
            }
        }
    }

    fn set_glyph(&mut self, font: u8, id: u32, origin: Vec2, em: Vec2, hue: Option<Hue>) {
        let density = self.layout.density.min(LARGEST_DRAWN / em.y);
        // At rest, each texel of the glyph lies on one pixel of the screen.
        let transform = self.canvas.transform;
        let offset = if transform.scale == 1.0 { transform.offset } else { Vec2::ZERO };
        // Text slides by whole pixels, or each step would want its glyphs drawn again.
        let slid = offset * density;
        let exact = origin * density + slid.with_x(slid.x.round());
        let is_fine = em.y * density < FINELY_PLACED_BELOW;
        let x = if is_fine { (exact.x * STEPS).round() / STEPS } else { exact.x.round() };
        let shape = GlyphShape {
            font,
            id,
            is_outline: hue.is_none(),
            em: (em * density * STEPS).round().as_uvec2(),
            shift: ((x - x.floor()) * STEPS) as u8,
        };
        let Some(CachedGlyph { bounds, texel, .. }) = self.glyphs.get(shape) else { return };
        let corner =
            (Vec2::new(x.floor(), exact.y.round()) + bounds.min.as_vec2()) / density - offset;
        self.canvas.push(Quad::upright(
            Texture::Glyphs,
            IRect::from_corners(texel, texel + bounds.size()).as_rect(),
            Rect::from_corners(corner, corner + bounds.size().as_vec2() / density),
            hue.unwrap_or(Hue::Ink).into(),
        ));
    }
}

fn flow_height(fit: &Fit) -> f32 {
    (fit.lines.lines.len() as f32 * LINE_HEIGHT * fit.size).ceil()
}
