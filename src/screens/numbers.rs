//! The figures on the page of a card, an enemy, a gun or a spell, and the well that lists them.

use bevy::prelude::*;

use crate::assets::text::Translator;
use crate::assets::{Hue, Phrase};
use crate::rules::content::{Attack, Content, Delivery, Layers, Spell, Trigger, UnitDef};
use crate::theme::{Cut, Painter, Style, size};

#[derive(Clone, Copy)]
pub struct Figure(pub Phrase, pub f64);

/// A figure of zero is left out.
pub fn paint(painter: &mut Painter, column: &mut Rect, figures: &[Figure], note: Option<Phrase>) {
    painter.well(column, |painter, column| {
        for Figure(name, value) in figures.iter().filter(|figure| figure.1 > 0.0) {
            let mut line = column.cut_top(painter.grown(size::GAUGE).round());
            let (value, place) = (painter.words.figure(*value), line.cut_right(size::ROW));
            painter.text(&value, place, Style::LABEL.coloured(Hue::Gold).right());
            painter.say(*name, line, Style::DETAIL.left());
        }
        if let Some(note) = note {
            painter.paragraph(column, note, Style::NOTE.left());
        }
    });
}

/// A figure before and after a choice.
pub fn change(name: &str, [before, after]: [f64; 2], words: &Translator) -> String {
    let [before, after] = [before, after].map(|value| words.figure(value).into());
    words.say_with(Phrase::Change, &[("name", name.into()), ("before", before), ("after", after)])
}

pub fn hits(layers: Layers) -> Phrase {
    match layers {
        Layers::Ground => Phrase::HitsGround,
        Layers::Air => Phrase::HitsAir,
        Layers::Both => Phrase::HitsBoth,
    }
}

pub fn of_unit(unit: &UnitDef) -> Vec<Figure> {
    let ability = unit.main_ability();
    let every = match ability.map(|ability| ability.trigger) {
        Some(Trigger::Melee { every, .. } | Trigger::InRange { every, .. }) => every,
        _ => 0.0,
    };
    vec![
        Figure(Phrase::StatHealth, unit.hp),
        Figure(Phrase::StatDamage, ability.map_or(0.0, |ability| ability.attack.damage())),
        Figure(Phrase::StatEvery, every),
        Figure(Phrase::StatRange, unit.range().unwrap_or(0.0)),
        Figure(Phrase::StatSpeed, unit.speed),
        Figure(Phrase::StatLasts, unit.wears_out.round()),
    ]
}

pub fn of_attack(attack: &Attack) -> Vec<Figure> {
    let (damage, range, lasts) = match &attack.delivery {
        Delivery::Scatter { each, seconds, .. } => (each.damage(), 0.0, *seconds),
        Delivery::Zone(area) => {
            (attack.damage() + attack.lingering(area.seconds), 0.0, area.seconds)
        }
        Delivery::Projectile(flight) => (attack.damage(), flight.range, 0.0),
        _ => (attack.damage(), 0.0, 0.0),
    };
    vec![
        Figure(Phrase::StatDamage, damage),
        Figure(Phrase::StatRadius, attack.radius().unwrap_or(0.0)),
        Figure(Phrase::StatRange, range),
        Figure(Phrase::StatLasts, lasts),
    ]
}

/// The one figure of a spell that grows with each of its elements.
pub fn growth_of(spell: Spell, elements: usize, power: f64, content: &Content) -> Figure {
    let (def, count) = (&content.mage, elements as f64);
    match spell {
        Spell::Ray => {
            let bare = if let Delivery::Line { width, .. } = def.ray.attack.delivery {
                width
            } else {
                0.0
            };
            Figure(Phrase::StatWidth, bare + def.ray.width_per_element * count)
        }
        Spell::Barrier => {
            let bare = content.units.get(def.barrier.unit).map_or(0.0, |unit| unit.hp);
            Figure(Phrase::StatHealth, bare + def.barrier.hp_per_element * count)
        }
        Spell::Turret => {
            let ability = content.units.get(def.turret.unit).and_then(UnitDef::main_ability);
            let bare = ability.map_or(0.0, |ability| ability.attack.damage());
            Figure(Phrase::StatDamage, power * bare * (1.0 + def.turret.damage_per_element * count))
        }
    }
}
