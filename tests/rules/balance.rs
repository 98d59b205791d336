//! The targets of `docs/balance.md`, which any retuning must keep.

use super::content;
use crate::bot::balance::{FIRST_FULL_STAGE, Shares, StageRun, play_campaign};
use crate::bot::trials::{self, Choice, Windfall};
use crate::bot::{Bot, Skill};
use crate::cli::median;
use crate::rules::battle::{Battle, Command, Outcome, Plan};
use crate::rules::content::Id;
use crate::rules::game::Game;
use crate::rules::time::seconds;

fn campaigns(skill: Skill) -> Vec<Vec<StageRun>> {
    (1..=10).map(|seed| play_campaign(skill, seed, content(), || ())).collect()
}

fn hours(runs: &[StageRun]) -> f64 {
    runs.iter().map(|run| run.seconds).sum::<f64>() / 3600.0
}

fn finished(plan: Plan, skill: Skill, seed: u64) -> Game {
    let mut game = Game::jumped_to(plan, seed, content());
    Bot::new(skill, seed).finish(&mut game, content());
    game
}

fn battles(plan: Plan, skill: Skill, seeds: u64) -> Vec<Battle> {
    (1..=seeds).map(|seed| finished(plan, skill, seed).fight.unwrap().battle).collect()
}

#[test]
fn the_campaign_meets_its_targets() {
    let (skilled, casual) = (campaigns(Skill::Skilled), campaigns(Skill::Casual));
    for runs in &skilled {
        assert!(runs.len() == 60 && runs.iter().all(|run| run.won && run.losses <= 3));
        assert!(
            (2.0..=4.0).contains(&hours(runs)) && runs[0].seconds < 120.0,
            "{} hours",
            hours(runs)
        );
    }
    assert!(casual.iter().all(|runs| runs.len() == 60 && runs[59].won));
    assert!(
        median(casual.iter().map(|runs| hours(runs)))
            > median(skilled.iter().map(|runs| hours(runs)))
    );
    assert!(campaigns(Skill::Idle).iter().all(|runs| runs.len() <= 5 && !runs.last().unwrap().won));

    let share =
        Shares::mean(skilled.iter().flat_map(|runs| &runs[FIRST_FULL_STAGE as usize - 1..]));
    assert!(
        (0.4..=0.65).contains(&share.guns)
            && (0.15..=0.35).contains(&share.mage)
            && (0.1..=0.3).contains(&share.cards),
        "{share:?}"
    );
    let fusions =
        median(skilled.iter().flatten().filter(|run| !run.boosted).map(|run| run.fusions.into()));
    assert!((8.0..=20.0).contains(&fusions));
}

#[test]
fn every_card_and_every_mix_helps_and_none_is_the_best_on_every_stage() {
    let cards: Vec<Choice> = content().campaign_cards().map(Choice::OnlyCard).collect();
    let mixes: Vec<Choice> =
        content().mixes.values().map(|mix| Choice::Elements(mix.elements)).collect();
    for (without, choices) in
        [(Choice::NoCards, cards), (Choice::Elements(Default::default()), mixes)]
    {
        let best_on = |stage: u32| {
            let lost = |choice| {
                (1..=10)
                    .map(|seed| trials::ground_lost(stage, choice, seed, content()))
                    .sum::<f64>()
            };
            let (base, losses) =
                (lost(without), choices.iter().copied().map(lost).collect::<Vec<_>>());
            assert!(
                losses.iter().all(|lost| *lost < 0.9 * base),
                "stage {stage}: {losses:?} against {base}"
            );
            (0..losses.len()).min_by(|a, b| losses[*a].total_cmp(&losses[*b]))
        };
        assert_ne!(best_on(16), best_on(29), "against {without:?}");
    }
}

#[test]
fn aiming_helps_against_the_link_boss_and_the_mother() {
    for kind in ["link_boss", "mother"].map(Id::of) {
        let [aimed, unaimed] = [true, false].map(|aims| {
            (1..=10).map(|seed| trials::seconds_alive(kind, aims, seed, content())).sum::<f64>()
        });
        assert!(aimed < 0.9 * unaimed, "{kind}: {aimed} against {unaimed}");
    }
}

#[test]
fn a_night_away_or_a_tenfold_boost_is_worth_at_most_three_stages() {
    for (stage, windfall) in [19, 39, 59]
        .into_iter()
        .flat_map(|stage| [(stage, Windfall::NightAway), (stage, Windfall::TenfoldGold)])
    {
        let gained = (1..=5)
            .map(|seed| trials::stages_gained(stage, windfall, seed, content()))
            .sum::<f64>()
            / 5.0;
        assert!(
            gained > 0.0 && gained <= 3.0,
            "{windfall:?} before stage {stage} is worth {gained}"
        );
    }
}

#[test]
fn the_arena_meets_its_targets() {
    let won: Vec<_> = battles(Plan::Arena, Skill::Skilled, 20)
        .into_iter()
        .filter(|battle| battle.outcome == Some(Outcome::Won))
        .collect();
    assert!(won.len() >= 16 && won.iter().all(|battle| battle.hero().lives_lost > 0));
    assert!((8.0..=12.0).contains(&median(won.iter().map(|battle| seconds(battle.tick) / 60.0))));
    assert!(
        battles(Plan::Arena, Skill::Casual, 20)
            .iter()
            .all(|battle| battle.arena().unwrap().room >= 1)
    );
    assert!(
        battles(Plan::Arena, Skill::Idle, 20)
            .iter()
            .all(|battle| battle.arena().unwrap().room == 0)
    );
}

#[test]
fn skilled_lasts_10_to_20_minutes_in_endless_meets_everything_and_outscores_casual() {
    let mut runs = [1, 2, 3, 4, 5].map(|seed| {
        let [skilled, casual] =
            [Skill::Skilled, Skill::Casual].map(|skill| finished(Plan::Endless, skill, seed));
        assert!(skilled.profile.records.endless > casual.profile.records.endless);
        (seconds(skilled.battle().unwrap().tick) / 60.0, skilled.profile.bestiary)
    });
    // Its relics make or break a run, so the target is for the median.
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [_, _, (minutes, met), _, (longest, _)] = runs;
    assert!((10.0..=20.0).contains(&minutes) && longest < 30.0, "{minutes} and {longest} minutes");
    assert!(content().campaign.endless.bosses.iter().all(|boss| met.contains(boss)));
}

#[test]
fn skilled_makes_at_most_two_actions_a_second_movement_aside() {
    for plan in [Plan::Stage(30), Plan::Arena] {
        let log = finished(plan, Skill::Skilled, 1).fight.unwrap().log.unwrap();
        let actions: Vec<u32> = log
            .iter()
            .filter(|entry| {
                !matches!(entry.1, Command::Steer(_) | Command::Pick(_) | Command::TakeRelic(_))
            })
            .map(|entry| entry.0)
            .collect();
        assert!(actions.len() > 50 && actions.windows(2).all(|pair| pair[1] - pair[0] >= 30));
    }
}
