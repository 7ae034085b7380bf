/* A random Graeco-Latin square. A search seldom finds one past order 8, so the square is built by
 * algebra and then shuffled. Each cell is a quadruple of its row, column and two digits, and the
 * square is right when any two of the four places show every pair of values once. */
#include <string.h>

#include "kinds/graeco/graeco.h"
#include "puzzle/recipe.h"

enum { ROW, COLUMN, FIRST_HALF, SECOND_HALF, PLACES };

struct quadruple {
    int at[PLACES];
};

/* Multiplies a polynomial over GF(2) by x, modulo x^k + x + 1, in a ring of 2^k elements. */
static int times_x(int polynomial, int ring)
{
    return (2 * polynomial & (ring - 1)) ^ (2 * polynomial >= ring ? 3 : 0);
}

/* Builds a cell with digits r + c and mr + c, in the product of times_x's ring and the integers
 * modulo the order's odd part. m is (x, 2); m and m - 1 are invertible, so no pair repeats. */
static struct quadruple linear_cell(int order, int cell)
{
    int even = order & -order, odd = order / even, row = cell / order, column = cell % order;
    int low = row % even, high = row / even;
    int first = (high + column / even) % odd * even + (low ^ column % even);
    int second = (2 * high + column / even) % odd * even + (times_x(low, even) ^ column % even);
    return (struct quadruple){{row, column, first, second}};
}

/* Builds a cell by Bose, Shrikhande and Parker's construction of order 3m + 1, used for 10. The
 * values are the integers modulo 2m + 1, plus m fixed ones that form a subsquare of order m. */
static struct quadruple bordered_cell(int order, int cell)
{
    int still = order / 3, modulus = order - still;
    int shift = cell % modulus, base = cell / modulus;
    struct quadruple quadruple = {{shift, shift, shift, shift}};
    if (base > PLACES * still) {
        quadruple = linear_cell(still, order * order - 1 - cell);
        for (int place = 0; place < PLACES; place++)
            quadruple.at[place] += modulus;
    } else if (base < PLACES * still) {
        int turn = base % PLACES, step = 1 + base / PLACES;
        quadruple.at[turn ^ 1] = (shift + step) % modulus;
        quadruple.at[turn ^ 2] = (shift + modulus - step) % modulus;
        quadruple.at[turn ^ 3] = modulus + step - 1;
    }
    return quadruple;
}

static void start(struct attempt *attempt)
{
    int order = attempt->puzzle->size.rows;
    int *places = random_order(&attempt->random, PLACES), *names[PLACES];
    for (int place = 0; place < PLACES; place++)
        names[place] = random_order(&attempt->random, order);
    for (int cell = 0; cell < order * order; cell++) {
        struct quadruple built = (order % 4 == 2 ? bordered_cell : linear_cell)(order, cell);
        int at[PLACES];
        for (int place = 0; place < PLACES; place++)
            at[place] = names[place][built.at[places[place]]];
        attempt->puzzle->clues[at[0] * order + at[1]] = graeco_clue(at[2] + 1, at[3] + 1);
    }
    attempt_solve_by_givens(attempt);
    for (int place = 0; place < PLACES; place++)
        free(names[place]);
    free(places);
}

/* Weakens a clue by dropping one of its halves at random. */
static void vary(struct attempt *attempt, int cell)
{
    clue_value *clue = &attempt->puzzle->clues[cell];
    slot_value halves[2] = {graeco_half(*clue, 0), graeco_half(*clue, 1)};
    halves[random_below(&attempt->random, 2)] = UNSET;
    if (halves[0] != UNSET || halves[1] != UNSET)
        *clue = graeco_clue(halves[0], halves[1]);
}

static bool admits(struct size size, struct error *error)
{
    return graeco_has_order(size.rows) ||
           fail(error, "there is no %dx%d Graeco-Latin square: every order has one but 2 and 6",
                size.rows, size.columns);
}

