#!/bin/bash
# Prints a pack of levels. Usage: levels.sh PROGRAM RECIPE
# A recipe is a list of calls to the functions below. Each call has a seed of its own, taken from
# its arguments, so that changing one level leaves the others as they are.
set -euo pipefail
quadrille=$1

# Prose may be broken over lines in a recipe. This puts it under a key as a folded block.
prose() {
    echo "$1: >-"
    printf '%s\n' "$(printf '%s' "$2" | tr -s ' \n' '  ')" | fold -s -w 96 | sed 's/^/  /; s/ *$//'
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

# heading KIND TITLE [NOTE]
heading() {
    printf -- '---\nkind: %s\ntitle: %s\n' "$1" "$2"
    [ $# -lt 3 ] || prose note "$3"
}

# giant KIND GRADE SIZE TITLE
giant() {
    heading "$1" "$4"
    candidates 1 "$1" --grade "$2" --size "$3" | jq -r "$grade_and_grid"
}

# lesson KIND SIZE TECHNIQUE[/SHOWN] TRIES TITLE NOTE: a puzzle whose hardest step is the technique.
# Of so many tries it takes the one that uses it, or SHOWN, the most, and then the soonest.
lesson() {
    heading "$1" "$5" "$6"
    candidates "$4" "$1" --size "$2" --technique "${3%/*}" |
        jq -sr --arg shown "${3#*/}" "min_by([.steps[].technique] | indices(\$shown) |
            [-length, .[0]]) | $grade_and_grid"
}

# window ROW COLUMN SIZE GIVEN TITLE NOTE: part of the mex table. GIVEN is an awk condition on r and
# c, which count from 1 at the bottom left of the window.
window() {
    heading mex "$5" "$6"
    printf 'origin: [%s, %s]\ngrid: |\n' "$1" "$2"
    "$quadrille" mex "$1" "$2" --size "$3" | sed -n '/^grid:/,$s/^  //p' | awk -v r="${3%x*}" "{
        line = \" \"
        for (c = 1; c <= NF; c++) line = line \" \" (($4) ? \$c : \".\")
        print line
        r--
    }"
}

# shellcheck source=/dev/null
source "$2"
