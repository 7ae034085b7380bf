#include "formats/text/constraint_line.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "formats/text/reader.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/definition.h"
#include "puzzle/names.h"

#define SEPARATORS " \t\r\n,;\xc2\xa0"

/* What setters call things, where that is not their name here. */
static const struct {
    const char *word, *name;
} other_names[] = {
    {"killer", "cage"},
    {"thermometer", "thermo"},
    {"slowthermometer", "slow-thermo"},
    {"germanwhisper", "whisper"},
    {"kropki", "white"},
    {"dot", "white"},
    {"consecutive", "white"},
    {"whitedot", "white"},
    {"blackdot", "black"},
    {"ratio", "black"},
    {"xv", "x"},
    {"inequality", "less"},
    {"inequalities", "less"},
    {"greaterthan", "less"},
    {"futoshiki", "less"},
    {"kenken", "product"},
    {"calcudoku", "product"},
    {"quadruple", "quad"},
    {"extraregion", "extra"},
    {"windoku", "extra"},
    {"hyper", "extra"},
    {"knightsmove", "anti-knight"},
    {"kingsmove", "anti-king"},
    {"sudokux", "diagonal"},
    {"xsudoku", "diagonal"},
    {"oddeven", "odd"},
    {"disjointgroup", "disjoint"},
    {"fortress", "max"},
    {"tower", "skyscraper"},
    {"entropy", "entropic"},
};

/* These are names of constraints, but so common that a key or a title may use them for something
 * else. */
static const char *const everyday_words[] = {"only",    "max",        "min",     "white", "black",
                                             "x",       "v",          "less",    "extra", "sum",
                                             "product", "difference", "quotient"};

/* Returns the word in lower case, without hyphens, underscores, spaces or slashes. */
static struct word letters_of(const char *word)
{
    struct word letters = {0};
    for (size_t length = 0; *word && length + 1 < sizeof letters.text; word++)
        if (!strchr("-_ /", *word))
            letters.text[length++] = (char)tolower((unsigned char)*word);
    return letters;
}

/* Whether the letters spell the name, give or take its hyphens and an ending. */
static bool is_called(const char *letters, const char *name)
{
    static const char *const endings[] = {"",     "s",     "es",   "line",  "lines", "sline",
                                          "cage", "cages", "dot",  "dots",  "sum",   "sums",
                                          "cell", "cells", "clue", "clues", "sudoku"};
    for (; *name; name++)
        if (*name != '-' && *letters++ != *name)
            return false;
    return name_index(letters, endings, COUNT_OF(endings)) >= 0;
}

static const struct constraint_type *type_meant(const char *letters)
{
    const char *name = "";
    for (int i = 0; i < COUNT_OF(other_names); i++)
        if (is_called(letters, other_names[i].word))
            name = other_names[i].name;
    for (const struct constraint_type *type = constraint_types; type->name; type++)
        if (is_called(letters, type->name) || (*name && strcmp(name, type->name) == 0))
            return type;
    return NULL;
}

static struct word example_of(const struct constraint_type *type)
{
    static const char *const numbers[] = {"", "", " 12", " 1 2"};
    static const char *const cells[] = {[FORM_GLOBAL] = "",
                                        [FORM_CELL] = " r1c1",
                                        [FORM_EDGE] = " r1c1 r1c2",
                                        [FORM_BLOCK] = " r1c1 r1c2 r2c1 r2c2",
                                        [FORM_LINE] = " r1c1..r4c4",
                                        [FORM_AREA] = " r1c1 r1c2 r2c1 r2c2",
                                        [FORM_OUTSIDE] = " r1c1..r1c9"};
    bool has_sum = type->numbers == MAY_TAKE_NUMBER && type->usual_number == NO_NUMBER;
    return word_format("%s%s%s", type->name, numbers[has_sum ? TAKES_NUMBER : type->numbers],
                       type->slants ? " r1c3..r3c1" : cells[type->form]);
}

static bool names_regions(const char *letters)
{
    return is_called(letters, "jigsaw") || is_called(letters, "irregular") ||
           is_called(letters, "region");
}

/* The type that the letters name. For a general word such as "variant", a cage is the example. */
static const struct constraint_type *type_for_example(const char *letters)
{
    bool is_general = is_called(letters, "variant") || is_called(letters, "constraint");
    return type_meant(is_general ? "cage" : letters);
}

bool word_names_variant(const char *word)
{
    struct word letters = letters_of(word);
    return name_index(word, everyday_words, COUNT_OF(everyday_words)) < 0 &&
           (names_regions(letters.text) || type_for_example(letters.text));
}

const char *variant_named_by_key(const char *key, const char *value)
{
    static const char *const sorting_keys[] = {"type",    "subtype", "mode", "style",
                                               "variant", "game",    "genre"};
    static const char *const denials[] = {"classic", "standard", "normal", "regular", "none",
                                          "false",   "no",       "off",    "null",    "~"};
    if (name_index(value, denials, COUNT_OF(denials)) >= 0)
        return NULL;
    if (value && name_index(key, sorting_keys, COUNT_OF(sorting_keys)) >= 0 &&
        word_names_variant(value))
        return value;
    return word_names_variant(key) ? key : NULL;
}

bool refuse_variant_key(const char *key, const char *value, struct error *error)
{
    struct word letters = letters_of(variant_named_by_key(key, value));
    if (names_regions(letters.text))
        fail(error, "\"regions: |\", with a row of region names for each row of the grid");
    else
        fail(error, "\"constraints: [%s]\"", example_of(type_for_example(letters.text)).text);
    return fail_within(error, "\"%.40s:\" is not a key; a variant is written as in ", key);
}

