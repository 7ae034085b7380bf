/* commands.h: the table of commands, which drives dispatch, --help and completion, and the function
 * behind each command. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/call.h"

enum { ANY_NUMBER = -1 };

struct command {
    const char *name;
    const char *arguments; /* As --help shows them. */
    int least_arguments, most_arguments;
    enum status (*run)(struct call *call);
    const char *summary, *example;
    option_set options;  /* The options that it takes besides the shared ones. */
    const char *choices; /* What its first argument can be, if that is neither a file nor a kind. */
    bool draws;          /* -o may name a picture or a PDF. */
    bool takes_screen;   /* It handles the terminal and signals itself, and prints no results. */
    bool takes_variant;  /* It takes the name of a variant in place of a kind. */
};

extern const struct command commands[]; /* Ended by one without a name. */

enum status cli_run(int count, char **words);

enum status help_run(struct call *call); /* For --help and --version. */
enum status play_run(struct call *call); /* With no argument, the start menu. */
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
