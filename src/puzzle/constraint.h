/* constraint.h: a rule beyond a kind's own, such as a cage or a thermometer. Types are constants,
 * supplied by the kinds that take them. A constraint owns its lists and its line. */
#ifndef PUZZLE_CONSTRAINT_H
#define PUZZLE_CONSTRAINT_H

#include "base/error.h"
#include "base/memory.h"
#include "puzzle/geometry.h"

struct constraint;
struct kind;
struct meaning;
struct puzzle;

enum { CONSTRAINT_LIMIT = 4000, CONSTRAINT_CELL_LIMIT = 1024 };

/* Which cells a constraint may have, and so where it is drawn. */
enum constraint_form {
    FORM_GLOBAL,  /* None. */
    FORM_CELL,    /* One. */
    FORM_EDGE,    /* Two that share a side. */
    FORM_BLOCK,   /* The four of a 2x2 block. */
    FORM_LINE,    /* Each a king's move from the last. It may come back to a cell. */
    FORM_AREA,    /* Any. */
    FORM_OUTSIDE, /* A whole row, column or diagonal, from the clue inward. */
};

enum constraint_numbers { TAKES_NO_NUMBER, MAY_TAKE_NUMBER, TAKES_NUMBER, TAKES_DIGITS };

/* What a number that is left out may stand for, besides a number. */
enum { NO_NUMBER = -1, HALF_THE_SIDE = -2 };

/* The colours that constraints have by custom. The first is that of the clues. */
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

/* All that drawing knows of a type, besides its form. No two types may look alike without their
 * hues. */
struct constraint_look {
    enum hue hue;
    /* One character, or NULL. It marks a cell or an edge, labels a line, or follows a number. */
    const char *sign;
    enum stroke stroke;    /* Of a line, or of a cage in print. */
    enum shape shape, end; /* A line has them at its first and its last cell. */
};

struct constraint_type {
    const char *name; /* In files: "thermo". */
    const char *noun; /* For people: "thermometer". */
    enum constraint_form form;
    /* States what it means, as the kind's folder defines. */
    void (*require)(struct meaning *meaning);
    const char *rule; /* A sentence for players, in which {} is the number. */
    struct constraint_look look;

    enum constraint_numbers numbers;
    int usual_number; /* Where it may be left out. */

    bool needs_boxes; /* Or regions. */
    bool by_position; /* It counts rows, columns or places in a region, so it cannot be moved. */
    bool has_head;  /* A line's number counts its first cells, from any of which the rest leave. */
    bool in_halves; /* An area is two lists of cells, which may overlap. */
    bool only_compares; /* Without a number, it asks only whether digits are the same. */
    bool slants;        /* An outside clue looks along a diagonal. */

    /* Optional. Whether it could lose solutions by going. A global one is always structure. */
    bool (*is_structure)(const struct puzzle *puzzle, const struct constraint *constraint);
};

struct constraint {
    const struct constraint_type *type;
    int_list numbers, cells; /* As they were written. */
    char *line;              /* Its name, with the runs of cells that its file had; or NULL. */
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

/* In any letter case. NULL if the kind has no such type. */
const struct constraint_type *constraint_type_named(const struct kind *kind, const char *name);

/* Adds the constraint to the puzzle, or fails with the cause. It takes the constraint either way.
 * One of the cell form becomes one on each of its cells, which must be on the board. */
bool puzzle_admit_constraint(struct puzzle *puzzle, struct constraint constraint,
                             struct error *error);

typedef LIST(struct constraint) constraint_list;

/* Adds the type's constraints on these cells in this order, with no numbers yet. An outside clue
 * need only begin with them, and a rule of the whole board is offered for one cell. */
void constraints_offer(const struct puzzle *puzzle, const struct constraint_type *type,
                       const int_list *cells, constraint_list *list);
void constraint_list_free(constraint_list *list);

/* Whether it has no number, and none that goes without saying. */
bool constraint_lacks_number(const struct constraint *constraint);
void constraint_forget_line(struct constraint *constraint); /* Once that no longer names it. */

/* For these, the marks must fill its cells. */
bool constraint_holds(const struct puzzle *puzzle, const struct constraint *constraint,
                      const slot_value *marks);
/* Replaces its numbers with those that make it hold, or else with none. */
void constraint_fit_numbers(const struct puzzle *puzzle, struct constraint *constraint,
                            const slot_value *marks);

/* False for a circle of several digits that runs neither rightward nor downward, as a number is
 * read. A drawing of it would show another number. */
bool constraint_reads_forward(const struct puzzle *puzzle, const struct constraint *constraint);

/* Whether the cells, of which there is at least one, are joined side to side in one piece. */
bool cells_are_joined(struct size size, const int_list *cells);

#endif
