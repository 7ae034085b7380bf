#include "support/statements.h"

#include <string.h>

#include "support/testing.h"

/* One constraint on one grid. */
struct view {
    const struct puzzle *puzzle;
    const struct constraint *constraint;
    const slot_value *grid;
    int side, count;
};

static int digit(const struct view *view, int index)
{
    return (int)view->grid[view->constraint->cells.items[index]];
}

static int number_or(const struct view *view, int usual)
{
    return view->constraint->numbers.count ? view->constraint->numbers.items[0] : usual;
}

static int target(const struct view *view)
{
    return view->constraint->numbers.items[0];
}

static int total(const struct view *view, int first, int end)
{
    int sum = 0;
    for (int i = first; i < end; i++)
        sum += digit(view, i);
    return sum;
}

static int place_of(const struct view *view, int wanted) /* The first, or else the count. */
{
    int place = 0;
    while (place < view->count && digit(view, place) != wanted)
        place++;
    return place;
}

static int largest(const struct view *view)
{
    int most = 0;
    for (int i = 0; i < view->count; i++)
        most = MAX(most, digit(view, i));
    return most;
}

/* In floating point, which is exact as far as any target and does not overflow past it. */
static double multiplied(const struct view *view)
{
    double product = 1;
    for (int i = 0; i < view->count; i++)
        product *= digit(view, i);
    return product;
}

/* Whether the puzzle has a constraint of that name on these cells, which may be the same one. */
static bool is_marked(const struct view *view, const char *name, int cell, int other)
{
    for (clue_id id = puzzle_cells(view->puzzle); id < puzzle_clue_ids(view->puzzle); id++) {
        const struct constraint *mark = puzzle_constraint(view->puzzle, id);
        if (mark && list_has(&mark->cells, cell) && list_has(&mark->cells, other) &&
            strcmp(mark->type->name, name) == 0)
            return true;
    }
    return false;
}

/* Global rules. */

/* Whether `breaks` is false of every two cells that lie so many rows and columns apart. */
static bool none_apart(const struct view *view, int down, int right,
                       bool (*breaks)(const struct view *view, int cell, int other))
{
    for (int cell = 0; cell < view->side * view->side; cell++) {
        int row = cell / view->side + down, column = cell % view->side + right;
        if (row < view->side && column >= 0 && column < view->side &&
            breaks(view, cell, row * view->side + column))
            return false;
    }
    return true;
}

static bool are_equal(const struct view *view, int cell, int other)
{
    return view->grid[cell] == view->grid[other];
}

static bool anti_knight(const struct view *view)
{
    return none_apart(view, 1, 2, are_equal) && none_apart(view, 1, -2, are_equal) &&
           none_apart(view, 2, 1, are_equal) && none_apart(view, 2, -1, are_equal);
}

static bool anti_king(const struct view *view) /* Its other moves stay in a row or a column. */
{
    return none_apart(view, 1, 1, are_equal) && none_apart(view, 1, -1, are_equal);
}

static bool disjoint(const struct view *view)
{
    int met[64] = {0};
    uint64_t at_place[64] = {0};
    for (int cell = 0; cell < view->side * view->side; cell++) {
        uint64_t *seen = &at_place[met[puzzle_region(view->puzzle, cell)]++];
        if (*seen >> view->grid[cell] & 1)
            return false;
        *seen |= UINT64_C(1) << view->grid[cell];
    }
    return true;
}

static bool has_dot(const struct view *view, int cell, int other)
{
    return is_marked(view, "white", cell, other) || is_marked(view, "black", cell, other);
}

static bool lacks_white(const struct view *view, int cell, int other)
{
    return llabs(view->grid[cell] - view->grid[other]) == 1 && !has_dot(view, cell, other);
}

static bool lacks_black(const struct view *view, int cell, int other)
{
    slot_value one = view->grid[cell], two = view->grid[other];
    return (one == 2 * two || two == 2 * one) && !has_dot(view, cell, other);
}

static bool lacks_letter(const struct view *view, int cell, int other)
{
    slot_value sum = view->grid[cell] + view->grid[other];
    return (sum == 5 || sum == 10) && !is_marked(view, "x", cell, other) &&
           !is_marked(view, "v", cell, other);
}

static bool nonconsecutive(const struct view *view)
{
    return none_apart(view, 0, 1, lacks_white) && none_apart(view, 1, 0, lacks_white);
}

static bool nonratio(const struct view *view)
{
    return none_apart(view, 0, 1, lacks_black) && none_apart(view, 1, 0, lacks_black);
}

static bool non_xv(const struct view *view)
{
    return none_apart(view, 0, 1, lacks_letter) && none_apart(view, 1, 0, lacks_letter);
}

/* Cells. */

static bool odd(const struct view *view)
{
    return digit(view, 0) % 2 == 1;
}

