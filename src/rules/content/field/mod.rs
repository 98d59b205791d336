//! The ground that a battle is fought on: its size, each team's end, and what stands in the way.

mod blocks;
mod floor;

use std::sync::OnceLock;

use glam::DVec2;
use serde::Deserialize;

pub use blocks::{Goal, MOST_BLOCKS};
pub use floor::{Hazard, HazardKind};

use super::bounds::{amount, list};
use super::{Modifier, TeamId, Teams};

/// Of either side, in u.
pub const LARGEST_FIELD: f64 = 24.0;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub size: DVec2,
    pub homes: Teams<Home>,
    /// The band, measured across the field, that waves come in and crowds keep to.
    #[serde(default)]
    lanes: Option<Lanes>,
    /// A convex floor, anticlockwise, whose walls stop everything. With none the field is open.
    #[serde(default, deserialize_with = "list")]
    pub corners: Vec<DVec2>,
    /// Round obstacles, which stop everything. The widest unit must fit round each.
    #[serde(default, deserialize_with = "list")]
    pub pillars: Vec<DVec2>,
    #[serde(default, deserialize_with = "amount")]
    pub pillar_radius: f64,
    /// Obstacles that only walkers go round, such as a hedge or a river. They may touch.
    #[serde(default, deserialize_with = "list")]
    pub blocks: Vec<Region>,
    #[serde(default, deserialize_with = "list")]
    pub terrain: Vec<Terrain>,
    /// Only a room of the Arena has any.
    #[serde(skip)]
    pub hazards: Vec<Hazard>,
    #[serde(skip)]
    routes: OnceLock<blocks::Routes>,
}

/// A team's end of the field. Depths are measured from its edge.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Home {
    pub edge: Edge,
    /// The depth of its fort's face, which nobody walks behind.
    #[serde(default, deserialize_with = "amount")]
    pub wall: f64,
    /// The depth of the line that its mage patrols.
    #[serde(default, deserialize_with = "amount")]
    pub mage: f64,
    /// Where its troops and buildings may be played.
    #[serde(default)]
    pub deploy: Region,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Edge {
    #[default]
    Left,
    Right,
    Bottom,
    Top,
}

/// Written `(from, to)`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(from = "[f64; 2]")]
pub struct Lanes {
    pub from: f64,
    pub to: f64,
}

impl From<[f64; 2]> for Lanes {
    fn from([from, to]: [f64; 2]) -> Self {
        Self { from, to }
    }
}

/// An upright rectangle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub min: DVec2,
    pub max: DVec2,
}

/// A patch of ground whose modifiers hold for whoever is on it.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub region: Region,
    #[serde(deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
}

impl Region {
    pub fn contains(self, point: DVec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }
}

impl Field {
    pub fn with_blocks(&self, blocks: &[Region]) -> Self {
        Self { blocks: [&self.blocks, blocks].concat(), routes: OnceLock::new(), ..self.clone() }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        Region { min: DVec2::ZERO, max: self.size }.contains(point)
    }

    pub fn clamp(&self, point: DVec2) -> DVec2 {
        point.clamp(DVec2::ZERO, self.size)
    }

    /// The way that a team advances.
    pub fn forward(&self, team: TeamId) -> DVec2 {
        match self.homes[team].edge {
            Edge::Left => DVec2::X,
            Edge::Right => DVec2::NEG_X,
            Edge::Bottom => DVec2::Y,
            Edge::Top => DVec2::NEG_Y,
        }
    }

    /// The axis that lanes are measured along.
    pub fn sideways(&self) -> DVec2 {
        self.forward(TeamId::Player).perp().abs()
    }

    /// From one team's edge to the other's.
    pub fn length(&self) -> f64 {
        self.size.dot(self.sideways().perp().abs())
    }

    pub fn width(&self) -> f64 {
        self.lane(self.size)
    }

    pub fn lanes(&self) -> Lanes {
        self.lanes.unwrap_or(Lanes { from: 0.0, to: self.width() })
    }

    /// How far a point is from a team's edge.
    pub fn depth(&self, team: TeamId, point: DVec2) -> f64 {
        match self.homes[team].edge {
            Edge::Left => point.x,
            Edge::Right => self.size.x - point.x,
            Edge::Bottom => point.y,
            Edge::Top => self.size.y - point.y,
        }
    }

    /// How far across the field a point is.
    pub fn lane(&self, point: DVec2) -> f64 {
        point.dot(self.sideways())
    }

    pub fn point(&self, team: TeamId, depth: f64, lane: f64) -> DVec2 {
        match self.homes[team].edge {
            Edge::Left => DVec2::new(depth, lane),
            Edge::Right => DVec2::new(self.size.x - depth, lane),
            Edge::Bottom => DVec2::new(lane, depth),
            Edge::Top => DVec2::new(lane, self.size.y - depth),
        }
    }

    /// The point of a team's wall that is level with `point`.
    pub fn on_wall(&self, team: TeamId, point: DVec2) -> DVec2 {
        self.point(team, self.homes[team].wall, self.lane(point))
    }

    /// How far forward a team may play its troops.
    pub fn deploy_depth(&self, team: TeamId) -> f64 {
        let Region { min, max } = self.homes[team].deploy;
        self.depth(team, min).max(self.depth(team, max))
    }

    /// The ground between the two walls.
    #[inline]
    pub fn between_walls(&self) -> Region {
        let near = self.point(TeamId::Player, self.homes.player.wall, 0.0);
        let far = self.point(TeamId::Enemy, self.homes.enemy.wall, self.width());
        Region { min: near.min(far), max: near.max(far) }
    }
}
