#!/bin/sh
# check, race, and what becomes of bad solvers.
. tests/cli/lib.sh

test_the_shipped_solvers_pass() {
    expect 0 fast check brute chase gauss sweep --format json
    same "$(field '[.solvers[] | select(.passed and .right == .shortest and .right > 500) | .name]
        | contains(["brute", "chase", "gauss", "sweep"])')" true
    expect 0 xlightoff check gauss chase sweep --in-process --seed 7
    same "$(grep -c passed out)" 3
}

test_check_names_each_fault_and_how_to_repeat_it() {
    while read -r solver fault words; do
        expect 1 faulty check "$solver" --timeout 1 --format json
        same "$(field '.solvers[0] | [.name, .passed, .fault, (.board | add | length <= 9)]')" \
            "[\"$solver\",false,\"$fault\",true]"
        expect 3 sh -c "$(jq -r '.solvers[0].command' out)"
        has err "solver $solver $words"
        same "$(wc -c <out)" 0
    done <<END
crash crash crashed (Segmentation fault)
loop timeout ran out of time
wrong wrong-presses gave wrong presses
denier false-unsolvable claimed no solution, but there is one
boaster not-shortest claimed that
quitter exit called exit(0)
glutton memory ran out of memory
END
    expect 1 faulty check wrong gauss
    has out "To repeat it"
    has out "passed"
}

test_a_beginner_is_told_what_went_wrong() {
    expect 3 faulty solve --all-on --solver beginner --size 11
    has err "cell 121, which is off the board"
    expect 3 faulty solve --all-on --solver beginner --size 12
    has err "not an xlo_result"
    expect 3 faulty solve --all-on --solver beginner --size 13
    has err "without calling xlo_offer"
    expect 3 faulty solve --all-on --solver beginner
    has err "declined"
    expect 1 faulty check beginner
    has out "answered no board"
}

# odometer_but CONDITION RESULT [CLAIMS]: it returns RESULT where the condition holds.
odometer_but() {
    sed "s/^    const size_t cells =/    if ($1) return $2;\n&/
        s/\(.handles = \).*/\1${3:-XLO_HOLES | XLO_WIRES | XLO_STATES});/" \
        "$root/tests/released/solve_odometer.c" >solve_some.c
}

verdict() { field '.solvers[0] | [.fault, .too_few]'; }

test_passing_takes_real_boards_solved() {
    for result in XLO_GAVE_UP XLO_DECLINED; do
        example "s/lights.i. = xlo_is_lit(job, i);/if ((lights[i] = xlo_is_lit(job, i))) return $result;/" >solve_lazy.c
        expect 1 fast check solve_lazy.c --format json
        same "$(field '.solvers[0] | [.right > 0, .too_few[0]]')" '[true,"any"]'
    done
    odometer_but 'xlo_cell_count(job) >= 9' XLO_GAVE_UP 0
    expect 1 fast check solve_some.c
    grep -q '^some solved 0 of the [0-9]* boards that it took on' out

    classic='!(__builtin_strcmp(xlo_piece(job), "W") || xlo_is_torus(job))'
    odometer_but "$classic" XLO_GAVE_UP 0
    expect 1 fast check solve_some.c --format json
    same "$(verdict)" '[null,["classic"]]'
    odometer_but "$classic" XLO_DECLINED 0
    expect 0 fast check solve_some.c
    has out "untested, since it declined them: boards of the classic game"
    has out "untested, for want of a claim in .handles: holes, wires, states"
}

test_a_claim_takes_real_boards_solved() {
    for result in XLO_GAVE_UP XLO_DECLINED; do
        odometer_but 'xlo_state_count(job) > 2' $result
        expect 1 fast check solve_some.c --format json
        same "$(verdict)" '[null,["states"]]'
    done
    expect 1 fast check solve_some.c
    has out "some claims XLO_STATES, but took on none of the boards with more states"
    expect 0 fast check solve_some.c --size 2
    has out "since it declined them: boards with more states"
    expect 0 fast check gauss --size 3 --format json
    same "$(field '.solvers[0].unclaimed[0]')" '"states"'
}

