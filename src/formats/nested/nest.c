#include "formats/nested/nest.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "formats/foreign/fpuzzles/fpuzzles.h"
#include "formats/text/typed.h"
#include "formats/yaml/document.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"

/* Searching. A list is judged by what most of it holds, so that a puzzle with a bad cell or a short
 * row is still found, and then refused. */

/* A shorter list is more likely a size or a pair of coordinates than a row or a grid. */
enum { NARROWEST_ROW = 3, SMALL_SUDOKU = 16, FEWEST_FLAT_CELLS = 25, SUDOKU_CELLS = 81 };

static int count_items(const struct node *list, bool (*passes)(const struct node *))
{
    int count = 0;
    for (int i = 0; list->type == NODE_LIST && i < list->count; i++)
        count += passes(&list->items[i]);
    return count;
}

static bool mostly(const struct node *list, bool (*passes)(const struct node *))
{
    return 2 * count_items(list, passes) > list->count;
}

/* Whether a value is null, empty or -1, which programs use for an empty cell. */
static bool is_blank(const struct node *node)
{
    return node->text &&
           (!node_has_value(node) || !*skip_spaces(node->text) || strcmp(node->text, "-1") == 0);
}

static bool is_cell(const struct node *node)
{
    if (!node->text || is_blank(node))
        return node->text != NULL;
    if (node->style != STYLE_PLAIN)
        return (strlen(node->text) <= 2 || strchr(node->text, '/')) && is_cell_sign(node->text);
    const char *point = node->text + strspn(node->text, DIGITS);
    return is_cell_sign(node->text) || strcmp(point, ".0") == 0 || strcmp(point, ".") == 0;
}

/* Accepts a cage's label such as "12*" and a futoshiki's sign too, so that a grid of them is found
 * and then refused. */
static bool is_cell_or_label(const struct node *node)
{
    if (is_cell(node))
        return true;
    const char *sign = node->text ? node->text + strspn(node->text, DIGITS) : NULL;
    return sign && *sign && !sign[1] && strchr(sign > node->text ? "+-*/x<>^v" : "<>^", *sign);
}

/* Whether most of a list's items are numbers, blanks, pairs or pearls. */
static bool is_row(const struct node *node)
{
    return mostly(node, is_cell_or_label);
}

static bool is_wide_row(const struct node *node)
{
    return node->count >= NARROWEST_ROW && is_row(node);
}

static bool is_flat_sudoku(const struct node *node)
{
    return node->count == SUDOKU_CELLS && is_row(node);
}

static bool is_spelled_row(const struct node *node)
{
    if (node->style != STYLE_QUOTED || strlen(node->text) < NARROWEST_ROW)
        return false;
    struct typed_line line = typed_line_cut(node->text, 0);
    row_free(&line.row);
    return line.sort == LINE_ROW || line.sort == LINE_DASHES;
}

static bool is_puzzle_string(const struct node *node, const struct reader *reader)
{
    return node->text && !is_cell_sign(node->text) && reader_would_claim(reader, node->text);
}

/* Whether most items of a list are puzzles in strings. In a list of 16 all must be, since a row of
 * a 16x16 may look like a whole 4x4. */
static bool is_list_of_strings(const struct node *list, const struct reader *reader)
{
    int puzzles = 0;
    for (int i = 0; list->type == NODE_LIST && i < list->count; i++)
        puzzles += is_puzzle_string(&list->items[i], reader);
    return 2 * puzzles > list->count && (list->count != SMALL_SUDOKU || puzzles == list->count);
}

static bool is_grid(const struct node *list, bool expected, const struct reader *reader)
{
    if (list->count < 2)
        return false;
    if (count_items(list, is_flat_sudoku) > 0 && (!reader->kind || reader->kind->square))
        return false;
    if (is_row(list))
        return list->count == SMALL_SUDOKU || list->count >= FEWEST_FLAT_CELLS;
    return mostly(list, expected ? is_row : is_wide_row) || mostly(list, is_spelled_row);
}

/* The value that holds a mapping's clues, under any of the keys that programs use; or NULL. */
static struct node *grid_of(struct node *map)
{
    static const char *const keys[] = {"grid",  "puzzle", "board",  "givens",
                                       "clues", "quiz",   "quizzes"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const struct node *found = node_find(map, keys[i]);
        if (found && found->type != NODE_MAP && (i == 0 || !is_cell(found)))
            return &map->items[found - map->items];
    }
    return NULL;
}

