//! What a battle is given, and how it starts from that.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Arena, Battery, Battle, Card, Caster, Dice, Fort, Hand, Mage, Scene, Scratch, Tally, Waves};
use crate::rules::armoury::Armoury;
use crate::rules::content::{Content, DECK_SIZE, Deck, Feature, Id};
use crate::rules::time::Day;

/// All that a battle's course depends on, beside the content and the commands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub plan: Plan,
    pub seed: u64,
    pub loadout: Loadout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Stage(u32),
    Arena,
    Endless,
    Daily(Day),
    Range,
}

/// What the player brings. A battle never sees the profile.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Loadout {
    pub reached: u32,
    pub armoury: Armoury,
    /// Before the recovery at the start of a stage.
    pub fort_hp: f64,
    pub mage: Mage,
    pub mixes_found: u32,
    pub deck: [Card; DECK_SIZE],
    pub sword: Id,
}

impl Loadout {
    /// A fresh grid, a fresh mage and nothing bought.
    pub fn fresh(reached: u32, content: &Content) -> Self {
        Self {
            reached,
            armoury: Armoury::new(content),
            fort_hp: content.campaign.fort_hp,
            mage: Mage::default(),
            mixes_found: 0,
            deck: content.cards.starting_deck.map(|id| Card { id, level: 1 }),
            sword: content.arena.swords.cycled(0).0,
        }
    }

    /// Only the choice of cards comes from outside an Endless run.
    pub fn endless(reached: u32, deck: Deck, content: &Content) -> Self {
        Self {
            mage: Mage::starting_afresh(),
            deck: deck.map(|id| Card { id, level: 1 }),
            ..Self::fresh(reached, content)
        }
    }

    /// The same for every player on that day.
    pub fn daily(day: Day, content: &Content) -> Self {
        let mut cards: Vec<Id> = content.cards.cards.ids().collect();
        cards.shuffle(&mut Dice::new(day.0).waves);
        Self::endless(
            content.campaign.unlock_stage(Feature::Endless),
            std::array::from_fn(|place| cards[place]),
            content,
        )
    }
}

impl Setup {
    /// Whether a run for a score began as everyone's does. Other battles bring what their player has earned.
    pub fn is_fair(&self, content: &Content) -> bool {
        let Loadout { reached, deck, .. } = self.loadout;
        let cards = deck.map(|card| card.id);
        let has_no_twins = (1..DECK_SIZE).all(|place| !cards[..place].contains(&cards[place]));
        match self.plan {
            Plan::Endless => has_no_twins && self.loadout == Loadout::endless(reached, cards, content),
            Plan::Daily(day) => self.seed == day.0 && self.loadout == Loadout::daily(day, content),
            Plan::Stage(_) | Plan::Arena | Plan::Range => true,
        }
    }
}

impl Plan {
    pub fn is_endless(self) -> bool {
        matches!(self, Self::Endless | Self::Daily(_))
    }

    /// The feature that opens this way to play.
    pub fn feature(self) -> Option<Feature> {
        match self {
            Self::Stage(_) | Self::Range => None,
            Self::Arena => Some(Feature::Arena),
            Self::Endless | Self::Daily(_) => Some(Feature::Endless),
        }
    }
}

impl Battle {
    pub fn new(setup: &Setup, content: &Content) -> Self {
        let Setup { plan, seed, loadout } = setup.clone();
        let mut dice = Dice::new(seed);
        let scene = match plan {
            Plan::Stage(_) | Plan::Endless | Plan::Daily(_) => Scene::Siege(Waves::new(plan, content)),
            Plan::Arena => Scene::Arena(Arena::new(loadout.sword)),
            Plan::Range => Scene::Range,
        };
        let mut battle = Self {
            plan,
            tick: 0,
            outcome: None,
            reached: loadout.reached,
            scene,
            fort: Fort::recovered(loadout.fort_hp, content),
            armoury: loadout.armoury,
            battery: Battery::default(),
            mage: loadout.mage,
            caster: Caster::new(1.0 + content.mage.bonus_per_mix * f64::from(loadout.mixes_found)),
            hand: Hand::dealt(loadout.deck, &mut dice.loot, content),
            units: Vec::new(),
            projectiles: Vec::new(),
            zones: Vec::new(),
            strikes: Vec::new(),
            tally: Tally::default(),
            dice,
            units_made: 0,
            events: Vec::new(),
            scratch: Scratch::default(),
        };
        battle.fit_to(content);
        if plan == Plan::Arena {
            battle.open_arena(content);
        }
        battle
    }

    /// Lets a battle that was saved under other content go on under this.
    pub fn fit_to(&mut self, content: &Content) {
        self.armoury.take_stock(content);
        for unit in self.units.iter_mut().filter(|unit| !content.units.contains(unit.kind)) {
            unit.hp = 0.0;
        }
    }
}
