//! The results of a battle: stars, prizes, and damage by source.

mod defeat;
mod duel;
mod gains;

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::facts::star_goal;
use super::{AddScreen, prizes};
use crate::action::{Action, Screen};
use crate::assets::text::{Translator, clock};
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::battle::{Battle, Outcome, Plan};
use crate::rules::content::{Content, Feature, HazardKind, Source, TeamId};
use crate::rules::game::{GameCommand, Results};
use crate::rules::time::seconds;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Dialog, Painter, Progress, StatLine, Style, size, space, spring};
use crate::view::STAR_SECONDS;

const STARS_HEIGHT: f32 = 76.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Results, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let Some((battle, results)) = session
        .game
        .fight
        .as_ref()
        .and_then(|fight| Some((&fight.battle, fight.results.as_ref()?)))
    else {
        return;
    };
    if let Some(def) = battle.duel(session.content()) {
        return duel::paint(&mut painter, battle, def, results, &session, navigation.age);
    }
    let (content, won, age) =
        (session.content(), battle.outcome == Some(Outcome::Won), navigation.age);
    let was_ended = battle.hero_unit(TeamId::Player).is_some_and(|hero| hero.hp > 0.0);
    let dialog = match (won, battle.plan.is_endless() || was_ended) {
        (true, _) => Dialog::new(Ui::RibbonGold, Phrase::Victory),
        (false, true) => Dialog::new(Ui::RibbonBlue, Phrase::RunOver),
        (false, false) => Dialog::new(Ui::RibbonRed, Phrase::Defeat),
    };
    if won || results.new_best {
        painter.rays(painter.layout.safe.center(), 900.0, Hue::Gold.alpha(0.45));
        painter.confetti(age);
    }
    let next_star = next_star(battle, results.stars, content, &painter.words);
    if results.stars == 3 {
        painter.confetti(age - STAR_SECONDS[2]);
    }
    painter.dialog(with_buttons(dialog, battle, &session), |painter, column| {
        headline(painter, column, battle, results, age);
        if won && battle.terms.hard {
            let mut line =
                column.cut_top(size::TOUCH).middle(size::BUTTON_WIDTH + size::ICON, size::TOUCH);
            painter.icon(
                Icon::Medal,
                line.cut_left(size::TOUCH).center(),
                size::TOUCH * spring((age - 1.0) * 3.0),
            );
            painter.say(Phrase::MedalWon, line, Style::HEADING.coloured(Hue::Gold));
        } else if let Some(goal) = &next_star {
            painter.paragraph(column, goal.as_str(), Style::NOTE);
        }
        let least = content.rewards.daily.least_kills;
        if matches!(battle.plan, Plan::Daily(_)) && battle.player().tally.kills < least {
            painter.remark(column, painter.words.say_n(Phrase::DailyNeeds, least));
        }
        for feature in &results.unlocked {
            gains::paint_unlock(painter, column, *feature, age);
        }
        prizes::paint_won(painter, column, &results.prizes, &session, age);
        paint_review(painter, column, &session);
        damage_by_source(painter, column, battle, content, age);
    });
    if let Some(home) = painter.canvas.rect_of(GameCommand::GoHome)
        && battle.plan.site().is_none()
        && session.game.profile.home_lesson(content).is_some()
    {
        painter.alert(home.min + space::USUAL);
    }
}

/// What every mode's results have: a challenge's score, advice, what hurt, and trophies.
fn paint_review(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let Some((fight, results)) =
        session.game.fight.as_ref().and_then(|it| Some((it, it.results.as_ref()?)))
    else {
        return;
    };
    gains::paint_challenge(painter, column, fight);
    gains::paint_trophies(painter, column, results, session.content());
    defeat::paint_advice(painter, column, session);
    if results.stars < 3 && !fight.battle.is_duel() {
        defeat::paint_culprits(painter, column, fight, session);
    }
}

