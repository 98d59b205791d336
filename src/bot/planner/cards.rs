//! What the planner expects of a card against a stage, from the briefing and the card's page.

use crate::rules::battle::Card;
use crate::rules::content::{Content, Id, Layers, Play, Stage, UnitDef};

/// For a card that has nobody to attack, and can only stand in the way.
const IN_THE_WAY: f64 = 0.35;

pub struct Asks<'a> {
    shares: Vec<(Id, f64)>,
    /// Shares of the enemies' health.
    on_foot: f64,
    in_strongholds: f64,
    boss: Option<&'a UnitDef>,
}

/// The share of a stage that these traits make up.
pub fn need_for(answers: &[Id], shares: &[(Id, f64)]) -> f64 {
    shares.iter().filter(|(id, _)| answers.contains(id)).map(|(_, share)| share).sum()
}

impl<'a> Asks<'a> {
    pub fn of(stage: &Stage, content: &'a Content) -> Self {
        let threats = content.threats_of(stage);
        let health = |suits: fn(&UnitDef) -> bool| {
            let suited = threats.iter().filter(|it| content.units.get(it.kind).is_some_and(suits));
            suited.map(|it| it.health).sum::<f64>()
        };
        let (on_foot, flying) = (health(|def| !def.flying), health(|def| def.flying));
        Self {
            shares: content.trait_shares(stage),
            on_foot: on_foot / (on_foot + flying),
            in_strongholds: health(|def| def.boss || def.is_structure()) / (on_foot + flying),
            boss: stage.def.boss.and_then(|boss| content.units.get(boss)),
        }
    }

    /// About 1 for a card that neither suits the stage nor fails in it.
    pub fn worth_of(&self, card: Card, content: &Content) -> f64 {
        let Some(def) = content.cards.cards.get(card.id) else { return 0.0 };
        let deployed =
            if let Play::Deploy(kind) = def.play { content.units.get(kind) } else { None };
        let against_boss = match self.boss.zip(deployed) {
            Some((boss, unit)) if boss.turns_troops() && !unit.is_structure() => 0.1,
            Some((boss, unit)) if boss.rams() && unit.can_block() => 2.0,
            _ => 1.0,
        };
        let attack = match &def.play {
            Play::Cast(attack) => Some(attack),
            Play::Deploy(_) => deployed.and_then(|unit| Some(&unit.main_ability()?.attack)),
        };
        let reach = match attack.map(|attack| attack.hits) {
            _ if deployed.is_some_and(UnitDef::is_raider) => IN_THE_WAY + self.in_strongholds,
            Some(Layers::Ground) => self.on_foot,
            Some(Layers::Air) => 1.0 - self.on_foot,
            Some(Layers::Both) => 1.0,
            None => 2.0 * IN_THE_WAY,
        };
        (1.0 + need_for(&def.answers, &self.shares))
            * reach
            * against_boss
            * content.cards.strength(card.level)
    }
}
