/* Killer and KenKen: a solution cut into cages, with no givens. To change a puzzle, a few cages
 * that touch are dissolved, and their cells cut up again. */
#include "kinds/variants/recipes/recipes.h"

enum { LARGEST_CAGE = 5, TRIES = 20 };
enum { FREE = -1, UNCHANGED = -2 };

struct cage_style {
    /* By grade and size, the percentage of cages that aim for that size. */
    int chances[GRADE_EXTREME + 1][LARGEST_CAGE + 1];
    int largest;
    bool digits_differ, has_lone_cells;
};

static const struct cage_style killer = {
    .chances = {[GRADE_EASY] = {0, 0, 85, 15},
                {0, 0, 66, 26, 6, 2},
                {0, 0, 40, 38, 17, 5},
                {0, 0, 28, 42, 24, 6},
                {0, 0, 25, 42, 26, 7}},
    .largest = LARGEST_CAGE,
    .digits_differ = true,
};

static const struct cage_style kenken = {
    .chances = {[GRADE_EASY] = {0, 12, 70, 18},
                {0, 4, 66, 28, 2},
                {0, 2, 56, 36, 6},
                {0, 0, 48, 40, 12},
                {0, 0, 40, 44, 16}},
    .largest = 4,
    .has_lone_cells = true,
};

struct cutting {
    struct attempt *attempt;
    const struct cage_style *style;
    struct size size;
    /* For each cell: its new cage, named by one of the cage's cells; or FREE, or UNCHANGED. */
    int *cage_of;
};

static bool has_room(const struct cutting *cutting, int cage, int newcomer)
{
    const slot_value *digits = cutting->attempt->solution;
    int count = 0;
    for (int cell = 0; cell < grid_cells(cutting->size); cell++) {
        if (cutting->cage_of[cell] != cage)
            continue;
        if (cutting->style->digits_differ && digits[cell] == digits[newcomer])
            return false;
        count++;
    }
    return count < cutting->style->largest;
}

/* Returns a free cell that can join the cage, or can start one if `cage` is FREE; or NOWHERE. Cells
 * with few free neighbours are preferred, so that they are not left alone. */
static int pick_free_cell(struct cutting *cutting, int cage)
{
    int picked = NOWHERE, least = DIRECTIONS, ties = 0;
    for (int cell = 0; cell < grid_cells(cutting->size); cell++) {
        if (cutting->cage_of[cell] != FREE ||
            (cage != FREE && !(count_sides_on(cutting->size, cutting->cage_of, cell, cage) &&
                               has_room(cutting, cage, cell))))
            continue;
        int exits =
            MIN(count_sides_on(cutting->size, cutting->cage_of, cell, FREE), cage == FREE ? 2 : 1);
        ties = exits < least ? 0 : ties;
        least = MIN(least, exits);
        if (exits == least && random_below(&cutting->attempt->random, ++ties) == 0)
            picked = cell;
    }
    return picked;
}

static bool join_neighbour(struct cutting *cutting, int cell)
{
    int turn = random_below(&cutting->attempt->random, DIRECTIONS);
    for (int i = 0; i < DIRECTIONS; i++) {
        int next = grid_step(cutting->size, cell, (enum direction)((turn + i) % DIRECTIONS));
        if (next != NOWHERE && cutting->cage_of[next] >= 0 &&
            has_room(cutting, cutting->cage_of[next], cell)) {
            cutting->cage_of[cell] = cutting->cage_of[next];
            return true;
        }
    }
    return false;
}

/* Puts every free cell in a cage. Returns false if that leaves a killer cage of one cell. */
static bool cut(struct cutting *cutting)
{
    const int *chances = cutting->style->chances[cutting->attempt->grade];
    for (int cage; (cage = pick_free_cell(cutting, FREE)) != NOWHERE;) {
        int wanted = 1, size = 1;
        for (int lot = random_below(&cutting->attempt->random, 100); lot >= chances[wanted];
             wanted++)
            lot -= chances[wanted];
        cutting->cage_of[cage] = cage;
        for (int next; size < wanted && (next = pick_free_cell(cutting, cage)) != NOWHERE; size++)
            cutting->cage_of[next] = cage;
        if (size == 1 && wanted > 1 && !join_neighbour(cutting, cage) &&
            !cutting->style->has_lone_cells)
            return false;
    }
    return true;
}

