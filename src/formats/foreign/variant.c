#include "formats/foreign/variant.h"

#include "kinds/latin/latin.h"
#include "kinds/sudoku/sudoku.h"

struct puzzle *variant_jigsaw(int side, const int *regions, struct error *error)
{
    bool is_sudoku = side >= sudoku_kind.smallest_side && side <= sudoku_kind.largest_side;
    return puzzle_new_jigsaw(is_sudoku ? &sudoku_kind : &latin_kind, (struct size){side, side},
                             regions, error);
}

bool variant_add(struct puzzle *puzzle, const char *name, int number, int_list cells,
                 struct error *error)
{
    struct constraint constraint = {constraint_type_named(puzzle->kind, name), .cells = cells};
    if (number != NO_NUMBER)
        LIST_PUSH(constraint.numbers, number);
    return puzzle_admit_constraint(puzzle, constraint, error);
}

int_list cells_of_block(struct size size, const int *blocks, int block)
{
    int_list cells = {0};
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (blocks[cell] == block)
            LIST_PUSH(cells, cell);
    return cells;
}

int_list cells_of_diagonal(struct size size, bool rising)
{
    return cells_from(size, grid_cell(size, rising ? size.rows - 1 : 0, 0),
                      (struct offset){rising ? -1 : 1, 1});
}

static int compare_cells(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

void cells_sort(int *cells, int count)
{
    if (count > 1)
        qsort(cells, (size_t)count, sizeof *cells, compare_cells);
}
