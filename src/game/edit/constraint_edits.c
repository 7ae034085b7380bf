#include "game/edit/constraint_edits.h"

#include <limits.h>
#include <string.h>

#include "formats/text/constraint_line.h"
#include "formats/text/reader.h"
#include "puzzle/names.h"

constraint_list constraints_fitting(const struct puzzle *puzzle, const int_list *cells)
{
    /* The order in which constraint forms are offered: one row for a single cell, one for
     * several. */
    static const enum constraint_form orders[][FORM_OUTSIDE + 1] = {
        {FORM_CELL, FORM_OUTSIDE, FORM_GLOBAL, FORM_AREA, FORM_EDGE, FORM_BLOCK, FORM_LINE},
        {FORM_BLOCK, FORM_EDGE, FORM_AREA, FORM_LINE, FORM_OUTSIDE, FORM_CELL, FORM_GLOBAL},
    };
    constraint_list list = {0};
    for (int i = 0; i < puzzle->definitions.count; i++)
        constraints_offer(puzzle, puzzle->definitions.items[i]->type, cells, &list);
    for (int i = 0; i < COUNT_OF(orders[0]); i++)
        for (const struct constraint_type *type = puzzle->kind->constraint_types; type->name;
             type++)
            if (type->form == orders[cells->count > 1][i] && !puzzle_definition(puzzle, type->name))
                constraints_offer(puzzle, type, cells, &list);
    const struct definition *rule;
    for (int i = 0; (rule = puzzle->kind->definer->ready_made(i)); i++)
        if (!puzzle_definition(puzzle, rule->name) &&
            (cells->count > 1 || rule->type->form == FORM_OUTSIDE))
            constraints_offer(puzzle, rule->type, cells, &list);
    return list;
}

/* A one-cell constraint takes no number, since that would give the cell's answer away. */
void constraint_take_number(const struct puzzle *puzzle, struct constraint *constraint)
{
    if (!constraint_lacks_number(constraint) || constraint->type->form == FORM_CELL ||
        constraint->cells.count == 0)
        return;
    slot_value *marks = marks_new(puzzle);
    bool filled = true;
    for (int i = 0; i < constraint->cells.count; i++) {
        int cell = constraint->cells.items[i];
        if (puzzle->intended && puzzle->intended[cell] != UNSET)
            marks[cell] = puzzle->intended[cell];
        filled &= marks[cell] != UNSET;
    }
    if (filled)
        constraint_fit_numbers(puzzle, constraint, marks);
    free(marks);
}

bool constraint_read_numbers(const struct puzzle *puzzle, struct constraint *constraint,
                             const char *numbers, struct error *error)
{
    if (numbers[strspn(numbers, DIGITS " ,-")])
        return fail(error, "write whole numbers only, with spaces between them");
    char *line = string_format("%s %s", constraint_type_word(constraint->type), numbers);
    struct constraint typed;
    bool read = constraint_line_parse(puzzle, line, &typed, error);
    free(line);
    if (!read)
        return false;
    LIST_FREE(constraint->numbers);
    constraint->numbers = typed.numbers;
    typed.numbers = (int_list){0};
    constraint_free(&typed);
    constraint_forget_line(constraint);
    return true;
}

bool constraint_typed(const struct puzzle *puzzle, const char *line, const int_list *chosen,
                      struct constraint *constraint, struct error *error)
{
    line = skip_spaces(line);
    if (!constraint_line_parse(puzzle, line + starts_with(line, "- "), constraint, error))
        return false;
    if (constraint->cells.count == 0 && constraint->type->form != FORM_GLOBAL) {
        constraint_list offered = {0};
        if (chosen->count > 0)
            constraints_offer(puzzle, constraint->type, chosen, &offered);
        LIST_FREE(constraint->cells);
        constraint->cells = int_list_copy(offered.count == 1 ? &offered.items[0].cells : chosen);
        constraint_forget_line(constraint);
        constraint_list_free(&offered);
    }
    constraint_take_number(puzzle, constraint);
    return true;
}

