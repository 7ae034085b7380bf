# Completion of quadrille's commands, options and values, for bash.
@CHOOSE@

_quadrille() {
    local current=$2 previous=$3 prefix= offer= files= earlier=("${COMP_WORDS[@]:0:COMP_CWORD}")
    # Bash has usually split --to=svg into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD-2]}
    [[ $current != --*=* ]] || previous=${current%%=*} prefix=$previous= current=${current#*=}
    _quadrille_choose
    local IFS=$'\n'
    COMPREPLY=($(IFS=' ' compgen -P "$prefix" -W "$offer" -- "$current"))
    [[ -z $files ]] || COMPREPLY+=($(compgen -P "$prefix" -f -- "$current"))
}
complete -o filenames -F _quadrille quadrille
