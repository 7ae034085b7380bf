/* Makes a puzzle of one find: a string, a list or a mapping. */
#include "formats/nested/nest.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "formats/foreign/fpuzzles/fpuzzles.h"
#include "formats/limits.h"
#include "formats/offer.h"
#include "formats/text/typed.h"
#include "formats/yaml/document.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"

static struct row row_of_cells(const struct node *cells, int count, int line)
{
    struct text joined = {0};
    for (const struct node *cell = cells; cell < cells + count; cell++)
        text_format(&joined, cell > cells ? "\n%s" : "%s",
                    nest_is_blank(cell) ? "."
                    : cell->text        ? cell->text
                                        : "[...]");
    struct row row = row_cut(text_string(&joined), (size_t)joined.length, '\n', line);
    text_free(&joined);
    row.separator = '\0'; /* No spreadsheet has padded it. */
    return row;
}

static void add_rows(const struct node *list, const struct kind *kind, row_list *rows)
{
    for (int i = 0; i < list->count && rows->count <= SIDE_LIMIT; i++) {
        const struct node *item = &list->items[i];
        if (!item->text) {
            LIST_PUSH(*rows, row_of_cells(item->items, item->count, item->line));
            continue;
        }
        struct typed_line line = typed_line_cut(item->text, item->line);
        row_fit(&line.row, rows->items, kind);
        if (line.sort == LINE_RULE)
            row_free(&line.row);
        else
            LIST_PUSH(*rows, line.row);
    }
}

/* A list of cells alone is as wide as its lines if they all agree, and else square. */
static int flat_width(const struct node *list, const struct kind *kind)
{
    enum { SUDOKU_CELLS = 81 };
    int side = (int)sqrt(list->count), width = 1;
    while (width < list->count && list->items[width].line == list->items->line)
        width++;
    bool by_lines = width > 1 && width < list->count;
    if (side * side != list->count)
        return by_lines ? width : 0;
    for (int i = 1; i < list->count; i++)
        by_lines &= (list->items[i].line != list->items[i - 1].line) == (i % width == 0);
    return by_lines && (kind ? !kind->square : list->count != SUDOKU_CELLS) ? width : side;
}

/* A hitori is numbered up to its longer side, which would be greater in any other shape. */
static bool numbers_give_side(const struct puzzle *puzzle)
{
    clue_value highest = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (puzzle->clues[cell] == NO_CLUE)
            return false;
        highest = MAX(highest, puzzle->clues[cell]);
    }
    return highest == puzzle->size.rows;
}

static void read_list(struct reader *reader, const struct node *list)
{
    struct typed_grid grid = {0};
    bool is_flat = nest_is_row(list);
    int width = is_flat ? flat_width(list, reader->kind) : 0;
    for (int i = 0; width > 0 && i < list->count && grid.rows.count <= SIDE_LIMIT; i += width)
        LIST_PUSH(grid.rows,
                  row_of_cells(&list->items[i], MIN(width, list->count - i), list->items[i].line));
    if (!is_flat)
        add_rows(list, reader->kind, &grid.rows);
    if (grid.rows.count > 0)
        typed_interpret(reader, &grid);
    else
        fail(&reader->error, "a list of %d cells makes no square: give a list for each row",
             is_flat ? list->count : 0);
    if (is_flat && reader->puzzle && !reader->puzzle->kind->square &&
        list->line == list->last_line && !numbers_give_side(reader->puzzle)) {
        fail(&reader->error, "these %d cells need not be %dx%d: give a list for each row",
             list->count, width, width);
        puzzle_free(reader->puzzle);
        reader->puzzle = NULL;
    }
    rows_free(&grid.rows);
}

static const char *read_clues(struct reader *reader, const struct node *value)
{
    reader->error.line = value->line;
    if (!value->text) {
        read_list(reader, value);
        return "grid";
    }
    const char *format = offer_string(reader, value->text, value->line, strchr(value->text, '\n'));
    if (!format)
        fail(&reader->error, "\"%.40s\" is no one-line sudoku, link or game ID", value->text);
    return format;
}

