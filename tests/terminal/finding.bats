#!/usr/bin/env bats
# Getting to a game, and passing one on.

load terminal

paste() { enter $'\e[200~'"$1"$'\e[201~'; }
has_clipboard() { mux show-buffer &>/dev/null; }
clipboard_is() { [[ $(mux show-buffer 2>/dev/null) == "$1" ]]; }

@test "a key shows the puzzle's link and copies it, in one format after another" {
    echo 'set -g set-clipboard on' >>tmux.conf
    start sudoku.yaml
    enter y
    for format in puzzlink sudokupad fpuzzles tatham line; do
        link=$("$QUADRILLE" convert sudoku.yaml --to "$format")
        see "${link:0:80}"
        eventually clipboard_is "$link"
        click_on 'other format'
    done
    see 'kind: sudoku'
    press Escape
    see 'On track'
}

@test "a variant's link is the one that convert writes" {
    echo 'set -g set-clipboard on' >>tmux.conf
    echo 'constraints: [thermo r1c1 r1c2]' >>sudoku.yaml
    start sudoku.yaml
    enter y
    eventually clipboard_is "$("$QUADRILLE" convert sudoku.yaml --to sudokupad)"
}

@test "an own rule's link has the answer that a web player needs, and its YAML has none" {
    echo 'set -g set-clipboard on' >>tmux.conf
    printf '%s\n' 'define:' '  up: x[1] < x[2]' 'constraints: [up r1c1 r1c2]' >>sudoku.yaml
    start sudoku.yaml
    enter y
    eventually clipboard_is "$("$QUADRILLE" convert sudoku.yaml --to sudokupad)"
    press Tab Tab
    see 'kind: sudoku'
    see 'up r1c1'
    lacks solution
}

@test "the position is copied as it stands, and never the setter's answer" {
    echo 'set -g set-clipboard on' >>tmux.conf
    printf 'solution: [1 2 3 4, 3 4 1 2, 2 1 4 3, 4 3 2 1]\n' >>sudoku.yaml
    start sudoku.yaml
    enter 1Y
    see 'r1c1=1'
    lacks solution
    eventually has_clipboard
    position=$(mux show-buffer)
    press Tab
    eventually clipboard_is 1.34341.21434321
    launch "XDG_STATE_HOME=$HOME/other exec $QUADRILLE"
    see 'F1 help'
    paste "$position"
    enter l2jll2
    see Solved
}

@test "a paste opens its puzzle, at the menu or in play, and the game that is left is saved" {
    start
    paste $'https://puzz.link/p?masyu/3\r/2/b1'
    see 'Masyu 2×3'
    enter L
    paste $'. . 3 4\r3 4 1 .\r2 1 4 3\r4 3 2 1\r'
    see 'Sudoku 4×4'
    paste 'no puzzle at all'
    see 'no puzzle found'
    shows 'Sudoku 4×4'
    press C-o
    enter $'https://puzz.link/p?masyu/3/2/b1\r'
    see 'Masyu 2×3'
    enter uu
    see 'Nothing to undo'
    enter rr
    see 'Nothing to redo'
    shows '━'
    paste $'..34341.21434321\r1.34341.21434321'
    see '0 of 2 solved'
}

@test "a position that is pasted is played on, even into the game that is open" {
    start sudoku.yaml
    paste "$(cat sudoku.yaml && echo 'game: {seconds: 500, board: "@2 r1c1=1@1 r1c2=2@2"}')"
    see '08:2'
    lacks 'another copy'
    enter jlll2
    see Solved
}

@test "what a puzzle holds that is not understood is said once" {
    echo 'unread: fog' >>sudoku.yaml
    start sudoku.yaml
    resize 200 50
    see 'Partly read: it has fog'
    [[ $(screen | grep -c fog) == 1 ]]
}

@test "every unfinished game is listed, a generated one too" {
    start play sudoku
    see 'On track'
    enter f
    press Escape
    see Continue
    lacks Unfinished
    paste "$(cat hitori.yaml)"
    enter x
    press Escape
    see '2 games'
    click_on Unfinished
    see 'Sudoku 9×9'
    matches '> Hitori 3×3'
    click_on 'Sudoku 9×9'
    enter uu
    see 'Nothing to undo'
    enter r
    see_no 'Nothing to'
}

write_mixed_pack() {
    local title grade name
    while read -r title grade name; do
        printf -- '---\ntitle: %s\ngrade: %s\n' "$title" "$grade"
        cat "$name.yaml"
    done >pack.yaml <<'END'
Alpha easy sudoku
Bravo hard latin
Éclair hard hitori
Delta easy masyu
END
}

listed_is() { [[ $(screen | cut -c5-16 | grep -o '^[1-4] ' | tr -d ' \n') == "$1" ]]; }

@test "a pack is searched, and filtered by grade, size and what is unsolved" {
    write_mixed_pack
    start pack.yaml
    for trial in 'éCL:3' 'hard 3x3:23' 'masyu:4' '2:2' 'zebra:'; do
        enter "/${trial%:*}"$'\r'
        eventually listed_is "${trial#*:}"
    done
    see 'No puzzle fits'
    press Enter e j Escape
    eventually listed_is 1234
    enter d
    eventually listed_is 14
    click_on 'any size'
    eventually listed_is 4
    enter s
    eventually listed_is 1
    press Enter
    enter 1l2jll2
    see Solved
    press Escape Escape
    eventually listed_is 1234
    click_on 'solved too'
    eventually listed_is 234
    press Enter
    see 'Latin 3×3'
}

@test "an earlier daily puzzle can be played" {
    start
    click_on 'Earlier days'
    see 'Earlier days'
    enter $'/2999-01-01\r'
    see 'not come yet'
    press C-u
    enter $'2024-01-01\r'
    see '> Mon 2024-01-01'
    click_on 'Tue 2024-01-02'
    see 'Daily 2024-01-02'
    see 'On track'
}

write_large_pack() {
    mkdir -p "$XDG_DATA_HOME/quadrille/levels"
    awk 'BEGIN {
        print "pack: Plenty"
        for (i = 1; i <= 9000; i++) print "---\nkind: hitori\ngrid: |\n  1 " i
    }' >"$XDG_DATA_HOME/quadrille/levels/large.yaml"
}

@test "a game that is continued before its pack has been read still finds it" {
    write_large_pack
    printf 'kind: hitori\ngrid: |\n  1 8000\n' >one.yaml
    start one.yaml
    press x l x q
    see_exit
    launch "read -r _; exec $(printf %q "$QUADRILLE")"
    press Enter Enter # The second is waiting when the menu opens.
    see 'Plenty, no. 8000'
    shows 'Dead end'
}

@test "a large pack is on the menu by name before it is read, and opens once it is" {
    write_large_pack
    yes 'no puzzle here' | head -n 20000 >"$XDG_DATA_HOME/quadrille/levels/prose.txt" || true
    start
    press Down Down Down Down Down Down Down Down Down Down Down Enter
    see '0 of 9000 solved'
    shows Plenty
    press Escape
    see '0/9000'
    press j Enter
    resize 200 50
    see 'no puzzle found'
}
