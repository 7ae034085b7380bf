/* The table of a puzzle's keys, from which its YAML and its JSON are both written. A new key is a
 * row here, and a call in document_read. */
#include "formats/yaml/document.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "formats/yaml/emitter.h"
#include "formats/yaml/json.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/symmetry.h"

/* Each getter adds the value of one key to `out`, and returns whether the puzzle has that key. */

static bool give(struct text *out, const char *value)
{
    if (value)
        text_add(out, value);
    return value != NULL;
}

static bool get_version(const struct puzzle *puzzle, struct text *out)
{
    return puzzle_is_variant(puzzle) && give(out, word_number(DOCUMENT_VERSION).text);
}

static bool get_kind(const struct puzzle *puzzle, struct text *out)
{
    return give(out, puzzle->kind->name);
}

static bool get_missing_title(const struct puzzle *puzzle, struct text *out)
{
    return !puzzle->title && give(out, "null");
}

static bool get_all_rules_stated(const struct puzzle *puzzle, struct text *out)
{
    return puzzle->all_rules_stated && give(out, "true");
}

static bool get_grade(const struct puzzle *puzzle, struct text *out)
{
    return puzzle->grade != GRADE_NONE && give(out, grade_name(puzzle->grade));
}

static bool get_symmetry(const struct puzzle *puzzle, struct text *out)
{
    return puzzle->symmetry != SYMMETRY_NONE && give(out, symmetry_name(puzzle->symmetry));
}

static bool get_box(const struct puzzle *puzzle, struct text *out)
{
    return puzzle->box.rows > 0 &&
           give(out, word_format("%dx%d", puzzle->box.rows, puzzle->box.columns).text);
}

static bool get_oblong_box(const struct puzzle *puzzle, struct text *out)
{
    return puzzle->box.rows != puzzle->box.columns && get_box(puzzle, out);
}

static bool get_origin(const struct puzzle *puzzle, struct text *out)
{
    return kind_is_window(puzzle->kind) &&
           give(out,
                word_format("[%" PRIu64 ", %" PRIu64 "]", puzzle->origin.row, puzzle->origin.column)
                    .text);
}

static bool give_cells(const struct puzzle *puzzle, const slot_value *marks, struct text *out)
{
    char *line = NEW(char, (size_t)puzzle->size.columns * sizeof(struct word));
    for (int row = 0, cell = 0; row < puzzle->size.rows; row++) {
        char *end = line;
        for (int left = puzzle->size.columns; left > 0; left--, cell++) {
            struct word word = marks ? puzzle->kind->notation->spell_solution(puzzle, cell, marks)
                                     : clue_name(puzzle, puzzle->clues[cell]);
            for (const char *at = word.text; *at; at++)
                *end++ = *at;
            *end++ = left > 1 ? ' ' : '\n';
        }
        text_add_bytes(out, line, (size_t)(end - line));
    }
    free(line);
    return true;
}

static bool get_grid(const struct puzzle *puzzle, struct text *out)
{
    return give_cells(puzzle, NULL, out);
}

static bool get_solution(const struct puzzle *puzzle, struct text *out)
{
    return puzzle->intended && give_cells(puzzle, puzzle->intended, out);
}

static bool give_rows(const struct puzzle *puzzle, row_speller *spell, struct text *out)
{
    for (int row = 0; row < puzzle->size.rows; row++) {
        spell(puzzle, row, out);
        text_add(out, "\n");
    }
    return true;
}

static bool get_regions(const struct puzzle *puzzle, struct text *out)
{
    return puzzle->regions && give_rows(puzzle, regions_row_spell, out);
}

static bool get_clue_pattern(const struct puzzle *puzzle, struct text *out)
{
    return puzzle_pattern_size(puzzle) > 0 && give_rows(puzzle, pattern_row_spell, out);
}

static bool get_constraints(const struct puzzle *puzzle, struct text *out)
{
    int_list ids = puzzle_constraint_ids(puzzle);
    for (int i = 0; i < ids.count; i++) {
        clue_id_spell(puzzle, ids.items[i], out);
        text_add(out, "\n");
    }
    LIST_FREE(ids);
    return out->length > 0;
}

/* What a getter gives, which decides how it is written. */
enum key_type {
    AS_TEXT,  /* A user's own words, which may need quotes or a block. */
    AS_WORD,  /* A word of ours, which is bare in YAML and quoted in JSON. */
    AS_JSON,  /* Any value on one line of JSON, however nested. It is YAML as it stands. */
    AS_GRID,  /* Lines of cells parted by spaces: an aligned block, or a JSON list of strings. */
    AS_LINES, /* Lines that need no quotes in YAML, each of which becomes an item of a list. */
};

/* Where a key is written. JSON has its FIRST keys, in the table's order, and then its LAST. */
enum { YAML = 1, JSON_FIRST = 2, JSON_LAST = 4 };

