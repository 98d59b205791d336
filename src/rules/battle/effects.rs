//! What an attack does to whom it reaches.

use glam::DVec2;
use strum::IntoEnumIterator;

use super::damage::Harm;
use super::limits::cost;
use super::modifiers::Subject;
use super::spawning::Litter;
use super::{Battle, Event, Origin, Strike};
use crate::rules::content::{
    Content, Delivery, Effect, Element, LARGEST_AMOUNT, Pushes, Source, Stat, When,
};
use crate::rules::time::ticks;

/// A Ray through a crowd sets off this many area signatures, so that its cost grows with the crowd
/// and no faster.
const MOST_SIGNATURES_A_TICK: u32 = 8;
/// A unit stops growing at this many times its kind's radius.
const MOST_GROWTH: f64 = 1.6;
const SIDESTEP_SPEED: f64 = 9.0;

/// One attack meeting one unit, or an empty spot.
#[derive(Clone, Copy)]
struct Impact<'a> {
    strike: &'a Strike,
    origin: Origin,
    victim: Option<Subject<'a>>,
    at: DVec2,
    /// The way that this impact pushes.
    heading: DVec2,
}

impl Battle {
    pub(super) fn hit_unit(&mut self, strike: &Strike, index: usize, content: &Content) {
        let (origin, unit) = (strike.origin, &self.units[index]);
        let Some(def) = unit.def(content).filter(|_| unit.is_alive()) else { return };
        let is_centred = strike.is_centre_hit(unit, content);
        let subject = Subject { is_centred, ..Subject::new(index, def).hit_from(origin) };
        let hostile = unit.team() != origin.team;
        let at = unit.core_nearest(strike.from);
        let heading = match self.ruleset.def.pushes {
            _ if !hostile => strike.heading,
            Pushes::Back => self.field.forward(origin.team),
            Pushes::Outward if matches!(strike.attack.delivery, Delivery::Line { .. }) => {
                strike.heading
            }
            Pushes::Outward => (unit.at - strike.from).normalize_or(strike.heading),
        };
        if hostile && (!unit.can_be_touched() || self.shrugs_off(subject, content)) {
            return;
        }
        self.announce_touch(strike, at);
        self.affect(
            Impact { strike, origin, victim: Some(subject), at, heading },
            &strike.attack.effects,
            content,
        );
        if hostile && !origin.from_modifier {
            self.trigger(When::Hit, subject, origin, content);
        }
    }

    /// A hit that gives invincibility also stops at it. Any other does neither.
    fn shrugs_off(&mut self, subject: Subject, content: &Content) -> bool {
        let seconds = self.stat(Stat::Invincibility, 0.0, subject, content);
        let unit = &mut self.units[subject.index];
        let shrugs = seconds > 0.0 && unit.invincible > 0;
        if seconds > 0.0 && !shrugs {
            unit.invincible = ticks(seconds);
        }
        shrugs
    }

    pub(super) fn affect_spot(&mut self, strike: &Strike, content: &Content) {
        let impact = Impact {
            strike,
            origin: strike.origin,
            victim: None,
            at: strike.at,
            heading: strike.heading,
        };
        self.affect(impact, &strike.attack.effects, content);
    }

    /// Only damage means anything to the fort.
    pub(super) fn hit_fort(&mut self, strike: &Strike, at: DVec2) {
        let team = strike.origin.team.foe();
        let times = self.team_stat(Stat::FortDamage, 1.0, team);
        for effect in &strike.attack.effects {
            if self.work.afford(cost::EFFECT)
                && let (Effect::Damage(amount) | Effect::Impale(amount), Some(fort)) =
                    (effect, &mut self.teams[team].fort)
            {
                let before = fort.hp;
                fort.take(amount * strike.origin.power * strike.origin.might * times);
                let taken = before - fort.hp;
                self.tell_of_harm(strike.origin, taken);
                self.show_relics_of(Stat::FortDamage);
                self.announce_touch(strike, at);
                self.events.push(Event::FortHit { team, at });
            }
        }
    }

