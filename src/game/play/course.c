#include "game/play/course.h"

#include <string.h>

#include "puzzle/kind.h"

bool course_gives_head_start(const struct pack *pack, int level)
{
    const char *last_word = pack && pack->name ? strrchr(pack->name, ' ') : NULL;
    return last_word && strcmp(last_word, " course") == 0 && level > 0;
}

bool course_wants_opening(const struct pack *pack, int level, const struct game *game)
{
    const struct history *history = &game->history;
    return course_gives_head_start(pack, level) &&
           history->past.count + history->future.count + history->moment.date == 0;
}

static bool makes_a_move(const struct puzzle *puzzle, const struct step *step)
{
    for (int i = 0; i < step->argument.facts.count; i++)
        if (fact_is_move(puzzle, step->argument.facts.items[i]))
            return true;
    return false;
}

static int rung_of(const struct puzzle *puzzle, const struct technique *technique)
{
    const struct technique *const *rungs = puzzle_ladder(puzzle)->rungs;
    int rung = 0;
    if (technique == puzzle_ladder(puzzle)->shortcut)
        return 0;
    while (rungs[rung] && rungs[rung] != technique)
        rung++;
    return rungs[rung] ? rung : rung + technique->rating;
}

/* Returns the hardest technique up to the winning move. The path may go on to crosses and kept
 * cells that a player need not mark. */
static const struct technique *hardest_needed(const struct puzzle *puzzle, const struct path *path)
{
    int needed = path->steps.count;
    while (needed > 0 && !makes_a_move(puzzle, &path->steps.items[needed - 1]))
        needed--;
    const struct technique *hardest = NULL;
    for (int i = 0; i < needed; i++)
        if (!hardest || rung_of(puzzle, path->steps.items[i].technique) > rung_of(puzzle, hardest))
            hardest = path->steps.items[i].technique;
    return hardest;
}

const struct technique *course_open_level(struct game *game, const struct path *path)
{
    const struct technique *taught = hardest_needed(game->puzzle, path);
    if (path->end != PATH_SOLVED || !taught)
        return NULL;
    const struct step *step = path->steps.items;
    bool changed = false;
    game_begin_group(game);
    for (; !technique_same(step->technique, taught) || step->technique->grade != taught->grade;
         step++)
        changed |= game_apply_step(game, step);
    if (step->notes.count > 0)
        changed |= game_fill_notes(game);
    game_end_group(game);
    return changed ? taught : NULL;
}
