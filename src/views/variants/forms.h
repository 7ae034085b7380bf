/* forms.h: turns a puzzle's constraints into shapes, by their forms and looks alone. The shapes go
 * to a clue canvas: that of characters, that of print, or the survey of legibility.c. */
#ifndef VIEWS_VARIANTS_FORMS_H
#define VIEWS_VARIANTS_FORMS_H

#include "views/scene.h"

/* How a cell, or a cage, takes part in the drawing of cages. */
struct caging {
    clue_id owner; /* For a cell, the cage that it is drawn in, or NOWHERE. */
    bool overlaps; /* For a cage, whether it lies over another and so owns no cells. */
    char letter;   /* For a scattered cage, the letter that marks its pieces; else 0. */
};

/* Returns an array by clue id, which the caller frees. If two cages overlap, the first owns its
 * cells. A domino that overlaps any cage owns none. */
struct caging *cages_of(const struct puzzle *puzzle);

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

/* Some cells of one constraint, borrowed, and how to draw them. */
struct piece {
    const int *cells;
    int count;
    const struct constraint *constraint;
    const struct constraint_look *look;
    enum flag flag;
    clue_id id;
};

/* The text that a constraint shows on the board. */
struct caption {
    struct word text;   /* "17", "24×", "w4", "X", "23↘", or nothing. */
    struct word number; /* Only the number in that text. */
    value_set digits;   /* The digits that a cell may hold, if it lists them; else 0. */
    bool overlaps;      /* Its cage lies over another. */
};

/* An implementation puts this first in a struct of its own. Borders and lines are drawn first, and
 * labels last. Each function returns false if its shape had no room to show in full. A canvas
 * that wants no text may leave `edge`, `corner`, `label` and `outside` NULL together. */
struct clue_canvas {
    /* Draws a cage's border. It `overlaps` if it lies over another cage. If this is NULL, grid
     * lines serve as borders, and so cannot show such a cage. */
    bool (*border)(struct clue_canvas *canvas, struct piece piece, bool overlaps);
    /* Draws a line through the centres of the cells, with the constraint's symbol if any. */
    bool (*path)(struct clue_canvas *canvas, struct piece piece, struct caption caption);
    /* Draws a shape in each cell, or one ring round them all. `letter` tells the piece from others
     * of its type, or is 0. With SHAPE_NONE only the letter is drawn. */
    bool (*emblem)(struct clue_canvas *canvas, struct piece piece, enum shape shape, char letter);
    /* Draws the constraint's dot or other shape, or its caption, on the side between two cells. */
    bool (*edge)(struct clue_canvas *canvas, struct piece piece, struct caption caption);
    /* Draws the constraint's digits in a circle where four cells meet, at the top left of `cell`.
     */
    bool (*corner)(struct clue_canvas *canvas, struct piece piece, int cell);
    /* Writes the caption in the top left cell, or the bottom right one if it `overlaps`. */
    bool (*label)(struct clue_canvas *canvas, struct piece piece, struct caption caption);
    /* Writes the caption outside the board, one step before the first cell. */
    bool (*outside)(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                    struct caption caption);

    /* Is called for each constraint that did not show in full. It may be NULL. */
    void (*hidden)(struct clue_canvas *canvas, clue_id id);
};

static inline bool piece_has(struct piece piece, int cell)
{
    for (int i = 0; i < piece.count; i++)
        if (piece.cells[i] == cell)
            return true;
    return false;
}

/* Returns the first of some cells in reading order, or the last. */
static inline int outermost_cell(const int *cells, int count, bool last)
{
    int cell = cells[0];
    for (int i = 1; i < count; i++)
        cell = last ? MAX(cell, cells[i]) : MIN(cell, cells[i]);
    return cell;
}

static inline bool has_chevrons(enum shape shape)
{
    return shape == SHAPE_OUTWARD || shape == SHAPE_INWARD;
}

/* Says whether a shaded cell gets a capital letter in print, since shades differ only in hue. */
static inline bool look_has_initial(const struct constraint_look *look)
{
    return look->shape == SHAPE_SHADE && look->sign[0] >= 'A' && look->sign[0] <= 'Z';
}

void constraints_draw(const struct scene *scene, struct clue_canvas *canvas);

struct caption constraint_caption(const struct puzzle *puzzle, const struct constraint *constraint);

/* Returns the id of one constraint for each rule that the puzzle uses. Global rules come first,
 * since nothing on the board shows them. The caller frees the list. */
int_list puzzle_rule_examples(const struct puzzle *puzzle);
/* Says whether two of the puzzle's rules are drawn alike, so that only symbols tell them apart. */
bool look_has_rival(const struct puzzle *puzzle, const int_list *examples,
                    const struct constraint_look *look, enum constraint_form form);

static inline bool type_has_rival(const struct puzzle *puzzle, const struct constraint_type *type)
{
    int_list examples = puzzle_rule_examples(puzzle);
    bool has_rival = look_has_rival(puzzle, &examples, &type->look, type->form);
    LIST_FREE(examples);
    return has_rival;
}

/* The extra space that a board's constraints need. */
struct space_needed {
    bool marked; /* The puzzle has regions, or a constraint that is drawn. */
    bool cages;
    bool long_captions;      /* Some caption is over three characters, or lists digits. */
    int outside[DIRECTIONS]; /* The characters of the longest clue on each side of the board. */
};

struct space_needed puzzle_space_needed(const struct puzzle *puzzle);

/* Returns the direction in which a clue outside the board looks into it. */
struct offset outside_sight(struct size size, const struct constraint *constraint);
/* Returns the side of the board that an outside clue is on, from its first cell and direction. */
enum direction outside_side(struct size size, int cell, struct offset inward);
const char *offset_arrow(struct offset offset); /* Such as "↘", for a step to a neighbour. */

#endif
