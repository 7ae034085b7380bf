#include "solver/commission.h"

#include "puzzle/kind.h"

struct commission commission_usual(const struct kind *kind, struct size size, enum grade grade,
                                   uint64_t seed)
{
    enum symmetry symmetry = kind->given ? SYMMETRY_ROTATE : SYMMETRY_NONE;
    return (struct commission){kind, size, grade, symmetry, seed, NULL};
}

bool commission_check(const struct commission *commission, struct error *error)
{
    if (!kind_can_be_set(commission->kind))
        return fail(error, "%s puzzles are not generated", commission->kind->name);
    struct puzzle *blank = puzzle_new(commission->kind, commission->size, error);
    bool possible = blank != NULL;
    puzzle_free(blank);
    return possible;
}
