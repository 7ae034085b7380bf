/* The canvas that plots a board: its grid, and what stands in its cells. */
#include "views/drawing/figure.h"

#include "puzzle/kind.h"
#include "views/drawing/printer.h"
#include "views/view.h"

/* Margins. A board of dots has no border, so it needs more room to stand apart from the next. */
enum { MARGIN = 6, CORNER_MARGIN = 30, OUTSIDE_MARGIN = 90, LIVE_OUTSIDE_MARGIN = 78 };

enum { LOOP_WIDTH = 14 };

static struct figure *figure_of(struct canvas *canvas)
{
    return (struct figure *)canvas;
}

/* Draws the grid lines that run down, or else across. With `borders`, it draws only the stretches
 * that lie between regions. */
static void draw_grid_lines(const struct printer *printer, bool down, bool borders, struct pen pen)
{
    const struct puzzle *puzzle = printer->puzzle;
    int lines = down ? puzzle->size.columns : puzzle->size.rows;
    int length = down ? puzzle->size.rows : puzzle->size.columns;
    for (int line = 0; line <= lines; line++) {
        struct point ends[2];
        bool drawing = false;
        for (int i = 0; i <= length; i++) {
            int row = down ? i : line, column = down ? line : i;
            int cell = grid_cell(puzzle->size, row, column);
            int before = grid_cell(puzzle->size, row - !down, column - down);
            bool wanted =
                i < length && (!borders || cell == NOWHERE || before == NOWHERE ||
                               puzzle_region(puzzle, cell) != puzzle_region(puzzle, before));
            ends[drawing] = (struct point){printer->top_left.x + column * printer->cell_width,
                                           printer->top_left.y + row * CELL};
            if (drawing && !wanted)
                printer->plotter->path(printer->plotter, ends, 2, pen);
            drawing = wanted;
        }
    }
}

/* Draws the grid lines, and on the screen the backgrounds under them and the cursor over them. */
static void rule_cells(const struct printer *printer)
{
    struct figure *live = printer->live;
    enum grid_style style = view_of(printer->puzzle->kind)->grid;
    struct pen thin = {style == GRID_POINTS ? INK_FAINT_GRID : INK_GRID, live ? 1 : 2,
                       .square = true};
    struct pen heavy = {INK_BORDER, live ? 5 : 7, .square = true};
    if (live)
        plot_washes(live);
    for (int pass = 0; style != GRID_CORNERS && pass < 4; pass++)
        draw_grid_lines(printer, pass % 2, pass >= 2, pass >= 2 ? heavy : thin);
    if (live)
        plot_cursor(live);
}

static void draw_grid(struct canvas *canvas, enum grid_style style)
{
    const struct figure *figure = figure_of(canvas);
    const struct printer *printer = &figure->printer;
    print_clues(printer, figure->scene, rule_cells);
    for (int point = 0; style == GRID_CORNERS && point < grid_cells(puzzle_points(printer->puzzle));
         point++)
        printer->plotter->circle(printer->plotter, printer_point(printer, point),
                                 printer->live ? 4 : 5, INK_BORDER,
                                 (struct pen){INK_BORDER, .width = printer->live ? 0 : 2});
}

/* Returns the only other edge at a point that has the same mark and ink, or else NOWHERE. */
static int next_edge(const struct scene *scene, int edge, int point)
{
    int next = NOWHERE, count = 0;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        int other = puzzle_slot_from(scene->puzzle, point, direction);
        if (other != NOWHERE && other != edge && scene->marks[other] == scene->marks[edge]) {
            next = other;
            count++;
        }
    }
    return count == 1 && scene->inks[next] == scene->inks[edge] ? next : NOWHERE;
}

/* Returns the pen for a loop's line: dashed if a hint assumes it, broad if the hint proves it, and
 * thin if it plays no part in the hint. */
