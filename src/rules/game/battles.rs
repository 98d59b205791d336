//! How the game enters, follows and leaves a battle.

use rand::RngExt;

use super::{Fight, Game, GameEvent, Score};
use crate::rules::battle::{Battle, Command, Loadout, Opponent, Plan, Relics, Setup, Terms};
use crate::rules::content::{Content, TeamId};
use crate::rules::progress::Lesson;
use crate::rules::refusal::Refusal;
use crate::rules::time::Day;

/// A replay's battle, to be played on the same seed with what the player owns.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Challenge {
    pub plan: Plan,
    pub terms: Terms,
    pub seed: u64,
    pub score: Score,
}

impl Game {
    pub fn parked_run(&self, plan: Plan) -> Option<&Fight> {
        self.parked.iter().find(|fight| fight.setup.plan == plan)
    }

    /// A Daily of another day, which may still be finished.
    pub fn earlier_daily(&self) -> Option<Plan> {
        let days = self.days_of_parked_dailies();
        days.into_iter().find(|day| *day != self.profile.today()).map(Plan::Daily)
    }

    /// Oldest first.
    fn days_of_parked_dailies(&self) -> Vec<Day> {
        let day = |fight: &Fight| match fight.setup.plan {
            Plan::Daily(day) => Some(day),
            _ => None,
        };
        let mut days: Vec<Day> = self.parked.iter().filter_map(day).collect();
        days.sort_by_key(|day| day.0);
        days
    }

    pub(super) fn start(&mut self, plan: Plan, content: &Content) -> Result<(), Refusal> {
        self.start_on(plan, Terms::default(), content)
    }

    pub(super) fn start_arena(&mut self, tier: u8, content: &Content) -> Result<(), Refusal> {
        self.start_on(Plan::Arena, Terms { tier, ..Terms::default() }, content)
    }

    fn start_on(&mut self, plan: Plan, terms: Terms, content: &Content) -> Result<(), Refusal> {
        self.may_start(plan, terms, content)?;
        if !self.go_on_with(plan) {
            self.make_room_for(plan, content);
            self.begin(plan, terms, content);
        }
        Ok(())
    }

    pub(super) fn start_hard(&mut self, stage: u32, content: &Content) -> Result<(), Refusal> {
        self.start_on(Plan::Stage(stage), Terms { hard: true, ..Terms::default() }, content)
    }

    fn may_start(&self, plan: Plan, terms: Terms, content: &Content) -> Result<(), Refusal> {
        let is_playable =
            plan != Plan::Range && plan.site().is_none() && plan.mode(content).is_some();
        Refusal::NotNow.unless(is_playable && !self.is_fighting())?;
        Refusal::Locked.unless(plan.is_open(self.profile.reached(), content))?;
        let rival = plan.opponent().and_then(Opponent::rival);
        Refusal::Locked.unless(rival.is_none_or(|id| self.profile.may_challenge(id, content)))?;
        let is_cleared = plan.stage().is_some_and(|stage| self.profile.record_of(stage).is_some());
        let top_tier = if plan == Plan::Arena { self.profile.arena_tier(content) } else { 0 };
        Refusal::Locked.unless((!terms.hard || is_cleared) && terms.tier <= top_tier)
    }

    pub(super) fn challenge(&mut self, it: Challenge, content: &Content) -> Result<(), Refusal> {
        let Challenge { plan, terms, seed, score } = it;
        self.may_start(plan, terms, content)?;
        let is_to_come = matches!(plan, Plan::Daily(day) if day.0 > self.profile.today().0);
        Refusal::NotNow.unless(terms.load == 1.0 && !is_to_come)?;
        Refusal::RunWaits.unless(self.parked_run(plan).is_none())?;
        self.make_room_for(plan, content);
        let seed = if let Plan::Daily(day) = plan { day.0 } else { seed };
        self.begin_with(self.setup(plan, terms, seed, content), content);
        self.fight.iter_mut().for_each(|fight| fight.rival = Some(score));
        Ok(())
    }

    /// Says whether a run of this plan was parked.
    pub(super) fn go_on_with(&mut self, plan: Plan) -> bool {
        let is_parked = self.parked_run(plan).is_some();
        if is_parked {
            self.resume(plan);
            self.events.push(GameEvent::Started);
        }
        is_parked
    }

    fn resume(&mut self, plan: Plan) {
        self.fight = self.parked.extract_if(.., |fight| fight.setup.plan == plan).next();
    }

    /// Only one Daily of another day waits. An older one ends, and pays what it had earned.
    fn make_room_for(&mut self, plan: Plan, content: &Content) {
        if let (Plan::Daily(_), [older @ .., _]) = (plan, &self.days_of_parked_dailies()[..]) {
            for day in older {
                self.resume(Plan::Daily(*day));
                self.give_up(content);
            }
        }
    }

