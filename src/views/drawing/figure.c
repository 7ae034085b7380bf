/* The canvas that plots a board: its grid, and what stands in its cells. */
#include "views/drawing/figure.h"

#include "puzzle/kind.h"
#include "views/drawing/printer.h"
#include "views/variants/forms.h"
#include "views/view.h"

/* With no border, a board of dots needs room to stand apart from the next. */
enum { MARGIN = 6, CORNER_MARGIN = 30, OUTSIDE_MARGIN = 90 };

struct print_canvas {
    struct canvas canvas;
    struct printer printer;
    const struct scene *scene;
    int font_size;
};

static struct printer *printer_of(struct canvas *canvas)
{
    return &((struct print_canvas *)canvas)->printer;
}

/* Whether the cell at a row and column and the one before it lie in different regions. */
static bool is_border(const struct puzzle *puzzle, int row, int column, bool down)
{
    int cell = grid_cell(puzzle->size, row, column);
    int other = grid_cell(puzzle->size, row - !down, column - down);
    return cell == NOWHERE || other == NOWHERE ||
           puzzle_region(puzzle, cell) != puzzle_region(puzzle, other);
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
            bool wanted = i < length && (!borders || is_border(puzzle, row, column, down));
            ends[drawing] = (struct point){printer->top_left.x + column * printer->cell_width,
                                           printer->top_left.y + row * CELL};
            if (drawing && !wanted)
                printer->plotter->path(printer->plotter, ends, 2, pen);
            drawing = wanted;
        }
    }
}

static void rule_cells(const struct printer *printer)
{
    bool is_faint = view_of(printer->puzzle->kind)->grid == GRID_POINTS;
    struct pen thin = {is_faint ? INK_FAINT_GRID : INK_GRID, 2, .square = true};
    struct pen heavy = {INK_BORDER, 7, .square = true};
    draw_grid_lines(printer, false, false, thin);
    draw_grid_lines(printer, true, false, thin);
    draw_grid_lines(printer, false, true, heavy);
    draw_grid_lines(printer, true, true, heavy);
}

static struct point place_point(const struct printer *printer, int point)
{
    const struct puzzle *puzzle = printer->puzzle;
    if (!puzzle_has_corners(puzzle))
        return printer_centre(printer, point);
    return (struct point){printer->top_left.x + grid_column(puzzle_points(puzzle), point) * CELL,
                          printer->top_left.y + grid_row(puzzle_points(puzzle), point) * CELL};
}

static void draw_grid(struct canvas *canvas, enum grid_style style)
{
    struct printer *printer = printer_of(canvas);
    if (style == GRID_CORNERS) {
        for (int point = 0; point < grid_cells(puzzle_points(printer->puzzle)); point++)
            printer->plotter->circle(printer->plotter, place_point(printer, point), 5, INK_BORDER,
                                     (struct pen){INK_BORDER, .width = 2});
        return;
    }
    print_clues(printer, ((struct print_canvas *)canvas)->scene, rule_cells);
}

static void draw_line(struct canvas *canvas, int edge, enum ink ink)
{
    (void)ink;
    const struct printer *printer = printer_of(canvas);
    struct ends ends = grid_edge_ends(puzzle_points(printer->puzzle), edge);
    plot_line(printer->plotter, place_point(printer, ends.first), place_point(printer, ends.second),
              (struct pen){INK_MARK, .width = 13});
}

static void draw_shade(struct canvas *canvas, int cell, enum ink ink)
{
    (void)ink;
    const struct printer *printer = printer_of(canvas);
    struct point centre = printer_centre(printer, cell);
    struct rect rect = {centre.x - printer->cell_width / 2, centre.y - CELL / 2,
                        printer->cell_width, CELL};
    printer->plotter->rectangle(printer->plotter, rect, INK_SHADE);
}

static void draw_pearl(struct canvas *canvas, int cell, bool black, enum ink ink)
{
    (void)ink;
    const struct printer *printer = printer_of(canvas);
    printer->plotter->circle(printer->plotter, printer_centre(printer, cell), 32,
                             black ? INK_BLACK : INK_WHITE, (struct pen){INK_CLUE, .width = 5});
}

/* Clues are bold and black, answers light and grey, and a number on a shaded cell white. */
static struct lettering lettering_of(enum ink ink, int size)
{
    bool is_clue = ink == INK_CLUE || ink == INK_CLUE_HALF;
    return (struct lettering){size,
                              is_clue              ? INK_CLUE
                              : ink == INK_SETTLED ? INK_WHITE
                                                   : INK_MARK,
                              .bold = is_clue};
}

static void draw_text(struct canvas *canvas, int cell, enum part part, const char *text,
                      enum ink ink)
{
    const struct printer *printer = printer_of(canvas);
    struct point centre = printer_centre(printer, cell);
    int size = part == PART_WHOLE ? ((struct print_canvas *)canvas)->font_size : 34;
    int shift = part == PART_WHOLE ? 0 : part == PART_FIRST_HALF ? -22 : 22;
    struct offset rising = {-1, 1}, falling = {1, 1};
    if (part == PART_FIRST_HALF)
        plot_line(printer->plotter, point_along(centre, rising, -38),
                  point_along(centre, rising, 38), (struct pen){INK_FAINT_GRID, .width = 2});
    if (*text != '.')
        plot_centred(printer->plotter, point_along(centre, falling, shift), text,
                     lettering_of(ink, size));
}

/* A slanting clue beside one side may reach round a corner, so all four get the same room. */
static int margin_for(const struct space_needed *space_needed)
{
    for (enum direction side = NORTH; side <= WEST; side++)
        if (space_needed->outside[side] > 0)
            return OUTSIDE_MARGIN;
    return MARGIN;
}

static struct print_canvas canvas_new(const struct scene *scene, struct plotter *plotter)
{
    const struct puzzle *puzzle = scene->puzzle;
    struct space_needed space_needed = puzzle_space_needed(puzzle);
    int digits = puzzle_parts(puzzle) > 1 ? 1 : view_of(puzzle->kind)->text_width(scene);
    int font_size = digits == 1 && !space_needed.cages ? 62 : digits <= 2 ? 52 : 40;
    int cell_width = MAX(CELL, digits * font_size * DIGIT_WIDTH / 100 + 30),
        margin = puzzle_has_corners(puzzle) ? CORNER_MARGIN : margin_for(&space_needed);
    return (struct print_canvas){
        .canvas = {.window = {.size = puzzle->size},
                   .grid = draw_grid,
                   .line = draw_line,
                   .shade = draw_shade,
                   .pearl = draw_pearl,
                   .text = draw_text},
        .printer = {puzzle, plotter, {margin, margin}, cell_width},
        .scene = scene,
        .font_size = font_size,
    };
}

struct point figure_extent(const struct scene *scene)
{
    struct print_canvas print = canvas_new(scene, NULL);
    struct size size = scene->puzzle->size;
    struct point margin = print.printer.top_left;
    return (struct point){size.columns * print.printer.cell_width + 2 * margin.x,
                          size.rows * CELL + 2 * margin.y};
}

void figure_plot(const struct scene *scene, struct plotter *plotter)
{
    struct print_canvas print = canvas_new(scene, plotter);
    scene_draw(scene, &print.canvas);
}
