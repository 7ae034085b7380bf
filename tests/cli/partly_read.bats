#!/usr/bin/env bats
# Puzzles with a rule that is only drawn, or only in words.
# shellcheck disable=SC2154 # `run` sets $stderr.

load common

# with_rules FILE TEXT LINE...: a sudoku whose givens alone allow only 1234, 3412, 2143, 4321.
with_rules() {
    puzzle "$1" sudoku '1 . . 4' '. 4 1 .' '2 . . 3' '. . 2 .'
    printf '%s\n' "rules: $2" "${@:3}" >>"$1"
}

# open_with_rules FILE TEXT LINE...: the same, with givens that allow several grids.
open_with_rules() {
    puzzle "$1" sudoku '1 . . .' '. . . .' '. . . .' '. . . 1'
    printf '%s\n' "rules: $2" "${@:3}" >>"$1"
}

SOLUTION='solution: [1 2 3 4, 3 4 1 2, 2 1 4 3, 4 3 2 1]'

@test "a rule that the text names and no constraint states leaves the verdict unknown" {
    with_rules knights.yaml $'Cells a KNIGHT\xE2\x80\x99s move apart differ.'
    run -3 quadrille check knights.yaml
    [[ $output == *unknown*anti-knight*'allow one grid'*--as-read* ]]
    for command in check info; do
        run -3 quadrille "$command" --json knights.yaml
        holds '.verdict == "unknown" and .as_read == "unique" and (.solutions // []) == []'
    done
    run -3 --separate-stderr quadrille select --unique knights.yaml
    [ -z "$output" ]
    run -0 quadrille check --as-read knights.yaml
    [[ $output == *'unique (the text of its rules was not checked)' ]]
    echo 'constraints: [anti-knight]' >>knights.yaml
    run -1 quadrille check --json knights.yaml
    holds '.verdict == "none" and (has("as_read") | not)'
}

@test "text under another key for the rules counts as the rules" {
    for key in rule ruleset Instructions; do
        with_rules "$key.yaml" 'Normal rules apply.' "$key: Cells a knight's move apart differ."
        run -3 --separate-stderr quadrille check "$key.yaml"
        [[ $output == *unknown*anti-knight* && -z $stderr ]]
        run -0 quadrille convert --json "$key.yaml"
        holds '.rules | startswith("Normal rules apply.\nCells a knight")'
    done
    with_rules translated.yaml 'Normal rules apply.' 'ruleset: {en: One, de: Eins}'
    run -0 --separate-stderr quadrille check translated.yaml
    [[ $stderr == *'unknown key "ruleset"'* ]]
}

@test "it is unique if the rules that were read allow just its stated solution" {
    with_rules stated.yaml 'Thermometers rise.' "$SOLUTION"
    run -0 quadrille check --json stated.yaml
    holds '.verdict == "unique" and .as_read == "unique"'
    run -0 quadrille count stated.yaml
    with_rules other.yaml 'Thermometers rise.' "${SOLUTION/1 2 3 4/1 3 2 4}"
    with_rules unfinished.yaml 'Thermometers rise.' "${SOLUTION/1 2 3 4/1 . 3 4}"
    open_with_rules open.yaml 'Thermometers rise.' "$SOLUTION"
    run -3 quadrille check --json other.yaml unfinished.yaml open.yaml
    all_hold 'map(.verdict) == ["unknown", "unknown", "unknown"]'
}

@test "other words count only if the puzzle has no constraints and is not unique" {
    with_rules all.yaml 'Opposite cells differ.'
    open_with_rules all.yaml 'Opposite cells differ.'
    open_with_rules all.yaml 'Normal sudoku rules apply. Put 1-4 once in each row, column and 2x2 box.'
    open_with_rules all.yaml 'Opposite cells differ.' 'constraints: [even r1c2]'
    open_with_rules all.yaml 'A knight rode by.' 'all_rules_stated: true'
    open_with_rules all.yaml '[Normal rules apply., Opposite cells differ.]'
    open_with_rules all.yaml '対角の数字は異なる'
    open_with_rules all.yaml 'Not all dots are given.' 'constraints: [white r1c1 r1c2]'
    open_with_rules all.yaml 'All dots are given.' 'constraints: [white r1c1 r1c2]'
    run -3 quadrille check --json all.yaml
    [ "$(field .verdict | xargs)" = \
        'unique unknown multiple multiple multiple unknown unknown multiple unknown' ]
}

