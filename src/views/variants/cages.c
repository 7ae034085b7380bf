#include "views/variants/cages.h"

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
    struct cages cages = {NEW(clue_id, ids), NEW(bool, ids), NEW(char, ids)};
    for (clue_id id = 0; id < ids; id++)
        cages.owners[id] = NOWHERE;
    int_list drawn = share_out_cells(puzzle, cages.owners);
    for (clue_id id = puzzle_cells(puzzle); id < ids; id++)
        cages.overlaps[id] = cage_at(puzzle, id) && !list_has(&drawn, id);
    give_letters(puzzle, &drawn, cages.letters);
    LIST_FREE(drawn);
    return cages;
}

void cages_free(struct cages *cages)
{
    free(cages->owners);
    free(cages->overlaps);
    free(cages->letters);
    *cages = (struct cages){0};
}
