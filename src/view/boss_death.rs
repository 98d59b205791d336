//! A boss's end: it reels in a string of blasts, swells with light, and bursts.

use bevy::prelude::*;

use super::Scene;
use super::effects::{Effects, Remains};
use super::marks::FEET;
use super::particles::burst_of;
use super::timed::{add, grow_older};
use crate::assets::looks::Burst;
use crate::assets::{Fx, Hue, Sound};
use crate::rules::save::Toggle;
use crate::session::Session;
use crate::theme::{Painter, Pose};

const SECONDS: f32 = 1.6;
const BLASTS_A_SECOND: f32 = 6.0;
const MOST_DYING: usize = 3;
/// In u.
const RADIUS: f32 = 1.6;

impl Effects {
    pub(super) fn begin_boss_death(&mut self, boss: Remains) {
        add(&mut self.dying, MOST_DYING, SECONDS, boss);
    }

    pub(super) fn play_out_boss_deaths(&mut self, session: &Session) {
        let (delta, beat) = (session.pace.delta, |age: f32| (age * BLASTS_A_SECOND) as u32);
        for index in 0..self.dying.len() {
            let dying = self.dying[index];
            let blood = session.catalog.looks.figure(dying.it.kind).blood;
            if dying.age + delta >= dying.seconds {
                self.burst_boss(dying.it, blood);
            } else if beat(dying.age) != beat(dying.age + delta) {
                let blast = burst_of(Fx::Explosion, Hue::White, 1, 1.7, 1.0);
                let blast = Burst { scatter: 1.0, grow: 1.6, above: 0.5, ..blast };
                self.particles.burst(blast, dying.it.at, RADIUS);
                self.jolt(0.25);
            }
        }
        grow_older(&mut self.dying, delta);
    }

    fn burst_boss(&mut self, boss: Remains, blood: Hue) {
        let bursts = [
            Burst {
                scatter: 1.0,
                grow: 1.8,
                seconds: 0.8,
                ..burst_of(Fx::Explosion, Hue::White, 7, 2.4, 3.0)
            },
            Burst { grow: 10.0, seconds: 0.7, ..burst_of(Fx::Ring, blood, 1, 2.0, 0.0) },
            Burst {
                rise: 7.0,
                gravity: 18.0,
                seconds: 1.1,
                spin: 1.5,
                ..burst_of(Fx::Shard, blood, 22, 0.9, 9.0)
            },
        ];
        for burst in bursts {
            self.particles.burst(burst, boss.at, RADIUS);
        }
        self.cues.push(Sound::BossFall);
        self.jolt(0.8);
    }
}

pub fn paint(painter: &mut Painter, scene: Scene) {
    let Scene { ground, looks, content, .. } = scene;
    for dying in &scene.effects.dying {
        let (Remains { kind, at }, share) = (dying.it, dying.progress());
        let radius = content.units.get(kind).map_or(RADIUS, |def| def.radius as f32);
        painter.rays(ground.place(at), 14.0 * share * ground.unit, Hue::Light.into());
        let reel = (dying.age * 38.0).sin() * (0.03 + 0.07 * share);
        let glow =
            if scene.session.is_on(Toggle::Flashes) { 1.0 + 3.0 * share * share } else { 1.0 };
        let scale = ground.unit / looks.figure(kind).density * (1.0 + 0.25 * share * share);
        let pose = Pose::new(ground.place(at - Vec2::Y * radius * FEET), scale).turned(reel);
        painter.draw(looks.body(kind), pose.tinted(LinearRgba::rgb(glow, glow, glow)));
    }
}
