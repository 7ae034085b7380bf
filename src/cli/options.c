#include "cli/options.h"

#include <getopt.h>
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

static bool read_count(const char *value, int most, int *count)
{
    uint64_t number;
    *count = parse_number(value, (uint64_t)most, &number) ? (int)number : 0;
    return *count > 0;
}

static bool read_value(enum option_id id, const char *value, struct options *options)
{
    static const char *const sort_keys[] = {
        [SORT_RATING] = "rating", [SORT_SIZE] = "size", [SORT_TITLE] = "title"};
    char *end;
    switch (id) {
    case OPTION_LIMIT:
        return parse_number(value, UINT64_MAX, &options->limit) && options->limit > 0;
    case OPTION_SEED:
        return parse_number(value, UINT64_MAX, &options->seed);
    case OPTION_SIZE:
        return size_named(value, &options->size);
    case OPTION_GRADE:
        return (options->grade = grade_named(value)) != GRADE_NONE;
    case OPTION_SYMMETRY:
        return symmetry_named(value, &options->symmetry);
    case OPTION_COUNT:
        return read_count(value, INT_MAX, &options->count);
    case OPTION_SYMBOLS:
        return read_count(value, INT_MAX, &options->symbols);
    case OPTION_JOBS:
        return read_count(value, MOST_JOBS, &options->jobs);
    case OPTION_PER_PAGE:
        return read_count(value, MOST_PER_PAGE, &options->per_page);
    case OPTION_KIND:
        return (options->kind = kind_named(value)) != NULL;
    case OPTION_PICK:
        return picks_last(options->pick = value) > 0;
    case OPTION_TIMEOUT:
        options->timeout = strtod(value, &end);
        return *end == '\0' && isfinite(options->timeout) && options->timeout > 0;
    case OPTION_SORT:
        options->sort = (enum sort_key)name_index(value, sort_keys, COUNT_OF(sort_keys));
        return (int)options->sort >= 0;
    default:
        return true;
    }
}

static bool refuse(enum option_id id, const char *value, struct error *error)
{
    /* What each option expects, for the error. An option in neither table uses its help text. */
    static const char *const wanted[OPTIONS] = {
        [OPTION_LIMIT] = "a whole number from 1 up",
        [OPTION_SEED] = "a whole number below 2^64",
        [OPTION_SIZE] = "rows and columns, such as 10x18",
        [OPTION_TIMEOUT] = "a number of seconds above 0, such as 2.5",
        [OPTION_PICK] = "numbers from 1 and rising ranges, such as 1-5,9,12-",
    };
    static const int largest[OPTIONS] = {[OPTION_COUNT] = INT_MAX,
                                         [OPTION_SYMBOLS] = INT_MAX,
                                         [OPTION_JOBS] = MOST_JOBS,
                                         [OPTION_PER_PAGE] = MOST_PER_PAGE};
    struct text words = {0};
    if (id == OPTION_KIND)
        kinds_spell(&words);
    else if (largest[id])
        text_format(&words, "a whole number from 1 to %d", largest[id]);
    else
        text_add(&words, wanted[id] ? wanted[id] : option_table[id].help);
    fail(error, "--%s takes %s, not '%s'", option_table[id].name, words.bytes, value);
    text_free(&words);
    return false;
}

bool options_parse(int count, char **words, struct options *options, struct error *error)
{
    *options = (struct options){.arguments = words + 1,
                                .limit = UINT64_MAX,
                                .count = 1,
                                .jobs = (int)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1)};
    const char *values[OPTIONS] = {0};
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
        enum option_id id = 0;
        while (code != FIRST_CODE + (int)id && code != option_table[id].letter)
            id++;
        options->given |= WITH(id);
        values[id] = optarg;
        if (!read_value(id, optarg, options))
            return refuse(id, optarg, error);
    }
    while (optind < count)
        options->arguments[options->argument_count++] = words[optind++];
    options->arguments[options->argument_count] = NULL;
    options->technique = values[OPTION_TECHNIQUE];
    options->pattern = values[OPTION_PATTERN];
    options->paper = values[OPTION_PAPER];
    options->to = values[OPTION_TO];
    if (values[OPTION_OUTPUT] && strcmp(values[OPTION_OUTPUT], "-") != 0)
        options->output = values[OPTION_OUTPUT];
    return true;
}
