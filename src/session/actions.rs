//! Carries out what the controls ask for.

use bevy::prelude::*;

use super::report::Sight;
use super::{FrameTimes, Happened, Navigation, Session, Shelf, Show, archive};
use crate::action::{Action, Screen, TesterAction};
use crate::platform::Platform;
use crate::rules::battle::{Command, Plan};
use crate::rules::game::{Game, GameCommand, GameEvent};
use crate::rules::progress::Lesson;
use crate::rules::time::UnixTime;

const TAPS_FOR_TESTER_MENU: u8 = 7;

pub fn take(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut navigation: ResMut<Navigation>,
    platform: Res<Platform>,
    windows: Query<&Window>,
) {
    for action in actions.read() {
        let size = windows.iter().next().map_or(Vec2::ZERO, Window::size);
        Desk { session: &mut session, navigation: &mut navigation, platform: &platform, size }.act(*action);
        navigation.update(&session);
    }
}

struct Desk<'a> {
    session: &'a mut Session,
    navigation: &'a mut Navigation,
    platform: &'a Platform,
    /// Of the window.
    size: Vec2,
}

impl Desk<'_> {
    fn act(&mut self, action: Action) {
        let Desk { session, navigation, platform, size } = self;
        match action {
            Action::Game(command) => self.command(command),
            Action::Refuse(refusal) => session.happened.push(Happened::Refused(refusal)),
            Action::Open(screen) => self.open(screen),
            Action::Back => self.back(),
            Action::Tab(tab) => (navigation.tab, navigation.leaf) = (tab, None),
            Action::Leaf(leaf) => navigation.leaf = Some(leaf),
            Action::Consider(pick) => navigation.considered = Some(pick),
            Action::Speed => session.pace.change_speed(),
            Action::Deliberate { selected, dragging } => {
                (session.pace.deliberating, session.pace.dragging_card) = (selected, dragging)
            }
            Action::Toggle(toggle) => {
                (session.settings.on[toggle], session.saver.is_urgent) = (!session.is_on(toggle), true)
            }
            Action::Language(language) => {
                (session.settings.language, session.forced_language) = (Some(language), None);
                session.saver.is_urgent = true;
            }
            Action::Export => session.export(platform),
            // Two fingers can answer at once. The second would overwrite the game that the first set aside.
            Action::Import | Action::Reset if !matches!(navigation.top(), Screen::Confirm(_)) => {}
            Action::Import => {
                navigation.opened.pop();
                if session.import(platform) {
                    navigation.opened.clear();
                    navigation.pause(session);
                }
            }
            Action::Reset => self.replace(Game::new(self.platform.clock.unix_seconds(), &self.session.catalog.content)),
            Action::Report => session.report(platform, Sight::new(*size, platform)),
            Action::Version => {
                navigation.version_taps = navigation.version_taps.saturating_add(1);
                if navigation.version_taps >= TAPS_FOR_TESTER_MENU {
                    session.change_shelf(Shelf::Tester, platform);
                    navigation.opened.clear();
                    navigation.pause(session);
                    navigation.open(Screen::Tester);
                }
            }
            Action::Watch(index) => {
                if let Some(playback) = session.load_recording(index, platform) {
                    self.put_on(Show::Replay(playback.into()));
                }
            }
            Action::Share(index) => session.share_recording(index, platform),
            Action::StopWatching => self.stop_watching(),
            Action::Tester(action) if session.shelf == Shelf::Tester => self.test(action),
            Action::Tester(_) => {}
            Action::Suspend if !session.suspended => {
                navigation.pause(session);
                session.command(GameCommand::Clock(UnixTime(platform.clock.unix_seconds())));
                session.suspended = true;
                session.save_now();
            }
            Action::Suspend => {}
            Action::Resume => session.suspended = false,
        }
    }

    fn command(&mut self, command: GameCommand) {
        let leaves = matches!(command, GameCommand::Start(_) | GameCommand::Restart | GameCommand::GoHome);
        if self.session.show.is_some() || (self.session.bot.is_some() && !leaves) {
            return;
        }
        // A restart ends one battle and begins another. Ending it first lets its replay be kept.
        let abandons = command == GameCommand::Restart
            || (command == GameCommand::GoHome
                && self.session.battle().is_some_and(|it| matches!(it.plan, Plan::Stage(_))));
        if abandons && self.session.battle().is_some_and(|battle| battle.outcome.is_none()) {
            self.session.command(GameCommand::Battle(Command::GiveUp));
        }
        let first = self.session.happened.len();
        if !self.session.command(command) {
            return;
        }
        if leaves {
            self.navigation.opened.clear();
            self.session.pace.seconds_since_end = 0.0;
            self.session.bot.take_if(|_| command == GameCommand::GoHome);
        }
        match command {
            GameCommand::PutInDeck { .. } => self.navigation.opened.retain(|screen| screen.is_page()),
            // A second pick in a row needs its own confirming tap.
            GameCommand::Battle(Command::Pick(_)) => (self.navigation.considered, self.navigation.age) = (None, 0.0),
            _ => {}
        }
        for happened in &self.session.happened[first..] {
            if let Happened::Game(GameEvent::MixFound(mix)) = happened {
                self.navigation.open(Screen::Discovery(*mix));
            }
        }
    }

    fn open(&mut self, screen: Screen) {
        let lesson = match screen {
            Screen::Upgrades => Some(Lesson::Upgrades),
            Screen::Arena => Some(Lesson::Arena),
            Screen::Tasks => Some(Lesson::Tasks),
            Screen::Shop => Some(Lesson::Boosts)
                .filter(|it| self.session.game.profile.home_lesson(self.session.content()) == Some(*it)),
            Screen::Endless => Some(Lesson::Endless),
            _ => None,
        };
        lesson.into_iter().for_each(|lesson| self.command(GameCommand::Learn(lesson)));
        if screen == Screen::Replays {
            self.session.save_now();
            self.session.recordings = archive::list(&*self.platform.store);
        }
        self.navigation.open(screen);
    }

    /// Closes the top layer, or pauses. It never loses anything.
    fn back(&mut self) {
        match self.navigation.top() {
            Screen::Notice => drop(self.session.notices.pop_front()),
            Screen::Away => self.command(GameCommand::CloseAway),
            Screen::Reveal => self.command(GameCommand::CloseReveal),
            Screen::Results => self.command(GameCommand::GoHome),
            Screen::Curtain => self.stop_watching(),
            Screen::Battle | Screen::Pick => self.navigation.pause(self.session),
            Screen::Home => self.platform.host.leave(),
            _ => drop(self.navigation.opened.pop()),
        }
    }

    fn replace(&mut self, game: Game) {
        self.session.replace_game(game);
        self.navigation.opened.clear();
    }

    fn put_on(&mut self, show: Show) {
        (self.session.show, self.session.pace.seconds_since_end) = (Some(show), 0.0);
        self.session.happened.push(Happened::Game(GameEvent::Started));
        self.navigation.opened.clear();
    }

    fn stop_watching(&mut self) {
        let Some(show) = self.session.show.take() else { return };
        self.session.pace.seconds_since_end = 0.0;
        self.session.happened.push(Happened::Game(GameEvent::Started));
        self.navigation.opened.clear();
        self.navigation.pause(self.session);
        match show {
            Show::Replay(_) => self.open(Screen::Replays),
            Show::Benchmark { .. } => self.open(Screen::Tester),
            Show::Scenario(_) => {}
        }
    }

    fn test(&mut self, action: TesterAction) {
        let (content, seed) = (&self.session.catalog.content.clone(), self.platform.clock.unix_seconds());
        match action {
            TesterAction::Jump(stage) => self.replace(Game::jumped_to(Plan::Stage(stage), seed, content)),
            TesterAction::UnlockAll => self.replace(Game::with_everything(seed, content)),
            TesterAction::FrameTimes => {
                self.session.frame_times = self.session.frame_times.is_none().then(FrameTimes::default)
            }
            TesterAction::Benchmark => {
                self.session.pace.speed = 1;
                self.put_on(Show::benchmark(content, Some(FrameTimes::default())));
            }
            TesterAction::Leave => {
                self.session.change_shelf(Shelf::Player, self.platform);
                self.navigation.opened.clear();
                self.navigation.pause(self.session);
            }
        }
    }
}

impl Session {
    /// Says whether the game took it. A refusal is passed on, for the player to be told.
    pub(super) fn command(&mut self, command: GameCommand) -> bool {
        let result = self.game.apply(command, &self.catalog.content);
        self.saver.is_dirty |= result.is_ok();
        self.happened.extend(result.err().map(Happened::Refused));
        self.collect_events();
        result.is_ok()
    }
}