/* Defines a rule from the test typed after the colon. A redefined rule keeps its look and text. */
static bool define_typed(struct typed_rule *typed, const char *name, const char *test,
                         struct error *error)
{
    struct puzzle *puzzle = typed->puzzle;
    const struct constraint_type *type = puzzle_type_named(puzzle, name);
    if (type && !type->definition)
        return fail(error, "%s is built in, so choose another name", type->name);
    if (!puzzle_definition(puzzle, name) && puzzle->definitions.count >= DEFINITION_LIMIT)
        return fail(error, "a puzzle can define at most %d rules", DEFINITION_LIMIT);
    struct definition words = type ? *type->definition : (struct definition){.name = name};
    words.test = test;
    int offset;
    typed->rule = puzzle_define_words(puzzle, words, &offset, error);
    if (!typed->rule && offset != NOWHERE)
        fail_within(error, "at %s%.12s%s: ", test[offset] ? "\"" : "the end", test + offset,
                    test[offset] ? "\"" : "");
    return typed->rule != NULL;
}

/* Adds a constraint for the rule on the cells named before the colon, if any, unless it exists. */
static bool place_typed(struct typed_rule *typed, const char *head, const int_list *selected,
                        struct error *error)
{
    struct puzzle *puzzle = typed->puzzle;
    struct constraint constraint;
    if (!constraint_typed(puzzle, head, selected, &constraint, error))
        return false;
    constraint.type = puzzle->kind->definer->type_for(puzzle, &constraint);
    bool placed = constraint.cells.count > 0 || constraint.type->every;
    typed->use = puzzle_find_constraint(puzzle, &constraint);
    if (placed && typed->use == NOWHERE) {
        typed->use = puzzle_clue_ids(puzzle);
        return puzzle_admit_constraint(puzzle, constraint, error);
    }
    for (clue_id id = puzzle_cells(puzzle); typed->use == NOWHERE && id < puzzle_clue_ids(puzzle);
         id++)
        if (puzzle_constraint(puzzle, id) &&
            puzzle_constraint(puzzle, id)->type->definition == typed->rule)
            typed->use = id;
    constraint_free(&constraint);
    return true;
}

struct typed_rule rule_typed(const struct puzzle *puzzle, const char *line,
                             const int_list *selected, struct error *error)
{
    char *head = string_copy(skip_spaces(line)), *colon = strchr(head, ':');
    struct word name = word_format("%.*s", (int)strcspn(head, " :"), head);
    struct typed_rule typed = {puzzle_copy(puzzle), .use = NOWHERE};
    bool good;
    if (!colon) {
        good = fail(error, "write a name, a colon and then the test");
    } else if (!*skip_spaces(colon + 1)) {
        good = puzzle_undefine(typed.puzzle, name.text) ||
               fail(error, "now the test, in which the cells are x[1] to x[k]");
    } else {
        *colon = '\0';
        good = define_typed(&typed, name.text, skip_spaces(colon + 1), error) &&
               place_typed(&typed, head, selected, error);
    }
    typed.puzzle = puzzle_kept_if(typed.puzzle, good);
    free(head);
    return typed;
}

struct puzzle *puzzle_with_constraint(const struct puzzle *puzzle,
                                      const struct constraint *constraint, struct error *error)
{
    struct puzzle *next = puzzle_copy(puzzle);
    bool admitted = puzzle_admit_constraint(next, constraint_copy(constraint), error);
    for (clue_id id = puzzle_clue_ids(next) - 1; id >= puzzle_clue_ids(puzzle); id--)
        if (puzzle_find_constraint(next, puzzle_constraint(next, id)) != id)
            puzzle_remove_constraint(next, id);
    bool added = puzzle_clue_ids(next) > puzzle_clue_ids(puzzle);
    if (admitted && !added)
        fail(error, "%s is there already", constraint_title(puzzle, constraint).text);
    return puzzle_kept_if(next, added);
}

/* The new constraint takes the old one's place, so that the file changes in that line alone. */
struct puzzle *puzzle_replacing_constraint(const struct puzzle *puzzle, clue_id id,
                                           const struct constraint *constraint, struct error *error)
{
    struct puzzle *without = puzzle_copy(puzzle);
    if (!constraint) {
        puzzle_remove_constraint(without, id);
        return without;
    }
    without->clues[id] = NO_CLUE;
    struct puzzle *next = puzzle_with_constraint(without, constraint, error);
    puzzle_free(without);
    if (!next)
        return NULL;
    struct constraint *old = &next->constraints.items[id - puzzle_cells(next)];
    constraint_free(old);
    *old = next->constraints.items[--next->constraints.count];
    next->clues[id] = puzzle->clues[id];
    return next;
}

