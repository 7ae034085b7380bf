#include "kinds/houses/techniques.h"
#include "kinds/latin/latin.h"

/* An XYZ-wing needs a box: only a slot in line with all three of its parts would see them. */
static const struct technique *const rungs[] = {
    &last_cell,     &hidden_single_in_line, &naked_single, &naked_pair,
    &x_wing,        &hidden_pair,           &naked_triple, &swordfish,
    &hidden_triple, &turbot_fish,           &xy_wing,      &naked_quad,
    &jellyfish,     &hidden_quad,           &short_chain,  &long_chain,
    NULL,
};

const struct ladder latin_ladder = {rungs, HOUSES_LADDER};
