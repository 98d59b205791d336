//! What is seen where an attack lands, by its look and by the ground that it covered.

use bevy::prelude::*;

use super::arena::length_to_wall;
use super::effects::Effects;
use super::flashes::Flash;
use super::{DrawOrder, STAFF, mage_at};
use crate::assets::Hue;
use crate::assets::looks::{Aura, Beam, Look};
use crate::rules::battle::{Battle, Reach};
use crate::rules::content::Elements;

/// In u, so that a beam cast into a wall is still seen.
const SHORTEST: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Landing {
    pub from: Vec2,
    pub at: Vec2,
    pub heading: Vec2,
    pub reach: Reach,
    pub elements: Elements,
}

impl Effects {
    pub fn land(&mut self, look: &Look, landing: Landing, aura: Aura, battle: &Battle) {
        let Landing { from, at, heading, reach, elements } = landing;
        let (Reach::Round { radius } | Reach::Arc { radius } | Reach::Line { length: radius, .. }) =
            reach;
        let radius = radius as f32;
        for burst in &look.landed {
            if burst.above > 0.0 {
                self.particles.burst(*burst, at, radius);
            } else {
                self.particles.burst_behind_figures(*burst, at, radius);
            }
        }
        self.jolt(look.shake);
        let length_from =
            |from: Vec2| length_to_wall(battle, from.as_dvec2(), heading, radius).max(SHORTEST);
        match (reach, look.beam, look.area) {
            (Reach::Line { width, .. }, Some(Beam::Elemental), _) => {
                // It is seen to leave the staff, though in a siege it reaches behind him too.
                let (from, width) =
                    (mage_at(battle).as_vec2() + heading * STAFF as f32, width as f32);
                let length = length_from(from);
                self.flashes.light(
                    0.55,
                    Flash::Beam { from, to: from + heading * length, width, aura, elements },
                );
                let emblems = [(1.5, 0.4), (4.5, -0.4), (7.5, 0.4), (10.5, -0.4)];
                for (along, aside) in emblems.into_iter().filter(|(along, _)| *along < length) {
                    let at = from + heading * along + heading.perp() * width * aside;
                    self.particles.emblem(aura, at, heading, 0.85, DrawOrder::BehindFigures);
                }
            }
            (Reach::Line { width, .. }, Some(Beam::Plain(edge)), _) => {
                let to = from + heading * length_from(from);
                let aura = Aura { core: Hue::White, edge, ..aura };
                self.flashes
                    .light(0.45, Flash::Beam { from, to, width: width as f32, aura, elements });
            }
            (Reach::Arc { .. }, _, Some(hue)) => {
                self.flashes.light(0.24, Flash::Swing { at: from, heading, radius, hue })
            }
            (Reach::Round { .. }, _, Some(hue)) if look.lasting.is_empty() => {
                self.flashes.light(0.45, Flash::Blast { at, radius, hue })
            }
            _ => {}
        }
    }
}
