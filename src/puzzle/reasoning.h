/* reasoning.h: the board that techniques reason on, and the record of what they deduce. The
 * reasoner, in solver/reasoner.h, decides which technique runs next.
 *
 * A technique builds one pending deduction, and its caller commits or drops it. Every fact that
 * is learnt goes on a trail, so that it can be taken back.
 *
 * While `recording` is set, each deduction is kept with its premises and the terms of its
 * sentence. Otherwise a technique stops at its conclusions, which is what makes grading fast. A
 * struct reasoning starts as {0}, owns its arrays, and borrows its puzzle and budget until the
 * next load. */
#ifndef PUZZLE_REASONING_H
#define PUZZLE_REASONING_H

#include "base/budget.h"
#include "puzzle/house.h"
#include "puzzle/step.h"

/* The values that fill each {} in a technique's sentence: see SAY below. The
 * sentence is built only when a step is shown, so as_text takes only string constants. SAY
 * copies lists, and the string of as_words. */

enum term_type {
    TERM_END,
    TERM_TEXT,
    TERM_WORDS,
    TERM_NUMBER,
    TERM_BINARY,
    TERM_DIGITS,
    TERM_CLUE,
    TERM_CELL,
    TERM_POINT,
    TERM_SLOT,
    TERM_HOUSE,
    TERM_CELLS,
    TERM_POINTS,
    TERM_SLOTS,
};

struct term {
    enum term_type type;
    bool either; /* Its items are joined by "or", and not by "and". */
    int count; /* The length of a list. SAY stores each item as a term of its own after this one. */
    union {
        uint64_t number;
        const char *text;
        const int *items;
        const struct house *house;
    };
};

// clang-format off
#define TERM(name, parameter, ...) \
    static inline struct term name(parameter) { return (struct term){__VA_ARGS__}; }

TERM(as_text, const char *text, TERM_TEXT, .text = text)
TERM(as_words, const char *text, TERM_WORDS, .text = text)
TERM(as_number, int64_t number, TERM_NUMBER, .number = (uint64_t)number)
TERM(as_wide, uint64_t number, TERM_NUMBER, .number = number)
TERM(as_binary, uint64_t number, TERM_BINARY, .number = number)
TERM(as_digits, value_set digits, TERM_DIGITS, .number = digits)
TERM(as_any_digit, value_set digits, TERM_DIGITS, true, .number = digits)
TERM(as_clue, int cell, TERM_CLUE, .number = (uint64_t)cell) /* What the cell holds. */
TERM(as_house, const struct house *house, TERM_HOUSE, .house = house)
/* The cells and slots that a sentence names are also shown on the board. */
TERM(as_cell, int cell, TERM_CELL, .number = (uint64_t)cell)
TERM(as_point, int point, TERM_POINT, .number = (uint64_t)point)
TERM(as_slot, int slot, TERM_SLOT, .number = (uint64_t)slot)
TERM(as_cells, const int_list *cells, TERM_CELLS, false, cells->count, .items = cells->items)
TERM(as_points, const int_list *points, TERM_POINTS, false, points->count, .items = points->items)
TERM(as_slots, const int_list *slots, TERM_SLOTS, false, slots->count, .items = slots->items)
TERM(as_any_slot, const int_list *slots, TERM_SLOTS, true, slots->count, .items = slots->items)
#undef TERM
// clang-format on

enum { NO_SOURCE = -1 };

struct premise {
    struct fact fact; /* With slot NOWHERE, the premise is the whole `source` deduction. */
    int source;       /* The deduction that gave it; NO_SOURCE if the board shows it already. */
};

/* Positions in the lists of the same names in struct proof_log. */
struct extent {
    int conclusions, premises, terms, letters, mentions, annotations;
};

