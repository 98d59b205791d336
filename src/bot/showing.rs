//! A short fight that shows one card at work, against a card that it beats.

use glam::DVec2;

use crate::rules::battle::{Battle, Card, Loadout, Plan, Setup};
use crate::rules::content::{Content, Id, Play, Post, Region, TeamId};
use crate::rules::time::ticks;

const SECONDS: f64 = 11.0;
/// It ends this long after the foe has gone.
const LINGERS_SECONDS: f64 = 2.0;
/// Along the middle of the practice range.
const LANE: f64 = 7.0;
/// The part of the range in which it all happens.
pub const STAGE: Region = Region { min: DVec2::new(1.5, 4.8), max: DVec2::new(16.0, 10.2) };

pub struct Showing {
    pub card: Id,
    pub battle: Battle,
    foe: Id,
    played_at: Option<u32>,
    ends_at: u32,
}

impl Showing {
    pub fn new(card: Id, content: &Content) -> Self {
        let mut battle =
            Battle::new(&Setup::new(Plan::Range, 1, Loadout::fresh(1, content)), content);
        (battle.teams.player.caster, battle.teams.player.fort) = (None, None);
        for (team, depth) in [(TeamId::Player, 3.0), (TeamId::Enemy, 1.3)] {
            let tower = content.duel.iter().flat_map(|duel| &duel.towers).next();
            if let Some(tower) = tower {
                battle.raise(team, &Post { at: DVec2::new(LANE, depth), ..*tower }, content);
            }
        }
        let beaten = content.cards.cards.get(card).and_then(|def| def.beats.first());
        let foe = beaten.copied().unwrap_or(content.cards.starting_deck[0]);
        let mut showing = Self { card, battle, foe, played_at: None, ends_at: ticks(SECONDS) };
        if is_spell(foe, content) {
            // The foe's spell needs someone to fall on.
            showing.play(TeamId::Player, content.cards.starting_deck[0], 5.8, content);
            showing.play(TeamId::Enemy, foe, 5.8, content);
        } else {
            showing.play(TeamId::Enemy, foe, 12.3, content);
        }
        showing
    }

    fn play(&mut self, team: TeamId, id: Id, x: f64, content: &Content) {
        self.battle.put_down(team, Card { id, level: 1 }, DVec2::new(x, LANE), content);
    }

    pub fn step(&mut self, content: &Content) {
        let battle = &self.battle;
        let is_card = |kind| content.duel.as_ref().is_none_or(|duel| !duel.is_post(kind));
        let leader = battle
            .enemies()
            .filter(|unit| is_card(unit.kind))
            .min_by(|a, b| a.at.x.total_cmp(&b.at.x));
        if leader.is_none() && self.played_at.is_some() && !is_spell(self.foe, content) {
            self.ends_at = self.ends_at.min(battle.tick + ticks(LINGERS_SECONDS));
        }
        if self.played_at.is_none() && battle.tick >= ticks(0.7) {
            let x = match (content.cards.cards.get(self.card).map(|def| &def.play), leader) {
                (Some(Play::Cast(attack)), Some(foe)) => {
                    foe.at.x
                        - if attack.radius().is_some() {
                            0.6 + foe.speed * attack.delay
                        } else {
                            3.0
                        }
                }
                _ => 5.2,
            };
            self.played_at = Some(battle.tick);
            self.play(TeamId::Player, self.card, x, content);
        }
        self.battle.step(content);
    }

    pub fn is_over(&self) -> bool {
        self.battle.tick >= self.ends_at
    }
}

fn is_spell(card: Id, content: &Content) -> bool {
    content.cards.cards.get(card).is_some_and(|def| matches!(def.play, Play::Cast(_)))
}
