#!/usr/bin/env bats
# hint and explain. The unit tests judge the reasoning; these hold the commands to their output and
# their exit statuses.

load common

EXTREME=54......8...3.65....9...1..6.8...........7..19.5....7...25.17.....82.9......6.4..

@test "hint gives a step in words and in JSON" {
    puzzle hitori.yaml hitori '1 2 1 3 2' '3 4 5 1 6'
    run -0 quadrille hint hitori.yaml
    [[ $output == "Sandwich:"*"r1c2 is kept"*"r1c5 is shaded"* ]]
    run -0 quadrille hint --json hitori.yaml
    holds '.kind == "hitori" and .outcome == "step" and .step.technique == "sandwich" and
        .step.sets == {r1c2: "kept", r1c5: "shaded"} and .step.removes == {} and .step.length == 2'
}

@test "hint gives a saved game one deduction, and a bare puzzle its next move" {
    puzzle saved.yaml hitori '1 2 1 3 2' '3 4 5 1 6'
    printf 'game:\n  board: "@1 r2c5=kept@1"\n' >>saved.yaml
    run -0 quadrille hint --json saved.yaml
    holds '.step.technique == "sandwich" and .step.sets == {r1c2: "kept"} and .step.length == 1'
}

@test "hint says when nothing is forced, there is no solution, or all is done" {
    puzzle blank.yaml latin '. .' '. .'
    run -1 quadrille hint --json blank.yaml
    holds '.step == null and .outcome == "nothing-forced"'
    puzzle clash.yaml latin '1 .' '. 2'
    run -1 quadrille hint clash.yaml
    [[ $output == *"no solution"* ]]
    puzzle full.yaml latin '1 2' '2 1'
    run -0 quadrille hint --json full.yaml
    holds '.step == null and .outcome == "solved"'
}

@test "hint goes on from a saved game's marks, or names its mistake" {
    puzzle right.yaml latin '1 .' '. .'
    cp right.yaml wrong.yaml
    printf 'game:\n  board: "@2 r1c2=2@1 r2c1=2@2"\n' >>right.yaml
    printf 'game:\n  board: "@2 r1c2=2@1 r2c2=2@2"\n' >>wrong.yaml
    run -0 quadrille hint --json right.yaml
    holds '.step.sets == {r2c2: "1"}'
    run -0 quadrille hint --json wrong.yaml
    holds '.outcome == "mistake" and .slot == "r2c2" and .step == null'
}

@test "the steps of explain fill in what solve finds, and remove none of it" {
    run -0 quadrille solve --json "$EXTREME"
    jq '[.solutions[0] | to_entries[] | .key as $row | .value | split(" ") | to_entries[] |
        {key: "r\($row + 1)c\(.key + 1)", value}] | from_entries' <<<"$output" >solution.json
    run -0 quadrille explain --json "$EXTREME"
    holds '.solved and .grade == "extreme" and .rating >= 8 and .techniques["what-if"] > 0 and
        ([.techniques[]] | add) == (.steps | length)'
    jq -e --slurpfile solution solution.json '$solution[0] as $digits |
        ([.steps[].sets] | add | length == 57 and all(to_entries[]; .value == $digits[.key])) and
        all(.steps[].removes | to_entries[]; .key as $cell | all(.value[]; . != $digits[$cell]))' \
        <<<"$output"
}

@test "explain ends with the techniques, the grade and the rating" {
    puzzle corners.yaml masyu 'b . . . b' '. . . . .' '. . . . .' '. . . . .' 'b . . . b'
    run -0 quadrille explain corners.yaml
    [[ $output == "   1. Blocked leg: "*"  Blocked leg"*"; grade easy, rating 1.5" ]]
    run -0 quadrille explain --json corners.yaml
    holds '[.steps[].sets] | add | length == 40 and .["r1c1-r1c2"] == "line"'
}

@test "explain does not grade a mex window, or a puzzle with several solutions" {
    puzzle window.yaml mex '. .' '. .'
    run -0 quadrille explain --json window.yaml
    holds '.solved and .grade == null and ([.steps[].sets] | add) ==
        {r1c1: "0", r1c2: "1", r2c1: "1", r2c2: "0"}'
    puzzle open.yaml latin '1 2 .' '. . .' '. . .'
    run -1 quadrille explain --json open.yaml
    holds '(.solved | not) and .grade == null and [.steps[].sets] == [{r1c3: "3"}]'
}

@test "explain says when time ran out" {
    run -3 quadrille explain --json --timeout 0.000001 "$EXTREME"
    holds '(.solved | not) and .outcome == "unknown" and .grade == null'
}

@test "an easy killer opens with the rule of 45, and keeps its grade" {
    run -0 quadrille explain --json "$BATS_TEST_DIRNAME/../fixtures/easy-killer.yaml"
    holds '.grade == "easy" and .rating == 2.4 and
        .steps[0].technique == "rule-of-45" and all(.steps[:10][]; .sets != {})'
}

@test "a path opens with its break-in, which is also the hint told whole" {
    run -0 quadrille explain --json "$BATS_TEST_DIRNAME/../fixtures/break-in.yaml"
    holds '.rating == 8.3 and [.steps[:3][].sets] == [{}, {}, {r8c8: "7"}]'
    run -0 quadrille hint --json "$BATS_TEST_DIRNAME/../fixtures/break-in.yaml"
    holds '.step.sets == {r8c8: "7"} and .step.length == 3'
}
