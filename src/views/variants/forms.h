/* forms.h: draws a puzzle's constraints, once for each form, from nothing but their looks. */
#ifndef VIEWS_VARIANTS_FORMS_H
#define VIEWS_VARIANTS_FORMS_H

#include "views/variants/cages.h"
#include "views/variants/clue_canvas.h"

void constraints_draw(const struct scene *scene, const struct cages *cages,
                      struct clue_canvas *canvas);

struct caption constraint_caption(const struct puzzle *puzzle, const struct constraint *constraint);

/* What a board must make room for. */
struct space_needed {
    bool marked; /* It has regions, or a constraint that is drawn. */
    bool lines, cages, rings;
    bool long_captions;      /* Of more than three characters, or lists of digits. */
    int outside[DIRECTIONS]; /* The characters of the longest clue on each side of the board. */
};

struct space_needed puzzle_space_needed(const struct puzzle *puzzle);

struct offset outside_sight(struct size size, const struct constraint *constraint); /* Inward. */
/* The side of the board that a clue which looks that way at that cell stands on. */
enum direction outside_side(struct size size, int cell, struct offset inward);
const char *offset_arrow(struct offset offset); /* Of a king's move. */

#endif
