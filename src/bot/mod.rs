//! Players that send the same commands as a person, at a person's pace, knowing only what is on
//! screen.

mod aim;
mod arena;
pub mod arena_trials;
pub mod balance;
pub mod crowd;
pub mod duel;
pub mod duel_trials;
mod home;
mod outbreak;
mod planner;
pub mod proof;
mod relics;
mod shop;
pub mod showing;
mod siege;
pub mod trials;

use rand::RngExt;
use rand::seq::IteratorRandom;
use strum::IntoEnumIterator;

pub use crate::rules::battle::Skill;
use crate::rules::battle::{Battle, Command, Dice, Pick, Stream};
use crate::rules::content::{Content, Element, Spell, Spells, TeamId, Upgrade};
use crate::rules::game::{Bearer, Game, GameCommand, Jump};
use crate::rules::replay::LONGEST_REPLAY_TICKS;
use crate::rules::time::ticks;

/// A forged save can owe any number, and one call must still end.
const MOST_PICKS_AT_ONCE: u32 = 32;

impl Skill {
    fn is_quick(self) -> bool {
        matches!(self, Self::Planner | Self::Skilled)
    }
}

#[derive(Debug, Clone)]
pub struct Bot {
    skill: Skill,
    seed: u64,
    whim: Stream,
    /// The tick from which it may act again.
    free_at: u32,
    /// The tick until which it overlooks each spell, and its cards.
    spells_overlooked: Spells<u32>,
    cards_overlooked: u32,
    intentions: planner::Intentions,
    /// These six are changed only to measure what they are worth.
    pub aims: bool,
    pub plays_cards: bool,
    pub minds_bosses: bool,
    pub shuns: Option<Upgrade>,
    pub dashes: bool,
    pub chooses_doors: bool,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let whim = Dice::new(!seed).loot;
        Self {
            skill,
            seed,
            whim,
            free_at: 0,
            spells_overlooked: Spells::default(),
            cards_overlooked: 0,
            intentions: Default::default(),
            aims: true,
            plays_cards: true,
            minds_bosses: true,
            shuns: None,
            dashes: true,
            chooses_doors: true,
        }
    }

    pub fn reseeded(&self, seed: u64) -> Self {
        Self { seed, whim: Dice::new(!seed).loot, ..self.clone() }
    }

    /// Sends what it wants to do before the next tick. A refusal costs it its action, as it would a
    /// person.
    pub fn play(&mut self, game: &mut Game, content: &Content) {
        for _ in 0..MOST_PICKS_AT_ONCE {
            let Some(battle) = game.battle().filter(|battle| battle.awaits_pick()) else { break };
            let pick = self.pick(battle, content);
            game.apply(GameCommand::Battle(Command::Pick(pick)), content).ok();
        }
        if game.battle().is_some_and(|battle| battle.relics.owed(content) > 0) {
            self.take_relics(game, Bearer::Battle, content);
        }
        let Some(battle) =
            game.battle().filter(|battle| battle.outcome.is_none() && self.skill != Skill::Idle)
        else {
            return;
        };
        if battle.is_duel() {
            let mind = duel::Mind::of_bot(self.skill, battle, TeamId::Player, content);
            if let Some(card) = mind.choose(battle, TeamId::Player, self.seed, content) {
                game.apply(GameCommand::Battle(card.into()), content).ok();
            }
            return;
        }
        if battle.tick == 0 {
            *self = Self {
                free_at: 0,
                spells_overlooked: Spells::default(),
                cards_overlooked: 0,
                intentions: Default::default(),
                ..self.clone()
            };
        }
        let [steering, dash] = self.steer(battle, content).unwrap_or_default();
        let action =
            dash.or_else(|| (battle.tick >= self.free_at).then(|| self.act(battle, content))?);
        if action.is_some() {
            self.free_at =
                battle.tick.saturating_add(ticks(if self.skill.is_quick() { 0.5 } else { 1.3 }));
        }
        for command in steering.into_iter().chain(action) {
            game.apply(GameCommand::Battle(command), content).ok();
        }
    }

    fn act(&mut self, battle: &Battle, content: &Content) -> Option<Command> {
        // Nobody takes in the screen sixty times a second.
        if !battle.tick.is_multiple_of(ticks(self.reaction_seconds())) {
            return None;
        }
        match battle.player().hero {
            _ if self.skill == Skill::Random => {
                duel::at_random(battle, TeamId::Player, &mut self.whim, content).map(Into::into)
            }
            Some(_) => self.act_in_arena(battle, content),
            None => self.act_in_siege(battle, content),
        }
    }

    fn reaction_seconds(&self) -> f64 {
        if self.skill.is_quick() { 0.25 } else { 0.65 }
    }

    /// Fills the spells in turn with elements at random, so that runs try every mix, and then keeps
    /// them.
    fn pick(&mut self, battle: &Battle, content: &Content) -> Option<Pick> {
        let held = battle.player().caster?.mage.spells;
        let spell = battle
            .open_spells(content)
            .filter(|spell| !held[*spell].is_full())
            .min_by_key(|spell| held[*spell].count())?;
        let pick = Pick {
            spell,
            element: Element::iter().choose_stable(&mut self.whim)?,
            replacing: None,
        };
        let is_briefed = self.skill == Skill::Planner && battle.is_stage();
        let stage = self.heeded(&battle.ruleset.stage, content);
        Some(if is_briefed { planner::choose_element(pick, &stage, battle, content) } else { pick })
    }

    /// The first spell that is ready and of use, and that it does not overlook.
    fn cast_one(
        &mut self,
        battle: &Battle,
        useful: impl Fn(&Spell) -> bool,
        content: &Content,
    ) -> Option<Command> {
        let cooldowns = battle.player().caster?.cooldowns;
        let mut ready =
            battle.open_spells(content).filter(|spell| cooldowns[*spell] == 0).filter(useful);
        let notices = |spell: &Spell| {
            let overlooked = &mut self.spells_overlooked[*spell];
            Self::takes_chance(self.skill, &mut self.whim, overlooked, battle.tick)
        };
        ready.find(notices).map(Command::Cast)
    }

    /// Whether it takes a chance to cast. If not, `overlooked_until` keeps it from looking again
    /// for a while.
    fn takes_chance(skill: Skill, whim: &mut Stream, overlooked_until: &mut u32, now: u32) -> bool {
        let takes = now >= *overlooked_until && (skill.is_quick() || whim.random_bool(0.5));
        if !takes && now >= *overlooked_until {
            *overlooked_until = now.saturating_add(ticks(6.0));
        }
        takes
    }

    /// From `home` into the battle, by way of its briefing.
    pub fn enter(&self, jump: &Jump, mut home: Game, content: &Content) -> Game {
        self.prepare_jump(jump, &mut home, content);
        let mut game = jump.begin(home, content);
        self.go_on_in_outbreak(&mut game, content);
        game
    }

    fn prepare_jump(&self, jump: &Jump, home: &mut Game, content: &Content) {
        let Some(stage) = jump.plan.stage() else { return };
        match jump.relics.or(jump.terms.hard.then_some(&[])) {
            Some(held) => self.prepare_with(home, stage, held, content),
            None => self.prepare(home, stage, content),
        }
    }

    /// Plays the game's battle to its end.
    pub fn finish(&mut self, game: &mut Game, content: &Content) {
        self.finish_by(LONGEST_REPLAY_TICKS, game, content);
    }

    /// Plays the game's battle to its end, or gives up at this tick.
    pub fn finish_by(&mut self, last_tick: u32, game: &mut Game, content: &Content) {
        while let Some(battle) = game.battle().filter(|battle| battle.outcome.is_none()) {
            // Content in which neither side can win must still come to an end.
            if battle.tick >= last_tick {
                game.apply(GameCommand::Battle(Command::GiveUp), content).ok();
            }
            self.play(game, content);
            duel::play_opponent(game, content);
            game.step(content);
            game.events.clear();
        }
    }
}
