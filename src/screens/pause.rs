//! The pause dialog.

use bevy::prelude::*;

use super::AddScreen;
use super::replays::challenge_button;
use crate::action::{Action, Risk, Screen};
use crate::assets::{Icon, Phrase, Ui};
use crate::rules::content::Feature;
use crate::rules::game::{Bearer, GameCommand};
use crate::session::Session;
use crate::theme::{Button, Cut, Dialog, Painter, size, space};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Pause, paint);
}

fn paint(mut painter: Painter, session: Res<Session>) {
    let (Some(battle), content) = (session.battle(), session.content()) else { return };
    let (own, campaign) =
        (!session.is_watching() && battle.outcome.is_none(), battle.plan.stage().is_some());
    let leave = match &session.watched {
        Some(_) => Action::StopWatching,
        None if own && !battle.plan.can_be_parked() => Screen::Confirm(Risk::Retreat).into(),
        None => GameCommand::GoHome.into(),
    };
    let has_upgrades = battle.player().guns.is_some() && battle.has(Feature::Upgrades, content);
    let upgrades = Button::new(Screen::Upgrades, Ui::ButtonGold).icon(Icon::Upgrade);
    let boosts =
        Button::new(Screen::Shop, Ui::ButtonViolet).icon(Icon::DoubleProfit).named(Phrase::Boosts);
    let relics = Button::new(Screen::Relics(Bearer::Battle), Ui::ButtonGold).icon(Icon::Relic);
    let settings = Button::plain(Screen::Settings).icon(Icon::Gear);
    let restart = Button::plain(Screen::Confirm(Risk::Restart)).icon(Icon::Restart);
    let end = Button::risky(Screen::Confirm(Risk::End)).icon(Icon::Skull);
    let buttons = [
        Some(Button::main(Action::Back).icon(Icon::Play).label(Phrase::Resume)),
        (own && has_upgrades).then(|| upgrades.label(Phrase::Upgrades)),
        (own && campaign && battle.has(Feature::Boosts, content))
            .then(|| boosts.label(Phrase::Boosts)),
        (!battle.relics.held.is_empty()).then(|| relics.label(Phrase::Relics)),
        Some(Button::plain(Screen::Kit).icon(Icon::Grimoire).label(Phrase::Arsenal)),
        challenge_button(&session),
        session.watched.is_none().then(|| settings.label(Phrase::Settings)),
        (own && battle.plan.site().is_none()).then(|| restart.label(Phrase::Restart)),
        (own && battle.plan.can_be_parked() && battle.plan.site().is_none())
            .then(|| end.label(Phrase::EndRun)),
        Some(Button::risky(leave).icon(Icon::Home).label(Phrase::Leave)),
    ];
    painter.dialog(Dialog::new(Ui::RibbonBlue, Phrase::Paused), |painter, column| {
        for button in buttons.iter().flatten() {
            painter.button(column.cut_top(size::BUTTON).shrunk(space::WIDE, 0.0), button.clone());
        }
    });
}
