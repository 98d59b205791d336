//! Carries out what the controls ask for.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::report::Viewport;
use super::{
    FrameTimeOverlay, FrameTimes, Happened, Navigation, Notice, SaveOwner, Session, Urgency,
    Watched,
};
use crate::action::{Action, Screen, TesterAction};
use crate::assets::Phrase;
use crate::platform::{Platform, Received};
use crate::rules::battle::{Command, Plan};
use crate::rules::content::Id;
use crate::rules::game::{Bearer, Game, GameCommand, GameEvent, OutbreakCommand};
use crate::rules::progress::Lesson;
use crate::rules::time::UnixTime;

const TAPS_FOR_TESTER_MENU: u8 = 7;

#[derive(SystemParam)]
pub struct ActionHandler<'w, 's> {
    session: ResMut<'w, Session>,
    navigation: ResMut<'w, Navigation>,
    overlay: ResMut<'w, FrameTimeOverlay>,
    platform: Res<'w, Platform>,
    window: Single<'w, 's, &'static Window>,
}

/// All of a frame's touches were aimed at one picture. Once an action has brought up another
/// screen, the rest are too late.
pub fn take(mut actions: MessageReader<Action>, mut handler: ActionHandler) {
    let awaiting = handler.navigation.awaiting_host.take();
    let actions: Vec<Action> = awaiting.into_iter().chain(actions.read().copied()).collect();
    let aimed_at = handler.navigation.changes;
    // Cancel wins over the other answer, whichever finger was first.
    let is_cancelled =
        matches!(handler.navigation.top(), Screen::Confirm(_)) && actions.contains(&Action::Back);
    for action in actions {
        let suits_any_screen = matches!(
            action,
            Action::Back | Action::Suspend | Action::Resume | Action::Deliberate { .. }
        );
        if suits_any_screen || (handler.navigation.changes == aimed_at && !is_cancelled) {
            handler.handle(action);
            handler.navigation.update(&handler.session);
        }
    }
}

impl ActionHandler<'_, '_> {
    fn handle(&mut self, action: Action) {
        let (session, navigation, platform) =
            (&mut *self.session, &mut *self.navigation, &*self.platform);
        match action {
            Action::Game(command) => self.command(command),
            Action::Refuse(refusal) => session.news.happened.push(Happened::Refused(refusal)),
            Action::Open(screen) => self.open(screen),
            Action::Back => self.back(),
            Action::Tab(tab) => navigation.tab = tab,
            // How far a screen is scrolled is no part of the session.
            Action::ListPage(_) => {}
            Action::Consider(pick) => navigation.considered = Some(pick),
            Action::Weigh(choice) => navigation.weighed = Some(choice),
            Action::Fight => navigation.opened.retain(|screen| *screen != Screen::Muster),
            Action::ShareRun => session.copy_run(platform),
            Action::Speed => session.pace.change_speed(),
            Action::Deliberate { selected, dragging } => {
                (session.pace.deliberating, session.pace.dragging_card) = (selected, dragging)
            }
            Action::Toggle(toggle) => {
                session.settings.on[toggle] = !session.is_on(toggle);
                session.saver.note_change(Urgency::BeforeShown);
            }
            Action::Volume(channel, percent) => {
                session.settings.volume.set(channel, percent);
                session.settings.on[channel.toggle()] |= percent > 0;
                // Holding the picture for each step would make the slider stutter.
                session.saver.note_change(Urgency::AtOnce);
            }
            Action::TextSize(size) => {
                session.settings.text_size = size;
                // The page is laid out anew, so a second tap would land on something else.
                navigation.count_as_new();
                session.saver.note_change(Urgency::BeforeShown);
            }
            Action::Language(language) => {
                (session.settings.language, session.locale.forced) = (Some(language), None);
                navigation.count_as_new();
                session.saver.note_change(Urgency::BeforeShown);
            }
            Action::Export => session.export_code(platform),
            Action::ExportFile => session.export_file(platform),
            Action::Import | Action::PasteReplay | Action::PasteRun => self.receive(action),
            Action::Restore => {
                navigation.opened.pop();
                if session.restore() {
                    navigation.close_all_and_pause(session);
                }
            }
            Action::Reset => {
                navigation.opened.pop();
                let game = Game::new(platform.clock.unix_seconds(), &session.catalog.content);
                self.replace(game);
            }
            Action::Report => session.report(platform, Viewport::new(self.window.size(), platform)),
            Action::Version => {
                navigation.version_taps = navigation.version_taps.saturating_add(1);
                if navigation.version_taps >= TAPS_FOR_TESTER_MENU {
                    self.change_owner(SaveOwner::Tester);
                    self.navigation.open(Screen::Tester);
                }
            }
            Action::Watch(index) => {
                if let Some(playback) = session.load_recording(index) {
                    self.watch(Watched::Replay(playback.into()));
                }
            }
            Action::Share(index) => session.share_recording(index, platform),
            Action::CopyReplay(index) => session.copy_recording(index, platform),
            Action::Still => session.pace.is_still ^= true,
            Action::Seek(share) => session.seek(share),
            Action::Challenge => self.challenge(),
            Action::ShareDaily => session.copy_daily(platform),
            Action::Hurry => session.pace.hurry(),
            Action::StopWatching => self.stop_watching(),
            Action::Tester(action) if session.saver.owner() == SaveOwner::Tester => {
                self.tester_action(action)
            }
            Action::Tester(_) => {}
            Action::Suspend if !session.pace.suspended => {
                navigation.pause(session);
                session.command(GameCommand::Clock(UnixTime(platform.clock.unix_seconds())), false);
                session.pace.suspended = true;
                session.save_now();
            }
            Action::Suspend => {}
            Action::Resume => session.pace.suspended = false,
        }
    }

