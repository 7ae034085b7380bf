/* Masyu whose pearls all lie within two rows of the border: a pattern along the top, and its three
 * quarter-turns. */
#include "maths/construction.h"

#include "kinds/masyu/masyu.h"

/* Pearls in one row, counted from 0: every `step` columns from `first` up to the side less
 * `margin`. A step of 0 is a single pearl. */
struct pearl_run {
    int row, first, step, margin;
};

static const struct pearl_family {
    clue_value pearl;
    int smallest, period; /* The board sides are smallest, smallest + period, and so on. */
    int run_count;
    struct pearl_run runs[4];
} families[] = {
    {BLACK_PEARL, 9, 4, 2, {{0, 0, 2, 5}, {2, 2, 4, 7}}},
    {BLACK_PEARL, 8, 4, 4, {{0, 0, 0, 1}, {0, 3, 2, 5}, {2, 2, 0, 1}, {2, 3, 4, 5}}},
    {WHITE_PEARL, 4, 6, 3, {{0, 2, 6, 2}, {0, 6, 6, 2}, {1, 4, 6, 6}}},
};

static const struct pearl_family *family_of(clue_value pearl, int side)
{
    for (const struct pearl_family *family = families; family < families + COUNT_OF(families);
         family++)
        if (family->pearl == pearl && side >= family->smallest && side <= masyu_kind.largest_side &&
            (side - family->smallest) % family->period == 0)
            return family;
    return NULL;
}

bool few_pearls_reaches(clue_value pearl, int side)
{
    return family_of(pearl, side) != NULL;
}

struct construction few_pearls_construct(clue_value pearl, int side, const struct budget *budget)
{
    const struct pearl_family *family = family_of(pearl, side);
    if (!family)
        return (struct construction){OUTCOME_NONE, NULL};
    struct size size = {side, side};
    struct puzzle *puzzle = puzzle_new(&masyu_kind, size, &(struct error){0});
    for (const struct pearl_run *run = family->runs; run < family->runs + family->run_count;
         run++) {
        for (int column = run->first; column <= side - run->margin;
             column += run->step ? run->step : side) {
            int cell = grid_cell(size, run->row, column);
            for (int turn = 0; turn < DIRECTIONS;
                 turn++, cell = symmetry_next(SYMMETRY_ROTATE4, size, cell))
                puzzle->clues[cell] = pearl;
        }
    }
    /* The loop must have a line that leaves each corner, clockwise from the top left. */
    slot_value *corners = marks_new(puzzle);
    enum direction direction = EAST;
    for (int turn = 0, corner = 0; turn < DIRECTIONS; turn++) {
        corners[grid_edge(size, corner, direction)] = LINE;
        corner = symmetry_next(SYMMETRY_ROTATE4, size, corner);
        direction = direction_clockwise(direction);
    }
    struct construction result = construction_prove(puzzle, corners, budget);
    free(corners);
    return result;
}
