//! The options that say which battle to jump into, in `sim` and in the window.

use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::Failure;
use crate::rules::armoury::Slot;
use crate::rules::battle::{Opponent, Plan, Skill, Terms};
use crate::rules::content::{Content, Id, RelicFamily, Site, Teams};
use crate::rules::game::Jump;

const LOADS: std::ops::RangeInclusive<f64> = 0.001..=1000.0;

#[derive(Debug, Args)]
pub struct BattleOptions {
    /// Jump into this mode with a fitting loadout; the real save is not touched
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,
    /// Jump into this siege stage
    #[arg(long, value_name = "N")]
    stage: Option<u32>,
    /// The seed of the battle [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Multiply every enemy's health
    #[arg(long, value_name = "X", value_parser = load, allow_negative_numbers = true)]
    load: Option<f64>,
    /// Play with these cards: six, or eight in a duel
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    deck: Option<Vec<Id>>,
    /// Fix the grid: twelve levels, row by row, with 0 for an empty slot
    #[arg(long, value_name = "L,L,...", value_delimiter = ',', value_parser = |text: &str| text.trim().parse::<u32>())]
    guns: Option<Vec<u32>>,
    /// Hold exactly these relics, or `none`, and be offered no others
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    relics: Option<Vec<Id>>,
    /// In a siege 0 is Normal and 1 is Hard; the Outbreak has 0 to 10, and the Arena 0 to 5
    #[arg(long, value_name = "N")]
    tier: Option<u32>,
    /// Duel this rival of the ladder [default: the first]
    #[arg(long, value_name = "ID", conflicts_with = "rival_deck")]
    rival: Option<Id>,
    /// Duel a bot that has these eight cards
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    rival_deck: Option<Vec<Id>>,
    /// The bot that plays --rival-deck [default: that of --bot, or else planner]
    #[arg(
        long,
        value_name = "BOT",
        ignore_case = true,
        requires = "rival_deck",
        conflicts_with = "rival"
    )]
    rival_bot: Option<Skill>,
}

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum Mode {
    Siege,
    Arena,
    Endless,
    Duel,
    Outbreak,
}

fn load(text: &str) -> Result<f64, String> {
    let load = text.trim().parse().ok().filter(|load| LOADS.contains(load));
    load.ok_or(format!("give a number such as 1.5, from {} to {}", LOADS.start(), LOADS.end()))
}

fn require(holds: bool, cause: impl FnOnce() -> String) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure::BadInput(cause())) }
}

