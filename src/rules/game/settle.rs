//! What a finished battle leaves to the profile.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Game, GameEvent};
use crate::rules::armoury::Armoury;
use crate::rules::battle::{Battle, Mage, Opponent, Outcome, Plan};
use crate::rules::content::{BoxKind, Content, Deed, Feature, Id, Reward};
use crate::rules::progress::{Cleared, Prize};
use crate::rules::time::{Day, TICKS_PER_SECOND};

/// What the results screen shows, beside the battle's own tally. All of it is granted already.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Results {
    pub stars: u8,
    pub prizes: Vec<Prize>,
    pub unlocked: Vec<Feature>,
    pub new_best: bool,
    #[serde(default)]
    pub trophies: Vec<Id>,
}

impl Game {
    pub(super) fn settle(&mut self, outcome: Outcome, content: &Content) {
        let Some(mut fight) = self.fight.take() else { return };
        let mut results = Results::default();
        let today = self.profile.today();
        let (battle, records) = (&fight.battle, &mut self.profile.records);
        match battle.plan {
            Plan::Stage(number) => {
                if let Some(guns) = &battle.player().guns {
                    self.profile.armoury =
                        Armoury { is_fixed: false, ..guns.armoury.after_battle() };
                }
                if outcome == Outcome::Won {
                    results = self.win_stage(number, battle, fight.setup.loadout.mage, content);
                }
            }
            Plan::Arena => results = self.settle_arena(battle, outcome, content),
            Plan::Endless => {
                results.new_best = beat(&mut records.endless, battle.player().tally.kills)
            }
            // Finishing an earlier day's run must not wipe today's record.
            Plan::Daily(day) if day != today && records.daily_on == today => {}
            Plan::Daily(day) => {
                if std::mem::replace(&mut records.daily_on, day) != day {
                    records.daily = 0;
                }
                results.new_best = beat(&mut records.daily, battle.player().tally.kills);
            }
            Plan::Duel(Opponent::Rival(id)) if outcome == Outcome::Won => {
                results.prizes = self.beat_rival(id, content)
            }
            Plan::Outbreak(_) => results = self.settle_outbreak(battle, content),
            Plan::Range | Plan::Duel(_) | Plan::Custom(_) => {}
        }
        if battle.plan.is_endless() {
            results.prizes = self.grant_all(dropped_boxes(battle).as_slice(), content);
        }
        if let Plan::Daily(day) = battle.plan {
            results.prizes.extend(self.count_daily(day, battle.player().tally.kills, content));
        }
        let fought = &mut self.profile.records.seconds_fought;
        *fought = fought.saturating_add(battle.tick / TICKS_PER_SECOND);
        results.trophies = self.award_trophies(&fight, content);
        (fight.results, fight.ended_at) = (Some(results), self.profile.last_seen);
        self.fight = Some(fight);
        self.events.push(GameEvent::Ended);
    }

    /// Only today's run, or yesterday's that was left waiting, counts.
    fn count_daily(&mut self, day: Day, kills: u32, content: &Content) -> Vec<Prize> {
        let (def, today, dailies) =
            (&content.rewards.daily, self.profile.today(), &mut self.profile.dailies);
        let (counts, streak) =
            (day.0.abs_diff(today.0) <= 1 && kills >= def.least_kills.max(1), dailies.streak(day));
        if !counts || !dailies.record(day, kills) {
            return Vec::new();
        }
        let is_milestone =
            dailies.streak(day) > streak && dailies.streak(day).is_multiple_of(def.streak_days);
        let more = if is_milestone { &def.streak_pays[..] } else { &[] };
        self.grant_all(&[&def.pays, more].concat(), content)
    }

    fn settle_arena(&mut self, battle: &Battle, outcome: Outcome, content: &Content) -> Results {
        let (waves, rooms) = battle.arena().map_or((0, 0), |it| (it.waves_won, it.rooms_cleared()));
        let (records, tier, rewards) =
            (&mut self.profile.records, battle.terms.tier, &content.rewards);
        let mut new_best = beat(&mut records.arena_waves, waves as u32);
        let mut pay = vec![&rewards.arena_room; rooms.min(content.arena.depths.len())];
        if outcome == Outcome::Won {
            pay.push(&rewards.arena_win);
            if records.arena_ticks.is_none_or(|best| battle.tick < best) {
                (records.arena_ticks, new_best) = (Some(battle.tick), true);
            }
            // The first win of a tier pays twice.
            if tier > records.arena_top_tier {
                (records.arena_top_tier, new_best) = (tier, true);
                pay.push(&rewards.arena_win);
            }
        }
        let prizes = pay.into_iter().flat_map(|pay| self.grant_all(pay, content)).collect();
        Results { prizes, new_best, ..Results::default() }
    }

