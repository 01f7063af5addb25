#!/bin/sh
# States, holes, wires, no-self, goals and the named games, out of the commands.
. tests/cli/lib.sh

# fewest COUNT OPTION...: the proven par of standard input.
fewest() {
    count=$1
    shift
    expect 0 xlightoff solve --format json "$@"
    same "$* $(field '[.presses, .shortest]')" "$* [$count,true]"
}

# ways COUNT OPTION...: the solutions of a solvable board, under the rules of standard input.
ways() {
    count=$1
    shift
    expect 0 xlightoff solve --all --format json "$@"
    same "$* $(field '.solutions | unique | length')" "$* $count"
}

# As wires on a grid, with every lamp at 1. The top row is the pentagon, and the other the star.
petersen() {
    printf 'wire %s\n' "a2: a2 b2 e2 a1" "b2: b2 c2 a2 b1" "c2: c2 d2 b2 c1" "d2: d2 e2 c2 d1" \
        "e2: e2 a2 d2 e1" "a1: a1 c1 d1 a2" "b1: b1 d1 e1 b2" "c1: c1 e1 a1 c2" \
        "d1: d1 a1 b1 d2" "e1: e1 b1 c1 e2"
    printf '%s\n' 11111 11111
}

test_the_wazir_with_more_states() {
    while read -r states solutions par; do
        fewest "$par" --all-on --states "$states"
        ways "$solutions" --all-on --states "$states"
    done <<END
3 27 18
4 16 29
6 108 51
8 64 81
9 243 78
10 100 101
END
}

test_the_named_games() {
    fewest 18 --game 2000 --all-on
    echo 22222/22222/22222/22222/22222 | fewest 21 --game 2000
    fewest 16 --game mini --all-on
    fewest 28 --game deluxe --all-on
    fewest 8 --game merlin
    echo .../.x./... | fewest 5 --game merlin
    for centre in e8 b5 e5 h5 k5 e2; do
        echo $centre | fewest 25 --game cube
    done
    fewest 49 --game alien --goal on
    fewest 14 --game alien --goal 2
    fewest 63 --game alien --goal 3
    for game in 2000:27 mini:1 deluxe:1 merlin:1 cube:64 alien:4096; do
        xlightoff new --game "${game%:*}" --seed 1 | ways "${game#*:}"
    done
}

test_holes_and_no_self() {
    for solver in sweep gauss; do
        fewest 8 --all-on --holes "a1 a5 c3 e1 e5" --solver $solver
        fewest 6 --all-on --size 4 --no-self --solver $solver
        expect 1 xlightoff solve --all-on --no-self --solver $solver
    done
    ways 16 --all-on --holes a1,a5,c3,e1,e5
    ways 16 --all-on --size 4 --no-self
}

test_the_petersen_graph() {
    petersen | fewest 3
    petersen | ways 32
    petersen | fewest 20 --states 3
    petersen | ways 1 --states 3
}

test_json_states_the_whole_puzzle() {
    printf '%s\n' "rules: Wazir 3x1 states 4 no-self" "holes: b1" "goal: 201" "wire b1: c1 a1" \
        "wire c1:" 003 >puzzle
    expect 0 xlightoff solve --format json puzzle
    same "$(field '[.states, .no_self, .holes, .wires, .goal, .board, .grid, .presses]')" \
        '[4,true,["b1"],{"b1":["a1","c1"],"c1":[]},["201"],["003"],["020"],2]'
    mv out first
    expect 0 xlightoff solve --format json first
    diff first out

    expect 0 xlightoff solve --all-on --format json
    same "$(field '[.states, .board[0], has("holes", "wires", "goal", "no_self")]')" \
        '[2,"xxxxx",false,false,false,false]'
    expect 0 xlightoff solve --all-on --size 65x2 --any --format json
    same "$(field 'has("board")')" false
    same "$(xlightoff solve --goal on --format json)" "$(xlightoff solve --quinto --format json)"
}

test_an_unsolvable_board_has_a_witness_for_each_state_that_would_do() {
    echo 01 | expect 1 xlightoff solve --size 2x1 --states 3 --format json
    same "$(field '.witness | . == ["12"] or . == ["21"]')" true
    echo 01 | expect 1 xlightoff solve --size 2x1 --states 3 --goal same --format json
    same "$(field '[has("witness"), (.witnesses | length)]')" '[false,3]'
    echo 01 | expect 1 xlightoff solve --size 2x1 --states 3 --goal same
    same "$(head -n 1 out)" "No solution."
    has out "No solution with every lamp at 2."
}

