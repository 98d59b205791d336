//! The way to every screen in each of its shapes, for the tests that visit them all.

use bevy::prelude::*;
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::Phone;
use crate::assets::Phrase;
use crate::bot::{Bot, Skill};
use crate::rules::armoury::{Gun, Slot, Supply};
use crate::rules::battle::{Command, DoorPrize, Mage, Opponent, Plan, Waves};
use crate::rules::content::{
    Boost, BoxKind, Element, Id, Item, LARGEST_AMOUNT, RelicFamily, Spells, TeamId, Upgrades,
};
use crate::rules::game::{Game, GameCommand, OutbreakCommand};
use crate::rules::progress::{Away, Due, Lesson};
use crate::rules_tests::{content, elements, left_to_fall, outbreak_begun, win};
use crate::session::Notice;

/// At home, with the longest numbers that the game can show.
fn richest() -> Game {
    let mut game = Game::with_everything(1, content());
    let profile = &mut game.profile;
    (profile.armoury.coins, profile.diamonds) = (LARGEST_AMOUNT * 0.0888, u32::MAX);
    profile.armoury.upgrades = Upgrades { power: 88, speed: 99, income: 88 };
    (profile.records.endless, profile.records.arena_waves) = (88_888, 17);
    Slot::all().take(11).for_each(|slot| {
        profile.armoury.grid[slot] = Some(Gun::new(36 - slot.index() as u32 / 2, 8.88e28))
    });
    Item::iter().for_each(|item| profile.armoury.items[item] = 88_888);
    BoxKind::iter().for_each(|kind| profile.boxes[kind] = 88_888);
    for boost in [Boost::DoubleProfit, Boost::MultiGold(10), Boost::AutoMerge] {
        profile.armoury.receive(Supply::Boost { boost, ticks: u32::MAX });
    }
    game
}

fn fighting(plan: Plan, mage: Mage) -> Phone {
    let mut game = richest();
    game.apply(GameCommand::Start(plan), content()).unwrap();
    *game.fight.as_mut().unwrap().battle.edit_mage() = mage;
    Phone::with(game)
}

/// Brings up each screen in each of its shapes, on a phone of its own.
pub fn every_screen(mut visit: impl FnMut(&str, &mut Phone)) {
    every_way_to_a_screen(|name, bring_up| visit(name, &mut bring_up()));
}

