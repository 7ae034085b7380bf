/* table.h: the table of how a link holds, draws and words each of our constraints, and what the
 * reader and the writer share. The reader remakes our drawings and sentences, so as to tell them
 * from the setter's own. Only the files of this folder include it. */
#ifndef FORMATS_FOREIGN_FPUZZLES_TABLE_H
#define FORMATS_FOREIGN_FPUZZLES_TABLE_H

#include <jansson.h>

#include "formats/yaml/tree.h"
#include "puzzle/puzzle.h"

/* How a key holds its constraints. With AS_CELL, AS_CELLS, AS_LINES and AS_OUTSIDE it is a list of
 * entries, each of which may have a number in `value`. */
enum layout_in_json {
    AS_FLAG,     /* The value is true. */
    AS_DIAGONAL, /* The value is true, and the key ends in the sign of the slope. */
    AS_LISTED,   /* The value is a list that has the row's sign in it. */
    AS_MARKS,    /* The key is a cell's, and lists digits. */
    AS_CELL,     /* An entry has `cell`. */
    AS_CELLS,    /* An entry has `cells`, and perhaps `cloneCells` or a quadruple's `values`. */
    AS_LINES,    /* An entry has `lines`, and an arrow has its circle in `cells`. */
    AS_OUTSIDE,  /* An entry has a `cell` off the board; a diagonal adds `cells` and `direction`. */
};

/* What a `value` of 0 means to f-puzzles. */
enum zero_value { ZERO_IS_UNCLEAR, ZERO_IS_BLANK, ZERO_IS_NUMBER };

/* The drawing by which a program that lacks the constraint still shows it. */
struct artwork {
    const char *colour; /* NULL if no drawing is needed. */
    /* The value of `fromConstraint`, or NULL. The usual add-on to f-puzzles deletes each drawing
     * whose tag it knows, so only a constraint that the add-on draws again may have one. */
    const char *tag;
    const char *frame; /* A character around an outside clue. */
};

struct fpuzzles_row {
    const char *name;
    const char *key; /* NULL if f-puzzles has none for the rule, which then goes under OWN_KEY. */
    enum layout_in_json layout;
    /* How the rules text describes the drawing; NULL if the rule's sentence does so. */
    const char *looks;
    struct artwork picture;
    const char *sign; /* The `value` that selects this row, among adjacent rows with one key. */
    const char *rule; /* Replaces the type's sentence, if that describes our own drawing. */
    enum zero_value zero;
    /* If this is not NULL, the row serves only the constraints for which it returns true. */
    bool (*fits)(const struct puzzle *puzzle, const struct constraint *constraint);
};

/* The rows that have keys, in the order of reading, ended by {0}. */
extern const struct fpuzzles_row fpuzzles_rows[];

/* Returns the row for one of the puzzle's constraints, and never NULL. The row has a key only if
 * that key means the same rule to f-puzzles. */
const struct fpuzzles_row *fpuzzles_row_of(const struct puzzle *puzzle,
                                           const struct constraint *constraint);

bool has_usual_boxes(const struct puzzle *puzzle);

/* The keys that only our own links have. Other programs pass over them. */
#define OWN_KEY "quadrille"          /* Constraints, each as a line of our files. */
#define DEFINE_KEY "quadrilleDefine" /* The setter's own rules, as under `define`. */
#define UNREAD_KEY "unread"
#define ALL_STATED_KEY "allRulesStated"

/* The directions from an outside clue into the grid. Diagonals have their `direction` names. */
struct sight {
    const char *name;
    struct offset step;
};
enum { SIGHTS = 8 };
extern const struct sight sights[SIGHTS];

const struct sight *sight_of(struct size size, const struct constraint *outside);

/* An output is one constraint that is being written into a link. It owns only its list of cells. */
struct output {
    const struct puzzle *puzzle;
    const struct constraint *constraint;
    const struct fpuzzles_row *row;
    /* The cells are sorted if their order is no part of the rule, because f-puzzles puts a cage's
     * label in its first cell, and a quadruple midway between the first and the last. */
    int_list cells;
};

/* The constraint must be one of the puzzle's. The caller frees the output's cells. */
struct output output_of(const struct puzzle *puzzle, const struct constraint *constraint);

/* Adds the constraint's drawings, if it needs any, under the keys of their shapes. */
void output_draw(const struct output *output, json_t *root);

/* Removes from the puzzle's text the sentences that writing a link would add again. Returns false
 * if the text has none, and so is not from a link of ours. */
bool ruleset_strip(struct puzzle *puzzle);

/* One puzzle's JSON as it is being read. An import borrows the tree and the error. */
struct import {
    const struct node *root, *grid;
    struct puzzle *puzzle;
    struct constraint next; /* The cells and numbers of the constraint that is being read. */
    struct text unread;
    bool unread_is_on_board; /* An unread item is on the grid; see import_note_checksum. */
    struct error *error;
};

const struct node *import_cell(const struct import *import, int cell); /* The cell's JSON. */
/* Whether the cage only carries a detail for SudokuPad, with a label such as "title: One". */
bool is_detail_cage(const struct node *cage);

/* Adds a noun phrase to the list of what was not understood, unless it is there already. If `about`
 * is not NULL, the first cell that it names is added to the phrase. */
void import_note(struct import *import, const struct node *about, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Reports as unread each non-empty key of the mapping that is not a word of `known`. */
void import_note_keys(struct import *import, const struct node *map, const char *known);
void import_note_extras(struct import *import); /* Notes drawings, fog and unknown keys. */
/* Ends the list with a checksum of the JSON, so that two puzzles that differ only in what was not
 * read do not pass for repeats. */
void import_note_checksum(struct import *import);

#endif
