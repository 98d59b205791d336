//! The page from which the Arena starts: the choice of sword and tier.

use bevy::prelude::*;

use super::AddScreen;
use super::facts::{percent, sword_figures};
use super::poster::{Poster, paint_poster};
use super::tiers::{Tiers, paint_hardships};
use crate::action::Screen;
use crate::assets::text::clock;
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::battle::Plan;
use crate::rules::content::{Id, WAVES_PER_ROOM};
use crate::rules::game::GameCommand;
use crate::rules::time::seconds;
use crate::session::{Navigation, Session};
use crate::theme::{Cut, DIMMED, Painter, Style, size, space};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Arena, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (profile, content) = (&session.game.profile, session.content());
    let (records, def) = (&profile.records, &content.arena);
    let waves =
        [("won", records.arena_waves.into()), ("all", (def.depths.len() * WAVES_PER_ROOM).into())];
    let is_boss = |kind: &Id| content.is_boss(*kind);
    let tiers = Tiers::new(navigation.weighed, profile.arena_tiers_won(), def.top_tier());
    // A run that waits has its tier, and a new player has no choice of one.
    let has_tiers = tiers.won.min(tiers.top) > 0 && session.game.parked_run(Plan::Arena).is_none();
    let poster = Poster {
        plan: Plan::Arena,
        start: GameCommand::StartArena(tiers.chosen),
        emblem: None,
        foes: def.foes().filter(is_boss).take(3).collect(),
        about: (!has_tiers).then_some(Phrase::AboutArena),
        best: match records.arena_ticks {
            Some(ticks) => painter.words.say_n(Phrase::BestTime, clock(seconds(ticks))),
            None => painter.words.say_with(Phrase::BestWaves, &waves),
        },
        other_run: None,
    };
    let body = painter.page(Phrase::Arena, &session, &navigation);
    paint_poster(&mut painter, body, poster, &session, |painter, column| {
        let swords: Vec<Id> = def.swords.ids().collect();
        let tile = |painter: &mut Painter, index: usize, cell| {
            sword_tile(painter, cell, swords[index], &session)
        };
        painter.grid(column, swords.len(), swords.len().min(4), size::SHOWPIECE, tile);
        let (id, sword) = def.sword_or_first(profile.sword_in_hand(content));
        painter.well(column, |painter, column| {
            painter.paragraph(column, Topic::AboutSword.id(id), Style::DETAIL);
            let figures = sword_figures(sword, &painter.words);
            painter.paragraph(column, figures, Style::DETAIL.coloured(Hue::Gold));
        });
        if has_tiers {
            tiers.paint_choice(painter, column.cut_top(size::BUTTON));
            let hardships = def.tiers.ids().take(tiers.chosen.into());
            let hardships = Vec::from_iter(hardships.map(|id| Topic::ArenaTier.id(id)));
            let health = percent(def.added_health(tiers.chosen));
            let health = painter.words.say_n(Phrase::ArenaHealth, health);
            paint_hardships(painter, column, &health, &hardships);
        }
    });
}

fn sword_tile(painter: &mut Painter, cell: Rect, id: Id, session: &Session) {
    let (profile, content) = (&session.game.profile, session.content());
    let Some(sword) = content.arena.swords.get(id) else { return };
    let (is_owned, is_chosen) =
        (profile.owns_sword(id, content), profile.sword_in_hand(content) == id);
    let (tint, mark) =
        if is_owned { (LinearRgba::WHITE, Icon::Check) } else { (DIMMED, Icon::Lock) };
    painter.pressable(cell, GameCommand::ChooseSword(id), |painter| {
        let mut face = painter
            .tile(if is_chosen { Ui::ButtonGold } else { Ui::Row }, cell)
            .shrunk(-space::HAIR, 0.0);
        if !is_owned {
            let note = painter.words.say_n(Phrase::Stage, sword.from_stage);
            painter.text(&note, face.cut_bottom(size::GAUGE), Style::CAPTION.coloured(Hue::Light));
        }
        painter.say(Topic::Sword.id(id), face.cut_bottom(size::ICON), Style::CAPTION);
        let (art, hilt) = (Art::new(Folder::Sword, id), face.center() + Vec2::new(-18.0, 22.0));
        painter.draw(art, painter.sized(art, hilt, 80.0).turned(-0.9).tinted(tint));
        painter.name_drawing(art, face);
        if !is_owned || is_chosen {
            painter.icon(mark, face.max - space::LOOSE, size::MARK);
        }
    });
}
