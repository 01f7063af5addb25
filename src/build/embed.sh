#!/bin/sh
# Writes a text file as a C string. Usage: embed.sh NAME FILE
set -eu

bytes=$(od -An -v -tu1 "$2")
echo "const unsigned char $1[] = {"
printf '%s\n' "$bytes" | sed 's/[0-9][0-9]*/&,/g'
echo "0};"
