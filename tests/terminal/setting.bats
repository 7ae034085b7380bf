#!/usr/bin/env bats
# The editor's constraints, patterns, transforms and live logic.

load terminal

json_of() { "$QUADRILLE" check --json "$1" | jq -r "$2"; }
constraints_of() { json_of "$1" '.constraints | join("|")'; }
grid_of() { json_of "$1" '.grid | join("|")'; }
has_spare() { grep -rqs "$1" "$XDG_STATE_HOME/quadrille/drafts"; }

line() {
    enter "$1"
    press Enter
}

# Clicks an option, and waits to be back in the editor.
choose() {
    see "$1"
    click_on "$1"
    see VERDICT
}

save() {
    enter s
    see Saved
}

answered() {
    puzzle "$1" sudoku .... .... .... ....
    echo 'solution: [1234, 3412, 2143, 4321]' >>"$1.yaml"
}

@test "a thermometer puzzle is set with no givens, and survives a crash" {
    start edit new.yaml --size 6
    enter LLLC
    choose ' thermo'
    line llJJJC
    line jjHHHC
    line hhkkJJLC
    line lllkkJHC
    see '2+ solutions'
    line kkHKC
    see Unique
    eventually has_spare 'thermo r3c4 r3c3 r2c3'
    kill -KILL "$(pane pane_pid)"
    start edit new.yaml
    see Recovered
    save
    [ "$(json_of new.yaml .verdict)" = unique ]
    grep -q '^version: 2' new.yaml
}

@test "a constraint is found in the list by its name or its rule" {
    start edit new.yaml --size 6
    line 'LC/zebra'
    see 'Nothing in this list'
    press Escape
    line /THERM
    press Enter
    line 'jLC/black dot'
    press Enter
    save
    [ "$(constraints_of new.yaml)" = 'thermo r1c1 r1c2|black r2c2 r2c3' ]
}

@test "a cage takes its number from the answer, and is renumbered, deleted and brought back" {
    answered cage
    start edit cage.yaml
    line LJC
    save
    [ "$(constraints_of cage.yaml)" = 'cage 7 r1c1 r1c2 r2c2' ]
    line '=many'
    see 'whole numbers only'
    press C-u
    line 4
    see 'No solution'
    enter d
    see '2+ solutions'
    enter u
    line 'WAdd: up'
    save
    [ "$(constraints_of cage.yaml)" = 'cage 4 r1c1 r1c2 r2c2' ]
    [ "$(json_of cage.yaml .rules)" = 'Add: up' ]
}

@test "a typed constraint is added, or refused with its cause" {
    start edit new.yaml --size 4
    line ':thermo r1c1 r3c3'
    see 'jumps from r1c1 to r3c3'
    press Escape
    line ':anti-knight'
    line '+jl+:arrow'
    enter LC
    see 'Between them'
    click_on product
    see 'Number of the product cage'
    line 6
    line hkd
    save
    [ "$(constraints_of new.yaml)" = 'arrow r1c1 r2c2|product 6 r2c2 r2c3' ]
}

@test "a drag selects, and a click on the cursor still tries a clue" {
    start edit new.yaml --size 4
    read -r x y < <(place_of '[ ]')
    mouse_press $((x + 1)) "$y"
    mouse_drag $((x + 9)) "$y"
    mouse_release $((x + 9)) "$y"
    see 'Chosen  2 cells'
    see '0 clues'
    enter 3
    see '2 clues'
    enter u
    see '0 clues'
    press Escape
    see_no Chosen
    click_on '[ ]'
    see '1 clue '
}

@test "regions are painted, and turn with the draft" {
    start edit new.yaml --size 4
    enter 1LLR
    see '3 cells are selected'
    enter JR
    line M
    save
    [ "$(json_of new.yaml '.regions | join("|")')" = 'a a b c|a a b c|d d c c|d d b b' ]
    [[ $(grid_of new.yaml) == '. . . 1|'* ]]
}

