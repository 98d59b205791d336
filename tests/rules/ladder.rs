//! Winning cards, climbing the ladder, and keeping decks.

use glam::DVec2;

use super::saves::{loaded, saved};
use super::{content, fixture};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Command, Opponent, Outcome, Plan};
use crate::rules::content::{Id, TeamId};
use crate::rules::game::{Game, GameCommand};
use crate::rules::progress::{DeckKind, Prize};
use crate::rules::refusal::Refusal;

fn challenge(game: &mut Game, rival: &str) -> Result<(), Refusal> {
    game.apply(GameCommand::Start(Plan::Duel(Opponent::Rival(Id::of(rival)))), content())
}

fn beat(game: &mut Game, rival: &str) -> Vec<Prize> {
    challenge(game, rival).unwrap();
    game.fight.as_mut().unwrap().apply(TeamId::Enemy, Command::GiveUp, content()).unwrap();
    game.step(content());
    game.fight.as_ref().unwrap().results.clone().unwrap().prizes
}

fn put(game: &mut Game, kind: DeckKind, card: &str) -> Result<(), Refusal> {
    game.apply(GameCommand::PutInDeck { kind, card: Id::of(card), place: 0 }, content())
}

#[test]
fn a_new_player_has_four_cards_and_the_campaign_gives_five_more_one_at_a_time() {
    let (mut game, mut bot) = (Game::new(1, content()), Bot::new(Skill::Skilled, 1));
    let mut counts = Vec::new();
    for stage in 1..=9 {
        game.apply(GameCommand::Start(Plan::Stage(stage)), content()).ok();
        let owned = game.profile.owned_cards(content());
        assert!(game.battle().unwrap().hand().deck().iter().all(|card| owned.contains(&card.id)));
        bot.finish(&mut game, content());
        let prizes = &game.fight.as_ref().unwrap().results.as_ref().unwrap().prizes;
        let shown = prizes.iter().filter(|prize| matches!(prize, Prize::Card(_))).count();
        assert_eq!(owned.len() + shown, game.profile.owned_cards(content()).len());
        counts.push(owned.len());
    }
    assert_eq!(counts, [4, 4, 4, 5, 6, 7, 8, 9, 9]);
}

#[test]
fn a_player_of_release_1_keeps_all_nine_from_the_first_stage_on() {
    let game = loaded(&saved(&loaded(&fixture("release-1/first-minute.fhs"))));
    assert!(game.profile.reached() < 4 && game.profile.owned_cards(content()).len() == 9);
}

#[test]
fn a_first_win_gives_the_rival_s_card_and_a_second_gives_nothing() {
    let mut game = Game::at_home_before(10, 1, content());
    assert_eq!(put(&mut game, DeckKind::Siege, "rat_pack"), Err(Refusal::Locked));
    assert!(beat(&mut game, "pip").contains(&Prize::Card(Id::of("rat_pack"))));
    assert_eq!(beat(&mut game, "pip"), []);
    for kind in [DeckKind::Siege, DeckKind::Duel] {
        put(&mut game, kind, "rat_pack").unwrap();
        assert_eq!(game.profile.deck(kind, content())[0], Id::of("rat_pack"));
    }
}

#[test]
fn a_league_opens_once_the_one_below_is_beaten_and_a_loss_never_costs_it() {
    assert_eq!(challenge(&mut Game::at_home_before(9, 1, content()), "pip"), Err(Refusal::Locked));
    let mut game = Game::at_home_before(10, 1, content());
    for rival in ["wren", "pip", "tansy", "barnaby", "old_moss"] {
        assert_eq!(challenge(&mut game, "hob"), Err(Refusal::Locked));
        beat(&mut game, rival);
    }
    for rival in ["hob", "pip"] {
        challenge(&mut game, rival).unwrap();
        Bot::new(Skill::Idle, 1).finish(&mut game, content());
        assert_eq!(
            (game.battle().unwrap().outcome, game.profile.league(content())),
            (Some(Outcome::Lost), 1)
        );
    }
}

#[test]
fn levels_count_for_nothing_in_a_duel_and_leaving_one_parks_nothing() {
    let mut game = Game::with_everything(1, content());
    game.apply(GameCommand::LevelCard(Id::of("bear_berserker")), content()).unwrap();
    challenge(&mut game, "regent").unwrap();
    assert!(game.battle().unwrap().hand().deck().iter().all(|card| card.level == 1));
    let far = GameCommand::PlayFarCard { place_in_hand: 0, at: DVec2::new(7.0, 18.0) };
    assert_eq!(
        game.apply(far, content()),
        Err(Refusal::NotNow),
        "the rival's hand is not the player's"
    );
    game.apply(GameCommand::GoHome, content()).unwrap();
    assert_eq!(game.fights().count(), 0);
}

#[test]
fn each_preset_keeps_its_own_cards_through_a_save() {
    for kind in [DeckKind::Siege, DeckKind::Duel] {
        let mut game = Game::with_everything(1, content());
        let cards = ["meteor", "gale", "flare"];
        for (preset, card) in (0..).zip(cards) {
            game.apply(GameCommand::ChoosePreset(kind, preset), content()).unwrap();
            put(&mut game, kind, card).unwrap();
        }
        assert_eq!(game.apply(GameCommand::ChoosePreset(kind, 3), content()), Err(Refusal::NotNow));
        let mut game = loaded(&saved(&game));
        for (preset, card) in (0..).zip(cards) {
            game.apply(GameCommand::ChoosePreset(kind, preset), content()).unwrap();
            assert_eq!(game.profile.deck(kind, content())[0], Id::of(card));
        }
    }
}
