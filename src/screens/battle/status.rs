//! The bar at the top of a battle: pause, speed, progress and the purse.

use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::assets::text::{Translator, clock};
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Ui};
use crate::rules::battle::{Arena, Battle, Plan};
use crate::rules::content::{Content, WAVES_PER_ROOM};
use crate::rules::time::seconds;
use crate::session::Session;
use crate::theme::{Button, Cut, Painter, TOUCH, Type};

pub fn title_of(plan: Plan, words: &Translator) -> String {
    match plan {
        Plan::Stage(number) => words.say_n(Phrase::Stage, number),
        Plan::Arena => words.say(Phrase::Arena),
        Plan::Endless => words.say(Phrase::Endless),
        Plan::Daily(_) => words.say(Phrase::Daily),
        Plan::Range => words.say(Phrase::Range),
    }
}

pub fn paint(painter: &mut Painter, battle: &Battle, session: &Session) {
    let content = session.content();
    let mut bar = if battle.arena().is_some() { painter.layout.arena.status } else { painter.layout.siege.status }
        .shrunk(2.0, 2.0);
    painter.button(bar.cut_left(TOUCH), Button::new(Screen::Pause, Ui::ButtonBlue).icon(Icon::Pause));
    painter.button(
        bar.cut_left(TOUCH),
        Button::new(Action::Speed, Ui::ButtonBlue).label(format!("x{}", session.pace.speed)),
    );
    let purse = bar.cut_right(96.0);
    if battle.arena().is_some() {
        let [upper, lower] = [0, 1].map(|row| purse.shrunk(3.0, 0.0).cell(1, 2, row).shrunk(0.0, 1.0));
        painter.counter(upper, Icon::Clock, &clock(seconds(battle.tick)));
        super::gauges::experience(painter, lower, battle, content);
    } else {
        painter.purse(purse.shrunk(0.0, -2.0), battle.armoury.coins, session.game.profile.diamonds);
    }

    painter.panel(Ui::Plate, bar.shrunk(2.0, 1.0));
    let mut plate = bar.shrunk(9.0, 5.0);
    let (title, share, label) = progress(battle, content, &painter.words);
    painter.text(&title, plate.cut_top(19.0), Type::title(16.0).coloured(Hue::Gold));
    painter.labelled_bar(plate.shrunk(0.0, 1.0), share, Hue::Fire, &label);
    if battle.enemies_left().is_some() {
        painter.icon(Art(Folder::Unit, content.campaign.events.swarm_kind), plate.at(0.0, 0.5) + Vec2::X * 7.0, 24.0);
    }
}

/// The plate's title, and its bar's share and label.
fn progress(battle: &Battle, content: &Content, words: &Translator) -> (String, f32, String) {
    let left_of =
        |left: usize, whole: usize| (left as f32 / whole.max(1) as f32, words.say_n(Phrase::EnemiesLeft, left));
    let (share, label) = match (battle.arena(), battle.enemies_left()) {
        (Some(arena), _) => left_of(
            arena.wave(content).len().saturating_sub(arena.spawned) + battle.enemies().count(),
            arena.wave(content).len(),
        ),
        (_, Some(left)) => left_of(left as usize, (left + battle.tally.kills) as usize),
        _ if battle.plan == Plan::Range => (0.0, clock(seconds(battle.tick))),
        _ => (0.0, words.say_n(Phrase::Kills, battle.tally.kills)),
    };
    let wave = |arena: &Arena| {
        arena.waves_won.saturating_sub(arena.room.saturating_mul(WAVES_PER_ROOM)).min(WAVES_PER_ROOM - 1) + 1
    };
    let room_and_wave = battle.arena().map(|arena| {
        words.say_with(
            Phrase::RoomAndWave,
            &[("room", arena.room.saturating_add(1).into()), ("wave", wave(arena).into())],
        )
    });
    (room_and_wave.unwrap_or_else(|| title_of(battle.plan, words)), share, label)
}
