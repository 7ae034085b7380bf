#!/bin/sh
# Fails if an include points up the list of layers, if anything but tui/ includes curses, or if a
# shared layer tells one kind or one layout of slots from another.
set -eu

find src -mindepth 2 -name '*.[ch]' -exec awk -F '[/"<>]' '
    function refuse(what) {
        print FILENAME ":" FNR ": " path[2] "/ may not " what ": " $0
        failed = 1
    }
    BEGIN {
        count = split("cli tui views game maths solver formats kinds puzzle dlx base", layers, " ")
        for (i = 1; i <= count; i++)
            depth[layers[i]] = i
        # These are about one kind by their nature.
        particular = "commands/maths/|commands/minimize|menu/mex_explorer|play/calendar"
        kinds = "(sudoku|latin|graeco|hitori|masyu|slitherlink|mex)"
    }
    FNR == 1 {
        split(FILENAME, path, "/")
        shared = path[2] ~ /^(cli|tui|game|solver)$/ && FILENAME !~ particular
    }
    /^#include "/ && depth[$2] < depth[path[2]] || /^#include <.*curses/ && path[2] != "tui" {
        refuse("have")
    }
    shared && (/[a-z]_geometry|GRID_(CELLS|POINTS|CORNERS)|grid_edge/) { refuse("name a layout of slots") }
    shared && (/^#include "kinds\/[a-z]*\// || $0 ~ kinds "_(kind|view)" || $0 ~ "[(,] ?\"" kinds "\"" ||
               /(clue|value|kind)_named\(.*"[a-z]/) {
        refuse("name or guess a kind")
    }
    END { exit failed }
' {} +
