//! The teaching: one new thing at a time, shown when it can be done and learned by doing it.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Profile;
use crate::rules::battle::{Battle, Guns};
use crate::rules::content::{Content, Feature, Item, Spell, TeamId};
use crate::rules::time::seconds;

/// The enemies that make a trap worth pointing at.
pub const CROWD_AT_A_TRAP: usize = 3;
/// An optional lesson shows for the first part of each round.
const SHOWN_SECONDS: f64 = 9.0;
const ROUND_SECONDS: f64 = 30.0;

/// In the order of teaching.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Lesson {
    Fuse,
    Buy,
    Aim,
    Ray,
    Cards,
    Upgrades,
    Barrier,
    Arena,
    Walk,
    Swing,
    Turret,
    Items,
    Tasks,
    Boxes,
    Boosts,
    Endless,
    Super,
    Trap,
    Call,
    Pin,
    Duel,
    Defend,
    March,
    Bombard,
    Outbreak,
    Dash,
    Door,
    Mana,
}

impl Lesson {
    pub fn of_spell(spell: Spell) -> Self {
        match spell {
            Spell::Ray => Self::Ray,
            Spell::Barrier => Self::Barrier,
            Spell::Turret => Self::Turret,
        }
    }

    /// A player may never want it, so it must not cover the field for good.
    fn is_optional(self) -> bool {
        matches!(self, Self::Aim | Self::Items | Self::Call | Self::Pin | Self::Dash | Self::Mana)
    }

    fn feature(self) -> Option<Feature> {
        Some(match self {
            Self::Fuse | Self::Buy | Self::Trap => return None,
            Self::Pin => Feature::Arena,
            Self::Call => Feature::Tasks,
            Self::Aim | Self::Ray => Feature::Ray,
            Self::Cards | Self::Mana => Feature::Cards,
            Self::Upgrades => Feature::Upgrades,
            Self::Barrier => Feature::Barrier,
            Self::Arena | Self::Walk | Self::Swing | Self::Dash | Self::Door => Feature::Arena,
            Self::Turret => Feature::Turret,
            Self::Items => Feature::Items,
            Self::Tasks | Self::Boxes => Feature::Tasks,
            Self::Boosts => Feature::Boosts,
            Self::Endless => Feature::Endless,
            Self::Super => Feature::Super,
            Self::Outbreak => Feature::Outbreak,
            Self::Duel | Self::Defend | Self::March | Self::Bombard => Feature::Duel,
        })
    }

    fn can_be_done_in_arena(self, battle: &Battle, content: &Content) -> bool {
        let has_foes = battle.enemies().next().is_some();
        match self {
            Self::Walk => true,
            Self::Swing => has_foes,
            Self::Dash => has_foes && battle.dashes_left(TeamId::Player, content) > 0,
            Self::Door => battle.arena().is_some_and(|arena| !arena.doors.is_empty()),
            _ => false,
        }
    }

    fn can_be_done_in(self, battle: &Battle, content: &Content) -> bool {
        if battle.is_duel() {
            return self.move_in_duel(battle, content).is_some();
        }
        let (field, player) = (&battle.field, battle.player());
        let leader =
            battle.leading_foe(TeamId::Player).map(|enemy| field.depth(TeamId::Player, enemy.at));
        let enemy_within = |depth: f64| leader.is_some_and(|leader| leader < depth);
        let in_view = enemy_within(field.length() - 1.5);
        let ready = |spell| player.caster.is_some_and(|caster| caster.cooldowns[spell] == 0);
        let Some(guns @ Guns { armoury, .. }) = &player.guns else {
            return player.hero.is_some() && self.can_be_done_in_arena(battle, content);
        };
        match self {
            Self::Fuse => armoury.grid.fusion(content, |_| true).is_some(),
            Self::Buy => {
                armoury.grid.free_slot().is_some() && armoury.coins >= armoury.gun_price(content)
            }
            Self::Aim => in_view,
            Self::Ray => ready(Spell::Ray) && in_view,
            Self::Barrier => {
                ready(Spell::Barrier) && enemy_within(field.deploy_depth(TeamId::Player) + 2.0)
            }
            Self::Turret => ready(Spell::Turret),
            Self::Cards => {
                in_view && player.hand.is_some_and(|hand| hand.affordable_card(content).is_some())
            }
            Self::Mana => player
                .hand
                .is_some_and(|hand| !hand.is_dealt && hand.affordable_card(content).is_none()),
            Self::Items => in_view && Item::iter().any(|item| armoury.items[item] > 0),
            Self::Super => guns.super_charge(content) >= 1.0,
            Self::Trap => battle.crowded_trap(CROWD_AT_A_TRAP, content).is_some(),
            Self::Call => {
                battle.pay_for_calling(content).is_some()
                    && player.hand.is_some_and(|hand| !hand.is_dealt)
                    && !enemy_within(field.deploy_depth(TeamId::Player))
            }
            Self::Pin => armoury.grid.neighbour_at_risk(content).is_some(),
            Self::Walk | Self::Swing | Self::Dash | Self::Door => false,
            Self::Defend | Self::March | Self::Bombard => false,
            Self::Upgrades
            | Self::Arena
            | Self::Tasks
            | Self::Boxes
            | Self::Boosts
            | Self::Duel
            | Self::Outbreak
            | Self::Endless => false,
        }
    }
}

impl Profile {
    fn lessons_left(&self, content: &Content) -> impl Iterator<Item = Lesson> {
        Lesson::iter().filter(|lesson| {
            !self.lessons.contains(lesson)
                && lesson.feature().is_none_or(|it| self.has(it, content))
        })
    }

    pub fn battle_lesson(&self, battle: &Battle, content: &Content) -> Option<Lesson> {
        let unlocked =
            |lesson: &Lesson| lesson.feature().is_none_or(|feature| battle.has(feature, content));
        let is_resting = seconds(battle.tick) % ROUND_SECONDS > SHOWN_SECONDS;
        self.lessons_left(content)
            .filter(unlocked)
            .filter(|lesson| !(lesson.is_optional() && is_resting))
            .find(|lesson| lesson.can_be_done_in(battle, content))
    }

    pub fn home_lesson(&self, content: &Content) -> Option<Lesson> {
        self.lessons_left(content).find(|lesson| {
            matches!(
                lesson,
                Lesson::Upgrades
                    | Lesson::Arena
                    | Lesson::Tasks
                    | Lesson::Boxes
                    | Lesson::Boosts
                    | Lesson::Endless
            ) || (*lesson == Lesson::Duel && content.duel.is_some())
                || (*lesson == Lesson::Outbreak && content.has_outbreak())
        })
    }
}
