//! After a duel: who won and why, what the rival says, and its prize.

use super::paint_review;
use crate::action::Screen;
use crate::assets::{Hue, Icon, Phrase, Topic, Ui};
use crate::rules::battle::{Battle, Opponent, Outcome};
use crate::rules::content::{DuelDef, Id, TeamId};
use crate::rules::game::{GameCommand, Results};
use crate::screens::battle::score;
use crate::screens::duel::speech;
use crate::screens::prizes;
use crate::session::Session;
use crate::theme::{Button, Cut, Dialog, Painter, Style, size, space};

pub fn paint(
    painter: &mut Painter,
    battle: &Battle,
    duel: &DuelDef,
    results: &Results,
    session: &Session,
    age: f32,
) {
    let (profile, content) = (&session.game.profile, session.content());
    let (opponent, won) = (battle.plan.opponent(), battle.outcome == Some(Outcome::Won));
    let (rival, is_shared) =
        (opponent.and_then(Opponent::rival), opponent == Some(Opponent::Friend));
    let (ribbon, title) = match (battle.outcome, is_shared) {
        (Some(Outcome::Won), true) => (Ui::RibbonBlue, Phrase::NearWins),
        (Some(Outcome::Lost), true) => (Ui::RibbonRed, Phrase::FarWins),
        (Some(Outcome::Won), false) => (Ui::RibbonGold, Phrase::Victory),
        (Some(Outcome::Lost), false) => (Ui::RibbonRed, Phrase::Defeat),
        _ => (Ui::RibbonBlue, Phrase::Draw),
    };
    if won || (is_shared && title != Phrase::Draw) {
        painter.rays(painter.layout.safe.center(), 900.0, Hue::Gold.alpha(0.45));
        painter.confetti(age);
    }
    let next = profile.next_rival(content).filter(|_| won && rival.is_some());
    let league_of = |id: Option<Id>| Some(duel.rival(id?)?.league);
    let opened =
        league_of(next).filter(|it| !results.prizes.is_empty() && Some(*it) > league_of(rival));
    let is_by_health = title != Phrase::Draw && battle.seconds_left(duel) == 0.0;
    painter.dialog(with_buttons(Dialog::new(ribbon, title), is_shared, next), |painter, column| {
        if is_shared {
            let line = column.cut_top(size::TOUCH);
            painter.facing(TeamId::Enemy, line, |painter| painter.say(title, line, Style::TITLE));
        }
        let line = column.cut_top(size::TOUCH);
        painter.text(&score(battle, duel, TeamId::Player), line, Style::HUGE.coloured(Hue::Gold));
        if is_by_health {
            painter.remark(column, Phrase::ByWeakestTower);
        }
        if let Some(id) = rival {
            speech(
                painter,
                column,
                id,
                if won { Topic::RivalLoses } else { Topic::RivalWins }.id(id),
            );
        }
        prizes::paint_won(painter, column, &results.prizes, session, age);
        paint_review(painter, column, session);
        if let Some(league) = opened {
            let name = painter.words.say(Topic::League.id(duel.leagues.cycled(league).0));
            painter.paragraph(
                column,
                painter.words.say_n(Phrase::LeagueOpened, name),
                Style::HEADING.coloured(Hue::Lime),
            );
        }
        column.cut_top(space::TIGHT);
    });
}

fn with_buttons(dialog: Dialog, is_shared: bool, next: Option<Id>) -> Dialog {
    let home = Button::plain(GameCommand::GoHome).icon(Icon::Home).label(Phrase::Home);
    let aside = match is_shared {
        true => Button::plain(Screen::FaceToFace).icon(Icon::Deck).label(Phrase::ChangeDeck),
        false => Button::plain(Screen::Duel).icon(Icon::Duel).label(Phrase::Rivals),
    };
    let onwards = match next {
        Some(id) => Button::main(Screen::Rival(id)).icon(Icon::Play).label(Phrase::NextRival),
        None => Button::main(GameCommand::Restart).icon(Icon::Restart).label(Phrase::Rematch),
    };
    dialog.buttons([home, aside]).buttons([onwards])
}
