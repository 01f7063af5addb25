#!/bin/sh
# What census, solve --all and stones print, and the figures.
. tests/cli/lib.sh

test_a_table_of_nullities() {
    expect 0 xlightoff census --nullity --size 4-5x3-4
    same "$(tr '\n' , <out)" \
        "4x3 rank 12 nullity 0,4x4 rank 12 nullity 4,5x3 rank 12 nullity 3,5x4 rank 20 nullity 0,"
    expect 0 xlightoff census --nullity --size 3-5 --torus --format json
    same "$(wc -l <out) $(jq -sc 'map([.width, .height, .nullity])' out)" \
        "3 [[3,3,4],[4,4,0],[5,5,8]]"
    expect 0 xlightoff census --nullity --states 6
    same "$(cat out)" "5x5 solutions 2^2 * 3^3"
}

test_what_cannot_be_done_is_refused() {
    while IFS='|' read -r arguments message; do
        # shellcheck disable=SC2086 # the words are meant to be split
        expect 2 xlightoff $arguments </dev/null
        has err "$message"
        same "$(wc -c <out)" 0
    done <<END
census --size 1-5|needs --nullity
census --nullity --size 5-1|not a range
census --nullity --size 1-5x|not a range
census --nullity --size 1-2-3|not a range
census --nullity --size 1-1000001|limit of 1000000
census --nullity --size 20001 --holes a1|limit of 20000
census --nullity --size 2001 --torus|limit of 2000
census --size 20001|limit of 20000
census --nullity --size 1-5 --holes a1|does not go with
census --nullity --format pbm|choose text or json
census --matrix --format svg|text, json or pbm
census --matrix --size 200|limit of 32768 cells
census --matrix --size 1 --holes a1|no lamp
census --states 3 --format pbm|only two states
solve --all --all-on --size 30|2^20 solutions are past the limit of 65536
solve --all --batch|do not go together
solve --batch --format svg|choose text or json
END
}

test_the_matrix_has_a_row_for_each_lamp() {
    expect 0 xlightoff census --matrix --size 3x1
    same "$(tr '\n' / <out)" "xx./xxx/.xx/"
    expect 0 xlightoff census --matrix --size 3x1 --format pbm
    same "$(tail -c 3 out | od -An -tx1 | tr -d ' ')" c0e060
    expect 0 xlightoff census --matrix --game merlin --format json
    same "$(field '[.lamps[1], .matrix[1]]')" '["b3","xxx.x...."]'
    expect 0 xlightoff census --matrix --size 2 --holes a2 --format json
    same "$(field '[.buttons, .matrix]')" '[["b2","a1","b1"],["x.x",".xx","xxx"]]'
}

test_the_chase_table() {
    expect 0 xlightoff census --size 5x3 --format json
    same "$(field '.chase | length')" 2
    expect 0 fast census --format json
    same "$(field '.chase["..xxx"]')" '"...x."'
    expect 0 fast census
    same "$(grep -c ' -> ' out)" 7
    has out "xx.xx -> ..x.."
    expect 0 xlightoff census --size 3 --torus --format json
    same "$(field .chase)" null
}

test_the_most_presses_past_64x64() {
    expect 0 xlightoff census --size 77 --format json
    same "$(field .most_presses)" "[4239,4239]"
    field .hardest >board
    expect 0 xlightoff solve board
    has out "4239 presses, the shortest"
    expect 0 fast census --size 113
    has out "A hardest board, which takes 9159:"
    expect 0 fast census --size 10000 --format json
    same "$(field '[.most_presses, .hardest]')" "[[100000000,100000000],null]"
    expect 0 fast census --size 79
    has out "not sought: past 64x64 that takes a nullity of at most 20"
    expect 0 fast census --size 2x2001 --format json
    same "$(field '[.nullity, .most_presses]')" "[1,null]"
}

test_quiet_patterns_of_a_large_board() {
    expect 0 xlightoff census --size 299x74 --format json
    same "$(field '.nullity > 0 and .nullity == (.quiet | length)')" true
    expect 0 xlightoff census --size 74 --format pbm
    same "$(grep -ac 'a quiet pattern' out)" 4
    expect 0 xlightoff census --size 74
    same "$(grep -c '^[0-9]* presses$' out)" 4
}

