//! The Arena's controls.

use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use itertools::iproduct;

use super::Phone;
use crate::action::Screen;
use crate::assets::{Art, Folder, Fx};
use crate::rules::battle::{Direction, Origin, Plan, Rank, Spawn, Waves};
use crate::rules::content::{Id, Source, TeamId};
use crate::rules::game::Game;
use crate::rules_tests::content;
use crate::theme::{Canvas, Control, Layout};

fn swings(phone: &Phone) -> usize {
    phone.state().heard.iter().filter(|sound| sound.as_str() == "sword_swing").count()
}

#[test]
fn stick_attack_and_a_spell_work_at_once_with_three_fingers() {
    let mut phone = Phone::in_battle(Plan::Arena);
    let start = phone.battle().caster().at;
    phone
        .play("down 1 90,600; move 1 130,560; wait 0.1; down 2 attack; wait 0.3; down 3 ray; wait 0.1; up 3; wait 0.3");
    let moved = phone.battle().caster().at - start;
    assert!(moved.x > 1.0 && (moved.x - moved.y).abs() < 1e-9);
    assert!(
        swings(&phone) >= 2
            && phone.battle().caster().cooldowns.ray > 0
            && phone.fingers_down() == 2
    );
    phone.play("move 1 20,588; wait 0.1");
    assert_eq!(
        (phone.battle().hero().steering, phone.battle().caster().facing),
        (Some(Direction::West), Direction::NorthEast.vector())
    );
    let hero = phone.play("up 1; cancel 2; wait 0.1").battle().hero();
    assert!(hero.steering.is_none() && !hero.attack_held);
}

#[test]
fn wasd_walks_r_raises_the_barrier_and_the_right_button_swings() {
    let mut phone = Phone::in_battle(Plan::Arena);
    let steering = |phone: &mut Phone, script: &str| {
        phone.play(script).play("wait 0.05").battle().hero().steering
    };
    assert_eq!(steering(&mut phone, "hold w; hold a"), Some(Direction::NorthWest));
    assert_eq!(steering(&mut phone, "release w; hold s"), Some(Direction::SouthWest));
    assert_eq!(steering(&mut phone, "release s; hold d"), None);
    assert_eq!(phone.battle().caster().cooldowns.barrier, 0);
    assert!(phone.play("key r").battle().caster().cooldowns.barrier > 0);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        phone.send(WindowEvent::MouseButtonInput(MouseButtonInput {
            button: MouseButton::Right,
            state,
            window: phone.window,
        }));
    }
    assert_eq!(swings(phone.play("wait 1")), 1);
}

#[test]
fn the_left_handed_layout_swaps_the_thumbs() {
    let mut phone = Phone::in_battle(Plan::Arena);
    let attack_is_right =
        |phone: &Phone| phone.get::<Canvas>().rect_of(Control::Attack).unwrap().center().x > 195.0;
    assert!(attack_is_right(&phone));
    assert!(!attack_is_right(
        phone.play("tap pause; tap settings; tap toggle:left_handed; back; back")
    ));
    assert_eq!(
        phone.play("down 1 330,700; move 1 330,660; wait 0.1").battle().hero().steering,
        Some(Direction::North)
    );
}

#[test]
fn a_run_survives_closing_the_app() {
    let mut phone = Phone::in_battle(Plan::Arena);
    let tick = phone.play("down 1 attack; skip 6; suspend").battle().tick;
    let mut phone = phone.killed();
    assert_eq!((phone.top(), phone.battle().tick), (Screen::Pause, tick));
    assert_eq!(phone.play("tap home; tap arena; tap start:arena").battle().plan, Plan::Arena);
    assert!(phone.battle().tick >= tick && !phone.battle().hero().attack_held);
}

impl Phone {
    /// The first room has just been won.
    pub fn at_doors() -> Self {
        let mut phone = Self::in_battle(Plan::Arena);
        let Waves::Rooms(arena) = &mut phone.edit_battle().waves else { unreachable!() };
        (arena.waves_won, arena.spawned) = (2, 99);
        phone.play("wait 0.1");
        phone
    }

