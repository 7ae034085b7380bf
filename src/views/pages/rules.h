/* rules.h: the printed rules of a puzzle, which say whatever its picture does not, and the panel
 * that holds them at the foot of a page. They are never cut short. */
#ifndef VIEWS_PAGES_RULES_H
#define VIEWS_PAGES_RULES_H

#include "views/pages/booklet.h"
#include "views/rules/rule_list.h"

/* Says whether the puzzle has rules beyond the standard ones of its kind. */
static inline bool has_own_rules(const struct puzzle *puzzle)
{
    return puzzle_is_variant(puzzle) || puzzle->rules || puzzle->unread;
}

/* Fails if the puzzle's legend and its setter's rules are too long to print legibly. */
bool printed_rules_check(const struct puzzle *puzzle, struct error *error);
/* Puzzles with the same rules have the same hash, whatever the order of their constraints. */
uint64_t printed_rules_hash(const struct puzzle *puzzle);
/* Writes the rules in the units of a figure, which are hundredths of a cell. */
void printed_rules_write(const struct puzzle *puzzle, struct column *column);

/* The box of rules at the foot of a page, with a block for each new rule set. It owns them. */
struct rules_panel {
    LIST(struct rules_block) blocks;
    struct rect place;   /* Where it stands on the page. It has no height if it has no blocks. */
    bool is_small;       /* The lettering had to be made so small that it is hard to read. */
    struct point extent; /* Its size in hundredths of a cell, before scaling to the page. */
    int column_width;
    int split; /* The blocks before this index are in the left column, or in the only one. */
};

/* Lays out the panel for `count` puzzles from `first` on, at the foot of `room`. For each puzzle of
 * the booklet, `first_alike` gives the earliest one that has the same rules. */
struct rules_panel rules_panel_new(const struct booklet *booklet, const int *first_alike, int first,
                                   int count, struct rect room, struct plotter *plotter);
void rules_panel_plot(const struct rules_panel *panel, struct plotter *plotter);
void rules_panel_free(struct rules_panel *panel);

#endif
