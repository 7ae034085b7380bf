#!/bin/bash
# Prints a pack of levels. Usage: levels.sh PROGRAM RECIPE
# A recipe is a list of calls to the functions below. Each call has a seed of its own, taken from
# its arguments, so that changing one level leaves the others as they are.
set -euo pipefail
quadrille=$1

# Prose may be broken over lines in a recipe. This puts it under a key as a folded block.
prose() {
    echo "$1: >-"
    printf '%s\n' "$2" | tr -s ' \n' '  ' | fold -s -w 96 | sed 's/^/  /; s/ *$//'
    echo
}

# candidates COUNT KIND OPTION...: so many new puzzles, each as its explanation in JSON.
candidates() {
    local count=$1 seed
    shift
    seed=$(echo "$*" | cksum)
    "$quadrille" generate "$@" --count "$count" --seed "${seed%% *}" | "$quadrille" explain - --json
}

# For jq: the end of a puzzle's document.
grade_and_grid='"grade: \(.grade)", "grid: |", "  " + .grid[]'

# pack NAME NOTE
pack() {
    echo "# Written by \`make levels\`."
    echo "pack: $1"
    prose note "$2"
}

# graded KIND GRADE SIZExCOUNT...: at each size, so many puzzles, from the lowest rating up.
graded() {
    local kind=$1 grade=$2 run
    shift 2
    for run; do
        candidates "${run##*x}" "$kind" --grade "$grade" --size "${run%x*}" |
            jq -sc 'unique_by(.grid) | sort_by(.rating)[] | del(.steps)'
    done | jq -sr --arg name "${grade^}" "to_entries[] | (.key + 1) as \$number | .value |
        \"---\", \"kind: \(.kind)\", \"title: \(\$name) \(\$number)\", $grade_and_grid"
}

# giant KIND GRADE SIZE TITLE
giant() {
    printf -- '---\nkind: %s\ntitle: %s\n' "$1" "$4"
    candidates 1 "$1" --grade "$2" --size "$3" | jq -r "$grade_and_grid"
}

# shellcheck source=/dev/null
source "$2"
