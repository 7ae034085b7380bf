#!/usr/bin/env bats
# Playing a puzzle that has constraints.

load terminal

# Its one solution is 1234, 3412, 2143, 4321.
variant() {
    puzzle variant sudoku '. . . 4' '. . 1 2' '2 1 4 3' '4 3 2 1'
    printf '%s\n' 'rules: Mind the gap.' 'constraints:' '- cage 3 r1c1 r1c2' \
        '- thermo r2c1 r2c2' '- skyscraper 4 r1c1..r1c4' "$@" >>variant.yaml
}

@test "a variant is played to the end, with its rules and its clues in the panel" {
    variant 'author: Anon'
    start variant.yaml
    see 'Cage of 2 cells'
    see 'Skyscraper clue from r1c1'
    press j
    see 'Thermometer, 1st of 2'
    press F1
    see 'Digits rise from the bulb.'
    see 'Mind the gap.'
    see 'Set by Anon'
    press Escape
    enter '3l4kh1l2l3'
    see Solved
}

@test "a selection is added up, from its whole cages and its digits" {
    variant
    start variant.yaml
    enter LLL
    see 'Sum     7 + 1 cell'
    press Escape
    enter h3LH
    see 'Cursor  r1c3, 2 cells'
    screen | grep -q 'Sum     7 *$'
    enter H
    see 'Sum     7 + 1 cell'
    enter H
    see 'Sum     10'
}

@test "a broken constraint is marked and named, until the move is undone" {
    variant
    start variant.yaml
    enter 3
    see 'Dead end'
    see 'r1c1 breaks the 3 cage'
    see '3!'
    see 'No digits fit.'
    enter u
    see 'On track'
    lacks '3!'
}

@test "the keypad stays in reach of the mouse while the rules scroll" {
    variant '- white r3c1 r3c2' '- black r4c3 r4c4' '- odd r1c3' '- renban r4c1..r4c3'
    start variant.yaml
    see PgDn
    press NPage NPage NPage
    see 'Mind the gap.'
    local x y
    read -r x y < <(place_of 'Left to place')
    mouse_press "$((x + 1))" "$((y + 1))"
    mouse_release "$((x + 1))" "$((y + 1))"
    see '[1]'
}

@test "a variant's marks, notes and trial are there again after quitting" {
    variant
    start variant.yaml
    enter '1jft3'
    see '1 deep'
    enter q
    see_exit
    start variant.yaml
    see '1 deep'
    see 'Rules hold'
    enter kl
    see 'Notes   2'
}

@test "a 9x9 with clues on every side fits 80x24 in ASCII, without colour" {
    blank_puzzle framed sudoku 9 9
    printf '%s\n' 'constraints: [sandwich 11 r1c1..r9c1, sandwich 12 r9c9..r1c9,' \
        '  x-sum 13 r2c1..r2c9, x-sum 14 r8c9..r8c1, whisper r5c4..r5c6]' >>framed.yaml
    launch "LC_ALL=C NO_COLOR=1 exec '$QUADRILLE' framed.yaml"
    see 'F1 help'
    local clue
    for clue in 11s 12s '13x|' '|14x' 'w    w' c9 r9; do see "$clue"; done
}

@test "without colour, a broken clue outside the board is marked" {
    blank_puzzle towers latin 4 4
    echo 'constraints: [skyscraper 3 r1c4..r4c4, skyscraper 1 r1c1..r1c4]' >>towers.yaml
    launch "NO_COLOR=1 exec '$QUADRILLE' towers.yaml"
    see 'F1 help'
    enter '4l3l2l1j2h1h4h3j2l1l4l3j4h3h2h1'
    see 'Dead end'
    screen | grep -qE '─!─+┐'
    screen | grep -qE ' 1│ '
}

@test "lines are drawn as their shapes, and the key names them when their rules do not fit" {
    blank_puzzle mixed sudoku 9 9
    printf '%s\n' 'constraints: [thermo r2c2 r3c3, arrow r5c2..r5c5, white r8c1 r8c2]' >>mixed.yaml
    start mixed.yaml
    see '⠤⠤⠤►'
    shows '▄▄▄'
    shows '●━━ thermometer'
}

@test "a hint says how far off the next digit is, and one key plays on to it" {
    cp "$BATS_TEST_DIRNAME/../fixtures/break-in.yaml" .
    start break-in.yaml
    enter '?'
    see 'r8c8, in 3 steps'
    enter '!'
    see '3 steps played'
    see '9 9 9 9 9 9 8 9 9'
    enter 'u?'
    see 'r8c8, in 3 steps'
}

@test "the editor's path opens with the break-in, and one key goes to its hardest step" {
    cp "$BATS_TEST_DIRNAME/../fixtures/break-in.yaml" .
    start edit break-in.yaml
    see 'n walks the'
    enter n
    see 'STEP 1 OF'
    enter nn
    see 'r8c8 is 7'
    enter '*'
    see '· What if'
}
