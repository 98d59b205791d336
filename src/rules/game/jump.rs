//! Games that start part-way, with what a player would have by then: for testers, bots and
//! screenshots.

use rand::seq::IteratorRandom;
use strum::IntoEnumIterator;

use super::Game;
use crate::rules::armoury::{Armoury, Gun, Slot};
use crate::rules::battle::{
    Battle, Command, Loadout, Mage, Pick, Pile, Plan, Relics, Setup, Terms,
};
use crate::rules::content::{
    BoxKind, Content, Deck, Deed, DuelDeck, Element, Feature, Id, Item, TeamId, Teams,
};
use crate::rules::progress::{Cleared, Lesson, Profile, RunCode};

/// A battle to jump into, and what is to be held fixed in it.
#[derive(Debug, Clone, Copy)]
pub struct Jump<'a> {
    pub plan: Plan,
    pub seed: u64,
    pub terms: Terms,
    pub deck: Option<Deck>,
    pub duel_decks: Teams<Option<DuelDeck>>,
    /// By slot, with 0 for an empty one.
    pub guns: Option<[u32; Slot::COUNT]>,
    /// With these, no others are offered.
    pub relics: Option<&'a [Id]>,
}

impl Jump<'_> {
    pub fn new(plan: Plan, seed: u64) -> Self {
        Self {
            plan,
            seed,
            terms: Terms::default(),
            deck: None,
            duel_decks: Teams::default(),
            guns: None,
            relics: None,
        }
    }

    /// At home, just before it. The other modes come with the stage that unlocks Endless, or with
    /// their own if that is later.
    pub fn at_home(&self, content: &Content) -> Game {
        let features = [Some(Feature::Endless), self.plan.feature()].into_iter().flatten();
        let features = features.chain(self.plan.is_endless().then_some(Feature::Relics));
        let unlocked = features.map(|feature| content.campaign.unlock_stage(feature)).max();
        let stage = self.plan.stage().or(unlocked).unwrap_or(1);
        Game::at_home_before(stage.min(content.campaign.last_stage() + 1), self.seed, content)
    }

    /// Starts it, with the fixed deck, guns and relics in place of the game's own. Of the Outbreak's
    /// site only the tier counts: a whole run begins.
    pub fn begin(&self, mut game: Game, content: &Content) -> Game {
        if let Some(site) = self.plan.site() {
            game.begin_outbreak(RunCode { tier: site.tier, seed: self.seed }, content);
            if let Some(run) = &mut game.profile.outbreak {
                run.load = self.terms.load;
                run.deck = self.deck.map_or(Vec::new(), |deck| Pile::of(deck).into());
                self.fix(&mut run.armoury, &mut run.relics);
            }
            return game;
        }
        let collection = &mut game.profile.collection;
        collection.deck = self.deck.unwrap_or(collection.deck);
        collection.kept.extend(self.deck.into_iter().flatten());
        let mut setup = game.setup(self.plan, self.terms, self.seed, content);
        let Setup { loadout, enemy_loadout, .. } = &mut setup;
        loadout.deck = self.duel_decks.player.map_or(loadout.deck, Pile::of);
        if let Some((loadout, deck)) = enemy_loadout.as_mut().zip(self.duel_decks.enemy) {
            loadout.deck = Pile::of(deck);
        }
        self.fix(&mut loadout.armoury, &mut loadout.relics);
        game.begin_with(setup, content);
        game
    }

    fn fix(&self, armoury: &mut Armoury, relics: &mut Relics) {
        if let Some(levels) = self.guns {
            for (slot, level) in Slot::all().zip(levels) {
                armoury.grid[slot] = (level > 0).then(|| Gun::new(level, 0.0));
            }
            armoury.is_fixed = true;
        }
        if let Some(held) = self.relics {
            *relics = Relics::exactly(held);
        }
    }
}

impl Game {
    /// In the battle of `plan`.
    pub fn jumped_to(plan: Plan, seed: u64, content: &Content) -> Self {
        let jump = Jump::new(plan, seed);
        jump.begin(jump.at_home(content), content)
    }

