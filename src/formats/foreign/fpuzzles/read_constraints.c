/* Reads the keys of the table, with one function for each layout. */
#include "formats/foreign/fpuzzles/import.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "formats/foreign/fpuzzles/table.h"
#include "formats/foreign/variant.h"
#include "formats/text/constraint_line.h"
#include "puzzle/constraint_forms.h"
#include "puzzle/names.h"

/* One item of a key's list, and the number that it has, or NO_NUMBER. */
struct listing {
    const struct fpuzzles_row *row;
    const struct constraint_type *type;
    const struct node *map;
    int number;
};

/* From the top left cell, so a clue outside the board is at -1 or at the side. */
static bool read_place(const struct import *import, const struct node *name, struct offset *place)
{
    const char *text = name->text ? name->text : "[...]";
    size_t row = *text ? strspn(text + 1, DIGITS) : 0;
    uint64_t column;
    if (tolower((unsigned char)*text) != 'r' || row == 0 || row > 3 ||
        tolower((unsigned char)text[1 + row]) != 'c' || !parse_number(text + row + 2, 999, &column))
        return fail_at(import->error, name->line, "\"%.20s\" is no cell, such as R1C2", text);
    *place = (struct offset){(int)strtol(text + 1, NULL, 10) - 1, (int)column - 1};
    return true;
}

static bool read_cell(const struct import *import, const struct node *name, int_list *cells)
{
    struct offset place = {0};
    if (!read_place(import, name, &place))
        return false;
    LIST_PUSH(*cells, grid_cell(import->puzzle->size, place.down, place.right));
    return LIST_LAST(*cells) != NOWHERE ||
           fail_at(import->error, name->line, "%s is off the board", name->text);
}

/* Adds one cell, or a list of them, or for NULL none. */
static bool read_cells(const struct import *import, const struct node *names, int_list *cells)
{
    bool read = !names || names->type == NODE_LIST || read_cell(import, names, cells);
    for (int i = 0; read && names && i < names->count; i++)
        read = read_cell(import, &names->items[i], cells);
    return read;
}

/* It takes the cells, and only frees them unless they were `read`. */
static bool add(struct import *import, const struct listing *listing, int_list cells, bool read)
{
    if (read)
        return variant_add(import->puzzle, listing->row->name, listing->number, cells,
                           import->error);
    LIST_FREE(cells);
    return false;
}

static bool add_with_digits(struct import *import, const struct constraint_type *type,
                            const struct node *digits, int_list cells)
{
    struct constraint constraint = {type, .cells = cells};
    bool read = node_is(digits, NODE_LIST, import->error);
    for (int i = 0, digit = 0; read && i < digits->count; i++)
        if ((read = node_int(&digits->items[i], 0, INT_MAX, &digit, import->error)))
            LIST_PUSH(constraint.numbers, digit);
    if (read)
        return puzzle_admit_constraint(import->puzzle, constraint, import->error);
    constraint_free(&constraint);
    return false;
}

static bool read_area(struct import *import, const struct listing *listing)
{
    const struct node *map = listing->map, *digits = node_find(map, "values");
    int_list cells = {0};
    bool read = read_cells(import, node_find(map, "cell"), &cells) &&
                read_cells(import, node_find(map, "cells"), &cells);
    int half = cells.count;
    if (read && listing->type->in_halves)
        read = read_cells(import, node_find(map, "cloneCells"), &cells) &&
               (cells.count == 2 * half ||
                fail(import->error, "its two lists of cells differ in length"));
    if (!read || listing->type->numbers != TAKES_DIGITS)
        return add(import, listing, cells, read);
    if (!node_says_nothing(digits))
        return add_with_digits(import, listing->type, digits, cells);
    import_note(import, map, "a %s with no digits", listing->row->key);
    LIST_FREE(cells);
    return true;
}

/* An arrow's line starts in its circle, which ours lists whole instead. The circle's cells come as
 * the setter dragged over them, but a player reads them as any number is read. */
static bool read_arrow(struct import *import, struct listing arrow, const struct node *line)
{
    int_list cells = {0};
    bool read = read_cells(import, node_find(arrow.map, "cells"), &cells);
    int circle = cells.count;
    cells_sort(cells.items, circle);
    read = read && read_cells(import, line, &cells) &&
           (list_has(&(int_list){cells.items, circle, circle}, cells.items[circle]) ||
            fail(import->error, "its line does not start in its circle"));
    if (read)
        memmove(&cells.items[circle], &cells.items[circle + 1],
                (size_t)(--cells.count - circle) * sizeof *cells.items);
    arrow.number = circle > 1 ? circle : NO_NUMBER;
    return add(import, &arrow, cells, read);
}

