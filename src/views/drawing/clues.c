/* Draws constraints as graphics: their dots, symbols and numbers, then borders, lines and shapes.
 * Each layer makes one pass over all constraints, and draws only the shapes that belong to it. */
#include <string.h>

#include "views/drawing/printer.h"
#include "views/variants/legibility.h"

/* Constraints are plotted in these layers, from the back to the front. */
enum print_layer {
    LAYER_SURVEY, /* Nothing is drawn, but the shapes in each cell are noted. */
    LAYER_SHADES,
    LAYER_EMBLEMS,
    LAYER_TUBES,
    LAYER_BANDS,
    LAYER_THREADS,
    LAYER_SIGNS
};

enum {
    DOT = 13,
    LABEL_SIZE = 23,
    INSET = 8, /* How far a dashed cage outline lies inside its cells. */
    RING = 40,
    BULB = 38,
};

/* Returns the ink of a thermometer's bulb or tube, which must show on a shaded cell. */
static enum ink pale_ink(enum hue hue)
{
    return hue == HUE_GREY ? INK_BULB : INK_TINT + hue;
}

struct clue_printer {
    struct clue_canvas canvas;
    const struct printer *printer;
    enum print_layer layer;        /* The layer that is being drawn. */
    int_list examples;             /* One constraint for each rule that the puzzle uses. */
    struct legibility *legibility; /* For each clue id. */
    unsigned *shapes;              /* For each cell, a bit for each shape in it. */
};

static const struct clue_printer *clues_of(const struct clue_canvas *canvas)
{
    return (const struct clue_printer *)canvas;
}

/* Returns the printer if the given layer is the one being drawn, and otherwise NULL. */
static const struct printer *printer_for(const struct clue_canvas *canvas, enum print_layer layer)
{
    return clues_of(canvas)->layer == layer ? clues_of(canvas)->printer : NULL;
}

/* Moves a point in a direction, by the same distance whether that is straight or diagonal. */
static struct point point_away(struct point from, struct offset step, int distance)
{
    return point_along(from, step, step.down && step.right ? distance * 707 / 1000 : distance);
}

static void draw_head(struct plotter *plotter, struct point tip, struct offset step, int size,
                      struct pen pen)
{
    struct point back = point_away(tip, step, -size);
    struct offset across = {step.right, -step.down};
    struct point points[] = {point_away(back, across, size), tip, point_away(back, across, -size)};
    plotter->path(plotter, points, COUNT_OF(points), pen);
}

static struct offset towards(enum direction direction)
{
    return (struct offset){(direction == SOUTH) - (direction == NORTH),
                           (direction == EAST) - (direction == WEST)};
}

static int text_width(const char *text, int size)
{
    return character_count(text) * size * DIGIT_WIDTH / 100;
}

/* Writes text that hides any line beneath it: on a blank patch, or on the screen within a halo. */
static void draw_tag(struct plotter *plotter, struct point centre, const char *text, int size,
                     bool live)
{
    int width = text_width(text, size) + 6, height = size * 9 / 10;
    if (!live)
        plotter->rectangle(
            plotter, (struct rect){centre.x - width / 2, centre.y - height / 2, width, height},
            INK_PAPER);
    plot_centred(plotter, centre, text, (struct lettering){size, INK_SIGN, .halo = live ? 2 : 0});
}

/* Draws the symbol that identifies a line's rule, as a bead on the line. */
static void draw_bead(struct plotter *plotter, struct point at, const char *sign, enum hue hue)
{
    plotter->circle(plotter, at, 8 + text_width(sign, 20) / 2, INK_PAPER,
                    (struct pen){INK_SIGN + hue, .width = 3});
    at.y -= *sign >= 'a' ? 2 : 0;
    plot_centred(plotter, at, sign, (struct lettering){20, INK_SIGN, .bold = true});
}

static void draw_on_edge(struct plotter *plotter, struct point at, struct offset step,
                         const struct constraint_look *look, struct caption caption, bool live)
{
    bool black = look->shape == SHAPE_DISC;
    if (look->shape == SHAPE_NONE) {
        draw_tag(plotter, at, caption.text.text, 28, live);
    } else if (look->shape == SHAPE_POINT) {
        plotter->circle(plotter, at, DOT + 2, INK_PAPER, (struct pen){0});
        draw_head(plotter, point_away(at, step, -7), (struct offset){-step.down, -step.right}, 13,
                  (struct pen){INK_SIGN, .width = 4});
    } else {
        plotter->circle(plotter, at, DOT,
                        look->hue ? INK_SIGN + look->hue
                        : black   ? INK_BLACK
                                  : INK_WHITE,
                        (struct pen){INK_SIGN, .width = 3});
        plot_centred(plotter, at, caption.number.text,
                     (struct lettering){19, black ? INK_WHITE : INK_BLACK, .bold = true});
    }
}

