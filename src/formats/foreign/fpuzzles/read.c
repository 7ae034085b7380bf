/* Reads the JSON of f-puzzles: the board, then the constraints with one function for each layout of
 * the table, then the setter's words and solution. What is left over is listed by unread.c. */
#include "formats/foreign/fpuzzles/fpuzzles.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "formats/foreign/fpuzzles/table.h"
#include "formats/foreign/variant.h"
#include "formats/text/constraint_line.h"
#include "formats/yaml/document.h"
#include "kinds/latin/latin.h"
#include "kinds/sudoku/sudoku.h"
#include "puzzle/names.h"
#include "puzzle/partly_read.h"
#include "puzzle/rules.h"

const struct node *import_cell(const struct import *import, int cell)
{
    return &import->grid->items[cell / import->grid->count].items[cell % import->grid->count];
}

static bool check_grid(const struct import *import)
{
    const struct node *grid = import->grid;
    struct error *error = import->error;
    if (!grid || grid->type != NODE_LIST)
        return fail(error, "it has no \"grid\" with a list for each row");
    int side = grid->count;
    if (!node_int(node_find(import->root, "size"), 1, latin_kind.largest_side, &side, error))
        return false;
    if (side < 1 || side > latin_kind.largest_side)
        return fail_at(error, grid->line, "the grid must have 1 to %d rows",
                       latin_kind.largest_side);
    if (grid->count != side)
        return fail_at(error, grid->line, "the size is %d, but the grid has %d row%s", side,
                       grid->count, plural(grid->count));
    for (const struct node *row = grid->items; row < grid->items + side; row++) {
        if (row->type != NODE_LIST || row->count != side)
            return fail_at(error, row->line, "each row of the grid must be a list of %d cells",
                           side);
        for (const struct node *cell = row->items; cell < row->items + side; cell++)
            if (cell->type != NODE_MAP && node_has_value(cell))
                return fail_at(error, cell->line,
                               "a cell of the grid must be an object, such as {}");
    }
    return true;
}

/* Regions that leave some cells out become extra regions of a Latin square. */
static struct puzzle *latin_with_regions(struct import *import, struct size size,
                                         const int *regions)
{
    struct puzzle *latin = puzzle_new(&latin_kind, size, import->error);
    for (int cell = 0; cell < grid_cells(size); cell++) {
        int_list cells = cells_of_block(size, regions, regions[cell]);
        bool is_first = regions[cell] != NOWHERE && cells.items[0] == cell;
        if (is_first && cells.count == size.rows) {
            variant_add(latin, "extra", NO_NUMBER, int_list_copy(&cells), import->error);
        } else if (is_first) {
            import_note(import, NULL, "a region of %d cell%s at %s", cells.count,
                        plural(cells.count), cell_name(latin, cell).text);
            import->unread_is_on_board = true;
        }
        LIST_FREE(cells);
    }
    return latin;
}

/* A cell whose region is null is in none. One that states no region has its box in the `usual`
 * board, or its row if that board has no boxes. */
static struct puzzle *read_jigsaw(struct import *import, const struct puzzle *usual, bool is_whole)
{
    int *regions = NEW(int, puzzle_cells(usual));
    bool read = true;
    for (int cell = 0; read && cell < puzzle_cells(usual); cell++) {
        const struct node *region = node_find_key(import_cell(import, cell), "region");
        regions[cell] =
            puzzle_has_regions(usual) ? puzzle_region(usual, cell) : grid_row(usual->size, cell);
        if (region && !node_has_value(region))
            regions[cell] = NOWHERE;
        else
            read = node_int(region, 0, INT_MAX, &regions[cell], import->error);
    }
    struct puzzle *puzzle = NULL;
    if (read)
        puzzle = is_whole ? variant_jigsaw(usual->size.rows, regions, import->error)
                          : latin_with_regions(import, usual->size, regions);
    free(regions);
    /* f-puzzles stores boxes of an unusual shape as regions, so those become boxes again. */
    struct size box = puzzle ? puzzle_box_in_effect(puzzle) : (struct size){0};
    if (box.rows > 1 && box.columns > 1) {
        free(puzzle->regions);
        puzzle->regions = NULL;
        puzzle->box = box;
    }
    return puzzle;
}

