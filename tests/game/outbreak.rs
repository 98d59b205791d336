//! Relics and the Outbreak, by touch.

use super::Phone;
use crate::action::Screen;
use crate::assets::{Art, Folder};
use crate::rules::battle::{Outcome, Plan};
use crate::rules::content::Id;
use crate::rules::game::{Bearer, Game};
use crate::rules::progress::{Due, Outbreak};
use crate::rules::replay::{Playback, Replay};
use crate::rules_tests::content;

impl Phone {
    fn run(&self) -> &Outbreak {
        self.session().game.profile.outbreak.as_ref().unwrap()
    }

    /// Killed and reopened, with nothing lost of the run.
    fn reopened(self) -> Self {
        let run = |phone: &Self| serde_json::to_value(phone.run()).unwrap();
        let before = run(&self);
        let phone = self.killed();
        assert_eq!(run(&phone), before);
        phone
    }
}

#[test]
fn the_briefing_brings_up_the_offer_which_can_wait_and_is_the_same_after_a_kill() {
    let mut phone = Phone::with(Game::at_home_before(13, 1, content()));
    phone.edit().skips_story = false;
    let bearer = Bearer::Stage(13);
    assert_eq!(phone.play("tap briefing:13").top(), Screen::RelicOffer(bearer));
    assert!(phone.says("Works with") && !phone.has("take"));
    let offer = phone.session().game.holding(bearer, content()).relics.offer(content());
    assert!(phone.play("until back; tap back; wait 4").says("Choose a relic"));

    let mut phone = phone.killed();
    phone.play("tap briefing:13; tap relic_offer; until weigh:2; tap weigh:2; tap take");
    assert_eq!(phone.top(), Screen::Briefing(13));
    let mut phone = phone.killed();
    phone.play("tap start:13; tap pause; tap relics");
    assert_eq!(phone.battle().relics.held, [offer[1]]);
    assert!(!phone.drawn(Art::new(Folder::Relic, offer[1])).is_empty());
}

#[test]
fn in_endless_a_button_offers_the_relic_and_the_battle_does_not_wait_for_it() {
    let mut phone = Phone::in_battle(Plan::Endless);
    assert!(!phone.has("relic_offer"));
    phone.edit_battle().relics.earn();
    assert!(phone.play("skip 1").battle().tick >= 60);
    phone.play("tap relic_offer; until weigh:1; tap weigh:1; tap take");
    assert_eq!((phone.top(), phone.battle().relics.held.len()), (Screen::Battle, 1));
}

#[test]
fn a_relic_leaps_as_it_acts() {
    let mut phone = Phone::in_battle(Plan::Stage(21));
    let (battle, art) = (phone.edit_battle(), Art::new(Folder::Badge, Id::of("afterglow")));
    battle.relics.held.push(Id::of("afterglow"));
    battle.fit_to(content()).unwrap();
    let at_rest = phone.play("wait 0.1").drawn(art)[0].size.x;
    assert!(phone.play("tap ray").drawn(art).iter().any(|it| it.size.x > 1.2 * at_rest));
}

#[test]
fn the_grimoire_hints_at_an_evolution_until_it_is_found() {
    let mut phone = Phone::with(Game::at_home_before(13, 1, content()));
    phone.play("tap grimoire; tap tab:3; tap about:supernova");
    assert!(phone.says("Stoke a forge") && !phone.says("Supernova"));
    phone.edit().game.profile.relics_found.insert(Id::of("supernova"));
    assert!(phone.play("wait 0.1").says("Supernova"));
}

#[test]
fn a_whole_outbreak_is_played_by_touch_and_killed_on_the_map_in_a_pick_and_in_a_battle() {
    let mut phone = Phone::with(Game::at_home_before(31, 1, content()));
    phone.play("tap outbreak; tap start:outbreak");
    // The plain player of these tests never moves a gun for its knack, and must see the last stage.
    phone.edit().game.profile.outbreak.as_mut().unwrap().load = 0.4;
    let mut hashes = Vec::new();
    loop {
        let due = phone.run().due(content());
        if phone.run().deck.len() > 1 {
            phone = phone.reopened();
            assert_eq!(phone.run().due(content()), due);
            phone.play(if phone.session().game.battle().is_some() {
                "until home; tap home"
            } else {
                "wait 0"
            });
            phone.play(if phone.top() == Screen::Home { "tap outbreak" } else { "until back" });
        }
        match due {
            Due::Card(_) | Due::Relic => drop(phone.play("wait 0.5; tap weigh:1; tap take")),
            Due::Discard => drop(phone.play("wait 0.5; tap weigh:1; tap discard")),
            Due::Way(columns) => {
                let site = format!("site:{}:{}", phone.run().won + 1, columns[0] + 1);
                assert_eq!(phone.play(&format!("tap {site}; tap go")).top(), Screen::Muster);
                phone.play("tap fight");
                for _ in 0..40 {
                    phone.play_a_moment();
                }
                phone.edit().save_now();
                let hash = phone.battle().hash();
                phone = phone.reopened();
                assert_eq!((phone.top(), phone.battle().hash()), (Screen::Pause, hash));
                phone.play("tap back");
                while phone.play_a_moment() {}
                hashes.push(phone.battle().hash());
                phone.play("until home; tap home");
                assert_eq!(phone.top(), Screen::Outbreak);
            }
            Due::Battle(_) => unreachable!(),
            Due::Over(outcome) => break assert_eq!((outcome, phone.run().won), (Outcome::Won, 8)),
        }
    }
    let code = phone.run().code;
    assert!(phone.says(&code.to_string()));
    phone.play("wait 0.5; tap share_run; tap new_run; wait 0.5; tap paste_run");
    assert_eq!((phone.run().code, phone.run().won), (code, 0));

    phone.edit().save_now();
    let names = phone.store.list().unwrap().into_iter().filter(|name| name.ends_with(".fhr"));
    let mut verified = Vec::from_iter(names.map(|name| {
        let replay = Replay::decode(&phone.store.read(&name).unwrap().unwrap()).unwrap();
        let mut playback = Playback::new(replay).unwrap();
        let verdict = playback.run().unwrap();
        assert!(playback.agrees(), "{name}");
        verdict.hash
    }));
    [&mut verified, &mut hashes].into_iter().for_each(|list| list.sort());
    assert_eq!(verified, hashes);
}
