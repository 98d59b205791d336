//! The benchmark's battle: a crowd that never thins, on terrain, under twelve linked guns, three
//! mixes, cards and five relics.

use glam::DVec2;
use rand::RngExt;
use strum::IntoEnumIterator;

use crate::rules::armoury::{Gun, Slot};
use crate::rules::battle::{
    Battle, Card, Command, Dice, Loadout, Mage, Origin, Plan, Rank, Relics, Setup, Spawn, Stream,
};
use crate::rules::content::{Content, Element, Elements, Id, Source, Spell, Spells, TeamId};
use crate::rules::time::ticks;

const STAGE: u32 = 47;
/// One or two for each of the guns, the mage and the cards, that act on hits, deaths or links.
const RELICS: [&str; 5] = ["crossbrace", "last_round", "forked_ray", "thermal_shock", "contagion"];
const MOST_TROOPS: usize = 8;
const SEED: u64 = 1;
const CARD_EVERY_SECONDS: f64 = 2.0;

pub struct Crowd {
    pub battle: Battle,
    size: usize,
    kinds: Vec<Id>,
    toughness: f64,
    stream: Stream,
}

impl Crowd {
    pub fn new(size: usize, content: &Content) -> Self {
        use Element::{Fire, Ice, Wind};
        let mix = |list: [Element; 3]| {
            list.into_iter().try_fold(Elements::default(), Elements::with).unwrap_or_default()
        };
        let spells = Spells {
            ray: mix([Fire, Fire, Wind]),
            barrier: mix([Ice, Ice, Wind]),
            turret: mix([Fire, Ice, Wind]),
        };
        let mut loadout = Loadout {
            mage: Mage { spells, level: 31, ..Mage::default() },
            relics: Relics::exactly(&RELICS.map(Id::of)),
            ..Loadout::fresh(u32::MAX, content)
        };
        let par = content.par_level(f64::from(STAGE)) as u32;
        for slot in Slot::all() {
            loadout.armoury.grid[slot] =
                Some(Gun::new(par.saturating_sub(2 + slot.index() as u32 % 6).max(1), 0.0));
        }
        loadout.armoury.stage = STAGE;
        let battle = Battle::new(&Setup::new(Plan::Stage(STAGE), SEED, loadout), content);
        let toughness = content.par_damage(f64::from(STAGE - 1)) / content.economy.ordinary_hp;
        let mut crowd = Self {
            battle,
            size,
            kinds: content.campaign.roster.ids().collect(),
            toughness,
            stream: Dice::new(SEED).waves,
        };
        crowd.refill(3.0, content);
        crowd
    }

    pub fn step(&mut self, content: &Content) {
        let battle = &mut self.battle;
        // Nothing may end it, pause it or stall it.
        let player = &mut battle.teams.player;
        if let (Some(fort), Some(caster)) = (&mut player.fort, &mut player.caster) {
            (fort.hp, caster.mage.xp, caster.mage.picks) = (fort.max_hp, 0.0, 0);
        }
        (player.tally.kills, battle.outcome) = (0, None);
        battle.tick %= ticks(content.campaign.stall_seconds - 1.0).max(1);
        for spell in Spell::iter() {
            battle.apply(TeamId::Player, Command::Cast(spell), content).ok();
        }
        if battle.tick.is_multiple_of(ticks(CARD_EVERY_SECONDS)) {
            // The oldest troop makes way, so that the battle stays the same size.
            let mut troops =
                battle.units.iter_mut().filter(|unit| unit.origin.source == Source::Cards);
            if let Some(oldest) = troops.next().filter(|_| troops.count() >= MOST_TROOPS) {
                oldest.hp = 0.0;
            }
            let id = content
                .campaign_cards()
                .cycle()
                .nth((battle.tick / ticks(CARD_EVERY_SECONDS)) as usize)
                .unwrap_or_default();
            let at =
                DVec2::new(self.stream.random_range(4.0..9.0), self.stream.random_range(2.0..12.0));
            battle.play(TeamId::Player, Card { id, level: 1 }, at, content).ok();
        }
        battle.step(content);
        self.refill(10.0, content);
    }

    /// All that it may send.
    pub fn kinds(&self, content: &Content) -> impl Iterator<Item = Id> {
        self.kinds.iter().copied().chain(last_boss(content))
    }

    /// With its banner and its entrance.
    #[cfg(all(feature = "dev", target_os = "linux"))]
    pub fn send_boss(&mut self, content: &Content) {
        use crate::rules::battle::{Announcement, Event};
        let Some(kind) = last_boss(content) else { return };
        let (battle, toughness) = (&mut self.battle, self.toughness);
        let origin = Origin { toughness, ..Origin::new(TeamId::Enemy, Source::Plague, 0.1) };
        let at = battle.field.size * DVec2::new(1.0, 0.5);
        if let Some(boss) = battle.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content)
        {
            boss.entering = ticks(boss.def(content).map_or(0.0, |def| def.entrance));
            boss.untouchable = boss.entering;
        }
        battle.events.push(Event::Announced(Announcement::Boss));
    }

    /// Replaces the dead, from `nearest` to the far edge.
    fn refill(&mut self, nearest: f64, content: &Content) {
        let size = self.battle.field.size;
        for _ in self.battle.enemies().count()..self.size {
            let kind = self.kinds[self.stream.random_range(0..self.kinds.len() as u32) as usize];
            let at = DVec2::new(
                self.stream.random_range(nearest.min(size.x - 1.0)..size.x),
                self.stream.random_range(1.0..size.y - 1.5),
            );
            // They hit softly, so that troops and fort last as they would against a real wave.
            let origin = Origin {
                toughness: self.toughness,
                ..Origin::new(TeamId::Enemy, Source::Plague, 10.0 / self.size as f64)
            };
            self.battle.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content);
        }
    }
}

fn last_boss(content: &Content) -> Option<Id> {
    content.campaign.stages().filter_map(|it| it.def.boss).last()
}
