/* What the program says about itself, from the tables of commands and options: --help, and the
 * `completion` scripts for bash and zsh. */
#include <string.h>
#include <strings.h>

#include "cli/commands/commands.h"
#include "kinds/kinds.h"
#include "solver/reasoner.h"

/* Help that is too long for its line goes on below. */
static void add_option(const char *call, const char *help, struct text *out)
{
    enum { CALL_WIDTH = 23, HELP_WIDTH = 53 };
    for (; *help; call = "") {
        int length = (int)strlen(help);
        for (int i = 1; strlen(help) > HELP_WIDTH && i <= HELP_WIDTH; i++)
            length = help[i] == ' ' ? i : length;
        text_format(out, "  %-*s %.*s\n", CALL_WIDTH, call, length, help);
        help = skip_spaces(help + length);
    }
}

static void add_options(option_set options, struct text *out)
{
    for (int id = 0; id < OPTIONS; id++) {
        struct option_entry entry = option_table[id];
        if (!(options & WITH(id)))
            continue;
        struct word letter = entry.letter ? word_format("-%c, ", entry.letter) : (struct word){""};
        struct word call =
            word_format("%s--%s %s", letter.text, entry.name, entry.value ? entry.value : "");
        add_option(call.text, entry.help, out);
    }
}

/* Explains SOURCE, KIND and the exit statuses, for one command or, given NULL, for all. */
static void add_terms(const struct command *command, struct text *out)
{
    text_add(out, "\nA SOURCE is a file, - for standard input, or a link, a game ID or a\n"
                  "one-line sudoku.\nA KIND is ");
    kinds_spell(out);
    text_add(out, ".");
    if (!command || command->takes_variant) {
        text_add(out, "\nplay and generate also take a VARIANT of sudoku or latin:\n");
        for (int i = 0; variant_table[i].name; i++)
            text_format(out, "%s%s", i > 0 ? " " : "  ", variant_table[i].name);
    }
    text_add(out, "\nExit status: 0 success, 1 a negative answer, 2 bad input, 3 out of time.\n");
}

void help_add_overview(struct text *out)
{
    text_add(out, "Usage: quadrille                    The start menu\n"
                  "       quadrille SOURCE             Play it\n"
                  "       quadrille COMMAND [--help]\n\nCommands:\n");
    for (const struct command *command = commands; command->name; command++)
        text_format(out, "  %-23s %s\n",
                    word_format("%s %s", command->name, command->arguments).text, command->summary);
    text_add(out, "\nOptions of every command:\n");
    add_options(SHARED_OPTIONS, out);
    add_terms(NULL, out);
}

void help_add_command(const struct command *command, struct text *out)
{
    text_format(out, "Usage: quadrille %s %s [OPTIONS]\n%s.\n\nExample: quadrille %s\n\nOptions:\n",
                command->name, command->arguments, command->summary, command->example);
    add_options(command->options | SHARED_OPTIONS, out);
    add_terms(command, out);
}

static void add_kinds(struct text *out)
{
    for (int i = 0; kinds[i]; i++)
        text_format(out, "%s ", kinds[i]->name);
}

/* Adds the words that an option's value can be. If its help reads "a, b or c", they are taken from
 * there. */
static void add_values(enum option_id id, struct text *out)
{
    const char *help = option_table[id].help;
    if (id == OPTION_KIND)
        add_kinds(out);
    if (!strstr(help, ", ") || !strstr(help, " or "))
        return;
    while (*(help += strspn(help, ", "))) {
        int length = (int)strcspn(help, ", ");
        if (!starts_with(help, "or "))
            text_format(out, "%.*s ", length, help);
        help += length;
    }
}

static void add_command_cases(const struct command *command, struct text *out)
{
    text_format(out, "    %s:-*) offer='", command->name);
    for (int id = 0; id < OPTIONS; id++)
        if ((command->options | SHARED_OPTIONS) & WITH(id))
            text_format(out, "--%s ", option_table[id].name);
    text_format(out, "' ;;\n    %s:*) offer='%s", command->name,
                command->choices ? command->choices : "");
    if (strstr(command->arguments, "KIND"))
        add_kinds(out);
    for (int i = 0; command->takes_variant && variant_table[i].name; i++)
        text_format(out, "%s ", variant_table[i].name);
    bool reads = strstr(command->arguments, "SOURCE") || strstr(command->arguments, "FILE");
    text_format(out, "'%s ;;\n", reads ? " files=yes" : "");
}

