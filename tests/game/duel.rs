//! Duels by touch: against a rival, and face to face.

use bevy::input::touch::TouchPhase;
use bevy::math::DVec2;
use bevy::prelude::*;

use super::Phone;
use crate::action::Screen;
use crate::bot::Skill;
use crate::bot::duel::Mind;
use crate::rules::battle::{Command, Opponent, Outcome, Plan};
use crate::rules::content::TeamId::{Enemy, Player};
use crate::rules::content::{Id, PlayStyle, Source, TeamId};
use crate::rules::game::{Game, GameCommand};
use crate::rules::progress::Lesson;
use crate::rules_tests::content;
use crate::theme::Layout;

fn at_the_ladder() -> Phone {
    let mut game = Game::at_home_before(10, 1, content());
    game.profile.lessons.retain(|lesson| *lesson < Lesson::Duel);
    let mut phone = Phone::with(game);
    phone.play("tap duel");
    phone
}

fn face_to_face() -> Phone {
    let mut phone = at_the_ladder();
    phone.play("tap face_to_face; tap start:face_to_face; skip 1");
    phone
}

fn card(phone: &Phone, team: TeamId, place: usize) -> Vec2 {
    let hand = if team == Player { "card" } else { "far_card" };
    phone.place_of(&format!("{hand}:{}", place + 1)).center()
}

fn on_screen(phone: &Phone, at: DVec2) -> Vec2 {
    let layout = phone.get::<Layout>();
    layout.siege.field.to_screen(at) * layout.zoom
}

/// Each finger goes from its first point to its second, and all move in the same frames.
fn drag_together(phone: &mut Phone, drags: &[(Vec2, Vec2)]) {
    use TouchPhase::{Ended, Moved, Started};
    for (phase, share) in [(Started, 0.0), (Moved, 0.5), (Moved, 1.0), (Ended, 1.0)] {
        for (finger, (from, to)) in (0..).zip(drags) {
            phone.touch(finger, phase, from.lerp(*to, share));
        }
        phone.frame(1.0 / 60.0);
    }
}

fn troop_in_hand(phone: &Phone, team: TeamId) -> usize {
    let deploys = |id| {
        matches!(
            content().cards.cards.get(id).unwrap().play,
            crate::rules::content::Play::Deploy(_)
        )
    };
    phone.battle().teams[team].hand.unwrap().held().iter().position(|it| deploys(it.id)).unwrap()
}

fn troops(phone: &Phone, team: TeamId) -> Vec<DVec2> {
    let units = phone.battle().foes_of(team.foe());
    units.filter(|unit| unit.origin.source == Source::Cards).map(|unit| unit.at).collect()
}

#[test]
fn the_first_rival_is_beaten_by_dragging_cards_and_gives_up_its_prize() {
    let mut phone = at_the_ladder();
    phone.play("tap rival:pip; tap duel:pip; wait 3");
    assert!(phone.says("Drag a troop to a bridge"));
    let mind = Mind::of_bot(Skill::Skilled, phone.battle(), Player, content());
    while phone.battle().outcome.is_none() {
        match mind.choose(phone.battle(), Player, 1, content()) {
            Some(play) => {
                let drag = (card(&phone, Player, play.place_in_hand), on_screen(&phone, play.at));
                drag_together(&mut phone, &[drag]);
            }
            None => phone.frame(1.0 / 60.0),
        }
    }
    assert_eq!(phone.battle().outcome, Some(Outcome::Won));
    assert!(phone.play("until home; wait 1").says("Victory"));
    let profile = &phone.session().game.profile;
    assert!(profile.owns(Id::of("rat_pack"), content()));
    assert!([Lesson::March, Lesson::Defend].iter().all(|it| profile.lessons.contains(it)));
    assert_eq!(phone.play("tap rival:barnaby").top(), Screen::Rival(Id::of("barnaby")));
}

#[test]
fn face_to_face_both_players_drag_a_card_at_the_same_moment() {
    let mut phone = face_to_face();
    let aims = [(Player, DVec2::new(3.0, 8.0)), (Enemy, DVec2::new(11.0, 14.0))];
    let drags = aims
        .map(|(team, at)| (card(&phone, team, troop_in_hand(&phone, team)), on_screen(&phone, at)));
    drag_together(&mut phone, &drags);
    for (team, at) in aims {
        let troops = troops(&phone, team);
        assert!(troops.len() == 1 && troops[0].distance(at) < 0.2, "{team:?}: {troops:?}");
    }
    let played_at = TeamId::BOTH.map(|team| phone.battle().teams[team].played_at);
    assert_eq!(played_at[0], played_at[1]);
}

#[test]
fn face_to_face_a_tap_on_the_field_is_for_the_player_whose_half_it_is_in() {
    let mut phone = face_to_face();
    let [near, far] = TeamId::BOTH.map(|team| troop_in_hand(&phone, team) + 1);
    phone.play(&format!("tap card:{near}; tap far_card:{far}; tap @11,16"));
    assert_eq!(TeamId::BOTH.map(|team| troops(&phone, team).len()), [0, 1]);
    phone.play("tap @3,6");
    assert_eq!(TeamId::BOTH.map(|team| troops(&phone, team).len()), [1, 1]);
}

#[test]
fn face_to_face_each_picks_a_deck_and_a_rematch_takes_one_tap() {
    let mut phone = at_the_ladder();
    phone.play("tap face_to_face; tap far_deck:counter; tap start:face_to_face; skip 1");
    let decks = |phone: &Phone| {
        TeamId::BOTH.map(|team| {
            let mut cards = phone.battle().teams[team].hand.unwrap().deck().ids();
            cards.sort();
            cards
        })
    };
    let duel = content().duel.as_ref().unwrap();
    let chosen = [duel.starting_deck, duel.house_decks[&PlayStyle::Counter]].map(|mut deck| {
        deck.sort();
        deck.to_vec()
    });
    assert_eq!(decks(&phone), chosen);
    phone.edit().game.apply(GameCommand::Battle(Command::GiveUp), content()).unwrap();
    assert!(phone.play("until restart").says("Red wins!"));
    phone.play("tap restart; wait 0.1");
    assert!(phone.battle().outcome.is_none() && decks(&phone) == chosen);
}

#[test]
fn time_does_not_slow_for_a_selected_card() {
    let mut phone = face_to_face();
    let before = phone.play("tap card:1").battle().tick;
    assert!(phone.play("wait 2").battle().tick - before >= 119);
}

#[test]
fn a_duel_outlives_the_process_and_opens_paused() {
    let plan = Plan::Duel(Opponent::Rival(Id::of("regent")));
    let mut phone = Phone::with(Game::jumped_to(plan, 1, content()));
    let hash = phone.play("skip 30; suspend").battle().hash();
    let phone = phone.killed();
    assert_eq!((phone.top(), phone.battle().hash()), (Screen::Pause, hash));
}

#[test]
fn a_card_s_page_plays_its_demonstration_and_changes_nothing_of_the_player_s() {
    let mut phone = Phone::with(Game::with_everything(1, content()));
    phone.play("tap deck; tap about:rat_pack; wait 1");
    let rats = |phone: &Phone| {
        phone.drawn(crate::assets::Art::new(crate::assets::Folder::Unit, Id::of("rat")))
    };
    let before = rats(&phone);
    let after = rats(phone.play("wait 0.3"));
    assert!(before.len() == 6 && before[0].centre != after[0].centre);
    assert!(phone.says("Beats") && phone.says("Loses to") && phone.session().game.fight.is_none());
}
