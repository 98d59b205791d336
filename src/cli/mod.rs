//! The command line: its options, its subcommands and the desktop's window.

mod balance;
pub mod battle_options;
mod bench;
mod check;
#[cfg(all(feature = "dev", target_os = "linux"))]
mod frames;
mod last_line;
mod list;
#[cfg(feature = "app")]
pub mod opening;
pub mod options;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod play;
mod proof;
mod replay;
mod save;
mod scenario;
mod sim;
#[cfg(feature = "dev")]
mod witness;
mod worth;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::assets::Catalog;
use crate::rules::content::Faults;
use options::{Options, Subcommand};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadInput(String),
    /// A replay that does not give its recorded result, or a run that stops on an error.
    #[error("{0}")]
    Failed(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] std::io::Error),
}

impl Failure {
    fn in_file(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::BadInput(format!("{}: {cause}", path.display()))
    }
}

impl From<Faults> for Failure {
    fn from(faults: Faults) -> Self {
        Self::BadInput(faults.to_string())
    }
}

/// Runs the `fusehold` command with this process's arguments.
pub fn run() -> ExitCode {
    match dispatch(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads the output, such as `head`, has seen enough.
        Err(Failure::Output(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}

fn dispatch(options: Options) -> Result<(), Failure> {
    let folder = options.content.as_deref();
    let content = || Catalog::load(folder).map(|catalog| catalog.content);
    let Some(subcommand) = options.subcommand else {
        #[cfg(all(feature = "app", not(target_arch = "wasm32")))]
        return play::run(options.play, Catalog::load(folder)?);
        #[cfg(any(not(feature = "app"), target_arch = "wasm32"))]
        return Err(Failure::BadInput(
            "this build has no window: name a subcommand, or see --help".into(),
        ));
    };
    if let Some(option) = options.play.about_what_is_played() {
        return Err(Failure::BadInput(format!(
            "{option} has no effect before a subcommand: put the subcommand first"
        )));
    }
    let out = &mut std::io::BufWriter::new(std::io::stdout());
    match subcommand {
        Subcommand::Check { dir } => check::run(dir.as_deref().or(folder), out),
        Subcommand::Sim { battle, bot, record } => {
            sim::run(&battle, bot, record.as_deref(), &*content()?, out)
        }
        Subcommand::Replay { file } => replay::run(&file, &*content()?, out),
        Subcommand::Save { file, finish } => save::run(&file, finish, &*content()?, out),
        Subcommand::List => list::run(&Catalog::load(folder)?, out),
        Subcommand::Balance { bot, seeds, chart } => {
            balance::run(bot, seeds, chart.as_deref(), &*content()?, out)
        }
        Subcommand::Worth { seeds } => worth::run(seeds, &*content()?, out),
        Subcommand::Proof(options) => proof::run(&options, &*content()?, out),
        Subcommand::Bench => bench::run(&*content()?, out),
        #[cfg(all(feature = "dev", target_os = "linux"))]
        Subcommand::BenchFrames { part: Some(part), .. } => frames::measure(&part),
        #[cfg(all(feature = "dev", target_os = "linux"))]
        Subcommand::BenchFrames { hour, .. } => frames::compare(hour, out),
        Subcommand::Scenario { file } => scenario::run(&file, &*content()?, out),
    }?;
    Ok(out.flush()?)
}

fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, value).map_err(std::io::Error::from)?;
    Ok(writeln!(out)?)
}

/// Does `job` for each seed from 1 on.
fn for_each_seed<T: Send>(seeds: u32, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    in_parallel(&Vec::from_iter(1..=u64::from(seeds)), |seed| job(*seed))
}

/// Does `job` for each item, on every core, and gives back the results in order.
fn in_parallel<I: Sync, T: Send>(items: &[I], job: impl Fn(&I) -> T + Sync) -> Vec<T> {
    let share =
        items.len().div_ceil(std::thread::available_parallelism().map_or(1, usize::from)).max(1);
    std::thread::scope(|scope| {
        let workers: Vec<_> = items
            .chunks(share)
            .map(|items| scope.spawn(|| items.iter().map(&job).collect::<Vec<_>>()))
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    })
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).map_or(0.0, |upper| (upper + values[(values.len() - 1) / 2]) / 2.0)
}
