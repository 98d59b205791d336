//! The Duel: its towers, its clock, and the ground that a fallen tower opens.

use glam::DVec2;

use super::{Announcement, Battle, Event, Origin, Outcome, Rank, Spawn, Unit};
use crate::rules::content::{Content, DuelDef, Ending, Post, Region, Source, TeamId};
use crate::rules::time::{seconds, ticks};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    Opening,
    DoubleMana,
    SuddenDeath,
}

impl Battle {
    pub fn is_duel(&self) -> bool {
        self.ruleset.def.ends.contains(&Ending::Towers)
    }

    /// Nothing in any other battle.
    pub fn duel<'a>(&self, content: &'a Content) -> Option<&'a DuelDef> {
        content.duel.as_ref().filter(|_| self.is_duel())
    }

    pub fn place_of_post(&self, team: TeamId, post: &Post) -> DVec2 {
        self.field.point(team, post.at.y, post.at.x)
    }

    pub(super) fn raise_towers(&mut self, content: &Content) {
        for post in self.duel(content).into_iter().flat_map(DuelDef::posts) {
            for team in TeamId::BOTH {
                self.raise(team, post, content);
            }
        }
    }

    pub fn raise(&mut self, team: TeamId, post: &Post, content: &Content) {
        let (at, origin) = (self.place_of_post(team, post), Origin::new(team, Source::Guns, 1.0));
        self.spawn(Spawn { kind: post.unit, at, rank: Rank::Ordinary, origin }, content);
    }

    /// Nothing once it has fallen.
    pub fn standing(&self, team: TeamId, post: &Post) -> Option<&Unit> {
        let at = self.place_of_post(team, post);
        self.foes_of(team.foe()).find(|unit| unit.at == at && unit.kind == post.unit)
    }

    /// The foe's towers that a team has felled. The keep counts for them all, and itself.
    pub fn towers_taken(&self, team: TeamId, duel: &DuelDef) -> usize {
        let has_fallen = |post: &&Post| self.standing(team.foe(), post).is_none();
        match has_fallen(&&duel.keep) {
            true => duel.posts().count(),
            false => duel.towers.iter().filter(has_fallen).count(),
        }
    }

    /// A keep sleeps until it is hurt, or a tower of its own falls.
    pub fn is_asleep(&self, unit: &Unit, duel: &DuelDef) -> bool {
        unit.kind == duel.keep.unit
            && unit.hp >= unit.max_hp
            && self.towers_taken(unit.team().foe(), duel) == 0
    }

    pub fn period(&self, duel: &DuelDef) -> Period {
        Period::at(self.tick, duel)
    }

    /// Until the clock runs out, and then until sudden death does.
    pub fn seconds_left(&self, duel: &DuelDef) -> f64 {
        let extra = match self.period(duel) {
            Period::SuddenDeath => duel.sudden_death_seconds,
            _ => 0.0,
        };
        (duel.seconds + extra - seconds(self.tick)).max(0.0)
    }

    /// Its own zone, and the part of each lane that a fallen tower has opened.
    pub fn deploy_zones<'a>(
        &'a self,
        team: TeamId,
        content: &'a Content,
    ) -> impl Iterator<Item = Region> {
        let field = &self.field;
        let opened = self.duel(content).into_iter().flat_map(move |duel| {
            let bank = field.length() - field.deploy_depth(team.foe());
            let reach = field.width() / duel.towers.len() as f64 / 2.0;
            let fallen =
                duel.towers.iter().filter(move |it| self.standing(team.foe(), it).is_none());
            fallen.map(move |tower| {
                let lane = (tower.at.x / (2.0 * reach)).floor() * 2.0 * reach;
                let near = field.point(team, field.deploy_depth(team), lane);
                let far = field.point(team, bank + duel.fallen_tower_opens, lane + 2.0 * reach);
                Region { min: near.min(far), max: near.max(far) }
            })
        });
        [field.homes[team].deploy].into_iter().chain(opened)
    }

    pub(super) fn keeps_asleep(&self, content: &Content) -> usize {
        let Some(duel) = self.duel(content) else { return 0 };
        let keeps = TeamId::BOTH.into_iter().filter_map(|team| self.standing(team, &duel.keep));
        keeps.filter(|keep| self.is_asleep(keep, duel)).count()
    }

    /// `asleep` is how many keeps were as the tick began.
    pub(super) fn announce_duel(&mut self, asleep: usize, content: &Content) {
        let Some(duel) = self.duel(content).filter(|_| self.outcome.is_none()) else { return };
        if self.keeps_asleep(content) < asleep {
            self.events.push(Event::KeepWoke);
        }
        let banner = match self.period(duel) {
            period if period == Period::at(self.tick.saturating_sub(1), duel) => return,
            Period::SuddenDeath => Announcement::SuddenDeath,
            _ => Announcement::DoubleMana,
        };
        self.events.push(Event::Announced(banner));
    }

    pub(super) fn judge_duel(&self, content: &Content) -> Option<Outcome> {
        let duel = self.duel(content)?;
        let keep_has_fallen =
            TeamId::BOTH.iter().any(|it| self.standing(*it, &duel.keep).is_none());
        if !keep_has_fallen && self.period(duel) < Period::SuddenDeath {
            return None;
        }
        let [ours, theirs] = TeamId::BOTH.map(|team| self.towers_taken(team, duel));
        if keep_has_fallen || ours != theirs {
            return Some(ours.cmp(&theirs).into());
        }
        let [ours, theirs] = TeamId::BOTH.map(|team| self.weakest_tower(team, duel));
        (self.seconds_left(duel) == 0.0).then(|| ours.total_cmp(&theirs).into())
    }

    /// Its health. The keep is one too.
    pub fn weakest_tower(&self, team: TeamId, duel: &DuelDef) -> f64 {
        let standing = duel.posts().filter_map(|post| self.standing(team, post));
        standing.map(|unit| unit.hp).fold(f64::INFINITY, f64::min)
    }
}

impl Period {
    fn at(tick: u32, duel: &DuelDef) -> Self {
        match tick {
            _ if tick >= ticks(duel.seconds) => Self::SuddenDeath,
            _ if tick >= ticks(duel.seconds - duel.double_mana_seconds) => Self::DoubleMana,
            _ => Self::Opening,
        }
    }
}

/// From how the player's score compares with the foe's.
impl From<std::cmp::Ordering> for Outcome {
    fn from(order: std::cmp::Ordering) -> Self {
        match order {
            std::cmp::Ordering::Greater => Self::Won,
            std::cmp::Ordering::Equal => Self::Draw,
            std::cmp::Ordering::Less => Self::Lost,
        }
    }
}
