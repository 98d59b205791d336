//! Duels between two minds, for measuring decks and leagues.

use super::duel::{Mind, Placement};
use crate::rules::battle::{Battle, Opponent, Outcome, Setup, Skill};
use crate::rules::content::{Content, DuelDeck, Rival, TeamId, Teams};

#[derive(Debug, Clone, Copy)]
pub enum Duellist<'a> {
    Bot(Skill, DuelDeck),
    Rival(Rival<'a>),
}

impl Duellist<'_> {
    fn deck(self) -> DuelDeck {
        match self {
            Self::Bot(_, deck) => deck,
            Self::Rival(rival) => rival.def.deck,
        }
    }

    fn mind(self, battle: &Battle, team: TeamId, content: &Content) -> Mind {
        match self {
            Self::Bot(skill, _) => Mind::of_bot(skill, battle, team, content),
            Self::Rival(rival) => Mind::Thinks(rival.wits, rival.def.style),
        }
    }

    /// A draw is no win. The seed decides which end it has.
    pub fn beats(self, other: Self, seed: u64, content: &Content) -> bool {
        match seed % 2 {
            0 => {
                duel(Teams { player: self, enemy: other }, seed, content).outcome
                    == Some(Outcome::Won)
            }
            _ => {
                duel(Teams { player: other, enemy: self }, seed, content).outcome
                    == Some(Outcome::Lost)
            }
        }
    }
}

/// The battle at its end.
pub fn duel(sides: Teams<Duellist>, seed: u64, content: &Content) -> Battle {
    duel_with(sides, seed, content, |think| think())
}

/// `run` is given each thought of either side, so that it can time them.
pub fn duel_with(
    sides: Teams<Duellist>,
    seed: u64,
    content: &Content,
    mut run: impl FnMut(&dyn Fn() -> Option<Placement>) -> Option<Placement>,
) -> Battle {
    let decks = Teams { player: sides.player.deck(), enemy: sides.enemy.deck() };
    let mut battle = Battle::new(&Setup::duel(Opponent::Friend, seed, decks, content), content);
    let minds = TeamId::BOTH.map(|team| (team, sides[team].mind(&battle, team, content)));
    while battle.outcome.is_none() && battle.is_duel() {
        for (team, mind) in minds {
            if let Some(card) = run(&|| mind.choose(&battle, team, seed, content)) {
                battle.apply(team, card.into(), content).ok();
            }
        }
        battle.step(content);
        battle.events.clear();
    }
    battle
}
