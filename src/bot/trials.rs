//! Controlled trials: the skilled bot plays the same stage with one thing changed.

use std::collections::BTreeSet;

use super::balance::{FIRST_FULL_STAGE, play_stage};
use super::{Bot, Skill};
use crate::rules::armoury::Supply;
use crate::rules::battle::{Battle, Pile, Plan};
use crate::rules::content::{
    Boost, Content, DECK_SIZE, Elements, Id, Reward, Spells, TeamId, UnitDef,
};
use crate::rules::game::{Fight, Game, GameCommand};
use crate::rules::time::{TICK, UnixTime, ticks};

#[derive(Debug, Clone, Copy)]
pub enum Choice {
    NoCards,
    /// A deck of nothing but this card.
    OnlyCard(Id),
    /// These on all three spells.
    Elements(Elements),
}

#[derive(Debug, Clone, Copy)]
pub enum Windfall {
    NightAway,
    TenfoldGold,
}

/// The last stage but one of each chapter after the first, where each chapter's own enemies are at
/// full strength.
pub fn stages(content: &Content) -> Vec<u32> {
    let late = content.campaign.stages().filter(|stage| stage.place + 1 == stage.chapter_length);
    late.map(|stage| stage.number).skip(1).collect()
}

/// Plays the battle out with a fort that cannot fall, so that every trial meets the whole stage.
fn watch(
    game: &mut Game,
    mut bot: Bot,
    content: &Content,
    mut before_tick: impl FnMut(&mut Battle),
) {
    while let Some(fight) = game
        .fight
        .as_mut()
        .filter(|fight| fight.battle.outcome.is_none() && fight.battle.tick < ticks(600.0))
    {
        if let Some(fort) = &mut fight.battle.teams.player.fort {
            fort.hp = fort.max_hp;
        }
        before_tick(&mut fight.battle);
        bot.play(game, content);
        game.step(content);
        game.events.clear();
    }
}

/// How far the enemies got: the sum, over enemies and time, of the square of the share of the field
/// crossed.
pub fn ground_lost(stage: u32, choice: Choice, seed: u64, content: &Content) -> f64 {
    let mut game = Game::jumped_to(Plan::Stage(stage), seed, content);
    if let Some(mut setup) = game.fight.take().map(|fight| fight.setup) {
        match choice {
            Choice::NoCards => {}
            Choice::OnlyCard(id) => setup.loadout.deck = Pile::of([id; DECK_SIZE]),
            Choice::Elements(it) => {
                setup.loadout.mage.spells = Spells { ray: it, barrier: it, turret: it }
            }
        }
        game.fight = Some(Fight::new(setup, content));
    }
    let mut lost = 0.0;
    watch(&mut game, Bot::new(Skill::Skilled, seed), content, |battle| {
        let player = &mut battle.teams.player;
        if let Some(caster) = &mut player.caster {
            caster.mage.picks = 0;
        }
        if let (Choice::NoCards, Some(hand)) = (choice, &mut player.hand) {
            hand.mana = 0;
        }
        let way = battle.field.length() - battle.field.homes.player.wall;
        let crossed =
            battle.enemies().map(|enemy| battle.field.depth(TeamId::Enemy, enemy.at) / way);
        lost += crossed.map(|share| share * share * TICK).sum::<f64>();
    });
    lost
}

/// Those that hide behind escorts or breed from afar.
pub fn kinds_worth_aiming_at(content: &Content) -> Vec<Id> {
    let hides = |def: &UnitDef| def.escorts_absorb > 0.0 || (def.breeds() && !def.boss);
    content.units.iter().filter(|(_, def)| hides(def)).map(|(id, _)| id).collect()
}

/// The mean life of one of this kind, on the first stage after the first chapter that has it.
pub fn seconds_alive(kind: Id, aims: bool, seed: u64, content: &Content) -> f64 {
    let mut later = content.campaign.stages().skip(FIRST_FULL_STAGE as usize);
    let stage = later
        .find(|stage| content.threats_of(stage).iter().any(|threat| threat.kind == kind))
        .map_or(1, |stage| stage.number);
    let mut game = Game::jumped_to(Plan::Stage(stage), seed, content);
    let (mut seconds, mut seen) = (0.0, BTreeSet::new());
    watch(&mut game, Bot { aims, ..Bot::new(Skill::Skilled, seed) }, content, |battle| {
        for unit in
            battle.units.iter().filter(|unit| unit.kind == kind && unit.team() == TeamId::Enemy)
        {
            seconds += TICK;
            seen.insert(unit.id);
        }
    });
    seconds / seen.len().max(1) as f64
}

/// How many stages' worth of gun levels the windfall has added by the end of the stage that follows
/// it.
pub fn stages_gained(stage: u32, windfall: Windfall, seed: u64, content: &Content) -> f64 {
    let level_after = |windfall: Option<Windfall>| {
        let (mut game, mut bot) =
            (Game::at_home_before(stage, seed, content), Bot::new(Skill::Skilled, seed));
        // With no diamonds it buys no boost of its own.
        game.profile.diamonds = 0;
        match windfall {
            Some(Windfall::NightAway) => {
                for time in [0, 8 * 3600] {
                    game.apply(GameCommand::Clock(UnixTime(time)), content).ok();
                }
            }
            Some(Windfall::TenfoldGold) => {
                let minutes = |reward| {
                    if let Reward::Boost(Boost::MultiGold(10), minutes) = reward {
                        minutes
                    } else {
                        0
                    }
                };
                let longest = content
                    .rewards
                    .shop
                    .values()
                    .map(|offer| minutes(offer.reward))
                    .max()
                    .unwrap_or(1);
                game.profile.armoury.receive(Supply::Boost {
                    boost: Boost::MultiGold(10),
                    ticks: ticks(60.0 * f64::from(longest)),
                });
            }
            None => {}
        }
        bot.tend_home(&mut game, content);
        play_stage(stage, &mut game, &mut bot, content);
        game.profile.armoury.best_total
    };
    let levels_a_stage =
        content.par_level(f64::from(stage)) - content.par_level(f64::from(stage - 1));
    (level_after(Some(windfall)) - level_after(None)) / levels_a_stage
}
