#!/usr/bin/env bats
# Variants as links to f-puzzles and SudokuPad, and as Tatham's game IDs.
# shellcheck disable=SC2154 # `run` sets $stderr.

load common

# thermo FILE: a sudoku with one solution, and more without its constraints.
thermo() {
    puzzle "$1" sudoku '. . . .' '. . 1 .' '. 1 . .' '. . . .'
    printf '%s\n' 'title: Warm' 'constraints:' '- cage 5 r3c3 r4c4' '- thermo r1c1..r1c4' >>"$1"
}

@test "a link is read as the argument, from standard input and from a file" {
    thermo warm.yaml
    quadrille convert warm.yaml >expected.yaml
    for format in fpuzzles sudokupad; do
        quadrille convert warm.yaml --to "$format" -o link.txt
        quadrille convert "$(cat link.txt)" | cmp - expected.yaml
        quadrille convert - <link.txt | cmp - expected.yaml
        quadrille convert link.txt | cmp - expected.yaml
    done
    grep -q '^https://sudokupad.app/fpuzzlesN4Ig' link.txt
}

@test "a link or a game ID under a key of JSON keeps its rules and boxes" {
    thermo warm.yaml
    link=$(quadrille convert warm.yaml --to fpuzzles)
    for text in "$link" 3x2:a1b2c3d4e5f6i; do
        echo "{\"puzzle\": \"$text\"}" | quadrille convert - | cmp - <(quadrille convert "$text")
    done
    run -0 quadrille convert - --json <<<"{\"puzzle\": \"$link\", \"title\": \"Mine\"}"
    holds '.title == "Mine" and (.constraints | length) == 2'
    run -2 quadrille check - <<<"{\"puzzle\": \"$link\", \"constraints\": [\"odd r1c1\"]}"
    [[ $output == *':1: duplicate key "constraints"'* ]]
}

@test "--solution puts the answer into a link" {
    thermo warm.yaml
    link=$(quadrille convert warm.yaml --to fpuzzles --solution)
    [[ $link == 'https://f-puzzles.com/?load=N4Ig'* ]]
    run -0 quadrille convert "$link"
    [[ $output == *$'solution: |\n  1 2 3 4\n  3 4 1 2\n  2 1 4 3\n  4 3 2 1' ]]
}

@test "what was not understood is said beside the verdict, and stays with the puzzle" {
    echo '{"size": 1, "grid": [[{}]], "ladder": [{}]}' >lone.json
    quadrille convert lone.json -o lone.yaml
    quadrille convert lone.yaml --to sudokupad -o lone.txt
    for file in lone.json lone.yaml lone.txt; do
        run --separate-stderr quadrille check --json "$file"
        holds '.unread == "the key \"ladder\""'
        [[ $stderr == "$file":*'not understood: the key "ladder"'* ]]
    done
}

@test "a short link is refused by name, and so is what a link cannot hold" {
    run -2 quadrille check sudokupad.app/warm
    [[ $output == *'SudokuPad short link'* ]]
    run -2 quadrille convert unique.yaml --to sudokupad
    [[ $output == *'not masyu'* ]]
}

@test "kenken goes into a link and comes back whole" {
    link=$(quadrille convert 3:a___aab_,a3d3s1m6 --to fpuzzles)
    quadrille convert "$link" | cmp - <(quadrille convert 3:a___aab_,a3d3s1m6)
}

@test "a link comes with a warning of what f-puzzles cannot open or check" {
    echo '{kind: sudoku, grid: [...., ...., ...., ....], regions: [aaab, cabb, ccdb, cddd],
           constraints: [disjoint]}' >jigsaw.yaml
    run -0 --separate-stderr quadrille convert jigsaw.yaml --to fpuzzles
    [[ $stderr == *'disjoint groups from the usual boxes'* ]]
    quadrille convert "$output" | cmp - <(quadrille convert jigsaw.yaml)
    run -0 --separate-stderr quadrille convert - --to fpuzzles <<<'{kind: latin, grid: [1., ..]}'
    [[ $stderr == *'only sides 3 to 16'* ]]
}

@test "a region sum line sees the rows of a 5x5 link, and has no ends if it is closed" {
    jq -n '{size: 5, grid: [range(5) | [range(5) | {}]],
            regionsumline: [{lines: [["R1C1", "R1C2", "R2C3"]]}]}' >rows.json
    run -0 quadrille count rows.json --json
    holds '.count == 10752'
    puzzle loop.yaml sudoku '. . . .' '. . . .' '. . . .' '. . . .'
    echo 'constraints: [region-sum r1c2 r1c3 r2c3 r2c2 r1c2]' >>loop.yaml
    run -0 quadrille count loop.yaml --json
    holds '.count == 128'
}

@test "a game ID of Towers is solved" {
    run -0 quadrille solve --json 3:3//////3/////
    holds '.solutions == [["1 2 3", "2 3 1", "3 1 2"]]'
}
