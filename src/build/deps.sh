#!/bin/sh
# Installs those of the given Debian packages that are missing, or names them where it cannot.
set -eu

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here. Make sure that you have your system's equivalents of: $*"
    exit 0
fi

for package in "$@"; do
    shift
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

if [ "$(id -u)" -eq 0 ]; then
    as_root() { "$@"; }
elif command -v sudo >/dev/null && sudo true; then
    as_root() { sudo "$@"; }
else
    printf '%s\n' "Some packages are missing, and only root can install them. As root, run:" \
        "    apt-get install $*" >&2
    exit 1
fi

echo "Installing $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
