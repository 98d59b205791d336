//! The ladder: a league a pane, each with its rivals and their prizes.

use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::{Id, League, RivalDef};
use crate::rules::refusal::Refusal;
use crate::screens::card_face;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, DIMMED, Painter, Style, size, space, throb};

const TALLEST_ROW: f32 = 104.0;
const WIDEST_ROW: f32 = 480.0;

pub fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (profile, content) = (&session.game.profile, session.content());
    let mut body = painter.page(Phrase::Duel, &session, &navigation);
    let Some(duel) = &content.duel else { return };
    let foot = body.cut_bottom(size::BUTTON);
    let foot = foot.middle(foot.width().min(WIDEST_ROW), size::BUTTON);
    painter.button(
        foot.column(2, 0),
        Button::plain(Screen::DuelDeck).icon(Icon::Deck).label(Phrase::Deck),
    );
    let shared = Button::new(Screen::FaceToFace, Ui::ButtonViolet).icon(Icon::TwoPlayers);
    painter.button(foot.column(2, 1), shared.label(Phrase::FaceToFace));

    let head = body.cut_top(size::TOUCH);
    let mut head = head.middle(foot.width(), size::TOUCH);
    let (count, open) = (duel.leagues.len(), profile.league(content));
    let shown = painter.panes(body, count, open.min(count - 1), |painter, number, pane| {
        let pane = pane.middle(foot.width(), pane.height());
        league(painter, pane, duel.leagues.cycled(number).1, number <= open, &session)
    });
    let turn = |page: Option<usize>, icon| {
        let page = page.filter(|page| *page < count);
        page.map(|page| {
            Button::plain(Action::ListPage(page))
                .icon(icon)
                .named(Topic::League.id(duel.leagues.cycled(page).0))
        })
    };
    let ends = [
        (head.cut_left(size::TOUCH), turn(shown.checked_sub(1), Icon::Back)),
        (head.cut_right(size::TOUCH), turn(Some(shown + 1), Icon::Next)),
    ];
    for (rect, button) in ends.into_iter().filter_map(|(rect, button)| Some((rect, button?))) {
        painter.button(rect, button);
    }
    painter.say(Topic::League.id(duel.leagues.cycled(shown).0), head, Style::TITLE);
}

fn league(
    painter: &mut Painter,
    mut pane: Rect,
    league: &League,
    is_open: bool,
    session: &Session,
) {
    if !is_open {
        painter.remark(&mut pane, Phrase::LeagueLocked);
    }
    let height =
        (pane.height() / league.rivals.len() as f32).clamp(size::TOUCH, TALLEST_ROW).floor();
    for (id, rival) in league.rivals.iter() {
        row(painter, pane.cut_top(height), id, rival, session);
    }
}

fn row(painter: &mut Painter, rect: Rect, id: Id, rival: &RivalDef, session: &Session) {
    let (profile, content) = (&session.game.profile, session.content());
    let (is_open, is_beaten) = (profile.may_challenge(id, content), profile.beaten.contains(&id));
    let action = if is_open { Screen::Rival(id).into() } else { Action::Refuse(Refusal::Locked) };
    let face = rect.shrunk(0.0, space::HAIR);
    painter.target(rect, action);
    painter.panel(Ui::Row, face);
    if profile.next_rival(content) == Some(id) {
        let glow = Hue::Gold.alpha(0.6 + 0.4 * throb(painter.seconds(), 0.7));
        painter.tinted_panel(Ui::GlowFrame, face.inflate(space::TIGHT), glow);
    }
    let mut inside = face.shrunk(space::USUAL, space::TIGHT);
    let (art, picture) = (Art::new(Folder::Rival, id), inside.cut_left(inside.height()));
    painter.draw(
        art,
        painter.fitted(art, picture).tinted(if is_open { LinearRgba::WHITE } else { DIMMED }),
    );
    let end = inside.cut_right(inside.height() * 0.86).shrunk(0.0, space::HAIR);
    match rival.prize {
        _ if is_beaten => painter.icon(Icon::Check, end.center(), size::ICON + space::USUAL),
        Some(card) => card_face::paint(painter, end, card, is_open, content),
        None => painter.icon(Icon::Gem, end.center(), size::ICON + space::USUAL),
    }
    let mut words =
        inside.middle(inside.width() - 2.0 * space::USUAL, inside.height().min(size::BUTTON));
    painter.say(Topic::Rival.id(id), words.cut_top(words.height() * 0.55), Style::HEADING.left());
    painter.say(Topic::Style.of(rival.style), words, Style::DETAIL.left());
}
