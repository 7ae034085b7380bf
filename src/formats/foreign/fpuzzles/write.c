/* Makes the JSON of a puzzle, with one function for each layout. */
#include "formats/foreign/fpuzzles/fpuzzles.h"

#include <string.h>

#include "formats/foreign/fpuzzles/export.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"

static json_t *all_cell_names(const struct output *output)
{
    return output_cell_names(output, 0, output->cells.count);
}

static json_t *cell_name_at(const struct output *output, int index)
{
    json_t *names = output_cell_names(output, index, 1);
    json_t *name = json_incref(json_array_get(names, 0));
    json_decref(names);
    return name;
}

static json_t *digits_of(const struct constraint *constraint)
{
    json_t *digits = json_array();
    for (int i = 0; i < constraint->numbers.count; i++)
        json_array_append_new(digits, json_integer(constraint->numbers.items[i]));
    return digits;
}

static json_t *area_entry(const struct output *output)
{
    const struct constraint *area = output->constraint;
    int half = area->cells.count / 2;
    if (output->row->layout == AS_CELL)
        return json_pack("{so}", "cell", cell_name_at(output, 0));
    if (area->type->in_halves)
        return json_pack("{so so}", "cells", output_cell_names(output, 0, half), "cloneCells",
                         output_cell_names(output, half, half));
    return json_pack("{so so*}", "cells", all_cell_names(output), "values",
                     area->type->numbers == TAKES_DIGITS ? digits_of(area) : NULL);
}

/* The line starts in the circle: beside its shaft if it can, and else at a corner of it. */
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

static json_t *line_entry(const struct output *output)
{
    return output->constraint->type->has_head
               ? arrow_entry(output)
               : json_pack("{s[o]}", "lines", all_cell_names(output));
}

static json_t *outside_entry(const struct output *output)
{
    const struct sight *sight = sight_of(output->puzzle->size, output->constraint);
    return json_pack("{so so* ss*}", "cell", output_place_name(output), "cells",
                     sight->name ? all_cell_names(output) : NULL, "direction", sight->name);
}

static json_t *entry_of(const struct output *output)
{
    const struct constraint *constraint = output->constraint;
    const struct fpuzzles_row *row = output->row;
    json_t *entry = row->layout == AS_LINES     ? line_entry(output)
                    : row->layout == AS_OUTSIDE ? outside_entry(output)
                                                : area_entry(output);
    if (row->sign)
        json_object_set_new(entry, "value", json_string(row->sign));
    else if (constraint->numbers.count > 0 && constraint->type->numbers != TAKES_DIGITS &&
             !constraint->type->has_head)
        json_object_set_new(entry, "value", json_sprintf("%d", constraint->numbers.items[0]));
    return entry;
}

static json_t *own_entry(const struct output *output)
{
    struct text line = {0};
    constraint_spell(output->puzzle, output->constraint, &line);
    json_t *entry = json_string(line.bytes);
    text_free(&line);
    return entry;
}

static json_t *cell_at(json_t *root, struct size size, int cell)
{
    json_t *row = json_array_get(json_object_get(root, "grid"), (size_t)grid_row(size, cell));
    return json_array_get(row, (size_t)grid_column(size, cell));
}

static void add_constraint(json_t *root, const struct puzzle *puzzle, clue_id id)
{
    struct output output = output_of(puzzle, id);
    const struct fpuzzles_row *row = output.row;
    output_draw(&output, root);
    if (!row->key)
        json_array_append_new(list_under(root, OWN_KEY), own_entry(&output));
    else if (row->layout == AS_MARKS)
        json_object_set_new(cell_at(root, puzzle->size, output.cells.items[0]), row->key,
                            digits_of(output.constraint));
    else if (row->layout == AS_FLAG || row->layout == AS_DIAGONAL)
        json_object_set_new(root, row->key, json_true());
    else
        json_array_append_new(list_under(root, row->key), row->layout == AS_LISTED
                                                              ? json_string(row->sign)
                                                              : entry_of(&output));
    LIST_FREE(output.cells);
}

/* The usual boxes go unsaid, and a cell of a Latin square is in no region. */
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

static json_t *solution_of(const struct puzzle *puzzle)
{
    json_t *digits = puzzle->intended ? json_array() : NULL;
    for (int cell = 0; digits && cell < puzzle_cells(puzzle); cell++)
        json_array_append_new(digits, json_integer(MAX(puzzle->intended[cell], 0)));
    return digits;
}

bool fpuzzles_write_json(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    if (!puzzle->kind->constraint_types)
        return fail(error, "f-puzzles holds only sudoku and latin, not %s", puzzle->kind->name);
    if (!puzzle_is_playable(puzzle))
        return fail(error, "f-puzzles holds no board larger than %dx%d", puzzle->kind->largest_side,
                    puzzle->kind->largest_side);
    char *ruleset = ruleset_of(puzzle);
    json_t *root =
        json_pack("{si ss* ss* ss ss* so* so so*}", "size", puzzle->size.rows, "title",
                  puzzle->title, "author", puzzle->author, "ruleset", ruleset, UNREAD_KEY,
                  puzzle->unread, ALL_STATED_KEY, puzzle->all_rules_stated ? json_true() : NULL,
                  "grid", grid_of(puzzle), "solution", solution_of(puzzle));
    free(ruleset);
    if (!root)
        return fail(error, "the title, the author or the rules are not UTF-8");
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
        if (puzzle_constraint(puzzle, id))
            add_constraint(root, puzzle, id);
    char *json = json_dumps(root, JSON_COMPACT | JSON_ENSURE_ASCII);
    text_add(out, json);
    free(json);
    json_decref(root);
    return true;
}

bool sudokupad_warns(const struct puzzle *puzzle, struct error *warning)
{
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *constraint = puzzle_constraint(puzzle, id);
        if (constraint && strcmp(constraint->type->name, "disjoint") == 0 &&
            !has_usual_boxes(puzzle))
            return !fail(warning, "f-puzzles takes disjoint groups from the usual boxes, so the "
                                  "link has that rule in words, and only Quadrille will check it");
    }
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
