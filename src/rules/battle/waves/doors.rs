//! The two doors that follow each room of the Arena, with their prizes and where they lead.

use glam::DVec2;
use itertools::Itertools;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::rules::battle::{Battle, Event};
use crate::rules::content::{Content, Id, RelicFamily, TeamId};

pub const DOORS: usize = 2;
/// From a door's foot to the hero's centre.
const DOORWAY: f64 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Door {
    pub at: DVec2,
    pub prize: DoorPrize,
    pub layout: Id,
    /// Not until he has stood clear of it, so that he takes none by chance.
    pub is_open: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DoorPrize {
    Relic(Id),
    Element,
    /// For this run.
    Sword(Id),
}

impl Battle {
    /// Those that suit this room of the run, in a random order: no place twice while there are
    /// others, and no pit under a boss.
    pub(super) fn draw_layouts(&mut self, room: usize, content: &Content) -> Vec<Id> {
        let def = &content.arena;
        let route = self.arena().map_or(&[][..], |arena| &arena.route);
        let seen = Vec::from_iter(route.iter().filter_map(|id| Some(def.layouts.get(*id)?.room)));
        let has_boss = def.depth(room).waves.iter().any(|wave| content.is_boss_wave(wave));
        self.work.spend(def.layouts.len() * (1 + seen.len()));
        let best = def.layouts.iter().min_set_by_key(|(_, layout)| {
            (has_boss && !layout.pits.is_empty(), seen.contains(&layout.room))
        });
        let mut layouts = Vec::from_iter(best.into_iter().map(|(id, _)| id));
        layouts.shuffle(&mut self.dice.waves);
        layouts
    }

    fn draw_prizes(&mut self, content: &Content) -> impl Iterator<Item = DoorPrize> + use<> {
        let is_offered = |id: &Id| self.relics.offers.is_some() && !self.relics.held.contains(id);
        let relics = content.relics.of_family(RelicFamily::Arena).filter(is_offered);
        let in_hand = self.player().hero.map(|hero| hero.sword);
        let swords = content.arena.swords.ids().filter(|id| Some(*id) != in_hand);
        let elements = content.arena.doors.map_or(1, |doors| doors.elements as usize);
        let mut tickets = vec![DoorPrize::Element; elements];
        tickets.extend(relics.map(DoorPrize::Relic).chain(swords.map(DoorPrize::Sword)));
        tickets.shuffle(&mut self.dice.waves);
        tickets.into_iter().unique()
    }

    pub(super) fn raise_doors(&mut self, content: &Content) {
        let Some(arena) = self.arena().filter(|_| content.arena.doors.is_some()) else { return };
        let places = &arena.layout(content).spawn_points;
        let layouts = self.draw_layouts(arena.room.saturating_add(1), content);
        let doors = places.iter().zip(self.draw_prizes(content)).zip(layouts.into_iter().cycle());
        let doors = doors.map(|((&at, prize), layout)| Door { at, prize, layout, is_open: false });
        if let Some(arena) = self.arena_mut() {
            arena.doors = doors.take(DOORS).collect();
        }
        self.furnish_room(content);
        self.events.push(Event::DoorsRose);
    }

    /// The one that he has just walked into.
    pub(super) fn door_entered(&mut self) -> Option<Door> {
        let hero = self.hero_unit(TeamId::Player)?.at;
        let doors = &mut self.arena_mut()?.doors;
        let is_in = |door: &Door| door.at.distance(hero) <= DOORWAY;
        for door in doors.iter_mut() {
            door.is_open |= !is_in(door);
        }
        doors.iter().copied().find(|door| door.is_open && is_in(door))
    }

    pub(super) fn take_prize(&mut self, prize: DoorPrize, content: &Content) {
        let player = &mut self.teams.player;
        match (prize, &mut player.caster, &mut player.hero) {
            (DoorPrize::Relic(relic), ..) if content.relics.relics.contains(relic) => {
                self.gain_relic(relic, content)
            }
            (DoorPrize::Sword(sword), _, Some(hero)) if content.arena.swords.contains(sword) => {
                hero.sword = sword
            }
            // It also stands in for a prize that has been retired.
            (_, Some(caster), _) => caster.mage.picks = caster.mage.picks.saturating_add(1),
            _ => {}
        }
        self.events.push(Event::DoorEntered);
    }
}
