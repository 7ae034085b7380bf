#include "cli/commands/commands.h"

#include <string.h>
#include <unistd.h>

#include "kinds/kinds.h"
#include "views/drawing/print_file.h"

/* The first command, `play`, is the default when none is named. */
const struct command commands[] = {
    {"play", "[SOURCE|KIND]", 0, 1, play_run, "Play a puzzle, resuming it if it was begun",
     .example = "play masyu --grade hard", .options = WITH(OPTION_SIZE) | WITH(OPTION_GRADE),
     .takes_screen = true, .takes_variant = true},
    {"edit", "[FILE|KIND]", 0, 1, edit_run, "Set a puzzle, with a verdict after every key",
     .example = "edit hitori --size 8x8", .options = WITH(OPTION_SIZE), .takes_screen = true},
    {"check", "SOURCE...", 1, ANY_NUMBER, check_run,
     "Say whether each puzzle has exactly one solution", .example = "check my.yaml --why",
     .options = WITH(OPTION_AS_READ) | WITH(OPTION_WHY)},
    {"solve", "SOURCE...", 1, ANY_NUMBER, solve_run, "Print a solution, or all of them",
     .example = "solve my.yaml",
     .options = WITH(OPTION_AS_READ) | WITH(OPTION_ALL) | WITH(OPTION_LIMIT)},
    {"count", "SOURCE...", 1, ANY_NUMBER, count_run, "Count the solutions",
     .example = "count draft.yaml --limit 1000",
     .options = WITH(OPTION_AS_READ) | WITH(OPTION_LIMIT)},
    {"hint", "SOURCE", 1, ANY_NUMBER, hint_run, "Give the next step in a puzzle or a saved game",
     .example = "hint my.yaml", .options = WITH(OPTION_AS_READ)},
    {"explain", "SOURCE...", 1, ANY_NUMBER, explain_run,
     "Give every step to the solution, and the grade", .example = "explain my.yaml",
     .options = WITH(OPTION_AS_READ)},
    {"repair", "SOURCE...", 1, ANY_NUMBER, repair_run, "Make a puzzle unique by changing few clues",
     .example = "repair draft.yaml -o mended.yaml",
     .options = WITH(OPTION_AS_READ) | WITH(OPTION_SYMMETRY)},
    {"minimize", "SOURCE...", 1, ANY_NUMBER, minimize_run, "Drop clues until none is redundant",
     .example = "minimize my.yaml",
     .options = WITH(OPTION_AS_READ) | WITH(OPTION_SMALLEST) | WITH(OPTION_SYMMETRY)},
    {"generate", "KIND|VARIANT", 1, 1, generate_run, "Make new puzzles of a given grade",
     .example = "generate masyu --size 12x12 --grade hard --count 5",
     .options = WITH(OPTION_SIZE) | WITH(OPTION_GRADE) | WITH(OPTION_COUNT) | WITH(OPTION_SEED) |
                WITH(OPTION_SYMMETRY) | WITH(OPTION_TECHNIQUE) | WITH(OPTION_PATTERN),
     .takes_variant = true},
    {"convert", "SOURCE...", 1, ANY_NUMBER, convert_run, "Write puzzles in another format",
     .example = "convert my.yaml --to svg -o sheet.svg",
     .options =
         WITH(OPTION_AS_READ) | WITH(OPTION_TO) | WITH(OPTION_SOLUTION) | WITH(OPTION_POSITION),
     .draws = true},
    {"info", "SOURCE...", 1, ANY_NUMBER, info_run, "Give each puzzle's verdict, grade and repeats",
     .example = "info submissions/*.yaml", .options = WITH(OPTION_AS_READ)},
    {"select", "SOURCE...", 1, ANY_NUMBER, select_run, "Filter, sort and pick puzzles",
     .example = "select pack.yaml --unique --sort rating --pick 1-12",
     .options = WITH(OPTION_AS_READ) | WITH(OPTION_GRADE) | WITH(OPTION_TECHNIQUE) |
                WITH(OPTION_UNIQUE) | WITH(OPTION_DISTINCT) | WITH(OPTION_SORT) |
                WITH(OPTION_PICK)},
    {"print", "SOURCE...", 1, ANY_NUMBER, print_run, "Make a PDF booklet, or PNG or SVG pictures",
     .example = "print pack.yaml -o booklet.pdf --answers",
     .options =
         WITH(OPTION_AS_READ) | WITH(OPTION_PAPER) | WITH(OPTION_PER_PAGE) | WITH(OPTION_ANSWERS),
     .draws = true},
    {"mex", "ROW COL", 2, 2, mex_run, "Print a number of the XOR/mex table",
     .example = "mex 1997 2018 --why", .options = WITH(OPTION_WHY) | WITH(OPTION_SIZE)},
    {"mols", "N|SOURCE...", 1, ANY_NUMBER, mols_run,
     "Build or check mutually orthogonal Latin squares", .example = "mols 9",
     .options = WITH(OPTION_VERIFY) | WITH(OPTION_GRAECO)},
    {"mate", "SOURCE", 1, ANY_NUMBER, mate_run, "Find an orthogonal mate of a Latin square",
     .example = "mate square.txt"},
    {"construct", "FAMILY N", 2, 2, construct_run,
     "Build a hitori, masyu-black or masyu-white of side N",
     .example = "construct hitori 38 --symbols 29", .options = WITH(OPTION_SYMBOLS),
     .choices = "hitori masyu-black masyu-white"},
    {"xcc", "FILE", 1, 1, xcc_run, "Solve an exact-cover problem in Knuth's text format",
     .example = "xcc queens.dlx", .options = WITH(OPTION_ALL) | WITH(OPTION_LIMIT)},
    {"completion", "SHELL", 1, 1, completion_run, "Print a completion script for bash or zsh",
     .example = "completion bash", .choices = "bash zsh"},
    {0},
};

