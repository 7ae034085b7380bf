/* Places a board on the screen as a picture: it chooses the size of a cell, draws the figure with
 * its labels, and finds what is under the mouse. */
#include "tui/widgets/board_pixels.h"

#include <math.h>

#include "puzzle/kind.h"

enum { CELL = FIGURE_CELL, HALF = CELL / 2, SMALLEST_CELL = 4, ROOMY = 30, PANEL_EXTRA = 12 };

/* The sizes of a cell that suit a board, in tenths of a line of text. */
enum { LEAST_FOR_LINES = 8, LEAST_FOR_NUMBERS = 10, LEAST_FOR_HINT = 16, LARGEST_UNZOOMED = 50 };

struct plotter *sheet_open_plotter(struct sheet *sheet, struct rect rect)
{
    struct picture picture = sheet_add_picture(sheet, rect);
    picture_clear(picture, sheet->backdrop);
    return pixel_plotter_open(picture, sheet->palette);
}

/* A board's drawing at some size, with the room that its labels take. Measures are in pixels. */
struct fitting {
    const struct scene *scene;
    struct figure_measures measures;
    struct point character, labels;
    int cell;
    struct window window;
};

static int scaled(const struct fitting *fitting, int hundredths)
{
    return (hundredths * fitting->cell + HALF) / CELL;
}

/* Returns the width and height of the window's cells, and the margin round them. */
static struct point paper_size(const struct fitting *fitting)
{
    struct size size = fitting->window.size;
    const int *margins = fitting->measures.margins;
    return (struct point){
        scaled(fitting,
               margins[WEST] + size.columns * fitting->measures.cell_width + margins[EAST]),
        scaled(fitting, margins[NORTH] + size.rows * CELL + margins[SOUTH])};
}

static struct point characters_taken(const struct fitting *fitting)
{
    struct point size = paper_size(fitting), character = fitting->character;
    return (struct point){(size.x + fitting->labels.x + character.x - 1) / character.x,
                          (size.y + fitting->labels.y + character.y - 1) / character.y};
}

static bool overflows(const struct fitting *fitting, struct rect room)
{
    return characters_taken(fitting).x > room.width || characters_taken(fitting).y > room.height;
}

/* Picks the largest cell size that shows the whole board, if any does. */
static struct fitting fit_whole(const struct scene *scene, const struct sheet *sheet,
                                struct point labels, struct rect room)
{
    struct fitting fitting = {scene, figure_measure_live(scene), sheet->character, labels,
                              .window.size = scene->puzzle->size};
    fitting.cell = sheet->character.y * LARGEST_UNZOOMED / 10;
    while (fitting.cell > SMALLEST_CELL && overflows(&fitting, room))
        fitting.cell--;
    return fitting;
}

static void cut_window(struct fitting *fitting, struct rect room)
{
    struct size *shown = &fitting->window.size;
    while (shown->columns > 1 && characters_taken(fitting).x > room.width)
        shown->columns--;
    while (shown->rows > 1 && characters_taken(fitting).y > room.height)
        shown->rows--;
}

/* Chooses a cell's size in pixels. A board scrolls rather than become too small to read. Each zoom
 * step enlarges it by half, and the last step shows all of a board that would scroll. */
static int choose_cell(struct board *board, const struct fitting *whole)
{
    const struct puzzle *puzzle = board->puzzle;
    int tenths = puzzle_parts(puzzle) > 0 ? LEAST_FOR_NUMBERS : LEAST_FOR_LINES;
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++)
        if (whole->scene->notes[slot] && whole->scene->marks[slot] == UNSET)
            tenths = 5 * puzzle_parts(puzzle) * (int)ceil(sqrt(puzzle->size.rows));
    if (whole->scene->spotlights[SPOTLIGHT_ALL].any)
        tenths = MAX(tenths, LEAST_FOR_HINT);
    int cell = MAX(whole->cell, whole->character.y * tenths / 10);
    int *zooms = &board->pixels.zooms, most = cell < 3 * whole->character.y ? 2 : 1;
    if (*zooms > most + (cell > whole->cell))
        *zooms = 0;
    return *zooms > most ? whole->cell : (int)(cell * pow(1.5, *zooms));
}

