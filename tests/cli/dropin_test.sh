#!/bin/sh
# Solver files that the program compiles for itself.
. tests/cli/lib.sh

folder=data/xlightoff/solvers

# drop NAME [SED_SCRIPT]: the guide's example, changed so, in the user's folder.
drop() {
    mkdir -p $folder
    example "${2:-}" >"$folder/solve_$1.c"
}

# A compiler that notes each call, and first runs the commands given.
watch_compiler() {
    printf '#!/bin/sh\necho >>"%s/calls"\n%s\nexec cc "$@"\n' "$PWD" "${1:-}" >watched-cc
    chmod +x watched-cc
    : >calls
    export CC=./watched-cc
}

has_calls() { [ "$(wc -l <calls)" -eq "$1" ]; }

cached() { find cache/xlightoff/solvers -mindepth 1 | sed 's/.*\.so$/library/' | tr '\n' ' '; }

test_a_file_is_compiled_once_and_again_after_an_edit() {
    watch_compiler
    drop mine 's/"My first solver"/WORDS/; 1i #include "words.h"'
    echo '#define WORDS "one"' >$folder/words.h
    expect 0 xlightoff solve --all-on
    has_calls 0
    expect 0 xlightoff solve --all-on --solver mine
    has out "15 presses, the shortest"
    echo c3 | expect 0 xlightoff solve --batch --solver mine --in-process
    expect 0 xlightoff solvers --format json
    same "$(field '[.folder, (.solvers[-1] | .name, .description, .file, .error)]')" \
        "[\"$PWD/$folder\",\"mine\",\"one\",\"$PWD/$folder/solve_mine.c\",null]"
    has_calls 1

    echo '#define WORDS "two"' >$folder/words.h
    expect 0 xlightoff solvers
    grep -qx 'mine  *two' out
    cp -p $folder/solve_mine.c before
    sed 's/> 12/> 01/' before >$folder/solve_mine.c
    touch -r before $folder/solve_mine.c
    expect 3 xlightoff solve --all-on --solver mine
    has err declined
    has_calls 3
}

test_a_file_that_cannot_run_says_why_and_harms_no_other() {
    drop mine
    while IFS='|' read -r edit words; do
        drop bad "$edit"
        expect 3 xlightoff solve --all-on --solver bad
        has err "solver bad $words"
        same "$(wc -l <err) $(wc -c <out)" "1 0"
    done <<'END'
s/int top = 0/int top = nought/|does not compile: solve_bad.c:13:20: error:
/^XLO_SOLVER/d|needs a line XLO_SOLVER
s/xlo_offer/xlo_ofer/|does not load: undefined symbol: xlo_ofer
1i // xlo-libs: -lnowhere|does not compile: ld: cannot find -lnowhere
$a __attribute__((constructor)) void early(void) { __builtin_trap(); }|crashed while it was being loaded
END
    drop bad 's/return result/return/; s/int top/top/'
    printf 'c3\nc3\n' | expect 3 xlightoff solve --batch --solver bad
    same "$(grep -c 'does not compile' err)" 1
    expect 0 xlightoff solvers
    grep -q '^bad  *does not compile: solve_bad.c:13' out
    has out "My first solver"
    for command in check race; do
        expect 3 xlightoff $command bad mine --size 3 --format json
        same "$(field '[.solvers[] | [.name, .fault, .right > 0]] | sort')" \
            '[["bad","not-built",false],["mine",null,true]]'
        has err "solver bad does not compile"
    done
}

test_its_code_runs_only_in_a_child_and_only_when_asked_for() {
    # shellcheck disable=SC2016
    drop spy '$a #include <stdio.h>\n#include <unistd.h>\n__attribute__((constructor)) void early(void) { printf("parent %d\\n", getppid()); }'
    expect 0 xlightoff solve --all-on
    lacks err parent
    "$root/xlightoff" solvers >out 2>err &
    wait $!
    same "$(cat err)" "parent $!"
}

# shellcheck disable=SC3045 # every shell that runs these tests has ulimit -d
test_the_limit_on_memory_never_raises_the_users_own() {
    drop mine '1i #include <stdlib.h>
        s/^    bool .lights =/    if (system("ulimit -S -d; ulimit -H -d")) abort();\n&/'
    expect 0 fast solve --all-on --solver mine
    same "$(tr '\n' ' ' <err)" "1048576 1048576 "
    ulimit -S -d 300000
    expect 0 fast solve --all-on --solver mine
    same "$(tr '\n' ' ' <err)" "300000 1048576 "
}

test_its_names_are_its_own() {
    drop mine 's/^static xlo_result solve/int allocate = 12, sleep = 1;\nxlo_result job_run/
        s/> 12/> allocate * sleep/; s/= solve/= job_run/'
    echo '#define XLIGHTOFF_H' >$folder/xlightoff.h
    sed -i 's/<xlightoff.h>/"xlightoff.h"/' $folder/solve_mine.c
    expect 0 fast solve --all-on --solver mine
}

