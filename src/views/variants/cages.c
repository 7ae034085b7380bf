#include "views/variants/cages.h"

static const struct constraint *cage_at(const struct puzzle *puzzle, clue_id id)
{
    const struct constraint *constraint = puzzle_constraint(puzzle, id);
    return constraint && constraint_is_cage(constraint) ? constraint : NULL;
}

struct cages cages_of(const struct puzzle *puzzle)
{
    /* Letters that are the signs of constraints, or that look like digits, are not used. */
    const char *letter = "abcdfghijkmnpqrstuwxyzABDEFGHJKLMNPQSTUWYZ";
    int ids = puzzle_clue_ids(puzzle), *claims = NEW(int, puzzle_cells(puzzle));
    struct cages cages = {NEW(clue_id, ids), NEW(bool, ids), NEW(char, ids)};
    for (clue_id id = 0; id < ids; id++) {
        cages.owners[id] = NOWHERE;
        for (int i = 0; cage_at(puzzle, id) && i < cage_at(puzzle, id)->cells.count; i++)
            claims[cage_at(puzzle, id)->cells.items[i]]++;
    }
    for (clue_id id = puzzle_cells(puzzle); id < ids; id++) {
        const struct constraint *cage = cage_at(puzzle, id);
        if (!cage)
            continue;
        const int *cells = cage->cells.items;
        for (int i = 0; i < cage->cells.count; i++)
            cages.overlaps[id] |= constraint_is_domino(puzzle, cage)
                                      ? claims[cells[i]] > 1
                                      : cages.owners[cells[i]] != NOWHERE;
        for (int i = 0; !cages.overlaps[id] && i < cage->cells.count; i++)
            cages.owners[cells[i]] = id;
        if (!cages.overlaps[id] && *letter && !cells_are_joined(puzzle->size, &cage->cells))
            cages.letters[id] = *letter++;
    }
    free(claims);
    return cages;
}

void cages_free(struct cages *cages)
{
    free(cages->owners);
    free(cages->overlaps);
    free(cages->letters);
    *cages = (struct cages){0};
}