/// For a test that needs a screen afresh many times.
pub fn every_way_to_a_screen(mut visit: impl FnMut(&str, &dyn Fn() -> Phone)) {
    let mut show = |phone: &dyn Fn() -> Phone, script: &str| {
        visit(script, &|| {
            let mut phone = phone();
            phone.play(script).play("wait 0.05");
            phone
        })
    };
    let mut from_home: Vec<String> = [
        "", "map", "upgrades", "deck", "shop", "tasks", "boxes", "grimoire", "arena", "endless",
        "daily", "replays", "settings",
    ]
    .map(|page| if page.is_empty() { "wait 0".into() } else { format!("tap {page}") })
    .into();
    from_home.extend(
        [
            "tasks; tap tab:2",
            "grimoire; tap tab:2",
            "grimoire; tap tab:2; tap page:2",
            "map; tap page:5",
            "map; tap story",
            "map; tap story; tap scene:opening; until back",
            "briefing:60",
        ]
        .map(|it| format!("tap {it}")),
    );
    from_home.extend(
        [
            "credits",
            "privacy",
            "licences",
            "licences; tap page:2",
            "export",
            "ask:reset",
            "ask:reset; until reset; tap reset; tap pause; tap settings; tap ask:restore",
            "ask:import",
            "ask:import; until import; tap import",
        ]
        .map(|it| format!("tap settings; tap {it}")),
    );
    from_home.extend(BoxKind::iter().map(<&str>::from).flat_map(|kind| {
        [format!("tap boxes; tap odds:{kind}"), format!("tap boxes; tap open:{kind}; skip 4")]
    }));
    from_home.extend(content().cards.cards.ids().map(|card| format!("tap deck; tap about:{card}")));
    from_home.extend(content().mixes.ids().map(|mix| format!("tap grimoire; tap about:{mix}")));
    from_home
        .extend(["shell", "wisp"].map(|it| format!("tap grimoire; tap tab:2; tap about:{it}")));
    from_home.extend([11, 16, 18].map(|it| {
        format!("tap map; tap page:5; tap page:4; tap page:3; tap page:2; tap briefing:{it}")
    }));
    from_home.extend([4, 5, 6].map(|last| {
        let turns = String::from_iter((2..=last).map(|page| format!("; tap page:{page}; wait 1")));
        format!("tap map; tap story; tap scene:ending; until back{turns}")
    }));
    from_home.push(format!("tap settings; {} tap frame_times", "tap version;".repeat(7)));
    from_home.iter().for_each(|script| show(&|| Phone::with(richest()), script));

    duels(&mut show);
    relics(&mut show);
    outbreak(&mut show);
    arena(&mut show);
    pages(&mut show);
    endings(&mut show);

    let mage = Mage { level: 88, ..Mage::default() };
    for plan in [Plan::Stage(60), Plan::Arena, Plan::Endless] {
        ["skip 3", "tap pause", "tap pause; tap ask:restart"]
            .into_iter()
            .for_each(|script| show(&|| fighting(plan, mage), script));
        let lost = || {
            let mut phone = fighting(plan, mage);
            let give_up = GameCommand::Battle(Command::GiveUp);
            phone.play("skip 12").edit().game.apply(give_up, content()).unwrap();
            phone
        };
        show(&lost, "until home");
    }
    show(&|| fighting(Plan::Stage(60), mage), "tap pause; tap ask:retreat");
    show(
        &|| fighting(Plan::Stage(60), mage),
        "tap pause; tap ask:retreat; until home; tap home; tap replays",
    );
    show(
        &|| fighting(Plan::Stage(60), mage),
        "tap pause; tap ask:retreat; until home; tap home; tap replays; tap watch:1; until back",
    );
    for stage in [2, 9] {
        let mut game = Game::at_home_before(stage, 1, content());
        game.profile.knacks.clear();
        show(&|| Phone::with(game.clone()), "tap briefing:");
    }
    let on_hard = |kills| {
        let mut game = Game::at_home_before(17, 1, content());
        game.apply(GameCommand::StartHard(16), content()).unwrap();
        let mut phone = Phone::with(game);
        phone.play("skip 9").edit_battle().edit_tally().kills = kills;
        phone
    };
    show(&|| on_hard(0), "until call_wave");
    show(&|| on_hard(10_000), "until home");
    for stage in [1, 7, 10, 11] {
        let won = || {
            let mut phone = Phone::in_battle(Plan::Stage(stage));
            phone.play("skip 9").edit_battle().edit_tally().kills = 10_000;
            phone
        };
        show(&won, "until home");
    }
    for stage in [1, 2, 3, 8] {
        let mut game = Game::jumped_to(Plan::Stage(stage), 1, content());
        game.profile.lessons.retain(|lesson| stage > 3 && *lesson < Lesson::Items);
        game.profile.bestiary.clear();
        show(&|| Phone::with(game.clone()), "skip 2.5");
    }
    use Element::{Fire, Ice, Wind};
    let held: [[&[Element]; 3]; 3] = [
        [&[], &[Fire], &[Fire, Wind]],
        [&[Ice, Ice], &[Wind, Wind], &[Fire, Ice, Wind]],
        [&[Fire, Ice, Wind]; 3],
    ];
    for [ray, barrier, turret] in held.map(|spells| spells.map(elements)) {
        show(
            &|| {
                fighting(
                    Plan::Stage(60),
                    Mage { picks: 1, spells: Spells { ray, barrier, turret }, ..mage },
                )
            },
            "until choose:; tap choose:",
        );
    }
    let mut away = richest();
    away.profile.away = Some(Away { seconds: 14_400.0, coins: 8.88e28 });
    show(&|| Phone::with(away.clone()), "until back");
    for phrase in Phrase::iter().filter(|phrase| <&str>::from(phrase).starts_with("notice_")) {
        let told = || {
            let mut phone = Phone::with(richest());
            phone
                .edit()
                .news
                .notices
                .push_back(Notice::new(phrase, "No space left on device (os error 28)"));
            phone
        };
        show(&told, "until back");
    }
    let mut late = richest();
    for command in [GameCommand::Start(Plan::Daily(default())), GameCommand::GoHome] {
        late.apply(command, content()).unwrap();
    }
    let days_later = || {
        let mut phone = Phone::with(late.clone());
        phone.state().now = 88 * 86_400;
        phone.play("wait 0; back");
        phone
    };
    for script in ["tap daily", "tap daily; tap start:earlier_daily; back"] {
        show(&days_later, script);
    }
}