/* clang-format off */
static const struct document_key {
    const char *name;
    int places;
    enum key_type type;
    bool (*get)(const struct puzzle *puzzle, struct text *out);
    size_t member; /* With no getter, this is the offset of the string in struct puzzle. */
} document_keys[] = {
    {"version",          YAML,              AS_JSON,  get_version, 0},
    {"kind",             YAML | JSON_FIRST, AS_WORD,  get_kind, 0},
    {"title",            YAML | JSON_FIRST, AS_TEXT,  NULL, offsetof(struct puzzle, title)},
    {"title",            JSON_FIRST,        AS_JSON,  get_missing_title, 0},
    {"author",           YAML | JSON_FIRST, AS_TEXT,  NULL, offsetof(struct puzzle, author)},
    {"source",           YAML | JSON_FIRST, AS_TEXT,  NULL, offsetof(struct puzzle, source)},
    {"note",             YAML | JSON_FIRST, AS_TEXT,  NULL, offsetof(struct puzzle, note)},
    {"rules",            YAML | JSON_LAST,  AS_TEXT,  NULL, offsetof(struct puzzle, rules)},
    {"unread",           YAML | JSON_LAST,  AS_TEXT,  NULL, offsetof(struct puzzle, unread)},
    {"all_rules_stated", YAML | JSON_LAST,  AS_JSON,  get_all_rules_stated, 0},
    {"grade",            YAML,              AS_WORD,  get_grade, 0},
    {STATED_GRADE_KEY,   JSON_FIRST,        AS_WORD,  get_grade, 0},
    {"clue_symmetry",    YAML | JSON_LAST,  AS_WORD,  get_symmetry, 0},
    {"box",              YAML,              AS_WORD,  get_oblong_box, 0},
    {"box",              JSON_FIRST,        AS_WORD,  get_box, 0},
    {"origin",           YAML | JSON_FIRST, AS_JSON,  get_origin, 0},
    {"grid",             YAML | JSON_FIRST, AS_GRID,  get_grid, 0},
    {"regions",          YAML | JSON_FIRST, AS_GRID,  get_regions, 0},
    {"constraints",      YAML | JSON_FIRST, AS_LINES, get_constraints, 0},
    {"solution",         YAML,              AS_GRID,  get_solution, 0},
    {"clue_pattern",     YAML | JSON_LAST,  AS_GRID,  get_clue_pattern, 0},
};
/* clang-format on */

const char *document_key_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(document_keys); i++)
        if (document_keys[i].places & YAML && strcasecmp(name, document_keys[i].name) == 0)
            return document_keys[i].name;
    return NULL;
}

/* Replaces `value` with the key's value, and returns whether the key is to be written there. */
static bool get_value(const struct document_key *key, int place, const struct puzzle *puzzle,
                      struct text *value)
{
    if (!(key->places & place))
        return false;
    text_clear(value);
    return key->get ? key->get(puzzle, value)
                    : give(value, *(char *const *)((const char *)puzzle + key->member));
}

static void write_text(const char *key, const char *text, struct text *out)
{
    struct emitter *emitter = emitter_new(out);
    emit_text(emitter, key, text);
    emitter_finish(emitter);
}

/* Adds each line with `before` and `after` round it. */
static void write_lines(const char *lines, const char *before, const char *after, struct text *out)
{
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        text_add(out, before);
        text_add_bytes(out, lines, (size_t)(end - lines));
        text_add(out, after);
    }
}

/* Cells are aligned to the left, since YAML refuses a first row that is indented more than the
 * next. */
static void write_grid(const struct puzzle *puzzle, const struct text *cells, struct text *out)
{
    if (cells->length == 2 * puzzle_cells(puzzle)) { /* Every cell is one character wide. */
        text_add(out, " |\n");
        write_lines(cells->bytes, "  ", "\n", out);
        return;
    }
    if (puzzle->size.columns == 1 && !puzzle->kind->square) {
        text_add(out, "\n"); /* In a block, a column of 12 and 13 would be read as four cells. */
        write_lines(cells->bytes, "- [", "]\n", out);
        return;
    }
    size_t width = 0, length;
    for (const char *cell = cells->bytes; *cell; cell += length + 1) {
        length = strcspn(cell, " \n");
        width = MAX(width, length);
    }
    text_add(out, " |\n  ");
    for (const char *cell = cells->bytes; *cell; cell += length + 1) {
        length = strcspn(cell, " \n");
        text_add_bytes(out, cell, length + 1);
        if (cell[length] == '\n' && cell[length + 1])
            text_add(out, "  ");
        for (size_t column = length; cell[length] == ' ' && column < width; column++)
            text_add_bytes(out, " ", 1);
    }
}