static struct pen loop_pen(enum ink ink)
{
    if (ink == INK_TRIAL || ink == INK_SECOND)
        return (struct pen){ink, 12, .dashed = true};
    int width = ink == INK_HINT || ink == INK_FIRST         ? 22
                : ink == INK_SETTLED || ink == INK_INTENDED ? 7
                                                            : LOOP_WIDTH;
    return (struct pen){ink, .width = width};
}

/* Draws one edge of a loop. On the screen it extends into the next, to round the corner. */
static void draw_line(struct canvas *canvas, int edge, enum ink ink)
{
    const struct figure *figure = figure_of(canvas);
    const struct printer *printer = &figure->printer;
    struct ends ends = grid_edge_ends(puzzle_points(printer->puzzle), edge);
    struct pen pen = printer->live ? loop_pen(ink) : (struct pen){INK_MARK, .width = 13};
    bool curves = printer->live && !pen.dashed;
    int before = curves ? next_edge(figure->scene, edge, ends.first) : NOWHERE,
        after = curves ? next_edge(figure->scene, edge, ends.second) : NOWHERE;
    struct point points[] = {printer_edge_middle(printer, before == NOWHERE ? edge : before),
                             printer_point(printer, ends.first),
                             printer_point(printer, ends.second),
                             printer_edge_middle(printer, after == NOWHERE ? edge : after)};
    pen.turning = !curves ? 0 : puzzle_has_corners(printer->puzzle) ? 10 : 36;
    printer->plotter->path(printer->plotter, &points[before == NOWHERE],
                           2 + (before != NOWHERE) + (after != NOWHERE), pen);
}

/* Draws a cross on an edge: large if a hint proves it, ringed if a hint uses or assumes it. */
static void draw_cross(struct canvas *canvas, int edge, enum ink ink)
{
    const struct printer *printer = &figure_of(canvas)->printer;
    struct point at = printer_edge_middle(printer, edge);
    bool is_plain = ink == INK_MARK || ink == INK_SHARED, is_proved = ink == INK_HINT;
    if (ink == INK_FOCUS || ink == INK_TRIAL)
        printer->plotter->circle(printer->plotter, at, 20, INK_PAPER,
                                 (struct pen){ink, 4, .dashed = ink == INK_TRIAL});
    plot_cross(printer->plotter, at, is_proved ? 14 : 7,
               (struct pen){is_plain ? INK_FAINT : ink, .width = is_proved ? 9 : 4});
}

/* Shades a cell. Where two solutions differ, the first has the left half, the second the right. */
static void draw_shade(struct canvas *canvas, int cell, enum ink ink)
{
    const struct printer *printer = &figure_of(canvas)->printer;
    struct point centre = printer_centre(printer, cell);
    int inset = printer->live ? 4 : 0;
    struct rect rect = {centre.x - printer->cell_width / 2 + inset, centre.y - CELL / 2 + inset,
                        printer->cell_width - 2 * inset, CELL - 2 * inset};
    if (ink == INK_FIRST || ink == INK_SECOND) {
        rect.width /= 4;
        rect.x += ink == INK_SECOND ? 3 * rect.width : 0;
    }
    bool is_whole = ink != INK_FIRST && ink != INK_SECOND && ink != INK_TRIAL;
    figure_of(canvas)->shaded = is_whole ? cell : NOWHERE;
    printer->plotter->rectangle(printer->plotter, rect,
                                is_whole           ? INK_SHADE
                                : ink == INK_TRIAL ? INK_TRIAL_SHADE
                                                   : ink);
    if (ink == INK_TRIAL)
        print_outline(printer, &cell, 1, 7, (struct pen){ink, 5, .dashed = true});
}

static void draw_ring(struct canvas *canvas, int cell, enum ink ink)
{
    const struct printer *printer = &figure_of(canvas)->printer;
    printer->plotter->circle(
        printer->plotter, printer_centre(printer, cell), 39, INK_NONE,
        (struct pen){ink, ink == INK_HINT ? 8 : 4, .dashed = ink == INK_TRIAL});
}

