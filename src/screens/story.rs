//! The story: a scene's pictures, one a pane, and the list from which scenes are seen again.

use bevy::prelude::*;

use super::AddScreen;
use super::ending::{self, AFTERWORDS};
use crate::action::{Action, Screen};
use crate::assets::{Art, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::Id;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Painter, Row, Style, WantedPages, size, space, throb};

/// Under a picture, for its line.
const CAPTION_HEIGHT: f32 = 130.0;
/// A picture breathes by this share of its size.
const DRIFT: f32 = 0.025;
const WIDEST_BUTTONS: f32 = 420.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Scene(Id::of("any")), paint_scene).add_screen(Screen::Story, paint_list);
}

fn paint_scene(
    mut painter: Painter,
    mut wanted: ResMut<WantedPages>,
    session: Res<Session>,
    navigation: Res<Navigation>,
) {
    let (Screen::Scene(id), content) = (navigation.page, session.content()) else { return };
    let Some(scene) = content.story.get(id) else { return };
    let is_last = scene.after == content.campaign.last_stage();
    let count = scene.pictures.len() + if is_last { AFTERWORDS.len() } else { 0 };
    let (window, mut body) = (painter.layout.window, painter.layout.page.inflate(-space::SNUG));
    let (title, mut foot) = (body.cut_top(size::TOUCH), body.cut_bottom(size::MAIN_BUTTON));
    let dots = body.cut_bottom(size::GAUGE);

    painter.fill(window, Hue::Ink);
    painter.rays(body.center(), window.size().max_element() * 1.3, Hue::Violet.alpha(0.12));
    let shown = painter.panes(window, count, 0, |painter, index, pane| {
        let room = body.moved(pane.min.x, 0.0);
        match scene.pictures.get(index) {
            Some(picture) => paint_picture(painter, room, *picture),
            None => {
                ending::paint(painter, room, AFTERWORDS[index - scene.pictures.len()], &session)
            }
        }
    });
    painter.say(Topic::Scene.id(id), title, Style::TITLE.coloured(Hue::Gold));
    for index in (0..count).filter(|_| count > 1) {
        let dot = dots.middle(size::GAUGE * count as f32, size::GAUGE).column(count, index);
        let hue = if index == shown { Hue::Gold } else { Hue::Iron };
        painter.tinted_icon(Ui::Disc, dot.center(), space::USUAL, hue);
    }

    foot = foot.middle(foot.width().min(WIDEST_BUTTONS), foot.height());
    let skip = foot.cut_left(foot.width() * 0.36);
    if shown + 1 < count {
        painter.button(skip, Button::plain(Action::Back).label(Phrase::Skip));
        painter.button(foot, Button::main(Action::ListPage(shown + 1)).icon(Icon::Next));
    } else {
        painter.button(foot.union(skip), Button::main(Action::Back).label(Phrase::Continue));
    }
    let pictures = scene.pictures.iter().map(|picture| Art::story(*picture));
    wanted.soon.extend(pictures.flat_map(|art| painter.atlas.pages_with(art)));
}

/// Its line is below it, or beside it in a wide window.
fn paint_picture(painter: &mut Painter, room: Rect, picture: Id) {
    let [frame, caption] = if painter.layout.is_wide {
        let [left, right] = painter.halves(room);
        [left.middle(left.size().min_element(), left.size().min_element()), right]
    } else {
        let side = room.width().min(room.height() - CAPTION_HEIGHT);
        let mut block = room.middle(room.width(), side + CAPTION_HEIGHT);
        [block.cut_top(side).middle(side, side), block]
    };
    painter.fill(frame, Hue::Gold);
    let (inside, drift) = (frame.inflate(-size::RIM), DRIFT * throb(painter.seconds(), 0.08));
    painter.clipped(inside, |painter| {
        painter.cover(
            Art::story(picture),
            inside.inflate(inside.width() * drift),
            LinearRgba::WHITE,
        )
    });
    painter.say(Topic::Story.id(picture), caption.inflate(-space::LOOSE), Style::HEADING);
}

fn paint_list(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let body = painter.page(Phrase::Story, &session, &navigation);
    painter.scroll(body, |painter, column| {
        let rows = session.content().story.iter().map(|(id, scene)| {
            if scene.after < session.game.profile.reached() {
                let watch = Button::main(Screen::Scene(id)).icon(Icon::Play).named(Phrase::Watch);
                Row::new(Icon::Story, Topic::Scene.id(id)).buttons([watch])
            } else {
                Row::new(Icon::Lock, painter.words.say_n(Phrase::AfterStage, scene.after))
            }
        });
        let rows = Vec::from_iter(rows);
        painter.rows(column, rows);
    });
}
