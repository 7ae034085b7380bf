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
    bool roughly;     /* A broken constraint blames all its marked cells, which is much quicker. */
};

struct faults rules_check(const struct puzzle *puzzle, const slot_value *marks);
struct faults rules_check_roughly(const struct puzzle *puzzle, const slot_value *marks);
void faults_free(struct faults *faults);
/* Whether the marks are a solution, with unmarked slots at their resting value. */
bool rules_won(const struct puzzle *puzzle, const slot_value *marks);

/* Records a fault at a cell. It returns the fault for the kind to describe, or NULL once enough
 * have been described, so that a board full of faults costs only a few sentences. */
struct fault *faults_add(struct faults *faults, const char *heading, int cell);
struct fault *faults_add_at_point(struct faults *faults, const struct puzzle *puzzle,
                                  const char *heading, int point);
void faults_blame_point(struct faults *faults, const struct puzzle *puzzle, int point);
void fault_describe(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
