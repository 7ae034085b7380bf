#!/usr/bin/env bats
# mols, mate, construct and minimize --smallest. The unit tests judge the mathematics; these hold the
# commands to their output and their exit statuses.

load common

# cyclic ORDER: an addition table, from 0 and with no header, as a mathematician would type it.
cyclic() {
    awk -v n="$1" 'BEGIN {
        for (i = 0; i < n * n; i++) printf "%d%s", (int(i / n) + i) % n, i % n == n - 1 ? "\n" : " "
    }'
}

# A sudoku grid with no pattern, whose fewest clues would take hours to prove.
ORDINARY_GRID=342587169581469732769213584126354978873921645954678321298735416417896253635142897

@test "mols prints a pack that --verify and check read back" {
    run -0 quadrille mols 9 -o nine.yaml
    [[ $output == *"8 mutually orthogonal"*"28 pairs verified"*"proven maximum"* ]]
    run -0 quadrille mols --verify nine.yaml
    [[ $output == "8 Latin squares of order 9"*"28 pairs verified" ]]
    run -0 quadrille check nine.yaml
}

@test "mols --json has a line for each square, and says whether more may exist" {
    run -0 --separate-stderr quadrille mols 5 --json
    all_hold 'length == 4 and all(.kind == "latin" and .maximum and (.grid | length) == 5)'
    run -0 --separate-stderr quadrille mols 12 --json
    all_hold 'length == 2 and all(.maximum == false)'
    run -0 quadrille mols 12
    [[ $output == *"more may exist"* ]]
    run -0 quadrille mols 14
    [[ $output == *"a pair is known to exist"* ]]
    run -0 quadrille mols 2
    [[ $output == *"No pair exists"* ]]
}

@test "mols --graeco lays two squares over each other, where there are two" {
    run -0 quadrille mols 4 --graeco -o pair.yaml
    grep -q '^kind: graeco' pair.yaml
    run -0 quadrille check pair.yaml
    run -0 quadrille mols --verify pair.yaml
    [[ $output == "2 Latin squares"* ]]
    run -1 quadrille mols 2 --graeco
    run -2 quadrille mols 13 --graeco
}

@test "mols refuses an order out of range, and stops when time runs out" {
    for order in 0 257 x 3.5 99999999999999999999; do
        run -2 quadrille mols "$order"
        [[ $output == *"from 1 to 256"* ]]
    done
    run -2 quadrille mols 3 4
    run -3 --separate-stderr quadrille mols 64 --timeout 0.000001
    [ -z "$output" ]
}

@test "mols --verify names the squares, the pair and the cells" {
    printf '1 2 3\n2 3 1\n3 1 2\n' >one.txt
    printf '1 2 3\n3 1 2\n2 3 1\n' >two.txt
    printf '2 3 1\n1 2 3\n3 1 2\n' >three.txt
    run -0 quadrille mols --verify one.txt two.txt
    run -1 quadrille mols --verify one.txt two.txt three.txt
    [[ $output == "three.txt:1: squares 2 and 3 "*" 3/1 is at both r1c3 and r2c1"* ]]
    run -1 quadrille mols --verify one.txt two.txt three.txt --json
    all_hold 'map(.orthogonal) == [true, true, false] and
        .[2].clash == {square: 2, pair: "3/1", cells: ["r1c3", "r2c1"]}'
}

@test "mols --verify tells a square that is not Latin from one that it cannot take" {
    printf '1 2\n1 2\n' >repeats.txt
    printf '1 .\n2 1\n' >blank.txt
    cyclic 3 >three.txt
    cyclic 4 >four.txt
    run -1 quadrille mols --verify repeats.txt
    [[ $output == *"not Latin: r1c1 and r2c1"* ]]
    run -2 quadrille mols --verify blank.txt
    [[ $output == "blank.txt:1: r1c2 is blank"* ]]
    run -2 quadrille mols --verify three.txt four.txt
    [[ $output == *"order 4, but the first has order 3"* ]]
    run -2 quadrille mols --verify three.txt missing.txt
}

@test "mate prints a square that --verify accepts" {
    cyclic 7 >square.txt
    run -0 quadrille mate square.txt -o mate.yaml
    run -0 quadrille mols --verify square.txt mate.yaml
    run -0 quadrille mate square.txt --json
    holds '.transversals == 133 and .complete and .mate[0] == "1 2 3 4 5 6 7"'
}

