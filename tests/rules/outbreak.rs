//! The Outbreak: its map, its draft, its prizes and its tiers.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use super::saves::{loaded, saved};
use super::{Bench, content};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Command, Outcome, Plan, Rank, Stream};
use crate::rules::content::{RelicFamily, Site, Spoil, Stage};
use crate::rules::game::{Game, GameCommand, Jump, OutbreakCommand};
use crate::rules::progress::{BadCode, Due, Outbreak, OutbreakMap, RunCode};
use crate::rules::refusal::Refusal;
use crate::rules::replay::{Playback, Replay};

fn map(seed: u64, tier: u8) -> OutbreakMap {
    OutbreakMap::new(seed, tier, content().outbreak.as_ref().unwrap(), content())
}

fn stage_at(site: Site) -> Stage {
    content().outbreak.as_ref().unwrap().stage_of(site, content())
}

fn run(game: &Game) -> &Outbreak {
    game.profile.outbreak.as_ref().unwrap()
}

fn tell(game: &mut Game, command: OutbreakCommand) -> Result<(), Refusal> {
    game.apply(GameCommand::Outbreak(command), content())
}

/// Before its draft. At a low `load` any bot wins.
pub fn begun(tier: u8, seed: u64, load: f64) -> Game {
    let mut jump =
        Jump::new(Plan::Outbreak(content().outbreak.as_ref().unwrap().any_site(tier)), seed);
    jump.terms.load = load;
    jump.begin(jump.at_home(content()), content())
}

fn in_first_battle(tier: u8, seed: u64) -> Game {
    let mut game = begun(tier, seed, 1.0);
    assert!(Bot::new(Skill::Skilled, seed).go_on_in_outbreak(&mut game, content()));
    game
}

/// Wins the battle on screen at once.
pub fn win(game: &mut Game) {
    let battle = &mut game.fight.as_mut().unwrap().battle;
    (battle.edit_mage().picks, battle.edit_tally().kills) = (0, 10_000);
    game.step(content());
}

#[test]
fn it_opens_once_stage_30_is_won() {
    let begin = OutbreakCommand::Begin { tier: 0 };
    assert_eq!(tell(&mut Game::at_home_before(30, 1, content()), begin), Err(Refusal::Locked));
    assert_eq!(tell(&mut Game::at_home_before(31, 1, content()), begin), Ok(()));
}

#[test]
fn a_map_has_eight_rows_that_branch_reach_every_site_and_end_in_a_boss() {
    for seed in 0..100 {
        let rows = map(seed, 0).rows;
        assert_eq!(rows.len(), 8);
        for (row, next) in rows.iter().tuple_windows() {
            let reached = row.iter().flat_map(|node| node.leads_to.clone()).unique().sorted();
            assert!(reached.eq(0..next.len()) && row.iter().all(|it| it.spoil.is_some()));
        }
        assert!(rows.iter().flatten().filter(|node| node.leads_to.len() > 1).count() >= 6);
        assert!(rows.iter().flatten().map(|node| node.site.stage).all_unique());
        assert!(stage_at(rows[7][0].site).def.boss.is_some());
    }
    assert_ne!(map(1, 0), map(2, 0));
}

#[test]
fn nothing_from_outside_helps() {
    let setup_of = |mut game: Game| {
        tell(&mut game, OutbreakCommand::BeginShared(RunCode { tier: 0, seed: 5 })).unwrap();
        Bot::new(Skill::Skilled, 1).go_on_in_outbreak(&mut game, content());
        assert!(!game.battle().unwrap().ruleset.def.supplies);
        game.fight.unwrap().setup
    };
    let [poor, rich] =
        [Game::at_home_before(31, 1, content()), Game::with_everything(2, content())];
    assert_eq!(setup_of(poor), setup_of(rich));
}

#[test]
fn a_draft_is_six_picks_of_three_and_then_a_relic() {
    let mut game = begun(0, 1, 1.0);
    for _ in 0..6 {
        let Due::Card(offer) = run(&game).due(content()) else { panic!() };
        assert_eq!(offer.len(), 3);
        assert_eq!(tell(&mut game, OutbreakCommand::Go(0)), Err(Refusal::NotNow));
        tell(&mut game, OutbreakCommand::TakeCard(offer[1].id)).unwrap();
    }
    assert!(run(&game).deck.iter().map(|card| card.id).all_unique());
    assert_eq!(run(&game).due(content()), Due::Relic);
}

#[test]
fn there_is_no_retry_and_a_loss_ends_the_run() {
    let mut game = in_first_battle(0, 1);
    assert_eq!(game.apply(GameCommand::Restart, content()), Err(Refusal::NotNow));
    game.apply(GameCommand::Battle(Command::GiveUp), content()).unwrap();
    assert_eq!(run(&game).due(content()), Due::Over(Outcome::Lost));
    assert_eq!(tell(&mut game, OutbreakCommand::Continue), Err(Refusal::NotNow));
}

