//! Keeping bodies and shots within a field's edges and walls, and out of its pillars and pits.

use glam::DVec2;
use strum::{EnumIter, IntoStaticStr};

use super::Field;

/// Two walls that meet at an angle each undo a little of the other's push.
const WALL_PASSES: usize = 16;
/// The room that a walker leaves as it passes a pillar.
const BERTH: f64 = 0.15;

/// From the edge of a pit or a keg to a walker's centre, whatever its size.
const HAZARD_BERTH: f64 = 0.4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hazard {
    pub kind: HazardKind,
    pub at: DVec2,
    pub radius: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum HazardKind {
    /// They hurt whoever is on them, and stop nobody.
    Spikes,
    /// Nobody walks into these two, but one who is pushed goes in.
    Pit,
    Keg,
}

impl Hazard {
    /// How near to its centre a walker's comes.
    pub fn berth(self) -> f64 {
        self.radius + HAZARD_BERTH
    }
}

/// One side of a closed floor.
pub struct Wall {
    start: DVec2,
    pub inward: DVec2,
}

impl Wall {
    /// Negative outside the floor.
    pub fn clearance(&self, point: DVec2) -> f64 {
        (point - self.start).dot(self.inward)
    }
}

impl Field {
    pub fn walls(&self) -> impl Iterator<Item = Wall> {
        let ends = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(ends).map(|(start, end)| Wall {
            start: *start,
            inward: (*end - *start).perp().normalize_or_zero(),
        })
    }

    /// The distance to the nearest wall or pillar, which is negative inside one.
    pub fn clearance(&self, point: DVec2) -> f64 {
        let pillars = self.pillars.iter().map(|centre| centre.distance(point) - self.pillar_radius);
        self.walls().map(|wall| wall.clearance(point)).chain(pillars).fold(f64::INFINITY, f64::min)
    }

    /// The most walls, pillars and blocks that one move is tried against.
    pub fn obstacle_tests(&self) -> usize {
        self.corners.len() * WALL_PASSES
            + self.pillars.len()
            + self.blocks.len()
            + self.hazards.len()
    }

    pub fn lets_shot_fly(&self, at: DVec2) -> bool {
        self.clamp(at).distance_squared(at) < 1.0 && self.clearance(at) > 0.0
    }

    /// The nearest place where a body of this radius can stand.
    pub fn standing_room(&self, point: DVec2, radius: f64) -> DVec2 {
        self.clear_of_blocks(self.confine(point, radius, None))
    }

    /// Where a body gets to if it tries this step.
    pub fn after_step(&self, from: DVec2, step: DVec2, radius: f64, flying: bool) -> DVec2 {
        let to = self.confine(from + step, radius, Some(from));
        if flying { to } else { self.slide_along_blocks(from, to) }
    }

    fn confine(&self, point: DVec2, radius: f64, from: Option<DVec2>) -> DVec2 {
        let point = if self.corners.is_empty() {
            let room = self.between_walls().grown(-radius);
            // Whoever stands beyond the margin, as a newcomer does, may come in but go no further
            // out.
            let (low, high) =
                from.map_or((room.min, room.max), |from| (room.min.min(from), room.max.max(from)));
            point.max(low).min(high)
        } else {
            self.within_walls(point, radius)
        };
        // There is room round every pillar, so stepping out of one never steps into anything else.
        let reach = self.pillar_radius + radius;
        let inside =
            self.pillars.iter().find(|centre| centre.distance_squared(point) < reach * reach);
        inside.map_or(point, |centre| *centre + (point - *centre).normalize_or(DVec2::Y) * reach)
    }

    fn within_walls(&self, mut point: DVec2, radius: f64) -> DVec2 {
        for _ in 0..WALL_PASSES {
            let before = point;
            for wall in self.walls() {
                point += wall.inward * (radius - wall.clearance(point)).max(0.0);
            }
            if point == before {
                break;
            }
        }
        point
    }

    /// The wished move, turned along the edge of the first pillar, pit or keg in its way.
    pub fn round_obstacles(&self, from: DVec2, wish: DVec2, radius: f64) -> DVec2 {
        self.round_shunning(from, wish, radius, |kind| kind != HazardKind::Spikes)
    }

    /// The same, for the pillars and whichever hazards are shunned.
    pub fn round_shunning(
        &self,
        from: DVec2,
        wish: DVec2,
        radius: f64,
        shuns: impl Fn(HazardKind) -> bool,
    ) -> DVec2 {
        if self.pillars.is_empty() && self.hazards.is_empty() {
            return wish;
        }
        let (heading, length) = (wish.normalize_or_zero(), wish.length());
        let pillars = self.pillars.iter().map(|centre| (*centre, self.pillar_radius + radius));
        let hazards = self.hazards.iter().filter(|it| shuns(it.kind)).map(|it| (it.at, it.berth()));
        let in_the_way = |(offset, reach): &(DVec2, f64)| {
            let along = offset.dot(heading);
            along > 0.0 && along < length + radius && offset.perp_dot(heading).abs() < *reach
        };
        let all = pillars.chain(hazards).map(|(centre, reach)| (centre - from, reach + BERTH));
        let first = all
            .filter(in_the_way)
            .min_by(|a, b| a.0.length_squared().total_cmp(&b.0.length_squared()));
        let Some((offset, reach)) = first else { return wish };
        let side = if offset.perp_dot(heading) >= 0.0 { 1.0 } else { -1.0 };
        let sine = (reach / offset.length()).min(1.0);
        DVec2::new((1.0 - sine * sine).sqrt(), sine * side).rotate(offset.normalize_or_zero())
            * length
    }

    /// Whether a shot could fly from one point to the other.
    pub fn is_open_between(&self, from: DVec2, to: DVec2) -> bool {
        self.round_shunning(from, to - from, 0.0, |_| false) == to - from
    }
}
