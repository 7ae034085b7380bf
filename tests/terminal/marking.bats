#!/usr/bin/env bats
# The tools for harder puzzles: selections, corner marks, colours, the highlight and jumps.

load terminal

start_without_colour() {
    launch "NO_COLOR=1 exec '$QUADRILLE' $1"
    see 'F1 help'
}

start_blank() {
    blank_puzzle blank "$1" "$2" "$2"
    start blank.yaml
}

@test "a digit or Delete goes to every selected cell, as one move" {
    start_blank latin 5
    enter 'LJ'
    press S-Right
    see '{ }'
    enter 3
    see '4/25'
    press DC
    see '0/25'
    enter u
    see '4/25'
    enter u
    see '0/25'
    press Escape
    see_no '{ }'
}

line_is() { [[ $(screen | grep -m1 "^ *$1[ !][[┃│|]") == *"$2"* ]]; }
see_in_row() { eventually line_is "$@"; }

goes_to() {
    local cell=$1
    shift
    press "$@"
    eventually cursor_is "$cell"
}

cursor_is() { screen | grep -qE "Cursor +$1\b"; }

@test "the first screen shows none of the tools, and help lists them last" {
    start_blank sudoku 9
    for word in corner colour highlight Tab; do lacks "$word"; done
    resize 80 70
    press F1
    see 'FOR HARDER PUZZLES'
    [[ $(screen) == *'Quit; a game'*'one corner mark'*'next empty cell'* ]]
}

@test "a note goes to all selected cells, and leaves them only when all have it" {
    start_blank latin 4
    enter '.1.2LL.1'
    see '3 cells'
    enter '.3.2.1'
    press Escape
    enter h
    see 'Notes   2 3'
    see 'pen (Space)'
    enter u
    see 'Notes   1 2 3'
}

@test "a drag selects, the right button and + pick cells apart, and a click selects nothing" {
    start_blank latin 5
    read -r x y < <(place_of '[ ]')
    mouse_press "$x" "$y"
    mouse_drag $((x + 16)) "$y"
    mouse_release $((x + 16)) "$y"
    see '3 cells'
    mouse_press "$x" $((y + 8)) 2
    mouse_release "$x" $((y + 8)) 2
    see 'r3c1, 4 cells'
    enter 'jj+'
    see 'r5c1, 5 cells'
    enter '+2'
    see '4/25'
    mouse_press "$x" "$y"
    see_no ' cells'
}

@test "corner marks stand beside notes, go when the digit is placed, and show in ASCII" {
    start_blank sudoku 9
    enter ',,12'
    see 'corners (Esc)'
    press Escape
    enter '.5.7'
    see_in_row 1 '¹² 57'
    enter 'l1'
    see_in_row 1 '² 57'
    lacks '¹'
    enter uq
    see_exit
    launch "LC_ALL=C $QUADRILLE blank.yaml"
    see_in_row 1 "12'57"
}

@test "Delete clears the digit, then the notes, and last the colour" {
    start_blank latin 4
    enter 'c3,1.24'
    see '1/16'
    press DC
    see 'Corners 1'
    press DC
    see_no 'Corners'
    lacks 'Notes'
    shows 'Colour  green'
    press DC
    see_no 'Colour'
}

@test "every kind takes colours, which are letters only without colour, and are undone and saved" {
    for kind in sudoku latin graeco mex hitori masyu; do
        start "$kind.yaml"
        enter c5
        see 'Colour  violet'
        [[ $(screen | cut -c1-44 | sed '1d;$d') != *v* ]]
        enter c2uq
        see_exit
        start_without_colour "$kind.yaml"
        see 'Colour  violet'
        screen | cut -c1-44 | sed '1d;$d' | grep -q v
        enter r
        see 'Colour  yellow'
        enter uu
        see_no Colour
    done
}

