//! Settings and the credits.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::AddScreen;
use crate::action::{Action, Risk, Screen};
use crate::assets::{Hue, Icon, Phrase, Topic, Ui};
use crate::rules::save::{Language, Toggle};
use crate::session::report::VERSION;
use crate::session::{Navigation, Session, Shelf};
use crate::theme::{Button, Cut, Painter, Type};

const ROWS: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, paint).add_screen(Screen::Credits, paint_credits);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let painter = &mut painter;
    let mut body = painter.page(Phrase::Settings, &session, &navigation);
    let height = (body.height() / ROWS).min(68.0);
    let toggles = body.cut_top(4.0 * height);
    Toggle::iter()
        .enumerate()
        .for_each(|(place, toggle)| switch(painter, toggles.cell(2, 4, place), toggle, session.is_on(toggle)));

    let mut row = body.cut_top(height).middle(body.width(), 52.0);
    painter.fit(Icon::Language, row.cut_left(48.0).inflate(-7.0));
    for (place, language) in Language::iter().enumerate() {
        let name = if language == Language::English { Phrase::English } else { Phrase::Portuguese };
        let button = Button::new(Action::Language(language), Ui::ButtonViolet).label(painter.words.say(name));
        painter.button(
            row.column(2, place),
            if session.language() == language { button.face(Ui::ButtonGold).icon(Icon::Check) } else { button },
        );
    }
    let buttons = [
        (Action::Export, Ui::ButtonBlue, Icon::Export, Phrase::Export),
        (Screen::Confirm(Risk::Import).into(), Ui::ButtonBlue, Icon::Import, Phrase::Import),
        (Screen::Credits.into(), Ui::ButtonBlue, Icon::Info, Phrase::Credits),
        (Screen::Confirm(Risk::Reset).into(), Ui::ButtonRed, Icon::Trash, Phrase::Reset),
    ];
    let grid = body.cut_top(2.0 * height.min(56.0));
    for (place, (action, face, icon, label)) in buttons.into_iter().enumerate() {
        painter.button(grid.cell(2, 2, place), Button::new(action, face).icon(icon).label(painter.words.say(label)));
    }
    painter.button(
        body.cut_top(height.min(56.0)),
        Button::new(Action::Report, Ui::ButtonBlue).icon(Icon::Report).label(painter.words.say(Phrase::Report)),
    );
    let version = body.cut_bottom(48.0);
    if session.shelf == Shelf::Tester {
        painter.button(version, Button::new(Screen::Tester, Ui::ButtonGold).label(painter.words.say(Phrase::Tester)));
    } else {
        painter.target(version, Action::Version);
        painter.text(&painter.words.say_n(Phrase::Version, VERSION), version, Type::note(13.0));
    }
}

fn switch(painter: &mut Painter, cell: Rect, toggle: Toggle, on: bool) {
    let icon = match toggle {
        Toggle::Music => Icon::Music,
        Toggle::Effects => Icon::Sound,
        Toggle::Haptics => Icon::Haptics,
        Toggle::LeftHanded => Icon::LeftHand,
        Toggle::Shake => Icon::Shake,
        Toggle::Flashes => Icon::Flash,
        Toggle::DamageNumbers => Icon::Numbers,
        Toggle::BatterySaver => Icon::Battery,
    };
    painter.pressable(cell, Action::Toggle(toggle), |painter| {
        painter.panel(Ui::Row, cell.inflate(-2.0));
        let mut face = cell.shrunk(8.0, 7.0).moved(0.0, -1.0);
        painter.fit(icon, face.cut_left(28.0));
        let track = face.cut_right(38.0).middle(38.0, 22.0);
        painter.bar(track, f32::from(on), Hue::Go);
        let knob = track.at(if on { 0.72 } else { 0.28 }, 0.5);
        painter.tinted_icon(Ui::Disc, knob, 20.0, if on { Hue::White } else { Hue::Iron });
        painter.icon(if on { Icon::Check } else { Icon::Close }, knob, 12.0);
        painter.say(Topic::Setting.of(toggle), face.shrunk(4.0, 0.0), Type::title(15.0).left());
    });
}

fn paint_credits(mut painter: Painter) {
    let mut body = painter.closable_dialog(Ui::RibbonBlue, &painter.words.say(Phrase::Credits), 330.0, Phrase::Ok);
    painter.fit(Ui::Logo, body.cut_top(90.0));
    painter.say(Phrase::CreditsText, body, Type::body(14.0));
}
