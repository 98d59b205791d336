//! What each relic and evolution does.

use glam::DVec2;

use super::{Bench, assert_near, content, elements, slot};
use crate::rules::armoury::{ArmouryCommand, Gun};
use crate::rules::battle::{Command, Event, Pile, Plan, Rank, Relics, UnitId};
use crate::rules::content::Element::{self, Fire, Ice, Wind};
use crate::rules::content::{Id, Spell, StatusKind};
use crate::rules::game::Jump;
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;

/// Levels of the first material.
const PISTOL: u32 = 1;
const RIFLE: u32 = 2;
const SNIPER: u32 = 4;

fn holding(relic: &str, mut bench: Bench) -> Bench {
    bench.battle.relics = Relics::exactly(&[Id::of(relic)]);
    bench.battle.fit_to(&bench.content).unwrap();
    bench
}

fn siege(relic: &str, guns: &[u32]) -> Bench {
    holding(relic, Bench::quiet_siege(guns))
}

/// With a full hand of this card.
fn dealing(relic: &str, card: &str) -> Bench {
    let mut bench = siege(relic, &[]);
    let hand = serde_json::json!({"cards": Pile::of([Id::of(card); 6]), "mana": 10, "ticks_toward_mana": 0});
    *bench.battle.edit_hand() = serde_json::from_value(hand).unwrap();
    holding(relic, bench)
}

impl Bench {
    fn play_first(&mut self, x: f64) -> Result<(), Refusal> {
        self.apply(Command::PlayCard { place_in_hand: 0, at: DVec2::new(x, 7.0) })
    }

    fn rank_at(&self, index: usize, level: u32) -> u8 {
        let knacks = self.battle.armoury().grid.knacks(slot(index), &self.content);
        knacks.rank(self.content.knack_at(level).unwrap())
    }

    fn fuse(&mut self, from: usize, to: usize) {
        self.apply(Command::Armoury(ArmouryCommand::Drop { from: slot(from), to: slot(to) }))
            .unwrap();
    }

    fn has_shown(&self, relic: &str) -> bool {
        self.events
            .iter()
            .any(|it| matches!(it, Event::RelicActed { relic: id, .. } if *id == Id::of(relic)))
    }

    fn first_hit(&mut self, id: UnitId) -> f64 {
        self.run(1.0);
        self.hits_on(id)[0]
    }

    fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }

    fn barrier(&mut self, list: &[Element]) -> UnitId {
        self.cast(Spell::Barrier, list);
        self.all("barrier")[0]
    }
}

/// The first hit of a lone pistol on a virus, after `prepare`.
fn pistol_hit(relic: &str, guns: &[u32], prepare: impl Fn(&mut Bench)) -> f64 {
    let mut bench = siege(relic, guns);
    let virus = bench.dummy("virus", 6.0, 7.0);
    prepare(&mut bench);
    bench.first_hit(virus)
}

#[test]
fn crossbrace_lends_across_corners_and_long_rail_along_rows_but_not_columns() {
    // A rifle on the corner of slot 0, a sniper below it and a shotgun at the end of its row.
    let guns = [PISTOL, 0, 0, 5, SNIPER, RIFLE];
    let ranks = |relic| [RIFLE, SNIPER, 5].map(|level| siege(relic, &guns).rank_at(0, level));
    assert_eq!(ranks("none"), [0, 1, 0]);
    assert_eq!(ranks("crossbrace"), [1, 1, 0]);
    assert_eq!(ranks("long_rail"), [0, 0, 2]);
}

#[test]
fn hot_forge_answers_a_fusion_with_a_wave_but_not_a_split_and_fusion_straight_after() {
    let mut bench = siege("hot_forge", &[PISTOL, PISTOL]);
    let virus = bench.dummy("virus", 6.0, 7.0);
    let waves = |bench: &Bench| bench.count(|it| matches!(it, Event::RelicActed { .. }));
    bench.fuse(0, 1);
    bench.step();
    assert!(bench.lost(virus) > 0.0 && waves(&bench) == 1);
    bench.apply(Command::Armoury(ArmouryCommand::Split(slot(1)))).unwrap();
    bench.fuse(0, 1);
    bench.step();
    assert_eq!(waves(&bench), 1);
}

