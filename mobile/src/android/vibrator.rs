//! Haptics.

use fusehold::platform::Pulse;
use jni::errors::Result;
use jni::objects::JObject;
use jni::{Env, jni_sig, jni_str};

use super::java::service;

/// `VibrationEffect.DEFAULT_AMPLITUDE`.
const DEFAULT_AMPLITUDE: i32 = -1;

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
