/* A random hitori. A cell with no twin may be shaded too, so a unique solution leaves no cell that
 * could be: shading goes on until none is left. Then the kept cells are numbered with no twins, and
 * each shaded cell copies a number from its lines. */
#include "base/union_find.h"
#include "kinds/hitori/hitori.h"
#include "kinds/numbers/random_latin.h"

/* Shaded cells that touch at a corner are one wall, and the border is a wall too. A cell may be
 * shaded unless it has a shaded neighbour or would join a wall to itself. */
static bool join_walls(const struct attempt *attempt, struct union_find *walls, int cell)
{
    struct size size = attempt->puzzle->size;
    int border = grid_cells(size), joins = walls->join_count;
    bool fits = true;
    for (enum direction way = NORTH; fits && way <= WEST; way++) {
        int side = grid_step(size, cell, way);
        int corner = grid_step(size, side, direction_clockwise(way));
        if (side == NOWHERE)
            continue;
        fits = attempt->solution[side] == KEPT;
        if (fits && (corner == NOWHERE || attempt->solution[corner] == SHADED))
            fits = union_find_join(walls, cell, corner == NOWHERE ? border : corner);
    }
    if (!fits)
        union_find_rewind(walls, joins);
    return fits;
}

/* Shades those of the cells that it can, in order. A cell that changes loses its number. */
static void shade_in_order(struct attempt *attempt, const int_list *order)
{
    int cells = puzzle_cells(attempt->puzzle);
    struct union_find walls = union_find_new(cells + 1);
    slot_value *before = CLONE(attempt->solution, cells);
    for (int cell = 0; cell < cells; cell++)
        attempt->solution[cell] = KEPT;
    for (int i = 0; i < order->count; i++) {
        int cell = order->items[i];
        if (attempt->solution[cell] == KEPT && join_walls(attempt, &walls, cell))
            attempt->solution[cell] = SHADED;
    }
    for (int cell = 0; cell < cells; cell++)
        if (attempt->solution[cell] != before[cell])
            attempt->puzzle->clues[cell] = NO_CLUE;
    union_find_free(&walls);
    free(before);
}

/* The cell in a row or column that is so many places along the two of them. */
static int line_mate(struct size size, int cell, int place)
{
    return place < size.rows ? grid_cell(size, place, grid_column(size, cell))
                             : grid_cell(size, grid_row(size, cell), place - size.rows);
}

static int count_kept_twins(const struct attempt *attempt, int cell, clue_value number)
{
    struct size size = attempt->puzzle->size;
    const clue_value *numbers = attempt->puzzle->clues;
    int column = grid_column(size, cell), twins = 0;
    for (int mate = column; mate < grid_cells(size); mate += size.columns)
        twins += numbers[mate] == number && attempt->solution[mate] == KEPT;
    for (int mate = cell - column; mate < cell - column + size.columns; mate++)
        twins += numbers[mate] == number && attempt->solution[mate] == KEPT;
    return twins;
}

/* Setters like a number that is kept in both lines, so there are a few tries for one. */
static void copy_number(struct attempt *attempt, int cell)
{
    enum { TRIES = 2 };
    struct size size = attempt->puzzle->size;
    clue_value *numbers = attempt->puzzle->clues;
    for (int tries = 0; tries < TRIES;) {
        int mate = line_mate(size, cell, random_below(&attempt->random, size.rows + size.columns));
        if (attempt->solution[mate] == SHADED)
            continue;
        numbers[cell] = numbers[mate];
        tries += count_kept_twins(attempt, cell, numbers[cell]) == 2 ? TRIES : 1;
    }
}

