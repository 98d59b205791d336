//! Relics, which change a rule for one run, and the evolutions that join one to a mix.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::bounds::{few, list, positive};
use super::{
    CardDef, Change, Content, Element, Feature, Given, Id, Lending, Modifier, Play, Spell, Stage,
    Stat, Table,
};
use crate::rules::time::Day;

/// Of relics and evolutions together, each of which has a bit for its sign.
pub const MOST_RELICS: usize = u64::BITS as usize;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RelicsDef {
    /// In an offer.
    #[serde(deserialize_with = "few")]
    pub choices: u32,
    /// One is offered before each of these stages of a chapter.
    #[serde(deserialize_with = "list")]
    pub before_places: Vec<u32>,
    pub relics: Table<RelicDef>,
    #[serde(default)]
    pub evolutions: Table<EvolutionDef>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RelicDef {
    pub family: RelicFamily,
    /// What it does nothing without. An offer shows which of these the player holds.
    #[serde(deserialize_with = "list")]
    pub wants: Vec<Want>,
    /// The relics that it works with.
    #[serde(default, deserialize_with = "list")]
    pub likes: Vec<Id>,
    /// About what it multiplies a breaking load by when its wants are met. Only `planner` reads it.
    #[serde(deserialize_with = "positive")]
    pub worth: f64,
    #[serde(deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum RelicFamily {
    Grid,
    Mage,
    Cards,
    Bargain,
    /// Found behind the Arena's doors, and in no offer.
    Arena,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub enum Want {
    Guns,
    Spell(Spell),
    /// This spell, with an element on it.
    Infused(Spell),
    /// A spell that has it.
    Element(Element),
    /// A spell whose elements are all alike.
    Pure,
    Cards(CardSort),
    Card(Id),
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub enum CardSort {
    Any,
    Spell,
    /// A troop or a building.
    Deployed,
    Troop,
    Building,
    CostingAtMost(u32),
}

/// Its modifiers hold while its relic is held and any spell has its mix.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EvolutionDef {
    pub relic: Id,
    pub mix: Id,
    #[serde(deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
}

/// The relic or evolution that a modifier is part of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Owner {
    pub id: Id,
    /// Below [`MOST_RELICS`].
    pub number: usize,
}

impl CardSort {
    pub fn includes(self, card: &CardDef, content: &Content) -> bool {
        let unit = if let Play::Deploy(kind) = card.play { content.units.get(kind) } else { None };
        match self {
            Self::Any => true,
            Self::Spell => unit.is_none(),
            Self::Deployed => unit.is_some(),
            Self::Troop => unit.is_some_and(|def| !def.is_structure()),
            Self::Building => unit.is_some_and(|def| def.is_structure()),
            Self::CostingAtMost(mana) => card.mana <= mana,
        }
    }
}

impl RelicsDef {
    fn written<'a>(&'a self, held: &'a [Id]) -> impl Iterator<Item = &'a Modifier> {
        held.iter().filter_map(|id| self.relics.get(*id)).flat_map(|def| &def.modifiers)
    }

    pub fn of_family(&self, family: RelicFamily) -> impl Iterator<Item = Id> + Clone {
        self.relics.iter().filter(move |(_, def)| def.family == family).map(|(id, _)| id)
    }

    /// The bargain that everyone's Daily begins with. They take turns.
    pub fn bargain_of(&self, day: Day) -> Option<Id> {
        let mut bargains = self.of_family(RelicFamily::Bargain);
        let turn = day.0.checked_rem(bargains.clone().count() as u64)?;
        bargains.nth(turn as usize)
    }

    /// Those that an offer is drawn from.
    pub fn of_sieges(&self) -> impl Iterator<Item = (Id, RelicFamily)> + Clone {
        let all = self.relics.iter().map(|(id, def)| (id, def.family));
        all.filter(|(_, family)| *family != RelicFamily::Arena)
    }

    pub fn evolution_of(&self, relic: Id) -> Option<(Id, &EvolutionDef)> {
        self.evolutions.iter().find(|(_, def)| def.relic == relic)
    }

    pub fn lending(&self, held: &[Id]) -> Lending {
        self.written(held).fold(Lending::default(), |lending, modifier| match modifier.does {
            Change::Lend(more) => lending.with(more),
            _ => lending,
        })
    }

    /// How many more relics these let their holder take.
    pub fn extra_picks(&self, held: &[Id]) -> usize {
        let amounts = self.written(held).map(|modifier| match modifier.does {
            Change::Add(Stat::Relics, amount) => amount,
            _ => 0.0,
        });
        amounts.sum::<f64>() as usize
    }

    /// The most types of gun that any of these asks the grid to hold.
    pub fn types_wanted(&self, held: &[Id]) -> Option<u8> {
        let asked = self.written(held).flat_map(|modifier| &modifier.given);
        asked.filter_map(|it| if let Given::GunTypes(n) = it { Some(*n) } else { None }).max()
    }

    /// What these multiply the damage of a gun that touches no other by.
    pub fn lone_damage(&self, held: &[Id]) -> f64 {
        let factors = self.written(held).map(|modifier| match modifier.does {
            Change::Scale(Stat::GunDamage, factor) if modifier.given == [Given::Lone] => factor,
            _ => 1.0,
        });
        factors.product()
    }
}

impl Content {
    /// Those of these relics, and of their evolutions.
    pub fn modifiers_of_relics(&self, held: &[Id]) -> Vec<Modifier> {
        let RelicsDef { relics, evolutions, .. } = &self.relics;
        let plain = relics.iter().map(|(id, def)| (id, id, None, &def.modifiers));
        let evolved = evolutions.iter().map(|(id, def)| {
            (id, def.relic, self.mixes.get(def.mix).map(|mix| mix.elements), &def.modifiers)
        });
        let mut modifiers = Vec::new();
        for (number, (id, relic, mix, list)) in plain.chain(evolved).enumerate() {
            for modifier in list.iter().filter(|_| held.contains(&relic)) {
                let given = modifier.given.iter().copied().chain(mix.map(Given::Mix)).collect();
                modifiers.push(Modifier {
                    given,
                    owner: Some(Owner { id, number }),
                    ..modifier.clone()
                });
            }
        }
        modifiers
    }

    /// The offers that a chapter has made by the time of one of its stages.
    pub fn relics_earned_by(&self, stage: &Stage) -> u32 {
        let before = stage.number - stage.place;
        let made = self.relics.before_places.iter().filter(|place| {
            **place <= stage.place && self.campaign.is_open(Feature::Relics, before + **place)
        });
        made.count() as u32
    }
}
