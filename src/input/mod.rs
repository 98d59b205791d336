//! Touches, the mouse and keys become gestures, and gestures become actions.

mod fingers;
mod gestures;
mod holding;
mod keys;
mod repeat_tap;
pub mod script;
mod scrolling;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};

pub use fingers::{Finger, Fingers, Grip, STICK_REACH};

use crate::action::Action;
use crate::frame::{Frame, Loading};
use crate::session::{Navigation, Session};
use crate::theme::{Canvas, Layout, Scrolls};
use gestures::Gestures;

/// The left mouse button is a finger with an id that no touch has.
const MOUSE: u64 = u64::MAX;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fingers>().add_systems(
        Update,
        (listen, scrolling::advance, long_press, holding::buy).chain().in_set(Frame::Listen),
    );
}

/// Reads the window's one ordered stream, since a tap can start and end within a frame.
fn listen(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    mut fingers: ResMut<Fingers>,
    mut canvas: ResMut<Canvas>,
    mut scrolls: ResMut<Scrolls>,
    loading: Res<Loading>,
    layout: Res<Layout>,
    session: Res<Session>,
    navigation: Res<Navigation>,
    time: Res<Time<Real>>,
    // Unlike real time it counts little of a slow frame, in which a second tap may be waiting.
    capped_time: Res<Time>,
) {
    // A whole stay in the background arrives as one frame, and is no reason to doze on coming back.
    fingers.idle_seconds += time.delta_secs().min(1.0);
    if let Some(tap) = &mut fingers.last_tap {
        tap.age(capped_time.delta_secs());
    }
    if std::mem::replace(&mut fingers.screen_changes, navigation.changes) != navigation.changes {
        fingers.let_go();
        if session.saver.is_holding() {
            // The picture is still that of the screen before.
            canvas.cover();
        }
    }
    let mut send = |action: Action| {
        actions.write(action);
    };
    let mut gestures = Gestures {
        fingers: &mut fingers,
        canvas: &canvas,
        scrolls: &mut scrolls,
        is_loading: loading.0,
        layout: &layout,
        session: &session,
        navigation: &navigation,
        send: &mut send,
    };
    let mut shows_keys = gestures.canvas.shows_keys;
    for event in events.read() {
        shows_keys = match event {
            WindowEvent::MouseButtonInput(_) => true,
            WindowEvent::TouchInput(_) => false,
            _ => shows_keys,
        };
        match event {
            WindowEvent::TouchInput(touch) => {
                gestures.touch(touch.id, touch.phase, touch.position / layout.zoom)
            }
            WindowEvent::CursorMoved(cursor) => {
                gestures.fingers.cursor = cursor.position / layout.zoom;
                gestures.touch(MOUSE, TouchPhase::Moved, gestures.fingers.cursor);
            }
            WindowEvent::MouseButtonInput(click) => {
                match (click.button, click.state.is_pressed()) {
                    (MouseButton::Left, down) => gestures.touch(
                        MOUSE,
                        if down { TouchPhase::Started } else { TouchPhase::Ended },
                        gestures.fingers.cursor,
                    ),
                    (MouseButton::Right, down) => gestures.right_button(down),
                    _ => {}
                }
            }
            WindowEvent::MouseWheel(wheel) => gestures.wheel(wheel),
            WindowEvent::KeyboardInput(key) if !key.repeat => gestures.key(key),
            // Android may never run the frame that `Suspended` comes in, so losing the focus counts
            // too.
            WindowEvent::WindowFocused(focus)
                if std::mem::replace(&mut gestures.fingers.focused, focus.focused)
                    != focus.focused =>
            {
                gestures.come_or_go(focus.focused);
            }
            WindowEvent::AppLifecycle(AppLifecycle::Suspended) => gestures.come_or_go(false),
            WindowEvent::AppLifecycle(AppLifecycle::Running) => gestures.come_or_go(true),
            WindowEvent::WindowResized(_) => gestures.fingers.let_go(),
            _ => continue,
        }
        gestures.fingers.idle_seconds = 0.0;
    }
    gestures.match_battle_to_fingers();
    fingers.named_by_script.clear();
    canvas.shows_keys = shows_keys;
    canvas.pressed.clear();
    canvas.pressed.extend(fingers.pressed());
}

/// Asks the canvas what lies under a finger that has rested long enough.
fn long_press(mut fingers: ResMut<Fingers>, mut canvas: ResMut<Canvas>, time: Res<Time>) {
    // One slow frame must not turn a tap into a long press.
    let seconds = time.delta_secs().min(0.125);
    fingers.down.iter_mut().for_each(|finger| finger.seconds_down += seconds);
    let is_answered = canvas.answer.is_some();
    canvas.asked_at = fingers.long_press().map(|finger| {
        finger.was_answered |= is_answered;
        finger.start
    });
}
