/* cages.h: which cage each cell is drawn in. A struct cages owns its arrays. */
#ifndef VIEWS_VARIANTS_CAGES_H
#define VIEWS_VARIANTS_CAGES_H

#include "puzzle/puzzle.h"

struct cages {
    clue_id *owners; /* Each cell's cage, or NOWHERE. */
    bool *overlaps;  /* For each clue id, whether it is a cage that does not own its cells. */
    /* For each clue id, the letter that marks the pieces of a scattered cage; or 0. */
    char *letters;
};

/* If two cages overlap, the first owns its cells. A domino that overlaps any cage owns none. */
struct cages cages_of(const struct puzzle *puzzle);
void cages_free(struct cages *cages);

static inline bool constraint_is_cage(const struct constraint *constraint)
{
    return constraint->type->form == FORM_AREA && constraint->type->look.shape == SHAPE_NONE;
}

static inline bool constraint_is_domino(const struct puzzle *puzzle,
                                        const struct constraint *constraint)
{
    const int_list *cells = &constraint->cells;
    return cells->count == 2 && grid_share_side(puzzle->size, cells->items[0], cells->items[1]);
}

#endif