bool names_answer(const char *name)
{
    return opens_with(name, "solution") || opens_with(name, "solved") || opens_with(name, "answer");
}

/* Whether the node is an answer or a link to the source, and so not another puzzle. */
static bool is_aside(const struct node *node)
{
    const char *key = node->key ? node->key : "";
    return names_answer(key) || opens_with(key, "source") || opens_with(key, "note") ||
           opens_with(key, "title");
}

/* Whether a key such as `type` says that the puzzle is none that we play. If it names a kind of
 * ours, that is stored through `kind`, unless `kind` is NULL. */
static bool names_other_puzzle(const struct node *value, const struct kind **kind)
{
    static const char *const keys[] = {"type", "subtype", "genre", "puzzle_type", "puzzletype"};
    static const char *const plain[] = {"classic", "standard", "normal", "regular", "plain",
                                        "none",    "puzzle",   "daily",  "grid",    "square"};
    if (!value->text || node_says_nothing(value) ||
        name_index(value->key, keys, COUNT_OF(keys)) < 0)
        return false;
    bool is_other = false;
    for (const char *at = value->text; *(at += strspn(at, " -_"));) {
        size_t length = strcspn(at, " -_");
        struct word word = word_format("%.*s", (int)length, at);
        at += length;
        if (kind && kind_named(word.text))
            *kind = kind_named(word.text);
        is_other |= !kind_named(word.text) && name_index(word.text, plain, COUNT_OF(plain)) < 0 &&
                    grade_named(word.text) == GRADE_NONE &&
                    !size_named(word.text, &(struct size){0});
    }
    return is_other;
}

/* Adds the texts that stand in lists, at any depth, and returns how many they are. */
static int add_listed(const struct node *node, bool in_list, struct text *out)
{
    int count = node->text && in_list;
    if (count > 0)
        text_format(out, " %s", node->text);
    for (int i = 0; i < node->count; i++)
        count += add_listed(&node->items[i], in_list || node->type == NODE_LIST, out);
    return count;
}

/* Classifies a value that is not a puzzle by what extra clues it might hold for a nearby grid. */
static enum likeness value_likeness(const struct node *value)
{
    if (is_aside(value))
        return LIKE_NOTHING;
    struct text line = {0};
    int count = add_listed(value, value->text != NULL, &line);
    for (char *end = line.bytes; end && (end = strchr(end, '\n'));)
        *end = ' ';
    enum likeness likeness = line_likeness(text_string(&line));
    text_free(&line);
    bool is_size = count == 2 && likeness == LIKE_NUMBERS;
    return is_size ? LIKE_NOTHING : likeness;
}

static bool is_document(struct node *map, const struct reader *reader)
{
    const struct node *grid = grid_of(map);
    if ((grid && strcasecmp(grid->key, "grid") == 0) ||
        (node_find(map, "kind") && !node_find(map, "pack")))
        return true;
    if (!grid)
        return false;
    return grid->text ? strchr(grid->text, '\n') || is_puzzle_string(grid, reader)
                      : !is_list_of_strings(grid, reader) && is_grid(grid, true, reader);
}

/* A key that names a variant may apply to any puzzle beside or under it, so those puzzles are
 * replaced by the key, which is then reported as an error. */
static void replace_by_variant(struct nest *nest, struct node *map, int first)
{
    for (struct node *item = map->items; item < map->items + map->count; item++) {
        if (document_names_variant(item) || names_other_puzzle(item, NULL)) {
            nest->finds.count = first;
            nest_add(nest, item);
            return;
        }
    }
}

/* Flags a bare grid for refusal if other lists in its mapping may be more of its clues. */
static void replace_by_stray(struct nest *nest, struct node *map)
{
    struct find *find = &LIST_LAST(nest->finds);
    bool is_beside = false;
    for (int i = 0; map->type == NODE_MAP && i < map->count; i++)
        is_beside |= find->node == &map->items[i] && find->node->type != NODE_MAP;
    for (struct node *item = map->items; is_beside && item < map->items + map->count; item++) {
        if (item != find->node && value_likeness(item)) {
            *find = (struct find){item, value_likeness(item)};
            return;
        }
    }
}

/* Whether a string could be the answer in a record such as [title, puzzle, answer]. It is a full
 * grid in which no digit follows itself, as one would in a map of regions. */
static bool is_answer(const struct node *node)
{
    size_t length = node->text ? strspn(node->text, "123456789") : 0;
    if ((length != SMALL_SUDOKU && length != SUDOKU_CELLS) || node->text[length])
        return false;
    size_t side = length == SMALL_SUDOKU ? 4 : 9;
    for (size_t i = 1; i < length; i++)
        if (i % side > 0 && node->text[i] == node->text[i - 1])
            return false;
    return true;
}

