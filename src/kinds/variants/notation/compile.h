/* compile.h: a test as parts that the solver knows: sums, digits that differ, and automata. The
 * state of an automaton is the formula that is left once the digits so far are put in. */
#ifndef KINDS_VARIANTS_NOTATION_COMPILE_H
#define KINDS_VARIANTS_NOTATION_COMPILE_H

#include "kinds/variants/notation/formula.h"

enum { NO_STATE = -1 };

struct test_part {
    enum { PART_AUTOMATON, PART_SUM, PART_DIFFERENT } type;
    int_list places;  /* Indexes into the clue's cells, in the order of reading. */
    int added, total; /* A sum adds the first so many digits, and subtracts the rest. */
    bool any_order;
    int start;       /* NO_STATE if nothing is accepted. */
    int_list states; /* A row for each state: its depth, and then where each digit leads. */
};

/* The test holds if all of the parts do. After a failure, the one part accepts nothing. */
struct compiled_test {
    LIST(struct test_part) parts;
    int work;            /* What compiling it cost, which is never 0. */
    const char *failure; /* The limit that was passed, or NULL. See struct algebra. */
};

/* The caller ends the result with compiled_test_free. */
struct compiled_test test_compile(int side, struct setting setting);
void compiled_test_free(struct compiled_test *compiled);

#endif
