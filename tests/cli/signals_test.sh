#!/bin/sh
# Ctrl+C and Ctrl+Z, as a shell sends them.
. tests/cli/lib.sh

# Starts the program as a shell with job control would, and sets job and solver to the processes.
start_job() {
    env --default-signal=INT perl -e 'setpgrp; exec @ARGV' "$root/build/faulty/xlightoff" "$@" \
        >out 2>err &
    job=$!
    trap 'kill -KILL $job 2>/dev/null || true' EXIT
    await pgrep -P $job >child
    solver=$(cat child)
}

is_stopped() { ps -o stat= -p "$1" | grep -q T; }
is_awake() { ps -o stat= -p "$1" | grep -qv '[TZ]'; }
is_older() { [ "$(ps -o etimes= -p "$1")" -ge "$2" ]; }

test_ctrl_z_stops_the_solver_and_its_clock() {
    start_job solve --all-on --size 3 --solver idler --timeout 1
    kill -TSTP $job
    await is_stopped $job
    await is_stopped "$solver"
    await is_older "$solver" 2
    kill -CONT $job
    await is_awake "$solver"
    wait $job
    has out "5 presses, the shortest"
    same "$(cat err)" ""
}

test_a_stopped_solver_does_not_outlive_the_program() {
    start_job solve --all-on --solver loop --timeout 0
    kill -TSTP $job
    await is_stopped $job
    kill -KILL $job
    (await is_gone "$solver") || { kill -KILL "$solver" && false; }
}

test_ctrl_c_in_a_batch_keeps_the_finished_answers() {
    { printf 'c3\n?\na1\n' && fast new --all-on --size 131 | paste -sd / && echo c3; } >boards
    start_job solve --batch --timeout 0 boards
    await is_searching $job
    kill -INT $job
    status=0
    wait $job || status=$?
    same $status 130
    same "$(head -n 3 out | cut -d ' ' -f 1 | tr '\n' ' ')" "11 error unsolvable "
    same "$(tail -n +4 out | cut -d ' ' -f 3)" unproven
}

# As a shell without job control starts a command with &.
test_an_ignored_ctrl_c_stays_ignored() {
    env --ignore-signal=INT "$root/xlightoff" solve --all-on --size 131 --timeout 0 >out &
    job=$!
    trap 'kill -KILL $job' EXIT
    await pgrep -P $job
    ignored=$(ps -o ignored= -p $job)
    same $((0x$ignored & 2)) 2
}

run_tests
