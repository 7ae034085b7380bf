#!/usr/bin/env bats
# The menu and what it leads to.

load terminal

write_pack() {
    mkdir -p "$XDG_DATA_HOME/quadrille/levels"
    {
        printf 'pack: Mine\n---\ntitle: Opener\ngrade: easy\nnote: Look along the top.\n'
        cat hitori.yaml
        echo ---
        cat masyu.yaml
    } >"$XDG_DATA_HOME/quadrille/levels/mine.yaml"
}

@test "a pack opens as a list, keeps progress, and one key opens the next puzzle" {
    write_pack
    start "$XDG_DATA_HOME/quadrille/levels/mine.yaml"
    see '0 of 2 solved'
    see easy
    press Enter
    see 'Look along the top.'
    enter xllx
    see Solved
    enter n
    see 'Mine, no. 2'
    enter L
    press Escape
    see '1 of 2 solved'
    see begun
}

@test "a user's packs are on the menu, and a broken one hides no other" {
    write_pack
    echo 'kind: [' >"$XDG_DATA_HOME/quadrille/levels/bad.yaml"
    start
    resize 200 60
    see Mine
    eventually shows_joined bad.yaml
    click_on Mine
    see Opener
}

shows_joined() { [[ $(screen | sed 's/.*│ *//' | tr -d '\n') == *"$1"* ]]; }

@test "play KIND starts a puzzle at once" {
    start play hitori
    see 'Hitori 10×10'
    see 'On track'
}

@test "a new puzzle has the size and grade asked for, and its win is recorded" {
    start
    click_on '  Sudoku  '
    enter $'s4\r'
    see '4×4'
    press Enter
    see 'On track'
    enter "$(printf '???%.0s' {1..16})"
    see Solved
    press Escape
    see '1 solved'
    lacks best # It took hints.
}

@test "generation shows progress and can be cancelled" {
    start
    click_on Masyu
    enter $'s100\rjjj\r'
    see Generating
    press Escape
    see 'any size'
}

@test "the daily puzzle is the same each time" {
    start
    see 'Daily streak 0'
    click_on 'Daily puzzle'
    see 'On track'
    enter '???'
    see 'Hints   1'
    press Escape
    see Continue
    click_on 'Daily puzzle'
    see 'Hints   1'
}

