//! The fingers that are down, each with the one thing that it owns.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::repeat_tap::LastTap;
use crate::rules::armoury::Slot;
use crate::rules::battle::Direction;
use crate::rules::content::{TeamId, Teams};
use crate::theme::{Control, ScrollId, Target};

/// How far the stick's knob goes before its base follows.
pub const STICK_REACH: f32 = 40.0;
const STICK_DEAD_ZONE: f32 = 8.0;
/// A press survives a slip of this much off its button.
const SLIP: f32 = 14.0;
const LONG_PRESS_SECONDS: f32 = 0.5;

#[derive(Resource, Default)]
pub struct Fingers {
    /// Oldest first.
    pub down: Vec<Finger>,
    /// Tapped, and waiting for a tap on its twin.
    pub selected_gun: Option<Slot>,
    /// Tapped, and waiting for a tap on the field.
    pub selected_card: Teams<Option<usize>>,
    /// Since the last input of any kind.
    pub idle_seconds: f32,
    pub last_tap: Option<LastTap>,
    /// Those that a script puts on a control by name in this frame, and so means.
    pub(super) named_by_script: Vec<u64>,
    pub(super) cursor: Vec2,
    pub(super) walking_keys: Vec<KeyCode>,
    pub(super) right_button: bool,
    pub(super) focused: bool,
    pub(super) screen_changes: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct Finger {
    pub(super) id: u64,
    pub start: Vec2,
    pub at: Vec2,
    /// It has moved too far to be a tap.
    pub dragged: bool,
    pub grip: Grip,
    /// The scroll area that it landed in, which takes it over if it moves along that.
    pub(super) scroll: Option<ScrollId>,
    pub(super) seconds_down: f32,
    /// How long it had been down when it last bought, by being held.
    pub(super) bought_at: Option<f32>,
    /// It has been told what it rests on, so lifting it is no tap.
    pub(super) was_answered: bool,
    /// A script put it on a control by name, and so means the tap however long it lasts.
    pub(super) is_named: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Grip {
    /// A button, the bin or an empty slot: it acts when the finger lifts on it.
    Press(Target),
    Gun(Slot),
    Card(TeamId, usize),
    /// The selected card, being placed on the field.
    Placing(TeamId, usize),
    Crate(DVec2),
    Aim,
    Stick,
    Attack,
    Dash,
    Slider(Target),
    Scroll(ScrollId),
    /// No control, though there may be something to ask about.
    Nothing,
}

impl Finger {
    pub fn has_rested(&self) -> bool {
        !self.dragged && self.seconds_down >= LONG_PRESS_SECONDS
    }

    pub(super) fn presses(&self) -> Option<Control> {
        match self.grip {
            Grip::Press(target) if target.rect.inflate(SLIP).contains(self.at) => {
                Some(target.control)
            }
            Grip::Attack => Some(Control::Attack),
            Grip::Dash => Some(Control::Dash),
            Grip::Slider(target) => Some(target.control),
            _ => None,
        }
    }
}

impl Fingers {
    /// Drops every finger, key and selection, as if each had been cancelled.
    pub(super) fn let_go(&mut self) {
        self.down.clear();
        self.walking_keys.clear();
        (self.selected_gun, self.selected_card, self.right_button) = (None, default(), false);
    }

    pub(super) fn pressed(&self) -> impl Iterator<Item = Control> {
        self.down.iter().filter_map(Finger::presses)
    }

    pub(super) fn scrolling(&self) -> Option<ScrollId> {
        self.down
            .iter()
            .find_map(|finger| if let Grip::Scroll(id) = finger.grip { Some(id) } else { None })
    }

    /// The finger that is asking what it rests on. One that places a card or swings is not.
    pub(super) fn long_press(&mut self) -> Option<&mut Finger> {
        self.down.iter_mut().rfind(|finger| {
            let is_playing = matches!(
                finger.grip,
                Grip::Placing(..) | Grip::Crate(_) | Grip::Attack | Grip::Dash
            );
            !is_playing && finger.has_rested()
        })
    }

    pub fn holding(&self, slot: Slot) -> Option<&Finger> {
        self.down.iter().find(|finger| matches!(finger.grip, Grip::Gun(held) if held == slot))
    }

    /// The card that a finger is carrying or placing, and where the finger is.
    pub fn carried_card(&self, team: TeamId) -> Option<(usize, Vec2)> {
        self.down.iter().find_map(|finger| match finger.grip {
            Grip::Card(own, place) if own == team && finger.dragged => Some((place, finger.at)),
            Grip::Placing(own, place) if own == team => Some((place, finger.at)),
            _ => None,
        })
    }

    /// The card that is selected or carried.
    pub fn active_card(&self, team: TeamId) -> Option<usize> {
        self.carried_card(team).map(|(place, _)| place).or(self.selected_card[team])
    }

    /// Each hand has one finger at a time.
    pub(super) fn is_on_a_card(&self, team: TeamId) -> bool {
        let holds = |finger: &Finger| matches!(finger.grip, Grip::Card(own, _) | Grip::Placing(own, _) if own == team);
        self.down.iter().any(holds)
    }

    /// The newest finger on the field does the aiming.
    pub fn aiming(&self) -> Option<&Finger> {
        self.down.iter().rfind(|finger| matches!(finger.grip, Grip::Aim))
    }

    pub fn stick(&self) -> Option<&Finger> {
        self.down.iter().find(|finger| matches!(finger.grip, Grip::Stick))
    }

    pub(super) fn steering(&self) -> Option<Direction> {
        let tilt = self
            .stick()
            .map(|finger| finger.at - finger.start)
            .filter(|tilt| tilt.length() > STICK_DEAD_ZONE);
        let by_stick = tilt.map(|tilt| DVec2::new(tilt.x.into(), (-tilt.y).into()));
        Direction::nearest(by_stick.unwrap_or_else(|| {
            self.walking_keys.iter().filter_map(|key| super::keys::walk(*key)).sum()
        }))
    }

    pub(super) fn attacks(&self) -> bool {
        self.right_button || self.down.iter().any(|finger| matches!(finger.grip, Grip::Attack))
    }
}
