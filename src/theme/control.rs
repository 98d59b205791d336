//! What a touch target is, and the name that scripts know it by.

use crate::action::{Action, Screen, Subject, TesterAction};
use crate::rules::armoury::{ArmouryCommand, Slot};
use crate::rules::battle::{Command, Opponent, Plan};
use crate::rules::content::TeamId;
use crate::rules::game::{GameCommand, OutbreakCommand};
use crate::rules::progress::{DeckChoice, TaskId};
use crate::rules::save::Channel;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Control {
    Button(Action),
    Slot(Slot),
    Bin,
    Card(TeamId, usize),
    Field,
    /// The ground on which the Arena's stick can appear.
    Stick,
    Attack,
    Dash,
    /// A slider, which is as long as its target less a knob.
    Volume(Channel),
    /// A replay's slider.
    Seek,
}

impl<T: Into<Action>> From<T> for Control {
    fn from(action: T) -> Self {
        Self::Button(action.into())
    }
}

impl Control {
    /// A gun that is dropped on it is split.
    pub const BUY: Self = Self::Button(Action::Game(GameCommand::Armoury(ArmouryCommand::Buy)));

    /// Whether quick taps on its spot are each meant. On any other, the second tap is a slip.
    pub fn is_repeatable(self) -> bool {
        match self {
            Self::Button(Action::Game(command)) => matches!(
                command,
                GameCommand::Armoury(ArmouryCommand::Buy | ArmouryCommand::Upgrade(_))
                    | GameCommand::Battle(Command::Cast(_) | Command::Super)
                    | GameCommand::Claim(_)
                    | GameCommand::ChoosePreset(..)
                    | GameCommand::ChooseDeck(..)
            ),
            Self::Button(action) => matches!(
                action,
                Action::Tab(_)
                    | Action::ListPage(_)
                    | Action::Consider(_)
                    | Action::Weigh(_)
                    | Action::Speed
                    | Action::Still
                    | Action::Toggle(_)
                    | Action::Version
                    | Action::Refuse(_)
            ),
            // After a sale it undoes it.
            Self::Bin => false,
            Self::Slot(_)
            | Self::Card(..)
            | Self::Field
            | Self::Stick
            | Self::Attack
            | Self::Dash
            | Self::Seek
            | Self::Volume(_) => true,
        }
    }

    /// A thumb may rest on these while it waits for its moment, so a long press still works them.
    pub fn is_waited_on(self) -> bool {
        matches!(
            self,
            Self::Button(Action::Game(
                GameCommand::Armoury(ArmouryCommand::Buy)
                    | GameCommand::Battle(Command::Cast(_) | Command::Super)
            ))
        )
    }

    /// These names are part of the script syntax: add freely, change none.
    pub fn name(self) -> String {
        match self {
            Self::Button(Action::Game(command)) => command_name(command),
            Self::Button(Action::Open(
                Screen::Card(id) | Screen::Mix(id) | Screen::Enemy(id) | Screen::Relic(id),
            )) => {
                format!("about:{id}")
            }
            Self::Button(Action::Open(Screen::About(subject))) => {
                format!("read:{}", subject_name(subject))
            }
            Self::Button(Action::CopyReplay(index)) => format!("copy:{}", index + 1),
            Self::Button(Action::Seek(_)) => "rewind".into(),
            Self::Seek => "seek".into(),
            Self::Button(Action::Open(Screen::Briefing(stage))) => format!("briefing:{stage}"),
            Self::Button(Action::Open(Screen::Rival(id))) => format!("rival:{id}"),
            Self::Button(Action::Open(Screen::Site { row, column })) => {
                format!("site:{}:{}", row + 1, column + 1)
            }
            Self::Button(Action::Weigh(choice)) => format!("weigh:{}", choice + 1),
            Self::Button(Action::Open(Screen::Scene(id))) => format!("scene:{id}"),
            Self::Button(Action::Open(Screen::Odds(kind))) => with("odds", kind),
            Self::Button(Action::Open(Screen::Confirm(risk))) => {
                format!("ask:{risk:?}").to_lowercase()
            }
            Self::Button(Action::Open(screen)) => <&str>::from(screen).into(),
            Self::Button(Action::Tab(tab)) => format!("tab:{}", tab + 1),
            Self::Button(Action::ListPage(page)) => format!("page:{}", page + 1),
            Self::Button(Action::Watch(index)) => format!("watch:{}", index + 1),
            Self::Button(Action::Share(index)) => format!("share:{}", index + 1),
            Self::Button(Action::Consider(pick)) => {
                let replaced = pick.replacing.map(|old| with("", old)).unwrap_or_default();
                with(&with("choose", pick.spell), pick.element) + &replaced
            }
            Self::Button(Action::Toggle(toggle)) => with("toggle", toggle),
            Self::Button(Action::TextSize(size)) => with("text", size),
            Self::Volume(channel) => with("volume", channel),
            Self::Button(Action::Language(language)) => {
                format!("language:{language}").to_lowercase()
            }
            Self::Button(Action::Tester(TesterAction::Jump(stage))) => format!("jump:{stage}"),
            Self::Button(Action::Tester(action)) => <&str>::from(action).into(),
            Self::Button(action) => <&str>::from(action).into(),
            Self::Slot(slot) => format!("slot:{}", slot.index() + 1),
            Self::Card(TeamId::Player, place) => format!("card:{}", place + 1),
            Self::Card(TeamId::Enemy, place) => format!("far_card:{}", place + 1),
            Self::Bin => "bin".into(),
            Self::Field => "field".into(),
            Self::Stick => "stick".into(),
            Self::Attack => "attack".into(),
            Self::Dash => "dash".into(),
        }
    }
}

