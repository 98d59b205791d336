//! How rivals and bots play a duel.
//!
//! A mind remembers nothing: each choice follows from the battle and the seed, so a saved duel goes
//! on as it would have.

mod answer;
mod attack;
mod fighter;
mod skirmish;
mod spells;
mod table;

use glam::DVec2;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::rules::battle::{Battle, Command, Opponent, Skill, Stream};
use crate::rules::content::{Content, Play, PlayStyle, TeamId, Wits};
use crate::rules::game::{Fight, Game};
use crate::rules::time::ticks;
use answer::Answer;
use attack::style_of;
pub use table::Placement;
use table::Table;

/// Between its looks at the field, and so between its own cards.
const LOOKS_EVERY_SECONDS: f64 = 0.5;
/// In u, each way.
const SLIP: f64 = 2.5;
/// The first rival lets a newcomer make the first move, for this long.
const COURTESY_SECONDS: f64 = 12.0;

#[derive(Debug, Clone, Copy)]
pub enum Mind {
    Thinks(Wits, PlayStyle),
    Random,
    Idle,
}

impl Mind {
    /// `planner` has the wits of the highest league, `casual` those of the lowest, and `skilled`
    /// those between.
    pub fn of_bot(skill: Skill, battle: &Battle, team: TeamId, content: &Content) -> Self {
        let Some((duel, hand)) = battle.duel(content).zip(battle.teams[team].hand) else {
            return Self::Idle;
        };
        let league = match skill {
            Skill::Planner => duel.leagues.len() - 1,
            Skill::Skilled => duel.leagues.len() / 2,
            Skill::Casual => 0,
            Skill::Random => return Self::Random,
            Skill::Idle => return Self::Idle,
        };
        Self::Thinks(
            duel.leagues.cycled(league).1.wits,
            style_of(&hand.deck().ids(), duel, content),
        )
    }

    /// Whether a team takes in the field on this tick. The two never do so together, so that
    /// neither has the last word.
    fn looks(battle: &Battle, team: TeamId) -> bool {
        let every = ticks(LOOKS_EVERY_SECONDS);
        battle.outcome.is_none() && battle.tick % every == team as u32 * every / 2
    }

    pub fn choose(
        self,
        battle: &Battle,
        team: TeamId,
        seed: u64,
        content: &Content,
    ) -> Option<Placement> {
        let since = |team: TeamId| {
            battle.teams[team].played_at.map(|tick| battle.tick.saturating_sub(tick))
        };
        // It changes only with a card of its own, so that waiting is no way to roll again.
        let luck = || {
            let mut luck = Stream::seed_from_u64(!seed);
            luck.set_stream(
                2 * u64::from(battle.teams[team].played_at.map_or(0, |it| it | 1)) + team as u64,
            );
            luck
        };
        let (wits, style) = match self {
            Self::Thinks(wits, style) => (wits, style),
            Self::Random if Self::looks(battle, team) => {
                return at_random(battle, team, &mut luck(), content);
            }
            _ => return None,
        };
        let (seen, reaction) = (since(team.foe()), ticks(wits.reaction));
        let is_due = seen == Some(reaction)
            || (Self::looks(battle, team) && seen.is_none_or(|it| it > reaction));
        if !is_due || since(team).is_some_and(|it| it < ticks(LOOKS_EVERY_SECONDS)) {
            return None;
        }
        let (table, mut luck) = (Table::new(battle, team, content)?, luck());
        let meant = match table.answer(wits) {
            Some(Answer::Play(placement)) => placement,
            Some(Answer::Wait) => return None,
            None => table.attack(style, luck.random::<u32>() as usize)?,
        };
        Some(if luck.random_bool(wits.slips) { slip(meant, &table, &mut luck) } else { meant })
    }
}

/// Any card that it can pay for, somewhere near the right place.
fn slip(meant: Placement, table: &Table, luck: &mut Stream) -> Placement {
    let affordable = table.hand.iter().filter(|held| held.cost <= table.mana);
    let is_spell = |place| table.hand.iter().any(|held| held.place == place && held.unit.is_none());
    let alike = affordable.filter(|held| is_spell(held.place) == is_spell(meant.place_in_hand));
    let Some(held) = alike.choose_stable(luck) else { return meant };
    let at = meant.at + DVec2::from([(); 2].map(|()| luck.random_range(-SLIP..SLIP)));
    held.at(match held.unit {
        Some(_) => table.at_home(table.depth(at), table.field.lane(at)),
        None => table.field.clamp(at),
    })
}

/// Any card of the hand, anywhere that it may go. Nothing if there is no mana for that card.
pub fn at_random(
    battle: &Battle,
    team: TeamId,
    luck: &mut Stream,
    content: &Content,
) -> Option<Placement> {
    let hand = battle.teams[team].hand?;
    let (place_in_hand, card) = hand.held().iter().enumerate().choose_stable(luck)?;
    let [min, max] = match content.cards.cards.get(card.id)?.play {
        Play::Cast(_) => [DVec2::ZERO, battle.field.size],
        Play::Deploy(_) => {
            battle.deploy_zones(team, content).choose_stable(luck).map(|it| [it.min, it.max])?
        }
    };
    let at = min + (max - min) * DVec2::new(luck.random(), luck.random());
    hand.can_afford(place_in_hand, content).then_some(Placement { place_in_hand, at })
}

/// The far hand's turn, unless a person holds it. Whoever steps a game calls this first.
pub fn play_opponent(game: &mut Game, content: &Content) {
    let Some(Fight { battle, setup, .. }) = game.fight.as_ref().filter(|it| it.is_running()) else {
        return;
    };
    let mind = match battle.plan.opponent() {
        Some(Opponent::Rival(id)) => {
            let Some((place, rival)) = content.rivals().enumerate().find(|(_, it)| it.id == id)
            else {
                return;
            };
            if place == 0
                && battle.player().played_at.is_none()
                && battle.tick < ticks(COURTESY_SECONDS)
            {
                return;
            }
            Mind::Thinks(rival.wits, rival.def.style)
        }
        Some(Opponent::Bot(skill)) => Mind::of_bot(skill, battle, TeamId::Enemy, content),
        Some(Opponent::Friend) | None => return,
    };
    if let Some(Placement { place_in_hand, at }) =
        mind.choose(battle, TeamId::Enemy, setup.seed, content)
    {
        game.play_far_card(place_in_hand, at, content).ok();
    }
}

impl From<Placement> for Command {
    fn from(Placement { place_in_hand, at }: Placement) -> Self {
        Self::PlayCard { place_in_hand, at }
    }
}
