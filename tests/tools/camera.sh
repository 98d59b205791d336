# shellcheck shell=bash
# Shared by the tools that photograph the game. They set `game` and `out` first.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# film "step; step" [game options]: plays a script on a new save, with its screenshots going to $out.
film() {
    tr ';' '\n' <<<"$1" | sed "s|^ *shot |shot $out/|" >"$scratch/script"
    shift
    "$game" --data-dir "$(mktemp -d -p "$scratch")" --script "$scratch/script" "$@" 2>"$scratch/log" >&2 || {
        cat "$scratch/log" >&2
        exit 1
    }
}

# Steps that lead from a first launch to Home, with everything unlocked, through the tester menu.
# shellcheck disable=SC2034
unlock="tap pause; tap settings; $(printf 'tap version; %.0s' 1 2 3 4 5 6 7) shot_tester tap unlock_all"

# Steps that draft the Outbreak's six cards.
# shellcheck disable=SC2034
draft=$(printf 'wait 0.5; tap weigh:%s; tap take; ' 2 3 1 2 3 1)
