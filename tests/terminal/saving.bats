#!/usr/bin/env bats
# A game is never lost.

load terminal

is_saved() { grep -rqs '^game:' "$XDG_STATE_HOME" --include='*.yaml'; }
has_ended() { [[ $(ps -o stat= -p "$1") != [!Z]* ]]; }

# Plays a move and an undone one, ends the program by the command given, and finds both again.
survives() {
    start hitori.yaml
    enter 'xllxujo'
    see '(4)'
    pid=$(pane pane_pid)
    "$@"
    eventually has_ended "$pid"
    start hitori.yaml
    see '(4)'
    enter uu
    see 'Marked  0'
    enter rr
    see 'Marked  2'
}

signal() { kill "-$1" "$pid"; }
kill_once_saved() {
    eventually grep -rqs 'r2c3' "$XDG_STATE_HOME" --include='*.yaml'
    signal KILL
}

@test "a game resumes after q" { survives press q; }
@test "a game resumes after Ctrl-C" { survives press C-c; }
@test "a game resumes after SIGTERM" { survives signal TERM; }
@test "a game resumes after its window is closed" { survives mux kill-session -t first; }
@test "a game resumes after kill -9" { survives kill_once_saved; }

@test "Continue leads the menu, and another format finds the same game" {
    start sudoku.yaml
    enter 1q
    see_exit
    start
    see '> Continue'
    press Enter
    see '1/3'
    enter q
    see_exit
    start "$("$QUADRILLE" convert sudoku.yaml --to puzzlink)"
    see '1/3'
}

@test "a second copy is marked, and its moves are resumed once the first has quit" {
    start hitori.yaml
    window=second start hitori.yaml
    window=second see 'Second copy'
    enter q
    see_exit
    window=second see_no 'Second copy'
    window=second enter joq
    window=second see_exit
    start hitori.yaml
    see '(2)'
}

@test "when two copies both have moves, each game is resumed from Unfinished" {
    start hitori.yaml
    window=second start hitori.yaml
    window=second enter joq
    window=second see_exit
    enter xq
    see_exit
    start hitori.yaml
    see 'another game'
    see '░1░'
    enter q
    see_exit
    start
    see '2 games'
    press Down Enter
    see 'Saved'
    press Down Enter
    see 'On track'
    see '(2)'
    lacks '░1░'
}

@test "a puzzle's link resumes its game, though it lists the constraints in another order" {
    printf '%s\n' 'kind: sudoku' 'grid: [. . . 1, . . . ., 4 . . ., . . . .]' \
        'constraints: [thermo r4c2..r4c4, cage 6 r2c1 r1c1 r1c2]' >order.yaml
    start order.yaml
    enter 3q
    see_exit
    start "$("$QUADRILLE" convert order.yaml --to sudokupad)"
    enter l2q
    see_exit
    grep -q 'board:.*r1c1=3.*r1c2=2' <(tr -d '\n' <"$(echo "$XDG_STATE_HOME"/quadrille/games/*)")
}

start_unable_to_save() {
    touch blocked
    launch "XDG_STATE_HOME='$HOME/blocked/state' exec '$QUADRILLE' hitori.yaml"
    see 'On track'
    enter x
    see cannot
}

@test "a game that cannot be written is marked, goes on, and is saved as soon as it can be" {
    start_unable_to_save
    enter llx
    see Solved
    see 'Not saved'
    rm blocked
    see_no 'Not saved'
    grep -rq r1c3 blocked/state/quadrille/solved
    grep -q hitori blocked/state/quadrille/progress.yaml
}

@test "a game that cannot be written is not left without asking" {
    start_unable_to_save
    enter q
    see 'lose the moves'
    press Enter
    see_no 'lose the moves'
    enter ql
    see_exit 2
}

@test "an unreadable save is set aside and reported" {
    start hitori.yaml
    enter xq
    see_exit
    echo 'not: [a save' >"$(grep -rl '^game:' "$XDG_STATE_HOME")"
    start hitori.yaml
    see aside
    see 'Marked  0'
    grep -rq 'a save' "$XDG_STATE_HOME"
}

# Saves a hitori with one cell shaded as copy.yaml, played for so many seconds, and forgets it here.
copy_a_save() {
    start hitori.yaml
    enter xq
    see_exit
    sed "s/seconds: .*/seconds: $1/" "$XDG_STATE_HOME"/quadrille/games/*.yaml >copy.yaml
    rm -r "$XDG_STATE_HOME"
}

@test "a save copied from elsewhere opens with its marks and history, and then goes on here" {
    copy_a_save 5
    start copy.yaml
    see 'Marked  1'
    enter ujo
    see '(2)'
    enter q
    see_exit
    start copy.yaml
    see '(2)'
    see 'Your own game'
}

@test "a copied save that was played for longer takes over, and the other game is kept" {
    copy_a_save 3000
    start hitori.yaml
    enter joq
    see_exit
    start copy.yaml
    see '░1░'
    lacks '(2)'
    grep -q r2c1 "$XDG_STATE_HOME"/quadrille/games/*.yaml~
}
