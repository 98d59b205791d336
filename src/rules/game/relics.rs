//! Taking a relic, wherever it is offered.

use super::{Game, GameEvent, Holding};
use crate::rules::battle::{Command, Event};
use crate::rules::content::{Content, Id};
use crate::rules::refusal::Refusal;

/// Whose relics.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bearer {
    /// The chapter's run, as it comes to this stage.
    Stage(u32),
    Outbreak,
    /// The battle on screen.
    Battle,
}

impl Game {
    pub fn holding(&self, bearer: Bearer, content: &Content) -> Holding {
        let profile = &self.profile;
        let holding = match bearer {
            Bearer::Stage(stage) => Some(Holding {
                relics: profile.relics_for(stage, content),
                mage: profile.mage_for(stage),
                deck: profile.siege_cards(content).ids(),
            }),
            Bearer::Outbreak => profile.outbreak.as_ref().map(|run| Holding {
                relics: run.relics.clone(),
                mage: run.mage,
                deck: run.deck.iter().map(|card| card.id).collect(),
            }),
            Bearer::Battle => self.battle().map(Holding::from),
        };
        holding.unwrap_or_default()
    }

    pub(super) fn take_relic(
        &mut self,
        bearer: Bearer,
        relic: Id,
        content: &Content,
    ) -> Result<(), Refusal> {
        match bearer {
            Bearer::Battle => return self.command_battle(Command::TakeRelic(relic), content),
            // That battle has its own copy, which would go on without it.
            Bearer::Stage(_) if self.is_fighting_a_stage() => return Err(Refusal::NotNow),
            Bearer::Stage(stage) => self.profile.take_relic(stage, relic, content)?,
            Bearer::Outbreak => {
                self.profile.outbreak.as_mut().ok_or(Refusal::NotNow)?.take_relic(relic, content)?
            }
        }
        self.profile.relics_found.insert(relic);
        self.events.push(GameEvent::Battle(Event::RelicTaken(relic)));
        Ok(())
    }

    /// A relic taken in a stage stays with its chapter.
    pub(super) fn keep_relic(&mut self, relic: Id, content: &Content) {
        self.profile.relics_found.insert(relic);
        if let Some(stage) = self.battle().and_then(|battle| battle.plan.stage()) {
            self.profile.take_relic(stage, relic, content).ok();
        }
    }

    pub(super) fn find_evolutions(&mut self, content: &Content) {
        for evolution in self.fight.iter().flat_map(|fight| fight.battle.evolutions(content)) {
            if self.profile.relics_found.insert(evolution) {
                self.events.push(GameEvent::Evolved(evolution));
            }
        }
    }
}
