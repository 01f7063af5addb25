#!/bin/sh
# Builds for other systems and machines with zig's compiler, headers and C libraries. What Linux can
# run, directly or under qemu, must print what the native build prints.
. tests/cli/lib.sh

zig=${ZIG:-zig}
if ! command -v "$zig" >/dev/null; then
    echo "Missing: zig 0.15 or later. Put it on PATH, or name it: make test-ports ZIG=..." >&2
    exit 1
fi

export ZIG_GLOBAL_CACHE_DIR="$root/build/ports/cache"

# There is no Xlib for these targets, so they get its headers and a library that opens no display.
make_stand_in_for_x() {
    mkdir -p "$1/include" "$1/lib"
    ln -sfn "$(pkg-config --variable=includedir x11)/X11" "$1/include/X11"
    nm -u "$root/xlightoff" | sed -n 's/.* \(_*X[A-Za-z0-9]*\)$/void *\1(void) { return 0; }/p' >x.c
    # Xext's calls are among those. This is libgcc's record of the processor, which zig lacks.
    echo 'unsigned __cpu_model[4];' >xext.c
    for pair in x:X11 xext:Xext; do
        "$zig" cc -target "$target" -c -o part.o "${pair%:*}.c"
        rm -f "$1/lib/lib${pair#*:}.a"
        "$zig" ar rcs "$1/lib/lib${pair#*:}.a" part.o
    done
}

# build TARGET CFLAGS [LDFLAGS]: with the real Makefile, which has to find X for itself.
build() {
    target=$1 folder=build/ports/$1
    make_stand_in_for_x "$root/$folder/x"
    X_PREFIXES=$folder/x expect 0 make -s -j"$(nproc)" -C "$root" BUILD="$folder" \
        PROGRAM="$folder/xlightoff" CC="$zig cc -target $target" CFLAGS="$2 -g0 -Werror" \
        LDFLAGS="${3-}" PKG_CONFIG=false NM=llvm-nm OBJCOPY=llvm-objcopy
}

# run_commands [EMULATOR] PROGRAM: what each line of tests/ports/commands prints, and its status.
run_commands() {
    mkdir -p bin
    printf '#!/bin/sh\nexec %s "$@"\n' "$(printf "'%s' " "$@")" >bin/xlightoff
    chmod +x bin/xlightoff
    grep '^[^#]' "$root/tests/ports/commands" | while read -r command; do
        echo "\$ $command"
        status=0
        PATH="$PWD/bin:$PATH" sh -c "$command" </dev/null 2>&1 || status=$?
        [ $status -le 2 ] || fail "$command: status $status"
        echo "status $status"
    done
}

# compare [EMULATOR]: runs what was last built.
compare() {
    run_commands "$root/xlightoff" >native
    run_commands "$@" "$root/$folder/xlightoff" >ported
    diff native ported
    fast() { bin/xlightoff "$@"; }
    check_seeds "$root/tests/released/seeds"
}

test_freebsd_compiles_and_links() {
    build x86_64-freebsd -O0
}

test_netbsd_compiles_and_links() {
    build x86_64-netbsd -O0
}

test_macos_compiles_and_links() {
    build aarch64-macos -O0
}

test_32_bit_glibc_gets_large_files() {
    build x86-linux-gnu -O0
    llvm-nm -D "$root/$folder/xlightoff" >names
    has names fopen64
}

# Without -fPIC the linker copies libc's variables, and in zig's stub of musl they share an address.
test_musl_gives_the_same_answers_and_loads_a_solver() {
    build x86_64-linux-musl '-O2 -fPIC' -dynamic
    compare
    example '' >solve_mine.c
    CC="$zig cc -target $target" expect 0 bin/xlightoff solve --all-on --solver ./solve_mine.c
    has out "15 presses, the shortest"
}

test_32_bit_arm_gives_the_same_answers() {
    build arm-linux-musleabihf -O2
    compare qemu-arm
}

test_big_endian_powerpc_gives_the_same_answers() {
    build powerpc-linux-musleabihf -O2
    compare qemu-ppc
}

run_tests
