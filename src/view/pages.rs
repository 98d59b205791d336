//! The texture pages that a battle will draw from, so that none is loaded in the middle of it.

use bevy::prelude::*;
use itertools::Itertools;

use crate::assets::{Art, Folder, Icon, Ui};
use crate::frame::Paint;
use crate::rules::battle::{Battle, Opponent, Plan};
use crate::rules::content::{Content, Id};
use crate::rules::time::ticks;
use crate::session::{Session, Watched};
use crate::theme::{Atlas, WantedPages};

/// In an Endless run that has no lands.
const SECONDS_A_BARE_SCENERY: f64 = 150.0;
/// Of battle time, which may run at triple speed.
const SECONDS_AHEAD: f64 = 15.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, want_pages.in_set(Paint::Clear));
}

/// The one on screen, or with `ahead` the one that may soon be.
pub(super) fn scenery(battle: &Battle, content: &Content, ahead: bool) -> Id {
    let tick = battle.tick.saturating_add(if ahead { ticks(SECONDS_AHEAD) } else { 0 });
    let per_land = Some(content.campaign.endless.seconds_per_land).filter(|it| *it > 0.0);
    let lands = (tick / ticks(per_land.unwrap_or(SECONDS_A_BARE_SCENERY))) as usize;
    match (battle.plan, battle.arena()) {
        (_, Some(arena)) => arena.layout(content).room,
        (Plan::Duel(_), _) => Id::of(Art::DUEL_SCENERY),
        _ if battle.is_stage() => battle.ruleset.stage.chapter_id,
        _ => content.campaign.chapters.cycled(lands).0,
    }
}

/// The kinds that its waves may send. Their offspring share their pages.
fn foes(battle: &Battle, content: &Content) -> Vec<Id> {
    let campaign = &content.campaign;
    let named: Vec<Id> = match (battle.plan, battle.arena()) {
        (_, Some(_)) => return content.arena.foes().unique().collect(),
        (Plan::Duel(_), _) => {
            return Vec::from_iter(content.duel.iter().map(|duel| duel.keep.unit));
        }
        _ if battle.is_stage() => {
            let stage = &battle.ruleset.stage;
            let threats = content.threats_of(stage).into_iter().map(|threat| threat.kind);
            // A mini-boss may be any of the chapter's mix.
            threats.chain(campaign.mix_of(stage).ids()).collect()
        }
        _ => campaign.endless.mix.ids().chain(campaign.endless.bosses.iter().copied()).collect(),
    };
    [campaign.events.swarm_kind, campaign.events.random_boss].into_iter().chain(named).collect()
}

/// The files that a launch waits for.
pub fn first_pages(session: &Session, atlas: &Atlas) -> Vec<String> {
    let mut wanted = WantedPages::default();
    name_pages(&mut wanted, session, atlas);
    let home = session.battle().is_none().then(|| Art::scenery(Id::of(Art::HOME_SCENERY)));
    let pages = wanted.now.into_iter().chain(home.into_iter().flat_map(|it| atlas.pages_with(it)));
    pages
        .unique_by(|page| page.0)
        .map(|page| atlas.pages[usize::from(page.0)].file.clone())
        .collect()
}

fn want_pages(mut wanted: ResMut<WantedPages>, session: Res<Session>, atlas: Res<Atlas>) {
    name_pages(&mut wanted, &session, &atlas);
}

fn name_pages(WantedPages { now, soon }: &mut WantedPages, session: &Session, atlas: &Atlas) {
    now.clear();
    soon.clear();
    // Nearly every screen draws from the sets that these are in.
    for art in [Ui::Panel.into(), Icon::Coin.into(), Art::mage()] {
        now.extend(atlas.pages_with(art));
    }
    let (Some(battle), content) = (session.battle(), session.content()) else { return };
    let cards = content.cards.cards.ids().take(1).map(|card| Art::new(Folder::Card, card));
    let mut kinds = foes(battle, content);
    if let Some(Watched::Benchmark { crowd, .. }) = &session.watched {
        kinds.extend(crowd.kinds(content));
    }
    let units = kinds.into_iter().map(|kind| Art::new(Folder::Unit, kind));
    let terrain = battle.ruleset.stage.def.terrain.map(|id| Art::new(Folder::Terrain, id));
    let rival =
        battle.plan.opponent().and_then(Opponent::rival).map(|id| Art::new(Folder::Rival, id));
    let has_relics = battle.relics.offers.is_some() || !battle.relics.held.is_empty();
    let relic = content.relics.relics.ids().next().filter(|_| has_relics);
    // Only the Arena's doors show a relic at its full size.
    let doors = relic.filter(|_| battle.arena().is_some());
    for art in cards
        .chain(relic.map(|id| Art::new(Folder::Badge, id)))
        .chain(doors.map(|id| Art::new(Folder::Relic, id)))
        .chain(units)
        .chain(rival)
        .chain(terrain)
        .chain([Art::scenery(scenery(battle, content, false))])
    {
        now.extend(atlas.pages_with(art));
    }
    soon.extend(atlas.pages_with(Art::scenery(scenery(battle, content, true))));
    if let Some(arena) = battle.arena() {
        let (layouts, next) = (&content.arena.layouts, arena.room.wrapping_add(1));
        let behind_doors = arena.doors.iter().filter_map(|door| layouts.get(door.layout));
        let in_order = content.arena.doors.is_none().then(|| layouts.cycled(next).1);
        for layout in behind_doors.chain(in_order) {
            soon.extend(atlas.pages_with(Art::scenery(layout.room)));
        }
    }
}
