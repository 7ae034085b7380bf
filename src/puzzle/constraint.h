/* constraint.h: rules beyond a kind's own, such as cages and thermometers: their types, the check
 * that a reader's constraints must pass, and the fitting of constraints to cells and digits. Types
 * are constants, supplied by the kinds that take them. A constraint owns its lists and its line. */
#ifndef PUZZLE_CONSTRAINT_H
#define PUZZLE_CONSTRAINT_H

#include "base/error.h"
#include "base/memory.h"
#include "puzzle/geometry.h"

struct constraint;
struct definition;
struct kind;
struct puzzle;
struct requirement;

enum { CONSTRAINT_LIMIT = 4000, CONSTRAINT_CELL_LIMIT = 1024 };

/* Which cells a constraint may have, and so where it is drawn. */
enum constraint_form {
    FORM_GLOBAL,  /* No cells. */
    FORM_CELL,    /* One cell. */
    FORM_EDGE,    /* Two cells that share a side. */
    FORM_BLOCK,   /* The four cells of a 2x2 block. */
    FORM_LINE,    /* Each cell is a king's move from the last. Cells may repeat. */
    FORM_AREA,    /* Any cells. */
    FORM_OUTSIDE, /* A whole row, column or diagonal, from the clue inward. */
};

enum constraint_numbers { TAKES_NO_NUMBER, MAY_TAKE_NUMBER, TAKES_NUMBER, TAKES_DIGITS };

/* Special values of a type's `usual_number`. */
enum { NO_NUMBER = -1, HALF_THE_SIDE = -2 };

/* The customary colours of constraints. HUE_NONE means the colour of the clues. */
enum hue {
    HUE_NONE,
    HUE_GREY,
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_TEAL,
    HUE_BLUE,
    HUE_PURPLE,
    HUE_PINK,
};

enum stroke { STROKE_HEAVY, STROKE_LIGHT, STROKE_DOUBLE, STROKE_DOTTED };

enum shape {
    SHAPE_NONE,
    SHAPE_BULB,
    SHAPE_RING,
    SHAPE_POINT, /* An arrow's head or, on an edge, a sign that points at the first cell. */
    SHAPE_DISC,
    SHAPE_SQUARE,
    SHAPE_OUTWARD, /* Marks that point at the neighbours, or away from them. */
    SHAPE_INWARD,
    SHAPE_SHADE, /* Fills its cells. An area without it is a cage. */
};

/* How a type is drawn, besides its form. Any two types must differ in more than their hue, so that
 * they can be told apart without colour. */
struct constraint_look {
    enum hue hue;
    /* A character, or NULL, drawn on a cell or an edge, as a line's label, or after a number. */
    const char *sign;
    enum stroke stroke;    /* How a line is drawn, or a printed cage. */
    enum shape shape, end; /* Drawn at a line's first and last cell. */
};

struct constraint_type {
    /* In files: "thermo". A setter's own rule has its name and its test here, so that it matches no
     * other type, and only constraint_type_word is fit to be shown. */
    const char *name;
    const char *noun; /* For people: "thermometer". */
    enum constraint_form form;
    /* Tells the kind's solver what a constraint of this type demands of its cells. */
    const struct requirement *requirement;
    const char *rule; /* A sentence for players, in which {} is the number. */
    struct constraint_look look;

    enum constraint_numbers numbers;
    int usual_number; /* What the number is when it is left out. */

    bool needs_boxes;   /* The board must have boxes or regions. */
    bool by_position;   /* The rule depends on where its cells are on the board. */
    bool has_head;      /* A line's number says how many cells form its head, as on an arrow. */
    bool in_halves;     /* An area is two lists of cells, which may overlap. */
    bool only_compares; /* With no number, the rule asks only whether digits are equal. */
    bool slants;        /* An outside clue looks along a diagonal. */

    const struct definition *definition; /* NULL unless it is a setter's own rule. */
    const char *every; /* The word after "every", if such a rule is on the whole board. */

    /* Optional. Whether taking the constraint away could lose solutions. A global constraint always
     * counts as structure. */
    bool (*is_structure)(const struct puzzle *puzzle, const struct constraint *constraint);
};

struct constraint {
    const struct constraint_type *type;
    int_list numbers, cells; /* Both are in the order in which they were written. */
    char *line; /* The constraint as its file wrote it, such as "thermo r1c1..r1c4"; or NULL. */
};

struct constraint constraint_copy(const struct constraint *constraint);
void constraint_free(struct constraint *constraint);
bool constraint_equal(const struct constraint *one, const struct constraint *other);

/* The first number, or what stands for it when it is left out, or else NO_NUMBER. */
int constraint_number(const struct puzzle *puzzle, const struct constraint *constraint);
/* Adds the type's sentence, with the number in it. */
void constraint_spell_rule(const struct puzzle *puzzle, const struct constraint *constraint,
                           struct text *out);
/* The sentence for the rule that holds without any constraint. */
const char *puzzle_basic_rule(const struct puzzle *puzzle);

const char *constraint_type_word(const struct constraint_type *type); /* Its name in files. */
/* Finds one of the kind's types or ready-made rules by its name, in any letter case; or returns
 * NULL. A name in a puzzle is found by puzzle_type_named. */
const struct constraint_type *constraint_type_named(const struct kind *kind, const char *name);

/* Adds the constraint to the puzzle if it has the numbers and cells that its form asks for, or else
 * fails with the cause. It takes over the constraint either way. A constraint of the cell form
 * becomes one for each of its cells. The cells must be on the board. */
bool puzzle_admit_constraint(struct puzzle *puzzle, struct constraint constraint,
                             struct error *error);

typedef LIST(struct constraint) constraint_list;

/* Lists each constraint of this type that could lie on these cells in this order, with no numbers
 * yet. An outside clue need only begin with the cells, and a global rule is offered when there is
 * just one cell. */
void constraints_offer(const struct puzzle *puzzle, const struct constraint_type *type,
                       const int_list *cells, constraint_list *list);
void constraint_list_free(constraint_list *list);

/* Whether the constraint could take a number, but has none and no usual one. */
bool constraint_lacks_number(const struct constraint *constraint);
/* Drops the constraint's source text, which goes stale. Call it after changing the constraint. */
void constraint_forget_line(struct constraint *constraint);

/* Whether the marks, which must fill its cells, satisfy the constraint. */
bool constraint_holds(const struct puzzle *puzzle, const struct constraint *constraint,
                      const slot_value *marks);
/* Replaces the constraint's numbers with those that the marks satisfy, or with none if no numbers
 * would do. The marks must fill its cells. */
void constraint_fit_numbers(const struct puzzle *puzzle, struct constraint *constraint,
                            const slot_value *marks);

/* Whether an arrow's circle of several digits runs rightward or downward, as a number is read. A
 * drawing of any other would show the wrong number. True for all other constraints. */
bool constraint_reads_forward(const struct puzzle *puzzle, const struct constraint *constraint);

/* Lists the cells from `first`, which may be NOWHERE, to the border. The caller frees the list. */
int_list cells_from(struct size size, int first, struct offset step);
/* Whether the cells cross the whole board, from border to border. */
bool is_sight_line(struct size size, const int_list *cells, bool slants);
/* Whether the cells, of which there is at least one, are joined side to side in one piece. */
bool cells_are_joined(struct size size, const int_list *cells);

#endif
