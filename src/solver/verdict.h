/* verdict.h: the small questions about a puzzle: how many solutions it has, and how hard it is.
 * A function that is given the puzzle may load it into the solver. */
#ifndef SOLVER_VERDICT_H
#define SOLVER_VERDICT_H

#include "solver/reasoner.h"
#include "solver/solver.h"

enum uniqueness { VERDICT_UNKNOWN, VERDICT_NONE, VERDICT_UNIQUE, VERDICT_MULTIPLE };

/* A verdict owns its solutions. An unknown verdict may hold one, if time ran out in the search
 * for a second. */
struct verdict {
    enum uniqueness uniqueness;
    int solution_count;
    slot_value *solutions[2];
    /* Set only by verdict_judge: whether some rules are unread, and the verdict without them. */
    bool partly_read;
    enum uniqueness as_read;
};

/* Finds whether the clues and constraints allow 0, 1 or more solutions. Ignores unread rules. */
struct verdict verdict_find(struct solver *solver, const struct puzzle *puzzle,
                            const struct budget *budget);
/* The verdict to show a person. A puzzle with unread rules is unique only if the rules that were
 * read allow just its stated solution. Otherwise it is unknown, with no solutions. */
struct verdict verdict_judge(struct solver *solver, const struct puzzle *puzzle,
                             const struct budget *budget);
/* Whether the verdict is unknown because some of the puzzle's rules could not be read. */
static inline bool verdict_is_withheld(const struct verdict *verdict)
{
    return verdict->partly_read && verdict->uniqueness == VERDICT_UNKNOWN;
}
/* For a withheld verdict, adds sentences on which rules were not read, and on how many grids the
 * others allow. */
void verdict_spell_withheld(const struct puzzle *puzzle, enum uniqueness as_read, struct text *out);
/* Whether the puzzle has rules that were not read. It solves only if that depends on uniqueness. */
bool solver_finds_partly_read(struct solver *solver, const struct puzzle *puzzle,
                              const struct budget *budget);
/* Like verdict_find, but by search alone, so it is an independent check of the techniques. */
struct verdict verdict_by_search(struct solver *solver, const struct puzzle *puzzle,
                                 const struct budget *budget);
void verdict_free(struct verdict *verdict);
const char *uniqueness_name(enum uniqueness uniqueness); /* As in JSON: "unique", "multiple"... */

enum count_end { COUNT_COMPLETE, COUNT_AT_LIMIT, COUNT_OUT_OF_TIME };

struct solution_count {
    uint64_t count;
    enum count_end end; /* COUNT_AT_LIMIT means that there are more than `count`. */
};

/* Says how a count ended, given the outcome of the search for one more solution. */
enum count_end count_end_after(enum outcome last);
struct solution_count solutions_count(struct solver *solver, const struct puzzle *puzzle,
                                      uint64_t limit, const struct budget *budget);
/* Solution number `index`, from 0, in an order that depends on the clues alone. */
enum outcome solutions_pick(struct solver *solver, const struct puzzle *puzzle, int index,
                            const struct budget *budget, slot_value *solution);
/* Finds the next solution of a puzzle just loaded, in the order of solutions_pick. Call it with an
 * index of 0, 1, 2 and so on, and do nothing else with the solver in between. */
enum outcome solutions_step(struct solver *solver, uint64_t index, slot_value *solution);

/* How hard a puzzle is: the grade and rating of its solution path, found without writing out the
 * steps. It is all zero unless the puzzle is unique. A kind that is not graded has only a hardest
 * technique. */
struct assessment {
    const struct technique *hardest; /* Also NULL if the clues leave nothing to decide. */
    enum grade grade;
    int rating; /* In tenths: 42 is shown as 4.2. */
    bool out_of_time;
};

struct assessment assess(const struct puzzle *puzzle, const struct verdict *verdict,
                         const struct budget *budget);

#endif
