/* cages.h: which cage each cell is drawn in, and tints by which no two neighbours match. It owns
 * its arrays. */
#ifndef VIEWS_VARIANTS_CAGES_H
#define VIEWS_VARIANTS_CAGES_H

#include "puzzle/puzzle.h"

struct cages {
    clue_id *owners; /* For each cell; NOWHERE outside any cage. */
    int *tints;      /* For each id. NOWHERE but for the cages that own their cells. */
    /* For each id. What ties the pieces of such a cage together if it is not joined; or 0. */
    char *letters;
};

/* Of two that overlap, the first owns its cells. A domino that overlaps any cage owns none. */
struct cages cages_of(const struct puzzle *puzzle);
void cages_free(struct cages *cages);

bool cages_have_letters(const struct puzzle *puzzle);
/* Whether a cage of two cells overlaps another, and so is drawn as a number on their edge. */
bool cages_stand_on_edges(const struct puzzle *puzzle);

static inline bool constraint_is_cage(const struct constraint *constraint)
{
    return constraint->type->form == FORM_AREA && constraint->type->look.shape != SHAPE_SHADE;
}

static inline bool constraint_is_domino(const struct puzzle *puzzle,
                                        const struct constraint *constraint)
{
    const int_list *cells = &constraint->cells;
    return cells->count == 2 && grid_share_side(puzzle->size, cells->items[0], cells->items[1]);
}

#endif
