//! What is announced without stopping play: banners, first sights and new guns.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::badges::trait_badges;
use super::facts::gun_name;
use super::facts::title_of;
use crate::action::Screen;
use crate::assets::{Art, Hue, Key, Phrase, Topic, Ui};
use crate::frame::{Frame, Paint};
use crate::input::Fingers;
use crate::rules::armoury::ArmouryEvent;
use crate::rules::battle::{Announcement, Battle, Event, Plan};
use crate::rules::content::Id;
use crate::rules::game::GameEvent;
use crate::session::{Happened, Navigation, Session};
use crate::theme::{Cut, Layout, PaintTransform, Painter, Style, size, space, spring};
use crate::view::{ground_of, portrait};

const HEIGHT: f32 = 68.0;
const WIDTH: std::ops::Range<f32> = 290.0..320.0;
/// Of a panel that lies over the status bar.
const LOW_HEIGHT: f32 = 57.0;
/// A headline keeps below the gauges, and this near to the field.
const GAUGES: f32 = 26.0;
const FURTHEST_ABOVE: f32 = 100.0;
const SKIP_AFTER_SECONDS: f32 = 0.3;
const FADE_SECONDS: f32 = 1.0 / 6.0;
const MOST_QUEUED: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Headlines>()
        .add_systems(Update, gather.in_set(Frame::React))
        .add_systems(Update, paint.in_set(Paint::Flying));
}

