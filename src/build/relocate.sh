#!/bin/sh
# Copies a document, with the folders of this installation in place of those under /usr/local.
# Each is quoted for a shell where it needs that, since readers paste it into one.
# Usage: relocate.sh FILE DOCDIR INCLUDEDIR
set -eu
file=$1

for_shell() {
    case $1 in
    *[!A-Za-z0-9/._+-]*) printf "'%s'\n" "$(printf '%s\n' "$1" | sed "s/'/'\\\\''/g")" ;;
    *) printf '%s\n' "$1" ;;
    esac
}

# A formatter may turn a plain apostrophe into a curly one.
for_document() {
    case $file in
    *.6) sed -e 's/\\/\\e/g' -e "s/'/\\\\(aq/g" ;;
    *) cat ;;
    esac
}

replacement() { for_shell "$1" | for_document | sed 's/[\\&|]/\\&/g'; }

# A line gets one of the two, so that neither can match inside the other.
sed -e "\\|/usr/local/include|{s||$(replacement "$3")|;b" -e '}' \
    -e "s|/usr/local/share/doc/xlightoff|$(replacement "$2")|" "$file"