    pub(super) fn restart(&mut self, content: &Content) -> Result<(), Refusal> {
        let &Battle { plan, terms, .. } = self.battle().ok_or(Refusal::NotNow)?;
        // The Outbreak has no retry.
        Refusal::NotNow.unless(plan.site().is_none())?;
        self.give_up(content);
        let is_challenge = self.fight.as_ref().is_some_and(|fight| fight.rival.is_some());
        let is_daily = matches!(plan, Plan::Daily(_)) && !is_challenge;
        let plan = if is_daily { Plan::Daily(self.profile.today()) } else { plan };
        // Today's Daily may be waiting while an earlier one is played again.
        if self.parked_run(plan).is_some() {
            return self.start(plan, content);
        }
        match self.fight.as_ref().and_then(|fight| Some((fight.rival?, fight.setup.seed))) {
            Some((score, seed)) => {
                self.challenge(Challenge { plan, terms, seed, score }, content)?
            }
            None => self.begin(plan, terms, content),
        }
        Ok(())
    }

    pub(super) fn go_home(&mut self, content: &Content) {
        if self.battle().is_some_and(|battle| !battle.plan.can_be_parked()) {
            self.give_up(content);
        }
        self.parked.extend(self.fight.take().filter(Fight::is_running));
    }

    fn give_up(&mut self, content: &Content) {
        // Refused only if the battle is over already.
        self.command_battle(Command::GiveUp, content).ok();
    }

    pub(super) fn begin(&mut self, plan: Plan, terms: Terms, content: &Content) {
        let seed = if let Plan::Daily(day) = plan { day.0 } else { self.profile.luck.random() };
        self.begin_with(self.setup(plan, terms, seed, content), content);
    }

    pub(super) fn setup(&self, plan: Plan, terms: Terms, seed: u64, content: &Content) -> Setup {
        let mut setup =
            match plan.opponent().and_then(|it| Some((it, self.duel_decks(it, content)?))) {
                Some((opponent, decks)) => Setup::duel(opponent, seed, decks, content),
                None => Setup::new(plan, seed, self.loadout(plan, seed, content)),
            };
        // Hard is the same test for every player.
        if terms.hard {
            setup.loadout.relics = Relics::default();
        }
        setup.loadout.armoury.grid.forget_relics();
        Setup { terms, ..setup }
    }

    pub(super) fn begin_with(&mut self, setup: Setup, content: &Content) {
        self.fight = Some(Fight::new(setup, content));
        self.events.push(GameEvent::Started);
        self.find_evolutions(content);
        self.follow_battle(content);
    }

    fn loadout(&self, plan: Plan, seed: u64, content: &Content) -> Loadout {
        let profile = &self.profile;
        let (fresh, mixes_found) =
            (Loadout::fresh(profile.reached(), content), profile.mixes_found(content));

        match plan {
            Plan::Stage(number) => Loadout {
                armoury: profile.armoury.clone(),
                fort_hp: profile.fort_hp,
                mage: profile.mage_for(number),
                relics: profile.relics_for(number, content),
                mixes_found,
                deck: profile.siege_cards(content),
                ..fresh
            },
            Plan::Arena => Loadout::arena(
                profile.reached(),
                mixes_found,
                profile.sword_in_hand(content),
                content,
            ),
            Plan::Endless => {
                Loadout::endless(profile.reached(), profile.collection.deck, seed, content)
            }
            Plan::Daily(day) => Loadout::daily(day, content),
            Plan::Range | Plan::Duel(_) | Plan::Outbreak(_) | Plan::Custom(_) => fresh,
        }
    }

    pub(super) fn command_battle(
        &mut self,
        command: Command,
        content: &Content,
    ) -> Result<(), Refusal> {
        let fight = self.fight.as_mut().ok_or(Refusal::NotNow)?;
        let duel_lesson = duel_lesson(command, &fight.battle, content);
        fight.apply(TeamId::Player, command, content)?;
        let has_aimed =
            fight.battle.player().guns.as_ref().is_some_and(|guns| guns.chosen.is_some());
        self.profile.lessons.extend(match command {
            // Learned once the finger has held an enemy and let go, so the hint stays while it is
            // tried.
            Command::Aim(None) if has_aimed => Some(Lesson::Aim),
            Command::Steer(Some(_)) => Some(Lesson::Walk),
            Command::Swing(true) => Some(Lesson::Swing),
            Command::Dash => Some(Lesson::Dash),
            _ => duel_lesson,
        });
        self.follow_battle(content);
        Ok(())
    }

    /// Takes in what the battle has just done, and settles it if that ended it.
    pub(super) fn follow_battle(&mut self, content: &Content) {
        let Some(fight) = &mut self.fight else { return };
        let ended = fight.battle.outcome.filter(|_| fight.results.is_none());
        let mut events = std::mem::take(&mut fight.battle.events);
        for event in events.drain() {
            self.observe(event, content);
        }
        // The emptied list goes back, to be filled again without allocating.
        if let Some(fight) = &mut self.fight {
            fight.battle.events = events;
        }
        if let Some(outcome) = ended {
            self.settle(outcome, content);
        }
    }
}

fn duel_lesson(command: Command, battle: &Battle, content: &Content) -> Option<Lesson> {
    let Command::PlayCard { place_in_hand, .. } = command else { return None };
    let card = content.cards.cards.get(battle.player().hand?.held().get(place_in_hand)?.id)?;
    battle.is_duel().then(|| Lesson::of_duel_card(card, battle, content))
}
