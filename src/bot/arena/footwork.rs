//! How `planner` moves: it tries each way to walk or dash, and takes the safest that serves its sword.

use glam::DVec2;
use strum::IntoEnumIterator;

use super::dangers::Danger;
use crate::rules::battle::{Battle, Direction, Unit};
use crate::rules::content::{Content, Field, HazardKind, Movement, Sword, TeamId};

/// What a move costs, in the same measure as one u between him and where he would like to be.
const A_HIT: f64 = 100.0;
const A_DASH: f64 = 12.0;
/// A danger this far off can still be answered by a later move, so it costs less.
const TIME_TO_SPARE: f64 = 1.6;
/// In seconds: the steps in which a walk is foreseen, and the lengths of walk that it tries.
const STRIDE: f64 = 0.1;
const WALKS: [usize; 2] = [2, 7];
/// A dash is kept for a hit that is this near.
const LAST_MOMENT: f64 = 0.45;
/// It stands this far inside its sword's reach.
const WELL_WITHIN: f64 = 0.45;
/// In u of walking: what it is worth to throw an enemy into each thing, and to reach one that shoots.
const A_PIT: f64 = 7.0;
const SPIKES: f64 = 3.0;
const A_WALL: f64 = 2.5;
const A_SHOOTER: f64 = 2.0;
/// Each other enemy that is this near to a place makes it worse by as much.
const PRESSING: f64 = 2.2;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Move {
    pub way: Option<Direction>,
    pub dashes: bool,
}

pub(super) struct Footwork<'a> {
    pub battle: &'a Battle,
    pub hero: &'a Unit,
    pub sword: &'a Sword,
    pub dangers: &'a [Danger],
    pub content: &'a Content,
}

