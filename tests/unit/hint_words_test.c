/* Reads the sentences of whole solution paths as a player would, and holds what they state against
 * the solution and the board. Given files of puzzles as arguments, it reads their paths instead.
 * The exact sentence of each technique is in techniques_test.c. */
#include <ctype.h>
#include <string.h>

#include "base/embedded.h"
#include "formats/pack.h"
#include "kinds/loop/loop.h"
#include "kinds/masyu/masyu.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/names.h"
#include "solver/solution_path.h"
#include "solver/verdict.h"
#include "support/testing.h"
#include "support/variants.h"

enum { MOST_BLANKS = 6, MOST_ITEMS = 256 };

/* What stood in the place of one {blank} of a claim's pattern. */
struct blank {
    int count;
    int64_t items[MOST_ITEMS];
};

struct reader {
    const struct puzzle *puzzle;
    const slot_value *solution;
    struct peers peers;
    value_set *candidates; /* What the steps so far have left of each slot, if it takes digits. */
    const struct argument *argument;
    const char *start; /* Where in its text the claim begins. */
    const char *next;  /* What is still to be read of its text. */
    struct blank blanks[MOST_BLANKS];
};

/* Reading the words. Each reader adds to a blank, and returns false if the words do not suit it. */

typedef bool blank_reader(struct reader *reader, struct blank *blank);

static bool skip_words(struct reader *reader, const char *words)
{
    bool found = starts_with(reader->next, words);
    reader->next += found ? strlen(words) : 0;
    return found;
}

static bool add_item(struct blank *blank, int64_t item)
{
    assert_true(blank->count < MOST_ITEMS);
    blank->items[blank->count++] = item;
    return true;
}

static bool read_number(struct reader *reader, struct blank *blank)
{
    if (!isdigit((unsigned char)reader->next[*reader->next == '-']))
        return false;
    char *end;
    add_item(blank, strtoll(reader->next, &end, 10));
    reader->next = end;
    return true;
}

static bool read_slot(struct reader *reader, struct blank *blank)
{
    if (*reader->next != 'r' || !isdigit((unsigned char)reader->next[1]))
        return false;
    int length = (int)strcspn(reader->next, " ,.;");
    int slot = slot_named(reader->puzzle, word_format("%.*s", length, reader->next).text);
    reader->next += length;
    return slot != NOWHERE && add_item(blank, slot);
}

/* Reads "r2c3" as a place on a grid, or "r2c3sw" as one of that cell's corners. */
static bool read_place(struct reader *reader, struct blank *blank, struct size size)
{
    if (!skip_words(reader, "r") || !read_number(reader, blank) || !skip_words(reader, "c") ||
        !read_number(reader, blank))
        return false;
    int column = (int)blank->items[--blank->count] - 1, row = (int)blank->items[--blank->count] - 1;
    row += !skip_words(reader, "n") && skip_words(reader, "s");
    column += !skip_words(reader, "w") && skip_words(reader, "e");
    return add_item(blank, grid_cell(size, row, column));
}

static bool read_cell(struct reader *reader, struct blank *blank)
{
    return read_place(reader, blank, reader->puzzle->size);
}

static bool read_point(struct reader *reader, struct blank *blank)
{
    return read_place(reader, blank, puzzle_points(reader->puzzle));
}

/* Reads "a, b or c", "a and b", or else a single item. */
static bool read_list(struct reader *reader, struct blank *blank, blank_reader *read_item)
{
    if (!read_item(reader, blank))
        return false;
    const char *after_first = reader->next;
    bool whole = true;
    while (whole && skip_words(reader, ", "))
        whole = read_item(reader, blank);
    if (!whole || !(skip_words(reader, " and ") || skip_words(reader, " or ")) ||
        !read_item(reader, blank)) {
        reader->next = after_first;
        blank->count = 1;
    }
    return true;
}

static bool read_slots(struct reader *reader, struct blank *blank)
{
    return read_list(reader, blank, read_slot);
}

/* Also reads "2 to 5", as all of those numbers. */
static bool read_numbers(struct reader *reader, struct blank *blank)
{
    if (!read_list(reader, blank, read_number))
        return false;
    if (skip_words(reader, " to ") && read_number(reader, blank))
        for (int64_t number = blank->items[0] + 1; number < blank->items[1]; number++)
            add_item(blank, number);
    return true;
}

