//! The faults that only show when entries are read together.

mod duel;
mod fields;
mod modifiers;
mod outbreak;
mod relics;
mod rooms;
mod stages;

use strum::IntoEnumIterator;

use super::{
    Attack, BoxKind, Content, Effect, Element, Fault, HAND_SIZE, HazardKind, Id, MOST_ABILITIES,
    Modifier, Phase, Play, Table, TeamId,
};

/// Finding the line of each takes a pass over its files, and nobody reads more than this.
const MOST_FAULTS: usize = 50;
const MOST_GUN_LEVELS: u32 = 60;

/// An id, and the file that uses it.
#[derive(Debug, Clone, Copy)]
pub struct Reference {
    pub file: &'static str,
    pub id: Id,
}

struct Lint<'a> {
    content: &'a Content,
    faults: Vec<Fault>,
}

impl Content {
    pub(super) fn lint(&self) -> Vec<Fault> {
        let mut lint = Lint { content: self, faults: Vec::new() };
        lint.unit_ids();
        lint.guns_and_units();
        lint.mixes_and_cards();
        lint.campaign();
        // A fault in a field shows in all its stages too, and must not be lost among those.
        lint.fields();
        lint.rooms();
        lint.stages();
        lint.modifiers();
        lint.traits_and_knacks();
        lint.rewards();
        lint.duel();
        lint.relics();
        lint.outbreak();
        lint.faults.dedup();
        lint.faults
    }

    /// Every look that an attack names.
    pub fn looks_used(&self) -> Vec<Reference> {
        let mut looks = Vec::new();
        self.walk_attacks(|file, attack| {
            looks.extend(attack.look.map(|id| Reference { file, id }))
        });
        looks
    }

    fn walk_attacks(&self, mut visit: impl FnMut(&'static str, &Attack)) {
        let mut walk = |file, attack: &Attack| attack.walk(&mut |inner| visit(file, inner));
        let holding = |effects: &[Effect]| Attack::of(effects.to_vec());
        self.guns.types.values().for_each(|gun| walk("guns.ron", &gun.attack));
        self.units
            .values()
            .flat_map(|unit| &unit.abilities)
            .for_each(|ability| walk("units.ron", &ability.attack));
        walk("mage.ron", &self.mage.ray.attack);
        Element::iter().for_each(|element| walk("mage.ron", &holding(&self.mage.tiers[element])));
        walk("mage.ron", &self.mage.bolt);
        self.mixes.values().for_each(|mix| walk("mixes.ron", &holding(&mix.signature)));
        for card in self.cards.cards.values() {
            if let Play::Cast(attack) = &card.play {
                walk("cards.ron", attack);
            }
        }
        for attack in
            [&self.items.air_support, &self.items.super_weapon.attack, &self.items.super_wave]
        {
            walk("items.ron", attack);
        }
        self.arena.swords.values().for_each(|sword| walk("arena.ron", &sword.attack));
        for hazard in HazardKind::iter().map(|kind| self.arena.hazards.of(kind)) {
            TeamId::BOTH.into_iter().for_each(|team| walk("arena.ron", &hazard.against[team]));
        }
        for trap in self.twists.values().filter_map(|twist| twist.trap.as_ref()) {
            walk("twists.ron", &trap.attack);
        }
        let quells = self.terrain.values().filter_map(|terrain| terrain.quelled_by.as_ref());
        quells.flat_map(|quell| &quell.attack).for_each(|attack| walk("terrain.ron", attack));
        let gains = self.campaign.events.elite_gains.iter().cloned().map(Effect::Status);
        walk("campaign.ron", &Attack::of(gains.collect()));
        for (file, _, modifier) in self.written_modifiers() {
            if let Some(attack) = modifier.attack() {
                walk(file, attack);
            }
        }
    }

    /// Each with its file, and the word to find it by there.
    fn written_modifiers(&self) -> impl Iterator<Item = (&'static str, Id, &Modifier)> {
        let units = self.units.iter().map(|(id, unit)| ("units.ron", id, &unit.modifiers));
        let traits = self.traits.iter().map(|(id, def)| ("traits.ron", id, &def.modifiers));
        let rulesets = self
            .modes
            .all()
            .map(|mode| ("modes.ron", Id::of("modifiers"), &mode.ruleset.modifiers));
        let terrain = self.modes.fields.iter().flat_map(|(id, field)| {
            field.terrain.iter().map(move |patch| ("modes.ron", id, &patch.modifiers))
        });
        let knacks = self
            .knacks
            .iter()
            .flat_map(|(id, def)| def.ranks.iter().map(move |rank| ("knacks.ron", id, &rank.0)));
        let grounds = self.terrain.iter().flat_map(|(id, def)| {
            let lists = def.pit.iter().map(|pit| &pit.modifiers).chain([&def.modifiers]);
            lists.map(move |list| ("terrain.ron", id, list))
        });
        let twists = self.twists.iter().map(|(id, def)| ("twists.ron", id, &def.modifiers));
        let relics = self.relics.relics.iter().map(|(id, def)| (id, &def.modifiers));
        let evolutions = self.relics.evolutions.iter().map(|(id, def)| (id, &def.modifiers));
        let tiers = self.arena.tiers.iter().map(|(id, def)| ("arena.ron", id, &def.modifiers));
        let lists = units
            .chain(tiers)
            .chain(relics.chain(evolutions).map(|(id, list)| ("relics.ron", id, list)))
            .chain(traits)
            .chain(rulesets)
            .chain(terrain)
            .chain(knacks)
            .chain(grounds)
            .chain(twists);
        lists.flat_map(|(file, place, list)| {
            list.iter().map(move |modifier| (file, place, modifier))
        })
    }
}

impl Lint<'_> {
    fn require(
        &mut self,
        holds: bool,
        file: &str,
        place: impl std::fmt::Display,
        cause: impl ToString,
    ) {
        if !holds && self.faults.len() < MOST_FAULTS {
            self.faults.push(self.content.sources.fault_at(file, place, cause));
        }
    }