int_list constraints_on(const struct puzzle *puzzle, const int_list *cells)
{
    int_list all = puzzle_constraint_ids(puzzle), ids = {0};
    for (int i = 0; i < all.count; i++) {
        bool covers = true;
        for (int j = 0; j < cells->count; j++)
            covers &= list_has(&puzzle_constraint(puzzle, all.items[i])->cells, cells->items[j]);
        if (covers)
            LIST_PUSH(ids, all.items[i]);
    }
    for (int i = 0; i < all.count; i++)
        if (puzzle_constraint(puzzle, all.items[i])->type->form == FORM_GLOBAL)
            LIST_PUSH(ids, all.items[i]);
    LIST_FREE(all);
    return ids;
}

/* Finds the regionless cell that is nearest to a region short of cells, and adds it to that
 * region. */
static bool place_a_leftover(struct size size, int *regions, int *wanted)
{
    int least = INT_MAX, leftover = NOWHERE, home = NOWHERE;
    for (int cell = 0; cell < grid_cells(size); cell++) {
        for (int other = 0; regions[cell] == NOWHERE && other < grid_cells(size); other++) {
            int distance = grid_distance(size, cell, other);
            if (regions[other] != NOWHERE && wanted[regions[other]] > 0 && distance < least) {
                least = distance;
                leftover = cell;
                home = regions[other];
            }
        }
    }
    if (leftover == NOWHERE)
        return false;
    regions[leftover] = home;
    wanted[home]--;
    return true;
}

/* Gives the cells to the region that has most of them already. Regions that lose cells are refilled
 * with the cells that this region gives up. */
static void make_region(struct size size, int *regions, const int_list *cells)
{
    int painted = regions[cells->items[0]], *wanted = NEW(int, size.rows);
    for (int i = 0; i < cells->count; i++)
        wanted[regions[cells->items[i]]]++;
    for (int i = 0; i < cells->count; i++)
        if (wanted[regions[cells->items[i]]] > wanted[painted])
            painted = regions[cells->items[i]];
    wanted[painted] = 0;
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (list_has(cells, cell) || regions[cell] == painted)
            regions[cell] = list_has(cells, cell) ? painted : NOWHERE;
    while (place_a_leftover(size, regions, wanted))
        continue;
    free(wanted);
}

/* On a board without regions, painting starts from one region for each row. */
struct puzzle *regions_painted(const struct puzzle *puzzle, const int_list *cells,
                               struct error *error)
{
    int *regions = NEW(int, puzzle_cells(puzzle));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        regions[cell] =
            puzzle_has_regions(puzzle) ? puzzle_region(puzzle, cell) : grid_row(puzzle->size, cell);
    bool painted = true;
    if (cells->count == puzzle->size.rows) {
        make_region(puzzle->size, regions, cells);
    } else if (cells->count == 2) {
        int first = cells->items[0], second = cells->items[1], region = regions[first];
        regions[first] = regions[second];
        regions[second] = region;
        if (regions[first] == region)
            painted = fail(error, "%s and %s are in one region, so they have nothing to trade",
                           cell_name(puzzle, first).text, cell_name(puzzle, second).text);
    } else {
        painted = fail(error, "%d cell%s selected: take %d to make a region, or 2 to trade theirs",
                       cells->count, cells->count == 1 ? " is" : "s are", puzzle->size.rows);
    }
    struct puzzle *next = puzzle_copy(puzzle);
    painted = painted && puzzle_set_regions(next, regions, error);
    free(regions);
    return puzzle_kept_if(next, painted);
}

struct puzzle *regions_dropped(const struct puzzle *puzzle, struct error *error)
{
    struct puzzle *usual = puzzle_new(puzzle->kind, puzzle->size, error);
    if (!usual)
        return NULL;
    struct puzzle *next = puzzle_copy(puzzle);
    free(next->regions);
    next->regions = NULL;
    next->box = usual->box;
    puzzle_free(usual);
    for (const struct constraint *each = NULL; (each = constraint_after(next, each));)
        if (each->type->needs_boxes && !puzzle_has_regions(next))
            return puzzle_kept_if(
                next, fail(error, "%s needs the regions", constraint_title(puzzle, each).text));
    return next;
}
