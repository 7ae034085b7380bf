/* What the program says about itself, from the tables of commands and options: --help, and the
 * `completion` scripts for bash and zsh. */
#include <string.h>

#include "base/embedded.h"
#include "cli/commands/commands.h"
#include "kinds/kinds.h"
#include "solver/reasoner.h"

enum { CALL_WIDTH = 23, HELP_WIDTH = 53 };

static void add_options(option_set options, struct text *out)
{
    for (int id = 0; id < OPTIONS; id++) {
        struct option_entry entry = option_table[id];
        if (!(options & WITH(id)))
            continue;
        struct word letter = entry.letter ? word_format("-%c, ", entry.letter) : (struct word){""};
        struct word call =
            word_format("%s--%s %s", letter.text, entry.name, entry.value ? entry.value : "");
        /* Help that is too long for its line goes on below. */
        for (const char *help = entry.help; *help; call = (struct word){""}) {
            int length = (int)strlen(help);
            for (int i = 1; strlen(help) > HELP_WIDTH && i <= HELP_WIDTH; i++)
                length = help[i] == ' ' ? i : length;
            text_format(out, "  %-*s %.*s\n", CALL_WIDTH, call.text, length, help);
            help = skip_spaces(help + length);
        }
    }
}

/* Adds the help for one command or, given NULL, for all. */
static void add_help(const struct command *command, struct text *out)
{
    if (command) {
        text_format(out, "Usage: quadrille %s %s [OPTIONS]\n%s.\n\n", command->name,
                    command->arguments, command->summary);
        text_format(out, "Example: quadrille %s\n\nOptions:\n", command->example);
    } else {
        text_add(out, "Usage: quadrille                    The start menu\n"
                      "       quadrille SOURCE             Play it\n"
                      "       quadrille COMMAND [--help]\n\nCommands:\n");
        for (const struct command *each = commands; each->name; each++)
            text_format(out, "  %-*s %s\n", CALL_WIDTH,
                        word_format("%s %s", each->name, each->arguments).text, each->summary);
        text_add(out, "\nOptions of every command:\n");
    }
    add_options(SHARED_OPTIONS | (command ? command->options : 0), out);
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

enum status help_run(struct call *call)
{
    struct text out = {0};
    if (option_given(&call->options, OPTION_VERSION))
        text_add(&out, "quadrille " QUADRILLE_VERSION "\n");
    else
        add_help(call->command, &out);
    call_print(call, &out);
    return STATUS_OK;
}

/* Shell completion. The scripts are in assets/completion. The functions below write the table that
 * they read, whose rows choose.sh describes. */

static void add_technique_row(const char *name, const struct ladder *ladder, struct text *out)
{
    technique_list techniques = techniques_of(ladder);
    text_format(out, "\ntechniques:%s", name);
    for (int i = 0; i < techniques.count; i++)
        text_format(out, " %s", techniques.items[i]->id);
    LIST_FREE(techniques);
}

/* Adds the completions of an option's value. A help text like "a, b or c" lists the values. */
static void add_option_rows(struct option_entry entry, struct text *out)
{
    bool is_list = strstr(entry.help, ", ") && strstr(entry.help, " or ");
    text_format(out, "\nvalue:--%s %s", entry.name, is_list ? entry.help : entry.value);
    if (entry.letter)
        text_format(out, "\nvalue:-%c %s", entry.letter, entry.value);
}

static void add_rows(struct text *out)
{
    for (int i = 0; kinds[i]; i++) {
        text_format(out, "\nKIND %s", kinds[i]->name);
        if (kinds[i]->recipe)
            add_technique_row(kinds[i]->name, kinds[i]->ladder, out);
    }
    for (const struct named_variant *variant = variant_table; variant->name; variant++) {
        text_format(out, "\nVARIANT %s", variant->name);
        add_technique_row(variant->name, variant->kind->variant_ladder, out);
    }
    for (int id = 0; id < OPTIONS; id++)
        if (option_table[id].value)
            add_option_rows(option_table[id], out);
    for (const struct command *command = commands; command->name; command++) {
        text_format(out, "\nCOMMAND %s\narguments:%s %s%s\noptions:%s", command->name,
                    command->name, command->choices ? command->choices : command->arguments,
                    command->takes_variant ? " VARIANT" : "", command->name);
        for (int id = 0; id < OPTIONS; id++)
            if ((command->options | SHARED_OPTIONS) & WITH(id))
                text_format(out, " --%s", option_table[id].name);
    }
}

enum status completion_run(struct call *call)
{
    static const char *const shells[] = {"bash", "zsh"}, *const gap = "@CHOOSE@\n";
    int shell = name_index(call->options.arguments[0], shells, COUNT_OF(shells));
    if (shell < 0)
        return call_refuse(call, "completion is for bash or zsh, not '%s'",
                           call->options.arguments[0]);
    const char *script =
        embedded_find(word_format("assets/completion/%s.sh", shells[shell]).text)->bytes;
    const char *middle = strstr(script, gap);
    struct text out = {0};
    text_format(&out, "%.*s_quadrille_rows='", (int)(middle - script), script);
    add_rows(&out);
    text_format(&out, "'\n\n%s%s", embedded_find("assets/completion/choose.sh")->bytes,
                middle + strlen(gap));
    call_print(call, &out);
    return STATUS_OK;
}
