#!/usr/bin/env bats

load terminal

SUDOKU_LINE=3........7.15........3..867..9.5...32..6.3..45...4.2..182..9........21.6........8

has_spare() { grep -rqs "$1" "$XDG_STATE_HOME/quadrille/drafts"; }
verdict_of() { "$QUADRILLE" check --json "$1" | jq -r .verdict; }
grid_of() { "$QUADRILLE" check --json "$1" | jq -r '.grid | join("|")'; }

@test "a slitherlink takes numbers in its cells, and its answer at their corners" {
    start edit slitherlink --size 1x2
    enter 3l3
    see Unique
    enter 0
    see 'No solution'
    press BSpace Tab
    enter lJHHKLL
    see 'r1c2ne'
    see 'It keeps every rule'
}

@test "the verdict follows every key, with undo and redo" {
    start edit masyu --size 3x3
    see '2+ solutions'
    enter jjllbkkhhb
    see Unique
    see 'No pearl is redundant'
    enter lb
    see 'No solution'
    see 'r1c2'
    see_no Unique
    press BSpace
    see Unique
    enter w
    see 'redundant'
    see_no 'No pearl is'
    enter uu
    see 'No solution'
    enter r
    see Unique
}

@test "a variant's findings name its constraints, and the rules that no board can meet" {
    puzzle clash sudoku .... .... .... ....
    cp clash.yaml kings.yaml
    echo 'constraints: [sum 9 r1c1]' >>clash.yaml
    echo 'constraints: [anti-king]' >>kings.yaml
    start edit kings.yaml
    see 'No solution'
    see 'anti-king cannot be filled'
    enter q
    start edit clash.yaml
    see 'sum 9 r1c1'
}

@test "several solutions are counted and shown in turn, and the suggestion mends them" {
    puzzle two sudoku 1234 3412 '2.4.' '4.2.'
    start edit two.yaml
    see 'only in solution B'
    see 'Count   2'
    enter jjl
    see 'Can be  1 3'
    enter nn
    see 'Solution 2 of 2'
    press Escape
    see 'leaves one'
    press Enter
    see Unique
    see 'GRADE · easy'
    enter n
    see 'STEP 1 OF 3'
    enter s
    see Saved
    [ "$(verdict_of two.yaml)" = unique ]
}

@test "digits add up while they fit, as one undo step" {
    start edit new.yaml --kind latin --size 12
    enter 12l13l5l11us
    see Saved
    [[ $(grid_of new.yaml) == '12 3 5 . .'* ]]
}

@test "a graeco cell takes a half at a time" {
    start edit new.yaml --kind graeco --size 3
    enter 1/2l/3s
    see Saved
    [[ $(grid_of new.yaml) == '1/2 ./3 .|'* ]]
}

@test "a drawn answer is saved, supplies clues and marks those at odds with it" {
    start edit ring.yaml --kind masyu --size 4
    press Tab
    enter LLLJJJHHHKKK
    see 'It keeps every rule'
    press Tab
    enter ' jlw'
    see 'at odds'
    press DC
    see_no 'at odds'
    enter s
    see Saved
    [[ $(grid_of ring.yaml) == 'b . . .|. . . .|'* ]]
    grep -q 'se ew ew sw' ring.yaml
}

@test "an answer drawn by one drag is one undo step" {
    start edit masyu --size 3x3
    see '2+ solutions'
    read -r x y < <(place_of '[·]')
    press Tab
    mouse_press $((x + 1)) "$y"
    mouse_drag $((x + 7)) "$y"
    mouse_drag $((x + 13)) "$y"
    mouse_release $((x + 13)) "$y"
    see changed
    enter u
    see_no changed
}

@test "resizing, symmetry, a title and a trial" {
    start edit new.yaml
    enter 'cmasyu 3x4'
    press Enter
    enter 'ybiA: title'
    press Enter
    enter tlwTds
    see Saved
    [ "$(grid_of new.yaml)" = 'b . . .|. . . .|. . . b' ]
    [ "$("$QUADRILLE" check --json new.yaml | jq -r .title)" = 'A: title' ]
}

