#!/bin/sh
# Checks that each layer includes only those below it, and that only src/x11 knows of X.
set -u

status=0
below=
for layer in base gf2 modular text stones lights host play ui cli x11; do
    below="${below:+$below|}$layer"
    if grep -n '^#include "' src/"$layer"/*.[ch] | grep -vE "#include \"($below)/"; then
        echo "src/$layer includes a layer above it" >&2
        status=1
    fi
done
if grep -rn '#include <X11/' src include solvers | grep -v '^src/x11/'; then
    echo "only src/x11 may include Xlib" >&2
    status=1
fi
if grep -n '^#include "' solvers/*.c include/*.h | grep -v '"\.\./src/host/engine_solver\.h"'; then
    echo "a solver sees only include/" >&2
    status=1
fi
# A module is x.c and x.h together. tsort complains of a circle, and names its members.
circles=$(grep '^#include "' src/*/*.[ch] |
    sed 's|^src/\(.*\)\.[ch]:#include "\(.*\)\.h".*|\1 \2|' | tsort 2>&1 >/dev/null)
if [ -n "$circles" ]; then
    printf '%s\n' "$circles" "these modules include each other" >&2
    status=1
fi
exit "$status"
