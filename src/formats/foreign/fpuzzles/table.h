/* table.h: how a link holds, draws and words each of our constraints. */
#ifndef FORMATS_FOREIGN_FPUZZLES_TABLE_H
#define FORMATS_FOREIGN_FPUZZLES_TABLE_H

#include "puzzle/puzzle.h"

/* What the key holds. The last four are lists of entries, each with any number in `value`. */
enum layout_in_json {
    AS_FLAG,     /* true. */
    AS_DIAGONAL, /* true; the key ends in the sign of its slope. */
    AS_LISTED,   /* A list, with the row's sign in it. */
    AS_MARKS,    /* The key is a cell's, and lists digits. */
    AS_CELL,     /* `cell`. */
    AS_CELLS,    /* `cells`; a clone's `cloneCells`; a quadruple's `values`. */
    AS_LINES,    /* `lines`; an arrow's circle in `cells`. */
    AS_OUTSIDE,  /* `cell`, beyond the border; a diagonal's `cells` and `direction`. */
};

/* What a `value` of 0 means to f-puzzles. */
enum zero_value { ZERO_IS_UNCLEAR, ZERO_IS_BLANK, ZERO_IS_NUMBER };

/* The drawing by which a program that lacks the constraint still shows it. */
struct picture {
    const char *colour; /* NULL if no drawing is needed. */
    /* For `fromConstraint`, or NULL. The usual add-on to f-puzzles deletes each drawing with a tag
     * that it knows, so only a constraint that the add-on draws again may have one. */
    const char *tag;
    const char *frame; /* A character around an outside clue. */
};

struct fpuzzles_row {
    const char *name;
    const char *key; /* NULL if f-puzzles has none for the rule, which then goes under OWN_KEY. */
    enum layout_in_json layout;
    const char *looks; /* What a player sees of it; or NULL, if its rule says so. */
    struct picture picture;
    const char *sign; /* Tells apart rows of one key, which stand together: an entry's `value`. */
    const char *rule; /* In place of the type's sentence, where that is about our own drawing. */
    enum zero_value zero;
    /* Optional. Whether the row serves for this one of the puzzle's own constraints. */
    bool (*fits)(const struct puzzle *puzzle, const struct constraint *constraint);
};

/* The rows that have keys, in the order of reading, ended by {0}. */
extern const struct fpuzzles_row fpuzzles_rows[];

/* The row for one of the puzzle's own constraints. It has a key only if that key means the same
 * rule to f-puzzles. Never NULL. */
const struct fpuzzles_row *fpuzzles_row_of(const struct puzzle *puzzle,
                                           const struct constraint *constraint);

bool has_usual_boxes(const struct puzzle *puzzle);

/* The keys that only our own links have. Other programs pass over them. */
#define OWN_KEY "quadrille" /* Constraints, each as a line of our files. */
#define UNREAD_KEY "unread"
#define ALL_STATED_KEY "allRulesStated"

static inline bool is_rising(const struct fpuzzles_row *diagonal)
{
    return diagonal->key[sizeof "diagonal" - 1] == '+';
}

/* The ways that an outside clue can look. Those that slant are named, as by `direction`. */
struct sight {
    const char *name;
    struct offset step;
};
enum { SIGHTS = 8 };
extern const struct sight sights[SIGHTS];

const struct sight *sight_of(struct size size, const struct constraint *outside);

#endif
