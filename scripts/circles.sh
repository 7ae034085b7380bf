#!/bin/sh
# Fails if sibling folders of src/ include each other's headers, directly or round a circle. The
# files that lie directly in a folder count as one more sibling of its subfolders.
set -eu

cd src
# Each include gives a pair of siblings, and tsort names any circle among the pairs.
find . -mindepth 2 -name '*.[ch]' -exec awk -F '"' '
    function sibling(parts, count, depth,    name, i) {
        for (i = 1; i < depth; i++)
            name = name parts[i] "/"
        return name (depth < count ? parts[depth] : "*.[ch]")
    }
    /^#include "/ {
        own_count = split(substr(FILENAME, 3), own, "/")
        other_count = split($2, other, "/")
        for (depth = 1; depth < own_count && depth < other_count && own[depth] == other[depth];)
            depth++
        print sibling(own, own_count, depth), sibling(other, other_count, depth)
    }
' {} + | sort -u | tsort >/dev/null
