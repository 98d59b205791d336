//! Reads a script. The syntax is in `docs/command-line.md`.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

/// As they are written, one a line.
const MOST_STEPS: usize = 100_000;
const LONGEST_WAIT: f32 = 3600.0;
const UNTIL_SECONDS: f32 = 300.0;
const DRAG_MOVES: u8 = 12;
/// The finger of `tap` and `drag`, apart from those that a script numbers.
const SPARE_FINGER: u64 = 1000;

#[derive(Debug, Clone, PartialEq)]
pub enum Place {
    /// In dp from the window's top left.
    Window(Vec2),
    /// In u on the field or the Arena's floor.
    Ground(Vec2),
    Control(String),
    /// This share of the way from one place to another.
    Between(Arc<[Place; 2]>, f32),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    /// With no place, the finger stays where it is.
    Touch {
        finger: u64,
        phase: TouchPhase,
        place: Option<Place>,
    },
    Key {
        key: KeyCode,
        down: bool,
    },
    Back,
    Story,
    Suspend,
    Resume,
    LoseSurface,
    RegainSurface,
    LoseDevice,
    /// In notches, and positive for down the list.
    Wheel(f32),
    Resize(Vec2),
    /// `fast` passes a quarter of a second a frame, not a sixtieth.
    Wait {
        seconds: f32,
        fast: bool,
    },
    Until {
        control: String,
        seconds: f32,
    },
    Shot(PathBuf),
}

#[derive(Debug, Clone)]
pub struct Line {
    pub number: usize,
    pub step: Step,
}

#[derive(Debug, Clone, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    pub line: usize,
    pub cause: String,
}

pub fn parse(text: &str) -> Result<Vec<Line>, ScriptError> {
    let (mut lines, mut written) = (Vec::new(), 0);
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or(line).trim();
        let steps = steps(line).map_err(|cause| ScriptError { line: number, cause })?;
        written += usize::from(!steps.is_empty());
        lines.extend(steps.into_iter().map(|step| Line { number, step }));
        if written > MOST_STEPS {
            return Err(ScriptError {
                line: number,
                cause: format!("a script has at most {MOST_STEPS} steps"),
            });
        }
    }
    Ok(lines)
}

