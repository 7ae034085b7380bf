#!/usr/bin/env bats
# Playing, by keys and by mouse.

load terminal

solve() {
    start play "$1.yaml"
    see 'On track'
    enter "$2"
    see Solved
}

@test "each kind is played to the end by its keys" {
    solve sudoku '1l2llj2'
    solve latin '1l2hj2'
    solve graeco '1/1'
    solve mex '0l1kh1'
    solve hitori 'xllx'
    solve masyu 'LLJJHHKK'
    solve slitherlink 'LLJJHHKK'
}

@test "arrows move, Shift-arrows draw, and so does a lowered pen" {
    start masyu.yaml
    press S-Right S-Right S-Down Space Down Left Left Up Up
    see Solved
}

@test "any of several solutions wins, and the player is told of them" {
    blank_puzzle open latin 2 2
    start open.yaml
    see 'several solutions'
    enter '2l1j2h1'
    see Solved
}

@test "a puzzle with no solution says so, and no hint blames a mark" {
    puzzle broken masyu 'w . .' '. . .' '. . .'
    start broken.yaml
    see 'no solution'
    see 'Dead end'
    enter 'L?'
    see HINT
    see_no Thinking
    lacks mistake
}

@test "digits add up to one move while they fit" {
    blank_puzzle wide sudoku 12 12
    start wide.yaml
    enter 12
    see '[12]'
    enter u
    see '0/144'
    enter 13
    see '[ 3]'
}

@test "v cycles through how much validation shows" {
    start sudoku.yaml
    enter 'l1' # Repeats the 1 in its column.
    see 'Dead end'
    see '!1!'
    enter vv
    see 'Validation: nothing'
    lacks 'Dead end'
    lacks '!'
    enter v
    see 'Dead end'

    start hitori.yaml
    enter o # Breaks no rule.
    see 'Dead end'
    lacks '!'
    enter v
    see '!'
}

@test "a hint gives where, then why, then a move that can be undone" {
    start sudoku.yaml
    enter '?'
    see 'Look '
    enter '?'
    see 'it decides this'
    enter i
    see 'Lesson · Sudoku'
    see 'easy, 1.'
    press Escape
    see 'it decides this'
    enter '?'
    see '1/3'
    enter u
    see '0/3'
}

walks_to() { shows "$1" || ! enter n; }

@test "a what-if is listed whole, and walking it adds to the picture" {
    "$QUADRILLE" generate hitori --size 8x8 --grade expert --seed 1 >hard.yaml
    start hard.yaml
    for _ in {1..64}; do
        enter '?'
        see 'say why'
        lacks 'What if' || break
        enter '??'
        see played
    done
    enter '?'
    see '1 Suppose'
    see 'That is impossible'
    see 'it breaks here'
    enter n
    see 'STEP 1 OF'
    see 'supposed'
    lacks 'it breaks here'
    eventually walks_to 'it breaks here'
    enter n
    see 'proved'
    enter '?'
    see played
}

@test "a course level opens at its technique, and can be played from the start" {
    {
        printf 'pack: Test course\n---\n' && cat sudoku.yaml && printf -- '---\n'
        "$QUADRILLE" generate sudoku --technique x-wing --seed 1
    } >course.yaml
    start course.yaml
    press Down Enter
    see 'X-wing applies now'
    enter '??'
    see 'HINT · X-wing'
    see 'the pattern'
    press Escape R
    see ' 0/'
}

@test "hints alone finish every kind, however fast they are asked for" {
    for kind in sudoku latin graeco mex hitori masyu slitherlink; do
        start "$kind.yaml"
        enter "$(printf '???%.0s' {1..8})"
        see Solved
    done
}

@test "a hint tells of a mistake first, and takes it back" {
    start hitori.yaml
    enter 'o?'
    see 'A mistake'
    enter '?'
    see 'take it back'
    enter '?'
    see 'On track'
    see 'Marked  0'
}

@test "notes are readable in every cell of a 9x9, and a digit leaves its peers' notes" {
    blank_puzzle empty sudoku 9 9
    start empty.yaml
    enter f
    see 'Notes   1 2 3'
    [[ $(screen | head -22 | grep -o 1-9 | wc -l) == 81 ]]
    enter 3
    see ≠3
    [[ $(screen | grep -o ≠3 | wc -l) == 20 ]]
    resize 120 40
    see 6789
    [[ $(screen | grep -o 6789 | wc -l) == 80 ]]
    enter u
    see_no 1245
}

@test "trials nest, look different, and are kept or dropped" {
    start sudoku.yaml
    enter 't1lt2jj'
    see '2 deep'
    see '2?'
    enter Td
    see '1 deep'
    lacks '2?'
    enter Tk
    see_no deep
    lacks '1?'
    see '1/3'
}

