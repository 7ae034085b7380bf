/* puzzle.h: the one model. A puzzle is a grid with clues; its board is a set of slots, each of
 * which takes one value. Marks and solutions are both arrays with a value for each slot.
 *
 * A puzzle owns its clues, constraints, strings and intended solution. Whoever gets a puzzle ends
 * it with puzzle_free, and whoever gets marks ends them with free. */
#ifndef PUZZLE_PUZZLE_H
#define PUZZLE_PUZZLE_H

#include "puzzle/constraint.h"

struct kind;

/* What a clue means is up to the kind. It is as wide as a slot_value. */
typedef int64_t clue_value;
enum { NO_CLUE = -1 };

typedef LIST(clue_value) clue_list;

/* Identifies a clue: a cell's number or, counting on after the last cell, a constraint. */
typedef int clue_id;

/* That a slot holds a value or, if `denied`, that it does not. */
struct fact {
    slot_value value;
    int slot;
    bool denied;
};

/* A place in the infinite mex table, from 1 at the bottom left up to TABLE_LIMIT. */
struct table_place {
    uint64_t row, column;
};
#define TABLE_LIMIT (UINT64_C(1) << 63)

/* A symmetry of the pattern of cells that have clues. See symmetry.h. */
enum symmetry {
    SYMMETRY_NONE,
    SYMMETRY_ROTATE,   /* A half turn. */
    SYMMETRY_MIRROR,   /* Left and right. */
    SYMMETRY_DIAGONAL, /* Rows become columns. The board must be square. */
    SYMMETRY_ROTATE4,  /* A quarter turn. The board must be square. */
    SYMMETRY_MIRROR4,  /* Left and right, and top and bottom. */
};

enum grade { GRADE_NONE, GRADE_EASY, GRADE_MEDIUM, GRADE_HARD, GRADE_EXPERT, GRADE_EXTREME };

const char *grade_name(enum grade grade); /* Empty for GRADE_NONE. */
enum grade grade_named(const char *name); /* In any letter case; GRADE_NONE if it is no grade. */

struct puzzle {
    const struct kind *kind;
    struct size size;
    struct size box;           /* 0 by 0 if there are no boxes, or regions replace them. */
    struct table_place origin; /* Mex: the table position of the bottom-left cell; else 1, 1. */
    int *regions;              /* The region of each cell, from 0; or NULL. */
    LIST(struct constraint) constraints;
    LIST(const struct definition *) definitions; /* The setter's own rules, used or not. */
    clue_value *clues;    /* One for each id. NO_CLUE switches a constraint off. */
    slot_value *intended; /* The setter's answer, perhaps unfinished; or NULL. */
    bool *clue_pattern;   /* The cells whose clues the setter leaves to the generator; or NULL. */
    char *title, *author, *source, *note; /* UTF-8 as the user wrote it; or NULL. */
    char *rules;                          /* The setter's words for the player; or NULL. */
    char *unread;           /* What the source held that was not understood; or NULL. */
    bool all_rules_stated;  /* The setter says that the constraints cover all of `rules`. */
    enum grade grade;       /* The grade that its file states, which may be wrong. */
    enum symmetry symmetry; /* The symmetry that the setter wants, which the clues may lack. */
    bool *filler; /* For each cell, whether the editor chose its clue; or NULL. Never stored. */
};

/* Returns a blank board with the usual box and origin, or NULL with the cause if the kind has no
 * board of that size. A Latin square too large to play is allowed here, and puzzle_settle checks
 * that it is full. */
struct puzzle *puzzle_new(const struct kind *kind, struct size size, struct error *error);
/* A blank board with regions in place of boxes, so that any side will do. It copies the regions,
 * which may be any numbers, and fails unless each has as many cells as a row. */
struct puzzle *puzzle_new_jigsaw(const struct kind *kind, struct size size, const int *regions,
                                 struct error *error);
/* Checks the finished puzzle's clues, box and origin against each other. On failure *cell is the id
 * of the clue to blame, or NOWHERE. Clues that merely break the rules are no failure. */
bool puzzle_settle(struct puzzle *puzzle, int *cell, struct error *error);
struct puzzle *puzzle_copy(const struct puzzle *puzzle);
void puzzle_free(struct puzzle *puzzle); /* Accepts NULL. */
/* Returns the puzzle if it is good. Otherwise frees the puzzle, and returns NULL. */
struct puzzle *puzzle_kept_if(struct puzzle *puzzle, bool good);

/* Compares all that affects solving, except for the clues in cells. */
bool puzzle_same_shape(const struct puzzle *one, const struct puzzle *other);
/* Whether two puzzles have the same clues, and also pass puzzle_same_shape. */
bool puzzle_same_clues(const struct puzzle *one, const struct puzzle *other);
/* False for a size that is allowed only with every clue given. */
bool puzzle_is_playable(const struct puzzle *puzzle);

