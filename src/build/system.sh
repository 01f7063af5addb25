#!/bin/sh
# Writes the flags that this system needs, for compiling or for linking.
# Usage: system.sh cflags|libs COMPILER [FLAG...]
set -u

wanted=$1
shift

# The BSDs and macOS show all that they have unless they are asked for POSIX, and then hide parts
# of it. Other systems show it only when asked.
posix() {
    "$@" -std=c11 -E -x c - >/dev/null 2>&1 <<EOF || echo -D_POSIX_C_SOURCE=200809L
#include <signal.h>
#include <sys/mman.h>
#if !defined SA_RESTART || !defined MAP_ANONYMOUS
#error
#endif
EOF
}

# Where X is installed, if the compiler does not find it by itself.
x_prefix() {
    printf '#include <%s>\n' X11/X.h | "$@" -E -x c - >/dev/null 2>&1 && return 1
    for prefix in ${X_PREFIXES:-/usr/local /usr/X11R7 /usr/X11R6 /usr/pkg /opt/X11 /opt/local \
        /opt/homebrew}; do
        [ -f "$prefix/include/X11/Xlib.h" ] && return
    done
    return 1
}

x_cflags() {
    "${PKG_CONFIG:-pkg-config}" --cflags xext x11 2>/dev/null && return
    ! x_prefix "$@" || echo "-I$prefix/include"
}

x_libs() {
    "${PKG_CONFIG:-pkg-config}" --libs xext x11 2>/dev/null && return
    ! x_prefix "$@" || echo "-L$prefix/lib -Wl,-rpath,$prefix/lib"
    echo -lXext -lX11
}

links_atomics() {
    echo '_Atomic long long n; _Atomic char c; int main(void) { return (int)n++ + c++; }' |
        "$@" -x c - -o "$scratch/program" ${library:+"$library"} 2>/dev/null
}

# Some processors leave the widest atomics or the narrowest to a library.
atomics() {
    scratch=$(mktemp -d) || return
    library=
    links_atomics "$@" || { library=-latomic && links_atomics "$@" && echo "$library"; }
    rm -rf "$scratch"
}

case $wanted in
cflags)
    posix "$@"
    echo -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 # for 32-bit targets
    x_cflags "$@" | sed 's/^-I/-isystem /; s/ -I/ -isystem /g' # so that our headers come first
    ;;
libs)
    x_libs "$@"
    atomics "$@"
    ;;
esac
