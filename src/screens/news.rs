//! What is announced without stopping play: banners, first sights, new guns, toasts and flying coins.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::battle::title_of;
use crate::action::Screen;
use crate::assets::{Art, Folder, Hue, Icon, Key, Phrase, Topic, Ui};
use crate::frame::{Frame, Paint};
use crate::rules::armoury::ArmouryEvent;
use crate::rules::battle::{Announcement, Battle, Event, Plan};
use crate::rules::content::{Content, Id};
use crate::rules::game::GameEvent;
use crate::session::{Happened, Navigation, Session};
use crate::theme::{Cut, Layout, Painter, Type, Veil, spring};
use crate::view::{ground_of, portrait};

const TOAST_SECONDS: f32 = 1.6;
const COIN_SECONDS: f32 = 0.7;
const MOST_COINS: usize = 18;
const MOST_QUEUED: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<News>()
        .add_systems(Update, gather.in_set(Frame::React))
        .add_systems(Update, paint_headlines.in_set(Paint::Flying))
        .add_systems(Update, paint_toast.in_set(Paint::Overlay));
}

#[derive(Resource, Default)]
pub struct News {
    /// One at a time, the first on view.
    headlines: VecDeque<Headline>,
    headline_age: f32,
    toast: Option<Key>,
    toast_age: f32,
    coins: Vec<Coin>,
}

#[derive(Clone, Copy, PartialEq)]
enum Headline {
    Opening(Plan),
    Banner(Announcement),
    FirstSight(Id),
    NewGun(u32),
}

struct Coin {
    from: Vec2,
    age: f32,
}

impl Headline {
    fn seconds(self) -> f32 {
        match self {
            Self::Opening(_) | Self::Banner(_) => 1.9,
            Self::NewGun(_) => 2.2,
            Self::FirstSight(_) => 4.0,
        }
    }
}

impl News {
    pub fn is_quiet(&self) -> bool {
        self.headlines.is_empty()
    }

    fn announce(&mut self, headline: Headline) {
        // Several fusions in a row are one piece of news: the best gun.
        self.headlines.retain(|queued| !matches!((queued, headline), (Headline::NewGun(_), Headline::NewGun(_))));
        if self.headlines.is_empty() {
            self.headline_age = 0.0;
        }
        if self.headlines.len() < MOST_QUEUED || matches!(headline, Headline::FirstSight(_)) {
            self.headlines.push_back(headline);
        }
    }

    fn tell(&mut self, key: impl Into<Key>) {
        (self.toast, self.toast_age) = (Some(key.into()), 0.0);
    }
}

fn gather(
    mut happened: MessageReader<Happened>,
    mut news: ResMut<News>,
    session: Res<Session>,
    navigation: Res<Navigation>,
    layout: Res<Layout>,
    time: Res<Time>,
) {
    let (news, delta) = (&mut *news, time.delta_secs());
    news.toast_age += delta;
    news.toast.take_if(|_| news.toast_age > TOAST_SECONDS);
    news.coins.retain_mut(|coin| {
        coin.age += delta;
        coin.age < COIN_SECONDS
    });
    news.headline_age += if navigation.dialog.is_none() { delta } else { 0.0 };
    if news.headlines.pop_front_if(|headline| news.headline_age > headline.seconds()).is_some() {
        news.headline_age = 0.0;
    }
    for happened in happened.read() {
        match *happened {
            Happened::Refused(refusal) => news.tell(Topic::Refusal.of(refusal)),
            Happened::Told(phrase) => news.tell(phrase),
            Happened::Game(GameEvent::Started) => {
                news.headlines.clear();
                session
                    .game
                    .battle()
                    .filter(|_| session.show.is_none())
                    .into_iter()
                    .for_each(|battle| news.announce(Headline::Opening(battle.plan)));
            }
            Happened::Game(GameEvent::Ended) => news.headlines.clear(),
            Happened::Game(GameEvent::FirstSight(kind)) => news.announce(Headline::FirstSight(kind)),
            Happened::Game(GameEvent::Battle(event)) => match (event, session.battle()) {
                (Event::Announced(banner), _) => news.announce(Headline::Banner(banner)),
                (Event::Armoury(ArmouryEvent::Fused { level, first_ever: true, .. }), _) => {
                    news.announce(Headline::NewGun(level))
                }
                (Event::LevelUp(Some(upgrade)), _) => news.tell(Topic::MageUpgrade.of(upgrade)),
                (Event::Died { at, coins, .. }, Some(battle)) if coins > 0.0 && news.coins.len() < MOST_COINS => {
                    let from = ground_of(battle, &layout).to_screen(at);
                    news.coins.extend(
                        [0.0, 1.0, 2.0]
                            .map(|nth| Coin { from: from + Vec2::from_angle(nth * 2.1) * 12.0, age: -0.07 * nth }),
                    );
                }
                _ => {}
            },
            Happened::Game(_) => {}
        }
    }
}

