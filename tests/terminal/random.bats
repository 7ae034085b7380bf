#!/usr/bin/env bats
# Seeded random keys, clicks and resizes, 5,000 to a screen. A sanitized build reports any fault.

load terminal

# Prints 50 lines, each a window size and 99 keys or mouse reports, escaped for printf. No click
# falls on a line where the footer can be.
random_events() {
    awk -v state="$1" -v buttons="$2" '
        function below(n) { state = state * 16807 % 2147483647; return state % n }
        function pick(list, items) { return items[1 + below(split(list, items, " "))] }
        function mouse(y) {
            do y = 1 + below(below(2) ? 23 : 59); while (y == 8 || y == 24 || y == 40)
            return "\\e[<" pick(buttons) ";" 1 + below(below(2) ? 60 : 200) ";" y pick("M M m")
        }
        function event(sort) {
            sort = below(10)
            if (sort < 2) return mouse()
            if (sort < 4) return pick("\\e[A \\e[B \\e[C \\e[D \\e[1;2A \\e[1;2C \\e[3~ \\e[5~ \\e[6~ \\eOP")
            if (sort < 6) return pick("\\r \\t \\x20 \\x7f \\e\\x20 \\e\\e\\x20 ? ? ? x . , c * 1 2 3 \\xc3\\xa9 \\e[200~12\\e[201~")
            return sprintf("\\x%02x", 32 + below(95))
        }
        BEGIN {
            for (line = 0; line < 50; line++) {
                printf "%s %s ", pick("1 24 59 60 80 80 80 200"), pick("1 8 24 24 24 40 60")
                for (i = 0; i < 99; i++) printf "%s", event()
                print ""
            }
        }'
}

# Moves the actions named to keys that are never pressed, "help" to F10 and "quit" to F12.
withhold() {
    mkdir -p "$XDG_CONFIG_HOME/quadrille"
    {
        printf 'keys:\n  quit: F12\n  help: F10\n'
        for action; do printf '  %s: F11\n' "$action"; done
    } >"$XDG_CONFIG_HOME/quadrille/config.yaml"
}

stay_on_screen() { withhold back lesson edit settings next-puzzle; }

has_quit() {
    press Escape F12 d 2>/dev/null # The editor asks about its changes.
    pane_is pane_dead 1
}

shake() {
    local width height events bytes
    while read -r width height events; do
        printf -v bytes '%b' "$events"
        mux resize-window -t first -x "$width" -y "$height" \; send-keys -t first -l -- "$bytes."
    done < <(random_events "$1" "${2:-0 0 2 32 32 34 64 65}")
    pane_is pane_dead 0
    eventually has_quit
    see_exit
}

shake_play() {
    stay_on_screen
    launch "exec '$QUADRILLE' play $2"
    see "${3:-On track}"
    shake "$1"
}

# Lists are clicked with the right button alone, which chooses a line without opening it.
shake_from_menu() {
    withhold back lesson edit open
    launch "exec '$QUADRILLE'"
    resize 200 60
    see Settings
    [[ -z $2 ]] || click_on "  $2  "
    see "$3"
    shake "$1" '2 34 64 65'
}

@test "random input: sudoku" { shake_play 1 sudoku; }
@test "random input: a large board" { shake_play 14 'latin --size 12x12'; }
@test "random input: hitori" { shake_play 2 hitori; }
@test "random input: masyu" { shake_play 3 masyu; }
@test "random input: slitherlink" { shake_play 15 slitherlink; }
@test "random input: graeco" { shake_play 4 graeco; }
@test "random input: a mex window" { shake_play 5 mex.yaml; }
@test "random input: the explorer" { shake_play 6 mex VALUE; }
@test "random input: the menu" { shake_from_menu 7 '' VARIANTS; }
@test "random input: a pack" { shake_from_menu 8 Curiosities solved; }
@test "random input: a new puzzle" { shake_from_menu 9 Sudoku 'any size'; }
@test "random input: the lessons" { shake_from_menu 10 Lessons 'Hidden single'; }
@test "random input: the settings" { shake_from_menu 11 Settings Theme; }

@test "random input: a puzzle being generated" {
    shake_play 13 'masyu --size 128x128 --grade extreme' Generating
}

@test "random input: help" {
    stay_on_screen
    launch "exec '$QUADRILLE' masyu.yaml"
    see 'On track'
    press F10
    see KEYS
    shake 12
}
