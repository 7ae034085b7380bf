/* Hitori as exact cover. Each cell is a primary item with two options. Keeping the cell uses a
 * secondary item for each set of twins that it is in, and shading it uses one for each of its
 * sides. */
#include "puzzle/encoding.h"
#include "kinds/hitori/hitori.h"
#include "kinds/hitori/walls.h"
#include "kinds/numbers/numbers.h"

/* For each cell, the item that it shares with its twins along a line, or NOWHERE. */
static dlx_item *add_twin_items(const struct puzzle *puzzle, struct dlx *dlx, enum direction along)
{
    /* The array is rewritten in place, from twins to items. A cell's earlier twin has its item by
     * the time that the cell is reached. */
    int *items = numbers_earlier_twins(puzzle->size, puzzle->clues, along);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        int twin = items[cell];
        if (twin == NOWHERE)
            continue;
        if (items[twin] == NOWHERE)
            items[twin] = dlx_add_secondary(dlx, 1);
        items[cell] = items[twin];
    }
    return items;
}

void hitori_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct dlx *dlx = encoding->dlx;
    struct size size = puzzle->size;
    dlx_item first_cell = dlx_add_primary(dlx, grid_cells(size));
    dlx_item first_side = dlx_add_secondary(dlx, grid_edges(size));
    dlx_item *twins[] = {add_twin_items(puzzle, dlx, EAST), add_twin_items(puzzle, dlx, SOUTH)};
    for (int cell = 0; cell < grid_cells(size); cell++) {
        encoding->slots[cell] = (struct binding){KEPT, dlx_add_option(dlx, first_cell + cell), 2};
        for (int i = 0; i < COUNT_OF(twins); i++)
            if (twins[i][cell] != NOWHERE)
                dlx_use(dlx, twins[i][cell]);
        dlx_add_option(dlx, first_cell + cell);
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int side = grid_edge(size, cell, direction);
            if (side != NOWHERE)
                dlx_use(dlx, first_side + side);
        }
    }
    free(twins[0]);
    free(twins[1]);
    walls_attach(dlx, size);
    encoding->rule_left_out = "the kept cells form one connected region";
}

void hitori_list_bans(const struct puzzle *puzzle, int cell, struct bans *bans)
{
    struct size size = puzzle->size;
    for (int i = 0; i < size.rows + size.columns; i++) {
        int twin = line_mate(size, cell, i);
        if (twin != cell && puzzle->clues[twin] == puzzle->clues[cell])
            LIST_PUSH(bans->list,
                      (struct ban){{{KEPT, cell, false}, {KEPT, twin, false}}, 2, twin});
    }
}
