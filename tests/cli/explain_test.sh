#!/bin/sh
# The working of a puzzle, as text, LaTeX and JSON.
. tests/cli/lib.sh

# replay ARGUMENT...: the working holds up, and ends as solve does.
replay() {
    status=0
    fast solve --format json "$@" >solved 2>err || status=$?
    expect "$status" xlightoff explain --format json "$@"
    faults=$(jq -r -f "$root/tests/cli/replay.jq" out)
    [ -z "$faults" ] || fail "explain $*: not so that" "$faults"
    [ "$status" -eq 1 ] ||
        same "$(field '.solutions[0] | explode | map(. - 48) | add')" "$(jq .presses solved)"
}

test_the_steps_of_seeded_puzzles_lead_to_the_reduced_form() {
    for rules in '' '--size 4' '--game merlin' '--size 4x3 --piece knight --no-self' \
        '--size 3 --states 3 --torus' '--size 4x2 --states 5 --holes b2' \
        '--size 5x1 --states 7 --goal same' '--size 4 --states 3 --goal 2'; do
        for seed in 1 2; do
            # shellcheck disable=SC2086 # the rules are several words
            fast new --seed $seed $rules >puzzle
            replay puzzle
        done
    done
}

test_a_board_without_a_solution_ends_in_a_row_that_says_so() {
    echo 'x..../...../...../...../.....' >corner
    printf 'rules: Wazir 5x1 states 3\ngoal: same\n10000\n' >row
    printf 'rules: Wazir 2x1 states 5\n30\n' >pair
    for puzzle in corner row pair; do
        replay $puzzle
        same "$(field .solvable)" false
    done
    expect 1 xlightoff explain corner
    has out 'Row R24 says 0 = 1'
}

test_the_matrix_is_that_of_the_census_with_b_last() {
    printf 'holes: b2\nwire b2: a1 c3\nwire a3: b3\nxx./x.x/...\n' >wired
    replay wired
    fast census --matrix --format json wired >plain
    same "$(field '[.lamps, .buttons, (.matrix | map(.[:-1] | gsub("1"; "x") | gsub("0"; ".")))]')" \
        "$(jq -c '[.lamps, .buttons, .matrix]' plain)"
    echo 120 | expect 0 xlightoff explain --states 3 --format json
    same "$(field '.matrix')" '["1102","1111","0110"]'
}

test_the_text_fits_a_terminal() {
    for size in 3 5; do
        for states in 3 2; do
            fast new --seed 1 --size $size --states $states >puzzle
            expect 0 xlightoff explain puzzle
            same "$(awk 'length > 79' out)" ''
        done
    done
    expect 0 xlightoff explain --all-on --size 3
    has out '         a3 b3 c3 a2 b2 c2 a1 b1 c1   b'
    has out '  R2 b3   1  1  1  0  1  0  0  0  0 | 1'
    has out 'Column a3: add R1 to R2, R4'
    has out '5 presses, S: a3 c3 b2 a1 c1'
    expect 0 xlightoff explain --all-on
    has out 'A has rank 23 and nullity 2.'
    same "$(grep -c '^  15 presses, S' out)" 4
}

# Names that would be commands to TeX, and letters that its fonts have and lack.
# shellcheck disable=SC2016 # the dollars are part of a name
odd_graph() { printf '%s\n' 'café a\b' 'a\b $x_{1}' '$x_{1} 太陽' '太陽 50%&~^'; }

test_lists_figures_and_graphs_keep_their_names() {
    printf '%s\n' 'rules: states 5' 'lamps: sun moon star' 'start: 3 4 1' \
        'button left: sun moon*2' 'button middle: moon*-1 star*3' 'button right: sun star' \
        'button all: sun moon star' >dials
    replay dials
    same "$(field '[.lamps[1], .free, .matrix[1]]')" '["moon",["right"],"24011"]'
    expect 0 xlightoff explain --both-ways dials
    has out '3 presses, S + 4 Q1: left*-2 right*-1'
    replay --shape hexagon --size 3 --all-on
    odd_graph >edges
    replay --shape graph edges
    expect 0 xlightoff explain --shape graph edges
    has out 'Column a\b: swap R2 and R3'
}

test_at_most_16_solutions_are_listed() {
    expect 0 xlightoff explain --all-on --size 9
    tr '\n' ' ' <out >prose
    has prose 'all 2^8 solutions. These are the 16 shortest.'
    same "$(grep -c ' presses, S' out)" 16
    expect 0 xlightoff explain --all-on --piece king --torus --size 9 --format json
    same "$(field '[.nullity, (.solutions | length), .shortest]')" '[32,1,true]'
}

test_refusals_give_the_reason() {
    expect 2 xlightoff explain --all-on --states 6
    has err '6 is not prime'
    expect 2 xlightoff explain --all-on --size 101x1
    has err 'more than 100 buttons'
    expect 2 xlightoff explain --all-on --format svg
    has err 'choose text, json or latex'
    expect 2 xlightoff solve --all-on --format latex
}

test_the_latex_compiles() {
    command -v pdflatex >/dev/null || skip 'pdflatex is not here'
    echo 'x..../...../...../...../.....' >corner
    odd_graph >edges
    for arguments in '--all-on --size 3 --states 3' '--all-on --size 10' corner \
        '--shape graph edges'; do
        # shellcheck disable=SC2086 # they are several words
        fast explain --format latex $arguments >working.tex || [ $? -eq 1 ]
        expect 0 pdflatex -halt-on-error -interaction nonstopmode working.tex
        lacks out Overfull
    done
}

run_tests