/* Reads "r1c2 + 5 - r2c1" as its value in the solution, and then each cell with its sign. */
static bool read_sum(struct reader *reader, struct blank *blank)
{
    add_item(blank, 0);
    for (int sign = 1; sign; sign = skip_words(reader, " + ") - skip_words(reader, " - ")) {
        if (read_number(reader, blank))
            blank->items[0] += sign * blank->items[--blank->count];
        else if (add_item(blank, sign) && read_slot(reader, blank))
            blank->items[0] += sign * reader->solution[blank->items[blank->count - 1]];
        else
            return false;
    }
    return true;
}

/* Reads a number, or "9−(1+2) = 6", whose arithmetic must be right. */
static bool read_bound(struct reader *reader, struct blank *blank)
{
    int64_t value = 0;
    for (int sign = 1; read_number(reader, blank); skip_words(reader, "+")) {
        value += sign * blank->items[--blank->count];
        sign = skip_words(reader, "−(") || skip_words(reader, "−") ? -1 : sign;
    }
    if (!skip_words(reader, ") = ") && !skip_words(reader, " = "))
        return value > 0 && add_item(blank, value);
    assert_true(read_number(reader, blank));
    assert_int_equal(blank->items[0], value);
    return true;
}

/* Reads digits that are joined by any of the signs of a list of ways, and no blanks. */
static bool read_digits(struct reader *reader, struct blank *blank)
{
    while (isdigit((unsigned char)*reader->next) && read_number(reader, blank))
        if (!skip_words(reader, "×"))
            reader->next += strspn(reader->next, "-+&<=");
    return blank->count > 0;
}

/* Adds the index of whichever words come next. The list ends with NULL. */
static bool read_choice(struct reader *reader, struct blank *blank, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (skip_words(reader, choices[i]))
            return add_item(blank, i);
    return false;
}

#define CHOICE(name, ...)                                                         \
    static bool name(struct reader *reader, struct blank *blank)                  \
    {                                                                             \
        return read_choice(reader, blank, (const char *const[]){__VA_ARGS__, 0}); \
    }

/* Ways and corners go clockwise from the top, as enum direction does. */
CHOICE(read_way, "up", "right", "down", "left")
CHOICE(read_axis, "up and down", "across")
CHOICE(read_corner, "top right", "bottom right", "bottom left", "top left")
CHOICE(read_lines, "exactly one line", "two lines or none", "at least one line", "at most one line")
CHOICE(read_verb, "is", "are", "adds", "add", "can take")
CHOICE(read_houses, "Rows", "Row", "Columns", "Column", "Boxes", "Box", "Regions", "Region")
CHOICE(read_lying, "inside", "mostly inside", "that cover")
CHOICE(read_pearl, "hollow pearl ○", "filled pearl ●")

// clang-format off
static const struct {
    const char *name;
    blank_reader *read;
} blank_readers[] = {
    {"{slots}", read_slots}, {"{number}", read_number}, {"{numbers}", read_numbers},
    {"{cell}", read_cell},   {"{point}", read_point},   {"{sum}", read_sum},
    {"{way}", read_way},     {"{axis}", read_axis},     {"{corner}", read_corner},
    {"{lines}", read_lines}, {"{verb}", read_verb},     {"{houses}", read_houses},
    {"{lying}", read_lying}, {"{pearl}", read_pearl},
    {"{bound}", read_bound}, {"{digits}", read_digits},
};
// clang-format on

static bool read_blank(struct reader *reader, const char *name, struct blank *blank)
{
    blank->count = 0;
    for (int i = 0; i < COUNT_OF(blank_readers); i++)
        if (starts_with(name, blank_readers[i].name))
            return blank_readers[i].read(reader, blank);
    fail_msg("nothing reads %s", name);
}

/* In a pattern, a * passes over as few characters of one sentence as it can. */
static bool read_pattern(struct reader *reader, const char *pattern, struct blank *blank)
{
    for (; *pattern && *pattern != '*'; pattern++) {
        if (*pattern == '{' ? !read_blank(reader, pattern, blank++) : *reader->next++ != *pattern)
            return false;
        pattern += *pattern == '{' ? strcspn(pattern, "}") : 0;
    }
    const char *rest = reader->next;
    for (size_t skipped = 0, most = strcspn(rest, "."); *pattern && skipped <= most; skipped++) {
        reader->next = rest + skipped;
        if (read_pattern(reader, pattern + 1, blank))
            return true;
    }
    return !*pattern;
}

