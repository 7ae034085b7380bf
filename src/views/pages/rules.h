/* rules.h: a puzzle's rules in print: all that a solver needs and the picture does not say. They
 * are measured like a figure, in hundredths of a cell, and end with printed_rules_free. */
#ifndef VIEWS_PAGES_RULES_H
#define VIEWS_PAGES_RULES_H

#include "views/pages/paragraph.h"
#include "views/scene.h"

enum { RULES_SIZE = 25 }; /* Of their type. */

struct printed_rule {
    clue_id sample; /* The constraint to draw beside it, or NOWHERE. */
    char *words;
    int most_lines;
};

struct printed_rules {
    const struct puzzle *puzzle; /* Borrowed. */
    LIST(struct printed_rule) rules;
};

/* Whether knowing its kind is not enough. */
static inline bool has_own_rules(const struct puzzle *puzzle)
{
    return puzzle_is_variant(puzzle) || puzzle->rules || puzzle->unread;
}

struct printed_rules printed_rules_of(const struct puzzle *puzzle);
void printed_rules_free(struct printed_rules *rules);
uint64_t printed_rules_hash(const struct printed_rules *rules); /* Of their words. */
void printed_rules_write(const struct printed_rules *rules, struct column *column);

#endif
