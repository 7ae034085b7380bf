#!/usr/bin/env bats
# What a win counts for.

load terminal

progress() { cat "$XDG_STATE_HOME/quadrille/progress.yaml"; }

# The sudoku as a saved game that has run for 100 seconds, with any further keys of its game.
begun_sudoku() {
    printf 'grade: easy\ngame: {seconds: 100, %s board: "@0"}\n' "${1:-}" >>sudoku.yaml
}

win_sudoku() {
    enter "$1"
    see Solved
}

open_records() {
    press Escape G k Enter
    see 'BEST TIMES'
}

@test "best times are kept by size, and every win is in the history" {
    mkdir -p "$XDG_STATE_HOME/quadrille"
    printf 'solved:\n- {puzzle: sudoku-1, size: %s, grade: easy, seconds: %d, date: 2020-02-0%d}\n' \
        9x9 5 2 >"$XDG_STATE_HOME/quadrille/progress.yaml"
    echo '- {puzzle: sudoku-2, size: 4x4, grade: easy, seconds: 600, date: 2020-02-03}' \
        >>"$XDG_STATE_HOME/quadrille/progress.yaml"
    begun_sudoku
    echo 'title: Opener' >>sudoku.yaml
    start sudoku.yaml
    win_sudoku 1l2jll2
    see 'a new record'
    open_records
    matches '4×4 .* easy .* 0[12]:.. .* 2 solved'
    matches '9×9 .* easy .* 00:05 .* 1 solved'
    [[ $(screen) == *Opener*2020-02-03*10:00*2020-02-02* ]]
}

@test "a win with a hint sets no best time" {
    start sudoku.yaml
    win_sudoku '?????????'
    see 'Hints were used'
    open_records
    matches '4×4 .* --:-- .* 1 solved'
}

@test "playing again starts the clock afresh, and sets no best time" {
    begun_sudoku
    start sudoku.yaml
    win_sudoku 1l2jll2
    enter R
    eventually matches 'On track *00:'
    enter u
    eventually matches 'Time *0[12]:'
    win_sudoku R2khh2h1
    see 'solved it before'
    [[ $(progress) == *'seconds: 1'??,* ]]
}

@test "the editor asks before it shows the solution, and the win is then revealed" {
    start sudoku.yaml
    enter e
    see 'shows the solution'
    enter n
    see_no 'shows the solution'
    lacks Editor
    enter ey
    see Editor
    enter e
    win_sudoku 1l2jll2
    see 'The solution was shown'
    [[ $(progress) == *'revealed: true'* ]]
}

@test "so it does from a pack's list" {
    { cat sudoku.yaml && echo --- && cat latin.yaml; } >pack.yaml
    start pack.yaml
    enter ey
    see Editor
    press Escape Enter
    win_sudoku 1l2jll2
    see 'The solution was shown'
}

# Yesterday's puzzle is won already, so today's or the day before's would make the streak 2.
@test "a daily puzzle earns a streak unless it is revealed, undone and restarted, or late" {
    cp sudoku.yaml plain.yaml
    yesterday=$(date -d yesterday +%F)
    for trial in "$(date +%F) 2 l" "$(date +%F) 1 Sy" "$(date -d '2 days ago' +%F) 1 l"; do
        read -r day streak keys <<<"$trial"
        rm -rf "$XDG_STATE_HOME"
        mkdir -p "$XDG_STATE_HOME/quadrille"
        printf 'solved:\n- {puzzle: sudoku-1, seconds: 5, date: %s, daily: %s}\n' \
            "$yesterday" "$yesterday" >"$XDG_STATE_HOME/quadrille/progress.yaml"
        cp plain.yaml sudoku.yaml
        begun_sudoku "daily: $day,"
        start sudoku.yaml
        enter "$keys"
        [[ $keys != Sy ]] || see Solved
        win_sudoku uRh1l2jll2
        press Escape
        see "Daily streak $streak"
        progress | grep "daily: .$day"
        enter q
        see_exit
    done
    [[ $(progress) == *'late: true'* ]]
}

@test "the progress of version 1 is all there" {
    mkdir -p "$XDG_STATE_HOME/quadrille/solved"
    cp "$BATS_TEST_DIRNAME/../fixtures/v1/progress.yaml" "$XDG_STATE_HOME/quadrille"
    cp "$BATS_TEST_DIRNAME/../fixtures/v1/save.yaml" \
        "$XDG_STATE_HOME/quadrille/solved/sudoku-ecf64e011308b9e5.yaml"
    start
    open_records
    matches 'Sudoku 4×4 .* 02:20 .* 2 hints'
    matches 'Masyu, size unknown .* 00:30 .* 1 solved'
    matches '00:20 .* revealed'
}