static int item(const struct reader *reader, int blank)
{
    return (int)reader->blanks[blank].items[0];
}

static bool has_item(const struct blank *blank, int64_t wanted)
{
    for (int i = 0; i < blank->count; i++)
        if (blank->items[i] == wanted)
            return true;
    return false;
}

/* Claims about digits. */

static int count_holding(const struct reader *reader, int slots, const struct blank *digits)
{
    int count = 0;
    for (int i = 0; i < reader->blanks[slots].count; i++)
        count += has_item(digits, reader->solution[reader->blanks[slots].items[i]]);
    return count;
}

static bool all_are(const struct reader *reader)
{
    return count_holding(reader, 0, &reader->blanks[2]) == reader->blanks[0].count;
}

static bool none_is(const struct reader *reader)
{
    return count_holding(reader, 0, &reader->blanks[2]) == 0;
}

static bool all_are_among(const struct reader *reader, int first, int last, int stride)
{
    struct blank digits = {0};
    for (int digit = first; digit <= last; digit += stride)
        add_item(&digits, digit);
    return count_holding(reader, 0, &digits) == reader->blanks[0].count;
}

static bool all_at_least(const struct reader *reader)
{
    return all_are_among(reader, item(reader, 2), reader->puzzle->size.rows, 1);
}

static bool all_at_most(const struct reader *reader)
{
    return all_are_among(reader, 1, item(reader, 2), 1);
}

static bool all_odd(const struct reader *reader)
{
    return all_are_among(reader, 1, reader->puzzle->size.rows, 2);
}

static bool all_even(const struct reader *reader)
{
    return all_are_among(reader, 2, reader->puzzle->size.rows, 2);
}

static bool is_less(const struct reader *reader)
{
    return reader->solution[item(reader, 0)] < reader->solution[item(reader, 1)];
}

static bool is_somewhere(const struct reader *reader)
{
    return count_holding(reader, 1, &reader->blanks[0]) > 0;
}

static bool is_nowhere(const struct reader *reader)
{
    return !is_somewhere(reader);
}

static bool either_is(const struct reader *reader)
{
    return count_holding(reader, 0, &reader->blanks[1]) > 0;
}

static bool one_or_other_is(const struct reader *reader)
{
    return either_is(reader) || count_holding(reader, 2, &reader->blanks[3]) > 0;
}

static bool hold_same_digits(const struct reader *reader)
{
    for (int digit = 1; digit <= reader->puzzle->size.rows; digit++) {
        struct blank digits = {1, {digit}};
        if (count_holding(reader, 0, &digits) != count_holding(reader, 1, &digits))
            return false;
    }
    return true;
}

/* Claims about totals. */

static bool equation_holds(const struct reader *reader)
{
    return item(reader, 0) == item(reader, 1);
}

static bool digits_make_total(const struct reader *reader)
{
    return item(reader, 0) * (item(reader, 0) + 1) == 2 * item(reader, 1);
}

static bool is_in_houses(const struct reader *reader, int cell)
{
    const struct puzzle *puzzle = reader->puzzle;
    int shape = item(reader, 0) / 2; /* Each noun is listed with its plural. */
    int house = shape == 0   ? grid_row(puzzle->size, cell)
                : shape == 1 ? grid_column(puzzle->size, cell)
                             : puzzle_region(puzzle, cell);
    return has_item(&reader->blanks[1], house + 1);
}

static int64_t total_of_houses(const struct reader *reader)
{
    int64_t total = 0;
    for (int cell = 0; cell < puzzle_cells(reader->puzzle); cell++)
        total += is_in_houses(reader, cell) ? reader->solution[cell] : 0;
    return total;
}

static bool houses_add_up(const struct reader *reader)
{
    return total_of_houses(reader) == item(reader, 3);
}

/* The sum that is left is the difference between the cages and the houses, either way round. Cages
 * that lie inside leave no cell outside, and those that cover leave nothing to take away. */
static bool cages_add_up(const struct reader *reader)
{
    const struct blank *sum = &reader->blanks[4];
    bool inside = true, covering = true;
    for (int i = 1; i < sum->count; i += 2) {
        inside &= is_in_houses(reader, (int)sum->items[i + 1]);
        covering &= sum->items[i] > 0;
    }
    const bool lying[] = {inside, true, covering};
    bool balances = total_of_houses(reader) == item(reader, 3); /* Then it is "a + b = c". */
    return lying[item(reader, 2)] &&
           (balances || llabs(total_of_houses(reader) - item(reader, 3)) == llabs(sum->items[0]));
}

