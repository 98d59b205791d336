//! Turns the battle's events into particles, flashes and numbers.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::effects::{Effects, Remains};
use super::flashes::Flash;
use super::landing::Landing;
use super::numbers::NumberKind;
use super::particles::burst_of;
use super::{DrawOrder, STAFF, mage_at};
use crate::assets::looks::Burst;
use crate::assets::{Art, Folder, Fx, Hue, Icon, Sound};
use crate::rules::armoury::Slot;
use crate::rules::battle::{Battle, CratePrize, Event};
use crate::rules::content::{Id, TeamId};
use crate::rules::game::GameEvent;
use crate::rules::save::Toggle;
use crate::session::{Happened, Session};

/// A spell that hits a whole crowd shows its emblem on one of them.
const EMBLEM_EVERY: f32 = 0.2;
/// Against an ordinary enemy's health. The coins of a lesser one only fly to the purse.
const WORTH_A_NUMBER: f64 = 1.5;
/// A relic that acts more often than this rises from the field only so often.
const RELIC_EVERY: f32 = 2.5;
const ZONE_BURSTS_A_SECOND: f32 = 4.0;

pub fn react(
    mut happened: MessageReader<Happened>,
    mut effects: ResMut<Effects>,
    session: Res<Session>,
) {
    for happened in happened.read() {
        match (*happened, session.battle()) {
            (Happened::Game(GameEvent::Started), _) => *effects = Effects::default(),
            (Happened::Game(GameEvent::Battle(event)), Some(battle)) => {
                effects.show(event, battle, &session)
            }
            _ => {}
        }
    }
    if let Some(battle) = session.battle() {
        effects.keep_zones_alive(battle, session.pace.delta, &session);
        effects.shake_for_entrances(battle, &session);
        effects.show_turning_points(battle);
        effects.play_out_boss_deaths(&session);
        effects.show_summed_damage(battle, &session);
    }
}