fn pages(show: &mut dyn FnMut(&dyn Fn() -> Phone, &str)) {
    let others = [
        "gun:36",
        "ray",
        "barrier",
        "turret",
        "cleaver",
        "air_support",
        "free_fire",
        "split_second",
        "super",
        "multi_gold",
        "auto_merge",
    ];
    let knacks = content().knacks.ids().map(|id| id.to_string());
    let pages = knacks
        .chain(others.map(String::from))
        .map(|it| format!("tap grimoire; tap tab:4; tap read:{it}"));
    let rest = [
        "tap grimoire; tap tab:4",
        "tap trophies",
        "tap trophies; tap tab:2",
        "tap boxes; tap open_all; skip 3",
        "tap briefing:60; tap kit",
    ];
    for script in pages.chain(rest.map(String::from)) {
        show(&|| Phone::with(richest()), &script);
    }
    let fight = || fighting(Plan::Endless, Mage::default());
    for script in ["skip 3; tap pause; tap kit", "tap pause; tap ask:end"] {
        show(&fight, script);
    }
}

fn endings(show: &mut dyn FnMut(&dyn Fn() -> Phone, &str)) {
    for stage in [4, 16, 33] {
        let game = left_to_fall(stage, 1);
        show(&|| Phone::with(game.clone()), "until home; wait 1");
    }
    let watching = "tap pause; tap ask:end; until end_run; tap end_run; until home; tap home; tap replays; tap watch:1";
    let mut daily = richest();
    daily.apply(GameCommand::Start(Plan::Daily(default())), content()).unwrap();
    for more in [
        "tap still",
        "tap pause",
        "until challenge; tap challenge; wait 0.1; back; tap ask:end; until end_run; tap end_run; until home",
    ] {
        show(
            &|| Phone::with(daily.clone()),
            &format!("until choose:; tap choose:; tap confirm; skip 9; {watching}; {more}"),
        );
    }
}

fn duels(show: &mut dyn FnMut(&dyn Fn() -> Phone, &str)) {
    for script in [
        "tap duel",
        "tap duel; tap duel_deck",
        "tap duel; tap duel_deck; tap about:stone_golem",
        "tap duel; tap rival:regent",
        "tap duel; tap face_to_face",
    ] {
        show(&|| Phone::with(richest()), script);
    }
    let mut newcomer = Game::at_home_before(10, 1, content());
    newcomer.profile.lessons.retain(|lesson| *lesson < Lesson::Duel);
    for script in [
        "tap duel",
        "tap duel; tap page:2",
        "tap duel; tap rival:pip",
        "tap duel; tap rival:pip; tap about:rat_pack",
        "tap duel; tap rival:pip; tap duel:pip; skip 3",
    ] {
        show(&|| Phone::with(newcomer.clone()), script);
    }
    // The last rival of its league, so that a win pays the most.
    newcomer.profile.beaten.extend(content().rivals().take(4).map(|rival| rival.id));
    for opponent in [Opponent::Rival(Id::of("wren")), Opponent::Friend] {
        let mut game = newcomer.clone();
        game.apply(GameCommand::Start(Plan::Duel(opponent)), content()).unwrap();
        for script in ["skip 14", "tap pause", "tap pause; tap ask:retreat"] {
            show(&|| Phone::with(game.clone()), script);
        }
        for loser in TeamId::BOTH {
            let mut game = game.clone();
            game.fight.as_mut().unwrap().apply(loser, Command::GiveUp, content()).unwrap();
            game.step(content());
            show(&|| Phone::with(game.clone()), "until home");
        }
    }
}

