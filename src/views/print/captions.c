/* The dots, signs and numbers of constraints in print. */
#include <string.h>

#include "views/print/clue_printer.h"

enum { DOT = 13, LABEL_SIZE = 23 };

static int text_width(const char *text, int size)
{
    return character_count(text) * size * DIGIT_WIDTH / 100;
}

/* On a patch of bare paper. */
static void draw_tag(struct plotter *plotter, struct point centre, const char *text, int size)
{
    int width = text_width(text, size) + 6, height = size * 9 / 10;
    plotter->rectangle(
        plotter, (struct rect){centre.x - width / 2, centre.y - height / 2, width, height}, WHITE);
    plot_centred(plotter, centre, text, (struct lettering){size, .colour = BLACK});
}

static bool has_rival(const struct printer *printer, const struct constraint_look *look,
                      enum constraint_form form)
{
    return look_has_rival(printer->scene->puzzle, &printer->examples, look, form);
}

static bool is_signed(const struct printer *printer, const struct constraint_look *look,
                      struct caption caption)
{
    return *caption.text.text && (*caption.number.text || has_rival(printer, look, FORM_LINE));
}

/* A sign on a slanting step keeps clear of the corner, where another line may cross. */
void print_line_sign(const struct printer *printer, struct piece piece, struct caption caption)
{
    int index = printer->legibility[piece.id].signed_step;
    if (index == 0)
        return;
    struct offset step = step_between(printer, piece.cells[index - 1], piece.cells[index]);
    struct point at = point_along(printer_centre(printer, piece.cells[index - 1]), step,
                                  step.down && step.right ? 36 : CELL / 2);
    draw_tag(printer->plotter, at, caption.text.text, LABEL_SIZE);
}

static void draw_on_edge(struct plotter *plotter, struct point at, struct offset step,
                         const struct constraint_look *look, struct caption caption)
{
    bool black = look->shape == SHAPE_DISC;
    if (look->shape == SHAPE_NONE) {
        draw_tag(plotter, at, caption.text.text, 28);
    } else if (look->shape == SHAPE_POINT) {
        plotter->circle(plotter, at, DOT + 2, WHITE, (struct pen){0});
        draw_head(plotter, point_away(at, step, -7), (struct offset){-step.down, -step.right}, 13,
                  (struct pen){BLACK, .width = 4});
    } else {
        plotter->circle(plotter, at, DOT, black ? BLACK : WHITE, (struct pen){BLACK, .width = 3});
        plot_centred(plotter, at, caption.number.text,
                     (struct lettering){19, black ? WHITE : BLACK, .bold = true});
    }
}

bool print_edge(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct printer *printer = printer_for(canvas, LAYER_SIGNS);
    if (!printer)
        return true;
    struct offset step = step_between(printer, piece.cells[0], piece.cells[1]);
    struct point middle = point_along(printer_centre(printer, piece.cells[0]), step, CELL / 2);
    struct offset along = {abs(step.right), abs(step.down)};
    draw_on_edge(printer->plotter,
                 point_along(middle, along, printer->legibility[piece.id].aside * (DOT + 3)), step,
                 piece.look, caption);
    return true;
}

/* Two to a line. */
static void draw_circled(struct plotter *plotter, struct point at, const int_list *digits,
                         int radius)
{
    int size = radius * 3 / 4, lines = (digits->count + 1) / 2;
    plotter->circle(plotter, at, radius, WHITE, (struct pen){BLACK, .width = 2});
    for (int i = 0; i < digits->count; i += 2) {
        struct word line = i + 1 < digits->count
                               ? word_format("%d %d", digits->items[i], digits->items[i + 1])
                               : word_number(digits->items[i]);
        plot_centred(
            plotter, (struct point){at.x, at.y + (i + 1 - lines) * size * 9 / 20}, line.text,
            (struct lettering){strlen(line.text) > 3 ? size * 3 / 4 : size, .colour = BLACK});
    }
}