@test "Enter places a suggestion with its partner" {
    start edit masyu --size 6x6
    enter yjjlb
    see 'places them'
    press Enter
    see '4 pearls'
    see Unique
    see 'with its'
}

@test "a variant with no givens is offered a constraint" {
    blank_puzzle lines sudoku 4 4
    echo 'constraints: [thermo r1c1..r1c4]' >>lines.yaml
    start edit lines.yaml
    see 'places it'
    press Enter
    see '2 clues'
    enter s
    see Saved
    [ "$(grep -o 'thermo r' lines.yaml | wc -l)" -eq 2 ]
}

@test "the panel names the cells that an answer could still shade" {
    printf 'solution: ["#.#", "...", "..."]\n' >>hitori.yaml
    start edit hitori.yaml
    see 'r3c3 can'
    see 'until your answer'
}

@test "the symmetry is remembered on reopening" {
    printf 'kind: masyu\ngrid: [...., ...., ...., ....]\n' >four.yaml
    start edit four.yaml
    enter yyyys
    see Saved
    grep -qx 'clue_symmetry: rotate4' four.yaml
    start edit four.yaml
    see rotate4
    enter bs
    see Saved
    [ "$(grid_of four.yaml)" = 'b . . b|. . . .|. . . .|b . . b' ]
}

@test "a pasted puzzle replaces the board" {
    start edit masyu
    mux set-buffer "$SUDOKU_LINE"
    mux paste-buffer -p
    see '26 clues'
    see Unique
}

@test "a resize or a paste that would drop something names it, and waits for a yes" {
    printf '%s\n' 'kind: sudoku' 'grid: [...1, ...., 4..., ....]' \
        'regions: [aabb, aabb, cddd, cccd]' 'constraints: [sandwich 5 r1c1..r1c4]' >resize.yaml
    start edit resize.yaml
    press c 6 Enter
    see sandwich
    see regions
    press Enter
    see_no 'Go on?'
    shows '4×4'
    press c 6 Enter y
    see '6×6'
    mux set-buffer "$SUDOKU_LINE"
    mux paste-buffer -p
    see 'would drop 2 clues'
    enter y
    see '26 clues'
}

@test "a paste of several lines is kept whole, in the rules as lines and in a title as one" {
    start edit sudoku.yaml
    enter $'W\e[200~One.\r\nTwo.\rThree.\r\e[201~'
    see '3 lines'
    enter $'\ri\e[200~First\rsecond\r\e[201~\rs'
    see Saved
    grep -qx 'title: First second' sudoku.yaml
    [ "$(sed -n '/^rules:/,/Three/p' sudoku.yaml | tail -n +2 | tr -d ' ')" = $'One.\nTwo.\nThree.' ]
}

@test "a paste that is too long to keep whole is refused" {
    start edit sudoku.yaml
    yes "$SUDOKU_LINE" | head -n 13000 >many
    mux load-buffer many
    mux paste-buffer -p
    see 'over 1 MB'
    shows '4×4'
}

@test "a long link is pasted at the prompt, and what it hides is said on the screen" {
    printf '%s\n' 'kind: latin' 'title: Linked' 'grid: [1., ..]' 'constraints: [odd r2c2]' \
        'unread: fog' "rules: $(seq 3000 | xargs)" >long.yaml
    start edit masyu
    enter p
    mux set-buffer "$("$QUADRILLE" convert long.yaml --to sudokupad)"
    mux paste-buffer -p
    press Enter
    see Linked
    see fog
    see Unknown
}

@test "a prompt has a cursor, so a rule's test can be changed in the middle" {
    start edit new.yaml --kind latin --size 4
    enter 'LFp: x[1] < x[2'
    press Home
    enter u
    press End
    enter ']'
    see 'allows 6 ways'
    press Left Left Left Left Left Left Delete
    enter '> 1 +'
    see 'allows 3 ways'
    press Enter
    enter 'It falls.' && press Enter
    enter 'red cage' && press Enter
    enter s
    see Saved
    grep -F 'test: x[1] > 1 + x[2]' new.yaml
    grep -F 'up r1c1 r1c2' new.yaml
}