/* Numbers the blank cells, and any shaded cell that is left with no twin. */
static void fill_blanks(struct attempt *attempt)
{
    int cells = puzzle_cells(attempt->puzzle), *order = random_order(&attempt->random, cells);
    clue_value *numbers = attempt->puzzle->clues, *before = CLONE(numbers, cells);
    for (int cell = 0; cell < cells; cell++)
        if (attempt->solution[cell] == SHADED)
            numbers[cell] = NO_CLUE;
    for (int i = 0; i < cells; i++)
        if (numbers[order[i]] == NO_CLUE && attempt->solution[order[i]] == KEPT &&
            !budget_spent(attempt->budget))
            lines_fill_cell(attempt, order[i]);
    for (int cell = 0; cell < cells; cell++) {
        if (attempt->solution[cell] == KEPT || budget_spent(attempt->budget))
            continue;
        numbers[cell] = before[cell];
        if (numbers[cell] == NO_CLUE || count_kept_twins(attempt, cell, numbers[cell]) == 0)
            copy_number(attempt, cell);
    }
    free(before);
    free(order);
}

/* Shades the cells listed first, and then whatever else it can. It frees the list. */
static void complete(struct attempt *attempt, int_list *order)
{
    int listed = order->count, cells = puzzle_cells(attempt->puzzle);
    for (int cell = 0; cell < cells; cell++)
        LIST_PUSH(*order, cell);
    random_shuffle(&attempt->random, order->items + listed, cells);
    shade_in_order(attempt, order);
    fill_blanks(attempt);
    LIST_FREE(*order);
}

static void start(struct attempt *attempt)
{
    for (int cell = 0; cell < puzzle_cells(attempt->puzzle); cell++)
        attempt->puzzle->clues[cell] = NO_CLUE;
    complete(attempt, &(int_list){0});
}

/* Gives a shaded cell the number of one close by, which makes a pair or a sandwich. */
static void plant_pattern(struct attempt *attempt, int cell)
{
    struct size size = attempt->puzzle->size;
    enum direction way = (enum direction)random_below(&attempt->random, DIRECTIONS);
    int mate = grid_step(size, cell, way);
    if (random_below(&attempt->random, 3) > 0)
        mate = grid_step(size, mate, way);
    attempt->puzzle->clues[cell] = mate == NOWHERE ? NO_CLUE : attempt->puzzle->clues[mate];
}

/* A shaded cell gets another number. A kept one gets another number or is shaded, pushing aside
 * whatever is in its way. */
static void rework(struct attempt *attempt, const int_list *cells)
{
    int_list order = {0};
    for (int i = 0; i < cells->count; i++) {
        int cell = cells->items[i];
        if (random_below(&attempt->random, 2))
            attempt->puzzle->clues[cell] = NO_CLUE;
        else if (attempt->solution[cell] == SHADED)
            plant_pattern(attempt, cell);
        else
            LIST_PUSH(order, cell);
    }
    int pushed = order.count;
    for (int cell = 0; cell < puzzle_cells(attempt->puzzle); cell++)
        if (attempt->solution[cell] == SHADED)
            LIST_PUSH(order, cell);
    if (pushed > 0)
        random_shuffle(&attempt->random, order.items + pushed, order.count - pushed);
    complete(attempt, &order);
}

static void vary(struct attempt *attempt, int cell)
{
    attempt->puzzle->clues[cell] = NO_CLUE;
    fill_blanks(attempt);
}

static const struct reach reaches[] = {
    {GRADE_EASY, {2, 2}},    {GRADE_MEDIUM, {1, 5}}, {GRADE_MEDIUM, {2, 4}},
    {GRADE_MEDIUM, {3, 3}},  {GRADE_HARD, {2, 4}},   {GRADE_HARD, {3, 3}},
    {GRADE_EXPERT, {2, 6}},  {GRADE_EXPERT, {3, 4}}, {GRADE_EXTREME, {3, 12}},
    {GRADE_EXTREME, {5, 5}}, {GRADE_NONE, {0, 0}},
};

const struct recipe hitori_recipe = {
    .start = start,
    .rework = rework,
    .vary = vary,
    .thinning = THINS_NOTHING,
    .reaches = reaches,
    .usual_symmetry = SYMMETRY_NONE,
    .clue_percent = {[GRADE_EASY] = 100, 100, 100, 100, 100},
};
