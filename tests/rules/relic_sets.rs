//! Relics held together.

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::{content, elements};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Event, Plan, Stream};
use crate::rules::content::Element::{self, Fire, Ice, Wind};
use crate::rules::content::TeamId::Player;
use crate::rules::content::{Id, Spells};
use crate::rules::game::{GameEvent, Jump};
use crate::rules::time::ticks;

/// The ids that have shown themselves, in the first seconds of a crowded stage.
fn play_crowded(held: &[Id], seed: u64, seconds: f64) -> Vec<Id> {
    let deck = ["rat_pack", "curse_doll", "thunder_cloud", "catapult", "bomber", "rolling_log"]
        .map(Id::of);
    let mut jump =
        Jump { relics: Some(held), deck: Some(deck), ..Jump::new(Plan::Stage(22), seed) };
    // So that the fort is pressed, however much the relics help.
    jump.terms.load = 2.0 + held.len() as f64 / 2.0;
    let mut home = jump.at_home(content());
    // The mixes that would evolve them, and otherwise all three elements.
    let mut mixes = held.iter().filter_map(|relic| content().relics.evolution_of(*relic));
    let mut next = |usual: &[Element]| {
        mixes
            .next()
            .map_or(elements(usual), |(_, def)| content().mixes.get(def.mix).unwrap().elements)
    };
    home.profile.mage.spells = Spells {
        ray: next(&[Fire, Ice, Wind]),
        barrier: next(&[Wind, Wind]),
        turret: next(&[Fire, Ice]),
    };
    let (mut game, mut bot) = (jump.begin(home, content()), Bot::new(Skill::Skilled, seed));
    let mut shown = Vec::new();
    for _ in 0..ticks(seconds) {
        bot.play(&mut game, content());
        game.step(content());
        shown.extend(game.events.drain(..).filter_map(|event| match event {
            GameEvent::Battle(Event::RelicActed { relic, .. }) => Some(relic),
            _ => None,
        }));
    }
    let battle = game.battle().unwrap();
    assert_eq!(battle.work.cut_by, None, "{held:?}");
    // A chain that fed itself would leave attacks piling up.
    assert!(battle.strikes.len() + battle.projectiles.len() < 300, "{held:?}");
    assert!(battle.teams[Player].tally.damage.guns > 0.0, "{held:?}");
    shown.into_iter().unique().collect()
}

#[test]
fn every_pair_of_relics_plays_within_every_limit() {
    for (seed, (a, b)) in
        (0..).zip(content().relics.of_sieges().map(|(id, _)| id).tuple_combinations())
    {
        play_crowded(&[a, b], seed, 30.0);
    }
}

#[test]
fn larger_sets_play_a_whole_stage_within_every_limit_and_each_relic_shows_itself() {
    let (all, mut luck) =
        (Vec::from_iter(content().relics.of_sieges().map(|(id, _)| id)), Stream::seed_from_u64(1));
    let mut shown = play_crowded(&all, 0, 150.0);
    for seed in 0..24 {
        let held = all.iter().copied().sample(&mut luck, 3 + seed as usize);
        shown.extend(play_crowded(&held, seed, 150.0));
    }
    // These wait for what may not happen here, and their own tests show them acting.
    let waiting = ["full_house", "glass_wall", "overflow"].map(Id::of);
    let unseen = all.iter().filter(|id| !shown.contains(id) && !waiting.contains(id));
    assert_eq!(Vec::from_iter(unseen), Vec::<&Id>::new());
}