static bool is_record(const struct node *node, const struct reader *reader)
{
    int answers = 0, puzzles = 0;
    for (int i = 0; i < node->count; i++)
        answers += is_answer(&node->items[i]);
    for (int i = 0; answers == 1 && i < node->count; i++)
        puzzles += !is_answer(&node->items[i]) && is_puzzle_string(&node->items[i], reader);
    return puzzles == 1;
}

/* Whether a list is just 2 by 2, and so could be two coordinates and not a grid. */
static bool is_two_pairs(const struct nest *nest, const struct node *node)
{
    return !nest->root->json && nest->root->type == NODE_LIST && node == nest->root->items &&
           node->count == 2 && node->items[0].count == 2 && node->items[1].count == 2 &&
           count_items(node, is_row) == 2;
}

static void search(struct nest *nest, struct node *node, const struct reader *reader)
{
    bool has_answer = is_record(node, reader);
    if (!has_answer && is_list_of_strings(node, reader)) {
        for (int i = 0; i < node->count; i++)
            if (node->items[i].text)
                nest_add(nest, &node->items[i]);
            else
                search(nest, &node->items[i], reader);
        return;
    }
    bool found = node->type == NODE_TEXT ? is_puzzle_string(node, reader)
                 : node->type == NODE_LIST
                     ? !has_answer && is_grid(node, node == nest->root && node->json, reader)
                     : is_document(node, reader);
    if (found || is_two_pairs(nest, node)) {
        nest_add(nest, node);
        return;
    }
    int before = nest->finds.count;
    for (struct node *item = node->items; item < node->items + node->count; item++)
        if (!is_aside(item) && !(has_answer && is_answer(item)))
            search(nest, item, reader);
    const struct node *clues = grid_of(node);
    if (nest->finds.count == before + 1)
        replace_by_stray(nest, node);
    if (nest->finds.count > before)
        replace_by_variant(nest, node, before);
    else if (clues && clues->count > 0 && value_likeness(clues))
        nest_add(nest, node); /* Its key says that it is a puzzle, so it must get an error. */
}

void nest_add(struct nest *nest, struct node *node)
{
    LIST_PUSH(nest->finds, (struct find){node, LIKE_NOTHING});
}

bool nest_search(struct reader *reader, struct node *root)
{
    struct nest fresh = {.root = root};
    if (root)
        search(&fresh, root, reader);
    nest_close(reader->nest);
    *reader->nest = fresh;
    return fresh.finds.count > 0;
}

void nest_close(struct nest *nest)
{
    tree_free(nest->root);
    LIST_FREE(nest->finds);
    *nest = (struct nest){0};
}

/* Turning each string, list or mapping that the search found into a puzzle. */

static struct row row_of_cells(const struct node *cells, int count, int line)
{
    struct text joined = {0};
    for (const struct node *cell = cells; cell < cells + count; cell++)
        text_format(&joined, cell > cells ? "\n%s" : "%s",
                    is_blank(cell) ? "."
                    : cell->text   ? cell->text
                                   : "[...]");
    struct row row = row_cut(text_string(&joined), (size_t)joined.length, '\n', line);
    text_free(&joined);
    row.separator = '\0'; /* The row has no spreadsheet padding to strip. */
    return row;
}

static void add_row(const struct node *item, const struct kind *kind, row_list *rows)
{
    if (!item->text) {
        LIST_PUSH(*rows, row_of_cells(item->items, item->count, item->line));
        return;
    }
    struct typed_line line = typed_line_cut(item->text, item->line);
    row_fit(&line.row, rows->items, kind);
    if (line.sort == LINE_RULE)
        row_free(&line.row);
    else
        LIST_PUSH(*rows, line.row);
}

