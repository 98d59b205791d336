# shellcheck shell=bash disable=SC2034
# Paths and small functions that every script in mobile/tools shares.

tools=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
root=$(cd "$tools/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fusehold
cargo_mobile2=0.22.5

note() {
    echo "${0##*/}: $*" >&2
}

fail() {
    note "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# Prints one value of mobile.toml.
setting() {
    local value
    value=$(sed -n "s/^$1 *= *//p" "$root/mobile.toml" | tr -d '"')
    [[ $value ]] || fail "mobile.toml does not set $1"
    echo "$value"
}

# Makes the folder $scratch, which is removed when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# Takes pairs of a command (or an absolute path) and the Debian package that holds it, and installs what is absent.
need() {
    local packages=() as_root=(env)
    while (($#)); do
        have "$1" || [[ $1 == /* && -e $1 ]] || packages+=("$2")
        shift 2
    done
    ((${#packages[@]})) || return 0
    have apt-get || fail "install the equivalent of these Debian packages: ${packages[*]}"
    if ((EUID != 0)); then
        have sudo || fail "as root, run: apt-get install ${packages[*]}"
        as_root=(sudo env)
    fi
    note "installing ${packages[*]}"
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=300 "${packages[@]}" >&2
}