static int compare_items(const void *left, const void *right)
{
    return (int)(*(const int64_t *)left - *(const int64_t *)right);
}

/* Claims about lists of ways. */

/* Some digits, to be seated in different places of a list of cells. */
struct seating {
    struct blank digits, cells;
    bool in_order;
    bool as_solved; /* Each must be its cell's in the solution, and not just a candidate. */
    int64_t seated[MOST_ITEMS];
};

static bool may_sit(const struct reader *reader, const struct seating *seating, int place,
                    int64_t digit)
{
    int cell = (int)seating->cells.items[place];
    for (int i = 0; i < seating->cells.count; i++) {
        int other = (int)seating->cells.items[i];
        if (seating->seated[i] == digit && other != cell && are_peers(&reader->peers, cell, other))
            return false;
    }
    return !seating->seated[place] &&
           (seating->as_solved ? reader->solution[cell] == digit
                               : reader->candidates[cell] & value_bit(digit));
}

static bool can_seat(const struct reader *reader, struct seating *seating, int next)
{
    bool can = next == seating->digits.count;
    for (int place = 0; !can && place < seating->cells.count; place++) {
        if ((seating->in_order && place != next) ||
            !may_sit(reader, seating, place, seating->digits.items[next]))
            continue;
        seating->seated[place] = seating->digits.items[next];
        can = can_seat(reader, seating, next + 1);
        seating->seated[place] = 0;
    }
    return can;
}

/* Every way that is listed next agrees with the board, and one of them is the solution's. */
static bool lists_agree(const struct reader *reader, struct blank cells, bool in_order)
{
    struct reader ahead = *reader;
    bool has_solution = false;
    do {
        struct seating seating = {.cells = cells, .in_order = in_order};
        if (!read_digits(&ahead, &seating.digits) || !can_seat(reader, &seating, 0))
            return false;
        seating.as_solved = true;
        has_solution |= can_seat(reader, &seating, 0);
    } while ((skip_words(&ahead, ", ") || skip_words(&ahead, " or ")) &&
             isdigit((unsigned char)*ahead.next));
    return has_solution;
}

static bool lists_cells(const struct reader *reader)
{
    return lists_agree(reader, reader->blanks[0], true);
}

/* The cells that the step is about. One that its line passes twice is there twice. */
static struct blank cells_spoken_of(const struct reader *reader)
{
    struct blank cells = {0};
    const int_list *mentioned = &reader->argument->cells;
    for (int i = 0; i < mentioned->count; i++) {
        int most = 1;
        for (int j = 0; j < reader->puzzle->constraints.count; j++) {
            const int_list *line = &reader->puzzle->constraints.items[j].cells;
            int times = 0;
            for (int k = 0; k < line->count; k++)
                times += line->items[k] == mentioned->items[i];
            for (int k = 0; k < mentioned->count; k++)
                times = list_has(line, mentioned->items[k]) ? times : 0;
            most = MAX(most, times);
        }
        while (most-- > 0)
            add_item(&cells, mentioned->items[i]);
    }
    return cells;
}

/* The sentence's subject is some cells, or else the constraint. */
static bool lists_subject(const struct reader *reader)
{
    struct reader subject = *reader;
    for (subject.next = reader->start;
         subject.next > reader->argument->text && subject.next[-1] != '.';)
        subject.next--;
    subject.next = skip_spaces(subject.next);
    skip_words(&subject, "Then ");
    skip_words(&subject, "With the candidates left, ");
    struct blank cells = {0};
    if (!read_slots(&subject, &cells))
        cells = cells_spoken_of(reader);
    return lists_agree(reader, cells, skip_words(&subject, ", in that order"));
}

/* The digits of a thermometer, in rising order, are each at least or at most those given. */
static bool rises_within(const struct reader *reader, int sign)
{
    struct blank digits = cells_spoken_of(reader);
    for (int i = 0; i < digits.count; i++)
        digits.items[i] = reader->solution[digits.items[i]];
    qsort(digits.items, (size_t)digits.count, sizeof digits.items[0], compare_items);
    for (int i = 0; i < reader->blanks[1].count; i++)
        if (sign * (digits.items[i + 1] - reader->blanks[1].items[i]) < 0)
            return false;
    return sign * (digits.items[0] - item(reader, 0)) >= 0;
}