    fn receive(&mut self, action: Action) {
        let (session, navigation) = (&mut *self.session, &mut *self.navigation);
        let given = match self.platform.host.receive() {
            Ok(Received::Waiting) => return navigation.awaiting_host = Some(action),
            Ok(Received::Cancelled) => None,
            Ok(Received::Bytes(given)) => Some(given),
            Err(error) => {
                session.news.notify(Notice::new(Phrase::NoticeFailed, error));
                None
            }
        };
        navigation.opened.retain(|screen| !matches!(screen, Screen::Confirm(_)));
        let Some(given) = given else { return };
        match action {
            Action::Import if session.import(&given) => navigation.close_all_and_pause(session),
            Action::PasteRun => session.open_run(&given),
            Action::PasteReplay if let Some(playback) = session.open_replay(&given) => {
                self.watch(Watched::Replay(playback.into()))
            }
            _ => {}
        }
    }

    fn command(&mut self, command: GameCommand) {
        let (session, navigation) = (&mut *self.session, &mut *self.navigation);
        let changes_battle = matches!(
            command,
            GameCommand::Start(_)
                | GameCommand::StartHard(_)
                | GameCommand::StartArena(_)
                | GameCommand::FinishEarlierDaily
                | GameCommand::Restart
                | GameCommand::GoHome
                | GameCommand::Outbreak(OutbreakCommand::Go(_) | OutbreakCommand::Continue)
        );
        if session.watched.is_some() || (session.bot.is_some() && !changes_battle) {
            return;
        }
        // A restart ends one battle and begins another. Ending it first lets its replay be kept.
        let running = session.battle().filter(|battle| battle.outcome.is_none());
        let abandons = match command {
            GameCommand::Restart => running.is_some(),
            GameCommand::GoHome => running.is_some_and(|battle| !battle.plan.can_be_parked()),
            _ => false,
        };
        if abandons {
            session.command(GameCommand::Battle(Command::GiveUp), false);
        }
        let was_in_outbreak = session.battle().is_some_and(|battle| battle.plan.site().is_some());
        let first = session.news.happened.len();
        if !session.command(command, navigation.top() == Screen::Battle) {
            return;
        }
        if changes_battle {
            navigation.opened.clear();
            session.pace.seconds_since_end = 0.0;
            session.bot.take_if(|_| command == GameCommand::GoHome);
        }
        match command {
            GameCommand::PutInDeck { .. } => navigation.opened.retain(|screen| screen.is_page()),
            // A second pick in a row needs its own confirming tap.
            GameCommand::Battle(Command::Pick(_)) => navigation.count_as_new(),
            GameCommand::TakeRelic(bearer, _) => {
                navigation.count_as_new();
                if session.game.holding(bearer, session.content()).relics.owed(session.content())
                    == 0
                {
                    navigation.opened.retain(|screen| *screen != Screen::RelicOffer(bearer));
                }
            }
            GameCommand::Outbreak(_) if session.battle().is_some_and(|it| it.tick == 0) => {
                navigation.open(Screen::Muster)
            }
            GameCommand::Outbreak(_) => {
                navigation.opened.retain(|screen| screen.is_page());
                navigation.count_as_new();
            }
            GameCommand::Battle(Command::GiveUp) => navigation.opened.clear(),
            GameCommand::GoHome if was_in_outbreak => navigation.open(Screen::Outbreak),
            _ => {}
        }
        for happened in &session.news.happened[first..] {
            match happened {
                Happened::Game(GameEvent::MixFound(mix)) => {
                    navigation.open(Screen::Discovery(*mix))
                }
                Happened::Game(GameEvent::Evolved(id)) => navigation.open(Screen::Evolved(*id)),
                _ => {}
            }
        }
    }

