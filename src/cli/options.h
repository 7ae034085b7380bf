/* options.h: the command line's options. One table drives parsing, --help and completion. Parsed
 * options borrow the strings of argv. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "puzzle/symmetry.h"

enum option_id {
    OPTION_WHY,
    OPTION_LIMIT,
    OPTION_SMALLEST,
    OPTION_SIZE,
    OPTION_GRADE,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_SYMMETRY,
    OPTION_TECHNIQUE,
    OPTION_PATTERN,
    OPTION_TO,
    OPTION_SOLUTION,
    OPTION_POSITION,
    OPTION_VERIFY,
    OPTION_GRAECO,
    OPTION_SYMBOLS,
    OPTION_ALL,
    OPTION_UNIQUE,
    OPTION_DISTINCT,
    OPTION_SORT,
    OPTION_PICK,
    OPTION_PAPER,
    OPTION_PER_PAGE,
    OPTION_ANSWERS,
    OPTION_AS_READ,
    /* The options from here on are accepted by every command. */
    OPTION_JSON,
    OPTION_KIND,
    OPTION_TIMEOUT,
    OPTION_JOBS,
    OPTION_OUTPUT,
    OPTION_HELP,
    OPTION_VERSION,
};
enum { OPTIONS = OPTION_VERSION + 1 };

typedef uint64_t option_set;
#define WITH(id) (UINT64_C(1) << (id))
#define SHARED_OPTIONS (WITH(OPTIONS) - WITH(OPTION_JSON))

struct option_entry {
    const char *name;
    char letter;       /* The short form, such as 'o'; or 0 if there is none. */
    const char *value; /* The value's name in --help, such as "FILE"; NULL for a flag. */
    const char *help;
};

extern const struct option_entry option_table[OPTIONS];

enum sort_key { SORT_RATING, SORT_SIZE, SORT_TITLE };

struct options {
    option_set given;
    char **arguments; /* The words that are neither options nor the command's name; then NULL. */
    int argument_count;

    uint64_t limit; /* The value of --limit, or UINT64_MAX. */
    struct size size;
    enum grade grade;
    int count; /* The value of --count, or 1. */
    uint64_t seed;
    enum symmetry symmetry;
    const char *technique, *pattern, *to, *paper;
    int symbols, per_page;
    enum sort_key sort;
    const char *pick; /* The list of --pick, already validated; read it with picks_next. */
    const struct kind *kind;
    double timeout; /* Seconds for each puzzle, if given. */
    int jobs;       /* The value of --jobs, or the number of cores. */
    const char *output;
};

/* Parses argv. The command's name, if there is one, is left as the first argument. */
bool options_parse(int count, char **words, struct options *options, struct error *error);

/* One range of a --pick list such as "1-5,9,12-". */
struct pick {
    int first, last;
};
enum { PICK_TO_END = INT32_MAX };

/* Reads the next range of a --pick list and steps past it. False at the end or on bad syntax. */
bool picks_next(const char **picks, struct pick *pick);
int picks_last(const char *picks); /* The highest number picked; 0 if the list is invalid. */

static inline bool option_given(const struct options *options, enum option_id id)
{
    return options->given & WITH(id);
}

#endif
