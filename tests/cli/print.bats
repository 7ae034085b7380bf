#!/usr/bin/env bats
# `print`. Poppler reads the PDFs back, and draws them to be measured.
# shellcheck disable=SC2154 # `run` sets $stderr.

load common

LEVELS=$BATS_TEST_DIRNAME/../../levels

has_cairo() { grep -q libpangocairo "$QUADRILLE"; }
needs_cairo() { has_cairo || skip 'this build has no cairo'; }
pages() { pdfinfo "$1" | sed -n 's/^Pages: *//p'; }
words() { pdftotext -raw -f "$2" -l "${3:-$2}" "$1" - | tr '\n\f' '  '; }
times() { grep -oF "$1" | wc -l; }
svg_words() { sed -n 's|.*>\(.*\)</text>|\1|p' | tr '\n' ' '; }

# pixel FILE X Y: the red, green and blue there. The board's corner is 0 0, and a cell is 100 wide.
pixel() {
    pngtopnm "$1" | ppmtoppm | pamcut $(($2 + 20)) $(($3 + 20)) 1 1 | tail -c 3 | od -An -tu1 | xargs
}

# ink FILE PAGE: the left, top, right and bottom of all that is not white, in half millimetres.
ink() {
    pdftoppm -f "$2" -l "$2" -r 50.8 -gray "$1" >page.pgm
    local width
    width=$(sed -n '2s/ .*//p' page.pgm)
    tail -n +4 page.pgm | od -An -v -tu1 -w"$width" | awk '{
        for (x = 1; x <= NF; x++) if ($x < 250) {
            if (!top) top = NR
            if (!left || x < left) left = x
            if (x > right) right = x
            bottom = NR
        }
    } END { print left, top, right, bottom }'
}

# places FILE PAGE WORD: the x and y of each time that the word stands on the page, in points.
places() {
    pdftotext -bbox -f "$2" -l "$2" "$1" - |
        sed -n "s|.*xMin=\"\([0-9]*\).*yMin=\"\([0-9]*\).*>$3</word>|\1 \2|p"
}

# Seven puzzles of four kinds and a variant.
mixed_pack() {
    printf 'pack: Winter Fair\nnote: For the long evenings.\n' >pack.yaml
    printf '%s\n' 'title: Crème brûlée' 'author: Zoë' >>unique.yaml
    puzzle killer.yaml sudoku '. . 3 4' '3 4 1 2' '2 1 4 3' '4 3 2 1'
    echo 'constraints: [cage 3 r1c1 r1c2]' >>killer.yaml
    {
        cat unique.yaml killer.yaml
        quadrille generate sudoku --count 2 --grade easy --seed 1
        quadrille generate hitori --size 6x6 --grade easy --seed 1
        cat killer.yaml
        quadrille generate latin --grade easy --seed 1
    } >>pack.yaml
}

@test "a booklet has its name, captions, rules once, page numbers and answers" {
    needs_cairo
    mixed_pack
    quadrille select pack.yaml --unique | quadrille print - -o issue.pdf --answers 2>errors
    [ ! -s errors ]
    [ "$(pages issue.pdf)" = 3 ]
    pdfinfo issue.pdf | grep -q 'Title: *Winter Fair'
    [[ $(words issue.pdf 1) == 'Winter Fair For the long evenings. 1 '*'Crème brûlée Masyu 3×3 · easy · by Zoë'*' 1  ' ]]
    [[ $(words issue.pdf 2) == *'Killer sudoku 4×4 · easy · rules of no. 2 on page 1'*'Winter Fair 2  ' ]]
    for rule in 'Draw one loop' 'Fill the empty cells' 'Shade cells until' 'digits in a cage'; do
        [ "$(words issue.pdf 1 3 | times "$rule")" = 1 ]
    done
    [[ $(words issue.pdf 3) == 'Answers 1 Crème brûlée 2 Killer sudoku'*' 7 '*'Winter Fair 3  ' ]]
    solution=$(quadrille select pack.yaml --pick 3 | quadrille solve - --json | jq -r '.solutions[0] | add')
    [[ $(words issue.pdf 3 | tr -d ' ') == *"${solution// /}"* ]]
    [[ $(words issue.pdf 1 2 | tr -d ' ') != *"${solution// /}"* ]]
    [ "$(pdfimages -list issue.pdf | wc -l)" = 2 ]
}

