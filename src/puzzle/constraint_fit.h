/* constraint_fit.h: constraints that suit some cells, and numbers that suit some digits. The rule
 * check is the judge, so no type needs code of its own here. */
#ifndef PUZZLE_CONSTRAINT_FIT_H
#define PUZZLE_CONSTRAINT_FIT_H

#include "puzzle/puzzle.h"

typedef LIST(struct constraint) constraint_list;

/* Adds the type's constraints on these cells in this order, with no numbers yet. An outside clue
 * need only begin with them, and a rule of the whole board is offered for one cell. */
void constraints_offer(const struct puzzle *puzzle, const struct constraint_type *type,
                       const int_list *cells, constraint_list *list);
void constraint_list_free(constraint_list *list);

/* Whether it has no number, and none that goes without saying. */
bool constraint_lacks_number(const struct constraint *constraint);
void constraint_forget_line(struct constraint *constraint); /* Once that no longer names it. */

/* For these, the marks must fill its cells. */
bool constraint_holds(const struct puzzle *puzzle, const struct constraint *constraint,
                      const slot_value *marks);
/* Replaces its numbers with those that make it hold, or else with none. */
void constraint_fit_numbers(const struct puzzle *puzzle, struct constraint *constraint,
                            const slot_value *marks);

/* False for a circle of several digits that runs neither rightward nor downward, as a number is
 * read. A drawing of it would show another number. */
bool constraint_reads_forward(const struct puzzle *puzzle, const struct constraint *constraint);

#endif