/* Returns where the corner of the board's first cell lies, from the corner of the paper. */
static struct point figure_origin(const struct fitting *fitting)
{
    struct figure_measures measures = fitting->measures;
    return (struct point){scaled(fitting, measures.margins[WEST]) -
                              scaled(fitting, fitting->window.left * measures.cell_width),
                          scaled(fitting, measures.margins[NORTH]) -
                              fitting->window.top * fitting->cell};
}

/* Paints the board with its corner at `at`, clipped to the visible cells and their margin. */
static void paint_figure(const struct fitting *fitting, struct sheet *sheet, struct rect rect,
                         struct point at)
{
    struct point size = paper_size(fitting), origin = figure_origin(fitting);
    struct picture paper =
        picture_part(sheet_picture(sheet, rect), (struct rect){at.x, at.y, size.x, size.y});
    picture_clear(paper, sheet->palette->colours[INK_PAPER]);
    struct plotter *plotter = pixel_plotter_open(paper, sheet->palette);
    plotter->enter(plotter, (struct rect){origin.x, origin.y, fitting->cell, fitting->cell},
                   (struct point){CELL, CELL});
    figure_plot_live(fitting->scene, fitting->window, plotter);
    plotter->leave(plotter);
    pixel_plotter_close(plotter);
}

/* Writes the row or column numbers. Where they would touch, only every fifth is written. */
static void paint_labels(const struct fitting *fitting, bool of_rows, struct plotter *plotter)
{
    const struct scene *scene = fitting->scene;
    struct size size = scene->puzzle->size;
    struct window window = fitting->window;
    struct point labels = fitting->labels, origin = figure_origin(fitting);
    int first = of_rows ? window.top : window.left,
        pitch = of_rows ? CELL : fitting->measures.cell_width;
    int current = scene->cursor == NOWHERE
                      ? NOWHERE
                      : (of_rows ? grid_row : grid_column)(size, scene->cursor);
    for (int i = first; i < first + (of_rows ? window.size.rows : window.size.columns); i++) {
        struct lettering lettering = {labels.y * 4 / 5, i == current ? INK_KEY : INK_FAINT,
                                      .bold = i == current};
        int along = scaled(fitting, i * pitch + pitch / 2);
        if (scaled(fitting, pitch) > labels.y || (i + 1) % 5 == 0)
            plot_centred(
                plotter,
                of_rows ? (struct point){labels.x / 2, labels.y + origin.y + along}
                        : (struct point){labels.x + origin.x + along, labels.y * 3 / 5},
                axis_label(scene->puzzle, of_rows, i, fitting->measures.has_outside_clues).text,
                lettering);
    }
}

void board_pixels_draw(struct board *board, const struct scene *scene, struct frame *frame)
{
    struct sheet *sheet = frame->sheet;
    struct rect room = frame_room(frame);
    /* A tall terminal has room to keep the frame's two ruled lines. */
    bool keeps_lines = room.height > ROOMY && room.width < sheet->width;
    room.height -= keeps_lines ? 2 : 0;
    struct fitting fitting = fit_whole(scene, sheet, (struct point){0}, room);
    int line = sheet->character.y * 4 / 5, last = scene->puzzle->size.rows - 1;
    int digits = fitting.measures.has_outside_clues +
                 MAX(character_count(axis_label(scene->puzzle, true, 0, false).text),
                     character_count(axis_label(scene->puzzle, true, last, false).text));
    struct point labels = {(digits + 1) * line / 2, line};
    /* A board whose cells are large enough leaves the panel more than its least width. */
    struct rect modest = {.width = room.width - PANEL_EXTRA, .height = room.height};
    fitting = fit_whole(scene, sheet, labels, modest);
    if (fitting.cell < 2 * sheet->character.y || room.width == sheet->width)
        fitting = fit_whole(scene, sheet, labels, room);
    fitting.cell = choose_cell(board, &fitting);
    room.height -= !keeps_lines && overflows(&fitting, room) && room.width < sheet->width ? 2 : 0;
    cut_window(&fitting, room);
    fitting.window = board_choose_window(board, scene, fitting.window.size);
    struct point size = characters_taken(&fitting), origin = figure_origin(&fitting);
    frame_divide(frame, size.x, size.y);
    struct rect main = frame->main;
    size = (struct point){MIN(size.x, main.width), MIN(size.y, main.height)};
    struct rect rect = {main.x + (main.width - size.x) / 2, main.y + (main.height - size.y) / 2,
                        size.x, size.y};
    struct plotter *plotter = sheet_open_plotter(sheet, rect);
    paint_labels(&fitting, true, plotter);
    paint_labels(&fitting, false, plotter);
    pixel_plotter_close(plotter);
    paint_figure(&fitting, sheet, rect, fitting.labels);
    sheet->synonyms = view_of(board->puzzle->kind)->pixel_synonyms;
    board->layout = (struct layout){.puzzle = board->puzzle, .window = fitting.window};
    board->pixels.origin = (struct point){rect.x * sheet->character.x + labels.x + origin.x,
                                          rect.y * sheet->character.y + labels.y + origin.y};
    board->pixels.cell = fitting.cell;
    board->pixels.cell_width = fitting.measures.cell_width;
}