struct deduction {
    const struct technique *technique;
    int rung;      /* The index of the deduction's technique in the ladder. */
    int surcharge; /* What the deduction's length adds to its technique's rating. */
    int burden;    /* Extra rating for having much to read; it only orders hints. */
    enum inference_role role;
    int depth;
    const char *reason;        /* The sentence, as given to SAY. */
    const char *gist;          /* See GIST; or NULL. */
    int gist_terms;            /* The index of the gist's first term. */
    const struct house *house; /* Where to look; if NULL, around the first cell that it mentions. */
    /* Optional. The one constraint used and a word like "bounds", which name the step. */
    const struct constraint *constraint;
    const char *idea;
    struct extent start, end;
};

/* The recorded deductions. Each owns a stretch of every other list, and the pending deduction owns
 * whatever comes after the last of them. */
struct proof_log {
    LIST(struct deduction) deductions;
    fact_list conclusions;
    LIST(struct premise) premises;
    LIST(struct term) terms;
    /* The strings of TERM_WORDS terms. Such a term's number is its offset here. */
    LIST(char) letters;
    int_list mentions;
    annotation_list annotations;
};

/* How much work has been done, in units that are the same on any machine. */
struct effort {
    const struct budget *budget;
    int64_t work;
    int64_t next_check; /* The work count at which to check the time limit again. */
    bool out_of_time;
};

struct reasoning {
    const struct puzzle *puzzle;
    const struct ladder *ladder;
    struct puzzle *shape; /* A puzzle with the layout that the arrays were sized for. */
    void *tables;         /* The kind's own tables: see struct ladder. */

    int slot_count, undecided;
    /* The value of each slot. One extra slot at the end stands for anywhere off the board, and
     * always has the kind's resting value. */
    slot_value *marks;
    /* The candidates of each undecided slot; NULL unless the values are digits. */
    value_set *candidates;
    fact_list trail;
    bool broken; /* The facts on the trail contradict each other. */

    bool recording;
    bool compares_sites; /* The reasoner is choosing among deductions, and will take some back. */
    bool exploring;      /* Only premises are wanted, so a costly sentence may be left out. */
    struct deduction pending;
    struct proof_log log;
    int *sources, sources_per_slot; /* See reasoning_source. */

    int_list scratch; /* Scratch space, which a technique may use until it returns. */

    struct effort effort;
};

/* Where the reasoning state keeps which deduction gave a fact that it holds. */
static inline int *reasoning_source(const struct reasoning *state, struct fact fact)
{
    return &state->sources[fact.slot * state->sources_per_slot + (fact.denied ? fact.value : 0)];
}

/* Whether a fact is already known: the candidate is gone, or the slot is decided. */
static inline bool reasoning_knows(const struct reasoning *state, struct fact fact)
{
    return fact.denied ? !(state->candidates[fact.slot] & value_bit(fact.value))
                       : state->marks[fact.slot] != UNSET;
}

/* Techniques build the pending deduction with these functions, which leave out whatever is known
 * already. A conclusion that goes against a mark turns the deduction into a contradiction, as
 * reasoning_refute does outright. */
void reasoning_conclude(struct reasoning *state, int slot, slot_value value);
void reasoning_deny(struct reasoning *state, int slot, value_set values);
void reasoning_refute(struct reasoning *state);

static inline bool reasoning_has_pending(const struct reasoning *state)
{
    return state->log.conclusions.count > state->pending.start.conclusions ||
           state->pending.role == INFERENCE_CONTRADICTS;
}

/* Whether a deduction is pending and its reasons are to be recorded. */
static inline bool reasoning_explaining(const struct reasoning *state)
{
    return state->recording && reasoning_has_pending(state);
}

/* Techniques explain the pending deduction with these functions. The premises, together with the
 * clues, must be enough to prove it. reasoning_because makes a slot's mark a premise, and
 * ignores the slot off the board. */
