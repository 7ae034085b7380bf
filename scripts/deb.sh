#!/bin/sh
# deb.sh FOLDER VERSION: packages what `make install` put in FOLDER/debian/quadrille, and leaves the
# package beside FOLDER. The maintainer is $DEBFULLNAME <$DEBEMAIL>, as for Debian's own tools.
# A package must have an address, so without one it gets a name that is reserved for none.
set -eu

maintainer="${DEBFULLNAME:-The Quadrille authors} <${DEBEMAIL:-nobody@quadrille.invalid}>"
root=debian/quadrille
documents=$root/usr/share/doc/quadrille
mkdir -p "$1/$root/DEBIAN" "$1/$documents"
cp LICENSE "$1/$documents/copyright"
cp README.md docs/*.md "$1/$documents/"
cd "$1"
cat >"$documents/changelog" <<END
quadrille ($2) unstable; urgency=medium

  * Package Quadrille $2.

 -- $maintainer  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
strip --remove-section=.comment "$root/usr/bin/quadrille"
gzip -9n "$root"/usr/share/man/man?/* "$documents/changelog"
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
chmod -R u+w,go=rX "$root"

: >debian/control # dpkg-shlibdeps will not run without one.
depends=$(dpkg-shlibdeps -O "$root/usr/bin/quadrille" | sed -n 's/^shlibs:Depends=//p')
# The games section would put the program in /usr/games, which root and cron do not have on PATH.
cat >"$root/DEBIAN/control" <<END
Package: quadrille
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $depends
Recommends: fonts-liberation
Section: misc
Priority: optional
Description: sudoku, hitori, masyu, slitherlink and Latin squares for the terminal
 A puzzle player with hints that explain themselves, an editor that checks a
 puzzle after every key, a graded generator, and booklets to print.
END
dpkg-deb --root-owner-group --build "$root" ..
