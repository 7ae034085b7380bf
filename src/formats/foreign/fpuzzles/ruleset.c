/* A web player shows no rules but those that a link spells out. These are the words that follow the
 * setter's own: a sentence for each rule, and then the cells of whatever the board leaves in doubt.
 */
#include "formats/foreign/fpuzzles/export.h"

#include <ctype.h>
#include <string.h>

#include "puzzle/names.h"

#define AFTER_SETTER "\n\n"

static bool has_numbered_twin(const struct puzzle *puzzle, const struct constraint *constraint)
{
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *other = puzzle_constraint(puzzle, id);
        if (other && other->type == constraint->type && other->numbers.count > 0)
            return true;
    }
    return false;
}

static void spell_looks(const struct output *output, struct text *out)
{
    const struct constraint *constraint = output->constraint;
    bool number_matters = strstr(constraint->type->rule, "{}") != NULL;
    text_add(out, output->row->looks);
    if (number_matters && constraint->numbers.count > 0)
        text_format(out, " marked %d", constraint->numbers.items[0]);
    else if (number_matters && has_numbered_twin(output->puzzle, constraint))
        text_add(out, " with no number");
    text_add(out, ": ");
}

static void spell_rule(const struct output *output, struct text *out)
{
    int side = output->puzzle->size.rows;
    if (output->row->looks)
        spell_looks(output, out);
    if (output->row->rule)
        text_add(out, output->row->rule);
    else
        constraint_spell_rule(output->puzzle, output->constraint, out);
    if (strcmp(output->constraint->type->name, "entropic") == 0)
        text_format(out, " Low digits go up to %d, and middle ones up to %d.", (side + 2) / 3,
                    (2 * side + 2) / 3);
}

static bool is_in_one_piece(struct size size, const int_list *cells)
{
    int_list reached = {0};
    LIST_PUSH(reached, cells->items[0]);
    for (int i = 0; i < reached.count; i++) {
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int next = grid_step(size, reached.items[i], direction);
            if (list_has(cells, next) && !list_has(&reached, next))
                LIST_PUSH(reached, next);
        }
    }
    bool whole = reached.count == cells->count;
    LIST_FREE(reached);
    return whole;
}

static struct offset place_outside(struct size size, const struct constraint *clue)
{
    struct offset step = sight_of(size, clue)->step;
    return (struct offset){grid_row(size, clue->cells.items[0]) - step.down,
                           grid_column(size, clue->cells.items[0]) - step.right};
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

static bool has_clash(const struct puzzle *puzzle, const struct constraint *constraint)
{
    bool *has_cell = NEW(bool, puzzle_cells(puzzle)), found = false;
    for (int i = 0; i < constraint->cells.count; i++)
        has_cell[constraint->cells.items[i]] = true;
    for (clue_id id = puzzle_cells(puzzle); !found && id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *other = puzzle_constraint(puzzle, id);
        found = other && other != constraint && other->type->form == constraint->type->form &&
                clash(puzzle->size, constraint, has_cell, other);
    }
    free(has_cell);
    return found;
}

static bool is_in_doubt(const struct output *output)
{
    const struct constraint_type *type = output->constraint->type;
    const struct fpuzzles_row *row = output->row;
    const int_list *cells = &output->cells;
    if (type->form == FORM_GLOBAL || (row->key && row->layout == AS_DIAGONAL))
        return false;
    if (!row->key && (!row->picture.colour || type->has_head))
        return true;
    if (type->form == FORM_AREA &&
        (type->look.shape == SHAPE_SHADE || !is_in_one_piece(output->puzzle->size, cells)))
        return true;
    for (int i = 1; type->form == FORM_LINE && i < cells->count; i++)
        if (list_has(&(int_list){cells->items, i, i}, cells->items[i]))
            return true;
    return has_clash(output->puzzle, output->constraint);
}

/* "Sum cage 4: r1c2 r2c2", or "Clone: r1c1 = r3c3, r1c2 = r3c4". */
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

/* Adds the line to the set and empties it. */
static void keep_line(json_t *lines, struct text *line)
{
    if (line->length > 0)
        json_object_set_new(lines, line->bytes, json_true());
    text_clear(line);
}

/* The keys of the mapping are the lines, in order and each once. Rules of the whole board come
 * first, since nothing on the board tells of them. */
static json_t *lines_of(const struct puzzle *puzzle)
{
    json_t *lines = json_object(), *local = json_object(), *places = json_object();
    struct text line = {0};
    text_add(&line, puzzle_basic_rule(puzzle));
    keep_line(lines, &line);
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        if (!puzzle_constraint(puzzle, id))
            continue;
        struct output output = output_of(puzzle, id);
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

char *ruleset_of(const struct puzzle *puzzle)
{
    json_t *lines = lines_of(puzzle);
    struct text text = {0};
    if (puzzle->rules && *puzzle->rules)
        text_format(&text, "%s" AFTER_SETTER, puzzle->rules);
    for (void *at = json_object_iter(lines); at;) {
        text_add(&text, json_object_iter_key(at));
        text_add(&text, (at = json_object_iter_next(lines, at)) ? "\n" : "");
    }
    json_decref(lines);
    return text_release(&text);
}

/* Where our words start: at the last paragraph that opens with the board's own rule; or NULL. */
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

/* Earlier versions wrote each type's bare sentence, so those count as ours too. A line that no
 * longer fits the puzzle stays, as the setter's. */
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
