#!/bin/sh
# Writes the libraries that solvers name in their xlo-libs comments, and refuses anything else
# there, by the rule of src/host/dropin/recipe.c. Usage: solver-libraries.sh [FILE...]
set -eu

# shellcheck disable=SC2016
LC_ALL=C awk '/^[^"`]*xlo-libs:/ {
    $0 = substr($0, index($0, "xlo-libs:") + length("xlo-libs:"))
    sub(/\*\/.*|\r$/, "")
    for (i = 1; i <= NF; i++) {
        if ($i !~ /^-l[A-Za-z0-9][A-Za-z0-9_+.-]*$/) {
            printf "%s:%d: error: xlo-libs takes only libraries, as -lNAME, not \047%s\047\n",
                FILENAME, FNR, $i | "cat >&2"
            exit 1
        }
        print $i
    }
}' "$@" </dev/null