fn next_star(battle: &Battle, stars: u8, content: &Content, words: &Translator) -> Option<String> {
    let (stage, campaign) = (&battle.ruleset.stage, &content.campaign);
    let share = [campaign.two_stars, campaign.three_stars]
        .get(usize::from(stars).wrapping_sub(1))
        .copied()?;
    // With a twist either star can be won without the other.
    let twist = stage.def.twist_def(content);
    let taken = battle.player().fort.map_or(0.0, |fort| fort.damage_taken.floor());
    let damage = |share: f64| {
        words.say_with(
            Phrase::NextStar,
            &[("n", (campaign.fort_hp * share).round().into()), ("taken", taken.into())],
        )
    };
    Some(match twist.map(|twist| twist.goal.is_met_by(battle.player().tally.score)) {
        Some(false) => words.say_n(Phrase::NextStarGoal, star_goal(3, stage, content, words)),
        Some(true) => damage(campaign.two_stars),
        None => damage(share),
    })
}

fn with_buttons(dialog: Dialog, battle: &Battle, session: &Session) -> Dialog {
    let (content, won) = (session.content(), battle.outcome == Some(Outcome::Won));
    if battle.plan.site().is_some() {
        return dialog
            .buttons([Button::main(GameCommand::GoHome).icon(Icon::Map).label(Phrase::Continue)]);
    }
    let again = Button::main(GameCommand::Restart).icon(Icon::Restart);
    let next = battle
        .plan
        .stage()
        .filter(|number| won && *number < content.campaign.last_stage())
        .map(|it| it + 1);
    // A boss, a twist or a relic to choose is not to be walked into unawares.
    let needs_briefing = |stage| {
        let def = content.campaign.stage(stage).def;
        def.boss.is_some()
            || def.twist.is_some()
            || session.game.profile.relics_for(stage, content).owed(content) > 0
    };
    let onwards = match next {
        Some(stage) if needs_briefing(stage) => Button::main(Screen::Briefing(stage)),
        Some(stage) => Button::main(GameCommand::Start(Plan::Stage(stage))),
        None => again.label(if won { Phrase::PlayAgain } else { Phrase::TryAgain }),
    };
    let onwards =
        if next.is_some() { onwards.icon(Icon::Play).label(Phrase::NextStage) } else { onwards };
    let home = Button::plain(GameCommand::GoHome).icon(Icon::Home).label(Phrase::Home);
    let upgrades =
        Button::new(Screen::Upgrades, Ui::ButtonGold).icon(Icon::Upgrade).label(Phrase::Upgrades);
    let briefing =
        next.filter(|stage| !needs_briefing(*stage)).or(battle.plan.stage().filter(|_| !won)).map(
            |stage| Button::plain(Screen::Briefing(stage)).icon(Icon::Guns).label(Phrase::Briefing),
        );
    let share = matches!(battle.plan, Plan::Daily(_))
        .then(|| Button::plain(Action::ShareDaily).icon(Icon::Export).label(Phrase::Share));
    let has_upgrades =
        battle.plan.stage().is_some() && session.game.profile.has(Feature::Upgrades, content);
    dialog
        .buttons([home].into_iter().chain(has_upgrades.then_some(upgrades)).chain(share))
        .buttons(briefing.into_iter().chain([onwards]))
}

