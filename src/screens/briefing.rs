//! Before a stage: what it will ask, and the deck and grid to answer with.

use bevy::prelude::*;

use super::armoury::{self, Changes};
use super::badges::{self, METER_HEIGHT};
use super::deck::presets;
use super::facts::{percent, star_goal};
use super::prizes::Described;
use super::{AddScreen, card_face, relics};
use crate::action::Screen;
use crate::assets::{Art, Folder, Icon, Key, Phrase, Topic, Ui};
use crate::input::Fingers;
use crate::rules::battle::{Fort, Plan};
use crate::rules::content::{DECK_SIZE, Feature, Id, Reward, Stage, TraitSet};
use crate::rules::game::{Bearer, GameCommand};
use crate::rules::progress::{DeckKind, Promise};
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Painter, Row, Style, size, space};
use crate::view::portrait;

const GRID_HEIGHT: std::ops::Range<f32> = 148.0..190.0;
const ENEMIES_ACROSS: usize = 6;
const BADGE: f32 = 17.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Briefing(0), paint);
}

fn paint(
    mut painter: Painter,
    session: Res<Session>,
    navigation: Res<Navigation>,
    fingers: Res<Fingers>,
    changes: Res<Changes>,
) {
    let Screen::Briefing(number) = navigation.page else { return };
    let (content, painter) = (session.content(), &mut painter);
    let stage = content.campaign.stage(number);
    let title = painter.words.say_n(Phrase::Stage, number);
    let body = painter.page(title, &session, &navigation);
    let buttons =
        over_grid(painter, body, &stage, &session, &fingers, &changes, |painter, column| {
            facts(painter, column, &stage, &session)
        });
    start(painter, buttons, number, &session);
}

/// Paints `facts` in a list, and the grid with its meters. Gives back the room for the buttons.
pub fn over_grid(
    painter: &mut Painter,
    mut body: Rect,
    stage: &Stage,
    session: &Session,
    fingers: &Fingers,
    changes: &Changes,
    facts: impl Fn(&mut Painter, &mut Rect),
) -> Rect {
    let wanted = badges::wanted_by_stage(stage, session.content());
    let grid_height = (body.height() * 0.24).clamp(GRID_HEIGHT.start, GRID_HEIGHT.end);
    let height = METER_HEIGHT + space::SNUG + grid_height + size::BUTTON;
    let mut controls = if painter.layout.is_wide {
        let [left, right] = painter.halves(body);
        body = left;
        right.middle(right.width(), height)
    } else {
        body.cut_bottom(height)
    };
    painter.scroll(body, facts);
    let (strip, buttons) =
        (controls.cut_top(METER_HEIGHT + space::SNUG), controls.cut_bottom(size::BUTTON));
    armoury::paint(painter, controls, session, fingers, changes, wanted);
    let mut strip = strip.middle(strip.width(), METER_HEIGHT);
    let coins = painter.words.amount(session.armoury().coins);
    painter.counter(strip.cut_right(size::EMBLEM), Icon::Coin, &coins);
    strip.cut_right(space::USUAL);
    let preview = armoury::previewed(&painter.canvas, session, fingers);
    badges::meters(painter, strip, wanted, preview.as_ref(), session);
    buttons
}

fn start(painter: &mut Painter, mut strip: Rect, number: u32, session: &Session) {
    painter.button(
        strip.cut_left(size::BUTTON),
        Button::plain(Screen::Kit).icon(Icon::Grimoire).named(Phrase::Arsenal),
    );
    if session.game.profile.record_of(number).is_some() {
        let hard =
            Button::risky(GameCommand::StartHard(number)).icon(Icon::Hard).label(Phrase::Hard);
        painter.button(strip.cut_left(strip.width() * 0.42), hard);
    }
    painter.button(
        strip,
        Button::main(GameCommand::Start(Plan::Stage(number))).icon(Icon::Play).label(Phrase::Fight),
    );
}

fn facts(painter: &mut Painter, column: &mut Rect, stage: &Stage, session: &Session) {
    let (profile, content) = (&session.game.profile, session.content());
    painter.paragraph(column, Key::from(stage), Style::TITLE);
    let relics = |painter: &mut Painter, column: &mut Rect| {
        relics::strip(painter, column, Bearer::Stage(stage.number), session)
    };
    // A pick that waits must be in sight.
    let is_owed = profile.relics_for(stage.number, content).owed(content) > 0;
    if is_owed {
        relics(painter, column);
    }
    threats(painter, column, stage, Some(Fort::recovered(profile.fort_hp, content)), session);
    if !is_owed {
        relics(painter, column);
    }
    if profile.has(Feature::Cards, content) {
        deck(painter, column, badges::wanted_by_stage(stage, content), session);
    }
    goals(painter, column, stage, session);
    rewards(painter, column, stage, session);
}

