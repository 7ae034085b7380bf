#include "views/characters/layout.h"

#include <string.h>

static const struct {
    int padding, least_width, height;
    bool ruled;
} cell_shapes[] = {
    [SCALE_LARGE] = {2, 7, 3, true},    [SCALE_TALL] = {1, 5, 2, true},
    [SCALE_NORMAL] = {1, 3, 1, true},   [SCALE_OPEN] = {1, 3, 1, false},
    [SCALE_COMPACT] = {0, 1, 1, false},
};

struct layout layout_new(const struct scene *scene, enum scale scale)
{
    const struct puzzle *puzzle = scene->puzzle;
    const struct view *view = view_of(puzzle->kind);
    struct layout layout = {
        .puzzle = puzzle,
        .grid = view->grid,
        .scale = scale,
        .text_width = view->text_width(scene),
        .cell_height = cell_shapes[scale].height,
        .ruled = cell_shapes[scale].ruled,
        .gap = 1,
        .label_rows = 1,
        .space_needed = puzzle_space_needed(puzzle),
        .window = {.size = puzzle->size},
    };
    layout.cell_width =
        MAX(layout.text_width + 2 * cell_shapes[scale].padding, cell_shapes[scale].least_width);
    /* In a Graeco-Latin cell, the notes for each of the two symbols take a line. */
    if (puzzle_parts(puzzle) > 1 && layout.cell_height > 1 && puzzle->size.rows < 10)
        layout.cell_width = MAX(layout.cell_width, puzzle->size.rows | 1);
    if (view->grid == GRID_POINTS) {
        layout.gap = scale <= SCALE_TALL ? 2 : scale == SCALE_COMPACT ? 0 : 1;
        layout.cell_width = 2 * layout.gap + 1;
        layout.cell_height = 1;
        layout.ruled = true;
    }
    for (enum direction side = NORTH; side <= WEST; side++)
        layout.outside[side] = side == NORTH || side == SOUTH
                                   ? layout.space_needed.outside[side] > 0
                                   : layout.space_needed.outside[side];
    if (view->grid == GRID_CORNERS) /* Leave room for brackets round the outermost points. */
        layout.outside[EAST] = layout.outside[WEST] = 1;
    size_t top = strlen(layout_label(&layout, true, 0).text);
    size_t bottom = strlen(layout_label(&layout, true, puzzle->size.rows - 1).text);
    layout.margin = (int)MAX(top, bottom) + 1;
    return layout;
}

bool layout_suits(const struct layout *layout, bool notes)
{
    if (layout->scale == SCALE_TALL)
        return notes || layout->grid == GRID_POINTS;
    if (layout->space_needed.marked)
        return layout->ruled;
    return layout->scale != SCALE_OPEN || layout->grid == GRID_CELLS;
}

enum scale layout_least_scale(const struct layout *layout)
{
    return layout->space_needed.marked || layout->grid == GRID_CORNERS ? SCALE_NORMAL
                                                                       : SCALE_COMPACT;
}

enum scale layout_least_hint_scale(const struct layout *layout)
{
    return layout->grid == GRID_CELLS ? SCALE_OPEN : SCALE_NORMAL;
}

void layout_widen(struct layout *layout, int columns)
{
    if (layout->scale == SCALE_COMPACT || puzzle_parts(layout->puzzle) != 1)
        return;
    int spare = (columns - layout_width(layout)) / layout->window.size.columns;
    int margins =
        layout->scale == SCALE_TALL && layout->puzzle->size.rows > 6 && spare >= 2 ? 2 : 0;
    int wanted = MIN(3 * layout->text_width + 2 + margins, layout->cell_width + spare);
    layout->cell_width = MAX(layout->cell_width, wanted);
    layout->noted = true;
}

void layout_grow(struct layout *layout)
{
    if (layout->grid != GRID_POINTS || layout->scale > SCALE_TALL)
        return;
    layout->is_grown = true;
    layout->gap += layout->scale == SCALE_LARGE;
    layout->cell_width = 2 * layout->gap + 1;
    layout->outside[NORTH] = layout->outside[SOUTH] = 1;
}

bool layout_fits(const struct layout *layout, struct rect room)
{
    return layout_width(layout) <= room.width && layout_height(layout) <= room.height;
}

bool layout_squeeze(struct layout *layout, struct rect room)
{
    if (layout->grid == GRID_CELLS && layout_height(layout) == room.height + 1)
        layout->label_rows = 0;
    return layout_fits(layout, room);
}

