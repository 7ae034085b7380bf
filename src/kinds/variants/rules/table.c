/* The meaning of each constraint type, then the table of types. See docs/adding-a-constraint.md. */
#include <string.h>

#include "kinds/variants/rules/condition.h"
#include "kinds/variants/rules/constraints.h"

static const struct requirement *row_of(const struct meaning *meaning)
{
    return meaning->constraint->type->requirement;
}

/* Relations between two digits. */

static bool is_less(const struct condition *condition, int first, int second)
{
    return (void)condition, first < second;
}

static bool is_no_greater(const struct condition *condition, int first, int second)
{
    return (void)condition, first <= second;
}

static bool is_apart_by(const struct condition *condition, int first, int second)
{
    return abs(first - second) == condition->number;
}

static bool is_far_apart(const struct condition *condition, int first, int second)
{
    return abs(first - second) >= condition->number;
}

static bool is_in_ratio(const struct condition *condition, int first, int second)
{
    return MAX(first, second) == (int64_t)condition->number * MIN(first, second);
}

static bool is_not_consecutive(const struct condition *condition, int first, int second)
{
    return (void)condition, abs(first - second) != 1;
}

static bool is_not_double(const struct condition *condition, int first, int second)
{
    return (void)condition, MAX(first, second) != 2 * MIN(first, second);
}

static bool is_not_x_or_v(const struct condition *condition, int first, int second)
{
    return (void)condition, first + second != 5 && first + second != 10;
}

/* Rules of the whole board. */

/* Makes cells differ that are a king's or a knight's move apart: the argument is how many steps
 * across and down such a move takes. Cells of one row or column differ already. */
static void differ_by_moves(struct meaning *meaning)
{
    int steps = row_of(meaning)->argument;
    for (int cell = 0; cell < puzzle_cells(meaning->puzzle); cell++) {
        for (int down = 1; down < steps; down++) {
            for (int right = down - steps; right <= steps - down; right += 2 * (steps - down)) {
                int other = grid_move(meaning->puzzle->size, cell, (struct offset){down, right});
                if (other != NOWHERE)
                    require_different(meaning, CELLS(cell, other));
            }
        }
    }
}

static void disjoint(struct meaning *meaning)
{
    int side = meaning->side, *met = NEW(int, side), *groups = NEW(int, side *side);
    for (int cell = 0; cell < side * side; cell++) {
        int region = puzzle_region(meaning->puzzle, cell);
        groups[met[region]++ * side + region] = cell;
    }
    for (int place = 0; place < side; place++)
        require_different(meaning, (struct cells){&groups[place * side], side});
    free(groups);
    free(met);
}

/* Whether an edge clue, such as a dot, exempts its two cells from a rule like nonconsecutive. */
static bool lifts(const struct constraint_type *mark, const struct constraint_type *rule)
{
    bool is_dot = strcmp(mark->name, "white") == 0 || strcmp(mark->name, "black") == 0;
    bool is_x_or_v = strcmp(mark->name, "x") == 0 || strcmp(mark->name, "v") == 0;
    return rule->requirement->related == is_not_x_or_v ? is_x_or_v : is_dot;
}

/* Applies the rule to every two adjacent cells, unless a dot or letter between exempts them. */
static void relate_unmarked(struct meaning *meaning)
{
    const struct puzzle *puzzle = meaning->puzzle;
    bool *marked = NEW(bool, grid_edges(puzzle->size));
    for (const struct constraint *mark = NULL; (mark = constraint_after(puzzle, mark));)
        if (mark->type->form == FORM_EDGE && lifts(mark->type, meaning->constraint->type))
            marked[grid_edge_between(puzzle->size, mark->cells.items[0], mark->cells.items[1])] =
                true;
    for (int edge = 0; edge < grid_edges(puzzle->size); edge++) {
        struct ends ends = grid_edge_ends(puzzle->size, edge);
        if (!marked[edge])
            require_chain(meaning, CELLS(ends.first, ends.second), row_of(meaning)->related);
    }
    free(marked);
}

static bool lifts_a_global_rule(const struct puzzle *puzzle, const struct constraint *mark)
{
    for (const struct constraint *rule = NULL; (rule = constraint_after(puzzle, rule));)
        if (rule->type->requirement->require == relate_unmarked && lifts(mark->type, rule->type))
            return true;
    return false;
}

