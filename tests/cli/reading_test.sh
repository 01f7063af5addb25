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

test_a_guess_is_one_line_on_standard_error() {
    printf '%s\n' xx. ..x x.x >plain
    printf '%s\n' "Level 3" 🟨🟨⬛ ⬛⬛🟨 🟨⬛🟨 >dressed
    expect 0 xlightoff solve plain
    same "$(cat err)" ""
    mv out answer
    expect 0 xlightoff solve dressed
    same "$(cat err)" "xlightoff: dressed: read a board of 3x3 in which '🟨' is lit; skipped \"Level 3\""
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
