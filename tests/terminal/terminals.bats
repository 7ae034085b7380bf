#!/usr/bin/env bats
# Any terminal, at any size.

load terminal

@test "vt100, linux, xterm and tmux all play" {
    for type in vt100 linux xterm-16color xterm-256color tmux-256color; do
        launch "TERM=$type XDG_STATE_HOME='$HOME/$type' exec '$QUADRILLE' hitori.yaml"
        see 'On track'
        press x Right Right x
        see Solved
    done
}

@test "outside a UTF-8 locale everything is ASCII" {
    launch "LC_ALL=C exec '$QUADRILLE' masyu.yaml"
    see 'On track'
    enter LLJ
    see '@-----------@'
    [[ -z $(screen | LC_ALL=C tr -d '\n -~') ]]
}

# Those that console-setup's Latin fonts and the kernel's own all have, each with a glyph of its own.
only_console_glyphs() { ! screen | grep -v '^[[:space:]!-~─│┌┐└┘├┤┬┴┼·░▒█■←→↑↓]*$'; }

@test "the Linux console gets glyphs that its fonts have and tell apart" {
    puzzle pearls masyu 'b w .' '. . .' '. . b'
    launch "TERM=linux exec '$QUADRILLE' pearls.yaml"
    see 'On track'
    enter Lt
    enter L
    see '@─────O~~~~'
    only_console_glyphs
    launch "TERM=linux '$QUADRILLE' solve sudoku.yaml hitori.yaml pearls.yaml; echo ended; read -r line"
    see ended
    only_console_glyphs
    launch "TERM=linux exec '$QUADRILLE' sudoku.yaml"
    see '│   2       1   │   4       3   │' # Only the boxes are ruled.
    only_console_glyphs
}

has_colour() { screen_in_colour | grep -Eq $'\e\\[([0-9]+;)*(3[0-8]|4[0-8])[;m]'; }

@test "NO_COLOR leaves no colour, and a fault still shows" {
    start hitori.yaml
    has_colour
    launch "NO_COLOR=1 exec '$QUADRILLE' sudoku.yaml"
    see 'On track'
    enter 3j
    see '!3!'
    ! has_colour || false
}

@test "without a terminal, or with an unknown one, there is a clear error" {
    run "$QUADRILLE" play sudoku.yaml </dev/null
    [[ $status == 2 && $output == *'need a terminal'* ]]
    launch "TERM=nonesuch exec '$QUADRILLE' 2>error"
    see_exit 2
    grep -q '"nonesuch" is unknown' error
}

@test "the terminal is put back after q, Ctrl-C and SIGTERM" {
    for way in q C-c TERM; do
        launch "trap : INT; stty -g >before; sh -c 'echo \$\$ >pid; exec \"$QUADRILLE\"'
                stty -g >after; echo ended; read -r line"
        see 'F1 help'
        pane_is mouse_any_flag 1
        if [[ $way == TERM ]]; then kill "$(cat pid)"; else press "$way"; fi
        see ended
        cmp before after
        [[ $(pane mouse_any_flag)$(pane alternate_on)$(pane cursor_flag) == 001 ]]
    done
}

@test "Ctrl-Z and fg work, mouse included" {
    launch "PS1='ready> ' exec bash --norc"
    see 'ready>'
    enter "'$QUADRILLE' hitori.yaml"$'\r'
    see 'On track'
    press C-z
    see Stopped
    pane_is mouse_any_flag 0
    enter $'fg\r'
    see 'On track'
    eventually pane_is mouse_any_flag 1
    pane_is keypad_flag 0
    click_on ' 4 '
    see '░4░'
}

# Shrinks the window to nothing and back, and finds the same words on it.
survives_resizing() {
    see "$1"
    resize 200 60
    eventually footer_is_on 60
    resize 1 1
    eventually size_is '1 1'
    resize 200 60
    eventually footer_is_on 60
    see "$1"
}
footer_is_on() { [[ $(place_of 'F1 help') == *" $1" ]]; }
size_is() { [[ $(stty size <"$(pane pane_tty)") == "$1" ]]; }

@test "a narrow window still plays, and one too small says what it needs" {
    start hitori.yaml
    resize 20 5
    see 'needs 24×8'
    resize 24 8
    see 'On track'
    enter xllx
    see Solved
}

@test "every screen follows the window from 200x60 to 1x1 and back" {
    for kind in sudoku masyu; do
        start "$kind.yaml"
        survives_resizing 'On track'
    done
    enter S
    survives_resizing 'Reveal the solution?'
    enter n
    press F1
    survives_resizing KEYS
    enter $'i\r'
    survives_resizing 'Lesson ·'
    start play mex
    survives_resizing VALUE
    start edit masyu
    survives_resizing Editor
    start
    survives_resizing VARIANTS
    for visit in 'XOR table:Explore' 'Hitori:any size' 'Records:Daily streak:' 'Settings:Theme' \
        'Curiosities:solved' 'Lessons:Hidden single'; do
        click_on "  ${visit%%:*}  "
        survives_resizing "${visit#*:}"
        press Escape
        see VARIANTS
    done
    start play masyu --size 128x128 --grade extreme
    survives_resizing Generating
}

wakings() { cat /proc/"$1"/task/*/status | awk '/ctxt_switches/ { n += $2 } END { print n }'; }

# Idleness can be seen only by letting time pass. The program may have work to finish first.
sleeps_through() {
    local before
    before=$(wakings "$1")
    sleep 1.2
    [[ $(ps -o stat= -p "$1") == S* ]] && (($(wakings "$1") - before <= $2))
}

@test "an idle program wakes for the clock's tick and for nothing else" {
    [[ -d /proc/self/task ]] || skip 'needs /proc'
    start sudoku.yaml
    eventually sleeps_through "$(pane pane_pid)" 3
    enter p
    eventually sleeps_through "$(pane pane_pid)" 0
}