const struct recipe graeco_recipe = {
    .admits = admits,
    .start = start,
    .vary = vary,
    .reaches =
        REACHES(FROM(EASY, 1), FROM(MEDIUM, 4), FROM(HARD, 4), FROM(EXPERT, 4), FROM(EXTREME, 5)),
    .usual_symmetry = SYMMETRY_NONE,
    .clue_percent = {[GRADE_EASY] = 50, 45, 40, 40, 40},
};

/* From order 7 up, a search cannot fill a nearly blank board in time. But a constructed square
 * stays valid when its rows, its columns and the digits of either half are permuted, so we look for
 * a permutation that agrees with the few digits on the board. */

enum { MOST_STEPS = 100000, UNNAMED = -1 };

/* A renaming of the built square's rows, columns and digits. `names` maps a value of the built
 * square to the board's, and `sources` maps it back. */
struct renaming {
    int names[PLACES][GRAECO_LARGEST_SIDE], sources[PLACES][GRAECO_LARGEST_SIDE];
};

struct fitting {
    int order, steps;
    const slot_value *built, *marks;
    struct renaming found;
};

/* Returns the cell's row, column or a digit, as `place` selects, counted from 0. The result is
 * negative for a digit that is not filled in. */
static int value_at(int order, const slot_value *marks, int cell, int place)
{
    if (place < FIRST_HALF)
        return place == ROW ? cell / order : cell % order;
    return (int)marks[2 * cell + place - FIRST_HALF] - 1;
}

static bool rename_value(struct renaming *renaming, int place, int source, int name)
{
    if (renaming->names[place][source] != UNNAMED || renaming->sources[place][name] != UNNAMED)
        return renaming->names[place][source] == name;
    renaming->names[place][source] = name;
    renaming->sources[place][name] = source;
    return true;
}

/* Extends the renaming so that some cell of the built square becomes each marked cell, from `cell`
 * on. Returns false if it finds no such renaming. */
static bool fit_from(struct fitting *fitting, int cell, const struct renaming *renaming)
{
    int order = fitting->order, cells = order * order;
    while (cell < cells && fitting->marks[2 * cell] == UNSET &&
           fitting->marks[2 * cell + 1] == UNSET)
        cell++;
    if (cell == cells) {
        fitting->found = *renaming;
        return true;
    }
    for (int source = 0; source < cells && fitting->steps++ < MOST_STEPS; source++) {
        struct renaming extended = *renaming;
        bool fits = true;
        for (int place = 0; place < PLACES && fits; place++) {
            int name = value_at(order, fitting->marks, cell, place);
            fits = name < 0 || rename_value(&extended, place,
                                            value_at(order, fitting->built, source, place), name);
        }
        if (fits && fit_from(fitting, cell + 1, &extended))
            return true;
    }
    return false;
}

bool graeco_guess(struct size size, struct random *random, slot_value *marks)
{
    if (!graeco_has_order(size.rows))
        return false;
    struct error error = {0};
    struct attempt attempt = {.puzzle = puzzle_new(&graeco_kind, size, &error),
                              .random = {random_next(random)}};
    attempt.solution = marks_new(attempt.puzzle);
    start(&attempt);

    struct fitting fitting = {.order = size.rows, .built = attempt.solution, .marks = marks};
    struct renaming none;
    memset(&none, UNNAMED, sizeof none);
    bool fits = fit_from(&fitting, 0, &none);
    for (int source = 0; fits && source < grid_cells(size); source++) {
        int at[PLACES];
        for (int place = 0; place < PLACES; place++) {
            /* A value that the board's digits left unmapped takes the first free number. */
            int value = value_at(size.rows, fitting.built, source, place);
            for (at[place] = 0; !rename_value(&fitting.found, place, value, at[place]);)
                at[place]++;
        }
        for (int half = 0; half < 2; half++)
            marks[2 * grid_cell(size, at[ROW], at[COLUMN]) + half] = at[FIRST_HALF + half] + 1;
    }
    free(attempt.solution);
    puzzle_free(attempt.puzzle);
    return fits;
}
