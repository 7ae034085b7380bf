/* partly_read.h: whether a puzzle may have rules that its constraints do not state, because they
 * are only drawn or only in words. Every command and screen asks this one test before it says
 * anything of the puzzle's solutions. Nothing here searches, so the screen's thread may call it. */
#ifndef PUZZLE_PARTLY_READ_H
#define PUZZLE_PARTLY_READ_H

#include "puzzle/puzzle.h"

/* How setters name one rule in their text. Each member is a list with '|' between its items.
 * Phrases are matched against the text in lower case, with one space between its words and at each
 * end, so " thermo" finds "Thermometers" and " diagonal " does not find "diagonally". */
struct rule_words {
    const char *phrases;
    const char *stated_by; /* The constraint types that express the rule, the usual one first. */
    const char *unless;    /* Phrases that negate the rule, such as " not all "; or NULL. */
};

enum rules_read {
    RULES_ALL_READ,
    RULES_PARTLY_READ,
    /* The puzzle has no constraints, and its text says more than that normal rules apply. That
     * may be only a greeting, but is taken for a rule unless the puzzle is unique without one. */
    RULES_ALL_READ_IF_UNIQUE,
};

enum rules_read puzzle_rules_read(const struct puzzle *puzzle);

static inline bool puzzle_may_have_other_rules(const struct puzzle *puzzle)
{
    return puzzle_rules_read(puzzle) != RULES_ALL_READ;
}

/* `unique` says whether the rules that were read are known to allow exactly one grid. */
static inline bool puzzle_is_partly_read(const struct puzzle *puzzle, bool unique)
{
    return unique ? puzzle_rules_read(puzzle) == RULES_PARTLY_READ
                  : puzzle_may_have_other_rules(puzzle);
}

/* The same puzzle, taken to have no rules but its constraints. It borrows all that it points to,
 * and is not to be freed. */
static inline struct puzzle puzzle_as_read(const struct puzzle *puzzle)
{
    struct puzzle as_read = *puzzle;
    as_read.unread = NULL;
    as_read.all_rules_stated = true;
    return as_read;
}

/* Whether the puzzle states a solution, and that solution is finished. */
bool puzzle_has_stated_solution(const struct puzzle *puzzle);
/* Whether the marks are the solution given in the file, counting blanks as kept or crossed. */
bool puzzle_states_solution(const struct puzzle *puzzle, const slot_value *marks);
/* A win is the file's own solution if some rules were not read, or else any valid solution. */
bool puzzle_is_won(const struct puzzle *puzzle, bool partly_read, const slot_value *marks);

/* For a puzzle that may have other rules: adds what was not read, as clauses with no full stop. */
void puzzle_spell_unread(const struct puzzle *puzzle, struct text *out);

#endif
