//! The real Bevy app with no window, renderer or sound, driven by raw window events.

mod arena;
mod battery;
mod briefing;
mod device;
mod duel;
mod explaining;
mod host;
mod journey;
mod knacks;
mod layout;
mod life_cycle;
mod long_press;
mod moments;
mod monkey;
mod outbreak;
mod pages;
mod save_files;
mod saving;
mod screens;
mod scrolling;
mod settings;
mod sharing;
mod shortcuts;
mod siege;
mod slips;
mod spells;
mod story;
mod text;
mod translations;
mod viewer;

use std::sync::Arc;
use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy::window::{WindowEvent, WindowResolution};

use crate::action::Screen;
use crate::assets::Art;
use crate::input::Fingers;
use crate::input::script::{Script, ScriptError, parse};
use crate::platform::audio::Speaker;
use crate::platform::memory::MemoryStore;
use crate::platform::{Platform, SaveStore, lock};
use crate::rules::battle::{Battle, Plan};
use crate::rules::content::TeamId::Player;
use crate::rules::game::Game;
use crate::rules_tests::{CATALOG, content};
use crate::session::{Navigation, Session, Writing};
use crate::theme::{Atlas, Canvas, Layout, Quad};
use device::{Device, DeviceState};

pub struct Phone {
    app: App,
    pub device: Device,
    pub store: Arc<dyn SaveStore>,
    window: Entity,
    script: Script,
}

impl Phone {
    /// A first launch.
    pub fn new() -> Self {
        Self::launch(Arc::new(MemoryStore::default()), Device::default(), |_| ())
    }

    pub fn with(game: Game) -> Self {
        Self::launch(Arc::new(MemoryStore::default()), Device::default(), |session| {
            session.game = game
        })
    }

    /// With this file of `tests` as its save, at the moment when that was written.
    pub fn opening(path: &str) -> Self {
        let store = Arc::new(MemoryStore::default());
        store.write("save.fhs", &crate::rules_tests::fixture(path)).unwrap();
        Self::launch(store, Device::default(), |_| ())
    }

    pub fn in_battle(plan: Plan) -> Self {
        let mut game = Game::jumped_to(plan, 1, content());
        if let Some(caster) = &mut game.fight.as_mut().unwrap().battle.teams.player.caster {
            caster.mage.picks = 0;
        }
        Self::with(game)
    }

    pub fn launch(
        store: Arc<dyn SaveStore>,
        device: Device,
        prepare: impl FnOnce(&mut Session),
    ) -> Self {
        Self::launch_writing(store, device, Writing::InStep, prepare)
    }

    pub fn launch_writing(
        store: Arc<dyn SaveStore>,
        device: Device,
        writing: Writing,
        prepare: impl FnOnce(&mut Session),
    ) -> Self {
        let shared = Arc::new(device.clone());
        let platform = Platform {
            store: store.clone(),
            haptics: shared.clone(),
            clock: shared.clone(),
            safe_area: shared.clone(),
            host: shared,
        };
        let mut session = Session::open(CATALOG.clone(), &platform, writing);
        session.skips_story = true;
        prepare(&mut session);
        let mut app = App::new();
        app.add_plugins(TimePlugin)
            .add_message::<WindowEvent>()
            .insert_resource(Speaker(Box::new(device.clone())));
        let window = app
            .world_mut()
            .spawn(Window { resolution: WindowResolution::new(390, 844), ..default() })
            .id();
        let atlas = crate::theme::Atlas::new(&session.catalog);
        crate::app::add_game(&mut app, session, atlas, platform);
        let mut phone = Self { app, device, store, window, script: Script::default() };
        phone.frame(0.0);
        phone
    }

    /// Ends the process with no warning, and starts it again.
    pub fn killed(self) -> Self {
        Self::launch(self.store, self.device, |_| ())
    }

