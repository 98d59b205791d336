//! What a player, a bot or a replay can ask of a battle.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::limits::cost;
use super::{Battle, Direction, Outcome, Pick};
use crate::rules::armoury::{ArmouryCommand, Slot, Supply};
use crate::rules::content::{Content, Id, Item, Spell, TeamId};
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
    /// One of the offer.
    TakeRelic(Id),
    PlayCard {
        place_in_hand: usize,
        at: DVec2,
    },
    UseItem(Item),
    OpenCrate(DVec2),
    Super,
    /// Brings the next written wave now.
    CallWave,
    /// Something bought or earned outside the battle.
    Receive(Supply),
    Steer(Option<Direction>),
    /// The attack button is down, or up.
    Swing(bool),
    Dash,
    /// Whether he turns to the nearest enemy when he attacks or casts standing still.
    Turning(bool),
    GiveUp,
}

impl Battle {
    /// A refused command changes nothing. So does one for a part that the team lacks.
    pub fn apply(
        &mut self,
        team: TeamId,
        command: Command,
        content: &Content,
    ) -> Result<(), Refusal> {
        self.work.spend(cost::COMMAND + self.units.len());
        Refusal::NotNow.unless(self.takes(command))?;
        match command {
            Command::Armoury(command) => self.trade(team, command, content)?,
            Command::Aim(point) => {
                let finger = point.map(|point| self.field.clamp(point));
                let was_down =
                    std::mem::replace(&mut self.guns_mut(team)?.finger, finger).is_some();
                // A finger that slides after an enemy wastes no trap.
                if let Some(finger) = finger.filter(|_| !was_down) {
                    self.spring_trap(team, finger, content);
                }
            }
            Command::Hold { slot, held } => self.guns_mut(team)?.held[slot.index()] = held,
            Command::Cast(spell) => self.cast(team, spell, content)?,
            Command::Pick(pick) => self.pick(team, pick, content)?,
            Command::TakeRelic(relic) => {
                Refusal::NotNow.unless(team == TeamId::Player)?;
                self.take_relic(relic, content)?
            }
            Command::PlayCard { place_in_hand, at } => {
                self.play_from_hand(team, place_in_hand, at, content)?
            }
            Command::UseItem(item) => self.use_item(team, item, content)?,
            Command::OpenCrate(at) => self.open_crate(team, at, content)?,
            Command::Super => self.release_super(team, content)?,
            Command::CallWave => self.call_wave(team, content)?,
            Command::Receive(supply) => self.guns_mut(team)?.armoury.receive(supply),
            Command::Steer(direction) => self.steer(team, direction)?,
            Command::Swing(down) => self.press_attack(team, down, content)?,
            Command::Dash => self.press_dash(team, content)?,
            Command::Turning(on) => {
                self.teams[team].hero.as_mut().ok_or(Refusal::NotNow)?.turns = on
            }
            Command::GiveUp => {
                self.outcome =
                    Some(if team == TeamId::Player { Outcome::Lost } else { Outcome::Won })
            }
        }
        Ok(())
    }

    /// Whether the command belongs to this moment.
    fn takes(&self, command: Command) -> bool {
        self.outcome.is_none()
            && match command {
                Command::Cast(_)
                | Command::UseItem(_)
                | Command::OpenCrate(_)
                | Command::Super
                | Command::Dash
                | Command::CallWave => !self.awaits_pick(),
                Command::Aim(point) => point.is_none_or(DVec2::is_finite),
                Command::Receive(_) => self.ruleset.def.supplies,
                // The element screen lets a drag finish first.
                _ => true,
            }
    }
}