    /// The diamonds and boxes of earlier wins are first seen with the unlock that gives them a use.
    fn show_what_has_waited(&self, results: &mut Results) {
        let boxes =
            BoxKind::iter().map(|kind| (kind, self.profile.boxes[kind])).filter(|it| it.1 > 0);
        let waiting = boxes.map(|(kind, count)| Prize::Box(kind, count));
        let waiting = waiting.chain([Prize::Diamonds(self.profile.diamonds)]);
        let is_new = |prize: &Prize| prize.needs().is_some_and(|it| results.unlocked.contains(&it));
        results.prizes.retain(|prize| !is_new(prize));
        results.prizes.extend(waiting.filter(is_new));
    }

    fn win_stage(
        &mut self,
        number: u32,
        battle: &Battle,
        entered_as: Mage,
        content: &Content,
    ) -> Results {
        let (economy, player) = (&content.economy, battle.player());
        let stars = battle.stars(content);
        let coins = economy.victory_pay
            * content.par_income(f64::from(number))
            * economy.stage_seconds.at(number);
        let purse = Prize::Coins(
            (coins * self.profile.armoury.pay_factor(f64::from(battle.reached), content)).ceil(),
        );
        self.grant(purse, content);
        let mut results = Results { stars, prizes: vec![purse], ..Results::default() };
        let profile = &mut self.profile;
        profile.count(Deed::WinStage);
        if stars == 3 {
            profile.count(Deed::WinThreeStars);
        }
        profile.fort_hp = player.fort.map_or(profile.fort_hp, |fort| fort.hp);
        if let Some(cleared) = profile.cleared.get_mut((number as usize).wrapping_sub(1)) {
            cleared.stars = cleared.stars.max(stars);
            if battle.terms.hard && !std::mem::replace(&mut cleared.medal, true) {
                results.prizes.extend(self.grant_all(&content.rewards.first_hard_win, content));
            }
            return results;
        }

        let owned = profile.owned_cards(content);
        profile.cleared.push(Cleared { stars, mage: entered_as, medal: false });
        let won = profile.owned_cards(content).into_iter().filter(|card| !owned.contains(card));
        results.prizes.extend(won.map(Prize::Card));
        profile.record(Deed::ClearStage, number);
        let (stage, reached) = (content.campaign.stage(number), profile.reached());
        let goes_on = player.caster.filter(|_| stage.place < stage.chapter_length);
        profile.mage = goes_on.map_or(Mage::starting_afresh(), |caster| caster.mage);
        // Sixty of these are kept, and their last digits would fill a short code.
        profile.mage.xp = (profile.mage.xp * 100.0).round() / 100.0;
        profile.armoury.stage = reached;
        results.unlocked.extend(
            content
                .campaign
                .unlocks
                .iter()
                .filter(|(_, from)| **from == reached)
                .map(|(feature, _)| *feature),
        );

        let rewards = &content.rewards;
        let mut pay =
            if stage.def.boss.is_some() { &rewards.first_boss_win } else { &rewards.first_win }
                .clone();
        pay.extend(dropped_boxes(battle));
        pay.extend(
            rewards
                .gifts
                .iter()
                .filter(|gift| results.unlocked.contains(&gift.with))
                .flat_map(|gift| &gift.rewards),
        );
        results.prizes.extend(self.grant_all(&pay, content));
        self.show_what_has_waited(&mut results);
        self.renew_tasks(content);
        results
    }
}

/// Says whether the score is a new best.
fn beat(best: &mut u32, score: u32) -> bool {
    std::mem::replace(best, score.max(*best)) < score
}

fn dropped_boxes(battle: &Battle) -> Option<Reward> {
    let count = battle.player().tally.item_boxes;
    (count > 0).then_some(Reward::Box(BoxKind::Item, count))
}