#[derive(Resource, Default)]
pub struct Headlines {
    /// One at a time, the first on view.
    queue: VecDeque<Headline>,
    age: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Headline {
    Opening(Plan),
    Banner(Announcement),
    FirstSight(Id),
    NewGun(u32),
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

impl Headlines {
    pub fn is_quiet(&self) -> bool {
        self.queue.is_empty()
    }

    fn announce(&mut self, headline: Headline) {
        // Several fusions in a row are one piece of news: the best gun.
        self.queue.retain(|queued| {
            !matches!((queued, headline), (Headline::NewGun(_), Headline::NewGun(_)))
        });
        // A boss does not wait its turn.
        if headline == Headline::Banner(Announcement::Boss) {
            self.age = 0.0;
            return self.queue.push_front(headline);
        }
        if self.queue.is_empty() {
            self.age = 0.0;
        }
        if self.queue.len() < MOST_QUEUED || matches!(headline, Headline::FirstSight(_)) {
            self.queue.push_back(headline);
        }
    }
}

fn gather(
    mut happened: MessageReader<Happened>,
    mut news: ResMut<Headlines>,
    session: Res<Session>,
    navigation: Res<Navigation>,
    time: Res<Time>,
    fingers: Res<Fingers>,
    layout: Res<Layout>,
) {
    let news = &mut *news;
    // A run that is left waiting has not ended.
    news.queue.retain(|it| session.battle().is_some() || matches!(it, Headline::NewGun(_)));
    let is_touched = |headline: Headline| {
        let place = place_for(headline, session.battle(), &layout);
        fingers.down.iter().any(|finger| place.contains(finger.start))
    };
    if let Some(headline) =
        news.queue.front().filter(|it| news.age > SKIP_AFTER_SECONDS && is_touched(**it))
    {
        news.age = news.age.max(headline.seconds() - FADE_SECONDS);
    }
    let is_covered =
        navigation.dialog.is_some() || matches!(navigation.page, Screen::Scene(_) | Screen::Muster);
    news.age += if is_covered { 0.0 } else { time.delta_secs() };
    if news.queue.pop_front_if(|headline| news.age > headline.seconds()).is_some() {
        news.age = 0.0;
    }
    for happened in happened.read() {
        let Happened::Game(event) = *happened else { continue };
        match event {
            GameEvent::Started => {
                news.queue.clear();
                if let Some(battle) = session.game.battle().filter(|_| session.watched.is_none()) {
                    news.announce(Headline::Opening(battle.plan));
                }
            }
            GameEvent::Ended => news.queue.clear(),
            GameEvent::FirstSight(kind) => news.announce(Headline::FirstSight(kind)),
            GameEvent::Battle(Event::Announced(banner)) => news.announce(Headline::Banner(banner)),
            GameEvent::Battle(Event::Armoury(ArmouryEvent::Fused {
                level,
                first_ever: true,
                ..
            })) => news.announce(Headline::NewGun(level)),
            _ => {}
        }
    }
}

fn paint(
    mut painter: Painter,
    news: Res<Headlines>,
    session: Res<Session>,
    navigation: Res<Navigation>,
) {
    let uncovered = matches!(navigation.top(), Screen::Battle | Screen::Home);
    let Some(headline) = news.queue.front().copied().filter(|_| uncovered) else { return };
    let rect = place_for(headline, session.battle(), &painter.layout);
    let transform = PaintTransform::scaled(rect.center(), 0.5 + 0.5 * spring(news.age * 4.0))
        .faded(news.age.min(headline.seconds() - news.age) / FADE_SECONDS);
    if matches!(headline, Headline::NewGun(level) if session.content().guns.begins_material(level))
    {
        painter.confetti(news.age * 2.0);
    }
    painter.through(transform, |painter| paint_headline(painter, rect, headline, &session));
}

/// Above the fight where there is sky for it. Otherwise a ribbon, which is brief, goes below the
/// gauges, and a panel goes where it hides no enemy.
fn place_for(headline: Headline, battle: Option<&Battle>, layout: &Layout) -> Rect {
    let ground = battle.map_or(layout.column, |battle| ground_of(battle, layout).rect);
    // On the river, where it hides no tower and neither player's half.
    if battle.is_some_and(Battle::is_duel) {
        return ground.middle(WIDTH.start, HEIGHT);
    }
    let in_arena = battle.is_some_and(|battle| battle.arena().is_some());
    let ceiling = if in_arena {
        layout.arena.hearts.max.y + GAUGES
    } else {
        layout.safe.min.y + size::TOP_BAR
    };
    let top = match headline {
        _ if ground.min.y - ceiling >= HEIGHT - space::TIGHT => {
            ceiling.max(ground.min.y - FURTHEST_ABOVE)
        }
        // By the grid, where the eyes are. It takes no touches from what it lies on.
        Headline::NewGun(_) if battle.is_some() => {
            let siege = layout.siege;
            let band = [siege.spells, siege.cards].into_iter().find(|band| band.height() > 0.0);
            let foot = { ground }.cut_bottom(LOW_HEIGHT);
            return band.unwrap_or(foot).middle(WIDTH.start, LOW_HEIGHT);
        }
        Headline::FirstSight(_) if battle.is_some() => {
            let mut status = if in_arena { layout.arena.status } else { layout.siege.status }
                .shrunk(space::HAIR, 0.0);
            status.cut_left(2.0 * size::TOUCH);
            return status.cut_top(LOW_HEIGHT);
        }
        _ if in_arena => ceiling,
        _ => ceiling.max(ground.min.y) + GAUGES,
    };
    let size = Vec2::new((ground.width() - space::WIDE).clamp(WIDTH.start, WIDTH.end), HEIGHT);
    Rect::from_center_size(Vec2::new(ground.center().x, top + HEIGHT / 2.0), size)
}

fn paint_headline(painter: &mut Painter, rect: Rect, headline: Headline, session: &Session) {
    let (battle, content) = (session.battle(), session.content());
    let (ribbon, room) = (
        rect.middle(rect.width() - size::ICON, size::BUTTON),
        battle.and_then(Battle::arena).map(|arena| Topic::Place.id(arena.layout(content).room)),
    );
    let subtitle = |painter: &mut Painter, name: Option<Key>| {
        if let Some(name) = name {
            painter.say(
                name,
                rect.middle(rect.width(), size::MARK).moved(0.0, HEIGHT / 2.0 + space::TIGHT),
                Style::HEADING,
            );
        }
    };
    match headline {
        Headline::Opening(plan) => {
            painter.ribbon(
                Ui::RibbonBlue,
                ribbon,
                title_of(plan, session.game.profile.today(), &painter.words),
            );
            let stage = battle.filter(|it| it.is_stage()).map(|it| &it.ruleset.stage);
            subtitle(painter, stage.map(Key::from).or(room));
        }
        Headline::Banner(banner) => {
            painter.ribbon(
                if banner == Announcement::NextRoom { Ui::RibbonBlue } else { Ui::RibbonRed },
                ribbon,
                Topic::Banner.of(banner),
            );
            subtitle(
                painter,
                match banner {
                    Announcement::NextRoom => room,
                    Announcement::Boss => {
                        battle.and_then(|it| it.boss(content)).map(|boss| Topic::Unit.id(boss.kind))
                    }
                    _ => None,
                },
            );
        }
        Headline::FirstSight(kind) => {
            painter.panel(Ui::Plate, rect);
            let mut body = rect.shrunk(space::SNUG, space::TIGHT);
            portrait(
                painter,
                session.catalog.looks.portrait(kind),
                body.cut_left(body.height() - space::USUAL),
                LinearRgba::WHITE,
            );
            let traits = content.units.get(kind).map(|def| def.trait_set).unwrap_or_default();
            trait_badges(
                painter,
                body.at(0.0, 1.0) - Vec2::splat(size::CAPTION / 2.0),
                size::GAUGE,
                traits,
                content,
            );
            body.cut_left(space::TIGHT);
            let name =
                painter.words.say_n(Phrase::NewEnemy, painter.words.say(Topic::Unit.id(kind)));
            painter.text(&name, body.cut_top(size::GAUGE - space::HAIR), Style::LABEL.left());
            painter.say(Topic::AboutUnit.id(kind), body, Style::DETAIL.left());
        }
        Headline::NewGun(level) => {
            let mut body = rect.middle(rect.width(), LOW_HEIGHT);
            painter.panel(Ui::Plate, body);
            body = body.shrunk(space::USUAL, space::TIGHT);
            let picture = body.cut_left(body.width() * 0.3);
            painter.rays(picture.center(), size::SHOWPIECE, Hue::Gold.into());
            painter.draw(
                Art::gun(level, content),
                painter.fitted(Art::gun(level, content), picture).turned(-0.25),
            );
            let name = gun_name(level, content, &painter.words);
            painter.say(
                if content.guns.begins_material(level) {
                    Phrase::NewMaterial
                } else {
                    Phrase::NewGun
                },
                body.cut_top(size::GAUGE),
                Style::HEADING.coloured(Hue::Gold),
            );
            painter.text(&name, body, Style::LABEL);
        }
    }
}