/// Its enemies, bosses, twist, traits and terrain.
pub fn threats(
    painter: &mut Painter,
    column: &mut Rect,
    stage: &Stage,
    fort: Option<Fort>,
    session: &Session,
) {
    let content = session.content();
    let threats = content.threats_of(stage);
    let across = threats.len().clamp(1, ENEMIES_ACROSS);
    let (width, side) =
        (column.width(), (column.width() / ENEMIES_ACROSS as f32).min(size::ROW).floor());
    let mut block = column
        .cut_top(side * threats.len().div_ceil(across) as f32)
        .shrunk((width - side * across as f32) / 2.0, 0.0);
    painter.grid(&mut block, threats.len(), across, side, |painter, index, cell| {
        enemy(painter, cell, threats[index].kind, session)
    });
    let words = &painter.words;
    let twist = stage.def.twist.map(|id| {
        Row::new(Art::new(Folder::Twist, id), Topic::Twist.id(id))
            .note(words.say(Topic::AboutTwist.id(id)))
    });
    let bosses = stage.def.bosses().map(|id| {
        Row::new(Art::new(Folder::Unit, id), Topic::Unit.id(id))
            .note(words.say(Topic::AboutUnit.id(id)))
    });
    let obstacles = stage.def.obstacles.as_ref().map(|it| it.terrain);
    let terrain = stage.def.terrain.into_iter().chain(obstacles).map(|id| {
        Row::new(Art::new(Folder::Terrain, id), Topic::Terrain.id(id))
            .note(words.say(Topic::AboutTerrain.id(id)))
    });
    let damage = fort.filter(|fort| fort.hp < fort.max_hp).map(|fort| {
        let health = format!("{}/{}", fort.hp.ceil(), fort.max_hp);
        Row::new(Icon::Shield, words.say_n(Phrase::FortStartsAt, health))
            .note(words.say_n(Phrase::FortRecovers, percent(content.campaign.fort_recovery)))
    });
    let (first, terrain) =
        (Vec::from_iter(bosses.chain(twist).chain(damage)), Vec::from_iter(terrain));
    painter.rows(column, first);
    let shares = content.trait_shares(stage);
    if !shares.is_empty() {
        painter.well(column, |painter, column| {
            for (id, _) in &shares {
                badges::trait_line(painter, column, *id, content);
            }
        });
    }
    painter.rows(column, terrain);
}

fn enemy(painter: &mut Painter, cell: Rect, kind: Id, session: &Session) {
    painter.pressable(cell, Screen::Enemy(kind), |painter| {
        painter.panel(Ui::Row, cell.inflate(-space::HAIR));
        portrait(
            painter,
            Art::new(Folder::Unit, kind),
            cell.inflate(-space::SNUG),
            LinearRgba::WHITE,
        );
        badges::trait_badges(
            painter,
            cell.max - BADGE * 0.6,
            BADGE,
            session.content().traits_brought_by(kind),
            session.content(),
        );
        if !session.game.profile.bestiary.contains(&kind) {
            painter.alert_on(cell);
        }
    });
}

/// A card wears the badges of this stage's traits that it is good against.
fn deck(painter: &mut Painter, column: &mut Rect, wanted: TraitSet, session: &Session) {
    let (content, profile) = (session.content(), &session.game.profile);
    let (deck, mut spare) = (profile.deck(DeckKind::Siege, content), profile.owned_cards(content));
    spare.retain(|card| !deck.contains(card));
    let parts = [(Phrase::InBattle, &deck), (Phrase::InReserve, &spare)];
    for (title, cards) in parts.into_iter().filter(|(_, cards)| !cards.is_empty()) {
        painter.section(column, title);
        if title == Phrase::InBattle && !spare.is_empty() {
            presets(painter, column, DeckKind::Siege, session);
        }
        painter.grid(column, cards.len(), DECK_SIZE, size::MAIN_BUTTON, |painter, index, cell| {
            painter.pressable(cell, Screen::Card(cards[index]), |painter| {
                card_face::paint(
                    painter,
                    cell.shrunk(1.5, space::HAIR),
                    cards[index],
                    true,
                    content,
                );
                let answers =
                    content.cards.cards.get(cards[index]).into_iter().flat_map(|def| &def.answers);
                let useful = answers.filter(|id| wanted.meets(content.trait_set([*id])));
                badges::trait_badges(
                    painter,
                    cell.max - BADGE * 0.7,
                    BADGE + space::HAIR,
                    content.trait_set(useful),
                    content,
                );
            });
        });
    }
}

fn goals(painter: &mut Painter, column: &mut Rect, stage: &Stage, session: &Session) {
    let earned = session.game.profile.record_of(stage.number).map_or(0, |record| record.stars);
    painter.section(column, Phrase::Stars);
    for star in 1..=3 {
        let goal = star_goal(star, stage, session.content(), &painter.words);
        let height =
            painter.text_height(&goal, Style::DETAIL, column.width() - size::ICON).max(size::MARK);
        let mut line = column.cut_top(height);
        let icon = if star <= earned { Icon::Star } else { Icon::StarEmpty };
        painter.icon(icon, line.cut_left(size::ICON).center(), size::GAUGE);
        painter.text(&goal, line, Style::DETAIL.left());
    }
}

fn rewards(painter: &mut Painter, column: &mut Rect, stage: &Stage, session: &Session) {
    let (content, record) = (session.content(), session.game.profile.record_of(stage.number));
    let pay = match record {
        None => {
            if stage.def.boss.is_some() {
                &content.rewards.first_boss_win
            } else {
                &content.rewards.first_win
            }
        }
        Some(record) => {
            let medal = if record.medal { Icon::Medal } else { Icon::MedalEmpty };
            let row = Row::new(medal, Phrase::Hard).note(painter.words.say(Phrase::AboutHard));
            painter.rows(column, [row.ticked_if(record.medal)]);
            if record.medal { &[][..] } else { &content.rewards.first_hard_win }
        }
    };

    let is_shown = |it: &&Reward| match it.promise(0.0, content) {
        Promise::Prize(prize) => session.game.profile.can_use(prize, content),
        Promise::CopiesOfAnyCard(_) => true,
    };
    let pay = Vec::from_iter(pay.iter().filter(is_shown).copied());
    if record.is_none() && !pay.is_empty() {
        painter.section(column, Phrase::FirstWin);
    }
    painter.grid(column, pay.len(), DECK_SIZE, size::BUTTON, |painter, index, cell| {
        painter.panel(Ui::Row, cell.inflate(-space::HAIR));

        Described::reward(pay[index], session, &painter.words)
            .paint(painter, cell.inflate(-space::SNUG));
    });
}
