/* generated.h: holds a generated puzzle to its parameters, by judges other than the generator's. */
#ifndef SUPPORT_GENERATED_H
#define SUPPORT_GENERATED_H

#include "solver/generate.h"

/* Generates the puzzle, and fails the test unless CaDiCaL finds it unique, its full explanation has
 * the grade and technique asked for, and its clues have the symmetry. */
void assert_generates(struct generator_parameters parameters);

#endif
