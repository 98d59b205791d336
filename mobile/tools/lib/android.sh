# shellcheck shell=bash disable=SC2034,SC2154
# What the Android scripts share: names, API levels, the SDK and the signing key. Needs common.sh.

library_name=libfusehold_mobile.so
library_in_apk=lib/arm64-v8a/$library_name
# Without the NDK's libunwind the library takes _Unwind_* from libc, which has it from Android 11.
sdkless_min_api=30
# At 36, Back needs a manifest attribute that Debian's framework is too old to know.
sdkless_target_api=35

have_sdk() {
    [[ -d ${ANDROID_HOME:-} && -f ${NDK_HOME:-}/source.properties ]]
}

# Prints the folder of the NDK's compilers.
ndk_bin() {
    local folders=("$NDK_HOME"/toolchains/llvm/prebuilt/*/bin)
    echo "${folders[0]}"
}

# Exports the four signing variables: the caller's, or those of a debug key that is made on first use.
use_signing_key() {
    if [[ ${FUSEHOLD_KEYSTORE:-}${FUSEHOLD_KEYSTORE_PASSWORD:-}${FUSEHOLD_KEY_ALIAS:-}${FUSEHOLD_KEY_PASSWORD:-} ]]; then
        use_release_key
    else
        use_debug_key
    fi
}

use_release_key() {
    local name
    for name in FUSEHOLD_KEYSTORE FUSEHOLD_KEYSTORE_PASSWORD FUSEHOLD_KEY_ALIAS; do
        [[ ${!name:-} ]] || fail "release signing needs $name (see docs/phones.md)"
    done
    [[ -f $FUSEHOLD_KEYSTORE ]] || fail "FUSEHOLD_KEYSTORE names no file: $FUSEHOLD_KEYSTORE"
    [[ $FUSEHOLD_KEYSTORE == /* ]] || FUSEHOLD_KEYSTORE=$PWD/$FUSEHOLD_KEYSTORE
    export FUSEHOLD_KEY_PASSWORD=${FUSEHOLD_KEY_PASSWORD:-$FUSEHOLD_KEYSTORE_PASSWORD}
    # A wrong password should show now, not after the build.
    need keytool default-jre-headless
    local answer
    answer=$(keytool -list -keystore "$FUSEHOLD_KEYSTORE" -storepass:env FUSEHOLD_KEYSTORE_PASSWORD \
        -alias "$FUSEHOLD_KEY_ALIAS" 2>&1) || fail "cannot open the signing key: ${answer%%$'\n'*}"
}

# The alias and password are Android's conventional ones for debug keys, and protect nothing.
use_debug_key() {
    export FUSEHOLD_KEYSTORE=$cache/debug.keystore FUSEHOLD_KEY_ALIAS=androiddebugkey
    export FUSEHOLD_KEYSTORE_PASSWORD=android FUSEHOLD_KEY_PASSWORD=android
    note "signing with the debug key $FUSEHOLD_KEYSTORE"
    [[ ! -f $FUSEHOLD_KEYSTORE ]] || return 0
    need keytool default-jre-headless
    mkdir -p "$cache"
    keytool -genkeypair -keystore "$FUSEHOLD_KEYSTORE" -storepass:env FUSEHOLD_KEYSTORE_PASSWORD \
        -alias "$FUSEHOLD_KEY_ALIAS" -keyalg RSA -keysize 2048 -validity 10000 \
        -dname "CN=Android Debug,O=Android,C=US" >&2
}
