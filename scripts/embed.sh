#!/bin/sh
# Prints the C table that src/base/embedded.h declares, holding the files named as arguments.
set -eu

echo '#include "base/embedded.h"'
index=0
for path in "$@"; do
    echo "static const unsigned char file_${index}[] = {"
    od -An -v -tu1 "$path" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo 'const struct embedded_file embedded_files[] = {'
index=0
for path in "$@"; do
    echo "{\"$path\", (const char *)file_$index, sizeof file_$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
