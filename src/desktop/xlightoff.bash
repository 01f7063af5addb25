# shellcheck shell=bash
# Completion for xlightoff. The program answers from its own table of options; where it has no
# word to offer, bash offers files.

_xlightoff() {
    local program=${1/#\~\//$HOME/}
    mapfile -t COMPREPLY < <("$program" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}

complete -o default -F _xlightoff xlightoff
