//! How rewards are pictured and named.

use bevy::prelude::*;

use super::card_face;
use crate::assets::text::Translator;
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::{Boost, BoxKind, Content, Id, Item, Reward};
use crate::rules::progress::{Prize, Promise};
use crate::session::Session;
use crate::theme::{Cut, PaintTransform, Painter, Style, space, spring};

/// On the shortest screen, and on a tall one.
const PRIZE_ROW: std::ops::Range<f32> = 54.0..96.0;
const PRIZES_A_ROW: usize = 6;
const NEW_CARD: Vec2 = Vec2::new(64.0, 72.0);

pub fn item_icon(item: Item) -> Icon {
    match item {
        Item::AirSupport => Icon::AirSupport,
        Item::FreeFire => Icon::FreeFire,
        Item::SplitSecond => Icon::SplitSecond,
    }
}

pub fn boost_icon(boost: Boost) -> Icon {
    match boost {
        Boost::DoubleProfit => Icon::DoubleProfit,
        Boost::MultiGold(_) => Icon::MultiGold,
        Boost::AutoMerge => Icon::AutoMerge,
    }
}

pub fn box_icon(kind: BoxKind, open: bool) -> Icon {
    match (kind, open) {
        (BoxKind::Item, false) => Icon::ItemBox,
        (BoxKind::Item, true) => Icon::ItemBoxOpen,
        (BoxKind::Task, false) => Icon::TaskBox,
        (BoxKind::Task, true) => Icon::TaskBoxOpen,
        (BoxKind::Lucky, false) => Icon::LuckyBox,
        (BoxKind::Lucky, true) => Icon::LuckyBoxOpen,
        (BoxKind::Draw, _) => Icon::Draw,
    }
}

pub struct Described {
    pub art: Art,
    pub name: String,
    /// How much of it.
    pub amount: String,
}

impl Described {
    fn counted(art: impl Into<Art>, name: String, count: u32) -> Self {
        Self { art: art.into(), name, amount: format!("x{count}") }
    }

    pub fn prize(prize: Prize, words: &Translator) -> Self {
        match prize {
            Prize::Coins(coins) => Self {
                art: Icon::Coin.into(),
                name: words.say(Phrase::Coins),
                amount: words.amount(coins),
            },
            Prize::Diamonds(count) => Self::counted(Icon::Gem, words.say(Phrase::Diamonds), count),
            Prize::Item(item, count) => {
                Self::counted(item_icon(item), words.say(Topic::Item.of(item)), count)
            }
            Prize::Copies(card, count) => {
                Self::counted(Art::new(Folder::Card, card), words.say(Topic::Card.id(card)), count)
            }
            Prize::Card(card) => Self {
                art: Art::new(Folder::Card, card),
                name: words.say(Topic::Card.id(card)),
                amount: words.say(Phrase::NewCard),
            },
            Prize::Box(kind, count) => {
                Self::counted(box_icon(kind, false), words.say(Topic::Box.of(kind)), count)
            }
            Prize::Boost { boost, minutes } => Self {
                art: boost_icon(boost).into(),
                name: words.say_n(Topic::Boost.of(boost), boost.gold_factor()),
                amount: words.say_n(Phrase::Minutes, minutes),
            },
        }
    }

    pub fn reward(reward: Reward, session: &Session, words: &Translator) -> Self {
        let content = session.content();
        match reward.promise(session.game.campaign_armoury().income(content), content) {
            Promise::Prize(prize) => Self::prize(prize, words),
            Promise::CopiesOfAnyCard(copies) => {
                Self::counted(Icon::Cards, words.say(Phrase::CardCopies), copies)
            }
        }
    }

    pub fn line(&self) -> String {
        format!("{} · {}", self.name, self.amount)
    }

    /// The picture, with the amount across its foot.
    pub fn paint(&self, painter: &mut Painter, mut rect: Rect) {
        let size = (rect.height() * 0.27).clamp(15.0, 22.0);
        painter.fit(self.art, rect.shrunk(4.0, size * 0.4).moved(0.0, -size / 3.0));
        painter.name(rect, self.name.as_str());
        painter.text(&self.amount, rect.cut_bottom(size + 1.0), Style::numeral(size.round()));
    }
}

/// What a battle has paid. A new card has a line of its own.
pub fn paint_won(
    painter: &mut Painter,
    column: &mut Rect,
    prizes: &[Prize],
    session: &Session,
    age: f32,
) {
    let (mut rest, content) = (Prize::merged(prizes), session.content());
    rest.retain(|prize| session.game.profile.can_use(*prize, content));
    for prize in rest.extract_if(.., |prize| matches!(prize, Prize::Card(_))) {
        if let Prize::Card(card) = prize {
            paint_new_card(painter, column, card, content, age);
        }
    }
    paint_tiles(painter, column, &rest, age);
}

fn paint_new_card(painter: &mut Painter, column: &mut Rect, card: Id, content: &Content, age: f32) {
    let mut line = column.cut_top(NEW_CARD.y + space::USUAL).shrunk(space::WIDE, space::TIGHT);
    let face = line.cut_left(NEW_CARD.x);
    painter.through(PaintTransform::scaled(face.center(), spring((age - 0.3) * 3.0)), |painter| {
        painter.rays(face.center(), 2.0 * NEW_CARD.y, Hue::Gold.into());
        card_face::paint(painter, face, card, true, content);
    });
    line.cut_left(space::LOOSE);
    painter.say(
        Phrase::NewCard,
        line.cut_top(line.height() * 0.45),
        Style::LABEL.coloured(Hue::Lime).left(),
    );
    painter.say(Topic::Card.id(card), line, Style::HEADING.left());
}

/// They pop up one after another.
fn paint_tiles(painter: &mut Painter, column: &mut Rect, prizes: &[Prize], age: f32) {
    let lines = prizes.len().div_ceil(PRIZES_A_ROW) as f32;
    let spare = painter.layout.safe.height() - painter.grown(500.0);
    let height = (spare / lines).clamp(PRIZE_ROW.start, PRIZE_ROW.end).round();
    for (line, prizes) in prizes.chunks(PRIZES_A_ROW).enumerate() {
        let width = (height * prizes.len() as f32).min(column.width());
        let strip = column.cut_top(height).middle(width, height);
        for (place, prize) in prizes.iter().enumerate() {
            let tile = strip.column(prizes.len(), place).shrunk(2.5, 3.0);
            let popped = spring((age - 0.12 * (line * PRIZES_A_ROW + place + 2) as f32) * 4.0);
            painter.through(PaintTransform::scaled(tile.center(), popped), |painter| {
                painter.panel(Ui::Row, tile);
                painter.rays(
                    tile.at(0.5, 0.42),
                    tile.size().min_element() * 1.25,
                    Hue::Gold.alpha(0.8),
                );
                Described::prize(*prize, &painter.words)
                    .paint(painter, tile.inflate(-tile.height() * 0.06));
            });
        }
    }
}
