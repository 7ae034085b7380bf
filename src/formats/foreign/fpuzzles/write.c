/* Writes a puzzle as the JSON of f-puzzles. A constraint goes in up to three ways: as a drawing, if
 * the sites would not show it by themselves; as a sentence after the setter's own rules, since a
 * web player shows no rules but those; and under its key, with one function for each layout. */
#include "formats/foreign/fpuzzles/fpuzzles.h"

#include <ctype.h>
#include <string.h>

#include "formats/foreign/fpuzzles/table.h"
#include "formats/foreign/variant.h"
#include "puzzle/definition.h"
#include "puzzle/names.h"

struct output output_of(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    int_list cells = int_list_copy(&constraint->cells);
    if (type->form == FORM_BLOCK ||
        (type->form == FORM_AREA && !type->in_halves && !type->definition))
        cells_sort(cells.items, cells.count);
    return (struct output){puzzle, constraint, fpuzzles_row_of(puzzle, constraint), cells};
}

/* Returns the list under the key, making it if there is none. The mapping keeps the reference. */
static json_t *list_under(json_t *map, const char *key)
{
    if (!json_object_get(map, key))
        json_object_set_new(map, key, json_array());
    return json_object_get(map, key);
}

/* Returns where an outside clue stands, as an offset from the top left cell. */
static struct offset place_outside(struct size size, const struct constraint *clue)
{
    struct offset step = sight_of(size, clue)->step;
    return (struct offset){grid_row(size, clue->cells.items[0]) - step.down,
                           grid_column(size, clue->cells.items[0]) - step.right};
}

static json_t *place_name(struct offset place)
{
    return json_sprintf("R%dC%d", place.down + 1, place.right + 1);
}

static json_t *cell_name_at(const struct output *output, int index)
{
    return place_name(grid_offset(output->puzzle->size, 0, output->cells.items[index]));
}

static json_t *output_cell_names(const struct output *output, int first, int count)
{
    json_t *names = json_array();
    for (int i = first; i < first + count; i++)
        json_array_append_new(names, cell_name_at(output, i));
    return names;
}

static json_t *all_cell_names(const struct output *output)
{
    return output_cell_names(output, 0, output->cells.count);
}

static json_t *output_place_name(const struct output *output)
{
    return place_name(place_outside(output->puzzle->size, output->constraint));
}

/* Adds a drawing, and takes its reference. Its numbers must be reals, as they are when read
 * back. */
static void draw(json_t *root, const char *shape, const char *tag, json_t *drawing)
{
    if (tag)
        json_object_set_new(drawing, "fromConstraint", json_string(tag));
    json_array_append_new(list_under(root, shape), drawing);
}

/* Draws a text at the centre of the cells, and takes their reference. */
static void draw_text(json_t *root, const char *tag, json_t *cells, const char *text, double size)
{
    draw(root, "text", tag,
         json_pack("{so ss ss sf}", "cells", cells, "value", text, "fontC", "#000000", "size",
                   size));
}

/* Returns a circle or a square at the centre of the cells, and takes their reference. */
static json_t *shape_at(json_t *cells, const char *fill, const char *outline, double size)
{
    return json_pack("{so ss ss sf sf}", "cells", cells, "baseC", fill, "outlineC", outline,
                     "width", size, "height", size);
}

static void draw_circle(const struct output *output, json_t *root, int index)
{
    struct artwork picture = output->row->picture;
    const char *fill =
        output->constraint->type->look.shape == SHAPE_BULB ? picture.colour : "#FFFFFF";
    draw(root, "circle", picture.tag,
         shape_at(output_cell_names(output, index, 1), fill, picture.colour, 0.75));
}

static void draw_cage(const struct output *output, json_t *root, const char *label)
{
    draw(root, "cage", output->row->picture.tag,
         json_pack("{so ss ss ss*}", "cells", all_cell_names(output), "outlineC",
                   output->row->picture.colour, "fontC", "#000000", "value", label));
}

