//! The values that the texts of guns, cards and elements are given, taken from the content.

use fluent_bundle::FluentValue;

use crate::assets::text::Translator;
use crate::assets::{Phrase, Topic};
use crate::rules::battle::{Opponent, Plan};
use crate::rules::content::{
    Attack, Change, Content, Delivery, Effect, Element, Id, Modifier, Play, Stage, StarGoal, Sword,
    Trigger,
};
use crate::rules::time::Day;

pub fn gun_name(level: u32, content: &Content, words: &Translator) -> String {
    let gun = words.say(Topic::Gun.id(content.guns.type_at(level).0));
    let material = words.say(Topic::Material.id(content.guns.material_at(level)));
    words.say_with(Phrase::GunName, &[("gun", gun.into()), ("material", material.into())])
}

pub fn about_card(card: Id, content: &Content, words: &Translator) -> String {
    let def = content.cards.cards.get(card);
    let mut facts = Vec::from_iter(def.map(|def| ("count", def.count.into())));
    match def.map(|def| &def.play) {
        Some(Play::Cast(attack)) => facts_of(attack, &mut facts),
        Some(Play::Deploy(kind)) => {
            let unit = content.units.get(*kind);
            facts.extend(
                unit.and_then(|unit| unit.charge).map(|charge| ("times", charge.damage.into())),
            );
            facts.extend(unit.and_then(|unit| unit.climbs).map(|it| ("times", it.most.into())));
            for ability in unit.iter().flat_map(|unit| &unit.abilities) {
                match ability.trigger {
                    Trigger::InRange { min, max, .. } => {
                        facts.extend([("min", min.into()), ("max", max.into())])
                    }
                    Trigger::HealthBelow(share) => facts.push(("health", percent(share))),
                    Trigger::Interval { every } => facts.push(("every", every.into())),
                    _ => {}
                }
                facts_of(&ability.attack, &mut facts);
            }
        }
        None => {}
    }
    words.say_with(Topic::AboutCard.id(card), &facts)
}

type Fact = (&'static str, FluentValue<'static>);

pub fn percent(share: f64) -> FluentValue<'static> {
    (share.abs() * 100.0).round().into()
}

fn facts_of(attack: &Attack, facts: &mut Vec<Fact>) {
    match &attack.delivery {
        Delivery::Zone(area) => facts.push(("lasts", area.seconds.into())),
        Delivery::Scatter { seconds, each, .. } => {
            facts_of(each, facts);
            facts.push(("lasts", (*seconds).into()));
        }
        _ => facts.push(("delay", attack.delay.into())),
    }
    facts.extend(attack.effects.iter().flat_map(effect_facts));
}

fn effect_facts(effect: &Effect) -> Vec<Fact> {
    match effect {
        Effect::Status(status) => {
            let changed = [status.move_speed, status.attack_speed, status.damage_taken]
                .into_iter()
                .find(|factor| *factor != 1.0);
            let share = changed.map_or(status.on_structures, |factor| factor - 1.0);
            vec![
                ("seconds", status.seconds.into()),
                ("percent", percent(share)),
                ("rate", status.damage_per_second.into()),
            ]
        }
        Effect::Bubble(hits) => vec![("hits", (*hits).into())],
        Effect::Push(distance) => vec![("distance", (*distance).into())],
        _ => Vec::new(),
    }
}

/// Of a relic or an evolution.
pub fn about_relic(id: Id, content: &Content, words: &Translator) -> String {
    let of_relic = content.relics.relics.get(id).map(|def| &def.modifiers);
    let modifiers = of_relic.or(content.relics.evolutions.get(id).map(|def| &def.modifiers));
    words.say_with(Topic::AboutRelic.id(id), &modifier_facts(modifiers.map_or(&[], |it| it)))
}