@test "mate tells none from unknown" {
    cyclic 6 >six.txt
    run -1 quadrille mate six.txt
    [[ $output == *"0 transversals"*"exhausted" ]]
    run -1 quadrille mate six.txt --json
    holds 'has("mate") and .mate == null and .transversals == 0 and .complete'
    cyclic 16 >sixteen.txt
    run -1 quadrille mate sixteen.txt
    [[ $output == *"parity"* ]]
    cyclic 15 >fifteen.txt
    run -3 --separate-stderr quadrille mate fifteen.txt --json --timeout 0.001
    holds '.mate == null and .complete == false'
    printf '1 2\n1 2\n' >repeats.txt
    run -2 quadrille mate repeats.txt
}

@test "construct hitori uses 26 symbols at side 38, or as many as it is told" {
    symbols='(.grid | map(split(" ")) | flatten | map(tonumber) | unique)'
    run -0 quadrille construct hitori 38 --json
    holds ".lower_bound == 26 and $symbols == [range(26)]"
    run -0 quadrille construct hitori 38 --symbols 29 --json
    holds ".symbols == 29 and $symbols == [range(29)]"
    run -0 quadrille construct hitori 11 -o hitori.yaml
    grep -q 'lower bound for this size is 8' hitori.yaml
    run -0 quadrille check hitori.yaml
}

@test "construct hitori tells the impossible from what its method cannot reach" {
    run -1 quadrille construct hitori 38 --symbols 25
    [[ $output == *"impossible: the lower bound is 26" ]]
    run -1 quadrille construct hitori 9 --symbols 6
    [[ $output == *"method cannot reach"*"needs 7"* ]]
    run -1 quadrille construct hitori 4 --symbols 16
    [[ $output == *"method cannot reach"* ]]
    run -1 quadrille construct hitori 4 --symbols 17
    [[ $output == *"impossible"* ]]
    run -2 quadrille construct hitori 129
}

@test "construct gives a masyu of one colour, or names the nearest sizes" {
    run -0 quadrille construct masyu-white 10 -o white.yaml
    run -0 quadrille check white.yaml
    run -0 quadrille construct masyu-black 9 --json
    holds '.pearls == 16 and (.grid | add | gsub("[. ]"; "")) == "b" * 16'
    run -1 quadrille construct masyu-black 50
    [[ $output == *"49 and 52" ]]
    run -1 quadrille construct masyu-white 1
    [[ $output == *"is 4" ]]
    run -2 quadrille construct masyu-white 130
    [[ $output == *"is 124"* ]]
    run -2 quadrille construct masyu-white 10 --symbols 3
    run -2 quadrille construct masyu 10
}

@test "minimize --smallest prints a puzzle that reads back, and the argument" {
    run -0 quadrille minimize --smallest 1234341221434321 -o least.yaml
    [ "$(grep -c '^#   1 clue among' least.yaml)" -ge 4 ]
    grep -q '^# Proved: .* 4\.$' least.yaml
    run -0 quadrille check least.yaml --json
    holds '.solutions == [["1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"]]'
    run -0 quadrille minimize --smallest 12343412214343.. --json
    holds '.clues == 4 and .proved and (.grid | add | gsub("[. ]"; "") | length) == 4'
}

@test "minimize --smallest needs one solution, and digits" {
    run -1 --separate-stderr quadrille minimize --smallest 1234............ --json
    holds '.verdict == "multiple" and .proved == false'
    quadrille construct masyu-white 4 -o masyu.yaml
    run -2 quadrille minimize --smallest masyu.yaml
}

@test "minimize --smallest gives its best so far at Ctrl-C" {
    "$QUADRILLE" minimize --smallest "$ORDINARY_GRID" --json -o best.json 2>errors &
    search=$!
    while [[ $(ps -o time= -p "$search") == *:00 ]]; do sleep 0.05; done # A second of work.
    kill -INT "$search"
    wait "$search" || ended=$?
    [ "$ended" -eq 3 ]
    grep -q interrupted errors
    jq -e '.proved == false and .lower_bound < .clues' best.json
    run -0 quadrille check "$(jq -r '.grid | add | gsub(" "; "")' best.json)"
}

@test "minimize --smallest proves nothing when time runs out" {
    run -3 --separate-stderr quadrille minimize --smallest "$ORDINARY_GRID" --timeout 0.2 --json
    holds '.proved == false'
}
