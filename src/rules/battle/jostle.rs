//! Walkers make room for those of their own team, so that a crowd stays a number of separate
//! figures.

use glam::DVec2;

use super::{Battle, Unit};
use crate::rules::content::{Content, Crowding, Field, LARGEST_FIELD, Movement, Trigger, UnitDef};
use crate::rules::time::TICK;

/// The room that a unit wants, against its radius. A figure's spikes and limbs reach this far.
const ELBOW_ROOM: f64 = 1.55;
/// How quickly an overlap is undone, in shares of it a second.
const EAGERNESS: f64 = 9.0;
/// Against its walking speed. Above 1, so that it can wait in a queue without creeping on.
const FASTEST_STEP: f64 = 1.2;
/// The same, sideways and on the way to a corner. Below 1, or two abreast would wedge in a gap.
const FASTEST_STEP_AT_CORNER: f64 = 0.8;
/// A unit takes no notice of one that is smaller than this against it, or a swarm could hold up a
/// boss.
const BENEATH_NOTICE: f64 = 0.7;
/// Looking round is the dear part, so a unit keeps to its course for this many ticks.
const LOOK_EVERY: u32 = 4;

const CELL: f64 = 2.0;
const MOST_CELLS: usize = (LARGEST_FIELD / CELL) as usize;
/// A unit is listed in every cell from which one that wants this much room could touch it.
const USUAL_ROOM: f64 = 0.9;
/// The youngest of a fuller cell go unseen, which keeps the cost in step with the crowd. They still
/// see the others.
const MOST_IN_A_CELL: usize = 16;

/// The units that someone standing in each cell of the field might touch.
struct Neighbours {
    cells: [[Cell; MOST_CELLS]; MOST_CELLS],
    /// The column and row of the field's last cell.
    last: [usize; 2],
}

#[derive(Clone, Copy, Default)]
struct Cell {
    count: usize,
    units: [Neighbour; MOST_IN_A_CELL],
}

#[derive(Clone, Copy, Default)]
struct Neighbour {
    /// In the battle's list of units.
    index: u16,
    /// Others step round it and never wait behind it, since it may stand where it is for good.
    stops_short: bool,
}

impl Neighbours {
    fn of(units: &[Unit], field: &Field, content: &Content) -> Self {
        let mut cells = [[Cell::default(); MOST_CELLS]; MOST_CELLS];
        let last =
            field.size.to_array().map(|side| ((side / CELL) as usize).clamp(1, MOST_CELLS) - 1);
        // Walls are left out: they have their own way of stopping a walker.
        for (index, unit) in (0..u16::MAX).zip(units).filter(|(_, unit)| unit.span == DVec2::ZERO) {
            let neighbour =
                Neighbour { index, stops_short: unit.def(content).is_some_and(stops_short) };
            let reach = unit.radius.max(0.0) * ELBOW_ROOM + USUAL_ROOM;
            let ([left, bottom], [right, top]) =
                (cell_of(unit.at - reach, last), cell_of(unit.at + reach, last));
            for row in &mut cells[bottom..=top] {
                for cell in row[left..=right].iter_mut().filter(|cell| cell.count < MOST_IN_A_CELL)
                {
                    cell.units[cell.count] = neighbour;
                    cell.count += 1;
                }
            }
        }
        Self { cells, last }
    }

    fn near(&self, point: DVec2) -> &[Neighbour] {
        let [column, row] = cell_of(point, self.last);
        let cell = &self.cells[row][column];
        &cell.units[..cell.count]
    }
}

fn stops_short(def: &UnitDef) -> bool {
    let shoots = def
        .main_ability()
        .is_some_and(|ability| matches!(ability.trigger, Trigger::InRange { .. }));
    shoots || matches!(def.movement, Movement::Structure | Movement::MarchTo(_))
}

/// Stepping aside would take it off its post, or keep it from its twin.
fn keeps_its_course(def: &UnitDef) -> bool {
    matches!(def.movement, Movement::Escort(_) | Movement::Rejoin | Movement::Cross)
}

fn cell_of(point: DVec2, [column, row]: [usize; 2]) -> [usize; 2] {
    [((point.x / CELL) as usize).min(column), ((point.y / CELL) as usize).min(row)]
}

