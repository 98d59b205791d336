//! How each of the six ways of playing begins an attack, and follows it up.

use super::fighter::{Fighter, unit_of};
use super::spells::Spell;
use super::table::{Held, Placement, Table};
use crate::rules::content::{CardDef, Content, DuelDef, Id, Play, PlayStyle, UnitDef};

const TANK_HEALTH: f64 = 20.0;
const HEAVY_HEALTH: f64 = 50.0;
/// A building that shoots this far can reach a tower from its own half.
const ENGINE_RANGE: f64 = 9.0;
/// A foe with less mana than this can hardly answer, so an attack need not wait for as much.
const SPENT: f64 = 3.0;
const OPENING_SEIZED: f64 = 3.0;
/// In mana: the troops that are worth following up.
const WORTH_FOLLOWING: f64 = 2.5;
/// In u.
const BEHIND_THE_KEEP: f64 = 1.0;
const BEHIND_THE_LEADER: f64 = 2.0;

struct Habits {
    /// The mana at which it leads, and that which it keeps for defence when it follows up.
    leads_at: f64,
    keeps: f64,
    /// The share of its own half that lies behind what it leads with.
    leads_from: f64,
}

impl Habits {
    fn of(style: PlayStyle) -> Self {
        let (leads_at, keeps, leads_from) = match style {
            PlayStyle::Push => (9.5, 0.0, 0.3),
            PlayStyle::Cycle => (7.0, 3.0, 1.0),
            PlayStyle::Siege => (8.5, 5.0, 0.8),
            PlayStyle::Air => (9.0, 1.0, 1.0),
            PlayStyle::Bait => (8.0, 2.0, 1.0),
            PlayStyle::Counter => (9.5, 1.0, 0.3),
        };
        Self { leads_at, keeps, leads_from }
    }
}

fn leads(style: PlayStyle, card: &CardDef, unit: &UnitDef) -> bool {
    let is_troop = !unit.is_structure();
    match style {
        PlayStyle::Push => unit.hp >= HEAVY_HEALTH,
        PlayStyle::Cycle => unit.is_raider() && card.mana <= 4,
        PlayStyle::Siege => !is_troop && unit.range().is_some_and(|it| it >= ENGINE_RANGE),
        PlayStyle::Air => unit.flying && unit.is_raider(),
        PlayStyle::Bait => unit.is_raider() || (is_troop && unit.charges()),
        PlayStyle::Counter => is_troop && unit.hp >= TANK_HEALTH,
    }
}

/// The way of playing that a deck lends itself to.
pub fn style_of(deck: &[Id], duel: &DuelDef, content: &Content) -> PlayStyle {
    let cards = deck.iter().filter_map(|id| content.cards.cards.get(*id));
    let units = cards.clone().filter_map(|card| Some((card, unit_of(card, duel, content)?)));
    let can = |style| units.clone().any(|(card, unit)| leads(style, card, unit));
    let swarms = units.clone().filter(|(card, unit)| card.count > 1 || unit.breeds()).count();
    match [PlayStyle::Push, PlayStyle::Air, PlayStyle::Siege].into_iter().find(|it| can(*it)) {
        Some(style) => style,
        None if swarms >= 4 => PlayStyle::Bait,
        None if can(PlayStyle::Cycle) => PlayStyle::Cycle,
        None => PlayStyle::Counter,
    }
}

impl Table<'_> {
    /// `whim` settles the lane while the foe's towers are equal.
    pub fn attack(&self, style: PlayStyle, whim: usize) -> Option<Placement> {
        let (habits, lane) = (Habits::of(style), self.weakest_lane(whim)?);
        let is_safe = self.threat().is_none() || self.is_brimming();
        let needed = habits.leads_at - if self.foes_mana < SPENT { OPENING_SEIZED } else { 0.0 };
        let leader =
            self.affordable().find(|held| held.unit.is_some_and(|it| leads(style, held.card, it)));
        let lead = leader.filter(|_| self.mana >= needed).map(|held| {
            let aside = if style == PlayStyle::Siege { 1.5 } else { 0.0 };
            let depth = self.field.deploy_depth(self.team) * habits.leads_from;
            held.at(self.at_home(depth, self.inward(lane, aside)))
        });
        let attack = lead.or_else(|| self.follow_up(habits.keeps)).filter(|_| is_safe);
        attack.or_else(|| self.is_brimming().then(|| self.spend_surplus(lane)).flatten())
    }

    fn affordable(&self) -> impl Iterator<Item = Held<'_>> {
        self.hand.iter().copied().filter(|held| held.cost <= self.mana)
    }

    fn weakest_lane(&self, whim: usize) -> Option<f64> {
        let towers = &self.duel.towers;
        let health = |lane: &f64| -> f64 {
            let foes =
                self.skirmish.fighters.iter().filter(|it| it.is_tower && it.team != self.team);
            // A lane whose tower has fallen leads only to the keep.
            let tower = foes.filter(|it| self.field.lane(it.at) == *lane).map(|it| it.hp);
            tower.fold(f64::INFINITY, f64::min)
        };
        let lanes = (0..towers.len())
            .map(|place| towers[(place + whim % towers.len()) % towers.len()].at.x);
        lanes.min_by(|a, b| health(a).total_cmp(&health(b)))
    }

    /// Another troop behind those that are about to cross.
    fn follow_up(&self, keeps: f64) -> Option<Placement> {
        let bank = self.field.deploy_depth(self.team);
        let worth = |it: &Fighter| it.hp * it.worth;
        let leader = (self.skirmish.fighters.iter())
            .filter(|it| it.team == self.team && !it.is_structure && worth(it) >= WORTH_FOLLOWING)
            .filter(|it| (bank - 1.5..bank + 4.0).contains(&self.depth(it.at)))
            .max_by(|a, b| a.hp.total_cmp(&b.hp))?;
        // Whoever shoots stays behind the leader, and so makes the best escort.
        let merit = |held: &Held| {
            let shoots = held.unit.and_then(UnitDef::range).is_some();
            held.cost + if shoots { 3.0 } else { 0.0 }
        };
        let troops = self.affordable().filter(|held| {
            held.unit.is_some_and(|it| !it.is_structure()) && held.cost + keeps <= self.mana
        });
        let at =
            self.at_home(self.depth(leader.at) - BEHIND_THE_LEADER, self.field.lane(leader.at));
        troops.max_by(|a, b| merit(a).total_cmp(&merit(b))).map(|held| held.at(at))
    }

    /// Rather than waste mana: a building that pays, a slow troop from the back, or a spell on a
    /// tower.
    fn spend_surplus(&self, lane: f64) -> Option<Placement> {
        let rank = |held: &Held| match held.unit {
            Some(unit) if unit.is_structure() && unit.main_ability().is_none() => 0.0,
            Some(unit) if !unit.is_structure() => 1.0 + unit.speed,
            _ => 10.0 + held.cost,
        };
        let held = self.affordable().min_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        let middle = self.inward(lane, (self.field.width() / 2.0 - lane).abs() - 0.5);
        Some(held.at(match (&held.card.play, held.unit) {
            (Play::Cast(attack), _) => {
                let forward = self.field.forward(self.team);
                let aim = Spell::of(attack, self.content).aim(
                    self.team,
                    forward,
                    &self.skirmish.fighters,
                );
                self.field.clamp(aim.unwrap_or(self.field.size / 2.0))
            }
            (_, Some(unit)) if unit.is_structure() => {
                self.at_home(self.duel.towers[0].at.y + 2.0, middle)
            }
            _ => self.at_home(BEHIND_THE_KEEP, self.inward(lane, 1.5)),
        }))
    }
}