/* Constraints on a single cell. */

static bool step_parity(const struct condition *condition, struct automaton_state *state,
                        struct turn turn)
{
    return (void)state, turn.digit % 2 == condition->constraint->type->requirement->argument;
}

static bool step_only(const struct condition *condition, struct automaton_state *state,
                      struct turn turn)
{
    return (void)state, list_has(&condition->constraint->numbers, turn.digit);
}

/* Whether another active constraint of the same type, such as a maximum, is at `cell`. */
static bool has_twin_at(const struct puzzle *puzzle, const struct constraint *constraint, int cell)
{
    for (const struct constraint *other = NULL; (other = constraint_after(puzzle, other));)
        if (other->type == constraint->type && other->cells.items[0] == cell)
            return true;
    return false;
}

static bool has_twin_beside(const struct puzzle *puzzle, const struct constraint *constraint)
{
    for (enum direction way = NORTH; way <= WEST; way++)
        if (has_twin_at(puzzle, constraint,
                        grid_step(puzzle->size, constraint->cells.items[0], way)))
            return true;
    return false;
}

/* Requires a cell to exceed its neighbours or, if the type's argument is negative, to be less. */
static void compare_with_neighbours(struct meaning *meaning)
{
    bool greater = row_of(meaning)->argument > 0;
    int cell = meaning->cells.items[0];
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        int next = grid_step(meaning->puzzle->size, cell, direction);
        if (next != NOWHERE && !has_twin_at(meaning->puzzle, meaning->constraint, next))
            require_chain(meaning, greater ? CELLS(next, cell) : CELLS(cell, next), is_less);
    }
}

/* The automaton of an indexer cell. It reads that cell, and then its whole row or column. The
 * condition's number is the indexer's own position in that line. */
static bool step_index(const struct condition *condition, struct automaton_state *state,
                       struct turn turn)
{
    if (turn.index == 0)
        state->digit = turn.digit;
    bool is_pointed_at = turn.index == state->digit;
    if (is_pointed_at)
        state->digit = 0;
    return turn.index == 0 || is_pointed_at == (turn.digit == condition->number);
}

/* States an indexer's condition. The type's argument is EAST for its row, SOUTH for its column. */
static void index_along(struct meaning *meaning)
{
    int stride = row_of(meaning)->argument == EAST ? 1 : meaning->side;
    int cell = meaning->cells.items[0], place = cell / stride % meaning->side;
    struct condition *condition = require_steps(meaning, meaning->cells, step_index);
    condition->number = place + 1;
    for (int i = 0; i < meaning->side; i++)
        LIST_PUSH(condition->cells, cell + (i - place) * stride);
}

/* Constraints on an edge or a corner between cells. */

/* The automaton of a quadruple clue. Bit i of `amount` is set once its i-th digit is seen. */
static bool step_quad(const struct condition *condition, struct automaton_state *state,
                      struct turn turn)
{
    const int_list *digits = &condition->constraint->numbers;
    int i = 0;
    while (i < digits->count && (digits->items[i] != turn.digit || state->amount >> i & 1))
        i++;
    state->amount |= i < digits->count ? 1 << i : 0;
    return !turn.is_last || state->amount == (1 << digits->count) - 1;
}

/* Constraints along a line. */

/* The automaton of an arrow whose head (a pill) has several cells, read as one decimal number. The
 * shaft's digits are then subtracted from it. */
static bool step_pill(const struct condition *condition, struct automaton_state *state,
                      struct turn turn)
{
    int shaft_left = condition->cells.count - MAX(turn.index + 1, condition->added);
    if (turn.index < condition->added)
        state->amount = state->amount * (turn.digit < 10 ? 10 : 100) + turn.digit;
    else
        state->amount -= turn.digit;
    return (turn.index < condition->added - 1 || state->amount >= condition->number) &&
           state->amount <= condition->number + shaft_left * condition->side;
}

