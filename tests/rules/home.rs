//! R1 to R4, tasks, card levels, time away, and the Endless and Daily runs.

use strum::IntoEnumIterator;

use super::{assert_near, content};
use crate::bot::{Bot, Skill};
use crate::rules::armoury::Supply;
use crate::rules::battle::{Command, Plan};
use crate::rules::content::{Boost, BoxKind, Feature, Id, Price, Reward};
use crate::rules::game::{Game, GameCommand};
use crate::rules::progress::{DeckKind, Prize, TaskId};
use crate::rules::refusal::Refusal;
use crate::rules::time::{Day, UnixTime};

const NOON: u64 = 20_000 * 86_400 + 12 * 3600;
const HOUR: u64 = 3600;

fn home() -> Game {
    let mut game = Game::at_home_before(15, 1, content());
    clock(&mut game, NOON);
    game
}

/// Gives back the coins that this paid.
fn clock(game: &mut Game, now: u64) -> f64 {
    let before = game.campaign_armoury().coins;
    game.apply(GameCommand::Clock(UnixTime(now)), content()).unwrap();
    game.campaign_armoury().coins - before
}

fn pay_for(game: &Game, hours: f64) -> f64 {
    game.campaign_armoury().income(content()) * content().economy.away_share * hours * 3600.0
}

#[test]
fn each_thing_unlocks_at_its_stage() {
    let stages = Feature::iter().map(|feature| content().campaign.unlock_stage(feature));
    assert_eq!(stages.collect::<Vec<_>>(), [2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 22, 10, 13, 31]);
    let mut game = Game::at_home_before(5, 1, content());
    for plan in [Plan::Arena, Plan::Endless, Plan::Stage(6)] {
        assert_eq!(game.apply(GameCommand::Start(plan), content()), Err(Refusal::Locked));
    }
}

#[test]
fn r1_and_r2_coins_and_diamonds_buy_each_offer_and_never_overdraw() {
    for (id, offer) in content().rewards.shop.iter() {
        let mut game = home();
        (game.profile.armoury.coins, game.profile.diamonds) = (0.0, 0);
        let price = game.price_of(offer, content());
        let refusal = if let Price::Diamonds(_) = offer.price {
            Refusal::NoDiamonds
        } else {
            Refusal::NoCoins
        };
        assert_eq!(game.apply(GameCommand::Buy(id), content()), Err(refusal));
        if refusal == Refusal::NoCoins {
            game.profile.armoury.coins = price
        } else {
            game.profile.diamonds = price as u32
        }
        game.apply(GameCommand::Buy(id), content()).unwrap();
        let (profile, armoury) = (&game.profile, &game.profile.armoury);
        assert_eq!(profile.diamonds, 0);
        match offer.reward {
            Reward::Item(item, count) => {
                assert_eq!((armoury.items[item], armoury.coins), (1 + count, 0.0))
            }
            Reward::Boost(boost, minutes) => {
                assert_eq!(armoury.boosts.ticks_left(boost), minutes * 3600)
            }
            Reward::Box(kind, count) => assert_eq!(profile.boxes[kind], count),
            Reward::HoursAway(hours) => assert_near(armoury.coins, pay_for(&game, hours), 1.0),
            other => panic!("no expectation for {other:?}"),
        }
    }
}

#[test]
fn r3_three_tasks_renew_daily_and_a_finished_one_pays_a_task_box_once() {
    assert!(
        content().rewards.daily_tasks.len() >= 12 && content().rewards.lasting_tasks.len() >= 30
    );
    let mut game = home();
    let tasks: Vec<_> = game.profile.daily_tasks(content()).collect();
    assert_eq!(tasks.len(), 3);
    assert_eq!(game.apply(GameCommand::Claim(tasks[0].id), content()), Err(Refusal::NotReady));
    for view in &tasks[..2] {
        (0..view.task.goal).for_each(|_| game.profile.count(view.task.deed));
    }
    game.apply(GameCommand::Claim(tasks[0].id), content()).unwrap();
    assert_eq!(
        (game.apply(GameCommand::Claim(tasks[0].id), content()), game.profile.boxes.task),
        (Err(Refusal::NotReady), 1)
    );
    clock(&mut game, NOON + 24 * HOUR);
    assert_eq!(game.profile.boxes.task, 2, "the unclaimed one is paid, not lost");
    assert_eq!(
        game.profile.daily_tasks(content()).filter(|view| view.done == 0 && !view.claimed).count(),
        3
    );
}

#[test]
fn a_lasting_task_gives_way_to_the_next_rung() {
    let mut game = home();
    let rung = |game: &Game| game.profile.lasting_tasks(content()).next().unwrap();
    assert_eq!(
        (rung(&game).id, rung(&game).is_ready()),
        (TaskId::Lasting(Id::of("stage_10")), true)
    );
    game.apply(GameCommand::Claim(rung(&game).id), content()).unwrap();
    assert_eq!((rung(&game).task.goal, rung(&game).is_ready()), (20, false));
}

