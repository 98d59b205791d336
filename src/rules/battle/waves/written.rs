//! The written waves of a stage. Its random events are rolled at the start, so that the number of
//! enemies is set.

use itertools::Itertools;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Waves;
use super::formation::Shape;
use super::packs::{Arrival, drops_boxes};
use crate::rules::battle::{Announcement, Battle, Event, Rank};
use crate::rules::content::{Content, Formation, Group, Id, TeamId};
use crate::rules::refusal::Refusal;
use crate::rules::time::{count_down, seconds, ticks};

const OPENING_SECONDS: f64 = 3.0;
/// An empty field waits no longer than this for its next enemy.
const LULL_SECONDS: f64 = 3.0;
/// A random event comes as its wave ends, and puts off the next by this long.
const EVENT_SECONDS: f64 = 9.0;
/// In u. Without it two tries of a stage would be the same.
const WANDER: f64 = 0.25;
/// A second boss comes this long after the first, with this share of the first's health.
const SECOND_BOSS_SECONDS: f64 = 14.0;
const SECOND_BOSS_HEALTH: f64 = 0.5;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Written {
    pub quota: u32,
    pub waves: Vec<WaveMark>,
    /// The waves that have begun.
    pub begun: usize,
    /// Ticks until the next.
    pub wait: u32,
    /// Coins for what calls and fallen nests have saved. Kills pay them, so that giving up earns none.
    pub owed: f64,
    /// Those that have not come in yet.
    entrants: Vec<Entrant>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct WaveMark {
    /// The enemies of the waves before it.
    pub after: u32,
    /// It waits until all of those are dead.
    pub is_boss: bool,
    /// Ticks until the next wave.
    pub lasts: u32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Entrant {
    arrival: Arrival,
    wave: usize,
    /// Ticks, which run once its wave has begun.
    wait: u32,
    banner: Option<Announcement>,
    /// It belongs to a random event, which no preview shows.
    is_surprise: bool,
    /// Which of the stage's nests it comes out of.
    #[serde(default)]
    nest: Option<usize>,
}

impl Written {
    /// What the preview shows.
    pub fn next_wave(&self) -> impl Iterator<Item = Arrival> + Clone {
        let shown = self.entrants.iter().filter(|it| it.wave == self.begun && !it.is_surprise);
        shown.map(|entrant| entrant.arrival)
    }

    /// Those of the waves under way that are still to come in.
    pub fn entering(&self) -> impl Iterator<Item = Arrival> + Clone {
        let shown = self.entrants.iter().filter(|it| it.wave < self.begun && !it.is_surprise);
        shown.map(|entrant| entrant.arrival)
    }

    pub(in crate::rules::battle) fn size(&self) -> usize {
        self.entrants.len() + self.waves.len()
    }

    pub(super) fn share_sent(&self) -> f64 {
        (1.0 - self.entrants.len() as f64 / f64::from(self.quota.max(1))).max(0.0)
    }

    /// If no wave comes early.
    pub(super) fn seconds(&self) -> f64 {
        self.waves.iter().map(|wave| seconds(wave.lasts)).sum()
    }

    fn ticks_to_next_enemy(&self) -> Option<u32> {
        let begun = self.entrants.iter().filter(|it| it.wave < self.begun).map(|it| it.wait);
        begun.chain((self.begun < self.waves.len()).then_some(self.wait)).min()
    }
}

impl Battle {
    pub(super) fn write_out_waves(&mut self, content: &Content) -> Written {
        let (stage, rolls) = (self.ruleset.stage.clone(), &content.campaign.events.rolls_at);
        let (mut waves, mut entrants) = (Vec::new(), Vec::new());
        for (wave, def) in stage.def.waves.iter().enumerate() {
            let (after, mut lasts) = (entrants.len() as u32, def.lasts);
            for group in &def.groups {
                entrants.extend(self.line_up(*group, wave, content));
            }
            let due =
                rolls.iter().filter(|at| (*at * stage.def.waves.len() as f64) as usize == wave);
            // Those that a relic adds come late, after the waves that the usual rolls follow.
            let is_hunted = stage.def.waves.len() - wave <= self.more_mini_bosses() as usize + 1
                && wave + 1 < stage.def.waves.len();
            for sure in due.map(|_| None).chain(is_hunted.then_some(Some(Announcement::MiniBoss))) {
                let banner = sure.or_else(|| self.roll_event(content));
                if let Some(event) = banner.and_then(|it| self.surprise(it, lasts, wave, content)) {
                    entrants.extend(event);
                    lasts += EVENT_SECONDS;
                }
            }
            waves.push(WaveMark { after, is_boss: false, lasts: ticks(lasts) });
        }
        if let Some(kind) = stage.def.boss {
            let (after, wave) = (entrants.len() as u32, waves.len());
            entrants.extend(self.line_up(Group::lone(kind), wave, content));
            if let Some(second) = stage.def.second_boss {
                entrants.extend(self.line_up_second_boss(second, kind, wave, content));
            }
            waves.push(WaveMark { after, is_boss: true, lasts: 0 });
        }
        Written {
            quota: entrants.len() as u32,
            waves,
            begun: 0,
            wait: ticks(OPENING_SECONDS),
            owed: 0.0,
            entrants,
        }
    }

    fn line_up_second_boss(
        &mut self,
        kind: Id,
        first: Id,
        wave: usize,
        content: &Content,
    ) -> Option<Entrant> {
        let health =
            SECOND_BOSS_HEALTH * content.units.get(first)?.hp / content.units.get(kind)?.hp;
        let group = Group { after: SECOND_BOSS_SECONDS, ..Group::lone(kind) };
        let entrant = self.line_up(group, wave, content).pop()?;
        Some(Entrant { arrival: Arrival { health, ..entrant.arrival }, ..entrant })
    }

    fn line_up(&mut self, group: Group, wave: usize, content: &Content) -> Vec<Entrant> {
        // A cleared stage has paid its boxes, so no chest comes to promise another.
        let pays_boxes = self.ruleset.stage.number >= self.reached;
        let def = content.units.get(group.kind).filter(|def| pays_boxes || !drops_boxes(def));
        let Some(def) = def else { return Vec::new() };
        let lanes = self.field.lanes();
        let lane = group.lane.unwrap_or(lanes.from.midpoint(lanes.to));
        let shape = Shape {
            formation: group.formation,
            count: group.count,
            lane,
            radius: def.radius,
            lanes,
        };
        let banner = match () {
            () if def.boss => Some(Announcement::Boss),
            () => group.elite.then_some(Announcement::MiniBoss),
        };
        let nest = self.nest_for(lane, content);
        let kinds =
            group.members().flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize));
        let entrant = |(number, kind)| {
            let station = shape.station(number);
            let lane = station.lane + self.dice.waves.random_range(-WANDER..WANDER);
            let rank = if group.elite { Rank::Elite } else { Rank::Ordinary };
            Entrant {
                arrival: Arrival {
                    kind,
                    rank,
                    lane: lane.clamp(lanes.from, lanes.to),
                    health: 1.0,
                },
                wave,
                // A structure does not walk in, so it takes a second for each u.
                wait: ticks(
                    group.after + station.behind / if def.speed > 0.0 { def.speed } else { 1.0 },
                ),
                banner: banner.filter(|_| number == 0),
                is_surprise: false,
                nest: nest.filter(|_| !def.boss),
            }
        };
        (0..).zip(kinds).map(entrant).collect()
    }

    fn surprise(
        &mut self,
        banner: Announcement,
        after: f64,
        wave: usize,
        content: &Content,
    ) -> Option<Vec<Entrant>> {
        let (events, stage) = (&content.campaign.events, self.ruleset.stage.clone());
        let (group, health) = match banner {
            Announcement::MiniBoss => {
                let kind = self.draw_elite(self.muster_of(&stage, content), content)?;
                (Group { elite: true, ..Group::lone(kind) }, 1.0)
            }
            Announcement::Swarm => {
                let (formation, count) = (Formation::Cloud, events.swarm_size);
                (Group { formation, count, ..Group::lone(events.swarm_kind) }, events.swarm_hp)
            }
            _ => (Group::lone(events.random_boss), events.random_boss_hp),
        };
        let mut entrants = self.line_up(Group { after, ..group }, wave, content);
        for entrant in &mut entrants {
            (entrant.is_surprise, entrant.nest, entrant.arrival.health) = (true, None, health);
        }
        entrants.iter_mut().min_by_key(|entrant| entrant.wait)?.banner = Some(banner);
        Some(entrants)
    }

    pub(super) fn send_written_waves(&mut self, content: &Content) {
        self.cancel_for_fallen_nests(content);
        let is_clear = self.enemies().all(|unit| self.ground.nests.contains(&unit.id));
        let Some(written) = self.written() else { return };
        let idle = written.ticks_to_next_enemy().unwrap_or(0).saturating_sub(ticks(LULL_SECONDS));
        self.work.spend(written.entrants.len());
        if is_clear && idle > 0 {
            let coins = self.skip_ahead(idle, content);
            self.teams.player.guns.iter_mut().for_each(|guns| guns.armoury.earn(coins));
        }
        let Waves::Written(written) = &mut self.waves else { return };
        let next = written.waves.get(written.begun).copied();
        let is_alone = is_clear && written.entrants.iter().all(|it| it.wave >= written.begun);
        if next.is_some_and(|wave| wave.is_boss) && !is_alone {
            written.wait = written.wait.max(ticks(LULL_SECONDS));
        }
        if !count_down(&mut written.wait)
            && let Some(wave) = next
        {
            (written.begun, written.wait) = (written.begun + 1, wave.lasts);
            self.events.push(Event::WaveBegan);
            self.crack_wall(content);
            self.greet_wave(content);
        }
        let Waves::Written(written) = &mut self.waves else { return };
        for entrant in written.entrants.iter_mut().filter(|it| it.wave < written.begun) {
            count_down(&mut entrant.wait);
        }
        while let Waves::Written(Written { entrants, begun, .. }) = &mut self.waves
            && let Some(due) = entrants.iter().position(|it| it.wave < *begun && it.wait == 0)
        {
            let entrant = entrants.remove(due);
            if let Some(banner) = entrant.banner {
                self.events.push(Event::Announced(banner));
            }
            let nest = entrant.nest.and_then(|index| self.ruleset.stage.def.places.get(index));
            self.admit(entrant.arrival, nest.copied(), 1.0, content);
        }
    }

    /// The one nearest to a lane, in a stage that has any.
    fn nest_for(&self, lane: f64, content: &Content) -> Option<usize> {
        let stage = &self.ruleset.stage.def;
        stage.twist_def(content)?.nest?;
        let gaps = stage.places.iter().map(|at| (self.field.lane(*at) - lane).abs());
        gaps.position_min_by(f64::total_cmp)
    }

    /// Those that a nest had still to send count as defeated with it, and pay as much.
    fn cancel_for_fallen_nests(&mut self, content: &Content) {
        for index in 0..self.ground.nests.len() {
            let has_fallen = self.unit(self.ground.nests[index]).is_none();
            while let Waves::Written(Written { entrants, .. }) = &mut self.waves
                && has_fallen
                && let Some(unborn) = entrants.iter().position(|it| it.nest == Some(index))
            {
                entrants.remove(unborn);
                let tally = &mut self.teams.player.tally;
                tally.kills = tally.kills.saturating_add(1);
                let coins = self.pay_coins_and_xp(content);
                self.defer_pay(coins);
            }
        }
    }

    /// Later kills pay it, or felling one nest and starting again would be a farm.
    fn defer_pay(&mut self, coins: f64) {
        if self.enemies_left().is_some_and(|left| left > 0)
            && let (Waves::Written(written), Some(guns)) =
                (&mut self.waves, &mut self.teams.player.guns)
            && guns.armoury.spend(coins).is_ok()
        {
            written.owed += coins;
        }
    }

    /// Gives back what the guns would have earned in the time, so that being quick costs nothing.
    /// Boosts do not run down, so they add nothing.
    fn skip_ahead(&mut self, skipped: u32, content: &Content) -> f64 {
        let Waves::Written(written) = &mut self.waves else { return 0.0 };
        written.wait = written.wait.saturating_sub(skipped);
        for entrant in written.entrants.iter_mut().filter(|it| it.wave < written.begun) {
            entrant.wait = entrant.wait.saturating_sub(skipped);
        }
        let guns = self.teams.player.guns.as_ref();
        guns.map_or(0.0, |guns| guns.armoury.income(content) * seconds(skipped))
    }

    /// One kill's part of what is owed.
    pub(super) fn take_part_owed(&mut self) -> f64 {
        let left = self.enemies_left().unwrap_or(0);
        let Waves::Written(written) = &mut self.waves else { return 0.0 };
        let part = written.owed / (f64::from(left) + 1.0);
        written.owed -= part;
        part
    }

    /// The mana that calling the next wave would pay. Nothing if it cannot be called.
    pub fn pay_for_calling(&self, content: &Content) -> Option<u32> {
        let written = self.written().filter(|it| it.begun > 0 && it.entering().next().is_none())?;
        written.waves.get(written.begun).filter(|wave| !wave.is_boss && written.wait > 0)?;
        Some((seconds(written.wait) / content.campaign.call_seconds_per_mana).ceil() as u32)
    }

    pub(in crate::rules::battle) fn call_wave(
        &mut self,
        team: TeamId,
        content: &Content,
    ) -> Result<(), Refusal> {
        let pay = self
            .pay_for_calling(content)
            .filter(|_| team == TeamId::Player)
            .ok_or(Refusal::NotNow)?;
        let coins = self.skip_ahead(self.written().map_or(0, |written| written.wait), content);
        if let Waves::Written(written) = &mut self.waves {
            written.owed += coins;
        }
        self.events.push(Event::WaveCalled);
        self.give_mana(team, pay.try_into().unwrap_or(i32::MAX), content);
        Ok(())
    }
}
