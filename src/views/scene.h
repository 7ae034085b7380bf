/* scene.h: everything to be drawn of one board at one moment. Build one in layers, each over the
 * last, draw it and free it. It borrows its puzzle and owns its arrays. */
#ifndef VIEWS_SCENE_H
#define VIEWS_SCENE_H

#include "puzzle/rules.h"
#include "puzzle/step.h"
#include "views/canvas.h"

/* What a hint draws on a slot's candidates. Inferences are numbered from 1, and 0 means none. */
struct hint_marks {
    value_set pattern;  /* The candidates that the hint's pattern is made of. */
    value_set removed;  /* The candidates that the hint rules out for good. */
    value_set lost;     /* The candidates that the hint's assumption would rule out. */
    value_set supposed; /* The digit that the hint's assumption would place. */
    int number;         /* The inference that places the supposed digit or mark. */
    int lost_number;    /* The first inference that rules out a candidate here. */
};

/* A rectangle of cells, which includes its last row and column. It is empty unless `any`. */
struct bounds {
    bool any;
    int top, left, bottom, right;
};

/* The parts of the board to scroll into view for a hint. If not all fit, the later ones win. */
enum { SPOTLIGHT_ALL, SPOTLIGHT_REASONING, SPOTLIGHT_RESULT, SPOTLIGHTS };

struct scene {
    const struct puzzle *puzzle;

    /* These arrays have an item for each slot: a cell, half cell or edge that takes a mark. */
    slot_value *marks;
    enum ink *inks;
    slot_value *rivals; /* Solution B's value, where the ink is INK_FIRST. */
    value_set *notes, *corner_marks;
    struct hint_marks *hint_marks;

    const int *colours; /* The player's colour for each cell or area; borrowed, or NULL. */

    /* These arrays are indexed by clue id. */
    clue_value *clues;
    enum flag *flags;

    enum flag *corner_flags; /* A flag for each grid point, if lines join cell corners. */

    annotation_list sides; /* The spaces that a hint labels as inside or outside the loop. */
    int_list region;       /* The cells that a hint speaks of as a whole. */
    fact_list chain;       /* A hint's chain of candidates, alternately false and true. */
    struct bounds spotlights[SPOTLIGHTS];
    bool numbered; /* Some slot shows the number of an inference. */

    int cursor;                /* A cell, or NOWHERE. */
    int cursor_point;          /* The cursor's point on a loop; NOWHERE while it sets clues. */
    int cursor_half;           /* 0, or 1 for the second symbol of a Graeco-Latin cell. */
    const int_list *selection; /* Cells; borrowed, and perhaps NULL. */
    value_set lit;             /* The digits to highlight among the notes. */
    bool dims_settled;         /* Clues that are satisfied are drawn dimly. */
    bool lit_stays;            /* The player chose the `lit` digits, so stress them more. */
    bool letters;              /* Digits above 9 are written as letters, from A. */
    bool aims_at_face;         /* The cursor shows the area that a colour would fill. */
};

static inline value_set hint_marks_digits(struct hint_marks hint_marks)
{
    return hint_marks.pattern | hint_marks.removed | hint_marks.lost | hint_marks.supposed;
}

static inline bool cursor_is_on_corner(const struct scene *scene)
{
    return puzzle_has_corners(scene->puzzle) && scene->cursor_point != NOWHERE;
}

struct scene scene_new(const struct puzzle *puzzle); /* A new scene shows only the clues. */
void scene_free(struct scene *scene);

struct word digit_name(slot_value digit, bool letters);              /* "12", or "C". */
void digits_spell(value_set digits, bool letters, struct text *out); /* "1 3 12" */

/* Names a colour that the player can give a cell. Without colours, a letter stands for it. */
const char *colour_name(int colour); /* The name's initial is the letter. */
enum ink colour_tint(int colour);

/* Sets the mark of a cell or edge. Neither this nor any function below draws over a given. */
void scene_mark(struct scene *scene, int slot, slot_value value, enum ink ink);
/* Adds every mark that is set. `marks` may be NULL. */
void scene_add_marks(struct scene *scene, const slot_value *marks, enum ink ink);
/* Adds a solution, without the crosses and rings that mark unused edges and unshaded cells. */
void scene_add_solution(struct scene *scene, const slot_value *solution, enum ink ink);
/* Adds a position's marks, notes and colours. The position must outlive the scene. */
void scene_add_position(struct scene *scene, const struct position *position);
/* Makes a number stand out wherever it is written or noted. */
void scene_light(struct scene *scene, slot_value number);
/* Shows both solutions in the slots where they differ. */
void scene_add_differences(struct scene *scene, const slot_value *first, const slot_value *second);

/* Draws a fact as an assumption, with its inference's number or 0, unless a mark is there. */
void scene_suppose(struct scene *scene, struct fact fact, int number);
void scene_annotate(struct scene *scene, const annotation_list *annotations);

/* Flags a cell or a constraint. A constraint's cells get the flag too, except FLAG_REDUNDANT, which
 * would say that their givens could be removed. */
void scene_flag(struct scene *scene, clue_id id, enum flag flag);
/* Flags a slot's cell, or the two cells or corners that its edge joins. */
void scene_flag_slot(struct scene *scene, int slot, enum flag flag);
void scene_flag_ids(struct scene *scene, const int_list *ids, enum flag flag);
void scene_flag_corners(struct scene *scene, const annotation_list *annotations, enum flag flag);
/* Flags a broken constraint and the cells to blame, but not its other cells. */
void scene_add_faults(struct scene *scene, const struct faults *faults);
void scene_suggest(struct scene *scene, int cell, clue_value clue);

#endif
