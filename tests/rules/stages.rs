//! F1 to F5, stars, restarts and the rule against stalling.

use super::{Bench, assert_near, content};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{
    Announcement, Battle, Command, Event, Loadout, Outcome, Plan, Rank, Setup,
};
use crate::rules::content::{BoxKind, Element, Spell, StatusKind};
use crate::rules::game::{Game, GameCommand};
use crate::rules::progress::Prize;
use crate::rules::refusal::Refusal;

/// Ends the game's stage as a win, with this damage to the fort.
pub fn win(game: &mut Game, fort_damage: f64) {
    let battle = &mut game.fight.as_mut().unwrap().battle;
    (battle.edit_tally().kills, battle.edit_mage().picks) = (10_000, 0);
    (battle.edit_fort().damage_taken, battle.edit_fort().hp) =
        (fort_damage, battle.fort().hp - fort_damage);
    game.step(content());
    assert_eq!(game.battle().unwrap().outcome, Some(Outcome::Won));
}

/// Plays a stage in which every enemy dies as it arrives.
fn massacre(stage: u32, seed: u64) -> Bench {
    let mut bench = Bench::new(Plan::Stage(stage), seed);
    bench.battle.reached = stage;
    while bench.battle.outcome.is_none() {
        bench.battle.edit_mage().picks = 0;
        bench.battle.units.iter_mut().for_each(|unit| unit.hp = 0.0);
        bench.step();
    }
    bench
}

#[test]
fn f1_enemies_walk_left_to_the_fort_and_at_0_hp_the_stage_is_lost() {
    let mut bench = Bench::quiet_siege(&[]);
    let virus = bench.enemy("virus", 6.0, 7.0);
    bench.run(10.0);
    assert!((2.0..3.0).contains(&bench.unit(virus).at.x));
    assert!(bench.battle.fort().hp < bench.battle.fort().max_hp && bench.battle.outcome.is_none());
    bench.battle.edit_fort().hp = 1.0;
    bench.run(3.0);
    assert_eq!((bench.battle.fort().hp, bench.battle.outcome), (0.0, Some(Outcome::Lost)));
}

#[test]
fn f2_the_fort_recovers_half_its_maximum_and_carries_the_rest_over() {
    let most = content().campaign.fort_hp;
    for (left, expected) in [(0.1, 0.6), (0.5, 1.0), (0.9, 1.0)] {
        let mut game = Game::new(1, content());
        win(&mut game, most * (1.0 - left));
        game.apply(GameCommand::Start(Plan::Stage(2)), content()).unwrap();
        assert_near(game.battle().unwrap().fort().hp, most * expected, 1e-9);
    }
}

#[test]
fn f3_a_stage_is_won_by_its_set_number_of_kills() {
    for stage in [1, 9, 30, 60] {
        let quota = Bench::new(Plan::Stage(stage), 3).battle.enemies_left().unwrap();
        let battle = massacre(stage, 3).battle;
        assert_eq!(
            (battle.outcome, battle.tally().kills, battle.enemies_left()),
            (Some(Outcome::Won), quota, Some(0))
        );
    }
}

#[test]
fn no_stage_ends_while_a_boss_lives() {
    let mut bench = Bench::quiet_siege(&[]);
    let boss = bench.dummy("boss_virus", 14.0, 7.0);
    bench.battle.edit_tally().kills = 1000;
    bench.run(1.0);
    assert_eq!(bench.battle.outcome, None);
    bench.edit(boss).hp = 0.0;
    bench.run(0.1);
    assert_eq!(bench.battle.outcome, Some(Outcome::Won));
}

#[test]
fn f4_mini_bosses_swarms_and_bosses_come_at_random_with_a_banner() {
    let runs: Vec<Bench> = (0..120).map(|seed| massacre(13, seed)).collect();
    for banner in [Announcement::MiniBoss, Announcement::Swarm, Announcement::Boss] {
        let count =
            runs.iter().filter(|run| run.events.contains(&Event::Announced(banner))).count();
        assert!((1..runs.len()).contains(&count), "{banner:?} came in {count} runs");
    }
    for run in runs {
        let elite =
            run.events.iter().any(|event| matches!(event, Event::Died { rank: Rank::Elite, .. }));
        assert_eq!(elite, run.events.contains(&Event::Announced(Announcement::MiniBoss)));
    }
}

#[test]
fn the_campaign_has_60_stages_in_six_chapters_and_every_fifth_has_a_boss() {
    let campaign = &content().campaign;
    assert_eq!((campaign.last_stage(), campaign.chapters.len()), (60, 6));
    for stage in (5..=60).step_by(5) {
        assert!(
            massacre(stage, 1)
                .events
                .iter()
                .any(|event| matches!(event, Event::Died { boss: true, .. })),
            "stage {stage}"
        );
    }
    let closers: std::collections::BTreeSet<_> =
        (1..=6).map(|chapter| campaign.stage(chapter * 10).def.boss.unwrap()).collect();
    assert_eq!(closers.len(), 6);
}