@test "every paper keeps its margins, with so many puzzles to the page" {
    needs_cairo
    mixed_pack
    while read -r paper count expected width height size; do
        quadrille print pack.yaml -o out.pdf --paper "$paper" --per-page "$count" --answers
        [ "$(pages out.pdf)" = "$expected" ]
        pdfinfo out.pdf | grep -q "Page size: *$size"
        for page in 1 "$expected"; do
            read -r left top right bottom < <(ink out.pdf "$page")
            ((left >= 22 && top >= 20 && right <= width - 22 && bottom <= height - 14))
            ((right - left > width * 3 / 4))
        done
    done <<'END'
a4 6 3 420 594 595.* x 841
A5 1 8 296 420 419.* x 595
a5 24 2 296 420 419.* x 595
letter 3 4 432 559 612.* x 79[12]
END
}

@test "cells are square, evenly spaced and large enough to write in" {
    needs_cairo
    for _ in 1 2 3 4; do puzzle four.yaml latin '5 . . . .' '. 5 . . .' '. . 5 . .' '. . . 5 .' '. . . . 5'; done
    quadrille print four.yaml -o four.pdf
    places four.pdf 1 5 | sort -k2,2n -k1,1n >fives
    [ "$(wc -l <fives)" = 20 ]
    # The two boards of a row are level, and the first ends before the second begins.
    head -n 10 fives | paste - - | awk '
        $2 != $4 || $3 - $1 < 5 * 28 { exit 1 }
        NR > 1 && ($1 - x < 28 || ($1 - x - $2 + y) ^ 2 > 4) { exit 1 }
        { x = $1; y = $2 }'
    quadrille select "$LEVELS/11-sudoku.yaml" --pick 1 >large.yaml
    blank large.yaml masyu 30
    quadrille print large.yaml -o large.pdf
    [ "$(pages large.pdf)" = 2 ]
}

@test "titles in other alphabets can be searched, and any text stays on the page" {
    needs_cairo
    for title in 'Жемчужная нить' 'Αριθμοί' 'Łódź office' "$(printf 'long %.0s' {1..500})" '"<b>\e[0m\uFFFF"'; do
        { cat unique.yaml; echo "title: $title"; } >>titles.yaml
    done
    { cat multiple.yaml; echo "rules: $(printf 'W%.0s' {1..9000})"; } >>titles.yaml
    quadrille print titles.yaml -o titles.pdf --per-page 6
    [[ $(words titles.pdf 1) == *'Жемчужная нить'*Αριθμοί*'Łódź office'*'long…'*'<b> [0m'* ]]
    read -r left _ right bottom < <(ink titles.pdf 1)
    ((left >= 29 && right <= 392 && bottom <= 575))
}

@test "right-to-left text runs from the right" {
    needs_cairo
    echo 'title: אב גד' >>unique.yaml
    quadrille print unique.yaml -o hebrew.pdf
    # Poppler lists a word's letters as they stand, from the left.
    pdftotext -bbox hebrew.pdf - | grep -E '[אבגד]' | sort -t '"' -k2,2n | head -n 1 | grep -q ד
}

@test "it warns of what should not be printed, and prints it" {
    echo 'grade: hard' >>unique.yaml
    run -0 --separate-stderr quadrille print unique.yaml multiple.yaml none.yaml -o p.svg --answers
    [[ $stderr == unique.yaml:*'stated grade is hard, but it measures easy'*multiple.yaml:*'not unique'*none.yaml:*'no solution' ]]
    [ "$(echo p*.svg)" = 'p-1-answer.svg p-1.svg p-2-answer.svg p-2.svg p-3.svg' ]
    [[ $(grep -c '<line' p-1.svg) == 0 && $(grep -c '<line' p-1-answer.svg) == 8 ]]
}

@test "a picture is cropped to its board, with a variant's rules beneath" {
    mixed_pack
    quadrille print unique.yaml -o one.svg
    grep -q '^<svg xmlns.* width="340" height="340"' one.svg
    quadrille print killer.yaml -o killer.svg
    grep -q 'digits in a cage' killer.svg
    needs_cairo
    quadrille print unique.yaml -o one.PNG
    [ "$(od -An -tx1 -j1 -N23 -w23 one.PNG | tr -d ' ')" = 504e470d0a1a0a0000000d494844520000015400000154 ]
}

