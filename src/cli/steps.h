/* steps.h: how `hint` and `explain` print a step. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include "cli/job.h"
#include "puzzle/step.h"

void step_add_json(const struct puzzle *puzzle, const struct step *step, const char *key,
                   struct text *out);
/* The technique and the reason or, if that leaves some out, a line for each inference. */
void step_add_words(struct job *job, const struct step *step, int indent);

#endif
