//! The Arena's waves: lists of enemies in closed rooms, and the lives that they drop.

use glam::DVec2;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Door, Waves};
use crate::rules::battle::limits::cost;
use crate::rules::battle::{Announcement, Battle, Event, Limit, Origin, Rank, Spawn};
use crate::rules::content::{
    ArenaDef, Content, HazardKind, Id, RoomLayout, Source, TeamId, UnitDef, WAVES_PER_ROOM,
};
use crate::rules::time::{count_down, ticks};

/// Time to pick up lives after a room's last wave, where no doors wait.
const SECONDS_BEFORE_NEXT_ROOM: f64 = 4.0;
const SECONDS_BEFORE_WAVE: f64 = 1.5;
const PICK_UP_REACH: f64 = 0.6;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Arena {
    /// How many came before this one.
    pub room: usize,
    pub waves_won: usize,
    /// How many of this wave's list have appeared.
    pub spawned: usize,
    /// Ticks until another may appear.
    pub spawn_wait: u32,
    /// Where the next will appear, chosen early so that the player can be warned.
    pub next_point: usize,
    pub lives_on_floor: Vec<DVec2>,
    pub(super) finished: bool,
    /// The layouts that were drawn, up to this room's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<Id>,
    /// This wave's list, if it is not just as written.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawn: Vec<Id>,
    /// They are back for the next wave.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kegs_lit: Vec<DVec2>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doors: Vec<Door>,
}

impl Arena {
    pub fn rooms_cleared(&self) -> usize {
        self.waves_won / WAVES_PER_ROOM
    }

    /// Where none was drawn, or it has been retired, they come in order.
    pub fn layout<'a>(&self, content: &'a Content) -> &'a RoomLayout {
        let layouts = &content.arena.layouts;
        self.route.last().and_then(|id| layouts.get(*id)).unwrap_or(layouts.cycled(self.room).1)
    }

    /// The list of the wave being fought. Empty between rooms.
    pub fn wave<'a>(&'a self, content: &'a Content) -> &'a [Id] {
        match () {
            () if self.rooms_cleared() > self.room => &[],
            () if !self.drawn.is_empty() => &self.drawn,
            () => &content.arena.depth(self.room).waves[self.waves_won % WAVES_PER_ROOM].0,
        }
    }

    pub(in crate::rules::battle) fn longest_list(&self) -> usize {
        let places = [&self.lives_on_floor, &self.kegs_lit].map(Vec::len);
        places.into_iter().chain([self.doors.len()]).max().unwrap_or(0)
    }
}

fn life_drop_chance(base: f64, lives: f64, most_lives: f64, def: &ArenaDef) -> f64 {
    if lives >= most_lives { 0.0 } else { base * (def.life_drop_from - lives) * def.life_drop_step }
}

impl Battle {
    /// `layout` is that behind a door. Does nothing where the waves have no rooms.
    pub(in crate::rules::battle) fn enter_room(
        &mut self,
        number: usize,
        layout: Option<Id>,
        content: &Content,
    ) {
        let is_drawn = self.arena().is_some() && content.arena.doors.is_some();
        let layout = layout.or_else(|| is_drawn.then(|| self.draw_layouts(number, content)[0]));
        let Waves::Rooms(arena) = &mut self.waves else { return };
        arena.room = number;
        arena.route.extend(layout);
        let RoomLayout { start, spawn_points, .. } = arena.layout(content);
        arena.next_point = self.dice.waves.random_range(0..spawn_points.len() as u32) as usize;
        arena.spawn_wait = ticks(SECONDS_BEFORE_WAVE);
        arena.lives_on_floor.clear();
        arena.doors.clear();
        let player = &mut self.teams.player;
        let hero = player.hero.and_then(|hero| hero.unit);
        self.units.retain(|unit| Some(unit.id) == hero);
        for hero in &mut self.units {
            (hero.at, hero.shove) = (*start, None);
        }
        if let Some(caster) = &mut player.caster {
            caster.at = *start;
        }
        self.projectiles.clear();
        self.zones.clear();
        self.strikes.clear();
        self.prepare_wave(content);
    }

    /// Gives the field the walls, pillars and hazards of the room that the battle is in.
    pub(in crate::rules::battle) fn furnish_room(&mut self, content: &Content) {
        let Some(arena) = self.arena() else { return };
        let mut field = content.arena.field(arena.layout(content), &self.field);
        field.hazards.retain(|it| match it.kind {
            HazardKind::Keg => !arena.kegs_lit.contains(&it.at),
            // They sink, since the doors' captions may hide them.
            HazardKind::Spikes => arena.doors.is_empty(),
            HazardKind::Pit => true,
        });
        self.work.spend(cost::COMMAND + field.obstacle_tests());
        self.field = field.into();
    }

