//! Modifiers, written as data in a trait, a ruleset and a patch of terrain.

use super::content::{edit, faults};
use super::{Bench, assert_near, edited_content};
use crate::assets::built_in_files;
use crate::rules::battle::Plan;
use crate::rules::content::Spell;

const PLAIN_TRAIT: &str = "\"swarm\": ()";
const PLAIN_RULESET: &str = "ruleset: (),";

/// The virusling is the kind that has this trait.
fn with_trait(modifiers: &str) -> Bench {
    let edit = ["traits.ron", PLAIN_TRAIT, &format!("\"swarm\": (modifiers: [{modifiers}])")];
    Bench::under(edited_content(&[edit]), Plan::Range, 1)
}

fn with_ruleset(modifiers: &str) -> Bench {
    let edit = ["modes.ron", PLAIN_RULESET, &format!("ruleset: (modifiers: [{modifiers}]),")];
    Bench::under(edited_content(&[edit]), Plan::Range, 1)
}

/// What a plain Ray, of 6 damage, takes from each of these kinds.
fn ray_damage<const N: usize>(bench: &mut Bench, kinds: [&str; N]) -> [f64; N] {
    let units = kinds.map(|kind| bench.dummy(kind, 10.0, 7.0));
    bench.cast(Spell::Ray, &[]);
    bench.step();
    units.map(|id| bench.lost(id))
}

#[test]
fn a_trait_changes_a_stat_for_its_kinds_alone_with_sums_before_scales() {
    let mut bench = with_trait("(does: Scale(Armour, 2)), (does: Add(Armour, 1))");
    assert_eq!(ray_damage(&mut bench, ["virusling", "virus"]), [6.0 - 2.0, 6.0]);
}

#[test]
fn a_ruleset_picks_its_units_by_trait_and_its_hits_by_source() {
    let flak = |source| {
        with_ruleset(&format!(
            "(to: (with: \"flying\"), by: [{source}], does: Scale(DamageTaken, 1.5))"
        ))
    };
    assert_eq!(ray_damage(&mut flak("Mage"), ["drifter", "virus"]), [9.0, 6.0]);
    assert_eq!(ray_damage(&mut flak("Guns"), ["drifter", "virus"]), [6.0, 6.0]);
}

#[test]
fn health_size_and_speed_are_set_as_a_unit_arrives() {
    let mut bench = with_ruleset(
        "(to: (team: Enemy), does: Scale(Health, 3)), (does: Scale(Speed, 0.5)), (to: (boss: true), does: Scale(Size, 2))",
    );
    let (virus, bear) = (bench.enemy("virus", 10.0, 7.0), bench.play("bear_berserker", 5.0, 7.0));
    let facts = |id| (bench.unit(id).max_hp, bench.unit(id).speed, bench.unit(id).radius);
    assert_eq!([facts(virus), facts(bear)], [(30.0, 0.5, 0.5), (22.0, 0.75, 0.65)]);
}

#[test]
fn a_hit_delivers_the_attackers_follow_up_once_and_starts_no_chain() {
    let mut bench = with_ruleset(
        "(when: Hit, by: [Mage], does: Deliver(delivery: Circle(radius: 2), effects: [Damage(1)]))",
    );
    let (struck, neighbour) = (bench.dummy("virus", 10.0, 7.0), bench.dummy("virus", 10.0, 8.8));
    bench.cast(Spell::Ray, &[]);
    bench.run(1.0);
    assert_eq!((bench.hits_on(struck), bench.hits_on(neighbour)), (vec![6.0], vec![1.0]));
}

#[test]
fn an_arrival_and_a_death_deliver_the_units_own_attack() {
    let blast =
        |damage| format!("Deliver(delivery: Circle(radius: 3), effects: [Damage({damage})])");
    let mut bench = with_trait(&format!(
        "(when: Arrival, does: {}), (when: Death, does: {})",
        blast(1),
        blast(2)
    ));
    let (tower, virus) = (bench.play("catapult", 8.0, 7.0), bench.dummy("virus", 10.0, 9.0));
    let virusling = bench.dummy("virusling", 10.5, 7.0);
    bench.step();
    bench.edit(virusling).hp = 0.0;
    bench.run(0.1);
    assert_eq!((bench.hits_on(tower), bench.lost(virus)), (vec![1.0, 2.0], 0.0));
}

#[test]
fn a_timed_modifier_waits_and_then_repeats() {
    let mut bench = with_trait("(when: Every(1), after: 2, does: Deliver(effects: [Heal(0.1)]))");
    let virusling = bench.dummy("virusling", 10.0, 7.0);
    bench.edit(virusling).hp = 100.0;
    bench.run(2.9);
    assert_eq!(bench.unit(virusling).hp, 100.0);
    bench.run(2.2);
    assert_eq!(bench.unit(virusling).hp, 400.0);
}

#[test]
fn terrain_slows_the_walkers_on_it_and_nobody_else() {
    let pool = "terrain: [(region: (min: (2, 0), max: (16, 5)), modifiers: [(when: Every(0), to: (flying: false),
        does: Deliver(effects: [Status(kind: Slow, seconds: 0.1, move_speed: 0.65)]))])], lanes:";
    let mut bench = Bench::under(edited_content(&[["modes.ron", "lanes:", pool]]), Plan::Range, 1);
    let units = [("virus", 3.0), ("virus", 9.0), ("drifter", 3.0)]
        .map(|(kind, y)| bench.enemy(kind, 15.0, y));
    bench.run(4.0);
    for (id, share) in units.into_iter().zip([0.65, 1.0, 1.0]) {
        assert_near(15.0 - bench.unit(id).at.x, 4.0 * bench.unit(id).speed * share, 1e-6);
    }
}

#[test]
fn a_modifier_that_could_never_act_or_names_nothing_is_refused() {
    let cases = [
        ("(does: Deliver(effects: [Heal(1)]))", "needs a `when`"),
        ("(when: Death, does: Scale(Speed, 2))", "takes none"),
        (
            "(to: (with: \"flyng\"), does: Scale(Speed, 2))",
            "there is no trait `flyng`; did you mean `flying`?",
        ),
        (
            "(when: Death, does: Deliver(effects: [Spawn(kind: \"ghost\")]))",
            "there is no unit `ghost`",
        ),
    ];
    for (modifier, cause) in cases {
        let mut files = built_in_files();
        let line = edit(
            &mut files,
            "traits.ron",
            PLAIN_TRAIT,
            &format!("\"swarm\": (modifiers: [{modifier}])"),
        );
        let message = faults(files);
        assert!(
            message.starts_with(&format!("traits.ron:{line}:")) && message.contains(cause),
            "{message}"
        );
    }
}
