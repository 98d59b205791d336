//! Reads the settings, the profile and each battle apart, so that one which cannot be read costs
//! only itself.

use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_path_to_error::{Path, Segment};

use super::{BadSave, Snapshot};
use crate::rules::armoury::Armoury;
use crate::rules::battle::Plan;
use crate::rules::content::Content;
use crate::rules::game::{Fight, Game};
use crate::rules::progress::Profile;

/// A part with more unreadable fields than this is not what it claims to be.
const MOST_FIELDS_DROPPED: usize = 64;
/// The game parks five at most.
const MOST_PARKED: usize = 16;
/// The lists that mean the same with an entry left out.
const SETS: [&str; 11] = [
    "lessons",
    "knacks",
    "mixes",
    "bestiary",
    "claimed",
    "daily",
    "boosts",
    "beaten",
    "kept",
    "relics_found",
    "trophies",
];

#[derive(Debug, Clone, PartialEq)]
pub struct Dropped {
    pub part: Part,
    pub cause: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    /// The battle that was on screen.
    Battle,
    /// Counted from 1.
    WaitingRun(usize),
    /// Of the profile or the settings, such as `profile.records`. It has taken its default.
    Field(String),
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Battle => out.write_str("battle"),
            Self::WaitingRun(number) => write!(out, "waiting run {number}"),
            Self::Field(path) => out.write_str(path),
        }
    }
}

impl fmt::Display for Dropped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.part, self.cause)
    }
}

/// Only a profile without its guns, diamonds or stages refuses the whole save.
pub(super) fn read(
    mut save: Value,
    content: &Content,
) -> Result<(Snapshot, Vec<Dropped>), BadSave> {
    let mut take = |pointer| save.pointer_mut(pointer).map(Value::take).unwrap_or_default();
    let mut dropped = Vec::new();
    let profile: Profile =
        salvage(take("/game/profile"), "profile", &mut dropped).map_err(BadSave::Malformed)?;
    let settings = salvage(take("/settings"), "settings", &mut dropped).unwrap_or_else(|cause| {
        dropped.push(Dropped { part: Part::Field("settings".into()), cause });
        Default::default()
    });
    let mut game = Game::at_home(profile);

    let mut on_screen = take("/game/fight");
    match (!on_screen.is_null()).then(|| read_fight(&mut on_screen, content)).transpose() {
        Ok(fight) => game.fight = fight,
        Err(cause) => {
            game.profile.armoury = campaign_armoury_in(&on_screen).unwrap_or(game.profile.armoury);
            dropped.push(Dropped { part: Part::Battle, cause });
        }
    }
    let parked = match take("/game/parked") {
        Value::Null => Vec::new(),
        Value::Array(runs) if runs.len() <= MOST_PARKED => runs,
        unreadable => vec![unreadable],
    };
    for (number, mut run) in (1..).zip(parked) {
        match read_fight(&mut run, content) {
            Ok(fight) => game.parked.push(fight),
            Err(cause) => dropped.push(Dropped { part: Part::WaitingRun(number), cause }),
        }
    }
    game.profile.fit_to(content);
    Ok((Snapshot { game, settings }, dropped))
}

fn read_fight(saved: &mut Value, content: &Content) -> Result<Fight, String> {
    // A log that cannot be read costs only the replay.
    let log =
        saved.get_mut("log").map(Value::take).and_then(|log| serde_json::from_value(log).ok());
    let mut fight: Fight =
        serde_path_to_error::deserialize(&*saved).map_err(|error| error.to_string())?;
    fight.log = log;
    fight.fit_to(content).map_err(|cause| cause.to_string())?;
    Ok(fight)
}

/// During a stage the battle has the campaign's guns, coins and boosts, and the profile old ones.
fn campaign_armoury_in(fight: &Value) -> Option<Armoury> {
    let plans = ["/setup/plan", "/battle/plan"]
        .map(|pointer| Plan::deserialize(fight.pointer(pointer)?).ok());
    let is_running =
        fight.pointer("/battle/outcome").is_none_or(Value::is_null) && fight["report"].is_null();
    plans.into_iter().flatten().next()?.stage().filter(|_| is_running)?;
    Armoury::deserialize(fight.pointer("/battle/teams/player/guns/armoury")?).ok()
}

/// Leaves out each field that cannot be read. One that has no default takes its parent with it.
fn salvage<T: DeserializeOwned>(
    mut saved: Value,
    name: &str,
    dropped: &mut Vec<Dropped>,
) -> Result<T, String> {
    let mut left_out: Vec<Dropped> = Vec::new();
    for _ in 0..MOST_FIELDS_DROPPED {
        let error = match serde_path_to_error::deserialize(&saved) {
            Ok(part) => {
                dropped.append(&mut left_out);
                return Ok(part);
            }
            Err(error) => error,
        };
        let segments = with_keys_named::<T>(error.path(), &saved);
        let Some(path) = remove(&mut saved, &segments, name) else {
            return Err(left_out
                .pop()
                .map_or_else(|| format!("{name}: {}", error.inner()), |last| last.to_string()));
        };
        // What was left out inside it is why it is missing something now.
        let inner = left_out
            .extract_if(.., |it| it.part.to_string().starts_with(&format!("{path}.")))
            .last();
        let cause = inner.map_or_else(|| error.inner().to_string(), |inner| inner.to_string());
        left_out.push(Dropped { part: Part::Field(path), cause });
    }
    Err(format!("{name}: more than {MOST_FIELDS_DROPPED} of its fields are unreadable"))
}

/// A path does not say which key of a map is at fault if the keys are variants. It is the one
/// that still fails in the same place when it is the map's only key.
fn with_keys_named<T: DeserializeOwned>(path: &Path, saved: &Value) -> Vec<Segment> {
    let (mut segments, mut pointer) = (Vec::new(), String::new());
    for segment in path {
        let fails_alone = |(key, value): &(&String, &Value)| {
            let mut trial = saved.clone();
            if let Some(map) = trial.pointer_mut(&pointer) {
                *map = json!({*key: value});
            }
            let error = serde_path_to_error::deserialize::<_, T>(&trial).err();
            error.is_some_and(|error| error.path().to_string() == path.to_string())
        };
        let named = match (segment, saved.pointer(&pointer)) {
            (Segment::Unknown, Some(Value::Object(map))) => {
                map.iter().take(MOST_FIELDS_DROPPED).find(fails_alone)
            }
            _ => None,
        };
        let segment = named.map_or(segment.clone(), |(key, _)| Segment::Map { key: key.clone() });
        pointer = format!("{pointer}/{}", segment.to_string().trim_matches(['[', ']']));
        segments.push(segment);
    }
    segments
}

/// Removes the deepest thing along a path that can go, and gives back its own path.
fn remove(saved: &mut Value, path: &[Segment], name: &str) -> Option<String> {
    let (first, rest) = path.split_first()?;
    match (first, saved) {
        (Segment::Map { key } | Segment::Enum { variant: key }, Value::Object(fields)) => {
            let name = format!("{name}.{key}");
            remove(fields.get_mut(key)?, rest, &name).or_else(|| fields.remove(key).map(|_| name))
        }
        (Segment::Seq { index }, Value::Array(entries)) => {
            let (is_set, name) =
                (SETS.iter().any(|set| name.ends_with(set)), format!("{name}.{index}"));
            let inner = remove(entries.get_mut(*index)?, rest, &name);
            inner.or_else(|| is_set.then(|| entries.remove(*index)).map(|_| name))
        }
        _ => None,
    }
}
