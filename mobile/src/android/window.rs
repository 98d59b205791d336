//! The activity's window, and the vibrator.

use bevy::android::android_activity::AndroidApp;
use fusehold::platform::{Insets, Pulse};
use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::java::service;

/// `WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON`.
const KEEP_SCREEN_ON: i32 = 0x80;
/// `VibrationEffect.DEFAULT_AMPLITUDE`.
const DEFAULT_AMPLITUDE: i32 = -1;
/// The API level that brought `WindowInsets.getInsets`.
const TYPED_INSETS: i32 = 30;

fn window<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    env.call_method(activity, jni_str!("getWindow"), jni_sig!("()Landroid/view/Window;"), &[])?.l()
}

/// Nothing until the window is attached.
pub fn insets(env: &mut Env, activity: &JObject) -> Result<Option<Insets>> {
    let window = window(env, activity)?;
    let view = env.call_method(&window, jni_str!("getDecorView"), jni_sig!("()Landroid/view/View;"), &[])?.l()?;
    let insets =
        env.call_method(&view, jni_str!("getRootWindowInsets"), jni_sig!("()Landroid/view/WindowInsets;"), &[])?.l()?;
    if insets.is_null() {
        return Ok(None);
    }
    let [top, right, bottom, left] = if AndroidApp::sdk_version() >= TYPED_INSETS {
        bars_and_cutout(env, &insets)?
    } else {
        system_window(env, &insets)?
    };
    let resources =
        env.call_method(activity, jni_str!("getResources"), jni_sig!("()Landroid/content/res/Resources;"), &[])?.l()?;
    let metrics = env
        .call_method(&resources, jni_str!("getDisplayMetrics"), jni_sig!("()Landroid/util/DisplayMetrics;"), &[])?
        .l()?;
    let density = env.get_field(&metrics, jni_str!("density"), jni_sig!("F"))?.f()?;
    let dp = |pixels: i32| pixels as f32 / density.max(0.1);
    Ok(Some(Insets { top: dp(top), right: dp(right), bottom: dp(bottom), left: dp(left) }))
}

fn bars_and_cutout(env: &mut Env, insets: &JObject) -> Result<[i32; 4]> {
    let mut kinds = 0;
    for kind in [jni_str!("systemBars"), jni_str!("displayCutout")] {
        kinds |= env.call_static_method(jni_str!("android/view/WindowInsets$Type"), kind, jni_sig!("()I"), &[])?.i()?;
    }
    let edges = env
        .call_method(insets, jni_str!("getInsets"), jni_sig!("(I)Landroid/graphics/Insets;"), &[kinds.into()])?
        .l()?;
    let mut edge = |name| env.get_field(&edges, name, jni_sig!("I"))?.i();
    Ok([edge(jni_str!("top"))?, edge(jni_str!("right"))?, edge(jni_str!("bottom"))?, edge(jni_str!("left"))?])
}

fn system_window(env: &mut Env, insets: &JObject) -> Result<[i32; 4]> {
    let mut edge = |name| env.call_method(insets, name, jni_sig!("()I"), &[])?.i();
    Ok([
        edge(jni_str!("getSystemWindowInsetTop"))?,
        edge(jni_str!("getSystemWindowInsetRight"))?,
        edge(jni_str!("getSystemWindowInsetBottom"))?,
        edge(jni_str!("getSystemWindowInsetLeft"))?,
    ])
}

pub fn keep_screen_on(env: &mut Env, activity: &JObject, on: bool) -> Result<()> {
    let window = window(env, activity)?;
    let method = if on { jni_str!("addFlags") } else { jni_str!("clearFlags") };
    env.call_method(&window, method, jni_sig!("(I)V"), &[KEEP_SCREEN_ON.into()]).map(drop)
}

pub fn move_to_back(env: &mut Env, activity: &JObject) -> Result<()> {
    env.call_method(activity, jni_str!("moveTaskToBack"), jni_sig!("(Z)Z"), &[true.into()]).map(drop)
}

pub fn is_destroyed(env: &mut Env, activity: &JObject) -> Result<bool> {
    env.call_method(activity, jni_str!("isDestroyed"), jni_sig!("()Z"), &[])?.z()
}

pub fn vibrate(env: &mut Env, activity: &JObject, strength: Pulse) -> Result<()> {
    let milliseconds: i64 = match strength {
        Pulse::Light => 10,
        Pulse::Medium => 22,
        Pulse::Heavy => 45,
    };
    let vibrator = service(env, activity, "vibrator")?;
    let arguments = [milliseconds.into(), DEFAULT_AMPLITUDE.into()];
    let effect = env
        .call_static_method(
            jni_str!("android/os/VibrationEffect"),
            jni_str!("createOneShot"),
            jni_sig!("(JI)Landroid/os/VibrationEffect;"),
            &arguments,
        )?
        .l()?;
    env.call_method(&vibrator, jni_str!("vibrate"), jni_sig!("(Landroid/os/VibrationEffect;)V"), &[(&effect).into()])
        .map(drop)
}
