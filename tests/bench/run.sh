#!/usr/bin/env bash
# The whole benchmark. It prints the tables of docs/performance.md, which gives the method.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/../../packaging/setup.sh"

usage() {
    cat >&2 <<'END'
Usage: tests/bench/run.sh [--quick] [--no-build] [SIZE...]
  SIZE        512 1024 2048 4096 8192 unless given, or 512 1024 with --quick
  --quick     Also shortens the comparison with FastScape
  --no-build  Use the programs in build/ as they are
  CRATON_FASTSCAPE may name a Python that has fastscapelib-f2py.
END
    exit 2
}

sizes=() quick=() builds=true
for argument; do
    case $argument in
    --quick) quick=(--quick) ;;
    --no-build) builds=false ;;
    *[!0-9]* | '') usage ;;
    *) sizes+=("$argument") ;;
    esac
done
if ((${#sizes[@]} == 0)); then
    sizes=(512 1024)
    ((${#quick[@]})) || sizes+=(2048 4096 8192)
fi

bin=$build/tests/bin
# The targets are for two cores, so two threads are timed on a larger machine too.
mapfile -t thread_counts < <(printf '%s\n' 1 2 "$cores" | sort -nu)
# The lines of time_stages by "size threads", and those of time_files by size.
declare -A stages files

# Prints the path of a Python that has FastScape, making one under build/ if need be.
fastscape_python() {
    local home=$build/fastscape tool
    local python=${CRATON_FASTSCAPE:-$home/bin/python}
    if [[ -z ${CRATON_FASTSCAPE:-} && ! -x $python ]]; then
        if ! tool=$(command -v micromamba || command -v mamba || command -v conda); then
            echo "FastScape is left out: installing it needs micromamba, mamba or conda." >&2
            return 1
        fi
        echo "Installing FastScape in $home" >&2
        if ! "$tool" create -q -y -p "$home" --override-channels -c conda-forge \
            fastscapelib-f2py >&2; then
            echo "FastScape is left out: $tool could not install fastscapelib-f2py." >&2
            return 1
        fi
    fi
    if ! "$python" -c 'import fastscapelib_fortran' 2>/dev/null; then
        echo "FastScape is left out: $python cannot import fastscapelib_fortran." >&2
        return 1
    fi
    echo "$python"
}

# A small world is quick enough to be noisy, so it is the middle one of five by its whole time.
measure_stages() {
    local size=$1 threads=$2 runs=$(($1 <= 1024 ? 5 : 1)) run
    echo "Timing size $size on $threads of $cores cores" >&2
    stages[$size $threads]=$(
        for ((run = 0; run < runs; ++run)); do
            "$bin/time_stages" "$size" "$threads" || exit
        done | sort -g -k 7 | sed -n "$((runs / 2 + 1))p"
    )
}

# stage_table HEADING FIRST_FIELD
stage_table() {
    local size threads
    printf '\n## %s\n\n' "$1"
    echo "| Size | Threads | Plates | History | Relief | Climate | Erosion | Surface | Whole |"
    echo "|---|---|---|---|---|---|---|---|---|"
    for size in "${sizes[@]}"; do
        for threads in "${thread_counts[@]}"; do
            echo "| $size | $threads | $(cut -d ' ' -f "$2-$(($2 + 6))" <<<"${stages[$size $threads]}" |
                sed 's/ / | /g') |"
        done
    done
}

field() { cut -d ' ' -f "$1" <<<"$2"; }
seconds() { field 7 "${stages[$1 $2]:-}"; }
megabytes() { field 14 "${stages[$1 2]:-}"; }
ratio() { [[ -z $1 || -z $2 ]] || awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2f", a / b }'; }

# target WORK FIGURE most|least LIMIT UNIT. The figure is empty if its size was not run.
target() {
    awk -v work="$1" -v figure="$2" -v side="$3" -v limit="$4" -v unit="$5" 'BEGIN {
        met = side == "most" ? figure + 0 <= limit + 0 : figure + 0 >= limit + 0
        printf "| %s | %s | at %s %s %s | %s |\n", work, figure == "" ? "not run" : figure " " unit,
            side, limit, unit, figure == "" ? "" : met ? "met" : "missed"
    }'
}

target_table() {
    local size
    printf '\n## Targets, on two threads\n\n| Work | Measured | Target | |\n|---|---|---|---|\n'
    target "Draft, size 512" "$(seconds 512 2)" most 0.8 s
    target "Final, size 4096" "$(seconds 4096 2)" most 20 s
    target "Its memory" "$(megabytes 4096)" most 1200 MB
    target "Time at 8192 against 4096" "$(ratio "$(seconds 8192 2)" "$(seconds 4096 2)")" \
        most 5 times
    target "Memory at 8192 against 4096" "$(ratio "$(megabytes 8192)" "$(megabytes 4096)")" \
        most 4.5 times
    for size in "${sizes[@]}"; do
        target "Two threads against one, size $size" \
            "$(ratio "$(seconds "$size" 1)" "$(seconds "$size" 2)")" least 1.7 times
    done
    target "Open a world of size 4096" "$(field 1 "${files[4096]:-}")" most 1 s
    target "Save it" "$(field 2 "${files[4096]:-}")" most 2 s
}

if $builds; then
    # shellcheck disable=SC2119 # It needs no packages beyond the product's.
    install_packages
    build_targets time_stages time_files time_climate time_erosion
fi
fastscape=()
if python=$(fastscape_python); then
    fastscape=(--fastscape "$python")
fi

echo "$(sed -n 's/^model name\s*: //p' /proc/cpuinfo | sort -u), $cores cores," \
    "load $(cut -d ' ' -f 1 /proc/loadavg) at the start"
for size in "${sizes[@]}"; do
    for threads in "${thread_counts[@]}"; do
        measure_stages "$size" "$threads"
    done
done
stage_table "Seconds" 1
stage_table "Peak memory, in MB" 8

printf '\n## The world file, on two threads\n\n| Size | Open, s | Save, s | File, MB |\n'
echo "|---|---|---|---|"
for size in "${sizes[@]}"; do
    files[$size]=$("$bin/time_files" "$size" 2)
    echo "| $size | ${files[$size]// / | } |"
done

printf '\n## Climate and cover\n\n'
mapfile -t cover_sizes < <(printf '%s\n' "${sizes[@]}" | grep -xE '512|4096')
"$bin/time_climate" "${cover_sizes[@]}"

target_table

printf '\n## Erosion\n\n'
"$bin/time_erosion" "${fastscape[@]}" "${quick[@]}"
