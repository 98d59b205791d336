//! Where a bot holds its finger.

use super::Bot;
use crate::rules::battle::{Battle, Command, Guns, Unit};
use crate::rules::content::{Content, Movement, Sides, StatusKind, TeamId, Trigger, UnitDef};

/// Enemies that make a blast worth setting off.
const CROWD: usize = 4;

/// Why automatic aim would not do, most urgent first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    CanBeInterrupted,
    ShieldsABoss,
    SeeksItsTwin,
    /// A boss has built or laid it.
    ServesABoss,
    HidesBehindDecoys,
    /// It breeds, shells or heals from behind, holds a troop, a slot or mana, or would burst among
    /// its own.
    MakesTrouble,
}

impl Bot {
    pub(super) fn aim(&self, battle: &Battle, guns: &Guns, content: &Content) -> Option<Command> {
        let is_at_the_wall = battle.enemies().filter(|enemy| enemy.at.x < 4.5).count() >= 2;
        let reason = |unit: &Unit| {
            reason_for(unit, battle, content)
                .filter(|reason| self.minds_bosses || *reason == Reason::MakesTrouble)
                .filter(|reason| !is_at_the_wall || *reason == Reason::CanBeInterrupted)
        };
        let wanted = battle
            .enemies()
            .filter_map(|unit| Some((reason(unit)?, unit)))
            .min_by_key(|(reason, _)| *reason);
        let held = guns.chosen.and_then(|choice| battle.unit(choice.unit)).and_then(reason);
        match wanted {
            Some((reason, _)) if held.is_some_and(|held| held <= reason) => None,
            Some((_, unit)) => Some(Command::Aim(Some(unit.at))),
            None if battle.rewards_aim() => hold_the_leader(battle, guns),
            None if guns.finger.is_some() => Some(Command::Aim(None)),
            None => battle.crowded_trap(CROWD, content).map(|at| Command::Aim(Some(at))),
        }
    }
}

/// It moves its finger only once the leader is well ahead of whom it holds.
fn hold_the_leader(battle: &Battle, guns: &Guns) -> Option<Command> {
    let leader = battle.leading_foe(TeamId::Player)?;
    let held = guns.chosen.and_then(|choice| battle.unit(choice.unit));
    // Nearer the wall than its enemy, so that the finger takes the next to come by itself.
    let finger = leader.at.with_x((leader.at.x - 2.0).max(2.0));
    held.is_none_or(|held| held.at.x > leader.at.x + 2.0).then_some(Command::Aim(Some(finger)))
}

fn reason_for(unit: &Unit, battle: &Battle, content: &Content) -> Option<Reason> {
    let def = unit.def(content).filter(|_| unit.can_be_touched())?;
    let parent = unit.parent().and_then(|id| battle.unit(id)?.def(content));
    let is_decoy = |it: &Unit| {
        it.def(content).is_some_and(|def| def.wears_out > 0.0 && def.abilities.is_empty())
    };
    let in_view = unit.at.x < battle.field.size.x - 3.0;
    match () {
        () if unit.windup.is_some() && def.yields_to_aim() => Some(Reason::CanBeInterrupted),
        () if def.is_escort() && parent.is_some_and(|def| def.escorts_absorb > 0.0) => {
            Some(Reason::ShieldsABoss)
        }
        () if def.is_structure() && parent.is_some_and(|def| def.boss) => Some(Reason::ServesABoss),
        () if def.boss && battle.offspring(unit.id).any(is_decoy) => {
            Some(Reason::HidesBehindDecoys)
        }
        () if def.movement == Movement::Rejoin && battle.twin_of(unit).is_some() => {
            Some(Reason::SeeksItsTwin)
        }
        () => (!def.boss
            && (in_view && makes_trouble(unit, def, battle)
                || harms_from_afar(unit, def, battle, content)))
        .then_some(Reason::MakesTrouble),
    }
}

fn harms_from_afar(unit: &Unit, def: &UnitDef, battle: &Battle, content: &Content) -> bool {
    let out_of_reach = content.campaign.front.is_some_and(|front| def.stands_beyond(front));
    (out_of_reach && def.stands_beyond(unit.at.x - 0.5))
        || battle.player().guns.as_ref().is_some_and(|guns| guns.frozen_by.contains(&Some(unit.id)))
        || unit.has_status(StatusKind::Fleeing)
}

fn makes_trouble(unit: &Unit, def: &UnitDef, battle: &Battle) -> bool {
    let among_its_own = |radius: f64| {
        battle.enemies().filter(|it| it.at.distance(unit.at) < radius).count() >= CROWD
    };
    let touches_friends = def.abilities.iter().any(|ability| match ability.attack.sides {
        Sides::Foes => false,
        Sides::Friends => true,
        Sides::Both => {
            matches!(ability.trigger, Trigger::Death)
                && ability.attack.radius().is_some_and(among_its_own)
        }
    });
    def.is_structure()
        || def.breeds()
        || touches_friends
        || battle.units.iter().any(|it| it.swallowed_by == Some(unit.id))
}