static void arrow(struct meaning *meaning)
{
    struct cells cells = meaning->cells;
    if (meaning->number > 1) {
        struct condition *pill = require_steps(meaning, cells, step_pill);
        pill->added = meaning->number;
        pill->number = 0;
        return;
    }
    struct cells shaft = cells_part(cells, 1, cells.count - 1);
    require_sum(meaning, shaft, CELLS(cells.items[0]), 0);
    /* A total of two or more digits is greater than each, and so differs from them. */
    for (int i = 0; shaft.count > 1 && i < shaft.count; i++)
        require_different(meaning, CELLS(cells.items[0], shaft.items[i]));
}

static void double_arrow(struct meaning *meaning)
{
    require_sum(meaning, CELLS(meaning->cells.items[0], LIST_LAST(meaning->cells)),
                cells_part(meaning->cells, 1, meaning->cells.count - 2), 0);
}

/* The automaton of a between line. It reads the two ends first, and keeps the lower in `amount` and
 * the higher in `digit`. */
static bool step_between(const struct condition *condition, struct automaton_state *state,
                         struct turn turn)
{
    (void)condition;
    if (turn.index == 0)
        state->digit = turn.digit;
    else if (turn.index == 1)
        *state =
            (struct automaton_state){MIN(state->digit, turn.digit), MAX(state->digit, turn.digit)};
    return turn.index < 2 || (turn.digit > state->amount && turn.digit < state->digit);
}

static void between(struct meaning *meaning)
{
    int first = meaning->cells.items[0], last = LIST_LAST(meaning->cells);
    struct cells inner = cells_part(meaning->cells, 1, meaning->cells.count - 2);
    int_list *cells = &require_steps(meaning, CELLS(first, last), step_between)->cells;
    for (int i = 0; i < inner.count; i++)
        LIST_PUSH(*cells, inner.items[i]);
    for (int i = 0; i < inner.count; i++)
        require_different(meaning, CELLS(first, last, inner.items[i]));
}

/* The automaton of a renban line. `amount` is the least digit so far, and `digit` the greatest. */
static bool step_renban(const struct condition *condition, struct automaton_state *state,
                        struct turn turn)
{
    state->amount = turn.index == 0 ? turn.digit : MIN(state->amount, turn.digit);
    state->digit = MAX(state->digit, turn.digit);
    return state->digit - state->amount < condition->cells.count;
}

static void renban(struct meaning *meaning)
{
    require_steps(meaning, require_different(meaning, meaning->cells), step_renban)->any_order =
        true;
}

/* Requires digits at least 2 apart. A line longer than n fails already, so gets no pair rules. */
static void nabner(struct meaning *meaning)
{
    struct cells cells = require_different(meaning, meaning->cells);
    for (int i = 0; cells.count <= meaning->side && i < cells.count; i++)
        for (int j = 0; j < i; j++)
            require_chain(meaning, CELLS(cells.items[j], cells.items[i]), is_far_apart)->number = 2;
}

/* Makes each cell of the first half equal its partner in the second. A palindrome's second half is
 * read backward, and a clone's forward. */
static void equal_halves(struct meaning *meaning)
{
    const int *cells = meaning->cells.items;
    for (int i = 0, count = meaning->cells.count; i < count / 2; i++) {
        int partner = meaning->constraint->type->in_halves ? count / 2 + i : count - 1 - i;
        require_chain(meaning, CELLS(cells[i], cells[partner]), is_apart_by)->number = 0;
    }
}

/* The automaton of a zipper line. It reads the middle cell, if any, and then each pair. `amount` is
 * the common sum, and `digit` is the first digit of the current pair. */
static bool step_zipper(const struct condition *condition, struct automaton_state *state,
                        struct turn turn)
{
    bool closes_pair = (condition->cells.count - turn.index) % 2 == 1;
    int sum = state->digit + turn.digit;
    state->digit = closes_pair ? 0 : turn.digit;
    if (closes_pair && state->amount == 0)
        state->amount = sum;
    return !closes_pair || sum == state->amount;
}

static void zipper(struct meaning *meaning)
{
    const int *line = meaning->cells.items;
    int count = meaning->cells.count, half = count / 2;
    int_list *cells =
        &require_steps(meaning, cells_part(meaning->cells, half, count % 2), step_zipper)->cells;
    for (int i = half - 1; i >= 0; i--) {
        LIST_PUSH(*cells, line[i]);
        LIST_PUSH(*cells, line[count - 1 - i]);
    }
    for (int i = 0; count % 2 == 1 && i < count; i++)
        if (i != half)
            require_different(meaning, CELLS(line[half], line[i]));
}