    /// Plays a script, with `;` for a line's end.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        let failure = self.try_to_play(script);
        assert!(failure.is_none(), "on {:?}: {}", self.top(), failure.unwrap());
        self
    }

    fn try_to_play(&mut self, script: &str) -> Option<ScriptError> {
        let mut playing = std::mem::take(&mut self.script);
        playing.extend(parse(&script.replace(';', "\n")).unwrap());
        self.app.insert_resource(playing).insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs_f64(1.0 / 60.0),
        ));
        while !self.get::<Script>().is_over() {
            self.app.update();
        }
        // Kept out of the app between plays, so that a test can set the length of its own frames.
        self.script = self.app.world_mut().remove_resource().unwrap();
        self.script.failure.is_some().then(|| std::mem::take(&mut self.script).failure.unwrap())
    }

    pub fn frame(&mut self, seconds: f64) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)))
            .update();
    }

    pub fn send(&mut self, event: WindowEvent) {
        self.app.world_mut().write_message(event);
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(WindowEvent::TouchInput(TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id,
        }));
    }

    pub fn resize(&mut self, size: Vec2) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(size.x, size.y);
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn edit(&mut self) -> &mut Session {
        self.app.world_mut().resource_mut::<Session>().into_inner()
    }

    pub fn battle(&self) -> &Battle {
        self.session().battle().unwrap()
    }

    pub fn edit_battle(&mut self) -> &mut Battle {
        &mut self.edit().game.fight.as_mut().unwrap().battle
    }

    pub fn top(&self) -> Screen {
        self.get::<Navigation>().top()
    }

    pub fn fingers_down(&self) -> usize {
        self.get::<Fingers>().down.len()
    }

    pub fn state(&self) -> std::sync::MutexGuard<'_, DeviceState> {
        lock(&self.device.0)
    }

    /// The level of the gun in each slot, or 0.
    pub fn grid(&self) -> Vec<u32> {
        crate::rules::armoury::Slot::all()
            .map(|slot| self.session().armoury().grid[slot].map_or(0, |gun| gun.level))
            .collect()
    }

    pub fn controls(&self) -> Vec<String> {
        self.get::<Canvas>().targets.iter().map(|target| target.control.name()).collect()
    }

    /// Where a control is, in dp, whether or not it is in sight.
    pub fn place_of(&self, name: &str) -> Rect {
        let target = self.get::<Canvas>().targets.iter().find(|it| it.control.name() == name);
        let (rect, zoom) = (target.expect(name).rect, self.get::<Layout>().zoom);
        Rect { min: rect.min * zoom, max: rect.max * zoom }
    }

    /// Scrolls to it, as a script does before it touches a control.
    pub fn bring_into_sight(&mut self, name: &str) -> Rect {
        self.play(&format!("down 9 {name}; cancel 9; wait 0")).place_of(name)
    }

    pub fn has(&self, control: &str) -> bool {
        self.controls().iter().any(|name| name.starts_with(control))
    }

    pub fn says(&self, text: &str) -> bool {
        self.get::<Canvas>().labels.iter().any(|label| label.text.contains(text))
    }

    /// Each place where a drawing is on screen, by its first layer.
    pub fn drawn(&self, art: impl Into<Art>) -> Vec<Quad> {
        let patch = self.get::<Atlas>().get(art.into()).unwrap().drawing.layers[0].patch;
        let is_it =
            |quad: &&Quad| quad.page() == Some(patch.page) && quad.source.min == patch.texel;
        self.get::<Canvas>().quads.iter().filter(is_it).copied().collect()
    }

    /// One action of a plain player in a siege, by touch. Says whether the battle goes on.
    pub fn play_a_moment(&mut self) -> bool {
        let (armoury, top) = (self.session().armoury(), self.top());
        let pair = armoury.grid.fusion(content(), |_| true);
        let can_buy = armoury.coins >= armoury.gun_price(content());
        let script = match (top, pair) {
            (Screen::Results, _) => return false,
            (Screen::Pick, _) if self.has("skip") => "until skip; tap skip".into(),
            (Screen::Pick, _) => "until choose:; tap choose:; tap confirm".into(),
            (Screen::Discovery(_) | Screen::Evolved(_), _) => "until back; tap back".into(),
            _ if !self.has("buy") => "skip 0.5".into(),
            (_, Some([from, to])) => {
                format!(
                    "down 1 slot:{}; move 1 slot:{}; up 1; skip 0.25",
                    from.index() + 1,
                    to.index() + 1
                )
            }
            _ if can_buy => "tap buy; skip 0.25".into(),
            _ => {
                let ready = self
                    .battle()
                    .open_spells(content())
                    .find(|spell| self.battle().caster().cooldowns[*spell] == 0);
                let card =
                    self.battle().hand().affordable_card(content()).filter(|_| self.has("card:"));
                let height = self.battle().leading_foe(Player).map_or(7.0, |enemy| enemy.at.y);
                match (ready, card) {
                    (Some(spell), _) => format!("tap {}; skip 0.25", <&str>::from(spell)),
                    (_, Some(place)) => {
                        format!("down 1 card:{}; move 1 @8,{height}; up 1; skip 0.25", place + 1)
                    }
                    _ => "skip 0.5".into(),
                }
            }
        };
        // The screen may change under the finger, as it can for a person.
        self.try_to_play(&script);
        true
    }
}
