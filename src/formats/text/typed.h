/* typed.h: puzzles as people type, post and export them. one_line.c has those on one line. For the
 * rest, typed_lines.c says what each line is, typed_grid.c gathers the rows of one grid, and
 * typed_cells.c makes a puzzle of them. */
#ifndef FORMATS_TEXT_TYPED_H
#define FORMATS_TEXT_TYPED_H

#include "formats/text/reader.h"

/* A sudoku on one line stands alone, or as a field among ids, ratings and its solution. */
bool line_read(struct reader *reader, const char *line);
bool line_write(const struct puzzle *puzzle, struct text *out, struct error *error);
/* Writes the player's digits as if they were givens, since a line cannot tell them apart. */
bool line_write_marks(const struct puzzle *puzzle, const slot_value *marks, struct text *out,
                      struct error *error);

#define BLANK_SIGNS "._*-xX"

/* Fills the clues from one character for each cell, working out whether they are 1-9A-G, 0-9A-F or
 * A-P. On failure *cell is the one to blame, or NOWHERE. */
bool alphabet_read(const char *characters, struct puzzle *puzzle, int *cell, struct error *error);

bool typed_read(struct reader *reader, const char *line);
/* Whether a size that a file states fits the board: either way round, or as that of its boxes. */
bool size_describes(struct size stated, struct size board);

enum line_sort {
    LINE_GAP,  /* A blank line or a comment. */
    LINE_RULE, /* A line drawn between boxes, or round the grid. */
    /* Only dashes: an empty row if other rows use dashes for blanks, or else a divider. */
    LINE_DASHES,
    LINE_EMPTY,    /* A spreadsheet's separators alone. */
    LINE_ROW,      /* A row of cells. */
    LINE_DOUBTFUL, /* A row if it is as wide as its neighbours, and else a heading. */
    LINE_TITLE,    /* A title, or a row with a bad cell: only the count of rows can tell. */
    LINE_PROSE,
};

struct typed_line {
    enum line_sort sort;
    struct row row;     /* The caller's to free. */
    struct size header; /* The size that the line gives if it could be "ROWS COLUMNS"; else zero. */
    int number;         /* The line's value if it is a short number alone; else 0. */
    struct size size;   /* The size that the line gives if it is like "6x6"; else zero. */
    enum likeness likeness; /* What the line looks like if it turns out to be no row. */
    bool has_long_run;      /* The line has a word as long as a one-line sudoku. */
    struct place place;     /* Where it starts in the input, once it is gathered into a grid. */
    bool after_gap;
};

struct typed_line typed_line_cut(const char *text, int number);
/* A row with a bad cell may look like prose or a comment. This cuts it as its neighbour was cut,
 * and calls it a LINE_ROW or a LINE_TITLE if it then fits. */
struct typed_line typed_line_recut(const char *text, int number, const struct row *neighbour);
/* Whether a line is only grid corners, as in "+ + + +", or corners and the edges joining them. */
bool is_corner_line(const char *text, bool with_edges);
/* Between two lines of corners, an empty cell may be just a space. This returns the row with a dot
 * for each of those, or NULL if it does not fit the corners. The caller frees it. */
char *fill_between_corners(const char *text, const char *corners);
/* Whether the line starts with a # that is neither a black pearl nor a spreadsheet's #N/A. */
bool is_comment_line(const char *text);
/* Whether a word is a number, a blank, a pair or a pearl. */
bool is_cell_sign(const char *word);

/* Counts the sorts of cell in some rows. */
struct signs {
    int numbers, pairs, pearls, letters; /* `letters` leaves out the pearls and the blanks. */
    int blanks, dashes, stars; /* `blanks` includes the dashes, the stars and the zeros. */
    int zeros, above_three;
};

void signs_add(struct signs *signs, const struct row *row);
/* No board with a shorter side is guessed to be a slitherlink. */
enum { LEAST_GUESSED_SLITHERLINK = 5 };
/* Whether the cells suggest slitherlink: numbers up to 3 and blanks, on a board wider than 4. */
bool signs_suit_slitherlink(struct signs signs, int width);

struct typed_grid {
    row_list rows;
    struct size header;
    int band; /* The rows above the first inner divider or gap, or 0. */
    bool has_rules;
};

/* Turns a typed grid into a puzzle or an error in the reader. It may alter the grid's rows. */
void typed_interpret(struct reader *reader, struct typed_grid *grid);

#endif
