//! A site before it is chosen, and its briefing once it is.

use bevy::prelude::*;

use super::spoil_icon;
use crate::action::{Action, Screen};
use crate::assets::{Icon, Key, Phrase, Topic, Ui};
use crate::input::Fingers;
use crate::rules::game::{Bearer, GameCommand, OutbreakCommand};
use crate::rules::progress::Due;
use crate::screens::armoury::Changes;
use crate::screens::facts::title_of;
use crate::screens::{briefing, relics};
use crate::session::{Navigation, Session};
use crate::theme::{Button, Dialog, Painter, Row, Style};

pub fn paint_preview(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let Some(Screen::Site { row, column }) = navigation.dialog else { return };
    let content = session.content();
    let Some((run, def)) = session.game.profile.outbreak.as_ref().zip(content.outbreak.as_ref())
    else {
        return;
    };
    let map = run.map(content);
    let Some(node) = map.node(row, column) else { return };
    let stage = def.stage_of(node.site, content);
    let is_next =
        row == run.won && matches!(run.due(content), Due::Way(it) if it.contains(&column));
    let go = Button::main(GameCommand::Outbreak(OutbreakCommand::Go(column))).label(Phrase::Go);
    let close =
        Button::plain(Action::Back).label(if is_next { Phrase::Cancel } else { Phrase::Ok });
    let dialog = Dialog::new(Ui::RibbonRed, Key::from(&stage))
        .buttons([close].into_iter().chain(is_next.then_some(go)));
    let levels = [
        ("rest", def.rest_levels.into()),
        ("forge", def.forge_levels.into()),
        ("card", def.prize_card_level.into()),
    ];
    painter.dialog(dialog, |painter, column| {
        let prize = node.spoil.map(|spoil| {
            let name =
                painter.words.say_n(Phrase::Prize, painter.words.say(Topic::Spoil.of(spoil)));
            Row::new(spoil_icon(spoil), name)
                .note(painter.words.say_with(Topic::AboutSpoil.of(spoil), &levels))
        });
        painter.rows(column, prize);
        briefing::threats(painter, column, &stage, None, &session);
    });
}

/// The battle has begun and stands still, so what is done to the grid here is in its replay.
pub fn paint_muster(
    mut painter: Painter,
    session: Res<Session>,
    navigation: Res<Navigation>,
    fingers: Res<Fingers>,
    changes: Res<Changes>,
) {
    let (Some(battle), painter) = (session.battle(), &mut painter) else { return };
    let (stage, today) = (&battle.ruleset.stage, session.game.profile.today());
    let body = painter.page(title_of(battle.plan, today, &painter.words), &session, &navigation);
    let buttons = briefing::over_grid(
        painter,
        body,
        stage,
        &session,
        &fingers,
        &changes,
        |painter, column| {
            painter.paragraph(column, Key::from(stage), Style::TITLE);
            briefing::threats(painter, column, stage, battle.player().fort, &session);
            relics::strip(painter, column, Bearer::Battle, &session);
        },
    );
    painter.button(buttons, Button::main(Action::Fight).icon(Icon::Play).label(Phrase::Fight));
}
