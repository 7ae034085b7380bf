#include "maths/square.h"

#include <string.h>

#include "kinds/graeco/graeco.h"
#include "kinds/latin/latin.h"
#include "puzzle/kind.h"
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
