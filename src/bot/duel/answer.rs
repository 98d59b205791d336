//! The card that would do the most for the fight that is under way.

use glam::DVec2;

use super::fighter::Fighter;
use super::spells::Spell;
use super::table::{Held, Placement, Table};
use crate::rules::content::{Play, Wits};

/// A rival that looks less far ahead than this aims at where its foes are, not where they will be.
const LEADS_FROM: f64 = 5.0;
/// In u beyond its own half: where a foe starts to be a threat.
const THREAT_LINE: f64 = 3.5;
/// It waits for this much more mana, if a better card costs that.
const WORTH_WAITING: f64 = 1.0;
/// In mana: the least gain for which it plays, and the same when mana would be wasted.
const LEAST_GAIN: f64 = 0.2;
const LEAST_GAIN_WHEN_BRIMMING: f64 = -1.0;
/// A building that has not been hurt can still be worn out before it is needed again.
const BUILDING_KEPT: f64 = 0.7;

pub enum Answer {
    Play(Placement),
    /// Until it can pay for the card that it wants.
    Wait,
}

impl Table<'_> {
    pub fn answer(&self, wits: Wits) -> Option<Answer> {
        let threat = self.threat();
        let seconds = wits.foresight.min(self.seconds_left.max(2.0));
        let mut untouched = None;
        let mut best: Option<(f64, Held, DVec2)> = None;
        for held in self.hand.iter().filter(|held| held.cost <= self.mana + WORTH_WAITING) {
            for at in self.places_for(*held, threat, wits) {
                let before = *untouched.get_or_insert_with(|| self.lead_after(None, seconds));
                let gain = self.lead_after(Some((*held, at)), seconds) - before - held.cost;
                if best.is_none_or(|(most, ..)| gain > most) {
                    best = Some((gain, *held, at));
                }
            }
        }
        let least = if self.is_brimming() { LEAST_GAIN_WHEN_BRIMMING } else { LEAST_GAIN };
        let (_, held, at) = best.filter(|(gain, ..)| *gain > least)?;
        Some(if held.cost <= self.mana { Answer::Play(held.at(at)) } else { Answer::Wait })
    }

    /// The foe that is nearest to doing harm.
    pub fn threat(&self) -> Option<&Fighter> {
        let line = self.field.deploy_depth(self.team) + THREAT_LINE;
        let depth = |foe: &Fighter| {
            let reach = foe.weapon.filter(|_| foe.is_structure).map_or(0.0, |it| it.reach / 2.0);
            self.depth(foe.at) - reach
        };
        let foes = self.skirmish.fighters.iter().filter(|it| it.team != self.team && !it.is_tower);
        foes.filter(|foe| foe.weapon.is_some() && depth(foe) < line)
            .min_by(|a, b| depth(a).total_cmp(&depth(b)))
    }

    fn places_for(&self, held: Held, threat: Option<&Fighter>, wits: Wits) -> Vec<DVec2> {
        let spell = match &held.card.play {
            Play::Cast(attack) => Some(Spell::of(attack, self.content)),
            Play::Deploy(_) => None,
        };
        if let Some(spell) = spell.filter(|spell| spell.decoy.is_none()) {
            let mut then = self.skirmish.clone();
            then.run(if wits.foresight >= LEADS_FROM { spell.delay } else { 0.0 });
            let aim = spell.aim(self.team, self.field.forward(self.team), &then.fighters);
            return Vec::from_iter(aim.map(|at| self.field.clamp(at)));
        }
        let Some(threat) = threat else { return Vec::new() };
        let (depth, lane) = (self.depth(threat.at), self.field.lane(threat.at));
        let range = held.unit.and_then(|unit| unit.range()).unwrap_or(0.0);
        let tower = self.duel.towers[0].at.y;
        // In its way; in the middle, to draw it under both towers; and at the tower's foot.
        vec![
            self.at_home(depth - range.max(1.0), lane),
            self.at_home((depth - 2.0).min(tower + 2.5), self.inward(lane, 3.0)),
            self.at_home(depth.min(tower + 2.0), self.inward(lane, 0.8)),
        ]
    }

    fn lead_after(&self, play: Option<(Held, DVec2)>, mut seconds: f64) -> f64 {
        let (mut skirmish, team) = (self.skirmish.clone(), self.team);
        match play.map(|(held, at)| (held, &held.card.play, at)) {
            Some((_, Play::Cast(attack), at)) => {
                let spell = Spell::of(attack, self.content);
                skirmish.run(spell.delay);
                seconds -= spell.delay;
                spell.cast(team, at, self.field.forward(team), &mut skirmish.fighters);
                // It wears out so fast that it takes only half the blows that its health says.
                let decoy = spell
                    .decoy
                    .map(|def| Fighter { hp: def.hp / 2.0, ..Fighter::new(team, def, at, 0.0) });
                skirmish.fighters.extend(decoy);
            }
            Some((Held { unit: Some(def), card, cost, .. }, _, at)) => {
                let kept = if def.is_structure() { BUILDING_KEPT } else { 1.0 };
                let one = Fighter::new(team, def, at, kept * cost / f64::from(card.count));
                skirmish.fighters.extend(std::iter::repeat_n(one, card.count as usize));
            }
            _ => {}
        }
        skirmish.run(seconds);
        skirmish.lead_of(team)
    }
}
