#include "cli/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "kinds/kinds.h"
#include "puzzle/names.h"

enum { MOST_JOBS = 1024, MOST_PER_PAGE = 24, FIRST_CODE = 256 };

const struct option_entry option_table[OPTIONS] = {
    [OPTION_WHY] = {"why", 0, NULL, "Give the reasons too"},
    [OPTION_LIMIT] = {"limit", 0, "N", "Stop at N solutions"},
    [OPTION_SMALLEST] = {"smallest", 0, NULL, "Find the least set of clues, and prove it"},
    [OPTION_SIZE] = {"size", 0, "RxC", "Rows and columns, such as 10x18"},
    [OPTION_GRADE] = {"grade", 0, "GRADE", "easy, medium, hard, expert or extreme"},
    [OPTION_COUNT] = {"count", 0, "N", "How many puzzles"},
    [OPTION_SEED] = {"seed", 0, "N", "The same seed gives the same puzzles"},
    [OPTION_SYMMETRY] = {"symmetry", 0, "SYMMETRY", SYMMETRY_NAMES},
    [OPTION_TECHNIQUE] = {"technique", 0, "NAME", "The hardest technique needed"},
    [OPTION_PATTERN] = {"pattern", 0, "FILE",
                        "Put clues where a typed grid has x; keep its others"},
    [OPTION_TO] = {"to", 0, "FORMAT",
                   "yaml, line, puzzlink, pzprv3, tatham, fpuzzles, sudokupad, svg or xcc"},
    [OPTION_SOLUTION] = {"solution", 0, NULL, "Include the solution"},
    [OPTION_POSITION] = {"position", 0, NULL, "Include a saved game's entries"},
    [OPTION_VERIFY] = {"verify", 0, NULL, "Check the squares in each SOURCE"},
    [OPTION_GRAECO] = {"graeco", 0, NULL, "Lay the first two squares over each other"},
    [OPTION_SYMBOLS] = {"symbols", 0, "D", "How many different numbers to use"},
    [OPTION_ALL] = {"all", 0, NULL, "List every solution, as it is found"},
    [OPTION_UNIQUE] = {"unique", 0, NULL, "Only puzzles with exactly one solution"},
    [OPTION_DISTINCT] = {"distinct", 0, NULL, "Leave out a puzzle that repeats an earlier one"},
    [OPTION_SORT] = {"sort", 0, "KEY", "rating, size or title"},
    [OPTION_PICK] = {"pick", 0, "LIST", "Then take these, such as 1-5,9"},
    [OPTION_PAPER] = {"paper", 0, "PAPER", "a4, a5 or letter"},
    [OPTION_PER_PAGE] = {"per-page", 0, "N", "Puzzles to a page (default: what suits them)"},
    [OPTION_ANSWERS] = {"answers", 0, NULL, "Add the answers"},
    [OPTION_AS_READ] = {"as-read", 0, NULL, "Ignore rules that are only drawn or in words"},
    [OPTION_JSON] = {"json", 0, NULL, "Print a line of JSON for each puzzle"},
    [OPTION_KIND] = {"kind", 0, "KIND", "What a bare grid is"},
    [OPTION_TIMEOUT] = {"timeout", 0, "SECONDS", "Give up on a puzzle after so long"},
    [OPTION_JOBS] = {"jobs", 'j', "N", "Work on N puzzles at once (default: all cores)"},
    [OPTION_OUTPUT] = {"output", 'o', "FILE", "Write the results to FILE"},
    [OPTION_HELP] = {"help", 'h', NULL, "Show this help"},
    [OPTION_VERSION] = {"version", 0, NULL, "Show the version"},
};

static bool refuse(enum option_id id, const char *wanted, const char *value, struct error *error)
{
    return fail(error, "--%s takes %s, not '%s'", option_table[id].name, wanted, value);
}

static bool read_count(enum option_id id, const char *value, int most, int *count,
                       struct error *error)
{
    uint64_t number;
    if (!parse_number(value, (uint64_t)most, &number) || number == 0)
        return refuse(id, word_format("a whole number from 1 to %d", most).text, value, error);
    *count = (int)number;
    return true;
}

static bool read_timeout(const char *value, double *seconds, struct error *error)
{
    char *end;
    *seconds = strtod(value, &end);
    return (end != value && *end == '\0' && isfinite(*seconds) && *seconds > 0) ||
           refuse(OPTION_TIMEOUT, "a number of seconds above 0, such as 2.5", value, error);
}

static bool read_kind(const char *value, const struct kind **kind, struct error *error)
{
    if ((*kind = kind_named(value)))
        return true;
    struct text names = {0};
    kinds_spell(&names);
    refuse(OPTION_KIND, names.bytes, value, error);
    text_free(&names);
    return false;
}

static bool read_sort(const char *value, enum sort_key *key, struct error *error)
{
    static const char *const names[] = {
        [SORT_RATING] = "rating", [SORT_SIZE] = "size", [SORT_TITLE] = "title"};
    int index = name_index(value, names, COUNT_OF(names));
    *key = (enum sort_key)index;
    return index >= 0 || refuse(OPTION_SORT, option_table[OPTION_SORT].help, value, error);
}

