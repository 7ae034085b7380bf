/* findings.h: all that the worker has found out so far about one state of a draft. Each answer
 * decides what is asked next. Findings borrow the worker, and own the puzzle and the answers. */
#ifndef GAME_EDIT_FINDINGS_H
#define GAME_EDIT_FINDINGS_H

#include "solver/worker.h"

/* These findings are costly, so they are sought only while the editor shows them. */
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

/* Forgets the last puzzle, cancels all that the worker is doing, and asks for the verdict. Findings
 * start as {worker}. */
void findings_start(struct findings *findings, const struct puzzle *puzzle);
void findings_stop(struct findings *findings);

/* Takes over the answer's contents, and asks the questions that follow from it. */
void findings_accept(struct findings *findings, struct answer *answer);
/* The verdict is unknown until the worker has answered. */
enum uniqueness findings_verdict(const struct findings *findings);

/* Asks which values the slot can take, as soon as the puzzle is known to have several solutions. */
void findings_look_at(struct findings *findings, int slot);
/* Changes the wishes, which then hold for later puzzles too. */
void findings_wish(struct findings *findings, struct wishes wishes);
void findings_pick_solution(struct findings *findings, int index);

#endif
