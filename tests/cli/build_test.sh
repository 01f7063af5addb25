#!/bin/sh
# The Makefile, as a contributor and a packager use it.
. tests/cli/lib.sh

# With the objects and their times, so that only what changes is built.
copy_tree() {
    mkdir build
    (cd "$root" && cp -Rp Makefile src include solvers xlightoff "$OLDPWD")
    cp -Rp "$root/build/release" build
}

test_the_guides_solver_builds_and_passes() {
    copy_tree
    sed -n '/^    #include <xlightoff.h>/,/^    XLO_SOLVER/s/^    //p' solvers/README >solvers/solve_mine.c
    expect 0 make
    same "$(cat err)" ""
    expect 0 ./xlightoff check mine
    expect 0 ./xlightoff solve --all-on --solver mine
    has out "15 presses, the shortest"
}

test_a_copy_is_a_solver_until_it_is_removed() {
    copy_tree
    for name in one two; do
        { sed 's/^static //' solvers/solve_gauss.c && echo 'static int unused;'; } >solvers/solve_$name.c
    done
    expect 0 make -j4
    has err "warning"
    expect 0 ./xlightoff solve --all-on --solver two
    cp -p solvers/solve_brute.c solvers/solve_one.c
    rm solvers/solve_two.c solvers/solve_sweep.c
    expect 0 make
    expect 0 ./xlightoff solvers
    lacks out two
    grep -q '^one .*Gray' out
    same "$(grep '(default)' out | cut -d ' ' -f 1)" gauss
}

test_a_file_that_cannot_work_is_named() {
    copy_tree
    for name in solve_my-best.c "solve_my best.c" solve_.c; do
        cp solvers/solve_gauss.c "solvers/$name"
        expect 2 make
        has err "solvers/$name: rename this file"
        rm "solvers/$name"
    done
    echo 'int broken(' >solvers/solve_new.c
    expect 2 make
    has err "solvers/solve_new.c:1"
    echo 'int silent;' >solvers/solve_new.c
    expect 2 make
    has err "solvers/solve_new.c: error: it needs a line XLO_SOLVER"
    mv solvers/solve_new.c solvers/new.c
    expect 0 make
    has err "solvers/new.c: left out"
}

test_only_what_a_header_touches_is_rebuilt() {
    copy_tree
    expect 0 make
    lacks out "CC"
    touch src/stones/sieve.h
    expect 0 make
    same "$(grep CC out | tr -s ' \n' ' ')" " CC src/cli/stones.c CC src/stones/sieve.c "
}

test_flags_are_honoured_and_a_missing_library_is_named() {
    copy_tree
    expect 0 make -n -B CC=my-cc CFLAGS=-my-c CPPFLAGS=-my-cpp LDFLAGS=-my-ld
    grep -q 'my-cc .*-std=c11.*-my-cpp -my-c.*src/main.c' out
    grep -q 'my-cc .*-my-ld.*-o xlightoff' out
    lacks out " -Werror"
    mkdir -p broken/X11/extensions
    echo '#error' >broken/X11/extensions/Xdbe.h
    expect 2 make CPPFLAGS=-Ibroken
    has err libxext-dev
}

test_only_the_allowed_libraries_are_linked() {
    readelf -d "$root/xlightoff" | sed -n 's/.*NEEDED.*\[\(lib[^.]*\).*/\1/p' | grep -v libpthread | LC_ALL=C sort >out
    same "$(tr '\n' ' ' <out)" "libX11 libXext libc libm "
}

test_the_tarball_builds_installs_and_uninstalls() {
    (cd "$root" && cp -R Makefile README shot.png include solvers src tests .ci .clang-* "$OLDPWD")
    expect 0 make dist
    mkdir elsewhere
    tar -C elsewhere -xzf xlightoff-*.tar.gz
    diff -r tests elsewhere/*/tests
    stage="$PWD/a stage"
    expect 0 make -j4 -C elsewhere/* install CFLAGS=-O0 DESTDIR="$stage" PREFIX=/opt/games
    same "$(find "$stage" -type f | wc -l)" 7
    mandoc -Tlint "$stage/opt/games/share/man/man6/xlightoff.6" >out 2>&1 || true
    desktop-file-validate "$stage/opt/games/share/applications/xlightoff.desktop" >>out
    same "$(cat out)" ""
    rm -r elsewhere
    expect 0 "$stage/opt/games/bin/xlightoff" solve --all-on
    expect 0 make uninstall DESTDIR="$stage" PREFIX=/opt/games
    same "$(find "$stage" -type f)" ""
}

test_the_manual_has_every_option() {
    sed 's/\\-/-/g' "$root/src/desktop/xlightoff.6" >manual
    options=$(xlightoff --help | sed -n 's/^  -\(-*[a-z-]*\).*/\1/p')
    for option in $options; do
        has manual "Fl $option"
    done
}

run_tests
