//! When relics are offered, and that nothing rolls an offer again.

use super::saves::{loaded, saved};
use super::{content, elements};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Command, Event, Offers, Plan, Relics};
use crate::rules::content::Element::Ice;
use crate::rules::content::{Deed, Id, RelicFamily};
use crate::rules::game::{Bearer, Game, GameCommand, GameEvent};
use crate::rules::refusal::Refusal;
use crate::rules::replay::{Playback, Replay};
use crate::rules::time::Day;

fn offer(game: &Game, bearer: Bearer) -> Vec<Id> {
    game.holding(bearer, content()).relics.offer(content())
}

fn take_first(game: &mut Game, bearer: Bearer) -> Id {
    let relic = offer(game, bearer)[0];
    game.apply(GameCommand::TakeRelic(bearer, relic), content()).unwrap();
    relic
}

#[test]
fn a_chapter_offers_one_at_its_start_and_after_its_stages_2_4_6_and_8_from_stage_13() {
    let profile = Game::with_everything(1, content()).profile;
    let owed = |stage| profile.relics_for(stage, content()).owed(content());
    assert!((1..=12).all(|stage| owed(stage) == 0));
    assert_eq!(Vec::from_iter((13..=20).map(owed)), [1, 1, 2, 2, 3, 3, 4, 4]);
    assert_eq!(Vec::from_iter((21..=31).map(owed)), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 1]);
}

#[test]
fn an_offer_is_three_of_different_families_with_no_bargain_first_and_every_relic_can_come() {
    let family = |id: &Id| content().relics.relics.get(*id).unwrap().family;
    let mut unseen = Vec::from_iter(content().relics.of_sieges().map(|(id, _)| id));
    for seed in 0..200 {
        let offer =
            Relics::offered(Offers { seed, earned: 1, ..Offers::default() }).offer(content());
        let [a, b, c] = Vec::from_iter(offer.iter().map(family))[..] else { panic!("{offer:?}") };
        assert!(a != b && b != c && a != c && a != RelicFamily::Bargain);
        unseen.retain(|id| !offer.contains(id));
    }
    assert_eq!(unseen, []);
}

#[test]
fn restarting_leaving_and_reopening_roll_no_offer_again() {
    let mut game = Game::at_home_before(21, 1, content());
    let first = offer(&game, Bearer::Stage(21));
    for command in [GameCommand::Start(Plan::Stage(21)), GameCommand::Restart] {
        game.apply(command, content()).unwrap();
        assert_eq!(offer(&loaded(&saved(&game)), Bearer::Battle), first);
    }
    game.apply(GameCommand::GoHome, content()).unwrap();
    assert_eq!(offer(&loaded(&saved(&game)), Bearer::Stage(21)), first);
}

#[test]
fn only_a_relic_of_the_offer_can_be_taken_and_only_once() {
    let (mut game, bearer) = (Game::at_home_before(21, 1, content()), Bearer::Stage(21));
    let offered = offer(&game, bearer);
    let other = content().relics.relics.ids().find(|id| !offered.contains(id)).unwrap();
    assert_eq!(game.apply(GameCommand::TakeRelic(bearer, other), content()), Err(Refusal::NotNow));
    take_first(&mut game, bearer);
    let again = GameCommand::TakeRelic(bearer, offered[1]);
    assert_eq!(game.apply(again, content()), Err(Refusal::NotNow));
}

#[test]
fn a_stage_has_the_relics_taken_before_it_in_its_chapter_and_hard_has_none() {
    let mut game = Game::at_home_before(31, 1, content());
    let taken = [21, 23].map(|stage| take_first(&mut game, Bearer::Stage(stage)));
    let held_in = |command| {
        let mut game = game.clone();
        game.apply(command, content()).unwrap();
        game.battle().unwrap().relics.held.clone()
    };
    assert_eq!(held_in(GameCommand::Start(Plan::Stage(22))), taken[..1]);
    assert_eq!(held_in(GameCommand::Start(Plan::Stage(24))), taken);
    assert_eq!(held_in(GameCommand::Start(Plan::Stage(31))), []);
    assert_eq!(held_in(GameCommand::StartHard(24)), []);
}

#[test]
fn one_taken_in_a_battle_stays_with_its_chapter() {
    let mut game = Game::jumped_to(Plan::Stage(21), 1, content());
    let relic = take_first(&mut game, Bearer::Battle);
    game.apply(GameCommand::Restart, content()).unwrap();
    assert_eq!(game.battle().unwrap().relics.held, [relic]);
}

#[test]
fn bounty_gives_one_more_relic_than_any_other_pick() {
    let offers = Some(Offers { earned: 1, ..Offers::default() });
    assert_eq!(Relics { held: vec![Id::of("bounty")], offers }.owed(content()), 2);
}

#[test]
fn endless_and_the_daily_offer_one_after_each_boss_and_their_replays_are_comparable() {
    for (plan, seed) in [(Plan::Endless, 1), (Plan::Daily(Day(20_000)), 20_000)] {
        let (mut game, mut bot) =
            (Game::jumped_to(plan, seed, content()), Bot::new(Skill::Skilled, 1));
        let mut bosses = 0;
        while bosses < 3 {
            bot.play(&mut game, content());
            game.step(content());
            let earns = |it: &GameEvent| *it == GameEvent::Battle(Event::RelicEarned);
            bosses += game.events.drain(..).filter(earns).count();
            assert!(game.battle().unwrap().outcome.is_none());
        }
        bot.play(&mut game, content());
        let twist = usize::from(plan != Plan::Endless);
        assert_eq!(game.battle().unwrap().relics.held.len(), 3 + twist);
        assert!(game.profile.done(Deed::KillBoss) >= 2);
        game.apply(GameCommand::Battle(Command::GiveUp), content()).unwrap();
        let mut playback =
            Playback::new(Replay::of(game.fight.as_ref().unwrap(), content()).unwrap()).unwrap();
        playback.run().unwrap();
        assert!(playback.is_comparable(content()), "{plan:?}");
    }
}

#[test]
fn an_evolution_is_found_once() {
    let mut game = Game::at_home_before(21, 1, content());
    game.profile.relics.insert(Id::of("desert"), vec![Id::of("glass_wall")]);
    game.profile.mage.spells.turret = elements(&[Ice, Ice, Ice]);
    for command in [GameCommand::Start(Plan::Stage(21)), GameCommand::Restart] {
        game.apply(command, content()).unwrap();
    }
    let found = game.events.iter().filter(|it| **it == GameEvent::Evolved(Id::of("glacier_fall")));
    assert_eq!(found.count(), 1);
}

#[test]
fn a_retired_relic_is_offered_again_as_another() {
    let mut game = Game::jumped_to(Plan::Stage(21), 1, content());
    game.profile.relics.insert(Id::of("desert"), vec![Id::of("gone")]);
    game.fight.as_mut().unwrap().battle.relics.held.push(Id::of("gone"));
    let game = loaded(&saved(&game));
    assert_eq!([Bearer::Stage(21), Bearer::Battle].map(|it| offer(&game, it).len()), [3, 3]);
}