    /// `what` is the word for an entry of `table`.
    fn require_known<T>(&mut self, file: &str, what: &str, id: Id, table: &Table<T>) {
        if !table.contains(id) && self.faults.len() < MOST_FAULTS {
            self.faults.push(self.content.sources.unknown(file, what, id, table.ids()));
        }
    }

    fn unit_ids(&mut self) {
        let content = self.content;
        let mut check = |file: &str, id: Id| self.require_known(file, "unit", id, &content.units);
        content.walk_attacks(|file, attack| {
            attack.kind.into_iter().for_each(|kind| check(file, kind));
            for effect in &attack.effects {
                if let Effect::Spawn { kind, .. } = effect {
                    check(file, *kind);
                }
            }
        });
        for card in content.cards.cards.values() {
            if let Play::Deploy(kind) = card.play {
                check("cards.ron", kind);
            }
        }
        check("mage.ron", content.mage.barrier.unit);
        check("mage.ron", content.mage.turret.unit);
        let campaign = &content.campaign;
        let bosses = campaign
            .stages()
            .filter_map(|stage| stage.def.boss)
            .chain(campaign.endless.bosses.iter().copied());
        let events = [campaign.events.swarm_kind, campaign.events.random_boss];
        campaign.roster.ids().chain(bosses).chain(events).for_each(|id| check("campaign.ron", id));
        content.arena.foes().chain([content.arena.hero]).for_each(|id| check("arena.ron", id));
    }

    fn guns_and_units(&mut self) {
        let Content { guns, units, mage, .. } = self.content;
        self.require(
            guns.growth >= 2.0,
            "guns.ron",
            "growth",
            "below 2, a fusion would weaken the player",
        );
        self.require(
            guns.top_level() <= MOST_GUN_LEVELS,
            "guns.ron",
            "materials",
            format!("there can be at most {MOST_GUN_LEVELS} levels"),
        );
        self.require(
            guns.shop_trails_by < 12,
            "guns.ron",
            "shop_trails_by",
            "from 12 on, the grid could fill with guns that cannot fuse",
        );
        for (id, unit) in units.iter() {
            self.require(
                unit.abilities.len() <= MOST_ABILITIES,
                "units.ron",
                id,
                format!("`{id}` has more than {MOST_ABILITIES} abilities"),
            );
            self.require(
                unit.abilities.iter().all(|it| {
                    it.trigger.is_timed() || (it.windup == 0.0 && it.phase == Phase::Always)
                }),
                "units.ron",
                id,
                format!("in `{id}`, only Melee, InRange and Interval can have a windup or a phase"),
            );
            self.require(
                unit.radius <= 3.0,
                "units.ron",
                id,
                format!("`{id}` has a radius above 3, and would not fit the field"),
            );
        }
        let loops = |effect: &Effect| matches!(effect, Effect::Elements | Effect::Element(_));
        let tiers_loop = Element::iter().any(|element| mage.tiers[element].iter().any(loops));
        self.require(!tiers_loop, "mage.ron", "tiers", "a tier cannot apply elements itself");
    }

