//! The bar at the top of a battle: pause, speed, progress and the purse.

use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::assets::text::{Translator, clock};
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Ui};
use crate::rules::battle::{Arena, Battle};
use crate::rules::content::WAVES_PER_ROOM;
use crate::rules::time::seconds;
use crate::screens::facts::title_of;
use crate::screens::page::purse_lines;
use crate::session::Session;
use crate::theme::{Button, Cut, Painter, Style, size, space};

const PURSE_WIDTH: f32 = 96.0;
const TITLE_LINE: f32 = 19.0;

pub fn paint(painter: &mut Painter, battle: &Battle, session: &Session) {
    let content = session.content();
    let mut bar = if battle.player().hero.is_some() {
        painter.layout.arena.status
    } else {
        painter.layout.siege.status
    }
    .inflate(-space::HAIR);
    painter.button(bar.cut_left(size::TOUCH), Button::plain(Screen::Pause).icon(Icon::Pause));
    painter.button(
        bar.cut_left(size::TOUCH),
        Button::plain(Action::Speed)
            .label(format!("x{}", session.pace.speed))
            .named(Phrase::BattleSpeed),
    );
    let purse = bar.cut_right(PURSE_WIDTH);
    if battle.player().hero.is_some() {
        let [upper, lower] = purse_lines(purse);
        painter.counter(upper, Icon::Clock, &clock(seconds(battle.tick)));
        super::gauges::experience(painter, lower, battle, content);
    } else {
        let coins = battle.player().guns.as_ref().map_or(0.0, |_| session.armoury().coins);
        painter.purse(purse, coins, session);
    }

    painter.panel(Ui::Plate, bar.shrunk(space::HAIR, 1.0));
    let mut plate = bar.shrunk(space::USUAL, space::TIGHT);
    let (title, share, label) = progress(battle, session, &painter.words);
    painter.text(&title, plate.cut_top(TITLE_LINE), Style::LABEL.coloured(Hue::Gold));
    painter.labelled_bar(plate.shrunk(0.0, 1.0), share, Hue::Fire, &label);
    // The bar shrinks, so a wave's mark is where it will stand as that wave begins.
    for (wave, quota) in battle
        .written()
        .into_iter()
        .flat_map(|it| it.waves.iter().skip(1).map(|wave| (wave, it.quota.max(1))))
    {
        let foot = plate.shrunk(space::HAIR, 1.0).at(1.0 - wave.after as f32 / quota as f32, 1.0);
        if !wave.is_boss {
            painter.fill(Rect::from_center_size(foot, Vec2::new(4.5, 9.5)), Hue::Ink);
            painter.fill(Rect::from_center_size(foot, Vec2::new(2.0, 7.0)), Hue::Light);
        }
    }
    if battle.enemies_left().is_some() {
        let head = Rect::from_center_size(
            plate.at(0.0, 0.5) + Vec2::X * space::USUAL,
            Vec2::splat(size::MARK),
        );
        match battle.ruleset.stage.def.boss.filter(|_| battle.written().is_some()) {
            Some(_) => painter.fit(Icon::Skull, head),
            None => painter.fit(Art::new(Folder::Unit, content.campaign.events.swarm_kind), head),
        }
        painter.name(head, Phrase::EnemiesToCome);
    }
}

/// The plate's title, and its bar's share and label.
fn progress(battle: &Battle, session: &Session, words: &Translator) -> (String, f32, String) {
    let (content, kills) = (session.content(), battle.player().tally.kills);
    let left_of = |left: usize, whole: usize| {
        (left as f32 / whole.max(1) as f32, words.say_n(Phrase::EnemiesLeft, left))
    };
    let (share, label) = match (battle.arena(), battle.enemies_left()) {
        (Some(arena), _) => left_of(
            arena.wave(content).len().saturating_sub(arena.spawned) + battle.enemies().count(),
            arena.wave(content).len(),
        ),
        // A boss that has split counts until its parts are dead.
        (_, Some(left)) => {
            left_of((left as usize).max(battle.bosses(content).count()), (left + kills) as usize)
        }
        _ if battle.packs().is_none() => (0.0, clock(seconds(battle.tick))),
        _ => (0.0, words.say_n(Phrase::Kills, kills)),
    };
    let wave = |arena: &Arena| {
        arena
            .waves_won
            .saturating_sub(arena.room.saturating_mul(WAVES_PER_ROOM))
            .min(WAVES_PER_ROOM - 1)
            + 1
    };
    let room_and_wave = battle.arena().map(|arena| {
        words.say_with(
            Phrase::RoomAndWave,
            &[("room", arena.room.saturating_add(1).into()), ("wave", wave(arena).into())],
        )
    });
    (
        room_and_wave
            .or(battle
                .plan
                .stage()
                .filter(|_| battle.terms.hard)
                .map(|stage| words.say_n(Phrase::StageOnHard, stage)))
            .unwrap_or_else(|| title_of(battle.plan, session.game.profile.today(), words)),
        share,
        label,
    )
}
