/* reasoning.h: the board that techniques reason on. A technique drafts a deduction, and whoever
 * called it commits the draft or drops it. All that is learnt goes on a trail, and can be taken
 * back.
 *
 * While the reasoning state is recording it keeps each deduction with its premises and the makings
 * of its sentence. Otherwise a technique stops at its conclusions, which is what makes grading
 * fast. A reasoning state starts as {0}, owns its arrays, and borrows its puzzle and budget until
 * the next load. */
#ifndef PUZZLE_REASONING_H
#define PUZZLE_REASONING_H

#include "base/budget.h"
#include "puzzle/step.h"
#include "puzzle/term.h"

enum { NO_SOURCE = -1 };

struct premise {
    struct fact fact; /* Its slot is NOWHERE if it stands for the whole of its source. */
    int source;       /* The deduction that gave it; NO_SOURCE if the board shows it already. */
};

/* Places in the reasoning state's lists of the same names. */
struct extent {
    int conclusions, premises, terms, letters, mentions, annotations;
};

struct deduction {
    const struct technique *technique;
    int rung;      /* Its technique's place on the ladder. */
    int surcharge; /* What its length adds to its technique's rating. */
    enum inference_role role;
    int depth;
    const char *reason;        /* See SAY. */
    const char *gist;          /* See GIST; or NULL. */
    int gist_terms;            /* Where its terms start. */
    const struct house *house; /* Where to look; if NULL, around the first cell that it mentions. */
    struct extent start, end;
};

struct reasoning {
    const struct puzzle *puzzle;
    const struct ladder *ladder;
    struct puzzle *shape; /* A puzzle like those that the arrays and the tables were made for. */
    void *tables;         /* The kind's own. */

    int slot_count, undecided;
    slot_value *marks;     /* With one more at the end, at rest, to stand for off the board. */
    value_set *candidates; /* For digits, else NULL. A decided slot has none. */
    fact_list trail;
    bool broken; /* What is on it cannot all be true. */

    bool recording;
    struct deduction pending;
    LIST(struct deduction) deductions;
    fact_list conclusions;
    LIST(struct premise) premises;
    LIST(struct term) terms;
    LIST(char) letters; /* Of TERM_WORDS, each of which has its place here as its number. */
    int_list mentions;

    annotation_list annotations;
    int *sources, sources_per_slot;

    int_list scratch; /* For a technique's use within one look. */

    const struct budget *budget;
    int64_t work, next_check; /* A measure of effort that is the same on any machine. */
    bool out_of_time;
};

/* Where the reasoning state keeps which deduction gave a fact that it holds. */
static inline int *reasoning_source(const struct reasoning *state, struct fact fact)
{
    return &state->sources[fact.slot * state->sources_per_slot + (fact.denied ? fact.value : 0)];
}

/* For techniques: drafting. Whatever is known already is left out of the draft. A conclusion that
 * goes against a mark makes the draft a contradiction, as reasoning_refute does outright. */
void reasoning_conclude(struct reasoning *state, int slot, slot_value value);
void reasoning_deny(struct reasoning *state, int slot, value_set values);
void reasoning_refute(struct reasoning *state);

static inline bool reasoning_has_pending(const struct reasoning *state)
{
    return state->conclusions.count > state->pending.start.conclusions ||
           state->pending.role == INFERENCE_CONTRADICTS;
}

/* Whether there is a draft, and the reasons for it are wanted. */
static inline bool reasoning_explaining(const struct reasoning *state)
{
    return state->recording && reasoning_has_pending(state);
}

/* For techniques: explaining. With the clues, the premises must be enough to prove the draft. */
void reasoning_because(struct reasoning *state,
                       int slot); /* Its mark. Off the board there is none. */
void reasoning_because_not(struct reasoning *state, int slot, slot_value value);
void reasoning_mention(struct reasoning *state, int cell); /* Shows it on the board. */
void reasoning_mention_slot(struct reasoning *state, int slot);
/* Marks those of the digits that are candidates of the slot, as parts of the pattern. */
void reasoning_show_candidates(struct reasoning *state, int slot, value_set digits);
/* Draws what the sentence only supposes: "Shading r3c1 would...". A decided slot is passed over. */
void reasoning_show_supposed(struct reasoning *state, struct fact fact);
/* Draws a cell as part of a region that the sentence speaks of as a whole. */
void reasoning_show_region(struct reasoning *state, int cell);
void reasoning_annotate(struct reasoning *state, struct annotation annotation);
/* SAY(state, "{} has only one other candidate", as_slot(slot)) gives the reason, to which ", so
 * <the conclusions>." will be added, unless it has a full stop at its end. Each {} takes the next
 * term of term.h. */
#define SAY(state, ...) SAY_TERMS(state, __VA_ARGS__, {.type = TERM_END})
#define SAY_TERMS(state, pattern, ...) \
    reasoning_say(state, pattern, (const struct term[]){__VA_ARGS__})
void reasoning_say(struct reasoning *state, const char *pattern, const struct term *terms);
/* Optional, after SAY, in a technique that trials use: the reason in two or three words, for a long
 * proof's list. Without it the technique's name stands there. */
#define GIST(state, ...) GIST_TERMS(state, __VA_ARGS__, {.type = TERM_END})
#define GIST_TERMS(state, pattern, ...) \
    reasoning_gist(state, pattern, (const struct term[]){__VA_ARGS__})
void reasoning_gist(struct reasoning *state, const char *pattern, const struct term *terms);

/* For a technique that argues in several inferences: files the draft as one of a trial, without
 * acting on it, and starts another that rests on it. */
void reasoning_file_aside(struct reasoning *state, enum inference_role role);

/* Counts effort, and returns false once the budget has run out. */
bool reasoning_check_budget(struct reasoning *state);
static inline bool reasoning_spend(struct reasoning *state, int work)
{
    state->work += work;
    return state->work < state->next_check || reasoning_check_budget(state);
}

/* For a kind's `learn`: what follows from a fact so plainly that it is no deduction. */
void reasoning_learn(struct reasoning *state, struct fact fact, int source);

/* For kinds' sites. A technique that reads nothing but the clues is never stirred. */
int sites_count_cells(const struct reasoning *state);
int sites_count_slots(const struct reasoning *state);
void sites_never_stirred(struct reasoning *state, struct fact fact, int_list *sites);
extern const struct sites every_slot, every_cell, every_cell_once;

/* For whoever drives the techniques. `marks` are the givens if NULL. A full board gets no tables,
 * so no technique may look at it. */
void reasoning_load(struct reasoning *state, const struct puzzle *puzzle, const slot_value *marks,
                    const struct budget *budget);
void reasoning_free(struct reasoning *state);
void reasoning_rest_on(struct reasoning *state, int deduction);
/* Both end the draft and return its number, or NO_SOURCE if the reasoning state is not recording.
 */
int reasoning_commit(struct reasoning *state); /* Acts on it. */
int reasoning_file(struct reasoning *state);   /* Does not. */
void reasoning_rewind(struct reasoning *state, int trail_count);
void reasoning_erase(struct reasoning *state,
                     int deduction_count); /* Nothing may rest on the rest. */

#endif
