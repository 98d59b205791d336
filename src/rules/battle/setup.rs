//! What a battle is given, and how it starts from that.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ruleset::Basis;
use super::{
    Battle, Caster, Dice, Fort, Ground, Guns, Hand, Hero, Loadout, Ruleset, Tally, Team, Waves,
};
use crate::rules::content::bounds::is_default;
use crate::rules::content::{
    Content, DuelDeck, Feature, Field, Hardship, Id, Mode, Site, Stance, TeamDef, TeamId, Teams,
};
use crate::rules::time::Day;

/// All that a battle's course depends on, beside the content and the commands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub plan: Plan,
    pub seed: u64,
    /// The player's.
    pub loadout: Loadout,
    /// The enemy team's. With none it has only what the waves bring.
    #[serde(default)]
    pub enemy_loadout: Option<Loadout>,
    #[serde(default)]
    pub terms: Terms,
    #[serde(default = "first_version")]
    pub rules_version: u32,
}

/// How hard a battle is, beside its plan.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// Only for a stage. Its enemies keep pace with the player's furthest stage, and have more health.
    pub hard: bool,
    /// Multiplies every enemy's health, for measuring.
    pub load: f64,
    /// Only for the Arena.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tier: u8,
}

impl Default for Terms {
    fn default() -> Self {
        Self { hard: false, load: 1.0, tier: 0 }
    }
}

fn first_version() -> u32 {
    1
}

/// What is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Stage(u32),
    Arena,
    Endless,
    Daily(Day),
    Range,
    Duel(Opponent),
    Outbreak(Site),
    /// One of the `custom` modes of `modes.ron`.
    Custom(Id),
}

/// Who has the far hand of a duel. The rules treat all alike: each sends commands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    Rival(Id),
    /// A person at the other end of the screen.
    Friend,
    /// For measuring a deck.
    Bot(Skill),
}

/// How a bot plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Skill {
    /// Has the hands of skilled, and also chooses its grid, deck and elements
    Planner,
    /// Uses everything, at most twice a second
    Skilled,
    /// Reacts late, buys and fuses, and uses half of its chances to cast
    Casual,
    /// Only answers screens that wait for it
    Idle,
    /// Plays allowed cards at random places
    Random,
}

impl Setup {
    /// Every card is level 1, and nothing else comes from outside.
    pub fn duel(opponent: Opponent, seed: u64, decks: Teams<DuelDeck>, content: &Content) -> Self {
        Self {
            enemy_loadout: Some(Loadout::duel(decks.enemy, content)),
            ..Self::new(Plan::Duel(opponent), seed, Loadout::duel(decks.player, content))
        }
    }

    pub fn new(plan: Plan, seed: u64, loadout: Loadout) -> Self {
        Self {
            plan,
            seed,
            loadout,
            enemy_loadout: None,
            terms: Terms::default(),
            rules_version: Battle::RULES_VERSION,
        }
    }
}

impl Plan {
    /// Nothing for a mode or a rival that this content lacks.
    pub fn mode(self, content: &Content) -> Option<&Mode> {
        let modes = &content.modes;
        match self {
            Self::Stage(_) => Some(&modes.campaign),
            Self::Arena => Some(&modes.arena),
            Self::Endless | Self::Daily(_) => Some(&modes.endless),
            Self::Range => Some(&modes.practice),
            Self::Duel(opponent) => {
                let duel = content.duel.as_ref()?;
                modes
                    .duel
                    .as_ref()
                    .filter(|_| opponent.rival().is_none_or(|id| duel.rival(id).is_some()))
            }
            Self::Outbreak(site) => {
                let outbreak = content.outbreak.as_ref()?;
                modes.outbreak.as_ref().filter(|_| outbreak.holds(site, content))
            }
            Self::Custom(id) => modes.custom.get(id),
        }
    }

    pub fn stage(self) -> Option<u32> {
        if let Self::Stage(number) = self { Some(number) } else { None }
    }

    pub fn site(self) -> Option<Site> {
        if let Self::Outbreak(site) = self { Some(site) } else { None }
    }

    pub fn opponent(self) -> Option<Opponent> {
        if let Self::Duel(opponent) = self { Some(opponent) } else { None }
    }

