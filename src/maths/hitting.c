/* Each level of the search takes a set that is not yet hit, and tries its cells in turn. Once
 * tried, a cell is excluded from the later branches, so no set of cells is reached twice. */
#include "maths/hitting.h"

enum {
    MOST_SETS = 1 << 15, /* Sets beyond this many are branched on once, and not stored. */
    SET_WORDS = MOST_SETS / WORD_BITS,
    SETS_COMPARED = 64, /* A level branches on the smallest of about this many sets not yet hit. */
};

struct hitting_level {
    int cell;                 /* The cell that was chosen to reach this level. */
    struct cell_set open;     /* The cells that may still be chosen. */
    struct cell_set branches; /* The cells that this level has yet to try. */
    /* A bit for each set that is hit. Most levels read only the first words, so the words are
     * worked out on demand. */
    bits hit[SET_WORDS];
    int hit_words;
};

/* How many more cells a packing shows to be needed, given those that are chosen. */
struct packing_tally {
    const struct packing *packing;
    int need;
    struct cell_set useful;  /* The cells whose choice would lessen the need. */
    int clues[MOST_MEMBERS]; /* For each group, a bit mask of its chosen cells. */
    struct member {
        int group, bit; /* The bit is 0 for a cell in no group. */
    } members[MOST_MEMBERS];
};

struct hitting {
    int width, most; /* The words in a set, and how many cells may be chosen. */
    struct set_list sets;
    bits *hit_by; /* For each cell, a bit for each set that holds it. */
    struct packing_tally tallies[MOST_PACKINGS];
    int tally_count;
    struct hitting_level *levels;
    int depth, floor; /* The levels below the floor hold the fixed cells. */
    bool examined;    /* Whether the deepest level's branches have been worked out. */
};

/* Updates which of a group's cells would lessen its need, given the mask of its chosen cells. */
static void mark_useful(struct packing_tally *tally, const struct group *group, int clues)
{
    for (int i = 0; i < group->count; i++)
        if ((group->needs[clues | 1 << i] < group->needs[clues]) !=
            bits_has(tally->useful.words, group->cells[i]))
            bits_flip(tally->useful.words, group->cells[i]);
}

/* Updates the packing's need after a cell has been chosen or given up. */
static void tally_flip(struct packing_tally *tally, int cell)
{
    struct member member = tally->members[cell];
    if (!member.bit)
        return;
    const struct group *group = &tally->packing->groups.items[member.group];
    int before = tally->clues[member.group], after = before ^ member.bit;
    tally->clues[member.group] = after;
    tally->need += group->needs[after] - group->needs[before];
    mark_useful(tally, group, after);
}

static void add_set(struct hitting *hitting, const bits *set)
{
    int index = hitting->sets.count;
    if (index == MOST_SETS)
        return;
    set_list_push(&hitting->sets, set);
    for (int cell = 0; (cell = bits_next(set, hitting->width, cell)) >= 0; cell++)
        bits_flip(&hitting->hit_by[cell * SET_WORDS], index);
}

struct hitting *hitting_new(int cells, const struct set_list *sets, const struct packings *packings)
{
    struct hitting *hitting = NEW(struct hitting, 1);
    hitting->width = hitting->sets.width = sets->width;
    hitting->hit_by = NEW(bits, cells * SET_WORDS);
    hitting->levels = NEW(struct hitting_level, cells + 1);
    hitting->levels[0].hit_words = SET_WORDS;
    for (int i = 0; i < sets->count; i++)
        add_set(hitting, set_at(sets, i));
    for (const struct packing *packing = packings->items; hitting->tally_count < packings->count;
         packing++) {
        struct packing_tally *tally = &hitting->tallies[hitting->tally_count++];
        tally->packing = packing;
        tally->need = packing->need;
        for (int index = 0; index < packing->groups.count; index++) {
            const struct group *group = &packing->groups.items[index];
            for (int i = 0; i < group->count; i++)
                tally->members[group->cells[i]] = (struct member){index, 1 << i};
            mark_useful(tally, group, 0);
        }
    }
    return hitting;
}

void hitting_free(struct hitting *hitting)
{
    free(hitting->levels);
    free(hitting->hit_by);
    set_list_free(&hitting->sets);
    free(hitting);
}

static void descend(struct hitting *hitting, int cell)
{
    struct hitting_level *above = &hitting->levels[hitting->depth++], *level = above + 1;
    bits_flip(above->open.words, cell);
    level->cell = cell;
    level->open = above->open;
    level->hit_words = 0;
    for (int i = 0; i < hitting->tally_count; i++)
        tally_flip(&hitting->tallies[i], cell);
}

static void ascend(struct hitting *hitting)
{
    for (int i = 0; i < hitting->tally_count; i++)
        tally_flip(&hitting->tallies[i], hitting->levels[hitting->depth].cell);
    hitting->depth--;
}

