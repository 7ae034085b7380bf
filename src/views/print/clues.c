/* The borders, lines and shapes of constraints in print. */
#include "views/print/clue_printer.h"

enum {
    RING = 40,
    BULB = 38,
    GREY_SHADE = 0xebebeb, /* It is lighter than a grey bulb or tube, which may lie on it. */
};

static const struct {
    rgb strong, pale;
} hues[] = {
    [HUE_NONE] = {BLACK, 0xe4e4e4},      [HUE_GREY] = {0x808080, 0xd4d4d4},
    [HUE_RED] = {0xe04848, 0xf9d6d6},    [HUE_ORANGE] = {0xf59020, 0xfbdcb8},
    [HUE_YELLOW] = {0xe0c000, 0xf8efb4}, [HUE_GREEN] = {0x30c830, 0xc8f0c8},
    [HUE_TEAL] = {0x18b0a8, 0xb4e4e0},   [HUE_BLUE] = {0x3898f0, 0xd0e4fa},
    [HUE_PURPLE] = {0xb850e0, 0xe8ccf4}, [HUE_PINK] = {0xf878b0, 0xfcd8e8},
};

/* How far a cell's border reaches towards a corner, which it may turn inside or outside. */
static int reach(struct size size, struct piece piece, int cell, enum direction side,
                 enum direction way, int inset)
{
    int next = grid_step(size, cell, way);
    if (!piece_has(piece, next))
        return CELL / 2 - inset;
    return CELL / 2 + (piece_has(piece, grid_step(size, next, side)) ? inset : 0);
}

/* Cages are walled where no regions are, as in a kenken, and otherwise dashed within the cells. */
static bool draw_border(struct clue_canvas *canvas, struct piece piece, int tint)
{
    const struct printer *printer = printer_for(canvas, LAYER_THREADS);
    if (!printer)
        return true;
    const struct puzzle *puzzle = printer->scene->puzzle;
    bool walled =
        tint != NOWHERE && piece.look->stroke == STROKE_HEAVY && !puzzle_has_regions(puzzle);
    int inset = walled ? 0 : tint == NOWHERE ? 2 * INSET : INSET;
    struct pen pen = {BLACK, walled ? 7 : 2, .square = walled, .dashed = !walled};
    for (int i = 0; i < piece.count * DIRECTIONS; i++) {
        int cell = piece.cells[i / DIRECTIONS];
        enum direction side = (enum direction)(i % DIRECTIONS), forth = direction_clockwise(side),
                       back = direction_opposite(forth);
        struct point middle =
            point_away(printer_centre(printer, cell), towards(side), CELL / 2 - inset);
        if (!piece_has(piece, grid_step(puzzle->size, cell, side)))
            plot_line(printer->plotter,
                      point_away(middle, towards(back),
                                 reach(puzzle->size, piece, cell, side, back, inset)),
                      point_away(middle, towards(forth),
                                 reach(puzzle->size, piece, cell, side, forth, inset)),
                      pen);
    }
    return true;
}

static struct pen line_pen(const struct constraint_look *look)
{
    if (look->stroke == STROKE_DOUBLE)
        return (struct pen){hues[look->hue].pale, .width = 28};
    if (look->stroke == STROKE_HEAVY)
        return (struct pen){hues[look->hue].strong, 20, .sheer = true};
    return (struct pen){hues[look->hue].strong, .width = look->stroke == STROKE_LIGHT ? 5 : 3};
}

/* Where a line ends in a cell, which it leaves or enters in the direction of `outward`. It stops at
 * the rim of a ring. A dotted one, which is a diagonal, runs from corner to corner. */
static struct point line_end(const struct constraint_look *look, enum shape shape, bool stops_short,
                             struct point centre, struct offset outward)
{
    if (shape == SHAPE_RING)
        return point_away(centre, outward, -RING);
    if (stops_short)
        return point_away(centre, outward, shape == SHAPE_POINT ? -18 : -32);
    return point_along(centre, outward,
                       shape == SHAPE_POINT            ? 12
                       : look->stroke == STROKE_DOTTED ? CELL / 2
                                                       : 0);
}

static void trace_line(const struct printer *printer, struct piece piece)
{
    const struct constraint_look *look = piece.look;
    struct legibility legibility = printer->legibility[piece.id];
    int last = piece.count - 1;
    struct point *points = NEW(struct point, piece.count);
    for (int i = 0; i <= last; i++)
        points[i] = printer_centre(printer, piece.cells[i]);
    struct offset last_step = step_between(printer, piece.cells[last - 1], piece.cells[last]);
    points[0] = line_end(look, look->shape, legibility.starts_short, points[0],
                         step_between(printer, piece.cells[1], piece.cells[0]));
    points[last] = line_end(look, look->end, legibility.ends_short, points[last], last_step);
    printer->plotter->path(printer->plotter, points, piece.count, line_pen(look));
    if (look->end == SHAPE_POINT)
        draw_head(printer->plotter, points[last], last_step, 16, line_pen(look));
    free(points);
}

/* Signs tell lines apart on a page without colour. */
static bool draw_path(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    static const enum print_layer layers[] = {[STROKE_HEAVY] = LAYER_BANDS,
                                              [STROKE_DOUBLE] = LAYER_TUBES,
                                              [STROKE_LIGHT] = LAYER_THREADS,
                                              [STROKE_DOTTED] = LAYER_THREADS};
    const struct printer *printer = printer_for(canvas, layers[piece.look->stroke]);
    if (printer)
        trace_line(printer, piece);
    printer = printer_for(canvas, LAYER_SIGNS);
    if (printer)
        print_line_sign(printer, piece, caption);
    return true;
}