    fn tell_of_harm(&mut self, origin: Origin, amount: f64) {
        if let Some(by) = origin.unit.filter(|_| amount > 0.0) {
            self.tell(origin.team.foe(), Event::Harmed { by, amount });
        }
    }

    #[inline]
    pub(super) fn announce_touch(&mut self, strike: &Strike, at: DVec2) {
        // A zone touches everyone in it many times a second, and is its own picture.
        let look =
            strike.attack.look.filter(|_| !matches!(strike.attack.delivery, Delivery::Zone(_)));
        if let Some(look) = look {
            self.events.push(Event::Touched { look, from: strike.from, at });
        }
    }

    fn affect(&mut self, impact: Impact, effects: &[Effect], content: &Content) {
        for effect in effects {
            if !self.work.afford(cost::EFFECT) {
                return;
            }
            match effect {
                Effect::Spawn { kind, count, offsets, with } => {
                    let litter =
                        Litter { kind: *kind, count: *count, offsets, with: with.as_ref() };
                    self.give_birth(litter, impact.origin, impact.at, content);
                }
                Effect::CopyTroop => self.copy_troop(impact.origin, impact.at, content),
                Effect::CopyCard => self.copy_card(impact.origin, impact.at, content),
                Effect::FreezeLine { line, warning, seconds } => {
                    self.freeze_line(impact.origin.team.foe(), *line, *warning, *seconds)
                }
                Effect::AtPatches(attack) => {
                    for patch in &self.ruleset.clone().stage.def.patches {
                        self.launch(Strike::on_the_spot(attack, impact.origin, patch.centre()));
                    }
                }
                Effect::FoesMana(points) => {
                    self.give_mana(impact.origin.team.foe(), i32::from(*points), content)
                }
                Effect::Mana(points) => {
                    self.give_mana(impact.origin.team, i32::from(*points), content)
                }
                Effect::Recharge(seconds) => self.recharge(impact.origin.team, *seconds),
                Effect::FreezeSlot => self.freeze_slot(impact.origin),
                Effect::DropItemBox => {
                    // Boxes go to the profile, whoever drops them.
                    let tally = &mut self.teams.player.tally;
                    tally.item_boxes = tally.item_boxes.saturating_add(1);
                    self.events.push(Event::ItemBoxDropped { at: impact.at });
                }
                Effect::DropCrate => self.drop_crate(impact.origin.team, impact.at),
                Effect::Elements => self.infuse(impact, content),
                Effect::Element(element) => self.apply_tier(impact, *element, content),
                Effect::Deliver(attack) => {
                    self.scratch.signatures_this_tick += u32::from(impact.origin.is_signature);
                    if !impact.origin.is_signature
                        || self.scratch.signatures_this_tick <= MOST_SIGNATURES_A_TICK
                    {
                        let spared = impact.victim.map(|victim| self.units[victim.index].id);
                        self.launch(Strike {
                            heading: impact.heading,
                            spared,
                            ..Strike::on_the_spot(attack, impact.origin, impact.at)
                        });
                    }
                }
                _ => self.affect_unit(impact, effect, content),
            }
        }
    }

