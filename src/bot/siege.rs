//! What a bot does in a siege, most urgent first.

use glam::DVec2;
use strum::IntoEnumIterator;

use super::relics::is_pressed;
use super::{Bot, Skill};
use crate::rules::battle::{Battle, Command, Unit};
use crate::rules::content::{
    Content, Delivery, Effect, Feature, Id, Item, Layers, Play, Source, Spell, TeamId, UnitDef,
};

impl Bot {
    pub(super) fn act_in_siege(&mut self, battle: &Battle, content: &Content) -> Option<Command> {
        let (guns, fort) = (battle.player().guns.as_ref()?, battle.player().fort?);
        let is_quick = self.skill.is_quick();
        let pressed = is_pressed(battle);
        let boss = battle.boss(content).filter(|boss| boss.at.x < 13.0);
        let unleash = guns.super_charge(content) >= 1.0
            && (pressed || boss.is_some() || battle.enemies().count() >= 7);
        let in_danger =
            (pressed || boss.is_some_and(|boss| boss.at.x < 7.0)) && fort.hp < 0.6 * fort.max_hp;
        let item = Item::iter().rev().find(|item| guns.armoury.items[*item] > 0);
        let no_item_running = Item::iter().all(|item| guns.item_ticks_left(item) == 0);

        None.or(unleash.then_some(Command::Super))
            .or(item
                .filter(|_| {
                    is_quick && in_danger && no_item_running && battle.has(Feature::Items, content)
                })
                .map(Command::UseItem))
            .or(guns.crates.first().map(|at| Command::OpenCrate(*at)))
            .or_else(|| (is_quick && self.aims).then(|| self.aim(battle, guns, content)).flatten())
            .or_else(|| {
                (!is_quick)
                    .then(|| self.tend_guns(&guns.armoury, false, content).map(Command::Armoury))
                    .flatten()
            })
            .or_else(|| self.cast(battle, content))
            .or_else(|| self.plays_cards.then(|| self.play_card(battle, content)).flatten())
            .or_else(|| self.throw_a_gun(battle, &guns.armoury).map(Command::Armoury))
            .or_else(|| {
                let (armoury, upgrades) =
                    (&guns.armoury, is_quick && battle.has(Feature::Upgrades, content));
                let command = if self.skill == Skill::Planner
                    && content.guns.have_knacks()
                    && !armoury.is_fixed
                {
                    self.rearrange(battle, armoury, content)
                        .or_else(|| self.spend(armoury, upgrades, content))
                } else {
                    self.tend_guns(armoury, upgrades, content)
                };
                command.map(Command::Armoury)
            })
    }

    fn cast(&mut self, battle: &Battle, content: &Content) -> Option<Command> {
        let caster = battle.player().caster?;
        let (mage, def) = (caster.at, &content.mage);
        let level_with = |enemy: &&Unit, half_height: f64| {
            (enemy.at.y - mage.y).abs() < half_height + enemy.radius
        };
        let useful = |spell: &Spell| match spell {
            Spell::Ray => {
                battle.enemies().filter(|enemy| level_with(enemy, 0.6)).count()
                    >= battle.enemies().count().clamp(1, 2)
            }
            Spell::Barrier => {
                let coming = |enemy: &Unit| {
                    !enemy.flying
                        && (mage.x + 1.5..8.0).contains(&enemy.at.x)
                        && level_with(&enemy, 1.5)
                };
                let covered =
                    |wall: &Unit| wall.health_share() > 0.4 && (wall.at.y - mage.y).abs() < 1.5;
                battle.enemies().any(coming)
                    && !summoned(battle, def.barrier.unit).is_some_and(covered)
            }
            Spell::Turret => {
                let current = |turret: &Unit| {
                    turret.origin.elements == caster.mage.spells.turret && battle.tick % 900 > 60
                };
                !summoned(battle, def.turret.unit).is_some_and(current)
            }
        };
        self.cast_one(battle, useful, content)
    }

