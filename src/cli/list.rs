//! `list`: the content in use, as one line of JSON.

use std::collections::BTreeMap;
use std::io::Write;

use serde::Serialize;

use super::{Failure, json_line};
use crate::assets::Catalog;
use crate::rules::content::{Content, DuelDeck, Id, Stage};
use crate::rules::save::Language;

#[derive(Serialize)]
struct Listing<'a> {
    cards: Vec<Id>,
    relics: Vec<Id>,
    languages: Vec<Language>,
    enemies: BTreeMap<Id, ListedEnemy<'a>>,
    stages: Vec<ListedStage>,
    rivals: Vec<ListedRival>,
}

#[derive(Serialize)]
struct ListedRival {
    id: Id,
    league: usize,
    style: &'static str,
    deck: DuelDeck,
}

#[derive(Serialize)]
struct ListedEnemy<'a> {
    debut: u32,
    boss: bool,
    traits: &'a [Id],
}

#[derive(Serialize)]
struct ListedStage {
    stage: u32,
    enemies: Vec<Id>,
    boss: Option<Id>,
    terrain: Option<Id>,
    twist: Option<Id>,
}

pub fn run(catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let content = &catalog.content;
    let campaign = &content.campaign;
    let stages: Vec<ListedStage> =
        campaign.stages().map(|stage| ListedStage::of(&stage, content)).collect();
    let mut enemies = BTreeMap::new();
    for stage in &stages {
        let kinds = stage.enemies.iter().copied().chain(stage.boss);
        for (kind, def) in kinds.filter_map(|kind| Some((kind, content.units.get(kind)?))) {
            enemies.entry(kind).or_insert(ListedEnemy {
                debut: stage.stage,
                boss: def.boss,
                traits: &def.traits,
            });
        }
    }
    let (cards, languages) =
        (content.cards.cards.ids().collect(), catalog.languages.keys().copied().collect());
    let rivals = Vec::from_iter(content.rivals().map(|rival| ListedRival {
        id: rival.id,
        league: rival.league + 1,
        style: rival.def.style.into(),
        deck: rival.def.deck,
    }));
    let relics = content.relics.relics.ids().collect();
    json_line(out, &Listing { cards, relics, languages, enemies, stages, rivals })
}

impl ListedStage {
    fn of(stage: &Stage, content: &Content) -> Self {
        let def = &stage.def;
        let kinds = content.threats_of(stage).into_iter().map(|threat| threat.kind);
        let enemies = kinds.filter(|kind| Some(*kind) != def.boss).collect();
        Self {
            stage: stage.number,
            enemies,
            boss: def.boss,
            terrain: def.terrain,
            twist: def.twist,
        }
    }
}