#[test]
fn each_prize_does_what_it_says() {
    for spoil in [Spoil::Relic, Spoil::Card, Spoil::Rest, Spoil::Element, Spoil::Forge] {
        let seed = (0..).find(|seed| map(*seed, 0).rows[0][0].spoil == Some(spoil)).unwrap();
        let mut game = in_first_battle(0, seed);
        let before = run(&game).clone();
        game.fight.as_mut().unwrap().battle.edit_fort().hp = 10.0;
        win(&mut game);
        let (after, due) = (run(&game), run(&game).due(content()));
        let changes = [
            (Spoil::Relic, due == Due::Relic),
            (Spoil::Card, matches!(due, Due::Card(offer) if offer[0].level > 1)),
            (Spoil::Rest, after.fort_hp == 200.0 && after.deck[0].level > 1),
            (Spoil::Element, after.mage.picks == 1),
            (Spoil::Forge, after.armoury.upgrades.power > before.armoury.upgrades.power),
        ];
        assert!(changes.iter().all(|(it, has_come)| *has_come == (*it == spoil)), "{spoil:?}");
    }
}

#[test]
fn a_win_opens_the_next_tier_and_pays_its_prize_once() {
    let mut game = Game::at_home_before(31, 1, content());
    assert_eq!(tell(&mut game, OutbreakCommand::Begin { tier: 1 }), Err(Refusal::Locked));
    let pay = [(); 2].map(|()| {
        let before = game.profile.diamonds;
        tell(&mut game, OutbreakCommand::Begin { tier: 0 }).unwrap();
        while Bot::new(Skill::Skilled, 1).go_on_in_outbreak(&mut game, content()) {
            win(&mut game);
        }
        assert_eq!((run(&game).won, run(&game).outcome), (8, Some(Outcome::Won)));
        game.profile.diamonds - before
    });
    assert!(pay[0] > pay[1] && pay[1] > 0);
    assert_eq!(tell(&mut game, OutbreakCommand::Begin { tier: 2 }), Err(Refusal::Locked));
    assert_eq!(tell(&mut game, OutbreakCommand::Begin { tier: 1 }), Ok(()));
}

/// Whether a tier's hardship shows, which must be from that tier on and not before.
fn comes_with(tier: u8, shows: impl Fn(u8) -> bool) {
    assert_eq!([tier - 1, tier, 10].map(shows), [false, true, true], "tier {tier}");
}

fn site(tier: u8, row: u8, stage: u32) -> Site {
    Site { tier, row, stage, luck: 0 }
}

#[test]
fn each_tier_gives_enemies_more_health_than_the_last() {
    let loads = (0..=10).map(|tier| stage_at(site(tier, 0, 12)).def.load);
    assert!(loads.is_sorted_by(|lower, higher| lower < higher));
}

/// Under a fort that cannot fall, until `is_time`.
fn watch(site: Site, seed: u64, is_time: impl Fn(&Bench) -> bool) -> Option<Bench> {
    let mut bench = Bench::new(Plan::Outbreak(site), seed);
    for _ in 0..200 * 60 {
        bench.battle.edit_fort().hp = 200.0;
        bench.battle.edit_mage().picks = 0;
        bench.step();
        if is_time(&bench) {
            return Some(bench);
        }
        let lesser = |kind| !content().units.get(kind).unwrap().boss;
        bench.battle.units.iter_mut().filter(|it| lesser(it.kind)).for_each(|it| it.hp = 0.0);
    }
    None
}

#[test]
fn each_tier_adds_its_hardship_to_those_before() {
    comes_with(1, |tier| {
        let is_elite = |bench: &Bench| bench.battle.enemies().any(|it| it.rank == Rank::Elite);
        let bench = (0..).find_map(|seed| watch(site(tier, 0, 12), seed, is_elite)).unwrap();
        let elite = bench.battle.enemies().find(|it| it.rank == Rank::Elite).unwrap();
        elite
            .statuses
            .iter()
            .filter(|it| it.status.grants.is_some() && it.status.seconds == 0.0)
            .count()
            == 2
    });
    comes_with(2, |tier| {
        let bench = watch(site(tier, 0, 12), 1, |bench| bench.battle.tick > 300).unwrap();
        bench.battle.guns().cracked.contains(&true)
    });
    let lasts = |tier| stage_at(site(tier, 0, 12)).def.waves[0].lasts;
    comes_with(3, |tier| lasts(tier) < lasts(0));
    comes_with(4, |tier| Bench::new(Plan::Outbreak(site(tier, 0, 11)), 1).battle.hand().mana == 0);
    comes_with(5, |tier| {
        map(1, tier).rows.iter().flatten().all(|it| stage_at(it.site).def.twist.is_some())
    });
    comes_with(6, |tier| {
        let game = begun(tier, 1, 1.0);
        matches!(run(&game).due(content()), Due::Card(offer) if offer.len() == 2)
            && run(&game).relics.offer(content()).len() == 2
    });
    comes_with(7, |tier| {
        let has_entered = |bench: &Bench| {
            bench
                .battle
                .bosses(content())
                .any(|it| it.entering == 0 && it.kind.as_str() == "storm_roc")
        };
        let bench = watch(site(tier, 3, 35), 1, has_entered).unwrap();
        let boss = bench.battle.boss(content()).unwrap();
        boss.health_share() > 0.95 && boss.is_wounded()
    });
    comes_with(8, |tier| {
        let is_bargain =
            |id| content().relics.relics.get(id).unwrap().family == RelicFamily::Bargain;
        run(&begun(tier, 1, 1.0)).relics.offer(content()).into_iter().all(is_bargain)
    });
    comes_with(9, |tier| {
        let battle = Bench::new(Plan::Outbreak(site(tier, 0, 12)), 1).battle;
        battle.ruleset.stage.def.terrain.is_some() && !battle.field.blocks.is_empty()
    });
    comes_with(10, |tier| {
        watch(site(tier, 7, 40), 1, |bench| bench.battle.bosses(content()).count() == 2).is_some()
    });
}

