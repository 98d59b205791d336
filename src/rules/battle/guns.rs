//! The guns on the wall: whom they aim at, their magazines and their shots.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::limits::cost;
use super::occasions::Occasion;
use super::strike::Mark;
use super::targeting::Target;
use super::{Battle, Event, Frost, Origin, Strike, Unit, UnitId};
use crate::rules::armoury::{Armoury, Grid, Gun, Slot};
use crate::rules::content::{Content, GunType, Knacks, Source, Stat, TeamId, Upgrade};
use crate::rules::refusal::Refusal;
use crate::rules::time::{TICK, count_down};

/// A team's guns, with the coins, items and Super that go with them.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Guns {
    pub armoury: Armoury,
    pub finger: Option<DVec2>,
    /// The enemy that the finger chose, and where the finger was then.
    pub chosen: Option<Choice>,
    pub held: [bool; Slot::COUNT],
    /// Ticks left of each item.
    pub free_fire: u32,
    pub split_second: u32,
    pub super_kills: u32,
    pub crates: Vec<DVec2>,
    /// The guns on the grid, summed over the ticks.
    #[serde(default)]
    pub gun_ticks: u64,
    /// By slot: the unit that keeps it from firing.
    #[serde(default)]
    pub frozen_by: [Option<UnitId>; Slot::COUNT],
    #[serde(default)]
    pub frost: [Frost; Slot::COUNT],
    #[serde(default)]
    pub cracked: [bool; Slot::COUNT],
    /// The part of a kill that damage to a boss has added to the Super.
    #[serde(default)]
    pub(super) super_part: f64,
    super_weapon: Option<Gun>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Choice {
    pub unit: UnitId,
    finger: DVec2,
}

/// What all of a team's guns share in one tick.
#[derive(Clone, Copy)]
struct Volley {
    team: TeamId,
    pace: f64,
    /// It reaches every enemy, whatever a gun's range.
    by_finger: Option<usize>,
    /// How far from the team's edge the leading foe is, and where it is among the units.
    leader: Option<(f64, usize)>,
}

/// A gun as it fires in this tick.
struct Shooter<'a, F> {
    /// The grid as the tick began, and its place there. The super weapon has none.
    place: Option<(&'a Grid, Slot)>,
    def: &'a GunType,
    /// Its sustained damage at normal pace, and its knacks, which only a shot needs.
    strength: F,
}

impl Guns {
    pub(super) fn new(mut armoury: Armoury, content: &Content) -> Self {
        armoury.take_stock(content);
        Self {
            armoury,
            finger: None,
            chosen: None,
            held: [false; Slot::COUNT],
            free_fire: 0,
            split_second: 0,
            super_kills: 0,
            crates: Vec::new(),
            gun_ticks: 0,
            frozen_by: Default::default(),
            frost: Default::default(),
            cracked: Default::default(),
            super_part: 0.0,
            super_weapon: None,
        }
    }
}

impl Battle {
    pub(super) fn guns_mut(&mut self, team: TeamId) -> Result<&mut Guns, Refusal> {
        self.teams[team].guns.as_mut().ok_or(Refusal::NotNow)
    }

    /// The guns on the player's grid, averaged over the battle so far.
    pub fn guns_mean(&self) -> f64 {
        self.player()
            .guns
            .as_ref()
            .map_or(0.0, |guns| guns.gun_ticks as f64 / f64::from(self.tick.max(1)))
    }

    /// Where a slot's gun stands on the wall. The super weapon has no slot, and stands in the
    /// middle.
    pub fn mount(&self, team: TeamId, slot: Option<Slot>) -> DVec2 {
        // Counted from the top. The grid fills in order, and its first few guns should line the
        // whole wall.
        const PLACES: [u8; Slot::COUNT] = [3, 7, 1, 9, 11, 5, 8, 2, 6, 4, 10, 0];
        match slot {
            Some(slot) => {
                self.field.point(team, 0.85, 11.45 - 0.98 * f64::from(PLACES[slot.index()]))
            }
            None => self.field.point(team, 1.0, self.field.width() / 2.0),
        }
    }