bool print_corner(struct clue_canvas *canvas, struct piece piece, int cell, const int_list *digits)
{
    (void)piece;
    const struct printer *printer = printer_for(canvas, LAYER_SIGNS);
    if (printer)
        draw_circled(printer->plotter,
                     point_along(printer_centre(printer, cell), (struct offset){-1, -1}, CELL / 2),
                     digits, 27);
    return true;
}

static void draw_digit_list(const struct printer *printer, int cell, value_set digits)
{
    struct text list = {0};
    for (; digits; digits &= digits - 1)
        text_format(&list, "%s%d", list.length ? " " : "", (int)value_set_first(digits));
    int size = MIN(LABEL_SIZE, (CELL - 2 * INSET) * 100 / (list.length * 45));
    plot_centred(printer->plotter, point_away(printer_centre(printer, cell), towards(NORTH), 33),
                 list.bytes, (struct lettering){size, .colour = BLACK});
    text_free(&list);
}

bool print_label(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    const struct printer *printer = printer_for(canvas, LAYER_SIGNS);
    if (printer && caption.digits)
        draw_digit_list(printer, piece.cells[0], caption.digits);
    if (!printer || caption.digits || !*caption.number.text)
        return true;
    int way = caption.overlaps ? 1 : -1;
    struct point at = printer_centre(printer, label_cell(piece, caption));
    int from_centre = (printer->legibility[piece.id].avoids_circle ? 19 : 42) -
                      text_width(caption.text.text, LABEL_SIZE) / 2;
    draw_tag(printer->plotter, (struct point){at.x + way * from_centre, at.y + way * 35},
             caption.text.text, LABEL_SIZE);
    return true;
}

static void draw_pointer(struct plotter *plotter, struct point tip, struct offset step, int length)
{
    struct pen pen = {BLACK, .width = 3};
    plot_line(plotter, point_away(tip, step, -length), tip, pen);
    draw_head(plotter, tip, step, 9, pen);
}

bool print_outside(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                   struct caption caption)
{
    const struct printer *printer = printer_for(canvas, LAYER_SIGNS);
    if (!printer)
        return true;
    struct point centre = printer_centre(printer, piece.cells[0]);
    bool slants = inward.down && inward.right,
         signs = !slants && has_rival(printer, piece.look, FORM_OUTSIDE);
    if (slants)
        draw_pointer(printer->plotter, point_along(centre, inward, -58), inward, 28);
    int aside = printer->legibility[piece.id].aside;
    struct point at = point_along(centre, inward, slants ? -CELL : -92);
    plot_centred(printer->plotter, point_along(at, towards(SOUTH), aside * 17),
                 signs ? caption.text.text : caption.number.text,
                 (struct lettering){aside             ? 32
                                    : slants || signs ? 36
                                                      : 44,
                                    .colour = BLACK});
    return true;
}

bool print_caption_sample(const struct printer *printer, const struct constraint *constraint,
                          struct point centre)
{
    const struct constraint_type *type = constraint->type;
    struct caption caption = constraint_caption(printer->scene->puzzle, constraint);
    struct plotter *plotter = printer->plotter;
    struct offset falling = {1, 1};
    if (type->form == FORM_OUTSIDE && !has_rival(printer, &type->look, FORM_OUTSIDE))
        caption.text = caption.number;
    if (type->form == FORM_EDGE)
        draw_on_edge(plotter, centre, towards(EAST), &type->look, caption);
    else if (type->form == FORM_BLOCK)
        draw_circled(plotter, centre, &constraint->numbers, 16);
    else if (type->slants)
        draw_pointer(plotter, point_along(centre, falling, 9), falling, 26);
    else if (type->form == FORM_LINE ? is_signed(printer, &type->look, caption)
                                     : *caption.number.text != '\0')
        draw_tag(plotter, centre, caption.text.text, LABEL_SIZE);
    else
        return false;
    return true;
}