    /// In a room with no hazards, where no wave comes.
    fn among_orcs(places: &[DVec2]) -> Self {
        let mut phone = Self::in_battle(Plan::Arena);
        let battle = phone.edit_battle();
        let Waves::Rooms(arena) = &mut battle.waves else { unreachable!() };
        let layout = content().arena.layouts.get(Id::of("powder_store")).unwrap();
        (arena.route, arena.kegs_lit) = (vec![Id::of("powder_store")], layout.kegs.clone());
        arena.spawn_wait = u32::MAX;
        battle.fit_to(content()).unwrap();
        battle.units[0].at = layout.start;
        for place in places {
            let origin = Origin::new(TeamId::Enemy, Source::Plague, 1.0);
            let (kind, at) = (Id::of("orc"), layout.start + *place);
            battle.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content());
        }
        phone
    }
}

#[test]
fn taps_of_attack_alone_kill_four_orcs_that_stand_round_him() {
    let behind = [(-1.5, 0.0), (-1.0, 1.3), (-1.0, -1.3), (-2.5, 0.5)];
    let round = [(1.6, 0.0), (-1.6, 0.0), (0.0, 1.6), (0.0, -1.6)];
    for places in [behind, round] {
        let mut phone = Phone::among_orcs(&places.map(DVec2::from));
        for _ in 0..60 {
            phone.play("tap attack; skip 0.4");
        }
        let hero = phone.battle().hero();
        assert_eq!((phone.battle().player().tally.kills, hero.steering), (4, None));
        assert!(hero.lives_lost <= 3, "{}", hero.lives_lost);
    }
}

#[test]
fn with_the_setting_off_he_strikes_where_he_faces() {
    let mut phone = Phone::among_orcs(&[DVec2::new(-2.0, 0.0)]);
    phone.play("tap pause; tap settings; tap toggle:turning; back; back; tap attack; wait 0.2");
    assert_eq!((swings(&phone), phone.battle().player().tally.damage.sword), (1, 0.0));
    assert_eq!(phone.drawn(Fx::Facing).len(), 1);
}

#[test]
fn raw_touches_walk_attack_and_dash_together_for_either_hand() {
    for is_left_handed in [false, true] {
        let mut phone = Phone::among_orcs(&[]);
        if is_left_handed {
            phone.play("tap pause; tap settings; tap toggle:left_handed; back; back; wait 0.5");
        }
        let [attack, dash] = ["attack", "dash"].map(|name| phone.place_of(name).center());
        let thumb = Vec2::new(if is_left_handed { 320.0 } else { 70.0 }, 720.0);
        assert_eq!([attack, dash].map(|at| at.x < 195.0), [is_left_handed; 2]);
        let start = phone.battle().caster().at;
        phone.touch(1, TouchPhase::Started, thumb);
        phone.touch(1, TouchPhase::Moved, thumb - Vec2::Y * 40.0);
        phone.touch(2, TouchPhase::Started, attack);
        (0..12).for_each(|_| phone.frame(1.0 / 60.0));
        phone.touch(3, TouchPhase::Started, dash);
        (0..24).for_each(|_| phone.frame(1.0 / 60.0));
        // 0.4 s of walking at 5 u a second, and the dash's 3 u.
        let moved = phone.battle().caster().at - start;
        assert!(moved.abs_diff_eq(DVec2::new(0.0, 5.0), 0.2), "{moved}");
        let hero = phone.battle().hero();
        assert!(hero.attack_held && hero.dashes.spent == 1 && phone.fingers_down() == 3);
        assert_eq!(swings(&phone), 2);
    }
}

#[test]
fn space_dashes() {
    let mut phone = Phone::among_orcs(&[]);
    let moved = phone.play("key space; wait 0.4").battle().caster().at - DVec2::new(8.0, 10.0);
    assert!(moved.abs_diff_eq(DVec2::new(3.0, 0.0), 1e-6), "{moved}");
}

