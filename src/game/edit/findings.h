/* findings.h: all that the worker has found out so far about one state of a draft. Each answer
 * decides what is asked next. Findings borrow the worker, and own the puzzle and the answers. */
#ifndef GAME_EDIT_FINDINGS_H
#define GAME_EDIT_FINDINGS_H

#include "solver/worker.h"

/* The optional analyses, which are costly and so are run only while the editor shows them. */
struct wishes {
    enum grade logic; /* Find what logic up to this grade decides; GRADE_NONE turns it off. */
    bool candidates;
};

struct findings {
    struct worker *worker;
    struct puzzle *puzzle;
    struct wishes wishes;
    struct answer *answers[TOPICS]; /* Each is NULL until the worker has answered. */
    int slot;                       /* The slot that TOPIC_POSSIBLE is about, or NOWHERE. */
};

/* Starts analysing a new puzzle: forgets the last one, cancels the worker's jobs, and asks whether
 * the solution is unique. Initialize findings as {worker}. */
void findings_start(struct findings *findings, const struct puzzle *puzzle);
void findings_stop(struct findings *findings);

/* Takes over the answer's contents, and asks the questions that follow from it. */
void findings_accept(struct findings *findings, struct answer *answer);
/* Whether the puzzle has no solution, one or several; unknown until the worker has answered. */
enum uniqueness findings_verdict(const struct findings *findings);

/* Asks which values the slot can take, as soon as the puzzle is known to have several solutions. */
void findings_look_at(struct findings *findings, int slot);
/* Chooses which optional analyses are run, for this puzzle and later ones. */
void findings_wish(struct findings *findings, struct wishes wishes);
void findings_pick_solution(struct findings *findings, int index);

#endif