/* Makes the empty board. If its side is prime, f-puzzles takes the rows as regions. That matters
 * only to region sum lines, so without those the board is a Latin square. */
static struct puzzle *read_regions(struct import *import)
{
    struct size size = {import->grid->count, import->grid->count};
    int stated = 0, in_none = 0;
    for (int cell = 0; cell < grid_cells(size); cell++) {
        const struct node *region = node_find_key(import_cell(import, cell), "region");
        stated += region != NULL;
        in_none += region && !node_has_value(region);
    }
    struct puzzle *usual =
        in_none < grid_cells(size) ? puzzle_new(&sudoku_kind, size, import->error) : NULL;
    if (!usual && stated < grid_cells(size) && size.rows > sudoku_kind.largest_side)
        return NULL;
    bool needs_rows = !usual && !node_says_nothing(node_find(import->root, "regionsumline"));
    if (!usual)
        usual = puzzle_new(&latin_kind, size, import->error);
    if (stated == 0 && !needs_rows)
        return usual;
    struct puzzle *jigsaw = read_jigsaw(import, usual, in_none == 0);
    puzzle_free(usual);
    return jigsaw;
}

static bool import_board(struct import *import)
{
    import->grid = node_find(import->root, "grid");
    if (!check_grid(import) || !(import->puzzle = read_regions(import)))
        return false;
    for (int cell = 0, digit = 0; cell < puzzle_cells(import->puzzle); cell++) {
        const struct node *map = import_cell(import, cell), *value = node_find(map, "value");
        if (node_says_nothing(node_find(map, "given")) || node_says_nothing(value))
            continue;
        if (!node_int(value, 1, import->grid->count, &digit, import->error))
            return fail_at(import->error, value->line,
                           "%s is given as \"%.20s\", but the digits are 1 to %d",
                           cell_name(import->puzzle, cell).text,
                           value->text ? value->text : "[...]", import->grid->count);
        import->puzzle->clues[cell] = digit;
    }
    return true;
}

/* One entry in a JSON list of constraints, and its number or NO_NUMBER. */
struct listing {
    const struct fpuzzles_row *row;
    const struct constraint_type *type;
    const struct node *map;
    int number;
};

/* Reads a name such as R1C2 as an offset from the top left cell. The place may be off the board. */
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

/* Adds the cell or the list of cells that the node names. A NULL node adds none. */
static bool read_cells(struct import *import, const struct node *names)
{
    bool is_list = names && names->type == NODE_LIST;
    for (int i = 0; names && i < (is_list ? names->count : 1); i++) {
        const struct node *name = is_list ? &names->items[i] : names;
        struct offset place = {0};
        if (!read_place(import, name, &place))
            return false;
        LIST_PUSH(import->next.cells, grid_cell(import->puzzle->size, place.down, place.right));
        if (LIST_LAST(import->next.cells) == NOWHERE)
            return fail_at(import->error, name->line, "%s is off the board", name->text);
    }
    return true;
}

static bool read_digits(struct import *import, const struct node *digits)
{
    bool read = node_is(digits, NODE_LIST, import->error);
    for (int i = 0, digit = 0; read && i < digits->count; i++)
        if ((read = node_int(&digits->items[i], 0, INT_MAX, &digit, import->error)))
            LIST_PUSH(import->next.numbers, digit);
    return read;
}

/* Gives the puzzle the cells and digits that have been read, as a constraint of the row's type. */
static bool add(struct import *import, const struct fpuzzles_row *row, int number)
{
    struct constraint constraint = import->next;
    import->next = (struct constraint){0};
    constraint.type = constraint_type_named(import->puzzle->kind, row->name);
    if (number != NO_NUMBER)
        LIST_PUSH(constraint.numbers, number);
    return puzzle_admit_constraint(import->puzzle, constraint, import->error);
}

