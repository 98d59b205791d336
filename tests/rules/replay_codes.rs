//! A replay as text, in the shapes in which messages arrive.

use itertools::Itertools;

use super::{content, edited_content};
use crate::bot::{Bot, Skill};
use crate::rules::battle::Plan;
use crate::rules::game::{Game, GameCommand, Score};
use crate::rules::refusal::Refusal;
use crate::rules::replay::{BadReplay, Playback, Replay};

fn replay(stage: u32, seed: u64) -> Replay {
    let mut game = Game::jumped_to(Plan::Stage(stage), seed, content());
    Bot::new(Skill::Skilled, seed).finish(&mut game, content());
    Replay::of(game.fight.as_ref().unwrap(), content()).unwrap()
}

#[test]
fn a_code_plays_to_its_end_however_it_was_wrapped_or_quoted() {
    let code = replay(3, 1).to_code();
    let lines =
        |mark: &str| code.as_bytes().chunks(72).map(|it| str::from_utf8(it).unwrap()).join(mark);
    for text in [
        code.clone(),
        format!("\u{feff}Beat this: “{code}” (good luck)\r\n"),
        lines("\r\n"),
        format!("> {}", lines("\n> ")),
        format!("{code}\n\n> {code}"),
    ] {
        let mut playback = Playback::new(Replay::from_code(&text, content()).unwrap()).unwrap();
        playback.run().unwrap();
        assert!(playback.is_comparable(content()));
    }
}

#[test]
fn a_bad_code_names_its_cause() {
    let [code, other] = [1, 2].map(|seed| replay(3, seed).to_code());
    let read = |text: &str| Replay::from_code(text, content()).err().unwrap();
    assert!(matches!(read("see you at nine"), BadReplay::NoCode));
    assert!(matches!(read(&format!("{code} or {other}")), BadReplay::TwoCodes));
    for end in (0..code.len() - 8).step_by(37) {
        assert!(Replay::from_code(&code[..end], content()).is_err(), "{end}");
    }
    let changed = edited_content(&[["mage.ron", "walk_speed: 6", "walk_speed: 7"]]);
    assert!(matches!(Replay::from_code(&code, &changed), Err(BadReplay::OtherContent)));
}

#[test]
fn a_challenge_is_on_the_replays_seed_with_ones_own_guns_and_only_where_one_has_got_to() {
    let replay = replay(8, 77);
    let challenge = GameCommand::Challenge(replay.challenge());
    assert_eq!(
        Game::at_home_before(7, 1, content()).apply(challenge, content()),
        Err(Refusal::Locked)
    );
    let mut game = Game::at_home_before(12, 1, content());
    let best = game.profile.armoury.grid.best().unwrap().1.level;
    for command in [challenge, GameCommand::Restart] {
        game.apply(command, content()).unwrap();
        let fight = game.fight.as_ref().unwrap();
        assert_eq!(
            (fight.setup.seed, fight.rival),
            (replay.setup.seed, Some(replay.challenge().score))
        );
        assert_eq!(game.armoury().grid.best().unwrap().1.level, best);
    }
}

#[test]
fn a_win_beats_a_loss_a_quicker_win_a_slower_and_more_kills_fewer() {
    let score = |won, kills, ticks| Score { won, kills, ticks };
    let rising =
        [score(false, 5, 900), score(false, 9, 100), score(true, 8, 500), score(true, 7, 400)];
    for [worse, better] in rising.into_iter().array_combinations() {
        assert!(better.beats(worse) && !worse.beats(better) && !better.beats(better));
    }
}
