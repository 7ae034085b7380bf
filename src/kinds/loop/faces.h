/* faces.h: the inside and the outside of the loop, found by walking from face to face. Nothing here
 * knows what a clue means. What is found lies in the tables of the reasoning state. */
#ifndef KINDS_LOOP_FACES_H
#define KINDS_LOOP_FACES_H

#include "kinds/loop/tables.h"

/* What a walk from face to face may step over. It may always step over a cross. */
struct stepping {
    bool over_lines;
    /* The remaining members are optional. A leap passes over a clue, to a face that is sure to be
     * on the other side of the loop, and can be made both ways. `leap` returns that face, or
     * NOWHERE if the leap cannot be made from here. */
    int leap_count;
    int (*leap)(const struct reasoning *state, int face, int leap);
    void (*because_leap)(struct reasoning *state, int face, int leap);
    const char *leap_words; /* The words about leaps that follow "You step over 3 lines". */
};

/* Groups the faces into regions that the allowed steps connect, and notes which faces of a region
 * are on the same side of the loop. */
void survey_faces(struct reasoning *state, const struct stepping *stepping);
/* Cites and draws a walk between two faces of one region, and returns how many times it swaps
 * sides. survey_faces must have run. */
int explain_walk(struct reasoning *state, struct ends faces);

/* The techniques that work on faces and regions, and the survey that each needs. find_sides decides
 * an edge whose two faces are in one region, after any survey that steps over lines. */
look_function find_sides, find_sealed_pocket, find_two_doors;
survey_function survey_sides, survey_reach, survey_doors;

#endif
