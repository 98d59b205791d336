//! A finger that stays on Buy, or on an upgrade, goes on buying.

use bevy::prelude::*;

use super::Fingers;
use crate::action::Action;
use crate::rules::armoury::ArmouryCommand;
use crate::rules::game::GameCommand;
use crate::session::Session;
use crate::theme::Control;

const EVERY_SECONDS: f32 = 0.15;

pub(super) fn buy(
    mut fingers: ResMut<Fingers>,
    mut actions: MessageWriter<Action>,
    session: Res<Session>,
) {
    // A script that names the control means one tap, however long it lasts.
    for finger in fingers.down.iter_mut().filter(|finger| finger.has_rested() && !finger.is_named) {
        let Some(Control::Button(Action::Game(GameCommand::Armoury(
            command @ (ArmouryCommand::Buy | ArmouryCommand::Upgrade(_)),
        )))) = finger.presses()
        else {
            continue;
        };
        let is_due =
            finger.bought_at.is_none_or(|last| finger.seconds_down >= last + EVERY_SECONDS);
        // It waits for coins in silence.
        if is_due && session.armoury().clone().apply(command, session.content()).is_ok() {
            finger.bought_at = Some(finger.seconds_down);
            actions.write(GameCommand::Armoury(command).into());
        }
    }
}
