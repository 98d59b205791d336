//! How a bot that does not plan gets out of the first attack that it notices.

use glam::DVec2;

use crate::rules::battle::{Battle, Strike, Unit};
use crate::rules::content::{Content, Delivery, Place, TeamId};
use crate::rules::time::{seconds, ticks};

/// In u.
const SHOT_IS_NEAR: f64 = 3.0;

/// The way out of an attack that has been shown for `reaction` seconds, or out of a shot's path.
pub(super) fn escape(
    battle: &Battle,
    hero: &Unit,
    reaction: f64,
    content: &Content,
) -> Option<DVec2> {
    let inward = battle.field.size / 2.0 - hero.at;
    let wound_up = battle.enemies().filter_map(|enemy| {
        let windup = enemy.windup?;
        let ability = enemy.def(content)?.abilities.get(windup.ability)?;
        let shown = ability.windup - seconds(1) * windup.ticks_left;
        let away = hero.at - enemy.at;
        let round =
            |radius: f64| (away.length() < radius + 0.8).then(|| away.normalize_or(DVec2::X));
        let way = match ability.attack.delivery {
            Delivery::Arc { radius, .. } => round(radius),
            Delivery::Circle { radius } if ability.attack.place == Place::Attacker => round(radius),
            _ => (hero.at.distance(windup.aim) < 1.6).then(|| aside(windup.aim - enemy.at, inward)),
        };
        way.filter(|_| shown >= reaction)
    });
    let is_noticed = |strike: &&Strike| {
        strike.origin.team == TeamId::Enemy
            && strike.wait.saturating_add(ticks(reaction)) <= ticks(strike.attack.delay)
    };
    let falling = battle.strikes.iter().filter(is_noticed).filter_map(|strike| {
        let away = hero.at - strike.at;
        let is_inside = match strike.attack.radius() {
            Some(radius) => away.length() < radius + 0.5,
            None => strike.covers(hero.at, hero.radius + 0.3),
        };
        // Along a line, or a row of blasts, there is no way out.
        let is_in_line = matches!(strike.attack.delivery, Delivery::Line { .. })
            || matches!(strike.attack.place, Place::Beyond(_));
        is_inside.then(|| match is_in_line {
            true => aside(strike.heading, away + 0.01 * inward),
            false => away.normalize_or(inward.normalize_or(DVec2::X)),
        })
    });
    let shots = battle.projectiles.iter().filter(|it| it.strike.origin.team == TeamId::Enemy);
    let flying = shots.filter_map(|shot| {
        let (offset, way) = (hero.at - shot.at, shot.velocity.normalize_or_zero());
        let is_coming = (0.0..SHOT_IS_NEAR).contains(&offset.dot(way))
            && way.perp_dot(offset).abs() < 2.0 * hero.radius;
        is_coming.then(|| aside(way, offset))
    });
    wound_up.chain(falling).chain(flying).next()
}

/// At right angles to a line, on the side that `toward` points to.
fn aside(line: DVec2, toward: DVec2) -> DVec2 {
    line.perp().normalize_or(DVec2::X) * line.perp().dot(toward).signum()
}
