#!/usr/bin/env bats
# `convert`, and how a SOURCE that cannot be read is refused.

load common

@test "a puzzle comes back from each format, as a file or as the argument" {
    quadrille convert unique.yaml >expected.yaml
    for format in yaml puzzlink pzprv3 tatham; do
        quadrille convert unique.yaml --to "$format" | quadrille convert - | cmp - expected.yaml
    done
    quadrille convert "$(quadrille convert unique.yaml --to puzzlink)" | cmp - expected.yaml
    quadrille convert "$(quadrille convert unique.yaml --to tatham)" | cmp - expected.yaml
    run -0 quadrille convert 1..1..2..3...... --to line
    [ "$output" = 1..1..2..3...... ]
}

@test "what a format cannot hold is refused, and the rest is written" {
    run -2 --separate-stderr quadrille convert multiple.yaml unique.yaml --to tatham
    [ "$output" = 3x3:BgB ]
    # shellcheck disable=SC2154 # `run` sets it.
    [[ $stderr == multiple.yaml:2:*"not latin"* ]]
    run -2 quadrille convert unique.yaml --to pdf
    run -2 quadrille convert unique.yaml --to tatham --solution
}

@test "--solution adds the answer, and says when there is none" {
    run -0 quadrille convert unique.yaml --solution
    [[ $output == *"se ew sw"* ]]
    run -0 quadrille convert unique.yaml --solution --json
    holds '.solution == ["se ew sw", "ns . ns", "ne ew nw"]'
    run -1 quadrille convert none.yaml --solution
    [[ $output == *"no solution"* ]]
}

@test "a sheet holds every puzzle, with its title escaped and its solution on request" {
    printf 'title: "<b> & \\e[0m"\n' >>unique.yaml
    quadrille convert unique.yaml none.yaml --to svg -o sheet.svg
    [ "$(grep -c '^<svg xmlns' sheet.svg)" = 1 ]
    [ "$(grep -c '^<svg x=' sheet.svg)" = 3 ] # Two boards, and their rules.
    grep -q '>Draw one loop' sheet.svg
    [ "$(grep -c '<circle' sheet.svg)" = 2 ]
    grep -qF '>&lt;b&gt; &amp;  [0m<' sheet.svg
    run -1 grep '<line' sheet.svg
    [ "$(quadrille convert unique.yaml --to svg --solution | grep -c '<line')" = 8 ]
    quadrille convert none.yaml --to svg -o one.svg
    grep -qx "<title>$(sed -n 's/^kind: \(.\)/\u\1/p' none.yaml)</title>" one.svg
    [ "$(grep -c '<path' one.svg)" = 2 ]
}

@test "xcc holds one puzzle, with as many covers as it has solutions" {
    quadrille convert multiple.yaml --to xcc -o latin.dlx
    run -0 quadrille xcc latin.dlx --json
    [ "$(field .count)" = 4 ]
    run -2 quadrille convert multiple.yaml unique.yaml --to xcc
    [[ $output == *"holds one puzzle"* ]]
}

@test "--json gives each puzzle, and its text in the format asked for" {
    run -0 --separate-stderr quadrille convert unique.yaml --json --to tatham
    [ "$(field '[.kind, .grid[0], .text]')" = '["masyu","b . .","3x3:BgB\n"]' ]
}

@test "a pack survives jq, with its details and the grade that it states" {
    printf 'title: Loop 🧩\nauthor: Ann\nsource: A "book"\nnote: |\n  One\n  Two\ngrade: expert\n' >>unique.yaml
    cat unique.yaml multiple.yaml >pack.yaml
    quadrille convert pack.yaml >expected.yaml
    for options in -c -a -s -S; do
        quadrille convert pack.yaml --json | jq "$options" . | quadrille convert - 2>&1 | diff expected.yaml -
    done
    run -0 quadrille explain unique.yaml --json
    holds '.author == "Ann" and .stated_grade == "expert" and .grade == "easy"'
    run -0 --separate-stderr quadrille convert - <<<"$output"
    [[ $output == *"grade: expert"* ]]
}