/* Adds a line's extras. A whisper's number has no tag, or the f-puzzles add-on would delete it. */
static void decorate_line(const struct output *output, json_t *root)
{
    const struct constraint *line = output->constraint;
    struct constraint_look look = line->type->look;
    int circles =
        line->type->has_head ? constraint_number(output->puzzle, line) : look.shape != SHAPE_NONE;
    for (int i = 0; i < circles; i++)
        draw_circle(output, root, i);
    /* The add-on to f-puzzles marks each end of a lockout line with a diamond. */
    for (int end = 0; line->type->definition && end < 2; end++) {
        json_t *cell = output_cell_names(output, end * (line->cells.count - 1), 1);
        json_t *diamond = shape_at(cell, "#E7E6FF", "#0000FF", 0.5);
        json_object_set_new(diamond, "angle", json_real(45));
        draw(root, "rectangle", output->row->picture.tag, diamond);
    }
    if (look.end == SHAPE_RING)
        draw_circle(output, root, line->cells.count - 1);
    if (line->numbers.count > 0 && !line->type->has_head)
        draw_text(root, NULL, output_cell_names(output, 0, 2),
                  word_number(line->numbers.items[0]).text, 0.375);
}

/* Draws a cell's list of digits, smaller as the list grows, so that it fits the cell. */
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

/* What a setter's own rule is drawn as. */
static const char *own_picture(const struct constraint_type *type)
{
    static const char *const shapes[] = {[SHAPE_NONE] = "cage",
                                         [SHAPE_DISC] = "circle",
                                         [SHAPE_SQUARE] = "square",
                                         [SHAPE_SHADE] = "shading"};
    return type->form == FORM_EDGE      ? "dot"
           : type->form == FORM_LINE    ? "line"
           : type->form == FORM_OUTSIDE ? "number outside"
                                        : shapes[type->look.shape];
}

static void draw_own(const struct output *output, json_t *root)
{
    const struct constraint *own = output->constraint;
    enum constraint_form form = own->type->form;
    enum shape shape = own->type->look.shape;
    int count = own->cells.count, together = form == FORM_EDGE ? count : 1;
    const char *colour = output->row->picture.colour;
    struct text label = {0};
    for (int i = 0; i < own->numbers.count; i++)
        text_format(&label, i > 0 ? ",%d" : "%d", own->numbers.items[i]);
    if (form == FORM_AREA && shape == SHAPE_NONE) /* Otherwise it would pass for a killer's cage. */
        text_add(&label, own->type->look.sign);
    /* Shading is nearly clear, so that the digits show through. */
    struct word fill = word_format(together > 1 ? "%s" : "%s50", colour);
    bool shades = shape == SHAPE_SHADE;
    for (int i = 0; shape != SHAPE_NONE && i < count; i += together)
        draw(root, shape == SHAPE_SQUARE || shades ? "rectangle" : "circle", NULL,
             shape_at(output_cell_names(output, i, together), fill.text,
                      shades ? fill.text : colour,
                      shades         ? 1
                      : together > 1 ? 0.25
                                     : 0.75));
    if (form == FORM_AREA && shape == SHAPE_NONE)
        draw_cage(output, root, label.bytes);
    else if (label.bytes && form != FORM_GLOBAL)
        draw_text(root, NULL,
                  form == FORM_OUTSIDE ? json_pack("[o]", output_place_name(output))
                                       : output_cell_names(output, 0, form == FORM_AREA ? 1 : 2),
                  label.bytes, form == FORM_OUTSIDE && label.length < 3 ? 0.625 : 0.375);
    text_free(&label);
}

void output_draw(const struct output *output, json_t *root)
{
    const struct constraint_type *type = output->constraint->type;
    struct artwork picture = output->row->picture;
    if (!picture.colour)
        return;
    const int_list *numbers = &output->constraint->numbers;
    const char *sign = type->form == FORM_AREA && type->look.sign ? type->look.sign : "";
    struct word label = word_format("%d%s", numbers->count > 0 ? numbers->items[0] : 0, sign);
    if (type->form == FORM_LINE)
        draw(root, "line", picture.tag,
             json_pack("{s[o] ss sf}", "lines", all_cell_names(output), "outlineC", picture.colour,
                       "width", 0.25));
    if (type->definition && !output->row->key) {
        draw_own(output, root);
    } else if (type->form == FORM_LINE) {
        decorate_line(output, root);
    } else if (type->form == FORM_OUTSIDE) {
        draw_text(root, picture.tag, json_pack("[o]", output_place_name(output)), picture.frame,
                  1.25);
        draw_text(root, picture.tag, json_pack("[o]", output_place_name(output)), label.text,
                  0.625);
    } else if (type->numbers == TAKES_DIGITS) {
        draw_digits(output, root);
    } else {
        draw_cage(output, root, numbers->count > 0 ? label.text : NULL);
    }
}

