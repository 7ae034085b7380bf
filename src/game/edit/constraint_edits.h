/* constraint_edits.h: the ways in which a setter adds, changes and deletes constraints and regions.
 * Nothing here changes the puzzle that it is given. A function that returns a puzzle returns a
 * changed copy for the caller to free, or else NULL and the cause. Pass the copy to draft_admit,
 * which checks it. */
#ifndef GAME_EDIT_CONSTRAINT_EDITS_H
#define GAME_EDIT_CONSTRAINT_EDITS_H

#include "puzzle/definition.h"

/* Lists the constraints, of every type, that could be put on these cells. The caller frees the
 * list. */
constraint_list constraints_fitting(const struct puzzle *puzzle, const int_list *cells);

/* Gives a constraint that lacks its number the one that the answer or the givens imply, if any. */
void constraint_take_number(const struct puzzle *puzzle, struct constraint *constraint);
/* Replaces the constraint's numbers with those typed, which may be none. */
bool constraint_read_numbers(const struct puzzle *puzzle, struct constraint *constraint,
                             const char *numbers, struct error *error);
/* Parses a line as a file would have it, into a constraint that the caller frees. A line that names
 * no cells gets the chosen ones, and a missing number comes from constraint_take_number. */
bool constraint_typed(const struct puzzle *puzzle, const char *line, const int_list *chosen,
                      struct constraint *constraint, struct error *error);

/* The result of typing a rule as "name: test". Cells may follow the name, as in a constraint. */
struct typed_rule {
    struct puzzle *puzzle;         /* The changed copy, or NULL. Nothing in it has been compiled. */
    const struct definition *rule; /* NULL if the test was empty, which deletes the rule. */
    clue_id use;                   /* The constraint just added, or the rule's first, or NOWHERE. */
};

/* Defines or changes the rule. It is placed on the cells that the line names, or else on those
 * selected, if there are any. */
struct typed_rule rule_typed(const struct puzzle *puzzle, const char *line,
                             const int_list *selected, struct error *error);

struct puzzle *puzzle_with_constraint(const struct puzzle *puzzle,
                                      const struct constraint *constraint, struct error *error);
/* Replaces constraint `id` with the one given, or deletes it if NULL is given. */
struct puzzle *puzzle_replacing_constraint(const struct puzzle *puzzle, clue_id id,
                                           const struct constraint *constraint,
                                           struct error *error);

/* Lists the constraints that cover all of the cells, and then the rules of the whole board. The
 * caller frees the list of ids. */
int_list constraints_on(const struct puzzle *puzzle, const int_list *cells);

/* If two cells are given, they trade regions. If as many cells as a row are given, they become one
 * region, and the cells left over refill the regions that lost some. Every region thus keeps its
 * size, so the draft can always be judged and saved. */
struct puzzle *regions_painted(const struct puzzle *puzzle, const int_list *cells,
                               struct error *error);
/* Removes the painted regions. The board gets the usual boxes, if its kind has any. */
struct puzzle *regions_dropped(const struct puzzle *puzzle, struct error *error);

#endif