static void draw_chevrons(struct plotter *plotter, struct point centre, int side, bool outward)
{
    for (enum direction way = NORTH; way <= WEST; way++)
        draw_head(plotter, point_away(centre, towards(way), side * (outward ? 44 : 34) / CELL),
                  towards(outward ? way : direction_opposite(way)), side / 10,
                  (struct pen){PENCIL, .width = 3});
}

/* In a square of that side. */
static void draw_shape(struct plotter *plotter, struct point centre, int side, enum shape shape,
                       const struct constraint_look *look)
{
    rgb pale = shape >= SHAPE_OUTWARD && look->hue == HUE_GREY ? GREY_SHADE : hues[look->hue].pale;
    int half = side * (shape == SHAPE_SQUARE ? BULB : CELL / 2) / CELL;
    if (shape == SHAPE_RING)
        plotter->circle(plotter, centre, side * RING / CELL, NO_FILL, line_pen(look));
    else if (shape == SHAPE_BULB || shape == SHAPE_DISC)
        plotter->circle(plotter, centre, side * BULB / CELL, pale, (struct pen){0});
    else
        plotter->rectangle(
            plotter, (struct rect){centre.x - half, centre.y - half, 2 * half, 2 * half}, pale);
    if (shape == SHAPE_OUTWARD || shape == SHAPE_INWARD)
        draw_chevrons(plotter, centre, side, shape == SHAPE_OUTWARD);
}

/* A ring round several cells is a broad line with a white one inside it. */
static void draw_long_ring(const struct printer *printer, struct piece piece)
{
    struct pen rim = line_pen(piece.look);
    struct point *points = NEW(struct point, piece.count);
    for (int i = 0; i < piece.count; i++)
        points[i] = printer_centre(printer, piece.cells[i]);
    printer->plotter->path(printer->plotter, points, piece.count,
                           (struct pen){rim.colour, .width = 2 * RING + rim.width});
    printer->plotter->path(printer->plotter, points, piece.count,
                           (struct pen){WHITE, .width = 2 * RING - rim.width});
    free(points);
}

static struct word shade_letter(const struct constraint_look *look, char letter)
{
    return letter ? word_format("%c", letter)
                  : word_format("%s", look_has_initial(look) ? look->sign : "");
}

static bool draw_emblem(struct clue_canvas *canvas, struct piece piece, enum shape shape,
                        char letter)
{
    bool is_long = shape == SHAPE_RING && piece.count > 1, fills = shape >= SHAPE_OUTWARD;
    const struct printer *printer =
        printer_for(canvas, fills                             ? LAYER_SHADES
                            : shape == SHAPE_RING && !is_long ? LAYER_THREADS
                                                              : LAYER_EMBLEMS);
    if (printer && is_long)
        draw_long_ring(printer, piece);
    for (int i = 0; printer && !is_long && shape != SHAPE_NONE && i < piece.count; i++)
        draw_shape(printer->plotter, printer_centre(printer, piece.cells[i]), CELL, shape,
                   piece.look);
    printer = printer_for(canvas, LAYER_SIGNS);
    struct word sign = shade_letter(piece.look, letter);
    for (int i = 0; printer && *sign.text && i < piece.count; i++)
        plot_centred(printer->plotter,
                     point_along(printer_centre(printer, piece.cells[i]),
                                 (struct offset){1, letter ? 1 : -1}, 31),
                     sign.text, (struct lettering){20, .colour = BLACK});
    return true;
}

void print_clues(struct printer *printer, const struct cages *cages, enum print_layer layer)
{
    struct clue_printer clues = {{draw_border, draw_path, draw_emblem, print_edge, print_corner,
                                  print_label, print_outside, NULL},
                                 printer,
                                 layer};
    constraints_draw(printer->scene, cages, &clues.canvas);
}

static void draw_line_sample(const struct printer *printer, const struct constraint_look *look,
                             struct point centre)
{
    struct pen pen = line_pen(look);
    pen.width = MAX(pen.width / 2, 3);
    struct point start = point_away(centre, towards(WEST), 20),
                 end = point_away(centre, towards(EAST), 24);
    plot_line(printer->plotter,
              point_away(start, towards(EAST), look->shape == SHAPE_RING ? 11 : 0), end, pen);
    if (look->shape != SHAPE_NONE)
        draw_shape(printer->plotter, start, 28, look->shape, look);
    if (look->end == SHAPE_POINT)
        draw_head(printer->plotter, end, towards(EAST), 7, pen);
}

bool print_clue_sample(struct printer *printer, const struct constraint *constraint,
                       struct point centre)
{
    const struct constraint_type *type = constraint->type;
    const struct constraint_look *look = &type->look;
    if (type->form == FORM_LINE)
        draw_line_sample(printer, look, centre);
    else if (type->form != FORM_EDGE && look->shape != SHAPE_NONE)
        draw_shape(printer->plotter, centre, 30, look->shape, look);
    return print_caption_sample(printer, constraint, centre) || type->form == FORM_LINE ||
           look->shape != SHAPE_NONE;
}
