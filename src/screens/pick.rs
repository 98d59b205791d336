//! The element screen: each choice previews the mix that it would make, and a second tap confirms
//! it.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::AddScreen;
use super::badges::pips;
use super::facts::about_element;
use super::numbers::{Figure, change, growth_of};
use crate::action::{Action, Screen, Subject};
use crate::assets::text::Translator;
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::battle::{Battle, Command, Mage, Pick};
use crate::rules::content::{Content, Effect, Element, Elements, Spell};
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Dialog, Painter, Style, size, space};

const ROW: f32 = 84.0;
const SPELL_TAB: f32 = 64.0;
/// The box that explains a choice keeps this height, so that the choices stay under the finger.
const EXPLANATION: f32 = 70.0;
const CHANGES: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Pick, paint);
}

/// The pick that is waiting.
struct Choosing<'a> {
    battle: &'a Battle,
    mage: Mage,
    spells: Vec<Spell>,
    considered: Option<Pick>,
    session: &'a Session,
}

impl Choosing<'_> {
    fn result_of(&self, pick: Pick) -> Option<Elements> {
        self.battle.preview_pick(&self.mage, pick, self.session.content())
    }
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (Some(battle), content) = (session.battle(), session.content()) else { return };
    let Some(mage) = battle.player().caster.map(|caster| caster.mage) else { return };
    let spells = battle.open_spells(content).collect();
    let choosing =
        Choosing { battle, mage, spells, considered: navigation.considered, session: &session };
    let is_replacing = battle.spells_are_full(&mage, content);
    let (title, prompt) = match mage.level {
        1 => (painter.words.say(Phrase::FreshStart), Phrase::PickAfresh),
        level => (painter.words.say_n(Phrase::MageLevel, level), Phrase::PickElement),
    };
    let preview = choosing.considered.and_then(|pick| Some((pick, choosing.result_of(pick)?)));
    let power = battle.spell_power(content).unwrap_or(1.0);
    let explanation = preview.map_or_else(
        || painter.words.say(Phrase::PickHint),
        |(pick, elements)| explain(pick.element, elements, power, content, &painter.words),
    );
    let skip = is_replacing.then(|| Button::plain(Command::Pick(None)).label(Phrase::Skip));
    let confirm =
        preview.map(|(pick, _)| Button::main(Command::Pick(Some(pick))).label(Phrase::Confirm));
    let dialog = Dialog::new(Ui::RibbonGold, title);
    let dialog =
        if is_replacing { dialog.places([skip, confirm]) } else { dialog.places([confirm]) };
    painter.dialog(dialog, |painter, column| {
        painter.paragraph(
            column,
            if is_replacing { Phrase::PickToReplace } else { prompt },
            Style::DETAIL.coloured(Hue::White),
        );
        column.cut_top(space::USUAL);
        if is_replacing {
            swaps(painter, column, &choosing, navigation.tab);
        } else {
            choosing
                .spells
                .iter()
                .for_each(|spell| additions(painter, column.cut_top(ROW), *spell, &choosing));
        }
        let changes = preview.map(|(pick, after)| {
            changes(pick, mage.spells[pick.spell], after, power, content, &painter.words)
        });
        let line = column.cut_top(painter.grown(CHANGES));
        painter.text(&changes.unwrap_or_default(), line, Style::DETAIL.coloured(Hue::Lime));
        let well = column.cut_top(painter.grown(EXPLANATION)).shrunk(0.0, space::HAIR);
        painter.panel(Ui::Well, well);
        painter.text(&explanation, well.shrunk(space::USUAL, space::TIGHT), Style::DETAIL);
    });
}

/// A spell, and the three elements that could join it.
fn additions(painter: &mut Painter, mut line: Rect, spell: Spell, choosing: &Choosing) {
    let (mut head, held) = (line.cut_left(size::BUTTON), choosing.mage.spells[spell]);
    let name = head.cut_bottom(size::ICON - space::HAIR);
    painter.say(Topic::Spell.of(spell), name.shrunk(0.0, 1.0), Style::CAPTION);
    painter.pressable(head, Screen::About(Subject::Spell(spell)), |painter| {
        spell_with_pips(painter, head.center(), spell, &choosing.mage)
    });
    match choosing.session.content().mix(held).filter(|_| held.is_full()) {
        Some((mix, _)) => {
            painter.say(Topic::Mix.id(mix), line, Style::HEADING.coloured(Hue::Steel))
        }
        None => {
            for (place, element) in Element::iter().enumerate() {
                choice(
                    painter,
                    line.column(3, place),
                    Pick { spell, element, replacing: None },
                    choosing,
                );
            }
        }
    }
}

