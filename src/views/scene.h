/* scene.h: everything to be drawn of one board at one moment. Build one in layers, each over the
 * last, draw it and free it. It borrows its puzzle and owns its arrays. */
#ifndef VIEWS_SCENE_H
#define VIEWS_SCENE_H

#include "puzzle/position.h"
#include "puzzle/rules.h"
#include "puzzle/step.h"
#include "views/canvas.h"

/* What a hint says of a slot, beyond any mark. A number is that of an inference, or 0. */
struct hint_marks {
    value_set pattern;  /* The candidates that it is made of. */
    value_set removed;  /* Those that it rules out for good. */
    value_set lost;     /* Those that its supposition would rule out. */
    value_set supposed; /* The digit that its supposition would place. */
    int number;         /* Of the supposed digit or mark. */
    int lost_number;
};

/* Rows and columns, all four included. */
struct bounds {
    bool any;
    int top, left, bottom, right;
};

/* The parts of the board that a hint is drawn on. Each matters more than the one before. */
enum { SPOTLIGHT_ALL, SPOTLIGHT_REASONING, SPOTLIGHT_RESULT, SPOTLIGHTS };

struct scene {
    const struct puzzle *puzzle;

    /* For each slot. */
    slot_value *marks;
    enum ink *inks;
    slot_value *rivals; /* Solution B's value, where the ink is INK_FIRST. */
    value_set *notes, *corner_marks;
    struct hint_marks *hint_marks;

    const int *colours; /* The player's, for each face; borrowed, and NULL if there are none. */

    /* For each clue id. */
    clue_value *clues;
    enum flag *flags;

    enum flag *corner_flags; /* For each point, where lines join corners. */

    annotation_list sides; /* The spaces that a walk passes through. */
    int_list region;       /* The cells that a hint speaks of as a whole. */
    struct bounds spotlights[SPOTLIGHTS];
    bool numbered; /* It has the numbers of inferences. */

    int cursor;                /* A cell, or NOWHERE. */
    int cursor_point;          /* Where it is among the lines; NOWHERE while it sets clues. */
    int cursor_half;           /* 0, or 1 for the second half of a pair. */
    const int_list *selection; /* Cells; borrowed, and perhaps NULL. */
    value_set lit;             /* The notes to stand out. */
    bool dims_settled;
    bool lit_stays;    /* The player chose them, so they stand out the more. */
    bool letters;      /* A for 10, and so on. */
    bool aims_at_face; /* A colour is about to go there. */
};

static inline value_set hint_marks_digits(struct hint_marks hint_marks)
{
    return hint_marks.pattern | hint_marks.removed | hint_marks.lost | hint_marks.supposed;
}

struct scene scene_new(const struct puzzle *puzzle); /* The clues alone. */
void scene_free(struct scene *scene);

struct pencil_marks scene_pencil_marks(const struct scene *scene,
                                       int slot);                    /* None under a mark. */
struct word digit_name(slot_value digit, bool letters);              /* "12", or "C". */
void digits_spell(value_set digits, bool letters, struct text *out); /* "1 3 12" */

/* Givens stay as they are under all of these. */
void scene_mark(struct scene *scene, int slot, slot_value value, enum ink ink);
/* Every mark that is set; NULL adds none. */
void scene_add_marks(struct scene *scene, const slot_value *marks, enum ink ink);
/* A solution without its crosses and rings. */
void scene_add_solution(struct scene *scene, const slot_value *solution, enum ink ink);
/* With its notes and colours. It must outlive the scene. */
void scene_add_position(struct scene *scene, const struct position *position);
/* Makes a number stand out wherever it is written or noted. */
void scene_light(struct scene *scene, slot_value number);
/* Both solutions, in the slots where they differ. */
void scene_add_differences(struct scene *scene, const slot_value *first, const slot_value *second);

/* Draws a fact as only supposed, with the number of its inference or 0, if the slot is unmarked. */
void scene_suppose(struct scene *scene, struct fact fact, int number);
void scene_annotate(struct scene *scene, const annotation_list *annotations);

/* A constraint's cells too, unless that would call their own clues redundant. */
void scene_flag(struct scene *scene, clue_id id, enum flag flag);
void scene_flag_slot(struct scene *scene, int slot,
                     enum flag flag); /* Each cell or corner that it joins. */
void scene_flag_ids(struct scene *scene, const int_list *ids, enum flag flag);
void scene_flag_corners(struct scene *scene, const annotation_list *annotations, enum flag flag);
/* Flags a broken constraint and the cells to blame, but not its other cells. */
void scene_add_faults(struct scene *scene, const struct faults *faults);
void scene_suggest(struct scene *scene, int cell, clue_value clue);

#endif
