//! The three moves that a first duel teaches: attacking, defending and casting.

use glam::DVec2;

use super::Lesson;
use crate::rules::battle::{Battle, Opponent};
use crate::rules::content::{CardDef, Content, Play, Source, TeamId};

/// In u: how far behind the bank a troop sets out, and how far in front of its tower one defends.
const BEHIND_THE_BANK: f64 = 1.5;
const BEFORE_THE_TOWER: f64 = 2.0;

/// A card of the hand, and where to play it.
#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub place_in_hand: usize,
    pub at: DVec2,
}

impl Lesson {
    /// The move that it would point at. Nothing if this is not the moment for it.
    pub fn move_in_duel(self, battle: &Battle, content: &Content) -> Option<Move> {
        let (field, hand, team) = (&battle.field, battle.player().hand?, TeamId::Player);
        let duel =
            battle.duel(content).filter(|_| battle.plan.opponent() != Some(Opponent::Friend))?;
        let depth = |at| field.depth(team, at);
        let attackers = battle.enemies().filter(|unit| unit.origin.source == Source::Cards);
        let leader = attackers.min_by(|a, b| depth(a.at).total_cmp(&depth(b.at)));
        let near = leader.filter(|unit| depth(unit.at) < field.length() / 2.0 + BEFORE_THE_TOWER);
        let tower = duel.towers.iter().min_by_key(|tower| {
            near.map_or(0, |foe| (tower.at.x - field.lane(foe.at)).abs() as u32)
        })?;
        let at = match self {
            Self::March => {
                field.point(team, field.deploy_depth(team) - BEHIND_THE_BANK, tower.at.x)
            }
            Self::Defend => {
                near.map(|_| field.point(team, tower.at.y + BEFORE_THE_TOWER, tower.at.x))?
            }
            Self::Bombard => leader?.at,
            _ => return None,
        };
        let suits = |card: &CardDef| match &card.play {
            Play::Cast(_) => self == Self::Bombard,
            Play::Deploy(kind) => content.units.get(*kind).is_some_and(|def| {
                let reaches = def.main_ability().zip(near).is_some_and(|(ability, foe)| {
                    ability.attack.hits.reach(foe.flying) && !def.is_raider()
                });
                (self == Self::March && !def.is_structure()) || (self == Self::Defend && reaches)
            }),
        };
        let place_in_hand = (0..hand.held().len()).find(|place| {
            let card = content.cards.cards.get(hand.held()[*place].id);
            hand.can_afford(*place, content) && card.is_some_and(suits)
        })?;
        Some(Move { place_in_hand, at })
    }

    /// The one that is learned by playing this card now.
    pub fn of_duel_card(card: &CardDef, battle: &Battle, content: &Content) -> Self {
        match card.play {
            Play::Cast(_) => Self::Bombard,
            Play::Deploy(_) if Self::Defend.move_in_duel(battle, content).is_some() => Self::Defend,
            Play::Deploy(_) => Self::March,
        }
    }
}
