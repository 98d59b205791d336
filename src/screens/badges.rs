//! Traits, knacks and elements, which look the same wherever they are named.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use crate::assets::{Art, Folder, Fx, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::armoury::Grid;
use crate::rules::battle::Battle;
use crate::rules::content::{Content, Element, Elements, Id, Knack, Stage, TraitSet};
use crate::session::Session;
use crate::theme::{Cut, Painter, Style, size, space, throb};

pub const METER_HEIGHT: f32 = 22.0;
const MOST_METERS: usize = 3;
const WIDEST_METER: f32 = 110.0;
/// Of a meter, for an arrow to show.
const LEAST_CHANGE: f32 = 0.03;
const GUN: Vec2 = Vec2::new(62.0, 40.0);

pub fn knack_art(knack: Knack, content: &Content) -> Art {
    Art::new(Folder::Knack, content.knack_id(knack))
}

/// Leftward from `last`, overlapping a little.
pub fn trait_badges(
    painter: &mut Painter,
    last: Vec2,
    size: f32,
    traits: TraitSet,
    content: &Content,
) {
    for (place, id) in (0..4_u8).zip(content.traits_in(traits)) {
        painter.icon(
            Art::new(Folder::Trait, id),
            last - Vec2::X * size * 0.85 * f32::from(place),
            size,
        );
    }
}

/// The traits on the field and in the next wave: those with the most health, if there are many.
pub fn wanted_in(battle: &Battle, content: &Content) -> TraitSet {
    let hp = |kind| content.units.get(kind).map_or(0.0, |def| def.hp);
    let to_come = battle.written().into_iter().flat_map(|it| it.entering().chain(it.next_wave()));
    let to_come =
        to_come.filter_map(|it| Some((content.units.get(it.kind)?.trait_set, hp(it.kind) / 2.0)));
    let all = battle.enemies().map(|unit| (unit.traits, hp(unit.kind))).chain(to_come);
    let present = all.clone().fold(TraitSet::default(), |set, (traits, _)| set.with(traits));
    let weight = |id: &Id| {
        all.clone()
            .filter(|(traits, _)| traits.meets(content.trait_set([id])))
            .map(|it| it.1)
            .sum::<f64>()
    };
    let mut ids: Vec<Id> = content.answerable(present).map(|(id, _)| id).collect();
    if ids.len() > MOST_METERS {
        ids.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    }
    content.trait_set(ids.iter().take(MOST_METERS))
}

pub fn wanted_by_stage(stage: &Stage, content: &Content) -> TraitSet {
    let shares = content.trait_shares(stage);
    let answerable = shares
        .iter()
        .map(|(id, _)| id)
        .filter(|id| content.knack_for(content.trait_set([*id])).is_some());
    content.trait_set(answerable.take(MOST_METERS))
}

/// For each trait, how much of the guns' fire answers it, from the right end of `strip`. A preview
/// shows what it would gain in green, and what it would lose in red.
pub fn meters(
    painter: &mut Painter,
    mut strip: Rect,
    wanted: TraitSet,
    preview: Option<&Grid>,
    session: &Session,
) {
    let (content, grid) = (session.content(), &session.armoury().grid);
    let width =
        (strip.width() / content.answerable(wanted).count().max(1) as f32).min(WIDEST_METER);
    for (id, knack) in content.answerable(wanted) {
        let mut meter = strip.cut_right(width).shrunk(1.0, 0.0);
        let badge = meter.cut_left(METER_HEIGHT * 0.7).center() + Vec2::X * 3.0;
        let track = meter.middle(meter.width(), size::CAPTION);
        let now = grid.share_with(knack, content) as f32;
        let then = preview.map_or(now, |grid| grid.share_with(knack, content) as f32);
        painter.panel(Ui::BarTrack, track);
        let inside = Rect { min: track.min + Vec2::new(space::SNUG, 2.5), max: track.max - 2.5 };
        painter.fill(
            { inside }.cut_left(inside.width() * now.min(then)),
            session.catalog.looks.hue_of(knack, content),
        );
        let mut change = inside;
        change.cut_left(inside.width() * now.min(then));
        let hue = if then > now { Hue::Lime } else { Hue::Red };
        painter.fill(
            change.cut_left(inside.width() * (then - now).abs()),
            hue.alpha(0.7 + 0.3 * throb(painter.seconds(), 3.0)),
        );
        painter.icon(Art::new(Folder::Trait, id), badge, METER_HEIGHT);
        let above = track.at(0.6, -0.5);
        if then > now + LEAST_CHANGE {
            painter.icon(Icon::ArrowUp, above, size::MARK);
        } else if then < now - LEAST_CHANGE {
            for (size, hue) in [(size::MARK + space::SNUG, Hue::White), (size::MARK, Hue::Red)] {
                let arrow = painter.sized(Fx::Chevron, above, size);
                painter.draw(Fx::Chevron, arrow.toward(Vec2::Y).tinted(hue));
            }
        }
    }
}

/// A trait, what it does, and the gun and elements that beat it.
pub fn trait_line(painter: &mut Painter, column: &mut Rect, id: Id, content: &Content) {
    let knack = content.knack_for(content.trait_set([&id]));
    let level = (1..=content.guns.types.len() as u32)
        .find(|level| knack.is_some() && content.knack_at(*level) == knack);
    let elements = Element::iter().filter(|it| content.mage.answers[*it].0.contains(&id));
    let mut about = painter.words.say(Topic::AboutTrait.id(id));
    if let Some(level) = level {
        let gun = painter.words.say(Topic::Gun.id(content.guns.type_at(level).0));
        let icons: String = elements.map(|element| Icon::from(element).letter()).collect();
        about = format!("{about} {} {icons}", painter.words.say_n(Phrase::BeatenBy, gun));
    }
    let width = column.width() - size::ICON - GUN.x - 2.0 * space::SNUG;
    let heading = painter.line_height(Style::LABEL);
    let height = (heading
        + painter.text_height(about.trim_end(), Style::DETAIL, width - space::HAIR)
        + space::TIGHT)
        .max(GUN.y);
    let mut line = column.cut_top(height + space::SNUG).shrunk(0.0, space::SNUG / 2.0);
    painter.icon(Art::new(Folder::Trait, id), line.cut_left(size::ICON).center(), size::ICON);
    let tile = line.cut_right(GUN.x).middle(GUN.x, GUN.y);
    if let Some((knack, level)) = knack.zip(level) {
        painter.panel(Art::tile(content.guns.type_at(level).0), tile);
        painter.fit(Art::gun(level, content), tile.inflate(-space::SNUG));
        painter.icon(knack_art(knack, content), tile.min + space::SNUG, size::GAUGE);
    }
    line = line.shrunk(space::SNUG, 0.0);
    painter.say(Topic::Trait.id(id), line.cut_top(heading), Style::LABEL.left());
    painter.text(about.trim_end(), line, Style::DETAIL.left());
}

/// A spell's three places for elements.
pub fn pips(painter: &mut Painter, centre: Vec2, size: f32, elements: Elements) {
    let mut held = elements.iter();
    for place in [-1.0_f32, 0.0, 1.0] {
        let at = centre + Vec2::new(place * size * 0.95, -place.abs() * size * 0.2);
        match held.next() {
            Some(element) => painter.icon(Icon::from(element), at, size),
            None => [(0.85, Hue::Ink), (0.55, Hue::Panel)]
                .into_iter()
                .for_each(|(share, hue)| painter.tinted_icon(Ui::Disc, at, size * share, hue)),
        }
    }
}
