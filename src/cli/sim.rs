//! `sim`: a bot plays one battle, or one run of the Outbreak.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::battle_options::BattleOptions;
use super::last_line::LastLine;
use super::{Failure, json_line};
use crate::bot::{Bot, Skill};
use crate::rules::battle::Battle;
use crate::rules::content::{Content, Id, TeamId};
use crate::rules::progress::Outbreak;
use crate::rules::replay::{Replay, Verdict};
use crate::rules::time::seconds;

pub fn run(
    options: &BattleOptions,
    skill: Skill,
    record: Option<&Path>,
    content: &Content,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (jump, mut bot) = (options.jump(Some(skill), content)?, Bot::new(skill, options.seed()));
    let mut game = bot.enter(&jump, jump.at_home(content), content);

    bot.finish_run(&mut game, content);
    let Some(fight) = game.fight else { return Ok(()) };
    if let Some(path) = record {
        let replay = Replay::of(&fight, content)
            .ok_or_else(|| Failure::in_file(path, "the battle is too long to record"))?;
        std::fs::write(path, replay.encode()).map_err(|error| Failure::in_file(path, error))?;
    }
    let (battle, player) = (&fight.battle, fight.battle.player());
    if let Some(run) = &game.profile.outbreak {
        return sum_up(run, battle, out);
    }
    write!(out, "{} kills in {:.0} s", player.tally.kills, seconds(battle.tick))?;
    if let Some((arena, hero)) = battle.arena().zip(player.hero) {
        write!(out, "; {} waves won, {} lives lost", arena.waves_won, hero.lives_lost)?;
    }
    if let Some(fort) = player.fort {
        write!(out, "; the fort has {:.0} of {:.0}", fort.hp, fort.max_hp)?;
    }
    if let Some(duel) = battle.duel(content) {
        let [ours, theirs] = TeamId::BOTH.map(|team| battle.towers_taken(team, duel));
        write!(out, "; {ours} towers taken and {theirs} lost")?;
    }
    writeln!(out)?;
    json_line(out, &LastLine::new(Verdict::of(battle), &fight.setup, battle))
}

/// The outcome and the hash are its last battle's, and the ticks are the whole run's.
fn sum_up(run: &Outbreak, last: &Battle, out: &mut impl Write) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Run<'a> {
        #[serde(flatten)]
        verdict: Verdict,
        stages_won: usize,
        relics: &'a [Id],
        deck: Vec<Id>,
    }
    let (kills, time) = (run.kills, seconds(run.ticks));
    writeln!(out, "{kills} kills in {time:.0} s; {} stages won of {}", run.won, run.code)?;
    let verdict = Verdict { ticks: run.ticks, ..Verdict::of(last) };
    let deck = run.deck.iter().map(|card| card.id).collect();
    json_line(out, &Run { verdict, stages_won: run.won, relics: &run.relics.held, deck })
}
