/* constraint_edits.h: the ways in which a setter adds, changes and deletes constraints, written
 * over their forms. Nothing here changes the puzzle that it is given. Each function that returns a
 * puzzle returns a changed copy for the caller to free, or else NULL and the cause. The copy is not
 * yet settled: draft_admit does that. */
#ifndef GAME_EDIT_CONSTRAINT_EDITS_H
#define GAME_EDIT_CONSTRAINT_EDITS_H

#include "puzzle/constraint.h"
#include "puzzle/puzzle.h"

/* What constraints_offer has for these cells, of every type and form by form. */
constraint_list constraints_fitting(const struct puzzle *puzzle, const int_list *cells);

/* Gives it the number that the answer or the givens make true, if they decide one. */
void constraint_take_number(const struct puzzle *puzzle, struct constraint *constraint);
/* Replaces its numbers with those typed, which may be none. */
bool constraint_read_numbers(const struct puzzle *puzzle, struct constraint *constraint,
                             const char *numbers, struct error *error);
/* A line as in a file, for the caller to free. One that names no cells gets the chosen ones, and
 * one that lacks its number takes it as above. */
bool constraint_typed(const struct puzzle *puzzle, const char *line, const int_list *chosen,
                      struct constraint *constraint, struct error *error);

struct puzzle *puzzle_with_constraint(const struct puzzle *puzzle,
                                      const struct constraint *constraint, struct error *error);
/* Puts the constraint in the place of another or, if it is NULL, deletes that. */
struct puzzle *puzzle_replacing_constraint(const struct puzzle *puzzle, clue_id id,
                                           const struct constraint *constraint,
                                           struct error *error);

/* The ids of those on all of the cells, and then of the whole board's. The caller frees the list.
 */
int_list constraints_on(const struct puzzle *puzzle, const int_list *cells);

/* Two cells trade regions. As many as a row has become one, and the regions that lose by that are
 * made up with the cells left over; so a region painted earlier stays, unless it is painted on. */
struct puzzle *regions_painted(const struct puzzle *puzzle, const int_list *cells,
                               struct error *error);
/* With the usual boxes, if its kind has any. */
struct puzzle *regions_dropped(const struct puzzle *puzzle, struct error *error);

#endif
