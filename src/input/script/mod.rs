//! Plays a script through the same window events that a device sends, on a fixed clock so that it
//! repeats.

mod finder;
mod syntax;

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey, NativeKeyCode};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{AppLifecycle, RawHandleWrapper, WindowEvent};

pub use syntax::{ScriptError, parse};

use super::Fingers;
use crate::frame::{Frame, Loading};
use crate::session::{Navigation, Session};
use crate::theme::{Canvas, Layout, Scrolls};
use finder::Finder;
use syntax::{Line, Place, Step};

const FRAME: f32 = 1.0 / 60.0;
const FAST_FRAME: f32 = 0.25;

pub fn plugin(app: &mut App) {
    // It waits for textures, so that it takes the same steps however long they take.
    let is_loaded = |loading: Res<Loading>| !loading.0;
    app.add_systems(
        Update,
        play.before(Frame::Listen).run_if(resource_exists::<Script>).run_if(is_loaded),
    );
}

#[derive(Resource, Default)]
pub struct Script {
    lines: VecDeque<Line>,
    /// The line being played.
    pub line: usize,
    waited: Option<f32>,
    fingers: HashMap<u64, Vec2>,
    /// Where the drag under way began and ends. A control in a list would run ahead of the finger.
    drag: [Vec2; 2],
    /// The window's handle, while its surface is lost.
    lost_handle: Option<RawHandleWrapper>,
    /// The screenshot that the script waits for. Whoever takes it clears this.
    pub shot: Option<PathBuf>,
    pub failure: Option<ScriptError>,
}

impl Script {
    /// Adds steps. The first waits a frame, so that there are controls to find.
    pub fn extend(&mut self, lines: Vec<Line>) {
        self.lines.push_back(Line { number: 0, step: Step::Wait { seconds: 0.0, fast: false } });
        self.lines.extend(lines);
    }

    pub fn is_over(&self) -> bool {
        self.failure.is_some() || (self.lines.is_empty() && self.shot.is_none())
    }

    fn position(
        &mut self,
        finger: u64,
        phase: TouchPhase,
        place: Option<Place>,
        finder: &Finder,
    ) -> Result<Vec2, String> {
        match place {
            Some(Place::Between(ends, share)) => {
                if phase == TouchPhase::Started {
                    self.drag = [finder.locate(&ends[0])?, finder.locate(&ends[1])?];
                }
                Ok(self.drag[0].lerp(self.drag[1], share))
            }
            Some(place) => finder.locate(&place),
            None => self
                .fingers
                .get(&finger)
                .copied()
                .ok_or(format!("finger {finger} was never put down")),
        }
    }
}

fn play(
    mut commands: Commands,
    mut script: ResMut<Script>,
    mut fingers: ResMut<Fingers>,
    mut events: MessageWriter<WindowEvent>,
    mut clock: ResMut<TimeUpdateStrategy>,
    window: Single<(Entity, &mut Window, Option<&RawHandleWrapper>)>,
    mut scrolls: ResMut<Scrolls>,
    device: Option<Res<RenderDevice>>,
    canvas: Res<Canvas>,
    layout: Res<Layout>,
    mut session: ResMut<Session>,
    navigation: Res<Navigation>,
    time: Res<Time<Real>>,
) {
    let (window, mut surface, handle) = window.into_inner();
    let finder = Finder {
        canvas: &canvas,
        layout: &layout,
        in_arena: session.battle().is_some_and(|battle| battle.player().hero.is_some()),
    };
    let key = |key_code, logical_key, down| {
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        WindowEvent::KeyboardInput(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        })
    };
    let mut send = |event| {
        events.write(event);
    };
    let mut next_frame = 0.0;
    while let Some(Line { number, step }) =
        script.lines.front().cloned().filter(|_| script.shot.is_none() && script.failure.is_none())
    {
        script.line = number;
        let fail = |cause| Some(ScriptError { line: number, cause });
        let waited = script.waited.take().map(|waited| waited + time.delta_secs());
        match step {
            Step::Wait { seconds, fast } if waited.is_none_or(|waited| waited < seconds - 1e-3) => {
                let left = seconds - waited.unwrap_or(0.0);
                (script.waited, next_frame) = (
                    waited.or(Some(0.0)),
                    if fast { left.clamp(FRAME, FAST_FRAME) } else { FRAME },
                );
                break;
            }
            Step::Until { control, seconds }
                if !(navigation.takes_touches() && finder.find(&control).is_ok()) =>
            {
                script.failure = finder
                    .find(&control)
                    .err()
                    .filter(|_| waited.is_some_and(|waited| waited > seconds))
                    .and_then(fail);
                (script.waited, next_frame) = (waited.or(Some(0.0)), FAST_FRAME);
                break;
            }
            Step::Wait { .. } | Step::Until { .. } => {}
            Step::Touch {
                phase: TouchPhase::Started, place: Some(Place::Control(name)), ..
            } if let Some(briefing) = finder.briefing_before(&name) => {
                let detour = parse(&format!("tap {briefing}\nwait 0.1")).unwrap_or_default();
                for line in detour.into_iter().rev() {
                    script.lines.push_front(Line { number, ..line });
                }
                continue;
            }
            Step::Touch { phase: TouchPhase::Started, place: Some(place), .. }
                if waited.is_none() && finder.reveal(&place, &mut scrolls) =>
            {
                script.waited = Some(0.0);
                break;
            }
            Step::Touch { finger, phase, place } => {
                if let Some(Place::Control(_) | Place::Between(..)) = place {
                    fingers.named_by_script.push(finger);
                }
                match script.position(finger, phase, place, &finder) {
                    Ok(position) => {
                        script.fingers.insert(finger, position);
                        send(WindowEvent::TouchInput(TouchInput {
                            phase,
                            position,
                            window,
                            force: None,
                            id: finger,
                        }));
                    }
                    Err(cause) => script.failure = fail(cause),
                }
            }
            Step::Key { key: code, down } => {
                send(key(code, Key::Unidentified(NativeKey::Unidentified), down))
            }
            Step::Back => send(key(
                KeyCode::Unidentified(NativeKeyCode::Unidentified),
                Key::BrowserBack,
                true,
            )),
            Step::Story => session.skips_story = false,
            Step::Suspend => send(WindowEvent::AppLifecycle(AppLifecycle::Suspended)),
            Step::Resume => send(WindowEvent::AppLifecycle(AppLifecycle::Running)),
            // As Bevy does on Android: the renderer destroys the surface of a window with no
            // handle.
            Step::LoseSurface => {
                script.lost_handle = handle.cloned();
                commands.entity(window).remove::<RawHandleWrapper>();
            }
            Step::RegainSurface => {
                if let Some(handle) = script.lost_handle.take() {
                    commands.entity(window).insert(handle);
                }
            }
            Step::LoseDevice => {
                if let Some(device) = &device {
                    device.wgpu_device().destroy();
                    // The loss is reported once the device's work has drained.
                    device.poll(PollType::wait_indefinitely()).ok();
                }
            }
            Step::Wheel(notches) => send(WindowEvent::MouseWheel(MouseWheel {
                unit: MouseScrollUnit::Line,
                x: 0.0,
                y: -notches,
                window,
                phase: TouchPhase::Moved,
            })),
            Step::Resize(size) => surface.resolution.set(size.x, size.y),
            Step::Shot(path) => script.shot = Some(path),
        }
        script.lines.pop_front();
    }
    // Time stands still while a screenshot is being taken.
    *clock =
        TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(if script.shot.is_some() {
            0.0
        } else {
            next_frame.max(FRAME)
        }));
}