static bool read_line(struct import *import, const struct listing *listing, const struct node *line)
{
    if (!node_is(line, NODE_LIST, import->error))
        return false;
    if (line->count < 2) {
        import_note(import, listing->map, "\"%s\" with no line", listing->row->key);
        return true;
    }
    if (listing->type->has_head)
        return read_arrow(import, *listing, line);
    int_list cells = {0};
    bool read = read_cells(import, line, &cells);
    return add(import, listing, cells, read);
}

static bool read_lines(struct import *import, const struct listing *listing)
{
    const struct node *lines = node_find(listing->map, "lines");
    if (node_says_nothing(lines))
        return read_line(import, listing, &(struct node){.type = NODE_LIST});
    bool read = node_is(lines, NODE_LIST, import->error);
    for (int i = 0; read && i < lines->count; i++)
        read = read_line(import, listing, &lines->items[i]);
    return read;
}

/* A straight clue can look only one way into the board. */
static int_list cells_in_sight(struct size size, struct offset place, const char *direction)
{
    for (const struct sight *sight = sights; sight < sights + SIGHTS; sight++) {
        int first = grid_cell(size, place.down + sight->step.down, place.right + sight->step.right);
        bool is_meant =
            direction ? sight->name && strcasecmp(sight->name, direction) == 0 : !sight->name;
        if (is_meant && first != NOWHERE && grid_cell(size, place.down, place.right) == NOWHERE)
            return cells_from(size, first, sight->step);
    }
    return (int_list){0};
}

static bool read_outside(struct import *import, const struct listing *listing)
{
    const struct node *map = listing->map, *listed = node_find(map, "cells");
    int_list cells = {0};
    if (listing->number == NO_NUMBER) {
        const struct node *value = node_find(map, "value");
        if (!value || !*skip_spaces(value->text))
            import_note(import, map, "\"%s\" with no value", listing->row->key);
        return true;
    }
    if (listing->type->slants && !node_says_nothing(listed)) {
        bool read = read_cells(import, listed, &cells);
        return add(import, listing, cells, read);
    }
    const struct node *name = node_find(map, "cell");
    const char *direction = "";
    struct offset place = {0};
    if (!name)
        return fail(import->error, "it has no \"cell\"");
    if (!read_place(import, name, &place) ||
        !node_text(node_find(map, "direction"), &direction, import->error))
        return false;
    cells = cells_in_sight(import->puzzle->size, place, listing->type->slants ? direction : NULL);
    return add(import, listing, cells,
               cells.count > 0 ||
                   fail(import->error, "%s does not look into the board from outside", name->text));
}

static bool has_key_of(const struct fpuzzles_row *row, const struct fpuzzles_row *other)
{
    return row->name && strcmp(row->key, other->key) == 0;
}

/* Among the rows of one key, that with this sign or with none; or NULL. */
static const struct fpuzzles_row *row_signed(const struct fpuzzles_row *first, const char *sign)
{
    for (const struct fpuzzles_row *row = first; has_key_of(row, first); row++)
        if (!row->sign || strcasecmp(row->sign, sign) == 0)
            return row;
    return NULL;
}

/* False if the value is more than its constraint has a use for. */
static bool take_number(struct listing *listing, const char *value)
{
    if (listing->row->sign || !*(value = skip_spaces(value)))
        return true;
    char *end;
    long long number = strtoll(value, &end, 10);
    bool wanted = listing->type->numbers == TAKES_NUMBER ||
                  (listing->type->numbers == MAY_TAKE_NUMBER && !listing->type->has_head);
    if (!wanted || !isdigit((unsigned char)*value) || *skip_spaces(end) || number > INT_MAX)
        return false;
    if (number > 0 || listing->row->zero != ZERO_IS_BLANK)
        listing->number = (int)number;
    return true;
}

/* A cage or a line whose label is not understood still has its rule, but a dot has none. */
static bool read_entry(struct import *import, const struct fpuzzles_row *first,
                       const struct node *map)
{
    const char *value = "";
    if (!node_is(map, NODE_MAP, import->error) ||
        !node_text(node_find(map, "value"), &value, import->error))
        return false;
    if (is_detail_cage(map))
        return true;
    import_note_keys(import, map,
                     "cell cells cloneCells lines direction value values outlineC fontC");
    struct listing listing = {row_signed(first, value), .map = map, .number = NO_NUMBER};
    if (listing.row)
        listing.type = constraint_type_named(import->puzzle->kind, listing.row->name);
    if (!listing.row || !take_number(&listing, value)) {
        import_note(import, map, "\"%s\" with the value \"%.12s\"", first->key, value);
        if (!listing.row || listing.type->form == FORM_EDGE)
            return true;
    }
    return first->layout == AS_LINES     ? read_lines(import, &listing)
           : first->layout == AS_OUTSIDE ? read_outside(import, &listing)
                                         : read_area(import, &listing);
}