    pub(super) fn step_guns(&mut self, team: TeamId, content: &Content) {
        // Taken out for the tick, since each shot needs the rest of the battle.
        let Some(mut guns) = self.teams[team].guns.take() else { return };
        guns.gun_ticks = guns.gun_ticks.saturating_add(guns.armoury.grid.guns().count() as u64);
        self.follow_finger(team, &mut guns);
        self.scratch.incoming.clear();
        self.thaw(&mut guns);
        self.find_magnets(team, content);
        let by_finger = guns.chosen.and_then(|choice| self.index_of(choice.unit));
        let leader = self
            .leading_foe(team)
            .and_then(|unit| Some((self.field.depth(team, unit.at), self.index_of(unit.id)?)));
        let haste =
            if count_down(&mut guns.split_second) { content.items.split_second.times } else { 1.0 };
        let speed = guns.armoury.upgrade_factor(Upgrade::Speed, content);
        let volley = Volley { team, pace: haste * speed, by_finger, leader };
        let grid = guns.armoury.grid.clone();

        if count_down(&mut guns.free_fire) {
            let damage =
                guns.armoury.sustained_damage(content) / speed * content.items.free_fire.times;
            let gun = guns.super_weapon.get_or_insert(Gun::new(1, 0.0));
            let knacks =
                || grid.best().map(|(slot, _)| grid.knacks(slot, content)).unwrap_or_default();
            let shooter = Shooter {
                place: None,
                def: &content.items.super_weapon,
                strength: || (damage, knacks()),
            };
            self.work_gun(gun, shooter, volley, content);
        } else {
            let power = guns.armoury.upgrade_factor(Upgrade::Power, content);
            for slot in Slot::all() {
                let volley = Volley { pace: volley.pace * guns.pace_at(slot), ..volley };
                let Some(gun) = &mut guns.armoury.grid[slot] else { continue };
                count_down(&mut gun.heirloom);
                if volley.pace > 0.0 {
                    let level = gun.level;
                    let strength = || {
                        (content.guns.worth(f64::from(level)) * power, grid.knacks(slot, content))
                    };
                    let shooter = Shooter {
                        place: Some((&grid, slot)),
                        def: content.guns.type_at(level).1,
                        strength,
                    };
                    self.work_gun(gun, shooter, volley, content);
                }
            }
        }
        self.teams[team].guns = Some(guns);
    }

    /// A finger keeps its enemy until it slides or the enemy dies.
    fn follow_finger(&self, team: TeamId, guns: &mut Guns) {
        let kept = guns.chosen.filter(|choice| {
            Some(choice.finger) == guns.finger && self.unit(choice.unit).is_some()
        });
        let pick =
            |finger| self.foe_nearest(team, finger).map(|unit| Choice { unit: unit.id, finger });
        guns.chosen = kept.or_else(|| guns.finger.and_then(pick));
    }

    /// One tick of one gun.
    fn work_gun(
        &mut self,
        gun: &mut Gun,
        shooter: Shooter<impl Fn() -> (f64, Knacks)>,
        volley: Volley,
        content: &Content,
    ) {
        let (Shooter { place, def, strength }, team) = (shooter, volley.team);
        let (slot, occasion) =
            (place.map(|it| it.1), Occasion { gun: place, ..Occasion::default() });
        let stat =
            |battle: &mut Self, stat, base| battle.use_stat(stat, base, team, occasion, content);
        gun.wait -= stat(self, Stat::GunPace, volley.pace) * TICK;
        let reach = self.field.homes[team].wall + def.range;
        let leader = volley.leader.filter(|(depth, _)| *depth <= reach).map(|(_, index)| index);
        // The overshoot of a timer is kept, so the rate is exact even above one shot a tick.
        while gun.wait <= 0.0 {
            gun.reloading = false;
            let Some(mark) = volley.by_finger.or(leader).filter(|_| self.work.afford(cost::STRIKE))
            else {
                gun.wait = 0.0;
                return;
            };
            let (damage, mut knacks) = strength();
            let damage = stat(self, Stat::GunDamage, damage);
            if stat(self, Stat::OwnRank, 0.0) > 0.0 {
                knacks = content.knack_at(gun.level).into_iter().fold(knacks, Knacks::with);
            }
            let spreads = content.guns.spread_fire && volley.by_finger.is_none();
            let Some(mark) = (if spreads {
                self.choose_victim(team, reach, knacks, content)
            } else {
                Some(mark)
            }) else {
                gun.wait = 0.0;
                return;
            };
            let mark = self.drawn_from(self.mount(team, slot), mark);
            gun.fired = gun.fired.saturating_add(1);
            gun.reloading =
                f64::from(gun.fired) >= self.team_stat(Stat::Magazine, def.magazine.into(), team);
            let origin = Origin {
                knacks,
                mark: if gun.reloading { Mark::LastRound } else { Mark::Plain },
                ..Origin::new(team, Source::Guns, damage * def.pellet_damage())
            };
            let expected = if spreads { self.expect_hit(mark, origin, content) } else { 0.0 };
            let (mount, Unit { id, at, .. }) = (self.mount(team, slot), &self.units[mark]);
            let (target, at) = (Target::Unit(*id), *at);
            let muzzle = mount + (at - mount).normalize_or_zero();
            self.launch(Strike {
                expected,
                ..Strike::new(&def.attack, origin, muzzle, at).aimed_at(target)
            });
            self.tell(team, Event::Shot { slot, toward: at });
            gun.wait = gun.wait.max(-1.0)
                + match gun.reloading {
                    true => stat(self, Stat::Reload, def.reload),
                    false => 1.0 / def.shots_per_second,
                };
            if gun.reloading {
                gun.fired = 0;
            }
            if gun.reloading && slot.is_some() {
                self.tell(team, Event::Reloading);
            }
        }
    }
}