fn paint_headlines(mut painter: Painter, news: Res<News>, session: Res<Session>, navigation: Res<Navigation>) {
    if !matches!(navigation.top(), Screen::Battle | Screen::Home) {
        return;
    }
    let purse = painter.layout.siege.status.max - Vec2::new(84.0, 38.0);
    for coin in news.coins.iter().filter(|_| navigation.page == Screen::Battle) {
        let progress = (coin.age / COIN_SECONDS).max(0.0);
        let hop = Vec2::Y * -26.0 * (progress * std::f32::consts::PI).sin();
        painter.icon(Icon::Coin, coin.from.lerp(purse, progress.powi(3)) + hop, 14.0);
    }
    let Some(headline) = news.headlines.front().copied() else { return };
    let ground = session.battle().map_or(painter.layout.column, |battle| ground_of(battle, &painter.layout).rect);
    // Above the fight where there is sky for it, and otherwise below the gauges.
    let in_arena = session.battle().is_some_and(|battle| battle.arena().is_some());
    let ceiling = if in_arena { painter.layout.arena.hearts.max.y + 26.0 } else { painter.layout.safe.min.y + 52.0 };
    let top = if in_arena || ground.min.y - ceiling >= 30.0 {
        ceiling.max(ground.min.y - 100.0)
    } else {
        ceiling.max(ground.min.y) + 26.0
    };
    let rect = Rect::from_center_size(
        Vec2::new(ground.center().x, top + 34.0),
        Vec2::new((ground.width() - 16.0).clamp(290.0, 320.0), 68.0),
    );
    let veil = Veil::scaled(rect.center(), 0.5 + 0.5 * spring(news.headline_age * 4.0))
        .faded(news.headline_age.min(headline.seconds() - news.headline_age) * 6.0);
    painter.through(veil, |painter| paint_headline(painter, rect, headline, session.battle(), session.content()));
}

fn paint_headline(painter: &mut Painter, rect: Rect, headline: Headline, battle: Option<&Battle>, content: &Content) {
    let (ribbon, room) = (
        rect.middle(rect.width() - 30.0, 56.0),
        battle.and_then(Battle::arena).map(|arena| content.arena.rooms.cycled(arena.room).0),
    );
    let subtitle = |painter: &mut Painter, place: Option<Id>| {
        place.into_iter().for_each(|place| {
            painter.say(Topic::Place.id(place), rect.middle(rect.width(), 22.0).moved(0.0, 38.0), Type::title(19.0))
        });
    };
    match headline {
        Headline::Opening(plan) => {
            painter.ribbon(Ui::RibbonBlue, ribbon, &title_of(plan, &painter.words));
            subtitle(
                painter,
                if let Plan::Stage(number) = plan { Some(content.campaign.stage(number).chapter_id) } else { room },
            );
        }
        Headline::Banner(banner) => {
            painter.ribbon(
                if banner == Announcement::NextRoom { Ui::RibbonBlue } else { Ui::RibbonRed },
                ribbon,
                &painter.words.say(Topic::Banner.of(banner)),
            );
            subtitle(painter, room.filter(|_| banner == Announcement::NextRoom));
        }
        Headline::FirstSight(kind) => {
            painter.tinted_panel(Ui::Plate, rect, Hue::White.alpha(0.92));
            let mut body = rect.shrunk(9.0, 6.0);
            portrait(painter, Art(Folder::Unit, kind), body.cut_left(54.0), LinearRgba::WHITE);
            body.cut_left(8.0);
            painter.name_and_note(
                body,
                &painter.words.say_n(Phrase::NewEnemy, painter.words.say(Topic::Unit.id(kind))),
                &painter.words.say(Topic::AboutUnit.id(kind)),
            );
        }
        Headline::NewGun(level) => {
            painter.tinted_panel(Ui::Plate, rect.shrunk(0.0, 5.0), Hue::White.alpha(0.92));
            let mut body = rect.shrunk(12.0, 11.0);
            let picture = body.cut_left(92.0);
            painter.rays(picture.center(), 150.0, Hue::Gold.into());
            painter.draw(Art::gun(level, content), crate::theme::Pose::new(picture.center(), 0.78).turned(-0.25));
            let (kind, material) =
                (Topic::Gun.id(content.guns.type_at(level).0), Topic::Material.id(content.guns.material_at(level)));
            let name = painter.words.say_with(
                Phrase::GunName,
                &[("gun", painter.words.say(kind).into()), ("material", painter.words.say(material).into())],
            );
            painter.say(Phrase::NewGun, body.cut_top(22.0), Type::title(19.0).coloured(Hue::Gold));
            painter.text(&name, body, Type::title(16.0));
        }
    }
}

fn paint_toast(mut painter: Painter, news: Res<News>, session: Res<Session>, navigation: Res<Navigation>) {
    let Some(text) = news.toast.map(|key| painter.words.say(key)) else { return };
    let ground = session
        .battle()
        .filter(|_| navigation.top() == Screen::Battle)
        .map(|battle| ground_of(battle, &painter.layout).rect);
    let centre = ground
        .map_or(painter.layout.column.at(0.5, 0.0) + Vec2::Y * 76.0, |ground| ground.at(0.5, 1.0) - Vec2::Y * 46.0);
    let style = Type::title(16.0);
    let rect = Rect::from_center_size(
        centre,
        Vec2::new((painter.text_width(&text, style) + 30.0).min(painter.layout.column.width() - 8.0), 32.0),
    );
    let veil =
        Veil::scaled(centre, 0.7 + 0.3 * spring(news.toast_age * 6.0)).faded((TOAST_SECONDS - news.toast_age) * 5.0);
    painter.through(veil, |painter| {
        painter.panel(Ui::Plate, rect);
        painter.text(&text, rect.shrunk(12.0, 2.0), style);
    });
}