#[test]
fn r4_lucky_boxes_come_from_draws_and_every_box_keeps_to_its_odds() {
    const OPENED: u32 = 20_000;
    for kind in BoxKind::iter() {
        let (mut game, odds) = (home(), &content().rewards.boxes[kind].0);
        game.profile.boxes[kind] = OPENED;
        let mut counts = vec![0.0; odds.len()];
        for _ in 0..OPENED {
            game.apply(GameCommand::Open(kind), content()).unwrap();
            let reveal = game.profile.reveal.take().unwrap();
            assert!(kind != BoxKind::Item || matches!(reveal.prize, Prize::Item(_, 1)));
            counts[reveal.line] += 100.0 / f64::from(OPENED);
        }
        counts
            .iter()
            .zip(odds)
            .for_each(|(count, chance)| assert_near(*count, chance.percent.into(), 1.2));
        assert_eq!(game.profile.boxes.lucky > 0, kind == BoxKind::Draw);
    }
}

#[test]
fn copies_raise_a_cards_level_and_the_deck_holds_six_different_cards() {
    let (mut game, card) = (home(), Id::of("hailstorm"));
    assert_eq!(game.apply(GameCommand::LevelCard(card), content()), Err(Refusal::NoneLeft));
    game.profile.collection.add_copies(card, content().cards.copies_per_level[0]);
    game.apply(GameCommand::LevelCard(card), content()).unwrap();
    for place in [0, 4] {
        game.apply(GameCommand::PutInDeck { kind: DeckKind::Siege, card, place }, content())
            .unwrap();
    }
    let deck = game.profile.siege_cards(content());
    assert_eq!((deck[4].id, deck[4].level, game.profile.collection.copies(card)), (card, 2, 0));
    assert_eq!(deck.iter().map(|card| card.id).collect::<std::collections::BTreeSet<_>>().len(), 6);
}

#[test]
fn ten_years_forward_pays_the_cap_of_4_hours_whatever_boost_is_on() {
    let mut game = home();
    game.profile.armoury.receive(Supply::Boost { boost: Boost::MultiGold(10), ticks: 9999 });
    assert_near(clock(&mut game, NOON + 10 * 365 * 24 * HOUR), pay_for(&game, 4.0), 1.0);
}

#[test]
fn a_clock_set_back_pays_nothing_and_blocks_nothing() {
    let mut game = home();
    let past = NOON - 400 * 24 * HOUR;
    assert_eq!(clock(&mut game, past), 0.0);
    assert_near(clock(&mut game, past + HOUR), pay_for(&game, 1.0), 1.0);
    let first = game.profile.daily_tasks(content()).next().unwrap();
    game.profile.count(first.task.deed);
    clock(&mut game, past + 24 * HOUR);
    assert!(game.profile.daily_tasks(content()).all(|view| view.done == 0), "tasks still renew");
}

#[test]
fn ten_quick_resumes_pay_once_in_a_battle_too() {
    let mut game = home();
    game.apply(GameCommand::Start(Plan::Stage(15)), content()).unwrap();
    let paid: f64 = (0..10).map(|resume| clock(&mut game, NOON + 2 * HOUR + 5 * resume)).sum();
    assert_near(paid, pay_for(&game, 2.0), 1.0);
    game.apply(GameCommand::GoHome, content()).unwrap();
    assert!(game.profile.armoury.coins >= paid);
}

#[test]
fn an_endless_run_starts_fresh_takes_nothing_from_outside_and_scores_kills() {
    let mut game = Game::with_everything(1, content());
    let campaign = game.profile.armoury.clone();
    game.apply(GameCommand::Start(Plan::Endless), content()).unwrap();
    let armoury = game.armoury();
    assert_eq!(
        (
            armoury.best_level,
            armoury.upgrades.power,
            armoury.items.free_fire,
            game.battle().unwrap().mage().level
        ),
        (1, 0, 0, 1)
    );
    assert_eq!(
        game.apply(GameCommand::Battle(Command::Receive(Supply::Coins(1e9))), content()),
        Err(Refusal::NotNow)
    );
    Bot::new(Skill::Idle, 1).finish(&mut game, content());
    assert!(
        game.profile.records.endless > 0
            && game.profile.records.endless == game.battle().unwrap().tally().kills
    );
    assert_eq!(game.profile.armoury, campaign);
}

#[test]
fn the_daily_is_the_same_for_every_player_and_differs_by_day() {
    let hash = |mut game: Game, day| {
        game.apply(GameCommand::Start(Plan::Daily(Day(day))), content()).unwrap();
        Bot::new(Skill::Idle, 1).finish(&mut game, content());
        game.battle().unwrap().hash()
    };
    let mut veteran = Game::with_everything(9, content());
    veteran
        .apply(
            GameCommand::PutInDeck { kind: DeckKind::Siege, card: Id::of("hailstorm"), place: 0 },
            content(),
        )
        .unwrap();
    assert_eq!(hash(home(), 20_000), hash(veteran, 20_000));
    assert_ne!(hash(home(), 20_000), hash(home(), 20_001));
}

#[test]
fn a_run_waits_while_the_player_is_elsewhere() {
    let mut game = home();
    game.apply(GameCommand::Start(Plan::Arena), content()).unwrap();
    let mut bot = Bot::new(Skill::Skilled, 1);
    for _ in 0..600 {
        bot.play(&mut game, content());
        game.step(content());
    }
    let left_at = game.battle().unwrap().hash();
    for command in [
        GameCommand::GoHome,
        GameCommand::Start(Plan::Stage(3)),
        GameCommand::GoHome,
        GameCommand::Start(Plan::Arena),
    ] {
        game.apply(command, content()).unwrap();
    }
    assert_eq!((game.battle().unwrap().hash(), game.parked.len()), (left_at, 0));
}
