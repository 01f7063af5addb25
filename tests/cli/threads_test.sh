#!/bin/sh
# The program on machines of other sizes, as tests/tools/processors.c makes them appear.
. tests/cli/lib.sh

# on SETTINGS ARGUMENT...: runs the program, which must succeed, and counts its threads.
on() {
    [ -e mock.so ] || ${CC:-cc} -shared -fPIC -o mock.so "$root/tests/tools/processors.c" -ldl
    settings=$1
    shift
    : >threads
    # shellcheck disable=SC2086 # the settings are several words
    expect 0 env LD_PRELOAD="$PWD/mock.so" $settings "$root/xlightoff" "$@"
    started=$(wc -l <threads)
}

# Each thread of the transform takes 16 MB here, and a solver has 1 GB.
test_many_processors_do_not_use_up_the_memory() {
    for processors in 64 256; do
        on PROCESSORS=$processors solve --all-on --size 256 --timeout 1
        has out "not proven shortest"
    done
}

# The exhaustive search of these 2^28 solutions is 64 tasks, and one round of it deals the board.
test_the_threads_follow_the_processors_that_may_be_used() {
    for allowed in 1 5; do
        on "PROCESSORS=64 ALLOWED=$allowed" new --size 64 --par 5 --seed 1
        same "$started" $((allowed - 1))
    done
}

test_a_proof_is_the_same_with_any_number_of_threads() {
    fast new --size 65 --seed 1 >joined
    fast new --size 21 --piece rook --seed 1 >tied
    fast new --size 16 --piece queen --seed 1 >exhausted
    for board in joined tied exhausted; do
        on PROCESSORS=1 solve --timeout 0 $board
        has out "the shortest"
        mv out alone
        for machine in PROCESSORS=3 PROCESSORS=64 "PROCESSORS=64 MOST_THREADS=3"; do
            on "$machine" solve --timeout 0 $board
            [ "$started" -gt 2 ] || fail "$board, $machine: only $started threads"
            diff alone out
        done
    done
}

run_tests