    fn mixes_and_cards(&mut self) {
        let content = self.content;
        for (id, mix) in content.mixes.iter() {
            self.require(
                mix.elements.count() >= 2,
                "mixes.ron",
                id,
                format!("`{id}` needs two or three elements"),
            );
            let first = content.mix(mix.elements).map_or(id, |(first, _)| first);
            self.require(
                first == id,
                "mixes.ron",
                id,
                format!("`{id}` has the same elements as `{first}`"),
            );
        }
        let cards = &content.cards;
        for (id, card) in cards.cards.iter() {
            self.require(
                card.mana <= cards.most_mana,
                "cards.ron",
                id,
                format!("`{id}` costs more mana than can be held"),
            );
            for beaten in &card.beats {
                self.require_known("cards.ron", "card", *beaten, &cards.cards);
            }
        }
        let is_owned_at_once = |id: &&Id| {
            content.holder_of(**id).is_none()
                && cards.cards.get(**id).is_none_or(|card| card.from_stage <= 1)
        };
        self.require(
            cards.starting_deck.iter().filter(is_owned_at_once).count() >= HAND_SIZE,
            "cards.ron",
            "starting_deck",
            format!("a new player must own {HAND_SIZE} of these, to fill a hand"),
        );
        self.require(
            cards.starting_mana <= cards.most_mana,
            "cards.ron",
            "starting_mana",
            "this is more mana than can be held",
        );
        for (place, id) in cards.starting_deck.iter().enumerate() {
            self.require_known("cards.ron", "card", *id, &cards.cards);
            self.require(
                !cards.starting_deck[..place].contains(id),
                "cards.ron",
                "starting_deck",
                format!("`{id}` is in the deck twice"),
            );
        }
    }

    fn campaign(&mut self) {
        // Each new land works out the field and the ruleset again.
        let land = self.content.campaign.endless.seconds_per_land;
        self.require(
            land == 0.0 || land >= 10.0,
            "campaign.ron",
            Id::of("seconds_per_land"),
            "it must be 0, or 10 or more",
        );
        let campaign = &self.content.campaign;
        let openings = campaign
            .stages()
            .filter(|stage| stage.place == 1)
            .map(|stage| (stage.chapter_id, stage.number, campaign.mix_of(&stage)));
        for (place, stage, mix) in openings.chain([(Id::of("endless"), 1, &campaign.endless.mix)]) {
            for id in mix.ids() {
                self.require_known("campaign.ron", "roster entry", id, &campaign.roster);
            }
            let comes = |(id, weight): (Id, &u16)| {
                *weight > 0 && campaign.roster.get(id).is_none_or(|entry| entry.debut <= stage)
            };
            self.require(
                mix.iter().any(comes),
                "campaign.ron",
                place,
                format!("no enemy of `{place}` can come on stage {stage}"),
            );
        }
        let rolls = &campaign.events.rolls_at;
        let ordered = rolls.is_sorted() && rolls.iter().all(|at| (0.0..=1.0).contains(at));
        self.require(
            ordered,
            "campaign.ron",
            "rolls_at",
            "these must be rising shares from 0 to 1",
        );
    }

    fn rewards(&mut self) {
        for kind in BoxKind::iter() {
            let name: &str = kind.into();
            let total: u32 =
                self.content.rewards.boxes[kind].0.iter().map(|chance| chance.percent).sum();
            self.require(
                total == 100,
                "rewards.ron",
                name,
                format!("the odds of `{name}` add up to {total}%, not 100%"),
            );
        }
    }
}
