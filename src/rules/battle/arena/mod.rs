//! The Arena: waves in closed rooms, and the lives that enemies drop.

mod floor;
mod hero;

use glam::DVec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};

pub use hero::Direction;

use super::{Announcement, Battle, Event, Origin, Outcome, Rank, Scene, Source, Spawn, UnitId};
use crate::rules::content::{ArenaDef, Content, Id, Room, UnitDef, WAVES_PER_ROOM};
use crate::rules::time::{count_down, ticks};

/// Time to pick up lives after a room's last wave.
const SECONDS_BEFORE_NEXT_ROOM: f64 = 4.0;
const SECONDS_BEFORE_WAVE: f64 = 1.5;
const PICK_UP_REACH: f64 = 0.6;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Arena {
    pub room: usize,
    pub waves_won: usize,
    /// How many of this wave's list have appeared.
    pub spawned: usize,
    /// Ticks until another may appear.
    pub spawn_wait: u32,
    /// Where the next will appear, chosen early so that the player can be warned.
    pub next_point: usize,
    pub lives_on_floor: Vec<DVec2>,
    pub lives_lost: u32,
    pub sword: Id,
    pub hero: Option<UnitId>,
    pub steering: Option<Direction>,
    pub attack_held: bool,
    /// A tap shorter than a tick, or just before the sword is ready, still swings.
    attack_buffer: u32,
    swing_wait: u32,
    finished: bool,
}

impl Arena {
    pub(super) fn new(sword: Id) -> Self {
        Self {
            room: 0,
            waves_won: 0,
            spawned: 0,
            spawn_wait: ticks(SECONDS_BEFORE_WAVE),
            next_point: 0,
            lives_on_floor: Vec::new(),
            lives_lost: 0,
            sword,
            hero: None,
            steering: None,
            attack_held: false,
            attack_buffer: 0,
            swing_wait: 0,
            finished: false,
        }
    }

    pub fn rooms_cleared(&self) -> usize {
        self.waves_won / WAVES_PER_ROOM
    }

    /// The list of the wave being fought. Empty between rooms.
    pub fn wave<'a>(&self, content: &'a Content) -> &'a [Id] {
        let list = &content.arena.rooms.cycled(self.room).1.waves[self.waves_won % WAVES_PER_ROOM].0;
        if self.rooms_cleared() > self.room { &[] } else { list }
    }
}

fn life_drop_chance(base: f64, lives: f64, most_lives: f64, def: &ArenaDef) -> f64 {
    if lives >= most_lives { 0.0 } else { base * (def.life_drop_from - lives) * def.life_drop_step }
}

impl Battle {
    pub fn room<'a>(&self, content: &'a Content) -> Option<&'a Room> {
        Some(content.arena.rooms.cycled(self.arena()?.room).1)
    }

    fn arena_mut(&mut self) -> Option<&mut Arena> {
        if let Scene::Arena(arena) = &mut self.scene { Some(arena) } else { None }
    }

    pub(super) fn open_arena(&mut self, content: &Content) {
        let order = Spawn {
            kind: content.arena.hero,
            at: DVec2::ZERO,
            rank: Rank::Ordinary,
            origin: Origin::new(Source::Sword, 1.0),
        };
        let hero = self.spawn(order, content).map(|unit| unit.id);
        self.arena_mut().into_iter().for_each(|arena| arena.hero = hero);
        self.enter_room(0, content);
    }

    fn enter_room(&mut self, number: usize, content: &Content) {
        let room = content.arena.rooms.cycled(number).1;
        let first_point = self.dice.waves.random_range(0..room.spawn_points.len() as u32) as usize;
        let Some(arena) = self.arena_mut() else { return };
        (arena.room, arena.next_point, arena.spawn_wait) = (number, first_point, ticks(SECONDS_BEFORE_WAVE));
        arena.lives_on_floor.clear();
        let hero = arena.hero;
        self.units.retain(|unit| Some(unit.id) == hero);
        self.units.iter_mut().for_each(|hero| (hero.at, hero.shove) = (room.start, None));
        self.caster.at = room.start;
        self.projectiles.clear();
        self.zones.clear();
        self.strikes.clear();
    }

    pub(super) fn step_arena(&mut self, content: &Content) {
        self.caster.cool_down();
        self.run_wave(content);
        self.step_hero(content);
        self.keep_apart(content);
        self.pick_up_lives();
    }

    fn run_wave(&mut self, content: &Content) {
        let alive = self.enemies().count();
        let Some(arena) = self.arena_mut() else { return };
        count_down(&mut arena.spawn_wait);
        let (list, ready) = (arena.wave(content), arena.spawn_wait == 0);
        if list.is_empty() {
            if ready {
                let next = arena.room + 1;
                self.enter_room(next, content);
                self.events.push(Event::Announced(Announcement::NextRoom));
            }
        } else if let Some(kind) = list.get(arena.spawned) {
            if ready && alive < content.arena.most_alive as usize {
                self.spawn_from_list(*kind, content);
            }
        } else if alive == 0 {
            (arena.waves_won, arena.spawned) = (arena.waves_won.saturating_add(1), 0);
            arena.finished = arena.rooms_cleared() >= content.arena.rooms.len();
            let pause = if arena.wave(content).is_empty() { SECONDS_BEFORE_NEXT_ROOM } else { SECONDS_BEFORE_WAVE };
            arena.spawn_wait = arena.spawn_wait.max(ticks(pause));
            self.events.push(Event::WaveCleared);
        }
    }

    fn spawn_from_list(&mut self, kind: Id, content: &Content) {
        let Some(room) = self.room(content) else { return };
        let points = room.spawn_points.len();
        let skip = self.dice.waves.random_range(1..points as u32) as usize;
        let Some(arena) = self.arena_mut() else { return };
        let at = room.spawn_points[arena.next_point % points];
        arena.next_point = (arena.next_point % points + skip) % points;
        arena.spawned += 1;
        arena.spawn_wait = ticks(content.arena.spawn_interval);
        let origin = Origin { toughness: room.enemy_hp, ..Origin::new(Source::Plague, 1.0) };
        self.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content);
        if content.units.get(kind).is_some_and(|def| def.boss) {
            self.events.push(Event::Announced(Announcement::Boss));
        }
    }

    pub(super) fn reward_arena_kill(&mut self, def: &UnitDef, at: DVec2, content: &Content) {
        self.gain_xp(def.hp * content.arena.xp_per_hp, content);
        let chance = self
            .hero()
            .map_or(0.0, |hero| life_drop_chance(def.life_drop, hero.hp.ceil(), hero.max_hp, &content.arena));
        if self.dice.loot.random::<f64>() < chance {
            self.arena_mut().into_iter().for_each(|arena| arena.lives_on_floor.push(at));
        }
    }

    fn pick_up_lives(&mut self) {
        let Scene::Arena(arena) = &mut self.scene else { return };
        let Some(hero) = self.units.iter_mut().find(|unit| Some(unit.id) == arena.hero) else { return };
        arena.lives_on_floor.retain(|at| {
            let taken = hero.hp < hero.max_hp && hero.overlaps(*at, PICK_UP_REACH);
            if taken {
                hero.hp = (hero.hp + 1.0).min(hero.max_hp);
                self.events.push(Event::LifeTaken { at: *at });
            }
            !taken
        });
    }

    pub(super) fn judge_arena(&self, arena: &Arena) -> Option<Outcome> {
        if self.hero().is_none() { Some(Outcome::Lost) } else { arena.finished.then_some(Outcome::Won) }
    }
}
