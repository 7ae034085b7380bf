# Each line of $_quadrille_rows is a key and some words:
#   COMMAND, KIND, VARIANT  a name of that sort
#   arguments:COMMAND       what the command's arguments are, as --help shows them
#   options:COMMAND         the options that the command takes
#   value:OPTION            what the option's value is
#   techniques:NAME         the techniques of a kind or variant

# Prints the words of the rows whose key matches a regular expression, one to a line.
_quadrille_words() {
    printf '%s\n' "$_quadrille_rows" | sed -n "s/^$1 //p" | tr -s '] ,|.[' '\n' | grep -vx or
}

# Sets $offer, and $files if file names are wanted too. It reads $current, $previous and the
# $earlier words, with --to=svg taken as two words.
_quadrille_choose() {
    local word= command= named='[^ ]*' key=
    for word in "${earlier[@]}"; do
        case $_quadrille_rows in
        *$'\nCOMMAND '"$word"$'\n'*) command=${command:-$word} ;;
        *$'\ntechniques:'"$word "*) named=$word ;;
        esac
    done
    if [[ $previous == --technique ]]; then
        key=techniques:$named
    elif [[ $_quadrille_rows == *$'\nvalue:'"$previous "* ]]; then
        key=value:$previous
    elif [[ -z $command ]]; then
        key=COMMAND offer='--help --version' files=yes
    elif [[ $current == -* ]]; then
        key=options:$command
    else
        key=arguments:$command
    fi
    while IFS= read -r word; do
        case $word in
        SOURCE | FILE) files=yes ;;
        KIND | VARIANT) offer+=" $(_quadrille_words "$word" | tr '\n' ' ')" ;;
        [[:upper:]]*) ;; # It stands for a number or a size.
        *) offer+=" $word" ;;
        esac
    done < <(_quadrille_words "$key" | awk '!seen[$0]++')
}