static bool read_area(struct import *import, const struct listing *listing)
{
    const struct node *map = listing->map, *digits = node_find(map, "values");
    if (!read_cells(import, node_find(map, "cell")) || !read_cells(import, node_find(map, "cells")))
        return false;
    int half = import->next.cells.count;
    if (listing->type->in_halves && !read_cells(import, node_find(map, "cloneCells")))
        return false;
    if (listing->type->in_halves && import->next.cells.count != 2 * half)
        return fail(import->error, "its two lists of cells differ in length");
    if (listing->type->numbers != TAKES_DIGITS)
        return add(import, listing->row, listing->number);
    if (!node_says_nothing(digits))
        return read_digits(import, digits) && add(import, listing->row, NO_NUMBER);
    import_note(import, map, "a %s with no digits", listing->row->key);
    LIST_FREE(import->next.cells);
    return true;
}

/* In f-puzzles an arrow's line starts inside its circle, whereas ours lists the circle and then the
 * shaft. The circle's cells come in the order in which the setter dragged over them, so they are
 * sorted into the order in which a player reads the number. */
static bool read_arrow(struct import *import, const struct listing *arrow, const struct node *line)
{
    int_list *cells = &import->next.cells;
    if (!read_cells(import, node_find(arrow->map, "cells")))
        return false;
    int circle = cells->count;
    cells_sort(cells->items, circle);
    if (!read_cells(import, line))
        return false;
    int *start = &cells->items[circle];
    if (!list_has(&(int_list){cells->items, circle, circle}, *start))
        return fail(import->error, "its line does not start in its circle");
    memmove(start, start + 1, (size_t)(--cells->count - circle) * sizeof *start);
    return add(import, arrow->row, circle > 1 ? circle : NO_NUMBER);
}

static bool read_lines(struct import *import, const struct listing *listing)
{
    const struct node *lines = node_find(listing->map, "lines");
    bool has_none = node_says_nothing(lines),
         read = has_none || node_is(lines, NODE_LIST, import->error);
    for (int i = 0; read && i < (has_none ? 1 : lines->count); i++) {
        const struct node *line = has_none ? NULL : &lines->items[i];
        if (!node_is(line, NODE_LIST, import->error))
            return false;
        if (!line || line->count < 2)
            import_note(import, listing->map, "\"%s\" with no line", listing->row->key);
        else if (listing->type->has_head)
            read = read_arrow(import, listing, line);
        else
            read = read_cells(import, line) && add(import, listing->row, listing->number);
    }
    return read;
}

/* Lists the cells that an outside clue looks along. A straight clue needs no `direction`, since it
 * can look into the board in only one way. */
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
    if (listing->number == NO_NUMBER) {
        const struct node *value = node_find(map, "value");
        if (!value || !*skip_spaces(value->text))
            import_note(import, map, "\"%s\" with no value", listing->row->key);
        return true;
    }
    if (listing->type->slants && !node_says_nothing(listed))
        return read_cells(import, listed) && add(import, listing->row, listing->number);
    const struct node *name = node_find(map, "cell");
    const char *direction = "";
    struct offset place = {0};
    if (!name)
        return fail(import->error, "it has no \"cell\"");
    if (!read_place(import, name, &place) ||
        !node_text(node_find(map, "direction"), &direction, import->error))
        return false;
    import->next.cells =
        cells_in_sight(import->puzzle->size, place, listing->type->slants ? direction : NULL);
    if (import->next.cells.count == 0)
        return fail(import->error, "%s does not look into the board from outside", name->text);
    return add(import, listing->row, listing->number);
}

static bool has_key_of(const struct fpuzzles_row *row, const struct fpuzzles_row *other)
{
    return row->name && strcmp(row->key, other->key) == 0;
}

/* Returns the table row for this JSON key whose `sign` matches or is not needed; or NULL. */
static const struct fpuzzles_row *row_signed(const struct fpuzzles_row *first, const char *sign)
{
    for (const struct fpuzzles_row *row = first; has_key_of(row, first); row++)
        if (!row->sign || strcasecmp(row->sign, sign) == 0)
            return row;
    return NULL;
}

/* Takes the listing's number from its value. Returns false if the constraint cannot use the
 * value. */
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

/* Reads one item of a key's list. If its value is not understood, a cage or a line is kept without
 * it, but a dot is dropped, since the value decides its rule. */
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
    return !row || add(import, row, NO_NUMBER);
}

