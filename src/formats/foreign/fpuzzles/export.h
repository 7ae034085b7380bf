/* export.h: what a link has for each constraint besides its key: drawings and words. The reader
 * makes them too, so as to tell them from the setter's own. Each JSON value that is returned is a
 * new reference. */
#ifndef FORMATS_FOREIGN_FPUZZLES_EXPORT_H
#define FORMATS_FOREIGN_FPUZZLES_EXPORT_H

#include <jansson.h>

#include "formats/foreign/fpuzzles/table.h"

/* One constraint on its way into a link. It borrows all but its cells. */
struct output {
    const struct puzzle *puzzle;
    const struct constraint *constraint;
    const struct fpuzzles_row *row;
    /* In reading order, where the order is no part of the rule: f-puzzles puts a cage's label in
     * its first cell, and a quadruple midway between the first and the last. */
    int_list cells;
};

/* For a constraint that is in force. The caller frees the cells. */
struct output output_of(const struct puzzle *puzzle, clue_id id);

json_t *output_cell_names(const struct output *output, int first, int count);
json_t *output_place_name(const struct output *output); /* Of an outside clue. */
/* The list under the key, which is made if there is none. The mapping keeps the reference. */
json_t *list_under(json_t *map, const char *key);

/* Adds the constraint's drawings, if it needs any, under the keys of their shapes. */
void output_draw(const struct output *output, json_t *root);

/* The setter's text and then every rule, a line each. The caller frees it. */
char *ruleset_of(const struct puzzle *puzzle);
/* Removes from the puzzle's text the lines that ruleset_of would add again. False if the text has
 * none, and so is not from a link of ours. */
bool ruleset_strip(struct puzzle *puzzle);

#endif
