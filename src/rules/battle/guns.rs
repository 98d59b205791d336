//! The guns on the wall: whom they aim at, their magazines and their shots.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::targeting::Target;
use super::{Battle, Event, FIELD, FORT_EDGE, Origin, Source, Strike, UnitId};
use crate::rules::armoury::{Gun, Slot};
use crate::rules::content::{Content, GunType, Upgrade};
use crate::rules::time::{TICK, count_down};

/// The guns' side of a siege.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Battery {
    pub finger: Option<DVec2>,
    /// The enemy that the finger chose, and where the finger was then.
    pub chosen: Option<Choice>,
    pub held: [bool; Slot::COUNT],
    /// Ticks left of each item.
    pub free_fire: u32,
    pub split_second: u32,
    pub super_kills: u32,
    pub crates: Vec<DVec2>,
    super_weapon: Option<Gun>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Choice {
    pub unit: UnitId,
    finger: DVec2,
}

/// Where the guns point this tick.
#[derive(Clone, Copy)]
struct Mark {
    unit: UnitId,
    at: DVec2,
    /// A held finger reaches every enemy, whatever a gun's range.
    by_finger: bool,
}

/// Where a slot's gun stands on the wall. The super weapon has no slot, and stands in the middle.
pub fn mount(slot: Option<Slot>) -> DVec2 {
    // Counted from the top. The grid fills in order, and its first few guns should line the whole wall.
    const PLACES: [u8; Slot::COUNT] = [3, 7, 1, 9, 11, 5, 8, 2, 6, 4, 10, 0];
    let on_the_wall = |slot: Slot| DVec2::new(0.85, 11.45 - 0.98 * f64::from(PLACES[slot.index()]));
    slot.map_or(DVec2::new(1.0, FIELD.y / 2.0), on_the_wall)
}

impl Battle {
    pub(super) fn step_guns(&mut self, content: &Content) {
        self.follow_finger();
        let chosen = self.battery.chosen.and_then(|choice| self.unit(choice.unit));
        let mark = chosen.or_else(|| self.leading_enemy()).map(|unit| Mark {
            unit: unit.id,
            at: unit.at,
            by_finger: chosen.is_some(),
        });
        let haste = if count_down(&mut self.battery.split_second) { content.items.split_second.times } else { 1.0 };
        let pace = haste * self.armoury.upgrade_factor(Upgrade::Speed, content);
        let power = self.armoury.upgrade_factor(Upgrade::Power, content);

        if count_down(&mut self.battery.free_fire) {
            let speed = self.armoury.upgrade_factor(Upgrade::Speed, content);
            let damage = self.armoury.sustained_damage(content) / speed * content.items.free_fire.times;
            let gun = self.battery.super_weapon.unwrap_or(Gun::new(1, 0.0));
            self.battery.super_weapon =
                Some(self.work_gun(gun, None, &content.items.super_weapon, |_| damage, pace, mark));
            return;
        }
        for slot in Slot::all() {
            if let Some(gun) = self.armoury.grid[slot] {
                let damage = |gun: Gun| content.guns.worth(f64::from(gun.level)) * power;
                self.armoury.grid[slot] =
                    Some(self.work_gun(gun, Some(slot), content.guns.type_at(gun.level).1, damage, pace, mark));
            }
        }
    }

    /// A finger keeps its enemy until it slides or the enemy dies.
    fn follow_finger(&mut self) {
        let kept = self
            .battery
            .chosen
            .filter(|choice| Some(choice.finger) == self.battery.finger && self.unit(choice.unit).is_some());
        let pick = |finger| self.enemy_nearest(finger).map(|unit| Choice { unit: unit.id, finger });
        self.battery.chosen = kept.or_else(|| self.battery.finger.and_then(pick));
    }

    /// One tick of one gun, which sustains `damage` a second at normal pace.
    fn work_gun(
        &mut self,
        mut gun: Gun,
        slot: Option<Slot>,
        def: &GunType,
        damage: impl Fn(Gun) -> f64,
        pace: f64,
        mark: Option<Mark>,
    ) -> Gun {
        gun.wait -= pace * TICK;
        let mark = mark.filter(|mark| mark.by_finger || mark.at.x <= FORT_EDGE + def.range);
        // The overshoot of a timer is kept, so the rate is exact even above one shot a tick.
        while gun.wait <= 0.0 {
            gun.reloading = false;
            let Some(mark) = mark else { return Gun { wait: 0.0, ..gun } };
            let origin = Origin::new(Source::Guns, damage(gun) * def.pellet_damage());
            let muzzle = mount(slot) + (mark.at - mount(slot)).normalize_or_zero();
            self.launch(Strike::new(&def.attack, origin, muzzle, mark.at).aimed_at(Target::Unit(mark.unit)));
            self.events.push(Event::Shot { slot, toward: mark.at });
            gun.fired = gun.fired.saturating_add(1);
            gun.reloading = gun.fired >= def.magazine;
            gun.wait = gun.wait.max(-1.0) + if gun.reloading { def.reload } else { 1.0 / def.shots_per_second };
            if gun.reloading {
                gun.fired = 0;
                self.events.extend(slot.map(|_| Event::Reloading));
            }
        }
        gun
    }
}
