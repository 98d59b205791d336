//! Reads the content from its files.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::sources::Family;
use super::{
    ArenaDef, CampaignDef, CardsDef, Content, DuelDef, Fault, Faults, Feature, ModesDef, Sources,
    Table, UnitDef,
};

impl Content {
    pub fn load(sources: Sources) -> Result<Self, Faults> {
        sources.check_size().map_err(|fault| Faults(vec![fault]))?;
        let mut faults = Vec::new();
        // Every file is read before any fault is reported, so that one run shows them all.
        macro_rules! read {
            ($($field:ident: $parsed:expr),+ $(,)?) => {{
                $(let $field = $parsed.map_err(|fault| faults.push(fault));)+
                let ($(Ok($field)),+) = ($($field),+) else { return Err(Faults(faults)) };
                Self { $($field),+, sources }
            }};
        }
        let mut content = read!(
            guns: sources.parse("guns.ron"),
            units: sources.units(),
            traits: sources.optional("traits.ron"),
            knacks: sources.optional("knacks.ron"),
            terrain: sources.optional("terrain.ron"),
            twists: sources.optional("twists.ron"),
            mage: sources.parse("mage.ron"),
            mixes: sources.parse("mixes.ron"),
            cards: sources.cards(),
            items: sources.parse("items.ron"),
            campaign: sources.campaign(),
            economy: sources.parse("economy.ron"),
            arena: sources.arena(),
            rewards: sources.parse("rewards.ron"),
            modes: sources.modes(),
            duel: sources.duel(),
            relics: sources.unlocked(Feature::Relics, "relics.ron").map(Option::unwrap_or_default),
            outbreak: sources.unlocked(Feature::Outbreak, "outbreak.ron"),
            story: sources.optional("story.ron"),
            trophies: sources.optional("trophies.ron"),
        );
        faults.extend(content.lint());
        if !faults.is_empty() {
            return Err(Faults(faults));
        }
        content.spell_out();
        Ok(content)
    }
}

impl Sources {
    /// Those of `units.ron` stand in for any of the same id in the folder.
    fn units(&self) -> Result<Table<UnitDef>, Fault> {
        let file = Family::UNITS.main_file;
        if !self.has(file) {
            return self.family(Family::UNITS);
        }
        let mut units: Table<UnitDef> = self.parse(file)?;
        if self.files_in(Family::UNITS).next().is_some() {
            for (id, unit) in self.family(Family::UNITS)?.into_rows() {
                if !units.contains(id) {
                    units.add(id, unit).map_err(|cause| Fault::in_file(file, cause))?;
                }
            }
        }
        Ok(units)
    }

    fn cards(&self) -> Result<CardsDef, Fault> {
        let mut def: CardsDef = self.parse(Family::CARDS.main_file)?;
        if def.cards.is_empty() {
            def.cards = self.family(Family::CARDS)?;
        }
        Ok(def)
    }

    fn campaign(&self) -> Result<CampaignDef, Fault> {
        let mut def: CampaignDef = self.parse(Family::CHAPTERS.main_file)?;
        if def.chapters.is_empty() {
            def.chapters = self.family(Family::CHAPTERS)?;
        }
        Ok(def)
    }

    fn arena(&self) -> Result<ArenaDef, Fault> {
        const FILE: &str = "arena.ron";
        let mut def: ArenaDef = self.parse(FILE)?;
        def.unfold_rooms().map_err(|cause| Fault::in_file(FILE, cause))?;
        if def.layouts.is_empty() || def.depths.is_empty() {
            return Err(Fault::in_file(FILE, "it needs `layouts` and `depths`"));
        }
        Ok(def)
    }

    /// A replay of release 1 has no such file.
    fn optional<T: DeserializeOwned>(&self, file: &str) -> Result<Table<T>, Fault> {
        if self.has(file) { self.parse(file) } else { Ok(Table::default()) }
    }

    /// Content that lists its cards in one file, as release 1 did, lacks those of the rivals.
    fn duel(&self) -> Result<Option<DuelDef>, Fault> {
        const FILE: &str = "duel.ron";
        let cards = self.parse::<CardsDef>(Family::CARDS.main_file);
        let has_duel = self.has(FILE) && cards.is_ok_and(|def| def.cards.is_empty());
        has_duel.then(|| self.parse(FILE)).transpose()
    }

    /// A campaign that never unlocks a feature, as release 1's does not, goes without its file.
    fn unlocked<T: DeserializeOwned>(
        &self,
        feature: Feature,
        file: &str,
    ) -> Result<Option<T>, Fault> {
        let campaign = self.parse::<CampaignDef>(Family::CHAPTERS.main_file);
        let is_unlocked = campaign.is_ok_and(|def| def.unlocks.contains_key(&feature));
        (is_unlocked && self.has(file)).then(|| self.parse(file)).transpose()
    }

    fn modes(&self) -> Result<ModesDef, Fault> {
        const FILE: &str = "modes.ron";
        if self.has(FILE) {
            return self.parse(FILE);
        }
        Self(Arc::new([(FILE.into(), include_str!("release_1_modes.ron").into())].into()))
            .parse(FILE)
    }

    fn family<T: DeserializeOwned>(&self, family: Family) -> Result<Table<T>, Fault> {
        let mut table = Table::default();
        for file in self.files_in(family) {
            for (id, row) in self.parse::<Table<T>>(file)?.into_rows() {
                table.add(id, row).map_err(|cause| self.fault_at(file, id, cause))?;
            }
        }
        if table.is_empty() {
            Err(Fault::in_file(family.folder, "the folder is missing or empty"))
        } else {
            Ok(table)
        }
    }
}
