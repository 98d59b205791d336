# shellcheck shell=bash disable=SC2034,SC2154
# Chooses a Rust toolchain that can compile for another machine. Needs common.sh.

phone_target_dir=$cache/target-phones
conda_rust=1.95.0
conda_prefix=$cache/rust-$conda_rust

# Sets the environment for cargo and rustc, and the array $target_flags for cargo's command line.
use_toolchain() {
    local target=$1
    target_flags=(--target "$target")
    export CARGO_TARGET_DIR=$phone_target_dir
    # blake3 would otherwise compile C for the target.
    export CARGO_FEATURE_NO_NEON=1
    # Flags meant for the desktop would rebuild every dependency, so the phones take none.
    case $target in
    aarch64-linux-android)
        unset DOCS_RS RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
        ;;
    aarch64-apple-ios)
        unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
        # tracing-oslog would otherwise need Xcode's headers. The result can be checked, but not linked.
        export DOCS_RS=1
        ;;
    wasm32-unknown-unknown)
        unset DOCS_RS RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
        ;;
    aarch64-unknown-linux-gnu)
        unset DOCS_RS
        use_arm_emulator
        ;;
    *)
        fail "unknown target '$target': use aarch64-linux-android, aarch64-apple-ios, wasm32-unknown-unknown or aarch64-unknown-linux-gnu"
        ;;
    esac
    rustup_provides "$target" || use_conda_rust "$target"
}

use_arm_emulator() {
    [[ $(uname -sm) != "Linux aarch64" ]] || return 0
    need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu \
        /usr/aarch64-linux-gnu/lib/crt1.o libc6-dev-arm64-cross \
        qemu-aarch64 qemu-user
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
}

rustup_provides() {
    have rustup || return 1
    grep -qxF "$1" <<<"$(rustup target list --installed 2>/dev/null)" && return 0
    # The fallback is only there because rustup has failed before, so do not wait for it to fail again.
    ! conda_rust_installed && rustup target add "$1" >&2
}

conda_rust_installed() {
    [[ -x $conda_prefix/bin/cargo && -d $conda_prefix/lib/rustlib/src/rust ]]
}

# conda-forge's standard libraries for phones are older than Bevy allows, so `std` is built from source.
use_conda_rust() {
    conda_rust_installed || install_conda_rust
    export PATH=$conda_prefix/bin:$PATH
    # Unless this folder is on PATH, cargo looks in it first and takes rustup's clippy.
    local proxies=${CARGO_HOME:-$HOME/.cargo}/bin
    [[ :$PATH: == *":$proxies:"* ]] || PATH=$PATH:$proxies
    export RUSTC_BOOTSTRAP=1 CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
    local panic=unwind
    [[ $1 != wasm32-* ]] || panic=abort
    target_flags+=("-Zbuild-std=std,panic_$panic")
}

install_conda_rust() {
    [[ $(uname -sm) == "Linux x86_64" ]] ||
        fail "rustup cannot add the target, and the conda-forge fallback runs only on x86-64 Linux"
    have micromamba ||
        fail "rustup cannot add the target. Put micromamba on PATH, so that Rust can come from conda-forge instead"
    note "installing Rust $conda_rust from conda-forge into $conda_prefix"
    micromamba create -y -q -p "$conda_prefix" -c conda-forge --no-deps \
        "rust=$conda_rust" "rust-src=$conda_rust" "rust-std-x86_64-unknown-linux-gnu=$conda_rust" >&2
}