static bool read_listed(struct import *import, const struct fpuzzles_row *first,
                        const struct node *item)
{
    const char *sign = "";
    if (!node_text(item, &sign, import->error))
        return false;
    const struct fpuzzles_row *row = row_signed(first, sign);
    if (!row)
        import_note(import, NULL, "%s \"%.24s\"", first->key, sign);
    return !row || variant_add(import->puzzle, row->name, NO_NUMBER, (int_list){0}, import->error);
}

static bool read_flag(struct import *import, const struct fpuzzles_row *row,
                      const struct node *flag)
{
    struct puzzle *puzzle = import->puzzle;
    bool wanted = true;
    if (!node_bool(flag, &wanted, import->error))
        return false;
    return !wanted ||
           variant_add(puzzle, row->name, NO_NUMBER,
                       row->layout == AS_DIAGONAL ? cells_of_diagonal(puzzle->size, is_rising(row))
                                                  : (int_list){0},
                       import->error);
}

/* The marks stay in the JSON when a setter gives a digit over them, but no longer show. */
static bool read_marks(struct import *import, const struct fpuzzles_row *row)
{
    for (int cell = 0; cell < puzzle_cells(import->puzzle); cell++) {
        const struct node *digits = node_find(import_cell(import, cell), row->key);
        if (node_says_nothing(digits) || import->puzzle->clues[cell] != NO_CLUE)
            continue;
        import->error->line = digits->line;
        if (!add_with_digits(import, constraint_type_named(import->puzzle->kind, row->name), digits,
                             (int_list){CLONE(&cell, 1), 1, 1}))
            return false;
    }
    return true;
}

static bool read_key(struct import *import, const struct fpuzzles_row *row)
{
    if (row->layout == AS_MARKS)
        return read_marks(import, row);
    const struct node *value = node_find(import->root, row->key);
    if (node_says_nothing(value))
        return true;
    import->error->line = value->line;
    if (row->layout == AS_FLAG || row->layout == AS_DIAGONAL)
        return read_flag(import, row, value);
    bool read = node_is(value, NODE_LIST, import->error);
    for (int i = 0; read && i < value->count; i++) {
        import->error->line = value->items[i].line;
        read = (row->layout == AS_LISTED ? read_listed : read_entry)(import, row, &value->items[i]);
    }
    return read;
}

/* A key that means another rule to f-puzzles than to us is not read after all. */
static void drop_other_rules(struct import *import)
{
    struct puzzle *puzzle = import->puzzle;
    for (int i = puzzle->constraints.count - 1; i >= 0; i--) {
        struct constraint *constraint = &puzzle->constraints.items[i];
        if (fpuzzles_row_of(puzzle, constraint)->key)
            continue;
        import_note(import, NULL, "f-puzzles's own rule for %s",
                    constraint_title(puzzle, constraint).text);
        import->unread_is_on_board |= constraint->cells.count > 0;
        constraint_free(constraint);
        memmove(constraint, constraint + 1,
                (size_t)(--puzzle->constraints.count - i) * sizeof *constraint);
    }
}

static bool read_own_key(struct import *import)
{
    const struct node *lines = node_find(import->root, OWN_KEY);
    bool read = !lines || node_is(lines, NODE_LIST, import->error);
    for (int i = 0; read && lines && i < lines->count; i++) {
        const char *line = "";
        import->error->line = lines->items[i].line;
        read = node_text(&lines->items[i], &line, import->error) &&
               constraint_line_read(import->puzzle, line, import->error);
    }
    return read;
}

static bool blame_key(struct import *import, const char *key)
{
    struct error found = *import->error;
    return fail(import->error, "in \"%s\", %s", key, found.cause);
}

bool import_constraints(struct import *import)
{
    for (const struct fpuzzles_row *row = fpuzzles_rows; row->name; row++)
        if ((row == fpuzzles_rows || !has_key_of(row - 1, row)) && !read_key(import, row))
            return blame_key(import, row->key);
    drop_other_rules(import);
    return read_own_key(import) || blame_key(import, OWN_KEY);
}
