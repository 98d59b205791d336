//! The Grimoire: the mixes, enemies and relics met, each one's page, and the moment that a mix is
//! found.

use bevy::prelude::*;

use super::badges::pips;
use super::facts::percent;
use super::tiles::{name_height, tile};
use super::{AddScreen, about, badges, numbers, relics};
use crate::action::{Action, Screen};
use crate::assets::{Art, Folder, Hue, Phrase, Topic, Ui};
use crate::rules::battle::Rank;
use crate::rules::content::{Elements, Feature, Id};
use crate::session::{Navigation, Session};
use crate::theme::{Cut, Dialog, Painter, Style, Tab, size, space, spring};
use crate::view::portrait;

/// Its tab.
const ARSENAL: usize = 3;
const NARROWEST_TILE: f32 = 85.0;
const TILE_PICTURE: std::ops::Range<f32> = 60.0..90.0;

pub fn plugin(app: &mut App) {
    let any = Id::of("");
    app.add_screen(Screen::Grimoire, paint)
        .add_screen(Screen::Mix(any), paint_mix)
        .add_screen(Screen::Discovery(any), paint_mix)
        .add_screen(Screen::Enemy(any), paint_enemy);
}

fn emblem(mix: Id, session: &Session) -> Art {
    Art::new(
        Folder::Fx,
        session.catalog.looks.mixes.get(mix).unwrap_or(&session.catalog.looks.plain_magic).emblem,
    )
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (profile, content) = (&session.game.profile, session.content());
    let mut body = painter.page(Phrase::Grimoire, &session, &navigation);
    let relics = content.relics.evolutions.ids().chain(content.relics.relics.ids());
    let has_relics = profile.has(Feature::Relics, content) && !content.relics.relics.is_empty();
    let names =
        [Phrase::Mixes, Phrase::Bestiary].into_iter().chain(has_relics.then_some(Phrase::Relics));
    let shelves = Vec::from_iter(names.enumerate().chain([(ARSENAL, Phrase::Arsenal)]));
    let tabs = Vec::from_iter(shelves.iter().map(|(tab, name)| Tab::new(Action::Tab(*tab), *name)));
    painter.tabs(&mut body, &tabs, navigation.tab.min(tabs.len() - 1));
    if navigation.tab == ARSENAL {
        return painter
            .scroll(body, |painter, column| about::paint_owned(painter, column, &session));
    }
    let (ids, known, tally, tile): (Vec<Id>, _, _, PaintTile) = match navigation.tab {
        0 => (content.mixes.ids().collect(), &profile.mixes, Phrase::MixesFound, mix_tile),
        2 => (relics.collect(), &profile.relics_found, Phrase::RelicsFound, relics::tile),
        _ => (content.enemy_kinds().collect(), &profile.bestiary, Phrase::EnemiesMet, enemy_tile),
    };
    let found = ids.iter().filter(|id| known.contains(id)).count();
    let facts = [
        ("found", found.into()),
        ("all", ids.len().into()),
        ("bonus", percent(content.mage.bonus_per_mix * found as f64)),
    ];
    let across = (body.width() / painter.grown(NARROWEST_TILE))
        .clamp(1.0, if painter.layout.is_wide { 6.0 } else { 4.0 }) as usize;
    let picture = (body.width() / across as f32 - space::WIDE)
        .clamp(TILE_PICTURE.start, TILE_PICTURE.end)
        .round();
    let pips = if navigation.tab == 0 { size::MARK } else { 0.0 };
    let height = picture + pips + name_height(&painter) + space::LOOSE;
    painter.scroll(body, |painter, column| {
        painter.remark(column, painter.words.say_with(tally, &facts));
        painter.grid(column, ids.len(), across, height, |painter, index, cell| {
            tile(painter, cell, ids[index], known.contains(&ids[index]), &session)
        });
    });
}

type PaintTile = fn(&mut Painter, Rect, Id, bool, &Session);