#define AFTER_SETTER "\n\n"

static bool has_numbered_twin(const struct puzzle *puzzle, const struct constraint *constraint)
{
    for (const struct constraint *other = NULL; (other = constraint_after(puzzle, other));)
        if (other->type == constraint->type && other->numbers.count > 0)
            return true;
    return false;
}

static void spell_rule(const struct output *output, struct text *out)
{
    int side = output->puzzle->size.rows;
    const struct constraint *constraint = output->constraint;
    if (constraint->type->definition && !output->row->key) {
        if (constraint->type->form != FORM_GLOBAL)
            text_format(out, "%s %s (%s): ", output->row->looks, own_picture(constraint->type),
                        constraint->type->noun);
    } else if (output->row->looks) {
        bool number_matters = strstr(constraint->type->rule, "{}") != NULL;
        text_add(out, output->row->looks);
        if (number_matters && constraint->numbers.count > 0)
            text_format(out, " marked %d", constraint->numbers.items[0]);
        else if (number_matters && has_numbered_twin(output->puzzle, constraint))
            text_add(out, " with no number");
        text_add(out, ": ");
    }
    if (output->row->rule)
        text_add(out, output->row->rule);
    else
        constraint_spell_rule(output->puzzle, output->constraint, out);
    if (strcmp(output->constraint->type->name, "entropic") == 0)
        text_format(out, " Low digits go up to %d, and middle ones up to %d.", (side + 2) / 3,
                    (2 * side + 2) / 3);
}

/* Whether two constraints of one form may hide each other, or look like one. `has_cell` marks the
 * cells of the first. Thermometers and arrows often meet, and their ends keep them apart. Like
 * whispers mean the same whether they are one line or several. */
static bool clash(struct size size, const struct constraint *one, const bool *has_cell,
                  const struct constraint *other)
{
    enum constraint_form form = one->type->form;
    if (form == FORM_OUTSIDE) {
        struct offset place = place_outside(size, one), second = place_outside(size, other);
        return place.down == second.down && place.right == second.right;
    }
    if (one->type == other->type && strcmp(one->type->name, "whisper") == 0 &&
        list_equal(&one->numbers, &other->numbers))
        return false;
    int shared = 0;
    for (int i = 0; i < other->cells.count; i++)
        shared += has_cell[other->cells.items[i]];
    if (form == FORM_LINE)
        return shared > (one->type->look.shape != SHAPE_NONE);
    return form == FORM_AREA ? shared > 0 : shared == one->cells.count;
}

/* Whether the drawing may leave the constraint's cells in doubt, so that words must list them. */
static bool is_in_doubt(const struct output *output)
{
    const struct constraint_type *type = output->constraint->type;
    const struct fpuzzles_row *row = output->row;
    const int_list *cells = &output->cells;
    if (type->form == FORM_GLOBAL || (row->key && row->layout == AS_DIAGONAL))
        return false;
    if (!row->key && (!row->picture.colour || type->has_head || type->definition))
        return true;
    if (type->form == FORM_AREA &&
        (type->look.shape == SHAPE_SHADE || !cells_are_joined(output->puzzle->size, cells)))
        return true;
    for (int i = 1; type->form == FORM_LINE && i < cells->count; i++)
        if (list_has(&(int_list){cells->items, i, i}, cells->items[i]))
            return true;
    bool *has_cell = NEW(bool, puzzle_cells(output->puzzle)), clashes = false;
    for (int i = 0; i < cells->count; i++)
        has_cell[cells->items[i]] = true;
    const struct constraint *one = output->constraint, *other = NULL;
    while (!clashes && (other = constraint_after(output->puzzle, other)))
        clashes = other != one && other->type->form == type->form &&
                  clash(output->puzzle->size, one, has_cell, other);
    free(has_cell);
    return clashes;
}

