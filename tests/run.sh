#!/bin/sh
# Runs test programs, which all speak TAP, and adds up their results.
set -u

log=$(mktemp)
trap 'rm -f "$log"' EXIT
CMOCKA_MESSAGE_OUTPUT=TAP
export CMOCKA_MESSAGE_OUTPUT
unset DISPLAY XAUTHORITY RESOURCE_NAME XENVIRONMENT MAKEFLAGS MAKELEVEL MFLAGS

passed=0 failed=0 skipped=0
for program in "$@"; do
    "$program" >"$log" 2>&1 </dev/null
    status=$?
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
done

if [ "$skipped" -gt 0 ]; then
    echo "$passed passed, $failed failed, $skipped skipped"
else
    echo "$passed passed, $failed failed"
fi
[ "$failed" -eq 0 ]
