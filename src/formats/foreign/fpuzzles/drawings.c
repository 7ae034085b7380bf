/* Draws the constraints that f-puzzles and SudokuPad would not show by themselves. */
#include "formats/foreign/fpuzzles/export.h"

#include "formats/foreign/variant.h"

struct output output_of(const struct puzzle *puzzle, clue_id id)
{
    const struct constraint *constraint = puzzle_constraint(puzzle, id);
    const struct constraint_type *type = constraint->type;
    int count = constraint->cells.count;
    int_list cells = {CLONE(constraint->cells.items, count), count, count};
    if (type->form == FORM_BLOCK || (type->form == FORM_AREA && !type->in_halves))
        cells_sort(cells.items, count);
    return (struct output){puzzle, constraint, fpuzzles_row_of(puzzle, constraint), cells};
}

json_t *list_under(json_t *map, const char *key)
{
    if (!json_object_get(map, key))
        json_object_set_new(map, key, json_array());
    return json_object_get(map, key);
}

static json_t *place_name(struct size size, int cell, struct offset back)
{
    return json_sprintf("R%dC%d", grid_row(size, cell) - back.down + 1,
                        grid_column(size, cell) - back.right + 1);
}

json_t *output_cell_names(const struct output *output, int first, int count)
{
    json_t *names = json_array();
    for (int i = first; i < first + count; i++)
        json_array_append_new(
            names, place_name(output->puzzle->size, output->cells.items[i], (struct offset){0}));
    return names;
}

json_t *output_place_name(const struct output *output)
{
    struct size size = output->puzzle->size;
    return place_name(size, output->cells.items[0], sight_of(size, output->constraint)->step);
}

/* It takes the drawing. Every number in one is a real, as it will be when it is read back. */
static void draw(json_t *root, const char *shape, const char *tag, json_t *drawing)
{
    if (tag)
        json_object_set_new(drawing, "fromConstraint", json_string(tag));
    json_array_append_new(list_under(root, shape), drawing);
}

/* It takes the cells, amid which the text stands. */
static void draw_text(json_t *root, const char *tag, json_t *cells, const char *text, double size)
{
    draw(root, "text", tag,
         json_pack("{so ss ss sf}", "cells", cells, "value", text, "fontC", "#000000", "size",
                   size));
}

static void draw_circle(const struct output *output, json_t *root, int index)
{
    struct picture picture = output->row->picture;
    bool is_bulb = output->constraint->type->look.shape == SHAPE_BULB;
    draw(root, "circle", picture.tag,
         json_pack("{so ss ss sf sf}", "cells", output_cell_names(output, index, 1), "baseC",
                   is_bulb ? picture.colour : "#FFFFFF", "outlineC", picture.colour, "width", 0.75,
                   "height", 0.75));
}

/* A whisper's number stands on its first step, with no tag, so that the add-on keeps it. */
static void draw_line(const struct output *output, json_t *root)
{
    const struct constraint *line = output->constraint;
    struct picture picture = output->row->picture;
    struct constraint_look look = line->type->look;
    draw(root, "line", picture.tag,
         json_pack("{s[o] ss sf}", "lines", output_cell_names(output, 0, line->cells.count),
                   "outlineC", picture.colour, "width", 0.25));
    int circles =
        line->type->has_head ? constraint_number(output->puzzle, line) : look.shape != SHAPE_NONE;
    for (int i = 0; i < circles; i++)
        draw_circle(output, root, i);
    if (look.end == SHAPE_RING)
        draw_circle(output, root, line->cells.count - 1);
    if (line->numbers.count > 0 && !line->type->has_head)
        draw_text(root, NULL, output_cell_names(output, 0, 2),
                  word_number(line->numbers.items[0]).text, 0.375);
}

static void draw_outside(const struct output *output, json_t *root)
{
    struct picture picture = output->row->picture;
    draw_text(root, picture.tag, json_pack("[o]", output_place_name(output)), picture.frame, 1.25);
    draw_text(root, picture.tag, json_pack("[o]", output_place_name(output)),
              word_number(output->constraint->numbers.items[0]).text, 0.625);
}

/* They shrink to fit the cell. */
static void draw_digits(const struct output *output, json_t *root)
{
    const int_list *digits = &output->constraint->numbers;
    struct text text = {0};
    for (int i = 0; i < digits->count; i++)
        text_format(&text, "%s%d", i > 0 && output->puzzle->size.rows > 9 ? " " : "",
                    digits->items[i]);
    draw_text(root, NULL, output_cell_names(output, 0, 1), text_string(&text),
              text.length <= 4   ? 0.375
              : text.length <= 6 ? 0.25
                                 : 0.1875);
    text_free(&text);
}

static void draw_cage(const struct output *output, json_t *root)
{
    const struct constraint *cage = output->constraint;
    json_t *label = cage->numbers.count > 0
                        ? json_sprintf("%d%s", cage->numbers.items[0], cage->type->look.sign)
                        : NULL;
    draw(root, "cage", output->row->picture.tag,
         json_pack("{so ss ss so*}", "cells", output_cell_names(output, 0, cage->cells.count),
                   "outlineC", output->row->picture.colour, "fontC", "#000000", "value", label));
}

void output_draw(const struct output *output, json_t *root)
{
    const struct constraint_type *type = output->constraint->type;
    if (!output->row->picture.colour)
        return;
    if (type->form == FORM_LINE)
        draw_line(output, root);
    else if (type->form == FORM_OUTSIDE)
        draw_outside(output, root);
    else if (type->numbers == TAKES_DIGITS)
        draw_digits(output, root);
    else
        draw_cage(output, root);
}