test_a_batch_takes_the_flags() {
    printf '%s\n' 11 01 03 | expect 2 xlightoff solve --batch --size 2x1 --states 3 --goal same
    same "$(sed 's/ [12][12]/ W/g' out | tr '\n' ,)" "0 00,unsolvable W W W,error,"
    has err "line 3"
}

test_a_dealt_board_reads_back_with_its_par() {
    while read -r par formats options; do
        for format in $(echo "$formats" | tr , ' '); do
            # shellcheck disable=SC2086 # the options are several words
            xlightoff new --seed 1 --par "$par" --format "$format" $options | fewest "$par"
        done
    done <<END
20 text,json --game 2000
25 text,json,pbm --game cube
9 text,json,pbm --game merlin
40 text,json --game alien --goal same
7 text,json,pbm --goal same --no-self --holes b2,c3
3 text --size 9 --piece rook --states 8
150 text --size 30 --states 6 --goal 4 --holes a1
END
}

test_dealing_says_when_there_is_no_such_board() {
    expect 1 xlightoff new --size 1 --no-self
    has err "solved already"
    expect 1 xlightoff new --game merlin --par 10
    expect 1 xlightoff new --game 2000 --par 40
    expect 1 xlightoff new --size 3x1 --states 3 --goal same --par 5 --timeout 0
}

test_bad_flags_are_named() {
    while IFS='|' read -r options message; do
        # shellcheck disable=SC2086 # the options are several words
        expect 2 xlightoff $options </dev/null
        has err "$message"
    done <<END
new --states 11|--states: '11' is not a number of states
new --holes f1|--holes: 'f1' is not a cell of this 5x5 board
solve --goal 2|--goal: 2 is too high
new --goal x./.x|--goal: these rows make 2x2, but the board is 5x5
new --quinto --goal same|contradicts
new --game chess|there are 2000, mini
new --game mini --size 5|mini is Wazir 4x4 torus, which --size 5 contradicts
new --size 129 --states 3|limit of 128x128
new --size 129 --holes a1|limit of 128x128
new --states 3 --format pbm|PBM has only two states
solve --all-on --states 3 --format pbm|PBM has only two states
--stones --game cube|do not go together
END
}

test_a_solver_gets_only_what_it_claims() {
    expect 3 xlightoff solve --all-on --holes c3 --solver brute
    has err declined
    expect 3 xlightoff solve --game 2000 --all-on --solver gauss
    has err declined
    echo x.x/.../x.x | fewest "$(echo x.x/.../x.x | fast solve --goal same | sed -n 's/ press.*//p')" \
        --goal same --solver chase
}

test_check_tries_what_a_solver_claims() {
    expect 0 fast check brute gauss sweep --size 3 --format json
    same "$(field '.solvers | [map(.declined), (map(.right) | . == unique)]')" '[[0,0,0],true]'
    for claim in HOLES WIRES STATES; do
        sed "s/\.solve = solve,/& .handles = XLO_$claim,/" "$root/solvers/solve_chase.c" >solve_rash.c
        expect 1 env XDG_CACHE_HOME="$PWD" "$root/xlightoff" check ./solve_rash.c --format json
        expect 3 env XDG_CACHE_HOME="$PWD" sh -c "$(jq -r '.solvers[0].command' out)"
    done
}

test_a_few_presses_are_found_among_a_queens_countless_solutions() {
    for states in 3 6; do
        awk -v states=$states 'BEGIN {
            for (y = 0; y < 32; y++) {
                for (x = 0; x < 32; x++) {
                    sum = 0
                    for (i = 0; i < 7; i++) {
                        dx = x - (5 + 11 * i) % 32
                        dy = y - (2 + 3 * i * i) % 32
                        sum += dx * dy == 0 || dx * dx == dy * dy
                    }
                    printf "%d", sum * (states - 1) % states
                }
                print ""
            }
        }' >board
        fast solve board --piece queen --states $states --timeout 1 --format json >out
        same "$(field .presses)" 7
    done
}

run_tests
