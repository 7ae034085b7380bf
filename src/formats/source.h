/* source.h: reads puzzles one at a time from a file, a pipe, an argument or memory, telling the
 * formats apart by content. It holds one puzzle's text at most. To have them all, see pack.h. */
#ifndef FORMATS_SOURCE_H
#define FORMATS_SOURCE_H

#include "formats/yaml/tree.h"
#include "puzzle/clues.h"

struct source;

struct entry {
    struct puzzle *puzzle; /* Already validated. The caller frees it. */
    const char *file;      /* The source's name, which lives as long as the source. */
    int line;              /* Where the puzzle starts; 0 for one given as an argument. */
    int index;             /* The puzzle's place in the source, from 0, counting bad ones too. */
    const char *format;    /* A constant, such as "yaml", "json", "line", "grid" or "puzzlink". */
    /* The whole document, if the puzzle is one by itself in YAML or JSON, and else NULL. It lives
     * until the next read. The caller deals with its keys `game` and `draft`. */
    const struct node *document;
    const char *text; /* The text of that document, or NULL. It also lives until the next read. */
    const char *pack_name, *pack_note; /* As source_pack_name and source_pack_note return them. */
};

enum reading {
    READ_END,
    READ_PUZZLE,  /* The entry is filled. */
    READ_WARNING, /* The error is filled; the puzzle that it concerns comes next. */
    READ_ERROR,   /* The error is filled, in place of a puzzle. Read on: more may follow. */
};

/* The argument is a path, "-" for standard input, or else a link, a game ID or a one-line sudoku.
 * `kind` says what a grid is that does not say so itself, and may be NULL. Returns NULL if the
 * file cannot be opened. */
struct source *source_open(const char *argument, const struct kind *kind, struct error *error);
struct source *source_open_bytes(const char *name, const char *bytes, size_t size,
                                 const struct kind *kind);
void source_close(struct source *source); /* Accepts NULL. */

/* A source with no puzzle at all gives one error before its end. So does a signal that interrupts
 * the wait for input. */
enum reading source_read(struct source *source, struct entry *entry, struct error *error);

/* Has source_read call `hook` whenever it is about to wait for input that has not come yet, so
 * that a batch can first hand over the answers that it holds. */
void source_before_waiting(struct source *source, void (*hook)(void *context), void *context);

/* These return what the opening `pack:` document says, once anything has been read; or NULL. */
const char *source_pack_name(const struct source *source);
const char *source_pack_note(const struct source *source);

/* Reads a pattern as people type it: a grid in which x marks a clue to choose. The path may be "-".
 * On success the caller frees the pattern. */
bool pattern_file_read(const char *path, const struct kind *kind, struct pattern *pattern,
                       struct error *error);

#endif
