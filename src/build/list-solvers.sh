#!/bin/sh
# Writes the C table of the solvers in a folder, and refuses a file name that cannot work.
# Usage: list-solvers.sh FOLDER
set -eu
LC_ALL=C
export LC_ALL

declarations=
rows=
for file in "$1"/*.c; do
    [ -e "$file" ] || continue
    base=${file##*/}
    name=${base#solve_}
    name=${name%.c}
    case $base in
    solve_*) ;;
    *)
        printf '%s: left out, since a solver is called solve_NAME.c\n' "$file" >&2
        continue
        ;;
    esac
    case $name in
    '' | *[!A-Za-z0-9_]*)
        printf '%s: rename this file: the NAME of solve_NAME.c is letters, digits and _\n' "$file" >&2
        exit 1
        ;;
    esac
    size=$(($(wc -c <"$file")))
    if grep -q '^#include "\.\./src/' "$file"; then
        size=0 # it only calls the engine, so its size says nothing
    fi
    declarations="${declarations}extern const xlo_solver xlo_solver_$name;
"
    rows="$rows    {\"$name\", &xlo_solver_$name, $size},
"
done

printf '#include "host/solvers.h"\n\n%s\nconst Solver built_solvers[] = {\n%s    {""},\n};\n' \
    "$declarations" "$rows"