test_steps_and_both_ways_are_claims_like_the_others() {
    odometer_but 'xlo_is_both_ways(job)' XLO_DECLINED 'XLO_STATES | XLO_BOTH_WAYS | XLO_STEPS'
    expect 1 fast check solve_some.c --format json
    same "$(verdict) $(field '.solvers[0].unclaimed')" '[null,["steps","both-ways"]] ["holes","wires"]'
    odometer_but false 0 'XLO_STATES | XLO_BOTH_WAYS'
    expect 0 fast check solve_some.c
    has out "for want of a claim in .handles: holes, wires, steps"
}

test_check_and_race_take_the_flags_of_the_rules() {
    while IFS='|' read -r flags rules; do
        eval "set -- $flags"
        expect 0 xlightoff check sweep "$@"
        expect 0 xlightoff race sweep --boards 2 "$@"
        has out "$rules"
    done <<'END'
--no-self --quinto|Wazir 5x5 Quinto no-self
--holes b2 --goal same --size 3|1 hole, goal same
--states 1-4 --both-ways --size 3|states 1-4 both-ways
--shape hexagon --size 2|hexagon 2
--game merlin|wired
END
    expect 1 fast check gauss --states 3
    has out "for want of a claim in .handles: states"
    expect 0 fast check --states 3 --size 3
    has err "gauss is left out"
    has out "passed  40 boards"
    expect 2 xlightoff check gauss --holes z9
    has err "--holes"
}

test_a_fault_under_chosen_rules_can_be_repeated() {
    sed 's/\.solve = solve/&, .handles = 31/' "$root/tests/faulty/solve_wrong.c" >solve_all.c
    while IFS='|' read -r flags rules; do
        eval "set -- $flags"
        expect 1 xlightoff check solve_all.c "$@"
        has out "On this board of $rules"
        expect 3 sh -c "$(grep -e --solver out)"
        has err "gave wrong presses"
    done <<'END'
--states 3|Wazir 1x1 states 3
--game mini|Wazir 4x4 torus
--no-self --quinto --size 4|Wazir 4x4 Quinto no-self
--states 1-4 --both-ways --size 3|Wazir 3x3 states 1-4 both-ways
--shape ring --size 6|ring 6
END
}

test_check_and_race_take_a_puzzle_file() {
    printf 'rules: King\nxxx\nxxx\nxxx\n' | tee king.txt gauss >puzzle
    expect 0 xlightoff race gauss king.txt chase
    has out "King 3x3, 1 board"
    same "$(grep -c '^ 1  gauss\|^ -  chase' out)" 2
    expect 0 xlightoff race puzzle sweep --boards 7 --format json
    same "$(field '[.piece, .solvers[].right]')" '["King",7]'
    echo a1 | expect 0 xlightoff race - gauss --format json
    same "$(field '.solvers[0] | [.boards, .right]')" '[1,1]'
    expect 0 xlightoff check gauss king.txt
    has out "41 boards"

    expect 2 xlightoff race gauss absent.txt
    has err "absent.txt: No such file"
    expect 2 xlightoff race king.txt puzzle
    has err "'puzzle' is one word too many"
}

test_check_shows_the_compilers_warnings_every_time() {
    example 's/bool .presses = .*/int *presses = xlo_alloc(job, cells, sizeof(int));/' >solve_int.c
    for _ in compiled cached; do
        expect 1 xlightoff check solve_int.c
        grep -q 'solve_int.c:.*incompatible pointer' err
    done
    example 's/^    return result;/    if (cells > 0) return result;/; 1i #warning \x1b[31m' >solve_open.c
    CFLAGS=-Werror expect 0 xlightoff check solve_open.c --size 3 --format json
    has err return-type
    same "$(tr -cd '\033' <err) $(field '.solvers[0].passed')" " true"
    example >solve_clean.c
    expect 0 xlightoff check solve_clean.c --size 3
    same "$(cat err) $(find cache/xlightoff/solvers -mindepth 1 -type d)" " "
}

