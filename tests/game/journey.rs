//! A new player's first hours, by touch alone.

use strum::IntoEnumIterator;

use super::Phone;
use crate::action::Screen;
use crate::rules::battle::Outcome;
use crate::rules::content::TeamId;
use crate::rules::progress::Lesson;

/// With a second finger on the leading enemy.
fn aim_a_moment(phone: &mut Phone) -> bool {
    let foe = phone.battle().leading_foe(TeamId::Player).map(|foe| foe.at);
    let Some(at) = foe.filter(|_| phone.top() == Screen::Battle) else {
        return phone.play_a_moment();
    };
    phone.try_to_play(&format!("down 2 @{},{}", at.x, at.y));
    let goes_on = phone.play_a_moment();
    phone.try_to_play("cancel 2");
    goes_on
}

/// After a defeat he aims too.
fn win_and_go_home(phone: &mut Phone) {
    for defeats in 0..10 {
        let play = if defeats == 0 { Phone::play_a_moment } else { aim_a_moment };
        while play(phone) {}
        if phone.play("until home").battle().outcome == Some(Outcome::Won) {
            phone.play("tap home");
            return;
        }
        phone.play("tap restart");
    }
    panic!("stage {} was lost ten times", phone.session().game.profile.reached());
}

/// Waits for a lesson's words, and answers the element screen if it comes first.
fn expect_lesson(phone: &mut Phone, words: &str) {
    let shown = (0..160).any(|_| {
        if phone.top() != Screen::Battle {
            phone.play_a_moment();
        }
        phone.play("skip 0.25").says(words)
    });
    assert!(shown, "`{words}` was never shown");
}

#[test]
fn from_a_new_save_through_the_teaching_every_home_screen_a_purchase_and_a_box() {
    let mut phone = Phone::new();
    assert!(phone.says("Drag a gun onto its twin"));
    assert!(!["ray", "card:", "super", "air_support"].iter().any(|locked| phone.has(locked)));
    assert!(
        phone.play("wait 1; drag slot:6 slot:7").battle().tick < 600
            && phone.says("Tap to buy a gun")
    );
    win_and_go_home(&mut phone);
    assert!(!["deck", "shop", "upgrades", "arena", "tasks"].iter().any(|locked| phone.has(locked)));

    for stage in 2..=11 {
        let (at_home, visit) = match stage {
            4 => ("Make every gun stronger", "tap upgrades; tap upgrade:power; tap back"),
            6 => (
                "Take a sword into the Arena",
                "tap arena; tap start:arena; until choose:; tap choose:; tap confirm; drag stick 100,200; tap attack; tap pause; tap home",
            ),
            9 => (
                "Finish tasks to earn boxes",
                "tap tasks; tap back; tap boxes; tap open:task; skip 2; tap back; tap back",
            ),
            11 => ("Boosts are now in the shop", "tap shop; tap buy:auto_merge; tap back"),
            _ => ("", "wait 0"),
        };
        assert!(phone.says(at_home), "before stage {stage}");
        phone.play(visit).play(&format!("tap start:{stage}"));
        match stage {
            2 => {
                expect_lesson(&mut phone, "Hold an enemy to aim");
                phone.play("down 1 @12,7; wait 0.3; up 1");
                expect_lesson(&mut phone, "Tap to cast the Ray");
            }
            3 => expect_lesson(&mut phone, "Drag a card onto the field"),
            4 => {
                expect_lesson(&mut phone, "Touch the keg to blow it up");
                phone.play("down 1 @12.6,6.5; wait 0.1; up 1");
            }
            7 => expect_lesson(&mut phone, "Tap to summon a Turret"),
            8 => {
                expect_lesson(&mut phone, "Tap to use an item");
                phone.play("tap free_fire");
            }
            9 => {
                let best = phone.session().armoury().grid.best().unwrap().0.index() + 1;
                let long_press = format!("down 1 slot:{best}; wait 0.7; up 1; wait 0.1");
                phone.play(&long_press).play(&long_press).play("until call_wave; tap call_wave");
            }
            _ => {}
        }
        win_and_go_home(&mut phone);
    }
    assert!(phone.says("How long can you hold out?"));
    for page in ["endless", "duel", "daily", "map", "deck", "grimoire", "settings", "replays"] {
        assert_eq!(<&str>::from(phone.play(&format!("tap {page}")).top()), page);
        assert_eq!(phone.play("tap back").top(), Screen::Home);
    }
    let diamonds = phone.session().game.profile.diamonds;
    phone.play(
        "tap tasks; tap tab:2; tap claim:stage_10; tap back; tap deck; tap about:hailstorm; tap swap:1; tap back",
    );
    let profile = &phone.killed().session().game.profile.clone();
    assert!(profile.diamonds > diamonds && profile.reached() == 12);
    assert_eq!(
        Lesson::iter().filter(|lesson| !profile.lessons.contains(lesson)).collect::<Vec<_>>(),
        [
            Lesson::Super,
            Lesson::Defend,
            Lesson::March,
            Lesson::Bombard,
            Lesson::Outbreak,
            Lesson::Dash,
            Lesson::Door
        ]
    );
}