static bool even(const struct view *view)
{
    return digit(view, 0) % 2 == 0;
}

static bool only(const struct view *view)
{
    return list_has(&view->constraint->numbers, digit(view, 0));
}

static bool stands_out(const struct view *view, const char *name, int sign)
{
    for (enum direction way = NORTH; way <= WEST; way++) {
        int next = grid_step(view->puzzle->size, view->constraint->cells.items[0], way);
        if (next != NOWHERE && sign * digit(view, 0) <= sign * view->grid[next] &&
            !is_marked(view, name, next, next))
            return false;
    }
    return true;
}

static bool max(const struct view *view)
{
    return stands_out(view, "max", 1);
}

static bool min(const struct view *view)
{
    return stands_out(view, "min", -1);
}

static bool column_index(const struct view *view)
{
    int cell = view->constraint->cells.items[0], row = cell / view->side;
    return view->grid[row * view->side + digit(view, 0) - 1] == cell % view->side + 1;
}

static bool row_index(const struct view *view)
{
    int cell = view->constraint->cells.items[0], column = cell % view->side;
    return view->grid[(digit(view, 0) - 1) * view->side + column] == cell / view->side + 1;
}

/* Edges and corners. */

static bool white(const struct view *view)
{
    return abs(digit(view, 0) - digit(view, 1)) == number_or(view, 1);
}

static bool black(const struct view *view)
{
    int64_t times = number_or(view, 2);
    return digit(view, 0) == times * digit(view, 1) || digit(view, 1) == times * digit(view, 0);
}

static bool ten(const struct view *view)
{
    return total(view, 0, 2) == 10;
}

static bool five(const struct view *view)
{
    return total(view, 0, 2) == 5;
}

static bool quad(const struct view *view)
{
    const int_list *listed = &view->constraint->numbers;
    for (int i = 0; i < listed->count; i++) {
        int lacking = 0;
        for (int j = 0; j < listed->count; j++)
            lacking += listed->items[j] == listed->items[i];
        for (int j = 0; j < view->count; j++)
            lacking -= digit(view, j) == listed->items[i];
        if (lacking > 0)
            return false;
    }
    return true;
}

/* Lines. */

/* Whether each two cells differ by at least so much. A cell that is listed twice is one cell. */
static bool all_apart(const struct view *view, int least)
{
    const int *cells = view->constraint->cells.items;
    for (int i = 0; i < view->count; i++)
        for (int j = 0; j < i; j++)
            if (cells[i] != cells[j] && abs(digit(view, i) - digit(view, j)) < least)
                return false;
    return true;
}

static bool all_differ(const struct view *view)
{
    return all_apart(view, 1);
}

static bool rises_by(const struct view *view, int least)
{
    for (int i = 1; i < view->count; i++)
        if (digit(view, i) - digit(view, i - 1) < least)
            return false;
    return true;
}

static bool rises(const struct view *view)
{
    return rises_by(view, 1);
}

static bool never_falls(const struct view *view)
{
    return rises_by(view, 0);
}

/* The circle's digits are written side by side, so that 1 and 12 make 112. */
static bool arrow(const struct view *view)
{
    int circle = number_or(view, 1);
    double written = 0;
    for (int i = 0; i < circle; i++)
        written = written * (digit(view, i) < 10 ? 10 : 100) + digit(view, i);
    return written == total(view, circle, view->count);
}

static bool double_arrow(const struct view *view)
{
    return digit(view, 0) + digit(view, view->count - 1) == total(view, 1, view->count - 1);
}

static bool between(const struct view *view)
{
    for (int i = 1; i + 1 < view->count; i++)
        if ((digit(view, i) - digit(view, 0)) * (digit(view, view->count - 1) - digit(view, i)) <=
            0)
            return false;
    return true;
}

static bool whisper(const struct view *view)
{
    for (int i = 1; i < view->count; i++)
        if (abs(digit(view, i) - digit(view, i - 1)) < number_or(view, (view->side + 1) / 2))
            return false;
    return true;
}

static bool renban(const struct view *view)
{
    int tops = 0;
    for (int top = 1; top <= view->side; top++)
        tops += place_of(view, top) < view->count && place_of(view, top + 1) == view->count;
    return tops == 1 && all_differ(view);
}

static bool nabner(const struct view *view)
{
    return all_apart(view, 2);
}

static bool palindrome(const struct view *view)
{
    for (int i = 0; i < view->count; i++)
        if (digit(view, i) != digit(view, view->count - 1 - i))
            return false;
    return true;
}

static bool zipper(const struct view *view)
{
    int last = view->count - 1, sum = digit(view, 0) + digit(view, last);
    for (int i = 0; i <= last - i; i++)
        if (digit(view, i) + (i < last - i ? digit(view, last - i) : 0) != sum)
            return false;
    return true;
}