/* Reads a positive number and steps past it. If there is none, it returns 0 and stays put. */
static int take_number(const char **at)
{
    const char *start = skip_spaces(*at);
    int length = (int)strspn(start, DIGITS);
    uint64_t number = 0;
    if (!parse_number(word_format("%.*s", length, start).text, PICK_TO_END - 1, &number) || !number)
        return 0;
    *at = skip_spaces(start + length);
    return (int)number;
}

bool picks_next(const char **picks, struct pick *pick)
{
    const char *at = *picks;
    pick->first = pick->last = take_number(&at);
    if (*at == '-') {
        at++;
        int last = take_number(&at);
        pick->last = last ? last : PICK_TO_END;
    }
    if (pick->first == 0 || pick->last < pick->first || (*at && *at != ','))
        return false;
    *picks = at + (*at == ',');
    return true;
}

int picks_last(const char *picks)
{
    int last = 0;
    for (struct pick pick; picks_next(&picks, &pick);)
        last = MAX(last, pick.last);
    return *picks ? 0 : last;
}

static bool read_value(enum option_id id, const char *value, struct options *options,
                       struct error *error)
{
    switch (id) {
    case OPTION_LIMIT:
        return (parse_number(value, UINT64_MAX, &options->limit) && options->limit > 0) ||
               refuse(id, "a whole number from 1 up", value, error);
    case OPTION_SEED:
        return parse_number(value, UINT64_MAX, &options->seed) ||
               refuse(id, "a whole number below 2^64", value, error);
    case OPTION_SIZE:
        return size_named(value, &options->size) ||
               refuse(id, "rows and columns, such as 10x18", value, error);
    case OPTION_GRADE:
        return (options->grade = grade_named(value)) != GRADE_NONE ||
               refuse(id, option_table[id].help, value, error);
    case OPTION_SYMMETRY:
        return symmetry_named(value, &options->symmetry) ||
               refuse(id, option_table[id].help, value, error);
    case OPTION_COUNT:
        return read_count(id, value, INT_MAX, &options->count, error);
    case OPTION_SYMBOLS:
        return read_count(id, value, INT_MAX, &options->symbols, error);
    case OPTION_JOBS:
        return read_count(id, value, MOST_JOBS, &options->jobs, error);
    case OPTION_TIMEOUT:
        return read_timeout(value, &options->timeout, error);
    case OPTION_KIND:
        return read_kind(value, &options->kind, error);
    case OPTION_TECHNIQUE:
        options->technique = value;
        return true;
    case OPTION_PATTERN:
        options->pattern = value;
        return true;
    case OPTION_SORT:
        return read_sort(value, &options->sort, error);
    case OPTION_PICK:
        return picks_last(options->pick = value) > 0 ||
               refuse(id, "numbers from 1 and rising ranges, such as 1-5,9,12-", value, error);
    case OPTION_PER_PAGE:
        return read_count(id, value, MOST_PER_PAGE, &options->per_page, error);
    case OPTION_PAPER:
        options->paper = value;
        return true;
    case OPTION_TO:
        options->to = value;
        return true;
    case OPTION_OUTPUT:
        options->output = strcmp(value, "-") == 0 ? NULL : value;
        return true;
    default:
        return true;
    }
}

static enum option_id option_of(int code)
{
    for (enum option_id id = 0; (int)id < OPTIONS; id++)
        if (option_table[id].letter == code)
            return id;
    return (enum option_id)(code - FIRST_CODE);
}

bool options_parse(int count, char **words, struct options *options, struct error *error)
{
    *options = (struct options){.arguments = words + 1,
                                .limit = UINT64_MAX,
                                .count = 1,
                                .jobs = (int)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1)};
    struct option longs[OPTIONS + 1] = {0};
    /* "-" keeps the arguments in order, and ":" silences getopt's own messages. */
    char letters[2 * OPTIONS + 3] = "-:";
    for (int id = 0, length = 2; id < OPTIONS; id++) {
        struct option_entry entry = option_table[id];
        longs[id] = (struct option){entry.name, entry.value != NULL, NULL, FIRST_CODE + id};
        if (entry.letter)
            letters[length++] = entry.letter;
        if (entry.letter && entry.value)
            letters[length++] = ':';
    }
    for (int code, word = 1; (code = getopt_long(count, words, letters, longs, NULL)) != -1;
         word = optind) {
        if (code == '?')
            return fail(error, "unknown option '%s'", words[word]);
        if (code == ':')
            return fail(error, "%s needs a value", words[word]);
        if (code == 1) {
            options->arguments[options->argument_count++] = optarg;
            continue;
        }
        options->given |= WITH(option_of(code));
        if (!read_value(option_of(code), optarg, options, error))
            return false;
    }
    while (optind < count)
        options->arguments[options->argument_count++] = words[optind++];
    return true;
}
