#!/bin/sh
# What scripts and solver files may rely on, against the recordings in tests/released.
. tests/cli/lib.sh

released=$root/tests/released

test_a_seed_keeps_its_board() {
    check_seeds "$released/seeds"
}

# A field may be added, but none may go or change its type.
test_commands_keep_their_statuses_and_fields() {
    grep -v '^#' "$released/commands" | while read -r command && read -r status fields; do
        expect "$status" env PATH="$root/build/faulty:$PATH" XDG_STATE_HOME="$PWD" \
            sh -c "$command" </dev/null
        [ -z "$fields" ] || jq -r -f "$released/fields.jq" out >present
        set -f
        for wanted in $fields; do
            grep -qxF -- "$wanted" present || fail "$command: no field $wanted"
        done
    done
}

test_a_batch_keeps_its_lines() {
    expect 2 xlightoff solve --batch <"$released/batch.in"
    diff "$released/batch.out" out
    echo xx | expect 0 xlightoff solve --batch --size 2x1 --any
    grep -qxE '1 (x\.|\.x) unproven' out
}

test_a_batch_keeps_its_json_a_line_for_each_board() {
    expect 2 xlightoff solve --batch --format json <"$released/batch.in"
    same "$(wc -l <out)" "$(wc -l <"$released/batch.json")"
    same "$(jq -sc --slurpfile old "$released/batch.json" \
        '[., $old] | transpose | map(select(.[0] + .[1] != .[0]))' out)" '[]'
}

test_the_released_example_solver_passes() {
    expect 0 faulty check mine
    expect 0 faulty solve --all-on --solver mine
    has out "15 presses, the shortest"
}

test_the_released_solver_for_holes_wires_and_states_passes() {
    odometer=$released/solve_odometer.c
    expect 0 fast check "$odometer"
    printf '%s\n' 'holes: b2' 'wire b2: a2 a1' 'wire a1: b1' 'wire b1: a1' 20 01 >board
    expect 0 xlightoff solve board --states 6 --solver "$odometer" --format json
    same "$(field '[.presses, .shortest, .grid]')" '[11,true,["40","52"]]'
    printf '%s\n' 'holes: c1' 'wire c1: a1 b1' 120 >board
    expect 1 xlightoff solve board --states 4 --solver "$odometer" --format json
    same "$(field .witness)" '["310"]'
}

# A solver that takes the address of each, and then declares each as the release did.
test_the_released_functions_keep_their_types() {
    {
        example ''
        echo 'void (*const functions[])(void) = {'
        sed 's/.*\(xlo_[a-z_]*\)(.*/(void (*)(void))\1,/' "$released/functions"
        echo '};'
        cat "$released/functions"
    } >solve_caller.c
    expect 0 xlightoff solve --all-on --solver ./solve_caller.c
}

test_a_time_out_never_picks_the_board() {
    expect 0 fast new --size 39 --par 25 --seed 1 --timeout 0
    for timeout in 0.01 0.15; do
        fast new --size 39 --par 25 --seed 1 --timeout $timeout >hurried || continue
        diff out hurried
    done
}

test_dealing_obeys_its_time_out_and_says_why_it_failed() {
    expect 3 ticking new --size 4x7 --par 20 --timeout 0.01
    has err "in time"
    expect 3 ticking new --size 61 --par 1500 --timeout 2
    has err "too many solutions to compare within the time-out"
    expect 3 fast new --size 79 --par 1500 --timeout 0
    has err "however long the time-out"
}

run_tests
