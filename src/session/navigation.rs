//! Which page and which dialog are on screen: those that the player opened, and those that the game
//! calls for.

use bevy::prelude::*;

use super::Session;
use crate::action::{Action, Screen};
use crate::rules::battle::{Battle, Outcome, Pick};

/// The last blow is seen before the results cover it.
const RESULTS_AFTER_SECONDS: f32 = 1.3;
const RESULTS_AFTER_A_BOSS: f32 = 2.8;
/// A screen that comes by itself, or asks about a loss, ignores touches this long. One meant for
/// the battle, or the second of a double tap, then cannot answer it.
const STRAY_TOUCH_SECONDS: f32 = 0.4;

#[derive(Resource)]
pub struct Navigation {
    pub(super) opened: Vec<Screen>,
    pub page: Screen,
    pub dialog: Option<Screen>,
    /// Seconds for which the top screen, and the page, have been up.
    pub age: f32,
    pub page_age: f32,
    /// Counts the changes of the top screen.
    pub changes: u32,
    pub tab: usize,
    pub considered: Option<Pick>,
    pub weighed: Option<usize>,
    pub(super) version_taps: u8,
    /// It is taken again each frame, until the player has answered the host.
    pub(super) awaiting_host: Option<Action>,
}

impl Default for Navigation {
    fn default() -> Self {
        Self {
            opened: Vec::new(),
            page: Screen::Battle,
            dialog: None,
            age: 0.0,
            page_age: 1.0,
            changes: 0,
            tab: 0,
            considered: None,
            weighed: None,
            version_taps: 0,
            awaiting_host: None,
        }
    }
}

pub fn on_page(page: Screen) -> impl Fn(Res<Navigation>) -> bool + Clone {
    move |navigation| std::mem::discriminant(&navigation.page) == std::mem::discriminant(&page)
}

pub fn on_dialog(dialog: Screen) -> impl Fn(Res<Navigation>) -> bool + Clone {
    move |navigation| {
        navigation
            .dialog
            .is_some_and(|shown| std::mem::discriminant(&shown) == std::mem::discriminant(&dialog))
    }
}

impl Navigation {
    pub fn top(&self) -> Screen {
        self.dialog.unwrap_or(self.page)
    }

    pub fn takes_touches(&self) -> bool {
        let guarded = matches!(
            self.top(),
            Screen::Pick
                | Screen::Results
                | Screen::Scene(_)
                | Screen::Discovery(_)
                | Screen::Evolved(_)
                | Screen::RelicOffer(_)
                | Screen::Notice
                | Screen::Away
                | Screen::Reveal
                | Screen::Haul
                | Screen::Confirm(_)
        );
        !guarded || self.age >= STRAY_TOUCH_SECONDS
    }

    /// Whether it is on view, or lies under what is.
    pub fn is_open(&self, screen: Screen) -> bool {
        screen == self.page || self.dialog == Some(screen) || self.opened.contains(&screen)
    }

    pub fn open(&mut self, screen: Screen) {
        if !self.opened.contains(&screen) {
            self.opened.push(screen);
        }
    }

    /// Pauses a battle that is running.
    pub fn pause(&mut self, session: &Session) {
        let is_running = session.battle().is_some_and(|battle| battle.outcome.is_none());
        if self.opened.is_empty() && is_running && !matches!(self.page, Screen::Scene(_)) {
            self.open(Screen::Pause);
        }
    }

    pub(super) fn close_all_and_pause(&mut self, session: &Session) {
        self.opened.clear();
        self.pause(session);
    }

    /// The top screen has changed, or now asks something else.
    pub(super) fn count_as_new(&mut self) {
        (self.age, self.changes, self.considered) = (0.0, self.changes.wrapping_add(1), None);
        self.weighed = None;
    }

    pub(super) fn update(&mut self, session: &Session) {
        let (profile, playing) = (&session.game.profile, !session.is_watching());
        let base = if session.battle().is_some() { Screen::Battle } else { Screen::Home };
        let beat_a_boss = session.battle().is_some_and(|battle| {
            battle.outcome == Some(Outcome::Won) && battle.ruleset.stage.def.boss.is_some()
        });
        let wait = if beat_a_boss { RESULTS_AFTER_A_BOSS } else { RESULTS_AFTER_SECONDS };
        let ended = session.pace.seconds_since_end >= wait;
        let is_between = ended || session.battle().is_some_and(|battle| battle.outcome.is_none());
        let scene = session.game.scene_due(session.content());
        let scene = scene.filter(|_| playing && is_between && !session.skips_story);
        let holds_gun = |battle: &Battle| {
            battle.player().guns.as_ref().is_some_and(|guns| guns.held.contains(&true))
        };
        let dragging = |battle: &Battle| holds_gun(battle) || session.pace.dragging_card;
        let picking = session
            .battle()
            .is_some_and(|it| it.awaits_pick() && (self.top() == Screen::Pick || !dragging(it)));
        let beneath = [
            (true, base),
            (playing && picking, Screen::Pick),
            (
                ended && base == Screen::Battle,
                if session.watched.is_some() { Screen::PlaybackEnd } else { Screen::Results },
            ),
        ];
        let above = [
            (playing && profile.reveal.is_some(), Screen::Reveal),
            (playing && !profile.haul.is_empty(), Screen::Haul),
            (playing && profile.away.is_some(), Screen::Away),
            (!session.news.notices.is_empty(), Screen::Notice),
        ];
        let due = |(due, screen): (bool, Screen)| due.then_some(screen);
        let stack = beneath
            .into_iter()
            .filter_map(due)
            .chain(scene.map(Screen::Scene))
            .chain(self.opened.iter().copied())
            .chain(above.into_iter().filter_map(due));
        let (page, top) = stack.fold((base, base), |(page, _), screen| {
            (if screen.is_page() { screen } else { page }, screen)
        });
        if top != self.top() {
            self.count_as_new();
        }
        if page != self.page {
            (self.page_age, self.tab, self.version_taps) = (0.0, 0, 0);
        }
        (self.page, self.dialog) = (page, Some(top).filter(|top| !top.is_page()));
    }
}

pub fn follow(mut navigation: ResMut<Navigation>, session: Res<Session>, time: Res<Time>) {
    navigation.age += time.delta_secs();
    navigation.page_age += time.delta_secs();
    navigation.update(&session);
}
