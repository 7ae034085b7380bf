/* techniques.h: the last-resort techniques that all kinds share, the full list of a kind's
 * techniques, and the lessons that teach them. */
#ifndef SOLVER_TECHNIQUES_H
#define SOLVER_TECHNIQUES_H

#include "puzzle/ladder.h"

/* The last resorts, tried in this order when none of a kind's own techniques applies. */
enum last_rung { RUNG_SHORT_TRIAL, RUNG_TRIAL, RUNG_NESTED_TRIAL, RUNG_SEARCH, LAST_RUNGS };
extern const struct technique last_rungs[LAST_RUNGS];

typedef LIST(const struct technique *) technique_list;

/* A ladder's techniques, simplest first and each id once, with what-if, nested what-if and search
 * at the end of a graded one. The caller frees the list. */
technique_list techniques_of(const struct ladder *ladder);
const struct technique *technique_named(const struct ladder *ladder, const char *id); /* Or NULL. */

/* Whether two techniques have the same id. `other` may be NULL. */
bool technique_same(const struct technique *one, const struct technique *other);

enum { LESSON_DIAGRAM_WIDTH = 60, LESSON_DIAGRAM_HEIGHT = 11 }; /* Upper limits, in characters. */

/* A short text and a small diagram that teach a technique, from assets/lessons. A lesson owns both
 * strings, which are ASCII. */
struct lesson {
    char *text;    /* Paragraphs to be wrapped, with a newline between them. */
    char *diagram; /* Lines to be shown as they are, each ended by a newline. */
};

/* Returns the lesson for a technique. Every technique of every kind has one. */
struct lesson lesson_find(const struct kind *kind, const struct technique *technique);
void lesson_free(struct lesson *lesson); /* Accepts {0}. */

#endif
