//! A thread that does slow jobs in order, so that no frame waits for a disk. A browser has no
//! threads, so there each job is done as it is sent.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::Notice;
use crate::assets::Phrase;
use crate::platform::lock;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Writing {
    /// The frame only copies the game.
    InBackground,
    /// The frame waits, which makes a run repeatable.
    InStep,
}

pub struct Worker<Job> {
    /// Says whether the job was taken.
    start: Box<dyn Fn(Job) -> bool + Send + Sync>,
    results: Mutex<Receiver<Result<(), Notice>>>,
    unfinished: u32,
    /// What the latest job failed with.
    failure: Option<Phrase>,
}

impl<Job: Send + 'static> Worker<Job> {
    pub fn new(
        name: &str,
        mut work: impl FnMut(Job) -> Result<(), Notice> + Send + 'static,
    ) -> Self {
        let (report, results) = channel();
        let start = Box::new(starter(name, move |job| drop(report.send(work(job)))));
        Self { start, results: Mutex::new(results), unfinished: 0, failure: None }
    }

    pub fn send(&mut self, job: Job) {
        self.unfinished += u32::from((self.start)(job));
    }

    pub fn is_busy(&self) -> bool {
        self.unfinished > 0
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    /// Takes the results that are ready, or in step waits for all. A failure is given back once,
    /// and again only after a job has succeeded or failed in another way.
    pub fn collect(&mut self, writing: Writing) -> Option<Notice> {
        let (results, mut news) = (lock(&self.results), None);
        while self.unfinished > 0 {
            let received = match writing {
                Writing::InStep => results.recv().map_err(Into::into),
                Writing::InBackground => results.try_recv(),
            };
            let failure = match received {
                Ok(result) => result.err(),
                Err(TryRecvError::Empty) => break,
                Err(gone) => Some(Notice::new(Phrase::NoticeNotSaved, gone)),
            };
            self.unfinished -= 1;
            let before =
                std::mem::replace(&mut self.failure, failure.as_ref().map(|notice| notice.phrase));
            news = news.or(failure.filter(|_| before != self.failure));
        }
        news
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn starter<Job: Send + 'static, Run: FnMut(Job) + Send + 'static>(
    name: &str,
    run: Run,
) -> impl Fn(Job) -> bool + use<Job, Run> {
    let (jobs, queue) = channel();
    std::thread::Builder::new()
        .name(name.into())
        .spawn(move || queue.into_iter().for_each(run))
        .expect("the system can start a thread");
    move |job| jobs.send(job).is_ok()
}

#[cfg(target_arch = "wasm32")]
fn starter<Job, Run: FnMut(Job)>(_: &str, run: Run) -> impl Fn(Job) -> bool + use<Job, Run> {
    let run = Mutex::new(run);
    move |job| {
        lock(&run)(job);
        true
    }
}
