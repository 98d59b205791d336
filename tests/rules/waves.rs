//! Written waves: their formations, their preview, and calling one early.

use super::{Bench, assert_near, content, edited_content};
use crate::bot::{Bot, Skill};
use crate::rules::battle::{Announcement, Command, Event, Plan, Rank};
use crate::rules::content::{Id, TeamId};
use crate::rules::game::Game;
use crate::rules::refusal::Refusal;
use crate::rules::time::seconds;

const FIRST_GROUP: &str = r#"(kind: "virus", count: 3)"#;

/// When and in which lane each of this group comes, as the first wave of stage 1.
fn arrivals(group: &str) -> Vec<(f64, f64, Id)> {
    let content = edited_content(&[["chapters/1_meadow.ron", FIRST_GROUP, group]]);
    let (mut bench, mut seen) = (Bench::under(content, Plan::Stage(1), 1), Vec::new());
    while bench.battle.written().unwrap().begun < 2 {
        bench.step();
        seen.extend(bench.events.drain(..).filter_map(|event| match event {
            Event::Arrived { at, kind, .. } if bench.battle.written().unwrap().begun < 2 => {
                Some((seconds(bench.battle.tick), at.y, kind))
            }
            _ => None,
        }));
    }
    seen
}

#[test]
fn each_formation_has_its_shape() {
    let of = |formation: &str| {
        arrivals(&format!(r#"(kind: "virus", count: 5, lane: 6, formation: {formation})"#))
    };
    let file = of("File");
    assert!(
        file.windows(2).all(|it| it[1].0 - it[0].0 > 1.0)
            && file.iter().all(|it| (it.1 - 6.0).abs() < 0.3)
    );
    let wall = of("Wall");
    assert!(
        wall.len() == 5 && wall.windows(2).all(|it| it[1].0 == it[0].0 && it[1].1 - it[0].1 > 1.0)
    );
    let wedge = of("Wedge");
    let aside = |index: usize| (wedge[index].1 - 6.0).abs();
    assert!(
        wedge[0].0 < wedge[1].0
            && wedge[2].0 < wedge[3].0
            && aside(0) < aside(1)
            && aside(2) < aside(3)
    );
    let pincer = of("Pincer");
    let beyond = |holds: fn(f64) -> bool| pincer.iter().filter(|it| holds(it.1)).count();
    assert_eq!((beyond(|lane| lane > 10.5), beyond(|lane| lane < 2.5)), (3, 2));
    let escort = of(r#"Escort("medic")"#);
    assert!(escort.len() == 6 && escort[5].2 == Id::of("medic") && escort[5].0 > escort[4].0);
}

#[test]
fn the_preview_names_just_those_who_then_come_and_no_random_event() {
    let mut surprises = 0;
    for seed in 0..12 {
        let mut bench = Bench::new(Plan::Stage(13), seed);
        let (mut promised, mut came) = (Vec::new(), Vec::new());
        while bench.battle.outcome.is_none() {
            let written = bench.battle.written().unwrap();
            let (next, begun): (Vec<Id>, _) =
                (written.next_wave().map(|it| it.kind).collect(), written.begun);
            bench.battle.edit_mage().picks = 0;
            bench.battle.units.iter_mut().for_each(|unit| unit.hp = 0.0);
            bench.step();
            if bench.battle.written().unwrap().begun > begun {
                promised.extend(next);
            }
        }
        for event in &bench.events {
            if let Event::Died {
                kind,
                rank: Rank::Ordinary | Rank::Elite,
                team: TeamId::Enemy,
                ..
            } = event
            {
                came.push(*kind);
            }
        }
        let written: usize =
            content().campaign.stage(13).def.members().map(|(_, count)| count as usize).sum();
        let is_surprised = bench.events.iter().any(|it| matches!(it, Event::Announced(_)));
        assert_eq!((promised.len(), came.len() > written), (written, is_surprised));
        surprises += u32::from(is_surprised);
    }
    assert!(surprises > 0);
}

#[test]
fn calling_a_wave_brings_it_at_once_and_pays_mana_and_the_coins_of_the_time_saved() {
    let mut bench = Bench::new(Plan::Stage(12), 1);
    assert_eq!(bench.apply(Command::CallWave), Err(Refusal::NotNow));
    while bench.battle.pay_for_calling(content()).is_none() {
        bench.step();
    }
    bench.battle.edit_hand().mana = 0;
    let (saved, coins) =
        (seconds(bench.battle.written().unwrap().wait), bench.battle.armoury().coins);
    bench.apply(Command::CallWave).unwrap();
    assert_eq!(bench.battle.hand().mana, (saved / 3.0).ceil() as u32);
    let owed = saved * bench.battle.armoury().income(content());
    assert_near(bench.battle.written().unwrap().owed, owed, 1e-6);
    assert_eq!(bench.battle.armoury().coins, coins, "only kills pay it");
    assert_eq!(bench.apply(Command::CallWave), Err(Refusal::NotNow));
    bench.step();
    assert!(saved > 3.0 && bench.battle.written().unwrap().begun == 2);
    while bench.battle.outcome.is_none() {
        bench.battle.edit_mage().picks = 0;
        bench.battle.units.iter_mut().for_each(|unit| unit.hp = 0.0);
        bench.step();
    }
    assert_eq!(bench.battle.written().unwrap().owed, 0.0);
}

#[test]
fn a_boss_comes_last_and_waits_for_the_field_to_be_clear() {
    for stage in [5, 10, 15, 20] {
        let mut bench = Bench::new(Plan::Stage(stage), 1);
        let straggler = bench.dummy("virus", 15.9, 13.0);
        for _ in 0..6000 {
            bench.battle.edit_mage().picks = 0;
            bench
                .battle
                .units
                .iter_mut()
                .filter(|it| it.id != straggler)
                .for_each(|it| it.hp = 0.0);
            bench.step();
        }
        let has_come = |bench: &Bench| bench.events.contains(&Event::Announced(Announcement::Boss));
        assert!(!has_come(&bench) && bench.apply(Command::CallWave).is_err());
        bench.edit(straggler).hp = 0.0;
        bench.battle.edit_tally().kills -= 1;
        bench.run(3.5);
        assert!(has_come(&bench) && bench.battle.enemies_left() == Some(1), "stage {stage}");
    }
}

#[test]
fn a_mini_boss_gains_a_trait_that_has_been_met_and_that_its_kind_lacks() {
    let mut gained = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut bench = Bench::new(Plan::Stage(9), seed);
        bench.battle.reached = 9;
        while bench.battle.outcome.is_none() {
            for elite in bench.battle.units.iter().filter(|unit| unit.rank == Rank::Elite) {
                let new = Vec::from_iter(
                    content()
                        .traits_in(elite.traits.without(elite.def(content()).unwrap().trait_set)),
                );
                assert_eq!(new.len(), 1);
                gained.insert(new[0].to_string());
            }
            bench.battle.edit_mage().picks = 0;
            bench.battle.units.iter_mut().for_each(|unit| unit.hp = 0.0);
            bench.step();
        }
    }
    assert_eq!(Vec::from_iter(gained), ["armoured", "bubble", "fast", "regenerating"]);
}

#[test]
fn the_first_twenty_stages_have_a_name_five_to_seven_waves_and_each_enemy_on_its_debut() {
    let stages = Vec::from_iter(content().campaign.stages().take(20));
    for stage in &stages {
        let waves = stage.def.waves.len() + usize::from(stage.def.boss.is_some());
        assert!(stage.def.name.is_some() && (5..=7).contains(&waves), "stage {}", stage.number);
    }
    for (kind, entry) in content().campaign.roster.iter().filter(|(_, it)| it.debut <= 20) {
        let first = stages.iter().find(|stage| stage.def.members().any(|(it, _)| it == kind));
        assert_eq!(first.map(|stage| stage.number), Some(entry.debut), "{kind}");
    }
    for chapter in stages.chunks(10) {
        assert!(chapter.iter().filter(|stage| stage.def.twist.is_some()).count() >= 3);
        assert!(chapter.windows(2).all(|pair| pair[0].def.patches != pair[1].def.patches));
    }
}

#[test]
fn stage_1_takes_about_a_minute() {
    for (skill, seed) in
        [Skill::Skilled, Skill::Casual].into_iter().flat_map(|it| [(it, 1), (it, 2)])
    {
        let mut game = Game::new(seed, content());
        Bot::new(skill, seed).finish(&mut game, content());
        assert!(
            game.profile.reached() == 2
                && (50.0..75.0).contains(&seconds(game.battle().unwrap().tick))
        );
    }
}

#[test]
fn most_enemies_die_in_the_middle_of_the_field() {
    let mut depths = Vec::new();
    for stage in 1..=20 {
        let (mut game, mut bot) =
            (Game::jumped_to(Plan::Stage(stage), 1, content()), Bot::new(Skill::Skilled, 1));
        while game.battle().unwrap().outcome.is_none() {
            bot.play(&mut game, content());
            game.step(content());
            depths.extend(game.events.drain(..).filter_map(|event| match event {
                crate::rules::game::GameEvent::Battle(Event::Died {
                    team: TeamId::Enemy,
                    at,
                    ..
                }) => Some(at.x),
                _ => None,
            }));
        }
    }
    // The middle half of the ground from the wall to the edge.
    let in_the_middle = depths.iter().filter(|x| (5.5..12.5).contains(*x)).count();
    assert!(
        in_the_middle as f64 > 0.6 * depths.len() as f64,
        "{in_the_middle} of {}",
        depths.len()
    );
}
