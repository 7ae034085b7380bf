#!/usr/bin/env bats
# A setter's own rules, through the commands.

load common

# seesaw FILE FIRST_ROW CONSTRAINT...
seesaw() {
    local file=$1 row=$2
    shift 2
    puzzle "$file" sudoku "$row" '3 . . .' '2 . . .' '. . 2 1'
    printf '%s\n' 'define:' '  seesaw:' '    test: x[1] + x[k] == sum(x[2..k-1])' \
        '    look: orange line' '    text: The ends balance the middle.' 'constraints:' >>"$file"
    printf -- '- %s\n' 'seesaw r1c1..r1c4' "$@" >>"$file"
}

@test "an own rule is checked, blamed, repaired and explained in its own words" {
    seesaw one.yaml '1 . . .'
    run -0 quadrille check --json one.yaml
    holds '.solutions == [["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"]]'
    seesaw broken.yaml '1 4 . .'
    run -1 quadrille check --why --json broken.yaml
    holds '.conflict | index("seesaw r1c1..r1c4") != null'
    quadrille repair broken.yaml >mended.yaml
    run -0 quadrille check mended.yaml
    run -0 quadrille explain one.yaml
    [[ $output == *'The ends balance the middle.'* ]]
}

@test "an own rule comes back whole from YAML, JSON and a link" {
    seesaw one.yaml '1 . . .'
    run -0 quadrille convert --to yaml one.yaml
    [[ $output == *'version: 3'* ]]
    for form in '--to yaml' --json '--to sudokupad'; do
        # shellcheck disable=SC2086 # The form is one option or two words.
        quadrille convert $form one.yaml >copy
        run -0 quadrille check --json copy
        holds '.define.seesaw.look == "orange line" and .unread == null and .rules == null'
    done
}

@test "a link with an own rule carries the answer" {
    seesaw one.yaml '1 . . .'
    quadrille convert --to sudokupad one.yaml >link.txt
    run -0 quadrille check link.txt
    [[ $output == *'as intended'* ]]
}

@test "a ready-made rule needs no define, and f-puzzles's lockout is one" {
    echo '{"size": 4, "grid": [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]],
           "lockout": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]}' >link.json
    run -0 quadrille convert --to yaml link.json
    [[ $output == *'version: 2'*'- lockout r1c1 r1c2 r1c3'* ]]
    # The line is 143, 341, 214 or 412, and each first row has 12 of the 288 grids.
    run -0 quadrille count link.json
    [[ $output == *': 48 solutions' ]]
}
