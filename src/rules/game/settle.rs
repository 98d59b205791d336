//! What a finished battle leaves to the profile.

use serde::{Deserialize, Serialize};

use super::{Game, GameEvent};
use crate::rules::battle::{Battle, Mage, Outcome, Plan};
use crate::rules::content::{BoxKind, Content, Deed, Feature, Reward};
use crate::rules::progress::{Cleared, Prize};

/// What the results screen shows, beside the battle's own tally. All of it is granted already.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Report {
    pub stars: u8,
    pub prizes: Vec<Prize>,
    pub unlocked: Vec<Feature>,
    pub new_best: bool,
}

impl Game {
    pub(super) fn settle(&mut self, outcome: Outcome, content: &Content) {
        let Some(mut fight) = self.fight.take() else { return };
        let mut report = Report::default();
        let (battle, records) = (&fight.battle, &mut self.profile.records);
        let beat = |best: &mut u32, score: u32| std::mem::replace(best, score.max(*best)) < score;
        match battle.plan {
            Plan::Stage(number) => {
                self.profile.armoury = battle.armoury.clone();
                self.profile.armoury.last_sale = None;
                if outcome == Outcome::Won {
                    report = self.win_stage(number, battle, fight.setup.loadout.mage, content);
                }
            }
            Plan::Arena => {
                let (waves, rooms) = battle.arena().map_or((0, 0), |arena| (arena.waves_won, arena.rooms_cleared()));
                report.new_best = beat(&mut records.arena_waves, waves as u32);
                if outcome == Outcome::Won && records.arena_ticks.is_none_or(|best| battle.tick < best) {
                    (records.arena_ticks, report.new_best) = (Some(battle.tick), true);
                }
                let for_rooms = std::iter::repeat_n(&content.rewards.arena_room, rooms.min(content.arena.rooms.len()));
                for pay in for_rooms.chain((outcome == Outcome::Won).then_some(&content.rewards.arena_win)) {
                    report.prizes.extend(self.grant_all(pay, content));
                }
            }
            Plan::Endless => report.new_best = beat(&mut records.endless, battle.tally.kills),
            Plan::Daily(day) => {
                if std::mem::replace(&mut records.daily_on, day) != day {
                    records.daily = 0;
                }
                report.new_best = beat(&mut records.daily, battle.tally.kills);
            }
            Plan::Range => {}
        }
        if battle.plan.is_endless() {
            report.prizes = self.grant_all(dropped_boxes(battle).as_slice(), content);
        }
        fight.report = Some(report);
        self.fight = Some(fight);
        self.events.push(GameEvent::Ended);
    }

    fn win_stage(&mut self, number: u32, battle: &Battle, entered_as: Mage, content: &Content) -> Report {
        let (economy, stars) = (&content.economy, battle.fort.stars(content));
        let coins = economy.victory_pay * content.par_income(f64::from(number)) * economy.stage_seconds.at(number);
        let purse = Prize::Coins((coins * battle.armoury.boosts.gold_factor()).ceil());
        self.grant(purse, content);
        let mut report = Report { stars, prizes: vec![purse], ..Report::default() };
        let profile = &mut self.profile;
        profile.count(Deed::WinStage);
        if stars == 3 {
            profile.count(Deed::WinThreeStars);
        }
        profile.fort_hp = battle.fort.hp;
        if let Some(cleared) = profile.cleared.get_mut((number as usize).wrapping_sub(1)) {
            cleared.stars = cleared.stars.max(stars);
            return report;
        }

        profile.cleared.push(Cleared { stars, mage: entered_as });
        profile.record(Deed::ClearStage, number);
        let (stage, reached) = (content.campaign.stage(number), profile.reached());
        profile.mage =
            if stage.place as usize == stage.chapter.stages.len() { Mage::starting_afresh() } else { battle.mage };
        profile.armoury.stage = reached;
        report
            .unlocked
            .extend(content.campaign.unlocks.iter().filter(|(_, from)| **from == reached).map(|(feature, _)| *feature));

        let rewards = &content.rewards;
        let mut pay = if stage.def.boss.is_some() { &rewards.first_boss_win } else { &rewards.first_win }.clone();
        pay.extend(dropped_boxes(battle));
        pay.extend(
            rewards.gifts.iter().filter(|gift| report.unlocked.contains(&gift.with)).flat_map(|gift| &gift.rewards),
        );
        report.prizes.extend(self.grant_all(&pay, content));
        self.renew_tasks(content);
        report
    }
}

fn dropped_boxes(battle: &Battle) -> Option<Reward> {
    (battle.tally.item_boxes > 0).then_some(Reward::Box(BoxKind::Item, battle.tally.item_boxes))
}