    fn play_card(&mut self, battle: &Battle, content: &Content) -> Option<Command> {
        let hand = battle.player().hand?;
        let leader =
            battle.leading_foe(TeamId::Player).filter(|_| battle.has(Feature::Cards, content))?;
        let brimming = hand.mana >= hand.most_mana(content) - 1;
        let boss = battle.boss(content).filter(|_| self.minds_bosses);
        let boss = boss.and_then(|boss| Some((boss, boss.def(content)?)));
        let holds_blocker = hand.held().iter().any(|card| {
            let play = content.cards.cards.get(card.id).map(|def| &def.play);
            matches!(play, Some(Play::Deploy(kind)) if content.units.get(*kind).is_some_and(UnitDef::can_block))
        });
        let charger = boss.filter(|(_, def)| def.rams() && holds_blocker).map(|(boss, _)| boss);
        let in_its_way = charger.and_then(|boss| way_of_charge(boss, battle, content));
        let mut plays = hand.held().iter().enumerate().filter_map(|(place_in_hand, card)| {
            let def = content
                .cards
                .cards
                .get(card.id)
                .filter(|_| self.would_pay_for(place_in_hand, battle, content))?;
            let at = match &def.play {
                // Mana is kept for the next charge.
                _ if charger.is_some() && in_its_way.is_none() && !brimming => return None,
                Play::Cast(_) if in_its_way.is_some() && !brimming => return None,
                Play::Deploy(kind) if in_its_way.is_some() => in_its_way
                    .filter(|_| content.units.get(*kind).is_some_and(UnitDef::can_block))?,
                Play::Cast(attack) => {
                    let (radius, run_up) = match attack.delivery {
                        Delivery::Projectile(flight) => (2.0 * flight.girth, flight.range / 3.0),
                        _ => (attack.radius().unwrap_or(2.0), 0.0),
                    };
                    let worth = |centre: &Unit| -> f64 {
                        let inside = battle
                            .enemies()
                            .filter(|enemy| enemy.at.distance(centre.at) < radius * 0.85)
                            .filter(|enemy| attack.hits.reach(enemy.flying));
                        inside.map(|enemy| if enemy.radius > 1.0 { 3.0 } else { 1.0 }).sum()
                    };
                    let centre = battle
                        .enemies()
                        .filter(|enemy| enemy.at.x < 13.5 && enemy.can_be_touched())
                        .max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
                    (worth(centre) >= if brimming { 1.0 } else { 3.0 })
                        .then_some(centre.at - DVec2::X * (run_up + lead(centre, attack.delay)))?
                }
                Play::Deploy(kind) => {
                    let would_turn = boss.is_some_and(|(_, def)| def.turns_troops());
                    let unit =
                        content.units.get(*kind).filter(|it| it.is_structure() || !would_turn)?;
                    let hits = unit.main_ability().map_or(Layers::Both, |it| it.attack.hits);
                    let has_prey = battle.enemies().any(|enemy| hits.reach(enemy.flying));
                    let x = if unit.main_ability().is_some() && unit.range().is_none() {
                        (leader.at.x - 1.5)
                            .clamp(3.0, battle.field.deploy_depth(TeamId::Player).max(3.0))
                    } else {
                        3.0
                    };
                    (has_prey && (hand.mana >= 7 || hand.is_dealt || leader.at.x < 7.0))
                        .then_some(DVec2::new(x, leader.at.y))?
                }
            };
            Some(Command::PlayCard { place_in_hand, at: battle.field.clamp(at) })
        });
        plays.next().filter(|_| {
            Self::takes_chance(self.skill, &mut self.whim, &mut self.cards_overlooked, battle.tick)
        })
    }
}

/// How far a marcher will have come when a spell lands.
fn lead(enemy: &Unit, delay: f64) -> f64 {
    (enemy.speed * enemy.condition.move_speed * delay).min(enemy.at.x - 3.0).max(0.0)
}

/// Where to block a charge that is being wound up, if nobody stands in its way.
fn way_of_charge(boss: &Unit, battle: &Battle, content: &Content) -> Option<DVec2> {
    let attack = &boss.def(content)?.abilities.get(boss.windup?.ability)?.attack;
    let is_blocked = battle.foes_of(TeamId::Enemy).any(|unit| {
        unit.def(content).is_some_and(UnitDef::can_block)
            && unit.at.x < boss.at.x
            && (unit.at.y - boss.at.y).abs() < boss.radius
    });
    (!is_blocked && attack.effects.iter().any(|effect| matches!(effect, Effect::Ram(_))))
        .then(|| boss.at.with_x((boss.at.x - 3.0).clamp(3.0, 7.0)))
}

fn summoned(battle: &Battle, kind: Id) -> Option<&Unit> {
    battle.units.iter().find(|unit| unit.kind == kind && unit.origin.source == Source::Mage)
}
