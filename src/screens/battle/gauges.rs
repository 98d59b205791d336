//! Bars and timers over the field. None of them takes a touch.

use bevy::prelude::*;

use crate::assets::text::clock;
use crate::assets::{Art, Folder, Fx, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::battle::Battle;
use crate::rules::content::{Boost, Content, Feature, StarGoal, TeamId};
use crate::rules::time::seconds;
use crate::screens::badges::METER_HEIGHT;
use crate::screens::facts::star_goal;
use crate::screens::prizes::boost_icon;
use crate::theme::{Cut, Ground, Painter, Style, size, space, throb};

const FORT_WIDTH: f32 = 116.0;
const INCOME_WIDTH: f32 = 88.0;
const EXPERIENCE_WIDTH: f32 = 78.0;
const BOOST_WIDTH: f32 = 70.0;
/// The emblem that overlaps a bar's left end, and the room that it is given.
const EMBLEM: f32 = 27.0;
const EMBLEM_ROOM: f32 = 18.0;
/// Shares of the fort's health.
const BATTERED: f32 = 0.6;
const IN_PERIL: f32 = 0.3;
/// A boost with an hour or more left shows 59:59, which fits its pill.
const LONGEST_SHOWN: f64 = 3599.0;

pub fn paint(painter: &mut Painter, battle: &Battle, content: &Content) {
    let (field, player) = (painter.layout.siege.field, battle.player());
    let Some(state) = player.fort else { return };
    let mut room = field.rect.inflate(-space::TIGHT);
    room.cut_left(2.0 * field.unit);
    let mut row = room.cut_top(size::GAUGE);
    let (fort, health) = (row.cut_left(FORT_WIDTH), (state.hp / state.max_hp) as f32);
    let label = format!("{:.0}/{:.0}", state.hp.ceil(), state.max_hp);
    let in_peril = health <= IN_PERIL;
    let hue = match health {
        ..=IN_PERIL => Hue::Red,
        ..=BATTERED => Hue::Fire,
        _ => Hue::Go,
    };
    painter.labelled_bar(
        Rect { min: fort.min + Vec2::X * (EMBLEM_ROOM + space::TIGHT), ..fort },
        health,
        hue,
        &label,
    );
    painter.icon(
        Icon::Shield,
        fort.at(0.08, 0.5),
        if in_peril { EMBLEM + space::SNUG * throb(painter.seconds(), 2.0) } else { EMBLEM },
    );
    if in_peril {
        painter.alert(fort.at(1.0, 0.5));
    }
    row.cut_left(space::LOOSE);
    if battle.boss(content).is_some() {
        boss_bar(painter, row, battle, content);
    } else if player.guns.is_some() {
        // The horn has the corner.
        row.cut_right(if battle.written().is_some() { size::TOUCH - space::TIGHT } else { 0.0 });
        let income = battle.income(TeamId::Player, content);
        let rate = painter.words.say_n(Phrase::PerSecond, painter.words.amount(income));
        painter.counter(row.cut_right(INCOME_WIDTH), Icon::Income, &rate);
    }
    twist_goal(
        painter,
        { room }.cut_top(size::GAUGE + space::HAIR).moved(0.0, space::TIGHT),
        battle,
        content,
    );
    // The mage walks along the left of this row.
    room.cut_left(2.6 * field.unit);
    if battle.has(Feature::Ray, content) && battle.is_siege() {
        experience(
            painter,
            { room }.cut_bottom(size::GAUGE).cut_left(EXPERIENCE_WIDTH),
            battle,
            content,
        );
    }
    room.cut_bottom(METER_HEIGHT + space::HAIR);
    let corner = room.cut_bottom(2.0 * size::GAUGE + space::TIGHT).cut_right(2.0 * BOOST_WIDTH);
    for (place, timed) in
        [3, 2, 1].into_iter().zip(player.guns.iter().flat_map(|guns| guns.armoury.boosts.running()))
    {
        let pill = corner.cell(2, 2, place).inflate(-1.0);
        painter.counter(
            pill,
            boost_icon(timed.boost),
            &clock(seconds(timed.ticks_left).min(LONGEST_SHOWN)),
        );
        if let Boost::MultiGold(times) = timed.boost {
            painter.badge(pill.at(0.1, 0.2), &format!("x{times}"), Hue::Gold);
        }
    }
    if in_peril {
        let wall = Rect::from_center_size(
            field.rect.at(0.0, 0.5),
            Vec2::new(8.0 * field.unit, field.rect.height() * 1.3),
        );
        painter.line(
            Fx::Glow,
            wall.at(0.0, 0.5),
            wall.at(1.0, 0.5),
            wall.height(),
            Hue::Red.alpha(0.45 * throb(painter.seconds(), 1.0)),
        );
    }
}

/// Along the bottom of the field, to the right of the mage's experience.
pub fn meter_strip(field: Ground) -> Rect {
    let mut room = field.rect.inflate(-space::TIGHT);
    room.cut_left(4.6 * field.unit + EXPERIENCE_WIDTH + space::TIGHT);
    room.cut_bottom(METER_HEIGHT)
}

fn twist_goal(painter: &mut Painter, mut row: Rect, battle: &Battle, content: &Content) {
    let (stage, score) = (&battle.ruleset.stage, battle.player().tally.score);
    // The Outbreak has no stars.
    if let Some(id) = stage.def.twist.filter(|_| battle.plan.site().is_some()) {
        return painter.fit(Art::new(Folder::Twist, id), row.cut_left(size::MARK));
    }
    let Some((id, twist)) = stage.def.twist.zip(stage.def.twist_def(content)) else { return };
    let (width, text) = match twist.goal {
        StarGoal::AtLeast(goal) => (INCOME_WIDTH, format!("{}/{goal}", score.min(goal))),
        StarGoal::AtMost(_) => (size::MARK + size::CAPTION, String::new()),
    };
    let pill = row.cut_left(width);
    painter.counter(pill, Art::new(Folder::Twist, id), &text);
    let star = if twist.goal.is_met_by(score) { Icon::Star } else { Icon::StarEmpty };
    painter.icon(star, pill.at(1.0, 0.5) + Vec2::X * space::HAIR, size::GAUGE);
    if painter.canvas.asked_at.is_some() {
        painter.name(pill, star_goal(3, stage, content, &painter.words));
    }
}

pub fn boss_bar(painter: &mut Painter, mut rect: Rect, battle: &Battle, content: &Content) {
    let Some(boss) = battle.boss(content) else { return };
    let shielded = content
        .units
        .get(boss.kind)
        .is_some_and(|def| def.escorts_absorb > 0.0 && battle.is_escorted(boss, content))
        || boss.untouchable > 0;
    let hue = if shielded { Hue::Steel } else { Hue::Mana };
    let badge = rect.cut_left(EMBLEM_ROOM).center();
    painter.bar(
        rect,
        (battle.bosses(content).map(|it| it.hp).sum::<f64>()
            / battle.bosses(content).map(|it| it.max_hp).sum::<f64>()) as f32,
        hue,
    );
    painter.say(Topic::Unit.id(boss.kind), rect.moved(0.0, rect.height()), Style::CAPTION);
    painter.icon(Icon::Skull, badge, EMBLEM);
    painter.name(Rect::from_center_size(badge, Vec2::splat(size::ICON)), Phrase::BossHealth);
    if shielded {
        painter.icon(Icon::Lock, rect.at(1.0, 0.5) - Vec2::X * space::LOOSE, size::MARK);
    }
}

pub fn experience(painter: &mut Painter, mut rect: Rect, battle: &Battle, content: &Content) {
    let Some(mage) = battle.player().caster.map(|caster| caster.mage) else { return };
    let disc = rect.cut_left(EMBLEM_ROOM).center() + Vec2::X * space::TIGHT;
    painter.labelled_bar(
        rect,
        (mage.xp / mage.xp_needed(&content.mage)) as f32,
        Hue::Sky,
        &painter.words.say(Phrase::Xp),
    );
    for (size, hue) in [(26.0, Hue::Ink), (23.0, Hue::Gold), (19.0, Hue::Blue)] {
        painter.tinted_icon(Ui::Disc, disc, size, hue);
    }
    painter.float_text(&mage.level.to_string(), disc, Style::COUNT);
}
