//! The amounts that float up from the field. No two lie on each other.

use bevy::prelude::*;

use super::Scene;
use super::timed::{Timed, add};
use crate::assets::Hue;
use crate::theme::{PaintTransform, Painter, Style, spring};

const MOST: usize = 4;
const SECONDS: f32 = 0.8;
/// A number takes in its neighbours' amounts for this long.
const GATHERS_SECONDS: f32 = 0.45;
/// In u: how fast a number rises, and the room that it keeps to itself.
const RISE: f32 = 1.3;
const ROOM: Vec2 = Vec2::new(3.0, 1.7);
/// In u from the mage's centre: a number that began any nearer would cover him, at once or as it
/// rose.
const MAGE_ROOM: Vec2 = Vec2::new(2.6, 2.2);
/// In dp from the top of the ground, which keeps them clear of the gauges.
const CEILING: f32 = 38.0;

#[derive(Clone, Copy)]
pub struct Number {
    pub at: Vec2,
    pub amount: f64,
    pub kind: NumberKind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NumberKind {
    Hit,
    HeavyHit,
    Blunted,
    Coins,
    Repairs,
}

impl NumberKind {
    fn is_damage(self) -> bool {
        matches!(self, Self::Hit | Self::HeavyHit | Self::Blunted)
    }
}

impl Timed<Number> {
    fn risen(&self) -> Vec2 {
        self.it.at + Vec2::Y * self.age * RISE
    }
}

impl Number {
    /// Moved aside if it would cover the mage, towards the middle of the ground.
    pub fn clear_of(self, mage: Vec2, middle: f32) -> Self {
        let aside = mage.x + MAGE_ROOM.x.copysign(middle - mage.x);
        if (self.at - mage).abs().cmplt(MAGE_ROOM).all() {
            Self { at: self.at.with_x(aside), ..self }
        } else {
            self
        }
    }

    /// Joins a young number of its sort if one is in its place. Otherwise it takes the place,
    /// unless a gain has it.
    pub fn join(self, numbers: &mut Vec<Timed<Number>>) {
        let in_the_way = |other: &Timed<Number>| (other.risen() - self.at).abs().cmplt(ROOM).all();
        let alike =
            |kind: NumberKind| kind == self.kind || (kind.is_damage() && self.kind.is_damage());
        let gathers =
            |other: &&mut Timed<Number>| other.age < GATHERS_SECONDS && alike(other.it.kind);
        if let Some(other) = numbers.iter_mut().filter(|other| in_the_way(other)).find(gathers) {
            other.it.amount += self.amount;
        } else if !self.kind.is_damage()
            || numbers.iter().all(|other| other.it.kind.is_damage() || !in_the_way(other))
        {
            numbers.retain(|other| !in_the_way(other));
            add(numbers, MOST, SECONDS, self);
        }
    }
}

pub fn paint(painter: &mut Painter, Scene { battle, effects, ground, .. }: Scene) {
    for number in &effects.numbers {
        let (size, hue, sign) = match number.it.kind {
            NumberKind::Hit if battle.arena().is_some() => (22.0, Hue::Gold, ""),
            NumberKind::Hit => (16.0, Hue::Light, ""),
            NumberKind::HeavyHit => (21.0, Hue::Fire, ""),
            NumberKind::Blunted => (14.0, Hue::Steel, ""),
            NumberKind::Coins => (14.0, Hue::Gold, "+"),
            NumberKind::Repairs => (20.0, Hue::Lime, "+"),
        };
        // It shrinks away, since fading letters would show their dark outline through.
        let scale =
            (1.35 - 0.35 * spring(number.age * 7.0)) * ((1.0 - number.progress()) * 6.0).min(1.0);
        let style = Style::numeral(painter.grown(size).round()).coloured(hue);
        let text = format!("{sign}{}", painter.words.amount(number.it.amount.ceil()));
        let margin =
            Vec2::new(painter.text_width(&text, style) / 2.0, size) * scale + Vec2::X * 3.0;
        let at = ground.place(number.risen()).max(ground.rect.min + margin.with_y(CEILING));
        let at = at.min(ground.rect.max - margin);
        painter.through(PaintTransform::scaled(at, scale), |painter| {
            painter.float_text(&text, at, style)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_steps_off_the_mage_towards_the_middle() {
        let shown_at =
            |at, mage| Number { at, amount: 1.0, kind: NumberKind::Hit }.clear_of(mage, 8.0).at;
        assert_eq!(shown_at(vec2(2.5, 7.5), vec2(3.0, 7.0)), vec2(3.0 + MAGE_ROOM.x, 7.5));
        assert_eq!(shown_at(vec2(15.0, 7.5), vec2(14.0, 7.0)), vec2(14.0 - MAGE_ROOM.x, 7.5));
        assert_eq!(shown_at(vec2(2.5, 12.0), vec2(3.0, 7.0)), vec2(2.5, 12.0));
    }

    #[test]
    fn neighbours_share_one_number_and_damage_never_covers_a_gain() {
        let mut numbers = Vec::new();
        let mut show = |x: f32, amount: f64, kind: NumberKind| {
            Number { at: Vec2::new(x, 5.0), amount, kind }.join(&mut numbers);
            numbers.iter().map(|number| (number.it.amount, number.it.kind)).collect::<Vec<_>>()
        };
        show(5.0, 3.0, NumberKind::Hit);
        assert_eq!(show(6.0, 4.0, NumberKind::Blunted), [(7.0, NumberKind::Hit)]);
        assert_eq!(show(6.0, 9.0, NumberKind::Coins), [(9.0, NumberKind::Coins)]);
        assert_eq!(show(5.0, 1.0, NumberKind::Hit), [(9.0, NumberKind::Coins)]);
        assert_eq!(
            show(12.0, 2.0, NumberKind::Hit),
            [(9.0, NumberKind::Coins), (2.0, NumberKind::Hit)]
        );
    }
}
