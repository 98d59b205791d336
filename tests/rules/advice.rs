//! The advice after a defeat follows from that battle, and following it helps.

use std::collections::BTreeMap;

use glam::DVec2;
use strum::IntoEnumIterator;

use super::content;
use crate::bot::{Bot, Skill};
use crate::rules::armoury::{ArmouryCommand, Gun, Slot};
use crate::rules::battle::{Command, Opponent, Origin, Outcome, Plan, Rank, Spawn, Terms};
use crate::rules::content::{Id, Source, Spell, TeamId, Upgrade};
use crate::rules::game::{Advice, Bearer, Challenge, Game, GameCommand, Score};
use crate::rules::progress::DeckKind;

/// A player who does only what he has been told to.
#[derive(Clone)]
struct Pupil {
    game: Game,
    casts: bool,
    plays_cards: bool,
}

impl Pupil {
    fn new(stage: u32, seed: u64) -> Self {
        Self {
            game: Game::at_home_before(stage, seed, content()),
            casts: false,
            plays_cards: false,
        }
    }

    fn tries(&mut self, command: GameCommand) -> bool {
        self.game.apply(command, content()).is_ok()
    }

    /// He has good habits, but weak guns.
    fn fall_behind(&mut self) {
        (self.casts, self.plays_cards) = (true, true);
        let profile = &mut self.game.profile;
        for slot in Slot::all() {
            profile.armoury.grid[slot].iter_mut().for_each(|gun| gun.level = gun.level.max(3) - 2);
        }
    }

    /// Gives back how far he got: his kills, and what is left of the fort.
    fn fight(&mut self, stage: u32, seed: u64) -> f64 {
        let score = Score { won: false, kills: 0, ticks: 0 };
        let challenge =
            Challenge { plan: Plan::Stage(stage), terms: Terms::default(), seed, score };
        assert!(self.tries(GameCommand::Challenge(challenge)));
        while self.game.battle().unwrap().outcome.is_none() {
            let battle = self.game.fight.as_mut().map(|fight| &mut fight.battle).unwrap();
            battle.edit_mage().picks = 0;
            let foe = battle.leading_foe(TeamId::Player).map(|it| it.at).filter(|at| at.x < 12.0);
            let card = battle.hand().affordable_card(content()).filter(|_| self.plays_cards);
            if let Some((place_in_hand, at)) = card.zip(foe) {
                let play = |at| GameCommand::Battle(Command::PlayCard { place_in_hand, at });
                let _ = self.tries(play(at)) || self.tries(play(DVec2::new(4.0, at.y)));
            }
            if self.casts && foe.is_some() {
                Spell::iter().for_each(|it| _ = self.tries(GameCommand::Battle(Command::Cast(it))));
            }
            self.game.step(content());
            self.game.events.clear();
        }
        let player = self.game.battle().unwrap().player();
        f64::from(player.tally.kills) + player.fort.unwrap().hp.max(0.0)
    }

    fn follow(&mut self, advice: Advice, stage: u32) {
        let trade = |pupil: &mut Self, command| pupil.tries(GameCommand::Armoury(command));
        match advice {
            Advice::TakeRelic => {
                let offer = self.game.profile.relics_for(stage, content()).offer(content());
                assert!(self.tries(GameCommand::TakeRelic(Bearer::Stage(stage), offer[0])));
            }
            Advice::BuyGuns => while trade(self, ArmouryCommand::Buy) {},
            Advice::BuyUpgrades => {
                while [Upgrade::Power, Upgrade::Speed]
                    .map(|it| trade(self, ArmouryCommand::Upgrade(it)))
                    .contains(&true)
                {}
            }
            Advice::PlayCards => self.plays_cards = true,
            Advice::CastSpells => self.casts = true,
            Advice::Dash | Advice::MindBoss(_) | Advice::Counter { .. } | Advice::Study(_) => {}
        }
    }
}

/// At the results of a stage in which the player, with feeble guns, did nothing.
pub fn left_to_fall(stage: u32, seed: u64) -> Game {
    let mut pupil = Pupil::new(stage, seed);
    Slot::all().for_each(|slot| {
        pupil.game.profile.armoury.grid[slot] = (slot.index() == 5).then(|| Gun::new(1, 0.0))
    });
    pupil.fight(stage, seed);
    assert_eq!(pupil.game.battle().unwrap().outcome, Some(Outcome::Lost));
    pupil.game.fight.as_mut().unwrap().rival = None;
    pupil.game
}