static inline int puzzle_cells(const struct puzzle *puzzle)
{
    return grid_cells(puzzle->size);
}

static inline int puzzle_clue_ids(const struct puzzle *puzzle)
{
    return puzzle_cells(puzzle) + puzzle->constraints.count;
}

/* Returns NULL for the id of a cell, and for a constraint that is switched off. */
static inline const struct constraint *puzzle_constraint(const struct puzzle *puzzle, clue_id id)
{
    bool in_force = id >= puzzle_cells(puzzle) && puzzle->clues[id] != NO_CLUE;
    return in_force ? &puzzle->constraints.items[id - puzzle_cells(puzzle)] : NULL;
}

/* Returns the next constraint in force, or NULL after the last. Start by passing NULL. */
const struct constraint *constraint_after(const struct puzzle *puzzle,
                                          const struct constraint *previous);
/* Deletes a constraint, so that the ids after it go down by one. */
void puzzle_remove_constraint(struct puzzle *puzzle, clue_id id);
/* Takes over the constraint without checking it. Readers use puzzle_admit_constraint instead. */
void puzzle_add_constraint(struct puzzle *puzzle, struct constraint constraint);
bool puzzle_is_variant(const struct puzzle *puzzle); /* It has regions, or a constraint in force. */

static inline bool puzzle_has_regions(const struct puzzle *puzzle) /* Boxes count as regions. */
{
    return puzzle->regions || puzzle->box.rows > 0;
}

static inline bool puzzle_in_pattern(const struct puzzle *puzzle, int cell)
{
    return puzzle->clue_pattern && puzzle->clue_pattern[cell];
}

void puzzle_set_in_pattern(struct puzzle *puzzle, int cell, bool marked);
int puzzle_pattern_size(const struct puzzle *puzzle);

/* Replaces the puzzle's regions or boxes. The regions are checked as by puzzle_new_jigsaw. */
bool puzzle_set_regions(struct puzzle *puzzle, const int *regions, struct error *error);
int puzzle_region(const struct puzzle *puzzle, int cell); /* The cell's region or box, or else 0. */

int puzzle_slots(const struct puzzle *puzzle);
/* Counts the slots within each cell, which is 0 if slots lie between cells. */
int puzzle_parts(const struct puzzle *puzzle);
const char *puzzle_slot_noun(const struct puzzle *puzzle, int count); /* "cell", "halves" */
/* The slots that the cursor reaches from a cell. Each is NOWHERE if there is none. */
int puzzle_slot_in(const struct puzzle *puzzle, int cell, int part);
int puzzle_slot_towards(const struct puzzle *puzzle, int cell, enum direction direction);
/* Returns the face, an area that a player can colour, at this cell; or NOWHERE. */
int puzzle_face(const struct puzzle *puzzle, int cell);
struct ends puzzle_slot_cells(const struct puzzle *puzzle, int slot);
/* Lines run between points: the centres of the cells, numbered as the cells are, or their corners.
 */
bool puzzle_has_corners(const struct puzzle *puzzle);
struct size puzzle_points(const struct puzzle *puzzle);
int puzzle_cell_point(const struct puzzle *puzzle, int cell); /* Its centre or top left corner. */
/* Returns the cell that the point is named after. */
int puzzle_point_cell(const struct puzzle *puzzle, int point);
int puzzle_slot_from(const struct puzzle *puzzle, int point, enum direction direction);
slot_value puzzle_given(const struct puzzle *puzzle, int slot); /* What a clue fixes, or UNSET. */
/* Adds the cells that share a side with this one. */
void puzzle_list_neighbours(const struct puzzle *puzzle, int cell, int_list *cells);
/* Rows and columns as people count them: from the origin, which is 1, 1 for most kinds. */
struct table_place puzzle_table_place(const struct puzzle *puzzle, int cell);
int puzzle_cell_at(const struct puzzle *puzzle, struct table_place place); /* Or NOWHERE. */

/* The values that a slot can take, both ends included. */
struct value_range {
    slot_value first, last;
};
struct value_range puzzle_values(const struct puzzle *puzzle);

slot_value *marks_new(const struct puzzle *puzzle); /* The givens, and UNSET elsewhere. */
slot_value *marks_copy(const struct puzzle *puzzle, const slot_value *marks); /* NULL for NULL. */
/* Counts the marks that are set. */
int marks_count(const struct puzzle *puzzle, const slot_value *marks);
/* Whether the solution has every one of the marks that is set. */
bool marks_agree(const struct puzzle *puzzle, const slot_value *marks, const slot_value *solution);
/* Returns a copy of the marks in which each unmarked slot is set to kept or crossed. */
slot_value *marks_completed(const struct puzzle *puzzle, const slot_value *marks);

#endif