/* Lists a constraint's cells, as in "Sum cage 4: r1c2 r2c2" or "Clone: r1c1 = r3c3, r1c2 =
 * r3c4". */
static void spell_cells(const struct output *output, struct text *out)
{
    const struct constraint *constraint = output->constraint;
    const struct constraint_type *type = constraint->type;
    const int *cells = output->cells.items;
    text_format(out, "%c%s", toupper(*type->noun), type->noun + 1);
    for (int i = 0; !type->has_head && i < constraint->numbers.count; i++)
        text_format(out, " %d", constraint->numbers.items[i]);
    text_add(out, ":");
    for (int i = 0, count = output->cells.count / (type->in_halves ? 2 : 1); i < count; i++) {
        text_format(out, " %s", cell_name(output->puzzle, cells[i]).text);
        if (type->in_halves)
            text_format(out, " = %s%s", cell_name(output->puzzle, cells[count + i]).text,
                        i + 1 < count ? "," : "");
    }
}

/* Adds the line to the set of lines, and clears it for the next. */
static void keep_line(json_t *lines, struct text *line)
{
    if (line->length > 0)
        json_object_set_new(lines, line->bytes, json_true());
    text_clear(line);
}

/* Returns our sentences, in order and without repeats, as the keys of a JSON object. Rules of the
 * whole board come first, since nothing drawn tells of them. Lists of cells come last. */
static json_t *lines_of(const struct puzzle *puzzle)
{
    json_t *lines = json_object(), *local = json_object(), *places = json_object();
    struct text line = {0};
    text_add(&line, puzzle_basic_rule(puzzle));
    keep_line(lines, &line);
    for (const struct constraint *each = NULL; (each = constraint_after(puzzle, each));) {
        struct output output = output_of(puzzle, each);
        spell_rule(&output, &line);
        keep_line(output.constraint->type->form == FORM_GLOBAL ? lines : local, &line);
        if (is_in_doubt(&output))
            spell_cells(&output, &line);
        keep_line(places, &line);
        LIST_FREE(output.cells);
    }
    if (puzzle->unread) {
        text_add(&line, "This copy lacks part of the original: ");
        text_add_printable(&line, puzzle->unread);
    }
    keep_line(places, &line);
    json_object_update_new(lines, local);
    json_object_update_new(lines, places);
    text_free(&line);
    return lines;
}

/* Finds our generated rules text: the last paragraph that opens with the basic rule; or NULL. */
static const char *find_our_words(const struct puzzle *puzzle)
{
    const char *rules = puzzle->rules, *first = puzzle_basic_rule(puzzle), *found = NULL;
    size_t gap = strlen(AFTER_SETTER);
    for (const char *at = rules; at && (at = strstr(at, first)); at++)
        if ((at == rules || (at >= rules + gap && starts_with(at - gap, AFTER_SETTER))) &&
            strcspn(at, "\n") == strlen(first))
            found = at;
    return found;
}

/* Removes our generated sentences from the rules, including the shorter ones of earlier versions. A
 * line that no longer matches the puzzle is kept as the setter's own. */
bool ruleset_strip(struct puzzle *puzzle)
{
    const char *at = find_our_words(puzzle);
    if (!at)
        return false;
    json_t *ours = lines_of(puzzle);
    struct text line = {0}, kept = {0};
    for (int i = 0; i < puzzle->constraints.count; i++) {
        constraint_spell_rule(puzzle, &puzzle->constraints.items[i], &line);
        keep_line(ours, &line);
    }
    if (at > puzzle->rules)
        text_add_bytes(&kept, puzzle->rules, (size_t)(at - puzzle->rules) - strlen(AFTER_SETTER));
    for (const char *gap = kept.length > 0 ? AFTER_SETTER : ""; *at; at += *at == '\n') {
        text_clear(&line);
        text_add_bytes(&line, at, strcspn(at, "\n"));
        at += line.length;
        if (!json_object_get(ours, text_string(&line))) {
            text_format(&kept, "%s%s", gap, text_string(&line));
            gap = "\n";
        }
    }
    free(puzzle->rules);
    puzzle->rules = kept.length > 0 ? string_copy(kept.bytes) : NULL;
    text_free(&kept);
    text_free(&line);
    json_decref(ours);
    return true;
}

