//! What a bot does between the Outbreak's battles.

use super::planner::Asks;
use super::{Bot, Skill};
use crate::rules::battle::Card;
use crate::rules::content::{Content, Spoil, Stage};
use crate::rules::game::{Bearer, Game, GameCommand, OutbreakCommand};
use crate::rules::progress::{Due, Node, Outbreak, OutbreakMap};

/// What `planner` makes of a site, in shares of a breaking load: each trait that it asks about,
/// each boss, and a deck that is twice as good against it.
const PER_TRAIT: f64 = -0.02;
const PER_BOSS: f64 = -0.04;
const PER_DECK: f64 = 0.25;

impl Bot {
    /// Makes the run's choices up to its next battle. Says whether one has begun.
    pub fn go_on_in_outbreak(&self, game: &mut Game, content: &Content) -> bool {
        while let Some(run) = &game.profile.outbreak
            && !game.is_fighting()
        {
            let due = run.due(content);
            if due == Due::Relic {
                // A run waits for its relic, so even `idle` must take one.
                let skill = if self.skill == Skill::Idle { Skill::Casual } else { self.skill };
                Self::new(skill, self.seed).take_relics(game, Bearer::Outbreak, content);
                continue;
            }
            let command = self.choose_in_outbreak(due, run, content).map(GameCommand::Outbreak);
            if command.is_none_or(|command| game.apply(command, content).is_err()) {
                return false;
            }
            if let Some(battle) = game.battle().filter(|battle| battle.outcome.is_none()) {
                if self.skill == Skill::Planner && battle.tick == 0 {
                    let (stage, relics) =
                        (battle.ruleset.stage.clone(), battle.relics.held.clone());
                    self.arrange(game, &stage, &relics, content);
                }
                return true;
            }
        }
        false
    }

    /// Plays the game's battle, and if that is the Outbreak's, the rest of the run.
    pub fn finish_run(&mut self, game: &mut Game, content: &Content) {
        self.finish(game, content);
        while self.go_on_in_outbreak(game, content) {
            self.finish(game, content);
        }
    }

    fn choose_in_outbreak(
        &self,
        due: Due,
        run: &Outbreak,
        content: &Content,
    ) -> Option<OutbreakCommand> {
        let (map, plans) = (run.map(content), self.skill == Skill::Planner);
        let ahead = map.rows.iter().skip(run.won).flatten().filter(|_| plans);
        let asks =
            Vec::from_iter(ahead.filter_map(|it| Some(Asks::of(&stage_at(it, content)?, content))));
        let worth = |card: &Card| asks.iter().map(|it| it.worth_of(*card, content)).sum::<f64>();
        // Of equals it is the first that is taken, and the first that goes.
        Some(match due {
            Due::Card(offer) => OutbreakCommand::TakeCard(
                offer.iter().rev().max_by(|a, b| worth(a).total_cmp(&worth(b)))?.id,
            ),
            Due::Discard => OutbreakCommand::Discard(
                run.deck.iter().min_by(|a, b| worth(a).total_cmp(&worth(b)))?.id,
            ),
            Due::Way(columns) => {
                let promise = |column: &usize| {
                    if plans { promise_of(run.won, *column, &map, run, content) } else { 0.0 }
                };
                let best =
                    columns.into_iter().rev().max_by(|a, b| promise(a).total_cmp(&promise(b)));
                OutbreakCommand::Go(best?)
            }
            Due::Battle(_) => OutbreakCommand::Continue,
            Due::Relic | Due::Over(_) => return None,
        })
    }
}

fn stage_at(node: &Node, content: &Content) -> Option<Stage> {
    Some(content.outbreak.as_ref()?.stage_of(node.site, content))
}

/// Of the best way from this site to the end.
fn promise_of(
    row: usize,
    column: usize,
    map: &OutbreakMap,
    run: &Outbreak,
    content: &Content,
) -> f64 {
    let Some((node, stage)) =
        map.node(row, column).and_then(|it| Some((it, stage_at(it, content)?)))
    else {
        return 0.0;
    };
    let asks = Asks::of(&stage, content);
    let deck = run.deck.iter().map(|card| asks.worth_of(*card, content)).sum::<f64>();
    let is_battered = row == run.won && run.fort_hp < 0.3 * content.campaign.fort_hp;
    let prize = match node.spoil {
        Some(Spoil::Relic) => 0.12,
        Some(Spoil::Rest) if is_battered => 0.15,
        Some(Spoil::Forge | Spoil::Rest) => 0.07,
        Some(Spoil::Card | Spoil::Element) => 0.05,
        None => 0.0,
    };
    let onwards = node.leads_to.iter().map(|next| promise_of(row + 1, *next, map, run, content));
    prize
        + PER_TRAIT * content.trait_shares(&stage).len() as f64
        + PER_BOSS * stage.def.bosses().count() as f64
        + PER_DECK * deck / run.deck.len().max(1) as f64
        + onwards.max_by(f64::total_cmp).unwrap_or(0.0)
}