test_every_solution() {
    for solver in sweep gauss; do
        expect 0 xlightoff solve --all --all-on --size 4 --solver $solver --format json
        same "$(field '[.solutions[0] == .grid, (.solutions | unique | length)]')" "[true,16]"
    done
    expect 0 xlightoff solve --all --all-on --size 3x2
    same "$(grep '^[0-9]' out | tr '\n' /)" \
        "4 solutions, shortest first./2 presses/2 presses/4 presses/4 presses/"
    expect 0 xlightoff solve --all --all-on --game 2000 --format json
    same "$(field '.solutions | length')" 27
    expect 0 fast solve --all --all-on --size 19 --format pbm
    same "$(grep -ac '^# [0-9]* presses$' out)" 65536
    echo a1 | expect 1 xlightoff solve --all
    has out "No solution"
}

test_the_census_of_a_wired_file() {
    printf 'rules: Wazir 3x1\nholes: c1\nwire a1: a1 b1\nwire b1:\nwire c1: a1 b1\n...\n' >wired
    expect 0 xlightoff census wired --format json
    same "$(field '[.rank, .quiet, .witnesses, .alone, .distribution, .most_presses]')" \
        '[1,[["x.x"]],[["xx."]],[],[1,1],[1,1]]'
    expect 0 xlightoff census - --matrix --format json <wired
    same "$(field '[.lamps, .buttons, .matrix]')" '[["a1","b1"],["a1","c1"],["xx","xx"]]'
}

test_stones_in_a_rectangle_or_in_row_h() {
    printf 'OO.\n..O\n' | expect 0 xlightoff stones --all --format json
    same "$(field '[.width, .height, .moves]')" '[3,2,["A1+A2"]]'
    echo OOOO/OOOO/OOOO/OOOO | expect 0 xlightoff stones --all --format json
    rectangle=$(field '[.wins, .moves]')
    for row in D E F G; do echo ${row}1 ${row}2 ${row}3 ${row}4; done | expect 0 xlightoff stones --all --format json
    same "$(field '[.wins, .moves]' | tr D-G A-D)" "$rectangle"
    echo H1 H2 | expect 0 xlightoff stones
    has out "Side 8, 2 stones"
}

test_ignored_input_gets_a_warning_and_stays() {
    echo A1 >position
    for command in "stones --side 3" "stones --side 3 --count" "census --nullity"; do
        # shellcheck disable=SC2086 # the words are meant to be split
        same "$({ xlightoff $command >out 2>err && cat; } <position)" A1
        has err "standard input is ignored"
    done
    mkfifo pipe
    exec 3<>pipe
    expect 0 xlightoff stones --side 3 <&3
    same "$(cat err)" ""
    echo A1 >&3
    expect 0 xlightoff stones --side 3 <&3
    has err "add - to read it"
    expect 0 xlightoff stones --side 3 </dev/null
    same "$(cat err)" ""
}

# shapes NAME: how many the figure has, once it has been read as XML.
shapes() { xmllint --xpath "count(//*[local-name()='$1'])" out; }

test_figures() {
    expect 0 xlightoff solve --all-on --format svg
    same "$(shapes circle)" 15
    has out ">15 presses, the shortest solution<"
    echo "a5 a4 b5" | expect 0 xlightoff solve --format svg
    has out '<circle cx="14" cy="14"'
    has out "M0 0h56v28h-56z"
    echo a1 | expect 1 xlightoff solve --format svg
    same "$(shapes circle)" 0
    expect 0 xlightoff solve --all --all-on --format svg
    same "$(shapes g) $(shapes circle)" "4 60"
    expect 0 xlightoff new --game merlin --format svg
    same "$(shapes g)" 2
    expect 0 xlightoff new --size 70x3 --states 3 --format svg
    same "$(shapes g)" 1
    expect 0 xlightoff census --size 4 --format svg
    same "$(shapes g) $(shapes rect)" "6 9"
    has out "A hardest board: 7 presses"
}

run_tests
