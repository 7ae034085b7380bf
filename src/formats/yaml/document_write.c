/* Writes a puzzle's keys as YAML, as JSON or as a spelling. A new key is a name in
 * document_key_named, a line in put_keys, and a call in document_read. */
#include "formats/yaml/document.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "formats/yaml/emitter.h"
#include "formats/yaml/json.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"

/* What a value is, which decides how it is written. */
enum key_type {
    AS_TEXT,  /* A user's own words, which may need quotes or a block. */
    AS_WORD,  /* A word of ours, which is bare in YAML and quoted in JSON. */
    AS_JSON,  /* Any value on one line of JSON, however nested. It is YAML as it stands. */
    AS_GRID,  /* Lines of cells parted by spaces: an aligned block, or a JSON list of strings. */
    AS_LINES, /* Lines that need no quotes in YAML, each of which becomes an item of a list. */
};

/* One pass over a puzzle's keys, which writes them all in one notation. */
struct pass {
    const struct puzzle *puzzle;
    bool is_json;
    struct text *out;
    spelling *keys;    /* If this is set, each key is moved from `out` to it. */
    struct text lines; /* The value of the next grid or list. */
};

const char *document_key_named(const char *name)
{
    static const char *const names[] = {
        "version",          "kind",         "title",         "author",
        "source",           "note",         "rules",         "unread",
        "all_rules_stated", "grade",        "clue_symmetry", "box",
        "origin",           "grid",         "regions",       "constraints",
        "solution",         "clue_pattern", "define"};
    int index = name_index(name, names, COUNT_OF(names));
    return index < 0 ? NULL : names[index];
}

static void spell_cells(const struct puzzle *puzzle, const slot_value *marks, struct text *out)
{
    for (int row = 0; row < puzzle->size.rows; row++) {
        row_spell(puzzle, marks, row, out);
        text_add(out, "\n");
    }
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
static void write_grid(const struct puzzle *puzzle, const char *cells, struct text *out)
{
    if ((int)strlen(cells) == 2 * puzzle_cells(puzzle)) { /* Every cell is one character wide. */
        text_add(out, " |\n");
        write_lines(cells, "  ", "\n", out);
        return;
    }
    if (puzzle->size.columns == 1 && !puzzle->kind->square) {
        text_add(out, "\n"); /* In a block, a column of 12 and 13 would be read as four cells. */
        write_lines(cells, "- [", "]\n", out);
        return;
    }
    size_t width = 0, length;
    for (const char *cell = cells; *cell; cell += length + 1) {
        length = strcspn(cell, " \n");
        width = MAX(width, length);
    }
    text_add(out, " |\n  ");
    for (const char *cell = cells; *cell; cell += length + 1) {
        length = strcspn(cell, " \n");
        text_add_bytes(out, cell, length + 1);
        if (cell[length] == '\n' && cell[length + 1])
            text_add(out, "  ");
        for (size_t column = length; cell[length] == ' ' && column < width; column++)
            text_add_bytes(out, " ", 1);
    }
}

static void end_key(struct pass *pass, const char *key)
{
    if (pass->keys)
        LIST_PUSH(*pass->keys,
                  (struct spelled_key){word_format("%s", key), text_release(pass->out)});
}

/* Writes the key, unless its value is NULL. */
static void put(struct pass *pass, const char *key, enum key_type type, const char *value)
{
    if (!value)
        return;
    if (pass->is_json && type == AS_GRID) { /* Cells never need escaping, and checking is slow. */
        json_open_list(pass->out, key);
        write_lines(value, "\"", "\", ", pass->out);
        pass->out->length -= (int)strlen(", ");
        json_close_list(pass->out);
    } else if (pass->is_json) {
        (type == AS_JSON    ? json_literal
         : type == AS_LINES ? json_lines
                            : json_text)(pass->out, key, value);
    } else if (type == AS_TEXT) {
        struct emitter *emitter = emitter_new(pass->out);
        emit_text(emitter, key, value);
        emitter_finish(emitter);
    } else if (type == AS_GRID) {
        text_format(pass->out, "%s:", key);
        write_grid(pass->puzzle, value, pass->out);
    } else if (type == AS_LINES) {
        text_format(pass->out, "%s:\n", key);
        write_lines(value, "- ", "\n", pass->out);
    } else {
        text_format(pass->out, "%s: %s\n", key, value);
    }
    end_key(pass, key);
}

/* Writes the lines that have been gathered, if there are any, and clears them. */
static void put_lines(struct pass *pass, const char *key, enum key_type type)
{
    put(pass, key, type, pass->lines.length > 0 ? pass->lines.bytes : NULL);
    text_clear(&pass->lines);
}

/* Gathers one cell of a grid whose cells are single characters. */
static void add_sign(struct pass *pass, int cell, char sign)
{
    text_format(&pass->lines, "%c%c", sign, (cell + 1) % pass->puzzle->size.columns ? ' ' : '\n');
}

static void put_board(struct pass *pass)
{
    const struct puzzle *puzzle = pass->puzzle;
    struct size box = puzzle->box;
    if (box.rows > 0 && (box.rows != box.columns || pass->is_json))
        put(pass, "box", AS_WORD, word_format("%dx%d", box.rows, box.columns).text);
    if (kind_is_window(puzzle->kind))
        put(pass, "origin", AS_JSON,
            word_format("[%" PRIu64 ", %" PRIu64 "]", puzzle->origin.row, puzzle->origin.column)
                .text);
    spell_cells(puzzle, NULL, &pass->lines);
    put_lines(pass, "grid", AS_GRID);
    for (int cell = 0; puzzle->regions && cell < puzzle_cells(puzzle); cell++)
        add_sign(pass, cell, "abcdefghijklmnopqrstuvwxyz123456"[puzzle->regions[cell]]);
    put_lines(pass, "regions", AS_GRID);
    if (puzzle->definitions.count > 0) {
        definitions_write(puzzle, pass->is_json, pass->out);
        end_key(pass, "define");
    }
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        if (puzzle_constraint(puzzle, id)) {
            clue_id_spell(puzzle, id, &pass->lines);
            text_add(&pass->lines, "\n");
        }
    }
    put_lines(pass, "constraints", AS_LINES);
    if (puzzle->intended && !pass->is_json)
        spell_cells(puzzle, puzzle->intended, &pass->lines);
    put_lines(pass, "solution", AS_GRID);
}

