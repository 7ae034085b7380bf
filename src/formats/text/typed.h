/* typed.h: grids as people type, post and export them. typed_lines.c says what each line is,
 * typed_grid.c gathers the rows of one grid, and typed_cells.c makes a puzzle of them. */
#ifndef FORMATS_TEXT_TYPED_H
#define FORMATS_TEXT_TYPED_H

#include "formats/text/reader.h"
#include "formats/text/rows.h"

bool typed_read(struct reader *reader, const char *line);
/* Whether a size that a file states fits the board: either way round, or as that of its boxes. */
bool size_describes(struct size stated, struct size board);

enum line_sort {
    LINE_GAP,      /* Blank, or a comment. */
    LINE_RULE,     /* Between boxes, or a frame. */
    LINE_DASHES,   /* A rule or an empty row, as the other rows use dashes or not. */
    LINE_EMPTY,    /* A spreadsheet's separators alone. */
    LINE_ROW,      /* Cells. */
    LINE_DOUBTFUL, /* A row if it is as wide as its neighbours, and else a heading. */
    LINE_TITLE,    /* A title, or a row with a bad cell: only the count of rows can tell. */
    LINE_PROSE,
};

struct typed_line {
    enum line_sort sort;
    struct row row;         /* The caller's to free. */
    struct size header;     /* If the line could be "ROWS COLUMNS"; else zero. */
    int number;             /* If the line is a short number alone; else 0. */
    struct size size;       /* If the line is as "6x6"; else zero. */
    enum likeness likeness; /* If it turns out to be no row. */
    bool has_long_run;      /* As a one-line sudoku has. */
};

struct typed_line typed_line_cut(const char *text, int number);
/* A row with a bad cell may look like prose or a comment. This cuts it as its neighbour was cut,
 * and calls it a LINE_ROW or a LINE_TITLE if it then fits. */
struct typed_line typed_line_recut(const char *text, int number, const struct row *neighbour);
/* Whether a rule is corners alone, as in "+ + + +", or corners and the edges that join them. */
bool is_corner_line(const char *text, bool with_edges);
/* Between two lines of corners, an empty cell may be just a space. This returns the row with a dot
 * for each of those, or NULL if it does not fit the corners. The caller frees it. */
char *fill_between_corners(const char *text, const char *corners);
/* Whether it starts with a # that is neither a black pearl nor a spreadsheet's #N/A. */
bool is_comment_line(const char *text);
/* Whether a word is a number, a blank, a pair or a pearl. */
bool is_cell_sign(const char *word);

/* What the cells of some rows are. */
struct signs {
    int numbers, pairs, pearls, letters; /* The last are those that are no pearl or blank. */
    int blanks, dashes, stars;           /* Blanks include the other two, and zeros. */
    int zeros, above_three;
};

void signs_add(struct signs *signs, const struct row *row);
enum { LEAST_GUESSED_SLITHERLINK = 5 }; /* Its side. */
/* On a wider board than a 4x4 sudoku, numbers up to 3 among blanks can hardly be anything else. */
bool signs_suit_slitherlink(struct signs signs, int width);

struct typed_grid {
    row_list rows;
    struct size header;
    int band; /* The rows above the first inner rule or gap, or 0. */
    bool has_rules;
};

/* Leaves a puzzle or an error in the reader. It may drop rows and change cells. */
void typed_interpret(struct reader *reader, struct typed_grid *grid);

#endif
