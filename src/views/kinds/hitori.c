/* The view of hitori. */
#include "kinds/hitori/hitori.h"
#include "views/view.h"

static void draw_cell(const struct scene *scene, struct canvas *canvas, int cell)
{
    slot_value mark = scene->marks[cell];
    enum ink ink = scene->inks[cell];
    if (ink == INK_FIRST)
        canvas->shade(canvas, cell, mark == SHADED ? INK_FIRST : INK_SECOND);
    else if (mark == SHADED)
        canvas->shade(canvas, cell, ink);
    else if (mark == KEPT && canvas->ring)
        canvas->ring(canvas, cell, ink);
    if (scene->clues[cell] != NO_CLUE)
        canvas->text(canvas, cell, PART_WHOLE, word_number(scene->clues[cell]).text,
                     mark == SHADED ? INK_SETTLED : INK_CLUE);
}

static int text_width(const struct scene *scene)
{
    clue_value largest = 0;
    for (int cell = 0; cell < puzzle_cells(scene->puzzle); cell++)
        largest = MAX(largest, scene->clues[cell]);
    return number_width(largest);
}

static const char *sample(enum ink ink)
{
    return ink == INK_FIRST ? "░5 " : ink == INK_SECOND ? " 5░" : ink == INK_TRIAL ? "░5?" : "░5░";
}

/* Flags the unshaded cells in the cursor's row and column that have the same number. */
static void highlight(struct scene *scene)
{
    clue_value number = scene->clues[scene->cursor];
    for (enum direction direction = NORTH; number != NO_CLUE && direction <= WEST; direction++) {
        int cell = scene->cursor;
        while ((cell = grid_step(scene->puzzle->size, cell, direction)) != NOWHERE)
            if (scene->clues[cell] == number && scene->marks[cell] != SHADED)
                scene_flag(scene, cell, FLAG_TWIN);
    }
}

/* Counts the player's progress. There is no total, which would give away how much is shaded. */
static struct completion completion(const struct puzzle *puzzle, const slot_value *marks)
{
    struct completion completion = {"Marked", 0, 0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        completion.done += marks[cell] != UNSET;
    return completion;
}

const struct view hitori_view = {
    .kind = &hitori_kind,
    .grid = GRID_CELLS,
    .has_rings = true,
    .draw_cell = draw_cell,
    .text_width = text_width,
    .sample = sample,
    .proved_samples = {[KEPT] = "<(5)>", [SHADED] = "<░5░>"},
    .supposed_samples = {[KEPT] = "(5?", [SHADED] = "░5?"},
    .highlight = highlight,
    .completion = completion,
};