#[test]
fn f5_a_first_victory_pays_coins_diamonds_and_item_boxes_and_a_second_only_coins() {
    let mut game = Game::new(1, content());
    let coins = game.armoury().coins;
    win(&mut game, 0.0);
    let (diamonds, boxes) = (game.profile.diamonds, game.profile.boxes[BoxKind::Item]);
    assert!(game.armoury().coins > coins + 1.0 && diamonds > 0 && boxes > 0);
    game.apply(GameCommand::Restart, content()).unwrap();
    win(&mut game, 0.0);
    assert!(matches!(game.fight.unwrap().results.unwrap().prizes[..], [Prize::Coins(_)]));
    assert_eq!(
        (game.profile.diamonds, game.profile.boxes[BoxKind::Item], game.profile.reached()),
        (diamonds, boxes, 2)
    );
}

#[test]
fn f5_a_restart_keeps_guns_and_coins_and_gives_back_fort_and_mage_but_not_items() {
    let mut game = Game::jumped_to(Plan::Stage(14), 1, content());
    let began = game.battle().unwrap().clone();
    game.apply(
        GameCommand::Battle(Command::UseItem(crate::rules::content::Item::FreeFire)),
        content(),
    )
    .unwrap();
    let mut bot = Bot::new(Skill::Casual, 1);
    for _ in 0..3000 {
        bot.play(&mut game, content());
        game.step(content());
    }
    game.fight.as_mut().unwrap().battle.edit_fort().hp = 0.0;
    game.step(content());
    let ended = game.battle().unwrap().clone();
    assert!(
        ended.outcome == Some(Outcome::Lost)
            && ended.mage() != began.mage()
            && ended.armoury().grid != began.armoury().grid
    );
    game.apply(GameCommand::Restart, content()).unwrap();
    let again = game.battle().unwrap();
    assert_eq!((again.fort(), again.mage()), (began.fort(), began.mage()));
    assert_eq!(
        (&again.armoury().grid, again.armoury().coins, again.armoury().items.free_fire),
        (&ended.armoury().grid, ended.armoury().coins, 0)
    );
}

#[test]
fn stars_follow_the_damage_that_the_fort_took_and_the_best_is_kept() {
    let mut game = Game::new(1, content());
    for (share, earned, kept) in [(0.45, 1, 1), (0.0, 3, 3), (0.2, 2, 3)] {
        win(&mut game, content().campaign.fort_hp * share);
        assert_eq!(
            (
                game.fight.as_ref().unwrap().results.as_ref().unwrap().stars,
                game.profile.cleared[0].stars
            ),
            (earned, kept)
        );
        game.apply(GameCommand::Restart, content()).unwrap();
    }
}

#[test]
fn a_cleared_stage_has_the_mage_as_he_first_entered_and_a_new_chapter_starts_afresh() {
    let mut game = Game::jumped_to(Plan::Stage(10), 1, content());
    let entered = *game.battle().unwrap().mage();
    assert_eq!(game.apply(GameCommand::Start(Plan::Stage(11)), content()), Err(Refusal::NotNow));
    game.fight.as_mut().unwrap().battle.edit_mage().level += 3;
    win(&mut game, 0.0);
    assert_eq!(game.apply(GameCommand::Start(Plan::Stage(12)), content()), Err(Refusal::Locked));
    assert_eq!(
        (game.profile.mage.level, game.profile.mage.picks, game.profile.mage.spells.ray.count()),
        (1, 1, 0)
    );
    game.apply(GameCommand::Start(Plan::Stage(10)), content()).unwrap();
    assert_eq!(*game.battle().unwrap().mage(), entered);
}

#[test]
fn after_four_minutes_guns_stop_earning_and_enemies_rage_and_shrug_off_slows_and_pushes() {
    let mut bench = Bench::quiet_siege(&[1]);
    let virus = bench.dummy("virus", 15.5, 7.0);
    bench.run(240.0);
    assert!(!bench.unit(virus).has_status(StatusKind::Rage));
    bench.edit(virus).at.x = 13.5;
    let coins = bench.battle.armoury().coins;
    bench.step();
    bench.cast(Spell::Ray, &[Element::Ice, Element::Wind]);
    bench.run(1.0);
    let unit = bench.unit(virus);
    assert!(
        unit.has_status(StatusKind::Rage)
            && !unit.has_status(StatusKind::Slow)
            && bench.lost(virus) > 0.0
    );
    assert_eq!((unit.at.x, bench.battle.armoury().coins), (13.5, coins));
}

#[test]
fn after_four_minutes_no_enemy_heals_so_troops_cannot_hold_one_for_good() {
    let mut bench = Bench::quiet_siege(&[]);
    let hurt = |bench: &mut Bench, units: [_; 2]| {
        units.into_iter().for_each(|unit| bench.edit(unit).hp = 500.0);
        bench.run(4.0);
        units.map(|unit| bench.unit(unit).hp)
    };
    // One heals itself, and the other has a mender beside it.
    let units = [bench.dummy("healer", 14.0, 2.0), bench.dummy("virus", 14.0, 11.0)];
    bench.dummy("medic", 15.0, 11.0);
    assert!(hurt(&mut bench, units).iter().all(|hp| *hp > 500.0));
    bench.run(237.0);
    assert_eq!(hurt(&mut bench, units), [500.0, 500.0]);
}

#[test]
fn the_same_seed_gives_the_same_battle_and_another_seed_another() {
    let hash = |seed| {
        let mut battle =
            Battle::new(&Setup::new(Plan::Stage(7), seed, Loadout::fresh(7, content())), content());
        (0..1200).for_each(|_| battle.step(content()));
        battle.hash()
    };
    assert_eq!(hash(5), hash(5));
    assert_ne!(hash(5), hash(6));
}