bool layout_shows(const struct layout *layout, int cell)
{
    struct window window = layout->window;
    struct size size = layout->puzzle->size;
    return grid_cell(window.size, grid_row(size, cell) - window.top,
                     grid_column(size, cell) - window.left) != NOWHERE;
}

/* How many lines a row starts below the first row of the window. */
static int row_offset(const struct layout *layout, int row)
{
    const struct puzzle *puzzle = layout->puzzle;
    int top = layout->window.top, rules = 0;
    if (layout->ruled)
        rules = row - top;
    else if (puzzle->box.rows > 0)
        rules = row / puzzle->box.rows - top / puzzle->box.rows;
    return (row - top) * layout->cell_height + rules * layout->gap;
}

struct rect layout_grid(const struct layout *layout)
{
    int last = layout->window.top + layout->window.size.rows - 1;
    return (struct rect){layout->top_left.x + layout->margin + layout->outside[WEST],
                         layout->top_left.y + layout->label_rows + layout->outside[NORTH],
                         layout->window.size.columns * (layout->cell_width + 1) + 1,
                         row_offset(layout, last) + layout->cell_height +
                             2 * (layout->grid != GRID_POINTS)};
}

int layout_width(const struct layout *layout)
{
    struct rect grid = layout_grid(layout);
    return grid.x - layout->top_left.x + grid.width + layout->outside[EAST];
}

int layout_height(const struct layout *layout)
{
    struct rect grid = layout_grid(layout);
    return grid.y - layout->top_left.y + grid.height + layout->outside[SOUTH];
}

struct rect layout_cell(const struct layout *layout, int cell)
{
    struct size size = layout->puzzle->size;
    struct rect grid = layout_grid(layout);
    int column = grid_column(size, cell) - layout->window.left;
    return (struct rect){
        grid.x + 1 + column * (layout->cell_width + 1),
        grid.y + (layout->grid != GRID_POINTS) + row_offset(layout, grid_row(size, cell)),
        layout->cell_width,
        layout->cell_height,
    };
}

struct rect layout_part(const struct layout *layout, int cell, enum part part)
{
    struct rect rect = layout_cell(layout, cell);
    bool second = part == PART_SECOND_HALF;
    if (part == PART_WHOLE)
        return rect;
    if (rect.height > 1)
        return (struct rect){rect.x, rect.y + (second ? rect.height - 1 : 0), rect.width, 1};
    int width = layout->text_width / 2, middle = rect.x + rect.width / 2;
    return (struct rect){second ? middle + 1 : middle - width, rect.y, width, 1};
}

struct point layout_centre(const struct layout *layout, int cell)
{
    struct rect rect = layout_cell(layout, cell);
    return (struct point){rect.x + (rect.width - layout->text_width % 2) / 2,
                          rect.y + (rect.height - 1) / 2};
}

struct point layout_point(const struct layout *layout, int point)
{
    if (layout->grid != GRID_CORNERS)
        return layout_centre(layout, point);
    struct size points = puzzle_points(layout->puzzle);
    struct rect first = layout_cell(layout, 0);
    return (struct point){first.x - 1 + grid_column(points, point) * (first.width + 1),
                          first.y - 1 + grid_row(points, point) * (first.height + 1)};
}

struct point layout_crossing(const struct layout *layout, int cell, struct offset step)
{
    struct rect rect = layout_cell(layout, cell);
    struct point at = layout_centre(layout, cell);
    if (step.right != 0)
        at.x = step.right > 0 ? rect.x + rect.width : rect.x - 1;
    if (step.down != 0)
        at.y = step.down > 0 ? rect.y + rect.height : rect.y - 1;
    return at;
}

struct word layout_label(const struct layout *layout, bool of_row, int index)
{
    const int *outside = layout->space_needed.outside;
    return axis_label(layout->puzzle, of_row, index,
                      of_row ? outside[WEST] || outside[EAST] : outside[NORTH] || outside[SOUTH]);
}

int layout_cell_at(const struct layout *layout, struct point point)
{
    struct size size = layout->puzzle->size;
    struct window window = layout->window;
    struct rect first = layout_cell(layout, grid_cell(size, window.top, window.left));
    int column = (point.x - first.x) / (layout->cell_width + 1);
    if (point.x < first.x || point.y < first.y || column >= window.size.columns ||
        point.y >= layout->top_left.y + layout_height(layout) - layout->outside[SOUTH])
        return NOWHERE;
    int row = window.top + window.size.rows - 1;
    while (layout_cell(layout, grid_cell(size, row, 0)).y > point.y)
        row--;
    return grid_cell(size, row, window.left + column);
}
