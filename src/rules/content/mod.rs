//! Everything that is data: its definitions, how it is loaded, and its lint.

mod ability;
mod arena;
mod attack;
pub mod bounds;
mod briefing;
mod campaign;
mod cards;
mod duel;
mod economy;
mod effect;
mod field;
mod filter;
mod given;
mod guns;
mod id;
mod items;
mod knacks;
mod lint;
mod load;
mod mage;
mod mode;
mod modifier;
mod outbreak;
mod per_variant;
mod relics;
mod rewards;
mod rooms;
mod shorthand;
mod sources;
mod stage;
mod status;
mod story;
mod table;
mod team;
mod terrain;
mod traits;
mod trophies;
mod unit;

pub use ability::*;
pub use arena::*;
pub use attack::*;
pub use briefing::SHARE_ON_TERRAIN;
pub use campaign::*;
pub use cards::*;
pub use duel::*;
pub use economy::*;
pub use effect::*;
pub use field::*;
pub use filter::Filter;
pub use given::Given;
pub use guns::*;
pub use id::Id;
pub use items::*;
pub use knacks::*;
pub use mage::*;
pub use mode::*;
pub use modifier::*;
pub use outbreak::*;
pub(crate) use per_variant::per_variant;
pub use relics::*;
pub use rewards::*;
pub use rooms::*;
pub use sources::{Fault, Faults, Sources};
pub use stage::*;
pub use status::*;
pub use story::SceneDef;
pub use table::Table;
pub use team::*;
pub use terrain::*;
pub use traits::*;
pub use trophies::*;
pub use unit::*;

/// One file or folder of `assets/content` a field.
#[derive(Debug, Clone)]
pub struct Content {
    pub guns: GunsDef,
    pub units: Table<UnitDef>,
    pub traits: Table<TraitDef>,
    pub knacks: Table<KnackDef>,
    pub terrain: Table<TerrainDef>,
    pub twists: Table<TwistDef>,
    pub mage: MageDef,
    pub mixes: Table<MixDef>,
    pub cards: CardsDef,
    pub items: ItemsDef,
    pub campaign: CampaignDef,
    pub economy: EconomyDef,
    pub arena: ArenaDef,
    pub rewards: RewardsDef,
    pub modes: ModesDef,
    /// Nothing in content of release 1.
    pub duel: Option<DuelDef>,
    /// Both are empty in content of release 1.
    pub relics: RelicsDef,
    pub outbreak: Option<OutbreakDef>,
    pub story: Table<SceneDef>,
    pub trophies: Table<TrophyDef>,
    /// The text that all this was read from, which a replay carries.
    pub sources: Sources,
}

impl Content {
    /// Every kind of unit that is not the player's.
    pub fn enemy_kinds(&self) -> impl Iterator<Item = Id> {
        self.units.ids().filter(|id| !self.is_ally(*id))
    }

    pub fn is_enemy(&self, id: Id) -> bool {
        self.units.contains(id) && !self.is_ally(id)
    }

    /// Whether a kind is the player's by birth, though the plague may copy it.
    pub fn is_ally(&self, id: Id) -> bool {
        let deploys = |card: &CardDef| matches!(card.play, Play::Deploy(kind) if kind == id);
        self.units.get(id).is_some_and(|def| def.ally)
            || self.cards.cards.values().any(deploys)
            || self.twists.values().any(|twist| twist.ally == Some(id))
            || [self.mage.barrier.unit, self.mage.turret.unit, self.arena.hero].contains(&id)
    }

    pub fn is_boss(&self, kind: Id) -> bool {
        self.units.get(kind).is_some_and(|def| def.boss)
    }

    pub fn is_boss_wave(&self, wave: &Wave) -> bool {
        wave.0.iter().any(|kind| self.is_boss(*kind))
    }

    pub fn has_outbreak(&self) -> bool {
        self.outbreak.is_some() && self.modes.outbreak.is_some()
    }

    pub fn rivals(&self) -> impl Iterator<Item = Rival<'_>> {
        self.duel.iter().flat_map(DuelDef::rivals)
    }

    /// The rival whose prize this card is.
    pub fn holder_of(&self, card: Id) -> Option<Id> {
        self.rivals().find(|rival| rival.def.prize == Some(card)).map(|rival| rival.id)
    }

    /// Those that every player comes to own, without a duel.
    pub fn campaign_cards(&self) -> impl Iterator<Item = Id> + Clone {
        self.cards.cards.ids().filter(|card| self.holder_of(*card).is_none())
    }

    /// The mix that these elements form, if any.
    pub fn mix(&self, elements: Elements) -> Option<(Id, &MixDef)> {
        self.mixes.iter().find(|(_, mix)| mix.elements == elements)
    }
}