/* Returns word number `word` of the bitmap of sets not yet hit. Ask for the words in order. */
static bits missed_sets(const struct hitting *hitting, int word)
{
    struct hitting_level *deepest = &hitting->levels[hitting->depth], *level = deepest;
    while (level->hit_words <= word)
        level--;
    for (; level < deepest; level++) {
        level[1].hit[word] = level->hit[word] | hitting->hit_by[level[1].cell * SET_WORDS + word];
        level[1].hit_words = word + 1;
    }
    int beyond = (word + 1) * WORD_BITS - hitting->sets.count;
    return ~deepest->hit[word] & UINT64_MAX >> MAX(beyond, 0);
}

/* The results of one pass over the sets that are not hit yet. */
struct scan {
    const bits *narrowest;
    int narrowest_count, compared;
    struct cell_set apart; /* The available cells of some disjoint sets. */
    int apart_count;       /* How many sets those are; each needs a cell of its own. */
};

/* Adds a set to the scan. Returns false if it shows that `left` more cells cannot be enough. */
static bool scan_set(struct scan *scan, const bits *set, bits *open, int width, int left)
{
    if (left == 1)
        bits_keep(open, set, width);
    int count = 0;
    bits shared = 0;
    for (int i = 0; i < width; i++) {
        count += bits_in_word(set[i] & open[i]);
        shared |= set[i] & scan->apart.words[i];
    }
    if (!scan->narrowest || count < scan->narrowest_count) {
        scan->narrowest = set;
        scan->narrowest_count = count;
    }
    if (!shared) {
        for (int i = 0; i < width; i++)
            scan->apart.words[i] |= set[i] & open[i];
        if (++scan->apart_count == left)
            bits_keep(open, scan->apart.words, width);
    }
    scan->compared++;
    return count > 0 && scan->apart_count <= left;
}

enum prospect { HOPELESS, OPEN, ALL_HIT };

/* Says whether the deepest level has failed or succeeded, or else picks the cells to try there. */
static enum prospect examine(struct hitting *hitting)
{
    struct hitting_level *level = &hitting->levels[hitting->depth];
    int left = hitting->most - hitting->depth, width = hitting->width;
    if (left < 0)
        return HOPELESS;
    /* If a packing needs as many cells as may still be chosen, the cells that would not lessen its
     * need are ruled out. */
    for (int i = 0; i < hitting->tally_count; i++) {
        if (hitting->tallies[i].need > left)
            return HOPELESS;
        if (hitting->tallies[i].need == left)
            bits_keep(level->open.words, hitting->tallies[i].useful.words, width);
    }
    struct scan scan = {0};
    int words = bits_width(hitting->sets.count);
    for (int word = 0; word < words && (scan.compared < SETS_COMPARED || left == 1); word++) {
        for (bits missed = missed_sets(hitting, word); missed; missed &= missed - 1) {
            const bits *set = set_at(&hitting->sets, word * WORD_BITS + __builtin_ctzll(missed));
            if (!scan_set(&scan, set, level->open.words, width, left))
                return HOPELESS;
        }
    }
    if (!scan.narrowest)
        return ALL_HIT;
    level->branches = level->open;
    bits_keep(level->branches.words, scan.narrowest, width);
    return OPEN;
}

void hitting_start(struct hitting *hitting, int most, const struct cell_set *fixed,
                   const struct cell_set *barred)
{
    while (hitting->depth > 0)
        ascend(hitting);
    for (int i = 0; i < hitting->width; i++)
        hitting->levels[0].open.words[i] = ~barred->words[i];
    for (int cell = 0; (cell = bits_next(fixed->words, hitting->width, cell)) >= 0; cell++)
        descend(hitting, cell);
    hitting->most = most;
    hitting->floor = hitting->depth;
    hitting->examined = false;
}

enum hitting_result hitting_run(struct hitting *hitting, int64_t *steps)
{
    while (*steps > 0) {
        bits *branches = hitting->levels[hitting->depth].branches.words;
        enum prospect prospect = OPEN;
        if (!hitting->examined) {
            --*steps;
            prospect = examine(hitting);
        }
        if (prospect == ALL_HIT)
            return HITTING_FOUND;
        int cell = prospect == OPEN ? bits_next(branches, hitting->width, 0) : -1;
        hitting->examined = cell < 0;
        if (cell >= 0) {
            bits_flip(branches, cell);
            descend(hitting, cell);
        } else if (hitting->depth > hitting->floor) {
            ascend(hitting);
        } else {
            return HITTING_EXHAUSTED;
        }
    }
    return HITTING_PAUSED;
}

struct cell_set hitting_chosen(const struct hitting *hitting)
{
    struct cell_set chosen = {0};
    for (int depth = 1; depth <= hitting->depth; depth++)
        bits_flip(chosen.words, hitting->levels[depth].cell);
    return chosen;
}

const bits *hitting_open(const struct hitting *hitting)
{
    return hitting->levels[hitting->depth].open.words;
}

/* No chosen cell is in the new set, so each level's record of the sets that it hits stays true. */
void hitting_refute(struct hitting *hitting, const bits *missed)
{
    add_set(hitting, missed);
    struct hitting_level *level = &hitting->levels[hitting->depth];
    level->branches = hitting->depth < hitting->most ? level->open : (struct cell_set){0};
    bits_keep(level->branches.words, missed, hitting->width);
    hitting->examined = true;
}

int hitting_set_count(const struct hitting *hitting)
{
    return hitting->sets.count;
}