static bool rises_above(const struct reader *reader)
{
    return rises_within(reader, 1);
}

static bool rises_below(const struct reader *reader)
{
    return rises_within(reader, -1);
}

/* The circles of a between line hold the least and the greatest of its digits. */
static struct value_range range_spoken_of(const struct reader *reader)
{
    struct blank cells = cells_spoken_of(reader);
    slot_value least = reader->puzzle->size.rows, most = 1;
    for (int i = 0; i < cells.count; i++) {
        least = MIN(least, reader->solution[cells.items[i]]);
        most = MAX(most, reader->solution[cells.items[i]]);
    }
    return (struct value_range){least, most};
}

static bool circles_are_beyond(const struct reader *reader)
{
    value_set range = value_set_of(range_spoken_of(reader));
    return value_set_first(range) < item(reader, 0) && range >> (item(reader, 1) + 1);
}

static bool circles_are_within(const struct reader *reader)
{
    return !(value_set_of(range_spoken_of(reader)) &
             ~value_set_of((struct value_range){item(reader, 0), item(reader, 1)}));
}

/* Claims of how cells see each other. */

static int squared_distance(const struct reader *reader)
{
    int down = abs(grid_row(reader->puzzle->size, item(reader, 0)) -
                   grid_row(reader->puzzle->size, item(reader, 1)));
    int across = abs(grid_column(reader->puzzle->size, item(reader, 0)) -
                     grid_column(reader->puzzle->size, item(reader, 1)));
    return down * down + across * across;
}

static bool is_kings_move(const struct reader *reader)
{
    return squared_distance(reader) == 2;
}

static bool is_knights_move(const struct reader *reader)
{
    return squared_distance(reader) == 5;
}

static bool share_that_constraint(const struct reader *reader)
{
    bool share = false;
    for (int i = 0; i < reader->puzzle->constraints.count; i++) {
        const struct constraint *constraint = &reader->puzzle->constraints.items[i];
        share |= starts_with(reader->next, constraint->type->noun) &&
                 (constraint->type->form == FORM_GLOBAL ||
                  (list_has(&constraint->cells, item(reader, 0)) &&
                   list_has(&constraint->cells, item(reader, 1))));
    }
    return share && reader->solution[item(reader, 0)] != reader->solution[item(reader, 1)];
}

static bool is_in_binary(const struct reader *reader)
{
    int64_t bits[3] = {0};
    for (int i = 0; i < 3; i++)
        bits[i] = strtoll(word_number(reader->blanks[MIN(2 * i + 1, 4)].items[0]).text, NULL, 2);
    return bits[0] == item(reader, 0) && bits[1] == item(reader, 2) &&
           bits[2] == (bits[0] ^ bits[1]);
}

/* Claims about directions. */

static bool is_not_left_or_below(const struct reader *reader)
{
    for (enum direction way = SOUTH; way <= WEST; way++)
        for (int cell = item(reader, 1);
             (cell = grid_step(reader->puzzle->size, cell, way)) != NOWHERE;)
            if (reader->solution[cell] == item(reader, 0))
                return false;
    return true;
}

static bool has_line(const struct reader *reader, int point, int way)
{
    return loop_exit(puzzle_points(reader->puzzle), reader->solution, point, (enum direction)way) ==
           LINE;
}

static bool loop_goes(const struct reader *reader)
{
    return has_line(reader, item(reader, 0), item(reader, 1));
}

static bool loop_does_not_go(const struct reader *reader)
{
    return !loop_goes(reader);
}

static int step_from(const struct reader *reader, int cell, int way)
{
    return grid_step(reader->puzzle->size, cell, (enum direction)(way % DIRECTIONS));
}

static bool is_that_pearl(const struct reader *reader)
{
    return reader->puzzle->clues[item(reader, 1)] ==
           (item(reader, 0) == 0 ? WHITE_PEARL : BLACK_PEARL);
}

static bool is_two_steps_on(const struct reader *reader)
{
    int way = item(reader, 0);
    return step_from(reader, step_from(reader, item(reader, 1), way), way) == item(reader, 2);
}

static bool is_along_axis(const struct reader *reader)
{
    int axis = item(reader, 0), pearl = item(reader, 1), other = item(reader, 2);
    return step_from(reader, pearl, axis) == other || step_from(reader, pearl, axis + 2) == other;
}

