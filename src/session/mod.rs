//! Owns the game and the settings. Nothing else changes them.

mod actions;
mod archive;
mod command_logs;
mod exchange;
mod frame_times;
mod navigation;
mod news;
mod pace;
mod replace;
pub mod report;
mod run_codes;
pub mod save_files;
mod saver;
mod seeking;
mod watched;
mod worker;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::ExitSystems;

pub use frame_times::{FrameTimeOverlay, FrameTimes};
pub use navigation::{Navigation, on_dialog, on_page};
pub use news::{Happened, Notice};
pub use pace::Pace;
pub use save_files::SaveOwner;
pub use saver::Urgency;
pub use watched::Watched;
pub use worker::Writing;

use crate::action::Action;
use crate::assets::Catalog;
use crate::bot::Bot;
use crate::frame::Frame;
use crate::platform::Platform;
use crate::rules::armoury::Armoury;
use crate::rules::battle::Battle;
use crate::rules::content::Content;
use crate::rules::game::{Game, GameCommand, GameEvent};
use crate::rules::save::{Language, Settings, Snapshot, Toggle};
use archive::Archive;
use news::News;
use replace::ReplacedGame;
use saver::Saver;

pub fn plugin(app: &mut App) {
    let saved = |session: Res<Session>| !session.saver.is_holding();
    let play = (
        actions::take,
        pace::advance,
        saver::save,
        news::publish,
        navigation::follow,
        frame_times::note_frame,
    );
    app.add_message::<Action>()
        .add_message::<Happened>()
        .init_resource::<Navigation>()
        .init_resource::<FrameTimeOverlay>()
        .add_systems(Update, play.chain().in_set(Frame::Play))
        .add_systems(Last, saver::save_on_exit.after(ExitSystems))
        // The last picture stays up for the moment that it takes to save a purchase or a prize.
        .configure_sets(Update, (Frame::React, Frame::Paint).run_if(saved));
}

/// The game and its settings. Each other part has a file of its own.
#[derive(Resource)]
pub struct Session {
    pub catalog: Arc<Catalog>,
    pub game: Game,
    pub settings: Settings,
    pub locale: Locale,
    /// A replay, a scenario or the benchmark, which is on screen in place of the game.
    pub watched: Option<Watched>,
    pub bot: Option<Bot>,
    /// No scene or offer of relics comes by itself, and no door waits its turn, as an older script expects.
    pub skips_story: bool,
    pub pace: Pace,
    pub news: News,
    pub saver: Saver,
    pub archive: Archive,
    pub replaced: Option<ReplacedGame>,
}

/// The languages that come before and after the player's own choice.
pub struct Locale {
    /// The command line's, which is never saved, and holds until the player chooses.
    pub forced: Option<Language>,
    device: Language,
}

impl Session {
    /// Goes on from the platform's save, or starts a new game.
    pub fn open(catalog: Arc<Catalog>, platform: &Platform, writing: Writing) -> Self {
        let content = catalog.content.clone();
        let (saver, opened) =
            Saver::open(platform.store.clone(), SaveOwner::Player, writing, &content);
        let Snapshot { game, settings } = opened.snapshot.unwrap_or_else(|| Snapshot {
            game: Game::new(platform.clock.unix_seconds(), &content),
            settings: Settings::default(),
        });
        let mut news = News::default();
        for notice in opened.notices {
            news.notify(notice);
        }
        let locale = platform.host.locale().unwrap_or_default();
        let device = Language::nearest(&locale, catalog.languages.keys().copied());
        Self {
            catalog,
            game,
            settings,
            locale: Locale { forced: None, device },
            watched: None,
            bot: None,
            skips_story: false,
            pace: Pace::default(),
            news,
            saver,
            archive: Archive::new(platform.store.clone(), content),
            replaced: None,
        }
    }

    /// A replay brings its own.
    pub fn content(&self) -> &Content {
        self.watched.as_ref().and_then(Watched::content).unwrap_or(&self.catalog.content)
    }

    /// The battle on screen.
    pub fn battle(&self) -> Option<&Battle> {
        self.watched.as_ref().map(Watched::battle).or(self.game.battle())
    }

    /// The armoury on screen.
    pub fn armoury(&self) -> &Armoury {
        // What a stage leaves is the profile's, and can be spent from its results.
        let apart = self.battle().filter(|it| self.watched.is_some() || it.plan.stage().is_none());
        let guns = apart.and_then(|battle| battle.player().guns.as_ref());
        guns.map_or(self.game.armoury(), |guns| &guns.armoury)
    }

    /// Whether the battle is somebody else's to play.
    pub fn is_watching(&self) -> bool {
        self.watched.is_some() || self.bot.is_some()
    }

    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.settings.on[toggle]
    }

    /// A choice whose translation is not here is kept in the save, and passed over.
    pub fn language(&self) -> Language {
        let chosen = self.locale.forced.or(self.settings.language);
        chosen.filter(|it| self.catalog.languages.contains_key(it)).unwrap_or(self.locale.device)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { game: self.game.clone(), settings: self.settings }
    }

    /// Says whether the game took it. A refusal is passed on, for the player to be told.
    fn command(&mut self, command: GameCommand, in_motion: bool) -> bool {
        let result = self.game.apply(command, &self.catalog.content);
        match result {
            // Or killing the game would take a choice back.
            Ok(()) if matches!(command, GameCommand::Outbreak(_) | GameCommand::TakeRelic(..)) => {
                self.saver.note_change(Urgency::BeforeShown)
            }
            Ok(()) => self.saver.note_change(Urgency::WithAutosave),
            Err(refusal) => self.news.happened.push(Happened::Refused(refusal)),
        }
        self.collect_events(in_motion);
        result.is_ok()
    }

    /// Takes the events of the game and of what is watched, after each command and each tick.
    fn collect_events(&mut self, in_motion: bool) {
        if let Some(watched) = &mut self.watched {
            for event in watched.battle_mut().events.drain().map(GameEvent::Battle) {
                self.pace.note_event(event);
                self.news.happened.push(Happened::Game(event));
            }
        }
        let has_ended = self.game.events.contains(&GameEvent::Ended);
        for event in self.game.events.drain(..) {
            self.pace.note_event(event);
            self.saver.note_change(Urgency::of(event, in_motion));
            self.news.happened.push(Happened::Game(event));
        }
        if let Some(fight) =
            self.game.fight.as_ref().filter(|fight| has_ended && fight.results.is_some())
            && self.saver.files.read_only.is_none()
        {
            self.archive.worker.send(fight.clone().into());
        }
    }
}
