//! Pages with real numbers, advice, and screens that say only what is so.

use bevy::prelude::*;

use super::Phone;
use crate::action::{Screen, Subject};
use crate::assets::Icon;
use crate::assets::text::Translator;
use crate::rules::battle::Plan;
use crate::rules::content::Spell;
use crate::rules::game::{Game, GameCommand};
use crate::rules::progress::{Away, Lesson, Prize};
use crate::rules_tests::{content, left_to_fall};
use crate::theme::{Canvas, Control};

fn figure(phone: &Phone, name: &str) -> String {
    let labels = &phone.get::<Canvas>().labels;
    labels[labels.iter().rposition(|it| it.text == name).expect(name) - 1].text.clone()
}

#[test]
fn a_battles_guns_cards_spells_and_foes_have_pages_and_it_waits_meanwhile() {
    let mut phone = Phone::in_battle(Plan::Stage(1));
    let tick = phone.play("skip 5; tap pause; tap kit; tap read:gun:1").battle().tick;
    assert!(phone.says("Scrap Pistol") && phone.says("Rank II"));
    assert_eq!([figure(&phone, "Damage/s"), figure(&phone, "Coins/s")], ["1", "1"]);
    let health = content().units.get("virus".parse().unwrap()).unwrap().hp;
    assert_eq!(figure(phone.play("back; tap about:virus"), "Health"), health.to_string());
    assert_eq!(phone.battle().tick, tick);

    let mut phone = Phone::in_battle(Plan::Stage(12));
    phone.play("tap pause; tap kit; tap read:barrier");
    assert_eq!([figure(&phone, "Health"), figure(&phone, "Cooldown, in seconds")], ["10", "6"]);
    assert_eq!(figure(phone.play("back; tap read:free_fire"), "Lasts, in seconds"), "10");
    let card = phone.battle().hand().held()[0].id;
    assert!(!phone.play(&format!("back; tap about:{card}")).has("level_up"));
}

#[test]
fn no_page_has_a_figure_missing_from_its_text() {
    let mut phone = Phone::with(Game::with_everything(1, content()));
    assert!(!phone.play("tap trophies").says("{"));
    let pages = phone.play("back; tap grimoire; tap tab:4").controls();
    for page in pages.iter().filter(|it| it.starts_with("read:")) {
        assert!(!phone.play(&format!("tap {page}")).says("{") && !phone.says("x0 "), "{page}");
        phone.play("back");
    }
}

#[test]
fn an_element_and_an_upgrade_show_the_figure_before_and_after() {
    let arrow = format!("\u{a0}{}\u{a0}", Icon::Next.letter());
    let mut phone = Phone::in_battle(Plan::Stage(2));
    phone.edit_battle().edit_mage().picks = 1;
    phone.play("until choose:; tap choose:ray:ice");
    assert!(
        phone.says(&format!("Slow (%): 0{arrow}25")) && phone.says(&format!("Width: 1{arrow}1.5"))
    );
    assert_eq!(phone.play("tap read:ray").top(), Screen::About(Subject::Spell(Spell::Ray)));

    let mut game = Game::at_home_before(4, 1, content());
    game.profile.armoury.coins = 1e6;
    let mut phone = Phone::with(game);
    let line = |phone: &Phone| {
        let labels = &phone.get::<Canvas>().labels;
        let text = labels.iter().find_map(|it| it.text.split_once("Damage/s: ")).unwrap().1;
        text.split(&arrow).map(|it| it.trim().to_owned()).collect::<Vec<_>>()
    };
    let promised = line(phone.play("tap upgrades"));
    assert!(promised[0] != promised[1] && line(phone.play("tap upgrade:power"))[0] == promised[1]);
}

#[test]
fn a_defeat_names_what_hurt_and_its_advice_leads_somewhere() {
    let mut game = left_to_fall(7, 1);
    game.profile.armoury.coins = 0.0;
    let mut phone = Phone::with(game);
    assert!(
        phone.play("until home").says("What hurt the fort") && phone.says("Your mana went unused")
    );
    assert_eq!(phone.play("tap kit").top(), Screen::Kit);
    phone.play("back").edit().game.profile.armoury.coins = 1e9;
    assert!(phone.play("wait 0.1").says("Buy guns") && !phone.says("Your mana"));
}

#[test]
fn diamonds_and_boxes_are_first_seen_with_the_unlock_that_gives_them_a_use() {
    for stage in 1..=8 {
        let mut phone = Phone::in_battle(Plan::Stage(stage));
        phone.play("skip 1").edit_battle().edit_tally().kills = 10_000;
        phone.play("until home; wait 2");
        let shows = |icon| !phone.drawn(icon).is_empty();
        assert_eq!(shows(Icon::Gem), stage >= 7, "after stage {stage}");
        assert!(
            stage >= 8
                || ![Icon::ItemBox, Icon::TaskBox, Icon::LuckyBox, Icon::Draw]
                    .into_iter()
                    .any(shows)
        );
    }
}