    /// Draws its guests and its order, and brings back the kegs.
    fn prepare_wave(&mut self, content: &Content) {
        let Waves::Rooms(arena) = &mut self.waves else { return };
        let depth = content.arena.depth(arena.room);
        let written = &depth.waves[arena.waves_won % WAVES_PER_ROOM];
        arena.kegs_lit.clear();
        arena.drawn.clear();
        if !depth.guests.is_empty() && !content.is_boss_wave(written) {
            let more = content.arena.tiers_up_to(self.terms.tier).map(|tier| tier.more_guests);
            let count = more.fold(depth.guest_count, u8::saturating_add);
            let guests = (0..count).filter_map(|_| depth.guests.choose(&mut self.dice.waves));
            arena.drawn.extend(written.0.iter().chain(guests));
            arena.drawn.shuffle(&mut self.dice.waves);
            self.work.spend(arena.drawn.len());
        }
        self.furnish_room(content);
    }

    pub(super) fn send_room_waves(&mut self, content: &Content) {
        let alive = self.enemies().count();
        let Some(arena) = self.arena_mut() else { return };
        count_down(&mut arena.spawn_wait);
        let (list, ready) = (arena.wave(content), arena.spawn_wait == 0);
        if list.is_empty() {
            if ready {
                self.leave_room(content);
            }
        } else if let Some(&kind) = list.get(arena.spawned) {
            if ready && alive < content.arena.most_alive as usize {
                self.spawn_from_list(kind, content);
            }
        } else if alive == 0 {
            self.win_wave(content);
        }
    }

    fn win_wave(&mut self, content: &Content) {
        let Some(arena) = self.arena_mut() else { return };
        (arena.waves_won, arena.spawned) = (arena.waves_won.saturating_add(1), 0);
        arena.finished = arena.rooms_cleared() >= content.arena.depths.len();
        let (is_room_won, is_over) = (arena.wave(content).is_empty(), arena.finished);
        let waits = is_room_won && content.arena.doors.is_none();
        let pause = if waits { SECONDS_BEFORE_NEXT_ROOM } else { SECONDS_BEFORE_WAVE };
        arena.spawn_wait = arena.spawn_wait.max(ticks(pause));
        self.events.push(Event::WaveCleared);
        if !is_room_won {
            self.prepare_wave(content);
        } else if !is_over {
            self.raise_doors(content);
        }
    }

    /// By a door, if there are any.
    fn leave_room(&mut self, content: &Content) {
        let door = self.door_entered();
        let Some(arena) = self.arena().filter(|it| door.is_some() || it.doors.is_empty()) else {
            return;
        };
        self.enter_room(arena.room.saturating_add(1), door.map(|door| door.layout), content);
        self.events.push(Event::Announced(Announcement::NextRoom));
        if let Some(door) = door {
            self.take_prize(door.prize, content);
        }
    }

    fn spawn_from_list(&mut self, kind: Id, content: &Content) {
        let Waves::Rooms(arena) = &mut self.waves else { return };
        let points = &arena.layout(content).spawn_points;
        let skip = self.dice.waves.random_range(1..points.len() as u32) as usize;
        let at = points[arena.next_point % points.len()];
        arena.next_point = (arena.next_point % points.len() + skip) % points.len();
        arena.spawned += 1;
        arena.spawn_wait = ticks(content.arena.spawn_interval);
        let toughness = content.arena.depth(arena.room).enemy_hp;
        let origin = Origin { toughness, ..Origin::new(TeamId::Enemy, Source::Plague, 1.0) };
        let is_boss = content.is_boss(kind);
        let rouses = content.arena.tiers_up_to(self.terms.tier).any(|tier| tier.rouses_bosses);
        if let Some(unit) = self.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content) {
            unit.roused = is_boss && rouses;
        }
        if is_boss {
            self.events.push(Event::Announced(Announcement::Boss));
        }
    }

    pub(super) fn pay_xp_and_lives(&mut self, def: &UnitDef, at: DVec2, content: &Content) {
        self.gain_xp(TeamId::Player, def.hp * content.arena.xp_per_hp, content);
        let chance = self.hero_unit(TeamId::Player).map_or(0.0, |hero| {
            life_drop_chance(def.life_drop, hero.hp.ceil(), hero.max_hp, &content.arena)
        });
        if self.dice.loot.random::<f64>() < chance
            && let Waves::Rooms(arena) = &mut self.waves
            && self.work.has_room(Limit::Pickups, arena.lives_on_floor.len())
        {
            arena.lives_on_floor.push(at);
        }
    }

    pub(in crate::rules::battle) fn pick_up_lives(&mut self) {
        let Some(index) = self.hero_index(TeamId::Player) else { return };
        let (Waves::Rooms(arena), hero) = (&mut self.waves, &mut self.units[index]) else { return };
        self.work.spend(arena.lives_on_floor.len());
        arena.lives_on_floor.retain(|at| {
            let taken = hero.hp < hero.max_hp && hero.overlaps(*at, PICK_UP_REACH);
            if taken {
                hero.hp = (hero.hp + 1.0).min(hero.max_hp);
                self.events.push(Event::LifeTaken { at: *at });
            }
            !taken
        });
    }
}
