#!/bin/sh
# Lists, figures and graphs through the commands; steps, both ways and states from 1.
. tests/cli/lib.sh

samples=$root/tests/samples

# fewest N ARGUMENT...: solve proves N presses.
fewest() {
    presses=$1
    shift
    expect 0 xlightoff solve --format json "$@"
    same "$(field '[.presses, .shortest]')" "[$presses,true]"
}

# Whether the moves of the JSON answer in `out` take its start to all dark, by its own buttons.
replays() {
    # shellcheck disable=SC2016 # these are jq's variables
    same "$(field '. as $p | [range(.lamps | length) as $i | .start[$i] +
        ([.moves | to_entries[] | .value * ($p.buttons[.key][$p.lamps[$i]] // 0)] | add)
        | . % $p.states == 0] | all')" true
}

test_the_samples_are_solved_in_their_own_words() {
    fewest 2 "$samples/levers.txt"
    field '.moves | keys | add' | grep -qxE '"(AD|BC)"'
    fewest 14 "$samples/dials.txt"
    replays
    fewest 8 "$samples/dials.txt" --both-ways
    replays
    fewest 3 "$samples/hexagon.txt"
    replays
    fewest 2 "$samples/rooms.edges" --shape graph
    fewest 3 "$samples/petersen.g6" --shape graph
    fewest 20 "$samples/petersen.g6" --shape graph --states 3
    expect 0 xlightoff solve "$samples/dials.txt" --both-ways
    has out 'left*-1 middle*4 right*3'
    same "$(xlightoff census --nullity --shape graph "$samples/petersen.g6")" 'graph 10 rank 5 nullity 5'
    same "$(xlightoff census --nullity --shape graph --no-self <"$samples/petersen.g6")" \
        'graph 10 rank 6 nullity 4'
}

test_the_state_that_is_reached_is_told() {
    fewest 3 "$samples/ring.txt"
    same "$(field .target)" 3
    echo 22/21 | expect 0 xlightoff solve --states 1-3 --goal same --piece D
    has out 'Every lamp ends at 2.'

    printf 'rules: states 1-3\nlamps: a b\nstart: 1 2\ngoal: same\nbutton a: a\nbutton b: b\n' >two
    expect 0 xlightoff solve two --all --format json
    same "$(field '[.solutions, .targets]')" '[[{"a":1},{"b":2},{"a":2,"b":1}],[2,1,3]]'
    same "$(xlightoff solve two --all | sed -n 's/Every lamp ends at //p' | xargs)" '2. 1. 3.'
    xlightoff solve two --format svg | grep -qF 'to all 2'
    same "$(paste -s -d ';' two | xlightoff solve --batch)" '1 a : all 2'
    xlightoff explain --all-on --size 3 --states 3 --goal same | sed 1q | grep -qF 'goal same'
}

test_the_figures_known_answers() {
    while read -r shape size states solutions presses; do
        set -- --shape "$shape" --size "$size" --states "$states"
        same "$(fast census --nullity --format json "$@" | jq 'pow(.states; .nullity)')" "$solutions"
        same "$(fast solve --all-on --format json "$@" | jq 'if .shortest then .presses else "-" end' -r)" \
            "$presses"
    done <<END
ring 5 2 1 5
ring 6 2 4 2
ring 8 2 1 8
ring 5 3 3 -
ring 6 3 9 4
ring 8 3 3 -
hexagon 2 2 4 1
hexagon 3 2 8 8
hexagon 4 2 16 7
hexagon 5 2 1 31
hexagon 2 3 9 2
hexagon 3 3 9 22
hexagon 4 3 243 14
hexagon 5 3 1 80
triangle 4 2 1 10
triangle 5 2 4 3
triangle 6 2 16 9
triangle 4 3 1 8
triangle 5 3 9 6
triangle 6 3 9 23
END
}

test_connected_graphs_of_nullity_0_are_a334443() {
    same "$(for n in 1 2 3 4 5 6 7 8 9; do
        nauty-geng -cq $n | fast census --nullity --batch | grep -c 'nullity 0$' || true
    done | xargs)" '1 0 1 2 9 33 290 3692 94280'
}

test_the_quick_rank_of_a_batch_is_the_engines() {
    { nauty-geng -q 6 && nauty-genrang -qg -S1 -P4 64 20 && nauty-genrang -qg -S1 -P4 65 2; } >graphs
    for self in '' --no-self; do
        xlightoff census --nullity --batch $self graphs >quick
        xlightoff census --nullity --batch $self --format json graphs |
            jq -r '"\(.graph6) rank \(.rank) nullity \(.nullity)"' | diff - quick
    done
    same "$(wc -l <quick)" 178
}

test_a_batch_answers_each_line_by_name() {
    printf 'Bw\n# a comment\nB\nBW\n' | expect 2 xlightoff solve --batch --shape graph --no-self
    same "$(sed 1q out) $(sed -n 2p out) $(wc -l <out)" 'unsolvable 0 1 2 error 3'
    has err 'line 3, column 2: a graph6 line for 3 vertices has 2 characters'
    printf '%s\n' 'rules: row states 1-3' '2 2' '3 3 1' 'rules: list; lamps: a b; button go: b; lit: b' |
        expect 0 xlightoff solve --batch
    same "$(sed 's/^2 [12]\*2$/2/' out | xargs)" '2 1 1 1 go'
}

test_no_solution_has_a_witness_in_the_users_names() {
    printf 'rules: states 1-4\nlamps: sun moon\nstart: 2 1\nbutton up: sun moon*2\n' >dials
    expect 1 xlightoff solve dials --format json
    same "$(field '.weights | [(.sun + 2 * .moon) % 4, .sun % 4 != 0]')" '[0,true]'
    sums=$(field '.weights | "it is \((2 * .sun + .moon) % 4) on the board and \((.sun + .moon) % 4) in"')
    expect 1 xlightoff solve dials
    has out "$(echo "$sums" | tr -d '"')"
    has out 'sun*2 moon'
}

test_what_is_written_reads_back() {
    printf 'rules: W 2x2 states 1-10 both-ways\nwire a1: a2*-3\ngoal: 10/29\n01\n11\n' >grid
    printf 'rules: triangle 3 no-self\nholes: 2 4\nbutton 4: 1 6\nbutton 5:\n' >triangle
    for file in "$samples/dials.txt" "$samples/ring.txt" "$samples/graph.json" grid triangle; do
        xlightoff new "$file" --seed 1 >text
        xlightoff new "$file" --seed 1 --format json >object
        expect 0 xlightoff solve text --format json
        mv out answer
        for source in object answer; do
            expect 0 xlightoff solve $source --format json
            diff answer out
            same "$(cat err)" ''
        done
    done
}

test_a_par_and_a_census_count_presses_both_ways() {
    expect 0 xlightoff census "$samples/dials.txt" --both-ways --format json
    same "$(field .distribution)" '[1,6,18,38,63,84,92,84,63,38,18,6,1]'
    xlightoff new "$samples/dials.txt" --both-ways --par 11 --seed 1 >board
    fewest 11 board
    expect 1 xlightoff new "$samples/dials.txt" --both-ways --par 13
    expect 0 xlightoff census "$samples/dials.txt" --matrix
    same "$(xargs <out)" '102 270 031'
}

test_flags_change_a_named_games_states() {
    expect 0 xlightoff new --game merlin --states 1-4 --format json
    same "$(field '[.states, .first_state, (.wires | length)]')" '[4,1,9]'
}

# shellcheck disable=SC1112 # the curly apostrophe is part of a name
test_names_of_any_script_stay_text() {
    awk 'BEGIN { printf "lamps: <b>&\"\\ l’été"; for (i = 0; i < 300; i++) printf " \\u%04x", 19968 + i }' |
        jq -Rr 'split(" ") | map(if startswith("\\u") then "\"\(.)\"" | fromjson else . end) | join(" ")' >list
    printf 'lit: l’été 伫\nbutton ключ×１: l’été 伫\n' >>list
    fewest 1 list
    same "$(field '[.lamps[0], (.lamps | length), .buttons]')" \
        '["<b>&\"\\",302,{"ключ×１":{"l’été":1,"伫":1}}]'
    iconv -f UTF-8 -t UTF-16 list | xlightoff solve | grep -qx 'ключ×１'
    printf '<a> "&\n"& ]]>\n' | xlightoff solve --shape graph --format svg >graph.svg
    xmllint --xpath 'string(/*)' graph.svg | grep -qxF ']]>'
}

test_an_svg_has_a_circle_for_each_lamp_and_press() {
    xlightoff solve "$samples/hexagon.txt" --format svg >figure.svg
    same "$(xmllint --xpath 'count(//*[local-name() = "circle"])' figure.svg)" 22
    same "$(sed -n 's/.*<circle.*cy="\([0-9.]*\)".*/\1/p' figure.svg | sort -u | wc -l)" 5
}

test_edge_lists_as_people_save_them() {
    for edges in '4 3\n1 2\n2 3\n3 4\n' 'Source,Target\r\n"1","2"\r\n2,3\r\n3,4\r\n' \
        '1;2\n2;3\n3;4' '1 2 {}\n2 3 {}\n3 4 {}\n' '1: 2\n2: 1 3 # twice\n4: 3\n' \
        '(1, 2)\n(2, 3)\n(3, 4)\n' '[\n  [1,2],\n  [2,3],\n  [3,4]\n]\n'; do
        # shellcheck disable=SC2059 # the cases are formats
        printf "$edges" | fewest 2 --shape graph
        same "$(field '[.lamps, (.edges | length)]')" '[["1","2","3","4"],3]'
    done
    printf '4 3\n1 2\n2 3\n3 4\n' | expect 0 xlightoff solve --shape graph
    has err 'took "4 3" as a header'
    for first in 3 '4 2' node1,node2; do
        printf '%s\n' "$first" '1 2' '2 3' | expect 0 xlightoff solve --shape graph
        has err "took \"$first\" as part of the graph"
    done
    printf '1: 2 3\n' | expect 0 xlightoff solve --shape graph
    has err 'as a vertex and its neighbours'
    expect 0 xlightoff solve "$samples/rooms.edges" --shape graph
    same "$(cat err)" ''
    expect 2 xlightoff solve "$samples/rooms.edges"
    has err 'add --shape graph'
}

test_a_figure_takes_any_two_symbols_and_a_hash_may_be_one() {
    for row in '# . # . . # a comment' '#.#..' 'O # O # #' '[1, 0, 1, 0, 0]' 'on off on off off' '💡⚫💡⚫⚫'; do
        lit=$(echo "$row" | sed -n 's/^O.*/--lit=O/p')
        echo "$row" | expect 0 xlightoff solve --shape ring --format json ${lit:+"$lit"}
        same "$(field .start)" '[1,0,1,0,0]'
    done
    printf '# level one\nx . x . . # stuck here\n' | expect 0 xlightoff solve --shape ring --format json
    same "$(field .start)" '[1,0,1,0,0]'
}

test_a_comment_above_a_figure_may_be_a_legend_or_count_the_states() {
    printf '# 0 = on\n0 1 0 1 1\n' | expect 0 xlightoff solve --shape ring --format json
    same "$(field .start)" '[1,0,1,0,0]'
    has err "'0' is lit"
    printf '# colours: 3\n2 2 2 0\n' | expect 0 xlightoff solve --shape ring --format json
    same "$(field .states)" 3
    has err 'took the states from'
}

test_a_slip_is_refused_with_its_place() {
    while IFS='|' read -r flags text message; do
        # shellcheck disable=SC2059,SC2086 # a format, and several words
        printf "$text" | expect 2 xlightoff solve $flags
        has err "$message"
    done <<'END'
|lamps: é b\nbutton A: é c\n|line 2, column 13: 'c' is not among the lamps
|lamps: a b a\nbutton A: a\n|line 1, column 12: a is listed twice
|lamps: 2\nbutton A: 1\nbutton A: 2\n|line 3, column 8: button A is stated twice
|lamps: 2\nbutton A: 1\nbutton B: A\n|line 3, column 11: A is a button, and no lamp
|lamps: 2\nbutton A: 1*x\n|line 2, column 13: 'x' is not a step
|lamps: 2\nbutton big lever: 1\n|line 2, column 12: a colon must follow
|lamps: 3\nstart: 1 0\nbutton A: 1\n|line 2, column 8: this has 2 values, for 3 lamps
|lamps: 2\nstart: 1 2\nbutton A: 1\n|line 2, column 10: 2 is too high
|lamps: 2\nbutton A: 1\nlever B: 2\n|line 3, column 1: "lever B: 2" is no line of a list
|lamps: a b\nA: a\n|line 2, column 1: "A: a" is no line of a list
|lamps: a b\nstart: 1 0\nknob A: a\nknob B: b\n|line 3, column 1: "knob A: a" is no line of a list
|lamps: 2\nstart: 1 0\nbutton A 1\nbutton B 2\n|line 3, column 1: "button A 1" is no line of a list
|dials: a b\nstart: 1 0\nbutton A: a\n|line 1, column 1: "dials: a b" is no line of a list
|start: 1 0 1 1\nbutton A: 1\n|a list needs a line such as
|button A: 1\n|a list needs a line such as
|lamps: 4097\nbutton A: 1\n|line 1, column 8: this is past the limit of 4096 lamps
|lamps: a\033b\nbutton A:\n|line 1, column 8: the name 'a?b' is not printable
|{"lamps": ["a", "b"],\n "buttons": {"A": {"c": 1}}}|line 2, column 21: 'c' is not among
|{"lamps": ["front door"], "buttons": {"A": []}}|line 1, column 18: a name is one word
|{"lamps": 2, "buttons": {"A": [1]}, "start": [1, 0],}|this is not exactly one JSON object
--states 1-3|12\n03\n|line 2, column 1: 0 is too low
--shape hexagon|x x x x\n|no hexagon has 4 lamps; the nearest have 1 and 7
--shape triangle|x x .\nx .\nx\n|line 1, column 1: this row has 3 lamps
--shape hexagon --size 38|x\n|past the limit of 4096 lamps, or size 37
--shape ring|rules: row 3\n|line 1, column 8: this is a row, but a ring was given
|rules: ring 5\nrules: ring 6\n|line 1, column 8: the size is 5 here, but was given as 6
--size 6|rules: ring 5\n|the size is 5 here, but was given as 6
--shape graph|a b\nb c d\n|line 2, column 5: an edge is two names
--shape graph|0 1\n1 2\nstates: 3\n|line 3, column 1: "states: 3" is no edge
--shape graph|1-2\n2-3\n|line 1, column 1: part the two names of an edge by a blank
--shape ring|x x x\nx . x\n|line 2, column 1: write a ring on one line
--shape ring --size 5|\n|there is no puzzle in it
| x .\nx x .\n . x\n|begin with 'rules: hexagon'
--states 1-10|1 10 2\n1 1 1\n|write 0 for 10
--shape graph|Ihe1@GUAo\n|line 1, column 4: '1' cannot be in graph6
--shape graph|Bw\nBw\n|line 2, column 1: this is a second graph
--shape graph|~@?@\n|past the limit of 4096 lamps
--shape ring --format pbm|x x x\n|PBM is a grid
END
}

test_a_flag_without_effect_gets_a_warning() {
    expect 0 xlightoff solve "$samples/levers.txt" --no-self --both-ways --torus
    same "$(cut -d ' ' -f 2 err | xargs)" '--torus --no-self --both-ways'
    expect 0 xlightoff new --game merlin --no-self
    has err '--no-self has no effect'
    expect 0 xlightoff new --game cube --no-self --states 3 --both-ways
    same "$(cat err)" ''
}

test_a_solver_gets_steps_and_both_ways_only_if_it_claims_them() {
    cat >solve_count.c <<'END'
#include <xlightoff.h>

/* Tries every count of presses on a tiny board. */
static xlo_result solve(xlo_job *job)
{
    const int cells = xlo_cell_count(job), states = xlo_state_count(job);
    int counts[4] = {0}, reached[4], steps[4], at = 0;
    xlo_result result = XLO_NO_SOLUTION;
    while (at < cells) {
        int lights[4] = {0}, wrong = 0;
        for (int cell = 0; cell < cells; cell++)
            for (int i = xlo_reach_steps(job, cell, reached, steps); i-- > 0;)
                lights[reached[i]] += counts[cell] * STEP;
        for (int cell = 0; cell < cells; cell++)
            wrong |= (lights[cell] + xlo_state(job, cell)) % states;
        if (!wrong) {
            xlo_offer_counts(job, counts);
            result = XLO_SHORTEST;
            if (xlo_is_both_ways(job) && HASTY)
                break;
        }
        for (at = 0; at < cells && ++counts[at] == states; at++)
            counts[at] = 0;
    }
    return result;
}

XLO_SOLVER(.solve = solve, .handles = XLO_HOLES | XLO_WIRES | XLO_STATES | CLAIMS);
END
    while read -r status name step hasty claims; do
        sed "s/STEP;/$step;/; s/HASTY/$hasty/; s/CLAIMS/$claims/" solve_count.c >"solve_$name.c"
        expect "$status" fast check "./solve_$name.c" --size 2 --seed 2
    done <<END
0 right steps[i] 0 XLO_STEPS|XLO_BOTH_WAYS
0 modest 1 1 0
1 stepless 1 0 XLO_STEPS
1 hasty steps[i] 1 XLO_BOTH_WAYS
END
    expect 3 fast solve "$samples/dials.txt" --solver ./solve_modest.c
    has err declined
    expect 0 fast solve "$samples/levers.txt" --solver gauss
    has out '2 presses, the shortest'
}

run_tests
