#!/bin/sh
# Installs what a window needs ("screen"), or that and a virtual display for the tests ("display").
# Where it cannot, it prints the line to run.
set -eu
[ "$(uname)" = Linux ] || exit 0

wanted="libgl1 libglu1-mesa libgl1-mesa-dri libfontconfig1 libfreetype6 libxrender1"
[ "$1" = display ] && wanted="$wanted xvfb xdotool"

if ! command -v apt-get >/dev/null; then
    if [ "$1" = display ] && ! { command -v Xvfb && command -v xdotool; } >/dev/null; then
        echo "The window tests need Xvfb, xdotool and Mesa: install them with your package manager."
    fi
    exit 0
fi

missing=""
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q "ok installed" ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ]; then
    sudo=""
elif sudo -n true 2>/dev/null; then
    sudo="sudo"
else
    echo "Some system packages are missing. Run: sudo apt-get install$missing"
    exit 0
fi
echo "Installing$missing"
$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
