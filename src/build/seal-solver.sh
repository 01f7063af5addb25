#!/bin/sh
# Checks that a solver's object announces itself, and hides its other names, so that two files may
# use the same ones. Usage: seal-solver.sh OBJECT SYMBOL SOURCE
set -eu

if symbols=$("${NM:-nm}" "$1" 2>/dev/null) && ! printf '%s\n' "$symbols" | grep -q "$2\$"; then
    echo "$3: error: it needs a line XLO_SOLVER(.solve = your_function); see solvers/README" >&2
    exit 1
fi
"${OBJCOPY:-objcopy}" --keep-global-symbol="$2" "$1" 2>/dev/null ||
    echo "$3: no objcopy here; if names clash in linking, make your helpers static" >&2