@test "a real PNG has its pearls, lines, shades and borders" {
    needs_cairo
    puzzle pearls.yaml masyu 'b w .' '. . .' '. . .'
    quadrille print pearls.yaml -o pearls.png
    [ "$(pixel pearls.png 50 50)" = '0 0 0' ]
    [ "$(pixel pearls.png 150 50)" = '255 255 255' ]
    [ "$(pixel pearls.png 182 50)" = '0 0 0' ] # The rim of the white pearl.
    puzzle six.yaml sudoku '. . . . . .'{,,,,} '1 . . . . .'
    echo 'constraints: [thermo r1c1 r1c2, even r1c4, black r3c1 r3c2]' >>six.yaml
    quadrille print six.yaml -o six.png
    for grey in '50 20' '130 50' '320 20'; do
        # shellcheck disable=SC2086 # A place is two words.
        [ "$(pixel six.png $grey)" = '212 212 212' ]
    done
    [ "$(pixel six.png 107 250)" = '0 0 0' ]
    # Two pixels from the middle of a rule, only a box's border is still dark.
    [ "$(pixel six.png 302 450)" = '0 0 0' ]
    [ "$(pixel six.png 202 450)" = '255 255 255' ]
    # The 1 in r6c1 has a stem somewhere across the middle of its cell.
    for x in {44..58..2}; do pixel six.png "$x" 550; done | grep -qx '0 0 0'
}

@test "what cannot be drawn is listed whole, in every format" {
    puzzle pill.yaml sudoku '. . . .'{,,,}
    echo 'constraints: [arrow 2 r1c2 r1c1 r2c3]' >>pill.yaml
    said='Arrow: circle r1c2 r1c1 read in that order, then r2c3.'
    quadrille print pill.yaml -o pill.svg
    [[ $(svg_words <pill.svg) == *"$said"* ]]
    # On one sheet, each list says which puzzle it belongs to.
    sed 's/r2c3/r2c2/' pill.yaml >other.yaml
    [[ $(quadrille convert pill.yaml other.yaml --to svg | svg_words) == *'(no. 1)'*"$said"*'(no. 2)'*'then r2c2.'* ]]
    puzzle long.yaml sudoku '. . . .'{,,,}
    { echo constraints:; yes -- '- odd r1c1' | head -n 200; echo '- even r1c1'; } >>long.yaml
    quadrille print long.yaml -o long.svg
    [[ $(svg_words <long.svg) == *'Even cell: r1c1.'* ]]
    needs_cairo
    quadrille print pill.yaml -o pill.pdf
    [[ $(words pill.pdf 1) == *"$said"* ]]
}

@test "long rules are printed whole, or refused" {
    { cat unique.yaml; echo 'rules: |'; seq -f '  Rule %g of the setter.' 120; } >wordy.yaml
    quadrille print wordy.yaml -o wordy.svg
    [ "$(times 'of the setter.' <wordy.svg)" = 120 ]
    # Each gap is a rule of its own in the key.
    blank keyed.yaml latin 25
    { echo constraints:; printf -- '- %s r1c1 r1c2\n' {white,black,whisper}\ {3..24}; } >>keyed.yaml
    quadrille print keyed.yaml -o keyed.svg --timeout 0.1
    [ "$(svg_words <keyed.svg | grep -oE 'Digits at a white|At a black|Along a whisper' | wc -l)" = 66 ]
    { cat wordy.yaml; echo '  One more.'; } >tall.yaml
    { cat unique.yaml; echo "rules: $(printf 'é%.0s' {0..10000})"; } >long.yaml
    for file in tall.yaml long.yaml; do
        run -2 quadrille print $file -o refused.svg
        [[ $output == $file:*'too long to print: at most 10000 characters in 120 paragraphs'* ]]
        [ ! -e refused.svg ]
    done
    needs_cairo
    quadrille print unique.yaml wordy.yaml -o wordy.pdf
    [ "$(words wordy.pdf 2 | times 'of the setter.')" = 120 ]
}

@test "no file is spoiled, or given what its name denies" {
    echo old >old.svg
    run -2 quadrille print unique.yaml bad.yaml -o old.svg
    [ "$(cat old.svg)" = old ]
    for call in print 'print -o x.txt' 'print -o x.svg --paper a3' 'print -o no/x.svg' \
        'convert -o x.pdf' 'convert -o x.png' 'select -o x.pdf' 'solve -o x.svg'; do
        # shellcheck disable=SC2086 # The call is several words.
        run -2 quadrille $call unique.yaml
    done
    [ -z "$(find . -name 'x.*' -o -name '*.tmp')" ]
    quadrille convert unique.yaml -o x.svg
    grep -q '^<svg xmlns' x.svg
}

@test "a build without cairo says what to install" {
    ! has_cairo || skip 'this build has cairo'
    for file in x.pdf x.png; do
        run -2 quadrille print unique.yaml -o $file
        [[ $output == *libcairo2-dev* && ! -e $file ]]
    done
}
