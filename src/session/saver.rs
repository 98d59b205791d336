//! When the game is saved.

use std::sync::Arc;

use bevy::prelude::*;

use super::command_logs::{self, CommandLogs};
use super::save_files::{Opened, SaveFiles};
use super::worker::Worker;
use super::{SaveOwner, Session, Writing, archive};
use crate::platform::{SaveStore, journal};
use crate::rules::armoury::ArmouryEvent;
use crate::rules::battle::Event;
use crate::rules::content::Content;
use crate::rules::game::GameEvent;
use crate::rules::save::Snapshot;

/// Short enough that a slow write still leaves less than 5 s unsaved.
const AUTOSAVE_SECONDS: f32 = 3.0;

/// How soon a change must be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Saved,
    WithAutosave,
    /// Play goes on meanwhile.
    AtOnce,
    /// The last picture stays up until it is written, so that nothing is seen and then lost.
    BeforeShown,
}

impl Urgency {
    /// While a battle is in motion, holding the picture for a purchase would be a hitch.
    pub fn of(event: GameEvent, in_motion: bool) -> Self {
        match event {
            GameEvent::Ended | GameEvent::Granted(_) | GameEvent::CardLevelled => Self::BeforeShown,
            GameEvent::Battle(Event::Armoury(ArmouryEvent::Bought(_) | ArmouryEvent::Upgraded)) => {
                if in_motion {
                    Self::AtOnce
                } else {
                    Self::BeforeShown
                }
            }
            _ => Self::Saved,
        }
    }
}

pub struct Saver {
    pub(super) files: SaveFiles,
    pub(super) writing: Writing,
    worker: Worker<Box<Snapshot>>,
    /// Of what has changed since the latest write began.
    unsaved: Urgency,
    /// Of what that write holds.
    being_written: Urgency,
    seconds_since_write: f32,
}

impl Saver {
    pub fn open(
        store: Arc<dyn SaveStore>,
        owner: SaveOwner,
        writing: Writing,
        content: &Content,
    ) -> (Self, Opened) {
        let (files, mut opened) = SaveFiles::open(store, owner, content);
        if let Some(snapshot) = &mut opened.snapshot {
            command_logs::attach(&mut snapshot.game, &files);
        }
        let (mut own_files, mut logs) = (files.clone(), CommandLogs::default());
        let worker = Worker::new("Saver", move |mut snapshot: Box<Snapshot>| {
            if own_files.read_only.is_some() {
                return Ok(());
            }
            logs.detach(&mut snapshot.game, &own_files);
            let result = own_files.save(snapshot.encode());
            journal::save(&*own_files.store);
            result
        });
        let (unsaved, being_written) = (Urgency::WithAutosave, Urgency::Saved);
        (Self { files, writing, worker, unsaved, being_written, seconds_since_write: 0.0 }, opened)
    }

    pub fn owner(&self) -> SaveOwner {
        self.files.owner
    }

    pub fn is_holding(&self) -> bool {
        self.unsaved == Urgency::BeforeShown
            || (self.being_written == Urgency::BeforeShown && self.is_busy())
    }

    fn is_busy(&self) -> bool {
        self.worker.is_busy() || self.files.store.is_writing()
    }

    pub fn note_change(&mut self, urgency: Urgency) {
        self.unsaved = self.unsaved.max(urgency);
    }

    /// One write at a time, so that a run of purchases waits for two at most.
    fn is_due(&self) -> bool {
        let has_waited = self.seconds_since_write >= AUTOSAVE_SECONDS;
        let wants_autosave = self.unsaved == Urgency::WithAutosave || self.worker.is_failing();
        !self.is_busy() && (self.unsaved >= Urgency::AtOnce || (wants_autosave && has_waited))
    }
}

impl Session {
    fn start_save(&mut self) {
        let snapshot = self.snapshot();
        let saver = &mut self.saver;
        saver.worker.send(snapshot.into());
        saver.being_written = std::mem::replace(&mut saver.unsaved, Urgency::Saved);
        saver.seconds_since_write = 0.0;
    }

    fn collect_writes(&mut self, writing: Writing) {
        let failures = [self.saver.worker.collect(writing), self.archive.worker.collect(writing)];
        let late = self.saver.files.store.late_failures().into_iter();
        let late = late.map(|it| archive::notice_of(&it).or(self.saver.files.notice_of(&it)));
        for notice in Vec::from_iter(failures.into_iter().chain(late).flatten()) {
            self.news.notify(notice);
        }
    }

    /// Returns only once the store has everything.
    pub fn save_now(&mut self) {
        self.start_save();
        self.collect_writes(Writing::InStep);
    }
}

pub fn save(mut session: ResMut<Session>, time: Res<Time<Real>>) {
    session.saver.seconds_since_write += time.delta_secs();
    if session.saver.is_due() {
        session.start_save();
    }
    let writing = session.saver.writing;
    session.collect_writes(writing);
}

pub fn save_on_exit(mut exits: MessageReader<AppExit>, mut session: ResMut<Session>) {
    if exits.read().next().is_some() {
        session.save_now();
    }
}
