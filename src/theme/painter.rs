//! Puts drawings on the canvas.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::canvas::{Answer, EVERYWHERE};
use super::text::{GlyphCache, Shaper};
use super::{
    Ambience, Atlas, Canvas, Control, Cut, Layout, PaintTransform, Quad, Scrolls, Target, Texture,
    Wording, Words, size,
};
use crate::assets::index::{Limb, Patch};
use crate::assets::{Art, Ui};
use crate::rules::content::TeamId;

#[derive(SystemParam)]
pub struct Painter<'w> {
    pub canvas: ResMut<'w, Canvas>,
    pub atlas: Res<'w, Atlas>,
    pub words: Res<'w, Words>,
    pub layout: Res<'w, Layout>,
    pub(super) scrolls: ResMut<'w, Scrolls>,
    pub(super) shaper: ResMut<'w, Shaper>,
    pub(super) glyphs: ResMut<'w, GlyphCache>,
    ambience: Res<'w, Ambience>,
}

/// Where a drawing's anchor goes, and how it is scaled, turned and tinted about it.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    pub scale: Vec2,
    pub turn: Rot2,
    pub tint: LinearRgba,
}

/// How one layer of a figure moves about its pivot.
#[derive(Debug, Clone, Copy, Default)]
pub struct LimbPose {
    pub turn: f32,
    pub shift: Vec2,
    pub swell: f32,
}

impl Pose {
    pub fn new(at: Vec2, scale: f32) -> Self {
        Self { at, scale: Vec2::splat(scale), turn: Rot2::IDENTITY, tint: LinearRgba::WHITE }
    }

    /// Clockwise, in radians.
    pub fn turned(self, angle: f32) -> Self {
        Self { turn: Rot2::radians(angle), ..self }
    }

    /// With its right side pointing this way on screen.
    pub fn toward(self, way: Vec2) -> Self {
        let way = way.normalize_or(Vec2::X);
        Self { turn: Rot2 { cos: way.x, sin: way.y }, ..self }
    }

    pub fn tinted(self, tint: impl Into<LinearRgba>) -> Self {
        Self { tint: tint.into(), ..self }
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { tint: self.tint.with_alpha(self.tint.alpha * alpha.clamp(0.0, 1.0)), ..self }
    }

    pub fn stretched(self, across: f32, down: f32) -> Self {
        Self { scale: self.scale * Vec2::new(across, down), ..self }
    }
}

impl Patch {
    pub(super) fn source(&self) -> Rect {
        Rect { min: self.texel, max: self.texel + self.texels }
    }

    fn quad(&self, pose: Pose) -> Quad {
        Quad {
            texture: Texture::Page(self.page),
            source: self.source(),
            centre: pose.at + pose.turn * ((self.corner + self.size / 2.0) * pose.scale),
            size: self.size * pose.scale,
            turn: pose.turn,
            tint: pose.tint,
            clip: EVERYWHERE,
        }
    }
}

/// Cuts a picture along four lines each way, and lays each piece between the matching lines of
/// `to`.
fn nine_slices(
    texture: Texture,
    from: [Vec2; 4],
    to: [Vec2; 4],
    tint: LinearRgba,
) -> impl Iterator<Item = Quad> {
    let piece = |lines: [Vec2; 4], (x, y): (usize, usize)| {
        Rect::new(lines[x].x, lines[y].y, lines[x + 1].x, lines[y + 1].y)
    };
    let quads = (0..9)
        .map(|cell| (cell % 3, cell / 3))
        .map(move |cell| Quad::upright(texture, piece(from, cell), piece(to, cell), tint));
    quads.filter(|quad| quad.size.min_element() > 0.001)
}

