#include "cli/commands.h"

#include <string.h>
#include <unistd.h>

#include "kinds/kinds.h"

const struct command commands[] = {
    {"play", "[SOURCE|KIND]", 0, 1, 0, play_run, "Play a puzzle, resuming it if it was begun",
     "play masyu", true},
    {"edit", "[FILE|KIND]", 0, 1, WITH(OPTION_SIZE), edit_run,
     "Set a puzzle, with a verdict after every key", "edit hitori --size 8x8", true},
    {"check", "SOURCE...", 1, ANY_NUMBER, WITH(OPTION_WHY), check_run,
     "Say whether each puzzle has exactly one solution", "check my.yaml --why", false},
    {"solve", "SOURCE...", 1, ANY_NUMBER, 0, solve_run, "Print a solution", "solve my.yaml", false},
    {"count", "SOURCE...", 1, ANY_NUMBER, WITH(OPTION_LIMIT), count_run, "Count the solutions",
     "count draft.yaml --limit 1000", false},
    {"hint", "SOURCE", 1, ANY_NUMBER, 0, hint_run, "Give the next step in a puzzle or a saved game",
     "hint my.yaml", false},
    {"explain", "SOURCE...", 1, ANY_NUMBER, 0, explain_run,
     "Give every step to the solution, and the grade", "explain my.yaml", false},
    {"repair", "SOURCE...", 1, ANY_NUMBER, 0, repair_run,
     "Make a puzzle unique by changing few clues", "repair draft.yaml -o mended.yaml", false},
    {"minimize", "SOURCE...", 1, ANY_NUMBER, WITH(OPTION_SMALLEST), minimize_run,
     "Drop clues until none is redundant", "minimize my.yaml", false},
    {"generate", "KIND", 1, 1,
     WITH(OPTION_SIZE) | WITH(OPTION_GRADE) | WITH(OPTION_COUNT) | WITH(OPTION_SEED) |
         WITH(OPTION_SYMMETRY) | WITH(OPTION_TECHNIQUE),
     generate_run, "Make new puzzles of a given grade",
     "generate masyu --size 12x12 --grade hard --count 5", false},
    {"convert", "SOURCE...", 1, ANY_NUMBER, WITH(OPTION_TO) | WITH(OPTION_SOLUTION), convert_run,
     "Write puzzles in another format", "convert my.yaml --to svg -o sheet.svg", false},
    {"mex", "ROW COL", 2, 2, WITH(OPTION_WHY) | WITH(OPTION_SIZE), mex_run,
     "Print a number of the XOR/mex table", "mex 1997 2018 --why", false},
    {"mols", "N|SOURCE...", 1, ANY_NUMBER, WITH(OPTION_VERIFY) | WITH(OPTION_GRAECO), mols_run,
     "Build or check mutually orthogonal Latin squares", "mols 9", false},
    {"mate", "SOURCE", 1, ANY_NUMBER, 0, mate_run, "Find an orthogonal mate of a Latin square",
     "mate square.txt", false},
    {"construct", "FAMILY N", 2, 2, WITH(OPTION_SYMBOLS), construct_run,
     "Build a hitori, masyu-black or masyu-white of side N", "construct hitori 38 --symbols 29",
     false},
    {"xcc", "FILE", 1, 1, WITH(OPTION_LIMIT), xcc_run,
     "Solve an exact-cover problem in Knuth's text format", "xcc queens.dlx", false},
    {"completion", "SHELL", 1, 1, 0, completion_run, "Print a completion script for bash or zsh",
     "completion bash", false},
    {0},
};

static const struct command *command_named(const char *name)
{
    for (const struct command *command = commands; command->name; command++)
        if (strcmp(name, command->name) == 0)
            return command;
    return NULL;
}

/* Takes the command's name off the arguments. With none, the command is `play`. */
static const struct command *take_command(struct options *options)
{
    const struct command *command =
        options->argument_count > 0 ? command_named(options->arguments[0]) : NULL;
    if (command) {
        options->arguments++;
        options->argument_count--;
    }
    return command;
}

static bool is_stray_word(const char *word)
{
    return word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] == '\0' && !kind_named(word) &&
           access(word, F_OK) != 0;
}

static bool suits_command(const struct command *command, const struct options *options,
                          struct error *error)
{
    for (int id = 0; id < OPTIONS; id++)
        if (options->given & WITH(id) & ~(command->options | SHARED_OPTIONS))
            return fail(error, "%s does not take --%s", command->name, option_table[id].name);
    int count = options->argument_count;
    if (count < command->least_arguments ||
        (command->most_arguments != ANY_NUMBER && count > command->most_arguments))
        return fail(error, "%s takes %s, as in 'quadrille %s'", command->name, command->arguments,
                    command->example);
    return true;
}

static enum status print_about(struct call *call, const struct command *command)
{
    struct text out = {0};
    if (option_given(&call->options, OPTION_VERSION))
        text_add(&out, "quadrille " QUADRILLE_VERSION "\n");
    else if (command)
        help_add_command(command, &out);
    else
        help_add_overview(&out);
    call_write(call, &out);
    text_free(&out);
    return call_end(call, STATUS_OK);
}

enum status cli_run(int count, char **words)
{
    struct call call = {0};
    struct options *options = &call.options;
    struct error error = {0};
    if (!options_parse(count, words, options, &error))
        return call_refuse(&call, "%s; see 'quadrille --help'", error.cause);
    if (options->argument_count > 0 && strcmp(options->arguments[0], "help") == 0) {
        options->given |= WITH(OPTION_HELP);
        options->arguments++;
        options->argument_count--;
    }
    const struct command *command = take_command(options);
    if (options->given & (WITH(OPTION_HELP) | WITH(OPTION_VERSION)))
        return print_about(&call, command);
    if (!command && options->argument_count > 0 &&
        (options->argument_count > 1 || is_stray_word(options->arguments[0])))
        return call_refuse(&call, "'%s' is not a command%s; see 'quadrille --help'",
                           options->arguments[0], options->argument_count > 1 ? "" : " or a file");
    command = command ? command : command_named("play");
    if (!suits_command(command, options, &error))
        return call_report(&call, &error);
    if (command->takes_screen)
        return command->run(&call);
    return call_begin(&call) ? call_end(&call, command->run(&call)) : STATUS_ERROR;
}
