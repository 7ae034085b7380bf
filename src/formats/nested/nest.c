/* Tells puzzles from the other values in a tree. It goes by what most of a list holds, so that a
 * puzzle with a bad cell or a short row is still found, and then refused. */
#include "formats/nested/nest.h"

#include <string.h>
#include <strings.h>

#include "formats/offer.h"
#include "formats/text/typed.h"
#include "formats/yaml/document.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"

/* Smaller lists are mostly sizes and coordinates. */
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

bool nest_is_blank(const struct node *node)
{
    return node->text &&
           (!node_has_value(node) || !*skip_spaces(node->text) || strcmp(node->text, "-1") == 0);
}

static bool is_cell(const struct node *node)
{
    if (!node->text || nest_is_blank(node))
        return node->text != NULL;
    if (node->style != STYLE_PLAIN)
        return (strlen(node->text) <= 2 || strchr(node->text, '/')) && is_cell_sign(node->text);
    const char *point = node->text + strspn(node->text, DIGITS);
    return is_cell_sign(node->text) || strcmp(point, ".0") == 0 || strcmp(point, ".") == 0;
}

/* A cage's label, as "12*" is, or a futoshiki's sign. A grid of them is found, to be refused. */
static bool is_cell_or_label(const struct node *node)
{
    if (is_cell(node))
        return true;
    const char *sign = node->text ? node->text + strspn(node->text, DIGITS) : "";
    return *sign && !sign[1] && strchr(sign > node->text ? "+-*/x<>^v" : "<>^", *sign);
}

bool nest_is_row(const struct node *node)
{
    return mostly(node, is_cell_or_label);
}

static bool is_wide_row(const struct node *node)
{
    return node->count >= NARROWEST_ROW && nest_is_row(node);
}

static bool is_flat_sudoku(const struct node *node)
{
    return node->count == SUDOKU_CELLS && nest_is_row(node);
}

static bool is_spelled_row(const struct node *node)
{
    if (node->style != STYLE_QUOTED || strlen(node->text) < NARROWEST_ROW)
        return false;
    struct typed_line line = typed_line_cut(node->text, 0);
    row_free(&line.row);
    return line.sort == LINE_ROW || line.sort == LINE_DASHES;
}

static bool is_puzzle_string(const struct node *node, const struct kind *kind)
{
    return node->text && !is_cell_sign(node->text) && is_claimed(node->text, kind);
}

/* A row or two of a 16x16 may look like a whole 4x4. */
static bool is_list_of_strings(const struct node *list, const struct kind *kind)
{
    int puzzles = 0;
    for (int i = 0; list->type == NODE_LIST && i < list->count; i++)
        puzzles += is_puzzle_string(&list->items[i], kind);
    return 2 * puzzles > list->count && (list->count != SMALL_SUDOKU || puzzles == list->count);
}

static bool is_grid(const struct node *list, bool expected, const struct kind *kind)
{
    if (list->count < 2)
        return false;
    if (count_items(list, is_flat_sudoku) > 0 && (!kind || kind->square))
        return false;
    if (nest_is_row(list))
        return list->count == SMALL_SUDOKU || list->count >= FEWEST_FLAT_CELLS;
    return mostly(list, expected ? nest_is_row : is_wide_row) || mostly(list, is_spelled_row);
}

struct node *nest_grid_of(struct node *map)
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

