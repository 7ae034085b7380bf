#include "views/variants/cages.h"

#include "views/ink.h"

static const struct constraint *cage_at(const struct puzzle *puzzle, clue_id id)
{
    const struct constraint *constraint = puzzle_constraint(puzzle, id);
    return constraint && constraint_is_cage(constraint) ? constraint : NULL;
}

/* Decides which cage owns each cell, and returns the cages that own theirs. */
static int_list share_out_cells(const struct puzzle *puzzle, clue_id *owners)
{
    int *claims = NEW(int, puzzle_cells(puzzle));
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
        for (int i = 0; cage_at(puzzle, id) && i < cage_at(puzzle, id)->cells.count; i++)
            claims[cage_at(puzzle, id)->cells.items[i]]++;
    int_list drawn = {0};
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *cage = cage_at(puzzle, id);
        bool owns = cage != NULL;
        for (int i = 0; owns && i < cage->cells.count; i++)
            owns = constraint_is_domino(puzzle, cage) ? claims[cage->cells.items[i]] == 1
                                                      : owners[cage->cells.items[i]] == NOWHERE;
        for (int i = 0; owns && i < cage->cells.count; i++)
            owners[cage->cells.items[i]] = id;
        if (owns)
            LIST_PUSH(drawn, id);
    }
    free(claims);
    return drawn;
}

static int_list neighbours_of(const struct puzzle *puzzle, const clue_id *owners, clue_id id)
{
    const int_list *cells = &puzzle_constraint(puzzle, id)->cells;
    int_list neighbours = {0};
    for (int i = 0; i < cells->count * DIRECTIONS; i++) {
        int next =
            grid_step(puzzle->size, cells->items[i / DIRECTIONS], (enum direction)(i % DIRECTIONS));
        clue_id other = next == NOWHERE ? NOWHERE : owners[next];
        if (other != NOWHERE && other != id && !list_has(&neighbours, other))
            LIST_PUSH(neighbours, other);
    }
    return neighbours;
}

/* Puts last, again and again, the cage with the fewest neighbours left. On a flat map one always
 * has five or fewer, so in this order six tints are enough. */
static void order_for_tinting(int_list *order, const int_list *neighbours, int ids)
{
    int *gone = NEW(int, ids), *cages = order->items;
    for (int last = order->count - 1; last > 0; last--) {
        for (int i = last - 1; i >= 0; i--) {
            int cage = cages[i], rival = cages[last];
            if (neighbours[cage].count - gone[cage] < neighbours[rival].count - gone[rival]) {
                cages[i] = rival;
                cages[last] = cage;
            }
        }
        for (int i = 0; i < neighbours[cages[last]].count; i++)
            gone[neighbours[cages[last]].items[i]]++;
    }
    free(gone);
}

static int free_tint(const int *tints, const int_list *neighbours)
{
    bool taken[CAGE_TINTS] = {0};
    for (int i = 0; i < neighbours->count; i++)
        if (tints[neighbours->items[i]] != NOWHERE)
            taken[tints[neighbours->items[i]]] = true;
    int tint = 0;
    while (tint + 1 < CAGE_TINTS && taken[tint])
        tint++;
    return tint;
}

/* Letters that are the signs of constraints, or that look like digits, are not used. */
static void give_letters(const struct puzzle *puzzle, const int_list *drawn, char *letters)
{
    const char *next = "abcdfghijkmnpqrstuwxyzABDEFGHJKLMNPQSTUWYZ";
    for (int i = 0; i < drawn->count && *next; i++)
        if (!cells_are_joined(puzzle->size, &puzzle_constraint(puzzle, drawn->items[i])->cells))
            letters[drawn->items[i]] = *next++;
}

struct cages cages_of(const struct puzzle *puzzle)
{
    int ids = puzzle_clue_ids(puzzle);
    struct cages cages = {NEW(clue_id, ids), NEW(int, ids), NEW(char, ids)};
    for (clue_id id = 0; id < ids; id++)
        cages.owners[id] = cages.tints[id] = NOWHERE;
    int_list order = share_out_cells(puzzle, cages.owners), *neighbours = NEW(int_list, ids);
    for (int i = 0; i < order.count; i++)
        neighbours[order.items[i]] = neighbours_of(puzzle, cages.owners, order.items[i]);
    give_letters(puzzle, &order, cages.letters);
    order_for_tinting(&order, neighbours, ids);
    for (int i = 0; i < order.count; i++) {
        cages.tints[order.items[i]] = free_tint(cages.tints, &neighbours[order.items[i]]);
        LIST_FREE(neighbours[order.items[i]]);
    }
    free(neighbours);
    LIST_FREE(order);
    return cages;
}

void cages_free(struct cages *cages)
{
    free(cages->owners);
    free(cages->tints);
    free(cages->letters);
    *cages = (struct cages){0};
}
