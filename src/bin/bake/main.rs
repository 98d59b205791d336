//! Bakes drawings into texture pages, recipes into Ogg files, and typefaces into the fonts in use.
//! The output is committed.

mod atlas;
mod drawing;
mod finish;
mod fonts;
#[path = "../../assets/index.rs"]
mod index;
mod page;
mod preview;
mod recipe;
mod reduce;
mod score;
mod sound;
mod synth;
#[path = "../../assets/typefaces.rs"]
mod typefaces;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(about = "Bakes Fusehold's drawings, sound recipes and fonts")]
struct Options {
    /// The folder that holds art/, sound/ and typefaces/
    #[arg(long, default_value = "assets", global = true)]
    assets: PathBuf,
    #[command(subcommand)]
    job: Option<Job>,
}

#[derive(Subcommand)]
enum Job {
    /// Bake the drawings and the scenery
    Art,
    /// Bake every effect and tune, and print their measurements
    Sound,
    /// Cut the fonts down to the letters that the translations use
    Fonts,
    /// Draw some SVG files side by side, finished, in one PNG
    Preview {
        /// The PNG to write
        out: PathBuf,
        drawings: Vec<PathBuf>,
        /// Pixels to a drawing unit
        #[arg(long, default_value_t = 2.0)]
        zoom: f32,
    },
}

fn main() -> Result<()> {
    let Options { assets, job } = Options::parse();
    match job {
        Some(Job::Art) => atlas::bake(&assets),
        Some(Job::Sound) => sound::bake(&assets),
        Some(Job::Fonts) => fonts::bake(&assets),
        Some(Job::Preview { out, drawings, zoom }) => {
            preview::write(&assets, &drawings, zoom, &out)
        }
        None => [atlas::bake, sound::bake, fonts::bake].iter().try_for_each(|bake| bake(&assets)),
    }
}

/// The files below `folder` with this extension, sorted so that the output is repeatable.
fn files_below(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files_below(&path, extension)?);
        } else if path.extension().is_some_and(|found| found == extension) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// Empties an output folder, so that nothing outlives its source.
fn fresh_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        std::fs::remove_dir_all(folder)?;
    }
    Ok(std::fs::create_dir_all(folder)?)
}

fn write_index(path: &Path, index: &impl serde::Serialize) -> Result<()> {
    Ok(std::fs::write(path, serde_json::to_string(index)? + "\n")?)
}
