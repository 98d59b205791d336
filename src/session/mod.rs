//! Owns the game and the settings. Nothing else changes them.

mod actions;
mod archive;
mod exchange;
mod navigation;
mod pace;
pub mod report;
mod saver;
mod show;
pub mod vault;

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

pub use archive::Recording;
pub use navigation::{Navigation, on_dialog, on_page};
pub use saver::Writing;
pub use show::{FrameTimes, Show};
pub use vault::Shelf;

use crate::action::Action;
use crate::assets::{Catalog, Phrase};
use crate::bot::Bot;
use crate::frame::Frame;
use crate::platform::Platform;
use crate::rules::armoury::Armoury;
use crate::rules::battle::Battle;
use crate::rules::content::Content;
use crate::rules::game::{Game, GameEvent};
use crate::rules::refusal::Refusal;
use crate::rules::save::{Language, Settings, Snapshot, Toggle};
use pace::Pace;
use saver::Saver;
use vault::Vault;

pub fn plugin(app: &mut App) {
    let saved = |session: Res<Session>| !session.is_holding_for_save();
    app.add_message::<Action>()
        .add_message::<Happened>()
        .init_resource::<Navigation>()
        .add_systems(
            Update,
            (actions::take, pace::advance, saver::save, publish, navigation::follow).chain().in_set(Frame::Play),
        )
        .add_systems(Last, saver::save_on_exit)
        // The last picture stays up for the moment that it takes to save a prize, so none is seen and then lost.
        .configure_sets(Update, (Frame::React, Frame::Paint).run_if(saved));
}

#[derive(Resource)]
pub struct Session {
    pub catalog: Arc<Catalog>,
    pub game: Game,
    pub settings: Settings,
    /// A replay, a scenario or the benchmark, which is on screen in place of the game.
    pub show: Option<Show>,
    pub bot: Option<Bot>,
    pub pace: Pace,
    pub notices: VecDeque<Notice>,
    pub recordings: Vec<Recording>,
    pub shelf: Shelf,
    /// Shown by the tester menu.
    pub frame_times: Option<FrameTimes>,
    pub suspended: bool,
    /// The command line's, which is never saved, and holds until the player chooses.
    pub forced_language: Option<Language>,
    device_language: Language,
    /// Why nothing is being saved, if that is so.
    why_sealed: Option<Notice>,
    saver: Saver,
    happened: Vec<Happened>,
}

/// News for the view and the screens.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub enum Happened {
    Game(GameEvent),
    Refused(Refusal),
    Told(Phrase),
}

/// Something that the player must read.
#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub phrase: Phrase,
    /// A cause or a path, in the system's own words.
    pub detail: String,
}

impl Session {
    /// Goes on from the platform's save, or starts a new game.
    pub fn open(catalog: Arc<Catalog>, platform: &Platform, writing: Writing) -> Self {
        let (vault, opened) = Vault::open(platform.store.clone(), Shelf::Player);
        let new = || Snapshot {
            game: Game::new(platform.clock.unix_seconds(), &catalog.content),
            settings: Settings::default(),
        };
        let Snapshot { mut game, settings } = opened.snapshot.unwrap_or_else(new);
        game.fit_to(&catalog.content);
        Self {
            catalog,
            game,
            settings,
            show: None,
            bot: None,
            pace: Pace::default(),
            notices: opened.notice.iter().cloned().collect(),
            why_sealed: opened.notice.filter(|_| vault.sealed),
            recordings: Vec::new(),
            shelf: Shelf::Player,
            frame_times: None,
            suspended: false,
            forced_language: None,
            device_language: Language::nearest(&platform.host.locale().unwrap_or_default()),
            saver: Saver::new(vault, writing),
            happened: Vec::new(),
        }
    }

    /// A replay brings its own.
    pub fn content(&self) -> &Content {
        self.show.as_ref().and_then(Show::content).unwrap_or(&self.catalog.content)
    }

    /// The battle on screen.
    pub fn battle(&self) -> Option<&Battle> {
        self.show.as_ref().map(Show::battle).or(self.game.battle())
    }

    /// The armoury on screen.
    pub fn armoury(&self) -> &Armoury {
        self.show.as_ref().map_or(self.game.armoury(), |show| &show.battle().armoury)
    }

    /// Whether the battle is somebody else's to play.
    pub fn is_watching(&self) -> bool {
        self.show.is_some() || self.bot.is_some()
    }

    pub fn is_holding_for_save(&self) -> bool {
        self.saver.is_holding()
    }

    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.settings.on[toggle]
    }

    pub fn language(&self) -> Language {
        self.forced_language.or(self.settings.language).unwrap_or(self.device_language)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { game: self.game.clone(), settings: self.settings }
    }

    fn notify(&mut self, phrase: Phrase, detail: impl ToString) {
        let notice = Notice { phrase, detail: detail.to_string() };
        if !self.notices.contains(&notice) {
            info!("notice {phrase:?}: {}", notice.detail);
            self.notices.push_back(notice);
        }
    }

    /// Takes the events of the game and of the show, after each command and each tick.
    fn collect_events(&mut self) {
        let first = self.happened.len();
        let shown = self.show.iter_mut().flat_map(|show| show.battle_mut().events.drain(..)).map(GameEvent::Battle);
        self.happened.extend(self.game.events.drain(..).chain(shown).map(Happened::Game));
        let mut ended = false;
        for happened in &self.happened[first..] {
            let Happened::Game(event) = *happened else { continue };
            self.pace.feel(event);
            self.saver.is_urgent |= event.must_be_saved();
            ended |= event == GameEvent::Ended;
        }
        if let Some(fight) = self.game.fight.as_ref().filter(|fight| ended && fight.report.is_some()) {
            self.saver.archive(fight.clone(), self.catalog.content.clone());
        }
    }
}

fn publish(mut session: ResMut<Session>, mut happened: MessageWriter<Happened>) {
    if !session.saver.is_holding() {
        happened.write_batch(session.happened.drain(..));
    }
}