static bool refuse_name(const char *name, struct error *error)
{
    const struct constraint_type *meant = type_meant(letters_of(name).text);
    if (meant)
        fail(error, "write it as in \"%s\"", example_of(meant).text);
    else
        fail(error, "man 5 quadrille lists them all, and shows how to define your own");
    return fail_within(error, "unknown constraint \"%.40s\": ", name);
}

static bool read_cell(const struct puzzle *puzzle, const char *word, int *cell, struct error *error)
{
    size_t row = word[0] == 'r' ? strspn(word + 1, DIGITS) : 0;
    size_t column = row && word[row + 1] == 'c' ? strspn(word + row + 2, DIGITS) : 0;
    if (!column || word[row + column + 2])
        return fail(error, "\"%.30s\" is not a cell such as r1c2, or a run such as r1c2..r1c5",
                    word);
    *cell = puzzle_cell_at(puzzle, (struct table_place){strtoull(word + 1, NULL, 10),
                                                        strtoull(word + row + 2, NULL, 10)});
    return *cell != NOWHERE || fail(error, "%.30s is off the %dx%d board", word, puzzle->size.rows,
                                    puzzle->size.columns);
}

/* A line that turns a corner is typed as two runs, which both name the corner. */
static bool read_run(const struct puzzle *puzzle, char *word, struct constraint *constraint,
                     struct error *error)
{
    char *dots = strstr(word, "..");
    int first = NOWHERE, last = NOWHERE;
    if (dots)
        *dots = '\0';
    if (!read_cell(puzzle, word, &first, error) ||
        !read_cell(puzzle, dots ? dots + 2 : word, &last, error))
        return false;
    struct offset span = grid_offset(puzzle->size, first, last);
    int steps = MAX(abs(span.down), abs(span.right));
    if (span.down != 0 && span.right != 0 && abs(span.down) != abs(span.right))
        return fail(error, "%s..%s is not along a row, a column or a diagonal", word,
                    cell_name(puzzle, last).text);
    int_list *cells = &constraint->cells;
    bool turns = dots && constraint->type->form == FORM_LINE && cells->count > 0 &&
                 LIST_LAST(*cells) == first;
    for (int i = turns; i <= steps; i++)
        LIST_PUSH(*cells, first + (steps ? i * (last - first) / steps : 0));
    return true;
}

static bool read_word(const struct puzzle *puzzle, char *word, struct constraint *constraint,
                      struct error *error)
{
    uint64_t number;
    bool negative = constraint->type->definition && word[0] == '-' && word[1];
    if (word[negative + strspn(word + negative, DIGITS)])
        return read_run(puzzle, word, constraint, error);
    if (constraint->cells.count > 0)
        return fail(error, "%s has the number %.30s after a cell: numbers come first",
                    constraint_type_word(constraint->type), word);
    if (!parse_number(word + negative, INT_MAX, &number))
        return fail(error, "%.30s is past the limit of %d for a number", word, INT_MAX);
    LIST_PUSH(constraint->numbers, negative ? -(int)number : (int)number);
    return true;
}

/* Reads what follows "every", which must be the last word of the line. */
static bool read_every(const char *word, const char *next, struct constraint *constraint,
                       struct error *error)
{
    const struct definition *definition = constraint->type->definition;
    if (!definition)
        return fail(error, "%s is built in, and \"every\" is for a rule under \"define\"",
                    constraint->type->name);
    const struct constraint_type *type = definition->everywhere;
    while (word && type->every && strcmp(type->every, strcmp(word, "2×2") ? word : "2x2") != 0)
        type++;
    if (!word || !type->every || next || constraint->cells.count > 0)
        return fail(error,
                    "in place of all the cells, write \"every\" and one of domino, 2x2, row, "
                    "column, box and cell");
    constraint->type = type;
    return true;
}

/* Returns the line in lower case, with no spaces beside the dots of a run. The caller frees it. */
static char *normalized(const char *line)
{
    char *words = string_copy(line), *end = words;
    while (*line) {
        const char *next = skip_spaces(line);
        bool beside_dots = starts_with(next, "..") || (end > words && end[-1] == '.');
        if (next > line && !beside_dots)
            *end++ = ' ';
        if (*next)
            *end++ = (char)tolower((unsigned char)*next++);
        line = next;
    }
    *end = '\0';
    return words;
}

bool constraint_line_parse(const struct puzzle *puzzle, const char *line,
                           struct constraint *constraint, struct error *error)
{
    char *words = normalized(line), *rest, *word = strtok_r(words, SEPARATORS, &rest);
    const char *name = word ? word : "";
    *constraint = (struct constraint){.type = puzzle_type_named(puzzle, name)};
    bool read = constraint->type || refuse_name(name, error);
    struct text spelled = {0};
    text_add(&spelled, name);
    while (read && constraint->cells.count <= CONSTRAINT_CELL_LIMIT &&
           (word = strtok_r(NULL, SEPARATORS, &rest))) {
        text_format(&spelled, " %s", word);
        if (strcmp(word, "every") != 0) {
            read = read_word(puzzle, word, constraint, error);
            continue;
        }
        word = strtok_r(NULL, SEPARATORS, &rest);
        read = read_every(word, strtok_r(NULL, SEPARATORS, &rest), constraint, error);
        text_format(&spelled, " %s", read ? constraint->type->every : "");
    }
    constraint->line = text_release(&spelled);
    free(words);
    if (!read)
        constraint_free(constraint);
    return read;
}

bool constraint_line_read(struct puzzle *puzzle, const char *line, struct error *error)
{
    struct constraint constraint;
    return constraint_line_parse(puzzle, line, &constraint, error) &&
           puzzle_admit_constraint(puzzle, constraint, error);
}
