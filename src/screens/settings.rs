//! Settings and the credits.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::AddScreen;
use crate::action::{Action, Risk, Screen};
use crate::assets::{Hue, Icon, Phrase, Topic, Ui};
use crate::rules::refusal::Refusal;
use crate::rules::save::{Channel, TextSize, Toggle};
use crate::session::report::VERSION;
use crate::session::{Navigation, SaveOwner, Session};
use crate::theme::{Button, Control, Cut, Dialog, Painter, Style, Tab, size, space};

/// Two switches share a line if each gets this much.
const NARROWEST_SWITCH: f32 = 160.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, paint).add_screen(Screen::Credits, paint_credits);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let body = painter.page(Phrase::Settings, &session, &navigation);
    painter.scroll(body, |painter, column| {
        painter.side_by_side(
            column,
            |painter, column| {
                sound(painter, column, &session);
                text_size(painter, column, &session);
                switches(painter, column, &session);
            },
            |painter, column| {
                language(painter, column, &session);
                save(painter, column, &session);
                about(painter, column, &session);
            },
        );
    });
}

fn sound(painter: &mut Painter, column: &mut Rect, session: &Session) {
    for channel in Channel::iter() {
        let (mut line, toggle) = (column.cut_top(size::TOP_BAR), channel.toggle());
        switch(painter, line.cut_left(line.width() / 2.0), toggle, session);
        let hue = if session.is_on(toggle) { Hue::Go } else { Hue::Iron };
        painter.slider(line, Control::Volume(channel), session.settings.volume.share(channel), hue);
    }
}

fn switches(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let has_slider = |toggle| Channel::iter().any(|channel| channel.toggle() == toggle);
    let toggles: Vec<Toggle> = Toggle::iter().filter(|toggle| !has_slider(*toggle)).collect();
    let across = if column.width() >= 2.0 * painter.grown(NARROWEST_SWITCH) { 2 } else { 1 };
    painter.section(column, Phrase::Options);
    // These have long names.
    let (long, short): (Vec<Toggle>, Vec<Toggle>) =
        toggles.iter().partition(|it| matches!(it, Toggle::HighFrameRate | Toggle::Turning));
    for line in short.chunks(across).chain(long.chunks(1)) {
        let strip = column.cut_top(size::TOP_BAR);
        for (place, toggle) in line.iter().enumerate() {
            switch(painter, strip.column(line.len(), place), *toggle, session);
        }
    }
}

fn switch(painter: &mut Painter, rect: Rect, toggle: Toggle, session: &Session) {
    let icon = match toggle {
        Toggle::Music => Icon::Music,
        Toggle::Effects => Icon::Sound,
        Toggle::Haptics => Icon::Haptics,
        Toggle::LeftHanded => Icon::LeftHand,
        Toggle::Shake => Icon::Shake,
        Toggle::Flashes => Icon::Flash,
        Toggle::DamageNumbers => Icon::Numbers,
        Toggle::BatterySaver => Icon::Battery,
        Toggle::HighFrameRate => Icon::Speed,
        Toggle::Turning => Icon::Turn,
    };
    painter.switch(
        rect,
        Action::Toggle(toggle),
        icon,
        Topic::Setting.of(toggle),
        session.is_on(toggle),
    );
}

fn text_size(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let tab = |size| Tab::new(Action::TextSize(size), Topic::TextSize.of(size));
    painter.section(column, Phrase::TextSize);
    painter.tabs(
        column,
        &Vec::from_iter(TextSize::iter().map(tab)),
        session.settings.text_size as usize,
    );
}

fn language(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let buttons = session.catalog.languages.iter().map(|(language, name)| {
        let button =
            Button::new(Action::Language(*language), Ui::ButtonViolet).label(name.as_str());
        if session.language() == *language {
            button.face(Ui::ButtonGold).icon(Icon::Check)
        } else {
            button
        }
    });
    // The icon is for whoever cannot read the language that is set.
    painter.section(
        column,
        format!("{} {}", Icon::Language.letter(), painter.words.say(Phrase::Language)),
    );
    painter.buttons(column, &Vec::from_iter(buttons));
}

fn save(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let travel = [
        Button::plain(Action::Export).label(Phrase::Export),
        Button::plain(Action::ExportFile).label(Phrase::ExportFile),
        Button::plain(Screen::Confirm(Risk::Import)).icon(Icon::Import).label(Phrase::Import),
    ];
    let restore = match session.replaced {
        Some(_) => Button::plain(Screen::Confirm(Risk::Restore)),
        None => Button::new(Action::Refuse(Refusal::NothingToRestore), Ui::ButtonGrey),
    };
    let reset = Button::risky(Screen::Confirm(Risk::Reset)).icon(Icon::Trash).named(Phrase::Reset);
    painter.section(column, Phrase::YourSave);
    painter.buttons(column, &travel);
    painter.buttons(
        column,
        &[restore.icon(Icon::Undo).label(Phrase::Restore), reset.label(Phrase::Reset)],
    );
}

fn about(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let pages = [
        Button::plain(Screen::Privacy).label(Phrase::Privacy),
        Button::plain(Screen::Licences).label(Phrase::Licences),
        Button::plain(Screen::Credits).label(Phrase::Credits),
    ];
    painter.section(column, Phrase::AboutGame);
    painter.buttons(column, &pages);
    let mut line = column.cut_top(size::BUTTON);
    let report = Button::plain(Action::Report).icon(Icon::Report).label(Phrase::Report);
    painter.button(line.cut_left(line.width() * 0.62), report);
    if session.saver.owner() == SaveOwner::Tester {
        painter.button(line, Button::new(Screen::Tester, Ui::ButtonGold).label(Phrase::Tester));
    } else {
        painter.target(line, Action::Version);
        let version = painter.words.say_n(Phrase::Version, VERSION);
        painter.text(&version, line.inflate(-space::HAIR), Style::NOTE);
    }
}

fn paint_credits(mut painter: Painter) {
    let dialog = Dialog::new(Ui::RibbonBlue, Phrase::Credits).closed_by(Phrase::Ok);
    painter.dialog(dialog, super::ending::credits);
}
