# shellcheck shell=sh
# Helpers for the tests of the commands. A test is a function called test_*; run_tests runs each in
# a subshell that ends at the first failing command, in a folder of its own.

root=$(pwd)
data=$root/../shared/data

# Under the sanitizers; as `make` builds it; and with the solvers of tests/faulty.
xlightoff() { "$root/build/sanitized/xlightoff" "$@"; }
fast() { "$root/xlightoff" "$@"; }
faulty() { "$root/build/faulty/xlightoff" "$@"; }

# For time-outs: as `make` builds it, with a clock that counts its readings instead of seconds.
ticking() {
    [ -e ticks.so ] || ${CC:-cc} -shared -fPIC -o ticks.so "$root/tests/tools/ticks.c"
    LD_PRELOAD=$PWD/ticks.so "$root/xlightoff" "$@"
}

# example [SED_SCRIPT]: the solver of solvers/README, changed so.
example() { sed "${1:-}" "$root/build/release/solve_mine.c"; }

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

same() { [ "$1" = "$2" ] || fail "expected: $2" "     got: $1"; }

has() { grep -qF -- "$2" "$1" || fail "$1 lacks: $2" "$(head -c 2000 "$1")"; }

lacks() { ! grep -qF -- "$2" "$1" || fail "$1 has: $2"; }

# expect STATUS COMMAND...: leaves its output in the files out and err.
expect() {
    wanted=$1 got=0
    shift
    "$@" >out 2>err || got=$?
    [ "$got" -eq "$wanted" ] || fail "$*: status $got, not $wanted" "$(head -c 2000 err)"
}

# await COMMAND...: until it succeeds.
await() {
    tries=0
    until "$@"; do
        [ $((tries += 1)) -lt 1500 ] || fail "never happened: $*"
        sleep 0.02
    done
}

is_gone() { ! ps -o stat= -p "$1" | grep -qv Z; }

# Whether a child of the process has worked for a second.
is_searching() { [ "$(ps -o times= --ppid "$1" | tr -d ' ')" -ge 1 ] 2>/dev/null; }

field() { jq -c "$1" out; }

skip() {
    echo "$1"
    exit 77
}

needs_data() { [ -r "$data/$1" ] || skip 'the public data is not here'; }

run_tests() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    names=$(sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$0")
    for name in $names; do
        mkdir "$scratch/$name"
        (
            set -e
            cd "$scratch/$name"
            export XDG_DATA_HOME="$PWD/data" XDG_CACHE_HOME="$PWD/cache"
            "$name"
        ) >"$scratch/log" 2>&1
        case $? in
        0) echo "ok - $name" ;;
        77) echo "ok - $name # SKIP $(tail -n 1 "$scratch/log")" ;;
        *)
            echo "not ok - $name"
            sed 's/^/# /' "$scratch/log"
            ;;
        esac
    done
}

# check_nullities FILE LAST [OPTION]: the census of each size up to LAST against an OEIS table.
check_nullities() {
    needs_data "$1"
    fast census --nullity --size "1-$2" ${3:+"$3"} | sed 's/x.* nullity//' >computed
    head -n "$2" "$data/$1" | diff - computed
}

count_all_on() {
    fast solve --all-on --size "$1" --timeout 0 | sed -n 's/ press.*, the shortest.*//p'
}

# check_all_on FIRST LAST: the proven fewest presses of each all-on board against the table.
check_all_on() {
    needs_data A075464.txt
    for n in $(seq "$1" "$2"); do
        echo "$n $(count_all_on "$n")"
    done >computed
    sed -n "$1,$2p" "$data/A075464.txt" | diff - computed
}

# check_seeds FILE: the boards of `new` against a recording in tests/released.
check_seeds() {
    grep '^[0-9]' "$1" >recorded
    while read -r _ options; do
        sum=$(for seed in 1 2 18446744073709551615; do
            # shellcheck disable=SC2086 # the options are several words
            fast new --seed $seed --timeout 0 $options
        done | cksum)
        printf '%-10s %s\n' "${sum%% *}" "$options"
    done <recorded >dealt
    diff recorded dealt
}