static bool flank_the_leg(const struct reader *reader)
{
    int way = item(reader, 1), middle = step_from(reader, item(reader, 0), way);
    int one = step_from(reader, middle, way + 1), other = step_from(reader, middle, way + 3);
    return MIN(one, other) == MIN(item(reader, 2), item(reader, 3)) &&
           MAX(one, other) == MAX(item(reader, 2), item(reader, 3));
}

static bool is_among(const fact_list *facts, int slot)
{
    for (int i = 0; i < facts->count; i++)
        if (facts->items[i].slot == slot)
            return true;
    return false;
}

/* A way that a trapped line tries is on the board, and is neither marked nor the one supposed. */
static bool is_open_way(const struct reader *reader)
{
    int edge =
        grid_edge(puzzle_points(reader->puzzle), item(reader, 0), (enum direction)item(reader, 1));
    return edge != NOWHERE && !is_among(&reader->argument->grounds, edge) &&
           !is_among(&reader->argument->facts, edge);
}

static bool corner_has_lines(const struct reader *reader)
{
    const struct puzzle *puzzle = reader->puzzle;
    int cell = item(reader, 1), corner = item(reader, 3);
    int point =
        grid_cell(puzzle_points(puzzle), grid_row(puzzle->size, cell) + (corner + 1) / 2 % 2,
                  grid_column(puzzle->size, cell) + (corner < 2));
    int lines = has_line(reader, point, (corner + 2) % DIRECTIONS) +
                has_line(reader, point, (corner + 3) % DIRECTIONS);
    const bool holds[] = {lines == 1, lines != 1, lines >= 1, lines <= 1};
    return puzzle->clues[cell] == item(reader, 0) && holds[item(reader, 2)];
}

static const struct claim {
    const char *pattern;
    bool (*holds)(const struct reader *reader);
    bool of_board; /* It owes nothing to the solution, so it must hold under a supposition too. */
} claims[] = {
    {"{slots} {verb} {numbers}", all_are, false},
    {"{slots} {verb} from {numbers}", all_are, false},
    {"{slots} {verb} not {numbers}", none_is, false},
    {"{slots} {verb} at least {bound}", all_at_least, false},
    {"{slots} {verb} at most {bound}", all_at_most, false},
    {"{slots} {verb} odd", all_odd, false},
    {"{slots} {verb} even", all_even, false},
    {"{slots} is less than {slots}", is_less, false},
    {"{slots} {verb} nothing but {numbers}", all_are, false},
    {"Either {slots} is {number}.", either_is, false},
    {"Either {slots} is {number} or {slots} is {number}", one_or_other_is, false},
    {"puts the {number} at {slots}", is_somewhere, false},
    {"The {number} of * must be at {slots}", is_somewhere, false},
    {"There can be no {number} at {slots}", is_nowhere, false},
    {"out {slots} and take {slots} instead", hold_same_digits, false},
    {"leaves {sum} = {sum}", equation_holds, false},
    {"In the *, {sum} = {sum}", equation_holds, false},
    {"That is, {sum} = {sum}", equation_holds, false},
    {"Here {sum} = {sum}", equation_holds, false},
    {"at least {number}<{digits}", rises_above, false},
    {"at most {number}<{digits}", rises_below, false},
    {"one circle is below {number} and the other above {number}", circles_are_beyond, false},
    {"circle is at least {number} and the higher at most {number}", circles_are_within, false},
    {"{cell} sees {cell} by a king's move", is_kings_move, true},
    {"{cell} sees {cell} by a knight's move", is_knights_move, true},
    {"{cell} sees {cell} along the ", share_that_constraint, true},
    {"{cell} sees {cell} in the ", share_that_constraint, true},
    {"1 to {number} make {number}", digits_make_total, true},
    {"{houses} {numbers} {verb} up to {number}", houses_add_up, false},
    {"{houses} {numbers} add*, and the * {lying} * to *{number}. That leaves {sum}", cages_add_up,
     false},
    {"on the cells {slots}. In that order, their candidates allow only ", lists_cells, false},
    {"can only be ", lists_subject, false},
    {"can only enclose ", lists_subject, false},
    {"can only see ", lists_subject, false},
    {"In binary, {number} is {number} and {number} is {number}. XOR* gives {number}", is_in_binary,
     true},
    {"No {number} stands to the left of {slots} or below it", is_not_left_or_below, false},
    {"{pearl} at {cell}", is_that_pearl, true},
    {"○ at {cell} cannot go {way}", loop_does_not_go, false},
    {"● at {cell} has no room for a leg of two cells going {way}", loop_does_not_go, false},
    {"● at {cell} has no room*. It must go {way}", loop_goes, false},
    {"● at {cell} cannot go straight*. It must go {way}", loop_goes, false},
    {"going {way} from the * at {cell} would pass the * at {cell}", is_two_steps_on, true},
    {"going {axis} through the * at {cell} * at {cell}", is_along_axis, true},
    {"● at {cell} went {way}, the * at {cell} and {cell}", flank_the_leg, true},
    {"at {point}. Going {way} it", is_open_way, true},
    {"at {point}. Going *, and going {way} it", is_open_way, true},
    {"{number} at {cell} has {lines} at its {corner}", corner_has_lines, false},
    {"{number} at {cell} has *, and therefore {lines} at its {corner}", corner_has_lines, false},
};