@test "a text that takes the normal rules back says more than that they apply" {
    open_with_rules other.yaml 'Normal sudoku rules DO NOT apply!'
    run -3 quadrille check --json other.yaml
    holds '.verdict == "unknown" and .as_read == "multiple"'
}

@test "what needs its solutions refuses it, unless it is taken as read" {
    open_with_rules red.yaml 'Red lines are prime.' 'unread: a red line'
    for command in solve count explain repair minimize 'convert --solution' 'solve --all'; do
        read -ra words <<<"$command"
        run -3 --separate-stderr quadrille "${words[@]}" red.yaml
        [[ -z $output && $stderr == *'a red line'*'allow several grids'* ]]
        run -3 --separate-stderr quadrille "${words[@]}" --json red.yaml
        holds '.verdict == "unknown" and .as_read == "multiple"'
        run quadrille "${words[@]}" --as-read red.yaml
        ((status < 2))
    done
    cp red.yaml before.yaml
    run quadrille repair red.yaml -o red.yaml
    cmp red.yaml before.yaml
    quadrille repair --as-read red.yaml | grep -q '^unread: a red line'
}

@test "it is printed, but gets no answer" {
    with_rules knights.yaml "A knight's move."
    run -0 quadrille print knights.yaml -o plain.svg
    run -3 quadrille print knights.yaml -o knights.svg --answers
    [[ $output == *anti-knight* && -e knights.svg && ! -e knights-answer.svg ]]
    run -0 quadrille print knights.yaml -o knights.svg --answers --as-read
    [ -e knights-answer.svg ]
}

@test "a format that would lose the text refuses it" {
    open_with_rules open.yaml 'Opposite cells differ.'
    with_rules greeting.yaml 'Happy birthday!'
    for format in line puzzlink pzprv3 tatham xcc; do
        run -2 --separate-stderr quadrille convert --to "$format" open.yaml
        [[ -z $output && $stderr == *'partly read'* ]]
        run -0 quadrille convert --to "$format" --as-read open.yaml
        run -0 quadrille convert --to "$format" greeting.yaml
    done
}

@test "two such puzzles are repeats only if their words are the same" {
    open_with_rules pack.yaml "A knight's move."
    open_with_rules pack.yaml 'Both long diagonals.'
    open_with_rules pack.yaml "A knight's move." 'unread: a red line'
    open_with_rules pack.yaml "A knight's move." 'title: Again'
    with_rules pack.yaml 'Happy birthday!'
    with_rules pack.yaml 'Get well soon.'
    run -3 --separate-stderr quadrille info --json pack.yaml
    all_hold 'map(.duplicate_of) == [null, null, null, 1, null, 5]'
    [ "$(quadrille select --distinct pack.yaml 2>/dev/null | grep -c '^kind')" = 4 ]
}

@test "a hint agrees with the stated solution, or none is given" {
    with_rules agrees.yaml 'Thermometers rise.' "$SOLUTION"
    run -0 quadrille hint --json agrees.yaml
    with_rules differs.yaml 'Thermometers rise.' "${SOLUTION/1 2 3 4/1 3 2 4}"
    run -3 quadrille hint --json differs.yaml
    holds '.step == null and (.text | contains("breaks the rules that were read"))'
    blank open.yaml sudoku 4
    echo 'rules: Thermometers rise.' >>open.yaml
    run -3 quadrille hint open.yaml
    [[ $output == *'force nothing more'*thermo* ]]
}
