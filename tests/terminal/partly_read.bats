#!/usr/bin/env bats
# Playing and editing a puzzle with a rule that is only drawn, or only in words.

load terminal

# The rules that are read allow 1 and 2 either way round in r1c1, r1c2, r3c1 and r3c2.
two_ways() {
    puzzle red sudoku '. . 3 4' '3 4 1 2' '. . 4 3' '4 3 2 1'
    printf '%s\n' "$@" >>red.yaml
}

@test "the stated solution alone wins, and marks are judged against it" {
    two_ways 'unread: a red line' 'solution: [2 1 3 4, 3 4 1 2, 1 2 4 3, 4 3 2 1]'
    start red.yaml
    see 'On track'
    enter 1
    see 'Dead end'
    enter l2jj1h2
    see 'Cursor  r3c1'
    see 'Dead end'
    enter 1l2kk1h2
    see Solved
}

@test "a stated solution wins though it breaks a rule that was misread" {
    two_ways 'unread: a red line' 'constraints: [less r1c1 r1c2]' \
        'solution: [2 1 3 4, 3 4 1 2, 1 2 4 3, 4 3 2 1]'
    start red.yaml
    enter 2l1
    see 'Cursor  r1c2'
    see 'On track'
    enter jj2h1
    see Solved
}

@test "with no stated solution it is never on track, solved or revealed" {
    two_ways "rules: A knight's move."
    start red.yaml
    see 'Rules hold'
    see anti-knight
    enter S
    enter y
    see 'is not known'
    enter 1l2jj1h2
    see 'keeps every rule'
    see 'Rules hold'
    enter 3
    see 'Dead end'
}

@test "a greeting does not keep a unique puzzle from being won, and only once" {
    echo 'rules: Happy birthday!' >>sudoku.yaml
    start sudoku.yaml
    see 'On track'
    enter 1l2llj2
    see Solved
    press q
    see_exit
    cp "$XDG_STATE_HOME/quadrille/progress.yaml" before.yaml
    start sudoku.yaml
    see Solved
    press q
    see_exit
    cmp "$XDG_STATE_HOME/quadrille/progress.yaml" before.yaml
}

@test "one key of the editor says that no rule is missing, and that is saved" {
    two_ways "rules: A knight rode by." 'unread: a red line'
    start edit red.yaml
    see Unknown
    see 'no rule is missing'
    enter '!'
    see '2+ solutions'
    enter u
    see Unknown
    enter rs
    see saved
    "$QUADRILLE" check --json red.yaml | jq -e '.verdict == "multiple" and .all_rules_stated'
}