/* Draws a pearl, a little smaller once its rule is satisfied. */
static void draw_pearl(struct canvas *canvas, int cell, bool black, enum ink ink)
{
    const struct printer *printer = &figure_of(canvas)->printer;
    printer->plotter->circle(printer->plotter, printer_centre(printer, cell),
                             ink == INK_SETTLED ? 26 : 32, black ? INK_BLACK : INK_WHITE,
                             (struct pen){ink == INK_SETTLED ? INK_FAINT : INK_BORDER, .width = 5});
}

/* Writes a cell's number: bold for a clue, small for the setter's solution, "?" if on trial. */
static void draw_text(struct canvas *canvas, int cell, enum part part, const char *text,
                      enum ink ink)
{
    const struct figure *figure = figure_of(canvas);
    const struct printer *printer = &figure->printer;
    struct point centre = printer_centre(printer, cell);
    int size = part == PART_WHOLE ? figure->font_size : 34;
    int shift = part == PART_WHOLE ? 0 : part == PART_FIRST_HALF ? -22 : 22;
    struct offset rising = {-1, 1};
    if (part == PART_FIRST_HALF)
        plot_line(printer->plotter, point_along(centre, rising, -38),
                  point_along(centre, rising, 38), (struct pen){INK_FAINT_GRID, .width = 2});
    if (ink == INK_INTENDED || (ink == INK_FIRST && part == PART_WHOLE))
        size = size * 3 / 4;
    if (ink == INK_SETTLED && puzzle_parts(printer->puzzle) > 0)
        ink = figure->shaded == cell ? INK_GRAIN : INK_CLUE;
    centre = point_along(centre, (struct offset){1, 1}, shift);
    bool bold = ink == INK_CLUE || ink == INK_CLUE_HALF,
         crossed = printer->live && figure->crossed[cell];
    if (*text != '.')
        plot_centred(printer->plotter, centre, text,
                     (struct lettering){size, ink, bold, .halo = crossed});
    if (ink == INK_TRIAL)
        plot_centred(printer->plotter, point_along(centre, rising, size * 9 / 20), "?",
                     (struct lettering){size / 2, ink, .bold = true});
}

/* Writes a label beside a grid point. In slitherlink that is in a cell, so it avoids the clue. */
static void draw_corner(struct canvas *canvas, int point, const char *text, enum ink ink)
{
    const struct printer *printer = &figure_of(canvas)->printer;
    struct point at = point_along(printer_point(printer, point), (struct offset){-1, -1}, CELL / 2);
    int cell = grid_cell(printer->puzzle->size, at.y / CELL, at.x / CELL);
    if (puzzle_has_corners(printer->puzzle) && figure_of(canvas)->scene->clues[cell] != NO_CLUE)
        at = point_along(at, (struct offset){-1, -1}, 28);
    plot_centred(printer->plotter, at, text, (struct lettering){30, ink, .bold = true});
}

static struct figure figure_new(const struct scene *scene, struct plotter *plotter)
{
    const struct puzzle *puzzle = scene->puzzle;
    struct figure figure = {
        .canvas = {.window = {.size = puzzle->size},
                   .grid = draw_grid,
                   .line = draw_line,
                   .shade = draw_shade,
                   .pearl = draw_pearl,
                   .text = draw_text},
        .printer = {puzzle, .plotter = plotter},
        .scene = scene,
        .space_needed = puzzle_space_needed(puzzle),
        .shaded = NOWHERE,
    };
    int digits = puzzle_parts(puzzle) > 1 ? 1 : view_of(puzzle->kind)->text_width(scene);
    figure.font_size = digits == 1 && !figure.space_needed.cages ? 62 : digits <= 2 ? 52 : 40;
    figure.printer.cell_width = MAX(CELL, digits * figure.font_size * DIGIT_WIDTH / 100 + 30);
    return figure;
}

