//! The planner: that it chooses, keeps to a person's pace, and sees only what a person does.

use super::content;
use crate::bot::proof::Trial;
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Command, Plan, Terms};
use crate::rules::content::Id;
use crate::rules::game::{Game, Jump};

fn entered(stage: u32, seed: u64) -> (Game, Bot) {
    // Each seed would be offered other relics.
    let jump = Jump { relics: Some(&[]), ..Jump::new(Plan::Stage(stage), seed) };
    let bot = Bot::new(Skill::Planner, seed);
    (bot.enter(&jump, jump.at_home(content()), content()), bot)
}

#[test]
fn it_answers_the_main_trait_of_each_briefing_whatever_the_seed() {
    for (stage, against) in [
        (11, "veiled"),
        (12, "flying"),
        (13, "regenerating"),
        (14, "armoured"),
        (16, "swarm"),
        (17, "fast"),
    ] {
        let knack = content().knack_for(content().trait_set([&Id::of(against)])).unwrap();
        let [first, second] = [1, 2].map(|seed| entered(stage, seed).0.armoury().grid.clone());
        assert!(first.share_with(knack, content()) > 0.6 && first == second, "stage {stage}");
    }
}

#[test]
fn it_makes_at_most_two_actions_a_second() {
    let (mut game, mut bot) = entered(14, 1);
    bot.finish(&mut game, content());
    let log = game.fight.unwrap().log.unwrap();
    let ticks: Vec<u32> =
        log.iter().filter(|it| !matches!(it.1, Command::Pick(_))).map(|it| it.0).collect();
    assert!(ticks.len() > 50 && ticks.windows(2).all(|pair| pair[1] - pair[0] >= 30));
}

/// `fusehold proof` measures this on more seeds, with every other line.
#[test]
fn on_hard_it_wins_most_first_tries_and_skilled_few() {
    let won = |skill| {
        let tries = (11..=20).flat_map(|stage| (501..=504).map(move |seed| (stage, seed)));
        let terms = Terms { hard: true, ..Terms::default() };
        tries
            .filter(|(stage, seed)| Trial::new(*stage, skill).play(*seed, terms, content()).won)
            .count() as f64
            / 40.0
    };
    let (planner, skilled) = (won(Skill::Planner), won(Skill::Skilled));
    assert!(planner >= 0.6 && skilled <= 0.3, "{planner} against {skilled}");
}