static json_t *digits_of(const struct constraint *constraint)
{
    json_t *digits = json_array();
    for (int i = 0; i < constraint->numbers.count; i++)
        json_array_append_new(digits, json_integer(constraint->numbers.items[i]));
    return digits;
}

/* f-puzzles starts an arrow's line in its circle. The cell chosen shares a side with the shaft if
 * one does, and else a corner. */
static json_t *arrow_entry(const struct output *output)
{
    const int_list *cells = &output->cells;
    struct size size = output->puzzle->size;
    int circle = constraint_number(output->puzzle, output->constraint), start = 0;
    for (int i = 1, shaft = cells->items[circle]; i < circle; i++)
        if (!grid_touch(size, cells->items[start], shaft) ||
            grid_share_side(size, cells->items[i], shaft))
            start = i;
    json_t *line = output_cell_names(output, circle, cells->count - circle);
    json_array_insert_new(line, 0, cell_name_at(output, start));
    return json_pack("{s[o] so}", "lines", line, "cells", output_cell_names(output, 0, circle));
}

/* Returns an entry that has the constraint's cells, but not yet its value. */
static json_t *cells_entry(const struct output *output)
{
    const struct constraint_type *type = output->constraint->type;
    int half = output->cells.count / 2;
    if (type->has_head)
        return arrow_entry(output);
    if (output->row->layout == AS_LINES)
        return json_pack("{s[o]}", "lines", all_cell_names(output));
    if (output->row->layout == AS_CELL)
        return json_pack("{so}", "cell", cell_name_at(output, 0));
    if (output->row->layout == AS_OUTSIDE) {
        const char *direction = sight_of(output->puzzle->size, output->constraint)->name;
        return json_pack("{so so* ss*}", "cell", output_place_name(output), "cells",
                         direction ? all_cell_names(output) : NULL, "direction", direction);
    }
    if (type->in_halves)
        return json_pack("{so so}", "cells", output_cell_names(output, 0, half), "cloneCells",
                         output_cell_names(output, half, half));
    return json_pack("{so so*}", "cells", all_cell_names(output), "values",
                     type->numbers == TAKES_DIGITS ? digits_of(output->constraint) : NULL);
}

static void add_constraint(json_t *root, const struct puzzle *puzzle,
                           const struct constraint *constraint)
{
    struct output output = output_of(puzzle, constraint);
    const struct fpuzzles_row *row = output.row;
    output_draw(&output, root);
    if (!row->key) {
        struct text line = {0};
        constraint_spell(puzzle, constraint, &line);
        json_array_append_new(list_under(root, OWN_KEY), json_string(line.bytes));
        text_free(&line);
    } else if (row->layout == AS_MARKS) {
        struct offset place = grid_offset(puzzle->size, 0, output.cells.items[0]);
        json_t *cells = json_array_get(json_object_get(root, "grid"), (size_t)place.down);
        json_object_set_new(json_array_get(cells, (size_t)place.right), row->key,
                            digits_of(constraint));
    } else if (row->layout == AS_FLAG || row->layout == AS_DIAGONAL) {
        json_object_set_new(root, row->key, json_true());
    } else if (row->layout == AS_LISTED) {
        json_array_append_new(list_under(root, row->key), json_string(row->sign));
    } else {
        json_t *entry = cells_entry(&output);
        if (row->sign)
            json_object_set_new(entry, "value", json_string(row->sign));
        else if (constraint->numbers.count > 0 && constraint->type->numbers != TAKES_DIGITS &&
                 !constraint->type->has_head)
            json_object_set_new(entry, "value", json_sprintf("%d", constraint->numbers.items[0]));
        json_array_append_new(list_under(root, row->key), entry);
    }
    LIST_FREE(output.cells);
}

