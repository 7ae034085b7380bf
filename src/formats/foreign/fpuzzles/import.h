/* import.h: one puzzle's JSON as it is being read, for the files of this folder. An import borrows
 * the tree and the error; whoever starts it owns the rest. */
#ifndef FORMATS_FOREIGN_FPUZZLES_IMPORT_H
#define FORMATS_FOREIGN_FPUZZLES_IMPORT_H

#include "formats/yaml/tree.h"
#include "puzzle/puzzle.h"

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
