//! The three gun upgrades.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::AddScreen;
use super::facts::percent;
use super::numbers::change;
use crate::action::Screen;
use crate::assets::text::Translator;
use crate::assets::{Icon, Phrase, Topic, Ui};
use crate::rules::armoury::ArmouryCommand;
use crate::rules::content::Upgrade;
use crate::rules::game::GameCommand;
use crate::session::Session;
use crate::theme::{Button, Cut, Dialog, Painter, Row, size, space};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Upgrades, paint);
}

fn paint(mut painter: Painter, session: Res<Session>) {
    let dialog = Dialog::new(Ui::RibbonGold, Phrase::Upgrades).closed_by(Phrase::Done);
    painter.dialog(dialog, |painter, column| {
        let purse =
            column.cut_top(size::ICON).middle(size::AMOUNT_WIDTH + space::LOOSE, size::MARK);
        painter.counter(purse, Icon::Coin, &painter.words.amount(session.armoury().coins));
        let rows: Vec<Row> = Upgrade::iter().map(|it| row(it, &session, &painter.words)).collect();
        painter.rows(column, rows);
    });
}

fn row(upgrade: Upgrade, session: &Session, words: &Translator) -> Row {
    let (armoury, content) = (session.armoury(), session.content());
    let icon = match upgrade {
        Upgrade::Power => Icon::Power,
        Upgrade::Speed => Icon::Speed,
        Upgrade::Income => Icon::Income,
    };
    let buy = Button::main(GameCommand::Armoury(ArmouryCommand::Upgrade(upgrade)));
    let buy = match armoury.upgrade_price(upgrade, content) {
        Some(price) => buy
            .icon(Icon::Coin)
            .label(words.amount_against(price, armoury.coins))
            .grey_unless(armoury.coins >= price),
        None => buy.label(Phrase::TopLevel).face(Ui::ButtonGrey),
    };
    let (figure, value) = match upgrade {
        Upgrade::Income => (Phrase::StatIncome, armoury.income(content)),
        _ => (Phrase::StatSustained, armoury.sustained_damage(content)),
    };
    let (now, def) = (armoury.upgrade_factor(upgrade, content), content.guns.upgrades[upgrade]);
    let facts = [
        ("level", armoury.upgrades[upgrade].into()),
        ("now", percent(now - 1.0)),
        ("next", percent(now + def.gain - 1.0)),
    ];
    let is_top = armoury.upgrade_price(upgrade, content).is_none();
    let mut note =
        words.say_with(if is_top { Phrase::UpgradeNote } else { Phrase::UpgradeNext }, &facts);
    if !is_top {
        note = format!(
            "{note}\n{}",
            change(&words.say(figure), [value, value * (now + def.gain) / now], words)
        );
    }
    Row::new(icon, Topic::Upgrade.of(upgrade))
        .note(note)
        .badge((armoury.upgrades[upgrade] > 0).then(|| armoury.upgrades[upgrade].to_string()))
        .buttons([buy])
}