#[test]
fn following_each_kind_of_advice_gets_further_than_trying_again_without_it() {
    // Times given, and how far he got without it and with it.
    let mut totals: BTreeMap<String, [f64; 3]> = BTreeMap::new();
    let stages = (11..60).filter(|it| it % 5 != 0);
    for (stage, seed) in stages.flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
        let mut pupil = Pupil::new(stage, seed);
        if seed < 3 {
            pupil.fall_behind();
        }
        pupil.fight(stage, seed);
        for _ in 0..12 {
            // He has spent his coins, or has none of the room that more guns would need.
            let armoury = &mut pupil.game.profile.armoury;
            match seed {
                1 => armoury.coins = 0.0,
                2 => Slot::all().for_each(|slot| {
                    _ = armoury.grid[slot].get_or_insert(Gun::new(1 + slot.index() as u32 % 6, 0.0))
                }),
                _ => {}
            }
            let is_a_deed = |it: &Advice| !matches!(it, Advice::Study(_) | Advice::MindBoss(_));
            let Some(advice) = pupil.game.advice(content()).filter(is_a_deed) else { break };
            let without = pupil.clone().fight(stage, seed);
            pupil.follow(advice, stage);
            let kind = String::from_iter(
                format!("{advice:?}").chars().take_while(char::is_ascii_alphabetic),
            );
            let total = totals.entry(kind).or_default();
            *total = [total[0] + 1.0, total[1] + without, total[2] + pupil.fight(stage, seed)];
        }
    }
    println!("{totals:?}");
    for kind in ["TakeRelic", "BuyGuns", "BuyUpgrades", "PlayCards", "CastSpells"] {
        assert!(
            totals.get(kind).is_some_and(|[_, without, with]| with > without),
            "{kind}: {totals:?}"
        );
    }
}

#[test]
fn a_mage_who_never_dashed_is_told_to_and_gets_further_when_he_does() {
    let run = |dashes, seed| {
        let mut game = Game::with_everything(seed, content());
        game.profile.records.arena_top_tier = 4;
        game.profile.records.arena_ticks = Some(1);
        game.apply(GameCommand::StartArena(5), content()).unwrap();
        let mut bot = Bot::new(Skill::Planner, seed);
        bot.dashes = dashes;
        bot.finish(&mut game, content());
        (game.advice(content()), game.battle().unwrap().arena().unwrap().waves_won)
    };
    let ((advice, without), (_, with)) = (run(false, 1), run(true, 1));
    assert!(advice == Some(Advice::Dash) && with > without, "{advice:?} {without} {with}");
}

#[test]
fn the_culprits_add_up_to_what_the_fort_lost() {
    for stage in [4, 7, 16, 33] {
        let game = left_to_fall(stage, 1);
        let fight = game.fight.as_ref().unwrap();
        let harm: f64 = fight.notes.culprits().iter().map(|it| it.1).sum();
        assert!((harm - 200.0).abs() < 1.0, "stage {stage}: {harm}");
    }
}

#[test]
fn a_lost_duel_names_an_owned_card_that_beats_one_which_the_deck_could_not() {
    let mut advised = 0;
    for rival in content().rivals() {
        let mut game = Game::with_everything(1, content());
        let start = GameCommand::Start(Plan::Duel(Opponent::Rival(rival.id)));
        for command in [start, GameCommand::Battle(Command::GiveUp)] {
            game.apply(command, content()).unwrap();
        }
        let beats =
            |card: Id, other| content().cards.cards.get(card).unwrap().beats.contains(&other);
        if let Some(Advice::Counter { card, against }) = game.advice(content()) {
            let deck = game.profile.deck(DeckKind::Duel, content());
            assert!(rival.def.deck.contains(&against) && beats(card, against));
            assert!(!deck.iter().any(|it| beats(*it, against)));
            advised += 1;
        }
    }
    assert!(advised > 0);
}

#[test]
fn a_fort_that_fell_to_a_boss_is_told_of_its_trick() {
    let mut game = Game::jumped_to(Plan::Stage(10), 1, content());
    let origin = Origin::new(TeamId::Enemy, Source::Plague, 50.0);
    let king = Spawn {
        kind: Id::of("slime_king"),
        at: DVec2::new(4.0, 7.0),
        rank: Rank::Ordinary,
        origin,
    };
    game.fight.as_mut().unwrap().battle.spawn(king, content()).unwrap().set_health(1e12);
    Bot::new(Skill::Skilled, 1).finish_by(3600, &mut game, content());
    game.profile.armoury.coins = 0.0;
    assert_eq!(game.advice(content()), Some(Advice::MindBoss(Id::of("slime_king"))));
}
