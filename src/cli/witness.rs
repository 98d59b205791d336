//! Prints what each painted frame shows, for the test that kills the game to hold its save against.

use bevy::prelude::*;

use crate::frame::Paint;
use crate::rules::content::Deed;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, witness.in_set(Paint::Overlay));
}

fn witness(session: Res<Session>) {
    let profile = &session.game.profile;
    let seen = serde_json::json!({
        "tick": session.battle().map_or(0, |battle| battle.tick),
        "boxes_opened": profile.done(Deed::OpenBox),
        "stages_won": profile.done(Deed::WinStage),
        "guns_bought": profile.done(Deed::BuyGun),
        "upgrades": profile.done(Deed::Upgrade),
        "boost_ticks": profile.armoury.boosts.running().map(|timed| timed.ticks_left).sum::<u32>(),
        "drafted": profile.outbreak.as_ref().map_or(0, |run| run.deck.len()),
    });
    println!("{seen}");
}
