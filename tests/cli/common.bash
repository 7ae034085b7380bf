# What the tests of the command line share. Each starts in a folder of its own, with four puzzles.
# shellcheck shell=bash

bats_require_minimum_version 1.5.0

quadrille() {
    "$QUADRILLE" "$@"
}

# puzzle FILE KIND ROW...
puzzle() {
    local file=$1 kind=$2
    shift 2
    printf -- '---\nkind: %s\ngrid: |\n' "$kind" >>"$file"
    printf '  %s\n' "$@" >>"$file"
}

# blank FILE KIND SIDE
blank() {
    local rows=()
    for _ in $(seq "$3"); do rows+=("$(printf '. %.0s' $(seq "$3"))"); done
    puzzle "$1" "$2" "${rows[@]}"
}

# field FILTER: of the JSON that the last `run` printed.
field() {
    # shellcheck disable=SC2154 # `run` sets it.
    jq -cr "$1" <<<"$output"
}

# holds FILTER: it is true of the one line of JSON that the last `run` printed.
holds() {
    all_hold "length == 1 and (.[0] | $1)"
}

# all_hold FILTER: it is true of the list of those lines.
all_hold() {
    jq -e -s "$1" <<<"$output"
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    puzzle unique.yaml masyu 'b . .' '. . .' '. . b'
    puzzle multiple.yaml latin '1 . .' '. . .' '. . .'
    puzzle none.yaml sudoku '1 . . 1' '. . 2 .' '. 3 . .' '. . . .'
    puzzle bad.yaml masyu 'b . .' '. x .' '. . b'
}