@test "a dead end says what to do, and in a trial only a broken rule shows one" {
    puzzle open sudoku '2 . . .' '. . 2 4' '1 2 . .' '. . . 2'
    start open.yaml
    enter l1
    see 'No rule is broken yet'
    see 'rewind to the mistake'
    enter b
    see 'On track'
    enter t1
    see '1?'
    see 'Rules hold'
    lacks 'No rule is broken yet'
    enter l1
    see 'Dead end'
    see 'end the trial'
    enter uTk
    see 'No rule is broken yet'
}

@test "rewind, restart and reveal can each be undone" {
    start hitori.yaml
    enter 'xlxjo'
    see 'Marked  3'
    enter b
    see 'Marked  1'
    enter u
    see 'Marked  3'
    enter R
    see 'Marked  0'
    enter uS
    see 'Reveal the solution?'
    enter y
    see Solved
    enter u
    see 'Marked  3'
}

@test "a pause hides the board" {
    start sudoku.yaml
    enter p1
    see Paused
    lacks '┃'
    enter p
    see '0/3'
}

@test "one fast drag draws a whole masyu, and is one undo step" {
    start masyu.yaml
    read -r x y < <(place_of '●]')
    mouse_press "$x" "$y"
    mouse_drag $((x + 12)) "$y"
    mouse_drag $((x + 12)) $((y + 6))
    mouse_drag "$x" $((y + 6))
    mouse_drag "$x" "$y"
    mouse_release "$x" "$y"
    see Solved
    enter u
    see '0/4'
    lacks '━'
}

@test "a slitherlink's sides are clicked, and its corners dragged" {
    start slitherlink.yaml
    read -r x y < <(place_of '·]')
    mouse_press $((x + 16)) $((y + 6)) 2
    mouse_release $((x + 16)) $((y + 6)) 2
    see '×'
    enter u
    mouse_press $((x + 3)) "$y"
    mouse_release $((x + 3)) "$y"
    mouse_press $((x + 8)) "$y"
    mouse_drag $((x + 16)) "$y"
    mouse_drag $((x + 16)) $((y + 8))
    see 'r2c2se'
    mouse_drag "$x" $((y + 8))
    mouse_drag "$x" "$y"
    mouse_release "$x" "$y"
    see Solved
}

@test "a fault at a corner is marked there, and Delete clears that corner" {
    start slitherlink.yaml
    enter LLhJ
    see 'r1c2nw'
    see '!┳!'
    enter k
    press DC
    see_no '━'
}

@test "clicks shade, keep, and press the footer's keys" {
    start hitori.yaml
    click_on ' 4 '
    see '░4░'
    click_on undo
    see_no '░4░'
    click_on ' 4 ' 2
    see '(4)'
}

@test "a large board is compact before it scrolls, and follows the cursor and the wheel" {
    blank_puzzle middling masyu 17 17
    start middling.yaml
    lacks more
    blank_puzzle giant masyu 40 58
    start giant.yaml
    see '↓ 21 more'
    mouse_press 10 10 65
    see '↓ 18 more'
    enter $'g40 58\r'
    see r40c58
    see '↑ 21 more'
    see '[·]'
}

@test "keys work and q quits while the worker is busy on a 128x128 board" {
    awk 'BEGIN { print "kind: masyu\ngrid: |"
        for (r = 0; r < 128; r++) { line = "  "
            for (c = 0; c < 128; c++) line = line (r % 5 == 2 && (7 * r + c) % 9 == 4 && c > 1 && c < 126 ? "w" : ".")
            print line } }' >huge.yaml
    start huge.yaml
    enter '?jjl'
    see r3c2
    enter '?q'
    see_exit
}

@test "a puzzle on standard input takes its keys from the terminal" {
    launch "exec '$QUADRILLE' play - <hitori.yaml"
    see 'On track'
    enter xllx
    see Solved
}

@test "the explorer goes anywhere in the table, and shows its working" {
    start play mex
    see 'row 1, column 1'
    enter $'g1997 2018\r'
    see 'VALUE · 45'
    see 11111001100
    see '(44)'
    enter '?'
    see 'left, column 1997'
    enter $'g9223372036854775808 1\rkh'
    see 9223372036854775807
    enter $'g0 1\r'
    see 'from 1 to 2^63'
}

@test "a hint marks the first mistake alone, among other broken rules" {
    start sudoku.yaml
    enter '3l4j??'
    see 'take it back'
    see '!3!'
    lacks '!4!'
}

@test "a hint's legend is the same at every size of the board" {
    puzzle edge masyu '. . w . .' '. . . . .'
    start edge.yaml
    enter '??'
    see 'it rests on this'
    enter z
    see '═○═'
    shows 'it rests on this'
}

@test "a masyu's pearls grow in a large window" {
    puzzle pearls masyu 'b . . .' '. . . w' '. . . .' '. . . .'
    start pearls.yaml
    see '[●]'
    resize 120 40
    see '█   █'
    shows '█[█]█'
}