@test "solving the daily puzzle adds to yesterday's streak" {
    # A zone where it is about noon, so that the day cannot turn. Yesterday is 24 hours west.
    local hours=$((10#$(date -u +%H) - 12))
    hours=$((hours > 0 ? hours - 24 : hours))
    export TZ="AAA$hours"
    mkdir -p "$XDG_STATE_HOME/quadrille"
    printf 'version: 1\nsolved:\n- {puzzle: latin-0, seconds: 9, daily: %s}\n' \
        "$(TZ="AAA$((hours + 24))" date +%F)" >"$XDG_STATE_HOME/quadrille/progress.yaml"
    start
    see 'Daily streak 1'
    click_on 'Daily puzzle'
    see 'On track'
    PATIENCE=120 eventually follow_hints
    press Escape
    see 'Daily streak 2'
}

follow_hints() {
    enter "$(printf '???%.0s' {1..20})"
    shows Solved
}

@test "the first screen names every kind, variant and page, with or without games to resume" {
    for games in 0 2; do
        start
        for name in Sudoku Hitori Masyu Slitherlink Latin Graeco-Latin 'XOR table' Killer Jigsaw \
            Diagonal Thermo Arrow Kropki Futoshiki KenKen Skyscrapers Curiosities 'Daily puzzle' \
            'Set a puzzle' 'Earlier days' Lessons Records Settings; do
            see "$name"
        done
        ((games > 0)) || for kind in hitori masyu; do
            start "$kind.yaml"
            enter xlxLq
            see_exit
        done
    done
    see '2 games'
}

@test "a newcomer starts on a course, and is led back to it" {
    start
    see '> Start here'
    press Enter Enter
    see 'Sudoku course, no. 1'
    enter 'll4l1jh3h1j4l2jhh3l2'
    see Solved
    enter q
    see_exit
    start
    see '> Your course'
    press Enter Enter
    see 'Sudoku course, no. 2'
}

@test "a variant leads to its levels in the course and the pack, and to a new puzzle" {
    start
    press Right Down Down Down
    see '> Thermo'
    see 'Digits rise along'
    press Enter Enter
    eventually matches '> *2 Thermometers'
    press Escape Down Enter
    eventually matches '> *[0-9]* Thermo 1'
    press Escape Down Enter
    see 'Thermo sudoku 9×9'
    see easy
}

@test "a variant's page offers its own unfinished game, and only the grades that it has" {
    start
    click_on Killer
    see extreme
    lacks expert
    lacks Continue
    click_on easy
    see 'On track'
    enter '???'
    press Escape
    eventually matches '> Continue  *Killer'
    press Enter
    see 'Hints   1'
    press Escape v
    see 'Quadrille · Jigsaw'
    lacks Continue
}

@test "in a narrow window the menu is one column, and all of it can be reached" {
    start
    resize 30 20
    see_no VARIANTS
    press G k k k k
    see '> Skyscrapers'
    click_on KenKen
    see 'NEW PUZZLE'
}

@test "looking at a course level does not begin it, and a move does" {
    start
    click_on Hitori
    see 'Hitori course'
    press Enter j j j j Enter
    see 'Pair applies now'
    press Right Escape
    eventually matches '> *5 Pair .* new'
    press Enter
    see 'Pair applies now'
    press o Escape
    eventually matches '> *5 Pair .* begun'
}

@test "a lesson is in sight above the keypad as its level opens" {
    local pack number note
    for pack in "$BATS_TEST_DIRNAME"/../../levels/{10,70}-*-course.yaml; do
        start "$pack"
        number=0
        while read -r note; do
            press Enter
            see "no. $((++number))"
            ((number < 13)) || see applies
            eventually shows_joined_words "$note"
            press Escape j
        done < <("$QUADRILLE" info --json "$pack" | jq -r .note)
        ((number >= 14))
    done
}

shows_joined_words() { [[ $(screen | sed -E 's/.*(│|┃|┓|┨|┫|┛)//' | tr -d ' \n') == *"${1// /}"* ]]; }

@test "each kind that can be set has a key of its own" {
    for choice in s:Sudoku i:Slitherlink l:Latin; do
        start
        press e
        see "${choice%:*} ${choice#*:}"
        press "${choice%:*}"
        see "Editor · ${choice#*:}"
    done
}

@test "help has the rules and the keys, and leads to the lessons" {
    start masyu.yaml
    press F1
    see 'ONE LOOP, EVERY PEARL'
    for words in 'one loop through every' 'HJKL Shift-arrows' 'Take back' Hint: Quit; do
        see "$words"
    done
    lacks move-left
    press NPage
    see 'MORE KEYS'
    enter i
    see 'Lessons'
}

@test "the settings list the names of actions, with the user's keys" {
    configure 'keys:' '  undo: Ctrl-U'
    start
    resize 100 200
    press G Enter G Enter
    see 'config.yaml'
    see 'move-left, move-down, move-up, move-right'
    eventually matches 'Ctrl-U  *undo: Take back'
    see black-pearl
}

@test "a setting is kept for the next run" {
    start sudoku.yaml
    press F2
    see Settings
    click_on Clock
    see off
    enter q
    see_exit
    start sudoku.yaml
    lacks '00:0'
}

@test "a user's keys reach the footer and the game, and a wrong one is reported" {
    configure 'keys:' '  undo: [z, Ctrl-U]'
    start hitori.yaml
    see 'z undo'
    enter xu
    see 'Marked  1'
    press C-u
    see 'Marked  0'
    configure 'keys:' '  undoo: z'
    start masyu.yaml
    see 'config.yaml:2'
}

@test "every theme loads, and they differ" {
    for theme in default high-contrast colour-blind; do
        configure "theme: $theme"
        start sudoku.yaml
        see 'On track'
        lacks theme
        enter l1
        see 'Dead end'
        screen_in_colour | grep -a '!' | cksum >>faults
        enter uq
        see_exit
    done
    [[ $(sort -u faults | wc -l) == 3 ]]
}

@test "a title cannot drive the terminal" {
    printf 'title: "a\\e[2Jb 数独"\n' >>sudoku.yaml
    start sudoku.yaml
    see 'a [2Jb 数独'
}

@test "a variant is chosen from its kind, or by name" {
    start
    click_on '  Latin  '
    see 'NEW PUZZLE'
    enter vv
    see 'Quadrille · KenKen'
    see '6×6'
    press Enter
    see 'On track'
    start play thermo --size 6
    see 'Thermo sudoku 6×6'
}
