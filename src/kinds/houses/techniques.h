/* techniques.h: the all-different solving techniques, from which sudoku, Latin and Graeco-Latin
 * squares each pick their list. The difficulty ratings are those of Sudoku Explainer. */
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

/* The chain techniques' functions, from chains.c. With a true argument, find_chain looks for a
 * turbot fish; with false, for a chain of the shortest length that a survey function found. */
look_with_function find_chain;
survey_function survey_short_chains, survey_long_chains;

#endif
