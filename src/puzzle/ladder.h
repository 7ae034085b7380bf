/* ladder.h: a kind's techniques, simplest first. Ladders and techniques are constants. Every
 * technique follows from the rules alone: none assumes that the puzzle has a single solution.
 * The only values that a technique denies are digits. */
#ifndef PUZZLE_LADDER_H
#define PUZZLE_LADDER_H

#include "puzzle/position.h"

struct reasoning;

/* The positions that a technique examines, numbered from 0: cells, pearls, or digits in houses. */
struct sites {
    int (*count)(const struct reasoning *state);
    /* Lists the positions to examine again after a new fact. If NULL, all are examined again. */
    void (*affected)(struct reasoning *state, struct fact fact, int_list *sites);
};

/* Whether a technique may be used while following an assumption to a contradiction. */
enum trial_use { TRIAL_NEVER, TRIAL_ALWAYS, TRIAL_IF_NEEDED };

/* Tries a technique at one position, and leaves at most one pending deduction in the state. */
typedef void look_function(struct reasoning *state, int site);
/* A look_function for a family of techniques that differ in one value, such as a subset's size. */
typedef void look_with_function(struct reasoning *state, int site, int argument);
/* Precomputes what a technique needs at all positions. It runs whenever the board has changed. */
typedef void survey_function(struct reasoning *state);

struct technique {
    const char *id;   /* In JSON and lessons: "hidden-single". Several rungs may share one. */
    const char *name; /* For people: "Hidden single". */
    enum grade grade;
    int rating; /* The difficulty, in tenths of a point. */

    /* Where to try the technique, by `look` or `look_with`. NULL for what-ifs and the search. */
    const struct sites *sites;
    look_function *look;
    look_with_function *look_with;
    int argument;            /* It is passed to `look_with`. */
    survey_function *survey; /* Optional. */

    enum trial_use trial;
    int ease;     /* Hints rank its simplest cases this far below `rating`. */
    bool obvious; /* The technique is bookkeeping, which a player does without thinking. */
};

/* RUNG is one row of a ladder's table. The sites are followed by the look function, and then by any
 * optional members. TECHNIQUE is the same row for a technique that several ladders point to. */
#define TECHNIQUE(id, name, grade, rating, where, ...)                  \
    {                                                                   \
        id, name, GRADE_##grade, rating, .sites = &(where), __VA_ARGS__ \
    }
#define RUNG(...) (&(const struct technique)TECHNIQUE(__VA_ARGS__))

struct ladder {
    const struct technique *const *rungs; /* Ended by NULL. */
    /* Optional. The simplest case of a harder technique, which a person sees at once. Hints and
     * solving paths use it on puzzles of its own grade and rating; grading never does. */
    const struct technique *shortcut;
    bool graded; /* The kind's puzzles have grades, and its ladder ends in what-ifs and search. */
    int expert_trial; /* A what-if of more inferences than this is extreme, and not expert. */
    /* Optional. Techniques up to this grade decide slots more cheaply than the search engine does,
     * so the solver applies them before it searches. */
    enum grade before_search;
    bool has_slow_trials; /* Hints do not wait for the shortest what-if, as they are slow. */

    /* These four optional functions keep the kind's own tables in step with the reasoning state.
     * `open` builds the tables for the state's puzzle and marks, and reuses the memory of the last
     * puzzle if that had the same shape. Facts are forgotten latest first. */
    void (*open)(struct reasoning *state);
    void (*close)(struct reasoning *state);
    void (*learn)(struct reasoning *state, struct fact fact);
    void (*forget)(struct reasoning *state, struct fact fact);

    /* Optional. Adds "r1c2 and r1c4 are shaded" for slots that all take one value. */
    void (*spell)(const struct puzzle *puzzle, const int_list *slots, slot_value value,
                  struct text *out);
};

#endif
