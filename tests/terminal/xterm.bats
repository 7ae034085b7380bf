#!/usr/bin/env bats
# The board in pixels, in a real xterm on an X server of the test's own.

load terminal

teardown() {
    kill "${xterm:-}" "${server:-}" 2>/dev/null || true
    ! cat "$HOME"/fault.* 2>/dev/null
}

screen() { :; } # There is no text to show when a wait fails.
photograph() { xwdtopnm -quiet <Xvfb_screen0 | pamdepth -quiet 255 >"$1.ppm"; }

# Xterm's own font has hard edges, so only a picture brings many colours.
colours() { photograph now && ppmhist -noheader now.ppm | wc -l; }
is_pictured() { (($(colours) > 25)); }
is_only_text() { (($(colours) < 12)); }

# Sixels that were cut differently may round a colour differently, by up to 16 levels.
looks_like() {
    photograph now
    (($(pamarith -difference now.ppm "$1.ppm" | pamfunc -subtractor 16 | pamfunc -max 1 | pamsumm -sum -brief | cut -d. -f1) < 100))
}
looks_unlike() { ! looks_like "$1"; }
is_steady() { photograph "$1" && sleep 0.3 && looks_like "$1"; }

@test "xterm shows the board in sixels, and after play shows what a fresh start does" {
    "$QUADRILLE" print sudoku.yaml -o page.png || skip 'built without cairo'
    configure 'clock: false' 'validation: rules'
    Xvfb -displayfd 4 -fbdir . -screen 0 640x480x24 -nolisten tcp 4>display 3>&- 2>/dev/null &
    server=$!
    eventually test -s display
    DISPLAY=:$(<display)
    export DISPLAY
    xterm -ti vt340 -tn xterm-256color -fn fixed -geometry 100x34+0+0 -e sh -c \
        "for run in 1 2; do '$QUADRILLE' sudoku.yaml; read -r line; echo \"\$line\" >typed; done" 3>&- &
    xterm=$!
    eventually is_pictured
    xdotool mousemove 630 470 search --onlyvisible --class xterm windowfocus --sync
    eventually is_steady start

    xdotool type p
    eventually is_only_text
    xdotool type pg
    eventually is_pictured
    eventually looks_unlike start
    xdotool type $'1 1\r'
    eventually looks_like start

    xdotool type 1jjllkkhh
    eventually looks_unlike start
    eventually is_steady played
    xdotool type q
    eventually is_only_text
    xdotool type $'clean\r'
    eventually is_pictured
    [[ $(<typed) == clean ]]
    eventually looks_like played
}