    /// At home, with every stage before this one won.
    pub fn at_home_before(stage: u32, seed: u64, content: &Content) -> Self {
        let mut profile = Profile::new(seed, content);
        profile.armoury = Armoury::expected_at(stage, content);
        for earlier in 1..stage {
            let mage = expected_mage(earlier, &mut profile, content);
            profile.cleared.push(Cleared { stars: 2, mage, medal: false });
        }
        profile.mage = expected_mage(stage, &mut profile, content);
        profile.record(Deed::ClearStage, stage.saturating_sub(1));
        profile.record(Deed::OwnGunLevel, profile.armoury.best_level);
        profile.diamonds = 5 * stage.saturating_sub(1);
        let told = content.story.iter().filter(|(_, scene)| scene.after < stage);
        profile.scenes.extend(told.map(|(id, _)| id));
        if stage > 1 {
            profile.lessons.extend(Lesson::iter());
            profile.knacks.extend(content.knacks.ids());
            profile.bestiary.extend(
                content
                    .campaign
                    .roster
                    .iter()
                    .filter(|(_, entry)| entry.debut < stage)
                    .map(|(id, _)| id),
            );
        }
        for earlier in content.campaign.stages().filter(|it| it.number < stage) {
            profile.bestiary.extend(earlier.def.members().map(|(kind, _)| kind));
        }
        if profile.has(Feature::Items, content) {
            Item::iter().for_each(|item| profile.armoury.items[item] = 1);
        }
        Self::at_home(profile)
    }

    /// At home, with the campaign won, everything discovered and plenty to spend.
    pub fn with_everything(seed: u64, content: &Content) -> Self {
        let mut game = Self::at_home_before(content.campaign.last_stage() + 1, seed, content);
        let profile = &mut game.profile;
        profile.diamonds = 9999;
        profile.armoury.earn(profile.armoury.gun_price(content) * 50.0);
        profile.mixes.extend(content.mixes.ids());
        profile
            .relics_found
            .extend(content.relics.relics.ids().chain(content.relics.evolutions.ids()));
        profile.records.outbreak_tiers = content.outbreak.as_ref().map_or(0, |def| def.top_tier());
        profile.records.arena_top_tier = content.arena.top_tier();
        profile.trophies.extend(content.trophies.ids());
        profile.beaten.extend(content.rivals().map(|rival| rival.id));
        profile.bestiary.extend(content.enemy_kinds());
        BoxKind::iter().for_each(|kind| profile.boxes[kind] = 20);
        Item::iter().for_each(|item| profile.armoury.items[item] = 20);
        content.cards.cards.ids().for_each(|card| profile.collection.add_copies(card, 20));
        game
    }
}

/// The mage after the XP of the chapter's earlier stages, with elements picked at random.
fn expected_mage(stage: u32, profile: &mut Profile, content: &Content) -> Mage {
    let place = content.campaign.stage(stage).place;
    let opening = stage.saturating_sub(place) + 1;
    let mage = if opening == 1 { Mage::default() } else { Mage::starting_afresh() };
    let loadout = Loadout { mage, ..Loadout::fresh(stage, content) };
    let mut trial = Battle::new(&Setup::new(Plan::Range, u64::from(stage), loadout), content);
    for earlier in
        (1..place).filter(|earlier| content.campaign.is_open(Feature::Ray, opening + earlier - 1))
    {
        trial.gain_xp(TeamId::Player, content.economy.stage_xp.at(earlier), content);
    }
    let grown = |trial: &Battle| trial.player().caster.map_or(mage, |caster| caster.mage);
    for _ in 0..grown(&trial).picks {
        let spell =
            trial.open_spells(content).find(|spell| !grown(&trial).spells[*spell].is_full());
        let element = Element::iter().choose_stable(&mut profile.luck);
        let pick =
            spell.zip(element).map(|(spell, element)| Pick { spell, element, replacing: None });
        trial.apply(TeamId::Player, Command::Pick(pick), content).ok();
    }
    grown(&trial)
}
