//! The rules, with no Bevy. Expected values are the game's specification; a test is named for its
//! rule's id.

mod advice;
mod allocation;
mod answers;
mod architecture;
mod arena;
mod arena_foes;
mod arena_moves;
mod arena_relics;
mod arena_runs;
mod auras;
mod balance;
mod bosses;
mod cards;
mod codes;
mod content;
mod counters;
mod crowds;
mod daily;
mod duels;
mod enemies;
mod fuzzing;
mod guns;
mod hard;
mod hazards;
mod home;
mod items;
mod knacks;
mod ladder;
mod late_bosses;
mod late_enemies;
mod late_terrain;
mod limits;
mod mage;
mod mixes;
mod modifiers;
mod offers;
mod outbreak;
mod planner;
mod player;
mod range;
mod release_1;
mod relic_sets;
mod relics;
mod replay_codes;
mod replays;
mod retired;
mod rivals;
mod routes;
mod save_parts;
mod saves;
mod schema;
mod source;
mod stages;
mod teams;
mod traits;
mod trophies;
mod twists;
mod waves;
mod won_cards;

#[cfg(feature = "app")]
pub use self::advice::left_to_fall;
#[cfg(feature = "app")]
pub use self::fuzzing::mutated;
#[cfg(feature = "app")]
pub use self::outbreak::{begun as outbreak_begun, win};

use std::sync::LazyLock;

use glam::DVec2;

use crate::assets::Catalog;
use crate::rules::armoury::{Grid, Gun, Slot};
use crate::rules::battle::{
    Battle, Card, Event, Loadout, Opponent, Origin, Plan, Rank, Setup, Spawn, Unit, UnitId, Waves,
};
use crate::rules::content::Source;
use crate::rules::content::TeamId;
use crate::rules::content::TeamId::Player;
use crate::rules::content::{Content, Element, Elements, Id, Spell, Stage, Teams};
use crate::rules::time::ticks;

/// Of a siege, in u.
pub const SIEGE_FIELD: DVec2 = DVec2::new(16.0, 14.0);
pub const FORT_EDGE: f64 = 2.0;

pub static CATALOG: LazyLock<std::sync::Arc<Catalog>> =
    LazyLock::new(|| Catalog::load(None).expect("the built-in content loads").into());

pub fn content() -> &'static Content {
    &CATALOG.content
}

/// A file under `tests`.
pub fn fixture(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).expect(path)
}

/// The built-in content with the first `from` of each file changed to `to`.
pub fn edited_content(edits: &[[&str; 3]]) -> Content {
    let mut files = crate::assets::built_in_files();
    for [file, from, to] in edits {
        self::content::edit(&mut files, file, from, to);
    }
    let catalog = Catalog::from_files(files).unwrap_or_else(|faults| panic!("{faults}"));
    (*catalog.content).clone()
}

pub fn slot(index: usize) -> Slot {
    index.try_into().unwrap()
}

pub fn elements(list: &[Element]) -> Elements {
    list.to_vec().try_into().unwrap()
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "expected {expected} (within {tolerance}), got {actual}"
    );
}

/// A battle that a test sets up by hand, and the events that it has given.
pub struct Bench {
    pub battle: Battle,
    pub content: Content,
    pub events: Vec<Event>,
}

impl Bench {
    pub fn new(plan: Plan, seed: u64) -> Self {
        Self::under(content().clone(), plan, seed)
    }

    pub fn under(content: Content, plan: Plan, seed: u64) -> Self {
        let battle = Battle::new(&Setup::new(plan, seed, Loadout::fresh(99, &content)), &content);
        Self { battle, content, events: Vec::new() }
    }

    /// No waves, no guns and no bolts; every multiplier is 1.
    pub fn range() -> Self {
        Self::new(Plan::Range, 1)
    }

    /// Between two hands that nobody plays, each with the starting deck.
    pub fn duel() -> Self {
        let deck = content().duel.as_ref().unwrap().starting_deck;
        let setup =
            Setup::duel(Opponent::Friend, 1, Teams { player: deck, enemy: deck }, content());
        Self {
            battle: Battle::new(&setup, content()),
            content: content().clone(),
            events: Vec::new(),
        }
    }

    /// The same, under towers that do not shoot.
    pub fn quiet_duel() -> Self {
        let mut bench = Self::duel();
        ["tower", "keep"].into_iter().for_each(|it| bench.content.units.edit(it).abilities.clear());
        bench
    }

    /// For either team, anywhere. Gives back the newest unit.
    pub fn put(&mut self, team: TeamId, card: &str, x: f64, y: f64) -> UnitId {
        self.battle.put_down(
            team,
            Card { id: Id::of(card), level: 1 },
            DVec2::new(x, y),
            &self.content,
        );
        self.battle.units.last().map_or(UnitId(0), |unit| unit.id)
    }

