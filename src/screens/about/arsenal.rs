//! The shelves that lead to the pages about things: all that is owned, and all that one battle has in it.

use bevy::prelude::*;
use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::action::{Screen, Subject};
use crate::assets::{Art, Folder, Phrase, Topic, Ui};
use crate::rules::armoury::Armoury;
use crate::rules::battle::Battle;
use crate::rules::content::{Content, Deed, Feature, Id, Item, Reward, Spell};
use crate::screens::tiles::{name_height, tile};
use crate::session::{Navigation, Session};
use crate::theme::{Dialog, Painter, size, space};
use crate::view::portrait;

const NARROWEST_TILE: f32 = 100.0;

/// In the Grimoire.
pub fn paint_owned(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let (profile, content) = (&session.game.profile, session.content());
    let has = |feature| profile.has(feature, content);
    let held = profile.armoury.grid.best().map_or(1, |(_, gun)| gun.level);
    let best = profile.done(Deed::OwnGunLevel).max(held).min(content.guns.top_level());
    let knacks = (1..=best).filter_map(|level| content.guns.type_at(level).1.knack).unique();
    let spells = Spell::iter().filter(|spell| has(spell.feature())).map(Subject::Spell);
    let swords = content
        .arena
        .swords
        .ids()
        .filter(|id| has(Feature::Arena) && profile.owns_sword(*id, content));
    let shelves = [
        (Phrase::Knacks, knacks.map(Subject::Knack).collect()),
        (Phrase::Magic, spells.chain(swords.map(Subject::Sword)).collect()),
        (Phrase::Supplies, supplies(has, content)),
        (Phrase::Guns, (1..=best).rev().map(Subject::Gun).collect()),
    ];
    for (heading, subjects) in shelves {
        shelf(painter, column, heading, &pages(subjects), session);
    }
}

/// Of the battle on screen, or of the stage being briefed.
pub fn paint_kit(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (profile, content) = (&session.game.profile, session.content());
    let battle = session.battle().filter(|_| !matches!(navigation.page, Screen::Briefing(_)));
    let has = |it| battle.map_or(profile.has(it, content), |battle| battle.has(it, content));
    let player = battle.map(Battle::player);
    let has_guns = player.is_none_or(|player| player.guns.is_some());
    let spells = Spell::iter().filter(|spell| has(spell.feature()));
    let spells = spells.filter(|_| player.is_none_or(|player| player.caster.is_some()));
    let sword = player.and_then(|player| player.hero).map(|hero| Subject::Sword(hero.sword));
    let hand = player.and_then(|player| player.hand).filter(|_| has(Feature::Cards));
    let cards = hand.iter().flat_map(|hand| hand.deck().iter());
    let shelves = [
        (Phrase::Guns, pages(if has_guns { guns_of(session.armoury()) } else { Vec::new() })),
        (Phrase::Deck, cards.map(|card| card.id).unique().map(Screen::Card).collect()),
        (Phrase::Magic, pages(spells.map(Subject::Spell).chain(sword).collect())),
        (
            Phrase::Foes,
            battle.map_or(Vec::new(), |it| foes_of(it, content).map(Screen::Enemy).collect()),
        ),
        (Phrase::Supplies, pages(if has_guns { supplies(has, content) } else { Vec::new() })),
    ];
    let dialog = Dialog::new(Ui::RibbonBlue, Phrase::Arsenal).closed_by(Phrase::Done);
    painter.dialog(dialog, |painter, column| {
        for (heading, pages) in &shelves {
            shelf(painter, column, *heading, pages, &session);
        }
    });
}

fn pages(subjects: Vec<Subject>) -> Vec<Screen> {
    subjects.into_iter().map(Screen::About).collect()
}

fn guns_of(armoury: &Armoury) -> Vec<Subject> {
    armoury.grid.guns().map(|(_, gun)| gun.level).sorted().rev().dedup().map(Subject::Gun).collect()
}

fn supplies(has: impl Fn(Feature) -> bool, content: &Content) -> Vec<Subject> {
    let items = Item::iter().filter(|_| has(Feature::Items)).map(Subject::Item);
    let boosts = content.rewards.shop.values().filter_map(|offer| match offer.reward {
        Reward::Boost(boost, _) if has(Feature::Boosts) => Some(Subject::Boost(boost)),
        _ => None,
    });
    items.chain(has(Feature::Super).then_some(Subject::Super)).chain(boosts).collect()
}

/// Those on the field, and then those that the stage has in store.
fn foes_of(battle: &Battle, content: &Content) -> impl Iterator<Item = Id> {
    let written = battle.is_stage().then(|| content.threats_of(&battle.ruleset.stage));
    let kinds = battle.enemies().map(|unit| unit.kind);
    let kinds = kinds.chain(written.into_iter().flatten().map(|threat| threat.kind));
    let known = Vec::from_iter(content.enemy_kinds());
    kinds.filter(move |kind| known.contains(kind)).unique()
}

fn shelf(
    painter: &mut Painter,
    column: &mut Rect,
    heading: Phrase,
    pages: &[Screen],
    session: &Session,
) {
    if pages.is_empty() {
        return;
    }
    let content = session.content();
    painter.section(column, heading);
    let across = (column.width() / painter.grown(NARROWEST_TILE)).max(1.0) as usize;
    let height = size::TOUCH + name_height(painter) + space::LOOSE;
    painter.grid(column, pages.len(), across, height, |painter, index, cell| {
        let words = &painter.words;
        let (art, name) = match pages[index] {
            Screen::About(subject) => (subject.art(content), subject.name(content, words)),
            Screen::Card(card) => (Art::new(Folder::Card, card), words.say(Topic::Card.id(card))),
            Screen::Enemy(kind) => {
                (session.catalog.looks.portrait(kind), words.say(Topic::Unit.id(kind)))
            }
            _ => return,
        };
        tile(painter, cell, Some((pages[index], name.as_str().into())), |painter, face, tint| {
            let picture = face.inflate(-space::HAIR);
            if art.0 == Folder::Unit {
                portrait(painter, art, picture, tint)
            } else {
                painter.fit(art, picture)
            }
            painter.name(picture, name.as_str());
        });
    });
}
