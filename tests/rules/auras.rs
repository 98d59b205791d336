//! The short way that auras take.

use std::sync::Arc;

use super::content;
use crate::bot::crowd::Crowd;
use crate::rules::content::{Content, Effect, Sides};

#[test]
fn an_aura_leaves_a_crowd_just_as_an_ordinary_hit_does() {
    // A second effect, which changes nothing, sends them all the long way.
    let mut longer = content().clone();
    for kind in content().units.ids() {
        let abilities = longer.units.edit(kind.as_str()).abilities.iter_mut();
        for ability in abilities.filter(|it| it.attack.sides == Sides::Friends) {
            Arc::make_mut(&mut ability.attack).effects.push(Effect::Grow(1.0));
        }
    }
    let after_ten_seconds = |content: &Content| {
        let (mut crowd, mut events) = (Crowd::new(300, content), 0);
        for _ in 0..600 {
            crowd.step(content);
            events += crowd.battle.events.drain().count();
        }
        (serde_json::to_string(&crowd.battle.units).unwrap(), events)
    };
    assert!(after_ten_seconds(content()) == after_ten_seconds(&longer));
}
