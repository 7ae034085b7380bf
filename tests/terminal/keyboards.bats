#!/usr/bin/env bats
# Any keyboard and mouse, by the bytes that real terminals send. The XOR table shows where each key
# has led.

load terminal

explore() { # With these variables set.
    launch "$* exec '$QUADRILLE' play mex"
    see 'row 1, column 1'
}

see_place() { eventually is_at "$1" "$2"; }
is_at() { screen | grep -q "row $1, column $2\$"; }

@test "each terminal's keys, as terminfo spells them, work when TERM says xterm" {
    for pair in Home:khome End:kend PgUp:kpp PgDn:knp Del:kdch1 Enter:kent Up:kcuu1 Left:kcub1 \
        Shift-Up:kUP Shift-Down:kDN Shift-Left:kLFT Shift-Right:kRIT \
        F1:kf1 F2:kf2 F3:kf3 F4:kf4 F5:kf5 F6:kf6 F10:kf10 F12:kf12; do
        configure 'keys:' "  move-right: ${pair%:*}" '  help: H'
        explore TERM=xterm-256color
        local column=1 all=''
        for type in xterm putty rxvt-unicode linux tmux; do
            bytes=$(tput -T "$type" "${pair#*:}") || continue
            all+=$bytes
            column=$((column + 1))
        done
        ((column > 3))
        enter "${all}k"
        see_place 2 "$column"
    done
}

@test "rxvt's Shift-Up and Shift-Down draw lines" {
    launch "TERM=rxvt-unicode-256color exec '$QUADRILLE' masyu.yaml"
    see 'On track'
    enter $'\e[b\e[b\e[c\e[c\e[a\e[a\e[d\e[d'
    see Solved
}

@test "the keypad types its digits and Enter, in either mode" {
    for type in xterm-256color putty tmux-256color rxvt-unicode vt100; do
        explore "TERM=$type"
        enter $'g\eOq\eOr\eOs\eOt\eOu \eOv\eOw\eOx\eOy\eOp\eOM'
        see_place 12345 67890
        press g KP4 KP0 Space KP7 KPEnter
        see_place 40 7
    done
}

@test "the keypad is left plain, so that PuTTY's NumLock is not F1" {
    explore
    eventually pane_is keypad_flag 0
}

@test "Alt with a key does nothing" {
    explore
    press M-l M-q M-Enter M-BSpace M-é M-５ M-ｌ M-Right M-F1
    enter $'\e\e[C\e\e[1;5C\e\eOq' # As rxvt and PuTTY send Alt with such keys.
    enter k
    see_place 2 1
}

@test "Esc is Esc alone, twice in a row, and before a mouse report" {
    for bytes in $'\e' $'\e\e' $'\e\e[<0;1;1m'; do
        start
        click_on '  XOR table  '
        see 'Explore the table'
        click_on 'Explore the table'
        see VALUE
        [[ $bytes != $'\e\e' ]] || { press F1 && see KEYS; }
        enter "$bytes"
        see 'Explore the table'
    done
}

@test "a key that means nothing leaves no digits behind, and takes no key with it" {
    explore
    enter $'g\e[1;5C\e[2~\e[3$2\e[11^ \e[29~\eO5P3\r'
    see_place 2 3
}

@test "ESCDELAY is how long a slow line may take over a key" {
    explore ESCDELAY=30000
    for piece in $'\e' '[' C $'\e[1;' 5Ck; do
        enter "${piece/%;/\\;}"
        sleep 0.1 # Longer than the usual wait.
    done
    see_place 2 2
}

@test "digits of any script write and go to a cell, and stay as they are in a title" {
    start sudoku.yaml
    enter '１ｌ٢jll۲'
    see Solved
    explore
    enter $'g１２　\e[200~٣४๕\e[201~\r'
    see_place 12 345
    start edit sudoku.yaml
    enter $'i第１２ ٣é\r'
    enter s
    see Saved
    [ "$("$QUADRILLE" check --json sudoku.yaml | jq -r .title)" = '第１２ ٣é' ]
}

@test "a binding that could never work is reported, and the action keeps a key" {
    for pair in Ctrl-Z:suspends ctrl-c:ends Ctrl-H:Backspace Ctrl-M:Enter Ctrl-I:Tab Ctrl-J:Enter; do
        configure 'keys:' "  undo: ${pair%:*}" "  redo: [${pair%:*}, y]"
        start hitori.yaml
        see 'config.yaml:2'
        see "${pair#*:}"
        see 'u undo'
        see 'y redo'
    done
}

@test "every other Ctrl key can be bound" {
    for letters in 'A B D E F G K' 'L N O P Q R S' 'T U V W X Y A'; do
        configure 'keys:' "  move-right: [Ctrl-${letters// /, Ctrl-}]"
        explore
        for letter in ${letters,,}; do press "C-$letter"; done
        see_place 1 8
    done
}

looks_other_than() { [[ $(screen_in_colour) != "$1" ]]; }

@test "the terminal's word on its background changes the colours, and types nothing" {
    explore
    for reply in $'ffff/ffff/ffff\a' $'0000/0000/0000\e\\'; do
        before=$(screen_in_colour)
        enter $'\e]11;rgb:'"$reply"
        eventually looks_other_than "$before"
    done
    enter k
    see_place 2 1
}

@test "the side buttons of a mouse do nothing" {
    start hitori.yaml
    for button in 128 129 130 131; do click_on ' 4 ' "$button"; done
    enter x
    see '░1░'
    see 'Marked  1'
}

@test "an old-style click lands in any column, and one past the last lands nowhere" {
    explore TERM=xterm-256color
    resize 200 24
    eventually shows ' 30  31 '
    for column in 94 95 96 123 128; do
        enter $'g1 1\r'
        see_place 1 1
        mouse_press "$column" 10
        see 'row 11,'
        expected=$(screen | head -1)
        enter $'g1 1\r'
        see_place 1 1
        press -H 1b 5b 4d 20 "$(printf %x $((column + 32)))" 2a
        see "$expected"
    done
    press -H 1b 5b 4d 20 00 2c
    enter k
    see 'row 12,'
}