static bool draw_edge(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct printer *printer = clues_of(canvas)->printer;
    struct offset step = grid_offset(printer->puzzle->size, piece.cells[0], piece.cells[1]);
    struct point middle = point_along(printer_centre(printer, piece.cells[0]), step, CELL / 2);
    struct offset along = {abs(step.right), abs(step.down)};
    draw_on_edge(
        printer->plotter,
        point_along(middle, along, clues_of(canvas)->legibility[piece.id].aside * (DOT + 3)), step,
        piece.look, caption, printer->live);
    return true;
}

/* Draws a circle with the digits in it, two to a line. */
static void draw_circled(struct plotter *plotter, struct point at, const int_list *digits,
                         int radius)
{
    int size = radius * 3 / 4, lines = (digits->count + 1) / 2;
    plotter->circle(plotter, at, radius, INK_PAPER, (struct pen){INK_SIGN, .width = 2});
    for (int i = 0; i < digits->count; i += 2) {
        struct word line = i + 1 < digits->count
                               ? word_format("%d %d", digits->items[i], digits->items[i + 1])
                               : word_number(digits->items[i]);
        plot_centred(
            plotter, (struct point){at.x, at.y + (i + 1 - lines) * size * 9 / 20}, line.text,
            (struct lettering){strlen(line.text) > 3 ? size * 3 / 4 : size, .ink = INK_SIGN});
    }
}

static bool draw_corner(struct clue_canvas *canvas, struct piece piece, int cell)
{
    const struct printer *printer = clues_of(canvas)->printer;
    draw_circled(printer->plotter,
                 point_along(printer_centre(printer, cell), (struct offset){-1, -1}, CELL / 2),
                 &piece.constraint->numbers, 27);
    return true;
}

static bool draw_label(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct printer *printer = clues_of(canvas)->printer;
    if (caption.digits) {
        struct text list = {0};
        digits_spell(caption.digits, false, &list);
        int size = MIN(LABEL_SIZE, (CELL - 2 * INSET) * 100 / (list.length * 45));
        struct point at = point_along(printer_centre(printer, piece.cells[0]), towards(NORTH), 33);
        plot_centred(printer->plotter, at, list.bytes, (struct lettering){size, .ink = INK_SIGN});
        text_free(&list);
    }
    if (caption.digits || !*caption.number.text)
        return true;
    int way = caption.overlaps ? 1 : -1;
    struct point at =
        printer_centre(printer, outermost_cell(piece.cells, piece.count, caption.overlaps));
    int from_centre = (clues_of(canvas)->legibility[piece.id].avoids_circle ? 19 : 42) -
                      text_width(caption.text.text, LABEL_SIZE) / 2;
    draw_tag(printer->plotter, (struct point){at.x + way * from_centre, at.y + way * 35},
             caption.text.text, LABEL_SIZE, printer->live);
    return true;
}

static void draw_pointer(struct plotter *plotter, struct point tip, struct offset step, int length)
{
    struct pen pen = {INK_SIGN, .width = 3};
    plot_line(plotter, point_away(tip, step, -length), tip, pen);
    draw_head(plotter, tip, step, 9, pen);
}

static bool draw_outside(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                         struct caption caption)
{
    const struct printer *printer = clues_of(canvas)->printer;
    struct point centre = printer_centre(printer, piece.cells[0]);
    bool slants = inward.down && inward.right,
         signs = !slants && look_has_rival(printer->puzzle, &clues_of(canvas)->examples, piece.look,
                                           FORM_OUTSIDE);
    if (slants)
        draw_pointer(printer->plotter, point_along(centre, inward, -58), inward, 28);
    int aside = clues_of(canvas)->legibility[piece.id].aside;
    struct point at = point_along(centre, inward, slants ? -CELL : -92);
    int size = aside ? 32 : slants || signs ? 36 : 44;
    enum ink ink = piece.flag == FLAG_SUPPORT ? INK_WARNING : INK_SIGN;
    plot_centred(printer->plotter, point_along(at, towards(SOUTH), aside * 17),
                 signs ? caption.text.text : caption.number.text,
                 (struct lettering){size, .ink = ink});
    return true;
}