/* Puts the clues in the mapping as a document of ours has them. A solution that is no list of rows
 * is passed over, as it is beside a one-line sudoku. */
static void replace_clues(struct node *map, const struct node *clues, const struct puzzle *puzzle)
{
    int line = clues->line;
    node_remove(map, clues);
    const struct node *solution = node_find(map, document_key_name(KEY_OF_SOLUTION));
    if (solution && solution->count != puzzle->size.rows)
        node_remove(map, solution);
    struct node *grid = node_add(map, line), *row = NULL;
    grid->type = NODE_LIST;
    grid->key = string_copy(document_key_name(KEY_OF_GRID));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (!row || row->count == puzzle->size.columns)
            (row = node_add(grid, line))->type = NODE_LIST;
        node_add(row, line)->text = string_copy(clue_name(puzzle, puzzle->clues[cell]).text);
    }
}

/* A link or a game ID holds more than clues. The mapping's own keys come first, but for a
 * variant's, which are then refused as given twice. */
static void add_other_keys(struct node *map, const struct puzzle *puzzle, int line)
{
    struct text keys = {0};
    for (enum document_key key = KEY_OF_TITLE; key < DOCUMENT_KEYS; key++)
        if (document_key_holds_variant(key) ||
            (key != KEY_OF_GRID && !node_find(map, document_key_name(key))))
            document_write_key(puzzle, key, &keys);
    struct node *root =
        keys.length ? tree_parse_part(keys.bytes, (size_t)keys.length, line, &(struct error){0})
                    : NULL;
    for (int i = 0; root && i < root->count; i++) {
        root->items[i].line = line;
        *node_add(map, line) = root->items[i];
        root->items[i] = (struct node){0};
    }
    tree_free(root);
    text_free(&keys);
}

/* --json has its own name for a document's grade, since `grade` there is a measured one. */
static void take_stated_grade(struct node *map)
{
    const char *name = document_key_name(KEY_OF_GRADE);
    if (!node_find(map, STATED_GRADE_KEY))
        return;
    for (int i = map->count - 1; i >= 0; i--)
        if (strcmp(map->items[i].key, name) == 0)
            node_remove(map, &map->items[i]);
    struct node *stated = &map->items[node_find(map, STATED_GRADE_KEY) - map->items];
    free(stated->key);
    stated->key = string_copy(name);
}

static void read_document(struct reader *reader, struct node *map, const struct kind *kind)
{
    take_stated_grade(map);
    reader->puzzle = document_read(map, kind, &reader->error);
    struct error warning;
    for (int i = 0; i < map->count; i++)
        if (!document_check_key(&map->items[i], reader->puzzle ? reader->puzzle->kind : NULL,
                                &warning))
            reader_warn(reader, warning.line, "%s", warning.cause);
}

/* Other programs spell an answer in their own ways, and the verdict does not rest on it. */
static void drop_foreign_solution(struct reader *reader, struct node *map, const struct kind *kind)
{
    const struct node *solution = node_find(map, document_key_name(KEY_OF_SOLUTION));
    if (!solution)
        return;
    struct error error = {0};
    struct puzzle *trial = document_read(map, kind, &error);
    if (!trial && strstr(error.cause, "of the solution")) {
        reader_warn(reader, solution->line, "the solution is ignored: %.200s", error.cause);
        node_remove(map, solution);
    }
    puzzle_free(trial);
}

/* To ignore a key that holds more clues would be to solve a different puzzle. A document with our
 * own `kind` may keep its author's lists of numbers or of cells, since we guess at nothing in it.
 */
static bool check_other_keys(const struct node *map, const struct node *clues, struct error *error)
{
    bool is_ours = node_find(map, document_key_name(KEY_OF_KIND)) != NULL;
    for (const struct node *item = map->items; item < map->items + map->count; item++) {
        if (item == clues || document_knows_key(item))
            continue;
        enum likeness likeness = nest_likeness(item);
        if (likeness && (!is_ours || likeness == LIKE_INEQUALITIES || likeness == LIKE_CAGES))
            return stray_refuse((struct stray){likeness, item->line}, error);
    }
    return true;
}

