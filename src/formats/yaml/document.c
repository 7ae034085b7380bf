/* Reads a document. document_write.c lists its keys. */
#include "formats/yaml/document.h"

#include <string.h>
#include <strings.h>

#include "formats/text/constraint_line.h"
#include "formats/text/rows.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"

/* Which keys are accepted, which draw a warning, and which are refused. */

static bool is_key(const struct node *value, const char *name)
{
    return strcasecmp(value->key, name) == 0;
}

bool document_key_holds_variant(const char *name)
{
    return strcasecmp(name, "regions") == 0 || strcasecmp(name, "define") == 0 ||
           strcasecmp(name, "constraints") == 0;
}

bool document_names_variant(const struct node *value)
{
    if (!value->key || (document_key_named(value->key) && !document_key_holds_variant(value->key)))
        return false;
    return !node_says_nothing(value) && variant_named_by_key(value->key, value->text);
}

bool document_adds_rules(const struct node *value)
{
    static const char *const keys[] = {"rule",       "ruleset",     "rule_set",
                                       "rules_text", "instruction", "instructions"};
    bool is_text = value->type != NODE_MAP && !node_says_nothing(value);
    for (int i = 0; i < value->count; i++)
        is_text &= value->items[i].text != NULL;
    return is_text && name_index(value->key, keys, COUNT_OF(keys)) >= 0;
}

/* The keys that --json adds to a puzzle are ignored without a warning when they are read back. */
bool document_knows_key(const struct node *value)
{
    static const char *const keys[] = {
        "changes",    "clues",        "complete",   "conflict",     "count",       "differ",
        "dropped",    "duplicate_of", "hardest",    "intended",     "lower_bound", "mate",
        "open",       "position",     "pearls",     "symbols",      "square",      "squares",
        "maximum",    "latin",        "orthogonal", "clash",        "value",       "slot",
        "outcome",    "proved",       "rating",     "redundant",    "repaired",    "seed",
        "solutions",  "solved",       "step",       "steps",        "suggestion",  "symmetry",
        "techniques", "text",         "as_read",    "transversals", "verdict"};
    return (value->json && name_index(value->key, keys, COUNT_OF(keys)) >= 0) ||
           document_key_named(value->key) || is_key(value, "game") || is_key(value, "draft") ||
           document_names_variant(value);
}

bool document_check_key(const struct node *value, const struct kind *kind, struct error *error)
{
    if (kind && ((is_key(value, "box") && !kind->has_box) ||
                 (is_key(value, "origin") && !kind_is_window(kind))))
        return fail_at(error, value->line, "a %s has no %s, so it is ignored", kind->name,
                       value->key);
    bool has_text = value->text && *value->text && node_has_value(value);
    if (is_key(value, "unread") && has_text)
        return fail_at(error, value->line, UNREAD_WARNING, value->text);
    if (is_key(value, "grade") && has_text && grade_named(value->text) == GRADE_NONE)
        return fail_at(
            error, value->line,
            "grade \"%.40s\" is ignored: it is not easy, medium, hard, expert or extreme",
            value->text);
    if (is_key(value, "clue_symmetry") && value->text && *value->text &&
        !symmetry_named(value->text, &(enum symmetry){SYMMETRY_NONE}))
        return fail_at(error, value->line, "%s \"%.40s\" is ignored: it is not " SYMMETRY_NAMES,
                       value->key, value->text);
    return document_knows_key(value) || document_adds_rules(value) ||
           node_check_key(value, NULL, 0, error);
}

/* Fails if one of our keys is given twice, in different letter cases. Fails too if a key names a
 * variant, since to ignore it would be to solve a different puzzle. */
static bool check_keys(const struct node *map, const struct kind *kind, struct error *error)
{
    for (const struct node *node = map->items; node < map->items + map->count; node++) {
        const char *name = document_key_named(node->key);
        const struct node *read = name ? node_find(map, name) : NULL;
        if (read && read != node)
            return fail_at(error, node->line, "duplicate key \"%s\", also given on line %d",
                           node->key, read->line);
        if (!document_names_variant(node) || (kind->constraint_types && name))
            continue;
        error->line = node->line;
        return kind->constraint_types
                   ? refuse_variant_key(node->key, node->text, error)
                   : fail(error, "\"%.40s:\" makes this a variant, and a %s has none", node->key,
                          kind->name);
    }
    return true;
}