@test "the mouse paints a masyu's faces, with a colour for each button" {
    blank_puzzle blank masyu 8 8
    start_without_colour blank.yaml
    read -r x y < <(place_of '[·]')
    enter cc
    see '1 blue'
    mouse_press $((x + 3)) $((y + 1))
    mouse_drag $((x + 11)) $((y + 1))
    mouse_release $((x + 11)) $((y + 1))
    mouse_press $((x + 15)) $((y + 1)) 2
    mouse_release $((x + 15)) $((y + 1)) 2
    press Escape
    see 'b   b   b   y'
    enter uu
    see_no 'b   b'
}

@test "the tools work by mouse alone" {
    start_blank latin 5
    click_on Writing
    see ', corner'
    click_on ', corner'
    see 'corners (Esc)'
    click_on '3  4  5'
    see 'Corners 3'
    click_on '4  5' 2
    see 'Notes   4'
    click_on 'c colour'
    see '4 red'
    click_on '4 red'
    see 'Colour  red'
    click_on 'V check'
    see 'No mistake'
}

@test "a highlight stays as the cursor moves, shows in notes, and is saved" {
    puzzle blank latin '1 2 . .' '. . . .' '. . . .' '. . . .'
    start blank.yaml
    enter 'f*2jj'
    see 'Lit     2'
    lacks '*2*'
    screen_in_colour | grep -qE '48;5;220m2.*34'
    enter q
    see_exit
    start_without_colour blank.yaml
    see '*2*'
    enter '*0'
    see_no '*'
}

@test "a click with the highlight tool lights a hitori's number, and shades nothing" {
    start_without_colour hitori.yaml
    enter '*'
    see 'highlight, once'
    read -r x y < <(place_of '[1]')
    mouse_press $((x + 1)) $((y + 4))
    mouse_release $((x + 1)) $((y + 4))
    see 'Lit     2'
    shows '*2*'
    shows 'Marked  0'
}

@test "notes are a list, and neither the board nor the keypad moves for them" {
    start_blank sudoku 9
    see 'several solutions'
    local before
    before=$(place_of 'Left to place' && place_of '┗━')
    enter ' 1'
    see_in_row 1 '·1'
    enter 3579
    see_in_row 1 '13579'
    enter 28
    see_in_row 1 '≠46'
    shows 'Notes   1 2 3 5 7 8 9'
    [[ $(place_of 'Left to place' && place_of '┗━') == "$before" ]]
}

@test "a 16x16 shows the notes that fit, and takes and shows letters" {
    start_blank sudoku 16
    enter '.2.5l.16l.3.C.Gl'
    see_in_row 1 '2…'
    enter Bl
    see_in_row 1 '11'
    enter z
    see_in_row 1 '3,12,16'
    enter '#'
    see_in_row 1 ' B '
    see_in_row 1 '3CG'
    grep -q 'letters: true' "$XDG_CONFIG_HOME/quadrille/config.yaml"
}

@test "a pause parts two digits" {
    start_blank sudoku 16
    enter 1
    see '1/256'
    sleep 1 # The pause is what is tested.
    enter 2
    see '[ 2]'
    enter u
    see '[ 1]'
}

@test "V checks the board once" {
    configure 'validation: off'
    start sudoku.yaml
    enter 2V
    see '1 mark is wrong'
    see '!2!'
    enter 'jj'
    see 'r3c1'
    shows 'Dead end'
    enter 'kkl1'
    see '2/3'
    lacks 'Dead end'
    lacks '!'
    enter uuV
    see 'No mistake'
}

@test "Tab goes round the empty cells, and in masyu to the pearls and loose ends" {
    start sudoku.yaml
    goes_to r1c2 Tab
    goes_to r2c4 Tab
    goes_to r1c1 Tab
    goes_to r2c4 BTab
    start masyu.yaml
    goes_to r2c1 J
    goes_to r3c1 Tab
    goes_to r2c1 BTab
}

@test "the cursor jumps by box, by screen, and to the ends" {
    start_blank sudoku 6
    goes_to r1c4 ')'
    goes_to r3c4 C-Down
    goes_to r1c1 C-Left '{'
    start_blank masyu 40
    goes_to r1c40 End
    goes_to r40c40 ']'
    goes_to r40c1 '^'
    goes_to r21c1 C-b
    goes_to r1c27 '[' '>'
    goes_to r6c27 '}'
}
