//! The controls and gauges round a duel.

use bevy::prelude::*;

use super::{cards, placement};
use crate::action::{Action, Screen};
use crate::assets::text::clock;
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::input::Fingers;
use crate::rules::battle::{Battle, Opponent, Period};
use crate::rules::content::{DuelDef, TeamId};
use crate::session::Session;
use crate::theme::{Button, Control, Cut, Painter, Style, size, space, throb};

const CLOCK: Vec2 = Vec2::new(62.0, 24.0);
const CLOCK_WIDTH: f32 = 84.0;
const HURRY_SECONDS: f64 = 10.0;

pub fn paint(
    painter: &mut Painter,
    battle: &Battle,
    duel: &DuelDef,
    session: &Session,
    fingers: &Fingers,
) {
    let (layout, content) = (painter.layout.siege, session.content());
    let is_shared = !layout.far_cards.is_empty();
    painter.target(layout.field.rect, Control::Field);
    for team in TeamId::BOTH {
        placement::paint_preview(painter, battle, team, content, fingers);
    }
    for team in TeamId::BOTH.into_iter().filter(|team| *team == TeamId::Player || is_shared) {
        let (mut deck, hand) = (layout.deck, layout.hand_of(team));
        if team == TeamId::Enemy {
            (deck.min.y, deck.max.y) = (0.0, hand.max.y);
        }
        painter.panel(Ui::Deck, deck);
        let rim = if team == TeamId::Player {
            deck.cut_top(size::RIM)
        } else {
            deck.cut_bottom(size::RIM)
        };
        painter.fill(rim, if team == TeamId::Player { Hue::Sky } else { Hue::Red });
        painter.facing(team, hand, |painter| {
            cards::paint_hand(painter, battle, team, content, fingers)
        });
    }
    if session.is_watching() || battle.outcome.is_some() {
        painter.canvas.targets.clear();
    }
    match is_shared {
        true => paint_on_river(painter, battle, duel),
        false => paint_bar(painter, battle, duel, session),
    }
}

/// Face to face there is no bar. Each player has a clock on the river, and Pause lies at its end.
fn paint_on_river(painter: &mut Painter, battle: &Battle, duel: &DuelDef) {
    let (field, column) = (painter.layout.siege.field.rect, painter.layout.column);
    let side = (field.min.x - size::TOUCH).max(column.min.x) + size::TOUCH / 2.0;
    let pause = Rect::from_center_size(Vec2::new(side, field.center().y), Vec2::splat(size::TOUCH));
    painter.button(pause, Button::plain(Screen::Pause).icon(Icon::Pause));
    for (team, way) in TeamId::BOTH.into_iter().zip([1.0, -1.0]) {
        let centre = field.center() + Vec2::X * way * (CLOCK.x / 2.0 + 1.0);
        let rect = Rect::from_center_size(centre, CLOCK);
        painter.tinted_panel(Ui::Rounded, rect, Hue::Ink.alpha(0.7));
        painter.facing(team, rect, |painter| paint_clock(painter, rect, battle, duel));
    }
}

fn paint_bar(painter: &mut Painter, battle: &Battle, duel: &DuelDef, session: &Session) {
    let mut bar = painter.layout.siege.status.inflate(-space::HAIR);
    painter.button(bar.cut_left(size::TOUCH), Button::plain(Screen::Pause).icon(Icon::Pause));
    if session.is_watching() {
        let speed = Button::plain(Action::Speed).label(format!("x{}", session.pace.speed));
        painter.button(bar.cut_left(size::TOUCH), speed.named(Phrase::BattleSpeed));
    }
    let mut timer = bar.cut_right(CLOCK_WIDTH).shrunk(space::HAIR, 1.0);
    painter.panel(Ui::Plate, timer);
    timer = timer.shrunk(space::TIGHT, space::TIGHT);
    if battle.period(duel) > Period::Opening {
        let line = timer.cut_bottom(size::CAPTION);
        painter.text(&format!("{} x2", Icon::Mana.letter()), line, Style::CAPTION.fixed());
    }
    paint_clock(painter, timer, battle, duel);

    painter.panel(Ui::Plate, bar.shrunk(space::HAIR, 1.0));
    let mut plate = bar.shrunk(space::USUAL, space::TIGHT);
    let rival = battle.plan.opponent().and_then(Opponent::rival);
    if let Some(id) = rival {
        painter.fit(Art::new(Folder::Rival, id), plate.cut_left(plate.height()));
    }
    let name = plate.cut_top(plate.height() / 2.0);
    painter.say(
        rival.map_or(Phrase::Duel.into(), |id| Topic::Rival.id(id)),
        name,
        Style::LABEL.coloured(Hue::Gold),
    );
    painter.text(&score(battle, duel, TeamId::Player), plate, Style::LABEL.fixed());
}

/// The towers that a team has taken, and those that it has lost.
pub fn score(battle: &Battle, duel: &DuelDef, team: TeamId) -> String {
    let [ours, theirs] = [team, team.foe()].map(|team| battle.towers_taken(team, duel));
    format!("{} {ours} : {theirs}", Icon::Tower.letter())
}

fn paint_clock(painter: &mut Painter, rect: Rect, battle: &Battle, duel: &DuelDef) {
    let left = battle.seconds_left(duel);
    let hue = match battle.period(duel) {
        _ if left < HURRY_SECONDS && throb(left as f32, 1.0) > 0.5 => Hue::Gold,
        Period::Opening => Hue::White,
        Period::DoubleMana => Hue::Pink,
        Period::SuddenDeath => Hue::Fire,
    };
    painter.text(&clock(left.ceil()), rect, Style::HEADING.fixed().coloured(hue));
}
