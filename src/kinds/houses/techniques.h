/* techniques.h: the all-different techniques, from which sudoku, Latin and Graeco-Latin squares
 * make their ladders. Ratings are those of Sudoku Explainer. */
#ifndef KINDS_HOUSES_TECHNIQUES_H
#define KINDS_HOUSES_TECHNIQUES_H

#include "kinds/houses/tables.h"

extern const struct technique last_cell, hidden_single_in_box, hidden_single_in_line, naked_single;
extern const struct technique pointing, claiming;
extern const struct technique naked_pair, naked_triple, naked_quad;
extern const struct technique hidden_pair, hidden_triple, hidden_quad;
extern const struct technique x_wing, swordfish, jellyfish;
extern const struct technique xy_wing, xyz_wing;
extern const struct technique turbot_fish, short_chain, long_chain;

/* The members of `struct ladder` that the ladders of sudoku, Latin and Graeco-Latin squares have in
 * common. */
#define HOUSES_LADDER                                                                  \
    .graded = true, .open = houses_open, .close = houses_close, .learn = houses_learn, \
    .forget = houses_forget

/* The parts of the chain techniques, which are in chains.c. The argument of find_chain says
 * whether it looks for a turbot fish, or else for the shortest chain that the survey found. */
look_with_function find_chain;
survey_function survey_short_chains, survey_long_chains;

#endif
