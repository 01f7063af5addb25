#!/bin/sh
# Boards as people bring them, through the commands.
. tests/cli/lib.sh

board() { jq -r '.board | join("/")' out; }

test_the_shared_samples_give_their_boards() {
    needs_data ../boards/README
    for file in "$data"/../boards/*.txt; do
        case $file in
        *-sq.txt) expect 2 xlightoff solve "$file" && set -- --lit ■ ;;
        *) set -- ;;
        esac
        xlightoff solve --format json "$@" "$file" >out || true
        got="$(jq -r '[.piece, .torus, .states] | join(" ")' out) $(board)"
        five=x...x/.xx.x/xx.x./x..xx/.x..x
        case $file in
        *-legend-*) same "$got" "Wazir false 2 .xx/x../xx." ;;
        *-long-rules.txt) same "$got" "Knight true 2 $five" ;;
        *-three-colours.txt) same "$got" "Wazir false 3 101/010/110" ;;
        *) [ "$got" = "Wazir false 2 x.x/.x./xx." ] || same "$file $got" "$file Wazir false 2 $five" ;;
        esac
    done
}

# Each line has a file, its flags, the presses for its boards, and what standard error must say.
test_the_shared_puzzles_give_their_results() {
    needs_data ../puzzles/README
    while IFS='|' read -r file flags presses said; do
        # shellcheck disable=SC2086
        xlightoff solve --format json $flags "$data/../puzzles/$file" >out 2>err || true
        same "$file $(jq -sr 'map(.presses) | join(" ")' out)" "$file $presses"
        if [ -n "$said" ]; then has err "$said"; else same "$(cat err)" ""; fi
    done <<'END'
comment-is-no-legend.txt||5|
comment-is-no-rule.txt||5|
keys-of-other-objects.json||5|with 2 states
key-that-counts-states.json||9|took the states from '"state_count": 3'
escapes.json||5|'💡' is lit
capital-goal.txt||4|
prefix-of-two-marks.txt||5|prefix "#>"
bold-cells.md||5|
transformed.py||5|did not apply "1 -"
rule-or-row.md||4|took the dashes on line 2 as a row
row-or-square.txt||2|--size Nx1
two-and-nought.txt|||--lit 2
several-titled.txt|--each|5 5|skipped "first"
several-counted.txt|--each --size 3|5 5|
several-strings.js|--each --size 3|5 5|
several-strings.js||10|--each
END
}

counts() { cut -d ' ' -f 1 out | tr '\n' ' '; }

test_each_takes_every_board_of_a_file() {
    printf '%s\n' One xx x. "" x. .x "Another" .x xx "# a ragged one" xx x >boards
    expect 2 xlightoff solve --each boards
    same "$(counts)" "1 2 1 error "
    has err "line 12, column 1: this row has 1 cell"
    printf '%s\n' "rules: states 3" 22 20 "rules: King" xx xx "" xx xx | expect 0 xlightoff solve --each
    same "$(counts)" "1 1 1 "
    echo '[{"states": 3, "board": ["11", "10"]}, {"board": ["11", "10"]}]' |
        expect 0 xlightoff solve --each
    same "$(counts)" "2 1 "
    echo 'levels = [[[1, 1], [1, 0]], [[1, 0], [0, 1]]]' | expect 0 xlightoff solve --each
    same "$(counts)" "1 2 "
}

test_each_keeps_a_rule_under_a_board_to_that_board() {
    printf '%s\n' xx. .xx x.. "goal: on" "" xx. .xx x.. "" "goal: on" xx. .xx x.. "" xx. .xx x.. |
        expect 0 xlightoff solve --each
    same "$(cut -d ' ' -f 1 out | xargs)" '4 5 4 4'
}

test_each_checks_the_count_and_the_cells() {
    printf '%s\n' 3 "1 1" "1 0" "1 0" "0 1" | expect 2 xlightoff solve --each --size 2
    has err "this says 3 boards, but there are 2"
    printf '%s\n' "1 1" "1 0" "1 0" "0" | expect 2 xlightoff solve --each --size 2
    has err "line 3, column 1: the cells from here on leave 3 over"
}

test_a_batch_says_each_kind_once_and_nothing_of_its_squares() {
    printf '%s\n' xxx. xxxo xoxx | expect 0 xlightoff solve --batch
    same "$(cat err)" "xlightoff: standard input: line 2: read a board of 2x2 with 2 states and \
the goal off; 'x' is lit (--lit names the lit symbol)"
}

test_our_own_answer_reads_back_in_silence_or_is_refused() {
    xlightoff solve --all-on --format json | expect 0 xlightoff solve --format json
    same "$(field .presses) $(cat err)" "15 "
    xlightoff solve --all-on --size 65 --any --format json | expect 2 xlightoff solve
    has err "its grid is the presses"
}

# Flip saved this after a move, a restart, Solve, and three more moves, of which it undid the last.
test_flips_save_file_is_read_where_it_was_saved() {
    expect 0 xlightoff solve --format json "$root/tests/samples/flip.sav"
    same "$(board)" x../.../xxx
}

test_a_guess_is_one_line_on_standard_error() {
    printf '%s\n' xx. ..x x.x >plain
    printf '%s\n' "Level 3" 🟨🟨⬛ ⬛⬛🟨 🟨⬛🟨 >dressed
    expect 0 xlightoff solve plain
    same "$(cat err)" ""
    mv out answer
    expect 0 xlightoff solve dressed
    same "$(cat err)" "xlightoff: dressed: read a board of 3x3 with 2 states and the goal off; \
'🟨' is lit (--lit names the lit symbol); skipped \"Level 3\""
    diff answer out
}

test_lit_takes_any_character() {
    printf '%s\n' ■□ □□ | expect 0 xlightoff solve --lit □ --format json
    same "$(board)" .x/xx
}

test_a_doubled_king_is_refused() {
    expect 2 xlightoff solve --all-on --piece KK
    has err "a King that rides is the Queen"
}

# Plays the presses in `out` on a game ID's own matrix, and prints how many lamps stay lit.
lit_after_flips() {
    jq -r '.grid | join("")' out | awk -v id="$1" '
        function bit(hex, at, digit) {
            digit = index("0123456789abcdef", substr(hex, int(at / 4) + 1, 1)) - 1
            return int(digit / 2 ^ (3 - at % 4)) % 2
        }
        {
            split(id, part, /[:,]/)
            cells = length($0)
            for (lamp = 0; lamp < cells; lamp++) {
                sum = bit(part[3], lamp)
                for (press = 0; press < cells; press++)
                    sum += substr($0, press + 1, 1) == "x" && bit(part[2], press * cells + lamp)
                lit += sum % 2
            }
            print lit
        }'
}

# Those that Flip once generated, and more if it is installed.
test_flips_game_ids_are_solved() {
    cp "$root/tests/samples/flip-ids.txt" ids
    if flip=$(PATH=$PATH:/usr/games command -v sgt-flip); then
        for kind in 6x4c 6x4r 9x9r; do "$flip" --generate 3 "$kind#2"; done >>ids
    fi
    while read -r id; do
        echo "$id" | expect 0 xlightoff solve --format json
        same "$(field .shortest) $(lit_after_flips "$id")" "true 0"
        field .presses
    done <ids >presses
    expect 0 xlightoff solve --batch ids
    cut -d ' ' -f 1 out | diff presses -
}

test_a_batch_takes_our_lines() {
    printf '%s\n' "rules: Wazir 2x1 states 3" 11 22 "rules: Wazir 2x1; wire a1: a1; x." >boards
    expect 0 xlightoff solve --batch boards
    same "$(cut -d ' ' -f 1 out | tr '\n' ' ')" "2 1 1 "
}

test_a_batch_obeys_a_legend_and_skips_comments() {
    printf '%s\n' "# goal: beat par" 110/100/000 "# 0 = on, 1 = off" 001/011/111 >boards
    expect 0 xlightoff solve --batch boards
    same "$(cat out)" "1 x../.../...
1 x../.../..."
}

run_tests