test_a_wrong_answer_is_shown_with_what_it_leaves() {
    expect 1 faulty check wrong --size 3 --piece wazir
    same "$(sed -n '/^On this board/,/^$/p' out | tail -n +2 | tr '\n' /)" \
        "xxx/xxx/xxx/It pressed/a1 a2 a3 b1 b2 b3 c1 c2 c3/which leaves/.x./x.x/.x.//"
    expect 1 faulty check wrong --size 3 --piece wazir --format json
    same "$(field '.solvers[0] | [.pressed[0], .left]')" '["xxx",[".x.","x.x",".x."]]'

    XDG_CACHE_HOME="$PWD/it's here" expect 1 faulty check wrong --size 400 --piece wazir
    [ "$(wc -c <out)" -lt 1000 ]
    board=$(grep '/board.txt$' out)
    same "$(wc -l <"$board") $(wc -w <"${board%/*}/presses.txt")" "400 160000"
    same "$(tr -cd x <"${board%/*}/left.txt" | wc -c)" $((4 * 398))
    expect 3 sh -c "$(grep -e --solver out)"
    has err "gave wrong presses"
}

test_no_solution_needs_a_witness_or_a_second_opinion() {
    echo a1 | expect 1 faulty solve --solver denier --format json
    same "$(field '.witness | length')" 5
    echo a1 | expect 3 faulty solve --solver denier --torus
    has err "witness that proves nothing"
}

test_a_claim_is_not_a_proof() {
    expect 0 faulty solve --all-on --size 4 --any --solver boaster --format json
    same "$(field .shortest)" false
}

test_calling_the_engine_does_not_make_a_solver_the_engine() {
    expect 3 faulty solve --all-on --size 4 --solver forger
    has err "are the fewest, but 4 will do"
    expect 0 faulty solve --all-on --size 3 --any --solver forger --format json
    same "$(field .shortest)" false
    expect 0 faulty solve --all-on --size 3 --any --solver sweep --format json
    same "$(field .shortest)" true
}

test_printing_never_spoils_the_output() {
    expect 0 faulty solve --all-on --size 3 --solver boaster --format json
    same "$(field .presses)" 5
    has err chatter
    expect 1 faulty check boaster --in-process --format json
    same "$(field '.solvers | length')" 1
    expect 0 faulty solvers
    has out 'Says "hi"??[31m?, by a test'
    expect 0 faulty solvers --format json
    same "$(field '.solvers[] | select(.name == "boaster") | .description[0:11]')" '"Says \"hi\"\n\u001b"'
}

test_a_crash_in_a_batch_costs_one_line() {
    printf 'c3\na5\nc3\n' | expect 3 faulty solve --batch --solver crash
    same "$(cut -d ' ' -f 4-7 err | tr '\n' ,)" "line 1: solver crash,line 2: solver crash,line 3: solver crash,"
    same "$(grep -c crashed err) $(grep -c declined err) $(grep -c '^error$' out)" "1 2 3"
}

test_an_offer_at_par_is_the_shortest_even_at_the_deadline() {
    expect 0 faulty solve --all-on --size 3 --solver idler --timeout 0.05
    has out "5 presses, the shortest"
}

test_an_offer_before_a_crash_is_shown_and_still_a_fault() {
    expect 3 faulty solve --all-on --size 3 --torus --solver idler
    has out "3 presses, the shortest"
    has err "solver idler crashed"
    echo xxx/xxx/xxx | expect 3 faulty solve --batch --torus --solver idler
    same "$(cut -c 1-2 out)" "3 "
    has err "line 1: solver idler crashed"
    expect 1 faulty check idler --torus --format json
    same "$(field '.solvers[0].fault')" '"crash"'
}

test_a_solver_does_not_outlive_the_program() {
    "$root/build/faulty/xlightoff" solve --all-on --solver loop --timeout 0 &
    await pgrep -P $! >child
    kill -KILL $!
    (await is_gone "$(cat child)") || { kill -KILL "$(cat child)" && false; }
}

# The guide's solver, but it goes on until it is told to stop.
LINGERS='s/^    return result;/    while (!xlo_should_stop(job));\n&/'

test_a_solver_that_takes_all_its_time_is_checked_at_every_size() {
    example "$LINGERS" >solve_honest.c
    expect 0 ticking check solve_honest.c --timeout 0.3
    has out "a short budget"

    example "$LINGERS; s/^ *xlo_offer/presses[0] ^= width == 9;\n&/" >solve_liar.c
    expect 1 ticking check solve_liar.c --timeout 0.3 --format json
    same "$(field '.solvers[0] | [.fault, (.board[0] | length)]')" '["wrong-presses",9]'
    expect 3 sh -c "$(jq -r '.solvers[0].command' out)"
}

test_a_check_that_time_cut_short_does_not_pass() {
    example "$LINGERS; s/top < 1 << width/& \&\& cells < 9 || (result = XLO_GAVE_UP) < 0/" >solve_slow.c
    expect 1 ticking check solve_slow.c --timeout 0.05
    has out "Time cut the check short"
    expect 1 ticking check solve_slow.c --timeout 0.05 --size 4 --format json
    same "$(field '.solvers[0] | [.passed, .cut_short, .fault]')" '[false,true,null]'
}

test_race_ranks_those_that_take_all_their_time_by_how_near_par_they_come() {
    example "$LINGERS" >solve_near.c
    example "$LINGERS; s/result = XLO_SHORTEST;/result = XLO_SOLVED; break;/" >solve_far.c
    example "$LINGERS; s/result = XLO_NO_SOLUTION/result = XLO_GAVE_UP/; s/1 << width/0/" >solve_idle.c
    expect 0 ticking race solve_idle.c solve_far.c solve_near.c --boards 8 --timeout 0.02 --format json
    same "$(field '[.solvers[] | [.name, .right, .gave_up, .over_par > 0, .budget]]')" \
        '[["near",8,0,false,0.02],["far",8,0,true,0.02],["idle",0,8,false,0.02]]'
    expect 0 ticking race solve_idle.c solve_far.c --all-on --size 4 --timeout 0.02
    has out "gave up 1"
    grep -qE '^ 1  far +1 +0 +6.00 ' out
}

# Under the ticking clock each call of xlo_should_stop takes a millisecond, heeded or not.
DAWDLE='for (int ms = 0; ms < 50; ms++) xlo_should_stop(job);'

test_a_race_counts_only_what_is_offered_in_time() {
    example >solve_prompt.c
    example "s/^    bool .lights =/$DAWDLE\n&/" >solve_deaf.c
    example "s/^    return result;/$DAWDLE\n&/" >solve_slack.c
    example "$LINGERS" >solve_heeds.c
    example "s/^ *xlo_offer.*/& $DAWDLE/" >solve_half.c
    expect 0 ticking race solve_deaf.c solve_half.c solve_heeds.c solve_slack.c solve_prompt.c \
        --boards 5 --timeout 0.02 --format json
    same "$(field '[.solvers[] | [.rank, .name, .right, .late, .late_by > 0.02, .fault]]')" "$(jq -nc '[
        [1, "prompt", 5, 0, false, null], [2, "heeds", 5, 0, false, null],
        [3, "slack", 5, 5, true, null], [4, "half", 5, 5, true, null],
        [null, "deaf", 0, 5, true, null]]')"
    expect 0 ticking race solve_half.c --all-on --size 4 --timeout 0.02 --format json
    same "$(field '.solvers[0] | [.over_par, .fault]')" '[6,null]'

    expect 0 ticking race solve_deaf.c --boards 5 --timeout 0.02
    grep -qE '^ -  deaf +0 .* late on 5, by up to 3. ms$' out
    lacks out "gave up"
    expect 0 ticking solve --all-on --solver solve_deaf.c --timeout 0.02
}

test_race_ranks_and_measures() {
    expect 0 faulty race wrong beginner gauss sweep --boards 20 --format json
    same "$(field '[.solvers[] | .right]') $(field '[.solvers[2:][] | .name]')" '[20,20,0,0] ["beginner","wrong"]'
    same "$(field '.solvers[] | select(.name == "gauss") | [.shortest, .seconds > 0, .source_bytes]')" \
        "[20,true,$(wc -c <"$root/solvers/solve_gauss.c")]"
    same "$(field '.solvers[] | select(.name == "sweep") | .source_bytes')" null
    expect 0 xlightoff race chase gauss --piece king --boards 3
    has out "declined 3"
}

run_tests
