//! The save format.

use rand::{RngExt, SeedableRng};
use strum::IntoEnumIterator;

use super::content;
use crate::bot::duel::play_opponent;
use crate::bot::{Bot, Skill};
use crate::rules::armoury::{ArmouryCommand, Gun, Slot, Supply};
use crate::rules::battle::Opponent;
use crate::rules::battle::{Plan, Stream};
use crate::rules::content::Id;
use crate::rules::content::{Boost, BoxKind, LARGEST_AMOUNT, Upgrades};
use crate::rules::game::{Game, GameCommand};
use crate::rules::input_limits::{pack, unpack};
use crate::rules::save::{BadSave, FORMAT, Settings, Snapshot, seal};
use crate::rules::time::{Day, UnixTime};

pub const PLANS: [Plan; 5] = [
    Plan::Stage(35),
    Plan::Arena,
    Plan::Endless,
    Plan::Daily(Day(20_000)),
    Plan::Duel(Opponent::Bot(Skill::Planner)),
];

pub fn play(game: &mut Game, bot: &mut Bot, ticks: u32) {
    for _ in 0..ticks {
        bot.play(game, content());
        play_opponent(game, content());
        game.step(content());
        game.events.clear();
    }
}

pub fn midway(plan: Plan) -> Game {
    let (mut game, mut bot) = (Game::jumped_to(plan, 4, content()), Bot::new(Skill::Skilled, 4));
    bot.go_on_in_outbreak(&mut game, content());
    play(&mut game, &mut bot, 1500);
    game
}

pub fn saved(game: &Game) -> Vec<u8> {
    Snapshot { game: game.clone(), settings: Settings::default() }.encode()
}

pub fn loaded(file: &[u8]) -> Game {
    let loaded = Snapshot::decode(file, content()).unwrap();
    assert_eq!(loaded.dropped, []);
    loaded.snapshot.game
}

#[test]
fn saving_and_loading_at_random_ticks_changes_nothing_in_any_mode() {
    let mut luck = Stream::seed_from_u64(1);
    let rival = Plan::Duel(Opponent::Rival(Id::of("hob")));
    for plan in PLANS.into_iter().chain([rival]) {
        let (mut unbroken, mut bot) =
            (Game::jumped_to(plan, 2, content()), Bot::new(Skill::Skilled, 2));
        let (mut broken, mut twin) = (unbroken.clone(), bot.clone());
        bot.finish(&mut unbroken, content());
        while broken.battle().unwrap().outcome.is_none() {
            play(&mut broken, &mut twin, luck.random_range(1..400));
            broken = loaded(&saved(&broken));
        }
        assert_eq!(broken.battle().unwrap().hash(), unbroken.battle().unwrap().hash(), "{plan:?}");
        assert!(saved(&broken) == saved(&unbroken), "{plan:?}");
    }
}

#[test]
fn a_save_of_every_format_opens_whole_and_plays_on() {
    for format in 1..=FORMAT {
        let file = std::fs::read(format!(
            "{}/tests/saves/format-{format}.fhs",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        let mut game = loaded(&file);
        // Every fixture is the same player: in stage 23, with an Arena run waiting.
        assert_eq!(
            (game.profile.reached(), game.battle().unwrap().plan, game.parked.len()),
            (23, Plan::Stage(23), 1)
        );
        assert!(
            game.profile.diamonds > 0
                && game.armoury().best_level >= 15
                && game.battle().unwrap().tick > 0
        );
        Bot::new(Skill::Skilled, 1).finish(&mut game, content());
        assert!(game.fight.unwrap().results.is_some());
    }
}

#[test]
fn a_save_in_the_outbreak_opens_with_its_draft_and_its_waiting_runs() {
    let mut game = loaded(&super::fixture("saves/format-2-outbreak.fhs"));
    let run = game.profile.outbreak.as_ref().unwrap();
    assert_eq!((run.deck.len(), run.relics.held.len(), run.won), (6, 1, 0));
    assert_eq!((game.profile.reached(), game.profile.beaten.len(), game.parked.len()), (61, 30, 2));
    assert!(game.battle().is_some_and(|it| it.plan.site().is_some() && it.tick > 0));
    Bot::new(Skill::Skilled, 1).finish_run(&mut game, content());
    assert!(game.profile.outbreak.unwrap().outcome.is_some());
}

#[test]
fn a_damaged_or_newer_save_says_so() {
    let file = saved(&midway(Plan::Stage(3)));
    let mut flipped = file.clone();
    flipped[file.len() / 2] ^= 1;
    assert!(matches!(Snapshot::decode(&flipped, content()), Err(BadSave::Damaged)));
    assert!(matches!(
        Snapshot::decode(b"FUSEHOLD 999 anything\n?", content()),
        Err(BadSave::Newer(999))
    ));
    assert!(matches!(Snapshot::decode(b"", content()), Err(BadSave::NotASave)));
    assert!(matches!(
        Snapshot::decode(&seal(FORMAT, "[".repeat(100_000).as_bytes()), content()),
        Err(BadSave::Malformed(_))
    ));
    assert!(
        unpack(&pack(&vec![0; (32 << 20) + 1]))
            .unwrap_err()
            .to_string()
            .contains("limit of 32 MiB")
    );
}

#[test]
fn the_largest_numbers_with_every_boost_neither_wrap_nor_become_infinite() {
    let mut game = Game::with_everything(1, content());
    let armoury = &mut game.profile.armoury;
    Slot::all().for_each(|slot| armoury.grid[slot] = Some(Gun::new(36, LARGEST_AMOUNT)));
    (armoury.coins, armoury.upgrades, game.profile.diamonds) =
        (LARGEST_AMOUNT, Upgrades { power: 99, speed: 99, income: 99 }, u32::MAX);
    for boost in [Boost::DoubleProfit, Boost::MultiGold(10), Boost::AutoMerge].repeat(2) {
        armoury.receive(Supply::Boost { boost, ticks: u32::MAX });
    }
    BoxKind::iter().for_each(|kind| game.profile.boxes[kind] = u32::MAX);
    let sell = GameCommand::Armoury(ArmouryCommand::Sell(super::slot(0)));
    for command in [
        sell,
        GameCommand::Clock(UnixTime(0)),
        GameCommand::Clock(UnixTime(u64::MAX)),
        GameCommand::Open(BoxKind::Lucky),
        GameCommand::Start(Plan::Stage(60)),
    ] {
        game.apply(command, content()).unwrap();
    }
    Bot::new(Skill::Skilled, 1).finish(&mut game, content());
    // JSON cannot hold an infinity, so a save that loads has none anywhere.
    let game = loaded(&saved(&game));
    assert!(
        (0.99 * LARGEST_AMOUNT..=LARGEST_AMOUNT).contains(&game.profile.armoury.coins)
            && game.profile.diamonds == u32::MAX
    );
    assert!(game.profile.armoury.boosts.ticks_left(Boost::DoubleProfit) > u32::MAX / 2);
}