/* Removes the first argument if it equals `word`, and returns whether it did. */
static bool take_word(struct options *options, const char *word)
{
    if (options->argument_count == 0 || strcmp(options->arguments[0], word) != 0)
        return false;
    options->arguments++;
    options->argument_count--;
    return true;
}

/* Whether a word looks like a mistyped command: plain letters that name no kind and no file. */
static bool is_stray_word(const char *word)
{
    return word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] == '\0' && !kind_named(word) &&
           !variant_named(word) && access(word, F_OK) != 0;
}

static bool suits_command(const struct command *command, const struct options *options,
                          struct error *error)
{
    for (int id = 0; id < OPTIONS; id++)
        if (options->given & WITH(id) & ~(command->options | SHARED_OPTIONS))
            return fail(error, "%s does not take --%s", command->name, option_table[id].name);
    const struct print_format *format = options->output ? print_format_of(options->output) : NULL;
    if (format && !command->draws)
        return fail(error, "%s writes no %s; 'quadrille print' does", command->name,
                    format->extension);
    int count = options->argument_count;
    if (count < command->least_arguments ||
        (command->most_arguments != ANY_NUMBER && count > command->most_arguments))
        return fail(error, "%s takes %s, as in 'quadrille %s'", command->name, command->arguments,
                    command->example);
    return true;
}

enum status cli_run(int count, char **words)
{
    struct call call = {0};
    struct options *options = &call.options;
    struct error error = {0};
    if (!options_parse(count, words, options, &error))
        return call_refuse(&call, "%s; see 'quadrille --help'", error.cause);
    if (take_word(options, "help"))
        options->given |= WITH(OPTION_HELP);
    const struct command *command = commands;
    while (command->name && !take_word(options, command->name))
        command++;
    command = call.command = command->name ? command : NULL;
    if (!command && options->argument_count > 0 &&
        (options->argument_count > 1 || is_stray_word(options->arguments[0])))
        return call_refuse(&call, "'%s' is not a command%s; see 'quadrille --help'",
                           options->arguments[0], options->argument_count > 1 ? "" : " or a file");
    if (options->given & (WITH(OPTION_HELP) | WITH(OPTION_VERSION)))
        return call_run(&call, help_run);
    command = command ? command : &commands[0];
    if (!suits_command(command, options, &error))
        return call_report(&call, &error);
    return command->takes_screen ? command->run(&call) : call_run(&call, command->run);
}
