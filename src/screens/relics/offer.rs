//! The offer of relics. Each shows what it would work with, and a second tap confirms it.

use bevy::prelude::*;
use itertools::Itertools;

use super::{holding, relic_art};
use crate::action::{Action, Screen};
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::{Content, Id, RelicFamily};
use crate::rules::game::{Bearer, GameCommand, Holding, Touched};
use crate::screens::facts::about_relic;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Dialog, Painter, Style, size, space};

const PICTURE: f32 = 58.0;
const TOUCHED: f32 = 24.0;
const MOST_TOUCHED: usize = 6;

pub fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let Some(Screen::RelicOffer(bearer)) = navigation.dialog else { return };
    let offer = holding(bearer, &session).relics.offer(session.content());
    let take = navigation.weighed.and_then(|place| offer.get(place));
    let take = take.map(|id| Button::main(GameCommand::TakeRelic(bearer, *id)).label(Phrase::Take));
    let dialog = Dialog::new(Ui::RibbonGold, Phrase::ChooseRelic)
        .places([Some(Button::plain(Action::Back).label(Phrase::Later)), take]);
    painter.dialog(dialog, |painter, column| {
        paint_offer(painter, column, bearer, navigation.weighed, &session)
    });
}

pub fn paint_offer(
    painter: &mut Painter,
    column: &mut Rect,
    bearer: Bearer,
    weighed: Option<usize>,
    session: &Session,
) {
    let (content, holding) = (session.content(), holding(bearer, session));
    let is_in_stage =
        bearer == Bearer::Battle && session.battle().is_some_and(|it| it.plan.stage().is_some());
    let lasts = if is_in_stage || matches!(bearer, Bearer::Stage(_)) {
        Phrase::ForChapter
    } else {
        Phrase::ForRun
    };
    painter.remark(column, lasts);
    if let owed @ 2.. = holding.relics.owed(content) {
        painter.paragraph(
            column,
            painter.words.say_n(Phrase::RelicsOwed, owed),
            Style::LABEL.coloured(Hue::Lime),
        );
    }
    for (place, relic) in holding.relics.offer(content).into_iter().enumerate() {
        let words = |painter: &mut Painter, column: &mut Rect| {
            describe(painter, column, relic, &holding, session)
        };
        let width = column.width() - PICTURE - 3.0 * space::USUAL;
        let height = painter.measure(width, words).max(PICTURE);
        let rect = column.cut_top(height + 2.0 * space::USUAL + space::TIGHT);
        let is_bargain =
            content.relics.relics.get(relic).is_some_and(|it| it.family == RelicFamily::Bargain);
        painter.pressable(rect, Action::Weigh(place), |painter| {
            painter.panel(Ui::Row, rect.shrunk(0.0, space::HAIR));
            let mut inside = rect.middle(rect.width() - 2.0 * space::USUAL, height);
            let picture = inside.cut_left(PICTURE).center();
            let glow = if is_bargain { Hue::Red } else { Hue::Gold };
            painter.rays(picture, 1.5 * PICTURE, glow.alpha(0.55));
            painter.icon(relic_art(relic, content), picture, PICTURE - space::TIGHT);
            words(painter, &mut inside.cut_right(width));
            if weighed == Some(place) {
                painter.tinted_panel(Ui::GlowFrame, rect.inflate(space::TIGHT), Hue::Light);
                painter.icon(Icon::Check, rect.min + space::LOOSE + space::HAIR, size::ICON);
            }
        });
    }
}

fn describe(
    painter: &mut Painter,
    column: &mut Rect,
    relic: Id,
    holding: &Holding,
    session: &Session,
) {
    let content = session.content();
    let Some(def) = content.relics.relics.get(relic) else { return };
    let mut head = column.cut_top(painter.line_height(Style::LABEL));
    let hue = if def.family == RelicFamily::Bargain { Hue::Pink } else { Hue::Steel };
    let family = painter.words.say(Topic::Family.of(def.family));
    let room = (painter.text_width(&family, Style::FINE) + space::HAIR).min(head.width() * 0.4);
    painter.text(&family, head.cut_right(room), Style::FINE.coloured(hue).right());
    painter.say(Topic::Relic.id(relic), head, Style::LABEL.coloured(Hue::Gold).left());
    painter.paragraph(column, about_relic(relic, content, &painter.words), Style::DETAIL.left());

    let met = Vec::from_iter(def.wants.iter().map(|want| holding.meeting(*want, content)));
    if met.iter().any(Vec::is_empty) {
        painter.paragraph(column, Phrase::NothingUsesIt, Style::FINE.coloured(Hue::Fire).left());
    } else {
        let partners = holding.partners_of(relic, content).map(Touched::Relic);
        let all = partners.chain(met.into_iter().flatten()).dedup();
        works_with(painter, column, &Vec::from_iter(all.take(MOST_TOUCHED)), content);
    }
    if let Some((id, evolution)) = content.relics.evolution_of(relic) {
        let is_known =
            session.game.profile.relics_found.contains(&id) || holding.would_evolve(relic, content);
        let mix = painter.words.say(Topic::Mix.id(evolution.mix));
        let text = match is_known {
            true => painter.words.say_n(Phrase::EvolvesWith, mix),
            false => painter.words.say(Phrase::CanEvolve),
        };
        let text = format!("{} {text}", Icon::Evolution.letter());
        painter.paragraph(column, text, Style::FINE.coloured(Hue::Sky).left());
    }
}

fn works_with(painter: &mut Painter, column: &mut Rect, touched: &[Touched], content: &Content) {
    if touched.is_empty() {
        return;
    }
    let mut line = column.cut_top(painter.line_height(Style::FINE).max(TOUCHED) + space::HAIR);
    let label = painter.words.say(Phrase::WorksWith);
    let room = (painter.text_width(&label, Style::FINE) + space::SNUG).min(line.width() * 0.5);
    painter.text(&label, line.cut_left(room), Style::FINE.coloured(Hue::Lime).left());
    let step = (line.width() / touched.len() as f32).min(TOUCHED + space::HAIR);
    for thing in touched {
        let cell = line.cut_left(step).middle(TOUCHED.min(step), TOUCHED);
        match *thing {
            Touched::Guns => painter.fit(Icon::Guns, cell),
            Touched::Spell(spell) => painter.fit(spell, cell),
            Touched::Relic(id) => painter.fit(relic_art(id, content), cell),
            Touched::Card(id) => painter.cover(Art::new(Folder::Card, id), cell, LinearRgba::WHITE),
        }
    }
}