/* Reads the digit lists in cells. A list under a given stays in the JSON, but does not count. */
static bool read_marks(struct import *import, const struct fpuzzles_row *row)
{
    for (int cell = 0; cell < puzzle_cells(import->puzzle); cell++) {
        const struct node *digits = node_find(import_cell(import, cell), row->key);
        if (node_says_nothing(digits) || import->puzzle->clues[cell] != NO_CLUE)
            continue;
        import->error->line = digits->line;
        LIST_PUSH(import->next.cells, cell);
        if (!read_digits(import, digits) || !add(import, row, NO_NUMBER))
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
    if (row->layout == AS_DIAGONAL)
        import->next.cells = cells_of_diagonal(import->puzzle->size, strchr(row->key, '+'));
    if (row->layout == AS_FLAG || row->layout == AS_DIAGONAL) /* False adds no constraint. */
        return node_bool(value, &(bool){true}, import->error) && add(import, row, NO_NUMBER);
    bool read = node_is(value, NODE_LIST, import->error);
    for (int i = 0; read && i < value->count; i++) {
        import->error->line = value->items[i].line;
        read = (row->layout == AS_LISTED ? read_listed : read_entry)(import, row, &value->items[i]);
    }
    return read;
}

/* Drops, and notes as unread, each constraint that f-puzzles would check by another rule than
 * ours. */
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
        puzzle_remove_constraint(puzzle, puzzle_cells(puzzle) + i);
    }
}

static bool import_constraints(struct import *import)
{
    for (const struct fpuzzles_row *row = fpuzzles_rows; row->name; row++)
        if ((row == fpuzzles_rows || !has_key_of(row - 1, row)) && !read_key(import, row))
            return fail_within(import->error, "in \"%s\", ", row->key);
    drop_other_rules(import);
    const struct node *lines = node_find(import->root, OWN_KEY);
    bool read =
        definitions_read(node_find(import->root, DEFINE_KEY), import->puzzle, import->error) &&
        node_is(lines, NODE_LIST, import->error);
    for (int i = 0; read && lines && i < lines->count; i++) {
        const char *line = "";
        import->error->line = lines->items[i].line;
        read = node_text(&lines->items[i], &line, import->error) &&
               constraint_line_read(import->puzzle, line, import->error);
    }
    return read || fail_within(import->error, "in \"" OWN_KEY "\", ");
}

/* What follows the name and a colon in the cage's label; or NULL. */
static const char *labelled(const struct node *cage, const char *name)
{
    const struct node *label = node_find(cage, "value");
    size_t length = strlen(name);
    if (!label || !label->text || strncasecmp(label->text, name, length) != 0 ||
        label->text[length] != ':')
        return NULL;
    return skip_spaces(label->text + length + 1);
}