impl Effects {
    pub(super) fn show(&mut self, event: Event, battle: &Battle, session: &Session) {
        let (looks, content, now) = (&session.catalog.looks, session.content(), self.seconds);
        match event {
            Event::Shot { slot, toward } => {
                let gun = &mut self.mounts[slot.map_or(Slot::COUNT, Slot::index)];
                (gun.aim, gun.fired) =
                    ((toward - battle.mount(TeamId::Player, slot)).as_vec2(), now);
            }
            Event::Arrived { unit, at, team, .. } => {
                self.puppets.entry(unit).or_default().arrived = now;
                if team == TeamId::Player || !battle.is_siege() {
                    let puffs = burst_of(
                        Fx::Puff,
                        if team == TeamId::Player { Hue::White } else { Hue::Mana },
                        6,
                        0.7,
                        3.5,
                    );
                    self.particles.burst_behind_figures(puffs, at.as_vec2(), 0.0);
                }
            }
            Event::Attacked { unit } => self.puppets.entry(unit).or_default().struck = now,
            Event::Launched { look } if Some(look) == content.mage.bolt.look => {
                self.mage.struck = now
            }
            Event::Cast { elements, .. } => {
                self.mage.struck = now;
                self.particles.burst(
                    burst_of(Fx::Spark, looks.aura(elements, content).edge, 6, 0.5, 3.0),
                    (mage_at(battle)
                        + battle.player().caster.map_or(default(), |caster| caster.facing) * STAFF)
                        .as_vec2(),
                    0.0,
                );
            }
            Event::Landed { look, from, at, heading, reach, elements } => {
                let landing = Landing {
                    from: from.as_vec2(),
                    at: at.as_vec2(),
                    heading: heading.as_vec2(),
                    reach,
                    elements,
                };
                if let Some(look) = looks.attacks.get(look) {
                    self.land(look, landing, looks.aura(elements, content), battle);
                }
            }
            Event::Touched { look, from, at } => {
                let Some(look) = looks.attacks.get(look) else { return };
                let at = self.particles.near(at.as_vec2());
                for burst in &look.touched {
                    self.particles.burst(*burst, at, 0.5);
                }
                if let Some(hue) = look.arc_to_each {
                    self.flashes.light(0.3, Flash::Arc { from: from.as_vec2(), to: at, hue });
                }
            }
            Event::Infused { at, elements } if now - self.infused >= EMBLEM_EVERY => {
                self.infused = now;
                let (aura, at) =
                    (looks.aura(elements, content), at.as_vec2() + Vec2::new(0.4, 0.6));
                self.particles.emblem(aura, at, Vec2::X, 0.7, DrawOrder::OverFigures);
            }
            Event::Hurt { .. } | Event::Absorbed { .. } => self.note_hit(event, battle),
            Event::Interrupted { unit } => {
                if let Some(unit) = battle.unit(unit).filter(|unit| unit.radius > 1.0) {
                    self.particles.burst(
                        Burst { grow: 1.6, ..burst_of(Fx::Burst, Hue::Gold, 1, 3.5, 0.0) },
                        unit.at.as_vec2(),
                        0.0,
                    );
                    self.cues.push(Sound::Stagger);
                    self.jolt(0.3);
                }
            }
            Event::Knocked { .. }
            | Event::Slammed { .. }
            | Event::Parried { .. }
            | Event::Dashed { .. } => self.show_blow(event),
            Event::Died { unit, kind, team, boss, at, coins, slain, .. } => {
                let at = at.as_vec2();
                let last = self.puppets.remove(&unit).map_or(0.0, |puppet| puppet.unshown);
                match (
                    coins > 0.0
                        && content.units.get(kind).is_some_and(|def| {
                            def.hp >= content.economy.ordinary_hp * WORTH_A_NUMBER
                        }),
                    team == TeamId::Enemy
                        && !battle.is_siege()
                        && last > 0.0
                        && session.is_on(Toggle::DamageNumbers),
                ) {
                    // Below the coins that fly from it.
                    (true, _) => self.number(at - Vec2::Y * 1.3, coins, NumberKind::Coins),
                    (false, true) => self.number(at + Vec2::Y, last, NumberKind::Hit),
                    _ => {}
                }
                if content.duel.as_ref().is_some_and(|duel| duel.is_post(kind)) {
                    return self.topple(at);
                }
                self.die(kind, at, boss && slain, looks.figure(kind).blood);
            }
            Event::FortHit { at, .. } => {
                // It stays long enough to show where the wall is being bitten.
                let wound = Burst { seconds: 0.8, ..burst_of(Fx::Glow, Hue::Red, 1, 3.2, 0.0) };
                self.particles.burst_behind_figures(wound, at.as_vec2(), 0.0);
                self.particles.burst(
                    Burst {
                        rise: 2.5,
                        gravity: 12.0,
                        spin: 1.0,
                        ..burst_of(Fx::Shard, Hue::Stone, 3, 0.35, 3.0)
                    },
                    at.as_vec2(),
                    0.0,
                );
                self.jolt(0.1);
            }
            Event::Picked { elements } => self.show_pick(elements, battle, session),
            Event::LevelUp(_) => {
                self.particles.burst(
                    Burst { grow: 4.0, ..burst_of(Fx::Ring, Hue::Gold, 1, 1.0, 0.0) },
                    mage_at(battle).as_vec2(),
                    0.0,
                );
                self.particles.burst(
                    Burst {
                        rise: 3.0,
                        seconds: 0.8,
                        ..burst_of(Fx::Spark, Hue::Gold, 8, 0.5, 3.0)
                    },
                    mage_at(battle).as_vec2(),
                    0.0,
                );
            }
            Event::RelicActed { relic, at } => {
                let sign = self.relics.entry(relic).or_default();
                sign.acted = now;
                // An evolution is its own sign.
                let is_due =
                    now - sign.rose >= RELIC_EVERY && content.relics.relics.contains(relic);
                if let Some(at) = at.filter(|_| is_due) {
                    sign.rose = now;
                    let rising =
                        Burst { size: 1.1, seconds: 0.8, rise: 1.6, above: 0.6, ..default() };
                    let particles = self.particles.burst(rising, at.as_vec2(), 0.0);
                    particles.iter_mut().for_each(|it| it.art = Art::new(Folder::Badge, relic));
                }
            }
            Event::ItemBoxDropped { at } => self.lift(Icon::ItemBox.into(), at.as_vec2()),
            Event::LifeTaken { at } => self.lift(Icon::Heart.into(), at.as_vec2()),
            Event::CrateOpened { at, prize } => {
                self.particles.burst(
                    Burst { spin: 1.0, ..burst_of(Fx::Shard, Hue::Wood, 8, 0.6, 6.0) },
                    at.as_vec2(),
                    0.0,
                );
                match prize {
                    CratePrize::Gun(slot) => self.lift(
                        Art::gun(session.armoury().grid[slot].map_or(1, |gun| gun.level), content),
                        at.as_vec2(),
                    ),
                    CratePrize::Coins(coins) => self.number(at.as_vec2(), coins, NumberKind::Coins),
                    CratePrize::Repairs(hp) => self.number(at.as_vec2(), hp, NumberKind::Repairs),
                }
            }
            _ => {}
        }
    }

