//! The screens, and everything that a control can ask for.

use bevy::prelude::Message;
use strum::IntoStaticStr;

use crate::rules::battle::{Command, Pick};
use crate::rules::content::{Boost, BoxKind, Id, Item, Spell};
use crate::rules::game::{Bearer, GameCommand};
use crate::rules::refusal::Refusal;
use crate::rules::save::{Channel, Language, TextSize, Toggle};

#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr, strum::EnumCount)]
#[strum(serialize_all = "snake_case")]
pub enum Screen {
    Battle,
    Home,
    Map,
    Story,
    /// Of the story.
    Scene(Id),
    /// Of this stage.
    Briefing(u32),
    Deck,
    Shop,
    Tasks,
    Boxes,
    Grimoire,
    Trophies,
    Arena,
    Endless,
    Daily,
    /// The ladder.
    Duel,
    DuelDeck,
    /// Before a duel with this one.
    Rival(Id),
    FaceToFace,
    Outbreak,
    /// The briefing of the Outbreak's battle.
    Muster,
    Replays,
    Settings,
    Privacy,
    Licences,
    Tester,
    // The rest are dialogs.
    Pause,
    Upgrades,
    Results,
    Pick,
    Discovery(Id),
    Reveal,
    /// What many boxes, opened at once, held.
    Haul,
    Away,
    Odds(BoxKind),
    Card(Id),
    Mix(Id),
    Enemy(Id),
    About(Subject),
    /// All that a battle has in it, each with a way to its page.
    Kit,
    RelicOffer(Bearer),
    /// Those held.
    Relics(Bearer),
    /// Of a relic or an evolution.
    Relic(Id),
    Evolved(Id),
    /// Of the Outbreak's map.
    Site {
        row: usize,
        column: usize,
    },
    Credits,
    Confirm(Risk),
    Notice,
    /// The end of a replay, a scenario or the benchmark.
    PlaybackEnd,
}

/// One of the player's own means.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    /// Of this level.
    Gun(u32),
    Knack(Id),
    Spell(Spell),
    Sword(Id),
    Item(Item),
    Boost(Boost),
    Super,
}

/// Something that would cost progress if it were a slip, and so is asked twice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Risk {
    Restart,
    Retreat,
    /// A run that could have waited.
    End,
    /// A run of the Outbreak.
    Abandon,
    Import,
    Reset,
    Restore,
}

#[derive(Message, Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Game(GameCommand),
    /// A control that cannot be used now says why.
    Refuse(Refusal),
    Open(Screen),
    Back,
    Tab(usize),
    /// Turns the map to this chapter, or a scene to this picture.
    ListPage(usize),
    /// Marks a choice on the element screen, which a second tap confirms.
    Consider(Pick),
    /// Marks a relic, a card or a tier, in the same way.
    Weigh(usize),
    /// From the Outbreak's briefing into its battle.
    Fight,
    ShareRun,
    PasteRun,
    Speed,
    /// What the fingers are doing with the hand of cards.
    Deliberate {
        selected: bool,
        dragging: bool,
    },
    Toggle(Toggle),
    /// In percent.
    Volume(Channel, u8),
    TextSize(TextSize),
    Language(Language),
    /// To the clipboard, as a short code.
    Export,
    ExportFile,
    Import,
    Reset,
    /// Brings back the game that the last reset or import replaced.
    Restore,
    Report,
    Version,
    Watch(usize),
    Share(usize),
    /// To the clipboard, as a code.
    CopyReplay(usize),
    PasteReplay,
    /// Holds a replay's picture, or lets it go on.
    Still,
    /// To this share of a replay.
    Seek(f32),
    /// Plays the battle of the replay on screen.
    Challenge,
    StopWatching,
    ShareDaily,
    /// Cuts short the moments between a battle's end and its results.
    Hurry,
    Tester(TesterAction),
    Suspend,
    Resume,
}

#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TesterAction {
    Jump(u32),
    UnlockAll,
    FrameTimes,
    Benchmark,
    Leave,
}

impl Screen {
    /// A page fills the window. A dialog lies over one.
    pub fn is_page(self) -> bool {
        use Screen::*;
        matches!(
            self,
            Battle
                | Home
                | Map
                | Story
                | Scene(_)
                | Briefing(_)
                | Deck
                | Shop
                | Tasks
                | Boxes
                | Grimoire
                | Trophies
                | Arena
                | Endless
                | Daily
                | Duel
                | DuelDeck
                | Rival(_)
                | FaceToFace
                | Outbreak
                | Muster
                | Replays
                | Settings
                | Privacy
                | Licences
                | Tester
        )
    }
}

impl From<GameCommand> for Action {
    fn from(command: GameCommand) -> Self {
        Self::Game(command)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Game(GameCommand::Battle(command))
    }
}

impl From<Screen> for Action {
    fn from(screen: Screen) -> Self {
        Self::Open(screen)
    }
}
