//! `sim`: a bot plays one battle.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::battle_options::BattleOptions;
use super::{Failure, json_line};
use crate::bot::{Bot, Skill};
use crate::rules::content::Content;
use crate::rules::replay::{Replay, Verdict};
use crate::rules::time::seconds;

#[derive(Serialize)]
struct LastLine {
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(flatten)]
    siege: Option<Siege>,
}

#[derive(Serialize)]
struct Siege {
    fort_damage: f64,
    best_gun: u32,
    guns_mean: f64,
}

pub fn run(
    options: &BattleOptions,
    skill: Skill,
    record: Option<&Path>,
    content: &Content,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (jump, mut bot) = (options.jump(content)?, Bot::new(skill, options.seed()));
    let mut game = bot.enter(&jump, jump.at_home(content), content);
    let best_gun = game.armoury().grid.best().map_or(0, |(_, gun)| gun.level);
    let guns_mean = bot.finish(&mut game, content);
    let Some(fight) = game.fight else { return Ok(()) };
    if let Some(path) = record {
        let replay = Replay::of(&fight, content)
            .ok_or_else(|| Failure::in_file(path, "the battle is too long to record"))?;
        std::fs::write(path, replay.encode()).map_err(|error| Failure::in_file(path, error))?;
    }
    let (battle, player) = (&fight.battle, fight.battle.player());
    write!(out, "{} kills in {:.0} s", player.tally.kills, seconds(battle.tick))?;
    if let Some((arena, hero)) = battle.arena().zip(player.hero) {
        write!(out, "; {} waves won, {} lives lost", arena.waves_won, hero.lives_lost)?;
    }
    if let Some(fort) = player.fort {
        write!(out, "; the fort has {:.0} of {:.0}", fort.hp, fort.max_hp)?;
    }
    writeln!(out)?;
    let siege =
        player.fort.map(|fort| Siege { fort_damage: fort.damage_taken, best_gun, guns_mean });
    json_line(out, &LastLine { verdict: Verdict::of(battle), siege })
}
