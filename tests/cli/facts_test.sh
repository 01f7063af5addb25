#!/bin/sh
# The known answers, out of the commands.
. tests/cli/lib.sh

test_every_piece_at_5x5() {
    while read -r piece letters nullity fewest; do
        expect 0 fast census --piece "$piece" --format json
        same "$piece $(field '[.nullity, (.quiet | length), (.distribution | add | log2)]')" \
            "$piece [$nullity,$nullity,$((25 - nullity))]"
        for solver in sweep gauss; do
            expect 0 xlightoff solve --all-on --piece "$letters" --solver $solver --format json
            same "$(field '[.piece, .presses, .shortest]')" "[\"$piece\",$fewest,true]"
        done
    done <<END
Wazir W 2 15
Fers F 4 11
Dabbaba D 4 13
Ferdaba FD 5 10
Alfil A 2 11
Squirrel DNA 7 6
Camel C 0 17
Zebra Z 0 25
Knight N 0 17
King WF 9 4
Rook R 8 5
Bishop B 4 15
Queen Q 4 5
END
}

test_the_classic_census() {
    expect 0 xlightoff census --format json
    same "$(field .distribution)" \
        "[1,25,300,2300,12650,53130,176176,467104,982335,1596279,1935294,1684446,1004934,383670,82614,7350]"
    same "$(field .alone)" '["b2","b4","c3","d2","d4"]'
    same "$(field .hardest | xlightoff solve | head -n 1)" "15 presses, the shortest solution."
    expect 0 xlightoff census
    has out "2^23 of the 2^25 boards are solvable"
    same "$(grep ' presses$' out | sort | tr '\n' ,)" "12 presses,12 presses,16 presses,"
    same "$(grep -A5 '^16 presses' out | tail -n 5 | tr '\n' /)" ".xxx./x.x.x/xx.xx/x.x.x/.xxx./"
}

# most_presses SIZE: the bounds, after solving the hardest board has borne out the lower one.
most_presses() {
    expect 0 fast census --size "$1" --format json
    same "$(field .hardest | fast solve --timeout 0 --format json | jq -c '[.presses, .shortest]')" \
        "[$(field '.most_presses[0]'),true]"
    field .most_presses
}

test_the_most_presses_that_a_board_needs() {
    n=0
    for published in 1 4 9 7 15 36 49 64 37 100 65 144 169 123 225 124 199 324; do
        same "$((n += 1)) $(most_presses $n | jq '.[0]')" "$n $published"
        same "$(field ".most_presses[1] >= $published")" true
    done
    same "$(most_presses 17)" "[199,199]"
    same "$(most_presses 19 | jq -c '[.[0] >= 160, .[1]]')" "[true,181]"
    same "$(most_presses 23 | jq -c '[.[0] >= 260, .[1]]')" "[true,269]"
}

test_the_census_of_other_rules() {
    while IFS='|' read -r options counts; do
        # shellcheck disable=SC2086 # the options are several words
        expect 0 xlightoff census $options --nullity --format json
        same "$options $(field '[.nullity, .solutions]')" "$options $counts"
    done <<END
--game 2000|[3,null]
--states 4|[null,"2^4"]
--states 6|[null,"2^2 * 3^3"]
--states 8|[null,"2^6"]
--states 9|[null,"3^5"]
--states 10|[null,"2^2 * 5^2"]
--game mini|[0,null]
--game deluxe|[0,null]
--game merlin|[0,null]
--game cube|[6,null]
--game alien|[null,"2^12"]
--holes a1,a5,e1,e5,c3|[4,null]
--size 4 --no-self|[4,null]
END
}

test_a_lone_corner_has_no_solution() {
    echo a1 | expect 1 xlightoff solve --format json
    same "$(field '[.solvable, .presses, .witness[4][0:1]]')" '[false,null,"x"]'
    echo a1 | expect 1 xlightoff solve
    has out "No solution"
}

test_quinto() {
    expect 0 xlightoff solve --quinto --format json
    same "$(field .presses)" 15
    expect 0 xlightoff solve --quinto --all-on --format json
    same "$(field .presses)" 0
}

test_plain_nullities() { check_nullities A159257.txt 2000; }

test_nullities_of_huge_boards() {
    while read -r size rank nullity; do
        expect 0 fast census --nullity --size "$size"
        same "$(cat out)" "$size rank $rank nullity $nullity"
    done <<END
19999x19999 399959873 128
30719x30719 943644675 12286
65534x65534 4294672616 32540
99999x99999 9999799873 128
1000000x1 1000000 0
2x999999 1999996 2
END
}

test_torus_nullities() { check_nullities A165738.txt 64 --torus; }

test_all_on_counts() { check_all_on 1 67; }

test_a_large_all_on_board() {
    expect 0 fast solve --all-on --size 998 --format json
    same "$(field '[.presses, .shortest]')" "[499004,true]"
}

test_the_levels_of_the_handheld() {
    needs_data levels-5x5.txt
    cut -d ' ' -f 2 "$data/levels-5x5.txt" >published
    for solver in sweep gauss chase; do
        cut -d ' ' -f 1 "$data/levels-5x5.txt" | expect 0 xlightoff solve --batch --solver $solver
        cut -d ' ' -f 1 out | diff - published
    done
}

test_solomons_stones() {
    while read -r side losing moves; do
        expect 0 fast stones --side "$side" --all --count --format json
        same "$(field '[.wins, .losing, (.moves | sort | join(" "))]')" \
            "[$([ -n "$moves" ] && echo true || echo false),$losing,\"$moves\"]"
    done <<END
1 1
2 3 A1+B1 B1+B2
3 13 A1+C1 C1+C3
4 122 B2+C2 C2+C3
5 3000 E1
6 130189 A1+B1+C1+D1+F1 C3+D3 D3+D4 E2 F1+F3+F4+F5+F6
7 11367449 D3+E3 E3+E4
END
    same "$(field '.arrangements[5:]')" "[127,1]"
    expect 0 fast stones --side 8 --format json
    same "$(field '[.wins, (.moves | length)]')" "[true,1]"
}

run_tests