/* Reading the values. */

static bool read_kind(const struct node *map, const struct kind **kind, struct error *error)
{
    const struct node *node = node_find(map, "kind");
    const char *name = NULL;
    if (!node_text(node, &name, error))
        return false;
    if (name)
        *kind = kind_named(name);
    if (*kind)
        return true;
    struct text names = {0};
    kinds_spell(&names);
    if (name)
        fail_at(error, node->line, "unknown kind \"%.40s\": Quadrille plays %s", name, names.bytes);
    else
        fail_at(error, map->line, "\"kind:\" is missing: it is one of %s", names.bytes);
    text_free(&names);
    return false;
}

static bool cut_listed_row(const struct node *item, row_list *rows, struct error *error)
{
    struct text joined = {0};
    bool good = item->type != NODE_MAP;
    for (int i = 0; good && i < item->count; i++)
        if ((good = item->items[i].text != NULL))
            text_format(&joined, i ? "\n%s" : "%s", item->items[i].text);
    const char *cells = item->text ? item->text : text_string(&joined);
    rows_add(rows, row_cut(cells, strlen(cells), item->text ? '\0' : '\n', item->line), SIDE_LIMIT);
    text_free(&joined);
    return good || fail_at(error, item->line, "a row must be text, or a list of cells");
}

/* The rows must be a list, a | block or a quoted text with line ends. In any other style, YAML has
 * already folded them together or cut them at a #. */
static bool cut_rows(const struct node *node, row_list *rows, struct error *error)
{
    if (node->type == NODE_LIST) {
        for (int i = 0; i < node->count; i++)
            if (!cut_listed_row(&node->items[i], rows, error))
                return false;
    } else if (node->text && (node->style == STYLE_BLOCK ||
                              (node->style == STYLE_QUOTED && strchr(node->text, '\n')))) {
        int line = node->text_line;
        for (const char *at = node->text; *at; line += node->style == STYLE_BLOCK) {
            size_t length = strcspn(at, "\n");
            bool is_ruled_line = strspn(at, "-+| ") >= length && memchr(at, '+', length);
            if (!is_ruled_line)
                rows_add(rows, row_cut(at, length, '\0', line), SIDE_LIMIT);
            at += length + (at[length] != '\0');
        }
    } else {
        fail_at(error, node->line, "write \"%s: |\" with the rows indented below it, one to a line",
                node->key);
        return false;
    }
    if (!rows->items)
        fail_at(error, node->line, "the %s has no rows", node->key);
    return rows->items != NULL;
}

/* Whether the grid is one column wide. A word alone on its row is otherwise taken for cells run
 * together, which a word of one character rules out. */
static bool is_column(const row_list *rows)
{
    bool has_short = false;
    for (int i = 0; i < rows->count; i++) {
        const char *word = rows->items[i].cells[0];
        if (rows->items[i].count > 1 || (word[0] && word[1] && !is_number(word)))
            return false;
        has_short |= !word[0] || !word[1];
    }
    return has_short;
}

/* Reads a second grid, of the same size as the first. */
static bool cut_rows_like(const struct node *node, struct size size, row_list *rows,
                          struct error *error)
{
    if (!cut_rows(node, rows, error))
        return false;
    bool are_regions = strcasecmp(node->key, "regions") == 0;
    if (rows->count != size.rows)
        return fail_at(error, node->text_line, "the %s %s %d row%s, but the grid has %d", node->key,
                       are_regions ? "have" : "has", rows->count, plural(rows->count), size.rows);
    bool run_together = are_regions && rows_usual_width(rows) < size.columns;
    for (struct row *row = rows->items; row < rows->items + rows->count; row++)
        if (row->count == 1 ? size.columns > 1 : run_together)
            row_pack(row);
    return rows_check_width(rows, size.columns, error);
}