/* Measures a board for the screen. Only the sides that have outside clues get room for them. */
struct figure_measures figure_measure_live(const struct scene *scene)
{
    const struct puzzle *puzzle = scene->puzzle;
    int bare = puzzle_has_corners(puzzle) ? CORNER_MARGIN : MARGIN;
    struct figure_measures measures = {figure_new(scene, NULL).printer.cell_width,
                                       .margins = {bare, bare, bare, bare}};
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *constraint = puzzle_constraint(puzzle, id);
        if (!constraint || constraint->type->form != FORM_OUTSIDE)
            continue;
        struct offset sight = outside_sight(puzzle->size, constraint);
        int cell = constraint->cells.items[0];
        if (grid_move(puzzle->size, cell, (struct offset){-sight.down, 0}) == NOWHERE)
            measures.margins[sight.down > 0 ? NORTH : SOUTH] = LIVE_OUTSIDE_MARGIN;
        measures.margins[outside_side(puzzle->size, cell, sight)] = LIVE_OUTSIDE_MARGIN;
        measures.has_outside_clues = true;
    }
    return measures;
}

/* Returns the margin in print, which is the same on all sides so that the board is centred. */
static int printed_margin(const struct scene *scene)
{
    struct figure_measures measures = figure_measure_live(scene);
    return measures.has_outside_clues ? OUTSIDE_MARGIN : measures.margins[NORTH];
}

struct point figure_extent(const struct scene *scene)
{
    struct size size = scene->puzzle->size;
    int margins = 2 * printed_margin(scene);
    return (struct point){size.columns * figure_new(scene, NULL).printer.cell_width + margins,
                          size.rows * CELL + margins};
}

void figure_plot(const struct scene *scene, struct plotter *plotter)
{
    struct figure figure = figure_new(scene, plotter);
    figure.printer.top_left.x = figure.printer.top_left.y = printed_margin(scene);
    scene_draw(scene, &figure.canvas);
}

void figure_plot_live(const struct scene *scene, struct window window, struct plotter *plotter)
{
    struct figure figure = figure_new(scene, plotter);
    struct size size = scene->puzzle->size;
    /* The cells just outside the window are partly visible, so they are drawn too. */
    int top = MAX(window.top - 1, 0), left = MAX(window.left - 1, 0);
    struct size shown = {MIN(window.size.rows + 2, size.rows - top),
                         MIN(window.size.columns + 2, size.columns - left)};
    figure.canvas.window = (struct window){top, left, shown};
    figure.canvas.cross = draw_cross;
    figure.canvas.ring = draw_ring;
    figure.canvas.flag = figure.space_needed.cages ? NULL : plot_flag;
    figure.canvas.corner = draw_corner;
    figure.printer.live = &figure;
    figure.crossed = NEW(bool, grid_cells(size));
    struct caging *cages = cages_of(scene->puzzle);
    for (clue_id id = grid_cells(size); id < puzzle_clue_ids(scene->puzzle); id++)
        figure.has_inner_cages |= cages[id].overlaps;
    free(cages);
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); slot < slots; slot++)
        figure.has_corner_marks |= scene->marks[slot] == UNSET && scene->corner_marks[slot];
    scene_draw(scene, &figure.canvas);
    plot_over_cells(&figure);
    free(figure.crossed);
}

struct sample figure_mark_key(const struct puzzle *puzzle, slot_value value, enum ink ink)
{
    struct pen pen = loop_pen(ink);
    const char *text = ink == INK_HINT ? "X" : "⊗";
    if (puzzle_parts(puzzle) == 0 && value)
        text = pen.dashed               ? "╍╍"
               : pen.width > LOOP_WIDTH ? "▬▬"
               : pen.width < LOOP_WIDTH ? "──"
                                        : "━━";
    else if (puzzle_parts(puzzle) > 0 && !value)
        text = pen.dashed ? "◌" : "○";
    else if (puzzle_parts(puzzle) > 0 && ink != INK_FIRST && !pen.dashed)
        return (struct sample){{" ■ "}, INK_BLACK, INK_BLACK};
    else if (puzzle_parts(puzzle) > 0)
        text = ink == INK_FIRST ? "▌" : ink == INK_SECOND ? " ▐" : "▒▒";
    return (struct sample){word_format("%s", text), .ink = ink};
}
