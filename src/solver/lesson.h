/* lesson.h: the short text and small diagram that teach a technique, from assets/lessons. A lesson
 * owns its strings. techniques_of, in reasoner.h, lists what there is to learn for a kind. */
#ifndef SOLVER_LESSON_H
#define SOLVER_LESSON_H

#include "solver/reasoner.h"

enum { LESSON_DIAGRAM_WIDTH = 60, LESSON_DIAGRAM_HEIGHT = 11 }; /* At most. */

/* Both are ASCII. The title is the technique's name. */
struct lesson {
    char *text;    /* Paragraphs to be wrapped, with a newline between them. */
    char *diagram; /* Lines to be shown as they are, each ended by a newline. */
};

/* Every technique of every kind has one. */
struct lesson lesson_find(const struct kind *kind, const struct technique *technique);
void lesson_free(struct lesson *lesson); /* Accepts {0}. */

#endif
