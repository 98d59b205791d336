//! The Arena's hearts, floating stick and buttons.

use bevy::prelude::*;

use super::{doors, gauges, relics, spells};
use crate::assets::{Art, Hue, Icon, Phrase, Ui};
use crate::input::{Fingers, STICK_REACH};
use crate::rules::battle::{Battle, Hero};
use crate::rules::content::TeamId;
use crate::rules::time::ticks;
use crate::session::Session;
use crate::theme::{Control, Cut, DIMMED, PaintTransform, Painter, Style, size, space, throb};
use crate::view::Effects;

const HEARTS_WIDTH: f32 = 270.0;
const HEART: f32 = 21.0;
const STICK_BASE: f32 = 116.0;
const STICK_KNOB: f32 = 54.0;

pub fn paint(
    painter: &mut Painter,
    battle: &Battle,
    hero: Hero,
    session: &Session,
    fingers: &Fingers,
    effects: &Effects,
) {
    let (layout, content) = (painter.layout.arena, session.content());
    let most = content.units.get(content.arena.hero).map_or(0, |hero| hero.hp.min(20.0) as usize);
    let lives = battle.hero_unit(TeamId::Player).map_or(0, |hero| hero.hp.ceil() as usize);
    let hearts = layout.hearts.middle(HEARTS_WIDTH, layout.hearts.height());
    painter.panel(Ui::Pill, hearts);
    for heart in 0..most {
        let beat = if heart < lives && lives <= 3 {
            space::TIGHT * throb(painter.seconds(), 2.0)
        } else {
            0.0
        };
        painter.icon(
            if heart < lives { Icon::Heart } else { Icon::HeartEmpty },
            hearts.shrunk(space::USUAL, 0.0).column(most, heart).center(),
            HEART + beat,
        );
    }
    gauges::boss_bar(
        painter,
        hearts
            .middle(hearts.width() - space::LOOSE, size::GAUGE + space::HAIR)
            .moved(0.0, size::ICON),
        battle,
        content,
    );

    let corner = Vec2::new(layout.hearts.min.x, layout.hearts.max.y + size::ICON) + space::TIGHT;
    relics::paint_held(painter, corner, battle, effects, content);
    doors::paint(painter, battle, content);

    // The stick floats over everything on its side of the buttons.
    let mut ground =
        Rect { min: painter.layout.safe.min.with_y(layout.hearts.max.y), ..painter.layout.safe };
    let buttons = layout.dash.union(layout.attack).width();
    if painter.layout.left_handed {
        ground.cut_left(buttons + space::USUAL)
    } else {
        ground.cut_right(buttons + space::USUAL)
    };
    painter.target(ground, Control::Stick);
    let (base, knob) = match fingers.stick() {
        Some(finger) => (finger.start, finger.at),
        None => (
            layout.stick,
            layout.stick
                + hero.steering.map_or(Vec2::ZERO, |way| {
                    way.vector().as_vec2() * Vec2::new(1.0, -1.0) * STICK_REACH
                }),
        ),
    };
    painter.through(
        PaintTransform::default().faded(if fingers.stick().is_some() { 1.0 } else { 0.7 }),
        |painter| {
            painter.icon(Ui::StickBase, base, STICK_BASE);
            painter.icon(Ui::StickKnob, knob, STICK_KNOB);
        },
    );
    for spell in battle.open_spells(content) {
        spells::paint_spell(painter, layout.spells[spell], spell, battle, content);
    }
    painter.pressable(layout.attack, Control::Attack, |painter| {
        painter.fit(Art::attack_button(), layout.attack.inflate(-space::SNUG));
        painter.fit(Ui::RoundFrame, layout.attack);
    });
    if let Some(dash) = content.arena.dash {
        let ready = 1.0 - hero.dashes.wait as f32 / ticks(dash.every).max(1) as f32;
        paint_dash(painter, layout.dash, battle.dashes_left(TeamId::Player, content), ready);
    }
}

/// `ready` is how far the next has come back.
fn paint_dash(painter: &mut Painter, rect: Rect, left: u32, ready: f32) {
    let (centre, size) = (rect.center(), rect.width() - space::TIGHT);
    painter.pressable(rect, Control::Dash, |painter| {
        let tint = if left > 0 { LinearRgba::WHITE } else { DIMMED };
        painter.tinted_icon(Art::dash_button(), centre, size * 0.9, tint);
        painter.icon(Ui::RoundFrame, centre, size);
        if ready < 1.0 {
            painter.dial(Ui::Arc, centre, size * 0.8, 0.0..ready, Hue::Sky);
        }
        if left > 1 {
            painter.badge(centre + size * 0.3, &left.to_string(), Hue::Sky);
        }
        if painter.canvas.shows_keys {
            let key = painter.words.say(Phrase::SpaceKey);
            painter.float_text(&key, centre + Vec2::Y * size * 0.36, Style::CAPTION.fixed());
        }
    });
}
