/* Places a board on the screen as characters: it chooses the scale, scrolls, draws, and finds what
 * is under the mouse. */
#include <limits.h>

#include "puzzle/kind.h"
#include "tui/widgets/board_pixels.h"

enum { SCROLL_MARGIN = 2, WHEEL_STEP = 3, PANEL_FOR_LARGE = 10, LINES_TO_GROW = 30 };

/* Says whether to scroll rather than shrink to the compact scale, which has no room for a hint's
 * marks. It does if the whole hint fits in the window, or if the hint has step numbers. */
static bool is_worth_scrolling(struct layout layout, const struct scene *scene, struct rect room)
{
    enum { RULES = 2 };
    struct bounds all = scene->spotlights[SPOTLIGHT_ALL];
    layout.window =
        (struct window){all.top, all.left, {all.bottom - all.top + 1, all.right - all.left + 1}};
    room.height -= RULES;
    return all.any && layout.scale == layout_least_hint_scale(&layout) &&
           (scene->numbered || layout_fits(&layout, room));
}

/* Picks the largest scale that fits, but not one of the larger scales if it cramps the panel. */
static struct layout choose_layout(const struct board *board, const struct scene *scene,
                                   const struct frame *frame)
{
    struct rect room = frame_room(frame);
    bool notes = board->options.notes;
    for (enum scale scale = board->zoomed ? board->layout.scale : SCALE_LARGE;; scale++) {
        struct layout layout = layout_new(scene, scale);
        struct rect allowed = room;
        int roomy = room.width - (scale <= SCALE_TALL ? PANEL_FOR_LARGE : 0);
        allowed.width = scale == SCALE_TALL && notes ? room.width : roomy;
        if (scale == SCALE_LARGE && !notes) /* Large cells are not worth the frame's two lines. */
            allowed.height -= 2;
        if (room.height >= LINES_TO_GROW && sheet_shows_shapes(frame->sheet))
            layout_grow(&layout);
        if (notes || layout.space_needed.long_captions)
            layout_widen(&layout, board->zoomed ? INT_MAX : roomy);
        if (layout_suits(&layout, notes) && (layout_squeeze(&layout, allowed) || board->zoomed))
            return layout;
        bool shows_faces =
            board->puzzle->kind->geometry->face && (scene->colours || scene->aims_at_face);
        if (scale >= layout_least_scale(&layout) || (shows_faces && scale == SCALE_NORMAL) ||
            (is_worth_scrolling(layout, scene, room)))
            return layout;
    }
}

/* Returns the first visible row or column, scrolled just enough to keep the cursor in sight. */
static int follow(int start, int shown, int total, int cursor, bool roaming)
{
    int margin = MIN(SCROLL_MARGIN, (shown - 1) / 2);
    if (!roaming)
        start = MAX(MIN(start, cursor - margin), cursor + margin + 1 - shown);
    return MAX(MIN(start, total - shown), 0);
}

/* Scrolls just enough to show rows or columns `first` to `last`, or their middle if too many. */
static int take_in(int start, int shown, int first, int last)
{
    return last - first < shown ? MAX(MIN(start, first), last + 1 - shown)
                                : (first + last + 1 - shown) / 2;
}

struct window board_choose_window(const struct board *board, const struct scene *scene,
                                  struct size shown)
{
    struct window window = {board->layout.window.top, board->layout.window.left, shown};
    struct size size = board->puzzle->size;
    bool hinted = scene->spotlights[SPOTLIGHT_ALL].any && !board->roaming,
         stays = hinted || board->roaming;
    if (hinted) {
        struct bounds all = scene->spotlights[SPOTLIGHT_ALL];
        window.top = (all.top + all.bottom + 1 - shown.rows) / 2;
        window.left = (all.left + all.right + 1 - shown.columns) / 2;
    }
    for (int i = 0; hinted && i < SPOTLIGHTS && scene->spotlights[i].any; i++) {
        struct bounds part = scene->spotlights[i];
        window.top = take_in(window.top, shown.rows, part.top, part.bottom);
        window.left = take_in(window.left, shown.columns, part.left, part.right);
    }
    window.top = follow(window.top, shown.rows, size.rows, grid_row(size, board->cursor), stays);
    window.left =
        follow(window.left, shown.columns, size.columns, grid_column(size, board->cursor), stays);
    return window;
}

