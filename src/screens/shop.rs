//! The shop: boosts, items, draws and income.

use bevy::prelude::*;

use super::AddScreen;
use super::about::about_supply;
use super::prizes::Described;
use crate::action::{Screen, Subject};
use crate::assets::text::Translator;
use crate::assets::{Icon, Phrase};
use crate::rules::content::{Id, Offer, Price, Reward};
use crate::rules::game::GameCommand;
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Painter, Row};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Shop, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (game, content) = (&session.game, session.content());
    let body = painter.page(Phrase::Shop, &session, &navigation);
    let on_sale =
        |offer| !matches!(game.may_buy(offer, content), Err(Refusal::Locked | Refusal::NotNow));
    let offers = content.rewards.shop.iter().filter(|(_, offer)| on_sale(offer));
    let rows: Vec<Row> =
        offers.map(|(id, offer)| row(id, offer, &session, &painter.words)).collect();
    painter.scroll(body, |painter, column| painter.rows(column, rows));
}

/// With the offer's price on it, and grey if that is too much.
pub fn buy_button(id: Id, offer: &Offer, session: &Session, words: &Translator) -> Button {
    let (game, content) = (&session.game, session.content());
    Button::main(GameCommand::Buy(id))
        .icon(if let Price::Diamonds(_) = offer.price { Icon::Gem } else { Icon::Coin })
        .label(words.amount_against(game.price_of(offer, content), game.purse_for(offer)))
        .grey_unless(game.may_buy(offer, content).is_ok())
}

fn row(id: Id, offer: &Offer, session: &Session, words: &Translator) -> Row {
    let (armoury, content) = (session.game.campaign_armoury(), session.content());
    let goods = Described::reward(offer.reward, session, words);
    let about = about_supply(offer.reward, content, words).unwrap_or_default();
    let (note, owned) = match offer.reward {
        Reward::Item(item, _) => (about, armoury.items[item]),
        Reward::Boost(boost, _) => (about, armoury.boosts.ticks_left(boost).div_ceil(ticks(60.0))),
        Reward::HoursAway(hours) => {
            let facts = [("hours", hours.into()), ("coins", goods.amount.into())];
            (words.say_with(Phrase::AboutHours, &facts), 0)
        }
        Reward::Box(kind, _) => (words.say(Phrase::AboutBox), session.game.profile.boxes[kind]),
        _ => (goods.amount, 0),
    };
    let subject = match offer.reward {
        Reward::Item(item, _) => Some(Subject::Item(item)),
        Reward::Boost(boost, _) => Some(Subject::Boost(boost)),
        _ => None,
    };
    Row::new(goods.art, goods.name)
        .page(subject.map(Screen::About))
        .note(note)
        .badge((owned > 0).then(|| words.amount(owned)))
        .buttons([buy_button(id, offer, session, words)])
}
