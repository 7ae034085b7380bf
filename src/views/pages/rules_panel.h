/* rules_panel.h: the panel at the foot of a page, with the rules that no earlier page has given. */
#ifndef VIEWS_PAGES_RULES_PANEL_H
#define VIEWS_PAGES_RULES_PANEL_H

#include "views/pages/page.h"

/* Rules that some of a booklet's puzzles share. */
struct rule_set {
    int first; /* The first such puzzle. */
    int page;  /* On which they were given; 0 until then. */
};

/* Ends with rule_sets_free. */
struct rule_sets {
    LIST(struct rule_set) sets;
    int *of_puzzle; /* Its set, or NOWHERE if its rules are left out. */
};

struct rule_sets rule_sets_of(const struct booklet *booklet);
void rule_sets_free(struct rule_sets *sets);
/* Even a bare sheet numbers its puzzles if it must say which rules are whose. */
bool puzzles_are_numbered(const struct booklet *booklet, const struct rule_sets *sets);

/* For the `count` puzzles from `first` on, at the foot of the room. Returns its height, which is 0
 * if there is nothing new to say. It is only measured unless it `draws`. */
int rules_panel_plot(struct pages *pages, struct rule_sets *sets, int first, int count,
                     struct rect room, bool draws);

#endif
