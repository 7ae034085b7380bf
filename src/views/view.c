#include "views/view.h"

#include <inttypes.h>

#include "puzzle/kind.h"

static const struct view *const views[] = {
    &sudoku_view, &hitori_view, &masyu_view, &slitherlink_view,
    &latin_view,  &graeco_view, &mex_view,
};

const struct view *view_of(const struct kind *kind)
{
    for (int i = 0; i < COUNT_OF(views); i++)
        if (views[i]->kind == kind)
            return views[i];
    abort();
}

struct word axis_label(const struct puzzle *puzzle, bool of_row, int index, bool lettered)
{
    struct table_place place =
        puzzle_table_place(puzzle, of_row ? index * puzzle->size.columns : index);
    return word_format("%s%" PRIu64,
                       !lettered ? ""
                       : of_row  ? "r"
                                 : "c",
                       of_row ? place.row : place.column);
}

/* Draws each edge that touches the window, once. */
static void draw_edges(const struct view *view, const struct scene *scene, struct canvas *canvas)
{
    struct window window = canvas->window;
    for (int i = 0; i < grid_cells(window.size); i++) {
        int row = grid_row(window.size, i), column = grid_column(window.size, i);
        int cell = grid_cell(scene->puzzle->size, window.top + row, window.left + column);
        for (enum direction way = NORTH; way <= WEST; way++) {
            int edge = puzzle_slot_towards(scene->puzzle, cell, way);
            if (edge != NOWHERE && (way != NORTH || row == 0) && (way != WEST || column == 0))
                view->draw_edge(scene, canvas, edge);
        }
    }
}

/* Labels the spaces that a hint calls inside or outside the loop. Those beyond the border get no
 * label: there is no room there, and they are always outside. */
static void draw_sides(const struct scene *scene, struct canvas *canvas)
{
    static const char *const words[] = {
        [SIDE_OUTSIDE] = "out", [SIDE_INSIDE] = "in", [SIDE_A] = "A", [SIDE_B] = "B"};
    struct window window = canvas->window;
    window.size = puzzle_has_corners(scene->puzzle) ? grid_corners(window.size) : window.size;
    for (int i = 0; canvas->corner && i < scene->sides.count; i++) {
        struct annotation at = scene->sides.items[i];
        if (at.row > window.top && at.row < window.top + window.size.rows &&
            at.column > window.left && at.column < window.left + window.size.columns)
            canvas->corner(canvas, grid_cell(puzzle_points(scene->puzzle), at.row, at.column),
                           words[at.side], INK_KEY);
    }
}

void scene_draw(const struct scene *scene, struct canvas *canvas)
{
    const struct view *view = view_of(scene->puzzle->kind);
    canvas->grid(canvas, view->grid);
    if (view->draw_edge)
        draw_edges(view, scene, canvas);
    draw_sides(scene, canvas);
    struct window window = canvas->window;
    for (int i = 0; i < grid_cells(window.size); i++) {
        int cell = grid_cell(scene->puzzle->size, window.top + grid_row(window.size, i),
                             window.left + grid_column(window.size, i));
        view->draw_cell(scene, canvas, cell);
        if (canvas->flag && scene->flags[cell] != FLAG_NONE)
            canvas->flag(canvas, cell, scene->flags[cell]);
    }
}