    fn affect_unit(&mut self, impact: Impact, effect: &Effect, content: &Content) {
        let Impact { strike, origin, heading, victim: Some(subject), .. } = impact else { return };
        let unit = &mut self.units[subject.index];
        match effect {
            Effect::Damage(amount) | Effect::Impale(amount) => {
                let factor = match effect {
                    Effect::Impale(_) if subject.def.charges() => 2.0,
                    _ if origin.is_spell_card() => subject.def.spells_deal,
                    _ => 1.0,
                };
                let raw = amount * origin.power * origin.might * factor;
                let (before, is_hero) = (unit.hp, unit.origin.source == Source::Sword);
                self.wound(subject, raw, origin.dealer(), Harm::Hit, content);
                if is_hero {
                    self.tell_of_harm(origin, before - self.units[subject.index].hp);
                }
            }
            Effect::Cleanse => unit.cleanse(content),
            Effect::Crush(hp) => {
                let raw = hp * unit.origin.toughness;
                self.wound(subject, raw, origin.dealer(), Harm::OverTime, content);
            }
            Effect::Heal(share) => unit.heal(unit.max_hp * share),
            Effect::Mend(hp) => unit.mend(*hp),
            Effect::Bubble(hits) => unit.bubble = unit.bubble.max(*hits),
            Effect::Grow(factor) if unit.radius < subject.def.radius * MOST_GROWTH => {
                unit.max_hp = (unit.max_hp * factor).min(LARGEST_AMOUNT);
                unit.hp = (unit.hp * factor).min(unit.max_hp);
                unit.origin.power *= factor;
                unit.radius *= factor.sqrt();
            }
            Effect::Perish => (unit.hp, unit.last_hurt_by) = (0.0, None),
            Effect::Swallow => (unit.swallowed_by, unit.windup) = (origin.unit, None),
            Effect::Turn => self.turn(subject.index, origin, content),
            Effect::Swap => self.swap_places(subject.index, origin),
            Effect::Status(status) => self.afflict(subject, status, origin, content),
            Effect::Push(distance) => drop(self.push(subject, heading * *distance, None, content)),
            Effect::Pull(distance) => {
                let offset = (strike.at - unit.at).clamp_length_max(*distance);
                self.push(subject, offset, None, content);
            }
            Effect::Knock { force, sweet_spot } => {
                self.knock(subject, strike, heading, [*force, *sweet_spot], content)
            }
            Effect::Blink(distance) => self.blink(subject.index, *distance),
            Effect::Dash { distance, speed } => {
                self.shove(subject.index, heading * *distance, Some(*speed))
            }
            Effect::Sidestep(distance) if unit.condition.move_speed > 0.0 => {
                let (lanes, speed) =
                    (self.field.lanes(), SIDESTEP_SPEED * unit.condition.move_speed);
                let side = (lanes.from.midpoint(lanes.to) - self.field.lane(unit.at)).signum();
                self.shove(subject.index, self.field.sideways() * side * *distance, Some(speed))
            }
            Effect::Ram(attack) => {
                if let Some(shove) = &mut unit.shove {
                    shove.ram = Some(Strike {
                        heading,
                        spared: Some(unit.id),
                        ..Strike::on_the_spot(attack, origin, unit.at)
                    });
                }
            }
            _ => {}
        }
    }

    /// Says whether it gave way.
    pub(super) fn push(
        &mut self,
        subject: Subject,
        offset: DVec2,
        speed: Option<f64>,
        content: &Content,
    ) -> bool {
        let Subject { index, def, .. } = subject;
        if def.is_structure() || self.units[index].condition.unstoppable {
            return false;
        }
        let share = self.stat(Stat::PushTaken, 1.0, subject, content);
        if share == 0.0 && subject.by == Some(Source::Sword) {
            return false;
        }
        self.shove(index, offset * share, speed);
        // Being thrown breaks off an attack, unless a boss is making it.
        if speed.is_some() && !def.boss {
            self.units[index].windup = None;
        }
        true
    }

    fn infuse(&mut self, impact: Impact, content: &Content) {
        let elements = impact.origin.elements;
        if elements.count() == 0 {
            return;
        }
        self.events.push(Event::Infused { at: impact.at, elements });
        self.quell_by_element(impact.at, elements, content);
        for element in Element::iter() {
            self.apply_tier(impact, element, content);
        }
        if let Some((_, mix)) = content.mix(elements).filter(|_| !impact.origin.is_signature) {
            self.affect(
                Impact {
                    origin: Origin { is_signature: true, might: 1.0, ..impact.origin },
                    ..impact
                },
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
}