impl BattleOptions {
    pub fn first_given(&self) -> Option<&'static str> {
        let given = [
            ("--mode", self.mode.is_some()),
            ("--stage", self.stage.is_some()),
            ("--seed", self.seed.is_some()),
            ("--load", self.load.is_some()),
            ("--deck", self.deck.is_some()),
            ("--guns", self.guns.is_some()),
            ("--relics", self.relics.is_some()),
            ("--tier", self.tier.is_some()),
            ("--rival", self.rival.is_some()),
            ("--rival-deck", self.rival_deck.is_some()),
        ];
        given.into_iter().find_map(|(option, is_given)| is_given.then_some(option))
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    /// `bot` is the one that plays the player's side.
    pub fn jump(&self, bot: Option<Skill>, content: &Content) -> Result<Jump<'_>, Failure> {
        let (plan, tier) = (self.plan(bot, content)?, self.tier.unwrap_or(0));
        let relics = self.relics.as_deref().map(|held| relics(held, content)).transpose()?;
        require(plan.opponent().is_none() || relics.is_none_or(<[Id]>::is_empty), || {
            "--relics: this mode has no relics".into()
        })?;
        let is_arena = plan == Plan::Arena;
        for relic in relics.into_iter().flatten() {
            let of_arena = content.relics.of_family(RelicFamily::Arena).contains(relic);
            require(of_arena == is_arena, || {
                let place =
                    if of_arena { "only in the Arena" } else { "in sieges, not in the Arena" };
                format!("--relics: `{relic}` is held {place}")
            })?;
        }
        let top = if is_arena { content.arena.top_tier() } else { plan.stage().is_some().into() };
        require(plan.site().is_some() || tier <= top.into(), || match plan {
            Plan::Arena => format!("--tier {tier}: the Arena's tiers run from 0 to {top}"),
            Plan::Stage(_) => {
                format!("--tier {tier}: a stage has tier 0, Normal, and tier 1, Hard")
            }
            _ => format!("--tier {tier}: this mode has only tier 0"),
        })?;
        require(!is_arena || (self.deck.is_none() && self.guns.is_none()), || {
            "the Arena has no cards or guns, so it takes neither --deck nor --guns".into()
        })?;
        let is_duel = plan.opponent().is_some();
        require(is_duel || (self.rival.is_none() && self.rival_deck.is_none()), || {
            "--rival and --rival-deck go with --mode duel only".into()
        })?;
        require(!is_duel || self.guns.is_none(), || {
            "a duel has no guns, so it takes no --guns".into()
        })?;
        let own = |wanted: bool| self.deck.as_deref().filter(|_| wanted);
        Ok(Jump {
            duel_decks: Teams {
                player: deck("--deck", own(is_duel), content)?,
                enemy: deck("--rival-deck", self.rival_deck.as_deref(), content)?,
            },
            terms: Terms {
                hard: tier == 1 && plan.stage().is_some(),
                load: self.load.unwrap_or(1.0),
                tier: if is_arena { tier as u8 } else { 0 },
            },
            deck: deck("--deck", own(!is_duel), content)?,
            guns: self.guns.as_deref().map(|levels| guns(levels, content)).transpose()?,
            relics,
            ..Jump::new(plan, self.seed())
        })
    }

    fn plan(&self, bot: Option<Skill>, content: &Content) -> Result<Plan, Failure> {
        let last = content.campaign.last_stage();
        match (self.mode.unwrap_or(Mode::Siege), self.stage) {
            (Mode::Siege, Some(stage)) if !(1..=last).contains(&stage) => {
                Err(Failure::BadInput(format!("--stage {stage}: the stages run from 1 to {last}")))
            }
            (Mode::Siege, stage) => Ok(Plan::Stage(stage.unwrap_or(1))),
            (_, Some(_)) => Err(Failure::BadInput("--stage goes with --mode siege only".into())),
            (Mode::Arena, None) => Ok(Plan::Arena),
            (Mode::Endless, None) => Ok(Plan::Endless),
            (Mode::Duel, None) => self.opponent(bot, content).map(Plan::Duel),
            (Mode::Outbreak, None) => self.site(content).map(Plan::Outbreak),
        }
    }

    fn site(&self, content: &Content) -> Result<Site, Failure> {
        let def = content.outbreak.as_ref().filter(|_| content.has_outbreak());
        let def = def.ok_or_else(|| Failure::BadInput("this content has no Outbreak".into()))?;
        let (tier, top) = (self.tier.unwrap_or(0), def.top_tier());
        require(tier <= top.into(), || {
            format!("--tier {tier}: the Outbreak's tiers run from 0 to {top}")
        })?;
        Ok(def.any_site(tier as u8))
    }

    fn opponent(&self, bot: Option<Skill>, content: &Content) -> Result<Opponent, Failure> {
        let rivals = || content.rivals().map(|rival| rival.id);
        let first = rivals().next().filter(|_| content.modes.duel.is_some());
        let first = first.ok_or_else(|| Failure::BadInput("this content has no duels".into()))?;
        if self.rival_deck.is_some() {
            return Ok(Opponent::Bot(self.rival_bot.or(bot).unwrap_or(Skill::Planner)));
        }
        let rival = self.rival.unwrap_or(first);
        require(rivals().contains(&rival), || {
            format!("--rival: there is no rival `{rival}`{}", rival.suggestion(rivals()))
        })?;
        Ok(Opponent::Rival(rival))
    }
}

fn deck<const SIZE: usize>(
    option: &str,
    cards: Option<&[Id]>,
    content: &Content,
) -> Result<Option<[Id; SIZE]>, Failure> {
    let (Some(cards), known) = (cards, &content.cards.cards) else { return Ok(None) };
    for card in cards {
        require(known.contains(*card), || {
            format!("{option}: there is no card `{card}`{}", card.suggestion(known.ids()))
        })?;
    }
    if let Some(card) = cards.iter().duplicates().next() {
        return Err(Failure::BadInput(format!("{option}: `{card}` is in it twice")));
    }
    cards.try_into().map(Some).map_err(|_| {
        Failure::BadInput(format!("{option}: a deck has {SIZE} cards, not {}", cards.len()))
    })
}

fn relics<'a>(held: &'a [Id], content: &Content) -> Result<&'a [Id], Failure> {
    let (known, none) = (&content.relics.relics, Id::of("none"));
    if held == [none] {
        return Ok(&[]);
    }
    require(!held.contains(&none), || "--relics: `none` must stand alone".into())?;
    for relic in held {
        require(known.contains(*relic), || {
            format!("--relics: there is no relic `{relic}`{}", relic.suggestion(known.ids()))
        })?;
    }
    match held.iter().duplicates().next() {
        Some(relic) => Err(Failure::BadInput(format!("--relics: `{relic}` is in it twice"))),
        None => Ok(held),
    }
}

fn guns(levels: &[u32], content: &Content) -> Result<[u32; Slot::COUNT], Failure> {
    let top = content.guns.top_level();
    for level in levels {
        require(*level <= top, || {
            format!("--guns: there is no level {level}; they run from 1 to {top}")
        })?;
    }
    let count = levels.len();
    levels.try_into().map_err(|_| {
        Failure::BadInput(format!(
            "--guns: give {} levels, one for each slot, not {count}",
            Slot::COUNT
        ))
    })
}