#[test]
fn heirloom_keeps_the_parents_knack_for_30_seconds() {
    let mut bench = siege("heirloom", &[PISTOL, PISTOL]);
    bench.fuse(0, 1);
    bench.run(29.9);
    assert_eq!([PISTOL, RIFLE].map(|level| bench.rank_at(1, level)), [2, 1]);
    bench.run(0.2);
    assert_eq!(bench.rank_at(1, PISTOL), 0);
}

#[test]
fn full_house_pays_mana_at_a_wave_only_with_five_types() {
    let mana = |types: u32| {
        let mut bench = holding("full_house", Bench::new(Plan::Stage(12), 1));
        let grid = &mut bench.battle.edit_armoury().grid;
        *grid = Default::default();
        for level in 1..=types {
            grid[slot(level as usize)] = Some(Gun::new(level, 0.0));
        }
        bench.battle.edit_hand().mana = 0;
        bench.run(3.5);
        bench.battle.hand().mana
    };
    assert_eq!(mana(4), 1);
    assert!(mana(5) > 1);
}

#[test]
fn lone_wolf_gives_a_gun_that_touches_none_rank_2_and_more_damage() {
    let plain = pistol_hit("none", &[PISTOL], |_| ());
    assert_near(pistol_hit("lone_wolf", &[PISTOL], |_| ()) / plain, 1.4, 1e-9);
    assert_near(pistol_hit("lone_wolf", &[PISTOL, PISTOL], |_| ()) / plain, 1.0, 1e-9);
    // Spot's second rank deals 25% more to whom a finger holds.
    let aim = |bench: &mut Bench| bench.apply(Command::Aim(Some(DVec2::new(6.0, 7.0)))).unwrap();
    assert_near(pistol_hit("lone_wolf", &[PISTOL], aim) / plain, 1.4 * 1.25, 1e-9);
}

#[test]
fn last_round_carries_the_rays_elements_on_the_eighth_shot_of_a_pistol() {
    let mut bench = siege("last_round", &[PISTOL]);
    let virus = bench.dummy("virus", 6.0, 7.0);
    bench.battle.edit_mage().spells.ray = elements(&[Fire]);
    while !bench.unit(virus).has_status(StatusKind::Burn) && bench.battle.tick < 600 {
        bench.step();
    }
    assert_eq!(bench.hits_on(virus).len(), 8);
}

#[test]
fn bucket_line_hastens_only_the_neighbour_of_a_gun_that_reloads() {
    let shots = |relic, guns: &[u32]| {
        let mut bench = siege(relic, guns);
        bench.dummy("virus", 6.0, 7.0);
        bench.run(30.0);
        bench.count(|it| matches!(it, Event::Shot { slot: Some(it), .. } if it.index() == 0))
    };
    assert!(shots("bucket_line", &[RIFLE, PISTOL]) > shots("none", &[RIFLE, PISTOL]));
    assert_eq!(shots("bucket_line", &[RIFLE, 0, PISTOL]), shots("none", &[RIFLE, 0, PISTOL]));
}

#[test]
fn forked_ray_reaches_both_sides_from_its_first_victim() {
    let mut bench = holding("forked_ray", Bench::range());
    let all = [(6.0, 7.0), (11.0, 9.6), (11.0, 4.4), (5.0, 11.0)]
        .map(|(x, y)| bench.dummy("virus", x, y));
    bench.cast(Spell::Ray, &[]);
    bench.run(0.1);
    assert_eq!(all.map(|id| bench.hits_on(id).len()), [1, 1, 1, 0]);
}

#[test]
fn afterglow_repeats_the_ray_after_a_second_at_half_damage() {
    let mut bench = holding("afterglow", Bench::range());
    let virus = bench.dummy("virus", 8.0, 7.0);
    bench.cast(Spell::Ray, &[]);
    bench.run(0.95);
    assert_eq!(bench.hits_on(virus), [6.0]);
    bench.run(3.0);
    assert_eq!(bench.hits_on(virus), [6.0, 3.0]);
}

#[test]
fn glass_wall_explodes_when_broken_and_not_when_replaced() {
    let mut bench = holding("glass_wall", Bench::range());
    let virus = bench.dummy("virus", 7.0, 7.0);
    bench.barrier(&[]);
    let barrier = bench.barrier(&[]);
    bench.run(0.1);
    assert_eq!(bench.lost(virus), 0.0);
    bench.edit(barrier).hp = 0.0;
    bench.run(0.1);
    assert!(bench.lost(virus) > 0.0);
}

