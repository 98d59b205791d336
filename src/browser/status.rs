//! What the browser's tests, and a developer at its console, can ask of the game.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Serialize;

use crate::rules::armoury::Slot;
use crate::rules::battle::Outcome;
use crate::rules::replay::{Playback, Replay};
use crate::session::{Navigation, Session};
use crate::theme::{Canvas, Layout};

#[derive(Serialize)]
struct Status {
    screen: &'static str,
    takes_touches: bool,
    notice: Option<&'static str>,
    stages_cleared: usize,
    guns: Vec<u32>,
    battle: Option<BattleStatus>,
    /// By the names that scripts use.
    controls: BTreeMap<String, ControlStatus>,
}

#[derive(Serialize)]
struct BattleStatus {
    tick: u32,
    outcome: Option<Outcome>,
    is_aimed: bool,
}

#[derive(Serialize)]
struct ControlStatus {
    /// Of its middle, in the window's dp.
    x: f32,
    y: f32,
    is_in_sight: bool,
}

/// What is on screen, as JSON.
pub fn status(world: &World) -> String {
    let (session, navigation) = (world.resource::<Session>(), world.resource::<Navigation>());
    let (canvas, zoom) = (world.resource::<Canvas>(), world.resource::<Layout>().zoom);
    let controls = canvas.targets.iter().map(|target| {
        let Vec2 { x, y } = target.rect.center() * zoom;
        let is_in_sight = canvas.reachable(target).contains(target.rect.center());
        (target.control.name(), ControlStatus { x, y, is_in_sight })
    });
    let grid = &session.armoury().grid;
    let status = Status {
        screen: navigation.top().into(),
        takes_touches: navigation.takes_touches()
            && !super::is_loading(world)
            && !session.saver.is_holding(),
        notice: session.news.notices.front().map(|notice| notice.phrase.into()),
        stages_cleared: session.game.profile.cleared.len(),
        guns: Slot::all().map(|slot| grid[slot].map_or(0, |gun| gun.level)).collect(),
        battle: session.battle().map(|battle| BattleStatus {
            tick: battle.tick,
            outcome: battle.outcome,
            is_aimed: battle.player().guns.as_ref().is_some_and(|guns| guns.finger.is_some()),
        }),
        controls: controls.collect(),
    };
    serde_json::to_string(&status).expect("a status is plain data")
}

/// Plays a replay's file to its end, and gives the result and hash as `fusehold replay` does.
pub fn replay_verdict(file: &[u8]) -> Result<String, String> {
    let playback = Replay::decode(file).and_then(Playback::new);
    let verdict = playback.map_err(|it| it.to_string())?.run().map_err(|it| it.to_string())?;
    Ok(serde_json::to_string(&verdict).expect("a verdict is plain data"))
}