void board_pixels_preview(const struct scene *scene, struct panel *panel, int most_lines)
{
    struct rect room = {0, 0, panel->rect.width, most_lines};
    struct fitting fitting = fit_whole(scene, panel->sheet, (struct point){0}, room);
    fitting.cell = MIN(fitting.cell, 2 * panel->sheet->character.y);
    cut_window(&fitting, room);
    struct point size = characters_taken(&fitting);
    struct rect rect = panel_reserve(panel, size.y);
    rect.width = size.x;
    if (rect.y < panel->rect.y || overflows(&fitting, room))
        return;
    pixel_plotter_close(sheet_open_plotter(panel->sheet, rect));
    paint_figure(&fitting, panel->sheet, rect, (struct point){0});
}

/* Returns the edge that a click is on: it must be near the edge's middle, not near an end. */
static int edge_beside(const struct puzzle *puzzle, int point, struct point away)
{
    enum { FROM_POINT = 25 };
    bool across = abs(away.x) > abs(away.y);
    if (MAX(abs(away.x), abs(away.y)) < FROM_POINT ||
        MIN(abs(away.x), abs(away.y)) > FROM_POINT + 5)
        return NOWHERE;
    enum direction sideways = away.x > 0 ? EAST : WEST, upright = away.y > 0 ? SOUTH : NORTH;
    return puzzle_slot_from(puzzle, point, across ? sideways : upright);
}

struct hit board_pixels_hit(const struct board *board, struct point pixel)
{
    const struct puzzle *puzzle = board->puzzle;
    struct pixel_layout layout = board->pixels;
    struct window window = board->layout.window;
    /* The mouse position in hundredths of a cell, from the corner of the board. */
    struct point at = {(int)floor((pixel.x - layout.origin.x + 0.5) * CELL * CELL / layout.cell /
                                  layout.cell_width),
                       (int)floor((pixel.y - layout.origin.y + 0.5) * CELL / layout.cell)};
    int cell = MIN(at.x, at.y) < 0 ? NOWHERE : grid_cell(puzzle->size, at.y / CELL, at.x / CELL);
    cell = cell != NOWHERE && board_shows(board, cell) ? cell : NOWHERE;
    struct hit hit = {cell, 0, cell, NOWHERE, cell};
    if (puzzle_has_corners(puzzle)) {
        at = (struct point){at.x + HALF, at.y + HALF};
        struct rect points = {window.left * CELL, window.top * CELL,
                              (window.size.columns + 1) * CELL, (window.size.rows + 1) * CELL};
        hit.point = rect_holds(points, at)
                        ? grid_cell(puzzle_points(puzzle), at.y / CELL, at.x / CELL)
                        : NOWHERE;
    } else if (cell != NOWHERE && puzzle->kind->geometry->face) {
        hit.face = puzzle_face(puzzle, grid_cell(puzzle->size, MAX(at.y - HALF, 0) / CELL,
                                                 MAX(at.x - HALF, 0) / CELL));
    }
    struct point away = {at.x % CELL - HALF, at.y % CELL - HALF};
    hit.half = cell != NOWHERE && puzzle_parts(puzzle) > 1 && away.x + away.y > 0;
    if (hit.point != NOWHERE && puzzle_parts(puzzle) == 0)
        hit.edge = edge_beside(puzzle, hit.point, away);
    return hit;
}