static void write_yaml_key(const struct document_key *key, const struct puzzle *puzzle,
                           const struct text *value, struct text *out)
{
    if (key->type == AS_TEXT) {
        write_text(key->name, text_string(value), out);
        return;
    }
    text_add(out, key->name);
    text_add(out, key->type == AS_LINES ? ":\n" : ":");
    if (key->type == AS_GRID)
        write_grid(puzzle, value, out);
    else if (key->type == AS_LINES)
        write_lines(value->bytes, "- ", "\n", out);
    else
        text_format(out, " %s\n", value->bytes);
}

void document_write(const struct puzzle *puzzle, struct text *out)
{
    struct text value = {0};
    for (int i = 0; i < COUNT_OF(document_keys); i++)
        if (get_value(&document_keys[i], YAML, puzzle, &value))
            write_yaml_key(&document_keys[i], puzzle, &value, out);
    text_free(&value);
}

/* No cell is spelled with a character that needs escaping, and to look for one is slow. */
static void write_json_grid(const char *key, const struct text *cells, struct text *out)
{
    json_open_list(out, key);
    write_lines(cells->bytes, "\"", "\", ", out);
    out->length -= (int)strlen(", ");
    json_close_list(out);
}

void document_write_json(const struct puzzle *puzzle, struct text *out)
{
    struct text value = {0};
    for (int place = JSON_FIRST; place <= JSON_LAST; place *= 2) {
        for (int i = 0; i < COUNT_OF(document_keys); i++) {
            const struct document_key *key = &document_keys[i];
            if (!get_value(key, place, puzzle, &value))
                continue;
            if (key->type == AS_JSON)
                json_literal(out, key->name, value.bytes);
            else if (key->type == AS_GRID)
                write_json_grid(key->name, &value, out);
            else if (key->type == AS_LINES)
                json_lines(out, key->name, value.bytes);
            else
                json_text(out, key->name, text_string(&value));
        }
    }
    text_free(&value);
}

void document_write_pack(const char *name, const char *note, struct text *out)
{
    write_text("pack", name, out);
    write_text("note", note, out);
}

void document_write_in_pack(const struct puzzle *puzzle, struct text *out)
{
    text_add(out, DOCUMENT_START);
    document_write(puzzle, out);
}

/* Spellings. */

spelling spelling_of(const struct puzzle *puzzle)
{
    spelling keys = {0};
    struct text value = {0}, lines = {0};
    for (int i = 0; i < COUNT_OF(document_keys); i++) {
        if (!get_value(&document_keys[i], YAML, puzzle, &value))
            continue;
        write_yaml_key(&document_keys[i], puzzle, &value, &lines);
        LIST_PUSH(keys, (struct spelled_key){word_format("%s", document_keys[i].name),
                                             text_release(&lines)});
    }
    text_free(&value);
    return keys;
}

void spelling_free(spelling *keys)
{
    for (int i = 0; i < keys->count; i++)
        free(keys->items[i].lines);
    LIST_FREE(*keys);
}

static struct spelled_key *find(const spelling *keys, const char *name)
{
    for (int i = 0; i < keys->count; i++)
        if (strcasecmp(keys->items[i].name.text, name) == 0)
            return &keys->items[i];
    return NULL;
}

const char *spelling_lines(const spelling *keys, const char *name)
{
    const struct spelled_key *key = find(keys, name);
    return key ? key->lines : "";
}

bool spelling_has(const spelling *keys, const char *name)
{
    return find(keys, name) != NULL;
}

void spelling_set(spelling *keys, const char *name, const char *lines)
{
    struct spelled_key *old = find(keys, name), key = {word_format("%s", name), string_copy(lines)};
    if (old) {
        free(old->lines);
        *old = key;
    } else {
        LIST_PUSH(*keys, key);
    }
}

spelling spelling_changes(const spelling *before, const spelling *after)
{
    spelling changes = {0};
    for (int i = 0; i < after->count + before->count; i++) {
        const char *name =
            (i < after->count ? &after->items[i] : &before->items[i - after->count])->name.text;
        if (strcmp(spelling_lines(before, name), spelling_lines(after, name)) != 0)
            spelling_set(&changes, name, spelling_lines(after, name));
    }
    return changes;
}

struct puzzle *spelling_parse(const char *document)
{
    struct error error = {0};
    struct node *root = tree_parse("", document, strlen(document), &error);
    struct puzzle *puzzle = root ? document_read(root, NULL, &error) : NULL;
    tree_free(root);
    return puzzle;
}

struct puzzle *spelling_read(const spelling *keys)
{
    struct text document = {0};
    for (int i = 0; i < keys->count; i++)
        text_add(&document, keys->items[i].lines);
    struct puzzle *puzzle = spelling_parse(text_string(&document));
    text_free(&document);
    return puzzle;
}
