#!/usr/bin/env bash
# The benchmark: Quadrille beside its peers, in one run. `make bench` builds what this needs.
# Arguments name the parts to run. CORPUS names a folder with sudoku.yaml, hitori.yaml, masyu.yaml,
# slitherlink.yaml and any sudoku-*.txt and variants/*.yaml and links/fpuzzles.links;
# without one, the puzzles are generated.
set -euo pipefail

build=$(cd "${BUILD:-build}" && pwd)
quadrille=$build/quadrille
tools=$build/tests/bench
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME=$scratch PATH=$PATH:/usr/games LC_ALL=C.UTF-8 TERM=xterm-256color
unset XDG_STATE_HOME XDG_CONFIG_HOME XDG_DATA_HOME

# seconds RUNS INPUT COMMAND...: the least wall time of so many runs.
seconds() {
    local runs=$1 input=$2 start
    shift 2
    for _ in $(seq "$runs"); do
        start=$EPOCHREALTIME
        "$@" <"$input" >/dev/null || [ $? -eq 1 ]
        echo "$start $EPOCHREALTIME"
    done | awk 'NR == 1 || $2 - $1 < least { least = $2 - $1 } END { printf "%.3f", least }'
}

# compare LABEL OURS PEER THEIRS
compare() {
    awk -v label="$1" -v ours="$2" -v peer="$3" -v theirs="$4" 'BEGIN {
        printf "%s: %.3f s; %s %.3f s, %.1f times as long\n", label, ours, peer, theirs, theirs / ours
    }'
}

generate_corpus() {
    mkdir "$corpus"
    for grade in easy medium hard expert extreme; do
        "$quadrille" generate sudoku --grade "$grade" --count 40 --seed 1 >>"$corpus/sudoku.yaml"
        for kind in hitori masyu slitherlink; do
            for size in 10x10 15x15; do
                "$quadrille" generate "$kind" --size "$size" --grade "$grade" --count 10 --seed 1
            done >>"$corpus/$kind.yaml"
        done
    done
    "$quadrille" generate sudoku --grade expert --count 2000 --seed 1 |
        "$quadrille" convert - --to line >"$corpus/sudoku-expert.txt"
}

part_sudoku() {
    for file in "${lists[@]}"; do
        local ours
        ours=$(seconds 5 /dev/null "$quadrille" check --jobs 1 "$file")
        compare "${file##*/}" "$ours" qqwing \
            "$(seconds 1 "$file" qqwing --solve --count-solutions --nosolution --one-line)"
        compare '  with --jobs 2' "$(seconds 5 /dev/null "$quadrille" check --jobs 2 "$file")" \
            'one job' "$ours"
    done
}

part_verdicts() {
    for kind in masyu hitori slitherlink; do
        compare "$kind.yaml" "$(seconds 5 /dev/null "$quadrille" check --jobs 1 "$corpus/$kind.yaml")" \
            CaDiCaL "$(seconds 5 /dev/null "$tools/solving" cadical "$corpus/$kind.yaml")"
    done
    "$tools/solving" verdicts "${packs[@]}"
    echo 'With one to three clues changed:'
    "$tools/solving" typos "${packs[@]}"
}

# Lists the packs of variants that were made for people, or says that there are none.
has_variants() {
    if [ ! -d "$corpus/variants" ]; then
        echo 'Not measured: it needs a CORPUS with packs in variants/.'
        return 1
    fi
    mapfile -t variants < <(find "$corpus/variants" -name '*.yaml' ! -name hard.yaml ! -name showcase.yaml | sort)
}

