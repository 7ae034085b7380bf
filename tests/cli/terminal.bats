#!/usr/bin/env bats
# What the commands do differently for a person at a terminal.

load common

mux() {
    timeout --foreground --kill-after 1 30 tmux -S socket -f /dev/null "$@"
}

on_terminal() {
    mux new-session -d -x "$1" -y 100 "$2; echo ended; sleep 60" 3>&-
}

screen() {
    mux capture-pane -p
}

await() {
    for _ in $(seq 400); do
        screen | grep -q "$1" && return
        sleep 0.05
    done
    screen
    return 1
}

teardown() {
    mux kill-server
}

@test "sentences are folded between words, and none is lost" {
    on_terminal 40 "'$QUADRILLE' explain unique.yaml"
    await '^ended'
    screen | grep -q '^      [a-z]'
    diff <(screen | sed '/^unique.yaml/,$d' | xargs -n 1) \
        <(quadrille explain unique.yaml | sed '$d' | xargs -n 1)
}

@test "check gives its reasons unasked" {
    on_terminal 80 "'$QUADRILLE' check none.yaml"
    await 'contradict each other'
}

@test "long work shows progress, and waiting for input does not" {
    blank nine.yaml sudoku 9
    on_terminal 80 "trap : INT; '$QUADRILLE' count nine.yaml; '$QUADRILLE' count unique.yaml -"
    await 'Working.*solutions so far'
    mux send-keys C-c
    await '1 solution$'
    sleep 0.8 # Longer than progress takes to appear.
    run -1 grep Working <(screen)
}

@test "the progress line keeps to one line of a narrow window" {
    blank nine.yaml sudoku 9
    on_terminal 20 "'$QUADRILLE' count nine.yaml"
    await 'Working, [2-9]' # By when it has been drawn several times.
    [ "$(screen | grep -c .)" = 1 ]
}

@test "a batch on several threads counts its puzzles on the progress line" {
    blank nine.yaml sudoku 9
    for _ in $(seq 8); do cat unique.yaml nine.yaml; done >pack.yaml
    on_terminal 80 "'$QUADRILLE' count --jobs 3 --timeout 0.6 pack.yaml; echo status \$?"
    await 'Working.*puzzles done'
    await '^status 3$'
    [ "$(screen | grep -c '1 solution$')" = 8 ]
}

@test "play makes a puzzle of the size and grade asked for" {
    on_terminal 80 "HOME='$PWD' XDG_STATE_HOME= XDG_CONFIG_HOME= '$QUADRILLE' play hitori --size 6x7 --grade medium"
    await '6.*7.*medium.*On track'
}
