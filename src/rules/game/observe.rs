//! What a battle's events mean to the profile: deeds, discoveries and lessons learned.

use super::{Game, GameEvent};
use crate::rules::armoury::ArmouryEvent;
use crate::rules::battle::{Event, Opponent, Plan, Rank};
use crate::rules::content::{Content, Deed, TeamId};
use crate::rules::progress::Lesson;

/// Nobody plays this many without waiting for mana.
const CARDS_TO_LEARN_MANA: u32 = 4;

impl Game {
    pub(super) fn observe(&mut self, event: Event, content: &Content) {
        self.events.push(GameEvent::Battle(event));
        if let Some(fight) = &mut self.fight {
            fight.notes.note(event, &fight.battle);
        }
        // Two hands on one screen could finish any task at leisure.
        if self.battle().is_some_and(|battle| battle.plan == Plan::Duel(Opponent::Friend)) {
            return;
        }
        let endless = self.battle().is_some_and(|battle| battle.plan.is_endless());
        if let Event::Armoury(ArmouryEvent::Moved { to, .. }) = event {
            let grid = self.armoury().grid.clone();
            self.profile.learn_knack_of(to, &grid, content);
        }
        if let Event::RelicTaken(relic) = event {
            self.keep_relic(relic, content);
        }
        if let Event::RelicTaken(_) | Event::Picked { .. } = event {
            self.find_evolutions(content);
        }
        let no_boss_is_left = matches!(event, Event::Died { boss: true, .. })
            && self.battle().is_some_and(|battle| battle.boss(content).is_none());
        let profile = &mut self.profile;
        let (deed, lesson) = match event {
            Event::Armoury(ArmouryEvent::Fused { level, .. }) => {
                profile.record(Deed::OwnGunLevel, level);
                (Deed::Fuse, Some(Lesson::Fuse))
            }
            // Or splitting and fusing again would finish any task for nothing.
            Event::Armoury(ArmouryEvent::Split { .. }) => return profile.uncount(Deed::Fuse),
            Event::Armoury(ArmouryEvent::Bought(_)) => (Deed::BuyGun, Some(Lesson::Buy)),
            Event::Armoury(ArmouryEvent::Upgraded) => (Deed::Upgrade, Some(Lesson::Upgrades)),
            Event::Cast { spell, .. } => (Deed::CastSpell, Some(Lesson::of_spell(spell))),
            Event::CardPlayed { team: TeamId::Player, .. } => {
                let has_waited = profile.done(Deed::PlayCard) >= CARDS_TO_LEARN_MANA;
                profile.lessons.extend(has_waited.then_some(Lesson::Mana));
                (Deed::PlayCard, Some(Lesson::Cards))
            }
            Event::ItemUsed(_) => (Deed::UseItem, Some(Lesson::Items)),
            Event::SuperReleased => (Deed::UseSuper, Some(Lesson::Super)),
            Event::Armoury(ArmouryEvent::Pinned) => return profile.lessons.extend([Lesson::Pin]),
            Event::TrapSprung => return profile.lessons.extend([Lesson::Trap]),
            Event::DoorEntered => return profile.lessons.extend([Lesson::Door]),
            Event::WaveCalled => return profile.lessons.extend([Lesson::Call]),
            Event::WaveCleared => (Deed::ClearWave, None),
            Event::Picked { elements } => {
                if let Some((mix, _)) =
                    content.mix(elements).filter(|(mix, _)| profile.mixes.insert(*mix))
                {
                    profile.count(Deed::FindMix);
                    self.events.push(GameEvent::MixFound(mix));
                }
                (Deed::PickElement, None)
            }
            // A boss that splits falls with its last part.
            Event::Died {
                team: TeamId::Enemy,
                rank: Rank::Offspring { .. },
                boss: true,
                slain: true,
                ..
            } if no_boss_is_left => (Deed::KillBoss, None),
            Event::Died {
                team: TeamId::Enemy,
                rank: rank @ (Rank::Ordinary | Rank::Elite),
                boss,
                slain,
                ..
            } => {
                let also = [
                    (boss && slain, Deed::KillBoss),
                    (rank == Rank::Elite, Deed::KillElite),
                    (endless, Deed::EndlessKill),
                ];
                for (_, deed) in also.into_iter().filter(|(counts, _)| *counts) {
                    profile.count(deed);
                }
                (Deed::Kill, None)
            }
            Event::Arrived { kind, team: TeamId::Enemy, .. } if !content.is_ally(kind) => {
                return self
                    .events
                    .extend(profile.bestiary.insert(kind).then_some(GameEvent::FirstSight(kind)));
            }
            _ => return,
        };
        profile.count(deed);
        profile.lessons.extend(lesson);
    }
}