/* The clues are read as leniently as typed ones. The other keys are then read as in any document,
 * so that a title is kept and a variant is noticed. */
static void read_foreign_object(struct reader *reader, struct node *map, const struct node *clues)
{
    reader->has_box = node_find(map, document_key_name(KEY_OF_BOX)) != NULL;
    read_clues(reader, clues);
    reader->has_box = false;
    struct puzzle *bare = reader->puzzle;
    if (!bare)
        return;
    int line = clues->line;
    bool was_string = clues->text != NULL;
    replace_clues(map, clues, bare);
    if (was_string)
        add_other_keys(map, bare, line);
    drop_foreign_solution(reader, map, bare->kind);
    read_document(reader, map, bare->kind);
    puzzle_free(bare);
}

/* In YAML a `grid` is always ours, so that a slip in it gets the advice that fits. */
static bool is_foreign(const struct node *map, const struct node *clues, bool is_yaml)
{
    if (strcasecmp(clues->key, document_key_name(KEY_OF_GRID)) != 0)
        return true;
    return !is_yaml && (!node_find(map, document_key_name(KEY_OF_KIND)) ||
                        (clues->text && !strchr(clues->text, '\n')));
}

static bool refuse_type(const struct node *type, struct error *error)
{
    return fail_at(error, type->line,
                   "\"%.20s: %.60s\" names another puzzle than those that Quadrille plays: delete "
                   "the key if the plain rules hold",
                   type->key, type->text);
}

/* A `type` may give the kind. Beside our own `kind` it is the author's own note, unless it names a
 * kind too. A variant that we play is left to document_read, which says how to write it. */
static bool read_type(const struct node *map, const struct kind **kind, struct error *error)
{
    const struct node *stated = node_find(map, document_key_name(KEY_OF_KIND));
    for (const struct node *item = map->items; item < map->items + map->count; item++) {
        const struct kind *named = NULL;
        if (nest_names_other_puzzle(item, &named) && (named || !stated) &&
            !document_names_variant(item))
            return refuse_type(item, error);
        *kind = named ? named : *kind;
    }
    if (stated && stated->text && kind_named(stated->text))
        *kind = kind_named(stated->text);
    return true;
}

static void read_mapping(struct reader *reader, struct node *map, bool is_root, struct entry *entry)
{
    if (fpuzzles_is_json(map)) {
        entry->format = "json";
        fpuzzles_read_json(reader, map);
        return;
    }
    const struct node *clues = nest_grid_of(map);
    const struct kind *assumed = reader->kind, *kind = assumed;
    if (!read_type(map, &kind, &reader->error) ||
        (clues && !check_other_keys(map, clues, &reader->error)))
        return;
    if (clues && is_foreign(map, clues, is_root && !map->json)) {
        entry->format = "json";
        reader->kind = kind;
        read_foreign_object(reader, map, clues);
        reader->kind = assumed;
        return;
    }
    entry->format = DOCUMENT_FORMAT;
    entry->document = is_root ? map : NULL;
    read_document(reader, map, kind);
}

bool nest_read(struct nest *nest, struct reader *reader, struct entry *entry)
{
    if (nest->taken == nest->finds.count)
        return false;
    enum likeness likeness = nest->finds.items[nest->taken].likeness;
    struct node *find = nest->finds.items[nest->taken++].node;
    *entry = (struct entry){.line = find->line};
    const struct kind *unwanted;
    if (document_names_variant(find))
        fail_at(&reader->error, find->line,
                "\"%.40s\" names a variant, so the bare grids beside it and under it are not read",
                find->key);
    else if (likeness)
        stray_refuse((struct stray){likeness, find->line}, &reader->error);
    else if (nest_names_other_puzzle(find, &unwanted))
        refuse_type(find, &reader->error);
    else if (nest_is_two_pairs(nest, find))
        fail_at(&reader->error, find->line,
                "in a program, two rows of two may be places and not a 2x2 grid: type so small a "
                "puzzle as plain rows, or in YAML");
    else if (find->type == NODE_MAP)
        read_mapping(reader, find, find == nest->root, entry);
    else
        entry->format = read_clues(reader, find);
    return true;
}
