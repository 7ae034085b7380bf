#!/bin/sh
# deb.sh FOLDER VERSION: packages what `make install` put in FOLDER/debian/quadrille, and leaves the
# package beside FOLDER. The maintainer is $DEBFULLNAME <$DEBEMAIL>, as for Debian's own tools.
set -eu

root=debian/quadrille
mkdir -p "$1/$root/DEBIAN" "$1/$root/usr/share/doc/quadrille"
cp LICENSE "$1/$root/usr/share/doc/quadrille/copyright"
cp README.md docs/*.md "$1/$root/usr/share/doc/quadrille/"
cd "$1"
strip "$root/usr/bin/quadrille"
gzip -9n "$root"/usr/share/man/man?/*
chmod -R u+w,go=rX "$root"

: >debian/control # dpkg-shlibdeps will not run without one.
depends=$(dpkg-shlibdeps -O "$root/usr/bin/quadrille" | sed -n 's/^shlibs:Depends=//p')
cat >"$root/DEBIAN/control" <<END
Package: quadrille
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The Quadrille authors}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $depends
Section: games
Priority: optional
Description: sudoku, hitori, masyu and Latin squares for the terminal
 A puzzle player with hints that explain themselves, an editor that checks a
 puzzle after every key, and a graded generator.
END
dpkg-deb --root-owner-group --build "$root" ..
