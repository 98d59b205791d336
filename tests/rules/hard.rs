//! Hard, and a battle's other terms.

use super::stages::win;
use super::{assert_near, content};
use crate::rules::battle::{Battle, Plan, Terms};
use crate::rules::content::BoxKind;
use crate::rules::game::{Game, GameCommand, Jump};
use crate::rules::refusal::Refusal;
use crate::rules::replay::Replay;

fn first_enemy(mut battle: Battle) -> (f64, f64, f64) {
    battle.edit_mage().picks = 0;
    while battle.enemies().next().is_none() {
        battle.step(content());
    }
    let unit = battle.enemies().next().unwrap();
    (unit.max_hp, unit.origin.toughness, unit.origin.power)
}

#[test]
fn a_load_multiplies_health_and_nothing_else_and_hard_does_so_by_its_stages_figure() {
    for stage in [8, 33] {
        let under = |hard, load| {
            let jump =
                Jump { terms: Terms { hard, load, tier: 0 }, ..Jump::new(Plan::Stage(stage), 1) };
            first_enemy(jump.begin(jump.at_home(content()), content()).fight.unwrap().battle)
        };
        let (usual, heavy, hard) = (under(false, 1.0), under(false, 2.5), under(true, 1.0));
        assert_near(heavy.0 / usual.0, 2.5, 1e-9);
        assert_near(hard.0 / usual.0, content().campaign.stage(stage).def.hard, 1e-9);
        assert_eq!([(heavy.1, heavy.2), (hard.1, hard.2)], [(usual.1, usual.2); 2]);
    }
}

#[test]
fn hard_opens_once_a_stage_is_cleared_and_pays_its_medal_once() {
    let mut game = Game::at_home_before(4, 1, content());
    assert_eq!(game.apply(GameCommand::StartHard(4), content()), Err(Refusal::Locked));
    game.apply(GameCommand::StartHard(3), content()).unwrap();
    assert!(Replay::of(game.fight.as_ref().unwrap(), content()).unwrap().has_fair_terms(content()));
    for _ in 0..2 {
        win(&mut game, 0.0);
        assert_eq!((game.profile.cleared[2].medal, game.profile.boxes[BoxKind::Lucky]), (true, 1));
        game.apply(GameCommand::Restart, content()).unwrap();
        assert!(game.battle().unwrap().terms.hard);
    }
    assert!(!game.profile.cleared[1].medal && game.profile.reached() == 4);
}

#[test]
fn hard_keeps_pace_with_the_guns_of_later_stages_and_normal_does_not() {
    let against_guns = |reached, command| {
        let mut game = Game::at_home_before(reached, 1, content());
        game.apply(command, content()).unwrap();
        let damage = game.armoury().sustained_damage(content());
        first_enemy(game.fight.unwrap().battle).0 / damage
    };
    let [hard, normal] = [GameCommand::StartHard(12), GameCommand::Start(Plan::Stage(12))]
        .map(|command| against_guns(40, command) / against_guns(13, command));
    assert!((0.6..1.6).contains(&hard) && normal < 0.001, "{hard}, {normal}");
}
