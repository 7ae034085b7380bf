/* reader.h: what the readers of the text formats share. Each is offered the line just read, and
 * says whether it is its own. If so it reads on to the end of its puzzle, and leaves either that or
 * an error in the reader. */
#ifndef FORMATS_READER_H
#define FORMATS_READER_H

#include "formats/input.h"
#include "formats/text/stray.h"
#include "puzzle/kind.h"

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
