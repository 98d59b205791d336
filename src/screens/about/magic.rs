//! The page of a spell, with what each element would do for it, and that of a sword.

use bevy::prelude::*;
use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::assets::{Icon, Phrase, Topic};
use crate::rules::content::{Content, Element, Id, Spell};
use crate::screens::badges::pips;
use crate::screens::facts::{about_element, sword_figures};
use crate::screens::numbers::{self, Figure};
use crate::session::Session;
use crate::theme::{Cut, Painter, Row, Style, size, space};

pub fn spell(painter: &mut Painter, column: &mut Rect, spell: Spell, session: &Session) {
    let (content, def) = (session.content(), &session.content().mage);
    let fighting = session.battle().and_then(|battle| battle.player().caster);
    let elements = fighting.map_or(session.game.profile.mage, |it| it.mage).spells[spell];
    painter.paragraph(column, Topic::AboutFeature.of(spell.feature()), Style::BODY);
    pips(painter, column.cut_top(size::ICON + space::USUAL).center(), size::MARK, elements);
    let of_unit = |kind| content.units.get(kind).map(numbers::of_unit).unwrap_or_default();
    let mut figures = match spell {
        Spell::Ray => numbers::of_attack(&def.ray.attack),
        Spell::Barrier => of_unit(def.barrier.unit),
        Spell::Turret => of_unit(def.turret.unit),
    };
    let now = session.battle().and_then(|battle| battle.spell_power(content));
    let power = now.unwrap_or(1.0);
    figures.iter_mut().filter(|it| it.0 == Phrase::StatDamage).for_each(|it| it.1 *= power);
    let grown = numbers::growth_of(spell, elements.count(), power, content);
    figures.retain(|figure| figure.0 != grown.0);
    figures.splice(..0, [grown, Figure(Phrase::StatCooldown, def.cooldowns[spell].0)]);
    numbers::paint(painter, column, &figures, now.is_none().then_some(Phrase::MagicGrows));
    let rows = Element::iter().map(|element| {
        let mut tiers = (1..).zip(&def.tiers[element]).map(|(count, effect)| {
            let about = about_element(element, effect, power, &painter.words);
            format!("x{count}: {about}")
        });
        Row::new(Icon::from(element), Topic::Element.of(element)).note(tiers.join("\n"))
    });
    let rows = Vec::from_iter(rows);
    painter.rows(column, rows);
}

pub fn sword(painter: &mut Painter, column: &mut Rect, id: Id, content: &Content) {
    let Some(sword) = content.arena.swords.get(id) else { return };
    painter.paragraph(column, Topic::AboutSword.id(id), Style::BODY);
    painter.remark(column, sword_figures(sword, &painter.words));
    if let Some(dash) = &content.arena.dash {
        painter.section(column, Phrase::Dash);
        let figures = [
            Figure(Phrase::StatRange, dash.distance),
            Figure(Phrase::StatLasts, dash.seconds),
            Figure(Phrase::StatCooldown, dash.every),
        ];
        numbers::paint(painter, column, &figures, Some(Phrase::AboutDash));
    }
}
