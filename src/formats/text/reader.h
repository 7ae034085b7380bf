/* reader.h: what the readers of the text formats share. Each is offered the line just read, and
 * says whether it is its own. If so it reads on to the end of its puzzle, and leaves either that or
 * an error in the reader. */
#ifndef FORMATS_TEXT_READER_H
#define FORMATS_TEXT_READER_H

#include "formats/text/input.h"
#include "formats/text/rows.h"

/* A list of clues has a cell or two to a row, and the clues round a board have a row to a side. */
enum { WIDEST_LIST = 4 };

enum likeness {
    LIKE_NOTHING, /* It is no stray. */
    LIKE_INEQUALITIES,
    LIKE_CAGES,
    LIKE_CELLS,
    LIKE_VARIANT,
    LIKE_REGIONS,
    LIKE_NUMBERS,
    LIKE_LOOSE_ROW,
};

struct stray {
    enum likeness likeness;
    int line;
};

/* What a line looks like, supposing that it is no row of a grid. */
enum likeness line_likeness(const char *text);
/* What some rows look like, supposing that they are no puzzle of their own. */
enum likeness rows_likeness(const row_list *rows);
bool rows_are_numbers(const row_list *rows);

/* Fails at the stray's line, saying what it looks like and what to write instead. */
bool stray_refuse(struct stray stray, struct error *error);

/* What ends a link that stands in a sentence, a table or markup. */
#define LINK_ENDS " \t\"'<>),;"

struct reader {
    struct input input;
    const struct kind *kind; /* What the user says a bare grid is; or NULL. */
    int_list
        *marked; /* Optional. The cells of a typed grid that hold an x are added, and left blank. */
    bool in_list; /* The puzzles so far stand one to a line. */
    bool has_box; /* The boxes are stated elsewhere, so the grid need not draw them. */
    int label;    /* The lone number that last headed a typed grid, or 0. */

    struct stray stray;     /* The first since the last puzzle. */
    struct stray resembles; /* What the result is, if it is no puzzle of its own. */

    struct puzzle *puzzle; /* The result, or NULL and: */
    struct error error;    /* Its line starts as that of the line offered. */
    LIST(struct error) warnings;
};

void reader_close(struct reader *reader); /* With its input, and any puzzle that it still has. */
void reader_warn(struct reader *reader, int line, const char *format, ...) PRINTF_LIKE(3, 4);
/* Notes a line that is part of no grid. */
void reader_pass_over(struct reader *reader, struct stray stray);
/* Makes the puzzle the result if it was `read` and it settles, and else frees it. Accepts NULL. */
void reader_accept(struct reader *reader, struct puzzle *puzzle, bool read);

#endif