# Reads lines of title, verdict and milliseconds, and sets them beside a file of another solver's.
beside_recorded() {
    awk -F '\t' '
        function median(list, count,    i, j, below) {
            for (i = 1; i <= count; i++) {
                below = 0
                for (j = 1; j <= count; j++)
                    below += list[j] < list[i] || (list[j] == list[i] && j < i)
                if (below == int(count / 2))
                    return list[i]
            }
        }
        NR == FNR { verdict[$1] = $2; time[$1] = $3 + 0; next }
        NF < 3 { print; next }
        $2 != "unknown" && $1 in verdict && $2 != verdict[$1] { print $1 ": " $2 ", recorded as " verdict[$1] }
        time[$1] >= 10 && time[$1] <= 400 {
            ours[++count] = $3 + 0
            theirs[count] = time[$1]
            brisk += $2 != "unknown" && $3 <= 800
        }
        END {
            printf "Of %d recorded at 10 to 400 ms, %d within 0.8 s; median %.0f ms against %.0f ms\n",
                count, brisk, median(ours, count), median(theirs, count)
        }' "$1" -
}

part_variants() {
    has_variants || return 0
    "$tools/solving" variants "${variants[@]}" "$corpus/variants/showcase.yaml"
    "$tools/solving" dropped "$corpus/variants/setters.yaml"
    "$tools/solving" hard "$corpus/variants/hard.yaml" | beside_recorded "$corpus/variants/hard.times.tsv"
    /usr/bin/time -f "own rules, read, compiled and checked: %U s" \
        "$quadrille" check --jobs 1 "$corpus/variants/own.yaml" >/dev/null
}

part_stream() {
    for lines in 100000 1000000; do
        awk -v lines="$lines" '{ list[NR] = $1 } END { for (i = 0; i < lines; i++) print list[i % NR + 1] }' \
            "${lists[0]}" |
            /usr/bin/time -f "$lines lines: %e s, %M KiB" "$quadrille" check --jobs 1 - >/dev/null
    done
}

part_setting() {
    "$tools/solving" editor "${packs[@]}"
    "$tools/solving" repairs "${packs[@]}"
}

part_hints() {
    "$tools/hints" "${packs[@]}"
}

part_variant_hints() {
    has_variants || return 0
    "$tools/hints" --play 1000 "${variants[@]}"
    [ ! -f "$corpus/links/fpuzzles.links" ] || "$tools/hints" --play 1000 "$corpus/links/fpuzzles.links"
}

# medians KIND...
medians() {
    echo 'Median seconds of 11 at the usual size, from easy to extreme:'
    for kind; do
        printf '%-11s' "$kind"
        for grade in easy medium hard expert extreme; do
            if "$quadrille" generate "$kind" --grade "$grade" --timeout 0.001 &>/dev/null || [ $? -ne 2 ]; then
                for seed in $(seq 11); do
                    seconds 1 /dev/null "$quadrille" generate "$kind" --grade "$grade" --seed "$seed"
                    echo
                done | sort -n | awk 'NR == 6 { printf " %s", $1 }'
            else
                printf '     -'
            fi
        done
        echo
    done
}