    /// What a team's cards have on the field.
    pub fn troops(&self, team: TeamId) -> Vec<&Unit> {
        self.battle.foes_of(team.foe()).filter(|unit| unit.origin.source == Source::Cards).collect()
    }

    /// Stage 1 with these guns, a mage whose bolts do nothing, and no waves.
    pub fn quiet_siege(levels: &[u32]) -> Self {
        Self::quiet(content().clone(), 1, levels)
    }

    /// The same on any stage's bare field, where a level of 0 leaves its slot empty.
    pub fn quiet(mut content: Content, stage: u32, levels: &[u32]) -> Self {
        let Stage { chapter_id, place, .. } = content.campaign.stage(stage);
        content.campaign.chapters.edit(chapter_id.as_str()).stages[place as usize - 1] =
            Default::default();
        let mut bench = Self::under(content, Plan::Stage(stage), 1);
        std::sync::Arc::make_mut(&mut bench.content.mage.bolt).effects.clear();
        bench.battle.edit_armoury().grid = Grid::default();
        for (slot, level) in Slot::all().zip(levels) {
            bench.battle.edit_armoury().grid[slot] = (*level > 0).then(|| Gun::new(*level, 0.0));
        }
        bench.battle.packs_mut().unwrap().hold_back(1000);
        bench
    }

    /// A written stage with its ground and twist, no guns and no bolts. Its first wave never comes.
    pub fn empty_stage(stage: u32) -> Self {
        let mut bench = Self::new(Plan::Stage(stage), 1);
        std::sync::Arc::make_mut(&mut bench.content.mage.bolt).effects.clear();
        bench.battle.edit_armoury().grid = Grid::default();
        if let Waves::Written(written) = &mut bench.battle.waves {
            written.waves.clear();
        }
        bench
    }

    pub fn enemy(&mut self, kind: &str, x: f64, y: f64) -> UnitId {
        let order = Spawn {
            kind: Id::of(kind),
            at: DVec2::new(x, y),
            rank: Rank::Ordinary,
            origin: Origin::new(TeamId::Enemy, Source::Plague, 1.0),
        };
        self.battle.spawn(order, &self.content).unwrap().id
    }

    /// It stands still, with 1000 HP.
    pub fn dummy(&mut self, kind: &str, x: f64, y: f64) -> UnitId {
        let id = self.enemy(kind, x, y);
        self.edit(id).set_health(1000.0);
        self.edit(id).speed = 0.0;

        id
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        self.battle.unit(id).expect("the unit is alive")
    }

    pub fn edit(&mut self, id: UnitId) -> &mut Unit {
        self.battle.units.iter_mut().find(|unit| unit.id == id).expect("the unit is alive")
    }

    pub fn lost(&self, id: UnitId) -> f64 {
        self.unit(id).max_hp - self.unit(id).hp
    }

    pub fn all(&self, kind: &str) -> Vec<UnitId> {
        self.battle
            .units
            .iter()
            .filter(|unit| unit.kind == Id::of(kind))
            .map(|unit| unit.id)
            .collect()
    }

    pub fn cast(&mut self, spell: Spell, list: &[Element]) {
        self.battle.edit_mage().spells[spell] = elements(list);
        self.battle.conjure(Player, spell, &self.content);
    }

    /// Gives back the newest unit, which for a troop is the troop.
    pub fn play(&mut self, card: &str, x: f64, y: f64) -> UnitId {
        self.battle
            .play(Player, Card { id: Id::of(card), level: 1 }, DVec2::new(x, y), &self.content)
            .unwrap();
        self.battle.units.last().map_or(UnitId(0), |unit| unit.id)
    }

    pub fn apply(
        &mut self,
        command: crate::rules::battle::Command,
    ) -> Result<(), crate::rules::refusal::Refusal> {
        self.battle.apply(Player, command, &self.content)
    }

    pub fn step(&mut self) {
        self.battle.step(&self.content);
        self.events.extend(self.battle.events.drain());
    }

    pub fn run(&mut self, seconds: f64) {
        (0..ticks(seconds)).for_each(|_| self.step());
    }

    /// The number of ticks, out of these seconds, after which `holds`.
    pub fn ticks_while(&mut self, seconds: f64, holds: impl Fn(&Self) -> bool) -> u32 {
        (0..ticks(seconds))
            .map(|_| {
                self.step();
                u32::from(holds(self))
            })
            .sum()
    }

    /// The size of each direct hit that a unit has taken.
    pub fn hits_on(&self, id: UnitId) -> Vec<f64> {
        let hit = |event: &Event| match *event {
            Event::Hurt { unit, amount, over_time: false, .. } if unit == id => Some(amount),
            _ => None,
        };
        self.events.iter().filter_map(hit).collect()
    }
}