    fn open(&mut self, screen: Screen) {
        if let Screen::Scene(scene) = self.navigation.top() {
            self.close_scene(scene);
            // It may lead back to the map, from which it was opened.
            let opened = &mut self.navigation.opened;
            opened.truncate(opened.iter().position(|it| *it == screen).unwrap_or(opened.len()));
        }
        let lesson = match screen {
            Screen::Upgrades => Some(Lesson::Upgrades),
            Screen::Arena => Some(Lesson::Arena),
            Screen::Tasks => Some(Lesson::Tasks),
            Screen::Shop => Some(Lesson::Boosts).filter(|it| {
                self.session.game.profile.home_lesson(self.session.content()) == Some(*it)
            }),
            Screen::Endless => Some(Lesson::Endless),
            Screen::Duel => Some(Lesson::Duel),
            Screen::Outbreak => Some(Lesson::Outbreak),
            _ => None,
        };
        if let Some(lesson) = lesson {
            self.command(GameCommand::Learn(lesson));
        }
        let session = &mut *self.session;
        match screen {
            Screen::Replays => {
                session.save_now();
                session.archive.refresh(&session.catalog.content);
            }
            Screen::Settings => session.find_replaced(),
            _ => {}
        }
        self.navigation.open(screen);
        // A relic may change what the grid should be, so it comes first.
        if let Screen::Briefing(stage) = screen
            && !session.skips_story
            && session.game.profile.relics_for(stage, session.content()).owed(session.content()) > 0
        {
            self.navigation.open(Screen::RelicOffer(Bearer::Stage(stage)));
        }
    }

    /// Closes the top layer, or pauses. It never loses anything.
    fn back(&mut self) {
        match self.navigation.top() {
            Screen::Notice => {
                self.session.news.notices.pop_front();
                // The next notice must not be closed unread.
                self.navigation.count_as_new();
            }
            Screen::Away => self.command(GameCommand::CloseAway),
            Screen::Reveal | Screen::Haul => self.command(GameCommand::CloseReveal),
            Screen::Results | Screen::Muster => self.command(GameCommand::GoHome),
            Screen::Scene(scene) => self.close_scene(scene),
            Screen::PlaybackEnd => self.stop_watching(),
            Screen::Battle | Screen::Pick => self.navigation.pause(&self.session),
            Screen::Home => self.platform.host.leave(),
            _ => drop(self.navigation.opened.pop()),
        }
    }

    fn close_scene(&mut self, scene: Id) {
        self.command(GameCommand::CloseScene(scene));
        self.navigation.opened.retain(|screen| *screen != Screen::Scene(scene));
    }

    fn replace(&mut self, game: Game) {
        self.session.find_replaced();
        if self.session.replace_game(game) {
            self.navigation.opened.clear();
        }
    }

    fn change_owner(&mut self, owner: SaveOwner) {
        self.session.change_owner(owner, &self.platform);
        self.overlay.0 = None;
        self.navigation.close_all_and_pause(&self.session);
    }

    fn watch(&mut self, watched: Watched) {
        (self.session.watched, self.session.pace.seconds_since_end) = (Some(watched), 0.0);
        (self.session.pace.is_still, self.session.pace.seeking) = (false, None);
        self.session.news.start_afresh();
        self.navigation.opened.clear();
    }

    fn challenge(&mut self) {
        let Some(Watched::Replay(playback)) = &self.session.watched else { return };
        let command = GameCommand::Challenge(playback.replay.challenge());
        if self.session.command(command, false) {
            (self.session.watched, self.session.pace.seconds_since_end) = (None, 0.0);
            self.session.pace.speed = 1;
            self.navigation.opened.clear();
        }
    }

    fn stop_watching(&mut self) {
        let Some(watched) = self.session.watched.take() else { return };
        self.session.pace.seconds_since_end = 0.0;
        self.session.news.start_afresh();
        self.navigation.close_all_and_pause(&self.session);
        match watched {
            Watched::Replay(_) => self.open(Screen::Replays),
            Watched::Benchmark { .. } => self.open(Screen::Tester),
            Watched::Scenario(_) => {}
        }
    }

    fn tester_action(&mut self, action: TesterAction) {
        let (content, seed) =
            (&self.session.catalog.content.clone(), self.platform.clock.unix_seconds());
        match action {
            TesterAction::Jump(stage) => {
                self.replace(Game::jumped_to(Plan::Stage(stage), seed, content))
            }
            TesterAction::UnlockAll => self.replace(Game::with_everything(seed, content)),
            TesterAction::FrameTimes => {
                self.overlay.0 = self.overlay.0.is_none().then(FrameTimes::default)
            }
            TesterAction::Benchmark => {
                self.session.pace.speed = 1;
                self.watch(Watched::benchmark(content, Some(FrameTimes::default())));
            }
            TesterAction::Leave => self.change_owner(SaveOwner::Player),
        }
    }
}
