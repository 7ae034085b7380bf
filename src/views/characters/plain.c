#include "views/characters/plain.h"

#include <limits.h>

#include "views/characters/painter.h"

enum { WIDEST_GUTTER = 4, NARROWEST_GUTTER = 1 };

/* Picks a scale for plain text: never the compact one, which needs underlines and backgrounds. */
static struct layout choose_layout(const struct scene *scene)
{
    enum { MOST_RULED_ROWS = 12 };
    struct layout open = layout_new(scene, SCALE_OPEN);
    bool tall = scene->puzzle->size.rows > MOST_RULED_ROWS;
    struct layout layout =
        tall && layout_suits(&open, false) ? open : layout_new(scene, SCALE_NORMAL);
    if (layout.space_needed.long_captions)
        layout_widen(&layout, INT_MAX);
    return layout;
}

void plain_draw(const struct scene *scene, struct plain_style style, struct text *out)
{
    struct layout layout = choose_layout(scene);
    struct sheet sheet = sheet_new(layout_width(&layout), layout_height(&layout), style.repertoire);
    bool is_whole = scene_paint(scene, &layout, &sheet);
    sheet_spell(&sheet, out);
    if (!is_whole)
        text_add(out, "A cell with " MORE_SIGN " has clues that do not fit in this drawing.\n");
    sheet_free(&sheet);
}

static struct scene scene_against(const struct puzzle *puzzle, const slot_value *solution,
                                  const slot_value *other, enum ink ink)
{
    struct scene scene = scene_new(puzzle);
    scene_add_solution(&scene, solution, INK_MARK);
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++) {
        if (solution[slot] == other[slot])
            continue;
        if (!view_of(puzzle->kind)->inks_show_plainly)
            scene_flag_slot(&scene, slot, FLAG_DIFFERS);
        else if (scene.marks[slot] != UNSET)
            scene.inks[slot] = ink;
    }
    return scene;
}

void plain_draw_pair(const struct puzzle *puzzle, const slot_value *first, const slot_value *second,
                     struct plain_style style, struct text *out)
{
    struct scene scenes[] = {scene_against(puzzle, first, second, INK_HINT),
                             scene_against(puzzle, second, first, INK_TRIAL)};
    struct layout layout = choose_layout(&scenes[0]);
    int width = layout_width(&layout), height = layout_height(&layout) + 1;
    int gutter = MIN(style.width - 2 * width, WIDEST_GUTTER);
    struct point apart = gutter >= NARROWEST_GUTTER ? (struct point){width + gutter, 0}
                                                    : (struct point){0, height + 1};
    struct sheet sheet = sheet_new(MAX(width, 16) + apart.x, height + apart.y, style.repertoire);
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        layout.top_left = (struct point){i * apart.x, i * apart.y + 1};
        sheet_write(&sheet, layout.top_left.x + layout.margin, layout.top_left.y - 1,
                    i == 0 ? "Solution A" : "Solution B", INK_HEADING);
        scene_paint(&scenes[i], &layout, &sheet);
        scene_free(&scenes[i]);
    }
    sheet_spell(&sheet, out);
    sheet_free(&sheet);
}
