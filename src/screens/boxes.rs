//! Boxes and the lucky draw: what is owned, and the odds.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::AddScreen;
use super::prizes::{Described, box_icon};
use super::shop::buy_button;
use crate::action::{Action, Screen};
use crate::assets::text::Translator;
use crate::assets::{Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::{BoxKind, Reward};
use crate::rules::game::GameCommand;
use crate::rules::progress::Prize;
use crate::rules::refusal::Refusal;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Dialog, Painter, StatLine, Style, size, space};

const TALLEST_TILE: f32 = 280.0;
const CHEST: f32 = 104.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Boxes, paint).add_screen(Screen::Odds(BoxKind::Item), paint_odds);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let mut body = painter.page(Phrase::Boxes, &session, &navigation);
    let kinds: Vec<BoxKind> = BoxKind::iter().collect();
    let foot = body.cut_bottom(size::BUTTON).middle(size::BUTTON_WIDTH, size::BUTTON);
    if kinds.iter().map(|kind| u64::from(session.game.profile.boxes[*kind])).sum::<u64>() > 1 {
        painter
            .button(foot, Button::new(GameCommand::OpenAll, Ui::ButtonGold).label(Phrase::OpenAll));
    }
    let height = (body.height() / 2.0).min(TALLEST_TILE);
    painter.grid(&mut body, kinds.len(), 2, height, |painter, index, cell| {
        tile(painter, cell.inflate(-3.0), kinds[index], &session)
    });
}

fn tile(painter: &mut Painter, cell: Rect, kind: BoxKind, session: &Session) {
    let unseen = match session.game.profile.reveal.map(|reveal| reveal.prize) {
        Some(Prize::Box(won, count)) if won == kind => count,
        _ => 0,
    };
    let count = session.game.profile.boxes[kind].saturating_sub(unseen);
    painter.panel(Ui::Row, cell);
    let face = cell.shrunk(space::SNUG, space::USUAL);
    let mut face = face.middle(face.width().min(size::BUTTON_WIDTH + size::ROW), face.height());
    painter.say(Topic::Box.of(kind), face.cut_top(painter.grown(size::ICON)), Style::HEADING);
    let mut line = face.cut_bottom(size::TOP_BAR);
    let odds = Button::plain(Screen::Odds(kind)).icon(Icon::Info).named(Phrase::Odds);
    painter.button(line.cut_left(size::TOUCH), odds);
    painter.button(line, open_or_buy(kind, session, &painter.words));

    let (chest, mut wiggle) = (face.middle(CHEST, face.height().min(CHEST)), 0.0);
    if count > 0 {
        wiggle = 0.06 * (painter.seconds() * 5.0 + f32::from(kind as u8)).sin();
        painter.rays(face.center(), face.size().min_element() * 1.3, Hue::Gold.alpha(0.6));
    }
    let icon = box_icon(kind, false);
    painter.draw(icon, painter.fitted(icon, chest).turned(wiggle));
    painter.name(chest, Topic::Box.of(kind));
    let owned = format!("x{}", painter.words.amount(count));
    painter.text(
        &owned,
        face.cut_bottom(size::MARK).shrunk(space::USUAL, 0.0),
        Style::TITLE.right(),
    );
}

fn open_or_buy(kind: BoxKind, session: &Session, words: &Translator) -> Button {
    let open = if kind == BoxKind::Draw { Phrase::Spin } else { Phrase::Open };
    let mut shop = session.content().rewards.shop.iter();
    match shop.find(|(_, offer)| matches!(offer.reward, Reward::Box(sold, _) if sold == kind)) {
        _ if session.game.profile.boxes[kind] > 0 => {
            Button::main(GameCommand::Open(kind)).label(open)
        }
        Some((id, offer)) => buy_button(id, offer, session, words),
        None => Button::new(Action::Refuse(Refusal::NoneLeft), Ui::ButtonGrey).label(open),
    }
}

fn paint_odds(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let Some(Screen::Odds(kind)) = navigation.dialog else { return };
    let dialog = Dialog::new(Ui::RibbonBlue, Phrase::Odds).closed_by(Phrase::Ok);
    painter.dialog(dialog, |painter, column| {
        for chance in &session.content().rewards.boxes[kind].0 {
            let prize = Described::reward(chance.reward, &session, &painter.words);
            let name = prize.line().into();
            let value = painter.words.say_n(Phrase::Percent, chance.percent);
            painter.stat_line(column, StatLine { picture: prize.art, name, value, bar: None });
        }
    });
}