#[test]
fn the_arena_and_the_sieges_each_keep_their_own_speed() {
    let mut phone = Phone::in_battle(Plan::Endless);
    phone.play("tap speed; tap speed; tap pause; tap home; tap arena; tap start:arena");
    phone.play("until choose:; tap choose:; tap confirm; wait 0.5");
    let tick = phone.battle().tick;
    assert!(phone.says("x1") && (58..=62).contains(&(phone.play("wait 1").battle().tick - tick)));
    phone.play("tap pause; tap home; wait 0.5");
    assert_eq!(phone.session().pace.speed, 3);
}

#[test]
fn a_result_with_no_damage_has_no_box_for_it() {
    let mut phone = Phone::in_battle(Plan::Arena);
    phone.edit_battle().units[0].hp = 0.0;
    assert!(phone.play("until restart").says("Defeat") && !phone.says("Damage dealt"));
}

#[test]
fn no_boss_is_cut_off_by_the_screen() {
    let corners = [(0.0, 0.0), (16.0, 0.0), (0.0, 20.0), (16.0, 20.0)];
    for (kind, corner) in iproduct!(["big_demon", "bone_lich", "ogre_chief"], corners) {
        let mut phone = Phone::among_orcs(&[]);
        let battle = phone.edit_battle();
        let (kind, at) = (Id::of(kind), battle.field.standing_room(corner.into(), 1.1));
        let origin = Origin::new(TeamId::Enemy, Source::Plague, 1.0);
        battle.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content()).unwrap().speed =
            0.0;
        let quads = phone.play("wait 0.45").drawn(Art::new(Folder::Unit, kind));
        // Its limbs swing a little past its outline.
        let screen = Rect::new(0.0, 0.0, 390.0, 844.0).inflate(8.0);
        assert!(!quads.is_empty());
        for bounds in quads.iter().map(|quad| Rect::from_center_size(quad.centre, quad.size.abs()))
        {
            assert!(
                screen.contains(bounds.min) && screen.contains(bounds.max),
                "{kind}: {bounds:?}"
            );
        }
    }
}

#[test]
fn a_bosss_beams_end_at_the_rooms_walls() {
    let mut phone = Phone::among_orcs(&[]);
    phone.play("tap pause; tap settings; tap toggle:shake; back; back");
    let battle = phone.edit_battle();
    let (kind, at) = (Id::of("big_demon"), DVec2::new(10.0, 11.0));
    let origin = Origin::new(TeamId::Enemy, Source::Plague, 1.0);
    battle.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content()).unwrap().speed = 0.0;
    let field = battle.field.clone();
    // Its cross of fire has four arms, each longer than the way to any wall.
    let mut frames = (0..150).map(|_| phone.play("wait 0.1").drawn(Fx::Beam));
    let beams = frames.find(|beams| beams.len() == 4).unwrap();
    let room = phone.get::<Layout>().arena.room;
    for beam in beams {
        let end = room.to_world(beam.centre + beam.turn * Vec2::X * beam.size.x / 2.0);
        let clearance = field.walls().map(|wall| wall.clearance(end)).fold(f64::MAX, f64::min);
        assert!(clearance.abs() < 0.2, "{end} is {clearance} u inside the room");
    }
}

#[test]
fn doors_name_their_prizes_and_outlast_closing_the_app() {
    let mut phone = Phone::at_doors();
    let doors = phone.play("suspend").battle().arena().unwrap().doors.clone();
    let mut phone = phone.killed();
    assert_eq!(phone.play("back; skip 2").battle().arena().unwrap().doors.len(), 2);
    assert_eq!(phone.drawn(Art::door()).len(), 2);
    assert!(phone.says("To: "));
    phone.edit_battle().units[0].at = doors[1].at - DVec2::Y * 1.6;
    phone.play("wait 0.1; down 1 90,720; move 1 90,680; wait 0.4; up 1");
    assert_eq!(phone.battle().arena().unwrap().route.last(), Some(&doors[1].layout));
}

#[test]
fn a_tier_is_chosen_on_the_arenas_page() {
    let mut phone = Phone::with(Game::with_everything(1, content()));
    assert!(phone.play("tap arena").says("Tier 5"));
    phone.play("tap weigh:5; tap weigh:4; tap start:arena");
    assert_eq!(phone.battle().terms.tier, 3);
}