/* Returns the cells of a line from `first` on, for as long as they stay in one region. */
static struct cells stretch_from(const struct puzzle *puzzle, struct cells line, int first)
{
    int end = first, region = puzzle_region(puzzle, line.items[first]);
    while (end < line.count && puzzle_region(puzzle, line.items[end]) == region)
        end++;
    return cells_part(line, first, end - first);
}

/* Requires the line to have the same sum in each region that it passes through. Each stretch is
 * compared with the shortest, which keeps the diagrams small. */
static void region_sum(struct meaning *meaning)
{
    /* A closed line counts its first cell once, and is cut open at a region's border. */
    bool is_closed = meaning->cells.items[0] == LIST_LAST(meaning->cells);
    int start = is_closed ? stretch_from(meaning->puzzle, meaning->cells, 0).count : 0;
    int_list opened = {0};
    for (int i = 0, count = meaning->cells.count - is_closed; i < count; i++)
        LIST_PUSH(opened, meaning->cells.items[(start + i) % count]);
    struct cells line = cells_of(&opened), shortest = line, stretch;
    for (int at = 0; at < line.count; at += stretch.count)
        if ((stretch = stretch_from(meaning->puzzle, line, at)).count < shortest.count)
            shortest = stretch;
    for (int at = 0; at < line.count; at += stretch.count)
        if ((stretch = stretch_from(meaning->puzzle, line, at)).items != shortest.items)
            require_sum(meaning, stretch, shortest, 0);
    LIST_FREE(opened);
}

/* The automaton of modular and entropic lines. A digit is in one of three classes, by remainder or
 * by size respectively. The state holds the classes, from 1, of the last two digits. */
static bool step_in_classes(const struct condition *condition, struct automaton_state *state,
                            struct turn turn)
{
    bool modular = condition->constraint->type->requirement->argument;
    int class = 1 + (modular ? turn.digit % 3 : 3 * (turn.digit - 1) / condition->side);
    bool is_new = class != state->amount && class != state->digit;
    *state = (struct automaton_state){state->digit, class};
    return is_new;
}

static void in_threes(struct meaning *meaning)
{
    int count = meaning->cells.count, run = MIN(count, 3);
    require_steps(meaning, meaning->cells, step_in_classes);
    for (int i = 0; i + run <= count; i++)
        require_different(meaning, cells_part(meaning->cells, i, run));
}

/* Constraints on an area, such as a cage. */

/* Requires the cells to add up to the type's fixed total, such as 10 for an X, or else to the
 * constraint's number. A cage may have no total. */
static void sum(struct meaning *meaning)
{
    int fixed = row_of(meaning)->argument;
    if (fixed || meaning->number != NO_NUMBER)
        require_sum(meaning, meaning->cells, (struct cells){0}, fixed ? fixed : meaning->number);
}

/* The automaton of a product cage. `amount` is what the remaining cells must multiply to. */
static bool step_product(const struct condition *condition, struct automaton_state *state,
                         struct turn turn)
{
    int wanted = turn.index == 0 ? condition->number : state->amount;
    state->amount = wanted / turn.digit;
    return wanted % turn.digit == 0 && (!turn.is_last || state->amount == 1);
}

/* Keeps the larger of `digit` and state->digit in the state, and returns the smaller. */
static int set_largest_aside(struct automaton_state *state, int digit)
{
    int other = MIN(state->digit, digit);
    state->digit = MAX(state->digit, digit);
    return other;
}

static bool step_difference(const struct condition *condition, struct automaton_state *state,
                            struct turn turn)
{
    state->amount += set_largest_aside(state, turn.digit);
    return turn.is_last ? state->digit - state->amount == condition->number
                        : state->amount <= condition->side;
}

static bool step_quotient(const struct condition *condition, struct automaton_state *state,
                          struct turn turn)
{
    int other = set_largest_aside(state, turn.digit);
    state->amount = turn.index == 0 ? 1 : state->amount * other;
    return turn.is_last ? state->digit == (int64_t)state->amount * condition->number
                        : state->amount <= condition->side;
}

/* Clues outside the board. */

/* The automaton of a sandwich clue, whose crusts are the lowest and highest digit. `digit` is 0
 * before either, then the crust that came first, and -1 after both. */
