/* table.h: how a link holds, draws and words each of our constraints. */
#ifndef FORMATS_FOREIGN_FPUZZLES_TABLE_H
#define FORMATS_FOREIGN_FPUZZLES_TABLE_H

#include <jansson.h>

#include "formats/yaml/tree.h"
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

/* One constraint on its way into a link. It borrows all but its cells. */
struct output {
    const struct puzzle *puzzle;
    const struct constraint *constraint;
    const struct fpuzzles_row *row;
    /* In reading order, where the order is no part of the rule: f-puzzles puts a cage's label in
     * its first cell, and a quadruple midway between the first and the last. */
    int_list cells;
};

/* For a constraint that is in force. The caller frees the cells. */
struct output output_of(const struct puzzle *puzzle, clue_id id);

json_t *output_cell_names(const struct output *output, int first, int count);
json_t *output_place_name(const struct output *output); /* Of an outside clue. */
/* The list under the key, which is made if there is none. The mapping keeps the reference. */
json_t *list_under(json_t *map, const char *key);

/* Adds the constraint's drawings, if it needs any, under the keys of their shapes. */
void output_draw(const struct output *output, json_t *root);

/* The setter's text and then every rule, a line each. The caller frees it. */
char *ruleset_of(const struct puzzle *puzzle);
/* Removes from the puzzle's text the lines that ruleset_of would add again. False if the text has
 * none, and so is not from a link of ours. */
bool ruleset_strip(struct puzzle *puzzle);

struct import {
    const struct node *root, *grid;
    struct puzzle *puzzle;
    struct text unread;
    bool unread_is_on_board; /* Some of it lies on cells, which its words do not all name. */
    struct error *error;
};

/* Makes the puzzle, with its regions and its given digits. */
bool import_board(struct import *import);
const struct node *import_cell(const struct import *import, int cell); /* Once `grid` is checked. */
bool import_constraints(struct import *import);

bool import_words(struct import *import);          /* The title, the author and the rules. */
bool import_solution(const struct import *import); /* False if there is one that does not fit. */
/* SudokuPad keeps such details as cages too, with a label like "title: One". */
bool is_detail_cage(const struct node *cage);

/* Adds a noun phrase to what was not understood, unless it is there. The first cell that `about`
 * names follows it; `about` may be NULL. */
void import_note(struct import *import, const struct node *about, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Notes each key of the mapping that says something and is not among the words of `known`. */
void import_note_keys(struct import *import, const struct node *map, const char *known);
void import_note_extras(struct import *import); /* Drawings, fog and unknown keys. */
/* Ends the list. Two puzzles that differ only in what was not read must not pass for repeats. */
void import_note_checksum(struct import *import);

#endif
