//! What a replay has round its battle: a label with its date, pause, and a bar to seek by.

use bevy::prelude::*;

use crate::action::Action;
use crate::assets::text::clock;
use crate::assets::{Hue, Icon, Phrase, Ui};
use crate::input::{Fingers, Grip};
use crate::rules::battle::Battle;
use crate::rules::time::seconds;
use crate::session::{Session, Watched};
use crate::theme::{Button, Control, Cut, Painter, Style, size, slider_share, space};

const LABEL: f32 = 22.0;

pub fn paint(painter: &mut Painter, battle: &Battle, session: &Session, fingers: &Fingers) {
    let Some(Watched::Replay(playback)) = &session.watched else { return };
    let (replay, words) = (&playback.replay, &painter.words);
    let date = replay.played_at.map(|time| words.date(time.day()));
    // All through a replay whose score means nothing beside this version's, and not only at its end.
    let doubt = (!replay.has_fair_terms(&session.catalog.content))
        .then(|| words.say(Phrase::NotComparable));
    let label =
        Vec::from_iter([words.say(Phrase::Replay)].into_iter().chain(doubt.or(date))).join(" · ");

    let mut panel = place(painter, battle);
    painter.panel(Ui::Plate, panel);
    let mut line = panel.cut_top(LABEL).shrunk(space::USUAL, 0.0).moved(0.0, space::HAIR);
    let length = replay.summary.result.ticks;
    let time = format!("{}/{}", clock(seconds(battle.tick)), clock(seconds(length)));
    painter.text(&time, line.cut_right(size::EMBLEM), Style::FINE.fixed().right());
    painter.text(&label, line, Style::CAPTION.fixed().coloured(Hue::Gold).left());

    let mut bar = panel.shrunk(space::TIGHT, 0.0).cut_top(size::TOUCH);
    let icon = if session.pace.is_still { Icon::Play } else { Icon::Pause };
    painter.button(bar.cut_left(size::TOP_BAR), Button::main(Action::Still).icon(icon));
    let held = fingers.down.iter().find_map(|finger| match finger.grip {
        Grip::Slider(target) => Some(slider_share(target.rect, finger.at)),
        _ => None,
    });
    let played = session.pace.seeking.unwrap_or(battle.tick) as f32 / length.max(1) as f32;
    painter.slider(bar, Control::Seek, held.unwrap_or(played).min(1.0), Hue::Gold);
}

/// At the foot of the controls, which nobody can touch.
fn place(painter: &Painter, battle: &Battle) -> Rect {
    let layout = &painter.layout;
    let is_beside = layout.is_wide && battle.player().guns.is_some();
    let mut room = if is_beside { layout.siege.deck.intersect(layout.safe) } else { layout.column };
    room.cut_bottom(LABEL + size::TOUCH + space::TIGHT).shrunk(space::HAIR, 0.0)
}
