# shellcheck shell=bash
# Drives the program in a tmux server of the test's own, with a home folder of its own. Nothing here
# waits for a fixed time: send keys, then `see` what they lead to.

setup() {
    export HOME="$BATS_TEST_TMPDIR" LC_ALL=C.UTF-8
    export XDG_STATE_HOME="$HOME/state" XDG_CONFIG_HOME="$HOME/config" XDG_DATA_HOME="$HOME/data"
    export ASAN_OPTIONS="log_path=$HOME/fault" UBSAN_OPTIONS="log_path=$HOME/fault"
    unset NO_COLOR ESCDELAY TMUX
    window=first
    cd "$HOME" || return
    write_puzzles
    printf '%s\n' 'set -g status off' 'set -g exit-empty off' 'set -g remain-on-exit on' \
        'set -g default-terminal tmux-256color' 'set -g default-shell /bin/sh' >tmux.conf
}

teardown() {
    mux kill-server 2>/dev/null || true
    ! cat "$HOME"/fault.* 2>/dev/null
}

# Every call has a time limit, so that a tmux that never answers fails the test and cannot hang it.
mux() {
    timeout --foreground --kill-after 1 "${mux_seconds:-30}" \
        tmux -u -S "$BATS_TEST_TMPDIR/socket" -f "$BATS_TEST_TMPDIR/tmux.conf" "$@"
}

# Runs a shell command in a new 80x24 window, named by $window.
launch() {
    mux kill-session -t "$window" 2>/dev/null || true
    mux new-session -d -s "$window" -x 80 -y 24 "$1"
}

# Runs the program with these arguments, and waits for its first screen.
start() {
    launch "exec $(printf '%q ' "$QUADRILLE" "$@")"
    see 'F1 help'
}

# Keys by tmux's names: Enter, C-c, F1. A key close behind Esc would be taken for Alt with that key,
# so the report of a mouse button that does nothing is put between them.
press() {
    local key keys=()
    for key; do
        keys+=("$key")
        [[ $key != Escape ]] || keys+=($'\e[<128;1;1m')
    done
    mux send-keys -t "$window" "${keys[@]}"
}

enter() { mux send-keys -t "$window" -l -- "$1"; } # Characters, as they are.
resize() { mux resize-window -t "$window" -x "$1" -y "$2"; }
screen() { mux capture-pane -p -t "$window"; }
screen_in_colour() { mux capture-pane -e -p -t "$window"; }
pane() { mux display-message -p -t "$window" "#{$1}"; }

# Tries a command until it succeeds, and shows the screen if it never does.
eventually() {
    local deadline=$((SECONDS + ${PATIENCE:-30}))
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "never came true: $*"
            screen
            return 1
        fi
        sleep 0.01
    done
}

shows() { [[ $(screen) == *"$1"* ]]; }
matches() { screen | grep -q "$1"; }
lacks() { ! shows "$1"; }
pane_is() { [[ $(pane "$1") == "$2" ]]; }

see() { eventually shows "$1"; }
see_no() { eventually lacks "$1"; }
see_exit() { eventually has_exited "${1:-0}"; }

# tmux can miss a child's end, and then learns its status only when another child ends. It can
# miss the end of that child too, so the wait is short and the caller tries again.
has_exited() { mux_seconds=2 mux run-shell true && pane_is pane_dead_status "$1"; }

# The column and line, from 1, at which some text begins. A loop would be slow: bats traces each
# command.
place_of() {
    local found before
    found=$(screen | grep -nF -- "$1") || return
    found=${found%%$'\n'*}
    before=${found#*:}
    before=${before%%"$1"*}
    echo "$((${#before} + 1)) ${found%%:*}"
}

mouse_press() { enter "$(printf '\e[<%d;%d;%dM' "${3:-0}" "$1" "$2")"; }
mouse_drag() { mouse_press "$1" "$2" 32; }
mouse_release() { enter "$(printf '\e[<%d;%d;%dm' "${3:-0}" "$1" "$2")"; }

click_on() {
    local x y
    read -r x y < <(place_of "$1")
    mouse_press "$x" "$y" "${2:-0}"
    mouse_release "$x" "$y" "${2:-0}"
}

# Writes the settings, a line for each argument.
configure() {
    mkdir -p "$XDG_CONFIG_HOME/quadrille"
    printf '%s\n' "$@" >"$XDG_CONFIG_HOME/quadrille/config.yaml"
}

# Writes NAME.yaml: its name, its kind, and then each row of its grid.
puzzle() {
    local name=$1 kind=$2
    shift 2
    {
        printf 'kind: %s\ngrid: |\n' "$kind"
        printf '  %s\n' "$@"
    } >"$name.yaml"
}

# Small boards for the tests to share.
write_puzzles() {
    puzzle sudoku sudoku '. . 3 4' '3 4 1 .' '2 1 4 3' '4 3 2 1'
    puzzle latin latin '. . 3' '. 3 1' '3 1 2'
    puzzle graeco graeco '. 2/2 3/3' '2/3 3/1 1/2' '3/2 1/3 2/1'
    puzzle mex mex '. 0' '. .'
    puzzle hitori hitori '1 1 1' '2 3 4' '3 4 2'
    puzzle masyu masyu 'b . b' '. . .' 'b . b'
    puzzle slitherlink slitherlink '2 2' '2 2'
}

# A board of any size that has no clues.
blank_puzzle() {
    local row rows=() i
    row=$(printf '. %.0s' $(seq "$4"))
    for ((i = 0; i < $3; i++)); do rows+=("$row"); done
    puzzle "$1" "$2" "${rows[@]}"
}
