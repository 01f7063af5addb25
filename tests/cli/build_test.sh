#!/bin/sh
# The Makefile, as a contributor and a packager use it.
. tests/cli/lib.sh

# With the objects and their times, so that only what changes is built.
copy_tree() {
    mkdir build
    (cd "$root" && cp -Rp Makefile README src include solvers xlightoff "$OLDPWD")
    cp -Rp "$root/build/release" build
}

test_the_guides_solver_builds_and_passes() {
    copy_tree
    example '' >solvers/solve_mine.c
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

test_a_solver_names_its_libraries_and_a_failed_link_spares_the_program() {
    copy_tree
    grep -v xlo-libs "$root/tests/dropped/solve_m4ri.c" | sed '2s|$|/|' >solvers/solve_m4ri.c
    expect 2 make
    has err "undefined reference to \`mzd_init'"
    expect 0 ./xlightoff solve --all-on
    cp "$root/tests/dropped/solve_m4ri.c" solvers
    expect 0 make
    expect 0 ./xlightoff solve --all-on --solver m4ri
}

list_tree() {
    find . -name stage -prune -o -name cache -prune -o ! -name out ! -name err -printf '%p %T@ %C@\n'
}

test_installing_leaves_the_tree_alone_and_obeys_the_packager() {
    copy_tree
    expect 0 make
    mkdir stage
    list_tree >../before
    umask 077
    set -- DESTDIR="$PWD/stage" prefix=/p bindir=/b datadir=/d mandir=/m includedir=/i
    expect 0 make install-strip CFLAGS=-O0 LDFLAGS=-s "$@"
    list_tree | diff ../before -
    same "$(cd stage && find . -type f -printf '%m %P\n' | LC_ALL=C sort)" "\
644 d/applications/xlightoff.desktop
644 d/bash-completion/completions/xlightoff
644 d/doc/xlightoff/README
644 d/doc/xlightoff/README.solvers
644 d/doc/xlightoff/solve_brute.c
644 d/doc/xlightoff/solve_chase.c
644 d/doc/xlightoff/solve_gauss.c
644 d/doc/xlightoff/solve_mine.c
644 d/doc/xlightoff/solve_states.c
644 d/icons/hicolor/scalable/apps/xlightoff.svg
644 d/metainfo/local.xlightoff.xlightoff.metainfo.xml
644 i/xlightoff.h
644 m/man6/xlightoff.6
755 b/xlightoff"
    same "$(find stage -type d ! -perm 755)" ""
    expect 0 readelf -S stage/b/xlightoff
    lacks out .symtab
    expect 0 make distclean
    same "$(LC_ALL=C ls -m -I cache)" "Makefile, README, err, include, out, solvers, src, stage"
    expect 0 stage/b/xlightoff solve --all-on --solver stage/d/doc/xlightoff/solve_mine.c
}

test_the_installed_documents_lead_to_the_installed_files() {
    copy_tree
    prefix="$PWD/Tom & Ann's, a|b\\c"
    expect 0 make install PREFIX="$prefix"
    docs=$prefix/share/doc/xlightoff
    mandoc -Tascii -Owidth=500 "$prefix/share/man/man6/xlightoff.6" >manual
    for document in manual "$docs/README" "$docs/README.solvers"; do
        lacks "$document" /usr/local
        mkdir mine
        sed -n -e 's/^ *less /ls /p' -e '/^ *cp /p' "$document" >commands
        (cd mine && mine=. expect 0 sh -e ../commands && has out "$prefix")
        rm -r mine
    done
    grep -o 'solve_[a-z][a-z]*\.c' "$docs/README.solvers" | grep -vx solve_x.c >named
    (cd "$docs" && xargs ls) <named
    expect 0 "$prefix/bin/xlightoff" check "$docs/solve_states.c"
    expect 0 make uninstall PREFIX="$prefix"
    same "$(find "$prefix" -type f)" ""
}

test_the_tarball_has_the_same_bytes_whoever_packs_it() {
    mkdir one two
    (cd "$root" && cp -R Makefile README shot.png include solvers src tests .ci .clang-* "$OLDPWD/one")
    (umask 077 && cp -R one/. two)
    find two -exec touch -t 200001010000 {} +
    expect 0 make -C one dist
    TZ=JST-9 expect 0 make -C two dist
    cmp one/xlightoff-*.tar.gz two/xlightoff-*.tar.gz
    tar -tvzf one/xlightoff-*.tar.gz >listing
    grep -q '^-rwxr-xr-x 0/0 .*/.ci/run$' listing
}

# A Debian system on which no package is installed, seen by a user who has no sudo.
test_without_root_the_missing_packages_are_named() {
    mkdir bin
    printf '#!/bin/sh\necho 1000\n' >bin/id
    printf '#!/bin/sh\nexit 1\n' | tee bin/apt-get >bin/dpkg-query
    chmod +x bin/*
    for tool in make sh grep sed; do ln -s "$(command -v $tool)" bin; done
    for target in deps test-deps; do
        expect 2 env PATH="$PWD/bin" make -C "$root" $target
        grep -q 'apt-get install .*libx11-dev' err
        lacks err sudo
    done
    grep -q 'apt-get install .*libcmocka-dev' err
}

test_the_tools_are_those_of_the_compilers_target() {
    copy_tree
    mkdir tools
    printf '#!/bin/sh\necho "$@" >>sealed\nexec objcopy "$@"\n' >tools/objcopy
    chmod +x tools/objcopy
    expect 0 make CC="gcc -Btools/" build/release/solvers/solve_chase.o
    has sealed xlo_solver_chase
    cp tools/objcopy tools/strip
    expect 0 make -n install-strip
    has out tools/strip
}

test_only_what_a_header_touches_is_rebuilt() {
    copy_tree
    expect 0 make
    lacks out "CC"
    touch src/stones/sieve.h
    expect 0 make
    same "$(grep CC out | tr -s ' \n' ' ')" " CC src/cli/commands/stones_command.c CC src/stones/sieve.c "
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
    same "$(find "$stage" -type f | wc -l)" 14
    mandoc -Tlint "$stage/opt/games/share/man/man6/xlightoff.6" >out 2>&1 || true
    desktop-file-validate "$stage/opt/games/share/applications/xlightoff.desktop" >>out
    same "$(cat out)" ""
    expect 0 appstreamcli validate --no-net "$stage"/opt/games/share/metainfo/*
    rm -r elsewhere include solvers src
    expect 0 "$stage/opt/games/bin/xlightoff" check --size 3 "$stage"/opt/games/share/doc/xlightoff/*.c
    lacks err warning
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