fn headline(
    painter: &mut Painter,
    column: &mut Rect,
    battle: &Battle,
    results: &Results,
    age: f32,
) {
    let score = match (battle.plan, battle.arena()) {
        (Plan::Stage(_), _) if results.stars > 0 => {
            return stars(painter, column.cut_top(STARS_HEIGHT).center(), results.stars, age);
        }
        (Plan::Stage(_), _) => {
            let mut line = column.cut_top(painter.grown(STARS_HEIGHT));
            painter.fit(Icon::Skull, line.cut_left(size::MAIN_BUTTON).inflate(-space::SNUG));
            return painter.say(Phrase::DefeatNote, line, Style::BODY);
        }
        (_, Some(arena)) => painter.words.say_n(Phrase::WavesWon, arena.waves_won),
        _ => painter.words.say_n(Phrase::Kills, battle.player().tally.kills),
    };
    painter.text(&score, column.cut_top(size::TOUCH), Style::HUGE.coloured(Hue::Gold));
    let mut time = clock(seconds(battle.tick));
    if battle.terms.tier > 0 {
        time = format!("{} · {time}", painter.words.say_n(Phrase::Tier, battle.terms.tier));
    }
    let (note, hue) = match results.new_best {
        true => (format!("{} · {time}", painter.words.say(Phrase::NewBest)), Hue::Lime),
        false => (time, Hue::Steel),
    };
    painter.paragraph(column, note, Style::HEADING.coloured(hue));
    column.cut_top(space::TIGHT);
}

/// The middle one is larger, and stands higher.
fn stars(painter: &mut Painter, centre: Vec2, earned: u8, age: f32) {
    let places =
        [(Vec2::new(-72.0, 4.0), 58.0), (Vec2::new(0.0, -4.0), 70.0), (Vec2::new(72.0, 4.0), 58.0)];
    if earned == 3 {
        let burst = spring((age - STAR_SECONDS[2]) * 2.0);
        painter.rays(centre, 4.0 * STARS_HEIGHT * burst, Hue::Gold.into());
    }
    for (star, ((offset, size), moment)) in (0..).zip(places.into_iter().zip(STAR_SECONDS)) {
        painter.icon(Icon::StarEmpty, centre + offset, size);
        if star < earned {
            painter.icon(Icon::Star, centre + offset, size * spring((age - moment + 0.1) * 4.0));
        }
    }
}

fn damage_by_source(
    painter: &mut Painter,
    column: &mut Rect,
    battle: &Battle,
    content: &Content,
    age: f32,
) {
    let damage = &battle.player().tally.damage;
    let sources = Source::iter().filter(|it| *it != Source::Plague && damage[*it] > 0.0);
    let total: f64 = sources.clone().map(|source| damage[source]).sum();
    if total == 0.0 {
        return;
    }
    painter.well(column, |painter, column| {
        painter.paragraph(column, Phrase::DamageDealt, Style::NOTE);
        for source in sources.clone() {
            let ((picture, hue), share) =
                (look_of(source, battle), (damage[source] / total) as f32);
            let label = painter.words.say_n(Phrase::Percent, (share * 100.0).round());
            let bar =
                Progress { share: share * EaseFunction::CubicOut.sample_clamped(age), hue, label };
            let is_room = source == Source::Items && battle.arena().is_some();
            let name = match source {
                Source::Items if is_room => Phrase::Hazards.into(),
                Source::Items
                    if battle
                        .ruleset
                        .stage
                        .def
                        .twist_def(content)
                        .is_some_and(|it| it.trap.is_some()) =>
                {
                    Phrase::Blasts.into()
                }
                _ => Topic::Source.of(source).into(),
            };
            let value = painter.words.amount(damage[source]);
            painter.stat_line(column, StatLine { picture, name, value, bar: Some(bar) });
        }
    });
}

fn look_of(source: Source, battle: &Battle) -> (Art, Hue) {
    match source {
        Source::Guns => (Icon::Guns.into(), Hue::Fire),
        Source::Mage => (Icon::Mage.into(), Hue::Blue),
        Source::Cards => (Icon::Cards.into(), Hue::Mana),
        Source::Items if battle.arena().is_some() => (HazardKind::Spikes.into(), Hue::Teal),
        Source::Items => (Icon::AirSupport.into(), Hue::Teal),
        Source::Super => (Icon::Star.into(), Hue::Gold),
        Source::Sword | Source::Plague => {
            let sword = battle.player().hero.map(|hero| Art::new(Folder::Sword, hero.sword));
            (sword.unwrap_or(Icon::Arena.into()), Hue::Red)
        }
    }
}