part_generator() {
    local make=("$quadrille" generate --jobs 1 --seed 1)
    compare '10 hard 12x12 masyu' "$(seconds 1 /dev/null "${make[@]}" masyu --size 12x12 --grade hard --count 10)" \
        sgt-pearl "$(seconds 1 /dev/null sgt-pearl --generate 10 12x12dt)"
    compare '200 hard 10x10 slitherlink' "$(seconds 3 /dev/null "${make[@]}" slitherlink --grade hard --count 200)" \
        sgt-loopy "$(seconds 3 /dev/null sgt-loopy --generate 200 '10x10t0dh#1')"
    echo "10 hard 20x20 masyu: $(seconds 1 /dev/null "${make[@]}" masyu --size 20x20 --grade hard --count 10) s"
    for pair in easy:easy medium:intermediate hard:expert; do
        compare "200 ${pair%:*} sudoku" "$(seconds 1 /dev/null "${make[@]}" sudoku --grade "${pair%:*}" --count 200)" \
            "qqwing ${pair#*:}" "$(seconds 1 /dev/null qqwing --generate 200 --difficulty "${pair#*:}")"
    done
    medians sudoku hitori masyu slitherlink latin graeco
}

part_variant_generator() {
    local make=("$quadrille" generate --jobs 1 --seed 1 --count 20)
    for pair in easy:3x3kdb medium:3x3kdi hard:3x3kda extreme:3x3kdu; do
        compare "20 ${pair%:*} killers" "$(seconds 1 /dev/null "${make[@]}" killer --grade "${pair%:*}")" \
            "sgt-solo ${pair#*:}" "$(seconds 1 /dev/null sgt-solo --generate 20 "${pair#*:}#1")"
    done
    for pair in easy:6de medium:6dn hard:6dh expert:6dx extreme:6du; do
        compare "20 ${pair%:*} kenken" "$(seconds 1 /dev/null "${make[@]}" kenken --grade "${pair%:*}")" \
            "sgt-keen ${pair#*:}" "$(seconds 1 /dev/null sgt-keen --generate 20 "${pair#*:}#1")"
    done
    medians killer jigsaw diagonal thermo arrow kropki futoshiki kenken skyscrapers
}

part_likeness() {
    for kind in hitori masyu slitherlink; do
        for grade in easy medium hard expert; do
            "$quadrille" generate "$kind" --size 10x10 --grade "$grade" --count 50 --seed 2
        done >"$scratch/generated-$kind.yaml"
        "$tools/likeness" --size 10x10 "$corpus/$kind.yaml" "$scratch/generated-$kind.yaml"
    done
}

part_screen() {
    "$quadrille" generate masyu --size 40x58 --grade easy --seed 1 >"$scratch/large.yaml"
    printf 'menu: '
    "$tools/latency" jk "$quadrille"
    mkdir -p "$scratch/packs/quadrille/levels"
    "$quadrille" generate sudoku --count 100 --seed 1 >"$scratch/hundred.yaml"
    for pack in a b c; do
        for _ in $(seq 1000); do cat "$scratch/hundred.yaml"; done \
            >"$scratch/packs/quadrille/levels/$pack.yaml"
    done
    printf 'menu with three packs of 100,000: '
    XDG_DATA_HOME=$scratch/packs "$tools/latency" jk "$quadrille"
    printf 'play: '
    "$tools/latency" LJLJHKHKuu "$quadrille" play "$scratch/large.yaml"
    printf 'edit: '
    "$tools/latency" lwjbhuku "$quadrille" edit "$scratch/large.yaml"
}

part_pixels() {
    "$quadrille" generate killer --grade hard --seed 1 >"$scratch/killer.yaml"
    "$quadrille" generate thermo --grade hard --seed 1 >"$scratch/thermo.yaml"
    "$quadrille" generate masyu --size 40x58 --grade easy --seed 1 >"$scratch/large.yaml"
    "$tools/pixels" f "$scratch/killer.yaml" "$scratch/thermo.yaml"
    "$tools/pixels" L "$scratch/large.yaml"
}

part_mathematics() {
    local start=123456789456789123789123456
    for call in 'mols 73' 'construct hitori 38' 'construct masyu-black 52' 'construct masyu-white 52' \
        "minimize --smallest ${start}234567891567891234891234567345678912678912345912345678" \
        "minimize --smallest ${start}214365897365897214897214365531642978642978531978531642" \
        "minimize --smallest ${start}231564897564897231897231564312645978645978312978312645"; do
        # shellcheck disable=SC2086 # The call is several words.
        echo "${call:0:56}: $(seconds 1 /dev/null "$quadrille" $call) s"
    done
}

part_growth() {
    "$tools/growth"
}

corpus=${CORPUS:-$scratch/corpus}
[ -n "${CORPUS:-}" ] || generate_corpus
packs=("$corpus"/{sudoku,hitori,masyu,slitherlink}.yaml)
# The lists that hold nothing but unique puzzles, a line each.
mapfile -t lists < <(find "$corpus" -name 'sudoku-*.txt' ! -name '*-counts.*' ! -name '*-multiple.*' ! -name '*-rated.*' | sort)

[ $# -gt 0 ] || set -- sudoku verdicts variants stream setting hints variant_hints generator variant_generator likeness screen pixels mathematics growth
for part in "$@"; do
    printf '\n== %s\n' "$part"
    "part_$part"
done
