//! `planner` in the Arena: it keeps its sword going, dashes, and chooses its doors.

use super::dangers::noticed;
use super::footwork::Footwork;
use crate::bot::Bot;
use crate::bot::relics::gain_from;
use crate::rules::battle::{Battle, Command, DoorPrize, Unit};
use crate::rules::content::{Content, TeamId};

/// A life on the floor is fetched from this far in a fight, for each life that he lacks.
const FETCHES_FROM: f64 = 3.0;
/// In u: with a dash to spare, it also dashes to cover this much ground.
const WORTH_A_DASH: f64 = 2.5;

impl Bot {
    /// The stick, and whether to dash as well.
    pub(super) fn plan_steps(
        &self,
        battle: &Battle,
        hero: &Unit,
        content: &Content,
    ) -> Option<[Option<Command>; 2]> {
        let (arena, controls) = (battle.arena()?, battle.player().hero?);
        let dangers = noticed(battle, self.reaction_seconds(), content);
        let (_, sword) = content.arena.sword_or_first(controls.sword);
        let footwork = Footwork { battle, hero, sword, dangers: &dangers, content };
        let is_fighting = battle.enemies().next().is_some();
        let lacks = hero.max_hp - hero.hp;
        let reach = if is_fighting || lacks == 0.0 { FETCHES_FROM * lacks } else { f64::MAX };
        let lives = arena.lives_on_floor.iter().copied().filter(|at| at.distance(hero.at) < reach);
        let life = lives.min_by(|a, b| a.distance(hero.at).total_cmp(&b.distance(hero.at)));
        let goal = match is_fighting {
            true => life.or_else(|| footwork.stance()),
            false => life.or_else(|| self.way_out(battle, hero, content)),
        };
        let left = battle.dashes_left(TeamId::Player, content);
        let is_eager = is_fighting
            && left > 1
            && goal.is_some_and(|goal| goal.distance(hero.at) > WORTH_A_DASH);
        let chosen = footwork.choose(goal, self.may_dash(battle, content), is_eager);
        let steer = (chosen.way != controls.steering).then_some(Command::Steer(chosen.way));
        Some([steer, chosen.dashes.then_some(Command::Dash)])
    }
}

/// The share that it expects a prize to add.
pub(super) fn gain_behind(prize: DoorPrize, battle: &Battle, content: &Content) -> f64 {
    let worth = |sword| content.arena.sword_or_first(sword).1.worth;
    match (prize, battle.player().hero) {
        (DoorPrize::Relic(relic), _) => gain_from(relic, &battle.into(), content),
        (DoorPrize::Sword(sword), Some(hero)) => worth(sword) / worth(hero.sword) - 1.0,
        _ => content.arena.doors.map_or(0.0, |doors| doors.element_worth - 1.0),
    }
}
