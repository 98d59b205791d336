//! The figures of all play, for the trophies' page and the ending.

use bevy::prelude::*;

use crate::assets::text::clock;
use crate::assets::{Icon, Phrase};
use crate::rules::content::Deed;
use crate::session::Session;
use crate::theme::{Painter, StatLine};

/// Those whose names are wanted.
pub fn paint(
    painter: &mut Painter,
    column: &mut Rect,
    is_wanted: impl Fn(Phrase) -> bool,
    session: &Session,
) {
    let (profile, content) = (&session.game.profile, session.content());
    let (records, last) = (profile.records, content.campaign.last_stage());
    let (stars, medals) = (profile.stars_won(), profile.medals_won());
    let count = |count: u32| painter.words.amount(count);
    let done = |deed| count(profile.done(deed));
    let lines = [
        (Icon::Clock, Phrase::TimeInBattle, clock(records.seconds_fought.into())),
        (Icon::Map, Phrase::StagesWon, done(Deed::WinStage)),
        (Icon::Star, Phrase::Stars, format!("{stars}/{}", 3 * last)),
        (Icon::Medal, Phrase::Medals, format!("{medals}/{last}")),
        (Icon::Skull, Phrase::EnemiesDefeated, done(Deed::Kill)),
        (Icon::Crown, Phrase::BossesDefeated, done(Deed::KillBoss)),
        (Icon::Guns, Phrase::GunsFused, done(Deed::Fuse)),
        (Icon::Power, Phrase::BestGunLevel, done(Deed::OwnGunLevel)),
        (Icon::Mage, Phrase::SpellsCast, done(Deed::CastSpell)),
        (Icon::Cards, Phrase::CardsPlayed, done(Deed::PlayCard)),
        (
            Icon::Grimoire,
            Phrase::Mixes,
            format!("{}/{}", profile.mixes_found(content), content.mixes.len()),
        ),
        (Icon::TaskBox, Phrase::BoxesOpened, done(Deed::OpenBox)),
        (Icon::Arena, Phrase::ArenaWavesWon, done(Deed::ClearWave)),
        (Icon::Duel, Phrase::RivalsBeaten, count(profile.beaten.len() as u32)),
        (Icon::Endless, Phrase::EndlessBest, count(records.endless)),
        (Icon::Daily, Phrase::LongestStreak, count(profile.dailies.longest_streak)),
        (Icon::Outbreak, Phrase::OutbreakTiersWon, count(records.outbreak_tiers.into())),
    ];
    for (icon, name, value) in lines.into_iter().filter(|(_, name, _)| is_wanted(*name)) {
        painter.stat_line(
            column,
            StatLine { picture: icon.into(), name: name.into(), value, bar: None },
        );
    }
}