static int times_read[COUNT_OF(claims)];

/* Cells are not said to hold a digit after "If" or "Either", nor where they only give a place, as
 * the first does in "In the cage at r1c1, r1c2 and r1c3 are odd". */
static bool may_be_subject(const char *text, const char *word)
{
    const char *sentence = word;
    while (sentence > text && sentence[-1] != '.')
        sentence--;
    sentence = skip_spaces(sentence);
    return !starts_with(sentence, "If ") && !starts_with(sentence, "Either r") &&
           !(word - text > 3 && starts_with(word - 4, " at "));
}

static void check_claim(struct reader *reader, const struct claim *claim)
{
    const char *text = reader->argument->text;
    for (const char *word = text; *word; word += strcspn(word, " "), word += *word == ' ') {
        if (starts_with(claim->pattern, "{slots}") && !may_be_subject(text, word))
            continue;
        reader->start = reader->next = word + (*word == '(');
        if (!read_pattern(reader, claim->pattern, reader->blanks))
            continue;
        times_read[claim - claims]++;
        if (!claim->holds(reader)) {
            variant_print(reader->puzzle);
            fail_msg("\"%.*s\" is false, in: %s", (int)(reader->next - word), word, text);
        }
    }
}

/* An empty list or name shows as a space before a mark or another space, or as two marks. */
static void check_no_gap(const char *text)
{
    static const char *const gaps[] = {"  ", " .", " ,", " ;", " )", "( ", "()", ",,", ",.", ";."};
    for (int i = 0; i < COUNT_OF(gaps); i++)
        if (strstr(text, gaps[i]))
            fail_msg("words are missing at \"%s\", in: %s", gaps[i], text);
}

static void check_argument(struct reader *reader, const struct argument *argument, bool supposed)
{
    reader->argument = argument;
    check_no_gap(argument->text);
    for (const struct claim *claim = claims; claim < claims + COUNT_OF(claims); claim++)
        if (claim->of_board || !supposed)
            check_claim(reader, claim);
}

static void learn(struct reader *reader, struct fact fact)
{
    for (int slot = 0; reader->peers.table && slot < reader->peers.slot_count; slot++)
        if (fact.denied ? slot == fact.slot : are_peers(&reader->peers, slot, fact.slot))
            reader->candidates[slot] &= ~value_bit(fact.value);
    if (reader->peers.table && !fact.denied)
        reader->candidates[fact.slot] = value_bit(fact.value);
}

/* A constraint's rule is stated by one step of a path at most. */
static void check_rules_are_told_once(const struct puzzle *puzzle, const struct path *path)
{
    for (int i = 0; i < puzzle->constraints.count; i++) {
        struct text rule = {0};
        constraint_spell_rule(puzzle, &puzzle->constraints.items[i], &rule);
        rule.bytes[rule.length - 1] = '\0'; /* The step's sentence may go on. */
        int times = 0;
        for (int j = 0; j < path->steps.count; j++)
            times += strstr(path->steps.items[j].argument.text, rule.bytes) != NULL;
        assert_of(puzzle, times <= 1);
        text_free(&rule);
    }
}

