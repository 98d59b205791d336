//! What a battle has brought besides prizes: an unlock, trophies, and how it stands against a replay.

use bevy::prelude::*;

use crate::action::{Screen, Subject};
use crate::assets::text::clock;
use crate::assets::{Art, Hue, Icon, Phrase, Topic};
use crate::rules::content::{Content, Feature, Spell};
use crate::rules::game::{Fight, Results, Score};
use crate::rules::time::seconds;
use crate::screens::trophies;
use crate::theme::{Button, Cut, PaintTransform, Painter, Style, size, space, spring};

/// Its picture, and the screen on which it can be tried or read about at once.
fn look_of(feature: Feature) -> (Art, Option<Screen>) {
    let spell = |spell: Spell| (spell.into(), Some(Screen::About(Subject::Spell(spell))));
    let (icon, screen) = match feature {
        Feature::Ray => return spell(Spell::Ray),
        Feature::Barrier => return spell(Spell::Barrier),
        Feature::Turret => return spell(Spell::Turret),
        Feature::Relics => return (Icon::Relic.into(), None),
        Feature::Cards => (Icon::Cards, Screen::Deck),
        Feature::Upgrades => (Icon::Upgrade, Screen::Upgrades),
        Feature::Arena => (Icon::Arena, Screen::Arena),
        Feature::Items => (Icon::AirSupport, Screen::Shop),
        Feature::Tasks => (Icon::Tasks, Screen::Tasks),
        Feature::Boosts => (Icon::DoubleProfit, Screen::Shop),
        Feature::Endless => (Icon::Endless, Screen::Endless),
        Feature::Super => (Icon::Star, Screen::About(Subject::Super)),
        Feature::Duel => (Icon::Duel, Screen::Duel),
        Feature::Outbreak => (Icon::Outbreak, Screen::Outbreak),
    };
    (icon.into(), Some(screen))
}

pub fn paint_unlock(painter: &mut Painter, column: &mut Rect, feature: Feature, age: f32) {
    let (art, screen) = look_of(feature);
    let news = painter.words.say_n(Phrase::Unlocked, painter.words.say(Topic::Feature.of(feature)));
    painter.well(column, |painter, column| {
        painter.paragraph(column, news.as_str(), Style::HEADING.coloured(Hue::Lime));
        let about = painter.words.say(Topic::AboutFeature.of(feature));
        let button = screen.map_or(0.0, |_| size::TOP_BAR);
        let width = column.width() - size::MAIN_BUTTON - button;
        let height = painter.text_height(&about, Style::DETAIL, width).max(size::BUTTON);
        let mut line = column.cut_top(height + space::TIGHT);
        let picture = line.cut_left(size::MAIN_BUTTON).middle(size::BUTTON, size::BUTTON);
        painter.through(
            PaintTransform::scaled(picture.center(), spring((age - 0.5) * 2.5)),
            |painter| {
                painter.rays(picture.center(), size::SHOWPIECE, Hue::Gold.into());
                painter.fit(art, picture);
            },
        );
        if let Some(screen) = screen {
            let go = Button::main(screen).icon(Icon::Next).named(Phrase::ShowMe);
            painter.button(line.cut_right(button).middle(button, button), go);
        }
        painter.text(&about, line, Style::DETAIL.left());
    });
}

pub fn paint_trophies(
    painter: &mut Painter,
    column: &mut Rect,
    results: &Results,
    content: &Content,
) {
    let rows = results.trophies.iter().filter_map(|id| trophies::row(*id, content, &painter.words));
    let rows = Vec::from_iter(rows);
    if !rows.is_empty() {
        painter.section(column, Phrase::NewTrophy);
        painter.rows(column, rows);
    }
}

pub fn paint_challenge(painter: &mut Painter, column: &mut Rect, fight: &Fight) {
    let (Some(theirs), ours) = (fight.rival, Score::of(&fight.battle)) else { return };
    let (phrase, hue) = match ours.beats(theirs) {
        true => (Phrase::ChallengeWon, Hue::Lime),
        false => (Phrase::ChallengeLost, Hue::Steel),
    };
    painter.paragraph(column, phrase, Style::HEADING.coloured(hue));
    for (side, score) in [(Phrase::YourScore, ours), (Phrase::TheirScore, theirs)] {
        let facts = [("kills", score.kills.into()), ("time", clock(seconds(score.ticks)).into())];
        painter.paragraph(column, painter.words.say_with(side, &facts), Style::DETAIL);
    }
    column.cut_top(space::TIGHT);
}
