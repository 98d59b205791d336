//! A battle with its recording, and how the game enters and leaves one.

use std::mem::discriminant;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Game, GameEvent, Report};
use crate::rules::battle::{Battle, Command, Loadout, Mage, Plan, Setup};
use crate::rules::content::Content;
use crate::rules::progress::Lesson;
use crate::rules::refusal::Refusal;

/// Hours of frantic play. Past it the battle goes on, unrecorded, so that its save stays small.
pub const MOST_ENTRIES: usize = 200_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fight {
    pub setup: Setup,
    pub battle: Battle,
    /// Every command taken. Nothing once the log could no longer reproduce the battle.
    pub log: Option<Vec<Entry>>,
    content_fingerprint: u64,
    rules_version: u32,
    pub report: Option<Report>,
}

/// A command, and the number of ticks that had run when it was taken.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Entry(pub u32, pub Command);

impl Fight {
    pub fn new(setup: Setup, content: &Content) -> Self {
        Self {
            battle: Battle::new(&setup, content),
            setup,
            log: Some(Vec::new()),
            content_fingerprint: content.sources.fingerprint(),
            rules_version: Battle::RULES_VERSION,
            report: None,
        }
    }

    pub fn apply(&mut self, command: Command, content: &Content) -> Result<(), Refusal> {
        self.battle.apply(command, content)?;
        self.log.take_if(|log| log.len() >= MOST_ENTRIES);
        self.log.iter_mut().for_each(|log| log.push(Entry(self.battle.tick, command)));
        Ok(())
    }

    pub(super) fn fit_to(&mut self, content: &Content) {
        if self.content_fingerprint != content.sources.fingerprint() || self.rules_version != Battle::RULES_VERSION {
            self.log = None;
            self.battle.fit_to(content);
        }
    }
}

impl Game {
    /// The run of this kind that is waiting. Yesterday's Daily may still be finished.
    pub fn parked_run(&self, plan: Plan) -> Option<&Fight> {
        self.parked.iter().find(|fight| discriminant(&fight.setup.plan) == discriminant(&plan))
    }

    pub(super) fn start(&mut self, plan: Plan, content: &Content) -> Result<(), Refusal> {
        Refusal::NotNow.unless(plan != Plan::Range && self.battle().is_none_or(|battle| battle.outcome.is_some()))?;
        Refusal::Locked.unless(match plan {
            Plan::Stage(number) => (1..=self.profile.next_stage(content)).contains(&number),
            _ => plan.feature().is_none_or(|feature| self.profile.has(feature, content)),
        })?;
        match self.parked_run(plan).map(|fight| fight.setup.plan) {
            Some(parked) => {
                self.fight = self.parked.extract_if(.., |fight| fight.setup.plan == parked).next();
                self.events.push(GameEvent::Started);
            }
            None => self.begin(plan, content),
        }
        Ok(())
    }

    pub(super) fn restart(&mut self, content: &Content) -> Result<(), Refusal> {
        let plan = self.battle().ok_or(Refusal::NotNow)?.plan;
        self.give_up(content);
        self.begin(if let Plan::Daily(_) = plan { Plan::Daily(self.profile.today()) } else { plan }, content);
        Ok(())
    }

    pub(super) fn go_home(&mut self, content: &Content) {
        if matches!(self.battle().map(|battle| battle.plan), Some(Plan::Stage(_))) {
            self.give_up(content);
        }
        self.parked.extend(self.fight.take().filter(|fight| fight.battle.outcome.is_none()));
    }

    fn give_up(&mut self, content: &Content) {
        // Refused only if the battle is over already.
        self.command_battle(Command::GiveUp, content).ok();
    }

    pub(super) fn begin(&mut self, plan: Plan, content: &Content) {
        let seed = if let Plan::Daily(day) = plan { day.0 } else { self.profile.luck.random() };
        self.begin_seeded(plan, seed, content);
    }

    pub(super) fn begin_seeded(&mut self, plan: Plan, seed: u64, content: &Content) {
        self.fight = Some(Fight::new(Setup { plan, seed, loadout: self.loadout(plan, content) }, content));
        self.events.push(GameEvent::Started);
        self.follow_battle(content);
    }

    fn loadout(&self, plan: Plan, content: &Content) -> Loadout {
        let profile = &self.profile;
        let (fresh, mixes_found) = (Loadout::fresh(profile.reached(), content), profile.mixes.len() as u32);

        match plan {
            Plan::Stage(number) => Loadout {
                armoury: profile.armoury.clone(),
                fort_hp: profile.fort_hp,
                mage: profile.record_of(number).map_or(profile.mage, |cleared| cleared.mage),
                mixes_found,
                deck: profile.collection.cards(content),
                ..fresh
            },
            Plan::Arena => {
                Loadout { mage: Mage::starting_afresh(), mixes_found, sword: profile.sword_in_hand(content), ..fresh }
            }
            Plan::Endless => {
                Loadout::endless(profile.reached(), profile.collection.cards(content).map(|card| card.id), content)
            }
            Plan::Daily(day) => Loadout::daily(day, content),
            Plan::Range => fresh,
        }
    }

    pub(super) fn command_battle(&mut self, command: Command, content: &Content) -> Result<(), Refusal> {
        let fight = self.fight.as_mut().ok_or(Refusal::NotNow)?;
        fight.apply(command, content)?;
        self.profile.lessons.extend(match command {
            // Learned once the finger has held an enemy and let go, so the hint stays while it is tried.
            Command::Aim(None) if fight.battle.battery.chosen.is_some() => Some(Lesson::Aim),
            Command::Steer(Some(_)) => Some(Lesson::Walk),
            Command::Swing(true) => Some(Lesson::Swing),
            _ => None,
        });
        self.follow_battle(content);
        Ok(())
    }

    /// Takes in what the battle has just done, and settles it if that ended it.
    pub(super) fn follow_battle(&mut self, content: &Content) {
        let Some(fight) = &mut self.fight else { return };
        let ended = fight.battle.outcome.filter(|_| fight.report.is_none());
        let mut events = std::mem::take(&mut fight.battle.events);
        events.drain(..).for_each(|event| self.observe(event, content));
        // The emptied list goes back, to be filled again without allocating.
        self.fight.iter_mut().for_each(|fight| std::mem::swap(&mut fight.battle.events, &mut events));
        if let Some(outcome) = ended {
            self.settle(outcome, content);
        }
    }
}