fn relics(show: &mut dyn FnMut(&dyn Fn() -> Phone, &str)) {
    for script in ["", "; tap about:slow_fuse", "; tap about:storm_tree"] {
        show(&|| Phone::with(richest()), &format!("tap grimoire; tap tab:3{script}"));
    }
    for seed in 1..=4 {
        let game = Game::at_home_before(13, seed, content());
        let offer = "tap briefing:13; tap relic_offer; until weigh:1; tap weigh:3";
        show(&|| Phone::with(game.clone()), offer);
    }
    let newcomer = || Phone::with(Game::at_home_before(13, 1, content()));
    show(&newcomer, "tap grimoire; tap tab:3; tap about:fire_rain");
    let laden = || {
        let mut phone = Phone::in_battle(Plan::Stage(28));
        let battle = phone.edit_battle();
        battle.relics.held.extend(content().relics.relics.ids());
        battle.fit_to(content()).unwrap();
        phone
    };
    for script in ["skip 6", "tap pause", "tap pause; tap relics"] {
        show(&laden, script);
    }
    let mut about_to_evolve = Game::at_home_before(21, 1, content());
    let profile = &mut about_to_evolve.profile;
    profile.relics.insert(Id::of("desert"), vec![Id::of("anvil")]);
    profile.mage.spells.ray = elements(&[Element::Wind; 3]);
    show(&|| Phone::with(about_to_evolve.clone()), "tap start:21; until back");
}

fn arena(show: &mut dyn FnMut(&dyn Fn() -> Phone, &str)) {
    let prizes = content().relics.of_family(RelicFamily::Arena).map(DoorPrize::Relic);
    let swords = content().arena.swords.ids().map(DoorPrize::Sword);
    for (left, right) in prizes.chain(swords).chain([DoorPrize::Element; 2]).tuples() {
        let at_doors = || {
            let mut phone = Phone::at_doors();
            let Waves::Rooms(arena) = &mut phone.edit_battle().waves else { unreachable!() };
            (arena.doors[0].prize, arena.doors[1].prize) = (left, right);
            phone
        };
        show(&at_doors, "wait 0.1");
    }
    show(&|| Phone::with(Game::at_home_before(6, 1, content())), "tap arena");
}

fn outbreak(show: &mut dyn FnMut(&dyn Fn() -> Phone, &str)) {
    show(&|| Phone::with(richest()), "tap outbreak");
    show(&|| Phone::with(Game::at_home_before(31, 1, content())), "tap outbreak");
    let at_home = |game: &Game| {
        let game = Game { fight: None, ..game.clone() };
        move || Phone::with(game.clone())
    };
    let (mut game, bot) = (outbreak_begun(10, 1, 1.0), Bot::new(Skill::Skilled, 1));
    show(&at_home(&game), "tap outbreak; tap weigh:1");
    let mut seen = Vec::new();
    while bot.go_on_in_outbreak(&mut game, content()) {
        let run = game.profile.outbreak.as_ref().unwrap();
        if run.won == 7 {
            let mut left = game.clone();
            left.apply(GameCommand::GoHome, content()).unwrap();
            for script in ["", "; tap ask:abandon", "; tap site:8:1", "; tap go"] {
                show(&|| Phone::with(left.clone()), &format!("tap outbreak{script}"));
            }
        }
        win(&mut game);
        let due = game.profile.outbreak.as_ref().unwrap().due(content());
        if seen.contains(&std::mem::discriminant(&due)) {
            continue;
        }
        seen.push(std::mem::discriminant(&due));
        show(&|| Phone::with(game.clone()), "until home");
        show(&at_home(&game), "tap outbreak");
        if let Due::Card(offer) = due {
            let mut game = game.clone();
            let take = GameCommand::Outbreak(OutbreakCommand::TakeCard(offer[0].id));
            game.apply(take, content()).unwrap();
            show(&at_home(&game), "tap outbreak; tap weigh:1");
        }
    }
}
