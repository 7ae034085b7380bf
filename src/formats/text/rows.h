/* rows.h: lines of text cut into cells, and a puzzle made from them. YAML grids, typed grids and
 * pzprv3 all come through here. A row owns its cells, and a list of rows owns its rows. */
#ifndef FORMATS_TEXT_ROWS_H
#define FORMATS_TEXT_ROWS_H

#include "puzzle/kind.h"

struct row {
    const char **cells; /* The cells; any well past SIDE_LIMIT are dropped. */
    int count, line;
    char *storage;
    /* Unless this is NUL, the row was cut only at this character, so a cell may be empty. */
    char separator;
    bool packed;   /* The row was cut into single characters. */
    uint32_t bars; /* Bit n is set if a | stands before cell n. */
};

typedef LIST(struct row) row_list;

/* Cuts at spaces and bars or, if `separator` is not NUL, at that alone. */
struct row row_cut(const char *text, size_t length, char separator, int line);
void row_pack(struct row *row);
/* Splits the row into characters if its cells are run together, as in "53. .7." or "w..b". `first`
 * is the grid's first row, or NULL if this row is the first. The kind may be NULL. */
void row_fit(struct row *row, const struct row *first, const struct kind *kind);
int row_filled_width(const struct row *row); /* Counts the cells up to the last filled one. */
void row_free(struct row *row);
/* Takes the row, but drops it if it is empty or the list already has more than `most`. */
void rows_add(row_list *rows, struct row row, int most);
void rows_free(row_list *rows);

/* Makes a blank board as large as the rows. Returns NULL if they differ in length or the kind has
 * no such size. */
struct puzzle *rows_board(const row_list *rows, const struct kind *kind, struct error *error);
bool rows_check_width(const row_list *rows, int width, struct error *error);
int rows_usual_width(const row_list *rows);
const char **rows_cell(const row_list *rows, struct size size, int cell); /* Points into the row. */
/* Whether every cell passes, leaving aside the empty cells that end a row. */
bool rows_all(const row_list *rows, bool (*passes)(const char *cell));
/* Reads the cells, in the kind's notation, as the board's clues, and calls puzzle_settle. */
bool rows_read_clues(const row_list *rows, struct puzzle *puzzle, struct error *error);
/* Fails, saying what the cell should have been. */
bool rows_refuse_cell(const row_list *rows, const struct puzzle *puzzle, int cell, const char *noun,
                      const char *help, struct error *error);

bool is_number(const char *word);

#endif
