/* boards.h: puzzles and marks written inline in a test. The caller frees what it gets. A grid is
 * its rows with '|' between them and a space between cells: "w . .|. . b". */
#ifndef SUPPORT_BOARDS_H
#define SUPPORT_BOARDS_H

#include "puzzle/puzzle.h"

struct puzzle *board_of(const char *kind, const char *grid);
struct puzzle *board_blank(const char *kind, int rows, int columns);
slot_value *board_solution(const struct puzzle *puzzle, const char *grid);
/* The givens, and then marks such as "r1c2=5 r1c1-r1c2=line". */
slot_value *board_marks(const struct puzzle *puzzle, const char *marks);

#endif