impl Footwork<'_> {
    /// The best way toward `goal`. With none it would rather stand, and so turn to its foe.
    pub fn choose(&self, goal: Option<DVec2>, may_dash: bool, is_eager: bool) -> Move {
        let field = &self.battle.field;
        let wish = goal.map_or(DVec2::ZERO, |goal| {
            field.round_shunning(self.hero.at, goal - self.hero.at, self.hero.radius, |_| true)
        });
        let detour = |way: Option<Direction>| {
            way.map_or(DVec2::ZERO, Direction::vector).distance(wish.normalize_or_zero())
        };
        let best = |dashes: bool| {
            let ways = [None].into_iter().filter(|_| !dashes).chain(Direction::iter().map(Some));
            let tried = ways.map(|way| {
                let risks = WALKS.map(|strides| self.risk(Move { way, dashes }, strides));
                (Move { way, dashes }, risks[0].min(risks[1]) + detour(way))
            });
            tried.min_by(|a, b| a.1.total_cmp(&b.1))
        };
        let Some((walk, cost)) = best(false) else { return Move { way: None, dashes: false } };
        let is_cornered = cost >= A_HIT * (TIME_TO_SPARE - LAST_MOMENT);
        let is_worth_it = |dash: f64| match is_cornered {
            true => dash + A_DASH < cost,
            false => dash < 1.0,
        };
        let dash = (may_dash && (is_cornered || is_eager)).then(|| best(true)).flatten();
        dash.filter(|(_, dash)| is_worth_it(*dash)).map_or(walk, |(dash, _)| dash)
    }

    /// Of making this move, walking on for so many strides, and then standing.
    fn risk(&self, Move { way, dashes }: Move, strides: usize) -> f64 {
        let (field, hero) = (&self.battle.field, self.hero);
        let dash = self.content.arena.dash.filter(|_| dashes);
        let (safe, speed) = dash.map_or((0.0, 0.0), |it| (it.seconds, it.distance / it.seconds));
        let (mut path, mut risk) = (vec![hero.at], 0.0);
        for stride in 0..strides {
            let is_dashing = (stride as f64 + 0.5) * STRIDE < safe;
            let pace = if is_dashing { speed } else { hero.speed };
            let step = way.map_or(DVec2::ZERO, Direction::vector) * pace * STRIDE;
            let mut at = field.after_step(path[stride], step, hero.radius, false);
            let is_landing = !is_dashing || (stride as f64 + 1.5) * STRIDE >= safe;
            for hazard in field.hazards.iter().filter(|_| is_landing) {
                let away = at - hazard.at;
                match hazard.kind {
                    HazardKind::Spikes if away.length() < hazard.radius + STRIDE => risk += A_HIT,
                    HazardKind::Spikes => {}
                    _ => {
                        at = hazard.at
                            + away.normalize_or(DVec2::Y) * away.length().max(hazard.berth())
                    }
                }
            }
            path.push(at);
        }
        let place = |seconds: f64| {
            let along = (seconds / STRIDE).min(strides as f64);
            let (before, after) = (path[along as usize], path[along.ceil() as usize]);
            (seconds >= safe).then(|| before.lerp(after, along.fract()))
        };
        let hits = self.dangers.iter().filter_map(|danger| danger.meets(hero.radius, place));
        risk + hits.map(|when| A_HIT * (TIME_TO_SPARE - when)).sum::<f64>()
    }

    /// Where to stand for its next blow: beside the enemy, and across from what would hurt it most.
    /// Nothing if it stands well enough.
    pub fn stance(&self) -> Option<DVec2> {
        let (battle, hero) = (self.battle, self.hero);
        let here = battle.foe_to_face(TeamId::Player, hero.at).filter(|enemy| {
            hero.at.distance(enemy.at) - enemy.radius <= self.sword.reach() - WELL_WITHIN / 2.0
        });
        // A swing that is made now is worth more than a better one later.
        let standing = here.map(|enemy| (None, self.worth(enemy, hero.at) + A_WALL));
        let places = battle.enemies().flat_map(|enemy| {
            let apart = enemy.radius + self.sword.reach() - WELL_WITHIN;
            let facing = (hero.at - enemy.at).normalize_or(DVec2::X);
            let sides = Direction::iter().map(move |side| side.vector().rotate(facing));
            sides.map(move |side| (enemy, enemy.at + side * apart))
        });
        let is_free = |at: DVec2| {
            battle.field.clearance(at) >= hero.radius
                && battle.field.hazards.iter().all(|it| it.at.distance(at) > it.berth())
        };
        let others = places.filter(|(_, at)| is_free(*at));
        let others =
            others.map(|(enemy, at)| (Some(at), self.worth(enemy, at) - at.distance(hero.at)));
        let best = others.chain(standing).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(battle.foe_to_face(TeamId::Player, hero.at).map(|it| it.at), |(at, _)| at)
    }

    fn worth(&self, enemy: &Unit, from: DVec2) -> f64 {
        let Some(def) = enemy.def(self.content) else { return 0.0 };
        let (distance, speed) = self.content.arena.knock.flight(self.sword.force(1.0));
        let throw = (enemy.at - from).normalize_or_zero() * distance;
        let landing = match speed.filter(|_| !def.boss) {
            Some(_) => worth_of_throw(&self.battle.field, enemy, throw),
            None => 0.0,
        };
        let others = self.battle.enemies().filter(|other| other.id != enemy.id);
        let pressing: f64 =
            others.map(|it| (PRESSING + it.radius - it.at.distance(from)).max(0.0)).sum();
        let shoots = matches!(def.movement, Movement::KeepAway(_));
        landing + A_SHOOTER * f64::from(shoots) - pressing
    }
}

fn worth_of_throw(field: &Field, enemy: &Unit, throw: DVec2) -> f64 {
    let met = field.hazards.iter().filter(|hazard| {
        let along = ((hazard.at - enemy.at).dot(throw) / throw.length_squared()).clamp(0.0, 1.0);
        hazard.at.distance(enemy.at + throw * along) < hazard.radius
    });
    let hazards = met.map(|hazard| if hazard.kind == HazardKind::Pit { A_PIT } else { SPIKES });
    let slams = field.clearance(enemy.at + throw) < enemy.radius;
    hazards.fold(0.0, f64::max) + A_WALL * f64::from(slams)
}
