#!/usr/bin/env bats
# Batches: order, streaming, and every way that one can end early.
# shellcheck disable=SC2154 # `run` sets $stderr.

load core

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