static bool step_sandwich(const struct condition *condition, struct automaton_state *state,
                          struct turn turn)
{
    bool is_crust = turn.digit == 1 || turn.digit == condition->side;
    if (is_crust && (state->digit == turn.digit || state->digit < 0))
        return false;
    if (is_crust && (state->digit > 0 || condition->side == 1)) {
        bool right = state->amount == condition->number;
        *state = (struct automaton_state){0, -1};
        return right;
    }
    if (is_crust)
        state->digit = turn.digit;
    else if (state->digit > 0)
        state->amount += turn.digit;
    return state->amount <= condition->number && (!turn.is_last || state->digit < 0);
}

/* The automaton of an X-sum. `amount` is the sum still wanted, from `digit` more cells. */
static bool step_x_sum(const struct condition *condition, struct automaton_state *state,
                       struct turn turn)
{
    if (turn.index == 0)
        *state = (struct automaton_state){condition->number, turn.digit};
    if (state->digit > 0)
        *state = (struct automaton_state){state->amount - turn.digit, state->digit - 1};
    return state->amount >= state->digit && state->amount <= state->digit * condition->side;
}

/* The automaton of a skyscraper clue. `amount` counts those seen, and `digit` is the tallest. */
static bool step_skyscraper(const struct condition *condition, struct automaton_state *state,
                            struct turn turn)
{
    if (turn.digit == state->digit)
        return false;
    if (turn.digit > state->digit)
        *state = (struct automaton_state){state->amount + 1, turn.digit};
    return turn.is_last ? state->amount == condition->number && state->digit == condition->side
                        : state->amount <= condition->number;
}

#define MEANS(...) (&(const struct requirement){__VA_ARGS__})

