#include "maths/mols.h"

#include <string.h>

#include "kinds/graeco/graeco.h"
#include "kinds/latin/latin.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

struct square square_new(int order)
{
    return (struct square){order, NEW(uint8_t, order * order)};
}

void square_free(struct square *square)
{
    free(square->symbols);
    *square = (struct square){0};
}

struct square square_of(int order, const slot_value *digits)
{
    struct square square = square_new(order);
    for (int cell = 0; cell < square_cells(&square); cell++)
        square.symbols[cell] = (uint8_t)(digits[cell] - 1);
    return square;
}

int squares_read(const struct puzzle *puzzle, struct square squares[2], struct error *error)
{
    if (puzzle->kind->values != VALUES_DIGITS)
        return fail(error, "this is a %s puzzle, not a Latin square", puzzle->kind->name);
    if (puzzle_is_variant(puzzle))
        return fail(error, "orthogonal squares cannot take regions or constraints");
    int slots = puzzle_slots(puzzle), layers = puzzle_parts(puzzle);
    for (int slot = 0; slot < slots; slot++)
        if (puzzle_given(puzzle, slot) == UNSET)
            return fail(error, "%s is blank, but the square must be full",
                        slot_name(puzzle, slot).text);
    for (int layer = 0; layer < layers; layer++)
        squares[layer] = square_new(puzzle->size.rows);
    for (int slot = 0; slot < slots; slot++)
        squares[slot % layers].symbols[slot / layers] = (uint8_t)(puzzle_given(puzzle, slot) - 1);
    return layers;
}

struct puzzle *square_blank_puzzle(int order)
{
    return puzzle_new(&latin_kind, (struct size){order, order}, &(struct error){0});
}

struct puzzle *square_puzzle(const struct square *square)
{
    struct puzzle *puzzle = square_blank_puzzle(square->order);
    for (int cell = 0; cell < square_cells(square); cell++)
        puzzle->clues[cell] = square->symbols[cell] + 1;
    return puzzle;
}

struct puzzle *squares_overlaid(const struct square *first, const struct square *second)
{
    struct size size = {first->order, first->order};
    struct puzzle *puzzle = puzzle_new(&graeco_kind, size, &(struct error){0});
    for (int cell = 0; cell < square_cells(first); cell++)
        puzzle->clues[cell] = graeco_clue(first->symbols[cell] + 1, second->symbols[cell] + 1);
    return puzzle;
}

bool square_is_latin(const struct square *square, struct error *error)
{
    struct puzzle *puzzle = square_puzzle(square);
    struct faults faults = rules_check(puzzle, puzzle->clues);
    bool latin = faults.count == 0 || fail(error, "%s", faults.described[0].text);
    faults_free(&faults);
    puzzle_free(puzzle);
    return latin;
}

static int pair_at(const struct square *one, const struct square *other, int cell)
{
    return one->symbols[cell] * one->order + other->symbols[cell];
}

/* Whether the overlaid squares show every pair of symbols, and therefore none twice. The loop has
 * no branch, which matters: a complete set of order 256 has two billion cells to compare. */
static bool shows_every_pair(struct square one, struct square other)
{
    int cells = square_cells(&one);
    bool *shown = NEW(bool, cells);
    for (int cell = 0; cell < cells; cell++)
        shown[pair_at(&one, &other, cell)] = true;
    bool every = !memchr(shown, false, (size_t)cells);
    free(shown);
    return every;
}

bool squares_orthogonal(const struct square *one, const struct square *other, struct ends *repeat)
{
    if (shows_every_pair(*one, *other))
        return true;
    int *holders = NEW(int, square_cells(one)); /* For each pair, its first cell plus 1. */
    int cell = 0;
    for (; !holders[pair_at(one, other, cell)]; cell++)
        holders[pair_at(one, other, cell)] = cell + 1;
    *repeat = (struct ends){holders[pair_at(one, other, cell)] - 1, cell};
    free(holders);
    return false;
}

/* Returns one + times * other, as polynomials with coefficients modulo the prime. */
static int add_multiple(const struct field *field, int one, int times, int other)
{
    int sum = 0;
    for (int place = 1; place < field->order; place *= field->prime)
        sum += (one / place + times * (other / place)) % field->prime * place;
    return sum;
}

/* Fills the tables with the powers of x, taking x^k = `remainder` for order p^k. Returns whether
 * they pass through every nonzero element before returning to 1, which makes this a field. */
static bool list_powers(struct field *field, int remainder)
{
    int top_place = field->order / field->prime, element = 1;
    for (int exponent = 0; exponent < field->order - 1; exponent++) {
        if (exponent > 0 && element == 1)
            return false;
        field->power[exponent] = element;
        field->logarithm[element] = exponent;
        element =
            add_multiple(field, element % top_place * field->prime, element / top_place, remainder);
    }
    return element == 1;
}

struct field field_within(int number)
{
    struct field field = {.prime = 2};
    while (number % field.prime != 0)
        field.prime++;
    field.order = field.prime;
    while (number % (field.order * field.prime) == 0)
        field.order *= field.prime;
    int remainder = 1;
    while (!list_powers(&field, remainder))
        remainder++;
    return field;
}

int field_add(const struct field *field, int one, int other)
{
    return add_multiple(field, one, 1, other);
}

int field_multiply(const struct field *field, int one, int other)
{
    if (one == 0 || other == 0)
        return 0;
    return field->power[(field->logarithm[one] + field->logarithm[other]) % (field->order - 1)];
}

