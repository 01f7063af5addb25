#!/bin/sh
# Runs test programs, which all speak TAP, JOBS at a time, and adds up their results.
set -u

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
CMOCKA_MESSAGE_OUTPUT=TAP
export CMOCKA_MESSAGE_OUTPUT
unset DISPLAY XAUTHORITY RESOURCE_NAME XENVIRONMENT MAKEFLAGS MAKELEVEL MFLAGS

# Prints a program's name and exit status when it ends, and leaves its output in a file.
# shellcheck disable=SC2016
run_one='"$2" >"$1/$(echo "$2" | tr / _)" 2>&1 </dev/null; echo "$2 $?"'

add_up() {
    passed=0 failed=0 skipped=0 ended=0
    while read -r program status; do
        log=$logs/$(echo "$program" | tr / _)
        skips=$(grep -cE '^(not )?ok .*# SKIP' "$log")
        passes=$(grep -E '^ok ' "$log" | grep -vc '# SKIP')
        failures=$(grep -E '^not ok ' "$log" | grep -vc '# SKIP')
        if [ "$failures" -eq 0 ] && { [ "$status" -ne 0 ] || [ $((passes + skips)) -eq 0 ]; }; then
            failures=1 # it crashed, leaked, or tested nothing
        fi
        if [ "$failures" -gt 0 ]; then
            cat "$log"
            printf 'FAIL  %s\n' "${program#build/sanitized/}"
        else
            printf 'ok    %s (%d)\n' "${program#build/sanitized/}" "$passes"
            grep '# SKIP' "$log" | sed 's/^\(not \)*ok/      skipped/'
        fi
        passed=$((passed + passes)) failed=$((failed + failures)) skipped=$((skipped + skips))
        ended=$((ended + 1))
    done

    failed=$((failed + $1 - ended)) # those that never reported
    if [ "$skipped" -gt 0 ]; then
        echo "$passed passed, $failed failed, $skipped skipped"
    else
        echo "$passed passed, $failed failed"
    fi
    [ "$failed" -eq 0 ]
}

printf '%s\n' "$@" | xargs -n 1 -P "${JOBS:-1}" sh -c "$run_one" sh "$logs" | add_up $#