/* Sizes the visible window. How many rows fit depends on the grid lines between those rows. */
static void fit_window(const struct board *board, const struct scene *scene, struct layout *layout,
                       struct rect room)
{
    struct size shown = layout->window.size;
    for (;;) {
        layout->window = board_choose_window(board, scene, shown);
        if (shown.columns > 1 && layout_width(layout) > room.width)
            shown.columns--;
        else if (shown.rows > 1 && layout_height(layout) > room.height)
            shown.rows--;
        else
            return;
    }
}

static void say_what_shows(const struct layout *layout, struct frame *frame)
{
    struct window window = layout->window;
    struct size size = layout->puzzle->size;
    static const char *const arrows[] = {"←", "↓", "↑", "→"};
    const int hidden[] = {window.left, size.rows - window.top - window.size.rows, window.top,
                          size.columns - window.left - window.size.columns};
    struct text caption = {0};
    for (int i = 0; i < COUNT_OF(hidden); i++)
        if (hidden[i] > 0)
            text_format(&caption, " %s %d more ", arrows[i], hidden[i]);
    frame_caption(frame, text_string(&caption));
    text_free(&caption);
}

void board_draw(struct board *board, struct scene *scene, struct board_options options,
                struct frame *frame)
{
    board->options = options;
    scene->cursor = options.hides_cursor ? NOWHERE : board->cursor;
    scene->cursor_point = options.sets_clues ? NOWHERE : board->point;
    scene->cursor_half = board->half;
    scene->selection = &board->selection;
    if (sheet_takes_pixels(frame->sheet)) {
        board_pixels_draw(board, scene, frame);
        say_what_shows(&board->layout, frame);
        return;
    }
    board->pixels.cell = 0;
    frame->sheet->synonyms = dot_synonyms;
    struct layout layout = choose_layout(board, scene, frame);
    struct rect room = frame_room(frame);
    if (!layout_squeeze(&layout, room)) {
        /* This leaves room for the frame's horizontal lines. */
        room.height -= room.width < frame->sheet->width ? 2 : 0;
        fit_window(board, scene, &layout, room);
    }
    int width = layout_width(&layout), height = layout_height(&layout);
    frame_divide(frame, width, height);
    struct rect main = frame->main;
    layout.top_left = (struct point){main.x + MAX(main.width - width, 0) / 2,
                                     main.y + MAX(main.height - height, 0) / 2};
    board->layout = layout;
    struct rect clip = sheet_clip(frame->sheet, main);
    scene_paint(scene, &layout, frame->sheet);
    sheet_clip(frame->sheet, clip);
    say_what_shows(&layout, frame);
}

void board_preview(const struct scene *scene, struct panel *panel, int most_lines)
{
    if (most_lines < 4)
        return;
    if (sheet_takes_pixels(panel->sheet)) {
        board_pixels_preview(scene, panel, most_lines);
        return;
    }
    struct rect room = {0, 0, panel->rect.width, most_lines};
    struct layout layout;
    for (enum scale scale = SCALE_NORMAL; scale <= SCALE_COMPACT; scale++) {
        layout = layout_new(scene, scale);
        layout.margin = layout.label_rows = 0;
        if (scale == layout_least_scale(&layout) || layout_fits(&layout, room))
            break;
    }
    fit_window(&(struct board){scene->puzzle, .roaming = true}, scene, &layout, room);
    struct rect rect = panel_reserve(panel, layout_height(&layout));
    layout.top_left = (struct point){rect.x, rect.y};
    struct rect clip = sheet_clip(panel->sheet, panel->rect);
    scene_paint(scene, &layout, panel->sheet);
    sheet_clip(panel->sheet, clip);
}