static void check_path(const struct puzzle *puzzle, const slot_value *solution,
                       const struct budget *budget)
{
    struct reasoner *reasoner = reasoner_new();
    struct solver *solver = solver_new();
    struct path path = path_find(reasoner, solver, puzzle, budget);
    struct reader reader = {puzzle, solution, peers_new(puzzle),
                            .candidates = NEW(value_set, puzzle_slots(puzzle))};
    struct position start = position_new(puzzle);
    memset(reader.candidates, 0xff, (size_t)puzzle_slots(puzzle) * sizeof *reader.candidates);
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++)
        if (start.marks[slot] != UNSET)
            learn(&reader, (struct fact){start.marks[slot], slot, false});
    for (int i = 0; i < path.steps.count; i++) {
        const struct step *step = &path.steps.items[i];
        check_no_gap(step->argument.text);
        if (step->inferences.count == 0)
            check_argument(&reader, &step->argument, false);
        for (int j = 0; j < step->inferences.count; j++)
            check_argument(&reader, &step->inferences.items[j].argument,
                           step->inferences.items[j].depth > 0);
        for (int j = 0; j < step->argument.facts.count; j++)
            learn(&reader, step->argument.facts.items[j]);
    }
    check_rules_are_told_once(puzzle, &path);
    position_free(&start);
    free(reader.candidates);
    peers_free(&reader.peers);
    path_free(&path);
    solver_free(solver);
    reasoner_free(reasoner);
}

/* Checks the puzzles that have one solution, each for as long as `seconds` unless that is 0. */
static void check_pack(struct pack pack, double seconds)
{
    struct solver *solver = solver_new();
    for (int i = 0; i < pack.puzzles.count; i++) {
        const struct puzzle *puzzle = pack.puzzles.items[i].puzzle;
        struct budget limit = {.deadline = seconds_now() + seconds};
        const struct budget *budget = seconds > 0 ? &limit : NULL;
        struct verdict verdict =
            puzzle ? verdict_find(solver, puzzle, budget) : (struct verdict){0};
        if (puzzle && verdict.uniqueness == VERDICT_UNIQUE)
            check_path(puzzle, verdict.solutions[0], budget);
        verdict_free(&verdict);
    }
    solver_free(solver);
    pack_free(&pack);
}

TEST(hints_are_true_of_the_levels)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (starts_with(file->path, "levels/"))
            check_pack(pack_read(source_open_bytes(file->path, file->bytes, file->size, NULL)), 0);
}

static void check_random_variants(struct random random)
{
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        for (int round = 0; round < 18; round++) {
            struct variant_order order = {.board = (enum board_style)(round % 3),
                                          .side = round % 6 < 3 ? 4 : 6,
                                          .type = type,
                                          .count = 4,
                                          .mixed = round % 2 * 3,
                                          .tiled = type->form == FORM_AREA && !type->in_halves,
                                          .fitted = true,
                                          .grids = 300};
            struct variant variant = variant_new(&random, order);
            variant_make_unique(&random, &variant);
            check_path(variant.puzzle, variant.grid, NULL);
            variant_free(&variant);
        }
    }
}

TEST(hints_are_true_of_random_variants)
{
    check_random_variants((struct random){45});
}

/* This seed has a what-if that leaves a cell no digit, and a line that passes a cell twice. */
TEST(no_sentence_has_a_gap)
{
    check_random_variants((struct random){5});
}

/* A claim whose sentence has been reworded would otherwise go unchecked. */
TEST(every_claim_has_been_read)
{
    for (int i = 0; i < COUNT_OF(claims); i++)
        if (times_read[i] == 0)
            fail_msg("no hint says: %s", claims[i].pattern);
}

static char **files;

TEST(hints_are_true_of_the_files)
{
    for (; *files; files++) {
        struct error error = {0};
        struct source *source = source_open(*files, NULL, &error);
        assert_non_null(source);
        check_pack(pack_read(source), 1);
    }
    for (int i = 0; i < COUNT_OF(claims); i++)
        print_message("%7d %s\n", times_read[i], claims[i].pattern);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_are_true_of_the_levels),
        cmocka_unit_test(hints_are_true_of_random_variants),
        cmocka_unit_test(no_sentence_has_a_gap),
        cmocka_unit_test(every_claim_has_been_read),
    };
    const struct CMUnitTest on_files[] = {cmocka_unit_test(hints_are_true_of_the_files)};
    files = arguments + 1;
    return count > 1 ? cmocka_run_group_tests(on_files, NULL, NULL)
                     : cmocka_run_group_tests(tests, NULL, NULL);
}
