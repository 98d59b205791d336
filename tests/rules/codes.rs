//! A save as text, and what mail and chat do to it.

use super::saves::{midway, saved};
use super::{content, fixture};
use crate::bot::{Bot, Skill, balance};
use crate::rules::battle::Plan;
use crate::rules::game::{Game, GameCommand};
use crate::rules::input_limits::lenient_text;
use crate::rules::save::{BadSave, Settings, Snapshot};
use crate::rules::time::{Day, UnixTime};

fn snapshot(game: Game) -> Snapshot {
    Snapshot { game, settings: Settings::default() }
}

fn opened(text: &str) -> Result<Game, BadSave> {
    Snapshot::from_text(text, content()).map(|loaded| loaded.snapshot.game)
}

fn from_fixture(path: &str) -> Game {
    opened(&lenient_text(&fixture(path)).unwrap()).unwrap()
}

/// Long and short ones, with each amount of padding.
fn codes() -> Vec<(String, Game)> {
    let games = (2..12).map(|stage| Game::at_home_before(stage, 1, content()));
    let both = |game: Game| {
        let snapshot = snapshot(game.clone());
        [(snapshot.to_long_code(), game.clone()), (snapshot.to_short_code().text, game)]
    };
    let codes: Vec<_> = games.flat_map(both).collect();
    assert!(
        (0..3).all(|padding| codes.iter().any(|(code, _)| code.matches('=').count() == padding))
    );
    codes
}

fn wrapped(code: &str, width: usize, between: &str) -> String {
    code.as_bytes()
        .chunks(width)
        .map(|line| str::from_utf8(line).unwrap())
        .collect::<Vec<_>>()
        .join(between)
}

#[test]
fn a_code_in_a_mail_imports() {
    assert_eq!(from_fixture("faults/export-in-a-mail.txt").profile.diamonds, 777);
}

#[test]
fn a_code_survives_words_quotes_reply_marks_line_breaks_invisible_letters_and_lost_padding() {
    for (code, game) in codes() {
        let bare = code.trim_end_matches('=');
        let sent = [
            format!("Olá! My FUSEHOLD: save is “{code}”, thanks: Ana"),
            format!("`{bare}` sent from my phone"),
            format!("{bare}Thanks"),
            format!(
                "On Monday you wrote:\r\n> > {}\r\n> \r\n-- \r\nAna",
                wrapped(&code, 64, "\r\n> > ")
            ),
            wrapped(bare, 5, "\u{200b}\u{ad}\u{feff}\u{a0}\u{200e}"),
            wrapped(&code, 75, "=\n"),
            format!("{code}\n\nYou wrote:\n| {}", wrapped(&code, 70, "\n| ")),
            format!("{}... oops, again: {code}", &code[..100]),
        ];
        for text in sent {
            assert!(saved(&opened(&text).expect(&text)) == saved(&game), "{text}");
        }
    }
}

#[test]
fn a_code_that_was_cut_anywhere_says_that_it_is_incomplete() {
    for (code, _) in &codes()[..2] {
        // The last few letters of a long code are zeros, so nothing is lost with them.
        for end in "FUSEHOLD:".len()..code.len() - 8 {
            for text in [&code[..end], &format!("{} Sent from my phone", &code[..end])] {
                let refusal = opened(text).err().unwrap().to_string();
                assert!(
                    refusal.contains("incomplete") && refusal.contains("cut"),
                    "{end}: {refusal}"
                );
            }
        }
    }
    assert!(matches!(opened("a shopping list"), Err(BadSave::NotASave)));
}

#[test]
fn two_different_codes_are_not_guessed_between() {
    let codes = codes();
    assert!(matches!(
        opened(&format!("{} or {}", codes[0].0, codes[2].0)),
        Err(BadSave::Ambiguous)
    ));
}

#[test]
fn a_save_file_opens_after_an_editor_has_saved_it() {
    let game = midway(Plan::Stage(12));
    let text =
        format!("\u{feff}{}\n", String::from_utf8(saved(&game)).unwrap()).replace('\n', "\r\n");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.as_bytes(), &wide] {
        assert!(saved(&opened(&lenient_text(file).unwrap()).unwrap()) == saved(&game));
    }
}

#[test]
fn a_short_code_leaves_out_battles_says_so_and_keeps_what_a_stage_has_earned() {
    for game in [from_fixture("faults/run-waiting.fhs"), midway(Plan::Stage(35))] {
        let (short, long) =
            (snapshot(game.clone()).to_short_code(), snapshot(game.clone()).to_long_code());
        assert!(short.text.len() < 2000 && short.lacks_battles);
        let at_home = opened(&short.text).unwrap();
        assert_eq!((at_home.fights().count(), at_home.armoury()), (0, game.campaign_armoury()));
        assert!(saved(&opened(&long).unwrap()) == saved(&game));
    }
}

#[test]
fn the_fullest_profile_fits_a_short_code_whole() {
    let (mut game, mut bot) = (Game::new(1, content()), Bot::new(Skill::Casual, 1));
    game.apply(GameCommand::Clock(UnixTime(1_800_000_000)), content()).unwrap();
    for stage in 1..=60 {
        assert!(balance::play_stage(stage, &mut game, &mut bot, content()).won);
    }
    game.apply(GameCommand::GoHome, content()).unwrap();
    let everything = Game::with_everything(1, content()).profile;
    (game.profile.mixes, game.profile.bestiary, game.profile.lessons) =
        (everything.mixes, everything.bestiary, everything.lessons);
    (game.profile.relics_found, game.profile.beaten) = (everything.relics_found, everything.beaten);
    game.profile.trophies = everything.trophies;
    (0..21).for_each(|day| {
        _ = game.profile.dailies.record(Day(20_800 + day), 700 + 37 * day as u32 % 500)
    });
    content().cards.cards.ids().for_each(|card| game.profile.collection.add_copies(card, 20));
    let gun =
        |level| Some(crate::rules::armoury::Gun::new(level, libm::pow(2.7, level.into()).floor()));
    for (slot, level) in crate::rules::armoury::Slot::all().zip([36, 35, 34, 33, 32, 31].repeat(2))
    {
        game.profile.armoury.grid[slot] = gun(level);
    }
    game.profile.armoury.take_stock(content());
    let code = snapshot(game.clone()).to_short_code();
    assert!(code.text.len() < 2000 && !code.lacks_battles, "{}", code.text.len());
    assert!(saved(&opened(&code.text).unwrap()) == saved(&game));

    // An Outbreak comes along, or the player is told.
    let mut run = super::outbreak::begun(3, 123_456_789, 0.3);
    let mut bot = Bot::new(Skill::Planner, 1);
    for _ in 0..3 {
        assert!(bot.go_on_in_outbreak(&mut run, content()));
        bot.finish(&mut run, content());
    }
    game.profile.outbreak = run.profile.outbreak;
    let code = snapshot(game).to_short_code();
    assert!(code.text.len() < 2000, "{}", code.text.len());
    assert_eq!(code.lacks_battles, opened(&code.text).unwrap().profile.outbreak.is_none());
}

/// If this fails, the end of the dictionary has changed, and so have all the codes that players hold.
#[test]
fn a_kept_short_code_still_opens() {
    assert_eq!(from_fixture("saves/short-code-1.txt").profile.reached(), 23);
}
