/* commands.h: the table of commands, which drives dispatch, --help and completion, and the function
 * behind each command. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/call.h"

enum { ANY_NUMBER = -1 };

struct command {
    const char *name;
    const char *arguments; /* For --help, such as "SOURCE...". */
    int least_arguments, most_arguments;
    enum status (*run)(struct call *call);
    const char *summary, *example;
    option_set options;  /* The command's own options, besides those that all commands take. */
    const char *choices; /* The words allowed as first argument, such as "bash zsh"; or NULL. */
    bool draws;          /* -o may name a picture or a PDF. */
    bool takes_screen;   /* A full-screen command: it handles the terminal and signals itself. */
    bool takes_variant;  /* Whether a variant's name is accepted in place of a kind's. */
};

extern const struct command commands[]; /* The last entry has a NULL name. */

enum status cli_run(int count, char **words);

enum status help_run(struct call *call); /* Prints the output of --help or --version. */
enum status play_run(struct call *call); /* With no argument, it opens the start menu. */
enum status edit_run(struct call *call);
enum status check_run(struct call *call);
enum status solve_run(struct call *call);
enum status count_run(struct call *call);
enum status hint_run(struct call *call);
enum status explain_run(struct call *call);
enum status repair_run(struct call *call);
enum status minimize_run(struct call *call);
enum status generate_run(struct call *call);
enum status convert_run(struct call *call);
enum status info_run(struct call *call);
enum status select_run(struct call *call);
enum status print_run(struct call *call);
enum status mex_run(struct call *call);
enum status mols_run(struct call *call);
enum status mate_run(struct call *call);
enum status construct_run(struct call *call);
enum status xcc_run(struct call *call);
enum status completion_run(struct call *call);

#endif
