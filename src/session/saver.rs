//! When the game is saved, and the thread that does the writing.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::vault::Vault;
use super::{Session, archive};
use crate::assets::Phrase;
use crate::platform::{journal, lock};
use crate::rules::content::Content;
use crate::rules::game::Fight;
use crate::rules::save::Snapshot;

/// Short enough that a slow write still leaves less than 5 s unsaved.
const AUTOSAVE_SECONDS: f32 = 3.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Writing {
    /// The frame only copies the game.
    InBackground,
    /// The frame waits, which makes a run repeatable.
    InStep,
}

enum Job {
    Save(Box<Snapshot>),
    /// Keeps a game that a reset or an import is about to replace.
    SetAside(Box<Snapshot>),
    Archive(Box<Fight>, Arc<Content>),
}

pub struct Saver {
    jobs: Sender<Job>,
    results: Mutex<Receiver<io::Result<()>>>,
    pub writing: Writing,
    unfinished: u32,
    /// The jobs that must finish before the player is shown anything more.
    holding_for: u32,
    seconds_unsaved: f32,
    is_failing: bool,
    failure: Option<io::Error>,
    pub is_urgent: bool,
    pub is_dirty: bool,
}

impl Saver {
    pub fn new(mut vault: Vault, writing: Writing) -> Self {
        let ((jobs, queue), (report, results)) = (channel(), channel());
        let write = move || {
            for job in queue {
                let result = match job {
                    _ if vault.sealed => Ok(()),
                    Job::Save(snapshot) => vault.save(snapshot.encode()).inspect(|()| journal::save(&*vault.store)),
                    Job::SetAside(snapshot) => vault.write("-replaced", &snapshot.encode()),
                    Job::Archive(fight, content) => archive::add(&*vault.store, &fight, &content),
                };
                report.send(result).ok();
            }
        };
        std::thread::Builder::new().name("Saver".into()).spawn(write).expect("the system can start a thread");
        Self {
            jobs,
            results: Mutex::new(results),
            writing,
            unfinished: 0,
            holding_for: 0,
            seconds_unsaved: 0.0,
            is_failing: false,
            failure: None,
            is_urgent: false,
            is_dirty: true,
        }
    }

    pub fn is_holding(&self) -> bool {
        self.holding_for > 0
    }

    pub fn archive(&mut self, fight: Fight, content: Arc<Content>) {
        self.send(Job::Archive(fight.into(), content));
    }

    pub fn set_aside(&mut self, snapshot: Snapshot) {
        self.send(Job::SetAside(snapshot.into()));
    }

    fn send(&mut self, job: Job) {
        self.unfinished += u32::from(self.jobs.send(job).is_ok());
    }

    fn take_results(&mut self, wait: bool) {
        while self.unfinished > 0 {
            let results = lock(&self.results);
            let result = match if wait { results.recv().map_err(Into::into) } else { results.try_recv() } {
                Err(std::sync::mpsc::TryRecvError::Empty) => return,
                result => result.unwrap_or_else(|gone| Err(io::Error::other(gone))),
            };
            (self.unfinished, self.holding_for) = (self.unfinished - 1, self.holding_for.saturating_sub(1));
            // A full disk is reported once, and again only if it has recovered in between.
            let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
            self.failure = self.failure.take().or(result.err().filter(|_| !was_failing));
        }
    }
}

impl Session {
    pub fn start_save(&mut self) {
        self.saver.send(Job::Save(self.snapshot().into()));
        (self.saver.is_dirty, self.saver.seconds_unsaved) = (false, 0.0);
    }

    /// Returns only once everything is written.
    pub fn save_now(&mut self) {
        self.start_save();
        self.saver.take_results(true);
    }
}

pub fn save(mut session: ResMut<Session>, time: Res<Time<Real>>) {
    let saver = &mut session.saver;
    saver.seconds_unsaved += time.delta_secs();
    if std::mem::take(&mut saver.is_urgent) {
        session.start_save();
        session.saver.holding_for = session.saver.unfinished;
    } else if saver.is_dirty && saver.seconds_unsaved >= AUTOSAVE_SECONDS && saver.unfinished == 0 {
        session.start_save();
    }
    let wait = session.saver.writing == Writing::InStep;
    session.saver.take_results(wait);
    if let Some(error) = session.saver.failure.take() {
        session.notify(Phrase::NoticeNotSaved, error);
    }
}

pub fn save_on_exit(mut exits: MessageReader<AppExit>, mut session: ResMut<Session>) {
    if exits.read().next().is_some() {
        session.save_now();
    }
}
