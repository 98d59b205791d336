//! Which texture pages a battle loads, and how many draw calls they cost.

use std::collections::BTreeSet;

use super::Phone;
use super::screens::every_screen;
use crate::assets::SPRITES;
use crate::assets::index::PageId;
use crate::bot::{Bot, Skill};
use crate::frame::Loading;
use crate::rules::battle::{Opponent, Plan};
use crate::rules_tests::{CATALOG, content};
use crate::session::Watched;
use crate::theme::render::batches::batches;
use crate::theme::{Canvas, WantedPages};

fn batch_count(phone: &Phone) -> usize {
    batches(&phone.get::<Canvas>().quads).count()
}

fn wanted(phone: &Phone) -> BTreeSet<PageId> {
    let WantedPages { now, soon } = phone.get();
    now.iter().chain(soon).copied().collect()
}

fn sets(pages: BTreeSet<PageId>) -> BTreeSet<&'static str> {
    pages.into_iter().map(|page| CATALOG.atlas.pages[usize::from(page.0)].set.as_str()).collect()
}

#[test]
fn every_page_is_there_and_at_most_2048_a_side() {
    for page in &CATALOG.atlas.pages {
        assert!(page.size.max_element() <= 2048 && SPRITES.get_file(&page.file).is_some());
    }
}

#[test]
fn a_stage_loads_its_own_chapter_and_no_other() {
    let common = ["battle", "cards", "interface"];
    for (stage, own) in [
        (12, &["scenery/swamp"][..]),
        (40, &["glacier", "late_plague", "badges", "scenery/glacier"]),
    ] {
        let phone = Phone::in_battle(Plan::Stage(stage));
        assert_eq!(sets(wanted(&phone)), common.iter().chain(own).copied().collect());
    }
}

#[test]
fn no_battle_paints_from_a_page_that_was_not_wanted_well_before() {
    let stages = (1..=6).map(|chapter| Plan::Stage(chapter * 10)).chain([Plan::Stage(15)]);
    let duels = content().rivals().skip(25).map(|rival| Plan::Duel(Opponent::Rival(rival.id)));
    for plan in stages.chain([Plan::Arena, Plan::Endless]).chain(duels) {
        let mut phone = Phone::in_battle(plan);
        (phone.edit().bot, phone.edit().pace.speed) = (Some(Bot::new(Skill::Skilled, 1)), 3);
        while phone.battle().outcome.is_none() && phone.battle().tick < 400 * 60 {
            let before = wanted(&phone);
            let painted =
                phone.play("skip 0.5").get::<Canvas>().quads.iter().filter_map(|it| it.page());
            let late = painted.filter(|page| !before.contains(page)).collect();
            assert_eq!(sets(late), BTreeSet::new(), "{plan:?} at tick {}", phone.battle().tick);
            assert!(batch_count(&phone) <= 6, "{plan:?}: {}", batch_count(&phone));
        }
    }
}

#[test]
fn a_crowd_of_200_and_every_screen_take_six_batches_at_most() {
    let mut phone = Phone::new();
    phone.edit().watched = Some(Watched::benchmark(content(), None));
    assert!(phone.play("skip 3").get::<Canvas>().quads.len() > 1000 && batch_count(&phone) <= 6);
    every_screen(|name, phone| assert!(batch_count(phone.play("wait 0.3")) <= 6, "{name}"));
}

#[test]
fn a_battle_and_its_controls_wait_while_a_page_loads() {
    let mut phone = Phone::in_battle(Plan::Stage(12));
    let pause = phone.play("wait 0.5").place_of("pause").center();
    phone.app.insert_resource(Loading(true));
    phone.frame(0.016);
    let tick = phone.battle().tick;
    for phase in [bevy::input::touch::TouchPhase::Started, bevy::input::touch::TouchPhase::Ended] {
        phone.touch(1, phase, pause);
        phone.frame(0.2);
    }
    assert_eq!(phone.battle().tick, tick);
    phone.app.insert_resource(Loading(false));
    assert!(phone.play("wait 0.5").battle().tick > tick && phone.top().is_page());
}
