//! Whether a battle's start is one that the game could have given a player.

use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::rules::armoury::Armoury;
use crate::rules::battle::{Battle, Loadout, Mage, Opponent, Plan, Relics, Setup};
use crate::rules::content::{Content, DECK_SIZE, LARGEST_AMOUNT, Spell, Teams, Upgrade};

/// A run for a score must begin as everyone's does. A stage begins with what its player has earned,
/// so it can only be held to what can be earned.
pub fn is_fair(setup: &Setup, content: &Content) -> bool {
    let loadout @ &Loadout { reached, mixes_found, sword, deck, .. } = &setup.loadout;
    let is_possible = setup.rules_version == Battle::RULES_VERSION
        && setup.enemy_loadout.is_some() == setup.plan.opponent().is_some()
        && setup.terms.load == 1.0
        && setup.terms.tier <= if setup.plan == Plan::Arena { content.arena.top_tier() } else { 0 }
        && (!setup.terms.hard || setup.plan.stage().is_some_and(|stage| stage <= reached))
        && (1..=content.campaign.last_stage() + 1).contains(&reached)
        && setup.plan.is_open(reached, content)
        && mixes_found as usize <= content.mixes.len()
        && is_possible_deck(loadout, content);
    is_possible
        && match setup.plan {
            Plan::Stage(number) => {
                let earned = content.relics_earned_by(&content.campaign.stage(number));
                let most_relics = if setup.terms.hard { 0 } else { earned };
                is_possible_siege(loadout, reached, 0, content)
                    && are_possible_relics(&loadout.relics, most_relics, content)
            }
            // Each site before it may have given an element or a relic.
            Plan::Outbreak(site) => content.outbreak.as_ref().is_some_and(|def| {
                mixes_found == 0
                    && is_possible_siege(loadout, def.pace_of(site.row), site.row.into(), content)
                    && are_possible_relics(&loadout.relics, u32::from(site.row) + 1, content)
            }),
            Plan::Arena => {
                content.arena.swords.get(sword).is_some_and(|sword| sword.from_stage <= reached)
                    && *loadout == Loadout::arena(reached, mixes_found, sword, content)
            }
            Plan::Endless => (deck.ids().try_into())
                .is_ok_and(|deck| *loadout == Loadout::endless(reached, deck, setup.seed, content)),
            Plan::Duel(opponent) => is_fair_duel(setup, opponent, content),
            Plan::Daily(day) => setup.seed == day.0 && *loadout == Loadout::daily(day, content),
            Plan::Range | Plan::Custom(_) => false,
        }
}

fn is_possible_siege(loadout: &Loadout, pace: u32, elements_won: u64, content: &Content) -> bool {
    loadout.deck.len() <= DECK_SIZE
        && (0.0..=content.campaign.fort_hp).contains(&loadout.fort_hp)
        && is_possible_mage(&loadout.mage, elements_won, content)
        && is_possible_armoury(&loadout.armoury, pace, content)
}

fn are_possible_relics(relics: &Relics, most_earned: u32, content: &Content) -> bool {
    relics.offers.is_none_or(|it| it.earned <= most_earned) && relics.were_offered(content)
}

fn is_fair_duel(setup: &Setup, opponent: Opponent, content: &Content) -> bool {
    let rival = content.rivals().find(|rival| Some(rival.id) == opponent.rival());
    let Some(far) = setup.enemy_loadout.as_ref().filter(|it| is_possible_deck(it, content)) else {
        return false;
    };
    let (Ok(player), Ok(enemy)) = (setup.loadout.deck.ids().try_into(), far.deck.ids().try_into())
    else {
        return false;
    };
    *setup == Setup::duel(opponent, setup.seed, Teams { player, enemy }, content)
        && rival.is_none_or(|rival| rival.def.deck == enemy)
}

fn is_possible_deck(loadout: &Loadout, content: &Content) -> bool {
    let (cards, ids) = (&content.cards, loadout.deck.ids());
    let levels = 1..=cards.top_level();
    ids.iter().all_unique()
        && loadout
            .deck
            .iter()
            .all(|card| cards.cards.contains(card.id) && levels.contains(&card.level))
}

/// Each level gives an upgrade or an element, and a run may open with one element more.
fn is_possible_mage(mage: &Mage, elements_won: u64, content: &Content) -> bool {
    let earned = u64::from(mage.level / content.mage.element_every);
    let held = Spell::iter().map(|spell| mage.spells[spell].count() as u64).sum::<u64>()
        + u64::from(mage.picks);
    let upgrades = u64::from(mage.damage_upgrades) + u64::from(mage.speed_upgrades);
    upgrades + earned + 1 == u64::from(mage.level) && held <= earned + 1 + elements_won
}

fn is_possible_armoury(armoury: &Armoury, reached: u32, content: &Content) -> bool {
    let guns = &content.guns;
    armoury.stage == reached
        && !armoury.is_fixed
        && (0.0..=LARGEST_AMOUNT).contains(&armoury.coins)
        && armoury.best_level <= guns.top_level()
        && armoury.grid.guns().all(|(_, gun)| gun.level <= armoury.best_level)
        && Upgrade::iter()
            .all(|upgrade| armoury.upgrades[upgrade] <= guns.upgrades[upgrade].top_level)
}