@test "a draft survives jq, with its answer, symmetry and marked cells" {
    printf '%s\n' 'kind: sudoku' 'grid: [1..., ...., ...., ...1]' 'clue_symmetry: rotate' \
        'solution: [1234, 3412, 2143, 4321]' 'clue_pattern: [.x.., ...., ...., ..x.]' >draft.yaml
    run -1 quadrille check draft.yaml --json --why
    holds '.clue_symmetry == "rotate" and .clue_pattern == [". x . .", ". . . .", ". . . .", ". . x ."]'
    quadrille convert draft.yaml >expected.yaml
    quadrille convert draft.yaml --json | jq . | quadrille convert - 2>&1 | diff expected.yaml -
}

@test "an empty last row or column of a spreadsheet is refused on a slitherlink, whose size it would change" {
    printf '%s\n' 3,,3,, ,,2,,0 2,,,, ,1,,1, ,,,,3 ,,,, >row.csv
    run -2 --separate-stderr quadrille convert row.csv --to puzzlink
    [[ $stderr == *"last row is empty"* && -z $output ]]
    printf '%s\n' 3,,3,,, ,,2,,0, 2,,,,, ,1,,1,, ,,,,3, >column.csv
    run -2 --separate-stderr quadrille convert column.csv --to puzzlink
    [[ $stderr == *"last column is empty"* && -z $output ]]
}

@test "what is no puzzle file is refused with its cause" {
    : >empty
    for case in "empty:is empty" ".:directory" "missing.yaml:No such file" "/dev/zero:binary"; do
        run -2 quadrille convert "${case%%:*}"
        [[ $output == "${case%%:*}:"*"${case#*:}"* ]]
    done
}

@test "endless input is refused" {
    run -2 quadrille convert - < <(tr '\0' 1 </dev/zero 2>/dev/null)
    [[ $output == *"longer than the limit"* ]]
    run -2 quadrille convert - < <(yes '1 1 2' 2>/dev/null)
    [[ $output == *"more rows than the limit"* ]]
}

# A saved game: its kind, its board, and then each row of its grid.
saved_game() {
    printf 'kind: %s\ngame: {seconds: 7, board: "@2 %s"}\ngrid: |\n' "$1" "$2"
    printf '  %s\n' "${@:3}"
}

position_as() { "$QUADRILLE" convert - --position --to "$1" | tr '\n' /; }

@test "--position writes a saved game's entries" {
    sudoku=$(saved_game sudoku 'r1c1=1@1' '. . 3 4' '3 4 1 .' '2 1 4 3' '4 3 2 1')
    [[ $(position_as line <<<"$sudoku") == 1.34341.21434321/ ]]
    [[ $(position_as pzprv3 <<<"$sudoku") == *'/4 3 2 1 /1 . . . /. . . . /. . . . /. . . . /' ]]
    [[ $("$QUADRILLE" convert - --position <<<"$sudoku" | position_as line) == 1.34341.21434321/ ]]
    [[ $("$QUADRILLE" convert - --to line <<<"$sudoku") == ..34341.21434321 ]]
    [[ $(saved_game hitori 'r1c1=shaded@1 r1c2=kept@2' '1 1' '2 3' | position_as pzprv3) == \
        'pzprv3/hitori/2/2/1 1 /2 3 /# + /. . /' ]]
    [[ $(saved_game masyu 'r2c1-r2c2=line@1 r1c3-r2c3=cross@2' 'w . b' '. . w' |
        position_as pzprv3) == 'pzprv3/mashu/2/3/1 . 2 /. . 1 /0 0 /1 0 /0 0 -1 /' ]]
    run "$QUADRILLE" convert - --position --to puzzlink <<<"$sudoku"
    [[ $status == 2 && $output == *'--position goes with'* ]]
}
