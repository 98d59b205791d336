//! One file or folder a screen. Each is a system that paints from the session, and marks where it
//! can be touched.

mod about;
mod arena;
mod armoury;
mod badges;
mod battle;
mod boxes;
mod briefing;
mod card_face;
mod card_page;
mod daily;
mod deck;
mod duel;
mod ending;
mod endless;
mod facts;
mod grimoire;
mod headlines;
mod home;
mod legal;
mod map;
mod messages;
mod numbers;
mod outbreak;
mod page;
mod pause;
mod pick;
mod poster;
mod prizes;
mod relics;
mod replays;
mod results;
mod reveal;
mod settings;
mod shop;
mod star_chests;
mod statistics;
mod story;
mod tasks;
mod teaching;
mod tester;
mod tiers;
mod tiles;
mod toast;
mod tooltip;
mod transitions;
mod trophies;
mod upgrades;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use crate::action::Screen;
use crate::frame::Paint;
use crate::session::{on_dialog, on_page};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        transitions::plugin,
        headlines::plugin,
        toast::plugin,
        tooltip::plugin,
        armoury::plugin,
        teaching::plugin,
        battle::plugin,
    ))
    .add_plugins((pause::plugin, pick::plugin, results::plugin, upgrades::plugin, messages::plugin))
    .add_plugins((
        home::plugin,
        map::plugin,
        briefing::plugin,
        deck::plugin,
        shop::plugin,
        tasks::plugin,
        boxes::plugin,
        reveal::plugin,
        grimoire::plugin,
        about::plugin,
        trophies::plugin,
        daily::plugin,
    ))
    .add_plugins((
        story::plugin,
        endless::plugin,
        arena::plugin,
        duel::plugin,
        relics::plugin,
        outbreak::plugin,
        card_page::plugin,
        replays::plugin,
        settings::plugin,
        legal::plugin,
        tester::plugin,
    ));
}

trait AddScreen {
    /// Runs `paint` while the screen is the page, or the dialog, on view. Any id in `screen` stands
    /// for all.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        paint: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        paint: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        if screen.is_page() {
            self.add_systems(Update, paint.in_set(Paint::Page).run_if(on_page(screen)))
        } else {
            self.add_systems(Update, paint.in_set(Paint::Dialog).run_if(on_dialog(screen)))
        }
    }
}
