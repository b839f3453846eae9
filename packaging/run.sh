#!/usr/bin/env bash
# Installs what Craton needs, builds it and opens the studio. With no display it makes the example
# world and a map of it instead.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

if (($# > 1)) || [[ ${1:-} == -* && $1 != --build-only ]]; then
    echo "Usage: packaging/run.sh [--build-only | WORLD.craton]" >&2
    exit 2
fi

if [[ -z ${DISPLAY:-} && -n ${WAYLAND_DISPLAY:-} ]]; then
    install_packages qt6-wayland
else
    install_packages
fi
build_targets craton craton-studio

if [[ ${1:-} == --build-only ]]; then
    echo "Built craton and craton-studio in $build/bin"
elif [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    exec "$build/bin/craton-studio" "$@"
else
    example=$build/example
    world=${1:-$example/world.craton}
    mkdir -p "$example"
    if (($# == 0)); then
        echo "There is no display, so Craton is making the example world." >&2
        "$build/bin/craton" generate "$root/resources/example.json" --size 2048 -o "$world"
    fi
    "$build/bin/craton" export "$world" --style physical --width 3072 -o "$example/map.png"
    echo "The world is $world"
    echo "Its map is $example/map.png"
fi