/// A tab for each spell, and under it every way to change one of its elements.
fn swaps(painter: &mut Painter, column: &mut Rect, choosing: &Choosing, tab: usize) {
    let spells = &choosing.spells;
    let chosen = tab.min(spells.len().saturating_sub(1));
    painter.grid(column, spells.len(), spells.len(), SPELL_TAB, |painter, tab, cell| {
        painter.pressable(cell, Action::Tab(tab), |painter| {
            let face = painter.tile(if tab == chosen { Ui::ButtonGold } else { Ui::Row }, cell);
            spell_with_pips(
                painter,
                face.center() - Vec2::Y * space::HAIR,
                spells[tab],
                &choosing.mage,
            );
        });
    });
    let (room, Some(&spell)) = (column.cut_top(2.0 * ROW), spells.get(chosen)) else { return };
    let in_place_of =
        |old| Element::iter().map(move |element| Pick { spell, element, replacing: Some(old) });
    let picks =
        Element::iter().flat_map(in_place_of).filter(|pick| choosing.result_of(*pick).is_some());
    for (place, pick) in picks.enumerate() {
        choice(painter, room.cell(3, 2, place), pick, choosing);
    }
}

fn spell_with_pips(painter: &mut Painter, centre: Vec2, spell: Spell, mage: &Mage) {
    painter.icon(spell, centre, 42.0);
    painter.icon(Ui::RoundFrame, centre, 47.0);
    pips(painter, centre + Vec2::Y * 19.0, 15.0, mage.spells[spell]);
}

fn choice(painter: &mut Painter, cell: Rect, pick: Pick, choosing: &Choosing) {
    let Some(elements) = choosing.result_of(pick) else { return };
    let (session, considered) = (choosing.session, choosing.considered == Some(pick));
    let mix = session.content().mix(elements).map(|(id, _)| id);
    let face = match pick.element {
        Element::Fire => Ui::ButtonRed,
        Element::Ice => Ui::ButtonBlue,
        Element::Wind => Ui::ButtonGreen,
    };
    painter.pressable(cell, Action::Consider(pick), |painter| {
        let mut face = painter
            .tile(if considered { Ui::ButtonGold } else { face }, cell)
            .shrunk(-space::TIGHT, 0.0)
            .moved(0.0, 1.0);
        painter.say(
            mix.map_or(Topic::Element.of(pick.element), |mix| Topic::Mix.id(mix)),
            face.cut_bottom(size::ICON),
            Style::CAPTION,
        );
        match mix {
            None => painter.fit(Icon::from(pick.element), face.inflate(-space::HAIR)),
            Some(mix) => {
                painter.name(face, Topic::Mix.id(mix));
                painter.fit(
                    Art::new(
                        Folder::Fx,
                        session.catalog.looks.aura(elements, session.content()).emblem,
                    ),
                    face,
                );
                painter.icon(Icon::from(pick.element), face.min + 10.0, 21.0);
            }
        }
        if let Some(old) = pick.replacing {
            painter.icon(Icon::from(old), face.max - 10.0, 19.0);
            painter.tinted_icon(Icon::Close, face.max - 4.0, 13.0, Hue::Red);
        }
        if mix.is_some_and(|mix| !session.game.profile.mixes.contains(&mix)) {
            painter.alert_on(cell.inflate(-space::HAIR));
        }
        if considered {
            painter.tinted_panel(Ui::GlowFrame, cell.inflate(4.0), Hue::Light);
            painter.icon(Icon::Check, cell.at(1.0, 0.0) + Vec2::new(-10.0, 10.0), 26.0);
        }
    });
}

/// The figure of each element that comes or goes, and the spell's own, before and after.
fn changes(
    pick: Pick,
    before: Elements,
    after: Elements,
    power: f64,
    content: &Content,
    words: &Translator,
) -> String {
    let of_element = |element: Element| {
        let figure = |held: Elements| match held
            .tier(element)
            .checked_sub(1)
            .map(|tier| &content.mage.tiers[element][tier])
        {
            Some(Effect::Status(status)) => {
                (status.damage_per_second * power).max(100.0 * (1.0 - status.move_speed))
            }
            Some(Effect::Push(distance)) => *distance,
            _ => 0.0,
        };
        change(&words.say(Topic::ElementFigure.of(element)), [before, after].map(figure), words)
    };
    let [Figure(name, from), Figure(_, to)] =
        [before, after].map(|held| growth_of(pick.spell, held.count(), power, content));
    let second =
        pick.replacing.map_or_else(|| change(&words.say(name), [from, to], words), of_element);
    format!("{}\n{second}", of_element(pick.element))
}

/// What the added element now does, and the mix's signature.
fn explain(
    added: Element,
    elements: Elements,
    power: f64,
    content: &Content,
    words: &Translator,
) -> String {
    let tier =
        about_element(added, &content.mage.tiers[added][elements.tier(added) - 1], power, words);
    content
        .mix(elements)
        .map_or(tier.clone(), |(mix, _)| format!("{tier} {}", words.say(Topic::AboutMix.id(mix))))
}
