#!/bin/sh
# The published tables in full: make test-long.
. tests/cli/lib.sh

test_every_all_on_count() { check_all_on 1 78; }

# The table in tests/README has a first n and ten counts to a line.
test_the_counts_that_the_guide_states() {
    sed -n '/^    n  *+0 /,/^$/p' "$root/tests/README" |
        awk '$1 + 0 { for (i = 2; i <= NF; i++) print $1 + i - 2, $i }' >stated
    same "$(wc -l <stated)" 130
    while read -r n _; do
        echo "$n $(count_all_on "$n")"
    done <stated >computed
    diff stated computed
}

test_the_largest_nullity() {
    expect 0 fast census --nullity --size 999999
    same "$(cat out)" "999999x999999 rank 999997999745 nullity 256"
}

test_connected_graphs_of_nullity_0_on_ten_vertices() {
    same "$(nauty-geng -cq 10 | fast census --nullity --batch | grep -c 'nullity 0$')" 4454654
}

test_every_torus_nullity() { check_nullities A165738.txt 90 --torus; }

test_the_largest_boards() {
    expect 0 fast solve --all-on --size 10000 --format pbm
    same "$(sed -n '2{p;q}' out)" "# 50025640 presses, the shortest solution"
    expect 0 fast solve --all-on --any --size 20000 --format pbm
    expect 0 fast solve --all-on --any --size 2000 --piece zebra --torus --format pbm
    expect 0 fast solve --all-on --any --size 128 --piece queen --format pbm
}

run_tests
