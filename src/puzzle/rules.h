/* rules.h: the plain rule check, which says where and why marks break a rule. It never searches, so
 * the UI thread may call it. Faults own their array and end with faults_free. */
#ifndef PUZZLE_RULES_H
#define PUZZLE_RULES_H

#include "puzzle/puzzle.h"

enum { FAULTS_DESCRIBED = 8 };

struct fault {
    const char *heading; /* A constant: "Shaded cells touch". */
    char text[200];      /* "r4c3 and r4c4 share a side." */
    int cell;            /* Where to look first, or NOWHERE. */
};

struct faults {
    int count;
    struct fault described[FAULTS_DESCRIBED]; /* Only the first few faults are put into words. */
    bool *at_id;      /* Whether each cell and constraint is part of any fault. */
    int_list corners; /* The corners that are part of a fault, where lines join corners. */
    bool roughly;     /* Faster: a broken constraint blames all of its marked cells. */
};

struct faults rules_check(const struct puzzle *puzzle, const slot_value *marks);
struct faults rules_check_roughly(const struct puzzle *puzzle, const slot_value *marks);
void faults_free(struct faults *faults);
/* Whether the marks are a solution, counting unmarked slots as kept or crossed. */
bool rules_won(const struct puzzle *puzzle, const slot_value *marks);

/* Records a fault at a cell, or at NOWHERE, with its sentence. */
void faults_add(struct faults *faults, const char *heading, int cell, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
