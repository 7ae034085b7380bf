/* what_if.h: supposes a value, and follows it to a contradiction. */
#ifndef SOLVER_REASONING_WHAT_IF_H
#define SOLVER_REASONING_WHAT_IF_H

#include "solver/reasoning/reasoner_state.h"

/* Each drafts the conclusion of the shortest what-if of its sort, or returns false. */
bool what_if_draft(struct reasoner *reasoner, enum last_rung highest, enum last_rung *rung);
bool what_if_find_nested(struct reasoner *reasoner);

#endif
