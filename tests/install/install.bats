#!/usr/bin/env bats
# What a user gets from a fresh clone of the last commit. The clone is gone before anything is run.

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    unset MAKEFLAGS
    git clone -q "$BATS_TEST_DIRNAME/../.." clone
    make -s -C clone -j"$(getconf _NPROCESSORS_ONLN)" install PREFIX="$PWD/prefix" >/dev/null
    make -s -C clone deb dist >/dev/null
    make -s -C clone install DESTDIR="$PWD/a stage" PREFIX=/opt/q
    find "a stage" -type f | sort >staged
    make -s -C clone uninstall DESTDIR="$PWD/a stage" PREFIX=/opt/q
    cp clone/build/quadrille_*.deb quadrille.deb
    dpkg-deb --extract clone/build/quadrille_*.deb package
    dpkg-deb --field clone/build/quadrille_*.deb Depends >depends
    tar -tzf clone/build/quadrille-*.tar.gz | cut -d/ -f2- >archived
    rm -rf clone
}

setup() {
    cd "$BATS_FILE_TMPDIR" || return
    export HOME=$BATS_TEST_TMPDIR
    unset XDG_STATE_HOME XDG_CONFIG_HOME XDG_DATA_HOME
}

teardown() {
    terminal kill-server 2>/dev/null || true
}

terminal() {
    timeout --foreground --kill-after 1 30 tmux -S "$BATS_TEST_TMPDIR/tmux" -f /dev/null "$@"
}

await() {
    for _ in $(seq 200); do
        terminal capture-pane -p | grep -q "$1" && return
        sleep 0.05
    done
    terminal capture-pane -p
    return 1
}

checks_and_plays() {
    printf 'kind: latin\ngrid: |\n  . 2\n  2 1\n' >"$HOME/tiny.yaml"
    "$1" check "$HOME/tiny.yaml" | grep -q unique
    terminal new-session -d -x 80 -y 24 "'$1' '$HOME/tiny.yaml'; '$1'"
    await 'On track'
    terminal send-keys 1
    await Solved
    terminal send-keys q
    await Curiosities
}

@test "the installed program works alone" {
    checks_and_plays "$PWD/prefix/bin/quadrille"
}

@test "the package's program works alone" {
    checks_and_plays "$PWD/package/usr/bin/quadrille"
    grep -q libncursesw depends
    grep -q libyaml depends
    grep -q libjansson depends
    grep -q libcairo2 depends
    grep -q libpangocairo depends
    package/usr/bin/quadrille print "$HOME/tiny.yaml" -o "$HOME/tiny.pdf"
    pdftotext "$HOME/tiny.pdf" - | grep -q Latin
    test -f package/usr/share/man/man6/quadrille.6.gz
}

@test "lintian has no error or warning for the package" {
    lintian --fail-on error,warning quadrille.deb
}

@test "install stages five files, and uninstall takes them all away" {
    diff staged - <<END
a stage/opt/q/bin/quadrille
a stage/opt/q/share/bash-completion/completions/quadrille
a stage/opt/q/share/man/man5/quadrille.5
a stage/opt/q/share/man/man6/quadrille.6
a stage/opt/q/share/zsh/site-functions/_quadrille
END
    [ -z "$(find "a stage" -type f)" ]
}

@test "the tarball holds the sources" {
    grep -qx Makefile archived
    grep -qx src/main.c archived
}