static int compare_first_cells(const void *one, const void *other)
{
    const struct constraint *left = one, *right = other;
    return left->cells.items[0] - right->cells.items[0];
}

/* Adds the constraint for the cells of `cage`. A killer's is a plain sum, and a KenKen's operation
 * is chosen at random. Only a cage of two cells can be a difference or a quotient. Few pairs divide
 * exactly, so a quotient is tried first. */
static void add_cage(const struct cutting *cutting, int cage)
{
    /* Each is a percentage of the cages that no earlier operation took. */
    enum { QUOTIENTS = 45, DIFFERENCES = 35, PRODUCTS = 45 };
    struct attempt *attempt = cutting->attempt;
    int cells[LARGEST_CAGE], count = 0, sum = 0, product = 1, largest = 1;
    for (int cell = 0; cell < grid_cells(cutting->size); cell++) {
        if (cutting->cage_of[cell] != cage)
            continue;
        int digit = (int)attempt->solution[cell];
        cells[count++] = cell;
        sum += digit;
        product *= digit;
        largest = MAX(largest, digit);
    }
    int rest = sum - largest;
    if (cutting->style->digits_differ)
        attempt_add(attempt, "cage", sum, cells, count);
    else if (count == 2 && rest > 0 && largest % rest == 0 &&
             random_below(&attempt->random, 100) < QUOTIENTS)
        attempt_add(attempt, "quotient", largest / rest, cells, count);
    else if (count == 2 && random_below(&attempt->random, 100) < DIFFERENCES)
        attempt_add(attempt, "difference", largest - rest, cells, count);
    else if (count > 1 && random_below(&attempt->random, 100) < PRODUCTS)
        attempt_add(attempt, "product", product, cells, count);
    else
        attempt_add(attempt, "sum", sum, cells, count);
}

/* Redraws the cages that contain any of `cells` or, if there are no cages, cages for the whole
 * board. If a few tries fail, nothing changes. */
static void recut(struct attempt *attempt, const int_list *cells)
{
    struct puzzle *puzzle = attempt->puzzle;
    const struct cage_style *style = puzzle_has_regions(puzzle) ? &killer : &kenken;
    struct cutting cutting = {attempt, style, puzzle->size, NEW(int, puzzle_cells(puzzle))};
    bool is_cut = false;
    for (int tries = 0; tries < TRIES && !is_cut; tries++) {
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            cutting.cage_of[cell] = FREE;
        for (int i = 0; i < puzzle->constraints.count; i++) {
            const int_list *members = &puzzle->constraints.items[i].cells;
            bool is_touched = false;
            for (int j = 0; j < members->count; j++)
                is_touched |= list_has(cells, members->items[j]);
            for (int j = 0; !is_touched && j < members->count; j++)
                cutting.cage_of[members->items[j]] = UNCHANGED;
        }
        is_cut = cut(&cutting);
    }
    if (is_cut) {
        int kept = 0;
        for (int i = 0; i < puzzle->constraints.count; i++) {
            struct constraint *old = &puzzle->constraints.items[i];
            if (cutting.cage_of[old->cells.items[0]] == UNCHANGED)
                puzzle->constraints.items[kept++] = *old;
            else
                constraint_free(old);
        }
        puzzle->constraints.count = kept;
        for (int cage = 0; cage < puzzle_cells(puzzle); cage++)
            if (cutting.cage_of[cage] == cage)
                add_cage(&cutting, cage);
        qsort(puzzle->constraints.items, (size_t)puzzle->constraints.count,
              sizeof(struct constraint), compare_first_cells);
    }
    free(cutting.cage_of);
}

void cages_start(struct attempt *attempt)
{
    attempt_start_plain(attempt);
    attempt_clear_givens(attempt);
    while (attempt->puzzle->constraints.count == 0)
        recut(attempt, &(int_list){0});
}

void cages_rework(struct attempt *attempt, const int_list *centres)
{
    int_list cells = {0};
    for (int i = 0; i < centres->count; i++) {
        LIST_PUSH(cells, centres->items[i]);
        puzzle_list_neighbours(attempt->puzzle, centres->items[i], &cells);
    }
    recut(attempt, &cells);
    LIST_FREE(cells);
}

void cages_vary(struct attempt *attempt, int cell)
{
    cages_rework(attempt, &(int_list){&cell, 1, 1});
}
