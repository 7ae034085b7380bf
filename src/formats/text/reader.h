/* reader.h: what the readers of all formats share. Each reader is offered the line just read, and
 * says whether it is its own. If so it reads on to the end of its puzzle, and leaves either that or
 * an error in the struct reader. The order of the offers is the table in source.c. */
#ifndef FORMATS_TEXT_READER_H
#define FORMATS_TEXT_READER_H

#include "formats/text/input.h"
#include "formats/text/rows.h"

/* These characters end a link that stands in a sentence, a table or markup. */
#define LINK_ENDS " \t\"'<>),;"

/* A guess at a layout must account for every line that holds digits or signs. A title, a date, a
 * rating or a sentence is harmless. Any other such line is a stray: it may hold more clues, in a
 * layout that we do not read, so the grids above and below it get no verdict. */

enum likeness {
    LIKE_NOTHING, /* The text cannot be extra clues. */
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
    bool reported; /* The grid above was already refused because of this text. */
};

/* Rows of at most this many numbers may be a list of places and clues, rather than a grid. */
enum { WIDEST_LIST = 4 };

/* Classifies a line that is not a grid row by what sort of extra clues it might hold. */
enum likeness line_likeness(const char *text);
/* Classifies rows that are not a puzzle by what sort of extra clues they might hold. */
enum likeness rows_likeness(const row_list *rows);
/* Whether a line is a title that could pass for cells, as "(c) 2024" and "Vol 2 - 3 - 14" could. */
bool is_title_with_numbers(const char *text);

struct reader;

/* Which lines a format's reader is tried on. A caller may combine several with |. */
enum scope {
    SCOPE_FILE = 1,      /* The first line of a file, to claim the whole file. */
    SCOPE_FILE_LINE = 2, /* Any line of a file, but not a string found in JSON or a program. */
    SCOPE_ONE_LINE = 4,  /* Any line or string, unless it is a comment. */
    SCOPE_ROWS = 8,      /* Any line or string at which a typed grid may start. */
};

struct format {
    /* The format's name; NULL if `read` only skips the line, or queues puzzles in `nest`. */
    const char *name;
    enum scope scope;
    bool (*read)(struct reader *reader, const char *line);
};

/* What the text read so far has been, which decides what the next line may be. */
enum surroundings {
    AMONG_GRIDS, /* A typed grid may start at any line. */
    AMONG_LINES, /* The puzzles stand one to a line, so any other line is an error. */
    AMONG_PROSE, /* The text is mail or a program, so a line need not hold a puzzle. */
    AMONG_XML,
};

/* The passages of a file that run over several lines and hold no puzzle. */
enum passage { IN_BODY, IN_PLAYERS_MARKS, IN_SIGNATURE, IN_XML_COMMENT };

struct reader {
    struct input input;
    const struct format *formats; /* The table of formats, which ends at a row with no `read`. */
    const struct kind *kind;      /* What the user says a bare grid is; or NULL. */
    int_list *marked; /* If this is set, a typed cell with an x is added to it and left blank. */
    bool has_box;     /* The boxes are stated elsewhere, so the grid need not draw them. */

    enum surroundings surroundings;
    enum passage passage;
    struct nest *nest;  /* The tree that was parsed last, with the puzzles that it still holds. */
    int label;          /* The lone number that last headed a typed grid, or 0. */
    struct stray stray; /* The first unread text since the last puzzle that may be clues. */

    /* The result of the last read is the puzzle or, if that is NULL, the error. */
    struct puzzle *puzzle;
    struct error error; /* Its line number starts as that of the line being read. */
    LIST(struct error) warnings;
    const char *format; /* This and the next two members are as in struct entry. */
    int line;
    const struct node *document;
    struct stray resembles; /* What extra clues the text might be, if not a puzzle. */
};

/* Offers the line just read to each format of those scopes in turn. Returns the format that claims
 * it, or NULL. */
const struct format *reader_offer_line(struct reader *reader, enum scope scopes);
/* Reads a string that was found on `line`, and returns the name of its format, or NULL. */
const char *reader_offer_string(struct reader *reader, const char *string, int line,
                                enum scope scopes);
/* Whether a one-line format would claim the string, if only to refuse it. */
bool reader_would_claim(const struct reader *reader, const char *string);

/* Prefixes the error's message with formatted text, and returns false. */
bool fail_within(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

void reader_warn(struct reader *reader, int line, const char *format, ...) PRINTF_LIKE(3, 4);
/* Records a skipped line, in case it holds extra clues for a grid beside it. */
void reader_pass_over(struct reader *reader, enum likeness likeness, int line);
/* Makes the puzzle the result if `read` is true and puzzle_settle passes, and else frees it. The
 * puzzle may be NULL. */
void reader_accept(struct reader *reader, struct puzzle *puzzle, bool read);
void reader_discard(struct reader *reader); /* Frees any puzzle, so that the error is the result. */
/* Replaces the result with an error about text that may be extra clues, and how to write them. */
void reader_refuse_stray(struct reader *reader, struct stray stray);
void reader_close(struct reader *reader); /* Closes its input too. */

#endif