@test "a move that a constraint cannot follow says why" {
    answered moved
    echo 'constraints: [cage 7 r1c3 r1c4]' >>moved.yaml
    start edit moved.yaml
    line Mjjjjjjjjj
    see 'cage at r1c3 would be cut'
    line G
    line 12
    see "depends on the digits' values"
    press Escape
    enter lld4
    line M
    line 14
    save
    [[ $(grid_of moved.yaml) == '. . 1 .|'* ]]
    grep -q '4 2 3 1' moved.yaml
}

@test "a pattern is filled to a technique around a locked clue, as one undo step" {
    start edit new.yaml
    resize 80 40
    enter G
    see 'First mark'
    enter yylxlxjlxjlxhhhhkJJJxjlxjlxjlxjlxkkkxkxhxkxjl7
    see '27 marked'
    enter G
    choose X-wing
    see Unique
    enter uu
    see '0 clues'
    enter rr
    save
    "$QUADRILLE" explain new.yaml | grep -qi x-wing
    [[ $(grid_of new.yaml | tr -d ' ' | tr 1-9 x) == '.xx...xx.|x..x.x..x|x...x...x|x..x.x..x|x..xxx..x|.x..x..x.|..x...x..|...x.x...|....x....' ]]
    [ "$(json_of new.yaml '.grid[4][8:9]')" = 7 ]
}

@test "a pattern that has no puzzle is said to have none" {
    start edit new.yaml --size 4
    line xG
    see 'no puzzle'
    see '0 clues'
}

@test "logic follows the draft, stalls, and leaps to the hard step" {
    puzzle heart sudoku .37...62. 4..6.7..3 1...2...5 8..1.5..7 3..978..6 .9..6..4. ..9...3.. ...4.9... ....8....
    start edit heart.yaml
    resize 120 40
    enter g
    see 'Reaches 24 of 53'
    see 'stalls before: Pointing'
    enter g
    see 'That solves it'
    see '1  X-wing'
    enter 'l.'
    see '2+ solutions'
    see 'of 54'
    enter 'v>'
    see 'STEP '
    see '· Pointing'
}

@test "true candidates are shown in every cell, and the link can be copied" {
    puzzle two sudoku 1234 3412 '2.4.' '4.2.'
    start edit two.yaml
    enter ojjl
    see 'TRUE CANDIDATES'
    see 'Can be  1 3'
    enter 1
    see_no 'Can be  1 3'
    enter U
    see Copied
    see https://
}

@test "the constraint in hand is held against the answer, and against the limits" {
    blank_puzzle large sudoku 25 25
    start edit large.yaml
    press Tab 1 l 1 Tab H C
    see 'Your answer breaks it.'
    press Escape Escape
    for _ in {1..12}; do enter LLLLLLLLLLLLLLLLLLLLLLLLJHHHHHHHHHHHHHHHHHHHHHHHHJ; done
    line C/row-index
    see 'No: the constraints are'
    press Enter
    shows 'Add a constraint'
}

@test "a rule of one's own is typed with a count of its ways, placed and changed" {
    start edit new.yaml --size 6
    enter 'LLLFseesaw: x[1] + x[k] = '
    see 'write "=="'
    press BSpace
    enter '= sum(x[2..k-1])'
    see 'It allows 56 ways'
    press Enter
    see 'in words'
    line 'The ends balance the middle.'
    line 'orange line'
    line jjHHHC
    enter 'F and x[1] == 1'
    see 'It allows 8 ways'
    press Enter
    see 'in words'
    press Escape
    save
    [ "$(constraints_of new.yaml)" = 'seesaw r1c1 r1c2 r1c3 r1c4|seesaw r3c4 r3c3 r3c2 r3c1' ]
    [ "$(json_of new.yaml .define.seesaw.test)" = 'x[1] + x[k] == sum(x[2..k-1]) and x[1] == 1' ]
}
