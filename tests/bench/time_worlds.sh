#!/usr/bin/env bash
# Times `craton generate` at each size given, for docs/performance.md. It needs GNU time.
set -euo pipefail
craton=$(dirname "$0")/../../build/bin/craton
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

for size in "${@:-512}"; do
    /usr/bin/time -f "size $size: %e s, %M kB at most" \
        "$craton" generate --size "$size" -o "$work/world.craton"
    echo "  $(wc -c <"$work/world.craton") bytes;" \
        "$("$craton" info "$work/world.craton" --json | tr -d ' \n' | grep -o '"seconds":{[^}]*}')"
done