/* Guesses the width of a flat list of cells: that of its text lines if equal, else a square's. */
static int flat_width(const struct node *list, const struct kind *kind)
{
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

static void read_list(struct reader *reader, const struct node *list)
{
    struct typed_grid grid = {0};
    bool is_flat = is_row(list);
    int width = is_flat ? flat_width(list, reader->kind) : 0;
    for (int i = 0; width > 0 && i < list->count && grid.rows.count <= SIDE_LIMIT; i += width)
        LIST_PUSH(grid.rows,
                  row_of_cells(&list->items[i], MIN(width, list->count - i), list->items[i].line));
    for (int i = 0; !is_flat && i < list->count && grid.rows.count <= SIDE_LIMIT; i++)
        add_row(&list->items[i], reader->kind, &grid.rows);
    if (grid.rows.count > 0)
        typed_interpret(reader, &grid);
    else
        fail(&reader->error, "a list of %d cells makes no square: give a list for each row",
             is_flat ? list->count : 0);
    /* A flat list shows its shape only for hitori, whose numbers go up to the longer side. */
    const struct puzzle *puzzle = reader->puzzle;
    clue_value highest = 0;
    for (int cell = 0; puzzle && cell < puzzle_cells(puzzle); cell++)
        highest = puzzle->clues[cell] == NO_CLUE ? INT64_MAX : MAX(highest, puzzle->clues[cell]);
    if (is_flat && puzzle && !puzzle->kind->square && list->line == list->last_line &&
        highest != puzzle->size.rows) {
        fail(&reader->error, "these %d cells need not be %dx%d: give a list for each row",
             list->count, width, width);
        reader_discard(reader);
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
    const char *format = reader_offer_string(reader, value->text, value->line,
                                             strchr(value->text, '\n') ? SCOPE_ONE_LINE | SCOPE_ROWS
                                                                       : SCOPE_ONE_LINE);
    if (!format)
        fail(&reader->error, "\"%.40s\" is no one-line sudoku, link or game ID", value->text);
    return format;
}

/* Replaces the clues in the mapping by the keys of the puzzle that they gave. A link or a game ID
 * gives more keys than the grid. The mapping's own keys win over those, except that regions or
 * constraints in both places are refused as given twice. A solution that is no list of rows is
 * dropped, as it is beside a one-line sudoku. */
static void replace_clues(struct node *map, const struct node *clues, const struct puzzle *puzzle)
{
    int line = clues->line;
    bool was_string = clues->text != NULL;
    node_remove(map, clues);
    const struct node *solution = node_find(map, "solution");
    if (solution && solution->count != puzzle->size.rows)
        node_remove(map, solution);
    struct text lines = {0};
    spelling keys = spelling_of(puzzle);
    for (int i = 0; i < keys.count; i++) {
        const char *name = keys.items[i].name.text;
        bool is_new =
            strcmp(name, "version") != 0 && strcmp(name, "kind") != 0 && !node_find(map, name);
        if (strcmp(name, "grid") == 0 ||
            (was_string && (is_new || document_key_holds_variant(name))))
            text_add(&lines, keys.items[i].lines);
    }
    struct node *root =
        tree_parse_part(lines.bytes, (size_t)lines.length, line, &(struct error){0});
    for (int i = 0; root && i < root->count; i++) {
        root->items[i].line = root->items[i].text_line = line;
        *node_add(map, line) = root->items[i];
        root->items[i] = (struct node){0};
    }
    tree_free(root);
    text_free(&lines);
    spelling_free(&keys);
}

static void read_document(struct reader *reader, struct node *map, const struct kind *kind)
{
    /* --json has its own name for a document's grade, since `grade` there is a measured one. */
    for (int i = node_find(map, STATED_GRADE_KEY) ? map->count - 1 : -1; i >= 0; i--)
        if (strcmp(map->items[i].key, "grade") == 0)
            node_remove(map, &map->items[i]);
    const struct node *stated = node_find(map, STATED_GRADE_KEY);
    if (stated)
        memcpy(stated->key, "grade", sizeof "grade");
    reader->puzzle = document_read(map, kind, &reader->error);
    struct error warning;
    for (int i = 0; i < map->count; i++)
        if (!document_check_key(&map->items[i], reader->puzzle ? reader->puzzle->kind : NULL,
                                &warning))
            reader_warn(reader, warning.line, "%s", warning.cause);
}

/* To ignore a key that holds more clues would be to solve a different puzzle. A document with our
 * own `kind` may keep its author's lists of numbers or cells, since nothing is guessed there. */
static struct stray find_stray_key(const struct node *map, const struct node *clues)
{
    bool is_ours = node_find(map, "kind") != NULL;
    for (const struct node *item = map->items; clues && item < map->items + map->count; item++) {
        enum likeness likeness =
            item == clues || document_knows_key(item) ? LIKE_NOTHING : value_likeness(item);
        if (likeness && (!is_ours || likeness == LIKE_INEQUALITIES || likeness == LIKE_CAGES))
            return (struct stray){likeness, .line = item->line};
    }
    return (struct stray){0};
}

/* Fails if a key such as `width` states a length that is neither the board's nor its boxes'. */
static bool check_length(const struct node *map, const char *key, int of_board, int of_box,
                         struct error *error)
{
    const struct node *node = node_find(map, key);
    uint64_t stated;
    if (!node || !node->text || !parse_number(node->text, INT32_MAX, &stated))
        return true;
    return (int)stated == of_board || (of_box > 0 && (int)stated == of_box) ||
           fail_at(error, node->line,
                   "the %s is given as %d, but that of the grid is %d: mend the one that is wrong",
                   key, (int)stated, of_board);
}

/* The clues are read as leniently as typed ones. The other keys are then read as in any document,
 * so that a title is kept and a variant is noticed. */
static void read_foreign_object(struct reader *reader, struct node *map, const struct node *clues)
{
    reader->has_box = node_find(map, "box") != NULL;
    read_clues(reader, clues);
    reader->has_box = false;
    struct puzzle *bare = reader->puzzle;
    if (!bare)
        return;
    replace_clues(map, clues, bare);
    read_document(reader, map, bare->kind);
    /* Other programs spell a solution in their own ways, and the verdict does not rest on it. */
    const struct node *solution = node_find(map, "solution");
    if (!reader->puzzle && solution && strstr(reader->error.cause, "of the solution")) {
        reader_warn(reader, solution->line, "the solution is ignored: %.200s", reader->error.cause);
        node_remove(map, solution);
        read_document(reader, map, bare->kind);
    }
    puzzle_free(bare);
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
    const struct node *stated = node_find(map, "kind");
    for (const struct node *item = map->items; item < map->items + map->count; item++) {
        const struct kind *named = NULL;
        if (names_other_puzzle(item, &named) && (named || !stated) && !document_names_variant(item))
            return refuse_type(item, error);
        *kind = named ? named : *kind;
    }
    if (stated && stated->text && kind_named(stated->text))
        *kind = kind_named(stated->text);
    return true;
}

static void read_mapping(struct reader *reader, struct node *map, bool is_root)
{
    if (fpuzzles_is_json(map)) {
        reader->format = "json";
        fpuzzles_read_json(reader, map);
        return;
    }
    const struct node *clues = grid_of(map);
    const struct kind *assumed = reader->kind, *kind = assumed;
    if (!read_type(map, &kind, &reader->error))
        return;
    struct stray stray = find_stray_key(map, clues);
    /* In YAML a `grid` is always ours, so that a mistake in it gets advice about our format. */
    bool is_ours =
        !clues || (strcasecmp(clues->key, "grid") == 0 &&
                   ((is_root && !map->json) ||
                    (node_find(map, "kind") && (!clues->text || strchr(clues->text, '\n')))));
    if (stray.likeness) {
        reader_refuse_stray(reader, stray);
    } else if (!is_ours) {
        reader->format = "json";
        reader->kind = kind;
        read_foreign_object(reader, map, clues);
        reader->kind = assumed;
    } else {
        reader->format = DOCUMENT_FORMAT;
        reader->document = is_root ? map : NULL;
        read_document(reader, map, kind);
    }
    const struct puzzle *puzzle = reader->puzzle;
    if (puzzle &&
        !(check_length(map, "width", puzzle->size.columns, puzzle->box.columns, &reader->error) &&
          check_length(map, "height", puzzle->size.rows, puzzle->box.rows, &reader->error))) {
        reader_discard(reader);
        reader->warnings.count = 0;
    }
}

bool nest_read(struct reader *reader)
{
    struct nest *nest = reader->nest;
    if (nest->taken == nest->finds.count)
        return false;
    enum likeness likeness = nest->finds.items[nest->taken].likeness;
    struct node *find = nest->finds.items[nest->taken++].node;
    reader->line = find->line;
    reader->format = NULL;
    reader->document = NULL;
    if (document_names_variant(find))
        fail_at(&reader->error, find->line,
                "\"%.40s\" names a variant, so the bare grids beside it and under it are not read",
                find->key);
    else if (likeness)
        reader_refuse_stray(reader, (struct stray){likeness, .line = find->line});
    else if (names_other_puzzle(find, NULL))
        refuse_type(find, &reader->error);
    else if (is_two_pairs(nest, find))
        fail_at(&reader->error, find->line,
                "in a program, two rows of two may be places and not a 2x2 grid: type so small a "
                "puzzle as plain rows, or in YAML");
    else if (find->type == NODE_MAP)
        read_mapping(reader, find, find == nest->root);
    else
        reader->format = read_clues(reader, find);
    return true;
}