fn mix_tile(painter: &mut Painter, cell: Rect, mix: Id, is_known: bool, session: &Session) {
    let entry = is_known.then(|| (Screen::Mix(mix), Topic::Mix.id(mix).into()));
    tile(painter, cell, entry, |painter, mut face, tint| {
        pips(
            painter,
            face.cut_bottom(size::MARK).center(),
            size::MARK - space::HAIR,
            recipe(mix, session),
        );
        let (art, picture) = (emblem(mix, session), face.shrunk(space::USUAL, space::HAIR));
        painter.draw(art, painter.fitted(art, picture).tinted(tint));
        if is_known {
            painter.name(picture, Topic::Mix.id(mix));
        }
    });
}

fn enemy_tile(painter: &mut Painter, cell: Rect, kind: Id, is_known: bool, session: &Session) {
    let entry = is_known.then(|| (Screen::Enemy(kind), Topic::Unit.id(kind).into()));
    tile(painter, cell, entry, |painter, face, tint| {
        portrait(painter, session.catalog.looks.portrait(kind), face.inflate(-space::HAIR), tint)
    });
}

fn recipe(mix: Id, session: &Session) -> Elements {
    session.content().mixes.get(mix).map(|mix| mix.elements).unwrap_or_default()
}

fn paint_mix(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (mix, dialog) = match navigation.dialog {
        Some(Screen::Mix(mix)) => (mix, Dialog::new(Ui::RibbonBlue, Phrase::Grimoire)),
        Some(Screen::Discovery(mix)) => {
            painter.confetti(navigation.age);
            (mix, Dialog::new(Ui::RibbonGold, Phrase::NewMix))
        }
        _ => return,
    };
    let hue = session.catalog.looks.mixes.get(mix).map_or(Hue::Gold, |aura| aura.edge);
    let bonus =
        painter.words.say_n(Phrase::MixBonus, percent(session.content().mage.bonus_per_mix));
    painter.dialog(dialog.closed_by(Phrase::Ok), |painter, column| {
        let picture = painter.showcase(column, size::SHOWPIECE - space::WIDE, hue);
        painter.icon(
            emblem(mix, &session),
            picture.center(),
            picture.width() * spring(navigation.age * 2.0),
        );
        painter.paragraph(column, Topic::Mix.id(mix), Style::HUGE.coloured(Hue::Gold));
        pips(painter, column.cut_top(size::TOUCH).center(), size::ICON, recipe(mix, &session));
        painter.paragraph(column, Topic::AboutMix.id(mix), Style::BODY);
        column.cut_top(space::LOOSE);
        painter.paragraph(column, bonus.as_str(), Style::DETAIL.coloured(Hue::Lime));
        column.cut_top(space::USUAL);
    });
}

fn paint_enemy(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let Some(Screen::Enemy(kind)) = navigation.dialog else { return };
    let dialog = Dialog::new(Ui::RibbonRed, Topic::Unit.id(kind)).closed_by(Phrase::Ok);
    painter.dialog(dialog, |painter, column| {
        let picture = painter.showcase(column, size::SHOWPIECE - size::ICON, Hue::Blight);
        portrait(painter, session.catalog.looks.portrait(kind), picture, LinearRgba::WHITE);
        painter.paragraph(column, Topic::AboutUnit.id(kind), Style::BODY);
        column.cut_top(space::USUAL);
        let content = session.content();
        let own = content.units.get(kind).map(|def| def.trait_set).unwrap_or_default();
        let brought = content.traits_brought_by(kind).without(own);
        content.traits_in(own).for_each(|id| badges::trait_line(painter, column, id, content));
        if !brought.is_empty() {
            painter.section(column, Phrase::AlsoBrings);
        }
        content.traits_in(brought).for_each(|id| badges::trait_line(painter, column, id, content));
        let mut figures = content.units.get(kind).map(numbers::of_unit).unwrap_or_default();
        let here =
            session.battle().filter(|_| navigation.page == Screen::Battle).and_then(|battle| {
                battle.enemies().find(|unit| unit.kind == kind && unit.rank != Rank::Elite)
            });
        figures.splice(..0, here.map(|unit| numbers::Figure(Phrase::StatHealthHere, unit.max_hp)));
        numbers::paint(painter, column, &figures, Some(Phrase::EnemiesGrow));
        column.cut_top(space::TIGHT);
    });
}
