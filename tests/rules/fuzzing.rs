//! Damaged input is refused, or is read and played, and never panics.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::saves::{PLANS, midway, play};
use super::{CATALOG, content};
use crate::assets::text::Translator;
use crate::assets::{Catalog, built_in_files};
use crate::bot::duel::play_opponent;
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Plan, Stream};
use crate::rules::content::{LARGEST_AMOUNT, Sources};
use crate::rules::game::{Game, GameCommand};
use crate::rules::input_limits::pack;
use crate::rules::progress::RunCode;
use crate::rules::replay::{Playback, Replay};
use crate::rules::save::{FORMAT, Language, Settings, Snapshot, seal};
use crate::rules::scenario::Practice;
use crate::rules::time::UnixTime;

/// Damages a text as a slip of the hand or a bad disk would, and often just changes a number.
pub fn mutated(text: &str, luck: &mut Stream) -> String {
    const NUMBERS: [&str; 12] = [
        "0",
        "1",
        "-1",
        "0.001",
        "7",
        "99",
        "100000",
        "4294967295",
        "18446744073709551615",
        "1e30",
        "1e308",
        "0.5",
    ];
    let mut bytes = text.as_bytes().to_vec();
    let at = luck.random_range(0..bytes.len());
    match luck.random_range(0..10) {
        0 => bytes.truncate(at),
        1 => bytes[at] = luck.random(),
        2 => drop(bytes.drain(at..bytes.len().min(at + luck.random_range(1..60)))),
        _ => {
            let start = bytes[at..]
                .windows(2)
                .position(|pair| !pair[0].is_ascii_alphanumeric() && pair[1].is_ascii_digit())
                .map_or(at, |found| at + found + 1);
            let length = bytes[start..]
                .iter()
                .take_while(|byte| byte.is_ascii_digit() || **byte == b'.')
                .count();
            bytes.splice(
                start..start + length,
                NUMBERS[luck.random_range(0..NUMBERS.len())].bytes(),
            );
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Every mode.
fn plans() -> Vec<Plan> {
    let site = content().outbreak.as_ref().unwrap().any_site(3);
    PLANS.into_iter().chain([Plan::Outbreak(site)]).collect()
}

fn snapshot(game: &Game) -> Snapshot {
    Snapshot { game: game.clone(), settings: Settings::default() }
}

fn fuzz_content(rounds: u32) {
    let (mut luck, mut loaded) = (Stream::seed_from_u64(rounds.into()), 0);
    for plan in plans().into_iter().cycle().take(rounds as usize) {
        let mut files = built_in_files();
        let text = files.values_mut().choose(&mut luck).unwrap();
        *text = mutated(text, &mut luck);
        let Ok(Catalog { content, .. }) = &Catalog::from_files(files) else { continue };
        loaded += 1;
        let plan = plan.stage().map_or(plan, |_| Plan::Stage(luck.random_range(1..=60)));
        let (mut game, mut bot) = (Game::jumped_to(plan, 1, content), Bot::new(Skill::Skilled, 1));
        bot.go_on_in_outbreak(&mut game, content);
        for _ in 0..900 {
            bot.play(&mut game, content);
            play_opponent(&mut game, content);
            game.step(content);
        }
    }
    assert!(loaded > rounds / 10 && loaded < rounds);
}

/// The checksum is made good again, so that the damage reaches the parser and then the rules.
fn fuzz_files(rounds: u32) {
    let (mut luck, mut opened) = (Stream::seed_from_u64(rounds.into()), 0);
    let games = Vec::from_iter(plans().into_iter().map(midway));
    let (_, old) = include_str!("../saves/format-1.fhs").split_once('\n').unwrap();
    for game in games.iter().cycle().take(rounds as usize) {
        let save = serde_json::to_string(&snapshot(game)).unwrap();
        // Half of them are saves of release 1, which the migration meets first.
        let (format, save) = if luck.random() { (FORMAT, save.as_str()) } else { (1, old) };
        let file = seal(format, mutated(save, &mut luck).as_bytes());
        if let Ok(loaded) = Snapshot::decode(&file, content()) {
            let (mut game, mut bot) = (loaded.snapshot.game, Bot::new(Skill::Skilled, 1));
            play(&mut game, &mut bot, 120);
            for command in
                [GameCommand::Clock(UnixTime(1 << 31)), GameCommand::Restart, GameCommand::GoHome]
            {
                game.apply(command, content()).ok();
            }
            bot.go_on_in_outbreak(&mut game, content());
            opened += 1;
        }
        let replay = Replay::of(game.fight.as_ref().unwrap(), content()).unwrap();
        let mut replay = serde_json::to_value(replay).unwrap();
        let part = ["summary", "setup", "log"][luck.random_range(0..3)];
        replay[part] = serde_json::from_str(&mutated(&replay[part].to_string(), &mut luck))
            .unwrap_or_default();
        if let Ok(mut playback) =
            Replay::decode(&pack(replay.to_string().as_bytes())).and_then(Playback::new)
        {
            (0..600).for_each(|_| playback.step());
            playback.replay.has_fair_terms(content());
        }
    }
    assert!(opened > rounds / 10 && opened < rounds);
}

/// Either its letters are damaged, or one of the bytes that they stand for.
fn mutated_code(code: &str, luck: &mut Stream) -> String {
    if luck.random() {
        return mutated(&format!("Try it, 2 ways:\n> {code}\nFrom 7 of us"), luck);
    }
    let (prefix, letters) = code.split_once(':').unwrap();
    let mut bytes = BASE64.decode(letters).unwrap();
    *bytes.iter_mut().choose(luck).unwrap() ^= 1 << luck.random_range(0..8);
    format!("{prefix}:{}", BASE64.encode(bytes))
}

/// A damaged code may not open as some other game.
fn fuzz_codes(rounds: u32) {
    let (mut luck, mut refused) = (Stream::seed_from_u64(rounds.into()), [0; 3]);
    let (home, battle) = (snapshot(&Game::with_everything(1, content())), midway(Plan::Stage(12)));
    let saves = [home.to_long_code(), home.to_short_code().text];
    let replay = Replay::of(battle.fight.as_ref().unwrap(), content()).unwrap();
    let (replay_code, run_code) = (replay.to_code(), RunCode { tier: 3, seed: 12_345 }.to_string());
    for _ in 0..rounds {
        let code = mutated_code(saves.choose(&mut luck).unwrap(), &mut luck);
        match Snapshot::from_text(&code, content()) {
            Ok(loaded) => assert!(loaded.snapshot.encode() == home.encode(), "{code}"),
            Err(_) => refused[0] += 1,
        }
        let code = mutated_code(&replay_code, &mut luck);
        match Replay::from_code(&code, content()) {
            Ok(read) => assert!(read.to_code() == replay_code, "{code}"),
            Err(_) => refused[1] += 1,
        }
        match RunCode::find(&mutated(&run_code, &mut luck)) {
            Ok(code) => assert_eq!(RunCode::find(&code.to_string()), Ok(code)),
            Err(_) => refused[2] += 1,
        }
    }
    assert!(refused.iter().all(|count| (1..rounds).contains(count)), "{refused:?}");
}

#[test]
fn damaged_content_is_refused_or_plays() {
    fuzz_content(300);
}

#[test]
fn damaged_saves_and_replays_are_refused_or_play() {
    fuzz_files(400);
}

#[test]
fn a_damaged_code_is_refused_or_gives_what_was_sent() {
    fuzz_codes(1000);
}

#[test]
#[ignore = "long; ./dev soak runs it"]
fn damaged_content_files_and_codes_at_length() {
    fuzz_content(5000);
    fuzz_files(8000);
    fuzz_codes(20_000);
}

#[test]
fn a_damaged_scenario_is_refused_or_plays() {
    let (example, mut luck) = (include_str!("../scenarios/burn.json"), Stream::seed_from_u64(1));
    let parsed =
        (0..3000).filter_map(|_| Practice::parse(&mutated(example, &mut luck), content()).ok());
    let played = parsed.map(|mut practice| (0..210).for_each(|_| practice.step(content()))).count();
    assert!((100..3000).contains(&played));
}

#[test]
fn a_damaged_locale_finds_some_language_that_is_offered() {
    let (offered, mut luck) = (&CATALOG.languages, Stream::seed_from_u64(1));
    for locale in ["pt_PT.UTF-8", "es-419", "zh-Hant-TW", "de_DE@euro"].repeat(750) {
        let locale = mutated(locale, &mut luck);
        assert!(offered.contains_key(&Language::nearest(&locale, offered.keys().copied())));
        if let Ok(language) = locale.parse::<Language>() {
            assert_eq!(language.tag().parse().ok(), Some(language));
        }
    }
}

#[test]
fn a_damaged_way_of_writing_numbers_is_refused_or_writes_any_amount() {
    let (mut luck, mut read) = (Stream::seed_from_u64(1), 0);
    let messages = "decimal_mark = ,\nlarge_number_digits = 4\nlarge_number_suffixes = 万 億 兆 京 垓 _a _b _c\n";
    for _ in 0..300 {
        let files =
            Sources(std::sync::Arc::new([("en.ftl".into(), mutated(messages, &mut luck))].into()));
        let Ok(words) = Translator::new(Language::ENGLISH, &files) else { continue };
        read += 1;
        for value in [0.0, 999.95, 9999.5, 1e15, LARGEST_AMOUNT, f64::MAX] {
            for text in [words.amount(value), words.figure(value), words.amount_against(value, 0)] {
                assert!(text.starts_with(|it: char| it.is_ascii_digit()), "{text}");
            }
        }
    }
    assert!((1..300).contains(&read));
}
