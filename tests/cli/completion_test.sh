#!/bin/sh
# Completion, in a real bash that is typed at.
. tests/cli/lib.sh

# completed KEYS: the arguments on the line after those keys. ^ is Tab, and * inserts every match.
completed() {
    printf '%s\n' ". '$root/src/desktop/xlightoff.bash'" "xlightoff $1@" |
        sed 's/\^/\t/g; s/\*/\x1b*/g; s/@$/\x01echo /' |
        PATH=$root:$PATH INPUTRC=/dev/null HISTFILE='' TERM=dumb bash --norc --noprofile -i 2>err |
        cut -d ' ' -f 2-
}

test_commands_options_and_values_are_completed() {
    touch board.txt
    while IFS='|' read -r keys line; do
        same "$(completed "$keys")" "$line"
    done <<'END'
cen^--pi^ze^|census --piece Zebra
--gam^mer^--go^s^|--game merlin --goal same
new --shape hex^|new --shape hexagon
solve --solver=ga^|solve --solver=gauss
solve --any bo^|solve --any board.txt
solve --format *|solve --format json pbm svg text
solve --batch --format *|solve --batch --format json text
race sw^--boards 3 cha^|race sweep --boards 3 chase
stones --tor^|stones --tor
END
}

test_every_option_of_every_command_is_offered() {
    commands=$(completed '*')
    same "$commands" "$(fast --help | sed -n 's/^  xlightoff \([a-z][a-z]*\).*/\1/p' | sort | xargs)"
    for command in $commands; do
        same "$(completed "$command -*" | tr ' ' '\n' | tail -n +2 | sort)" \
            "$(fast "$command" --help | sed -n 's/^  \(-[a-z-]*\).*/\1/p' | sort)"
    done
}

test_a_dropped_in_solver_is_offered_without_being_compiled() {
    mkdir -p data/xlightoff/solvers
    example '' >data/xlightoff/solvers/solve_mine.c
    same "$(completed 'check mi^')" "check mine"
    [ ! -e cache ]
}

run_tests