#[test]
fn mirror_wall_answers_a_bite_and_a_shot_far_harder() {
    let hurt = |kind, x| {
        let mut bench = holding("mirror_wall", Bench::range());
        let (barrier, foe) = (bench.barrier(&[]), bench.dummy(kind, x, 7.0));
        bench.edit(barrier).set_health(1000.0);
        bench.run(6.0);
        assert!(bench.lost(barrier) > 0.0, "{kind}");
        bench.lost(foe) / bench.hits_on(barrier).len() as f64
    };
    let (by_shot, by_bite) = (hurt("spitter", 8.0), hurt("virus", 5.3));
    assert!(by_bite > 0.0 && by_shot > 3.0 * by_bite, "{by_shot} and {by_bite}");
}

#[test]
fn apprentice_gives_the_turret_the_best_guns_knacks() {
    let mut bench = siege("apprentice", &[RIFLE]);
    bench.cast(Spell::Turret, &[]);
    bench.run(2.1);
    let knacks = bench.unit(bench.all("turret")[0]).origin.knacks;
    assert_eq!(knacks.rank(content().knack_at(RIFLE).unwrap()), 1);
}

#[test]
fn thermal_shock_strips_armour_only_from_one_that_both_burns_and_is_slowed() {
    let is_stripped = |list: &[Element]| {
        let mut bench = holding("thermal_shock", Bench::range());
        let shell = bench.dummy("shell", 8.0, 7.0);
        bench.cast(Spell::Ray, list);
        bench.run(0.5);
        bench.unit(shell).condition.strips_armour
    };
    assert_eq!([&[Fire][..], &[Ice], &[Fire, Ice]].map(is_stripped), [false, false, true]);
}

#[test]
fn anvil_stuns_one_that_is_pushed_into_a_hedge_or_another_but_not_into_the_open() {
    let is_stunned = |mut bench: Bench, at: DVec2, behind: bool| {
        let virus = bench.dummy("virus", at.x, at.y);
        if behind {
            bench.dummy("virus", at.x + 1.3, at.y);
        }
        bench.battle.edit_caster().at.y = at.y;
        bench.cast(Spell::Ray, &[Wind, Wind]);
        bench.run(0.5);
        bench.unit(virus).has_status(StatusKind::Stun)
    };
    let (open, middle) = (|| holding("anvil", Bench::range()), DVec2::new(8.0, 7.0));
    assert_eq!([false, true].map(|behind| is_stunned(open(), middle, behind)), [false, true]);
    let hedged = holding("anvil", Bench::empty_stage(6));
    let hedge = hedged.battle.field.blocks[0];
    assert!(is_stunned(hedged, DVec2::new(hedge.min.x - 0.8, hedge.centre().y), false));
}

#[test]
fn purist_recharges_a_spell_of_one_element_35_percent_faster() {
    let wait = |list: &[Element]| {
        let mut bench = siege("purist", &[]);
        bench.battle.edit_mage().spells.ray = elements(list);
        bench.apply(Command::Cast(Spell::Ray)).unwrap();
        bench.battle.caster().cooldowns.ray
    };
    let (usual, faster) = (ticks(6.0), ticks(6.0 / 1.35));
    assert_eq!(
        [&[][..], &[Ice], &[Ice, Ice], &[Ice, Fire]].map(wait),
        [usual, faster, faster, usual]
    );
}

#[test]
fn encore_repeats_every_fourth_spell() {
    let mut bench = holding("encore", Bench::range());
    let virus = bench.dummy("virus", 8.0, 7.0);
    let hits = [(); 8].map(|()| {
        bench.play("thunder_cloud", 8.0, 7.0);
        bench.run(1.0);
        bench.hits_on(virus).len()
    });
    assert_eq!(hits, [1, 2, 3, 5, 6, 7, 8, 10]);
}

#[test]
fn bone_tithe_refunds_a_mana_for_a_troop_and_none_for_a_building() {
    let refund = |card| {
        let mut bench = siege("bone_tithe", &[]);
        let (unit, before) = (bench.play(card, 5.0, 7.0), bench.battle.hand().mana);
        bench.edit(unit).hp = 0.0;
        bench.run(0.1);
        bench.battle.hand().mana - before
    };
    assert_eq!(["bear_berserker", "catapult"].map(refund), [1, 0]);
}

#[test]
fn masonry_doubles_the_40_seconds_of_a_building() {
    let mut bench = holding("masonry", Bench::range());
    bench.play("catapult", 5.0, 7.0);
    let life = bench.ticks_while(90.0, |bench| !bench.all("catapult").is_empty());
    assert_near(life.into(), ticks(80.0).into(), 2.0);
}

