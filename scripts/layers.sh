#!/bin/sh
# Fails if an include points up the list of layers, or if anything but tui/ includes curses.
set -eu

find src -mindepth 2 -name '*.[ch]' -exec awk -F '[/"<>]' '
    BEGIN {
        count = split("cli tui views game maths solver formats kinds puzzle dlx base", layers, " ")
        for (i = 1; i <= count; i++)
            depth[layers[i]] = i
    }
    FNR == 1 { split(FILENAME, path, "/") }
    /^#include "/ && depth[$2] < depth[path[2]] || /^#include <.*curses/ && path[2] != "tui" {
        print FILENAME ":" FNR ": " path[2] "/ may not have " $0
        failed = 1
    }
    END { exit failed }
' {} +
