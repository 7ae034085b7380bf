/* summary.h: the text of a whole step, short enough to stand beside the board. */
#ifndef SOLVER_REASONING_SUMMARY_H
#define SOLVER_REASONING_SUMMARY_H

#include "puzzle/step.h"

/* The step must have its technique and all its inferences. The caller frees the text. */
char *step_summarize(const struct puzzle *puzzle, const struct step *step);

#endif