#[test]
fn banner_gives_troops_the_barriers_elements_and_buildings_none() {
    let burns = |card| {
        let mut bench = holding("banner", Bench::range());
        bench.battle.edit_mage().spells.barrier = elements(&[Fire]);
        let virus = bench.dummy("virus", 8.0, 7.0);
        bench.play(card, 4.0, 7.0);
        bench.run(6.0);
        assert!(bench.lost(virus) > 0.0);
        bench.unit(virus).has_status(StatusKind::Burn)
    };
    assert_eq!(["frost_ranger", "catapult"].map(burns), [true, false]);
}

#[test]
fn contagion_passes_a_curse_on_at_death() {
    let mut bench = holding("contagion", Bench::range());
    let [cursed, near] = [6.0, 10.0].map(|x| bench.dummy("virus", x, 7.0));
    bench.play("curse_doll", 6.0, 7.0);
    bench.run(0.1);
    assert!(!bench.unit(near).has_status(StatusKind::Cursed));
    bench.edit(cursed).hp = 0.0;
    bench.run(0.1);
    assert!(bench.unit(near).has_status(StatusKind::Cursed));
}

#[test]
fn overflow_recharges_spells_only_while_the_mana_is_full() {
    let wait = |mana| {
        let mut bench = siege("overflow", &[]);
        bench.battle.edit_hand().mana = mana;
        bench.apply(Command::Cast(Spell::Ray)).unwrap();
        bench.run(2.5);
        bench.battle.caster().cooldowns.ray
    };
    assert_eq!(wait(0), ticks(3.5));
    assert!(wait(10) < ticks(2.0));
}

#[test]
fn vanguard_stuns_those_near_a_troop_as_it_is_deployed() {
    let mut bench = holding("vanguard", Bench::range());
    let foes = [8.0, 14.0].map(|x| bench.dummy("virus", x, 7.0));
    bench.play("bear_berserker", 6.0, 7.0);
    bench.run(0.1);
    assert_eq!(foes.map(|id| bench.unit(id).has_status(StatusKind::Stun)), [true, false]);
}

#[test]
fn pauper_strengthens_cards_of_3_mana_or_less() {
    let damage = |relic, card| {
        let mut bench = holding(relic, Bench::range());
        let virus = bench.dummy("virus", 8.0, 7.0);
        bench.play(card, 8.0, 7.0);
        bench.run(2.0);
        bench.lost(virus)
    };
    let gain = |card| damage("pauper", card) / damage("none", card);
    assert_near(gain("thunder_cloud"), 1.4, 1e-9);
    assert_near(gain("meteor"), 1.0, 1e-9);
}

#[test]
fn glass_keep_deals_35_percent_more_and_the_fort_takes_double() {
    let hit = |relic| pistol_hit(relic, &[PISTOL], |_| ());
    assert_near(hit("glass_keep") / hit("none"), 1.35, 1e-9);
    let bitten = |relic| {
        let mut bench = holding(relic, Bench::range());
        bench.dummy("virus", 2.4, 7.0);
        bench.run(5.0);
        bench.battle.fort().damage_taken
    };
    assert!(bitten("none") > 0.0);
    assert_near(bitten("glass_keep"), 2.0 * bitten("none"), 1e-9);
}

#[test]
fn blood_mana_overspends_at_a_price_in_fort_health_but_never_fells_the_fort() {
    let mut bench = dealing("blood_mana", "bear_berserker");
    bench.battle.edit_hand().mana = 1;
    bench.play_first(5.0).unwrap();
    assert_eq!((bench.battle.hand().mana, bench.battle.fort().hp), (0, 200.0 - 3.0 * 3.0));
    bench.battle.edit_fort().hp = 4.0 * 3.0;
    assert_eq!(bench.play_first(5.0), Err(Refusal::NoMana));
}

#[test]
fn silence_trades_bolts_for_mana() {
    let [(bolts, mana), (silent, faster)] = ["none", "silence"].map(|relic| {
        let mut bench = siege(relic, &[]);
        bench.dummy("virus", 8.0, 7.0);
        bench.run(6.1);
        let is_bolt =
            |it: &Event| matches!(it, Event::Launched { look } if *look == Id::of("bolt"));
        (bench.count(is_bolt), bench.battle.hand().mana)
    });
    assert!(bolts > 0 && silent == 0 && faster > mana);
}

