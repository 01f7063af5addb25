#!/bin/sh
# Checks the map in src/README: the layers, the names of files, and that only src/x11 knows of X.
set -u

# From the bottom up. A folder may include its own layer and those below; + joins folders into one.
layers='base gf2 gf2/shortest modular rules engine study stones
    formats+formats/exact+formats/loose+formats/write deal
    host+host/dropin play+play/background+play/save+play/teach ui/paint ui
    ui/pages+ui/variants+ui/solvers+ui/lights+ui/editor+ui/working+ui/stones
    cli+cli/commands+cli/contest x11'

status=0
complain() {
    printf '%s\n' "$@" >&2
    status=1
}

allowed=
for layer in $layers; do
    allowed="${allowed:+$allowed|}$(echo "$layer" | tr + '|')"
    for folder in $(echo "$layer" | tr + ' '); do
        if grep -n '^#include "' src/"$folder"/*.[ch] | grep -vE "\"($allowed)/[^/]*\""; then
            complain "src/$folder includes a layer above it"
        fi
    done
done

files=$(find src -mindepth 2 -name '*.[ch]')
if echo "$files" | grep -vE "^src/($allowed)/[^/]*$"; then
    complain "these files are in no layer"
fi
if echo "$files" | sed 's|\.[ch]$||' | sort -u | sed 's|.*/||' | sort | uniq -d | grep .; then
    complain "two modules have this name"
fi
if grep -rn '#include <X11/' src include solvers | grep -v '^src/x11/'; then
    complain "only src/x11 may include Xlib"
fi
if grep -n '^#include "' solvers/*.c include/*.h | grep -v '"\.\./src/host/engine_solver\.h"'; then
    complain "a solver sees only include/"
fi

# A module is x.c and x.h together. tsort complains of a circle, and names its members.
circles=$(echo "$files" | xargs grep '^#include "' |
    sed 's|^src/\(.*\)\.[ch]:#include "\(.*\)\.h".*|\1 \2|' | tsort 2>&1 >/dev/null)
if [ -n "$circles" ]; then
    complain "$circles" "these modules include each other"
fi
exit "$status"