// clang-format off
const struct constraint_type constraint_types[] = {
    {"anti-knight", "anti-knight rule", FORM_GLOBAL, MEANS(differ_by_moves, .argument = 3),
     .only_compares = true,
     .rule = "Cells a knight's move apart differ."},
    {"anti-king", "anti-king rule", FORM_GLOBAL, MEANS(differ_by_moves, .argument = 2),
     .only_compares = true,
     .rule = "Cells a king's move apart differ."},
    {"disjoint", "disjoint group", FORM_GLOBAL, MEANS(.require = disjoint),
     .needs_boxes = true, .by_position = true, .only_compares = true,
     .rule = "Cells at the same place in their boxes differ."},
    {"nonconsecutive", "nonconsecutive rule", FORM_GLOBAL,
     MEANS(relate_unmarked, .related = is_not_consecutive),
     .rule = "Neighbours with no dot between them do not differ by 1."},
    {"nonratio", "nonratio rule", FORM_GLOBAL, MEANS(relate_unmarked, .related = is_not_double),
     .rule = "Of neighbours with no dot between them, neither is twice the other."},
    {"non-xv", "non-XV rule", FORM_GLOBAL, MEANS(relate_unmarked, .related = is_not_x_or_v),
     .rule = "Neighbours with no X or V between them do not add up to 5 or 10."},

    {"odd", "odd cell", FORM_CELL, MEANS(.step = step_parity, .argument = 1),
     .look = {HUE_GREY, "o", .shape = SHAPE_DISC},
     .rule = "The digit is odd."},
    {"even", "even cell", FORM_CELL, MEANS(.step = step_parity, .argument = 0),
     .look = {HUE_GREY, "e", .shape = SHAPE_SQUARE},
     .rule = "The digit is even."},
    {"only", "list of digits", FORM_CELL, MEANS(.step = step_only), .numbers = TAKES_DIGITS,
     .rule = "A cell holds one of the digits listed at its top."},
    {"max", "maximum", FORM_CELL, MEANS(compare_with_neighbours, .argument = 1),
     .is_structure = has_twin_beside,
     .look = {HUE_GREY, "▲", .shape = SHAPE_OUTWARD},
     .rule = "A maximum is greater than each neighbour that is not a maximum."},
    {"min", "minimum", FORM_CELL, MEANS(compare_with_neighbours, .argument = -1),
     .is_structure = has_twin_beside,
     .look = {HUE_GREY, "▼", .shape = SHAPE_INWARD},
     .rule = "A minimum is less than each neighbour that is not a minimum."},
    {"column-index", "column indexer", FORM_CELL, MEANS(index_along, .argument = EAST),
     .by_position = true,
     .look = {HUE_RED, "C", .shape = SHAPE_SHADE},
     .rule = "A column indexer says in which column its row has the indexer's own column number."},
    {"row-index", "row indexer", FORM_CELL, MEANS(index_along, .argument = SOUTH),
     .by_position = true,
     .look = {HUE_BLUE, "R", .shape = SHAPE_SHADE},
     .rule = "A row indexer says in which row its column has the indexer's own row number."},

    {"white", "white dot", FORM_EDGE, MEANS(.related = is_apart_by),
     .numbers = MAY_TAKE_NUMBER, .usual_number = 1, .is_structure = lifts_a_global_rule,
     .look = {.sign = "○", .shape = SHAPE_RING},
     .rule = "Digits at a white dot differ by {}."},
    {"black", "black dot", FORM_EDGE, MEANS(.related = is_in_ratio),
     .numbers = MAY_TAKE_NUMBER, .usual_number = 2, .is_structure = lifts_a_global_rule,
     .look = {.sign = "●", .shape = SHAPE_DISC},
     .rule = "At a black dot, one digit is {} times the other."},
    {"x", "X", FORM_EDGE, MEANS(sum, .argument = 10), .is_structure = lifts_a_global_rule,
     .look = {.sign = "X"},
     .rule = "Digits at an X add up to 10."},
    {"v", "V", FORM_EDGE, MEANS(sum, .argument = 5), .is_structure = lifts_a_global_rule,
     .look = {.sign = "V"},
     .rule = "Digits at a V add up to 5."},
    {"less", "inequality", FORM_EDGE, MEANS(.related = is_less, .all_differ = true),
     .look = {.shape = SHAPE_POINT},
     .rule = "A sign points at the smaller digit."},

    {"quad", "quadruple", FORM_BLOCK, MEANS(.step = step_quad, .any_order = true),
     .numbers = TAKES_DIGITS,
     .rule = "The digits at a corner are all in the four cells around it."},

    {"diagonal", "diagonal", FORM_LINE, MEANS(.all_differ = true), .only_compares = true,
     .look = {HUE_BLUE, "d", .stroke = STROKE_DOTTED},
     .rule = "The digits on a marked diagonal differ."},
    {"thermo", "thermometer", FORM_LINE, MEANS(.related = is_less, .all_differ = true),
     .look = {HUE_GREY, .stroke = STROKE_DOUBLE, .shape = SHAPE_BULB},
     .rule = "Digits rise from the bulb."},
    {"slow-thermo", "slow thermometer", FORM_LINE, MEANS(.related = is_no_greater),
     .look = {HUE_TEAL, "s", STROKE_DOUBLE, .shape = SHAPE_BULB},
     .rule = "On a slow thermometer, digits never fall from the bulb."},
    {"arrow", "arrow", FORM_LINE, MEANS(.require = arrow),
     .numbers = MAY_TAKE_NUMBER, .usual_number = 1, .has_head = true,
     .look = {HUE_GREY, .stroke = STROKE_LIGHT, .shape = SHAPE_RING, .end = SHAPE_POINT},
     .rule = "An arrow's digits add up to the number in its circle."},
    {"double-arrow", "double arrow", FORM_LINE, MEANS(.require = double_arrow),
     .look = {HUE_ORANGE, "a", STROKE_LIGHT, SHAPE_RING, SHAPE_RING},
     .rule = "A double arrow's two circles add up to what its line does."},
    {"between", "between line", FORM_LINE, MEANS(.require = between),
     .look = {HUE_BLUE, "b", STROKE_LIGHT, SHAPE_RING, SHAPE_RING},
     .rule = "A between line's digits lie strictly between those in its circles."},
    {"whisper", "whisper", FORM_LINE, MEANS(.related = is_far_apart), .numbers = MAY_TAKE_NUMBER,
     .usual_number = HALF_THE_SIDE,
     .look = {HUE_GREEN, .sign = "w"},
     .rule = "Along a whisper, each digit differs from the next by {} or more."},
    {"renban", "renban", FORM_LINE, MEANS(.require = renban),
     .look = {HUE_PURPLE, .sign = "r"},
     .rule = "A renban holds consecutive digits, in any order."},
    {"nabner", "nabner", FORM_LINE, MEANS(.require = nabner),
     .look = {HUE_YELLOW, .sign = "n"},
     .rule = "No two digits on a nabner are equal or consecutive."},
    {"palindrome", "palindrome", FORM_LINE, MEANS(.require = equal_halves), .only_compares = true,
     .look = {HUE_GREY, .sign = "p"},
     .rule = "A palindrome reads the same from both ends."},
    {"zipper", "zipper", FORM_LINE, MEANS(.require = zipper),
     .look = {HUE_PINK, .sign = "z"},
     .rule = "On a zipper, cells equally far from the middle have one sum, which a middle cell holds."},
    {"region-sum", "region sum line", FORM_LINE, MEANS(.require = region_sum), .needs_boxes = true,
     .look = {HUE_BLUE, .sign = "S"},
     .rule = "Box borders cut a region sum line into stretches of equal sum."},
    {"entropic", "entropic line", FORM_LINE, MEANS(.require = in_threes),
     .look = {HUE_ORANGE, .sign = "E"},
     .rule = "Any three cells along an entropic line hold a low, a middle and a high digit."},
    {"modular", "modular line", FORM_LINE, MEANS(in_threes, .argument = true),
     .look = {HUE_TEAL, .sign = "m"},
     .rule = "Any three cells along a modular line leave different remainders by 3."},

    {"cage", "cage", FORM_AREA, MEANS(sum, .all_differ = true),
     .numbers = MAY_TAKE_NUMBER, .usual_number = NO_NUMBER, .only_compares = true,
     .look = {.stroke = STROKE_DOTTED},
     .rule = "The digits in a cage differ, and add up to its number."},
    {"extra", "extra region", FORM_AREA, MEANS(.all_differ = true), .only_compares = true,
     .look = {HUE_GREY, "▒", .shape = SHAPE_SHADE},
     .rule = "The digits in a shaded region differ."},
    {"clone", "clone", FORM_AREA, MEANS(.require = equal_halves),
     .in_halves = true, .only_compares = true,
     .look = {HUE_YELLOW, "=", .shape = SHAPE_SHADE},
     .rule = "Clones hold the same digits in the same places."},
    {"sum", "sum cage", FORM_AREA, MEANS(.require = sum), .numbers = TAKES_NUMBER,
     .look = {.sign = "+"},
     .rule = "The digits add up to the number, and may repeat."},
    {"product", "product cage", FORM_AREA, MEANS(.step = step_product, .any_order = true),
     .numbers = TAKES_NUMBER,
     .look = {.sign = "×"},
     .rule = "The digits multiply to the number, and may repeat."},
    {"difference", "difference cage", FORM_AREA, MEANS(.step = step_difference, .any_order = true),
     .numbers = TAKES_NUMBER,
     .look = {.sign = "−"},
     .rule = "The largest digit, less the others, is the number."},
    {"quotient", "quotient cage", FORM_AREA, MEANS(.step = step_quotient, .any_order = true),
     .numbers = TAKES_NUMBER,
     .look = {.sign = "÷"},
     .rule = "The largest digit, divided by the others, is the number."},

    {"little-killer", "little killer", FORM_OUTSIDE, MEANS(.require = sum),
     .numbers = TAKES_NUMBER, .slants = true,
     .rule = "A little killer is the sum of its diagonal, where digits may repeat."},
    {"sandwich", "sandwich", FORM_OUTSIDE, MEANS(.step = step_sandwich), .numbers = TAKES_NUMBER,
     .look = {.sign = "s"},
     .rule = "A sandwich is the sum between the lowest and the highest digit of its line."},
    {"x-sum", "X-sum", FORM_OUTSIDE, MEANS(.step = step_x_sum), .numbers = TAKES_NUMBER,
     .look = {.sign = "x"},
     .rule = "An X-sum adds the first X digits from its side, where X is the first."},
    {"skyscraper", "skyscraper clue", FORM_OUTSIDE, MEANS(.step = step_skyscraper),
     .numbers = TAKES_NUMBER,
     .rule = "A skyscraper clue counts the digits that are greater than all before them."},
    {0},
};
// clang-format on