#[test]
fn tunnel_vision_gives_35_percent_more_aimed_and_a_quarter_less_unaimed() {
    let aim = |bench: &mut Bench| bench.apply(Command::Aim(Some(DVec2::new(6.0, 7.0)))).unwrap();
    let hits = |relic| [pistol_hit(relic, &[RIFLE], aim), pistol_hit(relic, &[RIFLE], |_| ())];
    let ([aimed, unaimed], [usual, _]) = (hits("tunnel_vision"), hits("none"));
    assert_near(aimed / usual, 1.35, 1e-9);
    assert_near(unaimed / usual, 0.75, 1e-9);
}

#[test]
fn bounty_brings_more_mini_bosses() {
    let elites = |held: &[Id]| {
        let jump = Jump { relics: Some(held), ..Jump::new(Plan::Stage(12), 1) };
        let battle = jump.begin(jump.at_home(content()), content()).fight.unwrap().battle;
        let waves = serde_json::to_string(&battle.waves).unwrap();
        waves.matches(&serde_json::to_string(&Rank::Elite).unwrap()).count()
    };
    assert!(elites(&[Id::of("bounty")]) > elites(&[]));
}

#[test]
fn narrow_hand_holds_three_cards_that_each_cost_one_less_and_at_least_one() {
    for (card, cost) in [("bear_berserker", 3), ("flare", 1)] {
        let mut bench = dealing("narrow_hand", card);
        bench.play_first(5.0).unwrap();
        assert_eq!((bench.battle.hand().held().len(), bench.battle.hand().mana), (3, 10 - cost));
    }
}

#[test]
fn scrapper_throws_a_sold_gun_which_cannot_be_bought_back() {
    let mut bench = siege("scrapper", &[PISTOL, RIFLE]);
    let virus = bench.dummy("virus", 14.0, 7.0);
    bench.apply(Command::Armoury(ArmouryCommand::Sell(slot(0)))).unwrap();
    assert_eq!(bench.apply(Command::Armoury(ArmouryCommand::UndoSale)), Err(Refusal::NotNow));
    bench.run(1.0);
    assert!(bench.lost(virus) > 0.0 && bench.has_shown("scrapper"));
}

#[test]
fn slow_fuse_triples_a_magazine_and_doubles_its_reload() {
    let mut bench = siege("slow_fuse", &[PISTOL]);
    bench.dummy("virus", 6.0, 7.0);
    while !bench.events.contains(&Event::Reloading) && bench.battle.tick < 2000 {
        bench.step();
    }
    assert_eq!(bench.count(|it| matches!(it, Event::Shot { .. })), 3 * 8);
    let is_reloading = |bench: &Bench| bench.battle.armoury().grid[slot(0)].unwrap().reloading;
    assert_near(bench.ticks_while(3.0, is_reloading).into(), ticks(2.0 * 1.1).into(), 2.0);
}

#[test]
fn each_evolution_needs_both_its_relic_and_its_mix_and_then_hurts_a_crowd_more() {
    for (id, def) in content().relics.evolutions.iter() {
        let mix = content().mixes.get(def.mix).unwrap().elements;
        let play = |relic: &str, has_mix: bool| {
            let mut bench = siege(relic, &[PISTOL, PISTOL]);
            let crowd = Vec::from_iter((0..12).map(|n| {
                bench.dummy("virus", 7.0 + f64::from(n / 3), 5.0 + 2.0 * f64::from(n % 3))
            }));
            // On the one spell that is not cast, so that only the evolution can differ.
            bench.battle.edit_mage().spells.turret = if has_mix { mix } else { Default::default() };
            let barrier = bench.barrier(&[]);
            bench.edit(barrier).hp = 0.0;
            bench.cast(Spell::Ray, &[]);
            bench.play("shield_maiden", 3.0, 7.0);
            bench.fuse(0, 1);
            bench.run(2.5);
            (bench.has_shown(id.as_str()), crowd.iter().map(|id| bench.lost(*id)).sum::<f64>())
        };
        let [evolved, plain, mix_alone] =
            [(def.relic.as_str(), true), (def.relic.as_str(), false), ("none", true)]
                .map(|(relic, has_mix)| play(relic, has_mix));
        assert_eq!([evolved.0, plain.0, mix_alone.0], [true, false, false], "{id}");
        assert!(evolved.1 > plain.1, "{id}");
    }
    assert_eq!(content().relics.evolutions.len(), 6);
}
