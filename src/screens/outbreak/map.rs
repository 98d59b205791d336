//! The branching map, from the site last won down to the last boss.

use bevy::prelude::*;

use super::{deck_line, spoil_icon};
use crate::action::{Risk, Screen};
use crate::assets::{Hue, Icon, Phrase, Ui};
use crate::rules::battle::Fort;
use crate::rules::game::{Bearer, GameCommand, OutbreakCommand};
use crate::rules::progress::{Due, Node, Outbreak, OutbreakMap};
use crate::screens::badges::trait_badges;
use crate::screens::relics;
use crate::session::Session;
use crate::theme::{Button, Cut, DIMMED, Painter, Style, size, space, throb};
use crate::view::portrait;

const ROW: f32 = 96.0;
const NODE: Vec2 = Vec2::new(98.0, 66.0);
const MOST_TRAITS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Won,
    Next,
    /// Some way from here leads to it.
    Ahead,
    Passed,
}

pub fn paint(painter: &mut Painter, mut body: Rect, due: &Due, run: &Outbreak, session: &Session) {
    let (content, map) = (session.content(), run.map(session.content()));
    heading(painter, body.cut_top(size::TOUCH), run, session);
    if let Due::Battle(_) = due {
        let rect = body.cut_bottom(size::MAIN_BUTTON).middle(size::BUTTON_WIDTH, size::MAIN_BUTTON);
        let button = Button::main(GameCommand::Outbreak(OutbreakCommand::Continue));
        painter.button(rect, button.icon(Icon::Play).label(Phrase::Continue));
    }
    let held = |painter: &mut Painter, column: &mut Rect| {
        relics::strip(painter, column, Bearer::Outbreak, session);
        deck_line(painter, column, &run.deck, content);
    };
    // A window on its side has no height to spare for them.
    if !painter.layout.is_wide {
        let height = painter.measure(body.width(), held);
        held(painter, &mut body.cut_bottom(height));
    }
    let next = if let Due::Way(columns) = due {
        &columns[..]
    } else {
        run.path.get(run.won..).unwrap_or_default()
    };
    painter.scroll(body, |painter, column| {
        sites(painter, column, &map, next, run, session);
        if painter.layout.is_wide {
            held(painter, column);
        }
    });
}

fn heading(painter: &mut Painter, mut line: Rect, run: &Outbreak, session: &Session) {
    let give_up = Button::risky(Screen::Confirm(Risk::Abandon)).icon(Icon::Close);
    painter.button(line.cut_right(size::TOUCH), give_up.named(Phrase::Abandon));
    let fort = Fort::recovered(run.fort_hp, session.content());
    let gauge =
        line.cut_right(size::AMOUNT_WIDTH + space::LOOSE).middle(size::AMOUNT_WIDTH, size::MARK);
    painter.counter(gauge, Icon::Shield, &format!("{}/{}", fort.hp.ceil(), fort.max_hp));
    let tier = painter.words.say_n(Phrase::Tier, run.code.tier);
    painter.say(tier, line.shrunk(space::USUAL, space::USUAL), Style::HEADING.left());
}

fn sites(
    painter: &mut Painter,
    column: &mut Rect,
    map: &OutbreakMap,
    next: &[usize],
    run: &Outbreak,
    session: &Session,
) {
    let first = run.won.saturating_sub(1);
    let area = column.cut_top(map.rows.len().saturating_sub(first) as f32 * ROW);
    let centre = |row: usize, column: usize| {
        let across = (column as f32 + 0.5) / map.rows[row].len() as f32;
        area.at(across, 0.0) + Vec2::Y * ROW * ((row - first) as f32 + 0.5)
    };
    let (mut placed, mut reached) = (Vec::new(), next.to_vec());
    for (row, nodes) in map.rows.iter().enumerate().skip(first) {
        let mut onwards = Vec::new();
        for (column, node) in nodes.iter().enumerate() {
            let standing = match () {
                () if row < run.won && run.path.get(row) == Some(&column) => Standing::Won,
                () if row < run.won || !reached.contains(&column) => Standing::Passed,
                () if row == run.won => Standing::Next,
                () => Standing::Ahead,
            };
            for to in &node.leads_to {
                let is_open = standing != Standing::Passed && (row >= run.won || next.contains(to));
                let (width, hue) = if is_open { (5.0, Hue::Gold) } else { (2.5, Hue::Slate) };
                painter.line(Ui::Square, centre(row, column), centre(row + 1, *to), width, hue);
                onwards.extend(is_open.then_some(*to));
            }
            placed.push((row, column, node, standing));
        }
        reached = if row < run.won { reached } else { onwards };
    }
    for (row, column, node, standing) in placed {
        let rect = Rect::from_center_size(centre(row, column), NODE);
        painter.pressable(rect, Screen::Site { row, column }, |painter| {
            site(painter, rect, node, standing, session)
        });
    }
}

fn site(painter: &mut Painter, rect: Rect, node: &Node, standing: Standing, session: &Session) {
    let content = session.content();
    let Some(stage) = content.outbreak.as_ref().map(|def| def.stage_of(node.site, content)) else {
        return;
    };
    let tint = if standing == Standing::Passed { DIMMED } else { LinearRgba::WHITE };
    if standing == Standing::Next {
        let glow = Hue::Light.alpha(0.6 + 0.4 * throb(painter.seconds(), 0.8));
        painter.tinted_panel(Ui::GlowFrame, rect.inflate(space::SNUG), glow);
    }
    let face = match standing {
        Standing::Next => Ui::ButtonGold,
        Standing::Ahead if stage.def.boss.is_some() => Ui::ButtonRed,
        Standing::Ahead => Ui::ButtonBlue,
        Standing::Won | Standing::Passed => Ui::Row,
    };
    let mut inside = painter.tile(face, rect);
    let side = inside.cut_right(size::ICON + space::HAIR);
    let heaviest =
        content.threats_of(&stage).into_iter().max_by(|a, b| a.health.total_cmp(&b.health));
    if let Some(kind) = stage.def.boss.or(heaviest.map(|threat| threat.kind)) {
        portrait(painter, session.catalog.looks.portrait(kind), inside, tint);
    }
    match (standing, node.spoil) {
        (Standing::Won, _) => painter.icon(Icon::Check, side.center(), size::ICON),
        (_, spoil) => {
            let icon = spoil.map_or(Icon::Crown, spoil_icon);
            painter.tinted_icon(icon, side.at(0.5, 0.3), size::ICON, tint);
        }
    }
    if matches!(standing, Standing::Next | Standing::Ahead) {
        let shares = content.trait_shares(&stage);
        let traits = content.trait_set(shares.iter().take(MOST_TRAITS).map(|(id, _)| id));
        trait_badges(painter, rect.max - space::LOOSE, size::GAUGE, traits, content);
    }
}