test_a_taken_name_or_a_bad_one_is_reported_and_a_path_still_works() {
    drop gauss 's/> 12/> 1/'
    drop my-best
    expect 0 xlightoff solve --all-on --solver gauss
    has err "solve_gauss.c is left out: the name gauss is taken"
    expect 3 xlightoff solve --all-on --solver $folder/solve_gauss.c
    has err "solver gauss declined"
    expect 0 xlightoff solvers
    same "$(grep -c '^gauss' out) $(grep -c 'left out' err)" "1 2"
    expect 2 xlightoff check $folder/solve_my-best.c
    has err "letters, digits and _"
    expect 2 xlightoff race solve_absent.c
    has err "solve_absent.c: No such file"
}

test_nothing_is_picked_up_from_the_current_folder() {
    drop mine
    example >solve_here.c
    expect 2 xlightoff solve --all-on --solver here
    has err "your own go in $PWD/$folder"
    XDG_DATA_HOME=data HOME=. expect 2 xlightoff solve --all-on --solver mine
    echo '#error' >string.h
    printf '#!/bin/sh\nexit 1\n' >cc
    chmod +x cc
    expect 0 env PATH=".:$PATH" CPATH=. "$root/xlightoff" solve --all-on --solver mine
    expect 0 xlightoff solve --all-on --solver solve_here.c
}

test_no_shell_reads_a_path_and_only_libraries_are_taken() {
    odd="-it's a \$(touch made) folder"
    mkdir -- "$odd"
    cp -- "$root/tests/faulty/solve_wrong.c" "$odd"
    XDG_CACHE_HOME="$PWD/$odd" expect 1 xlightoff check --format json -- "$odd/solve_wrong.c"
    expect 3 sh -c "$(jq -r '.solvers[0].command' out)"
    has err "gave wrong presses"
    [ -z "$(find . -name made)" ]

    for words in '-lm; true' '-lm -o other' -L. -l:libm.a -l/lib/m -l @options; do
        drop bad "1i /* xlo-libs: $words */"
        expect 3 xlightoff solve --all-on --solver bad
        has err "solve_bad.c:1: error: xlo-libs takes only libraries"
        expect 1 sh "$root/src/build/solver-libraries.sh" $folder/solve_bad.c
        has err "solve_bad.c:1: error: xlo-libs takes only libraries"
    done
    drop good '1i // xlo-libs: -lm\t-lpthread\r\n// Its "xlo-libs:" line is above.'
    expect 0 xlightoff solve --all-on --solver good
    same "$(sh "$root/src/build/solver-libraries.sh" $folder/solve_good.c | tr '\n' ' ')" "-lm -lpthread "
}

test_without_a_compiler_what_is_cached_still_runs() {
    drop mine
    expect 3 env -u CC PATH=/nowhere "$root/xlightoff" solve --all-on --solver mine
    has err "needs a C compiler, and cc cannot be run"
    expect 0 env -u CC "$root/xlightoff" solve --all-on --solver mine
    expect 0 env -u CC PATH=/nowhere "$root/xlightoff" solve --all-on --solver mine
    CC=false expect 3 xlightoff solve --all-on --solver mine
    has err "false made nothing"
    drop wide 's/> 12/> WIDEST * TIMES/'
    CC="cc -DWIDEST=1" CFLAGS=-DTIMES=5 expect 0 xlightoff solve --all-on --solver wide
}

test_two_may_compile_at_once() {
    watch_compiler "until [ \$(wc -l <'$PWD/calls') -eq 2 ]; do sleep 0.02; done"
    drop mine
    xlightoff solve --all-on --solver mine >other &
    expect 0 xlightoff solve --all-on --solver mine
    wait $!
    diff out other
    same "$(cached)" "library "
}

test_an_edit_while_it_compiles_is_not_cached_as_the_old_file() {
    watch_compiler "[ -e '$PWD/edited' ] || sed -i 's/> 12/> 1/' '$PWD/$folder/solve_mine.c'"
    drop mine
    expect 3 xlightoff solve --all-on --solver mine
    touch edited
    drop mine
    expect 0 xlightoff solve --all-on --solver mine
}

test_an_interrupted_compilation_leaves_nothing() {
    watch_compiler "echo \$\$ >'$PWD/compiler'; exec sleep 60"
    drop mine
    env --default-signal=INT "$root/xlightoff" solve --all-on --solver mine 2>err &
    await test -s compiler
    kill -INT $!
    wait $! || same $? 3
    has err "was stopped before it was ready"
    await is_gone "$(cat compiler)"
    same "$(cached)" ""
}

test_a_cache_that_is_damaged_stale_or_missing_does_no_harm() {
    drop mine
    expect 0 xlightoff solve --all-on --solver mine
    for size in 5000 0; do
        truncate -s $size cache/xlightoff/solvers/*.so
        expect 0 fast solve --all-on --solver mine
    done
    touch -t 200001010000 cache/xlightoff/solvers/*.so
    drop mine 's/> 12/> 11/'
    expect 0 xlightoff solve --all-on --solver mine
    same "$(cached)" "library "

    mkdir temporary
    touch file
    XDG_CACHE_HOME=$PWD/file TMPDIR=$PWD/temporary expect 0 xlightoff solve --all-on --solver mine
    rmdir temporary
}

run_tests
