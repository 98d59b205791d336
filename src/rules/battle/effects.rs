//! What an attack does to whom it reaches.

use std::f64::consts::TAU;

use glam::DVec2;
use rand::RngExt;
use strum::IntoEnumIterator;

use super::delivery::centredness;
use super::movement::turned;
use super::{Battle, Event, Origin, Rank, Side, Source, Spawn, Strike};
use crate::rules::content::{Content, Delivery, Effect, Element, Id};
use crate::rules::time::ticks;

/// A Ray through a crowd sets off this many area signatures, so that its cost grows with the crowd and no faster.
const MOST_SIGNATURES_A_TICK: u32 = 8;
const BIRTH_SCATTER: f64 = 0.7;

/// One attack meeting one unit, or an empty spot.
#[derive(Clone, Copy)]
struct Impact<'a> {
    strike: &'a Strike,
    origin: Origin,
    victim: Option<usize>,
    at: DVec2,
    /// The way that this impact pushes.
    heading: DVec2,
}

impl Battle {
    pub(super) fn hit_unit(&mut self, strike: &Strike, index: usize, content: &Content) {
        let (origin, in_arena) = (strike.origin, self.arena().is_some());
        let unit = &mut self.units[index];
        let hostile = unit.side() != origin.side();
        let is_blow = in_arena && hostile && matches!(origin.source, Source::Sword | Source::Plague);
        if !unit.is_alive() || (is_blow && unit.invincible > 0) {
            return;
        }
        if is_blow {
            let arena = &content.arena;
            unit.invincible =
                ticks(if unit.side() == Side::Allies { arena.hero_invincible } else { arena.enemy_invincible });
        }
        let heading = match (hostile, in_arena) {
            (false, _) => strike.heading,
            (true, true) if matches!(strike.attack.delivery, Delivery::Line { .. }) => strike.heading,
            (true, true) => (unit.at - strike.from).normalize_or(strike.heading),
            (true, false) => origin.side().forward(),
        };
        let at = unit.core_nearest(strike.from);
        self.announce_touch(strike, at);
        self.affect(Impact { strike, origin, victim: Some(index), at, heading }, &strike.attack.effects, content);
    }

    pub(super) fn affect_spot(&mut self, strike: &Strike, content: &Content) {
        let impact = Impact { strike, origin: strike.origin, victim: None, at: strike.at, heading: strike.heading };
        self.affect(impact, &strike.attack.effects, content);
    }

    /// Only damage means anything to the fort.
    pub(super) fn hit_fort(&mut self, strike: &Strike, at: DVec2) {
        for effect in &strike.attack.effects {
            if let Effect::Damage(amount) = effect {
                self.fort.take(amount * strike.origin.power * strike.origin.might);
                self.announce_touch(strike, at);
                self.events.push(Event::FortHit { at });
            }
        }
    }

    fn announce_touch(&mut self, strike: &Strike, at: DVec2) {
        // A zone touches everyone in it many times a second, and is its own picture.
        let look = strike.attack.look.filter(|_| !matches!(strike.attack.delivery, Delivery::Zone(_)));
        self.events.extend(look.map(|look| Event::Touched { look, from: strike.from, at }));
    }

    fn affect(&mut self, impact: Impact, effects: &[Effect], content: &Content) {
        for effect in effects {
            match effect {
                Effect::Spawn { kind, count } => self.give_birth(impact, *kind, *count, content),
                Effect::DropItemBox => {
                    self.tally.item_boxes = self.tally.item_boxes.saturating_add(1);
                    self.events.push(Event::ItemBoxDropped { at: impact.at });
                }
                Effect::DropCrate => self.battery.crates.push(impact.at),
                Effect::Elements => self.infuse(impact, content),
                Effect::Element(element) => self.apply_tier(impact, *element, content),
                Effect::Deliver(attack) => {
                    self.scratch.signatures_this_tick += u32::from(impact.origin.is_signature);
                    if !impact.origin.is_signature || self.scratch.signatures_this_tick <= MOST_SIGNATURES_A_TICK {
                        let spared = impact.victim.map(|index| self.units[index].id);
                        self.launch(Strike {
                            heading: impact.heading,
                            spared,
                            ..Strike::on_the_spot(attack, impact.origin, impact.at)
                        });
                    }
                }
                _ => impact.victim.into_iter().for_each(|index| self.affect_unit(impact, index, effect, content)),
            }
        }
    }

