//! Fusehold's entry points on Android and iOS, and each system's side of `fusehold::platform`.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "ios")]
mod ios;

/// `#[bevy_main]` exports the `android_main` that NativeActivity calls.
#[cfg(target_os = "android")]
#[bevy::prelude::bevy_main]
fn main() {
    fusehold::run_on_phone(android::platform());
    // Winit cannot start a second event loop, so a new activity needs a new process.
    android::life_cycle::exit();
}

/// Called by the iOS shell's `main`.
#[cfg(target_os = "ios")]
#[unsafe(no_mangle)]
pub extern "C" fn start_app() {
    fusehold::run_on_phone(ios::platform());
}