    fn die(&mut self, kind: Id, at: Vec2, boss: bool, blood: Hue) {
        if boss {
            return self.begin_boss_death(Remains { kind, at });
        }
        self.leave_remains(Remains { kind, at });
        self.particles.burst(
            Burst { rise: 3.0, gravity: 14.0, ..burst_of(Fx::Drop, blood, 5, 0.36, 4.5) },
            at,
            0.0,
        );
        self.particles.burst_behind_figures(
            Burst { grow: 1.8, seconds: 0.3, ..burst_of(Fx::Puff, blood, 1, 1.1, 0.0) },
            at,
            0.0,
        );
    }

    fn topple(&mut self, at: Vec2) {
        let stones = burst_of(Fx::Shard, Hue::Stone, 16, 0.8, 7.0);
        self.particles.burst(
            Burst { rise: 5.0, gravity: 14.0, spin: 1.0, seconds: 0.9, ..stones },
            at,
            0.0,
        );
        self.particles.burst(
            Burst { seconds: 1.0, grow: 1.8, ..burst_of(Fx::Puff, Hue::Sand, 9, 1.8, 3.0) },
            at,
            0.0,
        );
        self.particles.burst(
            Burst { grow: 1.6, ..burst_of(Fx::Explosion, Hue::White, 1, 3.6, 0.0) },
            at,
            0.0,
        );
        self.jolt(0.6);
    }

    /// Holds up something that the player has gained.
    fn lift(&mut self, art: Art, at: Vec2) {
        let rising = Burst { size: 1.5, seconds: 1.1, rise: 1.6, grow: 1.3, ..default() };
        self.particles.burst(rising, at, 0.0).iter_mut().for_each(|particle| particle.art = art);
        self.particles.burst(burst_of(Fx::Spark, Hue::Gold, 8, 0.5, 5.0), at, 0.0);
    }

    /// Each step of a boss's entrance shakes the ground, and raises dust.
    fn shake_for_entrances(&mut self, battle: &Battle, session: &Session) {
        let step = |seconds: f32| (seconds * 2.0) as u32;
        let is_step = step(self.seconds) != step(self.seconds - session.pace.delta);
        for boss in battle.enemies().filter(|unit| is_step && unit.entering > 0) {
            let feet = (boss.at - DVec2::Y * boss.radius).as_vec2();
            let dust =
                burst_of(Fx::Puff, session.catalog.looks.figure(boss.kind).blood, 7, 1.2, 6.0);
            self.particles.burst_behind_figures(dust, feet, 0.0);
            self.jolt(0.35);
        }
    }

    pub(super) fn keep_zones_alive(&mut self, battle: &Battle, delta: f32, session: &Session) {
        let beat = |seconds: f32| (seconds * ZONE_BURSTS_A_SECOND) as u32;
        if beat(self.seconds) == beat(self.seconds - delta) {
            return;
        }
        for zone in &battle.zones {
            let look =
                zone.strike.attack.look.and_then(|look| session.catalog.looks.attacks.get(look));
            for burst in look.iter().flat_map(|look| &look.lasting) {
                self.particles.burst_behind_figures(
                    *burst,
                    zone.strike.at.as_vec2(),
                    zone.area.radius as f32,
                );
            }
        }
    }
}