/* Regions are written only if they are not the usual boxes. In a Latin square each is null. */
static json_t *grid_of(const struct puzzle *puzzle)
{
    bool is_usual = has_usual_boxes(puzzle);
    json_t *grid = json_array(), *row = NULL;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        clue_value clue = puzzle->clues[cell];
        json_t *map = clue == NO_CLUE ? json_object()
                                      : json_pack("{si sb}", "value", (int)clue, "given", true);
        if (!is_usual)
            json_object_set_new(map, "region",
                                puzzle_has_regions(puzzle)
                                    ? json_integer(puzzle_region(puzzle, cell))
                                    : json_null());
        if (grid_column(puzzle->size, cell) == 0)
            json_array_append_new(grid, row = json_array());
        json_array_append_new(row, map);
    }
    return grid;
}

bool fpuzzles_write_json(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    if (!puzzle->kind->constraint_types)
        return fail(error, "f-puzzles holds only sudoku and latin, not %s", puzzle->kind->name);
    if (!puzzle_is_playable(puzzle))
        return fail(error, "f-puzzles holds no board larger than %dx%d", puzzle->kind->largest_side,
                    puzzle->kind->largest_side);
    /* The ruleset is the setter's text and then every rule, a line each. */
    json_t *lines = lines_of(puzzle), *solution = puzzle->intended ? json_array() : NULL;
    struct text ruleset = {0};
    if (puzzle->rules && *puzzle->rules)
        text_format(&ruleset, "%s" AFTER_SETTER, puzzle->rules);
    for (void *at = json_object_iter(lines); at;) {
        text_add(&ruleset, json_object_iter_key(at));
        text_add(&ruleset, (at = json_object_iter_next(lines, at)) ? "\n" : "");
    }
    json_decref(lines);
    for (int cell = 0; solution && cell < puzzle_cells(puzzle); cell++)
        json_array_append_new(solution, json_integer(MAX(puzzle->intended[cell], 0)));
    json_t *root =
        json_pack("{si ss* ss* ss ss* so* so so*}", "size", puzzle->size.rows, "title",
                  puzzle->title, "author", puzzle->author, "ruleset", ruleset.bytes, UNREAD_KEY,
                  puzzle->unread, ALL_STATED_KEY, puzzle->all_rules_stated ? json_true() : NULL,
                  "grid", grid_of(puzzle), "solution", solution);
    text_free(&ruleset);
    if (!root)
        return fail(error, "the title, the author or the rules are not UTF-8");
    if (puzzle->definitions.count > 0)
        json_object_set_new(root, DEFINE_KEY, json_object());
    for (int i = 0; i < puzzle->definitions.count; i++) {
        const struct definition *rule = puzzle->definitions.items[i];
        json_object_set_new(
            json_object_get(root, DEFINE_KEY), rule->name,
            json_pack("{ss ss* ss*}", "test", rule->test, "look", rule->look, "text", rule->text));
    }
    for (const struct constraint *each = NULL; (each = constraint_after(puzzle, each));)
        add_constraint(root, puzzle, each);
    char *json = json_dumps(root, JSON_COMPACT | JSON_ENSURE_ASCII);
    text_add(out, json);
    free(json);
    json_decref(root);
    return true;
}

bool sudokupad_warns(const struct puzzle *puzzle, struct error *warning)
{
    for (const struct constraint *each = NULL; (each = constraint_after(puzzle, each));)
        if (strcmp(each->type->name, "disjoint") == 0 && !has_usual_boxes(puzzle))
            return !fail(warning, "f-puzzles takes disjoint groups from the usual boxes, so the "
                                  "link has that rule in words, and only Quadrille will check it");
    return false;
}

bool fpuzzles_warns(const struct puzzle *puzzle, struct error *warning)
{
    enum { SMALLEST_SIDE = 3, LARGEST_SIDE = 16 };
    if (puzzle->size.rows < SMALLEST_SIDE || puzzle->size.rows > LARGEST_SIDE)
        return !fail(warning, "f-puzzles has only sides %d to %d, and this puzzle's is %d",
                     SMALLEST_SIDE, LARGEST_SIDE, puzzle->size.rows);
    return sudokupad_warns(puzzle, warning);
}
