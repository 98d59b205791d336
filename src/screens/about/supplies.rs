//! The pages of the items, the boosts and the Super.

use bevy::prelude::*;

use crate::assets::text::Translator;
use crate::assets::{Phrase, Topic};
use crate::rules::content::{Attack, Boost, Content, Effect, Feature, Item, Reward};
use crate::screens::numbers::{self, Figure};
use crate::theme::{Cut, Painter, Style, space};

/// The one line that the shop has too, of an item or a boost.
pub fn about_supply(reward: Reward, content: &Content, words: &Translator) -> Option<String> {
    let items = &content.items;
    match reward {
        Reward::Item(item, _) => {
            let surge = if item == Item::FreeFire { items.free_fire } else { items.split_second };
            Some(words.say_n(Topic::AboutItem.of(item), surge.seconds))
        }
        Reward::Boost(boost, minutes) => {
            let facts = [("n", coin_factor(boost, content).into()), ("minutes", minutes.into())];
            Some(words.say_with(Topic::AboutBoost.of(boost), &facts))
        }
        _ => None,
    }
}

fn coin_factor(boost: Boost, content: &Content) -> f64 {
    if boost == Boost::DoubleProfit {
        content.items.double_profit
    } else {
        boost.gold_factor().into()
    }
}

fn describe(painter: &mut Painter, column: &mut Rect, reward: Reward, content: &Content) {
    let about = about_supply(reward, content, &painter.words).unwrap_or_default();
    painter.paragraph(column, about, Style::BODY);
    column.cut_top(space::USUAL);
}

/// Its own damage, or that of the blast which it sets off.
fn blast(attack: &Attack) -> &Attack {
    let inner = attack.effects.iter().find_map(|effect| match effect {
        Effect::Deliver(inner) if attack.damage() < inner.damage() => Some(&**inner),
        _ => None,
    });
    inner.unwrap_or(attack)
}

pub fn item(painter: &mut Painter, column: &mut Rect, item: Item, content: &Content) {
    let items = &content.items;
    describe(painter, column, Reward::Item(item, 1), content);
    let figures = match item {
        Item::AirSupport => vec![
            Figure(Phrase::StatGunSeconds, blast(&items.air_support).damage()),
            Figure(Phrase::StatRadius, blast(&items.air_support).radius().unwrap_or(0.0)),
            Figure(Phrase::StatCrateIncome, items.crate_income_seconds),
            Figure(Phrase::StatCrateRepair, items.crate_repair * 100.0),
        ],
        Item::FreeFire => vec![
            Figure(Phrase::StatDamageTimes, items.free_fire.times),
            Figure(Phrase::StatRange, items.super_weapon.range),
            Figure(Phrase::StatLasts, items.free_fire.seconds),
        ],
        Item::SplitSecond => vec![
            Figure(Phrase::StatSpeedTimes, items.split_second.times),
            Figure(Phrase::StatLasts, items.split_second.seconds),
        ],
    };
    numbers::paint(painter, column, &figures, None);
}

pub fn boost(painter: &mut Painter, column: &mut Rect, boost: Boost, content: &Content) {
    let mut offers = content.rewards.shop.values().map(|offer| offer.reward);
    if let Some(sold) = offers.find(|it| matches!(it, Reward::Boost(sold, _) if *sold == boost)) {
        describe(painter, column, sold, content);
    }
    let figure = match boost {
        Boost::AutoMerge => Figure(Phrase::StatFusesEvery, content.items.auto_merge_every),
        _ => Figure(Phrase::StatCoinsTimes, coin_factor(boost, content)),
    };
    numbers::paint(painter, column, &[figure], Some(Phrase::BoostsWait));
}

pub fn super_wave(painter: &mut Painter, column: &mut Rect, content: &Content) {
    painter.remark(column, Topic::AboutFeature.of(Feature::Super));
    let figures = [
        Figure(Phrase::StatKillsToCharge, content.items.super_kills.into()),
        Figure(Phrase::StatGunSeconds, content.items.super_wave.damage()),
    ];
    numbers::paint(painter, column, &figures, None);
}
