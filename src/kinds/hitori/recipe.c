/* Generates a random hitori. The rules allow any cell to be shaded, even one with no duplicate, so
 * a solution can be unique only if no further cell could be shaded. Cells are therefore shaded
 * until no more fit. Then the kept cells are numbered without repeats, and each shaded cell copies
 * a number from its row or column. */
#include "base/union_find.h"
#include "kinds/hitori/hitori.h"
#include "kinds/numbers/numbers.h"

/* Adds the cell to `walls`, the groups of diagonally touching shaded cells and the border. Returns
 * false, changing nothing, if it has a shaded neighbour or would disconnect the board. */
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

/* Gives a shaded cell the number of a kept cell in its lines. Setters like a number that is kept in
 * both its row and its column, so a few tries are made for one. */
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
        tries += hitori_count_kept(attempt->puzzle, attempt->solution, cell, numbers[cell]) == 2
                     ? TRIES
                     : 1;
    }
}

/* Numbers the blank cells, and renumbers any shaded cell that no longer repeats a kept number. */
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
        if (numbers[cell] == NO_CLUE ||
            hitori_count_kept(attempt->puzzle, attempt->solution, cell, numbers[cell]) == 0)
            copy_number(attempt, cell);
    }
    free(before);
    free(order);
}

/* Redoes the shading: shades every cell that the rules allow, trying those in `order` first, and
 * frees that list. A cell whose shading changes gets a new number. */
static void complete(struct attempt *attempt, int_list *order)
{
    int listed = order->count, cells = puzzle_cells(attempt->puzzle);
    struct union_find walls = union_find_new(cells + 1);
    slot_value *before = CLONE(attempt->solution, cells);
    for (int cell = 0; cell < cells; cell++) {
        attempt->solution[cell] = KEPT;
        LIST_PUSH(*order, cell);
    }
    random_shuffle(&attempt->random, order->items + listed, cells);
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
    LIST_FREE(*order);
    fill_blanks(attempt);
}

static void start(struct attempt *attempt)
{
    attempt_clear_givens(attempt);
    complete(attempt, &(int_list){0});
}

/* Changes the puzzle at these cells. A shaded cell gets another number. A kept cell either gets
 * another number or is shaded, and then any shaded cells that conflict with it become kept. */
static void rework(struct attempt *attempt, const int_list *cells)
{
    clue_value *numbers = attempt->puzzle->clues;
    int_list order = {0};
    for (int i = 0; i < cells->count; i++) {
        int cell = cells->items[i];
        if (random_below(&attempt->random, 2)) {
            numbers[cell] = NO_CLUE;
        } else if (attempt->solution[cell] == SHADED) {
            /* Copy the number from one or two cells away, which makes an easy pattern. */
            enum direction way = (enum direction)random_below(&attempt->random, DIRECTIONS);
            int mate = grid_step(attempt->puzzle->size, cell, way);
            if (random_below(&attempt->random, 3) > 0)
                mate = grid_step(attempt->puzzle->size, mate, way);
            numbers[cell] = mate == NOWHERE ? NO_CLUE : numbers[mate];
        } else {
            LIST_PUSH(order, cell);
        }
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

const struct recipe hitori_recipe = {
    .start = start,
    .rework = rework,
    .vary = vary,
    .thinning = THINS_NOTHING,
    .reaches = REACHES({GRADE_EASY, {2, 2}}, {GRADE_MEDIUM, {1, 5}}, {GRADE_MEDIUM, {2, 4}},
                       {GRADE_MEDIUM, {3, 3}}, {GRADE_HARD, {2, 4}}, {GRADE_HARD, {3, 3}},
                       {GRADE_EXPERT, {2, 6}}, {GRADE_EXPERT, {3, 4}}, {GRADE_EXTREME, {3, 12}},
                       {GRADE_EXTREME, {5, 5}}),
    .usual_symmetry = SYMMETRY_NONE,
    .clue_percent = {[GRADE_EASY] = 100, 100, 100, 100, 100},
};

/* The editor's filler, which numbers the blank cells of a draft to suit the shading that its setter
 * has drawn. */

enum { EVICTIONS_PER_CELL = 20 };

struct filling {
    struct puzzle *puzzle;
    struct puzzle *own; /* The draft as the user left it; its numbers are never changed. */
    const slot_value *solution;
    struct random *random;
    int_list waiting; /* The kept cells that still need a number. */
    int evictions;    /* How many more times a cell may take its number away from other cells. */
};

/* Gives the cell a number up to `usual`, and blanks the kept cells of its lines that hold the
 * number. Those must then be numbered again, so a number with a single holder is preferred.
 * Returns false if the setter's own clues block every number. */
static bool evict_for(struct filling *filling, int cell, int usual)
{
    struct puzzle *puzzle = filling->puzzle;
    int *order = random_order(filling->random, usual);
    for (int i = 0; i < 2 * usual && puzzle->clues[cell] == NO_CLUE; i++) {
        clue_value number = 1 + order[i % usual];
        if (hitori_count_kept(filling->own, filling->solution, cell, number) > 0 ||
            (i < usual && hitori_count_kept(puzzle, filling->solution, cell, number) != 1))
            continue;
        for (int place = 0; place < puzzle->size.rows + puzzle->size.columns; place++) {
            int other = line_mate(puzzle->size, cell, place);
            if (filling->solution[other] == KEPT && puzzle->clues[other] == number) {
                puzzle->clues[other] = NO_CLUE;
                LIST_PUSH(filling->waiting, other);
            }
        }
        puzzle->clues[cell] = number;
    }
    free(order);
    return puzzle->clues[cell] != NO_CLUE;
}

/* Gives the cell a random number that fits. A kept cell prefers one up to the longer side, and may
 * take it from other cells. A shaded cell prefers a number that forces the shading. */
static void deal(struct filling *filling, int cell)
{
    struct puzzle *puzzle = filling->puzzle;
    bool kept = filling->solution[cell] == KEPT;
    int usual = hitori_kind.count_labels(puzzle), preferred = 0;
    clue_list clues = puzzle_fitting_clues(puzzle, filling->solution, cell);
    for (int i = 0; i < clues.count; i++) {
        clue_value number = clues.items[i];
        if (kept ? number >= 1 && number <= usual
                 : hitori_count_kept(puzzle, filling->solution, cell, number) > 0)
            clues.items[preferred++] = number;
    }
    if (preferred > 0 || !kept || filling->evictions-- <= 0 || !evict_for(filling, cell, usual))
        puzzle->clues[cell] =
            clues.items[random_below(filling->random, preferred > 0 ? preferred : clues.count)];
    LIST_FREE(clues);
}

/* Fills the blank cells: the kept ones first, since the shaded ones must repeat their numbers. */
void hitori_fill_clues(struct puzzle *puzzle, const slot_value *solution, struct random *random)
{
    struct filling filling = {puzzle, puzzle_copy(puzzle), solution, .random = random};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] == NO_CLUE && solution[cell] == KEPT)
            LIST_PUSH(filling.waiting, cell);
    filling.evictions = EVICTIONS_PER_CELL * filling.waiting.count;
    while (filling.waiting.count > 0)
        deal(&filling, filling.waiting.items[--filling.waiting.count]);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] == NO_CLUE)
            deal(&filling, cell);
    LIST_FREE(filling.waiting);
    puzzle_free(filling.own);
}