static struct puzzle *read_board(const row_list *grid, const struct node *regions,
                                 const struct kind *kind, struct error *error)
{
    struct size size = {grid->count, rows_usual_width(grid)};
    if (node_says_nothing(regions))
        return rows_board(grid, kind, error);
    if (MAX(size.rows, size.columns) > kind->largest_side) {
        fail_at(error, regions->line, "a %s with regions can be at most %dx%d", kind->name,
                kind->largest_side, kind->largest_side);
        return NULL;
    }
    row_list rows = {0};
    struct puzzle *puzzle = NULL;
    if (rows_check_width(grid, size.columns, error) && cut_rows_like(regions, size, &rows, error)) {
        int *firsts = NEW(int, grid_cells(size)); /* A region is numbered by its first cell. */
        for (int cell = 0; cell < grid_cells(size); cell++)
            while (strcmp(*rows_cell(&rows, size, firsts[cell]), *rows_cell(&rows, size, cell)) !=
                   0)
                firsts[cell]++;
        error->line = rows.items[0].line;
        puzzle = puzzle_new_jigsaw(kind, size, firsts, error);
        free(firsts);
    }
    rows_free(&rows);
    return puzzle;
}

/* Reads a text with one constraint to a line: an item of the list, or a whole block. It notes
 * the line of each. */
static bool read_constraint_lines(const struct node *node, struct puzzle *puzzle, int_list *lines,
                                  struct error *error)
{
    if (!node->text)
        return fail_at(error, node->line,
                       "a constraint is one line with no colon, such as \"cage 8 r1c1 r1c2\"");
    bool read = true;
    error->line = node->text_line;
    for (const char *at = node->text; read && *at;
         error->line += read && node->style == STYLE_BLOCK) {
        size_t length = strcspn(at, "\n");
        char *line = string_format("%.*s", (int)length, at);
        read = !*skip_spaces(line) || constraint_line_read(puzzle, line, error);
        while (lines->count < puzzle->constraints.count)
            LIST_PUSH(*lines, error->line);
        free(line);
        at += length + (at[length] != '\0');
    }
    return read;
}

static bool read_constraints(const struct node *node, struct puzzle *puzzle, struct error *error)
{
    if (node_says_nothing(node))
        return true;
    int_list lines = {0};
    bool read = node->type == NODE_LIST || read_constraint_lines(node, puzzle, &lines, error);
    for (int i = 0; read && i < node->count; i++)
        read = read_constraint_lines(&node->items[i], puzzle, &lines, error);
    clue_id blamed;
    if (read && !(read = puzzle_settle(puzzle, &blamed, error)))
        error->line = lines.items && blamed >= puzzle_cells(puzzle)
                          ? lines.items[blamed - puzzle_cells(puzzle)]
                          : node->line;
    LIST_FREE(lines);
    return read;
}

/* Reads the box and the origin. They are checked before the clues, so errors get their line. */
static bool read_shape(const struct node *map, struct puzzle *puzzle, struct error *error)
{
    const struct node *box = puzzle->box.rows > 0 ? node_find(map, "box") : NULL;
    const struct node *origin = kind_is_window(puzzle->kind) ? node_find(map, "origin") : NULL;
    if (!box && !origin)
        return true;
    int cell;
    error->line = (box ? box : origin)->line;
    if (box && (!box->text || !size_named(box->text, &puzzle->box)))
        return fail(error, "box must be rows x columns, such as 2x3");
    if (origin && !(origin->type == NODE_LIST && origin->count == 2 &&
                    node_number(&origin->items[0], TABLE_LIMIT, &puzzle->origin.row, error) &&
                    node_number(&origin->items[1], TABLE_LIMIT, &puzzle->origin.column, error)))
        return fail_at(error, origin->line,
                       "origin must be a row and a column from 1 to 2^63, such as [1997, 2018]");
    return puzzle_settle(puzzle, &cell, error);
}

static bool read_solution(const struct node *node, struct puzzle *puzzle, struct error *error)
{
    if (!node)
        return true;
    const struct notation *notation = puzzle->kind->notation;
    puzzle->intended = NEW(slot_value, puzzle_slots(puzzle));
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++)
        puzzle->intended[slot] = UNSET;
    row_list rows = {0};
    bool read = cut_rows_like(node, puzzle->size, &rows, error);
    for (int cell = 0; read && cell < puzzle_cells(puzzle); cell++)
        read = notation->read_solution(puzzle, cell, *rows_cell(&rows, puzzle->size, cell),
                                       puzzle->intended) ||
               rows_refuse_cell(&rows, puzzle, cell, "cell of the solution",
                                notation->solution_help, error);
    rows_free(&rows);
    return read;
}