    fn affect_unit(&mut self, impact: Impact, index: usize, effect: &Effect, content: &Content) {
        let Impact { strike, origin, heading, .. } = impact;
        let unit = &mut self.units[index];
        match effect {
            Effect::Damage(amount) => {
                self.wound(index, amount * origin.power * origin.might, origin.source, false, content)
            }
            Effect::Heal(share) if unit.is_alive() && !unit.modifiers.stops_healing => {
                unit.hp = (unit.hp + unit.max_hp * share).min(unit.max_hp);
            }
            Effect::Status(status) => self.afflict(index, status, origin, content),
            Effect::Push(distance) => self.push(index, heading * *distance, None, content),
            Effect::Pull(distance) => {
                let offset = (strike.at - unit.at).clamp_length_max(*distance);
                self.push(index, offset, None, content);
            }
            Effect::Knock { force, sweet_spot } => {
                let centred = match strike.attack.delivery {
                    Delivery::Arc { degrees, .. } => centredness(strike, degrees, unit),
                    _ => 1.0,
                };
                let (force, knock) = (force + sweet_spot * centred, content.arena.knock);
                let thrown = force >= knock.throw_force;
                let distance = force * if thrown { knock.throw_distance_per_force } else { knock.distance_per_force };
                self.events.push(Event::Knocked { at: unit.at, centred, thrown, source: origin.source });
                self.push(index, heading * distance, thrown.then_some(knock.throw_speed), content);
            }
            Effect::Dash { distance, speed } => unit.shove_by(heading * *distance, Some(*speed)),
            Effect::Ram(attack) => {
                if let Some(shove) = &mut unit.shove {
                    shove.ram =
                        Some(Strike { heading, spared: Some(unit.id), ..Strike::on_the_spot(attack, origin, unit.at) });
                }
            }
            _ => {}
        }
    }

    fn push(&mut self, index: usize, offset: DVec2, speed: Option<f64>, content: &Content) {
        let unit = &mut self.units[index];
        let Some(def) = content.units.get(unit.kind).filter(|def| !def.is_structure() && !unit.modifiers.unstoppable)
        else {
            return;
        };
        unit.shove_by(offset * if def.boss { content.campaign.toughness.boss_yields } else { 1.0 }, speed);
        // Being thrown breaks off an attack, unless a boss is making it.
        if speed.is_some() && !def.boss {
            unit.windup = None;
        }
    }

    fn infuse(&mut self, impact: Impact, content: &Content) {
        let elements = impact.origin.elements;
        if elements.count() == 0 {
            return;
        }
        self.events.push(Event::Infused { at: impact.at, elements });
        Element::iter().for_each(|element| self.apply_tier(impact, element, content));
        if let Some((_, mix)) = content.mix(elements).filter(|_| !impact.origin.is_signature) {
            self.affect(
                Impact { origin: Origin { is_signature: true, might: 1.0, ..impact.origin }, ..impact },
                &mix.signature,
                content,
            );
        }
    }

    fn apply_tier(&mut self, impact: Impact, element: Element, content: &Content) {
        if let Some(row) = impact.origin.elements.tier(element).checked_sub(1) {
            self.affect(impact, &content.mage.tiers[element][row..=row], content);
        }
    }

    fn give_birth(&mut self, impact: Impact, kind: Id, count: u32, content: &Content) {
        let Some(def) = content.units.get(kind) else { return };
        let parent = impact.origin.unit;
        let alive = parent.map_or(0, |parent| self.offspring(parent).count() as u32);
        let room = parent.map_or(count, |_| content.campaign.toughness.most_offspring.saturating_sub(alive));
        let turn = self.dice.combat.random_range(0.0..TAU);
        for number in 0..count.min(room) {
            let offset = turned(DVec2::X, turn + TAU * f64::from(number) / f64::from(count)) * BIRTH_SCATTER;
            let at = self.standing_room(impact.at + offset, def.radius, content);
            let rank = parent.map_or(Rank::Ordinary, |of| Rank::Offspring { of });
            self.spawn(Spawn { kind, at, rank, origin: impact.origin }, content);
        }
    }
}