static void add_techniques(const struct ladder *rungs, struct text *out)
{
    technique_list ladder = techniques_of(rungs);
    for (int i = 0; i < ladder.count; i++)
        text_format(out, "%s ", ladder.items[i]->id);
    LIST_FREE(ladder);
}

/* Sets $command, and $techniques: those of the kind that is named or, until one is, of all. */
static void add_looking_back(struct text *out)
{
    text_add(out, "    local word= command= techniques='");
    for (int i = 0; kinds[i]; i++)
        if (kinds[i]->recipe)
            add_techniques(kinds[i]->ladder, out);
    add_techniques(variant_table->kind->variant_ladder, out);
    text_add(out, "'\n    for word in \"${earlier[@]}\"; do\n    case $word in\n    ");
    for (const struct command *command = commands; command->name; command++)
        text_format(out, "%s%s", command == commands ? "" : " | ", command->name);
    text_add(out, ") command=${command:-$word} ;;\n");
    for (int i = 0; kinds[i]; i++) {
        if (!kinds[i]->recipe)
            continue;
        text_format(out, "    %s) techniques='", kinds[i]->name);
        add_techniques(kinds[i]->ladder, out);
        text_add(out, "' ;;\n");
    }
    for (int i = 0; variant_table[i].name; i++)
        text_format(out, "%s%s", i == 0 ? "    " : " | ", variant_table[i].name);
    text_add(out, ") techniques='");
    add_techniques(variant_table->kind->variant_ladder, out);
    text_add(out, "' ;;\n");
    text_add(out, "    esac\n    done\n");
}

/* Sets $offer, and $files if file names are wanted too. */
static void add_choosing(struct text *out)
{
    text_add(out, "    local offer= files=\n    case $previous in\n");
    for (enum option_id id = 0; (int)id < OPTIONS; id++) {
        struct option_entry entry = option_table[id];
        if (!entry.value)
            continue;
        text_format(out, "    --%s", entry.name);
        if (entry.letter)
            text_format(out, " | -%c", entry.letter);
        text_add(out, ") offer='");
        add_values(id, out);
        text_format(out, "'%s%s ;;\n", id == OPTION_TECHNIQUE ? "$techniques" : "",
                    strcmp(entry.value, "FILE") == 0 ? " files=yes" : "");
    }
    text_add(out, "    *) case $command:$current in\n");
    for (const struct command *command = commands; command->name; command++)
        add_command_cases(command, out);
    text_add(out, "    *) files=yes offer='");
    for (const struct command *command = commands; command->name; command++)
        text_format(out, "%s ", command->name);
    text_add(out, "--help --version' ;;\n    esac ;;\n    esac\n");
}

/* Both shells run the same lines between `before` and `after`. Those lines need $current, $previous
 * and the $earlier words, with --to=svg taken as two words. Bash has usually split it into three.
 */
static const struct shell {
    const char *name, *before, *after;
} shells[] = {
    {"bash",
     "_quadrille() {\n"
     "    local current=$2 previous=$3 prefix= earlier=(\"${COMP_WORDS[@]:0:COMP_CWORD}\")\n"
     "    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD-2]}\n"
     "    [[ $current != --*=* ]] || previous=${current%%=*} prefix=$previous= "
     "current=${current#*=}\n",
     "    local IFS=$'\\n'\n"
     "    COMPREPLY=($(IFS=' ' compgen -P \"$prefix\" -W \"$offer\" -- \"$current\"))\n"
     "    [[ -z $files ]] || COMPREPLY+=($(compgen -P \"$prefix\" -f -- \"$current\"))\n"
     "}\n"
     "complete -o filenames -F _quadrille quadrille\n"},
    {"zsh",
     "#compdef quadrille\n"
     "    local current=${words[CURRENT]} previous=${words[CURRENT-1]}\n"
     "    local -a earlier=(\"${(@)words[1,CURRENT-1]}\")\n"
     "    compset -P 1 '--*=' && previous=${current%%=*}\n",
     "    compadd -- ${=offer}\n"
     "    [[ -z $files ]] || _files\n"},
};

enum status completion_run(struct call *call)
{
    for (int i = 0; i < COUNT_OF(shells); i++) {
        if (strcasecmp(call->options.arguments[0], shells[i].name) != 0)
            continue;
        struct text out = {0};
        text_add(&out, shells[i].before);
        add_looking_back(&out);
        add_choosing(&out);
        text_add(&out, shells[i].after);
        call_print(call, &out);
        return STATUS_OK;
    }
    return call_refuse(call, "completion is for bash or zsh, not '%s'", call->options.arguments[0]);
}
