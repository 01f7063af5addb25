#!/bin/sh
# The command line as a contract: options, formats, limits and exit statuses.
. tests/cli/lib.sh

test_help_version_and_solvers() {
    expect 0 xlightoff --help
    has out "xlightoff census"
    expect 0 xlightoff stones --help
    has out "--side N"
    lacks out "--torus"
    expect 0 xlightoff --version
    has out "xlightoff 3."
    expect 0 xlightoff solvers
    has out "gauss  "
    same "$(grep '(default)' out | cut -d ' ' -f 1)" sweep
}

test_bad_usage_lists_what_is_valid() {
    while IFS='|' read -r arguments message; do
        # shellcheck disable=SC2086 # the words are meant to be split
        expect 2 xlightoff $arguments </dev/null
        has err "$message"
        same "$(wc -l <err) $(wc -c <out)" "1 0"
    done <<END
solve --piece zebr|Camel, Zebra
solve --solver gaus|gauss sweep
check nobody|gauss sweep
solve --sise 5|--size --piece
slove|solve, new, census
solve --format xml|text, json, pbm or svg
solve --size|needs a value
solve --size 0|not a size
solve --timeout soon|not a number of seconds
solve --all-on board|not both
solve missing|missing: No such file
solve .|cannot be read
solve|there is no board
new --size 20001|limit of 20000x20000
new --size 2001 --torus|limit of 2000x2000
new --size 129x3 --piece rook|limit of 128x128
--size 65|limit of 64x64 in the window
--stones --side 8|limit of 7 in the window
stones --side 9|limit of 8
stones --side 8 --count|limit of side 7
END
}

test_no_display_points_to_solve() {
    XDG_STATE_HOME=$PWD expect 3 xlightoff
    has err "xlightoff solve"
    same "$(wc -l <err)" 1
    [ ! -e xlightoff ]
}

test_users_text_stays_text() {
    expect 2 xlightoff solve "$(printf 'a\033[2Jb\nc')"
    has err 'a?[2Jb?c'
}

test_new_into_solve_in_every_format() {
    for format in text json pbm; do
        for rules in "--size 7x4 --piece knight" "--size 4x1 --quinto" "--size 6 --torus --piece WNN"; do
            # shellcheck disable=SC2086
            xlightoff new $rules --par 2 --format $format | expect 0 xlightoff solve --format json
            same "$(field '[.presses, .shortest]')" "[2,true]"
        done
        same "$(field '[.width, .piece, .torus]')" '[6,"WNN",true]'
    done
}

test_the_samples_are_one_board() {
    xlightoff solve "$root/tests/samples/board.txt" >plain || true
    has plain "x"
    for kind in csv json pbm; do
        xlightoff solve "$root/tests/samples/board.$kind" | diff - plain
    done
}

test_a_seed_gives_the_same_board_everywhere() {
    same "$(xlightoff new --seed 1 | tr '\n' /)" "...xx/xxxxx/x..../.xxx./..xx./"
    same "$(xlightoff new --seed 1 --par 9 | tr '\n' /)" "xx..x/.xx.x/.xx.x/..x../x..../"
    same "$(xlightoff new --seed 1 --par 130 --size 19 | cksum)" "2004209484 380"
    [ "$(xlightoff new --size 9)" != "$(xlightoff new --size 9)" ]
}

test_a_par_that_cannot_be_had() {
    expect 1 xlightoff new --par 16
    has err "no board of Wazir 5x5 has par 16"
    expect 1 xlightoff new --size 2x1 --goal same --par 1 --timeout 1
    has err "no board of Wazir 2x1, goal same has par 1"
    expect 3 xlightoff new --size 9 --par 70 --timeout 0.05
    has err "in time"
    expect 0 fast new --size 79 --par 3 --seed 1
    same "$(tr -cd x <out | wc -c)" 15
}

test_text_and_pbm_solutions() {
    printf '.x.\nxxx\n.x.\n' >board
    expect 0 xlightoff solve board
    same "$(tr '\n' / <out)" "1 press, the shortest solution./.../.x./.../b2/"
    expect 0 xlightoff solve board --format pbm
    same "$(tail -c 3 out | od -An -tx1)" " 00 40 00"
}

test_what_is_not_proven_says_so() {
    expect 0 xlightoff solve --all-on --any --format json
    same "$(field .shortest)" false
    fast new --size 63 --piece rook --seed 1 >board
    expect 0 fast solve board --timeout 0.5
    has out "not proven shortest"
    expect 0 fast solve --all-on --size 39 --solver gauss --timeout 0.3 --format json
    same "$(field '[.solvable, .shortest and .presses > 561]')" "[true,false]"
    expect 0 fast solve --all-on --size 20 --piece bishop --format json
    same "$(field .shortest)" true
}

