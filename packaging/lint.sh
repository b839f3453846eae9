#!/usr/bin/env bash
# Checks layout with clang-format, code with clang-tidy, scripts with shellcheck, flake8, mypy
# and eslint, and that docs/parameters.md is current. Given files, it checks only those.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

if (($# > 0)); then
    listed=$(realpath -e --relative-to "$root" -- "$@")
    cd "$root"
else
    cd "$root"
    listed=$(find app core ui tests resources packaging .ci docs -type f | sort)
fi

code=() sources=() scripts=() python=() typed=() javascript=() reference=false
while IFS= read -r file; do
    case $file in
    *.cpp) code+=("$file") sources+=("$file") ;;
    *.h) code+=("$file") ;;
    *.sh | .ci/run) scripts+=("$file") ;;
    tests/*.py) python+=("$file") ;;
    *.py) python+=("$file") typed+=("$file") ;;
    *.js) javascript+=("$file") ;;
    docs/parameters.md) reference=true ;;
    esac
done <<<"$listed"

tidy() {
    python3 packaging/clang_commands.py "$build" "$build/tidy" "$@" |
        xargs -r -d '\n' -n 1 -P "$cores" clang-tidy-22 --quiet -p "$build/tidy" 2>&1 |
        { grep -Ev '^[0-9]+ warnings? generated' || true; }
}

reference_is_current() {
    "$build/bin/craton" params --markdown | diff -u docs/parameters.md - || {
        echo "Run: build/bin/craton params --markdown > docs/parameters.md" >&2
        return 1
    }
}

# Two classes of one name in one namespace link without complaint, and then share their members.
type_names_are_unique() {
    local twice
    twice=$(find core ui -name '*.h' -exec awk '
        /^namespace [a-z]/ { space = $2 }
        /^(struct|class) [A-Z].*\{/ { print space "::" $2 }' {} + | sort | uniq -d)
    [[ -z $twice ]] || { echo "$twice" >&2 && return 1; }
}

install_packages clang-22 clang-format-22 clang-tidy-22 shellcheck flake8 mypy eslint
failed=()
if ((${#code[@]} > 0)); then
    clang-format-22 --dry-run --Werror "${code[@]}" || failed+=(clang-format)
    type_names_are_unique || failed+=("the types above are declared twice")
fi
if ((${#scripts[@]} > 0)); then
    shellcheck --external-sources "${scripts[@]}" || failed+=(shellcheck)
fi
if ((${#python[@]} > 0)); then
    flake8 --max-line-length 100 "${python[@]}" || failed+=(flake8)
fi
if ((${#typed[@]} > 0)); then
    mypy --strict --ignore-missing-imports --follow-imports skip --no-error-summary \
        --cache-dir "$build/mypy" "${typed[@]}" || failed+=(mypy)
fi
if ((${#javascript[@]} > 0)); then
    # A Node.js that is not Debian's does not look for Debian's modules.
    NODE_PATH=/usr/share/nodejs eslint --format unix "${javascript[@]}" || failed+=(eslint)
fi
if $reference; then
    build_targets craton
    reference_is_current || failed+=(docs/parameters.md)
fi
if ((${#sources[@]} > 0)); then
    # Tests include files that Qt's moc writes during the build.
    build_targets all
    tidy "${sources[@]}" || failed+=(clang-tidy)
fi

if ((${#failed[@]} > 0)); then
    echo "Lint failed: ${failed[*]}" >&2
    exit 1
fi
echo "Lint passed."
