//! How a cut-out figure moves: its breath, its walk, its wind-up and its blow.

use bevy::prelude::*;

use super::Scene;
use super::effects::Puppet;
use crate::assets::Art;
use crate::assets::index::Limb;
use crate::theme::{LimbPose, Painter, Pose};

const STRIKE_SECONDS: f32 = 0.22;

/// What a figure's limbs are doing.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    pub seconds: f32,
    /// The swing of a leg, from -1 to 1.
    pub step: f32,
    /// From 0 to 1 as an attack is wound up, and from 1 to 0 as it follows through.
    pub windup: f32,
    pub strike: f32,
    /// 1 for a drawing that faces right, -1 for one that faces left.
    pub front: f32,
}

impl Motion {
    pub fn of(puppet: Puppet, scene: Scene, offset: f32, front: f32) -> Self {
        let step = (puppet.walked * 11.0 + offset).sin() * puppet.gait;
        Self {
            seconds: scene.effects.seconds + offset,
            step,
            windup: 0.0,
            strike: scene.effects.fading(puppet.struck, STRIKE_SECONDS),
            front,
        }
    }

    pub fn limb(self, limb: Limb, number: usize) -> LimbPose {
        let wave = |rate: f32| (self.seconds * rate + number as f32 * 1.3).sin();
        let leg = |swing: f32| LimbPose {
            turn: 0.38 * swing,
            shift: Vec2::Y * -3.0 * swing.max(0.0),
            swell: 0.0,
        };
        let turned = |turn| LimbPose { turn, ..default() };
        match limb {
            Limb::Body => default(),
            Limb::LegA => leg(self.step),
            Limb::LegB => leg(-self.step),
            Limb::Arm => {
                turned(self.front * (0.55 * self.strike - 0.42 * self.windup) + 0.04 * wave(2.5))
            }
            Limb::Barrel => LimbPose {
                shift: Vec2::X * -self.front * (7.0 * self.strike + 4.0 * self.windup),
                ..default()
            },
            Limb::WingA => turned(0.3 * (self.seconds * 13.0).sin()),
            Limb::WingB => turned(-0.3 * (self.seconds * 13.0).sin()),
            Limb::Sway => turned(0.08 * wave(3.5)),
            Limb::Spin => turned(self.seconds * 3.0_f32.copysign(self.front)),
            Limb::Pulse => LimbPose { swell: 0.05 * wave(5.0), ..default() },
        }
    }

    /// The whole body breathes, bobs, crouches for a blow and lunges with it.
    pub fn body(self, pose: Pose) -> Pose {
        let squash = 0.025 * (self.seconds * 4.0).sin() - 0.12 * self.windup + 0.08 * self.strike;
        let lean = self.front * pose.scale.x.signum() * (0.16 * self.strike - 0.12 * self.windup)
            + 0.04 * self.step;
        let lunge = Vec2::new(self.front * 12.0 * self.strike, -4.0 * self.step.abs()) * pose.scale;
        Pose { at: pose.at + lunge, ..pose }.stretched(1.0 - squash, 1.0 + squash).turned(lean)
    }
}

/// A figure at ease, as large as fits: for menus.
pub fn portrait(painter: &mut Painter, art: Art, rect: Rect, tint: LinearRgba) {
    let motion = Motion { seconds: painter.seconds() + rect.min.x, ..default() };
    painter.figure(art, motion.body(painter.fitted(art, rect)).tinted(tint), |limb, number| {
        motion.limb(limb, number)
    });
    // One in shadow has not been met, and keeps its name to itself.
    if tint == LinearRgba::WHITE {
        painter.name_drawing(art, rect);
    }
}
