#!/usr/bin/env bats
# repair and minimize: symmetries, and what they say when they fail.

load common

# The cells that have clues are the same when read by columns from the right.
QUARTER_TURN='[.grid[] | split(" ") | map(. != ".")] | . == (transpose | reverse)'

@test "repair and minimize keep the symmetry asked for, and do not store it" {
    blank empty.yaml sudoku 9
    run -0 quadrille repair --symmetry rotate4 --json empty.yaml
    holds "$QUARTER_TURN"
    run -0 quadrille check --json - <<<"$output"
    jq '{kind, grid: .solutions[0]}' <<<"$output" >full.json
    quadrille minimize --symmetry rotate4 full.json >least.yaml
    run -1 grep clue_symmetry least.yaml
    run -0 quadrille check --json least.yaml
    holds "$QUARTER_TURN"
    holds '.grid | add | [scan("[1-9]")] | length < 41'
}

@test "a file's own symmetry is kept, unless another is asked for" {
    puzzle full.yaml latin '1 2 3' '2 3 1' '3 1 2'
    echo 'clue_symmetry: mirror4' >>full.yaml
    run -0 quadrille minimize --json full.yaml
    holds '.dropped | length > 0'
    holds '[.grid[] | split(" ") | map(. != ".")] | . == reverse and . == map(reverse)'
    quadrille minimize --symmetry none full.yaml | grep -x 'clue_symmetry: mirror4'
    blank empty.yaml latin 4
    echo 'clue_symmetry: mirror4' >>empty.yaml
    run -1 quadrille check --why --json empty.yaml
    holds '.suggestion.partners | length == 3'
}

@test "a symmetry that cannot be kept is refused, or remarked on" {
    puzzle numbers.yaml hitori '1 1' '1 2'
    run -2 quadrille repair --symmetry rotate numbers.yaml
    [[ $output == *'no pattern to make symmetric'* ]]
    puzzle oblong.yaml masyu 'b . . .' '. . . .' '. . . b'
    run -2 quadrille repair --symmetry rotate4 oblong.yaml
    [[ $output == *'needs a square board'* ]]
    run -2 quadrille minimize --smallest --symmetry rotate 1234341221434321
    puzzle corner.yaml latin '1 .' '. .'
    run -0 quadrille minimize --symmetry rotate corner.yaml
    [[ $output == *'had no rotate symmetry'* ]]
    echo 'clue_symmetry: spiral' >>corner.yaml
    run -0 quadrille check corner.yaml
    [[ $output == *'"spiral" is ignored'* ]]
}

@test "repair names the cells that an answer could still shade" {
    puzzle lax.yaml hitori '1 1 2' '2 3 1' '3 2 4'
    printf 'solution: |\n  # . .\n  . . .\n  . . #\n' >>lax.yaml
    run -1 quadrille repair lax.yaml
    [[ $output == *'r1c3 or r3c1 can still be shaded'* ]]
    run -1 quadrille check --why lax.yaml
    [[ $output == *'r1c3 or r3c1 can still be shaded'* ]]
}

@test "a repair that runs out of time gives the draft that it had reached" {
    blank empty.yaml masyu 32
    sed '0,/\./s//w/' empty.yaml >cornered.yaml # No line runs straight through a corner.
    run -3 --separate-stderr quadrille repair --timeout 3 --json cornered.yaml
    holds '.repaired == false and (.changes | has("r1c1"))'
    run -1 quadrille check --json - <<<"$output"
    holds '.verdict == "multiple"'
}

@test "repair drops a constraint rather than give it a number that says nothing" {
    for wrong in 'whisper 3 r1c1 r2c2 r2c3' 'cage 9 r1c1..r1c4' 'product 12 r1c1..r4c1' \
        'sum 11 r3c3 r3c4 r4c3 r4c4'; do
        puzzle wrong.yaml sudoku '. . . .' '. 3 . 1' '. . . .' '1 . . .'
        echo "constraints: [even r1c3, $wrong]" >>wrong.yaml
        quadrille repair wrong.yaml >mended.yaml
        run -1 grep "^- ${wrong%% *}" mended.yaml
        quadrille check mended.yaml
    done
}

@test "repair gives a whisper the largest gap that holds" {
    puzzle wide.yaml latin '1 3 2 4' '3 1 4 2' '2 4 1 3' '4 2 3 1'
    echo 'constraints: [whisper 3 r1c1 r1c2 r2c2]' >>wide.yaml
    quadrille repair wide.yaml | grep -x -- '- whisper 2 r1c1 r1c2 r2c2'
}