/* MacNeish's product gives only a single square when the order is twice an odd number. Up to these
 * orders a search finds a pair instead, or shows that there is none. */
enum { LARGEST_EXHAUSTED = 6, LARGEST_SEARCHED = 10 };

/* Replaces a square by its product with the square that holds slope * i + j in the field: each cell
 * becomes a block, which is that square on symbols of its own. Two slopes differ, so the pair in a
 * cell gives two independent equations for its row and column, and no other cell shows it. */
static void multiply(struct square *square, const struct field *field, int slope,
                     const uint8_t *sums)
{
    int block = field->order;
    struct square product = square_new(square->order * block);
    uint8_t *next = product.symbols;
    for (int row = 0; row < product.order; row++) {
        const uint8_t *outer = &square->symbols[row / block * square->order];
        const uint8_t *inner = &sums[field_multiply(field, slope, row % block) * block];
        for (int column = 0; column < square->order; column++)
            for (int j = 0; j < block; j++)
                *next++ = (uint8_t)(outer[column] * block + inner[j]);
    }
    square_free(square);
    *square = product;
}

static void build_product(int order, struct mols *mols)
{
    int count = MAX(order - 1, 1);
    for (int rest = order; rest > 1; rest /= LIST_LAST(mols->factors)) {
        LIST_PUSH(mols->factors, field_within(rest).order);
        count = MIN(count, LIST_LAST(mols->factors) - 1);
    }
    while (mols->squares.count < count)
        LIST_PUSH(mols->squares, square_new(1));
    for (int i = 0; i < mols->factors.count; i++) {
        struct field field = field_within(mols->factors.items[i]);
        struct square sums = square_new(field.order);
        for (int cell = 0; cell < square_cells(&sums); cell++)
            sums.symbols[cell] = (uint8_t)field_add(&field, cell / field.order, cell % field.order);
        for (int index = 0; index < count; index++)
            multiply(&mols->squares.items[index], &field, index + 1, sums.symbols);
        square_free(&sums);
    }
    mols->method = order == 1 ? MOLS_TRIVIAL : mols->factors.count == 1 ? MOLS_FIELD : MOLS_PRODUCT;
}

/* Searches for an orthogonal pair. Permuting rows and columns preserves a mate, so only squares
 * whose first row and column are in order are tried. If those are too many to try them all, each is
 * drawn at random, since consecutive solutions are much alike. */
static enum outcome search_for_pair(int order, const struct budget *budget, struct mols *mols)
{
    struct puzzle *reduced = square_blank_puzzle(order);
    for (int i = 0; i < order; i++)
        reduced->clues[i] = reduced->clues[i * order] = i + 1;
    struct solver *solver = solver_new();
    slot_value *digits = marks_new(reduced);
    struct random random = {0};
    enum outcome outcome = OUTCOME_NONE;
    for (bool afresh = true; outcome == OUTCOME_NONE; afresh = order > LARGEST_EXHAUSTED) {
        if (afresh) {
            solver_load(solver, reduced, budget);
            solver_prefer_random(solver, &random);
        }
        outcome = afresh ? solver_find(solver, NULL, 0, digits) : solver_next(solver, digits);
        if (outcome != OUTCOME_FOUND)
            break;
        struct square square = square_of(order, digits);
        struct mate mate = mate_find(&square, budget);
        mols->searched++;
        if (mate.end == MATE_FOUND) { /* The pair replaces the single square of the set. */
            square_free(&mols->squares.items[0]);
            mols->squares.items[0] = square;
            LIST_PUSH(mols->squares, mate.square);
        } else {
            square_free(&square);
            outcome = mate.end == MATE_NONE ? OUTCOME_NONE : OUTCOME_UNKNOWN;
        }
    }
    free(digits);
    solver_free(solver);
    puzzle_free(reduced);
    return outcome;
}

enum outcome mols_build(int order, const struct budget *budget, struct mols *mols)
{
    *mols = (struct mols){0};
    build_product(order, mols);
    if (order % 4 == 2 && order <= LARGEST_SEARCHED) {
        enum outcome pair = search_for_pair(order, budget, mols);
        if (pair == OUTCOME_UNKNOWN)
            return pair;
        mols->method = pair == OUTCOME_FOUND ? MOLS_MATE : MOLS_NO_PAIR;
    }
    const struct square *squares = mols->squares.items;
    int count = mols->squares.count, pairs = 0;
    for (int i = 0; i < count; i++) {
        if (!square_is_latin(&squares[i], &(struct error){0}))
            return OUTCOME_NONE;
        for (int earlier = 0; earlier < i; earlier++) {
            if (budget_spent(budget))
                return OUTCOME_UNKNOWN;
            if (!squares_orthogonal(&squares[earlier], &squares[i], &(struct ends){0}))
                return OUTCOME_NONE;
            budget_report(budget, ++pairs, count * (count - 1) / 2);
        }
    }
    return OUTCOME_FOUND;
}

void mols_free(struct mols *mols)
{
    for (int i = 0; i < mols->squares.count; i++)
        square_free(&mols->squares.items[i]);
    LIST_FREE(mols->squares);
    LIST_FREE(mols->factors);
}

bool mols_is_largest(const struct mols *mols)
{
    return mols->method != MOLS_PRODUCT && mols->method != MOLS_MATE;
}
