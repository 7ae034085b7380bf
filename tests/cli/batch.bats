#!/usr/bin/env bats
# Batches: order, streaming, and every way that one can end early.
# shellcheck disable=SC2154 # `run` sets $stderr.

load common

await_file() {
    for _ in $(seq 400); do
        compgen -G "$1" >/dev/null && [ -s "$(compgen -G "$1")" ] && return
        sleep 0.05
    done
    return 1
}

@test "results keep the input's order with any number of jobs" {
    for _ in $(seq 150); do cat unique.yaml multiple.yaml none.yaml; done >pack.yaml
    run -1 quadrille check --json --jobs 1 pack.yaml
    alone=$output
    run -1 quadrille check --json --jobs 7 pack.yaml
    [ "${#lines[@]}" -eq 450 ]
    [ "$output" = "$alone" ]
}

@test "an answer does not wait for the end of the input" {
    mkfifo pipe
    "$QUADRILLE" check --json - <pipe >answers 3>&- &
    exec 5>pipe
    printf '%081d\n' 1 2 >&5
    await_file answers
    exec 5>&-
    wait
}

@test "Ctrl-C ends a batch by the signal and leaves the old file" {
    echo good >out
    mkfifo pipe
    "$QUADRILLE" check --json - -o out <pipe 3>&- &
    exec 5>pipe
    printf '%081d\n' 1 2 >&5
    await_file 'out.*'
    kill -INT $!
    wait $! || ended=$?
    [ "$ended" -eq 130 ]
    [ "$(cat out*)" = good ]
}

@test "a closed pipe ends an endless batch without a word" {
    run --separate-stderr bash -c "yes $(printf %081d 1) 2>/dev/null | '$QUADRILLE' check - | head -1"
    [ "${#lines[@]}" -eq 1 ]
    [ -z "$stderr" ]
}

@test "a full disk is an error, and leaves the old file" {
    run -2 quadrille check unique.yaml -o /dev/full
    [[ $output == *'No space left'* ]]
    echo good >out
    for _ in $(seq 100); do cat unique.yaml; done >pack.yaml
    run -2 bash -c "ulimit -f 1; '$QUADRILLE' solve pack.yaml -o out"
    [ "$(cat out*)" = good ]
}

@test "unreadable input does not replace a good file, and good input can replace itself" {
    cat unique.yaml bad.yaml >pack.yaml
    cp pack.yaml before
    run -2 quadrille solve pack.yaml -o pack.yaml
    cmp before pack.yaml
    quadrille solve unique.yaml -o unique.yaml
    grep -q solution: unique.yaml
}

@test "a file does not replace itself with fewer puzzles" {
    cat unique.yaml multiple.yaml >pack.yaml
    cp pack.yaml before
    run -1 quadrille minimize pack.yaml -o ./pack.yaml
    [[ $output == *'pack.yaml is left as it was' ]]
    cmp before pack.yaml
    run -1 quadrille minimize pack.yaml -o before
    [ "$(grep -c ^kind before)" = 1 ]
}

@test "an empty file, as mktemp makes, takes the results of a batch with a bad puzzle" {
    : >out
    run -2 quadrille check --json unique.yaml bad.yaml none.yaml -o out
    [ "$(jq -r .verdict out | xargs)" = 'unique none' ]
}

@test "a pack keeps its name and note, even if its first puzzle is left out" {
    printf 'pack: Mine\nnote: Two of them\n' >heading
    cat heading unique.yaml none.yaml >pack.yaml
    quadrille convert pack.yaml | cmp - pack.yaml
    cat heading bad.yaml none.yaml unique.yaml >pack.yaml
    for command in convert solve repair minimize; do
        run -2 --separate-stderr quadrille "$command" pack.yaml
        [[ $output == "$(cat heading)"$'\n---\nkind: '* ]]
    done
}

@test "many jobs fit in little address space" {
    (ulimit -v 524288 && quadrille --version) || skip 'a sanitizer needs more than that to start'
    quadrille generate masyu --grade easy --seed 1 >one.yaml
    for _ in $(seq 100); do cat one.yaml; done >pack.yaml
    run -0 bash -c "ulimit -v 524288; '$QUADRILLE' check --why --json --jobs 64 pack.yaml"
    [ "${#lines[@]}" -eq 100 ]
}
