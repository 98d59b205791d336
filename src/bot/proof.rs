//! Breaking loads: the multiplier on enemy health at which a bot wins half of its tries.

use itertools::Itertools;

use super::balance::play_stage;
use super::{Bot, Skill};
use crate::rules::armoury::{COLUMNS, Slot};
use crate::rules::battle::{Outcome, Plan, Terms};
use crate::rules::content::{Content, DECK_SIZE, Deck, Elements, Id, Spells, Upgrade};
use crate::rules::game::{Game, Jump};
use crate::rules::progress::Outbreak;
use crate::rules::time::TICKS_PER_SECOND;

/// The search for a load starts here, and halves its step in log2 each time. It ends within 1.7%
/// of a load from 0.19 to 12.
const FIRST_GUESS: f64 = 1.5;
const FIRST_STEP: f64 = 1.5;
const HALVINGS: u32 = 7;
/// A stage takes about two minutes. A try that is still not won after ten counts as lost.
const LONGEST_TRY_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// A slot with four neighbours.
const ENGINE: usize = COLUMNS + 1;
const BESIDE_ENGINE: [usize; 4] = [ENGINE - 1, ENGINE + 1, ENGINE - COLUMNS, ENGINE + COLUMNS];

/// One way to play one stage.
#[derive(Debug, Clone, Copy)]
pub struct Trial<'a> {
    pub stage: u32,
    pub skill: Skill,
    pub deck: Option<Deck>,
    /// With these the grid is fixed: the stage's best gun, and guns of these levels round it.
    pub neighbours: Option<[u32; 4]>,
    pub minds_bosses: bool,
    pub plays_cards: bool,
    /// With none, the bot takes those that the chapter would have offered.
    pub relics: Option<&'a [Id]>,
    /// With these the mage's elements are fixed as he enters.
    pub elements: Option<Spells<Elements>>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Try {
    pub won: bool,
    /// The share of the enemies that it killed, and of the fort that is left, and 1 more for a win.
    pub margin: f64,
    pub guns_mean: f64,
}

impl<'a> Trial<'a> {
    pub fn new(stage: u32, skill: Skill) -> Self {
        Self {
            stage,
            skill,
            deck: None,
            neighbours: None,
            minds_bosses: true,
            plays_cards: true,
            relics: None,
            elements: None,
        }
    }

    /// In the battle, as `sim` would start it unless `home` is given.
    fn entered(
        &self,
        seed: u64,
        terms: Terms,
        home: Option<Game>,
        content: &Content,
    ) -> (Jump<'a>, Game, Bot) {
        let Self { deck, relics, minds_bosses, plays_cards, .. } = *self;
        let mut jump = Jump { deck, relics, terms, ..Jump::new(Plan::Stage(self.stage), seed) };
        let mut home = home.unwrap_or_else(|| jump.at_home(content));
        let bot = Bot { minds_bosses, plays_cards, ..Bot::new(self.skill, seed) };
        home.profile.mage.spells = self.elements.unwrap_or(home.profile.mage.spells);
        jump.guns = self.neighbours.map(|neighbours| {
            let mut levels = [0; Slot::COUNT];
            levels[ENGINE] = home.armoury().best_level;
            for (slot, level) in BESIDE_ENGINE.into_iter().zip(neighbours) {
                levels[slot] = level;
            }
            levels
        });
        bot.prepare_jump(&jump, &mut home, content);
        (jump, home, bot)
    }

    pub fn play(&self, seed: u64, terms: Terms, content: &Content) -> Try {
        let (jump, home, bot) = self.entered(seed, terms, None, content);
        play(jump, home, bot, content)
    }

    /// The load past which this seed is lost. The median over seeds is the breaking load.
    pub fn limit(&self, seed: u64, home: Option<Game>, content: &Content) -> f64 {
        let (jump, home, bot) = self.entered(seed, Terms::default(), home, content);
        breaking_point(|load| {
            let mut jump = jump;
            jump.terms.load = load;
            play(jump, home.clone(), bot.clone(), content).won
        })
    }
}

pub(super) fn breaking_point(wins_at: impl Fn(f64) -> bool) -> f64 {
    let (mut load, mut step) = (FIRST_GUESS, FIRST_STEP);
    for _ in 0..HALVINGS {
        load *= libm::exp2(if wins_at(load) { step } else { -step });
        step /= 2.0;
    }
    load
}

fn play(jump: Jump, home: Game, mut bot: Bot, content: &Content) -> Try {
    let mut game = jump.begin(home, content);
    bot.finish_by(LONGEST_TRY_TICKS, &mut game, content);
    let Some(battle) = game.battle() else { return Try::default() };
    let (won, kills) = (battle.outcome == Some(Outcome::Won), battle.player().tally.kills);
    let killed = f64::from(kills) / f64::from((kills + battle.enemies_left().unwrap_or(0)).max(1));
    let standing = battle.player().fort.filter(|_| won).map_or(0.0, |fort| fort.hp / fort.max_hp);
    Try { won, margin: killed + standing + f64::from(won), guns_mean: battle.guns_mean() }
}

/// A bot's run of the Outbreak, at its end.
pub fn outbreak_run(skill: Skill, tier: u8, seed: u64, content: &Content) -> Option<Outbreak> {
    let jump = Jump::new(Plan::Outbreak(content.outbreak.as_ref()?.any_site(tier)), seed);
    let mut bot = Bot::new(skill, seed);
    let mut game = bot.enter(&jump, jump.at_home(content), content);
    bot.finish_run(&mut game, content);
    game.profile.outbreak
}

/// At home before each of these stages, in a campaign in which the skilled bot never buys this upgrade.
pub fn campaign_through(
    stages: &[u32],
    shuns: Option<Upgrade>,
    seed: u64,
    content: &Content,
) -> Vec<Game> {
    let (mut game, mut bot) =
        (Game::new(seed, content), Bot { shuns, ..Bot::new(Skill::Skilled, seed) });
    let mut homes = Vec::new();
    for stage in 1..=stages.last().copied().unwrap_or(0) {
        if stages.contains(&stage) {
            homes.push(game.clone().without_battles());
        }
        play_stage(stage, &mut game, &mut bot, content);
    }
    homes
}

/// Each way to give the best gun four neighbours, with no type more than twice. They are of the
/// first material, so that they add knacks and next to no damage.
pub fn all_neighbours(content: &Content) -> Vec<[u32; 4]> {
    let types: Vec<u32> =
        (1..=content.guns.types.len() as u32).flat_map(|level| [level; 2]).collect();
    let mut all = choices(&types);
    all.sort_unstable();
    all.dedup();
    all
}

/// Of the cards that every player comes to own.
pub fn all_decks(content: &Content) -> Vec<Deck> {
    choices::<_, DECK_SIZE>(&Vec::from_iter(content.campaign_cards()))
}

fn choices<T: Copy, const N: usize>(items: &[T]) -> Vec<[T; N]> {
    items.iter().copied().array_combinations().collect()
}
