/* filter.h: which of a pack's puzzles the player is looking for. A filter owns its words. */
#ifndef GAME_PLAY_FILTER_H
#define GAME_PLAY_FILTER_H

#include "formats/pack.h"

/* A member that is zero or NULL does not restrict, so {0} lets every puzzle through. */
struct filter {
    char *words;
    enum grade grade;
    struct size size;
    bool unsolved; /* filter_passes ignores this, since only the caller knows the progress. */
};

bool filter_is_set(const struct filter *filter);
/* Each word must be the puzzle's number, grade or size, or lie in its title, author, note or kind,
 * in any letter case. */
bool filter_passes(const struct filter *filter, const struct pack *pack, int index);
/* These step to the next grade or size that the pack has. After the last, the filter allows any. */
void filter_next_grade(struct filter *filter, const struct pack *pack);
void filter_next_size(struct filter *filter, const struct pack *pack);
void filter_clear(struct filter *filter);

#endif
