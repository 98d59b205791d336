//! Beams, blasts, lightning and swings: attacks that are over at once, and linger as light.

use bevy::prelude::*;

use super::ground::circle;
use super::shaft::Shaft;
use super::timed::{Timed, add, grow_older};
use super::{DrawOrder, Scene};
use crate::assets::looks::Aura;
use crate::assets::{Fx, Hue, Ui};
use crate::rules::content::{Element, Elements};
use crate::rules::save::Toggle;
use crate::theme::Painter;

const MOST: usize = 40;
/// More than this can set off a seizure, so any further large flash in the same second is faint.
const LARGE_A_SECOND: usize = 3;
const LARGE_RADIUS: f32 = 2.0;
const FAINT: f32 = 0.3;

#[derive(Clone, Copy)]
pub enum Flash {
    Beam { from: Vec2, to: Vec2, width: f32, aura: Aura, elements: Elements },
    Arc { from: Vec2, to: Vec2, hue: Hue },
    Blast { at: Vec2, radius: f32, hue: Hue },
    Swing { at: Vec2, heading: Vec2, radius: f32, hue: Hue },
}

#[derive(Default)]
pub struct Flashes {
    lit: Vec<Timed<Lit>>,
    /// The seconds until each of the latest large flashes is a second old, in real time whatever
    /// the game's speed.
    dazzle: [f32; LARGE_A_SECOND],
}

struct Lit {
    flash: Flash,
    strength: f32,
}

impl Flash {
    fn is_large(self) -> bool {
        match self {
            Self::Beam { .. } => true,
            Self::Blast { radius, .. } | Self::Swing { radius, .. } => radius >= LARGE_RADIUS,
            Self::Arc { .. } => false,
        }
    }

    fn depth(self) -> DrawOrder {
        if matches!(self, Self::Beam { .. } | Self::Blast { .. }) {
            DrawOrder::BehindFigures
        } else {
            DrawOrder::OverFigures
        }
    }
}

impl Flashes {
    pub fn light(&mut self, seconds: f32, flash: Flash) {
        let mut strength = 1.0;
        if flash.is_large() {
            match self.dazzle.iter_mut().find(|left| **left <= 0.0) {
                Some(free) => *free = 1.0,
                None => strength = FAINT,
            }
        }
        add(&mut self.lit, MOST, seconds, Lit { flash, strength });
    }

    pub fn age(&mut self, battle_seconds: f32, real_seconds: f32) {
        grow_older(&mut self.lit, battle_seconds);
        self.dazzle = self.dazzle.map(|left| (left - real_seconds).max(0.0));
    }
}

pub fn paint(painter: &mut Painter, scene: Scene, depth: DrawOrder) {
    let lit = scene.effects.flashes.lit.iter();
    lit.filter(|lit| lit.it.flash.depth() == depth).for_each(|lit| paint_one(painter, scene, lit));
}

fn paint_one(painter: &mut Painter, scene: Scene, timed: &Timed<Lit>) {
    let (ground, progress) = (scene.ground, timed.progress());
    let strength =
        if scene.session.is_on(Toggle::Flashes) { 1.0_f32 } else { 0.55 }.min(timed.it.strength);
    let alpha = ((1.0 - progress) * 2.2).min(1.0) * strength;
    match timed.it.flash {
        Flash::Beam { from, to, width, aura, elements } => {
            let (from, to) = (ground.place(from), ground.place(to));
            let width =
                width * ground.unit * (progress * 9.0).min(1.0) * (1.0 - 0.6 * progress * progress);
            painter.line(Fx::Beam, from, to, width * 1.4, aura.edge.alpha(alpha * 0.6));
            let shaft = Shaft { from, to, width: width * 0.72, unit: ground.unit, age: timed.age };
            if elements.tier(Element::Fire) > 0 {
                shaft.billow(painter, aura.edge.alpha(alpha));
            }
            if elements.tier(Element::Ice) > 0 {
                shaft.bristle(painter, aura.core.alpha(alpha));
            }
            for (share, hue) in [(0.72, aura.edge), (0.42, aura.core), (0.14, Hue::White)] {
                painter.line(Ui::Square, from, to, width * share, hue.alpha(alpha));
                painter.tinted_icon(Ui::Disc, from, width * share, hue.alpha(alpha));
            }
            if elements.tier(Element::Wind) > 0 {
                shaft.coil(painter, Hue::White.alpha(alpha));
            }
            painter.draw(
                Fx::Burst,
                painter
                    .sized(Fx::Burst, from, width * 0.5 + 1.2 * ground.unit)
                    .turned(progress * 3.0)
                    .tinted(aura.core.alpha(alpha)),
            );
        }
        Flash::Arc { from, to, hue } => {
            let flicker = if progress < 0.5 { 1.0 } else { -1.0 };
            painter.line(
                Fx::Zigzag,
                ground.place(from),
                ground.place(to),
                0.9 * ground.unit * flicker,
                hue.alpha(alpha),
            );
        }
        Flash::Blast { at, radius, hue } => circle(
            painter,
            scene,
            ground.place(at),
            radius * (0.5 + 2.5 * progress).min(1.0),
            hue.alpha(alpha),
        ),
        Flash::Swing { at, heading, radius, hue } => {
            for (reach, tint) in [(0.88, hue.alpha(alpha * 0.8)), (1.0, Hue::White.alpha(alpha))] {
                let size = 2.0 * radius * reach * (0.85 + 0.2 * progress) * ground.unit;
                painter.draw(
                    Fx::Slash,
                    painter
                        .sized(Fx::Slash, ground.place(at), size)
                        .toward(heading * Vec2::new(1.0, -1.0))
                        .tinted(tint),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_most_three_large_flashes_a_second_are_bright_even_at_triple_speed() {
        let mut flashes = Flashes::default();
        let mut is_bright = |radius: f32| {
            flashes.age(0.375, 0.125);
            flashes.light(0.5, Flash::Blast { at: Vec2::ZERO, radius, hue: Hue::Fire });
            flashes.lit.last().unwrap().it.strength == 1.0
        };
        let bright: Vec<bool> = (0..32).map(|_| is_bright(3.0)).collect();
        assert!(bright.windows(8).all(|second| second.iter().filter(|it| **it).count() == 3));
        assert!((0..8).all(|_| is_bright(1.0)));
    }
}
