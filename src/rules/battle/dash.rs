//! The hero's dash, in which nothing can touch him.

use serde::{Deserialize, Serialize};

use super::occasions::Occasion;
use super::{Battle, Direction, Event};
use crate::rules::content::{Content, Stat, TeamId, When};
use crate::rules::refusal::Refusal;
use crate::rules::time::{count_down, ticks};

/// From its start, for `Given::AfterDash`.
const AFTER_DASH_SECONDS: f64 = 2.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Dashes {
    /// They come back one at a time.
    pub spent: u32,
    /// Ticks until the next comes back.
    pub wait: u32,
    /// Ticks for which a press is still kept.
    buffer: u32,
    /// Ticks for which the last still counts as recent.
    pub recent: u32,
}

impl Battle {
    pub fn dashes_left(&self, team: TeamId, content: &Content) -> u32 {
        let hero = self.teams[team].hero.filter(|_| content.arena.dash.is_some());
        let most = self.team_stat(Stat::Dashes, 1.0, team) as u32;
        hero.map_or(0, |hero| most.saturating_sub(hero.dashes.spent))
    }

    pub(super) fn press_dash(&mut self, team: TeamId, content: &Content) -> Result<(), Refusal> {
        let (left, kept) = (self.dashes_left(team, content), ticks(content.arena.keeps_press));
        let hero = self.teams[team].hero.as_mut().filter(|_| content.arena.dash.is_some());
        let dashes = &mut hero.ok_or(Refusal::NotNow)?.dashes;
        Refusal::NotReady.unless(left > 0 || (dashes.spent > 0 && dashes.wait <= kept))?;
        dashes.buffer = kept;
        Ok(())
    }

    /// `index` is the hero's.
    pub(super) fn step_dash(&mut self, team: TeamId, index: usize, content: &Content) {
        let (Some(def), Some(hero)) = (content.arena.dash, &mut self.teams[team].hero) else {
            return;
        };
        let (steering, dashes) = (hero.steering, &mut hero.dashes);
        count_down(&mut dashes.recent);
        if count_down(&mut dashes.wait) && dashes.wait == 0 {
            dashes.spent = dashes.spent.saturating_sub(1);
            dashes.wait = if dashes.spent > 0 { ticks(def.every) } else { 0 };
        }
        let wants = count_down(&mut dashes.buffer) && self.units[index].can_be_touched();
        let way = steering.or(self.teams[team].caster.and_then(|it| Direction::nearest(it.facing)));
        let Some(way) = way.filter(|_| wants && self.dashes_left(team, content) > 0) else {
            return;
        };
        if let Some(hero) = &mut self.teams[team].hero {
            let Dashes { spent, wait, .. } = hero.dashes;
            hero.dashes = Dashes {
                spent: spent + 1,
                wait: if wait > 0 { wait } else { ticks(def.every) },
                buffer: 0,
                recent: ticks(AFTER_DASH_SECONDS),
            };
            if spent > 0 {
                self.show_relics_of(Stat::Dashes);
            }
        }
        let (from, offset) = (self.units[index].at, way.vector() * def.distance);
        self.shove(index, offset, Some(def.distance / def.seconds));
        let body = &mut self.units[index];
        // This tick counts it down before anything lands.
        body.untouchable = ticks(def.seconds) + 1;
        if let Some(shove) = &mut body.shove {
            shove.slides = true;
        }
        self.events.push(Event::Dashed { from });
        let middle = self.field.standing_room(from + offset / 2.0, 0.0);
        self.happen(
            When::Dash,
            team,
            Occasion { at: Some(middle), ..Occasion::default() },
            content,
        );
    }
}