/* On a closed line the last stretch runs on into the first, and the cell they share counts once. */
static bool region_sum(const struct view *view)
{
    const int *cells = view->constraint->cells.items;
    int sums[CONSTRAINT_CELL_LIMIT] = {digit(view, 0)}, last = 0;
    for (int i = 1; i < view->count; i++) {
        last += puzzle_region(view->puzzle, cells[i]) != puzzle_region(view->puzzle, cells[i - 1]);
        sums[last] += digit(view, i);
    }
    if (last > 0 && cells[0] == cells[view->count - 1])
        sums[0] += sums[last--] - digit(view, 0);
    for (int i = 1; i <= last; i++)
        if (sums[i] != sums[0])
            return false;
    return true;
}

static bool classes_differ(const struct view *view, int (*class_of)(int value, int side))
{
    for (int i = 0; i < view->count; i++)
        for (int j = MAX(i - 2, 0); j < i; j++)
            if (class_of(digit(view, i), view->side) == class_of(digit(view, j), view->side))
                return false;
    return true;
}

static int third_of(int value, int side)
{
    return 3 * (value - 1) / side;
}

static int remainder_of(int value, int side __attribute__((unused)))
{
    return value % 3;
}

static bool entropic(const struct view *view)
{
    return classes_differ(view, third_of);
}

static bool modular(const struct view *view)
{
    return classes_differ(view, remainder_of);
}

/* Areas. */

static bool sums(const struct view *view)
{
    return total(view, 0, view->count) == target(view);
}

static bool cage(const struct view *view)
{
    return all_differ(view) && (view->constraint->numbers.count == 0 || sums(view));
}

static bool cloned(const struct view *view)
{
    for (int i = 0; i < view->count / 2; i++)
        if (digit(view, i) != digit(view, view->count / 2 + i))
            return false;
    return true;
}

static bool product(const struct view *view)
{
    return multiplied(view) == target(view);
}

static bool difference(const struct view *view)
{
    return largest(view) - (total(view, 0, view->count) - largest(view)) == target(view);
}

static bool quotient(const struct view *view)
{
    return largest(view) == target(view) * (multiplied(view) / largest(view));
}

/* Outside. */

static bool sandwich(const struct view *view)
{
    int one = place_of(view, 1), other = place_of(view, view->side);
    return total(view, MIN(one, other) + 1, MAX(one, other)) == target(view);
}

static bool x_sum(const struct view *view)
{
    return total(view, 0, digit(view, 0)) == target(view);
}

static bool skyscraper(const struct view *view)
{
    int seen = 0;
    for (int i = 0, tallest = 0; i < view->count; i++) {
        seen += digit(view, i) > tallest;
        tallest = MAX(tallest, digit(view, i));
    }
    return seen == target(view);
}

static const struct {
    const char *name;
    bool (*holds)(const struct view *view);
} statements[] = {
    {"anti-knight", anti_knight},
    {"anti-king", anti_king},
    {"disjoint", disjoint},
    {"nonconsecutive", nonconsecutive},
    {"nonratio", nonratio},
    {"non-xv", non_xv},
    {"odd", odd},
    {"even", even},
    {"only", only},
    {"max", max},
    {"min", min},
    {"column-index", column_index},
    {"row-index", row_index},
    {"white", white},
    {"black", black},
    {"x", ten},
    {"v", five},
    {"less", rises},
    {"quad", quad},
    {"diagonal", all_differ},
    {"thermo", rises},
    {"slow-thermo", never_falls},
    {"arrow", arrow},
    {"double-arrow", double_arrow},
    {"between", between},
    {"whisper", whisper},
    {"renban", renban},
    {"nabner", nabner},
    {"palindrome", palindrome},
    {"zipper", zipper},
    {"region-sum", region_sum},
    {"entropic", entropic},
    {"modular", modular},
    {"cage", cage},
    {"extra", all_differ},
    {"clone", cloned},
    {"sum", sums},
    {"product", product},
    {"difference", difference},
    {"quotient", quotient},
    {"little-killer", sums},
    {"sandwich", sandwich},
    {"x-sum", x_sum},
    {"skyscraper", skyscraper},
};

bool statement_holds(const struct puzzle *puzzle, const struct constraint *constraint,
                     const slot_value *grid)
{
    const char *name = constraint->type->name;
    struct view view = {puzzle, constraint, grid, puzzle->size.rows, constraint->cells.count};
    for (int i = 0; i < COUNT_OF(statements); i++)
        if (*statements[i].name == *name && strcmp(statements[i].name, name) == 0)
            return statements[i].holds(&view);
    fail_msg("state the rule of %s in %s", name, __FILE__);
}

bool statements_hold(const struct puzzle *puzzle, const slot_value *grid)
{
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *constraint = puzzle_constraint(puzzle, id);
        if (constraint && !statement_holds(puzzle, constraint, grid))
            return false;
    }
    return true;
}
