#!/bin/sh
# Installs whatever is missing for the make goals named as arguments. Where there is no apt, it
# names what is needed instead.
set -eu

packages='gcc libc6-dev make pkg-config libncurses-dev libyaml-dev libjansson-dev zlib1g-dev'
packages="$packages libcairo2-dev libpango1.0-dev fonts-liberation" # For PDF and PNG.
for goal in "$@"; do
    case $goal in
    test*) packages="$packages g++ libcmocka-dev libcadical-dev bats tmux jq ncurses-term procps zsh poppler-utils netpbm fonts-dejavu-core xterm xvfb xdotool" ;;
    lint) packages="$packages clang clang-format clang-tidy shellcheck mandoc lintian" ;;
    bench) packages="$packages g++ libcmocka-dev libcadical-dev qqwing sgt-puzzles time tmux" ;;
    fuzz) packages="$packages clang libclang-rt-dev" ;;
    levels) packages="$packages jq" ;;
    deb) packages="$packages dpkg-dev" ;;
    esac
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "Install your system's equivalents of these Debian packages, if you lack them:"
    echo "  $packages"
    exit 0
fi

set --
for package in $packages; do
    # shellcheck disable=SC2016 # The format is dpkg's to expand.
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing: $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
