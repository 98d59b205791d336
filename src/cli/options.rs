//! The options and subcommands. Their names are a public interface: add freely, change none.

use std::path::PathBuf;

use clap::{Args, Parser, value_parser};

use super::battle_options::BattleOptions;
use super::proof::ProofOptions;
use crate::bot::Skill;
use crate::rules::save::Language;

#[derive(Debug, Parser)]
#[command(
    name = "fusehold",
    version,
    about = "Fuse guns, hold to aim, and defend the fort. With no subcommand, opens the game."
)]
pub struct Options {
    /// Use the content files in DIR in place of the built-in ones
    #[arg(long, value_name = "DIR", global = true)]
    pub content: Option<PathBuf>,
    #[command(flatten)]
    pub play: PlayOptions,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(Debug, Args)]
pub struct PlayOptions {
    /// Keep saves and replays here, not in the platform's folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The window's size in dp [default: 390x844]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[f32; 2]>,
    /// Pretended safe-area insets in dp
    #[arg(long, value_name = "T,R,B,L", value_parser = insets)]
    pub insets: Option<[f32; 4]>,
    /// Pixels to a dp, in place of the screen's own
    #[arg(long, value_name = "N", value_parser = |text: &str| numbers::<1>(text, &[], 0.5..=4.0, "one number").map(|[it]| it))]
    pub scale: Option<f32>,
    /// The language, by the tag of its translation, such as en or pt-BR
    #[arg(long, value_name = "TAG")]
    pub lang: Option<Language>,
    #[command(flatten)]
    pub battle: BattleOptions,
    /// Watch a bot play; the real save is not touched
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub bot: Option<Skill>,
    /// Watch a scenario
    #[arg(long, value_name = "FILE", group = "watch", conflicts_with_all = ["bot", "BattleOptions"])]
    pub scenario: Option<PathBuf>,
    /// Watch a replay
    #[arg(long, value_name = "FILE", group = "watch", conflicts_with_all = ["bot", "BattleOptions"])]
    pub replay: Option<PathBuf>,
    /// Open a tester's report as they saw it, and print its log; the real save is not touched
    #[arg(long, value_name = "FILE", group = "watch", conflicts_with_all = ["bot", "BattleOptions"])]
    pub report: Option<PathBuf>,
    /// Feed timed touches, keys, Back, suspend and resume to the game, and take screenshots
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
}

#[derive(Debug, clap::Subcommand)]
pub enum Subcommand {
    /// Lint the content, drawings, sounds and translations; exit 2 on a fault
    Check {
        /// A folder of content files to use in place of the built-in ones
        dir: Option<PathBuf>,
    },
    /// Let a bot play one siege stage, duel, or Arena, Endless or Outbreak run
    Sim {
        #[command(flatten)]
        battle: BattleOptions,
        /// Who plays
        #[arg(long, default_value = "skilled", ignore_case = true)]
        bot: Skill,
        /// Write the replay here
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Play a replay back and verify it; exit 1 if it diverges
    Replay {
        /// A file written by the game or by `sim --record`
        file: PathBuf,
    },
    /// Open a save, an exported code or a tester's report as the game would, and say what it holds
    Save {
        /// It is only read
        file: PathBuf,
        /// Let this bot play the saved battle to its end
        #[arg(long, value_name = "BOT", ignore_case = true)]
        finish: Option<Skill>,
    },
    /// Print the cards, relics, enemies, stages, rivals and languages of the content in use
    List,
    /// Let a bot play the campaign from a new save, and print a table by stage
    Balance {
        /// Who plays
        #[arg(long, default_value = "skilled", ignore_case = true)]
        bot: Skill,
        /// How many campaigns to play
        #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=10_000))]
        seeds: u32,
        /// Also draw the table as an SVG chart here
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
    /// Measure what each card, each mix, aiming and a windfall are worth
    Worth {
        /// How many times to play each trial
        #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=10_000))]
        seeds: u32,
    },
    /// Measure whether choices matter, and print each figure beside its target
    Proof(ProofOptions),
    /// Time the rules with 200 and with 2,000 live enemies
    Bench,
    /// Measure frames, start-up, memory and idling in a window, against a bare Bevy app
    #[cfg(all(feature = "dev", target_os = "linux"))]
    BenchFrames {
        /// Also let a bot play every mode for an hour of game time, and watch the memory
        #[arg(long)]
        hour: bool,
        /// The one measurement that this process makes for its parent
        #[arg(long, hide = true)]
        part: Option<String>,
    },
    /// Run a practice range, and print every unit after each tick
    Scenario {
        /// The scenario, in JSON
        file: PathBuf,
    },
}

impl PlayOptions {
    /// The first option given that a subcommand would be wrong to ignore.
    pub fn about_what_is_played(&self) -> Option<&'static str> {
        let given = [
            ("--bot", self.bot.is_some()),
            ("--scenario", self.scenario.is_some()),
            ("--replay", self.replay.is_some()),
            ("--report", self.report.is_some()),
            ("--script", self.script.is_some()),
        ];
        let own = given.into_iter().find_map(|(option, is_given)| is_given.then_some(option));
        self.battle.first_given().or(own)
    }
}

fn numbers<const N: usize>(
    text: &str,
    between: &[char],
    range: std::ops::RangeInclusive<f32>,
    form: &str,
) -> Result<[f32; N], String> {
    let values: Option<Vec<f32>> = text
        .split(between)
        .map(|word| word.trim().parse().ok().filter(|it| range.contains(it)))
        .collect();
    values.and_then(|values| values.try_into().ok()).ok_or(format!(
        "give {form}, from {} to {}",
        range.start(),
        range.end()
    ))
}

fn size(text: &str) -> Result<[f32; 2], String> {
    numbers(text, &['x', 'X'], 200.0..=4096.0, "a width and a height, such as 390x844")
}

fn insets(text: &str) -> Result<[f32; 4], String> {
    numbers(text, &[','], 0.0..=200.0, "four numbers, such as 47,0,34,0")
}
