//! Saves that name things which the content no longer has.

use super::saves::{PLANS, midway, saved};
use super::{content, fixture};
use crate::assets::{Catalog, built_in_files};
use crate::bot::{Bot, Skill};
use crate::rules::battle::Plan;
use crate::rules::content::{BoxKind, Content, Id, TeamId};
use crate::rules::game::{Game, GameCommand};
use crate::rules::progress::{Prize, Reveal};
use crate::rules::save::Snapshot;
use crate::rules::time::UnixTime;

fn opened(file: &[u8], content: &Content) -> Game {
    let loaded = Snapshot::decode(file, content).unwrap();
    assert_eq!(loaded.dropped, []);
    loaded.snapshot.game
}

#[test]
fn a_retired_card_in_the_hand_gives_its_place_to_one_that_the_hand_lacks() {
    let game = opened(&fixture("faults/retired-card.fhs"), content());
    let held: Vec<&str> =
        game.battle().unwrap().hand().held().iter().map(|card| card.id.as_str()).collect();
    assert_eq!(held, ["curse_doll", "poison_cloud", "thunder_cloud", "bear_berserker"]);
}

#[test]
fn a_retired_card_costs_the_deck_one_place_and_its_level_waits_for_its_return() {
    let mut game = Game::at_home_before(23, 1, content());
    let [gone, kept] = ["gone", "hailstorm"].map(Id::of);
    let collection = &mut game.profile.collection;
    (collection.deck[0], collection.deck[1]) = (gone, kept);
    collection.add_copies(gone, 7);
    game.profile.reveal =
        Some(Reveal { from: BoxKind::Item, line: 0, prize: Prize::Copies(gone, 7) });
    let profile = opened(&saved(&game), content()).profile;
    assert_eq!(profile.collection.deck[..2], [Id::of("bear_berserker"), kept]);
    assert_eq!((profile.collection.copies(gone), profile.reveal), (7, None));
}

/// Every id of every table is renamed at once: units, cards, swords, mixes, rooms, tasks and looks.
#[test]
fn with_every_id_retired_each_mode_goes_on_to_its_end_and_the_profile_still_works() {
    let mut files = built_in_files();
    for (_, text) in files.iter_mut().filter(|(name, _)| name.ends_with(".ron")) {
        // Ids are the only quoted text, so every second piece is one.
        *text = text
            .split('"')
            .enumerate()
            .map(|(n, it)| if n % 2 == 1 { format!("\"{it}2\"") } else { it.into() })
            .collect();
    }
    let new = Catalog::from_files(files).unwrap().content;
    for plan in PLANS {
        let mut old = midway(plan);
        old.apply(GameCommand::Clock(UnixTime(1)), content()).unwrap();
        old.profile.mixes.extend(content().mixes.ids());
        old.profile.sword = Some(Id::of("apprentice"));
        let mut game = opened(&saved(&old), &new);
        assert_eq!(
            (game.profile.mixes_found(&new), game.profile.daily_tasks(&new).count()),
            (0, 0)
        );
        assert_eq!(
            game.profile.sword_in_hand(&new).as_str(),
            if plan.stage().is_some() { "cleaver2" } else { "apprentice2" }
        );

        game.step(&new);
        let battle = game.battle().unwrap();
        assert!(
            battle.outcome.is_none()
                && battle.units.iter().all(|unit| new.units.contains(unit.kind)),
            "{plan:?}"
        );
        let mut cards =
            battle.player().hand.iter().flat_map(|hand| hand.held()).map(|card| card.id);
        assert!(cards.all(|card| new.cards.cards.contains(card)));
        if plan == Plan::Arena {
            assert!(
                battle.hero_unit(TeamId::Player).is_some()
                    && battle.hero().sword.as_str() == "apprentice2"
            );
        }
        for _ in 0..2 {
            Bot::new(Skill::Casual, 1).finish(&mut game, &new);
            assert!(
                game.battle().unwrap().tally().kills > old.battle().unwrap().tally().kills,
                "{plan:?}"
            );
            game.apply(GameCommand::Restart, &new).unwrap();
        }
    }
}

#[test]
fn a_stage_a_room_and_a_gun_level_that_are_gone_give_way_to_the_last_ones() {
    let mut files = built_in_files();
    files.retain(|name, _| !name.starts_with("chapters/") || name.contains("meadow"));
    super::content::edit(&mut files, "guns.ron", r#", "gold", "crystal", "magma", "star""#, "");
    super::content::edit(&mut files, "outbreak.ron", "sites_from_stage: 11", "sites_from_stage: 1");
    let rooms = files.get_mut("arena.ron").unwrap();
    let place_of = |key: &str| rooms.find(key).unwrap();
    let (first_layout, first_depth) = (place_of("\"four_tombs\""), place_of("(enemy_hp: 1.2"));
    let depths = &rooms[place_of("depths:")..first_depth];
    *rooms = format!("{} }}, {depths} ])", &rooms[..first_layout]);
    let small = Catalog::from_files(files).unwrap().content;
    for file in ["siege-35.fhs", "arena-room-2.fhs"] {
        let mut game = opened(&fixture(&format!("release-1/{file}")), &small);
        assert!(game.campaign_armoury().grid.guns().all(|(_, gun)| gun.level <= 12));
        Bot::new(Skill::Skilled, 1).finish(&mut game, &small);
        assert!(game.battle().unwrap().tick < 30_000, "{file}");
        game.apply(GameCommand::Start(Plan::Stage(game.profile.next_stage(&small))), &small)
            .unwrap();
    }
}