@test "saving in a pack changes that puzzle alone" {
    printf '%s\n' 'pack: Two' --- '# Mine.' 'kind: hitori' 'grid: |' '  12' --- 'kind: hitori' \
        'grid: |' '  1 2' >pack.yaml
    sed '$s/1 2/2 2/' pack.yaml >expected
    start edit pack.yaml
    enter ']2s'
    see Saved
    diff expected pack.yaml
}

@test "two editors keep each other's changes, and ask where they clash" {
    start edit hitori.yaml
    window=second start edit hitori.yaml
    enter i && enter Mine && press Enter && enter s
    see Saved
    window=second
    enter 4s
    see 'changes made there'
    see Mine
    window=first
    enter 3s
    see 'r1c1 (yours 3,'
    enter t
    see 'changes made there'
    [[ $(grid_of hitori.yaml) == '4 1 1'* ]]
    grep -q 'title: Mine' hitori.yaml
}

# shellcheck disable=SC2034 # The helpers read $window.
@test "a second editor's draft comes back after kill -9, though the first has saved since" {
    start edit hitori.yaml
    window=second
    start edit hitori.yaml
    enter l4
    eventually grep -rqs '1 4 1' "$XDG_STATE_HOME"
    kill -KILL "$(pane pane_pid)"
    window=first
    enter 3s
    see Saved
    window=second
    start edit hitori.yaml
    see Recovered
    enter s
    see Saved
    [[ $(grid_of hitori.yaml) == '3 4 1'* ]]
}

@test "a foreign file is saved beside itself" {
    echo "$SUDOKU_LINE" >line.txt
    start edit line.txt
    enter l2s
    see 'line.yaml'
    press Enter
    see Saved
    [ "$(cat line.txt)" = "$SUDOKU_LINE" ]
    [[ $(grid_of line.yaml) == '3 2 .'* ]]
}

@test "quitting asks about unsaved changes, even from a test" {
    start edit new.yaml --kind masyu --size 3
    enter be
    see 'On track'
    enter LLJJHHKK
    see Solved
    enter e
    see '2+ solutions'
    enter eq
    see 'unsaved changes'
    press Escape
    see_no 'unsaved changes'
    enter qs
    see_exit
    start edit new.yaml
    enter wqd
    see_exit
    [ "$(grid_of new.yaml)" = 'b . .|. . .|. . .' ]
    run has_spare masyu
    [ "$status" -ne 0 ]
}

@test "e leads from a game to its puzzle and back to the same game" {
    puzzle ring masyu b.. ... ..b
    start play ring.yaml
    enter LLJJey
    see Unique
    enter eHHKK
    see Solved
}

@test "a draft survives kill -9" {
    start edit new.yaml --kind masyu --size 3
    enter blw
    eventually has_spare 'b w'
    kill -9 "$(pane pane_pid)"
    eventually pane_is pane_dead 1
    start edit new.yaml
    see Recovered
    see '2 pearls'
}

@test "the largest board takes keys and quits" {
    start edit masyu --size 128
    enter jjllbjjllwjjllb
    see '3 pearls'
    enter qd
    see_exit
}

@test "what cannot be edited is refused before the screen opens" {
    run "$QUADRILLE" edit mex
    [ "$status" -eq 2 ]
    [[ $output == *'cannot be edited'* ]]
    echo 'kind: [' >bad.yaml
    run "$QUADRILLE" edit bad.yaml
    [ "$status" -eq 2 ]
    [[ $output == bad.yaml:* ]]
}

@test "the editor's help lists only the clues of the kind on show" {
    start edit hitori
    press F1
    see 'Set a number'
    lacks pearl
}

@test "the cursor shows on a redundant number between two sides of a slitherlink's loop" {
    printf 'kind: slitherlink\ngrid: [3 1, 3 1]\n' >pair.yaml
    start edit pair.yaml
    see redundant
    see '┃ [-3-] ┃'
}