impl Painter<'_> {
    /// For animations that have no end.
    pub fn seconds(&self) -> f32 {
        self.ambience.seconds
    }

    pub fn through(&mut self, transform: PaintTransform, paint: impl FnOnce(&mut Self)) {
        let outer = self.canvas.transform;
        self.canvas.transform = transform.within(outer);
        paint(self);
        self.canvas.transform = outer;
    }

    /// What this paints is held back, to lie over all the rest of the dialog.
    pub fn on_top(&mut self, paint: impl FnOnce(&mut Self)) {
        let first = self.canvas.quads.len();
        paint(self);
        let Canvas { quads, held_back, .. } = &mut *self.canvas;
        held_back.extend(quads.drain(first..));
    }

    /// For someone at the other end of the screen: the picture and its targets are turned about
    /// this point.
    fn upside_down(&mut self, about: Vec2, paint: impl FnOnce(&mut Self)) {
        let (quads, targets) = (self.canvas.quads.len(), self.canvas.targets.len());
        let turned =
            |rect: Rect| Rect::from_corners(2.0 * about - rect.min, 2.0 * about - rect.max);
        let asked_at = self.canvas.asked_at;
        self.canvas.asked_at = asked_at.map(|at| 2.0 * about - at);
        let answered = self.canvas.answer.as_ref().map(|answer| answer.rect);
        #[cfg(test)]
        let labels = self.canvas.labels.len();
        paint(self);
        let canvas = &mut *self.canvas;
        let centre = canvas.transform.point(about);
        for quad in &mut canvas.quads[quads..] {
            (quad.centre, quad.size) = (2.0 * centre - quad.centre, -quad.size);
        }
        canvas.targets[targets..].iter_mut().for_each(|target| target.rect = turned(target.rect));
        if let Some(answer) = canvas.answer.as_mut().filter(|it| Some(it.rect) != answered) {
            answer.rect = turned(answer.rect);
        }
        canvas.asked_at = asked_at;
        #[cfg(test)]
        canvas.labels[labels..].iter_mut().for_each(|label| label.rect = turned(label.rect));
    }

    /// Upside down for the far team, about the middle of `rect`.
    pub fn facing(&mut self, team: TeamId, rect: Rect, paint: impl FnOnce(&mut Self)) {
        match team {
            TeamId::Player => paint(self),
            TeamId::Enemy => self.upside_down(rect.center(), paint),
        }
    }

    pub fn target(&mut self, rect: Rect, control: impl Into<Control>) {
        let scrolls = self.canvas.is_in_scroll;
        self.canvas.targets.push(Target { rect, control: control.into(), scrolls });
    }

    /// Nothing that this paints shows outside `rect`.
    pub fn clipped(&mut self, rect: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.canvas.clip;
        self.canvas.clip = self.canvas.transform.rect(rect).intersect(outer);
        paint(self);
        self.canvas.clip = outer;
    }

    pub fn is_in_sight(&self, rect: Rect) -> bool {
        !self.canvas.transform.rect(rect).intersect(self.canvas.clip).is_empty()
    }

    /// Says what a long press on `rect` is told. Of things that overlap, the one whose middle is
    /// nearest answers, or else the one named last.
    pub fn name(&mut self, rect: Rect, name: impl Into<Wording>) {
        let Some(at) = self.canvas.asked_at.filter(|at| self.canvas.clip.contains(*at)) else {
            return;
        };
        let reach = rect.union(rect.middle(size::ICON, size::ICON));
        let is_nearer = |known: &Answer| {
            at.distance(rect.center()) <= at.distance(known.rect.center()) + size::MARK / 4.0
        };
        if reach.contains(at) && self.canvas.answer.as_ref().is_none_or(is_nearer) {
            self.canvas.answer = Some(Answer { rect, name: name.into() });
        }
    }

    /// By the drawing's own name, if it has one.
    pub fn name_drawing(&mut self, art: Art, rect: Rect) {
        if self.canvas.asked_at.is_some()
            && let Some(key) = art.name().filter(|key| self.words.has(*key))
        {
            self.name(rect, key);
        }
    }

    pub fn draw(&mut self, art: impl Into<Art>, pose: Pose) {
        for layer in self.atlas.get(art.into()).iter().flat_map(|entry| &entry.drawing.layers) {
            self.canvas.push(layer.patch.quad(pose));
        }
    }

    /// Draws a cut-out figure. `limb` is told each layer's kind and its number.
    pub fn figure(&mut self, art: Art, pose: Pose, limb: impl Fn(Limb, usize) -> LimbPose) {
        let handedness = (pose.scale.x * pose.scale.y).signum();
        for (number, layer) in
            self.atlas.get(art).iter().flat_map(|entry| entry.drawing.layers.iter().enumerate())
        {
            if layer.limb == Limb::Body {
                self.canvas.push(layer.patch.quad(pose));
                continue;
            }
            let moved = limb(layer.limb, number);
            let at = pose.at + pose.turn * ((layer.pivot + moved.shift) * pose.scale);
            let pose = Pose {
                at,
                scale: pose.scale * (1.0 + moved.swell),
                turn: pose.turn * Rot2::radians(moved.turn * handedness),
                ..pose
            };
            self.canvas
                .push(Patch { corner: layer.patch.corner - layer.pivot, ..layer.patch }.quad(pose));
        }
    }

    /// The pose that centres a drawing in `rect`, as large as fits.
    pub fn fitted(&self, art: impl Into<Art>, rect: Rect) -> Pose {
        let bounds = self.atlas.bounds(art.into());
        let scale = (rect.size() / bounds.size()).min_element();
        Pose::new(rect.center() - bounds.center() * scale, scale)
    }

    pub fn fit(&mut self, art: impl Into<Art> + Copy, rect: Rect) {
        self.draw(art, self.fitted(art, rect));
        self.name_drawing(art.into(), rect);
    }

    /// The pose that puts a drawing's anchor at a point, with its longer side of this size.
    pub fn sized(&self, art: impl Into<Art>, at: Vec2, size: f32) -> Pose {
        Pose::new(at, size / self.atlas.bounds(art.into()).size().max_element())
    }

    pub fn icon(&mut self, art: impl Into<Art> + Copy, centre: Vec2, size: f32) {
        self.fit(art, Rect::from_center_size(centre, Vec2::splat(size)));
    }

    pub fn tinted_icon(
        &mut self,
        art: impl Into<Art> + Copy,
        centre: Vec2,
        size: f32,
        tint: impl Into<LinearRgba>,
    ) {
        let rect = Rect::from_center_size(centre, Vec2::splat(size));
        self.draw(art, self.fitted(art, rect).tinted(tint));
        self.name_drawing(art.into(), rect);
    }

    /// Fills `rect` with a one-layer drawing, cropping what is left over.
    pub fn cover(&mut self, art: Art, rect: Rect, tint: LinearRgba) {
        if let Some(layer) = self.atlas.get(art).and_then(|entry| entry.drawing.layers.first()) {
            let shown = rect.size() * (layer.patch.texels / rect.size()).min_element();
            // More goes from the bottom than from the top, where heads are.
            let source = layer
                .patch
                .source()
                .middle(shown.x, shown.y)
                .moved(0.0, (shown.y - layer.patch.texels.y) * 0.25);
            self.canvas.push(Quad::upright(Texture::Page(layer.patch.page), source, rect, tint));
            self.name_drawing(art, rect);
        }
    }

    pub fn panel(&mut self, art: impl Into<Art>, rect: Rect) {
        self.tinted_panel(art, rect, LinearRgba::WHITE);
    }

    /// Stretches a drawing over `rect`. Its border keeps its size, unless `rect` is too small for
    /// that.
    pub fn tinted_panel(&mut self, art: impl Into<Art>, rect: Rect, tint: impl Into<LinearRgba>) {
        let Some(drawing) =
            self.atlas.get(art.into()).map(|entry| &entry.drawing).filter(|_| !rect.is_empty())
        else {
            return;
        };
        let (patch, slice, tint) =
            (drawing.layers[0].patch, drawing.slice.unwrap_or(0.0), tint.into());
        let border = slice.min(rect.size().min_element() / 2.0);
        let lines = |whole: Rect, border: Vec2| {
            [whole.min, whole.min + border, whole.max - border, whole.max]
        };
        let (from, to) = (
            lines(patch.source(), patch.texels / patch.size * slice),
            lines(rect, Vec2::splat(border)),
        );
        nine_slices(Texture::Page(patch.page), from, to, tint)
            .for_each(|quad| self.canvas.push(quad));
    }

    pub fn fill(&mut self, rect: Rect, tint: impl Into<LinearRgba>) {
        self.tinted_panel(Ui::Square, rect, tint);
    }

    /// Stretches a drawing from one point to another.
    pub fn line(
        &mut self,
        art: impl Into<Art> + Copy,
        from: Vec2,
        to: Vec2,
        width: f32,
        tint: impl Into<LinearRgba>,
    ) {
        let scale = Vec2::new(from.distance(to), width) / self.atlas.bounds(art.into()).size();
        self.draw(
            art,
            Pose { scale, ..Pose::new(from.midpoint(to), 1.0) }.toward(to - from).tinted(tint),
        );
    }
}