static bool starts_with_any(const char *name, const char *const *starts, int count)
{
    for (int i = 0; name && i < count; i++)
        if (strncasecmp(name, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

bool names_answer(const char *name)
{
    static const char *const starts[] = {"solution", "solved", "answer"};
    return starts_with_any(name, starts, COUNT_OF(starts));
}

/* An answer, or a link that says where the puzzles came from, is no further puzzle. */
static bool is_aside(const struct node *node)
{
    static const char *const starts[] = {"source", "note", "title"};
    return names_answer(node->key) || starts_with_any(node->key, starts, COUNT_OF(starts));
}

bool nest_names_other_puzzle(const struct node *value, const struct kind **kind)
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
        if (kind_named(word.text))
            *kind = kind_named(word.text);
        else
            is_other |= name_index(word.text, plain, COUNT_OF(plain)) < 0 &&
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

enum likeness nest_likeness(const struct node *value)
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

static bool is_document(struct node *map, const struct kind *kind)
{
    const struct node *grid = nest_grid_of(map);
    if ((grid && strcasecmp(grid->key, "grid") == 0) ||
        (node_find(map, "kind") && !node_find(map, "pack")))
        return true;
    if (!grid)
        return false;
    return grid->text ? strchr(grid->text, '\n') || is_puzzle_string(grid, kind)
                      : !is_list_of_strings(grid, kind) && is_grid(grid, true, kind);
}

/* A key that names a variant may speak for any puzzle beside it or under it, so it takes the place
 * of them all, to be refused. */
static void heed_variant(struct nest *nest, struct node *map, int first)
{
    const struct kind *unwanted;
    for (struct node *item = map->items; item < map->items + map->count; item++) {
        if (document_names_variant(item) || nest_names_other_puzzle(item, &unwanted)) {
            nest->finds.count = first;
            nest_add(nest, item);
            return;
        }
    }
}

/* The other lists in a mapping that holds one bare grid may be more of its clues. */
static void heed_strays(struct nest *nest, struct node *map)
{
    struct find *find = &LIST_LAST(nest->finds);
    bool is_beside = false;
    for (int i = 0; map->type == NODE_MAP && i < map->count; i++)
        is_beside |= find->node == &map->items[i] && find->node->type != NODE_MAP;
    for (struct node *item = map->items; is_beside && item < map->items + map->count; item++) {
        if (item != find->node && nest_likeness(item)) {
            *find = (struct find){item, nest_likeness(item)};
            return;
        }
    }
}

/* As in [title, puzzle, answer]: one puzzle, and a full grid in which no digit is repeated at once,
 * as it would be in a map of regions. */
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

static bool is_record(const struct node *node, const struct kind *kind)
{
    int answers = 0, puzzles = 0;
    for (int i = 0; i < node->count; i++)
        answers += is_answer(&node->items[i]);
    for (int i = 0; answers == 1 && i < node->count; i++)
        puzzles += !is_answer(&node->items[i]) && is_puzzle_string(&node->items[i], kind);
    return puzzles == 1;
}

bool nest_is_two_pairs(const struct nest *nest, const struct node *node)
{
    return !nest->root->json && nest->root->type == NODE_LIST && node == nest->root->items &&
           node->count == 2 && node->items[0].count == 2 && node->items[1].count == 2 &&
           count_items(node, nest_is_row) == 2;
}

static void search(struct nest *nest, struct node *node, const struct kind *kind)
{
    bool has_answer = is_record(node, kind);
    if (!has_answer && is_list_of_strings(node, kind)) {
        for (int i = 0; i < node->count; i++)
            if (node->items[i].text)
                nest_add(nest, &node->items[i]);
            else
                search(nest, &node->items[i], kind);
        return;
    }
    bool found = node->type == NODE_TEXT ? is_puzzle_string(node, kind)
                 : node->type == NODE_LIST
                     ? !has_answer && is_grid(node, node == nest->root && node->json, kind)
                     : is_document(node, kind);
    if (found || nest_is_two_pairs(nest, node)) {
        nest_add(nest, node);
        return;
    }
    int before = nest->finds.count;
    for (struct node *item = node->items; item < node->items + node->count; item++)
        if (!is_aside(item) && !(has_answer && is_answer(item)))
            search(nest, item, kind);
    const struct node *clues = nest_grid_of(node);
    if (nest->finds.count == before + 1)
        heed_strays(nest, node);
    if (nest->finds.count > before)
        heed_variant(nest, node, before);
    else if (clues && clues->count > 0 && nest_likeness(clues))
        nest_add(nest, node); /* It says that it is a puzzle, so it must not vanish. */
}

void nest_add(struct nest *nest, struct node *node)
{
    LIST_PUSH(nest->finds, (struct find){node, LIKE_NOTHING});
}

void nest_open(struct nest *nest, struct node *root)
{
    nest_close(nest);
    nest->root = root;
}

bool nest_search(struct nest *nest, const struct kind *kind)
{
    if (nest->root)
        search(nest, nest->root, kind);
    return nest->finds.count > 0;
}

void nest_close(struct nest *nest)
{
    tree_free(nest->root);
    LIST_FREE(nest->finds);
    *nest = (struct nest){0};
}