    /// Whether it waits for a player who goes home. Otherwise that gives it up.
    pub fn can_be_parked(self) -> bool {
        !matches!(self, Self::Stage(_) | Self::Duel(_))
    }

    pub fn is_endless(self) -> bool {
        matches!(self, Self::Endless | Self::Daily(_))
    }

    /// Whether a player whose furthest stage is `reached` may play it.
    pub fn is_open(self, reached: u32, content: &Content) -> bool {
        let campaign = &content.campaign;
        self.stage().is_none_or(|number| (1..=reached.min(campaign.last_stage())).contains(&number))
            && self.feature().is_none_or(|feature| campaign.is_open(feature, reached))
    }

    /// The feature that opens this way to play.
    pub fn feature(self) -> Option<Feature> {
        match self {
            Self::Stage(_) | Self::Range | Self::Custom(_) => None,
            Self::Arena => Some(Feature::Arena),
            Self::Duel(_) => Some(Feature::Duel),
            Self::Outbreak(_) => Some(Feature::Outbreak),
            Self::Endless | Self::Daily(_) => Some(Feature::Endless),
        }
    }
}

impl Opponent {
    pub fn rival(self) -> Option<Id> {
        if let Self::Rival(id) = self { Some(id) } else { None }
    }
}

impl Battle {
    /// A mode that the content lacks gives the practice range.
    pub fn new(setup: &Setup, content: &Content) -> Self {
        let mode = setup.plan.mode(content).unwrap_or(&content.modes.practice);
        let mut relics = setup.loadout.relics.clone();
        relics.drop_retired(content);
        let Setup { plan, terms, rules_version: version, .. } = *setup;
        let basis = Basis { plan, terms, version, land: None, relics: &relics.held };
        let ruleset = Ruleset::new(basis, mode, content);
        let field = ruleset.stage.def.field(content.modes.field_of(mode), content);
        let mut dice = Dice::new(setup.seed);
        let mut team = |id: TeamId, loadout: Option<&Loadout>| {
            let equipped =
                |loadout| Team::new(id, mode.teams[id], loadout, &field, &mut dice, content);
            loadout.map(equipped).unwrap_or_default()
        };
        let player = team(TeamId::Player, Some(&setup.loadout));
        let enemy = team(TeamId::Enemy, setup.enemy_loadout.as_ref());
        let mut battle = Self {
            plan: setup.plan,
            terms: setup.terms,
            rules_version: setup.rules_version,
            tick: 0,
            outcome: None,
            reached: setup.loadout.reached,
            teams: Teams { player, enemy },
            waves: Waves::Nothing,
            ground: Ground::default(),
            units: Vec::new(),
            projectiles: Vec::new(),
            zones: Vec::new(),
            strikes: Vec::new(),
            relics,
            relic_clocks: Default::default(),
            dice,
            units_made: 0,
            field,
            ruleset: Arc::new(ruleset),
            events: Default::default(),
            work: Default::default(),
            scratch: Default::default(),
        };
        battle.waves = battle.first_waves(content);
        battle.fit_teams_to_rules();
        if let Some(hand) = &mut battle.teams.player.hand
            && battle.ruleset.has(Hardship::NoMana)
        {
            hand.mana = 0;
        }
        battle.lay_out_stage(content);
        battle.raise_towers(content);
        for team in TeamId::BOTH {
            battle.spawn_hero(team, content);
        }
        battle.enter_room(0, None, content);
        battle
    }
}

impl Team {
    fn new(
        id: TeamId,
        def: TeamDef,
        loadout: &Loadout,
        field: &Field,
        dice: &mut Dice,
        content: &Content,
    ) -> Self {
        // Dealt in every mode, since release 1's dice were rolled for it in every mode.
        let hand = Hand::dealt(loadout.deck, &mut dice.loot, content);
        Self {
            fort: def.fort.then(|| Fort::recovered(loadout.fort_hp, content)),
            hand: def.cards.then_some(hand),
            guns: def.guns.then(|| Guns::new(loadout.armoury.clone(), content)),
            caster: def.mage.map(|_| Caster::new(id, loadout, field, content)),
            hero: (def.mage == Some(Stance::Steered)).then(|| Hero::new(loadout.sword)),
            tally: Tally::default(),
            last_troop: None,
            played_at: None,
        }
    }
}
