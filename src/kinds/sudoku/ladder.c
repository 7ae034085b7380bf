#include "kinds/houses/techniques.h"
#include "kinds/sudoku/sudoku.h"

static const struct technique *const rungs[] = {
    &last_cell,
    &hidden_single_in_box,
    &hidden_single_in_line,
    &naked_single,
    &pointing,
    &claiming,
    &naked_pair,
    &x_wing,
    &hidden_pair,
    &naked_triple,
    &swordfish,
    &hidden_triple,
    &turbot_fish,
    &xy_wing,
    &xyz_wing,
    &naked_quad,
    &jellyfish,
    &hidden_quad,
    &short_chain,
    &long_chain,
    NULL,
};

const struct ladder sudoku_ladder = {rungs, HOUSES_LADDER};
