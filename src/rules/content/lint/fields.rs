//! Fields in which nobody can be trapped or out of reach.

use glam::DVec2;

use super::Lint;
use crate::rules::content::{Field, Id, LARGEST_FIELD, MOST_BLOCKS, Region, TeamId};

/// Of either side, and of the band of lanes: room for a boss, and for a pack to spread in.
const SMALLEST_FIELD: f64 = 6.0;

impl Lint<'_> {
    pub(super) fn fields(&mut self) {
        let modes = &self.content.modes;
        for (id, field) in modes.fields.iter() {
            self.field(id, field);
        }
        for mode in modes.all() {
            self.require_known("modes.ron", "field", mode.field, &modes.fields);
        }
    }

    fn field(&mut self, id: Id, field: &Field) {
        let mut require = |holds, cause: &str| {
            self.require(holds, "modes.ron", id, format!("in `{id}`, {cause}"))
        };
        let sizes = Region { min: DVec2::splat(SMALLEST_FIELD), max: DVec2::splat(LARGEST_FIELD) };
        require(
            sizes.contains(field.size),
            &format!("each side must be from {SMALLEST_FIELD} to {LARGEST_FIELD}"),
        );
        let facing = field.forward(TeamId::Player) == -field.forward(TeamId::Enemy);
        require(facing, "the homes must be at opposite edges");
        let homes = [field.homes.player, field.homes.enemy];
        let own_half = homes.iter().all(|home| home.wall.max(home.mage) < field.length() / 2.0);
        require(own_half, "a wall and a mage must stand in their own half");
        let lanes = field.lanes();
        require(
            lanes.from >= 0.0
                && lanes.to <= field.width()
                && lanes.to - lanes.from >= SMALLEST_FIELD,
            &format!("the lanes must lie on the field, and span {SMALLEST_FIELD} or more"),
        );
        let terrain = field.terrain.iter().map(|patch| patch.region);
        let mut regions =
            homes.iter().map(|home| home.deploy).chain(field.blocks.iter().copied()).chain(terrain);
        require(
            regions.all(|it| {
                field.contains(it.min) && field.contains(it.max) && it.min.cmple(it.max).all()
            }),
            "each region must lie on the field, with its `min` below and left of its `max`",
        );
        require(field.corners.is_empty() || is_convex(field), CONVEX);
        require(
            field.pillars.iter().all(|centre| field.contains(*centre)),
            "the pillars must stand on the field",
        );
        require(
            field.blocks.len() <= MOST_BLOCKS,
            &format!("there can be at most {MOST_BLOCKS} blocks"),
        );
        require(field.can_be_crossed(), "the blocks leave no way from one wall to the other");
    }
}

pub(super) const CONVEX: &str =
    "the corners must make a convex floor, anticlockwise, inside the field";

pub(super) fn is_convex(field: &Field) -> bool {
    let corners = &field.corners;
    corners.len() >= 3
        && corners.iter().all(|corner| field.contains(*corner))
        && field.walls().all(|wall| {
            wall.inward.is_normalized()
                && corners.iter().all(|corner| wall.clearance(*corner) > -1e-6)
        })
}
