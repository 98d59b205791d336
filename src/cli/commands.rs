//! The short subcommands: `check`, `sim`, `replay` and `scenario`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::options::BattleOptions;
use super::{Failure, json_line};
use crate::assets::{Catalog, read_at_most, read_typed_file};
use crate::bot::{Bot, Skill};
use crate::rules::content::{Content, Faults};
use crate::rules::game::Game;
use crate::rules::input_limits::PACKED_FILE_BYTES;
use crate::rules::replay::{BadReplay, Playback, Replay, Verdict};
use crate::rules::scenario::Practice;
use crate::rules::time::seconds;

pub fn check(folder: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let faults =
        Catalog::load(folder).map_or_else(|faults| faults, |catalog| Faults(catalog.check()).located_in(folder));
    json_line(out, &json!({"faults": faults.0.len()}))?;
    if faults.0.is_empty() { Ok(()) } else { Err(faults.into()) }
}

pub fn sim(
    options: &BattleOptions,
    skill: Skill,
    record: Option<&Path>,
    content: &Content,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut game = Game::jumped_to(options.plan(content)?, options.seed(), content);
    Bot::new(skill, options.seed()).finish(&mut game, content);
    let Some(fight) = game.fight else { return Ok(()) };
    if let Some(path) = record {
        let replay =
            Replay::of(&fight, content).ok_or_else(|| Failure::in_file(path, "the battle is too long to record"))?;
        std::fs::write(path, replay.encode()).map_err(|error| Failure::in_file(path, error))?;
    }
    let battle = &fight.battle;
    write!(out, "{} kills in {:.0} s", battle.tally.kills, seconds(battle.tick))?;
    match battle.arena() {
        Some(arena) => writeln!(out, "; {} waves won, {} lives lost", arena.waves_won, arena.lives_lost)?,
        None => writeln!(out, "; the fort has {:.0} of {:.0}", battle.fort.hp, battle.fort.max_hp)?,
    }
    json_line(out, &Verdict::of(battle))
}

pub fn read_replay(path: &Path) -> Result<Result<Playback, BadReplay>, Failure> {
    let file = read_at_most(path, PACKED_FILE_BYTES).map_err(|error| Failure::in_file(path, error))?;
    Ok(Replay::decode(&file).and_then(Playback::new))
}

pub fn replay(path: &Path, content: &Content, out: &mut impl Write) -> Result<(), Failure> {
    let mut playback = match read_replay(path)? {
        Err(BadReplay::OtherRules(summary)) => {
            eprintln!(
                "{}: it was played under other rules, so this is its recorded result, not verified",
                path.display()
            );
            let Verdict { outcome, ticks, hash } = summary.result;
            return json_line(out, &json!({"outcome": outcome, "ticks": ticks, "hash": hash, "verified": false}));
        }
        playback => playback.map_err(|error| Failure::in_file(path, error))?,
    };
    if !playback.replay.is_comparable(content) {
        eprintln!("{}: its content or its start is not this version's, so its score is not comparable", path.display());
    }
    json_line(out, &playback.run())?;
    let recorded = &playback.replay.summary;
    let (ticks, kills, hash) = (recorded.result.ticks, recorded.kills, &recorded.result.hash);
    let diverged =
        format!("{}: it diverges from its record of {ticks} ticks, {kills} kills and hash {hash}", path.display());
    if playback.agrees() { Ok(()) } else { Err(Failure::Failed(diverged)) }
}

pub fn read_scenario(path: &Path, content: &Content) -> Result<Practice, Failure> {
    let text = read_typed_file(path).map_err(|error| Failure::in_file(path, error))?;
    Practice::parse(&text, content).map_err(|error| Failure::in_file(path, error))
}

pub fn scenario(path: &Path, content: &Content, out: &mut impl Write) -> Result<(), Failure> {
    let mut practice = read_scenario(path, content)?;
    while !practice.is_finished() {
        practice.step(content);
        practice.battle.events.clear();
        practice.refusals.drain(..).for_each(|refusal| eprintln!("{}: {refusal}", path.display()));
        json_line(out, &practice.line())?;
    }
    Ok(())
}