fn steps(line: &str) -> Result<Vec<Step>, String> {
    let lower = line.to_lowercase().replace(", ", ",");
    let touch = |finger, phase, place| Step::Touch { finger, phase, place };
    let frame = || Step::Wait { seconds: 0.0, fast: false };
    Ok(match *lower.split_whitespace().collect::<Vec<_>>() {
        [] => vec![],
        ["tap", at] => vec![
            touch(SPARE_FINGER, TouchPhase::Started, Some(place(at)?)),
            touch(SPARE_FINGER, TouchPhase::Ended, None),
            frame(),
        ],
        ["drag", from, to] => {
            let ends = Arc::new([place(from)?, place(to)?]);
            let along = |step: u8| {
                Some(Place::Between(ends.clone(), f32::from(step) / f32::from(DRAG_MOVES)))
            };
            let moves = (0..=DRAG_MOVES).map(|step| {
                touch(
                    SPARE_FINGER,
                    if step == 0 { TouchPhase::Started } else { TouchPhase::Moved },
                    along(step),
                )
            });
            moves
                .chain([touch(SPARE_FINGER, TouchPhase::Ended, None)])
                .flat_map(|step| [step, frame()])
                .collect()
        }
        ["down", id, at] => vec![touch(finger(id)?, TouchPhase::Started, Some(place(at)?))],
        ["move", id, at] => vec![touch(finger(id)?, TouchPhase::Moved, Some(place(at)?))],
        ["up", id] => vec![touch(finger(id)?, TouchPhase::Ended, None)],
        ["cancel", id] => vec![touch(finger(id)?, TouchPhase::Canceled, None)],
        ["key", name] => {
            vec![
                Step::Key { key: key(name)?, down: true },
                frame(),
                Step::Key { key: key(name)?, down: false },
            ]
        }
        ["hold", name] => vec![Step::Key { key: key(name)?, down: true }],
        ["release", name] => vec![Step::Key { key: key(name)?, down: false }],
        ["back"] => vec![Step::Back, frame()],
        ["story"] => vec![Step::Story, frame()],
        ["suspend"] => vec![Step::Suspend, frame()],
        ["resume"] => vec![Step::Resume, frame()],
        ["lose-surface"] => vec![Step::LoseSurface, frame(), Step::RegainSurface, frame()],
        ["lose-device"] => vec![Step::LoseDevice, frame(), frame()],
        ["wheel", notches] => vec![Step::Wheel(number(notches, -100.0..=100.0)?), frame()],
        ["resize", size] => vec![Step::Resize(pair(size, 'x', 200.0..=4096.0)?), frame()],
        [verb @ ("wait" | "skip"), time] => {
            vec![Step::Wait { seconds: number(time, 0.0..=LONGEST_WAIT)?, fast: verb == "skip" }]
        }
        ["until", control] => vec![Step::Until { control: control.into(), seconds: UNTIL_SECONDS }],
        ["until", control, time] => {
            vec![Step::Until {
                control: control.into(),
                seconds: number(time, 0.0..=LONGEST_WAIT)?,
            }]
        }
        ["shot", _, ..] if lower.ends_with(".png") => {
            vec![Step::Shot(
                line.split_once(char::is_whitespace).unwrap_or_default().1.trim().into(),
            )]
        }
        _ => {
            return Err(format!(
                "`{}` is not a step; they are: tap PLACE, drag PLACE PLACE, down N PLACE, move N PLACE, up N, cancel N, key KEY, hold KEY, \
                 release KEY, back, story, suspend, resume, wheel NOTCHES, lose-surface, lose-device, resize WxH, wait SECONDS, \
                 skip SECONDS, until CONTROL [SECONDS], shot FILE.png",
                line.chars().take(60).collect::<String>()
            ));
        }
    })
}

fn number(word: &str, range: std::ops::RangeInclusive<f32>) -> Result<f32, String> {
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| {
        format!("`{word}` is not a number from {} to {}", range.start(), range.end())
    })
}

fn pair(word: &str, between: char, range: std::ops::RangeInclusive<f32>) -> Result<Vec2, String> {
    let (x, y) = word
        .split_once(between)
        .ok_or_else(|| format!("`{word}` is not two numbers with `{between}` between them"))?;
    Ok(Vec2::new(number(x, range.clone())?, number(y, range)?))
}

fn place(word: &str) -> Result<Place, String> {
    match word.strip_prefix('@') {
        Some(point) => pair(point, ',', -100.0..=100.0).map(Place::Ground),
        None if word.starts_with(|first: char| first.is_ascii_alphabetic()) => {
            Ok(Place::Control(word.into()))
        }
        None => pair(word, ',', -10_000.0..=10_000.0).map(Place::Window),
    }
}

fn finger(word: &str) -> Result<u64, String> {
    word.parse()
        .ok()
        .filter(|id| *id < SPARE_FINGER)
        .ok_or_else(|| format!("`{word}` is not a finger: number them from 0 to 999"))
}

fn key(name: &str) -> Result<KeyCode, String> {
    use KeyCode::*;
    let names = ["q", "w", "e", "r", "a", "s", "d", "1", "2", "3", "4", "space", "esc"];
    let keys =
        [KeyQ, KeyW, KeyE, KeyR, KeyA, KeyS, KeyD, Digit1, Digit2, Digit3, Digit4, Space, Escape];
    let found = names.iter().position(|known| *known == name);
    found
        .map(|index| keys[index])
        .ok_or_else(|| format!("the game has no key `{name}`; it has {}", names.join(", ")))
}
