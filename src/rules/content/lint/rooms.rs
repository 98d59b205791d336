//! Rooms in which nobody can be trapped, and bosses that come alone, in the third wave.

use itertools::Itertools;

use super::Lint;
use super::fields::{CONVEX, is_convex};
use crate::rules::content::{Field, Id, RoomLayout};

const FILE: &str = "arena.ron";
const MOST_HAZARDS: usize = 32;

impl Lint<'_> {
    pub(super) fn rooms(&mut self) {
        let (content, def) = (self.content, &self.content.arena);
        let kinds = def.foes().chain([def.hero]).filter_map(|kind| content.units.get(kind));
        let widest = kinds.map(|unit| unit.radius).fold(0.0, f64::max);
        for (id, layout) in def.layouts.iter() {
            self.require_known(FILE, "room", layout.room, &def.rooms);
            if let Some(empty) = content.modes.fields.get(content.modes.arena.field)
                && def.rooms.contains(layout.room)
            {
                self.layout(id, layout, &def.field(layout, empty), widest);
            }
        }
        for (number, depth) in (1..).zip(&def.depths) {
            let [first, second, last] = depth.waves.each_ref().map(|it| content.is_boss_wave(it));
            let is_boss = |kind: &&Id| content.is_boss(**kind);
            let is_alone = !first && !second && (!last || depth.waves[2].0.len() == 1);
            let named = depth.waves.iter().flat_map(|wave| &wave.0);
            if let Some(boss) = depth.guests.iter().chain(named).find(is_boss) {
                let cause = format!("in room {number}, a boss must be alone, in the third wave");
                self.require(is_alone && !depth.guests.contains(boss), FILE, boss, cause);
            }
        }
    }

    /// With a convex floor and gaps that everyone fits through, no unit can be trapped.
    fn layout(&mut self, id: Id, layout: &RoomLayout, field: &Field, widest: f64) {
        let cause =
            format!("in `{}`, {CONVEX}, which is {} x {}", layout.room, field.size.x, field.size.y);
        self.require(is_convex(field), FILE, layout.room, cause);
        let mut require =
            |holds, cause: &str| self.require(holds, FILE, id, format!("in `{id}`, {cause}"));
        let gap = 2.0 * widest + field.pillar_radius;
        let spaced = layout.obstacles.iter().enumerate().all(|(i, centre)| {
            field.walls().all(|wall| wall.clearance(*centre) >= gap)
                && layout.obstacles[..i]
                    .iter()
                    .all(|other| other.distance(*centre) >= gap + field.pillar_radius)
        });
        require(spaced, "an obstacle leaves a gap too narrow for the widest unit");
        let places = || layout.spawn_points.iter().chain([&layout.start]);
        let free = places().all(|point| point.is_finite() && field.clearance(*point) >= widest);
        require(
            free && layout.spawn_points.len() >= 2,
            "the start and two or more spawn points must lie clear of walls and obstacles",
        );

        let hazards = &field.hazards;
        if hazards.len() > MOST_HAZARDS {
            return require(false, &format!("there can be at most {MOST_HAZARDS} hazards"));
        }
        for it in hazards {
            let name = format!("the {} at ({}, {})", <&str>::from(it.kind), it.at.x, it.at.y);
            require(
                it.at.is_finite() && field.clearance(it.at) >= it.berth() + widest,
                &format!("{name} must be {:.1} from walls and obstacles", it.berth() + widest),
            );
            require(
                places().all(|point| point.distance(it.at) >= it.berth() + widest),
                &format!("{name} must be clear of the start and the spawn points"),
            );
        }
        let mut pairs = hazards.iter().tuple_combinations();
        require(
            pairs.all(|(a, b)| a.at.distance(b.at) >= a.berth() + b.berth()),
            "two hazards leave no way between them",
        );
    }
}