/* Returns how far the border on one side of a cell runs from its middle in one direction. It stops
 * short at an outer corner of the cage, and runs on at an inner one. */
static int reach(struct size size, struct piece piece, int cell, enum direction side,
                 enum direction way, int inset)
{
    int next = grid_step(size, cell, way);
    if (!piece_has(piece, next))
        return CELL / 2 - inset;
    return CELL / 2 + (piece_has(piece, grid_step(size, next, side)) ? inset : 0);
}

void print_outline(const struct printer *printer, const int *cells, int count, int inset,
                   struct pen pen)
{
    struct size size = printer->puzzle->size;
    struct piece piece = {cells, .count = count};
    for (int i = 0; i < count * DIRECTIONS; i++) {
        int cell = cells[i / DIRECTIONS];
        enum direction side = (enum direction)(i % DIRECTIONS), forth = direction_clockwise(side),
                       back = direction_opposite(forth);
        struct point middle =
            point_away(printer_centre(printer, cell), towards(side), CELL / 2 - inset);
        int before = reach(size, piece, cell, side, back, inset),
            after = reach(size, piece, cell, side, forth, inset);
        if (!piece_has(piece, grid_step(size, cell, side)))
            plot_line(printer->plotter, point_along(middle, towards(back), before),
                      point_along(middle, towards(forth), after), pen);
    }
}

/* Draws a cage's outline: heavy on a board without regions, as in a kenken, and else dashed. */
static bool draw_border(struct clue_canvas *canvas, struct piece piece, bool overlaps)
{
    const struct printer *printer = printer_for(canvas, LAYER_THREADS);
    if (!printer || printer->only_shapes)
        return true;
    const struct puzzle *puzzle = printer->puzzle;
    bool walled = !overlaps && piece.look->stroke == STROKE_HEAVY && !puzzle_has_regions(puzzle);
    int inset = walled ? 0 : overlaps ? 2 * INSET : INSET;
    struct pen pen = {walled ? INK_BORDER : INK_SIGN + piece.look->hue, walled ? 7 : 2,
                      .square = walled, .dashed = !walled};
    print_outline(printer, piece.cells, piece.count, inset, pen);
    return true;
}

