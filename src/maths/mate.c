#include "maths/mols.h"

#include "dlx/dlx.h"

enum { LARGEST_ALWAYS_SEARCHED = 12 };

/* A list of transversals, each stored as its column in every row. */
typedef LIST(uint8_t) column_list;

/* Whether the symbols can be numbered, as the powers of the permutation that takes the first row to
 * this one, so that the square is an addition table modulo its order. */
static bool is_cyclic_by(const struct square *square, int row)
{
    int order = square->order, next[LARGEST_ORDER] = {0}, number[LARGEST_ORDER] = {0};
    const uint8_t *symbols = square->symbols;
    for (int column = 0; column < order; column++)
        next[symbols[column]] = symbols[row * order + column];
    int length = 1;
    for (int symbol = next[symbols[0]]; symbol != symbols[0]; symbol = next[symbol])
        number[symbol] = length++;
    bool cyclic = length == order;
    for (int cell = 0; cyclic && cell < square_cells(square); cell++) {
        int sum = number[symbols[cell - cell % order]] + number[symbols[cell % order]];
        cyclic = number[symbols[cell]] == sum % order;
    }
    return cyclic;
}

/* Lists the transversals. Returns DLX_EXHAUSTED when done, or DLX_FOUND if there are too many. */
static enum dlx_result list_transversals(struct dlx *dlx, const struct square *square,
                                         const struct budget *budget, column_list *columns)
{
    /* An item for each row, column and symbol. Option n is cell n. */
    int order = square->order;
    dlx_item by_row = dlx_add_primary(dlx, order), by_column = dlx_add_primary(dlx, order);
    dlx_item by_symbol = dlx_add_primary(dlx, order);
    for (int cell = 0; cell < square_cells(square); cell++) {
        dlx_add_option(dlx, by_row + cell / order);
        dlx_use(dlx, by_column + cell % order);
        dlx_use(dlx, by_symbol + square->symbols[cell]);
    }
    if (!dlx_seal(dlx, budget))
        return DLX_STOPPED;
    dlx_start(dlx, (struct dlx_query){.budget = budget});
    for (int count = 0;; count++) {
        budget_report(budget, count, 0);
        enum dlx_result result = dlx_next(dlx);
        if (result != DLX_FOUND || count == MOST_TRANSVERSALS)
            return result;
        for (dlx_item row = 0; row < square->order; row++)
            LIST_PUSH(*columns, (uint8_t)(dlx_covering(dlx, row) % square->order));
    }
}

/* Covers the square with disjoint transversals. Item n is cell n, and option n transversal n. */
static enum dlx_result cover_cells(struct dlx *dlx, int order, const column_list *columns,
                                   const struct budget *budget)
{
    dlx_add_primary(dlx, order * order);
    for (int i = 0; i < columns->count; i++) {
        dlx_item cell = i % order * order + columns->items[i];
        if (cell < order)
            dlx_add_option(dlx, cell);
        else
            dlx_use(dlx, cell);
    }
    if (!dlx_seal(dlx, budget))
        return DLX_STOPPED;
    dlx_start(dlx, (struct dlx_query){.budget = budget});
    return dlx_next(dlx);
}

struct mate mate_find(const struct square *square, const struct budget *budget)
{
    /* Euler's argument. Over a transversal of a cyclic square the rows, the columns and the symbols
     * each sum to S = n(n - 1) / 2, so S + S = S modulo n, which is false for even n. A search can
     * only learn that by trying everything. */
    bool tries_parity = square->order > LARGEST_ALWAYS_SEARCHED && square->order % 2 == 0;
    for (int row = 1; tries_parity && row < square->order; row++)
        if (is_cyclic_by(square, row))
            return (struct mate){.end = MATE_NONE_BY_PARITY, .counted = true};
    struct dlx *dlx = dlx_new();
    column_list columns = {0};
    enum dlx_result listed = list_transversals(dlx, square, budget, &columns);
    struct mate mate = {
        .end = listed == DLX_FOUND ? MATE_TOO_MANY : MATE_OUT_OF_TIME,
        .transversals = columns.count / square->order,
        .counted = listed == DLX_EXHAUSTED,
    };
    if (mate.counted) {
        dlx_clear(dlx);
        enum dlx_result covered = cover_cells(dlx, square->order, &columns, budget);
        if (covered == DLX_FOUND)
            mate.square = square_new(square->order);
        /* Each transversal of the cover takes its column in the first row as its symbol. */
        for (dlx_item cell = 0; cell < square_cells(&mate.square); cell++)
            while (dlx_covering(dlx, cell) != dlx_covering(dlx, mate.square.symbols[cell]))
                mate.square.symbols[cell]++;
        if (covered != DLX_STOPPED)
            mate.end = covered == DLX_FOUND ? MATE_FOUND : MATE_NONE;
    }
    LIST_FREE(columns);
    dlx_free(dlx);
    return mate;
}