void reasoning_because(struct reasoning *state, int slot);
void reasoning_because_not(struct reasoning *state, int slot, slot_value value);
void reasoning_mention(struct reasoning *state, int cell); /* Highlights the cell in the hint. */
void reasoning_mention_slot(struct reasoning *state, int slot);
/* Highlights, in the hint, those of the digits that are candidates of the slot. */
void reasoning_show_candidates(struct reasoning *state, int slot, value_set digits);
/* Draws in the hint a mark that is only assumed ("Shading r3c1 would..."), if the slot is open. */
void reasoning_show_supposed(struct reasoning *state, struct fact fact);
/* Draws a cell as part of a region that the sentence speaks of as a whole. */
void reasoning_show_region(struct reasoning *state, int cell);
void reasoning_annotate(struct reasoning *state, struct annotation annotation);
/* SAY(state, "{} has only one other candidate", as_slot(slot)) gives the reason, to which ", so
 * <the conclusions>." will be added, unless it has a full stop at its end. Each {} takes the next
 * term. */
#define SAY(state, ...) SAY_TERMS(state, __VA_ARGS__, {.type = TERM_END})
#define SAY_TERMS(state, pattern, ...) \
    reasoning_say(state, pattern, (const struct term[]){__VA_ARGS__})
void reasoning_say(struct reasoning *state, const char *pattern, const struct term *terms);
/* GIST gives the reason in two or three words, for the list of a long proof. A technique that
 * what-ifs use may call it after SAY; otherwise the list shows the technique's name. */
#define GIST(state, ...) GIST_TERMS(state, __VA_ARGS__, {.type = TERM_END})
#define GIST_TERMS(state, pattern, ...) \
    reasoning_gist(state, pattern, (const struct term[]){__VA_ARGS__})
void reasoning_gist(struct reasoning *state, const char *pattern, const struct term *terms);

/* For a technique that argues in several inferences. Records the pending deduction as one step
 * of a trial, without applying it to the board, and starts another that has it as a premise. */
void reasoning_file_aside(struct reasoning *state, enum inference_role role);

/* reasoning_spend counts work, and returns false once the budget has run out. */
bool reasoning_check_budget(struct reasoning *state);
static inline bool reasoning_spend(struct reasoning *state, int work)
{
    state->effort.work += work;
    return state->effort.work < state->effort.next_check || reasoning_check_budget(state);
}

/* Puts a fact on the board without a deduction of its own. A kind's `learn` calls it for plain
 * consequences, such as that a placed digit leaves the other cells of its row. */
void reasoning_learn(struct reasoning *state, struct fact fact, int source);

/* Ready-made parts of a struct sites. A technique that reads only clues needs no second try. */
int sites_count_cells(const struct reasoning *state);
int sites_count_slots(const struct reasoning *state);
void sites_never_affected(struct reasoning *state, struct fact fact, int_list *sites);
extern const struct sites every_slot, every_cell, every_cell_once;

/* The remaining functions are for the reasoner. reasoning_load starts from `marks`, or from the
 * givens if that is NULL. A full board gets no tables, so no technique may look at it. */
void reasoning_load(struct reasoning *state, const struct puzzle *puzzle, const slot_value *marks,
                    const struct budget *budget);
void reasoning_free(struct reasoning *state);
/* Tries a technique at one position, and returns whether that left a deduction pending. */
static inline bool technique_look(const struct technique *technique, struct reasoning *state,
                                  int site)
{
    state->pending.technique = technique;
    if (technique->look)
        technique->look(state, site);
    else
        technique->look_with(state, site, technique->argument);
    return reasoning_has_pending(state);
}

void reasoning_rest_on(struct reasoning *state, int deduction);
/* Both of these end the pending deduction and return its index, or NO_SOURCE when not recording. */
int reasoning_commit(struct reasoning *state); /* Applies its conclusions to the board. */
int reasoning_file(struct reasoning *state);   /* Records it, but leaves the board unchanged. */
void reasoning_apply(struct reasoning *state, int deduction); /* Plays a recorded deduction. */
void reasoning_rewind(struct reasoning *state, int trail_count);
/* Forgets all but the first `deduction_count` deductions. No fact that is still on the board may
 * have come from a forgotten one. */
void reasoning_erase(struct reasoning *state, int deduction_count);

#endif
