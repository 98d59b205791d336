//! The profile and its battles together. Every action, at home too, is a command.

mod advice;
mod away;
mod battles;
mod duels;
mod fight;
mod holding;
mod jump;
mod notes;
mod observe;
mod outbreak;
mod relics;
mod rewards;
mod settle;
mod trophies;

use glam::DVec2;
use serde::Serialize;

pub use advice::Advice;
pub use battles::Challenge;
pub use fight::{Entry, Fight, MOST_ENTRIES, Score};
pub use holding::{Holding, Touched};
pub use jump::Jump;
pub use outbreak::OutbreakCommand;
pub use relics::Bearer;
pub use settle::Results;

use super::armoury::{Armoury, ArmouryCommand};
use super::battle::{self, Battle, Opponent, Outcome, Plan, Terms};
use super::content::{BoxKind, Content, Id, TeamId};
use super::progress::{DeckChoice, DeckKind, Lesson, Prize, Profile, TaskId};
use super::refusal::Refusal;
use super::time::{UnixTime, seconds};

/// A save is read part by part, so this is only written as a whole.
#[derive(Debug, Clone, Serialize)]
pub struct Game {
    pub profile: Profile,
    /// The battle on screen, or its results. Nothing at home.
    pub fight: Option<Fight>,
    /// Battles of the Arena, Endless and the Outbreak that wait while the player is elsewhere.
    pub parked: Vec<Fight>,
    /// What has happened since whoever runs the game last emptied this.
    #[serde(skip)]
    pub events: Vec<GameEvent>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GameCommand {
    /// Goes on with the parked run of this plan, if there is one.
    Start(Plan),
    /// A stage that has been cleared, on Hard.
    StartHard(u32),
    /// At this tier, unless a run is parked.
    StartArena(u8),
    /// Goes on with a Daily of another day.
    FinishEarlierDaily,
    Challenge(Challenge),
    Restart,
    /// Leaves a stage, keeping guns and coins, gives up a duel, or parks a run.
    GoHome,
    Battle(battle::Command),
    /// From the hand of a friend, face to face.
    PlayFarCard {
        place_in_hand: usize,
        at: DVec2,
    },
    /// For the battle's armoury during a siege, and for the profile's otherwise.
    Armoury(ArmouryCommand),
    TakeRelic(Bearer, Id),
    Outbreak(OutbreakCommand),
    Buy(Id),
    Open(BoxKind),
    OpenAll,
    CloseReveal,
    Claim(TaskId),
    ClaimAll,
    /// The next star chest of this chapter.
    OpenChest(Id),
    LevelCard(Id),
    PutInDeck {
        kind: DeckKind,
        card: Id,
        place: usize,
    },
    ChoosePreset(DeckKind, u8),
    /// For that end of a duel face to face.
    ChooseDeck(TeamId, DeckChoice),
    ChooseSword(Id),
    Learn(Lesson),
    /// This scene of the story has been seen, or skipped.
    CloseScene(Id),
    /// The time now. A long gap since the last is time away.
    Clock(UnixTime),
    CloseAway,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GameEvent {
    Battle(battle::Event),
    Started,
    Ended,
    FirstSight(Id),
    MixFound(Id),
    /// For the first time.
    Evolved(Id),
    Granted(Prize),
    CardLevelled,
}

impl Game {
    /// A new player goes straight into stage 1.
    pub fn new(seed: u64, content: &Content) -> Self {
        let mut game = Self::at_home(Profile::new(seed, content));
        game.begin(Plan::Stage(1), Terms::default(), content);
        game
    }

    pub fn battle(&self) -> Option<&Battle> {
        self.fight.as_ref().map(|fight| &fight.battle)
    }

    /// The opening before the first stage starts, and any other over the win that it follows.
    pub fn scene_due(&self, content: &Content) -> Option<Id> {
        let battle = self.battle()?;
        let after = match battle.outcome {
            Some(Outcome::Won) => battle.plan.stage()?,
            None if seconds(battle.tick) < 1.0 && self.profile.cleared.is_empty() => 0,
            _ => return None,
        };
        content.scene_after(after).filter(|scene| !self.profile.scenes.contains(scene))
    }

    /// That of the battle being fought, if it has one.
    pub fn live_armoury(&self) -> Option<&Armoury> {
        self.fight.as_ref()?.live_armoury()
    }

    pub fn fights(&self) -> impl Iterator<Item = &Fight> {
        self.fight.iter().chain(&self.parked)
    }

    pub fn fights_mut(&mut self) -> impl Iterator<Item = &mut Fight> {
        self.fight.iter_mut().chain(&mut self.parked)
    }

    /// The armoury that the player is looking at.
    pub fn armoury(&self) -> &Armoury {
        self.live_armoury().unwrap_or(&self.profile.armoury)
    }

    pub fn is_fighting(&self) -> bool {
        self.fight.as_ref().is_some_and(Fight::is_running)
    }

    fn is_fighting_a_stage(&self) -> bool {
        self.battle()
            .is_some_and(|battle| battle.outcome.is_none() && battle.plan.stage().is_some())
    }

    /// The campaign's armoury, wherever it is now.
    pub fn campaign_armoury(&self) -> &Armoury {
        if self.is_fighting_a_stage() { self.armoury() } else { &self.profile.armoury }
    }

    /// A refused command changes nothing.
    pub fn apply(&mut self, command: GameCommand, content: &Content) -> Result<(), Refusal> {
        match command {
            GameCommand::Start(plan) => self.start(plan, content)?,
            GameCommand::StartHard(stage) => self.start_hard(stage, content)?,
            GameCommand::StartArena(tier) => self.start_arena(tier, content)?,
            GameCommand::FinishEarlierDaily => {
                self.start(self.earlier_daily().ok_or(Refusal::NotNow)?, content)?
            }
            GameCommand::Challenge(challenge) => self.challenge(challenge, content)?,
            GameCommand::Restart => self.restart(content)?,
            GameCommand::GoHome => self.go_home(content),
            GameCommand::Battle(command) => self.command_battle(command, content)?,
            GameCommand::PlayFarCard { place_in_hand, at } => {
                let opponent = self.battle().and_then(|battle| battle.plan.opponent());
                Refusal::NotNow.unless(opponent == Some(Opponent::Friend))?;
                self.play_far_card(place_in_hand, at, content)?
            }
            GameCommand::Armoury(command) => self.trade(command, content)?,
            GameCommand::TakeRelic(bearer, relic) => self.take_relic(bearer, relic, content)?,
            GameCommand::Outbreak(command) => self.command_outbreak(command, content)?,
            GameCommand::Buy(offer) => self.buy(offer, content)?,
            GameCommand::Open(kind) => self.open(kind, content)?,
            GameCommand::OpenAll => self.open_all(content)?,
            GameCommand::CloseReveal => {
                (self.profile.reveal, self.profile.haul) = (None, Vec::new())
            }
            GameCommand::Claim(task) => self.claim(task, content)?,
            GameCommand::ClaimAll => self.claim_all(content)?,
            GameCommand::OpenChest(chapter) => self.open_chest(chapter, content)?,
            GameCommand::LevelCard(card) => {
                self.profile.collection.level_up(card, content)?;
                self.events.push(GameEvent::CardLevelled);
            }
            GameCommand::PutInDeck { kind, card, place } => {
                self.profile.put_in_deck(kind, card, place, content)?
            }
            GameCommand::ChoosePreset(kind, preset) => {
                self.profile.collection.choose_preset(kind, preset)?
            }
            GameCommand::ChooseDeck(team, choice) => {
                self.profile.collection.face_to_face[team] = choice
            }
            GameCommand::ChooseSword(sword) => {
                Refusal::Locked.unless(self.profile.owns_sword(sword, content))?;
                self.profile.sword = Some(sword);
            }
            GameCommand::Learn(lesson) => drop(self.profile.lessons.insert(lesson)),
            GameCommand::CloseScene(scene) => drop(self.profile.scenes.insert(scene)),
            GameCommand::Clock(now) => self.see_clock(now, content),
            GameCommand::CloseAway => self.profile.away = None,
        }
        Ok(())
    }

    /// One tick of the battle, if one is running.
    pub fn step(&mut self, content: &Content) {
        if let Some(fight) = &mut self.fight {
            fight.battle.step(content);
            self.follow_battle(content);
        }
    }

    /// One tick at home, where only a sale's chance to be undone runs out.
    pub fn rest(&mut self) {
        self.profile.armoury.age_sale();
    }

    fn trade(&mut self, command: ArmouryCommand, content: &Content) -> Result<(), Refusal> {
        if self.live_armoury().is_some() {
            return self.command_battle(battle::Command::Armoury(command), content);
        }
        Refusal::Locked
            .unless(command.feature().is_none_or(|feature| self.profile.has(feature, content)))?;
        let event = self.profile.armoury.apply(command, content)?;
        self.observe(battle::Event::Armoury(event), content);
        Ok(())
    }

    /// At home with nothing waiting, and with the guns and coins of a stage that was being fought.
    pub fn without_battles(&self) -> Self {
        Self::at_home(Profile { armoury: self.campaign_armoury().clone(), ..self.profile.clone() })
    }

    pub fn at_home(profile: Profile) -> Self {
        Self { profile, fight: None, parked: Vec::new(), events: Vec::new() }
    }
}