void board_zoom(struct board *board)
{
    struct layout *layout = &board->layout;
    layout->puzzle = board->puzzle;
    board->roaming = false;
    if (board->pixels.cell > 0) {
        board->pixels.zooms++;
        return;
    }
    board->zoomed = !board->zoomed || layout->scale != SCALE_LARGE;
    do
        layout->scale =
            layout->scale == SCALE_LARGE ? layout_least_scale(layout) : layout->scale - 1;
    while (!layout_suits(layout, board->options.notes));
}

bool board_shows(const struct board *board, int cell)
{
    struct layout layout = board->layout;
    layout.puzzle = board->puzzle;
    return layout_shows(&layout, cell);
}

void board_scroll(struct board *board, enum direction direction)
{
    struct window *window = &board->layout.window;
    struct size size = board->puzzle->size;
    int top = window->top + WHEEL_STEP * ((direction == SOUTH) - (direction == NORTH));
    int left = window->left + WHEEL_STEP * ((direction == EAST) - (direction == WEST));
    window->top = follow(top, window->size.rows, size.rows, 0, true);
    window->left = follow(left, window->size.columns, size.columns, 0, true);
    board->roaming = true;
}

/* Finds what was clicked on a board whose lines join cell corners. A vertical edge is thin, so the
 * column on either side of it counts too. */
static struct hit hit_corners(const struct layout *layout, struct point at)
{
    int cell = layout_cell_at(layout, at);
    struct hit hit = {cell, 0, NOWHERE, NOWHERE, cell};
    struct rect grid = layout_grid(layout);
    int row = (at.y - grid.y + layout->cell_height / 2) / (layout->cell_height + 1);
    int column = (at.x - grid.x + layout->cell_width / 2) / (layout->cell_width + 1);
    if (rect_holds((struct rect){grid.x - 1, grid.y, grid.width + 2, grid.height}, at))
        hit.point = grid_cell(puzzle_points(layout->puzzle), layout->window.top + row,
                              layout->window.left + column);
    if (hit.point == NOWHERE)
        return hit;
    struct point corner = layout_point(layout, hit.point);
    if (at.y == corner.y && at.x != corner.x)
        hit.edge = puzzle_slot_from(layout->puzzle, hit.point, at.x > corner.x ? EAST : WEST);
    else if (at.y != corner.y && abs(at.x - corner.x) <= 1)
        hit.edge = puzzle_slot_from(layout->puzzle, hit.point, at.y > corner.y ? SOUTH : NORTH);
    return hit;
}

struct hit board_hit(const struct board *board, struct mouse mouse)
{
    if (board->pixels.cell > 0)
        return board_pixels_hit(board, mouse.pixel);
    struct point point = mouse.at;
    struct layout layout = board->layout;
    layout.puzzle = board->puzzle;
    bool drawn = layout.window.size.rows > 0;
    if (drawn && puzzle_has_corners(board->puzzle))
        return hit_corners(&layout, point);
    int cell = drawn ? layout_cell_at(&layout, point) : NOWHERE;
    struct hit hit = {cell, 0, cell, NOWHERE, NOWHERE};
    if (hit.cell == NOWHERE)
        return hit;
    struct rect rect = layout_cell(&layout, hit.cell);
    struct point centre = layout_centre(&layout, hit.cell);
    if (puzzle_parts(board->puzzle) > 1)
        hit.half = rect.height > 1 ? point.y > centre.y : point.x > centre.x;
    /* A colourable area between a loop's points lies to the right of its cell's centre. */
    bool before = board->puzzle->kind->geometry->face && point.x < centre.x &&
                  grid_column(board->puzzle->size, hit.cell) > 0;
    hit.face = puzzle_face(board->puzzle, hit.cell - before);
    bool right = point.x == rect.x + rect.width, below = point.y > centre.y;
    if (right != below)
        hit.edge = puzzle_slot_towards(board->puzzle, hit.cell, right ? EAST : SOUTH);
    return hit;
}
