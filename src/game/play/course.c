#include "game/play/course.h"

#include <string.h>

#include "kinds/kinds.h"

enum { LEVELS_FOR_THE_RULES = 3, TINY_BOARD = 16 };

bool pack_is_course(const struct pack *pack)
{
    const char *last_word = pack && pack->name ? strrchr(pack->name, ' ') : NULL;
    return last_word && strcmp(last_word, " course") == 0;
}

bool course_gives_head_start(const struct pack *pack, int level)
{
    if (!pack_is_course(pack) || level == 0)
        return false;
    const struct puzzle *puzzle = pack->puzzles.items[level].puzzle;
    int earlier = 0;
    for (int i = 0; i < level && earlier < LEVELS_FOR_THE_RULES; i++)
        earlier += variant_of(pack->puzzles.items[i].puzzle) == variant_of(puzzle);
    return puzzle_cells(puzzle) > TINY_BOARD &&
           (puzzle->grade != GRADE_EASY || earlier == LEVELS_FOR_THE_RULES);
}

bool course_wants_opening(const struct pack *pack, int level, const struct game *game)
{
    const struct history *history = &game->history;
    return course_gives_head_start(pack, level) &&
           history->past.count + history->future.count + history->moment.date == 0;
}

/* Returns the hardest technique up to the winning move. The path may go on to crosses and kept
 * cells that a player need not mark. */
static const struct technique *hardest_needed(const struct puzzle *puzzle, const struct path *path)
{
    struct path needed = *path;
    needed.steps.count = 0;
    for (int step = 0; step < path->steps.count; step++) {
        const fact_list *facts = &path->steps.items[step].argument.facts;
        for (int i = 0; i < facts->count; i++)
            if (fact_is_move(puzzle, facts->items[i]))
                needed.steps.count = step + 1;
    }
    int hardest = path_next_hard_step(&needed, 0, LEAP_TO_HARDEST);
    return hardest == NOWHERE ? NULL : path->steps.items[hardest].technique;
}

const struct technique *course_open_level(struct game *game, const struct path *path)
{
    const struct technique *taught = hardest_needed(game->puzzle, path);
    if (path->end != PATH_SOLVED || !taught)
        return NULL;
    const struct step *step = path->steps.items;
    bool changed = false;
    game_begin_group(game);
    for (; !technique_same(step->technique, taught); step++)
        changed |= game_apply_step(game, step);
    /* On a board with no digits, notes would list every digit in every cell and be useless. */
    bool has_digit = false;
    for (int slot = 0; slot < puzzle_slots(game->puzzle); slot++)
        has_digit |= game_position(game)->marks[slot] != UNSET;
    if (step->notes.count > 0 && has_digit)
        changed |= game_fill_notes(game);
    game_end_group(game);
    return changed ? taught : NULL;
}
