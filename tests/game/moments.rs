//! The big moments are heard and felt, and can be cut short.

use super::Phone;
use crate::action::Screen;
use crate::assets::Sound;
use crate::rules::armoury::Gun;
use crate::rules::battle::Plan;
use crate::rules_tests::slot;
use crate::theme::Canvas;

fn times_heard(phone: &Phone, sound: Sound) -> usize {
    phone.state().heard.iter().filter(|it| **it == sound.into()).count()
}

#[test]
fn a_fort_cracks_three_times_and_then_crumbles() {
    let mut phone = Phone::in_battle(Plan::Stage(2));
    for (damage, cracks) in [(40.0, 0), (20.0, 1), (50.0, 2), (20.0, 2), (30.0, 3), (40.0, 3)] {
        phone.play("wait 0.7").edit_battle().teams.player.fort.as_mut().unwrap().hp -= damage;
        assert_eq!(times_heard(phone.play("wait 0.1"), Sound::FortCrack), cracks);
    }
    assert!(times_heard(&phone, Sound::FortCrumble) == 1 && phone.state().pulses > 0);
}

#[test]
fn the_last_kill_and_three_stars_have_their_own_sounds_and_a_touch_hurries_the_results() {
    let mut phone = Phone::in_battle(Plan::Stage(1));
    while phone.battle().outcome.is_none() {
        phone.edit_battle().edit_armoury().grid[slot(0)] = Some(Gun::new(12, 0.0));
        phone.play("skip 0.1");
    }
    assert_eq!(phone.play("tap 200,300; wait 0.5").top(), Screen::Battle);
    assert_eq!(phone.play("tap 200,300; wait 0.05").top(), Screen::Results);
    phone.play("wait 1.2");
    assert_eq!([Sound::LastKill, Sound::ThreeStars].map(|it| times_heard(&phone, it)), [1, 1]);
}

#[test]
fn the_first_gun_of_a_material_is_news_of_its_own_which_a_touch_puts_away() {
    let mut phone = Phone::in_battle(Plan::Stage(1));
    phone.play("skip 3");
    [0, 1]
        .into_iter()
        .for_each(|it| phone.edit_battle().edit_armoury().grid[slot(it)] = Some(Gun::new(6, 0.0)));
    phone.play("wait 0.1; drag slot:1 slot:2");
    assert!((0..100).any(|_| phone.play("wait 0.1").says("New material!")));
    assert_eq!([Sound::NewMaterial, Sound::NewGun].map(|it| times_heard(&phone, it)), [1, 0]);
    let labels = &phone.play("wait 0.4").get::<Canvas>().labels;
    let at = labels.iter().find(|it| it.text == "New material!").unwrap().rect.center();
    assert!(
        !phone
            .play(&format!("down 1 {},{}; wait 0.1; up 1; wait 0.2", at.x, at.y))
            .says("New material!")
    );
}