#[test]
fn every_stage_with_every_set_of_obstacles_can_be_crossed() {
    for (stage, luck) in (11..=60).cartesian_product(0..10) {
        let bench = stage_at(Site { luck, ..site(10, 0, stage) });
        let bare = content().modes.field_of(content().modes.outbreak.as_ref().unwrap());
        assert!(bench.def.field(bare, content()).can_be_crossed(), "{stage} {luck}");
    }
}

#[test]
fn a_run_saved_and_left_at_random_ticks_ends_as_an_unbroken_one_and_its_replays_are_comparable() {
    let (mut unbroken, mut bot) = (begun(0, 3, 1.0), Bot::new(Skill::Skilled, 3));
    let (mut broken, mut twin) = (unbroken.clone(), bot.clone());
    bot.finish_run(&mut unbroken, content());
    assert!(run(&unbroken).won >= 2);
    let mut luck = Stream::seed_from_u64(1);
    while twin.go_on_in_outbreak(&mut broken, content()) {
        while broken.battle().unwrap().outcome.is_none() {
            broken.apply(GameCommand::GoHome, content()).unwrap();
            broken = loaded(&saved(&broken));
            tell(&mut broken, OutbreakCommand::Continue).unwrap();
            for _ in 0..luck.random_range(1..2000) {
                twin.play(&mut broken, content());
                broken.step(content());
            }
        }
        let replay = Replay::of(broken.fight.as_ref().unwrap(), content()).unwrap();
        let mut playback = Playback::new(Replay::decode(&replay.encode()).unwrap()).unwrap();
        playback.run().unwrap();
        assert!(playback.is_comparable(content()));
        broken = loaded(&saved(&broken));
    }
    assert!(saved(&broken) == saved(&unbroken));
}

#[test]
fn it_waits_beside_an_arena_run_while_a_stage_is_played() {
    let mut game = in_first_battle(0, 1);
    let (hash, campaign) = (game.battle().unwrap().hash(), game.profile.armoury.clone());
    use GameCommand::{GoHome, Start};
    for command in [GoHome, Start(Plan::Arena), GoHome, Start(Plan::Stage(31))] {
        game.apply(command, content()).unwrap();
    }
    let mut game = loaded(&saved(&game));
    assert_eq!(*game.armoury(), campaign);
    game.apply(GoHome, content()).unwrap();
    tell(&mut game, OutbreakCommand::Continue).unwrap();
    assert_eq!(game.battle().unwrap().hash(), hash);
    assert!(game.parked_run(Plan::Arena).is_some());
}

#[test]
fn a_code_is_found_in_a_message_as_a_chat_may_have_changed_it() {
    let code = RunCode { tier: 3, seed: 482_913 };
    for text in [
        "OUTBREAK-3-482913",
        "Fusehold Outbreak, tier 3: 8 of 8 stages in 21:40\r\nAnvil\r\nOUTBREAK-3-482913\r\n",
        "\u{feff}> “outbreak–3–482913”, try it!",
        "OUTBREAK - 3 -\n482913 OUTBREAK-3-482913",
    ] {
        assert_eq!(RunCode::find(text), Ok(code), "{text}");
    }
    assert_eq!(RunCode::find(&code.to_string()), Ok(code));
    assert_eq!(RunCode::find("OUTBREAK-3-1 or OUTBREAK-3-2"), Err(BadCode::Several));
    for text in ["", "OUTBREAK-3", "OUTBREAK-300-1", "OUTBREAK-1-99999999999999999999999"] {
        assert_eq!(RunCode::find(text), Err(BadCode::Missing), "{text}");
    }
}