static void put_rules(struct pass *pass)
{
    put(pass, "rules", AS_TEXT, pass->puzzle->rules);
    put(pass, "unread", AS_TEXT, pass->puzzle->unread);
    put(pass, "all_rules_stated", AS_JSON, pass->puzzle->all_rules_stated ? "true" : NULL);
}

/* JSON has the board before the rules and the symmetry, and YAML has it after them. */
static void put_keys(struct pass *pass)
{
    const struct puzzle *puzzle = pass->puzzle;
    bool defines = puzzle->definitions.count > 0, is_json = pass->is_json;
    if (!is_json && (defines || puzzle_is_variant(puzzle)))
        put(pass, "version", AS_JSON,
            word_number(defines ? DOCUMENT_VERSION : VARIANT_VERSION).text);
    put(pass, "kind", AS_WORD, puzzle->kind->name);
    put(pass, "title", AS_TEXT, puzzle->title);
    put(pass, "title", AS_JSON, is_json && !puzzle->title ? "null" : NULL);
    put(pass, "author", AS_TEXT, puzzle->author);
    put(pass, "source", AS_TEXT, puzzle->source);
    put(pass, "note", AS_TEXT, puzzle->note);
    if (!is_json)
        put_rules(pass);
    if (puzzle->grade != GRADE_NONE)
        put(pass, is_json ? STATED_GRADE_KEY : "grade", AS_WORD, grade_name(puzzle->grade));
    if (is_json) {
        put_board(pass);
        put_rules(pass);
    }
    if (puzzle->symmetry != SYMMETRY_NONE)
        put(pass, "clue_symmetry", AS_WORD, symmetry_name(puzzle->symmetry));
    if (!is_json)
        put_board(pass);
    for (int cell = 0, marked = puzzle_pattern_size(puzzle); marked && cell < puzzle_cells(puzzle);
         cell++)
        add_sign(pass, cell, puzzle_in_pattern(puzzle, cell) ? 'x' : '.');
    put_lines(pass, "clue_pattern", AS_GRID);
    text_free(&pass->lines);
}

void document_write(const struct puzzle *puzzle, struct text *out)
{
    put_keys(&(struct pass){puzzle, .out = out});
}

void document_write_json(const struct puzzle *puzzle, struct text *out)
{
    put_keys(&(struct pass){puzzle, .is_json = true, .out = out});
}

void document_write_pack(const char *name, const char *note, struct text *out)
{
    put(&(struct pass){.out = out}, "pack", AS_TEXT, name);
    put(&(struct pass){.out = out}, "note", AS_TEXT, note);
}

void document_write_in_pack(const struct puzzle *puzzle, struct text *out)
{
    text_add(out, DOCUMENT_START);
    document_write(puzzle, out);
}

/* Spellings: a puzzle's YAML split into its top-level keys. */

spelling spelling_of(const struct puzzle *puzzle)
{
    spelling keys = {0};
    put_keys(&(struct pass){puzzle, .out = &(struct text){0}, .keys = &keys});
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
