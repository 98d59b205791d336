//! Where each member of a written group stands within it.

use glam::DVec2;

use crate::rules::battle::geometry::turned;
use crate::rules::content::{Formation, Lanes};

/// Between neighbours, against their radius. It is a little more than jostling asks for.
const SPACING: f64 = 3.2;
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// In u.
#[derive(Debug, Clone, Copy)]
pub struct Station {
    pub lane: f64,
    /// How far it is behind the front of the group.
    pub behind: f64,
}

#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub formation: Formation,
    pub count: u32,
    pub lane: f64,
    pub radius: f64,
    pub lanes: Lanes,
}

impl Shape {
    /// Number `count`, one past the last, is the one that an escort screens.
    pub fn station(self, number: u32) -> Station {
        let (gap, Lanes { from, to }) = (self.radius * SPACING, self.lanes);
        let (place, count) = (f64::from(number), f64::from(self.count));
        let (side, pair) =
            (if number.is_multiple_of(2) { 1.0 } else { -1.0 }, f64::from(number / 2));
        let from_middle = place - (count - 1.0) / 2.0;
        let (aside, behind) = match self.formation {
            Formation::File => (0.0, place * gap),
            Formation::Wall => (from_middle * gap.min((to - from) / count), 0.0),
            Formation::Wedge => {
                let row = f64::from(number.div_ceil(2));
                (side * row * gap * 0.7, row * gap * 0.75)
            }
            Formation::Pincer => {
                (if side > 0.0 { to - 0.6 } else { from + 0.6 } - self.lane, pair * gap)
            }
            Formation::Escort(_) if number == self.count => (0.0, gap * 1.3),
            Formation::Escort(_) => (from_middle * gap * 0.9, from_middle.abs() * gap * 0.5),
            Formation::Cloud => {
                let spread = |place: f64| gap * 0.5 * (place + 0.5).sqrt();
                let offset = turned(DVec2::X, place * GOLDEN_ANGLE) * spread(place);
                (offset.x, offset.y + spread(count))
            }
        };
        Station { lane: (self.lane + aside).clamp(from, to), behind }
    }
}