fn with(name: &str, subject: impl Into<&'static str>) -> String {
    format!("{name}:{}", subject.into())
}

fn subject_name(subject: Subject) -> String {
    match subject {
        Subject::Gun(level) => format!("gun:{level}"),
        Subject::Knack(id) | Subject::Sword(id) => id.to_string(),
        Subject::Spell(spell) => <&str>::from(spell).into(),
        Subject::Item(item) => <&str>::from(item).into(),
        Subject::Boost(boost) => <&str>::from(boost).into(),
        Subject::Super => "super".into(),
    }
}

fn command_name(command: GameCommand) -> String {
    match command {
        GameCommand::Start(Plan::Stage(stage)) => format!("start:{stage}"),
        GameCommand::Start(Plan::Arena) | GameCommand::StartArena(_) => "start:arena".into(),
        GameCommand::Start(Plan::Daily(_)) => "start:daily".into(),
        GameCommand::Start(Plan::Duel(Opponent::Rival(id))) => format!("duel:{id}"),
        GameCommand::Start(Plan::Duel(_)) => "start:face_to_face".into(),
        GameCommand::ChoosePreset(_, preset) => format!("preset:{}", preset + 1),
        GameCommand::ChooseDeck(team, choice) => {
            let end = if team == TeamId::Player { "near_deck" } else { "far_deck" };
            match choice {
                DeckChoice::Preset(preset) => format!("{end}:{}", preset.saturating_add(1)),
                DeckChoice::House(style) => with(end, style),
            }
        }
        GameCommand::TakeRelic(..) => "take".into(),
        GameCommand::Outbreak(command) => match command {
            OutbreakCommand::Begin { .. } | OutbreakCommand::BeginShared(_) => "start:outbreak",
            OutbreakCommand::TakeCard(_) => "take",
            OutbreakCommand::Discard(_) => "discard",
            OutbreakCommand::Go(_) | OutbreakCommand::Continue => "go",
            OutbreakCommand::Abandon => "abandon",
            OutbreakCommand::Close => "new_run",
        }
        .into(),
        GameCommand::Start(_) => "start:endless".into(),
        GameCommand::FinishEarlierDaily => "start:earlier_daily".into(),
        GameCommand::StartHard(stage) => format!("hard:{stage}"),
        GameCommand::Battle(Command::CallWave) => "call_wave".into(),
        GameCommand::Battle(Command::GiveUp) => "end_run".into(),
        GameCommand::OpenAll => "open_all".into(),
        GameCommand::ClaimAll => "claim_all".into(),
        GameCommand::Restart => "restart".into(),
        GameCommand::GoHome => "home".into(),
        GameCommand::Armoury(ArmouryCommand::Upgrade(upgrade)) => with("upgrade", upgrade),
        GameCommand::Armoury(_) => "buy".into(),
        GameCommand::Buy(offer) => format!("buy:{offer}"),
        GameCommand::Open(kind) => with("open", kind),
        GameCommand::Claim(TaskId::Daily(id) | TaskId::Lasting(id)) => format!("claim:{id}"),
        GameCommand::OpenChest(chapter) => format!("chest:{chapter}"),
        GameCommand::LevelCard(_) => "level_up".into(),
        GameCommand::PutInDeck { place, .. } => format!("swap:{}", place + 1),
        GameCommand::ChooseSword(sword) => format!("sword:{sword}"),
        GameCommand::Battle(Command::Cast(spell)) => <&str>::from(spell).into(),
        GameCommand::Battle(Command::UseItem(item)) => <&str>::from(item).into(),
        GameCommand::Battle(Command::Super) => "super".into(),
        GameCommand::Battle(Command::Pick(None)) => "skip".into(),
        _ => "confirm".into(),
    }
}