bool is_detail_cage(const struct node *cage)
{
    static const char *const names[] = {"title",      "author",       "rules",      "solution",
                                        "msgcorrect", "msgincorrect", "customstyle"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (labelled(cage, names[i]))
            return true;
    return false;
}

/* Adds a line of text for each cage labelled with the name, as in "rules: ...". */
static void add_detail_in_cages(const struct import *import, const char *name, struct text *out)
{
    static const char *const keys[] = {"cage", "killercage"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const struct node *cages = node_find(import->root, keys[i]);
        for (int j = 0; cages && j < cages->count; j++) {
            const char *detail = labelled(&cages->items[j], name);
            if (detail && strcmp(text_string(out), detail) != 0)
                text_format(out, "%s%s", out->length > 0 ? "\n" : "", detail);
        }
    }
}

/* Reads a text such as the rules, joining its JSON key with any cages labelled to hold it. */
static bool read_words(const struct import *import, const char *key, const char *label,
                       char **words)
{
    const char *stated = "";
    bool read = node_text(node_find(import->root, key), &stated, import->error);
    struct text text = {0};
    text_add(&text, stated);
    if (!*stated || words == &import->puzzle->rules)
        add_detail_in_cages(import, label, &text);
    *words = text.length > 0 ? string_copy(text.bytes) : NULL;
    text_free(&text);
    return read;
}

/* Reads the solution, which is a list or a string of digits. Returns false if it does not fit. */
static bool import_solution(const struct import *import)
{
    struct puzzle *puzzle = import->puzzle;
    const struct node *solution = node_find(import->root, "solution");
    struct text in_cages = {0};
    add_detail_in_cages(import, "solution", &in_cages);
    const char *string = node_says_nothing(solution) ? text_string(&in_cages) : solution->text;
    int cells = puzzle_cells(puzzle);
    bool is_absent = string && !*string;
    bool read = string ? strlen(string) == (size_t)cells : solution->count == cells;
    slot_value *marks = NEW(slot_value, cells);
    for (int cell = 0; read && cell < cells; cell++) {
        const char *word = string ? (char[]){string[cell], '\0'} : solution->items[cell].text;
        bool is_blank = word && (!word[strspn(word, "0.?")] || strcmp(word, "null") == 0);
        read = word && ((marks[cell] = value_named(puzzle, word)) != UNSET || is_blank);
    }
    puzzle->intended = read ? marks_copy(puzzle, marks) : NULL;
    free(marks);
    text_free(&in_cages);
    return read || is_absent;
}

/* Other programs' JSON has objects for cells too, so one of f-puzzles's own keys must be there. */
bool fpuzzles_is_json(const struct node *map)
{
    const struct node *grid = node_find(map, "grid");
    if (!grid || grid->count == 0 || grid->items->count == 0 || node_find(map, "kind"))
        return false;
    const struct node *cell = grid->items->items;
    return cell->type == NODE_MAP &&
           (node_find(map, "size") || cell->count == 0 || node_find(cell, "given"));
}

/* Setters sometimes use a constraint for its looks and give it another rule. This notes a
 * constraint that the setter's own solution breaks. */
static void note_broken_constraint(struct import *import)
{
    const struct puzzle *puzzle = import->puzzle;
    if (!puzzle_has_stated_solution(puzzle) || puzzle->constraints.count == 0)
        return;
    struct faults faults = rules_check_roughly(puzzle, puzzle->intended);
    clue_id id = puzzle_cells(puzzle);
    while (id < puzzle_clue_ids(puzzle) && !faults.at_id[id])
        id++;
    if (id < puzzle_clue_ids(puzzle))
        import_note(import, NULL, "an answer that breaks %s",
                    constraint_title(puzzle, puzzle_constraint(puzzle, id)).text);
    faults_free(&faults);
}

/* Works out the puzzle's `unread`. A link of ours may claim that all rules are stated, but that
 * holds only if nothing new is found. Our own sentences are removed first, while `unread` is still
 * what it was when they were written. */
static bool read_unread(struct import *import)
{
    struct puzzle *puzzle = import->puzzle;
    const char *unread = "";
    if (!node_text(node_find(import->root, UNREAD_KEY), &unread, import->error) ||
        !node_bool(node_find(import->root, ALL_STATED_KEY), &puzzle->all_rules_stated,
                   import->error))
        return false;
    puzzle->unread = *unread ? string_copy(unread) : NULL;
    if (!ruleset_strip(puzzle))
        note_broken_constraint(import);
    import_note_extras(import);
    puzzle->all_rules_stated &= import->unread.length == 0;
    import_note(import, NULL, "%s", unread);
    import_note_checksum(import);
    free(puzzle->unread);
    puzzle->unread = import->unread.length > 0 ? string_copy(import->unread.bytes) : NULL;
    return true;
}

void fpuzzles_read_json(struct reader *reader, const struct node *map)
{
    struct import import = {.root = map, .error = &reader->error};
    reader->error.line = map->line;
    bool read = import_board(&import) && import_constraints(&import) &&
                read_words(&import, "title", "title", &import.puzzle->title) &&
                read_words(&import, "author", "author", &import.puzzle->author) &&
                read_words(&import, "ruleset", "rules", &import.puzzle->rules);
    bool solution_fits = read && import_solution(&import);
    read = read && read_unread(&import);
    if (read)
        reader->error.line = map->line;
    reader_accept(reader, import.puzzle, read);
    if (reader->puzzle && reader->puzzle->unread)
        reader_warn(reader, map->line, UNREAD_WARNING, reader->puzzle->unread);
    if (reader->puzzle && !solution_fits)
        reader_warn(reader, map->line,
                    "the solution is ignored: it does not have a digit for each of the %d cells",
                    puzzle_cells(reader->puzzle));
    text_free(&import.unread);
    constraint_free(&import.next);
}
