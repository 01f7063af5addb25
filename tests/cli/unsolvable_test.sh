#!/bin/sh
# What solve adds where there is no solution: its advice, and --closest.
. tests/cli/lib.sh

corner=x..../...../...../...../.....

# picture WIDTH HEIGHT BYTE: a PBM that is dark but for its first byte, in octal.
picture() {
    printf 'P4\n%s %s\n%b' "$1" "$2" "\\0$3"
    row=$((($1 + 7) / 8))
    head -c $((row * $2 - 1)) /dev/zero
}

test_the_lamps_that_would_make_it_solvable_are_named() {
    echo $corner | expect 1 xlightoff solve
    has err "any one of these 4 lamps changed"
    has err "a1 a5 e1 e5"
    lacks err "--goal"
    lacks out "solvable"
    echo 10000/00000/00000/00000/00000 | expect 1 xlightoff solve --states 3
    has err "a5*2"
    echo x.../..../..../...x | expect 1 xlightoff solve --no-self --goal x.../..../..../.... --format json
    same "$(field .solvable)" false
    has err d1
}

test_long_advice_is_cut_and_large_boards_get_none() {
    picture 59 64 200 | expect 1 xlightoff solve
    has err "such as these"
    same "$(sed '/xlightoff/d' err | wc -w)" 100
    picture 77 77 200 | expect 1 xlightoff solve
    same "$(cat err)" ""
}

test_a_goal_within_reach_is_named() {
    expect 1 xlightoff solve --no-self --all-on
    has err "--goal on or --goal same"
    expect 1 xlightoff solve --no-self --goal on </dev/null
    has err "--goal off or --goal same"
}

test_the_closest_follows_the_witness() {
    echo x..../..x../.xxx./..x../..... >board
    expect 1 xlightoff solve board
    mv out plain
    expect 1 xlightoff solve --closest board
    head -n "$(wc -l <plain)" out | diff - plain
    has out "Closest: 1 lamp wrong, the fewest possible."
    same "$(tail -n 1 out)" c3
    expect 1 xlightoff solve --closest --format json board
    same "$(field '[.solvable, (.witness | length), .closest]')" \
        '[false,5,{"wrong":1,"proven":true,"grid":[".....",".....","..x..",".....","....."]}]'
    expect 1 xlightoff solve --closest --format svg board
    has out "1 lamp wrong"
    expect 1 xlightoff solve --closest --format pbm board
    same "$(grep -ac 'No solution\|1 lamp wrong' out)" 2
}

test_a_list_gets_both_in_its_own_names() {
    cat >list <<END
lamps: sun moon star comet
lit: sun moon star
button left: sun moon star comet
END
    expect 1 xlightoff solve --closest --format json list
    same "$(field .closest)" '{"wrong":1,"proven":true,"moves":{"left":1}}'
    has err "solvable with this lamp changed"
    same "$(sed '/xlightoff/d' err)" comet
}

test_the_closest_adds_nothing_to_a_solution() {
    expect 0 xlightoff solve --all-on --closest --format json
    same "$(field '[.presses, .closest]') $(cat err)" "[15,null] "
}

test_the_closest_on_a_large_board() {
    picture 2999 1499 200 | expect 1 fast solve --closest --format json
    same "$(field '[.closest.wrong, .closest.proven]')" "[1,true]"
}

test_the_closest_so_far_when_time_runs_out() {
    fast new --size 79 --seed 1 --piece knight | sed 1d >board
    expect 1 ticking solve --closest --timeout 0.05 --format json board
    same "$(field '[.closest.wrong > 4, .closest.proven]')" "[true,false]"
    # A guess never leaves more than pressing nothing does.
    awk 'BEGIN { for (y = 0; y < 79; y++) { for (x = 0; x < 79; x++)
        printf "%s", (x * x + 3 * y * y + x) % 997 == 5 ? "x" : "."; print "" } }' >board
    expect 1 ticking solve --closest --timeout 0.05 --format json board
    [ "$(field .closest.wrong)" -le "$(tr -cd x <board | wc -c)" ]
}

test_what_closest_cannot_do_is_refused() {
    expect 2 xlightoff solve --closest --all-on --states 3
    has err "two states"
    expect 2 xlightoff solve --closest --batch </dev/null
    has err "do not go together"
    picture 1535 1535 200 | expect 2 fast solve --closest
    has err "past the limit"
    same "$(wc -c <out)" 0
}

run_tests
