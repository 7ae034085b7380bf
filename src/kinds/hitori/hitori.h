/* hitori.h: shade cells so that no number is kept twice in a line, no two shaded cells share a
 * side, and the kept cells are connected. A clue is its number; a blank equals nothing. */
#ifndef KINDS_HITORI_HITORI_H
#define KINDS_HITORI_HITORI_H

#include "puzzle/kind.h"

extern const struct kind hitori_kind;
extern const struct ladder hitori_ladder;
extern const struct recipe hitori_recipe;

enum { KEPT, SHADED };

void hitori_encode(const struct puzzle *puzzle, struct encoding *encoding);
void hitori_list_bans(const struct puzzle *puzzle, int cell, struct bans *bans);
void hitori_fill_clues(struct puzzle *puzzle, const slot_value *solution, struct random *random);

/* Counts the other cells of the cell's row and column that are kept and have the number. */
int hitori_count_kept(const struct puzzle *puzzle, const slot_value *marks, int cell,
                      clue_value number);

/* For each cell, whether shaded cells cut it off from the largest unshaded region. The caller frees
 * the array. */
bool *hitori_cut_off(struct size size, const slot_value *marks);

/* Returns one of the cells in this cell's column and row. `place` counts down the column and then
 * along the row, from 0 to rows + columns - 1, so the cell itself comes twice. */
static inline int line_mate(struct size size, int cell, int place)
{
    return place < size.rows ? grid_cell(size, place, grid_column(size, cell))
                             : grid_cell(size, grid_row(size, cell), place - size.rows);
}

#endif
