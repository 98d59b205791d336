//! `fusehold` with no subcommand: opens the game in a desktop window.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::{ExitSystems, WindowResolution};

use super::opening::Opening;
use super::options::PlayOptions;
use super::{Failure, replay, scenario};
use crate::app::windowed;
use crate::assets::{Catalog, read_lenient_file, read_typed_file};
use crate::input::script::{self, Script};
use crate::platform::memory::MemoryStore;
use crate::platform::{Insets, desktop, journal};
use crate::rules::content::Content;
use crate::rules::save::Snapshot;
use crate::session::report::Report;
use crate::session::{Session, Watched, Writing};

pub const PHONE_SIZE: Vec2 = Vec2::new(390.0, 844.0);
/// Frames for the GPU's pipelines to compile in, before a script's first screenshot.
const WARM_UP: &str = "wait 0.2\n";

pub fn run(options: PlayOptions, catalog: Catalog) -> Result<(), Failure> {
    let script = options.script.as_deref().map(read_script).transpose()?;
    let report =
        options.report.as_deref().map(|path| read_report(path, &catalog.content)).transpose()?;
    let seen = report.as_ref().map(|(report, _)| &report.viewport);
    let insets = options
        .insets
        .map(|[top, right, bottom, left]| Insets { top, right, bottom, left })
        .or(seen.map(|it| it.insets));
    let size = options
        .size
        .map(Vec2::from)
        .or(seen.map(|it| it.size.clamp(Vec2::splat(200.0), Vec2::splat(4096.0))))
        .unwrap_or(PHONE_SIZE);

    let opening = Opening::new(&options.battle, options.bot, options.lang, &catalog)?;
    let watched = match (&options.scenario, &options.replay) {
        (Some(path), _) => Some(Watched::Scenario(scenario::read(path, &catalog.content)?.into())),
        (_, Some(path)) => Some(Watched::Replay(
            replay::read(path)?.map_err(|error| Failure::in_file(path, error))?.into(),
        )),
        _ => None,
    };
    require_display()?;

    let mut platform = desktop::platform(options.data_dir, insets.unwrap_or_default());
    if opening.jumps() || watched.is_some() || report.is_some() {
        platform.store = Arc::new(MemoryStore::default());
    }
    journal::open(platform.store.clone());
    let witnessed = cfg!(feature = "dev") && std::env::var_os("FUSEHOLD_WITNESS").is_some();
    let mut session = Session::open(
        Arc::new(catalog),
        &platform,
        if script.is_some() && !witnessed { Writing::InStep } else { Writing::InBackground },
    );
    if let Some((report, snapshot)) = report {
        println!("Fusehold {} on {}\n{}", report.version, report.system, report.log.join("\n"));
        if let Some(file) = report.replay() {
            platform.store.write("replay-000001.fhr", &file)?;
        }
        (session.game, session.settings) = (snapshot.game, snapshot.settings);
        // No time away has passed for whoever reads the report.
        session.game.profile.last_seen = None;
    }
    (session.watched, session.skips_story) = (watched, script.is_some());

    let mut app =
        opening.open(session, |session| windowed(session, platform, window(size, options.scale)));
    #[cfg(feature = "dev")]
    if witnessed {
        app.add_plugins(super::witness::plugin);
    }
    let (failures, failure) = channel();
    if let Some(script) = script {
        app.insert_resource(script).add_systems(Last, follow_script(failures).in_set(ExitSystems));
    }
    let exit = app.run();
    match (failure.try_recv(), options.script) {
        (Ok(cause), Some(path)) => Err(Failure::in_file(&path, cause)),
        _ if exit.is_error() => {
            Err(Failure::Failed("the game stopped on an error; its log is above".into()))
        }
        _ => Ok(()),
    }
}

pub fn window(size: Vec2, scale: Option<f32>) -> Window {
    let pixels = (size * scale.unwrap_or(1.0)).as_uvec2();
    let mut resolution = WindowResolution::new(pixels.x, pixels.y);
    resolution.set_scale_factor_override(scale);
    Window { title: "Fusehold".into(), resolution, ..default() }
}

/// Winit would panic without one.
pub fn require_display() -> Result<(), Failure> {
    if cfg!(target_os = "linux")
        && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty())
    {
        return Err(Failure::BadInput(
            "there is no display to open a window on: set DISPLAY, or run under xvfb-run".into(),
        ));
    }
    Ok(())
}

fn read_script(path: &Path) -> Result<Script, Failure> {
    let text = read_typed_file(path).map_err(|error| Failure::in_file(path, error))?;
    let mut script = Script::default();
    for text in [WARM_UP, &text] {
        script.extend(script::parse(text).map_err(|error| Failure::in_file(path, error))?);
    }
    Ok(script)
}

fn read_report(path: &Path, content: &Content) -> Result<(Report, Snapshot), Failure> {
    let text = read_lenient_file(path).map_err(|error| Failure::in_file(path, error))?;
    let report: Report = serde_json::from_str(&text)
        .map_err(|error| Failure::in_file(path, format!("it is not a report: {error}")))?;
    let loaded = Snapshot::from_text(&report.save, content)
        .map_err(|error| Failure::in_file(path, format!("its save cannot be opened: {error}")))?;
    for dropped in &loaded.dropped {
        eprintln!("{}: dropped {dropped}", path.display());
    }
    Ok((report, loaded.snapshot))
}

/// Takes the script's screenshots, and ends the game when the script ends.
fn follow_script(
    failures: Sender<String>,
) -> impl FnMut(Commands, Res<Script>, Query<(), With<Screenshot>>, MessageWriter<AppExit>) {
    move |mut commands, script, pending, mut exit| {
        if script.is_over() {
            if let Some(failure) = &script.failure {
                failures.send(failure.to_string()).ok();
            }
            exit.write(AppExit::Success);
        } else if script.shot.is_some() && pending.is_empty() {
            commands.spawn(Screenshot::primary_window()).observe(save_shot);
        }
    }
}

fn save_shot(captured: On<ScreenshotCaptured>, mut script: ResMut<Script>) {
    let Some(path) = script.shot.take() else { return };
    let saved = captured.image.clone().try_into_dynamic().map_err(|error| error.to_string());
    let saved =
        saved.and_then(|image| image.to_rgb8().save(&path).map_err(|error| error.to_string()));
    script.failure = saved.err().map(|cause| script::ScriptError {
        line: script.line,
        cause: format!("cannot write {}: {cause}", path.display()),
    });
}