static struct pen line_pen(const struct constraint_look *look)
{
    if (look->stroke == STROKE_DOUBLE)
        return (struct pen){pale_ink(look->hue), .width = 28};
    if (look->stroke == STROKE_HEAVY)
        return (struct pen){INK_SIGN + look->hue, 20, .sheer = true};
    return (struct pen){INK_SIGN + look->hue, .width = look->stroke == STROKE_LIGHT ? 5 : 3};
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

/* Returns the centres of the cells. The caller frees the array. */
static struct point *centres_of(const struct printer *printer, struct piece piece)
{
    struct point *points = NEW(struct point, piece.count);
    for (int i = 0; i < piece.count; i++)
        points[i] = printer_centre(printer, piece.cells[i]);
    return points;
}

static void trace_line(const struct printer *printer, struct piece piece,
                       struct legibility legibility)
{
    const struct constraint_look *look = piece.look;
    int last = piece.count - 1;
    struct point *points = centres_of(printer, piece);
    struct offset last_step =
        grid_offset(printer->puzzle->size, piece.cells[last - 1], piece.cells[last]);
    points[0] = line_end(look, look->shape, legibility.starts_short, points[0],
                         grid_offset(printer->puzzle->size, piece.cells[1], piece.cells[0]));
    points[last] = line_end(look, look->end, legibility.ends_short, points[last], last_step);
    if (look->end == SHAPE_POINT && !legibility.ends_short && printer->live &&
        printer->live->scene->marks[piece.cells[last]] != UNSET)
        points[last] = point_away(points[last], last_step, 24); /* The head clears the digit. */
    printer->plotter->path(printer->plotter, points, piece.count, line_pen(look));
    if (look->end == SHAPE_POINT)
        draw_head(printer->plotter, points[last], last_step, 16, line_pen(look));
    for (int i = 0; printer->live && line_pen(look).width <= 5 && i < piece.count; i++)
        printer->live->crossed[piece.cells[i]] = true;
    free(points);
}

/* Draws a line clue, and any symbol that tells it from other types of line without colour. */
static bool draw_path(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    static const enum print_layer layers[] = {[STROKE_HEAVY] = LAYER_BANDS,
                                              [STROKE_DOUBLE] = LAYER_TUBES,
                                              [STROKE_LIGHT] = LAYER_THREADS,
                                              [STROKE_DOTTED] = LAYER_THREADS};
    const struct printer *printer = printer_for(canvas, layers[piece.look->stroke]);
    struct legibility legibility = clues_of(canvas)->legibility[piece.id];
    if (printer)
        trace_line(printer, piece, legibility);
    printer = printer_for(canvas, LAYER_SIGNS);
    if (printer && legibility.signed_step > 0) {
        const int *from = &piece.cells[legibility.signed_step - 1];
        struct offset step = grid_offset(printer->puzzle->size, from[0], from[1]);
        /* On a diagonal step the symbol avoids the corner, where another line may cross. */
        int distance = step.down && step.right ? 36 : CELL / 2;
        draw_bead(printer->plotter, point_along(printer_centre(printer, *from), step, distance),
                  caption.text.text, piece.look->hue);
    }
    return true;
}

/* A chevron points from the greater side to the lesser. On the screen it is a small solid triangle
 * at the cell's edge, where it cannot be read as part of a note. */
static void draw_chevron(struct plotter *plotter, struct point centre, int side, enum direction way,
                         bool outward, bool live)
{
    int size = side / (live ? 20 : 10), middle = side * (live ? 43 : 39) / CELL;
    struct point tip = point_away(centre, towards(way), middle + (outward ? size : -size) / 2);
    draw_head(plotter, tip, towards(outward ? way : direction_opposite(way)), size,
              (struct pen){INK_FAINT, .width = live ? 6 : 3});
}

/* Draws a clue's shape, scaled for a cell of the given size. */
static void draw_shape(struct plotter *plotter, struct point centre, int side, enum shape shape,
                       const struct constraint_look *look)
{
    enum ink pale = shape >= SHAPE_OUTWARD ? INK_TINT + look->hue : pale_ink(look->hue);
    int half = side * (shape == SHAPE_SQUARE ? BULB : CELL / 2) / CELL;
    if (shape == SHAPE_RING)
        plotter->circle(plotter, centre, side * RING / CELL, INK_NONE, line_pen(look));
    else if (shape == SHAPE_BULB || shape == SHAPE_DISC)
        plotter->circle(plotter, centre, side * BULB / CELL, pale, (struct pen){0});
    else
        plotter->rectangle(
            plotter, (struct rect){centre.x - half, centre.y - half, 2 * half, 2 * half}, pale);
}

/* Draws a shape in a cell. A bulb leaves a gap inside a ring; chevrons face affected neighbours. */
static void draw_cell_shape(const struct clue_printer *clues, int cell, enum shape shape,
                            const struct constraint_look *look)
{
    const struct printer *printer = clues->printer;
    struct point centre = printer_centre(printer, cell);
    bool in_ring = (shape == SHAPE_BULB || shape == SHAPE_DISC) && !printer->only_shapes &&
                   clues->shapes[cell] & 1U << SHAPE_RING;
    draw_shape(printer->plotter, centre, in_ring ? 74 : CELL, shape, look);
    for (enum direction way = NORTH; has_chevrons(shape) && way <= WEST; way++) {
        int next = grid_step(printer->puzzle->size, cell, way);
        if (printer->only_shapes || (next != NOWHERE && !(clues->shapes[next] & 1U << shape)))
            draw_chevron(printer->plotter, centre, CELL, way, shape == SHAPE_OUTWARD,
                         printer->live);
    }
}

static bool draw_emblem(struct clue_canvas *canvas, struct piece piece, enum shape shape,
                        char letter)
{
    bool is_long = shape == SHAPE_RING && piece.count > 1, fills = shape >= SHAPE_OUTWARD;
    const struct printer *printer =
        printer_for(canvas, fills                             ? LAYER_SHADES
                            : shape == SHAPE_RING && !is_long ? LAYER_THREADS
                                                              : LAYER_EMBLEMS);
    if (printer &&
        is_long) { /* A ring round several cells is a broad line with a bare one inside. */
        struct pen rim = line_pen(piece.look);
        struct point *points = centres_of(printer, piece);
        printer->plotter->path(printer->plotter, points, piece.count,
                               (struct pen){rim.ink, .width = 2 * RING + rim.width});
        printer->plotter->path(printer->plotter, points, piece.count,
                               (struct pen){INK_PAPER, .width = 2 * RING - rim.width});
        free(points);
    }
    for (int i = 0; shape != SHAPE_NONE && i < piece.count; i++) {
        clues_of(canvas)->shapes[piece.cells[i]] |= 1U << shape;
        if (printer && !is_long)
            draw_cell_shape(clues_of(canvas), piece.cells[i], shape, piece.look);
        if (printer && printer->live && shape == SHAPE_RING)
            printer->live->crossed[piece.cells[i]] = true;
    }
    printer = printer_for(canvas, LAYER_SIGNS);
    const char *initial = look_has_initial(piece.look) ? piece.look->sign : "";
    const char *sign = letter ? (char[]){letter, 0} : initial;
    for (int i = 0; printer && *sign && i < piece.count; i++)
        plot_centred(printer->plotter,
                     point_along(printer_centre(printer, piece.cells[i]),
                                 (struct offset){1, letter ? 1 : -1}, 31),
                     sign, (struct lettering){20, .ink = INK_SIGN});
    return true;
}

void print_clues(const struct printer *printer, const struct scene *scene,
                 void (*draw_grid)(const struct printer *printer))
{
    const struct clue_canvas with_text = {draw_border, draw_path,  draw_emblem,  draw_edge,
                                          draw_corner, draw_label, draw_outside, NULL};
    struct clue_printer clues = {{draw_border, draw_path, .emblem = draw_emblem},
                                 printer,
                                 .examples = puzzle_rule_examples(scene->puzzle),
                                 .legibility = legibility_of(scene->puzzle, IN_PRINT),
                                 .shapes = NEW(unsigned, puzzle_cells(scene->puzzle))};
    enum print_layer last = printer->only_shapes ? LAYER_THREADS : LAYER_SIGNS;
    for (clues.layer = LAYER_SURVEY; clues.layer <= last; clues.layer++) {
        if (clues.layer == LAYER_THREADS && !printer->only_shapes)
            draw_grid(printer);
        if (clues.layer == LAYER_SIGNS)
            clues.canvas = with_text;
        constraints_draw(scene, &clues.canvas);
    }
    free(clues.legibility);
    free(clues.shapes);
    LIST_FREE(clues.examples);
}

static void draw_line_sample(struct plotter *plotter, const struct constraint_look *look,
                             struct point centre)
{
    struct pen pen = line_pen(look);
    pen.width = MAX(pen.width / 2, 3);
    struct point start = point_away(centre, towards(WEST), 20),
                 end = point_away(centre, towards(EAST), 24);
    plot_line(plotter, point_away(start, towards(EAST), look->shape == SHAPE_RING ? 11 : 0), end,
              pen);
    if (look->shape != SHAPE_NONE)
        draw_shape(plotter, start, 28, look->shape, look);
    if (look->end == SHAPE_POINT)
        draw_head(plotter, end, towards(EAST), 7, pen);
}

bool figure_has_sample(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    return type->form == FORM_LINE || type->form == FORM_EDGE || type->form == FORM_BLOCK ||
           type->slants || type->look.shape != SHAPE_NONE ||
           *constraint_caption(puzzle, constraint).number.text;
}

void figure_plot_sample(const struct puzzle *puzzle, const struct constraint *constraint,
                        struct point centre, struct plotter *plotter)
{
    const struct constraint_type *type = constraint->type;
    const struct constraint_look *look = &type->look;
    struct caption caption = constraint_caption(puzzle, constraint);
    struct offset falling = {1, 1};
    bool has_rival = type_has_rival(puzzle, type);
    if (type->form == FORM_OUTSIDE && !has_rival)
        caption.text = caption.number;
    if (type->form == FORM_LINE)
        draw_line_sample(plotter, look, centre);
    else if (type->form != FORM_EDGE && look->shape != SHAPE_NONE)
        draw_shape(plotter, centre, 30, look->shape, look);
    for (enum direction way = NORTH; has_chevrons(look->shape) && way <= WEST; way++)
        draw_chevron(plotter, centre, 30, way, look->shape == SHAPE_OUTWARD, false);

    if (type->form == FORM_EDGE)
        draw_on_edge(plotter, centre, towards(EAST), look, caption, false);
    else if (type->form == FORM_BLOCK)
        draw_circled(plotter, centre, &constraint->numbers, 16);
    else if (type->slants)
        draw_pointer(plotter, point_along(centre, falling, 9), falling, 26);
    else if (type->form == FORM_LINE && (*caption.number.text || (has_rival && *caption.text.text)))
        draw_bead(plotter, centre, caption.text.text, look->hue);
    else if (*caption.number.text)
        draw_tag(plotter, centre, caption.text.text, LABEL_SIZE, false);
}
