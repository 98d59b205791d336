//! The Arena's closed rooms, what stands in them, and the waves of a run.

use std::sync::Arc;

use glam::DVec2;
use serde::Deserialize;

use super::bounds::{amount, filled, list, one, positive};
use super::{ArenaDef, Attack, Field, Hazard, HazardKind, Id, Teams};

pub const WAVES_PER_ROOM: usize = 3;

/// Its id names its scenery.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// A convex floor, anticlockwise.
    #[serde(deserialize_with = "filled")]
    pub corners: Vec<DVec2>,
    /// The drawing of its obstacles.
    pub prop: Id,
    #[serde(deserialize_with = "positive")]
    pub obstacle_radius: f64,
    // With `waves`, the rest are short for a layout and a depth, as in release 1.
    #[serde(default)]
    waves: Option<[Wave; WAVES_PER_ROOM]>,
    #[serde(default, deserialize_with = "list")]
    obstacles: Vec<DVec2>,
    #[serde(default, deserialize_with = "list")]
    spawn_points: Vec<DVec2>,
    #[serde(default)]
    start: DVec2,
    #[serde(default = "one", deserialize_with = "positive")]
    enemy_hp: f64,
    #[serde(default = "one", deserialize_with = "positive")]
    magic: f64,
}

/// One way to furnish a room.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomLayout {
    pub room: Id,
    pub start: DVec2,
    /// The doors open on the first two.
    #[serde(deserialize_with = "filled")]
    pub spawn_points: Vec<DVec2>,
    #[serde(default, deserialize_with = "list")]
    pub obstacles: Vec<DVec2>,
    #[serde(default, deserialize_with = "list")]
    pub spikes: Vec<DVec2>,
    #[serde(default, deserialize_with = "list")]
    pub pits: Vec<DVec2>,
    #[serde(default, deserialize_with = "list")]
    pub kegs: Vec<DVec2>,
}

/// What the first, second or any later room of a run sends, whichever layout it has.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Depth {
    /// Multiply the enemies' health, and the damage of the mage's spells.
    #[serde(deserialize_with = "positive")]
    pub enemy_hp: f64,
    #[serde(deserialize_with = "positive")]
    pub magic: f64,
    pub waves: [Wave; WAVES_PER_ROOM],
    /// Each wave but a boss's gains `guest_count` of these at random, and is then shuffled.
    #[serde(default, deserialize_with = "list")]
    pub guests: Vec<Id>,
    #[serde(default)]
    pub guest_count: u8,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(transparent)]
pub struct Wave(#[serde(deserialize_with = "filled")] pub Vec<Id>);

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HazardsDef {
    pub spikes: HazardDef,
    pub pit: HazardDef,
    pub keg: HazardDef,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HazardDef {
    #[serde(deserialize_with = "amount")]
    pub radius: f64,
    /// What it does to each side.
    pub against: Teams<Arc<Attack>>,
}

impl HazardsDef {
    pub fn of(&self, kind: HazardKind) -> &HazardDef {
        match kind {
            HazardKind::Spikes => &self.spikes,
            HazardKind::Pit => &self.pit,
            HazardKind::Keg => &self.keg,
        }
    }
}

impl ArenaDef {
    /// Past the last, they begin again.
    pub fn depth(&self, room: usize) -> &Depth {
        &self.depths[room % self.depths.len()]
    }

    pub fn room_of(&self, layout: &RoomLayout) -> &Room {
        self.rooms.get(layout.room).expect("loading refuses a layout without its room")
    }

    /// Every kind that a run may send, in order of depth and with repeats.
    pub fn foes(&self) -> impl Iterator<Item = Id> + Clone {
        self.depths.iter().flat_map(|depth| {
            depth.waves.iter().flat_map(|wave| &wave.0).chain(&depth.guests).copied()
        })
    }

    /// `empty` with the walls, obstacles and hazards of a layout in it.
    pub fn field(&self, layout: &RoomLayout, empty: &Field) -> Field {
        let (room, mut field) = (self.room_of(layout), empty.clone());
        field.corners.clone_from(&room.corners);
        field.pillars.clone_from(&layout.obstacles);
        field.pillar_radius = room.obstacle_radius;
        let places = [
            (HazardKind::Spikes, &layout.spikes),
            (HazardKind::Pit, &layout.pits),
            (HazardKind::Keg, &layout.kegs),
        ];
        let hazards = places.into_iter().flat_map(|(kind, places)| {
            places.iter().map(move |&at| Hazard { kind, at, radius: self.hazards.of(kind).radius })
        });
        field.hazards = hazards.collect();
        field
    }

    pub(super) fn unfold_rooms(&mut self) -> Result<(), String> {
        for (id, room) in self.rooms.iter() {
            let Room { start, enemy_hp, magic, .. } = *room;
            let Some(waves) = room.waves.clone() else { continue };
            self.depths.push(Depth { enemy_hp, magic, waves, guests: Vec::new(), guest_count: 0 });
            let layout = RoomLayout {
                room: id,
                start,
                spawn_points: room.spawn_points.clone(),
                obstacles: room.obstacles.clone(),
                spikes: Vec::new(),
                pits: Vec::new(),
                kegs: Vec::new(),
            };
            self.layouts.add(id, layout).map_err(|cause| cause.to_string())?;
        }
        Ok(())
    }
}
