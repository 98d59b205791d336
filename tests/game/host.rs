//! What the game tells the host, and takes from it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Phone;
use crate::assets::Tune;
use crate::platform::kira::Wishes;
use crate::platform::kira::gate::{Gate, Output};
use crate::platform::kira::stream::Stream;
use crate::rules::armoury::Slot;
use crate::rules::battle::Plan;
use crate::theme::{Canvas, Control, Layout};

const PIXELS_PER_DP: f32 = 2.5;

fn in_siege() -> Phone {
    let mut phone = Phone::in_battle(Plan::Stage(22));
    let mut window = phone.app.world_mut().get_mut::<Window>(phone.window).unwrap();
    window.resolution.set_scale_factor(PIXELS_PER_DP);
    phone.resize(Vec2::new(390.0, 844.0));
    phone.play("skip 2; wait 0.1");
    phone
}

#[test]
fn the_back_gesture_is_kept_off_every_slot_within_the_limit_of_200_dp() {
    let mut phone = in_siege();
    for size in [[320.0, 540.0], [360.0, 640.0], [412.0, 914.0], [820.0, 1180.0], [1280.0, 720.0]] {
        phone.resize(size.into());
        phone.frame(0.016);
        let areas = phone.state().excluded_from_back.clone();
        let scale = phone.get::<Layout>().zoom * PIXELS_PER_DP;
        for slot in Slot::all() {
            let cell = phone.get::<Canvas>().rect_of(Control::Slot(slot)).unwrap().inflate(-1.0);
            for x in [cell.min.x, cell.max.x] {
                let point = (Vec2::new(x, cell.center().y) * scale).as_ivec2();
                assert!(areas.iter().any(|area| area.contains(point)), "{point} at {size:?}");
            }
        }
        let height: i32 = areas.iter().map(|area| area.height()).sum();
        assert!(height as f32 / PIXELS_PER_DP <= 200.0, "{height} pixels at {size:?}");
    }
}

#[test]
fn the_back_gesture_has_the_whole_edge_under_a_dialog_and_in_the_arena() {
    let mut phone = in_siege();
    let areas = phone.state().excluded_from_back.clone();
    assert!(!areas.is_empty());
    assert!(phone.play("tap pause; wait 0.3").state().excluded_from_back.is_empty());
    assert_eq!(phone.play("back; wait 0.3").state().excluded_from_back, areas);

    let mut arena = Phone::in_battle(Plan::Arena);
    assert!(arena.play("wait 0.3").state().excluded_from_back.is_empty());
}

#[test]
fn a_stale_window_size_is_corrected_within_the_frame() {
    let mut phone = in_siege();
    let unfolded = Vec2::new(672.0, 840.0);
    // A surface that is going away has no size, which is no reason to shrink.
    for pixels in [Some((unfolded * PIXELS_PER_DP).as_uvec2()), Some(UVec2::ZERO), None] {
        phone.state().window_pixels = pixels;
        phone.frame(0.0);
        let layout = phone.get::<Layout>();
        assert!((layout.window.size() * layout.zoom).abs_diff_eq(unfolded, 0.01), "{pixels:?}");
    }
}

#[derive(Default)]
struct StreamState {
    is_open: bool,
    is_dead: bool,
    times_opened: u32,
    tune: Option<Tune>,
}

struct MemoryOutput(Rc<RefCell<StreamState>>);

impl Output for MemoryOutput {
    fn open(&mut self) -> bool {
        let mut stream = self.0.borrow_mut();
        assert!(!stream.is_open, "opened twice");
        (stream.is_open, stream.is_dead) = (true, false);
        stream.times_opened += 1;
        true
    }

    fn close(&mut self) {
        let mut stream = self.0.borrow_mut();
        (stream.is_open, stream.tune) = (false, None);
    }

    fn is_alive(&mut self) -> bool {
        !self.0.borrow().is_dead
    }

    fn play(&mut self, wishes: &Wishes) {
        let mut stream = self.0.borrow_mut();
        assert!(stream.is_open, "played while closed");
        stream.tune = wishes.tune;
    }
}

/// A siege whose wishes go through the real gate, by a clock of the test's own.
struct Listener {
    phone: Phone,
    gate: Gate<MemoryOutput>,
    stream: Rc<RefCell<StreamState>>,
    now: Instant,
}

impl Listener {
    fn new() -> Self {
        let (phone, stream) = (in_siege(), Rc::<RefCell<StreamState>>::default());
        let gate = Gate::new(MemoryOutput(stream.clone()), Arc::new(phone.device.clone()));
        let mut listener = Self { phone, gate, stream, now: Instant::now() };
        listener.listen(10.0);
        assert!(listener.hears_music() && listener.times_opened() == 1);
        listener
    }

    fn listen(&mut self, seconds: f32) {
        let tune = self.phone.state().tune;
        let silent = self.phone.state().silent;
        let end = self.now + Duration::from_secs_f32(seconds);
        while self.now < end {
            self.now += Duration::from_millis(100);
            self.gate.frame(&Wishes { tune, silent, ..default() }, self.now);
        }
    }

    fn hears_music(&self) -> bool {
        let stream = self.stream.borrow();
        stream.tune.is_some() && !stream.is_dead && self.phone.state().holds_sound
    }

    fn times_opened(&self) -> u32 {
        self.stream.borrow().times_opened
    }
}

#[test]
fn sound_is_released_on_suspend_and_asked_for_again_on_resume() {
    let mut listener = Listener::new();
    listener.phone.play("suspend; wait 0.1");
    listener.listen(0.1);
    assert!(!listener.stream.borrow().is_open);
    assert!(listener.phone.state().holds_sound, "the stream takes a moment to end");
    listener.listen(1.0);
    assert!(listener.gate.is_closed() && !listener.phone.state().holds_sound);

    listener.phone.play("resume; wait 0.1");
    listener.listen(0.1);
    assert!(listener.hears_music() && listener.times_opened() == 2);
}

#[test]
fn sound_is_released_when_frames_stop_without_a_last_one() {
    let mut listener = Listener::new();
    for _ in 0..2 {
        listener.now += Duration::from_secs(1);
        listener.gate.close(listener.now);
        assert!(!listener.stream.borrow().is_open);
    }
    assert!(listener.gate.is_closed() && !listener.phone.state().holds_sound);
    listener.listen(0.1);
    assert!(listener.hears_music());
}

#[test]
fn a_stream_that_died_in_a_call_is_opened_again_once_the_call_is_over() {
    let mut listener = Listener::new();
    listener.stream.borrow_mut().is_dead = true;
    listener.phone.state().in_call = true;
    listener.listen(30.0);
    assert!(!listener.stream.borrow().is_open && listener.times_opened() == 1);

    listener.phone.state().in_call = false;
    listener.listen(2.5);
    assert!(listener.hears_music() && listener.times_opened() == 2);
}

/// Without a sound device this still builds and updates the stream's own app.
#[test]
fn a_real_stream_that_opens_runs_and_can_be_opened_again() {
    for _ in 0..2 {
        if let Some(mut stream) = Stream::open() {
            let is_alive = (0..20).any(|_| {
                std::thread::sleep(Duration::from_millis(250));
                stream.is_alive()
            });
            assert!(is_alive);
        }
    }
}
