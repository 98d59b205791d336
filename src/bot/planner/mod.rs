//! What the planner chooses, beyond what the skilled bot does: its grid, its deck and its elements.
//!
//! It goes by the briefing, the preview of the next wave and the field, as a player would.

mod cards;
mod layout;
mod outlook;

use strum::IntoEnumIterator;

use super::{Bot, Skill};
use crate::rules::armoury::{Armoury, ArmouryCommand, Slot};
use crate::rules::battle::{Battle, Card, Pick};
use crate::rules::content::{Content, DECK_SIZE, Element, Id, Stage, StageDef};
use crate::rules::game::{Bearer, Game, GameCommand};
use crate::rules::progress::DeckKind;
use crate::rules::time::ticks;
pub(super) use cards::Asks;
use cards::need_for;
use layout::{Effort, Levels, improve, levels_of};
use outlook::{Outlook, hindrances, is_part_of_a_mechanic};

/// In a briefing no time passes, so a drag costs next to nothing.
const AT_LEISURE: Effort = Effort { depth: 7, least_gain: 0.001 };
const UNDER_FIRE: Effort = Effort { depth: 3, least_gain: 0.02 };
const THINK_EVERY_SECONDS: f64 = 2.5;

/// The drags that it means to make next.
#[derive(Debug, Clone, Default)]
pub struct Intentions {
    /// Last first.
    moves: Vec<ArmouryCommand>,
    /// The grid that they were thought out for, after those that have been made.
    expected: Levels,
    hindered: [f64; Slot::COUNT],
    thinks_at: u32,
}

impl Bot {
    /// Does what the briefing of this stage lets a player do.
    pub fn prepare(&self, game: &mut Game, stage: u32, content: &Content) {
        self.take_relics(game, Bearer::Stage(stage), content);
        let held = game.profile.relics_for(stage, content).held;
        self.prepare_with(game, stage, &held, content);
    }

    /// Lays out the grid on screen, while no time passes.
    pub(super) fn arrange(&self, game: &mut Game, stage: &Stage, relics: &[Id], content: &Content) {
        while let Some(fusion) = fusion_toward_a_new_best(game.armoury(), content)
            && game.apply(GameCommand::Armoury(fusion), content).is_ok()
        {}
        let outlook = Outlook::of_stage(stage, relics, self.minds_bosses, content);
        for command in improve(game.armoury(), &outlook, AT_LEISURE, content) {
            game.apply(GameCommand::Armoury(command), content).ok();
        }
    }

    pub(super) fn prepare_with(
        &self,
        game: &mut Game,
        stage: u32,
        relics: &[Id],
        content: &Content,
    ) {
        if self.skill != Skill::Planner || game.live_armoury().is_some() {
            return;
        }
        let stage = content.campaign.stage(stage);
        game.profile.armoury.grid.lending = content.relics.lending(relics);
        self.arrange(game, &stage, relics, content);
        // Until there is a card to spare there is nothing to choose.
        let has_spares = game.profile.owned_cards(content).len() > DECK_SIZE;
        for (place, card) in deck_for(&self.heeded(&stage, content), game, content)
            .into_iter()
            .enumerate()
            .filter(|_| has_spares)
        {
            game.apply(GameCommand::PutInDeck { kind: DeckKind::Siege, card, place }, content).ok();
        }
    }

    /// Without its boss, if the boss's mechanic bears on these choices and is to be ignored.
    pub(super) fn heeded(&self, stage: &Stage, content: &Content) -> Stage {
        let matters = |boss: &Id| {
            is_part_of_a_mechanic(*boss, content)
                || content.units.get(*boss).is_some_and(|def| def.turns_troops() || def.rams())
        };
        let boss = stage.def.boss.filter(|boss| self.minds_bosses || !matters(boss));
        Stage { def: StageDef { boss, ..(*stage.def).clone() }.into(), ..stage.clone() }
    }

    pub(super) fn rearrange(
        &mut self,
        battle: &Battle,
        armoury: &Armoury,
        content: &Content,
    ) -> Option<ArmouryCommand> {
        // In a stage that waits for the next briefing, since it takes the whole build apart.
        let for_the_shop = fusion_toward_a_new_best(armoury, content)
            .filter(|_| !battle.is_stage() || battle.written().is_some_and(|it| it.begun <= 2));
        if for_the_shop.is_some() {
            return for_the_shop;
        }
        let (plan, levels) = (&mut self.intentions, levels_of(armoury));
        if levels != plan.expected {
            plan.moves.clear();
        }
        let hindered = hindrances(battle, self.minds_bosses);
        if std::mem::replace(&mut plan.hindered, hindered) != hindered {
            (plan.moves, plan.thinks_at) = (Vec::new(), battle.tick);
        }
        if plan.moves.is_empty() && (battle.tick >= plan.thinks_at || !levels.contains(&0)) {
            plan.moves = improve(
                armoury,
                &Outlook::of_battle(battle, self.minds_bosses, content),
                UNDER_FIRE,
                content,
            );
            plan.moves.reverse();
            plan.thinks_at = battle.tick.saturating_add(ticks(THINK_EVERY_SECONDS));
        }
        let command = plan.moves.pop()?;
        let mut after = armoury.clone();
        after.apply(command, content).ok()?;
        plan.expected = levels_of(&after);
        Some(command)
    }
}

/// A new best gun raises the shop, which is worth more than any build.
fn fusion_toward_a_new_best(armoury: &Armoury, content: &Content) -> Option<ArmouryCommand> {
    let guns = armoury.grid.guns();
    let mass: f64 = guns.clone().map(|(_, gun)| libm::exp2(f64::from(gun.level))).sum();
    let is_enough = mass >= libm::exp2(f64::from(armoury.best_level) + 1.0);
    let pairs =
        guns.clone().flat_map(|(to, gun)| guns.clone().map(move |(from, _)| (gun.level, from, to)));
    let twins =
        pairs.filter(|(_, from, to)| is_enough && armoury.grid.can_fuse(*from, *to, content));
    twins
        .rev()
        .max_by_key(|(level, ..)| *level)
        .map(|(_, from, to)| ArmouryCommand::Drop { from, to })
}

/// The cards that answer the most of the stage, at the highest levels.
fn deck_for(stage: &Stage, game: &Game, content: &Content) -> Vec<Id> {
    let (asks, collection) = (Asks::of(stage, content), &game.profile.collection);
    let scored = game.profile.owned_cards(content).into_iter().map(|id| {
        // Between equals it keeps what it has.
        let habit = if collection.deck.contains(&id) { 1.05 } else { 1.0 };
        (id, asks.worth_of(Card { id, level: collection.level(id) }, content) * habit)
    });
    let mut scored: Vec<(Id, f64)> = scored.collect();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored.into_iter().take(DECK_SIZE).map(|(id, _)| id).collect()
}

/// The element that answers the most of the briefing, and less so for each that the mage has already.
pub(super) fn choose_element(
    pick: Pick,
    stage: &Stage,
    battle: &Battle,
    content: &Content,
) -> Pick {
    let held = battle.player().caster.map(|caster| caster.mage.spells);
    let shares = content.trait_shares(stage);
    let worth = |element: &Element| {
        let copies = held.map_or(0, |it| {
            [it.ray, it.barrier, it.turret].iter().map(|it| it.tier(*element)).sum()
        });
        need_for(&content.mage.answers[*element].0, &shares) / (1.0 + copies as f64)
    };
    let best =
        Element::iter().filter(|it| worth(it) > 0.0).max_by(|a, b| worth(a).total_cmp(&worth(b)));
    Pick { element: best.unwrap_or(pick.element), ..pick }
}
