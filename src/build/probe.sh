#!/bin/sh
# Names the package of whatever the build needs and lacks. Usage: probe.sh COMPILER [FLAG...]
set -eu

need() {
    header=$1 what=$2
    shift 2
    printf '#include <%s>\n' "$header" | "$@" -E -x c - >/dev/null 2>&1 && return
    echo "Missing: $what. On Debian, 'make deps' installs it." >&2
    exit 1
}
need stdio.h "a working C compiler, $1 (Debian: gcc and libc6-dev)" "$@"
need X11/Xlib.h "libX11 (Debian: libx11-dev; Fedora: libX11-devel)" "$@"
need X11/extensions/Xdbe.h "libXext (Debian: libxext-dev; Fedora: libXext-devel)" "$@"
