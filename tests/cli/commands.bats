#!/usr/bin/env bats
# The command table, its help and manual, and the small commands.
# shellcheck disable=SC2154 # `run` sets $stderr.

load common

MANUAL=$BATS_TEST_DIRNAME/../../man/quadrille.6

commands() {
    quadrille --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p'
}

@test "the manual has just the commands of --help, each with its own options" {
    diff <(commands) <(sed -n '/^.Sh COMMANDS/,/^.Sh OPTIONS/s/^.It Cm \([a-z]*\).*/\1/p' "$MANUAL")
    quadrille --help | sed -n '/^Options/,/^$/p' | grep -o -- '--[a-z]*' | sort >shared
    for command in $(commands); do
        diff <(quadrille "$command" --help | sed -n '/^Options/,/^$/p' | grep -o -- '--[a-z]*' | sort | comm -23 - shared) \
            <(grep "^.It Cm $command " "$MANUAL" | grep -o 'Fl -[a-z]*' | sed 's/Fl /-/' | sort)
    done
    diff shared <(sed -n '/^.Sh OPTIONS/,/^.Sh [^O]/p' "$MANUAL" | grep '^.It' | grep -o 'Fl -[a-z]*' | sed 's/Fl /-/' | sort)
}

@test "help fits 80 columns" {
    for command in '' $(commands); do
        [ "$(quadrille ${command:+"$command"} --help | wc -L)" -le 80 ]
    done
}

@test "a wrong call is refused with the cause" {
    while IFS='|' read -r call cause; do
        # shellcheck disable=SC2086 # The call is several words.
        run -2 --separate-stderr quadrille $call
        [[ $stderr == *"$cause"* && -z $output ]]
    done <<'END'
chekc unique.yaml|'chekc' is not a command
check|check takes SOURCE
check unique.yaml --frob|unknown option '--frob'
check unique.yaml --limit 3|check does not take --limit
check unique.yaml --timeout soon|--timeout takes a number
check unique.yaml --jobs 0|--jobs takes a whole number
check unique.yaml --kind|--kind needs a value
help chekc|'chekc' is not a command
play unique.yaml --grade hard|are for a new puzzle
play sudoku --size 4x4 --grade extreme|too small
mex 0 1|ROW must be
mex 1 9223372036854775809|COL must be
mex 9223372036854775808 1 --size 2x2|2^63
END
}

@test "bash completes commands, options and values" {
    # shellcheck disable=SC1090 # It is made on the spot.
    source <(quadrille completion bash)
    offers() {
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _quadrille quadrille "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
        echo "${COMPREPLY[*]}"
    }
    [ "$(offers quadrille ch)" = check ]
    [ "$(offers quadrille check --w)" = --why ]
    [ "$(offers quadrille check uni)" = unique.yaml ]
    [ "$(offers quadrille generate --grade ex)" = 'expert extreme' ]
    [ "$(offers quadrille generate m)" = 'masyu mex' ]
    [ "$(offers quadrille play m)" = 'masyu mex multiple.yaml' ]
    [ "$(offers quadrille construct m)" = 'masyu-black masyu-white' ]
    [ "$(offers quadrille check -j '')" = '' ]
    [ "$(offers quadrille generate masyu -o m)" = multiple.yaml ]
}

@test "mex gives the number, its working and a window" {
    run -0 quadrille mex 1997 2018 --why
    [ "${lines[0]}" = 45 ]
    [[ $output == *11111001100*11111100001*00000101101* ]]
    run -0 quadrille mex 9223372036854775808 1 --json
    [ "$(field '.value | [.]')" = '["9223372036854775807"]' ]
    run -0 quadrille mex 2 3 --size 2x2 --json
    [ "$(field '[.origin, .grid]')" = '[[2,3],["0 1","3 2"]]' ]
    run -0 quadrille check --json - < <(quadrille mex 2 3 --size 2x2)
    holds '.origin == [2, 3] and .verdict == "unique"'
}

@test "xcc shares a coloured item only among options that agree" {
    printf '| Colours\r\nA B | X\r\n\r\nA X:r\r\nA X:g\r\nA X\r\nX:r B\r\nB X\r\nB\r\nX:g\r\n' >colours.dlx
    run -0 --separate-stderr quadrille xcc --json colours.dlx
    [ "$(field '[.count, .complete]')" = '[4,true]' ]
    [[ $stderr == colours.dlx:10:*dropped* ]]
}

@test "xcc names the line of each error" {
    while IFS='#' read -r text cause; do
        printf '%b' "$text" >wrong.dlx
        run -2 quadrille xcc wrong.dlx
        [[ $output == wrong.dlx:$cause* ]]
    done <<'END'
A B\nA C#2: unknown item 'C'
A A#1: the item 'A' is named twice
A\n\nA A#3: the item 'A' is twice
A | B | C#1: a second |
A\nA:r#2: the primary item
A | B\nA B:red#2: the colour
2:3|A#1: '2:3|A' is no name
| nothing#1: there are no items
END
}

@test "a puzzle written as xcc has as many covers as it has solutions" {
    puzzle pairs.yaml graeco '1/. . .' '. . .' '. . .'
    for file in multiple.yaml pairs.yaml unique.yaml; do
        [ "$(quadrille convert "$file" --to xcc | quadrille xcc --json - | jq .count)" = \
            "$(quadrille count --json "$file" | jq .count)" ]
    done
    quadrille convert unique.yaml --to xcc | grep -q '^| This leaves out.*one loop'
}
