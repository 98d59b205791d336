//! Keeping everyone on a room's floor, apart from each other, and on a way round its obstacles.

use glam::DVec2;

use crate::rules::battle::{Battle, Unit};
use crate::rules::content::{Content, Room};

/// Two walls that meet at an angle each undo a little of the other's push.
const WALL_PASSES: usize = 16;
const BERTH: f64 = 0.15;
/// The share of an overlap that is undone each tick, so that a crowd jostles and does not jump.
const JOSTLE: f64 = 0.25;

impl Room {
    /// The nearest place where a body of this radius is clear of walls and obstacles.
    pub fn confine(&self, mut point: DVec2, radius: f64) -> DVec2 {
        for _ in 0..WALL_PASSES {
            let before = point;
            for wall in self.walls() {
                point += wall.inward * (radius - wall.clearance(point)).max(0.0);
            }
            if point == before {
                break;
            }
        }
        // The lint leaves room round every obstacle, so stepping out of one never steps into anything else.
        let reach = self.obstacle_radius + radius;
        let inside = self.obstacles.iter().find(|centre| centre.distance_squared(point) < reach * reach);
        inside.map_or(point, |centre| *centre + (point - *centre).normalize_or(DVec2::Y) * reach)
    }

    /// The wished move, turned along the edge of the first obstacle in its way.
    pub fn detour(&self, from: DVec2, wish: DVec2, radius: f64) -> DVec2 {
        let (heading, length) = (wish.normalize_or_zero(), wish.length());
        let reach = self.obstacle_radius + radius + BERTH;
        let in_the_way = |offset: &DVec2| {
            let along = offset.dot(heading);
            along > 0.0 && along < length + radius && offset.perp_dot(heading).abs() < reach
        };
        let offsets = self.obstacles.iter().map(|centre| *centre - from);
        let Some(offset) = offsets.filter(in_the_way).min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
        else {
            return wish;
        };
        let side = if offset.perp_dot(heading) >= 0.0 { 1.0 } else { -1.0 };
        let sine = (reach / offset.length()).min(1.0);
        DVec2::new((1.0 - sine * sine).sqrt(), sine * side).rotate(offset.normalize_or_zero()) * length
    }

    /// Whether a shot could fly from one point to the other.
    pub fn is_open_between(&self, from: DVec2, to: DVec2) -> bool {
        self.detour(from, to - from, 0.0) == to - from
    }
}

impl Battle {
    pub(in crate::rules::battle) fn round_obstacles(&self, unit: &Unit, wish: DVec2, content: &Content) -> DVec2 {
        self.room(content).map_or(wish, |room| room.detour(unit.at, wish, unit.radius))
    }

    /// Enemies give way to each other and to the mage's structures. A room holds few enough to try every pair.
    pub(super) fn keep_apart(&mut self, content: &Content) {
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            if !unit.is_living_enemy() || unit.shove.is_some() {
                continue;
            }
            let others = self.units.iter().filter(|other| other.id != unit.id);
            let pushes = others.map(|other| {
                let away = unit.at - other.core_nearest(unit.at);
                let firmness = if other.speed == 0.0 { 1.0 } else { JOSTLE };
                away.normalize_or(DVec2::X) * (unit.radius + other.radius - away.length()).max(0.0) * firmness
            });
            let step = pushes.sum::<DVec2>().clamp_length_max(unit.radius);
            self.displace(index, step, content);
        }
    }
}