/// `n1` to `n5` are the modifiers' own numbers, `p1` to `p5` what they change by in percent, and
/// `s1` to `s5` a share in percent: one that is added, dealt as damage, or taken from speed.
pub fn modifier_facts(modifiers: &[Modifier]) -> Vec<Fact> {
    const NAMES: [[&str; 3]; 5] = [
        ["n1", "p1", "s1"],
        ["n2", "p2", "s2"],
        ["n3", "p3", "s3"],
        ["n4", "p4", "s4"],
        ["n5", "p5", "s5"],
    ];
    let mut facts = Vec::new();
    for ([amount, change, part], modifier) in NAMES.into_iter().zip(modifiers) {
        let (number, share) = match &modifier.does {
            _ if modifier.nth > 1 => (modifier.nth.into(), 0.0),
            Change::Scale(_, number) | Change::Add(_, number) => (*number, *number),
            Change::Repeat { damage, .. } => (*damage, *damage),
            Change::Deliver(attack) => {
                let slows = attack.effects.iter().find_map(|effect| match effect {
                    Effect::Status(status) => Some(1.0 - status.move_speed.min(status.healing)),
                    _ => None,
                });
                (
                    attack.effects.iter().find_map(telling_number).unwrap_or(0.0),
                    slows.unwrap_or(attack.damage()),
                )
            }
            _ => continue,
        };
        facts.extend([
            (amount, number.abs().into()),
            (change, percent(number - 1.0)),
            (part, percent(share)),
        ]);
    }
    facts
}

pub fn sword_figures(sword: &Sword, words: &Translator) -> String {
    let figures = [
        ("damage", sword.attack.damage()),
        ("swings", (10.0 / sword.every).round() / 10.0),
        ("reach", sword.reach()),
        ("tip", sword.force(0.0)),
        ("centre", sword.force(1.0)),
    ];
    words.say_with(Phrase::SwordFigures, &figures.map(|(name, figure)| (name, figure.into())))
}

fn telling_number(effect: &Effect) -> Option<f64> {
    match effect {
        Effect::Mana(points) => Some((*points).into()),
        Effect::Recharge(seconds) => Some(*seconds),
        Effect::Status(status) => Some(status.seconds),
        _ => None,
    }
}

/// What the first, second or third star of a stage asks for.
pub fn star_goal(star: u8, stage: &Stage, content: &Content, words: &Translator) -> String {
    let campaign = &content.campaign;
    let damage = |share: f64| words.say_n(Phrase::GoalDamage, (campaign.fort_hp * share).round());
    match (star, stage.def.twist.zip(stage.def.twist_def(content))) {
        (..=1, _) => words.say(Phrase::GoalWin),
        (2, _) => damage(campaign.two_stars),
        (_, None) => damage(campaign.three_stars),
        (_, Some((id, twist))) => {
            let (StarGoal::AtLeast(count) | StarGoal::AtMost(count)) = twist.goal;
            words.say_n(Topic::Goal.id(id), count)
        }
    }
}

/// What one element does, at this tier and this power of the mage's.
pub fn about_element(element: Element, effect: &Effect, power: f64, words: &Translator) -> String {
    let mut facts = effect_facts(effect);
    if let Effect::Status(status) = effect {
        facts.retain(|(name, _)| *name != "rate");
        facts.push(("rate", words.figure(status.damage_per_second * power).into()));
    }
    words.say_with(Topic::AboutElement.of(element), &facts)
}

/// `today` tells an earlier day's Daily from the one that is on now.
pub fn title_of(plan: Plan, today: Day, words: &Translator) -> String {
    match plan {
        Plan::Stage(number) => words.say_n(Phrase::Stage, number),
        Plan::Arena => words.say(Phrase::Arena),
        Plan::Endless => words.say(Phrase::Endless),
        Plan::Daily(day) if day.0 < today.0 => words.say_n(Phrase::EarlierDaily, today.0 - day.0),
        Plan::Daily(_) => words.say(Phrase::Daily),
        Plan::Duel(Opponent::Rival(id)) => words.say(Topic::Rival.id(id)),
        Plan::Duel(Opponent::Friend) => words.say(Phrase::FaceToFace),
        Plan::Duel(Opponent::Bot(_)) => words.say(Phrase::Duel),
        Plan::Outbreak(site) => words.say_n(Phrase::OutbreakStage, u32::from(site.row) + 1),
        Plan::Range | Plan::Custom(_) => words.say(Phrase::Range),
    }
}
