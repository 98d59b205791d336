//! What a player, a bot or a replay can ask of a battle.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Battle, Direction, Event, FIELD, Outcome, Pick, Plan};
use crate::rules::armoury::{ArmouryCommand, Slot, Supply};
use crate::rules::content::{Content, Item, Spell};
use crate::rules::refusal::Refusal;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Armoury(ArmouryCommand),
    /// A finger holds this point of the field, or has lifted.
    Aim(Option<DVec2>),
    /// A finger has this gun, or lets it go, so Auto Merge leaves it alone.
    Hold {
        slot: Slot,
        held: bool,
    },
    Cast(Spell),
    /// Answers the element screen; nothing skips it.
    Pick(Option<Pick>),
    PlayCard {
        place_in_hand: usize,
        at: DVec2,
    },
    UseItem(Item),
    OpenCrate(DVec2),
    Super,
    /// Something bought or earned outside the battle.
    Receive(Supply),
    Steer(Option<Direction>),
    /// The attack button is down, or up.
    Swing(bool),
    GiveUp,
}

impl Battle {
    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command, content: &Content) -> Result<(), Refusal> {
        Refusal::NotNow.unless(self.takes(command))?;
        match command {
            Command::Armoury(command) => self.trade(command, content)?,
            Command::Aim(point) => self.battery.finger = point.map(|point| point.clamp(DVec2::ZERO, FIELD)),
            Command::Hold { slot, held } => self.battery.held[slot.index()] = held,
            Command::Cast(spell) => self.cast(spell, content)?,
            Command::Pick(pick) => self.pick(pick, content)?,
            Command::PlayCard { place_in_hand, at } => self.play_from_hand(place_in_hand, at, content)?,
            Command::UseItem(item) => self.use_item(item, content)?,
            Command::OpenCrate(at) => self.open_crate(at, content)?,
            Command::Super => self.release_super(content)?,
            Command::Receive(supply) => self.armoury.receive(supply),
            Command::Steer(direction) => self.steer(direction),
            Command::Swing(down) => self.press_attack(down),
            Command::GiveUp => self.outcome = Some(Outcome::Lost),
        }
        Ok(())
    }

    /// Whether the command belongs to this mode and this moment.
    fn takes(&self, command: Command) -> bool {
        let (siege, running) = (self.waves().is_some(), !self.awaits_pick());
        self.outcome.is_none()
            && match command {
                Command::Pick(_) | Command::GiveUp => true,
                Command::Cast(_) => running,
                // The element screen lets a drag finish first.
                Command::Armoury(_) | Command::Hold { .. } | Command::PlayCard { .. } => siege,
                Command::Aim(point) => siege && point.is_none_or(DVec2::is_finite),
                Command::UseItem(_) | Command::OpenCrate(_) | Command::Super => siege && running,
                // A score must come from the run alone.
                Command::Receive(_) => matches!(self.plan, Plan::Stage(_)),
                Command::Steer(_) | Command::Swing(_) => self.arena().is_some(),
            }
    }

    pub(super) fn trade(&mut self, command: ArmouryCommand, content: &Content) -> Result<(), Refusal> {
        Refusal::Locked.unless(command.feature().is_none_or(|feature| self.has(feature, content)))?;
        let event = self.armoury.apply(command, content)?;
        self.events.push(Event::Armoury(event));
        Ok(())
    }
}