#[test]
fn an_unlock_is_shown_and_can_be_tried_from_the_results() {
    let mut phone = Phone::in_battle(Plan::Stage(3));
    phone.play("skip 1").edit_battle().edit_tally().kills = 10_000;
    assert!(phone.play("until home").says("Unlocked: upgrades") && phone.says("Spend coins"));
    assert_eq!(phone.play("tap upgrades").top(), Screen::Upgrades);
}

#[test]
fn no_hint_lies_on_the_field() {
    for size in [Vec2::new(360.0, 640.0), Vec2::new(390.0, 844.0)] {
        let hints = [
            (1, Lesson::Fuse, "Drag a gun"),
            (2, Lesson::Aim, "Hold an enemy"),
            (2, Lesson::Ray, "Tap to cast"),
            (3, Lesson::Cards, "Drag a card"),
            (5, Lesson::Barrier, "Tap to raise"),
            (8, Lesson::Items, "Tap to use"),
        ];
        for (stage, lesson, words) in hints {
            let mut phone = Phone::in_battle(Plan::Stage(stage));
            phone.resize(size);
            phone.edit().game.profile.lessons.remove(&lesson);
            assert!((0..200).any(|_| phone.play("skip 0.2").says(words)), "{words}");
            let canvas = phone.get::<Canvas>();
            let hint = canvas.labels.iter().find(|it| it.text.contains(words)).unwrap().rect;
            assert!(
                hint.intersect(canvas.rect_of(Control::Field).unwrap()).height() < 2.0,
                "{words} at {size}"
            );
        }
    }
}

#[test]
fn a_selected_card_slows_time_for_six_seconds_and_says_so() {
    let mut phone = Phone::in_battle(Plan::Stage(3));
    let place = phone.battle().hand().affordable_card(content()).unwrap() + 1;
    let ticks_in_a_second = |phone: &mut Phone| {
        let before = phone.battle().tick;
        phone.play("wait 1").battle().tick - before
    };
    assert!(phone.play(&format!("tap card:{place}; wait 4.5")).says("Time slows"));
    assert!(ticks_in_a_second(&mut phone) < 40);
    assert!(!phone.play("wait 1").says("Time slows") && ticks_in_a_second(&mut phone) >= 59);
}

#[test]
fn time_away_is_told_with_its_units_and_its_rate() {
    let mut game = Game::at_home_before(4, 1, content());
    game.profile.away = Some(Away { seconds: 7500.0, coins: 22_500.0 });
    assert!(
        Phone::with(game)
            .play("until back")
            .says("For 2 h 5 min your guns earned 3 coins a second")
    );
}

#[test]
fn the_purse_does_not_give_away_where_the_wheel_will_stop() {
    let mut told = 0;
    for seed in 1..12 {
        let mut game = Game::at_home_before(12, seed, content());
        (game.profile.boxes.draw, game.profile.diamonds, game.profile.armoury.coins) =
            (1, 777, 888.0);
        let mut phone = Phone::with(game);
        assert!(phone.play("tap boxes; tap open:draw; wait 1").says("777") && phone.says("888"));
        let prize = phone.session().game.profile.reveal.unwrap().prize;
        told += u32::from(matches!(prize, Prize::Coins(_) | Prize::Diamonds(_)));
    }
    assert!(told > 0);
}

#[test]
fn a_daily_can_be_ended_and_its_result_shows_its_own_guns_and_is_shared_with_its_date() {
    let mut phone = Phone::with(Game::at_home_before(30, 1, content()));
    // Noon on 1 March 2024.
    phone.state().now = 19_783 * 86_400 + 43_200;
    phone.play("wait 0.1").edit().game.apply(GameCommand::CloseAway, content()).unwrap();
    assert!(phone.play("wait 0.1; tap daily").says("1 Mar 2024") && phone.says("Today's twist"));
    phone.play("tap start:daily").edit_battle().edit_mage().picks = 0;
    phone.edit_battle().edit_tally().kills = 64;
    let guns = phone.grid();
    phone.play("wait 0.1; tap pause; tap ask:end; until end_run; tap end_run; until share_daily; tap share_daily");
    assert_eq!(phone.grid(), guns);
    let text = phone.state().clipboard.clone();
    assert!(
        ["Daily, 1 Mar 2024", "Score 64", "Streak: 1 day"].iter().all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn a_figure_keeps_three_digits_at_any_size() {
    let phone = Phone::new();
    let words =
        Translator::new(phone.session().language(), &phone.session().catalog.files).unwrap();
    let figures = [0.5, 12.34, 999.0, 1700.0, 1732.0, 45_678.0, 4.26e12].map(|it| words.figure(it));
    assert_eq!(figures, ["0.5", "12.3", "999", "1.7K", "1.73K", "45.7K", "4.26T"]);
}