test_an_interruption_prints_the_best_so_far() {
    env --default-signal=INT "$root/xlightoff" solve --all-on --size 131 --timeout 0 >out &
    await is_searching $!
    kill -INT $!
    wait $!
    has out "not proven shortest"
}

test_a_batch_answers_line_for_line() {
    printf '1111111111111111111111111\n\nx..../...../...../...../.....\nxx?x\n111\n[[0,1],[1,1]]\n' >boards
    expect 2 xlightoff solve --batch boards
    same "$(cut -d ' ' -f 1 out | tr '\n' ' ')" "15 unsolvable error error 1 "
    has err "line 4, column 3"
    has err "line 5, column 1"
    expect 2 xlightoff solve --batch boards --format json
    same "$(field '.presses // .error' | tr '\n' ' ')" "15 null true true 1 "
    printf 'a1\n# 2\n10\00001\n{"width":4,"height":1,"grid":["xx.."]}\n' | expect 2 xlightoff solve --batch
    same "$(cut -d ' ' -f 1 out | tr '\n' ' ')" "unsolvable error 1 "
    echo a1 | expect 0 xlightoff solve --batch
}

test_a_long_batch_keeps_its_order() {
    awk 'BEGIN { for (i = 0; i < 50000; i++) print (i % 3 ? "b2" : i % 2 ? "a1" : "?") }' >boards
    expect 2 xlightoff solve --batch boards
    same "$(cut -d ' ' -f 1 out | paste boards - | sort -u | tr '\n\t' ', ')" "? error,a1 unsolvable,b2 11,"
}

test_a_batch_can_hold_a_dialogue() {
    mkfifo questions
    xlightoff solve --batch <questions >out &
    exec 3>questions
    echo c3 >&3
    await grep -q '^11 ' out
    exec 3>&-
    wait $!
}

limited() { prlimit --as=50000000 "$root/xlightoff" "$@"; }

test_endless_input_is_refused_in_little_memory() {
    for line in x.x '' 'a title' '[' 'a1' '# comment'; do
        yes "$line" | expect 2 limited solve
        has err "line "
    done
    yes x | tr -d '\n' | expect 2 limited solve
    has err "at most"
    { echo P1; yes ''; } | expect 2 limited solve
    expect 2 limited solve /dev/zero
    yes O | expect 2 limited stones
    printf 'P4\n30000 30000\n' | expect 2 limited solve
    has err "limit of 20000x20000"
}

to_full_disk() { xlightoff "$@" >/dev/full; }

test_a_failed_write_is_an_error() {
    for command in new census solvers --help "solve --all-on"; do
        # shellcheck disable=SC2086
        expect 3 to_full_disk $command
        has err "cannot write the output"
    done
    yes c3 | expect 3 to_full_disk solve --batch
}

# pressed SIDE COUNT REACHES: a dark board after so many scattered presses. REACHES is a condition
# on the distances dx and dy.
pressed() {
    awk -v side="$1" -v count="$2" 'BEGIN {
        for (y = 0; y < side; y++) {
            for (x = 0; x < side; x++) {
                lit = 0
                for (i = 1; i <= count; i++) {
                    cell = i * 2731 % (side * side)
                    dx = x - cell % side
                    dy = y - int(cell / side)
                    lit += '"$3"'
                }
                printf "%d", lit % 2
            }
            print ""
        }
    }'
}

test_few_presses_are_proven_where_the_manual_says() {
    pressed 79 195 'dx * dx + dy * dy < 2' | expect 0 fast solve --timeout 0
    has out "195 presses, the shortest"
    pressed 40 20 'dx * dx == dy * dy' | expect 0 fast solve --piece bishop --timeout 0
    has out "20 presses, the shortest"
}

test_stones_from_a_file() {
    echo "A1 B2 C3" | expect 0 xlightoff stones
    has out "loses"
    printf 'O\nOO\n' >position
    expect 0 xlightoff stones position --all
    same "$(tail -n 2 out | tr '\n' ' ')" "A1+B1 B1+B2 "
    expect 2 xlightoff stones position --side 3
    has err "line 1, column 1: the side is 2"
    expect 0 ticking stones --side 7 --timeout 0.1
    expect 3 ticking stones --side 7 --timeout 0.1 --count
    has err "--count: did not finish in time"
    expect 3 ticking stones --side 8 --timeout 0.005
    has err "no answer in time"
}

run_tests