impl Battle {
    pub(super) fn jostle(&mut self, content: &Content) {
        if self.ruleset.def.crowding != Crowding::Jostle {
            return;
        }
        if self.tick.is_multiple_of(LOOK_EVERY) {
            self.look_for_room(content);
        }
        let (lanes, sideways) = (self.field.lanes(), self.field.sideways());
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            // Whoever is pushed or striking stays put, and a slow or a freeze holds for this as for
            // walking.
            if unit.sidestep != DVec2::ZERO
                && unit.entering == 0
                && unit.shove.is_none()
                && unit.windup.is_none()
            {
                let is_aside =
                    unit.sidestep.dot(sideways).abs() > unit.sidestep.perp_dot(sideways).abs();
                let pace = match unit.waypoint {
                    Some(_) if is_aside => FASTEST_STEP_AT_CORNER,
                    _ => FASTEST_STEP,
                };
                let fastest = unit.speed * unit.condition.move_speed * pace;
                let step = unit.sidestep.clamp_length_max(fastest) * TICK;
                let (lane, aside) = (unit.at.dot(sideways), step.dot(sideways));
                let allowed = aside.clamp((lanes.from - lane).min(0.0), (lanes.to - lane).max(0.0));
                let allowed =
                    if self.would_lose_gap(unit, sideways * allowed) { 0.0 } else { allowed };
                self.displace(index, step - sideways * aside + sideways * allowed);
            }
        }
    }

    /// Whoever has reached the mouth of a gap is not pushed out of it again.
    fn would_lose_gap(&self, unit: &Unit, step: DVec2) -> bool {
        let (field, ahead) = (&self.field, self.field.forward(unit.team()));
        let is_open = |from: DVec2| field.is_walkable_between(from, from + ahead);
        !unit.crosses_blocks() && !is_open(unit.at + step) && is_open(unit.at)
    }

    fn look_for_room(&mut self, content: &Content) {
        let neighbours = Neighbours::of(&self.units, &self.field, content);
        let sideways = self.field.sideways();
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            let forward = self.field.forward(unit.team());
            if self.rules_version > 1 && unit.def(content).is_some_and(keeps_its_course) {
                continue;
            }
            let avoid = |neighbour: &Neighbour| {
                let other = &self.units[usize::from(neighbour.index)];
                let passes = neighbour.stops_short && other.kind != unit.kind;
                give_way(unit, other, forward, sideways)
                    * if passes { sideways } else { DVec2::ONE }
            };
            let is_close = |it: &&Neighbour| is_too_close(unit, &self.units[usize::from(it.index)]);
            let wish = neighbours.near(unit.at).iter().filter(is_close).map(avoid).sum::<DVec2>()
                * EAGERNESS;
            // It steps aside or back, so a crowd never hurries anyone on.
            self.units[index].sidestep = wish - forward * wish.dot(forward).max(0.0);
        }
    }
}

fn room_between(unit: &Unit, other: &Unit) -> f64 {
    (unit.radius + other.radius) * ELBOW_ROOM
}

#[inline(always)]
fn is_too_close(unit: &Unit, other: &Unit) -> bool {
    let wanted = room_between(unit, other);
    (unit.at - other.at).length_squared() < wanted * wanted
}

/// The move that would undo `unit`'s share of their overlap. The smaller of the two has the larger
/// share.
fn give_way(unit: &Unit, other: &Unit, forward: DVec2, sideways: DVec2) -> DVec2 {
    let (away, wanted) = (unit.at - other.at, room_between(unit, other));
    let alike = other.id != unit.id && other.flying == unit.flying && other.team() == unit.team();
    if !alike || other.radius < unit.radius * BENEATH_NOTICE {
        return DVec2::ZERO;
    }
    let share =
        other.radius * other.radius / (other.radius * other.radius + unit.radius * unit.radius);
    // Without a lean, two in one lane could never pass, nor two abreast fall into file. The younger
    // falls back.
    let aside = if (away.dot(sideways), unit.id) > (0.0, other.id) { sideways } else { -sideways };
    let back = if unit.id > other.id { -forward } else { DVec2::ZERO };
    let lean = aside * 0.3 + back * 0.15;
    (away + lean).normalize_or_zero() * (wanted - away.length()) * share
}
