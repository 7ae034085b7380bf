/* propagator.h: rules that exact cover cannot state, such as "one loop", as a search plug-in.
 *
 * The search tells a propagator each fact that it has asked to hear, in order. The propagator draws
 * its conclusions and gives the facts that they rest on, so that the search can learn from them. */
#ifndef DLX_PROPAGATOR_H
#define DLX_PROPAGATOR_H

#include "dlx/dlx.h"

/* A kind embeds this as the first member of its propagator's own state. */
struct dlx_propagator {
    /* Called when a watched choice is taken, with the tag that was given to dlx_watch. */
    void (*hear)(struct dlx_propagator *self, struct dlx *dlx, int tag);
    /* Called on backtracking, to undo all but the first `count` calls of `hear`. */
    void (*rewind)(struct dlx_propagator *self, int count);
    void (*free)(struct dlx_propagator *self);
};

/* Call these before sealing. The matrix owns the propagator from then on. Tags count from 0, and
 * a choice has one at most. */
void dlx_attach(struct dlx *dlx, struct dlx_propagator *propagator);
void dlx_watch(struct dlx *dlx, dlx_choice choice, int tag);

/* Inside `hear`, a propagator opens a reason, adds facts that hold to it, and then draws one or
 * more conclusions from it. To refute what was heard, it concludes the opposite. */
void dlx_open_reason(struct dlx *dlx);
void dlx_because(struct dlx *dlx, dlx_fact fact);
void dlx_conclude(struct dlx *dlx, dlx_fact fact);
/* Whether a propagator must give reasons. Before the first guess they are never read. */
bool dlx_wants_reasons(const struct dlx *dlx);

#endif