static bool read_clue_pattern(const struct node *node, struct puzzle *puzzle, struct error *error)
{
    row_list rows = {0};
    bool read = !node || cut_rows_like(node, puzzle->size, &rows, error);
    for (int cell = 0; node && read && cell < puzzle_cells(puzzle); cell++) {
        const char *word = *rows_cell(&rows, puzzle->size, cell);
        puzzle_set_in_pattern(puzzle, cell, strcasecmp(word, "x") == 0);
        read = puzzle_in_pattern(puzzle, cell) || strcmp(word, ".") == 0 ||
               rows_refuse_cell(&rows, puzzle, cell, "cell of the clue pattern",
                                "x for a clue to be chosen, or else .", error);
    }
    rows_free(&rows);
    return read;
}

/* The rules are the texts of `rules` and of the keys that mean the same, a line each. People also
 * list their rules, one to an item. */
static bool read_rules(const struct node *map, struct puzzle *puzzle, struct error *error)
{
    const struct node *own = node_find(map, "rules");
    struct text rules = {0};
    bool read = true;
    for (const struct node *node = map->items; node < map->items + map->count; node++) {
        bool listed = node->type == NODE_LIST, counts = node == own || document_adds_rules(node);
        for (int i = 0; read && counts && i < (listed ? node->count : 1); i++) {
            const char *line = "";
            read = node_text(listed ? &node->items[i] : node, &line, error);
            text_format(&rules, "%s%s", i > 0 || rules.length > 0 ? "\n" : "", line);
        }
    }
    puzzle->rules = rules.length > 0 ? string_copy(rules.bytes) : NULL;
    text_free(&rules);
    return read;
}

static bool read_details(const struct node *map, struct puzzle *puzzle, struct error *error)
{
    static const char *const names[] = {"title", "author", "source", "note"};
    char **details[] = {&puzzle->title, &puzzle->author, &puzzle->source, &puzzle->note};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *text = NULL;
        if (!node_text(node_find(map, names[i]), &text, error))
            return false;
        *details[i] = string_copy(text);
    }
    const char *grade = "", *unread = "", *symmetry = "";
    if (!read_rules(map, puzzle, error) ||
        !node_bool(node_find(map, "all_rules_stated"), &puzzle->all_rules_stated, error) ||
        !node_text(node_find(map, "grade"), &grade, error) ||
        !node_text(node_find(map, "clue_symmetry"), &symmetry, error) ||
        !node_text(node_find(map, "unread"), &unread, error))
        return false;
    puzzle->unread = *unread ? string_copy(unread) : NULL;
    puzzle->grade = grade_named(grade);
    symmetry_named(symmetry, &puzzle->symmetry);
    return true;
}

struct puzzle *document_read(const struct node *map, const struct kind *kind, struct error *error)
{
    row_list rows = {0};
    struct puzzle *puzzle = NULL;
    if (node_is(map, NODE_MAP, error) && node_check_version(map, DOCUMENT_VERSION, error) &&
        read_kind(map, &kind, error) && check_keys(map, kind, error) &&
        node_require(map, "grid", error) && cut_rows(node_find(map, "grid"), &rows, error)) {
        for (int i = is_column(&rows) ? rows.count : 0; i < rows.count; i++)
            row_fit(&rows.items[i], i > 0 ? rows.items : NULL, kind);
        puzzle = read_board(&rows, node_find(map, "regions"), kind, error);
    }
    bool read = puzzle && read_shape(map, puzzle, error) && rows_read_clues(&rows, puzzle, error) &&
                definitions_read(node_find(map, "define"), puzzle, error) &&
                read_constraints(node_find(map, "constraints"), puzzle, error) &&
                read_solution(node_find(map, "solution"), puzzle, error) &&
                read_clue_pattern(node_find(map, "clue_pattern"), puzzle, error) &&
                read_details(map, puzzle, error);
    rows_free(&rows);
    return puzzle_kept_if(puzzle, read);
}
